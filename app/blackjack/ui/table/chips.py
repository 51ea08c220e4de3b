"""Chips: their pictures, and the piles in which they lie."""

import math
from collections import Counter

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QPixmap, QPixmapCache
from PySide6.QtWidgets import QWidget

from blackjack.engine.bets import stack
from blackjack.ui.common import colours
from blackjack.ui.common.painting import blank, font
from blackjack.ui.table.animation import Pile
from blackjack.ui.text import felt as words


def _ring(count: int) -> list[tuple[float, float]]:
    turns = (math.tau * place / count for place in range(count))
    return [(0.3 * math.sin(turn), -0.3 * math.cos(turn)) for turn in turns]


# By the number of heaps: a chip's size, and each heap's place, in widths of the circle.
_HEAPS: dict[int, tuple[float, list[tuple[float, float]]]] = {
    1: (0.64, [(0, 0)]),
    2: (0.5, [(-0.21, -0.06), (0.21, 0.06)]),
    3: (0.46, [(0, -0.21), (-0.21, 0.14), (0.21, 0.14)]),
    4: (0.43, [(-0.19, -0.19), (0.19, -0.19), (-0.19, 0.19), (0.19, 0.19)]),
    **{count: (0.36, _ring(count)) for count in (5, 6)},
    7: (0.33, [*_ring(6), (0, 0)]),
}


class Chips(QWidget):
    """A clear sheet over the cards, on which the stakes are painted."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setAccessibleName(words.CHIPS())
        self.piles: list[Pile] = []

    def lay(self, piles: list[Pile]) -> None:
        if piles != self.piles:
            for pile in self.piles + piles:
                self.update(_bounds(pile))
            self.piles = piles

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(0, 0, 0, 110))
            for pile in self.piles:
                if event.region().intersects(_bounds(pile)):
                    self._paint(painter, pile)

    def _paint(self, painter: QPainter, pile: Pile) -> None:
        painter.setOpacity(0.55 if pile.faded else 1)
        for value, centre, size in lay_out(pile):
            painter.drawEllipse(centre + QPointF(0, size * 0.06), size * 0.48, size * 0.48)
            picture = chip_picture(value, size, self.devicePixelRatioF())
            painter.drawPixmap((centre - QPointF(size, size) / 2).toPoint(), picture)


def lay_out(pile: Pile) -> list[tuple[int, QPointF, int]]:
    """Each chip's value, centre and size. A few lie apart; more lie in a heap for each value."""
    chips = stack(pile.amount)
    heaps = [(it, 1) for it in chips] if len(chips) in _HEAPS else list(Counter(chips).items())
    share, places = _HEAPS[len(heaps)]
    width = pile.circle.width()
    size = round(share * width)
    laid = []
    for (value, count), place in zip(heaps, places, strict=True):
        rise = QPointF(0, size * min(0.17, 0.55 / count))
        bottom = pile.circle.center() + QPointF(*place) * width + rise * (count - 1) / 2
        laid += [(value, bottom - rise * height, size) for height in range(count)]
    return laid


def _bounds(pile: Pile) -> QRect:
    edge = pile.circle.width() * 0.16
    return pile.circle.adjusted(-edge, -edge, edge, edge).toAlignedRect()


def chip_picture(value: int, size: int, ratio: float) -> QPixmap:
    key = f"chip {value} {size} {ratio}"
    picture = QPixmap()
    if QPixmapCache.find(key, picture):
        return picture
    body, marks = map(QColor, colours.CHIPS[value])
    picture = blank(QSize(size, size), ratio)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(size / 2, size / 2)
        painter.scale(size / 100, size / 100)
        painter.setPen(QPen(body.lighter(170) if value == 100 else body.darker(150), 2))
        painter.setBrush(body)
        painter.drawEllipse(QPointF(), 48, 48)
        painter.setPen(QPen(marks, 10, c=Qt.PenCapStyle.FlatCap))
        for degrees in range(-10, 350, 45):
            painter.drawArc(QRectF(-42, -42, 84, 84), degrees * 16, 20 * 16)
        painter.setPen(QPen(body.darker(150), 1.5))
        painter.setBrush(QColor(colours.TEXT))
        painter.drawEllipse(QPointF(), 33, 33)
        painter.resetTransform()
        label = f"${value}"
        painter.setFont(font(size * min(0.32, 0.86 / len(label)), bold=True))
        painter.setPen(QColor(colours.INK))
        painter.drawText(QRectF(0, 0, size, size), Qt.AlignmentFlag.AlignCenter, label)
    QPixmapCache.insert(key, picture)
    return picture
