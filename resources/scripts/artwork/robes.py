"""Six cuts of robe. The neck is at (0, 108) and the waist, where the halves meet, at y = 175."""

from dataclasses import dataclass

from .cloth import BEAD, ERMINE, Curve, Fabric, Strip, along, curve, fabric, reflect, trace
from .palette import BLACK, GOLD, LINE, RED, SKIN, WHITE
from .svg import disc, flat, line, petals, place, shape

LEAN = 12
"""How far the neck stands to the right of the waist, to make room for the index."""

_SLOPE = 0.1
_FUR = fabric(WHITE, (ERMINE, BLACK), stretch=1.15)


@dataclass(frozen=True)
class Outfit:
    sleeve: Fabric
    coat: Fabric
    chest: Fabric
    trim: Fabric
    belt: Fabric


def _posed(points: Curve) -> Curve:
    """Lean the body, tilt its waist to a diagonal, and drop the left shoulder below the index."""
    posed = []
    for x, y in points:
        depth = (y - 108) / 67
        droop = 0.125 * max(0, -20 - x) * (1 - depth)
        posed.append((x + LEAN * (1 - depth), y + droop + _SLOPE * x * depth**3))
    return tuple(posed)


def _sides(first: Curve, second: Curve) -> list[Strip]:
    return [
        Strip(_posed(first), _posed(second)),
        Strip(_posed(reflect(first)), _posed(reflect(second))),
    ]


def _borders(first: Curve, second: Curve, cloth: Fabric) -> str:
    return "".join(side.woven(cloth) for side in _sides(first, second))


def _band(middle: Curve, width: float) -> Strip:
    return Strip.around(_posed(middle), width)


def _braids(middle: Curve, width: float, cloth: Fabric) -> str:
    """A braid down each side, its top cut to the slope of the shoulder."""
    braid = Strip.around(middle, width)
    x, y = middle[0]
    inner = ((x - width * 0.7, y - width * 0.2), *braid.first[1:])
    outer = ((x + width * 0.7, y + width * 0.45), *braid.second[1:])
    return _borders(inner, outer, cloth)


def _cord(*runs: Curve) -> str:
    return shape("".join(Strip.around(run, 3.6).outline() for run in runs), GOLD)


def _piping(middle: Curve) -> str:
    return _cord(_posed(middle), _posed(reflect(middle)))


def _brooch(y: float, radius: float, stone: str) -> str:
    centre = (LEAN * (175 - y) / 67, y)
    setting = shape(petals(8, radius * 0.8, radius * 1.25, centre), GOLD)
    return setting + shape(disc(*centre, radius * 0.52), stone)


_NECK = curve(-20, 106, -10, 112, 10, 112, 20, 106)
_LEFT_SHOULDER = _posed(curve(-20, 106, -56, 119, -106, 135, -109, 175))
_RIGHT_SHOULDER = _posed(curve(20, 106, 62, 114, 107, 128, 109, 175))


def _body(outfit: Outfit, arm: Curve, opening: Curve, columns: int, seams: str) -> str:
    sleeves = (
        Strip(_LEFT_SHOULDER, _posed(reflect(arm))),
        Strip(_RIGHT_SHOULDER, _posed(arm)),
    )
    return (
        Strip(_posed(reflect(opening)), _posed(opening)).filled(outfit.chest, columns)
        + "".join(side.filled(outfit.coat, 3) for side in _sides(arm, opening))
        + "".join(sleeve.filled(outfit.sleeve, 2) for sleeve in sleeves)
        + seams
        + _cord(_LEFT_SHOULDER, _RIGHT_SHOULDER)
    )


def mantle(outfit: Outfit) -> str:
    """An open mantle with long ermine lapels."""
    arm = curve(50, 119, 70, 132, 82, 152, 82, 175)
    lapel = curve(22, 107, 26, 128, 24, 150, 18, 175)
    fur = _borders(lapel, curve(39, 112, 48, 130, 44, 152, 33, 175), _FUR)
    return (
        _body(outfit, arm, lapel, 4, _braids(arm, 7, outfit.trim) + fur)
        + _band(curve(-24, 132, -12, 148, 12, 148, 24, 132), 7).woven(outfit.trim)
        + _piping(lapel)
        + _brooch(146, 8, RED)
    )


