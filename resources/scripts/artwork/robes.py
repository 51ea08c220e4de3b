"""Six cuts of robe. The neck is at (0, 108) and the waist, where the halves meet, at y = 175."""

from dataclasses import dataclass

from .cloth import BEAD, ERMINE, Curve, Fabric, Strip, along, curve, fabric, reflect, trace
from .palette import BLACK, GOLD, LINE, RED, SKIN, WHITE
from .svg import disc, flat, line, petals, place, shape

LEAN = 12
"""How far the neck stands to the right of the waist, to make room for the index."""

_SLOPE = 0.1
_FUR = fabric(WHITE, (ERMINE, BLACK), stretch=0.85)


@dataclass(frozen=True)
class Outfit:
    sleeve: Fabric
    coat: Fabric
    chest: Fabric
    trim: Fabric
    belt: Fabric


def _posed(points: Curve) -> Curve:
    """Lean the body and tilt its waist, so that the halves meet on a diagonal."""
    drops = [(y - 108) / 67 for _, y in points]
    return tuple(
        (x + LEAN * (1 - drop), y + _SLOPE * x * drop**3)
        for (x, y), drop in zip(points, drops, strict=True)
    )


def _sides(first: Curve, second: Curve) -> list[Strip]:
    return [
        Strip(_posed(first), _posed(second)),
        Strip(_posed(reflect(first)), _posed(reflect(second))),
    ]


def _panels(first: Curve, second: Curve, cloth: Fabric, columns: int = 1) -> str:
    return "".join(side.woven(cloth, columns) for side in _sides(first, second))


def _front(edge: Curve, cloth: Fabric, columns: int) -> str:
    return Strip(_posed(reflect(edge)), _posed(edge)).woven(cloth, columns)


def _band(middle: Curve, width: float) -> Strip:
    return Strip.around(_posed(middle), width)


def _braids(middle: Curve, width: float, cloth: Fabric) -> str:
    return "".join(_band(side, width).woven(cloth) for side in (middle, reflect(middle)))


def _piping(middle: Curve, colour: str = GOLD) -> str:
    data = trace(_posed(middle)) + trace(_posed(reflect(middle)))
    return line(data, LINE, 4.4) + line(data, colour, 2.8)


def _beads(string: Curve, count: int, radius: float, colour: str) -> str:
    centres = (along(_posed(string), index / (count - 1)) for index in range(count))
    return shape("".join(disc(x, y, radius) for x, y in centres), colour)


def _brooch(y: float, radius: float, stone: str) -> str:
    centre = (LEAN * (175 - y) / 67, y)
    setting = shape(petals(8, radius * 0.8, radius * 1.25, centre), GOLD)
    return setting + shape(disc(*centre, radius * 0.52), stone)


_NECK = curve(-20, 106, -10, 112, 10, 112, 20, 106)
_SHOULDER = curve(20, 106, 56, 118, 104, 134, 108, 175)


def _body(outfit: Outfit, arm: Curve, opening: Curve, columns: int) -> str:
    return (
        _front(opening, outfit.chest, columns)
        + _panels(arm, opening, outfit.coat, 2)
        + _panels(_SHOULDER, arm, outfit.sleeve, 2)
        + _piping(curve(20, 107, 56, 119, 103, 135, 107, 175))
    )


def mantle(outfit: Outfit) -> str:
    """An open mantle with long ermine lapels."""
    arm = curve(30, 113, 58, 128, 76, 150, 76, 175)
    lapel = curve(25, 108, 28, 128, 26, 150, 20, 175)
    return (
        _body(outfit, arm, lapel, 3)
        + _braids(arm, 8, outfit.trim)
        + _band(curve(-28, 128, -14, 147, 14, 147, 28, 128), 8).woven(outfit.trim)
        + _panels(lapel, curve(42, 112, 54, 130, 48, 152, 36, 175), _FUR)
        + _piping(lapel)
        + _brooch(145, 8, RED)
    )


