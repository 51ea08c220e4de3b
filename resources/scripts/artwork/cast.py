"""The twelve court figures: who wears and holds what."""

from collections.abc import Callable
from dataclasses import dataclass

from . import hair, heads, headwear, props, robes
from .cloth import (
    BAR,
    BEAD,
    BLOSSOM,
    CHECK,
    CHEVRON,
    LAUREL,
    LILY,
    LOZENGE,
    SCALE,
    SLASH,
    SPARK,
    STUD,
    TEETH,
    fabric,
)
from .palette import BLACK, BLUE, BROWN, GOLD, GREEN, OCHRE, RED, SILVER, SKY, WHITE, WINE
from .robes import Outfit


@dataclass(frozen=True)
class Figure:
    head: heads.Head
    prop: str
    cut: Callable[[Outfit], str]
    outfit: Outfit
    looks_right: bool = False


# Red leads on the red suits and blue or black on the others, so that the suit shows at a glance.
CAST = {
    "KS": Figure(
        heads.king(SILVER, BLUE, hair.forked_beard, headwear.pointed_crown()),
        props.sword(),
        robes.mantle,
        Outfit(
            sleeve=fabric(BLACK, (SCALE, GOLD)),
            coat=fabric(BLUE, (LILY, GOLD)),
            chest=fabric(RED, (LOZENGE, GOLD)),
            trim=fabric(GOLD, (TEETH, RED)),
            belt=fabric(RED, (BLOSSOM, WHITE)),
        ),
        looks_right=True,
    ),
    "KH": Figure(
        heads.king(GOLD, BLUE, hair.curled_beard, headwear.arched_crown()),
        props.sabre(),
        robes.cape,
        Outfit(
            sleeve=fabric(BLUE, (SPARK, WHITE)),
            coat=fabric(RED, (LILY, GOLD)),
            chest=fabric(GOLD, (CHEVRON, BLACK)),
            trim=fabric(GOLD, (LOZENGE, RED)),
            belt=fabric(BLACK, (LAUREL, GOLD)),
        ),
    ),
    "KD": Figure(
        heads.king(SILVER, BROWN, hair.profile_beard, headwear.lily_crown(), in_profile=True),
        props.axe(),
        robes.mantle,
        Outfit(
            sleeve=fabric(GOLD, (LOZENGE, RED), (STUD, WHITE)),
            coat=fabric(RED, (SPARK, GOLD)),
            chest=fabric(BLUE, (SCALE, WHITE)),
            trim=fabric(BLACK, (BEAD, GOLD)),
            belt=fabric(BLUE, (LOZENGE, WHITE), (STUD, RED)),
        ),
    ),
    "KC": Figure(
        heads.king(BROWN, GREEN, hair.pointed_beard, headwear.trefoil_crown()),
        props.sceptre(),
        robes.cape,
        Outfit(
            sleeve=fabric(RED, (LAUREL, GOLD)),
            coat=fabric(BLUE, (BLOSSOM, GOLD)),
            chest=fabric(BLACK, (LOZENGE, GOLD)),
            trim=fabric(GOLD, (TEETH, BLACK)),
            belt=fabric(RED, (SPARK, WHITE)),
        ),
    ),
    "QS": Figure(
        heads.queen(BLACK, BLUE, fabric(RED, (SPARK, GOLD)), headwear.pearl_tiara()),
        props.lily(),
        robes.gown,
        Outfit(
            sleeve=fabric(BLUE, (LILY, WHITE)),
            coat=fabric(BLACK, (SPARK, GOLD)),
            chest=fabric(GOLD, (LOZENGE, RED)),
            trim=fabric(GOLD, (BEAD, BLUE)),
            belt=fabric(RED, (LAUREL, GOLD)),
        ),
        looks_right=True,
    ),
    "QH": Figure(
        heads.queen(GOLD, BLUE, fabric(BLUE, (BEAD, GOLD)), headwear.rose_tiara()),
        props.rose(),
        robes.gown,
        Outfit(
            sleeve=fabric(GOLD, (SCALE, RED)),
            coat=fabric(RED, (BLOSSOM, WHITE)),
            chest=fabric(BLUE, (LOZENGE, GOLD)),
            trim=fabric(GOLD, (BEAD, RED)),
            belt=fabric(BLACK, (BLOSSOM, GOLD)),
        ),
    ),
    "QD": Figure(
        heads.queen(BROWN, GREEN, fabric(RED, (LOZENGE, GOLD)), headwear.fan_tiara()),
        props.tulip(),
        robes.stole,
        Outfit(
            sleeve=fabric(RED, (LOZENGE, WINE), (STUD, GOLD)),
            coat=fabric(RED, (LAUREL, GOLD)),
            chest=fabric(GOLD, (CHECK, BLACK)),
            trim=fabric(WHITE, (TEETH, BLACK)),
            belt=fabric(BLUE, (SPARK, WHITE)),
        ),
    ),
    "QC": Figure(
        heads.queen(OCHRE, BROWN, fabric(BLUE, (LAUREL, SKY)), headwear.lily_tiara()),
        props.daisies(),
        robes.stole,
        Outfit(
            sleeve=fabric(BLACK, (BLOSSOM, GOLD)),
            coat=fabric(BLUE, (SCALE, SKY)),
            chest=fabric(WHITE, (LOZENGE, BLUE)),
            trim=fabric(GOLD, (BEAD, BLACK)),
            belt=fabric(RED, (BLOSSOM, WHITE)),
        ),
        looks_right=True,
    ),
    "JS": Figure(
        heads.jack(GOLD, BLUE, headwear.toque(), in_profile=True),
        props.pike(),
        robes.doublet,
        Outfit(
            sleeve=fabric(BLACK, (SLASH, GOLD), stretch=1.5),
            coat=fabric(BLUE, (LOZENGE, WHITE), (STUD, RED)),
            chest=fabric(RED, (CHEVRON, GOLD)),
            trim=fabric(RED, (BAR, GOLD)),
            belt=fabric(BLUE, (TEETH, GOLD)),
        ),
    ),
    "JH": Figure(
        heads.jack(BROWN, BLUE, headwear.beret(), in_profile=True),
        props.pennant(),
        robes.baldric,
        Outfit(
            sleeve=fabric(GOLD, (SLASH, RED), stretch=1.5),
            coat=fabric(RED, (SPARK, WHITE)),
            chest=fabric(RED, (CHEVRON, GOLD)),
            trim=fabric(BLACK, (BEAD, WHITE)),
            belt=fabric(BLUE, (LAUREL, WHITE)),
        ),
    ),
    "JD": Figure(
        heads.jack(GOLD, BROWN, headwear.soft_cap()),
        props.halberd(),
        robes.doublet,
        Outfit(
            sleeve=fabric(BLUE, (SLASH, WHITE), stretch=1.5),
            coat=fabric(RED, (CHEVRON, GOLD)),
            chest=fabric(GOLD, (LOZENGE, RED)),
            trim=fabric(BLACK, (LOZENGE, GOLD)),
            belt=fabric(RED, (LOZENGE, WHITE)),
        ),
        looks_right=True,
    ),
    "JC": Figure(
        heads.jack(BLACK, GREEN, headwear.hunting_cap()),
        props.arrow(),
        robes.baldric,
        Outfit(
            sleeve=fabric(RED, (SLASH, WHITE), stretch=1.5),
            coat=fabric(BLUE, (LAUREL, GOLD)),
            chest=fabric(GOLD, (SCALE, BLACK)),
            trim=fabric(GOLD, (CHEVRON, BLACK)),
            belt=fabric(BLACK, (BLOSSOM, WHITE)),
        ),
    ),
}
