"""Chips: their pictures, and the stacks in which they stand."""

import math
from functools import lru_cache

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QPixmap, QPixmapCache
from PySide6.QtWidgets import QWidget

from blackjack.engine.bets import stack
from blackjack.ui.table.animation import Pile
from blackjack.ui.text import felt as words
from blackjack.ui.widgets import colours
from blackjack.ui.widgets.painting import blank, font

# In widths of a chip: how high its face looks from the player's seat, and its thickness.
_FACE, _THICK = 0.5, 0.115
_TALLEST, _MOST_COLUMNS = 4, 3


class Chips(QWidget):
    """A clear sheet over the cards, on which the stakes are painted."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setAccessibleName(words.CHIPS())
        self.piles: list[Pile] = []

    def lay(self, piles: list[Pile]) -> None:
        for pile in self.piles + piles:
            if pile not in piles or pile not in self.piles:
                self.update(_bounds(pile))
        self.piles = piles

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            for pile in self.piles:
                if event.region().intersects(bounds := _bounds(pile)):
                    painter.setOpacity(pile.opacity)
                    size, ratio = bounds.size(), self.devicePixelRatioF()
                    picture = _stacks(pile.amount, pile.stacks, size, ratio)
                    painter.drawPixmap(bounds.topLeft(), picture)


def _bounds(pile: Pile) -> QRect:
    """Stacks stand in the ring, and rise above it."""
    width = round(pile.ring.width())
    size = QSize(width, round(1.05 * width))
    foot = pile.ring.center() + QPointF(-width / 2, 0.25 * width - size.height())
    return QRect(foot.toPoint(), size)


@lru_cache(maxsize=32)
def _stacks(amount: int, stacks: int, size: QSize, ratio: float) -> QPixmap:
    chips = stack(amount // stacks) or stack(amount)
    columns = [chips[at : at + _TALLEST] for at in range(0, len(chips), _TALLEST)] * stacks
    columns = columns[:_MOST_COLUMNS]
    width = size.width() * (0.62, 0.52, 0.46)[len(columns) - 1]
    # From the back to the front, in widths of a chip.
    places = ([(0, 0)], [(-0.42, -0.07), (0.42, 0.07)], [(0, -0.18), (-0.52, 0.1), (0.52, 0.1)])
    picture = blank(size, ratio)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(size.width() / 2, size.height() - 0.25 * size.width())
        painter.scale(width, width)
        for column, (x, y) in zip(columns, places[len(columns) - 1], strict=True):
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(0, 0, 0, 90))
            painter.drawEllipse(QPointF(x, y + 0.06), 0.54, _FACE * 0.54)
            for height, value in enumerate(column):
                _paint_chip(painter, QPointF(x, y + 0.03 - (height + 1) * _THICK), value)
    return picture


def _paint_chip(painter: QPainter, centre: QPointF, value: int) -> None:
    """From the side, one unit wide."""
    body, marks = map(QColor, colours.CHIPS[value])
    face = QRectF(centre.x() - 0.5, centre.y() - _FACE / 2, 1, _FACE)
    side = face.adjusted(0, 0, 0, _THICK)
    painter.setPen(QPen(body.darker(220), 0.02))
    painter.setBrush(body.darker(125))
    painter.drawRoundedRect(side, 0.5, _FACE / 2)
    painter.setPen(QPen(marks, 0.12, c=Qt.PenCapStyle.FlatCap))
    for x in (-0.36, 0, 0.36):
        rim = centre + QPointF(x, _FACE * math.sqrt(0.25 - x * x))
        painter.drawLine(rim, rim + QPointF(0, 0.8 * _THICK))
    painter.setPen(QPen(body.lighter(190) if value == 100 else body.darker(150), 0.02))
    painter.setBrush(body)
    painter.drawEllipse(face)
    dashes = QPen(marks, 0.06, c=Qt.PenCapStyle.FlatCap)
    dashes.setDashPattern([2, 2.3])
    painter.setPen(dashes)
    painter.drawEllipse(centre, 0.38, 0.38 * _FACE)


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
