"""The bet that the player is making."""

from PySide6.QtCore import QObject, Signal

from blackjack.engine.bets import bet_refusal, most_allowed, stack
from blackjack.engine.refusals import Refusal
from blackjack.engine.view import TableView
from blackjack.ui.text import felt as words
from blackjack.ui.text.numbers import dollars
from blackjack.ui.text.refusals import why_not
from blackjack.ui.text.translation import together

# Below each amount, − and + go by that step.
_STEPS = {5: 1, 50: 5, 100: 10, 250: 25, 500: 50, 1000: 100, 5000: 500}
_LARGEST_STEP = 1000


class Betting(QObject):
    changed = Signal()
    # What the table says of the change.
    said = Signal(str)
    # An amount that is worth offering again.
    chosen = Signal(int)

    def __init__(self, parent: QObject, view: TableView) -> None:
        super().__init__(parent)
        self._view = view
        # What the box holds, which need not be allowed. None if it is no whole number.
        self.amount: int | None = 0
        # False while the amount is only what stood from the last round.
        self.touched = False
        # Whether the amount came from the box.
        self.typing = False
        # What was last asked for, which may be more than the amount.
        self._wanted: int | None = 0
        self._last_allowed = 0

    @property
    def is_open(self) -> bool:
        view = self._view
        return view.rules.betting and not view.in_round and not view.game_over

    @property
    def refusal(self) -> Refusal | None:
        return bet_refusal(self._view, self.amount if self._view.rules.betting else None)

    @property
    def chips(self) -> int:
        """What lies in the circle: never an amount that is too large, or no number."""
        if self.amount is not None and 0 <= self.amount <= most_allowed(self._view):
            return self.amount
        return self._last_allowed

    @property
    def line(self) -> str:
        """What the table says of the bet, once it has been touched."""
        amount = dollars(self.amount or 0)
        if self._wanted == 0 and not self.typing:
            return words.NO_BET()
        if refusal := bet_refusal(self._view, self._wanted):
            cut = "" if self.amount == self._wanted else words.BET_IS_NOW(amount=amount)
            return together(why_not(refusal), cut)
        return words.READY_TO_DEAL(amount=amount)

    def begin(self, view: TableView, standing: int) -> None:
        """Follow the view on show, offering the amount that stood as far as it is allowed."""
        self._view, self.touched, self.typing = view, False, False
        self.amount = self._last_allowed = view.bet if view.in_round else self._allowed(standing)
        self.changed.emit()

    def type(self, amount: int | None) -> None:
        """The amount is not remembered until it is dealt: it may be 25 on the way to 250."""
        if self.is_open:
            self._show(amount, amount, typing=True)

    def add_chip(self, value: int) -> None:
        self._choose(value + (self.chips if self.touched else 0))

    def take_chip(self) -> None:
        if chips := stack(self.chips):
            self._choose(sum(chips[:-1]))

    def clear(self) -> None:
        self._choose(0)

    def double(self) -> None:
        self._choose(2 * self.chips)

    def bet_most(self) -> None:
        self._choose(most_allowed(self._view))

    def step_up(self) -> None:
        step = _step(self.chips)
        self._choose(max((self.chips // step + 1) * step, self._view.rules.min_bet))

    def step_down(self) -> None:
        step = _step(self.chips - 1)
        self._choose(self._allowed((self.chips - 1) // step * step))

    def _allowed(self, amount: int) -> int:
        return max(self._view.rules.min_bet, min(amount, most_allowed(self._view)))

    def _choose(self, wanted: int) -> None:
        if not self.is_open:
            return
        amount = min(wanted, most_allowed(self._view))
        self._show(amount, wanted)
        if not self.refusal:
            self._last_allowed = amount
            self.chosen.emit(amount)

    def _show(self, amount: int | None, wanted: int | None, *, typing: bool = False) -> None:
        self.amount, self._wanted, self.touched, self.typing = amount, wanted, True, typing
        self.changed.emit()
        self.said.emit(self.line)


def _step(amount: int) -> int:
    return next((step for below, step in _STEPS.items() if amount < below), _LARGEST_STEP)
