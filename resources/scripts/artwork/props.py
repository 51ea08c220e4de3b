"""What the figures hold. The grip is at the origin and the object points up."""

from .cloth import BAR, CHEVRON, Strip, curve, fabric
from .palette import BLACK, BLUE, GOLD, GREEN, LINE, OCHRE, RED, SKIN, SKY, STEEL, WHITE, WINE
from .svg import disc, flat, line, mirrored, petals, place, shape, star


def hand(sleeve: str) -> str:
    """A fist, with a forearm long enough to end under the belt."""
    stripe = RED if sleeve == GOLD else GOLD
    fingers = "".join(
        shape(f"M-1 {y}H{reach}a2.3 2.3 0 0 1 0 4.6H-1a2.3 2.3 0 0 1 0-4.6Z", SKIN)
        for y, reach in ((6, 4.5), (1.6, 6), (-2.8, 6.8), (-7.2, 6))
    )
    return (
        shape("M-20 3C-30 10-38 22-40 33L-14 36Q-12 26-6 18Z", sleeve)
        + line("M-22 14Q-29 22-31 32M-16 19Q-21 26-22 33", stripe, 1.6)
        + shape("M-18 6C-13 2-13-6-7-8L2-7V10C-2 12-5 11-8 15Z", SKIN)
        + fingers
        + shape("M-11-2C-10-9-5-12 1-11.5C5-11 5-6.8 1-6.8C-2-7-4-6-5-3", SKIN)
        + shape("M-19 1Q-9 7-4 17L-9 22Q-14 11-24 6Z", WHITE)
        + line("M-17 9L-14 6.5M-13 13.5L-10 11M-10.5 17.5L-7.5 15", LINE, 0.5)
    )


def _shaft(top: float, ground: str, stripe: str) -> str:
    pole = Strip.around(curve(0, top, 0, top * 2 / 3 + 11, 0, top / 3 + 22, 0, 33), 5.5)
    return pole.woven(fabric(ground, (CHEVRON, stripe), stretch=1.8))


def _hilt(stone: str) -> str:
    guard = (
        "M0-21C7-21 11-19 15-24L19-20C15-13 7-14 0-13C-7-14-15-13-19-20L-15-24C-11-19-7-21 0-21Z"
    )
    return (
        shape("M-3-14H3V14H-3Z", BLACK)
        + shape(guard + disc(0, 17, 4.6), GOLD)
        + shape(disc(-17.5, -23, 3.2) + disc(17.5, -23, 3.2) + disc(0, -18, 5.5), GOLD)
        + shape(disc(0, -18, 2.8), stone)
    )


def sword() -> str:
    return (
        shape("M-7-20L-6-108L0-125L6-108L7-20Z", WHITE)
        + flat("M0-20V-123L5.6-108L6.6-20Z", SKY)
        + line("M0-20V-123", LINE, 0.6)
        + _hilt(RED)
    )


def sabre() -> str:
    return (
        shape("M-5-20C-4-56-8-82-13-102Q-3-108-2-125C17-100 11-56 6-20Z", WHITE)
        + flat("M1-20C4-60 4-96-1.5-122C15-98 10.5-56 5.5-20Z", SKY)
        + line("M1-20C4-60 4-96-1.5-122", LINE, 0.6)
        + _hilt(BLUE)
    )


def axe() -> str:
    return (
        _shaft(-108, RED, GOLD)
        + shape("M2-100Q11-101 14-114C27-102 27-82 14-70Q11-84 2-85Z", SKY)
        + shape("M14-114C27-102 27-82 14-70L13-75C21-85 21-99 13-109Z", WHITE)
        + shape("M-3-98L-17-92.5L-3-87Z" + "M0-124L4-112L0-104L-4-112Z", STEEL)
        + shape("M-4.5-104H4.5V-81H-4.5Z", GOLD)
        + shape(disc(0, -92.5, 2.4) + star(4, 1.4, 4, (12, -92.5)), RED)
    )


def sceptre() -> str:
    cross = "M-2-104L-1.5-112L-8-110V-119L-1.5-117L-4-124H4L1.5-117L8-119V-110L1.5-112L2-104Z"
    return (
        _shaft(-80, GOLD, BLACK)
        + shape(cross + "M-3-70L-9-84H9L3-70Z", GOLD)
        + shape(disc(0, -93, 13), BLUE)
        + shape("M-13-95H-2.5V-106H2.5V-95H13V-90Q0-87-13-90Z", GOLD)
        + shape("".join(disc(0, y, 4.6) for y in (-68, -40)), GOLD)
        + flat("".join(disc(0, y, 2) for y in (-92, -68, -40)), RED)
    )


def _tassel(y: float, colour: str) -> str:
    fringe = shape("M-3 0Q-8 7-7 15Q0 18 7 15Q8 7 3 0Z", colour)
    threads = line("M-1.5 3L-3.5 15M1.5 3L3.5 15M0 3V16", LINE, 0.5)
    return place(fringe + threads + shape(disc(0, 0, 4), GOLD), 0, y)


