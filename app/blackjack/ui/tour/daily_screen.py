"""The screen of Today's deal: the table, the calendar with a day's result, or a replay."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from functools import cached_property, partial

from PySide6.QtWidgets import QWidget

from blackjack.engine.tables import TABLES
from blackjack.storage.entries import DailyEntry
from blackjack.study.daily import DAILY_TABLES, Calendar
from blackjack.study.daily_result import Comparison, DailyResult, result_of
from blackjack.ui.common import colours
from blackjack.ui.common.announcer import announce
from blackjack.ui.common.buttons import OUTLINED, Button
from blackjack.ui.common.commands import Command
from blackjack.ui.common.labels import Caption, Label
from blackjack.ui.common.panels import Switch, column, row, stacked, turn_to
from blackjack.ui.page import Screen
from blackjack.ui.session.controller import Controller
from blackjack.ui.text import daily as words
from blackjack.ui.text.tables import table_words
from blackjack.ui.tour.daily_result import DayPanel, Difference
from blackjack.ui.tour.daily_table import DailyTable
from blackjack.ui.tour.month import Month


@dataclass
class DailyBookmark:
    # Until one is chosen, it follows the table at which the player sits.
    table: str = ""
    # The day on the screen, which midnight does not change.
    day: date = date.min
    # Whether the player has asked to play it, or is looking at the calendar.
    playing: bool = True
    replayed: Comparison | None = None

    def ask_for(self, table: str, day: date) -> None:
        self.table, self.day, self.playing, self.replayed = table, day, True, None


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


class DailyScreen(Screen):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller, words.TITLE())
        self._at = self._bookmarks.of(DailyBookmark)
        self._calendar = Calendar()
        self._result: DailyResult | None = None
        # Also while the saved deals are read: a day that is dealt unread might count twice.
        self._trouble = Label(name="readErrorLabel", colour=colours.LOSS, wrap=True, centred=True)
        self._table = DailyTable(controller)
        self._day_panel, self._month, self._overview = DayPanel(), Month(), QWidget()
        self._overview.setLayout(row((self._day_panel, 6), (self._month, 5), margin=12, gap=12))
        self._stack = stacked(self._trouble, self._table, self._overview)
        self._aim = Caption("dailyAim", 2, 0.95)
        self._switch, self._tables = table_switch(self, self._choose_table)
        self._to_calendar = Command(self, words.CALENDAR, "C")
        self.addAction(self._to_calendar)
        calendar = Button(self._to_calendar, "calendarButton", OUTLINED, lines=2.2)
        header = self.header((self._aim, 100), self._switch, calendar)
        self.setLayout(column(header, (self._stack, 1), gap=0))

        self._to_calendar.runs(self._show_day)
        self._worker.failed.connect(self._show_trouble)
        self._table.advanced.connect(lambda deal: self._keep(deal.entry()))
        self._table.finished.connect(self._show_day)
        self._month.picked.connect(self._pick)
        self._day_panel.play.connect(self._sit_down)
        self._day_panel.replay.connect(self._replay)
        controller.day_changed.connect(self._follow_date)

    @cached_property
    def _difference(self) -> Difference:
        return Difference(self._controller)

    def refresh(self) -> None:
        self._show_trouble("")
        self._worker.read(partial(Calendar.read, self._controller.past()), self._resume)

    def follow_past(self) -> None:
        if self._stack.currentWidget() is self._trouble:
            self.refresh()

    def go_back(self) -> None:
        if self._at.replayed and self._result:
            self._at.replayed = None
            self._turn_to(self._overview)
            self._day_panel.show_differences(self._result)
        elif self._at.replayed:
            self._show_day()
        else:
            super().go_back()

    def _follow_game(self) -> None:
        """A deal has its own rules and judge, so a change to the table's must not disturb it."""
        self._follow_saves()

    def _follow_date(self) -> None:
        if self._overview.isVisible():
            self._show_day()

    def _resume(self, calendar: Calendar) -> None:
        self._calendar, at = calendar, self._at
        if at.playing and not calendar.finished(at.table, at.day):
            self._sit_down()
        elif at.replayed:
            self._replay(at.replayed)
        else:
            self._show_day()

    def _sit_down(self) -> None:
        self._at.playing = True
        self._turn_to(self._table)
        self._table.sit_down(self._calendar.deal(self._at.table, self._at.day))

    def _choose_table(self, table: str) -> None:
        self._at.table = table
        self._show_day()

    def _pick(self, day: date) -> None:
        self._at.day = day
        self._show_day()

    def _show_day(self) -> None:
        self._worker.cancel()
        at, calendar, today = self._at, self._calendar, self._controller.today()
        at.playing, at.replayed = False, None
        self._turn_to(self._overview)
        self._month.show_days(calendar, at.table, today, at.day)
        if calendar.finished(at.table, at.day):
            self._day_panel.show_result(None)
            deal = calendar.deal(at.table, at.day)
            self._worker.start(partial(result_of, deal), self._show_result)
        else:
            fresh = words.PLAY_TODAY if at.day == today else words.PLAY_DAY
            action = words.GO_ON if calendar.begun(at.table, at.day) else fresh
            self._day_panel.offer(words.standing(calendar, at.table, at.day), action)
            announce(self, words.spoken_day(calendar, at.table, at.day))

    def _show_result(self, result: DailyResult) -> None:
        self._result, at = result, self._at
        if result.entry() != self._calendar.entries[at.table, at.day]:
            self._keep(result.entry())
            self._month.show_days(self._calendar, at.table, self._controller.today(), at.day)
        self._day_panel.show_result(result)

    def _replay(self, compared: Comparison) -> None:
        self._at.replayed = compared
        self._turn_to(self._difference)
        self._difference.compare(compared)

    def _show_trouble(self, trouble: str) -> None:
        self._trouble.setText(trouble)
        self._turn_to(self._trouble)
        announce(self, trouble)

    def _keep(self, entry: DailyEntry) -> None:
        self._calendar.note(entry)
        self._controller.keep([entry])

    def _turn_to(self, part: QWidget) -> None:
        turn_to(self._stack, part)
        self._to_calendar.setVisible(part is self._table)
        self._aim.say(words.about() * (part is self._table), colours.GOLD)
        self._switch.setVisible(part is self._overview)
        self._tables[self._at.table].setChecked(True)
        self._title.setText(words.title(self._at.day, self._controller.today()))
