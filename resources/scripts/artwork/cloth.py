"""Patterned strips. Motifs are bent to fit their strip, so they drape and need no clipping."""

import itertools
import math
import re
from dataclasses import dataclass
from typing import Self

from .svg import Point, flat, line, scattered, shape, xy

Curve = tuple[Point, ...]
"""The four control points of a cubic Bézier curve."""

# Motifs fill a unit square, x across the strip and y along it, in absolute coordinates.
LOZENGE = "M.5 0L1 .5L.5 1L0 .5Z"
STUD = "M.5 .27L.73 .5L.5 .73L.27 .5Z"
CHEVRON = "M0 0L.5 .5L1 0L1 .45L.5 .95L0 .45Z"
TEETH = "M0 0L.9 .5L0 1Z"
CHECK = "M0 0L.5 0L.5 1L1 1L1 .5L0 .5Z"
BAR = "M0 .25L1 .25L1 .75L0 .75Z"
RIB = "M0 .38Q.5 .62 1 .38L1 .62Q.5 .86 0 .62Z"
BEAD = "M.2 .5C.2 .1 .8 .1 .8 .5C.8 .9 .2 .9 .2 .5Z"
SLASH = "M.5 .04Q.95 .5 .5 .96Q.05 .5 .5 .04Z"
SCALE = "M0 .1C.1 .8 .9 .8 1 .1L1 .4C.85 1.05 .15 1.05 0 .4Z"
SPARK = "M.5 .04Q.56 .44 .96 .5Q.56 .56 .5 .96Q.44 .56 .04 .5Q.44 .44 .5 .04Z"
ERMINE = (
    "M.5 .28Q.54 .6 .7 .78L.56 .74L.5 .9L.44 .74L.3 .78Q.46 .6 .5 .28ZM.5 .08L.6 .18L.5 .28L.4 .18Z"
)
LAUREL = "M.5 .95Q.05 .8 .1 .15Q.52 .35 .5 .95Q.48 .35 .9 .15Q.95 .8 .5 .95Z"
BLOSSOM = (
    "M.5 .5C.05-.05 .95-.05 .5 .5C1.05 .05 1.05 .95 .5 .5"
    "C.95 1.05 .05 1.05 .5 .5C-.05 .95-.05 .05 .5 .5Z"
)
LILY = (
    "M.5 .04Q.74 .3 .54 .58C.7 .2 1.1 .45 .84 .7Q.75 .52 .57 .68L.64 .84L.5 .96L.36 .84L.43 .68"
    "Q.25 .52 .16 .7C-.1 .45 .3 .2 .46 .58Q.26 .3 .5 .04Z"
)

_PAIR = re.compile(r"(-?\d*\.?\d+) ?(-?\d*\.?\d+)")


@dataclass(frozen=True)
class Fabric:
    ground: str
    motifs: tuple[tuple[str, str], ...]
    stretch: float


def fabric(ground: str, *motifs: tuple[str, str], stretch: float = 1) -> Fabric:
    """A ground colour under (motif, colour) layers, whose cells are `stretch` times as long."""
    return Fabric(ground, motifs, stretch)


def small(motif: str, scale: float = 0.66) -> str:
    """The motif with plain ground around it, which keeps a large panel calm."""

    def shrink(pair: re.Match[str]) -> str:
        x, y = (0.5 + (float(value) - 0.5) * scale for value in pair.groups())
        return f" {x:.3f} {y:.3f}"

    return _PAIR.sub(shrink, motif)


def curve(*values: float) -> Curve:
    return tuple(zip(values[::2], values[1::2], strict=True))


def reflect(points: Curve) -> Curve:
    return tuple((-x, y) for x, y in points)


def along(points: Curve, t: float) -> Point:
    weights = ((1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3)
    x, y = (sum(w * p[axis] for w, p in zip(weights, points, strict=True)) for axis in (0, 1))
    return x, y


def trace(points: Curve) -> str:
    return f"M{xy(points[0])}C{' '.join(map(xy, points[1:]))}"


def _offset(points: Curve, distance: float) -> Curve:
    moved = []
    for index, (x, y) in enumerate(points):
        (x0, y0), (x1, y1) = points[max(index - 1, 0)], points[min(index + 1, 3)]
        scale = distance / math.hypot(x1 - x0, y1 - y0) * (1.08 if index in (1, 2) else 1)
        moved.append((x + (y1 - y0) * scale, y - (x1 - x0) * scale))
    return tuple(moved)


@dataclass(frozen=True)
class Strip:
    """The area between two curves that run the same way."""

    first: Curve
    second: Curve

    @classmethod
    def around(cls, middle: Curve, width: float) -> Self:
        return cls(_offset(middle, -width / 2), _offset(middle, width / 2))

    def thread(self, across: float) -> Curve:
        return tuple(
            (x0 + (x1 - x0) * across, y0 + (y1 - y0) * across)
            for (x0, y0), (x1, y1) in zip(self.first, self.second, strict=True)
        )

    def part(self, start: float, end: float) -> "Strip":
        return Strip(self.thread(start), self.thread(end))

    def outline(self) -> str:
        return f"{trace(self.first)}L{trace(self.second[::-1])[1:]}Z"

    def threads(self, count: int) -> str:
        return "".join(trace(self.thread((i + 1) / (count + 1))) for i in range(count))

    def filled(self, cloth: Fabric, columns: int = 1) -> str:
        """The fabric with no outline, for a panel whose edges lie under braid."""
        stops = self._row_stops(cloth.stretch / columns, 6.5 if columns == 1 else 9)
        cells = list(itertools.product(range(columns), itertools.pairwise(stops)))
        return flat(self.outline(), cloth.ground) + "".join(
            scattered([self._bend(motif, i, columns, *row) for i, row in cells], colour)
            for motif, colour in cloth.motifs
        )

    def woven(self, cloth: Fabric) -> str:
        return self.filled(cloth) + line(self.outline())

    def trimmed(self, cloth: Fabric, edge: str) -> str:
        return shape(self.outline(), edge) + self.part(0.17, 0.83).woven(cloth)

    def _row_stops(self, aspect: float, shortest: float) -> list[float]:
        """Where rows begin, so that cells keep their proportions as the strip widens."""
        steps = 200
        middle = self.thread(0.5)
        rows = [0.0]
        for step in range(steps):
            t = step / steps
            # The floor stops a strip that tapers to nothing from filling with specks.
            width = max(math.dist(along(self.first, t), along(self.second, t)) * aspect, shortest)
            rows.append(
                rows[-1] + math.dist(along(middle, t), along(middle, t + 1 / steps)) / width
            )
        count = max(1, round(rows[-1]))
        targets = (rows[-1] * row / count for row in range(count))
        return [sum(done < target - 1e-9 for done in rows) / steps for target in targets] + [1]

    def _bend(self, motif: str, column: int, columns: int, start: float, end: float) -> str:
        def move(pair: re.Match[str]) -> str:
            thread = self.thread((column + float(pair[1])) / columns)
            x, y = along(thread, start + (end - start) * float(pair[2]))
            return " " + xy((round(x + 1e-7, 1), round(y + 1e-7, 1)))

        return re.sub(r"(?<=[A-Z ]) +", "", _PAIR.sub(move, motif))
