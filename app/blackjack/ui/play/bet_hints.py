"""Hints and remarks on the bet, by the player's plan. It exists only once they are turned on."""

from PySide6.QtCore import QObject

from blackjack.coach.counting import whole_count
from blackjack.engine.view import TableView
from blackjack.study.plan import Plan
from blackjack.ui.session.controller import Controller
from blackjack.ui.session.options import BET_HINTS, HINTS_ON
from blackjack.ui.session.plan import saved_plan
from blackjack.ui.table.table import TableWidget
from blackjack.ui.text import bet_hints as words
from blackjack.ui.text.translation import together
from blackjack.ui.widgets.announcer import announce


class BetHints(QObject):
    def __init__(self, table: TableWidget, controller: Controller) -> None:
        super().__init__(table)
        self._table, self._controller = table, controller
        controller.pacer.shown.connect(self._keep_on)

    @property
    def on_offer(self) -> bool:
        controller = self._controller
        wanted = controller.options.holds(BET_HINTS, controller.view.rules)
        return wanted and controller.betting.is_open

    def give(self) -> None:
        if self.on_offer:
            self._table.say(self._hint())

    def remark(self) -> str:
        """On the bets that are about to be dealt. It is empty if they follow the plan."""
        if not self.on_offer:
            return ""
        view, bets = self._controller.view, self._controller.betting.seating.bets
        planned, allowed = self._bets(view)
        stray = next((bet for bet in bets if bet != allowed), None)
        if stray and not planned:
            return self._hint()
        if not stray:
            return ""
        return together(words.remark(whole_count(view), stray, allowed), self._caveat())

    def _keep_on(self) -> None:
        if self.on_offer and self._controller.options[HINTS_ON]:
            top, hint = self._table.top, self._hint()
            top.say(together(top.message, hint))
            announce(top, hint)

    def _hint(self) -> str:
        view = self._controller.view
        return together(words.hint(whole_count(view), *self._bets(view)), self._caveat())

    @property
    def _plan(self) -> Plan:
        return saved_plan(self._controller.options, self._controller.view.rules)

    def _caveat(self) -> str:
        return words.OTHER_RULES() if self._plan.differences(self._controller.view.rules) else ""

    def _bets(self, view: TableView) -> tuple[int, int]:
        """The plan's, and the nearest that the limits and the bank allow at each spot."""
        planned = self._plan.bet_at(whole_count(view))
        spots = len(self._controller.betting.seating.bets)
        most = min(view.rules.max_bet, view.bank // spots)
        return planned, max(view.rules.min_bet, min(planned, most))
