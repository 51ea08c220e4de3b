"""Crowns and caps, centred on x = 0, with the brim near y = -17 and nothing above y = -48."""

from .cloth import BEAD, LILY, LOZENGE, TEETH, Fabric, Strip, curve, fabric
from .palette import BLACK, BLUE, GOLD, LINE, OCHRE, RED, WHITE
from .svg import disc, flat, line, mirrored, petals, place, shape

_SLIT = "M.15 .5Q.55 .1 .9 .5Q.55 .9 .15 .5Z"


def _circlet(cloth: Fabric, width: float = 9, y: float = -21) -> str:
    return Strip.around(curve(-27, y, -10, y + 3, 10, y + 3, 27, y), width).trimmed(cloth, GOLD)


def _gems(colour: str, radius: float, *centres: tuple[float, float]) -> str:
    """Stones on the right of the crown and their twins on the left."""
    both = sorted({(side * x, y) for x, y in centres for side in (-1, 1)})
    return shape("".join(disc(x, y, radius) for x, y in both), colour)


def _velvet(colour: str) -> str:
    return shape("M-27-23C-34-47 34-47 27-23Z", colour)


def pointed_crown() -> str:
    points = "M-27-23L-35-41Q-24-27-18-43Q-9-26 0-44Q9-26 18-43Q24-27 35-41L27-23Q0-18-27-23Z"
    return (
        _velvet(RED)
        + shape(points, GOLD)
        + _gems(WHITE, 2.6, (0, -45), (18, -44), (35, -42))
        + _gems(BLUE, 2.3, (0, -30), (16, -30))
        + _circlet(fabric(BLACK, (LOZENGE, WHITE), stretch=1.3))
    )


def arched_crown() -> str:
    arch = Strip.around(curve(25, -24, 42, -42, 16, -45, 2, -38), 5)
    return (
        shape("M-26-23C-42-46-12-42 0-38C12-42 42-46 26-23Z", RED)
        + mirrored(arch.woven(fabric(GOLD, (BEAD, WHITE))))
        + shape("M-27-23L-28-31L-20-26L-14-34L-8-25H8L14-34L20-26L28-31L27-23Q0-18-27-23Z", GOLD)
        + shape("M-4-22L-2-36L-8-33V-44L-2-41L-4.5-48H4.5L2-41L8-44V-33L2-36L4-22Z", GOLD)
        + _gems(BLUE, 2.2, (0, -38.5))
        + _circlet(fabric(BLUE, (BEAD, WHITE)))
    )


def _lily(x: float, y: float, size: float, turn: float) -> str:
    outline = "M0-21Q7-14 2-7C6-15 14-9 9-3Q7-7 3-3L5 2H-5L-3-3Q-7-7-9-3C-14-9-6-15-2-7Q-7-14 0-21Z"
    return place(shape(outline, GOLD) + line("M0-15V-4", OCHRE), x, y, size, turn)


def lily_crown() -> str:
    return (
        _velvet(BLUE)
        + mirrored(_lily(23, -26, 0.95, 20))
        + _lily(0, -24, 1.12, 0)
        + _circlet(fabric(RED, (LOZENGE, GOLD), stretch=1.4))
    )


def trefoil_crown() -> str:
    stems = "M-27-23L-32-39Q-20-23-12-41Q0-23 12-41Q20-23 32-39L27-23Q0-18-27-23Z"
    tips = ((-32, -39, -22), (-12, -42, -6), (12, -42, 6), (32, -39, 22))
    return (
        _velvet(BLACK)
        + shape(stems, GOLD)
        + shape("".join(petals(3, 2, 8.5, (x, y), turn) for x, y, turn in tips), GOLD)
        + _gems(RED, 2.1, (11.5, -29), (25.5, -29.5))
        + _circlet(fabric(RED, (BEAD, WHITE)))
    )


def pearl_tiara() -> str:
    points = "M-24-25L-29-37L-19-30L-15-42L-7-30L0-44L7-30L15-42L19-30L29-37L24-25Q0-21-24-25Z"
    return (
        shape(points, GOLD)
        + _gems(WHITE, 2.6, (0, -45), (15, -43), (29, -38))
        + _gems(RED, 1.8, (0, -31), (13.5, -31))
        + _circlet(fabric(BLUE, (BEAD, WHITE)), 7, -24)
    )