def pike() -> str:
    return (
        _shaft(-84, GOLD, BLACK)
        + shape(
            "M0-125C3-112 9-104 7-94Q13-94 16-101Q17-86 3-84H-3Q-17-86-16-101Q-13-94-7-94"
            "C-9-104-3-112 0-125Z",
            SKY,
        )
        + shape("M0-125C-3-112-9-104-7-94L0-86Z", WHITE)
        + _tassel(-81, RED)
    )


def halberd() -> str:
    return (
        _shaft(-100, BLUE, WHITE)
        + shape("M0-125L4.5-106L0-98L-4.5-106Z", WHITE)
        + shape("M2-95Q13-95 22-107Q15-89 22-70Q13-82 2-82Z", SKY)
        + shape("M-2-94Q-12-95-16-83Q-9-87-2-84Z", SKY)
        + shape("M-4-99H4V-78H-4Z", GOLD)
        + flat(disc(11, -88.5, 2.2), LINE)
        + _tassel(-74, RED)
    )


def pennant() -> str:
    flag = Strip(
        curve(2, -108, 20, -110, 27, -92, 23, -52), curve(2, -82, 12, -84, 20, -76, 23, -52)
    )
    return (
        flag.woven(fabric(RED))
        + flag.part(0.36, 0.64).woven(fabric(WHITE))
        + _shaft(-108, WHITE, RED)
        + shape("M0-125Q7-113 0-109Q-7-113 0-125Z" + disc(0, -108, 3.2), GOLD)
    )


def arrow() -> str:
    vane = Strip(curve(2, -62, 2, -52, 2, -42, 2, -32), curve(12, -54, 12, -44, 12, -34, 12, -24))
    return (
        mirrored(vane.woven(fabric(RED, (BAR, WHITE), stretch=0.6)))
        + _shaft(-100, GOLD, OCHRE)
        + shape("M0-125Q5-105 14-88L0-96L-14-88Q-5-105 0-125Z", SKY)
        + shape("M0-125V-96L-14-88Q-5-105 0-125Z", WHITE)
    )


def _stalk(top: float, *leaves: tuple[float, float, float, float]) -> str:
    stem = Strip.around(curve(0, 30, -2, -20, 4, -40, 0, top), 3)
    leaf = shape("M0 0C-8-7-7-17 0-25C7-17 8-7 0 0Z", GREEN) + line("M0-1V-19", LINE, 0.5)
    foliage = "".join(place(leaf, *each) for each in leaves)
    return shape(stem.outline(), GREEN) + foliage


def rose() -> str:
    bloom = (
        shape(star(5, 9, 22, turn=36), GREEN)
        + shape(petals(5, 14, 26), RED)
        + flat(star(5, 5, 17), WINE)
        + shape(petals(5, 8, 15, turn=36), WHITE)
        + shape(disc(0, 0, 4.8), GOLD)
    )
    leaves = ((0.5, -20, 0.9, 48), (1, -33, 0.8, -42), (1, -47, 0.85, 52))
    return _stalk(-76, *leaves) + place(bloom, 3, -87)


def tulip() -> str:
    bloom = (
        shape("M0-36C14-24 13-6 0-2C-13-6-14-24 0-36Z", GOLD)
        + mirrored(
            shape("M-1 2C-3-12 4-26 18-32C13-20 21 1-1 2Z", RED)
            + line("M4-3Q7-16 13-24", GOLD, 1.1)
        )
        + shape("M-5 0Q0-5 5 0Q0 7-5 0Z", GREEN)
    )
    return _stalk(-72, (0, -16, 1.35, 28), (1, -32, 1.05, -24)) + place(bloom, 1, -74, turn=6)


def lily() -> str:
    bloom = (
        line("M0-18L-9-35M0-18L9-35", LINE, 0.7)
        + shape(disc(-9.5, -36, 2.2) + disc(9.5, -36, 2.2), GOLD)
        + mirrored(shape("M0 2C7-4 7-15 13-16Q18-16 19-10C26-24 12-32 3-20Z", BLUE))
        + shape("M0 2C-2-10-13-24 0-41C13-24 2-10 0 2Z", SKY)
        + line("M0-6V-31", BLUE)
        + shape("M-5-3H5L2 5H-2Z", GOLD)
    )
    leaves = ((0, -18, 1, 36), (1, -30, 0.85, -36), (1, -44, 0.85, 40))
    return _stalk(-72, *leaves) + place(bloom, 1, -75, turn=5)


def daisies() -> str:
    bloom = shape(petals(10, 8.5, 20.5), GOLD) + shape(disc(0, 0, 6.5), RED)
    twig = Strip.around(curve(1, -36, 8, -41, 13, -49, 14, -60), 2.4)
    return (
        shape(twig.outline(), GREEN)
        + _stalk(-86, (0, -16, 0.9, 50), (1, -36, 0.85, -32))
        + place(bloom, 14, -62, 0.6)
        + place(bloom, 2, -95)
    )
