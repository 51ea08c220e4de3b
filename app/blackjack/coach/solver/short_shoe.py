"""The worth of a split near the end of a shoe, where each hand learns much from the one before.

So few cards are left that the hands can be solved in turn for every set of cards gone. As in
`hand`, every worth is multiplied by the reach of its set.
"""

from math import prod

import numpy as np

from blackjack.coach.position import VALUES, Position, Score, doubles_after_split, draws_after_split
from blackjack.coach.solver.draws import NOWHERE, Flags, Floats, Ints, list_draws
from blackjack.coach.solver.hand import gains, weigh

# About 18 cards. Any shoe that one hand, five cards of its pair and the dealer could empty has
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
        self._endings = endings.T
        self._leads_to = draws.leads_to.T.copy()
        self._share = (self._leads_to != NOWHERE).astype(np.float64)
        # Once the shoe is empty, cards come in the proportions of the discards, which are many.
        emptied = draws.layers[-1]
        self._leads_to[:, emptied] = np.arange(emptied.start, emptied.stop)
        discards = np.array(position.discards)
        self._share[:, emptied] = discards[:, None] / max(discards.sum(), 1)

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
        may_double = stakes and any(doubles_after_split(rules, pair, card) for card in VALUES)
        rest_if_doubled = self.worth(waiting - 1, resplits, stakes - 1) if may_double else None
        again = self.worth(waiting + 1, resplits - 1, stakes - 1) if resplits and stakes else None

        held = self._held(later_hands=waiting - 1)
        played: dict[Score, Floats] = {}
        for score, worth in held.items():
            played[score] = worth + rest
            if score.total < 21 and draws_after_split(rules, pair):
                played[score] = np.maximum(played[score], self._draw(score, played))

        start = Score().plus(rules, [pair])
        dealt = {}
        for second, score in zip(VALUES, self._next(start), strict=True):
            best = played[score]
            if rest_if_doubled is not None and doubles_after_split(rules, pair, second):
                doubled = {after: 2 * held[after] + rest_if_doubled for after in self._next(score)}
                best = np.maximum(best, self._draw(score, doubled))
            if again is not None and second == pair:
                best = np.maximum(best, again)
            dealt[score] = best
        return self._draw(start, dealt)

    def _held(self, later_hands: int) -> dict[Score, Floats]:
        """The worth of holding on each score above the pair's card, the highest first."""
        endings = self._endings
        # Each later hand takes a card before the dealer does, which brings a run-out nearer.
        for _ in range(later_hands):
            endings = (self._share * endings[:, self._leads_to]).sum(axis=1)
        by_total = [*gains(self._rules) @ endings, self._bust]
        scores = [Score(points) for points in range(22, self._pair, -1)]
        scores += [Score(points, ace=True) for points in range(11, self._pair, -1)]
        return {score: by_total[score.total] for score in sorted(scores, reverse=True)}

    def _draw(self, score: Score, worths: dict[Score, Floats]) -> Floats:
        """The worth of taking a card, from the worths of the scores that it can make."""
        worth = np.zeros_like(self._bust)
        for after, share, rows in zip(self._next(score), self._share, self._leads_to, strict=True):
            worth += share * worths[after][rows]
        return worth

    def _next(self, score: Score) -> list[Score]:
        """The score after a card of each value. HandValues that play alike get the same one."""
        scores = (score.plus(self._rules, [value]) for value in VALUES)
        return [Score(min(points, 22), ace and points <= 11) for points, ace in scores]