def cape(outfit: Outfit) -> str:
    """An ermine shoulder cape with a jewelled hem."""
    arm = curve(44, 117, 64, 130, 74, 150, 74, 175)
    opening = curve(14, 112, 16, 132, 20, 154, 22, 175)
    yoke = Strip(_posed(curve(-54, 118, -44, 158, 46, 158, 58, 116)), _posed(_NECK))
    spots = (along(yoke.thread(0.3), t) for t in (0.06, 0.19, 0.32, 0.44, 0.56, 0.68, 0.81, 0.94))
    fur = (
        shape(yoke.outline(), WHITE)
        + "".join(place(flat(ERMINE, BLACK), x - 7, y - 7, 14) for x, y in spots)
        + Strip.around(yoke.first, 7).woven(fabric(GOLD, (BEAD, RED)))
    )
    return _body(outfit, arm, opening, 4, _braids(arm, 9, outfit.trim) + _piping(opening) + fur)


def _neckline(outfit: Outfit, depth: float) -> str:
    edge = curve(-29, 110, -29, depth, 29, depth, 29, 110)
    return shape(trace(_posed(edge)) + f"L{LEAN + 10} 104H{LEAN - 10}Z", SKIN) + _band(
        edge, 8
    ).woven(outfit.trim)


def gown(outfit: Outfit) -> str:
    """A low bodice with a pointed stomacher and fur at the shoulders."""
    arm = curve(52, 119, 68, 132, 76, 152, 72, 175)
    opening = curve(28, 116, 28, 138, 20, 158, 10, 175)
    return (
        _body(outfit, arm, opening, 5, _braids(arm, 11, _FUR))
        + _piping(opening)
        + _neckline(outfit, 145)
        + _brooch(138, 7, RED)
    )


def stole(outfit: Outfit) -> str:
    """A gown under a stole that crosses at the waist."""
    arm = curve(54, 120, 72, 132, 82, 152, 80, 175)
    opening = curve(30, 116, 32, 138, 30, 158, 8, 175)
    fall = curve(38, 113, 42, 146, 12, 160, -22, 175)
    return (
        _body(outfit, arm, opening, 5, _braids(arm, 7, outfit.trim))
        + _neckline(outfit, 142)
        + "".join(_band(side, 15).trimmed(outfit.belt, GOLD) for side in (reflect(fall), fall))
    )


def _collar() -> str:
    ruff = Strip(
        _posed(curve(-17, 102, -8, 108, 10, 108, 19, 99)),
        _posed(curve(-29, 111, -18, 130, 20, 130, 31, 108)),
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
    """A buttoned doublet with braided shoulders."""
    arm = curve(54, 119, 66, 132, 70, 154, 66, 175)
    opening = curve(18, 108, 22, 132, 24, 154, 22, 175)
    placket = curve(0, 122, 0, 140, 0, 158, 0, 175)
    return (
        _body(outfit, arm, opening, 4, _braids(arm, 9, outfit.trim) + _piping(opening))
        + _band(placket, 10).woven(fabric(BLACK, (BEAD, GOLD)))
        + _collar()
    )


def baldric(outfit: Outfit) -> str:
    """A tabard with a sword belt over one shoulder."""
    arm = curve(56, 120, 70, 134, 76, 154, 74, 175)
    opening = curve(22, 108, 28, 132, 30, 154, 30, 175)
    return (
        _body(outfit, arm, opening, 5, _braids(arm, 9, outfit.trim) + _piping(opening))
        + _band(curve(-33, 114, -22, 144, 10, 160, 48, 175), 17).trimmed(outfit.belt, GOLD)
        + _collar()
    )


def belt(outfit: Outfit) -> str:
    """Half of the band over the seam, so that its pattern is the same from either end."""
    rise = 111 * _SLOPE
    middle = curve(0, 175, 37, 175 + rise / 3, 74, 175 + 2 * rise / 3, 111, 175 + rise)
    upper, lower = (tuple((x, y + step) for x, y in middle) for step in (-8.5, 8.5))
    return Strip(upper, lower).trimmed(outfit.belt, GOLD)
