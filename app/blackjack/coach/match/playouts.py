"""Many matches played out at once. It restates `Race.after` and the marker of engine/match.py."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from blackjack.coach.match.spot import DEALER_ENDINGS, Array, NextCard, outcomes
from blackjack.coach.position import VALUES, full_shoe
from blackjack.coach.rivals import OUT, Character, SeatView, Style
from blackjack.engine.hand import Hand
from blackjack.engine.match import Standings
from blackjack.engine.rules import Rules

# A round is dealt by picking one of so many equally likely dealers, and for each seat one of so
# many equally likely results against that dealer.
_DEALERS, _RESULTS = 2**14, 2**10


@lru_cache(maxsize=16)
def fresh(rules: Rules) -> tuple[NextCard, Array]:
    """A full shoe; and for each up-card, the chance of each of the dealer's endings."""
    draws = NextCard(rules, full_shoe(rules))
    return draws, np.array([draws.dealer([up_card]) for up_card in VALUES])


@lru_cache(maxsize=64)
def endings(rules: Rules, style: Style, stakes: int) -> Array:
    """For each up-card, the chance of each kind of ending, where the bank covers `stakes`."""
    draws, dealers = fresh(rules)
    worths = (
        draws.payouts.habit(style, dealer, stakes, rules.surrenders_against(up_card))
        for up_card, dealer in zip(VALUES, dealers, strict=True)
    )
    return np.array([outcomes(draws, worth, draws.payouts.has_kind, [Hand()]) for worth in worths])


def pick(chances: Array, points: Array) -> Array:
    """Turn points from 0 to 1 into places in `chances`, each as often as its chance."""
    sums = chances.cumsum()
    places: Array = sums.searchsorted(points * sums[-1], side="right")
    return places


def evenly(count: int) -> Array:
    return (np.arange(count) + 0.5) / count


@lru_cache(maxsize=16)
def _dealers(rules: Rules) -> Array:
    """Each is an up-card and an ending, as the place in `_tenths` at which their results start."""
    draws, dealers = fresh(rules)
    return pick(draws.shares[:, None] * dealers, evenly(_DEALERS)) * _RESULTS


@lru_cache(maxsize=64)
def _tenths(rules: Rules, style: Style, stakes: int) -> Array:
    """Results in tenths of the bet, by up-card and the dealer's ending, in one row."""
    payouts = fresh(rules)[0].payouts
    has_result = np.eye(len(payouts.multiples))[payouts.kinds]
    chances = np.tensordot(endings(rules, style, stakes), has_result, 1)
    rows = chances.reshape(len(VALUES) * DEALER_ENDINGS, -1)
    results = np.concatenate([pick(row, evenly(_RESULTS)) for row in rows])
    return np.array(np.rint(10 * payouts.multiples[results]), np.int32)


class Playouts:
    """Arrays are by seat, case and lane. The cases are what is compared, such as several bets.

    A lane deals the same cards to all its cases, so that luck does not pass for a difference.
    """

    def __init__(
        self, now: Standings, seats: Sequence[Character], cases: int, lanes: int, seed: int = 0
    ) -> None:
        self._now, self._seats, self._number = now, seats, now.number
        self.chance = np.random.default_rng(seed)
        start = SeatView.of(now, now.order[0])
        self.banks, self.bets, self._last_bets = (
            np.tile(np.array(it, np.int32)[:, None, None], (cases, lanes))
            for it in (start.banks, start.bets, start.last_bets)
        )
        self._marker = np.full((cases, lanes), now.order[0], np.int8)

    def finish(self) -> Array:
        """Play the rounds that are left. Returns whether each seat has won."""
        while self._number <= self._now.format.rounds:
            self.place_bets()
            self._play()
            self.end_round()
        won: Array = self.banks >= self.banks.max(axis=0).clip(self._now.rules.min_bet)
        return won

    def seen_from(self, seat: int) -> SeatView:
        seen = self.banks, self.bets, self._last_bets
        rules, format = self._now.rules, self._now.format
        return SeatView(rules, format, self._number, seat, *seen, np.maximum, np.minimum)

    def place_bets(self) -> None:
        """Those that are yet to be made: from the marker on, and then the seats before it."""
        still_in = self.banks >= 0
        waiting = still_in & (self.bets == 0) & (still_in.sum(axis=0, dtype=np.int8) > 1)
        for from_the_marker in (True, False):
            for seat, character in enumerate(self._seats):
                due = waiting[seat] & ((self._marker <= seat) == from_the_marker)
                if due.any():
                    now = self.seen_from(seat)
                    self.bets[seat] += due * now.allowed(character.habit(now))

    def is_bold(self, seat: int) -> Array:
        """Once the bets are down: where a seat that plays for the match needs a second stake."""
        now = self.seen_from(seat)
        if self._seats[seat].style is not Style.MATCH or now.rounds_left > 1:
            return np.array(False)
        bank, bet = now.bank, self.bets[seat]
        high, low = now.most_of(self.banks + self.bets), now.most_of(self.banks - self.bets)
        helps = (bank + 2 * bet >= high) | (bank + bet < now.most_of(self.banks))
        return np.array((bank + bet < high) & (bank - bet < low) & (2 * bet <= bank) & helps)

    def _play(self) -> None:
        rules, lanes = self._now.rules, self.banks.shape[-1]
        dealers = _dealers(rules)[self.chance.integers(_DEALERS, size=lanes)]
        bold = [self.is_bold(seat) for seat in range(len(self._seats))]
        for seat, character in enumerate(self._seats):
            deals = dealers + self.chance.integers(_RESULTS, size=lanes)
            bank, bet, style = self.banks[seat], self.bets[seat], character.style.usual
            tenths = _tenths(rules, style, 1)[deals]
            if style is Style.CHART:
                tenths = tenths + (2 * bet <= bank) * (_tenths(rules, style, 2)[deals] - tenths)
            if bold[seat].any():
                tenths = np.where(bold[seat], _tenths(rules, Style.BOLD, 2)[deals], tenths)
            bank += bet * tenths // 10

    def end_round(self) -> None:
        """Once the banks have their gains."""
        format, banks, number = self._now.format, self.banks, self._number
        self._number += 1
        if number == format.rounds:
            return
        left = banks >= self._now.rules.min_bet
        gone = ~left & (self.bets > 0)
        if number in format.sprints:
            leaders = left & (banks == banks.max(axis=0))
            banks += leaders * (format.prize // leaders.sum(axis=0, dtype=np.int32).clip(1))
        if number in format.knockouts:
            last = banks == np.where(left, banks, banks.max()).min(axis=0)
            gone |= last & (last.sum(axis=0) == 1) & (left.sum(axis=0) > 2) & ~gone.any(axis=0)
        banks[gone] = OUT
        self._last_bets, self.bets = self.bets, np.zeros_like(self.bets)
        self._marker += 1
        for _ in range(2):
            self._marker *= self._marker < len(banks)
            for seat, bank in enumerate(banks):
                self._marker += (self._marker == seat) & (bank < 0)
