"""Hair, beards and veils, in the coordinates of the faces."""

from .cloth import Fabric, Strip, curve
from .palette import BLACK, BROWN, GOLD, LINE, OCHRE, SILVER, WHITE
from .svg import disc, line, place, shape

_STRANDS = {
    SILVER: "#5f6c94",
    GOLD: "#96590f",
    BROWN: "#3f2014",
    BLACK: "#8592b8",
    OCHRE: "#63350f",
}


def _lock(colour: str, strands: int, first: tuple[float, ...], second: tuple[float, ...]) -> str:
    strip = Strip(curve(*first), curve(*second))
    return shape(strip.outline(), colour) + line(strip.threads(strands), _STRANDS[colour], 0.6)


def _curl(colour: str, x: float, y: float, size: float = 1, flip: bool = False) -> str:
    spiral = "M-5.7-1.1C-5.5 5 3.6 5.3 3.6 0C3.6-3.9-2.2-4-2.2-.3C-2.2 1.8 .9 1.8 .9 0"
    coil = shape(disc(0, 0, 5.9), colour) + line(spiral, _STRANDS[colour], 0.75)
    return place(coil, x, y, size, flip=flip)


def bob_behind(colour: str, in_profile: bool) -> str:
    if in_profile:
        return ""
    nape = shape("M-20 0H28V32H-20Z", colour)
    far = _lock(
        colour, 3, (-23, -20, -31, -4, -24, 10, -30, 26), (-12, -20, -18, 0, -12, 14, -17, 32)
    )
    return nape + far + _curl(colour, -25, 29, flip=True)


def bob(colour: str, in_profile: bool) -> str:
    """Hair to the jaw, rolled at the ends."""
    if in_profile:
        fall = _lock(colour, 9, (-3, -20, 10, -6, 1, 10, 7, 27), (28, -20, 37, -4, 29, 10, 38, 25))
        return fall + "".join(_curl(colour, x, y) for x, y in ((33, 26), (23, 29), (12, 29)))
    fall = _lock(colour, 5, (14, -20, 25, -4, 15, 10, 19, 28), (29, -20, 38, -4, 29, 10, 38, 25))
    return fall + _curl(colour, 34, 26) + _curl(colour, 23.5, 30)


def ringlets(colour: str, in_profile: bool) -> str:
    """Short hair in tight curls."""
    if in_profile:
        ground = "M-2-20H28L32 10L24 22L12 16L6 0Z"
        curls = [(25, 19), (15, 15), (31, 11), (21, 7), (11, 4), (32, 0), (22, -3), (31, -10)]
        curls += [(12, -7), (21, -13), (3, -11), (-6, -15), (-15, -16)]
    else:
        ground = "M16-20H29L32 10L22 18Z"
        curls = [(24, 17), (31, 10), (23, 6), (32, 0), (24, -4), (30, -11), (20, -13)]
        curls += [(-25, 8), (-26, -2), (-24, -12)]
    return shape(ground, colour) + "".join(_curl(colour, x, y, flip=x < 0) for x, y in curls)


def _moustache(colour: str) -> str:
    wings = (
        "M-4.5 17C1 14.5 6 19.5 11 19.5Q14 19.5 15.5 16.5C16 24 9 25 4 22.5"
        "Q-1 21.5-4.5 19.5Q-7 21.5-11 22.5C-16 25-22 23.5-21.5 16.5"
        "Q-20 19.5-17.5 19.5C-13 19.5-10 15-4.5 17Z"
    )
    return shape(wings, colour) + line(
        "M-2 18Q5 21 10 22M-7 18Q-12 21-16 21.7", _STRANDS[colour], 0.5
    )


def _cheeks(colour: str, tip: float) -> str:
    return _lock(
        colour, 2, (-21, 9, -26, 24, -20, 34, -12, tip), (-21, 9, -17, 24, -10, 22, -6, tip)
    ) + _lock(colour, 4, (20, 4, 17, 24, 3, 20, 0, tip), (24, 4, 28, 26, 18, 36, 8, tip))


