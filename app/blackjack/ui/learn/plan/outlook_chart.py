"""Where many hours can end: bands that hold most players, and a few players' own paths."""

from random import Random

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from blackjack.study.outlook import Outlook
from blackjack.ui.text import plan as words
from blackjack.ui.text.numbers import dollars, number
from blackjack.ui.text.progress import PENDING
from blackjack.ui.widgets import colours
from blackjack.ui.widgets.bank_chart import round_step
from blackjack.ui.widgets.labels import CENTRE, RIGHT
from blackjack.ui.widgets.painting import em, faint, font

HOURS = 500
# The lower and upper edge of each band, as shares of the players.
_BANDS = ((0.05, 0.95), (0.25, 0.75))
_MIDDLE = 0.5
# Closer together at first, where the bands curve most.
_TIMES = [HOURS * (step / 24) ** 2 for step in range(25)]
_PLAYERS, _STEPS = 6, 125

# Points of hours and dollars.
_Line = list[tuple[float, float]]


class OutlookChart(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("outlookChart")
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self._quantiles: dict[float, _Line] = {}
        self._careers: list[_Line] = []

    def show_outlook(self, outlook: Outlook | None, rounds_an_hour: int) -> None:
        self._quantiles, self._careers = {}, []
        self.setAccessibleName(PENDING())
        if outlook:
            for share in (_MIDDLE, *_BANDS[0], *_BANDS[1]):
                line = [(it, outlook.quantile(share, it * rounds_an_hour)) for it in _TIMES]
                self._quantiles[share] = line
            # The same luck for every ramp, so that only the change of plan moves the picture.
            chance = Random(2)
            for _ in range(_PLAYERS):
                banks = outlook.career(HOURS * rounds_an_hour, _STEPS, chance)
                self._careers.append([(HOURS * n / _STEPS, it) for n, it in enumerate(banks)])
            least, most = (dollars(round(self._quantiles[it][-1][1], -1)) for it in _BANDS[0])
            self.setAccessibleName(words.SPOKEN_OUTLOOK(hours=HOURS, least=least, most=most))
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(12, 6) * em(self)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QColor(colours.QUIET))
            painter.setFont(font(0.85 * em(self)))
            if self._quantiles:
                self._paint_chart(painter)
            else:
                painter.drawText(self.rect(), CENTRE, PENDING())

    def _paint_chart(self, painter: QPainter) -> None:
        metrics = painter.fontMetrics()
        line = metrics.height()
        highest = max(bank for it in (*self._quantiles.values(), *self._careers) for _, bank in it)
        step = round_step(highest * 2.5 * line / self.height())
        top = (int(highest) // step + 1) * step
        margin = metrics.horizontalAdvance(dollars(top)) + line / 2
        plot = QRectF(self.rect()).adjusted(margin, line / 2, -line, -2.2 * line)

        def at(hours: float, bank: float) -> QPointF:
            x = plot.left() + plot.width() * hours / HOURS
            return QPointF(x, plot.bottom() - plot.height() * bank / top)

        def points(some: _Line) -> list[QPointF]:
            return [at(*point) for point in some]

        def write_under(hours: float, lines: float, text: str) -> None:
            place = QRectF(at(hours, 0).x() - 100, plot.bottom() + lines * line, 200, line)
            painter.drawText(place, CENTRE, text)

        for bank in range(0, top + 1, step):
            y = at(0, bank).y()
            painter.fillRect(QRectF(plot.left(), y, plot.width(), 1), colours.SLATE)
            painter.drawText(QRectF(0, y - line, margin - line / 3, 2 * line), RIGHT, dollars(bank))
        for hours in range(0, HOURS + 1, 100):
            write_under(hours, 0.2, number(hours))
        write_under(HOURS / 2, 1.2, words.HOURS_AXIS())

        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(faint(colours.AMBER, 0.16))
        for lower, upper in _BANDS:
            painter.drawPolygon(points(self._quantiles[lower] + self._quantiles[upper][::-1]))
        painter.setPen(QPen(faint(colours.TEXT, 0.5), 1))
        for career in self._careers:
            painter.drawPolyline(points(career))
        painter.setPen(QPen(QColor(colours.AMBER), 2.5))
        painter.drawPolyline(points(self._quantiles[_MIDDLE]))
