"""The calendar of Today's deal, beside one day's result or the way to play it."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date
from functools import partial

from PySide6.QtCore import QDate, QLocale, QPointF, QRect, QRectF, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QColor, QGuiApplication, QPainter, QPen, QTextCharFormat
from PySide6.QtWidgets import QCalendarWidget, QSpinBox, QToolButton, QWidget

from blackjack.engine.tables import TABLES
from blackjack.study.daily import (
    DAILY_TABLES,
    ROUNDS,
    Calendar,
    Comparison,
    DailyResult,
    Day,
    result_of,
)
from blackjack.ui.screen import Screen
from blackjack.ui.session.controller import Controller
from blackjack.ui.table.replay import Play, RoundReview
from blackjack.ui.text import daily as words
from blackjack.ui.text.commands import PLAY_ON
from blackjack.ui.text.learn import PENDING
from blackjack.ui.text.numbers import percent, signed_dollars
from blackjack.ui.text.progress import RIGHT_MOVES
from blackjack.ui.text.rules import table_words
from blackjack.ui.text.translation import Phrase, sentence, together
from blackjack.ui.widgets import colours
from blackjack.ui.widgets.announcer import announce
from blackjack.ui.widgets.buttons import MAIN
from blackjack.ui.widgets.commands import Command
from blackjack.ui.widgets.figures import Figure, ListedRound, ResultReview
from blackjack.ui.widgets.labels import CENTRE, Label, note
from blackjack.ui.widgets.painting import em, fitting, font, plate
from blackjack.ui.widgets.panels import (
    Panel,
    Switch,
    button,
    column,
    empty_page,
    row,
    stacked,
    turn_to,
)
from blackjack.ui.widgets.prizes import PrizePicture, medal_colour, paint_medal, paint_ribboned

_PLAY_DAY = Phrase("Play this day's deal")
_SEE_DIFFERENCES = Phrase("See the differences")
_SEE_MEDAL = Phrase("See the medal")
_YOURS = Phrase("Your play")
_CHARTS = Phrase("The chart's play")
_COPY = Phrase("Copy the result")
_COPIED = Phrase("Copied. Paste it into a message to a friend.")
_DIFFERENCES = Phrase("Where you played differently from the chart")
_NO_DIFFERENCES = Phrase("✓ You played every round as the chart does.")
_EARLIER = Phrase("Previous month")
_LATER = Phrase("Next month")
_CATCH_UP = Phrase("Pick a day that you missed to catch up. It counts for your streak.")

_FIRST_DAY = date(1900, 1, 1)


def table_switch(
    owner: QWidget, choose: Callable[[str], None]
) -> tuple[Switch, dict[str, Command]]:
    """The choice between the tables that have a daily deal."""
    choices = {
        it: Command(owner, table_words(TABLES[it]), toggle=True).runs(choose, it)
        for it in DAILY_TABLES
    }
    return Switch({f"{it}DealButton": choices[it] for it in choices}, colours.NIGHT), choices


class CalendarScreen(Screen):
    shows_the_game = shows_the_saves = False

    def __init__(self, controller: Controller, day: Day) -> None:
        """The player's choices change the day in place."""
        super().__init__(controller)
        self._day, self._calendar = day, Calendar()
        # Whether the player has gone to a replay, and will come back to the list of them.
        self._replaying = False
        self._trouble = Label(name="readErrorLabel", colour=colours.LOSS, wrap=True, centred=True)
        self._day_panel, self._month, self._overview = stacked(), _Month(), QWidget()
        self._overview.setLayout(row((self._day_panel, 6), (self._month, 5), margin=12, gap=12))
        self._stack = stacked(self._trouble, self._overview)
        switch, self._tables = table_switch(self, self._choose_table)
        self.setLayout(column(self.header("", switch), (self._stack, 1), gap=0))
        self._worker.failed.connect(self._show_trouble)
        self._month.picked.connect(self._pick)
        controller.day_changed.connect(self.refresh_if_shown)

    def refresh(self) -> None:
        if not self._replaying:
            self._worker.read(partial(Calendar.read, self._controller.past()), self._take)
        self._replaying = False

    def _take(self, calendar: Calendar) -> None:
        self._calendar = calendar
        turn_to(self._stack, self._overview)
        self._show_day()

    def _choose_table(self, table: str) -> None:
        self._day.table = table
        self._show_day()

    def _pick(self, day: date) -> None:
        self._day.date = day
        self._show_day()

    def _show_day(self) -> None:
        self._worker.cancel()
        table, day = self._day.table, self._day.date
        calendar, today = self._calendar, self._controller.today()
        self._tables[table].setChecked(True)
        self._title.setText(words.title(day, today))
        self._month.show_days(calendar, table, today, day)
        if calendar.finished(table, day):
            self._fill(Panel(column(empty_page(PENDING(), words.medals()))))
            self._worker.start(partial(result_of, calendar.deal(table, day)), self._take_result)
        else:
            fresh = words.PLAY_TODAY if day == today else _PLAY_DAY
            action = PLAY_ON if calendar.begun(table, day) else fresh
            self._offer(words.standing(calendar, table, day), action)
            announce(self, words.spoken_day(calendar, table, day))

    def _take_result(self, result: DailyResult) -> None:
        entry, table, day = result.entry(), self._day.table, self._day.date
        if entry != self._calendar.entries[table, day]:
            self._calendar.note(entry)
            self._controller.keep([entry])
            self._month.show_days(self._calendar, table, self._controller.today(), day)
        self._show_medal(result)

    def _offer(self, standing: str, action: Phrase) -> None:
        panel = Panel(parts := column())
        play = button(panel, action, lambda: self._navigator.go("tour/daily", replace(self._day)))
        play.setObjectName("playDayButton")
        play.restyle(MAIN, scale=1.1, lines=3)
        parts.addWidget(empty_page(standing, words.medals(), play))
        self._fill(panel)

    def _show_medal(self, result: DailyResult) -> None:
        medal, colour = words.MEDALS[result.medal](), medal_colour(result.medal)
        name = Label(medal, name="medalLabel", scale=2, bold=True, colour=colour, centred=True)
        said = Label(words.summary(result), name="dailySummaryLabel", wrap=True, centred=True)
        rule = Label(words.medals(), scale=0.9, colour=colours.QUIET, wrap=True, centred=True)
        picture = PrizePicture(partial(paint_ribboned, result.medal))
        panel = Panel(parts := column((picture, 1), name, said, rule, margin=14))
        copy = button(panel, _COPY, partial(_copy, result, said), "Ctrl+C", look=MAIN)
        copy.setObjectName("copyButton")
        more = button(panel, _SEE_DIFFERENCES, partial(self._show_differences, result))
        more.setObjectName("differencesButton")
        parts.addLayout(row(None, copy, more, None))
        self._fill(panel)
        announce(self, together(sentence(medal), words.summary(result)))

    def _show_differences(self, result: DailyResult) -> None:
        figures = [
            Figure("share", RIGHT_MOVES(), percent(result.share_right), colours.GOLD),
            Figure("yours", _YOURS(), signed_dollars(result.net)),
            Figure("charts", _CHARTS(), signed_dollars(result.charts_net)),
        ]
        panel = QWidget()
        back = button(panel, _SEE_MEDAL, partial(self._show_medal, result))
        title = _DIFFERENCES() if result.differences else _NO_DIFFERENCES()
        review = ResultReview(figures, title, back, map(self._listed, result.differences))
        panel.setLayout(column(review))
        self._fill(panel)
        announce(self, together(words.line_to_send(result), title))

    def _listed(self, compared: Comparison) -> ListedRound:
        slips = (at for at, verdict in enumerate(compared.verdicts) if verdict.mistake)
        at = next(slips, compared.departure or 0)
        why = words.your_move(*compared.yours.decisions()[at], compared.verdicts[at])
        replay = partial(self._replay, compared)
        return ListedRound(compared.number, words.difference(compared), why, replay)

    def _fill(self, panel: QWidget) -> None:
        """Put it beside the month, in place of what was there."""
        old = self._day_panel.currentWidget()
        turn_to(self._day_panel, panel)
        if old:
            old.deleteLater()

    def _replay(self, compared: Comparison) -> None:
        self._replaying = True
        self._navigator.go("tour/calendar/replay", partial(_review, compared))

    def _show_trouble(self, trouble: str) -> None:
        self._trouble.setText(trouble)
        turn_to(self._stack, self._trouble)
        announce(self, trouble)


