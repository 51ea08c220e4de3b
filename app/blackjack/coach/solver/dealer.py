"""How the dealer's hand ends, for many shoes at once."""

from dataclasses import replace
from functools import lru_cache

import numpy as np

from blackjack.coach.position import ACE, Position, Score, hand_rules
from blackjack.coach.solver.draws import (
    NOWHERE,
    Flags,
    Floats,
    Ints,
    distinct,
    list_draws,
    peek_chance,
    scores,
    ways,
    with_cards,
    within_reach,
)

BUST, BLACKJACK = 22, 23
ENDINGS = np.arange(17, BLACKJACK + 1)
# Its exponential is exactly 0; minus infinity would turn a matrix product into NaN.
_LOG_OF_ZERO = -1000.0
# So many numbers at a time stay in the processor's cache.
_BATCH = 50_000


def endings(position: Position, gone: Ints, varied: int = ACE) -> Floats:
    """For each set of cards gone, the chance of each ending and of the peek as it went.

    Any `varied` gives the same answer; it comes soonest if many sets differ in that value alone.
    """
    within = within_reach(position.unseen, 16 - position.dealer.points)
    alike = replace(position, rules=hand_rules(position.rules), unseen=within, discards=())
    chances = _grouped_stops(alike, varied).chances(position.unseen, gone)
    if any(position.discards):
        _add_run_outs(position, np.maximum(np.array(position.unseen) - gone, 0), chances)
    return chances


def ending_chances(position: Position) -> Floats:
    """The chance of each ending if the dealer plays now."""
    weighed = endings(position, np.zeros((1, 10), dtype=np.int64))
    chances: Floats = weighed[0] / peek_chance(position, np.array([position.unseen]))[0]
    return chances


class _GroupedStops:
    """Every set of cards on which the dealer can stop, ready to be weighed against many shoes.

    The chance of a set is its number of orders, times the ways to take its cards of each value,
    over the ways to take as many cards of any value. In logarithms the product is a sum, so all
    shoes against all sets is one matrix product. That is the slow step, so the varied value and
    the divisor stay out of it: shoes that differ in that value alone then share a row, and the
    sets that agree in it, in size and in ending are summed before the two are put back.
    """

    def __init__(self, position: Position, varied: int) -> None:
        cards, orders, ending = _stops(position)
        self._others = np.arange(10) != varied - 1
        self._varied = varied - 1
        shape = (32, 32, len(ENDINGS))
        group = np.ravel_multi_index((cards[:, varied - 1], cards.sum(axis=1), ending), shape)
        order = np.argsort(group)
        groups, self._group_starts = np.unique(group[order], return_index=True)
        self._taken, self._size, group_ending = np.unravel_index(groups, shape)
        self._ends_in = np.eye(len(ENDINGS))[group_ending]

        # A factor for the first, second … card of each value, and a last for the orders.
        counts = cards[order] * self._others
        most = counts.max(axis=0, initial=0)
        self._column = np.repeat(np.arange(10), most)
        self._earlier = np.concatenate([np.arange(count) for count in most])
        has_factor = counts[:, self._column] > self._earlier
        self._factors = np.vstack([has_factor.T, np.log(orders[order])])

    def chances(self, unseen: tuple[int, ...], gone: Ints) -> Floats:
        chances = np.zeros((len(gone), len(ENDINGS)))
        if not len(self._size):
            return chances
        shared, row = distinct(gone * self._others)
        sums = self._group_sums(np.array(unseen) - shared)

        taken, size = gone[:, self._varied], gone.sum(axis=1)
        above = ways(unseen[self._varied] - np.arange(taken.max() + 1), self._taken)
        below = np.maximum(ways(sum(unseen) - np.arange(size.max() + 1), self._size), 1)
        rest = (above[:, None] / below).reshape(-1, len(self._size))
        case = taken * len(below) + size
        for batch in _batches(len(gone), len(self._size)):
            chances[batch] = (sums[row[batch]] * rest[case[batch]]) @ self._ends_in
        return chances

    def _group_sums(self, left: Ints) -> Floats:
        counts = left[:, self._column] - self._earlier
        logs = np.ones((len(left), len(self._factors)))
        logs[:, :-1] = _LOG_OF_ZERO
        np.log(counts, out=logs[:, :-1], where=counts > 0)
        sums = np.empty((len(left), len(self._size)))
        for batch in _batches(len(left), self._factors.shape[1]):
            product = logs[batch] @ self._factors
            sums[batch] = np.add.reduceat(np.exp(product, out=product), self._group_starts, axis=1)
        return sums


_grouped_stops = lru_cache(maxsize=16)(_GroupedStops)


@lru_cache(maxsize=16)
def _stops(position: Position) -> tuple[Ints, Floats, Ints]:
    """The sets, hole card included; in how many orders each can come; and its place in ENDINGS."""

    def may_take(cards: Ints) -> Flags:
        allowed = np.repeat(_draws_after(position, cards)[:, None], 10, axis=1)
        if position.ruled_out and not cards.any():
            allowed[:, position.ruled_out - 1] = False
        return allowed

    draws = list_draws(position.unseen, may_take)
    orders = np.zeros(len(draws.cards))
    orders[0] = 1
    for layer in draws.layers:
        onward = draws.leads_to[layer]
        sets, values = np.nonzero(onward != NOWHERE)
        np.add.at(orders, onward[sets, values], orders[layer][sets])

    stops = ~_draws_after(position, draws.cards)
    cards = draws.cards[stops]
    _, totals = scores(position.rules, position.dealer, cards)
    ending = np.minimum(totals, BUST)
    if position.rules.blackjack_pays:
        ending[(totals == 21) & (position.dealer_cards + cards.sum(axis=1) == 2)] = BLACKJACK
    return cards, orders[stops], ending - ENDINGS[0]


def _add_run_outs(position: Position, left: Ints, chances: Floats) -> None:
    """The chance that is missing is that of taking every card and needing another."""
    from_discards: dict[tuple[Score, bool], Floats] = {}
    missing = peek_chance(position, left) - chances.sum(axis=1)
    for row in np.flatnonzero(_draws_after(position, left)):
        score = with_cards(position.rules, position.dealer, left[row])
        taken = int(left[row].sum())
        # A dealer who has taken none may still make a blackjack.
        key = score, taken == 0
        if key not in from_discards:
            from_discards[key] = ending_chances(position.after_run_out(score, taken))
        chances[row] += max(missing[row], 0) * from_discards[key]


def _draws_after(position: Position, cards: Ints) -> Flags:
    points, totals = scores(position.rules, position.dealer, cards)
    draws: Flags = position.rules.dealer_draws(totals, points < totals)
    return draws


def _batches(rows: int, width: int) -> list[slice]:
    step = _BATCH // width
    return [slice(first, first + step) for first in range(0, rows, step)]
