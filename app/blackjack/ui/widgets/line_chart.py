"""The one chart of lines, which is given what to plot; and the bank over the rounds as one."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPaintEvent, QPen, QPolygonF, QTransform
from PySide6.QtWidgets import QSizePolicy, QWidget

from blackjack.ui.text import progress as words
from blackjack.ui.text.numbers import dollars, number
from blackjack.ui.text.translation import Phrase
from blackjack.ui.widgets import colours
from blackjack.ui.widgets.labels import CENTRE, RIGHT
from blackjack.ui.widgets.painting import em, faint, font, paint_art, plate

_NO_CHART = Phrase("Finish a round to see your bank here.")

# In lines of type.
_TYPE, _PICTURE = 0.85, 1.9
_MOST_TICKS = 10


class Axis(NamedTuple):
    """Its ticks are whole numbers, so a share is plotted in percent."""

    least: float
    most: float
    written: Callable[[int], str] = number
    title: str = ""


class Line(NamedTuple):
    # Rising. A range will do.
    xs: Sequence[float]
    ys: Sequence[float]
    colour: QColor | str = colours.GOLD
    width: float = 2
    # A drawing in which it ends, such as "faces/fox".
    picture: str = ""


class ChartBand(NamedTuple):
    xs: Sequence[float]
    lower: Sequence[float]
    upper: Sequence[float]


class Plot(NamedTuple):
    x: Axis
    # It is widened to the nearest ticks, and shows no title.
    y: Axis
    lines: Sequence[Line]
    bands: Sequence[ChartBand] = ()
    # The points that get a dot.
    marks: Sequence[tuple[float, float]] = ()


class Scale(NamedTuple):
    """Where a plot lies in the widget."""

    area: QRectF
    to_pixels: QTransform
    x_ticks: range
    y_ticks: range

    def at(self, x: float, y: float) -> QPointF:
        return self.to_pixels.map(QPointF(x, y))


class LineChart(QWidget):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.setObjectName(name)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.show_plot(None, words.PENDING())

    def show_plot(self, plot: Plot | None, description: str) -> None:
        """The description is for a screen reader. With no plot, it is written in its place."""
        self._plot, self._description = plot, description
        self.setAccessibleName(description)
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(10, 7) * em(self)

    def scale_of(self, plot: Plot) -> Scale:
        x, y, metrics = plot.x, plot.y, QFontMetrics(font(_TYPE * em(self)))
        line, widest = metrics.height(), metrics.horizontalAdvance(x.written(math.ceil(x.most)))
        pictures = any(it.picture for it in plot.lines)
        right = 1.6 * _PICTURE * em(self) if pictures else widest / 2 + 2
        area = QRectF(self.rect()).adjusted(0, line / 2, -right, -line * (2.2 if x.title else 1.2))
        step = _tick_step(y, area.height() / (1.8 * line))
        bottom = math.floor(y.least / step) * step
        top = max(math.ceil(y.most / step) * step, bottom + step)
        area.setLeft(metrics.horizontalAdvance(y.written(top)) + line / 2)
        to_pixels = QTransform.fromTranslate(area.left(), area.bottom())
        to_pixels.scale(area.width() / (x.most - x.least or 1), -area.height() / (top - bottom))
        to_pixels.translate(-x.least, -bottom)
        across = _tick_step(x, area.width() / (widest + line))
        x_ticks = range(math.ceil(x.least / across) * across, math.floor(x.most) + 1, across)
        return Scale(area, to_pixels, x_ticks, range(bottom, top + 1, step))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QColor(colours.QUIET))
            if not self._plot:
                painter.drawText(self.rect(), CENTRE | Qt.TextFlag.TextWordWrap, self._description)
                return
            scale = self.scale_of(self._plot)
            painter.setFont(font(_TYPE * em(self)))
            _paint_axes(painter, self._plot, scale)
            _paint_data(painter, self._plot, scale)
            _paint_pictures(painter, self._plot, scale, _PICTURE * em(self))


def _tick_step(axis: Axis, room: float) -> int:
    """The first of 1, 2, 5, 10, 20, 50 … that needs no more ticks than there is room for."""
    least = (axis.most - axis.least) / max(1, min(room, _MOST_TICKS))
    power: int = 10 ** math.floor(math.log10(max(least, 1)))
    return next(power * times for times in (1, 2, 5, 10) if power * times >= least)


def _paint_axes(painter: QPainter, plot: Plot, scale: Scale) -> None:
    area, line = scale.area, painter.fontMetrics().height()
    for tick in scale.y_ticks:
        y = scale.at(0, tick).y()
        painter.fillRect(QRectF(area.left(), y, area.width(), 1), colours.SLATE)
        beside = QRectF(0, y - line, area.left() - line / 3, 2 * line)
        painter.drawText(beside, RIGHT, plot.y.written(tick))
    under = QRectF(area.left(), area.bottom() + line / 5, area.width(), line)
    painter.drawText(under.translated(0, line), CENTRE, plot.x.title)
    for tick in scale.x_ticks:
        shift = scale.at(tick, 0).x() - under.center().x()
        painter.drawText(under.translated(shift, 0), CENTRE, plot.x.written(tick))


def _paint_data(painter: QPainter, plot: Plot, scale: Scale) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(faint(colours.AMBER, 0.16))
    for xs, lower, upper in plot.bands:
        painter.drawPolygon([*map(scale.at, xs, lower), *map(scale.at, xs[::-1], upper[::-1])])
    for line in plot.lines:
        pixels = (line.xs[-1] - line.xs[0]) * scale.to_pixels.m11()
        # A wide pen is very slow on a line that zigzags within each pixel.
        painter.setPen(QPen(QColor(line.colour), 0 if len(line.xs) - 1 > pixels else line.width))
        points = _thinned(line, int(len(line.xs) / max(pixels, 1)))
        painter.drawPolyline(scale.to_pixels.map(QPolygonF([QPointF(x, y) for x, y in points])))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(colours.GOLD))
    for mark in plot.marks:
        painter.drawEllipse(scale.at(*mark), 3, 3)


def _thinned(line: Line, per_pixel: int) -> list[tuple[float, float]]:
    """The lowest and highest point within each pixel, so that no peak is lost."""
    xs, ys = line.xs, line.ys
    if per_pixel < 2:
        return list(zip(xs, ys, strict=True))
    points = [(xs[0], ys[0])]
    for start in range(0, len(xs), per_pixel):
        stretch = ys[start : start + per_pixel]
        points += [(xs[start], min(stretch)), (xs[start], max(stretch))]
    return [*points, (xs[-1], ys[-1])]


def _paint_pictures(painter: QPainter, plot: Plot, scale: Scale, size: float) -> None:
    """Each gives way to the one below it, and leaves room for those above."""
    lines = sorted((it for it in plot.lines if it.picture), key=lambda it: it.ys[-1])
    y = math.inf
    for below, line in enumerate(lines):
        end = scale.at(line.xs[-1], line.ys[-1])
        y = max(min(end.y(), y - size), (len(lines) - below - 0.5) * size)
        picture = QRectF(end.x() + size / 2, y - size / 2, size, size)
        # Dotted, or it would be taken for more of the line.
        painter.setPen(QPen(QColor(line.colour), 1, Qt.PenStyle.DotLine))
        painter.drawLine(end, picture.center())
        plate(painter, picture, line.colour, size / 2)
        painter.drawEllipse(end, line.width + 1.5, line.width + 1.5)
        paint_art(painter, line.picture, picture.adjusted(2, 2, -2, -2))


class BankChart(LineChart):
    def __init__(self) -> None:
        super().__init__("bankChart")

    def show_banks(self, games: list[list[int]] | None) -> None:
        """For each game, its first bank and the bank after every round. None is yet to come."""
        if not games:
            self.show_plot(None, words.PENDING() if games is None else _NO_CHART())
            return
        lines, rounds = [], 0
        for banks in games:
            lines.append(Line(range(rounds, rounds + len(banks)), banks))
            rounds += len(banks) - 1
        # A dollar to spare keeps the line off the edges.
        money = Axis(max(0, min(map(min, games)) - 1), max(map(max, games)) + 1, dollars)
        plot = Plot(Axis(0, rounds, title=words.ROUND()), money, lines)
        self.show_plot(plot, words.bank_chart(rounds, games[-1][-1]))
