"""How the dealer's hand ends, for many shoes at once."""

from dataclasses import replace
from functools import lru_cache

import numpy as np

from blackjack.coach.position import ACE, VALUES, Position, Score, hand_rules
from blackjack.coach.solver.draws import (
    NOWHERE,
    Flags,
    Floats,
    Ints,
    distinct,
    list_draws,
    peek_chance,
    score_after,
    scores,
    ways,
    within_reach,
)

BUST, BLACKJACK = 22, 23
ENDINGS = np.arange(17, BLACKJACK + 1)
# Its exponential is exactly 0; minus infinity would turn a matrix product into NaN.
_LOG_OF_ZERO = -1000.0
_NOT_ACES = np.array(VALUES) != ACE


def endings(position: Position, gone: Ints) -> Floats:
    """For each set of cards gone, the chance of each ending and of the peek as it went."""
    within = within_reach(position.unseen, 16 - position.dealer.points)
    alike = replace(position, rules=hand_rules(position.rules), unseen=within, discards=())
    chances = _stops(alike).chances(position.unseen, gone)
    # A dealer who still draws has no more than 16 cards.
    if any(position.discards) and sum(position.unseen) - gone.sum(axis=1).max() <= 16:
        _add_run_outs(position, np.maximum(np.array(position.unseen) - gone, 0), chances)
    return chances


def ending_chances(position: Position) -> Floats:
    """The chance of each ending if the dealer plays now."""
    weighed = endings(position, np.zeros((1, 10), dtype=np.int64))
    chances: Floats = weighed[0] / peek_chance(position, np.array([position.unseen]))[0]
    return chances


class _Stops:
    """Every set of cards on which the dealer can stop, ready to be weighed against many shoes.

    The chance of a set is its number of orders, times the ways to take its cards of each value,
    over the ways to take as many cards of any value. In logarithms the product is a sum, so all
    shoes against all sets is one matrix product. That is the slow step, so the aces and the divisor
    stay out of it: shoes, or sets, that differ only in their aces are then worked out once.
    """

    def __init__(self, position: Position) -> None:
        cards, orders, ending = _list_stops(position)
        sets, places = distinct(cards * _NOT_ACES)
        aces, sizes = cards[:, ACE - 1], sets.sum(axis=1)
        table = np.zeros((len(sets), aces.max(initial=0) + 1, len(ENDINGS)))
        table[places, aces, ending] = orders

        # A factor for the first, second … card of each value.
        most = sets.max(axis=0, initial=0)
        self._column = np.repeat(np.arange(10), most)
        self._earlier = np.concatenate([np.arange(count) for count in most])
        factors = (sets[:, self._column] > self._earlier).astype(np.float64)
        # Sets of one size share their divisors. So they are summed first, for each number of aces.
        self._blocks: list[tuple[Floats, Floats]] = []
        self._aces: list[int] = []
        self._sizes: list[int] = []
        for size in set(sizes.tolist()):
            width = aces[sizes[places] == size].max() + 1
            block = table[sizes == size, :width]
            self._blocks.append((factors[sizes == size], block.reshape(len(block), -1).T))
            self._aces += range(width)
            self._sizes += range(size, size + width)

    def chances(self, unseen: tuple[int, ...], gone: Ints) -> Floats:
        if not self._blocks:
            return np.zeros((len(gone), len(ENDINGS)))
        shoes, rows = distinct(gone * _NOT_ACES)
        aces, sizes = np.arange(gone[:, ACE - 1].max() + 1), shoes.sum(axis=1)
        above = ways(unseen[ACE - 1] - aces, np.array(self._aces))
        below = ways(sum(unseen) - np.arange(sizes.max() + len(aces)), np.array(self._sizes))
        chances = np.empty((len(ENDINGS), len(shoes), len(aces)))
        for size in set(sizes.tolist()):
            sums = self._sums(np.array(unseen) - shoes[sizes == size])
            rest = above / np.maximum(below[size + aces], 1)
            chances[:, sizes == size] = (sums @ rest.T).reshape(len(ENDINGS), -1, len(aces))
        return chances[:, rows, gone[:, ACE - 1]].T

    def _sums(self, left: Ints) -> Floats:
        """A row for each ending and shoe, and a column for each of `_aces` and `_sizes`."""
        counts = (left[:, self._column] - self._earlier).T
        logs = np.log(counts, out=np.full(counts.shape, _LOG_OF_ZERO), where=counts > 0)
        sums = []
        for factors, orders in self._blocks:
            product = factors @ logs
            # In place, since the system is slow to hand out fresh memory.
            sums.append(orders @ np.exp(product, out=product))
        return np.concatenate(sums).reshape(len(self._aces), -1).T


_stops = lru_cache(maxsize=16)(_Stops)


def _list_stops(position: Position) -> tuple[Ints, Floats, Ints]:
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
        score = score_after(position.rules, position.dealer, left[row])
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
