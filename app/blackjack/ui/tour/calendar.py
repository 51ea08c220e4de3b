"""The calendar of Today's deal, beside one day's result or the way to play it."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date
from functools import partial

from PySide6.QtWidgets import QWidget

from blackjack.engine.tables import TABLES
from blackjack.study.daily import DAILY_TABLES, Calendar, Day
from blackjack.study.daily_result import Comparison, DailyResult, result_of
from blackjack.ui.screen import Screen
from blackjack.ui.session.controller import Controller
from blackjack.ui.table.replay import Play, RoundReview
from blackjack.ui.text import daily as words
from blackjack.ui.text.tables import table_words
from blackjack.ui.tour.daily_result import DayPanel
from blackjack.ui.tour.month import Month
from blackjack.ui.widgets import colours
from blackjack.ui.widgets.announcer import announce
from blackjack.ui.widgets.commands import Command
from blackjack.ui.widgets.labels import Label
from blackjack.ui.widgets.panels import Switch, column, row, stacked, turn_to


def table_switch(
    owner: QWidget, choose: Callable[[str], None]
) -> tuple[Switch, dict[str, Command]]:
    """The choice between the tables that have a daily deal."""
    choices = {it: Command(owner, table_words(TABLES[it]), toggle=True) for it in DAILY_TABLES}
    for table, command in choices.items():
        command.runs(choose, table)
    return Switch(
        {f"{it}DealButton": command for it, command in choices.items()}, colours.NIGHT
    ), choices


class CalendarScreen(Screen):
    shows_the_game = shows_the_saves = False

    def __init__(self, controller: Controller, day: Day) -> None:
        """The player's choices change the day in place."""
        super().__init__(controller)
        self._day, self._calendar = day, Calendar()
        # Whether the player has gone to a replay, and will come back to the list of them.
        self._replaying = False
        self._trouble = Label(name="readErrorLabel", colour=colours.LOSS, wrap=True, centred=True)
        self._day_panel, self._month, self._overview = DayPanel(), Month(), QWidget()
        self._overview.setLayout(row((self._day_panel, 6), (self._month, 5), margin=12, gap=12))
        self._stack = stacked(self._trouble, self._overview)
        switch, self._tables = table_switch(self, self._choose_table)
        self.setLayout(column(self.header("", switch), (self._stack, 1), gap=0))
        self._worker.failed.connect(self._show_trouble)
        self._month.picked.connect(self._pick)
        self._day_panel.play.connect(self._play)
        self._day_panel.replay.connect(self._replay)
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
            self._day_panel.show_result(None)
            self._worker.start(partial(result_of, calendar.deal(table, day)), self._show_result)
        else:
            fresh = words.PLAY_TODAY if day == today else words.PLAY_DAY
            action = words.GO_ON if calendar.begun(table, day) else fresh
            self._day_panel.offer(words.standing(calendar, table, day), action)
            announce(self, words.spoken_day(calendar, table, day))

    def _show_result(self, result: DailyResult) -> None:
        entry, table, day = result.entry(), self._day.table, self._day.date
        if entry != self._calendar.entries[table, day]:
            self._calendar.note(entry)
            self._controller.keep([entry])
            self._month.show_days(self._calendar, table, self._controller.today(), day)
        self._day_panel.show_result(result)

    def _play(self) -> None:
        self._navigator.go("tour/daily", replace(self._day))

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
        words.YOURS(): Play(compared.yours, on_yours, yours[at][0]),
        words.CHARTS(): Play(compared.charts, on_charts, charts[at][0]),
    }
    return RoundReview(words.TITLE(), words.difference(compared), plays)
