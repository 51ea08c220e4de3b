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
    RIB,
    SCALE,
    SLASH,
    SPARK,
    STUD,
    TEETH,
    fabric,
    small,
)
from .palette import BLACK, BLUE, BROWN, GOLD, GREEN, NAVY, OCHRE, RED, SILVER, SKY, WHITE, WINE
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
            sleeve=fabric(BLACK, (small(SPARK), GOLD)),
            coat=fabric(BLUE, (small(LILY), GOLD)),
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
            sleeve=fabric(BLUE, (small(SPARK), WHITE)),
            coat=fabric(RED, (small(LILY), GOLD)),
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
            sleeve=fabric(GOLD, (LOZENGE, OCHRE), (STUD, RED)),
            coat=fabric(RED, (small(SPARK), GOLD)),
            chest=fabric(BLUE, (SCALE, SKY)),
            trim=fabric(BLACK, (BEAD, GOLD)),
            belt=fabric(BLUE, (LOZENGE, WHITE), (STUD, RED)),
        ),
    ),
    "KC": Figure(
        heads.king(BROWN, GREEN, hair.pointed_beard, headwear.trefoil_crown()),
        props.sceptre(),
        robes.cape,
        Outfit(
            sleeve=fabric(RED, (RIB, GOLD), stretch=0.6),
            coat=fabric(BLUE, (small(BLOSSOM), GOLD)),
            chest=fabric(BLACK, (LOZENGE, GOLD)),
            trim=fabric(GOLD, (TEETH, BLACK)),
            belt=fabric(BLACK, (SPARK, WHITE)),
        ),
    ),
    "QS": Figure(
        heads.queen(BLACK, BLUE, fabric(RED, (SPARK, GOLD)), headwear.pearl_tiara()),
        props.lily(),
        robes.gown,
        Outfit(
            sleeve=fabric(BLUE, (small(LILY), SKY)),
            coat=fabric(BLACK, (small(SPARK), GOLD)),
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
            sleeve=fabric(GOLD, (RIB, RED), stretch=0.6),
            coat=fabric(RED, (small(BLOSSOM), WHITE)),
            chest=fabric(BLUE, (LOZENGE, NAVY), (STUD, GOLD)),
            trim=fabric(GOLD, (BEAD, RED)),
            belt=fabric(BLACK, (LOZENGE, GOLD)),
        ),
    ),
    "QD": Figure(
        heads.queen(BROWN, GREEN, fabric(RED, (LOZENGE, GOLD)), headwear.fan_tiara()),
        props.tulip(),
        robes.stole,
        Outfit(
            sleeve=fabric(GOLD, (small(SPARK), RED)),
            coat=fabric(RED, (LOZENGE, WINE), (STUD, GOLD)),
            chest=fabric(GOLD, (CHECK, BLACK)),
            trim=fabric(BLACK, (BEAD, WHITE)),
            belt=fabric(BLUE, (SPARK, WHITE)),
        ),
    ),
    "QC": Figure(
        heads.queen(OCHRE, BROWN, fabric(BLUE, (SPARK, WHITE)), headwear.lily_tiara()),
        props.daisies(),
        robes.stole,
        Outfit(
            sleeve=fabric(BLACK, (small(BLOSSOM), GOLD)),
            coat=fabric(BLUE, (SCALE, NAVY)),
            chest=fabric(WHITE, (LOZENGE, BLUE)),
            trim=fabric(GOLD, (TEETH, BLACK)),
            belt=fabric(RED, (LOZENGE, WHITE)),
        ),
        looks_right=True,
    ),
    "JS": Figure(
        heads.jack(GOLD, BLUE, headwear.toque(), in_profile=True),
        props.pike(),
        robes.doublet,
        Outfit(
            sleeve=fabric(BLACK, (RIB, GOLD), stretch=0.6),
            coat=fabric(BLUE, (LOZENGE, NAVY), (STUD, WHITE)),
            chest=fabric(RED, (CHEVRON, GOLD)),
            trim=fabric(WHITE, (BAR, RED)),
            belt=fabric(RED, (TEETH, GOLD)),
        ),
        looks_right=True,
    ),
    "JH": Figure(
        heads.jack(BROWN, BLUE, headwear.beret(), in_profile=True, curly=True),
        props.pennant(),
        robes.baldric,
        Outfit(
            sleeve=fabric(GOLD, (small(SLASH), RED), stretch=1.3),
            coat=fabric(RED, (small(SPARK), WHITE)),
            chest=fabric(RED, (CHEVRON, WINE)),
            trim=fabric(BLACK, (BEAD, WHITE)),
            belt=fabric(BLUE, (LAUREL, WHITE)),
        ),
    ),
    "JD": Figure(
        heads.jack(GOLD, BROWN, headwear.soft_cap()),
        props.halberd(),
        robes.doublet,
        Outfit(
            sleeve=fabric(BLUE, (small(SLASH), WHITE), stretch=1.3),
            coat=fabric(RED, (CHEVRON, WINE)),
            chest=fabric(GOLD, (LOZENGE, RED)),
            trim=fabric(BLACK, (LOZENGE, GOLD)),
            belt=fabric(BLUE, (LOZENGE, WHITE)),
        ),
    ),
    "JC": Figure(
        heads.jack(BROWN, GREEN, headwear.hunting_cap(), curly=True),
        props.arrow(),
        robes.baldric,
        Outfit(
            sleeve=fabric(RED, (RIB, WHITE), stretch=0.6),
            coat=fabric(BLUE, (small(LAUREL), GOLD)),
            chest=fabric(GOLD, (SCALE, OCHRE)),
            trim=fabric(GOLD, (CHEVRON, BLACK)),
            belt=fabric(BLACK, (BLOSSOM, WHITE)),
        ),
    ),
}