def cape(outfit: Outfit) -> str:
    """An ermine shoulder cape under a chain of office."""
    arm = curve(30, 116, 54, 130, 68, 150, 70, 175)
    opening = curve(14, 112, 16, 132, 20, 154, 22, 175)
    yoke = Strip(_posed(curve(-54, 120, -44, 160, 44, 160, 54, 120)), _posed(_NECK))
    spots = (along(yoke.thread(0.27), t) for t in (0.04, 0.18, 0.31, 0.44, 0.56, 0.69, 0.82, 0.96))
    tails = "".join(place(flat(ERMINE, BLACK), x - 5.5, y - 5.5, 11) for x, y in spots)
    return (
        _body(outfit, arm, opening, 3)
        + _braids(arm, 9, outfit.trim)
        + _piping(opening)
        + shape(yoke.outline(), WHITE)
        + tails
        + Strip.around(yoke.first, 7).woven(fabric(GOLD, (BEAD, outfit.trim.motifs[0][1])))
        + _brooch(151, 8, RED)
    )


def _neckline(outfit: Outfit, depth: float) -> str:
    edge = curve(-29, 110, -29, depth, 29, depth, 29, 110)
    return shape(trace(_posed(edge)) + f"L{LEAN + 10} 104H{LEAN - 10}Z", SKIN) + _band(
        edge, 8
    ).woven(outfit.trim)


def gown(outfit: Outfit) -> str:
    """A low bodice with a pointed stomacher and a rope of pearls."""
    arm = curve(38, 114, 58, 130, 68, 152, 64, 175)
    opening = curve(28, 116, 28, 138, 20, 158, 10, 175)
    return (
        _body(outfit, arm, opening, 4)
        + _braids(arm, 10, _FUR)
        + _piping(opening)
        + _neckline(outfit, 143)
        + _beads(curve(-44, 124, -34, 164, 34, 164, 44, 124), 21, 2.3, WHITE)
        + _brooch(137, 7, RED)
    )


def stole(outfit: Outfit) -> str:
    """A gown under a stole that crosses at the waist."""
    arm = curve(38, 114, 62, 130, 76, 152, 76, 175)
    opening = curve(30, 116, 32, 138, 30, 158, 28, 175)
    fall = curve(40, 114, 42, 146, 12, 160, -22, 175)
    return (
        _body(outfit, arm, opening, 5)
        + _braids(arm, 7, outfit.trim)
        + _neckline(outfit, 140)
        + "".join(_band(side, 15).trimmed(outfit.belt, GOLD) for side in (reflect(fall), fall))
    )


def _collar() -> str:
    ruff = Strip(
        _posed(curve(-15, 103, -8, 112, 10, 112, 18, 101)),
        _posed(curve(-28, 112, -18, 131, 20, 131, 30, 110)),
    )
    pleats = "".join(
        trace((near, near, far, far))
        for near, far in (
            (along(ruff.first, i / 11), along(ruff.second, i / 11)) for i in range(12)
        )
    )
    hem = Strip.around(ruff.second, 3.5).outline()
    return shape(ruff.outline(), WHITE) + line(pleats, LINE, 0.6) + shape(hem, GOLD)


def doublet(outfit: Outfit) -> str:
    """A buttoned doublet with rolled shoulders."""
    arm = curve(44, 117, 58, 132, 64, 154, 60, 175)
    opening = curve(18, 108, 22, 132, 24, 154, 22, 175)
    placket = curve(0, 122, 0, 140, 0, 158, 0, 175)
    return (
        _body(outfit, arm, opening, 4)
        + "".join(_band(side, 14).trimmed(outfit.trim, WHITE) for side in (arm, reflect(arm)))
        + _piping(opening)
        + _band(placket, 10).woven(fabric(BLACK, (BEAD, GOLD)))
        + _collar()
    )


def baldric(outfit: Outfit) -> str:
    """A tabard with a sword belt over one shoulder."""
    arm = curve(46, 117, 62, 134, 72, 154, 72, 175)
    opening = curve(22, 108, 30, 132, 34, 154, 34, 175)
    return (
        _body(outfit, arm, opening, 5)
        + _braids(arm, 9, outfit.trim)
        + _piping(opening)
        + _band(curve(-39, 116, -24, 144, 10, 160, 48, 175), 17).trimmed(outfit.belt, GOLD)
        + _collar()
    )


def belt(outfit: Outfit) -> str:
    """Half of the band over the seam, so that its pattern is the same from either end."""
    rise = 111 * _SLOPE
    middle = curve(0, 175, 37, 175 + rise / 3, 74, 175 + 2 * rise / 3, 111, 175 + rise)
    upper, lower = (tuple((x, y + step) for x, y in middle) for step in (-8.5, 8.5))
    return Strip(upper, lower).trimmed(outfit.belt, GOLD)
