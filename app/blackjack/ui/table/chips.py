"""Chips: their pictures, and the stacks in which they stand."""

import math
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPixmap

from blackjack.engine.bets import stack
from blackjack.ui.widgets import colours
from blackjack.ui.widgets.painting import blank, cached, font, write

# In widths of a chip: how high its face looks from the player's seat, and its thickness.
_FACE, _THICK = 0.5, 0.115
_TALLEST, _MOST_COLUMNS = 4, 3


class Pile(NamedTuple):
    amount: int
    ring: QRectF
    opacity: float = 1
    # A doubled stake stands as two like stacks.
    stacks: int = 1

    @property
    def area(self) -> QRectF:
        """Stacks stand in the ring, and rise above it."""
        width = round(self.ring.width())
        height = round(1.05 * width)
        corner = self.ring.center() + QPointF(-width / 2, 0.25 * width - height)
        return QRectF(corner.toPoint(), QSize(width, height))

    def paint(self, painter: QPainter) -> None:
        area, ratio = self.area.toRect(), painter.device().devicePixelRatioF()
        painter.setOpacity(self.opacity)
        painter.drawPixmap(area.topLeft(), _stacks(self.amount, self.stacks, area.size(), ratio))


@cached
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


@cached
def chip_picture(value: int, size: int, ratio: float) -> QPixmap:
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
        type_ = font(size * min(0.32, 0.86 / len(label)), bold=True)
        write(painter, QRectF(0, 0, size, size), label, type_, colours.INK)
    return picture
