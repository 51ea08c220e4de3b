"""The few SVG elements the deck needs, limited to what QSvgRenderer draws faithfully."""

import math
from collections.abc import Iterable, Sequence

from .palette import EDGE, LINE, PAPER

Point = tuple[float, float]


def num(value: float) -> str:
    """Round, so that the last bits of a platform's sine do not reach the files."""
    # The nudge moves exact halves, which symmetric drawings are full of, off the boundary.
    return f"{round(value + 1e-7, 2) + 0.0:g}"


def xy(point: Point) -> str:
    return f"{num(point[0])} {num(point[1])}"


def polar(radius: float, degrees: float, centre: Point = (0, 0)) -> Point:
    """The point at an angle clockwise from straight up."""
    angle = math.radians(degrees)
    return centre[0] + radius * math.sin(angle), centre[1] - radius * math.cos(angle)


def polyline(points: Iterable[Point]) -> str:
    return "M" + " ".join(map(xy, points))


def polygon(points: Iterable[Point]) -> str:
    return polyline(points) + "Z"


def disc(x: float, y: float, radius: float) -> str:
    arc = f"a{num(radius)} {num(radius)} 0 1 0 "
    return f"M{xy((x - radius, y))}{arc}{num(2 * radius)} 0{arc}{num(-2 * radius)} 0Z"


def petals(count: int, inner: float, outer: float, centre: Point = (0, 0), turn: float = 0) -> str:
    """A ring of round lobes, whose control points lie at the outer radius."""
    step = 360 / count
    data = "M" + xy(polar(inner, turn - step / 2, centre))
    for index in range(count):
        angle = turn + index * step
        corners = ((outer, -0.45), (outer, 0.45), (inner, 0.5))
        data += "C" + " ".join(xy(polar(r, angle + side * step, centre)) for r, side in corners)
    return data + "Z"


def star(count: int, inner: float, outer: float, centre: Point = (0, 0), turn: float = 0) -> str:
    return polygon(
        polar(inner if index % 2 else outer, turn + index * 180 / count, centre)
        for index in range(2 * count)
    )


def flat(data: str, fill: str) -> str:
    """A shape with no outline."""
    return f'<path d="{data}" fill="{fill}" stroke="none"/>\n'


def scattered(outlines: Sequence[str], fill: str) -> str:
    """Many small shapes, a few to a path: Qt fills one crowded path much more slowly."""
    paths = (f'<path d="{"".join(outlines[i : i + 6])}"/>\n' for i in range(0, len(outlines), 6))
    return f'<g fill="{fill}" stroke="none">\n{"".join(paths)}</g>\n'


def shape(data: str, fill: str) -> str:
    """A shape with the outline of the enclosing `outlined` group."""
    return f'<path d="{data}" fill="{fill}"/>\n'


def line(data: str, colour: str = LINE, width: float = 0.8) -> str:
    return f'<path d="{data}" fill="none" stroke="{colour}" stroke-width="{num(width)}"/>\n'


def outlined(*parts: str, colour: str = LINE, width: float = 0.8) -> str:
    """Set the pen. Qt draws lines under a pixel wide much faster, so the default is fine."""
    pen = f'stroke="{colour}" stroke-width="{num(width)}"'
    return f'<g {pen} stroke-linejoin="round" stroke-linecap="round">\n{"".join(parts)}</g>\n'


def box(x: float, y: float, width: float, height: float, radius: float, paint: str) -> str:
    size = f'width="{num(width)}" height="{num(height)}" rx="{num(radius)}"'
    return f'<rect x="{num(x)}" y="{num(y)}" {size} {paint}/>\n'


def place(
    markup: str, x: float, y: float, scale: float = 1, turn: float = 0, flip: bool = False
) -> str:
    transform = f"translate({xy((x, y))})"
    if turn:
        transform += f" rotate({num(turn)})"
    if flip or scale != 1:
        transform += f" scale({xy((-scale if flip else scale, scale))})"
    return f'<g transform="{transform}">\n{markup}</g>\n'


def repeated(name: str, markup: str, *transforms: str) -> str:
    """The markup and its transformed copies, which the renderer parses only once."""
    copies = "".join(f'<use xlink:href="#{name}" transform="{each}"/>\n' for each in transforms)
    return f'<g id="{name}">\n{markup}</g>\n{copies}'


def both_ends(name: str, markup: str) -> str:
    return repeated(name, markup, "rotate(180 125 175)")


def mirrored(markup: str) -> str:
    return markup + place(markup, 0, 0, flip=True)


def document(width: int, height: int, *parts: str) -> str:
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" '
        f'viewBox="0 0 {width} {height}">\n{"".join(parts)}</svg>\n'
    )


def card(*parts: str) -> str:
    blank = box(0.7, 0.7, 248.6, 348.6, 14, f'fill="{PAPER}" stroke="{EDGE}" stroke-width="1.4"')
    return document(250, 350, blank, *parts)
