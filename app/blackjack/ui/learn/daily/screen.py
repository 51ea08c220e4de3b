"""Today's deal: its card on the hub, and its screen with the table, the calendar or a replay."""

from dataclasses import dataclass
from datetime import date
from functools import cached_property, partial

from PySide6.QtWidgets import QWidget

from blackjack.storage.entries import DailyEntry
from blackjack.study.daily import ROUNDS, Calendar
from blackjack.study.daily_result import Comparison, DailyResult, result_of
from blackjack.ui.common import colours
from blackjack.ui.common.announcer import announce
from blackjack.ui.common.buttons import OUTLINED, Button
from blackjack.ui.common.commands import Command
from blackjack.ui.common.labels import Label
from blackjack.ui.common.panels import column, row, stacked, turn_to
from blackjack.ui.learn.activity import ActivityCard, Screen
from blackjack.ui.learn.daily.month import Month
from blackjack.ui.learn.daily.result import DayPanel, Difference
from blackjack.ui.learn.daily.table import DailyTable
from blackjack.ui.session.controller import Controller
from blackjack.ui.text import daily as words
from blackjack.ui.text.commands import Words


@dataclass
class _Bookmark:
    table: str = ""
    # The day on the screen, which midnight does not change. None asks for today's deal.
    day: date | None = None
    playing: bool = False
    replayed: Comparison | None = None


class DailyCard(ActivityCard):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller, words.TITLE(), words.PLAY_TODAY)
        self._button.setAccessibleName(words.PLAY_TODAY())
        self.opened.connect(self._ask_for_today)

    def refresh(self) -> None:
        self._worker.read(partial(Calendar.read, self._controller.past()), self._show)

    def _ask_for_today(self) -> None:
        self._bookmarks.of(_Bookmark).day = None

    def _show(self, calendar: Calendar) -> None:
        today = self._controller.today()
        finished = calendar.finished(today)
        under_way = today in calendar.days and not finished
        share = calendar.rounds(today) / ROUNDS if under_way else None
        self.show_status(words.card_status(calendar, today), share)
        self.stand_out(not finished)
        self._command.reword(Words(words.SEE_RESULT if finished else words.PLAY_TODAY, words.about))


class DailyScreen(Screen):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller, words.TITLE())
        self._at = self._bookmarks.of(_Bookmark)
        self._calendar = Calendar("")
        # Also while the saved deals are read: a day that is dealt unread might count twice.
        self._trouble = Label(name="readErrorLabel", colour=colours.LOSS, wrap=True, centred=True)
        self._table = DailyTable(controller)
        self._result, self._month, self._overview = DayPanel(), Month(), QWidget()
        self._overview.setLayout(row((self._result, 6), (self._month, 5), margin=12, gap=12))
        self._stack = stacked(self._trouble, self._table, self._overview)
        self._to_calendar = Command(self, words.CALENDAR, "C")
        self.addAction(self._to_calendar)
        calendar = Button(self._to_calendar, "calendarButton", OUTLINED, lines=2.2)
        self.setLayout(column(self.header(calendar), (self._stack, 1), gap=0))

        self._to_calendar.runs(self._show_day)
        self._worker.failed.connect(self._show_trouble)
        self._table.advanced.connect(lambda deal: self._keep(deal.entry()))
        self._table.finished.connect(self._show_day)
        self._month.picked.connect(self._pick)
        self._result.play.connect(self._sit_down)
        self._result.replay.connect(self._replay)

    @property
    def _day(self) -> date:
        return self._at.day or self._controller.today()

    @cached_property
    def _difference(self) -> Difference:
        return Difference(self._controller)

    def refresh(self) -> None:
        table = self._controller.table.id
        if self._at.table != table:
            self._at.table, self._at.day = table, None
        if self._at.day and self._calendar.table == table:
            self._resume(self._calendar)
        else:
            self._show_trouble("")
            self._worker.read(partial(Calendar.read, self._controller.past()), self._resume)

    def follow_past(self) -> None:
        if self._stack.currentWidget() is self._trouble:
            self.refresh()

    def go_back(self) -> None:
        if isinstance(self._stack.currentWidget(), Difference):
            self._show_day()
        else:
            super().go_back()

    def _resume(self, calendar: Calendar) -> None:
        self._calendar, at = calendar, self._at
        if at.day is None:
            at.day = self._controller.today()
            at.playing, at.replayed = not calendar.finished(at.day), None
        if at.playing:
            self._sit_down()
        elif at.replayed:
            self._replay(at.replayed)
        else:
            self._show_day()

    def _sit_down(self) -> None:
        self._at.playing = True
        self._turn_to(self._table)
        self._table.sit_down(self._calendar.deal(self._day))

    def _pick(self, day: date) -> None:
        self._at.day = day
        self._show_day()

    def _show_day(self) -> None:
        self._worker.cancel()
        self._at.playing, self._at.replayed = False, None
        self._turn_to(self._overview)
        calendar, day, today = self._calendar, self._day, self._controller.today()
        self._month.show_days(calendar, today, day)
        if calendar.finished(day):
            self._result.show_result(None)
            self._worker.start(partial(result_of, calendar.deal(day)), self._show_result)
        else:
            fresh = words.PLAY_TODAY if day == today else words.PLAY_DAY
            action = words.GO_ON if day in calendar.days else fresh
            self._result.offer(words.standing(calendar, day), action)
            announce(self, words.spoken_day(calendar, day))

    def _show_result(self, result: DailyResult) -> None:
        if result.entry() != self._calendar.days[result.deal.day]:
            self._keep(result.entry())
            self._month.show_days(self._calendar, self._controller.today(), self._day)
        self._result.show_result(result)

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
        self._title.setText(words.title(self._day, self._controller.today()))
