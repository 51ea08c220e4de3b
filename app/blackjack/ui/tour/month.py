"""The calendar: the streak, and a month of days to pick from."""

from datetime import date

from PySide6.QtCore import QDate, QLocale, QPointF, QRect, QRectF, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPen, QTextCharFormat
from PySide6.QtWidgets import QCalendarWidget, QSpinBox, QToolButton

from blackjack.study.daily import ROUNDS, Calendar
from blackjack.ui.text import daily as words
from blackjack.ui.tour.prizes import paint_medal
from blackjack.ui.widgets import colours
from blackjack.ui.widgets.labels import CENTRE, Label, note
from blackjack.ui.widgets.painting import em, fitting, font, plate
from blackjack.ui.widgets.panels import Panel, column

_FIRST_DAY = date(1900, 1, 1)


class Month(Panel):
    # A date.
    picked = Signal(object)

    def __init__(self) -> None:
        self._streak = Label(name="streakLabel", scale=1.25, bold=True, colour=colours.GOLD)
        self._days = _Days()
        super().__init__(column(self._streak, (self._days, 1), note(words.CATCH_UP()), margin=14))
        self._days.selectionChanged.connect(self._pick)

    def show_days(self, calendar: Calendar, table: str, today: date, chosen: date) -> None:
        days = self._days
        days.deals, days.today = calendar, today
        self._streak.setText(words.streak(calendar, today))
        known = [_FIRST_DAY, today, *(day for _, day in calendar.entries)]
        with QSignalBlocker(days):
            days.set_range(min(known), max(known))
            days.setSelectedDate(_qt_date(chosen))
        days.setAccessibleDescription(words.spoken_day(calendar, table, chosen))
        days.updateCells()

    def _pick(self) -> None:
        day = date(*self._days.selectedDate().getDate())
        if self._days.deals.is_open(day, self._days.today):
            self.picked.emit(day)


class _Days(QCalendarWidget):
    def __init__(self) -> None:
        super().__init__()
        self.deals, self.today = Calendar(), date.min
        self.setObjectName("calendar")
        self.setAccessibleName(words.CALENDAR.label())
        self.setFirstDayOfWeek(QLocale.system().firstDayOfWeek())
        self.setVerticalHeaderFormat(self.VerticalHeaderFormat.NoVerticalHeader)
        # Or the weekend is red.
        plain = QTextCharFormat()
        plain.setForeground(QColor(colours.QUIET))
        for weekday in Qt.DayOfWeek:
            self.setWeekdayTextFormat(weekday, plain)
        # Qt draws its own arrows in black, and gives them no name.
        for name, sign, spoken in (("prev", "«", words.EARLIER), ("next", "»", words.LATER)):
            if arrow := self.findChild(QToolButton, f"qt_calendar_{name}month"):
                arrow.setText(sign)
                arrow.setAccessibleName(spoken())
        (self._year_box,) = self.findChildren(QSpinBox)
        self._year_box.editingFinished.connect(self._show_year)

    def set_range(self, first: date, last: date) -> None:
        self.setDateRange(_qt_date(first), _qt_date(last))
        # Or the box would drop the last digit of a later year. The calendar stops at `last` anyway.
        self._year_box.setMaximum(date.max.year)

    def _show_year(self) -> None:
        """Qt leaves the typed year on its button, even if the calendar did not go there."""
        self._year_box.setValue(self.yearShown())
        if button := self.findChild(QToolButton, "qt_calendar_yearbutton"):
            button.setText(self._year_box.text())

    def paintCell(self, painter: QPainter, rect: QRect, qt_day: QDate) -> None:
        # Qt has days before the year 1, and Python has none.
        if qt_day < self.minimumDate():
            return
        day, size, face = date(*qt_day.getDate()), em(self), QRectF(rect).adjusted(3, 3, -3, -3)
        medal, begun = self.deals.best_medal(day), self.deals.left_unfinished(day)
        fill, ink = colours.SLATE, colours.GOLD if day == self.today else colours.TEXT
        if day.month != self.monthShown() or not self.deals.is_open(day, self.today):
            fill, ink = colours.PANEL, colours.DISABLED_TEXT
        painter.save()
        plate(painter, face, fill, size / 2)
        if qt_day == self.selectedDate():
            focused = self.isAncestorOf(self.window().focusWidget())
            painter.setPen(QPen(QColor(colours.FOCUS if focused else colours.TEXT), 2))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(face.adjusted(-2, -2, 2, 2), size / 2 + 2, size / 2 + 2)
        painter.setPen(QColor(ink))
        line = QRectF(face.left(), face.center().y() - size * 0.6, face.width(), 1.2 * size)
        if medal:
            paint_medal(painter, line.center() + QPointF(0, 0.62 * size), 0.55 * size, medal)
            line.translate(0, -0.62 * size)
        elif begun:
            mark = f"{self.deals.rounds(begun, day)}/{ROUNDS}"
            painter.setFont(fitting(font(0.8 * size), mark, face.size().toSize()))
            painter.drawText(line.translated(0, size / 2), CENTRE, mark)
            line.translate(0, -size / 2)
        painter.setPen(QColor(ink))
        painter.setFont(font(size, bold=day == self.today))
        painter.drawText(line, CENTRE, str(day.day))
        painter.restore()


def _qt_date(day: date) -> QDate:
    return QDate(day.year, day.month, day.day)
