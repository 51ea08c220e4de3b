"""The bank over the rounds, as a line for each game."""

import math

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from blackjack.ui.text import progress as words
from blackjack.ui.text.numbers import dollars, number
from blackjack.ui.widgets import colours
from blackjack.ui.widgets.labels import CENTRE
from blackjack.ui.widgets.painting import em


class BankChart(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("bankChart")
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self._games: list[list[int]] | None = None
        self._rounds = self._highest = self._lowest = 0

    def show_banks(self, games: list[list[int]] | None) -> None:
        """For each game, its first bank and the bank after every round. None is yet to come."""
        self._games = games
        self.setAccessibleName(self._instead())
        if games:
            self._rounds = sum(len(game) - 1 for game in games)
            self._highest, self._lowest = max(map(max, games)), min(map(min, games))
            self.setAccessibleName(words.bank_chart(self._rounds, games[-1][-1]))
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(10, 8) * em(self)

    def _instead(self) -> str:
        return words.PENDING() if self._games is None else words.NO_CHART()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QColor(colours.QUIET))
            if self._games:
                self._paint_chart(painter, self._games)
            else:
                painter.drawText(self.rect(), CENTRE, self._instead())

    def _paint_chart(self, painter: QPainter, games: list[list[int]]) -> None:
        line = self.fontMetrics().height()
        step = round_step(max(10, (self._highest - self._lowest) * 3 * line / self.height()))
        bottom = max(0, (self._lowest - 1) // step * step)
        top = (self._highest // step + 1) * step
        margin = self.fontMetrics().horizontalAdvance(dollars(top)) + line
        plot = QRectF(self.rect()).adjusted(margin, line / 2, -1.5 * line, -2.5 * line)

        def at(round_number: float, bank: float) -> QPointF:
            x = plot.left() + plot.width() * round_number / self._rounds
            return QPointF(x, plot.bottom() - plot.height() * (bank - bottom) / (top - bottom))

        def write(centre: QPointF, text: str) -> None:
            painter.drawText(
                QRectF(centre.x() - 200, centre.y() - line, 400, 2 * line), CENTRE, text
            )

        for bank in range(bottom, top + 1, step):
            painter.fillRect(
                QRectF(at(0, bank), at(self._rounds, bank) + QPointF(0, 1)), colours.SLATE
            )
            write(at(0, bank) - QPointF(margin / 2, 0), dollars(bank))
        for mark in range(0, self._rounds + 1, round_step(self._rounds * 4 * line / plot.width())):
            write(at(mark, bottom) + QPointF(0, line * 0.8), number(mark))
        write(at(self._rounds / 2, bottom) + QPointF(0, line * 1.9), words.ROUND_AXIS())

        # A wide pen is very slow on a line that zigzags within each pixel.
        dense = self._rounds > plot.width()
        painter.setPen(QPen(QColor(colours.GOLD), 0 if dense else 2))
        per_pixel, first = max(1, int(self._rounds / plot.width())), 0
        for game in games:
            painter.drawPolyline([at(first + n, bank) for n, bank in _thinned(game, per_pixel)])
            first += len(game) - 1


def round_step(least: float) -> int:
    """The first of 1, 2, 5, 10, 20, 50 … that is not less."""
    power: int = 10 ** math.floor(math.log10(max(least, 1)))
    return next(power * times for times in (1, 2, 5, 10) if power * times >= least)


def _thinned(banks: list[int], per_pixel: int) -> list[tuple[int, int]]:
    """The lowest and highest bank within each pixel, so that no peak is lost."""
    if per_pixel == 1:
        return list(enumerate(banks))
    points = [(0, banks[0])]
    for start in range(0, len(banks), per_pixel):
        stretch = banks[start : start + per_pixel]
        points += [(start, min(stretch)), (start, max(stretch))]
    return [*points, (len(banks) - 1, banks[-1])]
