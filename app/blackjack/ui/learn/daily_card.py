"""The way from Learn to Today's deal, which is on the Tour page."""

from functools import partial

from blackjack.study.daily import ROUNDS, Calendar, Day
from blackjack.ui.learn.activity import ActivityCard
from blackjack.ui.session.controller import Controller
from blackjack.ui.text import daily as words
from blackjack.ui.text.commands import Words


class DailyCard(ActivityCard):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller, words.TITLE(), words.PLAY_TODAY)
        self._button.setAccessibleName(words.PLAY_TODAY())
        controller.day_changed.connect(self.refresh_if_shown)

    def subject(self) -> Day:
        return Day(self._controller.table.id, self._controller.today())

    def refresh(self) -> None:
        self._worker.read(partial(Calendar.read, self._controller.past()), self._show)

    def _show(self, calendar: Calendar) -> None:
        table, today = self._controller.table.id, self._controller.today()
        finished = calendar.finished(table, today)
        under_way = calendar.begun(table, today) and not finished
        share = calendar.rounds(table, today) / ROUNDS if under_way else None
        self.show_status(words.card_status(calendar, table, today), share)
        self.stand_out(not finished)
        self._command.reword(
            Words(words.SEE_RESULT if finished else words.PLAY_TODAY, words.medals)
        )
