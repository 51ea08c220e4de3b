"""The worth of a split near the end of a shoe, where each hand learns much from the one before.

So few cards are left that the hands can be solved in turn for every set of cards gone. As in
`hand`, every worth is multiplied by the reach of its set.
"""

from collections.abc import Callable
from functools import cache
from math import prod

import numpy as np

from blackjack.coach.draws import NOWHERE, Flags, Floats, Ints, list_draws
from blackjack.coach.hand import GAINS, weigh
from blackjack.coach.position import ACE, VALUES, Position, Score

# About 17 cards. Any shoe that one hand, five cards of its pair and the dealer could empty has
# under 5,000 sets, so the method for deep shoes never meets a run-out.
_MOST_SETS = 10_000


def is_short(position: Position) -> bool:
    return prod(count + 1 for count in position.unseen) <= _MOST_SETS


def short_shoe_split(position: Position, pair: int, resplits: int, stakes: int) -> float:
    """The worth multiplied by the chance of the peek."""
    return float(_Split(position, pair).worth(2, resplits, stakes)[0])


class _Split:
    def __init__(self, position: Position, pair: int) -> None:
        self._rules = position.rules
        self._pair = pair
        self._known: dict[tuple[int, int, int], Floats] = {}
        in_shoe = sum(position.unseen) - position.face_down

        def may_take(cards: Ints) -> Flags:
            return np.repeat(cards.sum(axis=1, keepdims=True) < in_shoe, 10, axis=1)

        draws = list_draws(position.unseen, may_take)
        reach, endings = weigh(position, draws.cards)
        self._bust = -reach
        self._hold = GAINS @ endings.T
        self._leads_to = draws.leads_to.T.copy()
        self._share = (self._leads_to != NOWHERE).astype(np.float64)
        # Once the shoe is empty, cards come in the proportions of the discards, which are many.
        emptied = draws.layers[-1]
        self._leads_to[:, emptied] = np.arange(emptied.start, emptied.stop)
        self._share[:, emptied] = np.array(position.discards)[:, None] / sum(position.discards)

    def worth(self, waiting: int, resplits: int, stakes: int) -> Floats:
        """Of the hands that still wait for a second card."""
        if not waiting:
            return np.zeros_like(self._bust)
        # With more stakes than the hands can use, one more or less changes nothing.
        key = (waiting, resplits, min(stakes, waiting + 2 * resplits))
        if key not in self._known:
            self._known[key] = self._next_hand(*key)
        return self._known[key]

    def _next_hand(self, waiting: int, resplits: int, stakes: int) -> Floats:
        rules, pair = self._rules, self._pair
        rest = self.worth(waiting - 1, resplits, stakes)
        may_double = stakes and rules.double and rules.double_after_split
        rest_if_doubled = self.worth(waiting - 1, resplits, stakes - 1) if may_double else None
        again = self.worth(waiting + 1, resplits - 1, stakes - 1) if resplits and stakes else None
        start = Score().plus(rules, [pair])

        @cache
        def played(score: Score) -> Floats:
            held = self._held(score) + rest
            if score.total >= 21 or pair == ACE:
                return held
            return np.maximum(held, self._draw(lambda value: played(_plus(score, value))))

        def _plus(score: Score, value: int) -> Score:
            score = score.plus(rules, [value])
            # Hands that play alike are solved once.
            return Score(min(score.points, 22), score.ace and score.points <= 11)

        def dealt(second: int) -> Floats:
            score = _plus(start, second)
            best = played(score)
            if rest_if_doubled is not None and score.total < 21 and pair != ACE:
                doubled = self._draw(
                    lambda value: 2 * self._held(_plus(score, value)) + rest_if_doubled
                )
                best = np.maximum(best, doubled)
            return np.maximum(best, again) if second == pair and again is not None else best

        worth = self._draw(dealt)
        # `played` refers to itself, so its arrays would otherwise wait for the garbage collector.
        played.cache_clear()
        return worth

    def _held(self, score: Score) -> Floats:
        return self._hold[score.total] if score.total <= 21 else self._bust

    def _draw(self, after: Callable[[int], Floats]) -> Floats:
        """The worth of taking a card, from the worth after a card of each value."""
        worth = np.zeros_like(self._bust)
        for value in VALUES:
            worth += self._share[value - 1] * after(value)[self._leads_to[value - 1]]
        return worth