def pointed_beard(colour: str) -> str:
    chin = _lock(colour, 6, (-13, 25, -20, 38, -8, 46, -6, 58), (7, 25, 16, 38, 2, 48, -6, 58))
    return _cheeks(colour, 43) + _under_lip(chin) + _moustache(colour)


def forked_beard(colour: str) -> str:
    forks = _lock(
        colour, 3, (-13, 25, -20, 36, -12, 44, -18, 55), (-3, 25, -2, 38, -2, 50, -18, 55)
    ) + _lock(colour, 3, (-3, 25, -4, 38, -4, 50, 12, 55), (8, 25, 15, 36, 6, 44, 12, 55))
    return _cheeks(colour, 42) + _under_lip(forks) + _moustache(colour)


def curled_beard(colour: str) -> str:
    chin = _lock(colour, 6, (-12, 25, -16, 32, -15, 38, -15, 43), (6, 25, 11, 32, 10, 38, 10, 43))
    curls = ((-17, 37), (15, 37), (-11, 44), (8, 44), (-1.5, 47))
    coils = "".join(_curl(colour, x, y, 0.86, flip=x < 0) for x, y in curls)
    return _cheeks(colour, 40) + _under_lip(chin) + coils + _moustache(colour)


def _under_lip(markup: str) -> str:
    return place(markup, 0, 1.8)


def profile_beard(colour: str) -> str:
    jaw = _lock(colour, 4, (4, 4, 0, 22, -14, 22, -14, 46), (12, 4, 20, 34, 0, 44, -14, 46))
    chin = _lock(colour, 4, (-19, 27, -26, 34, -20, 44, -26, 53), (-6, 26, 2, 40, -10, 52, -26, 53))
    wing = "M-20.5 16C-13 15-10 21-5 21Q-2 21-.5 18C0 26-8 27-12 23.5Q-16 20.5-23 20.7Z"
    return jaw + chin + shape(wing, colour)


def veil(cloth: Fabric) -> str:
    near = Strip(curve(22, -26, 30, -4, 30, 24, 34, 48), curve(30, -24, 42, -6, 40, 24, 52, 48))
    far = Strip(
        curve(-17, -26, -24, -4, -24, 24, -26, 48), curve(-24, -24, -36, -6, -33, 24, -44, 48)
    )
    lining = shape("M-24-20H28L36 48H-28Z", cloth.ground)
    return lining + near.trimmed(cloth, WHITE) + far.trimmed(cloth, WHITE)


def tresses_behind(colour: str) -> str:
    far = _lock(
        colour, 3, (-22, -18, -35, 4, -18, 18, -27, 38), (-12, -18, -20, 4, -8, 20, -16, 40)
    )
    return far + _curl(colour, -22, 40, flip=True)


def tresses(colour: str) -> str:
    """Long hair, parted in the middle."""
    fall = _lock(colour, 4, (19, -8, 27, 10, 12, 22, 21, 40), (28, -18, 40, 6, 24, 20, 33, 38))
    near = _lock(colour, 3, (-4, -19, 2, -9, 20, -15, 21, 8), (-4, -24, 16, -28, 40, -18, 21, 8))
    far = _lock(
        colour, 2, (-4, -19, -8, -10, -21, -14, -21, 5), (-4, -24, -16, -27, -34, -18, -21, 5)
    )
    return fall + _curl(colour, 27, 40) + near + far


def pearls() -> str:
    beads = ((-7.5, 39), (-4, 41.3), (0, 42.5), (4.2, 42.5), (8.2, 41.3), (11.8, 39), (14.8, 36))
    earring = line("M20.5 8V12", LINE, 0.7) + shape(disc(20.5, 14, 2.3), WHITE)
    return shape("".join(disc(x, y, 2) for x, y in beads), WHITE) + earring