def _review(compared: Comparison) -> RoundReview:
    """As the player played it, and as the chart does, from where the two part."""
    yours, charts = compared.yours.decisions(), compared.charts.decisions()
    judged = zip(yours, compared.verdicts, strict=True)
    on_yours = {it[0]: words.your_move(*it, verdict) for it, verdict in judged}
    on_charts = {view: words.charts_move(view, move) for view, move in charts if move}
    at = compared.departure or 0
    plays = {
        _YOURS(): Play(compared.yours, on_yours, yours[at][0]),
        _CHARTS(): Play(compared.charts, on_charts, charts[at][0]),
    }
    return RoundReview(words.TITLE(), words.difference(compared), plays)


def _copy(result: DailyResult, said: Label) -> None:
    QGuiApplication.clipboard().setText(words.line_to_send(result))
    said.setText(_COPIED())
    announce(said, _COPIED())


class _Month(Panel):
    """The streak, and a month of days to pick from."""

    # A date.
    picked = Signal(object)

    def __init__(self) -> None:
        self._streak = Label(name="streakLabel", scale=1.25, bold=True, colour=colours.GOLD)
        self._days = _Days()
        super().__init__(column(self._streak, (self._days, 1), note(_CATCH_UP()), margin=14))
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
        for name, sign, spoken in (("prev", "«", _EARLIER), ("next", "»", _LATER)):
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
        # Over the highlight that Qt has put behind the chosen day.
        painter.fillRect(rect, colours.PANEL)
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
