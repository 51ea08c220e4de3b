"""The centres of the aces: one large pip, which on the spade is engraved and wreathed."""

from .palette import GOLD, OCHRE, PAPER
from .pips import OUTLINES, pip
from .svg import disc, flat, line, mirrored, outlined, petals, place, shape, star

_LEAF = "M0 0C-5-5-4-12 0-18C4-12 5-5 0 0Z"


def ace(suit: str) -> str:
    if suit != "S":
        return pip(suit, 125, 175, 112)
    return (
        place(_wreath(), 125, 170, 0.84)
        + pip("S", 125, 165, 144)
        + place(_engraving(), 125, 165, 1.44)
    )


def _engraving() -> str:
    border = (
        "M0-43C11-27 40-11 40 12C40 23.5 32 30 23 30C13 30 6 24 0 13"
        "C-6 24-13 30-23 30C-32 30-40 23.5-40 12C-40-11-11-27 0-43Z"
    )
    scrolls = (
        "M1 8C8 12 12 25 23 25C30 25 35 20 35 12C35 5 30 1 24.5 1C19 1 16 5 16 9.5"
        "C16 14 19 17 23 17C26.5 17 28.5 14.5 28.5 12C28.5 9.5 26.5 8 24.5 8"
        "M3-12C6-18 12-20 16-16C19-13 17.5-8.5 14-8.5C11.5-8.5 10.5-11 12-12.5"
    )
    leaves = ((19, -9, 0.4, 105), (29, 1, 0.36, -12), (15, 0, 0.36, 40), (4, -19, 0.4, 12))
    side = (
        line(scrolls, PAPER, 1.1)
        + flat(disc(24, 10.3, 2.4) + disc(13.2, -12.2, 1.5), PAPER)
        + "".join(place(flat(_LEAF, PAPER), *leaf) for leaf in leaves)
    )
    return outlined(
        line(border, GOLD, 1),
        mirrored(side),
        place(flat(_LEAF, GOLD), 0, -16, 0.72),
        flat(petals(8, 6.5, 11.5, (0, -2)), GOLD),
        flat(star(8, 2.6, 7, (0, -2)), PAPER),
        flat(disc(0, -2, 2), OCHRE),
        flat("M0 33L3 42L0 47L-3 42Z", GOLD),
    )


def _wreath() -> str:
    sprigs = (
        (24, 98, 78), (40, 93, 66), (55, 84, 54), (68, 72, 42), (78, 58, 30),
        (85, 42, 18), (89, 25, 6), (89, 8, -6),
    )  # fmt: skip
    leaf = shape(_LEAF, GOLD)
    side = line("M-10 108C0 101 12 100 24 98C68 88 93 48 89 4", OCHRE, 1.4) + "".join(
        place(leaf, x, y, 0.85, turn + spread) for x, y, turn in sprigs for spread in (-28, 30)
    )
    crown = (
        shape("M-17-105L-23-127L-10-117L0-134L10-117L23-127L17-105Z", GOLD)
        + shape("M-18-105H18V-100H-18Z", GOLD)
        + shape(disc(-23, -129, 2.6) + disc(0, -136, 3) + disc(23, -129, 2.6), GOLD)
        + place(flat(OUTLINES["D"], OCHRE), 0, -114, 0.11)
    )
    return outlined(mirrored(side + place(leaf, 89, 6, 0.9, -8)), crown, colour=OCHRE)
