"""The rivals of the Tour: how each bets and plays. Nothing about them is random.

A habit of betting serves both the real rival, with ints, and the play-outs, with NumPy's arrays.
So it chooses between amounts with `_either`, never with `if`.
"""

from collections.abc import Callable
from enum import Enum, auto
from functools import reduce
from typing import Any, NamedTuple

from blackjack.coach.judges import chart_move
from blackjack.engine.match import Format, Standings
from blackjack.engine.rules import Rules
from blackjack.engine.view import Move, TableView

# Stands for the bank of whoever is out. No bet brings it up to 0.
OUT = -1_000_000
DRAWS_BELOW = 17


class SeatView(NamedTuple):
    """What one seat knows as it bets, in one match or in many. The amounts are by seat."""

    rules: Rules
    format: Format
    number: int
    seat: int
    banks: Any
    bets: Any
    last_bets: Any
    larger: Callable[[Any, Any], Any] = max
    smaller: Callable[[Any, Any], Any] = min

    @classmethod
    def of(cls, now: Standings, seat: int) -> "SeatView":
        banks = [bank if it in now.order else OUT for it, bank in enumerate(now.banks)]
        return cls(now.rules, now.format, now.number, seat, banks, now.bets, now.last_bets)

    @property
    def rounds_left(self) -> int:
        return self.format.rounds + 1 - self.number

    @property
    def bank(self) -> Any:
        return self.banks[self.seat]

    @property
    def others(self) -> list[int]:
        return [it for it in range(len(self.banks)) if it != self.seat]

    @property
    def to_pass(self) -> Any:
        """The bet whose win passes every bank as it is now."""
        return self.most_of(self.banks) - self.bank + self.rules.min_bet

    @property
    def to_hold_back(self) -> Any:
        """The bet that leaves this seat ahead if all lose."""
        lows = {it: self.banks[it] - self.bets[it] for it in self.others}
        return self.bank - self.most_of(lows) - self.rules.min_bet

    def to_outbid(self, guesses: Any) -> Any:
        """The bet that leaves this seat ahead if all win, with guesses for the bets to come."""
        highs = {it: self.banks[it] + self.bet_or(guesses, it) for it in self.others}
        return self.most_of(highs) - self.bank + self.rules.min_bet

    def bet_or(self, guesses: Any, seat: int) -> Any:
        return self.bets[seat] + (self.bets[seat] == 0) * guesses[seat]

    def most_of(self, amounts: Any) -> Any:
        """Among the other seats."""
        return reduce(self.larger, (amounts[it] for it in self.others))

    def allowed(self, bet: Any) -> Any:
        most = self.smaller(self.bank, self.rules.max_bet)
        return self.smaller(self.larger(bet, self.rules.min_bet), most)


def _either(condition: Any, then: Any, otherwise: Any) -> Any:
    return otherwise + condition * (then - otherwise)


def _least(now: SeatView) -> Any:
    return now.rules.min_bet


def _steady(now: SeatView) -> Any:
    return now.rules.bank // 10


def _plunge(now: SeatView) -> Any:
    return now.bank // 20 * 10


def _plunge_until_ahead(now: SeatView) -> Any:
    return (now.bank <= now.most_of(now.banks)) * (now.bank // 30 * 10)


def _copy(now: SeatView) -> Any:
    richest, bet = now.most_of(now.banks), 0
    for it in reversed(now.others):
        bet = _either(now.banks[it] == richest, now.bet_or(now.last_bets, it), bet)
    return bet


def _pounce(now: SeatView) -> Any:
    return now.rules.max_bet if now.rounds_left == 1 else _least(now)


def sound_bet(now: SeatView) -> Any:
    """Go for the lead, and then guard it. The proportions are those that won most play-outs."""
    least, bank, hold_back = now.rules.min_bet, now.bank, now.to_hold_back
    if now.rounds_left > 1:
        to_pass, outbid = now.to_pass, now.to_outbid(now.last_bets)
        chase = to_pass * 3 // 2 // least * least
        if now.number in now.format.sprints:
            chase = now.larger(chase, outbid)
        return _either(to_pass >= least, chase, now.smaller(outbid, hold_back))
    outbid = now.to_outbid([now.smaller(it, now.rules.max_bet) for it in now.banks])
    # Half the bank can still be doubled.
    needs_double = (outbid > now.rules.max_bet) & (outbid <= bank)
    high = _either(needs_double, bank // 2, now.larger(outbid, bank // 2))
    can_hold_back = (hold_back >= least) & (2 * hold_back >= outbid)
    return _either(can_hold_back, now.smaller(outbid, hold_back), high)


def _sound_at_the_end(habit: Callable[[SeatView], Any]) -> Callable[[SeatView], Any]:
    return lambda now: sound_bet(now) if now.rounds_left <= 2 else habit(now)


class Style(Enum):
    """A way of playing the cards."""

    DEALER = auto()
    CHART = auto()
    # By the chart, but in the last round for first place.
    MATCH = auto()
    # For a second stake. The play-outs put it in the place of MATCH where one stake is too little.
    BOLD = auto()

    @property
    def usual(self) -> "Style":
        return Style.CHART if self is Style.MATCH else self


class Character(NamedTuple):
    habit: Callable[[SeatView], Any]
    style: Style

    def bet(self, standings: Standings, seat: int) -> int:
        return standings.allowed(seat, self.habit(SeatView.of(standings, seat)))

    def move(self, view: TableView, standings: Standings) -> Move:
        if self.style is Style.DEALER:
            return Move.DRAW if view.hand.total < DRAWS_BELOW else Move.HOLD
        if self.style is Style.MATCH and standings.rounds_left == 1:
            # Not at the top, since the chances depend on the rivals in turn.
            from blackjack.coach.chances import move_advice

            return move_advice(view, standings, [None] * len(view.spots)).move
        return chart_move(view)


# What the chances expect of a person, now and in later rounds.
PERSON = Character(sound_bet, Style.MATCH)
# By the ids of their faces, from the weakest.
RIVALS = {
    "hare": Character(_plunge, Style.DEALER),
    "frog": Character(_steady, Style.DEALER),
    "tortoise": Character(_least, Style.DEALER),
    "parrot": Character(_copy, Style.DEALER),
    "cat": Character(_copy, Style.CHART),
    "bear": Character(_plunge_until_ahead, Style.CHART),
    "owl": Character(_pounce, Style.CHART),
    "raven": Character(_sound_at_the_end(_copy), Style.MATCH),
    "wolf": Character(_sound_at_the_end(_plunge_until_ahead), Style.MATCH),
    "fox": PERSON,
}