def rose_tiara() -> str:
    roses = ((-24, -33, 6), (24, -33, 6), (-13, -36, 7), (13, -36, 7), (0, -39, 8.5))
    return (
        shape("M-25-24L-25-33L0-39L25-33L25-24Q0-20-25-24Z", GOLD)
        + "".join(
            shape(petals(5, r * 0.6, r * 1.35, (x, y)), GOLD) + shape(disc(x, y, r * 0.38), RED)
            for x, y, r in roses
        )
        + _circlet(fabric(RED, (LOZENGE, WHITE)), 7, -24)
    )


def fan_tiara() -> str:
    ray = shape("M-4.5-43L-6-56L0-66L6-56L4.5-43Z", GOLD) + flat("M0-60L3-55L0-48L-3-55Z", RED)
    rays = "".join(place(ray, 0, 18, turn=turn) for turn in (-27, 27, -14, 14, 0))
    return (
        shape("M-25-24L-22-30Q0-38 22-30L25-24Q0-20-25-24Z", GOLD)
        + rays
        + _circlet(fabric(BLACK, (LOZENGE, GOLD)), 7, -24)
    )


def lily_tiara() -> str:
    return (
        shape("M-25-24C-22-42 22-42 25-24Z", RED)
        + mirrored(_lily(21, -27, 0.75, 18))
        + _lily(0, -26, 1, 0)
        + _circlet(fabric(BLUE, (TEETH, WHITE)), 7, -24)
    )


def _plume(colour: str, x: float, y: float, turn: float = 0) -> str:
    vane = (
        "M0 0C2-16 20-23 33-16C41-11 43-1 39 8Q37 3 35 1L34 5Q32-1 28-3L27 1Q24-4 20-5L19-1"
        "Q16-4 13-4L11 0Q6-2 0 0Z"
    )
    ribs = "M1-1C10-15 32-18 38 2M10-9L13-15M16-11L21-17M23-11L29-15M29-8L36-10"
    return place(shape(vane, colour) + line(ribs, LINE, 0.55), x, y, 0.92, turn)


def _badge(x: float, y: float, stone: str) -> str:
    return shape(petals(6, 3.8, 6.6, (x, y)), GOLD) + shape(disc(x, y, 2.2), stone)


def beret() -> str:
    top = Strip(
        curve(-27, -21, -10, -19, 10, -19, 27, -21), curve(-38, -30, -30, -48, 22, -46, 35, -29)
    )
    return (
        shape("M-27-20C-38-21-41-26-38-30L35-29C37-24 34-21 27-20Z", RED)
        + top.woven(fabric(RED, (_SLIT, GOLD), stretch=0.6))
        + _circlet(fabric(BLACK, (BEAD, GOLD)), 8)
        + _plume(WHITE, 12, -26, -4)
        + _badge(12, -25, BLUE)
    )


def toque() -> str:
    wall = Strip(
        curve(-26, -22, -10, -19, 10, -19, 26, -22), curve(-32, -41, -12, -46, 12, -46, 32, -41)
    )
    return (
        wall.woven(fabric(BLUE, (_SLIT, GOLD), stretch=0.45))
        + Strip.around(wall.second, 4).woven(fabric(GOLD))
        + _circlet(fabric(RED, (LOZENGE, GOLD)))
    )


def hunting_cap() -> str:
    return (
        shape("M-27-21C-20-38 0-48 14-45C24-42 29-32 29-20Z", BLUE)
        + line("M-13-25Q-4-40 12-44", GOLD, 1.2)
        + _plume(WHITE, 10, -27, -6)
        + shape("M-39-17C-16-22 6-28 24-35C30-30 32-23 31-15C10-19-16-14-39-17Z", RED)
        + line("M-28-18C-10-21 8-25.5 23.5-31.5Q28-26 28-18.5", GOLD, 1.5)
        + _badge(14, -23, BLUE)
    )


def soft_cap() -> str:
    flap = shape("M-7 0V-10C-7-17 7-17 7-10V3H-7Z", BLACK) + place(flat(LILY, GOLD), -5, -13.5, 10)
    flaps = ((-21, -21, -14), (21, -21, 14), (-7.3, -19.5, -4), (7.3, -19.5, 4))
    return (
        _plume(GOLD, 12, -27, -4)
        + shape("M-27-22C-42-40-18-48 2-46C24-45 36-36 27-22Z", RED)
        + line("M0-46Q-16-42-19-32M0-46V-33M0-46Q15-42 18-32", LINE, 0.6)
        + "".join(place(flap, x, y, turn=turn) for x, y, turn in flaps)
        + _circlet(fabric(GOLD), 4.5, -18.5)
    )
