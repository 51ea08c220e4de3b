"""The bets that the player is making, and who sits at the table for the next round."""

from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from blackjack.engine.bets import bet_refusal, deal_refusal, seating_refusal, stack
from blackjack.engine.rules import Refusal
from blackjack.engine.view import TableView
from blackjack.ui.text.numbers import dollars
from blackjack.ui.text.refusals import why_not
from blackjack.ui.text.translation import Phrase, together

_NO_BET = Phrase("Click a chip to bet.")
_READY_TO_DEAL = Phrase("Press Deal to bet {amount}.")
_BET_IS_NOW = Phrase("Your bet is {amount}.")
_CHIPS_GO_TO = Phrase("Chips go to your spot {number}.")

# Below each amount, − and + go by that step.
_STEPS = {5: 1, 50: 5, 100: 10, 250: 25, 500: 50, 1000: 100, 5000: 500}
_LARGEST_STEP = 1000
FIRST_BET = 10
# Where the player sits among the others. These words are in settings.
POSITIONS = ("first", "between", "last")


class Seating(NamedTuple):
    # One for each of the player's spots.
    bets: tuple[int, ...] = (FIRST_BET,)
    others: int = 0
    position: str = "between"

    @property
    def before(self) -> int:
        return {"first": 0, "between": (self.others + 1) // 2, "last": self.others}[self.position]

    @property
    def after(self) -> int:
        return self.others - self.before


class Betting(QObject):
    changed = Signal()
    # What the table says of the change.
    said = Signal(str)
    # A Seating that is worth offering again.
    chosen = Signal(object)

    def __init__(self, parent: QObject, view: TableView) -> None:
        super().__init__(parent)
        self.view = view
        # Its bets are what lies in the circles: never an amount that is too large, or no number.
        self.seating = Seating()
        # Which of the player's spots the chips go to.
        self.selected = 0
        # What the box holds for that spot, which need not be allowed. None if it is no number.
        self.amount: int | None = 0
        # False while all is as it stood from the last round.
        self.touched = False
        # Whether the amount came from the box.
        self.typing = False
        # Whether the bank was too small for all the spots of the last round.
        self.gave_up_spots = False
        # False in a match, while another person is yet to bet.
        self.deals = True
        # What was last asked for, which may be more than the amount.
        self._wanted: int | None = 0
        # Whether a chip adds to the amount. The first replaces a bet that only stood.
        self._adding = False
        self._last_allowed = 0

    @property
    def is_open(self) -> bool:
        view = self.view
        return view.rules.betting and not view.in_round and not view.game_over

    @property
    def refusal(self) -> Refusal | None:
        """Why the round cannot be dealt."""
        return (
            self._refusal(self.amount) if self.view.rules.betting else bet_refusal(self.view, None)
        )

    @property
    def why_closed(self) -> str | None:
        refusal = None if self.is_open else self.refusal
        return why_not(refusal) if refusal else None

    @property
    def chips(self) -> int:
        """What lies in the selected circle."""
        return self.seating.bets[self.selected]

    @property
    def most(self) -> int:
        """The largest bet for the selected spot, once the others are covered."""
        elsewhere = sum(self.seating.bets) - self.chips
        return min(self.view.rules.max_bet, self.view.bank - elsewhere)

    @property
    def line(self) -> str:
        """What the table says of the bets, once they have been touched."""
        if self._wanted == 0 and not self.typing:
            return _NO_BET()
        if refusal := self._refusal(self._wanted):
            cut = self.amount != self._wanted
            return together(why_not(refusal), _BET_IS_NOW(amount=dollars(self.chips)) * cut)
        bets = self.seating.bets
        which = _CHIPS_GO_TO(number=self.selected + 1) * (len(bets) > 1)
        ready = _READY_TO_DEAL if self.deals else _BET_IS_NOW
        return together(which, ready(amount=dollars(sum(bets))))

    def spot_refusal(self) -> Refusal | None:
        """Why the player cannot have one more spot."""
        bets, seating = (*self.seating.bets, self.view.rules.min_bet), self.seating
        return deal_refusal(self.view, bets, seating.before, seating.after)

    def others_refusal(self, others: int) -> Refusal | None:
        return seating_refusal(self.view.rules, len(self.seating.bets), 0, others)

    def begin(self, view: TableView, standing: Seating) -> None:
        """For a new view on show: offer the bets that stood, as far as they are allowed."""
        self.view, self.touched, self.typing, self._adding = view, False, False, False
        rules = view.rules
        bets = [max(rules.min_bet, min(bet, rules.max_bet)) for bet in standing.bets]
        while self.is_open and len(bets) > 1 and sum(bets) > view.bank:
            bets.pop()
        if self.is_open:
            bets[0] = min(bets[0], view.bank)
        self.gave_up_spots = len(bets) < len(standing.bets)
        self.seating = standing._replace(bets=tuple(bets))
        self.selected = min(self.selected, len(bets) - 1)
        self.amount = self._last_allowed = self.chips
        self.changed.emit()

    def select(self, spot: int) -> None:
        self._reseat(self.seating, spot % len(self.seating.bets))

    def add_spot(self) -> None:
        bets = self.seating.bets
        if not self.spot_refusal():
            bet = min(self.chips, self.view.bank - sum(bets))
            self._reseat(self.seating._replace(bets=(*bets, bet)), len(bets))

    def give_up_spot(self, spot: int) -> None:
        bets = self.seating.bets
        if len(bets) > 1:
            fewer = (*bets[:spot], *bets[spot + 1 :])
            self._reseat(self.seating._replace(bets=fewer), min(self.selected, len(fewer) - 1))

    def seat_others(self, others: int, position: str) -> None:
        if not self.others_refusal(others):
            self._reseat(self.seating._replace(others=others, position=position), self.selected)

    def type(self, amount: int | None) -> None:
        """The amount is not remembered until it is dealt: it may be 25 on the way to 250."""
        if self.is_open:
            self._show(amount, amount, typing=True)

    def add_chip(self, value: int) -> None:
        self.choose(value + (self.chips if self._adding else 0))

    def take_chip(self) -> None:
        if chips := stack(self.chips):
            self.choose(sum(chips[:-1]))

    def clear(self) -> None:
        self.choose(0)

    def double(self) -> None:
        self.choose(2 * self.chips)

    def bet_most(self) -> None:
        self.choose(self.most)

    def step_up(self) -> None:
        step = _step(self.chips)
        self.choose(max((self.chips // step + 1) * step, self.view.rules.min_bet))

    def step_down(self) -> None:
        step = _step(self.chips - 1)
        self.choose(max((self.chips - 1) // step * step, self.view.rules.min_bet))

    def _refusal(self, amount: int | None) -> Refusal | None:
        bets: list[int | None] = [*self.seating.bets]
        bets[self.selected] = amount
        return deal_refusal(self.view, bets, self.seating.before, self.seating.after)

    def _reseat(self, seating: Seating, selected: int) -> None:
        if self.is_open:
            self.seating, self.selected = seating, selected
            self._last_allowed = self.chips
            self.choose(self.chips)
            self._adding = False

    def choose(self, wanted: int) -> None:
        if self.is_open:
            self._show(min(wanted, self.most), wanted)
            if not self.refusal:
                self._last_allowed = self.chips
                self.chosen.emit(self.seating)

    def _show(self, amount: int | None, wanted: int | None, *, typing: bool = False) -> None:
        self.amount, self._wanted, self.typing = amount, wanted, typing
        self.touched = self._adding = True
        bets = [*self.seating.bets]
        fits = amount is not None and 0 <= amount <= self.most
        bets[self.selected] = (amount or 0) if fits else self._last_allowed
        self.seating = self.seating._replace(bets=tuple(bets))
        self.changed.emit()
        self.said.emit(self.line)


def _step(amount: int) -> int:
    return next((step for below, step in _STEPS.items() if amount < below), _LARGEST_STEP)
