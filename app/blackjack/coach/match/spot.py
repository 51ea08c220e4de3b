"""The play of one spot for any aim, given what each way of ending is worth.

Cards come in fixed shares, as from an endless shoe. A split is followed through two hands, which
is the most that the Tour allows.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache, reduce
from typing import Any

import numpy as np
from numpy.typing import NDArray

from blackjack.coach.position import ACE, TEN, VALUES, Score, blackjack_card, doubles, score_of
from blackjack.coach.rivals import DRAWS_BELOW, Style
from blackjack.engine.cards import PACK
from blackjack.engine.hand import Hand, Outcome, is_blackjack, outcome_of, unrounded_gains
from blackjack.engine.rules import Rules
from blackjack.engine.view import Move

Array = NDArray[Any]

# A hand ends on one of these totals, on one of them doubled, or in one of three more ways.
# Every total below 17 ends alike, and so does every bust. A spot ends as a pair of hands.
_TOTALS = range(16, 23)
_DOUBLED, _BLACKJACK, _SURRENDERED, _NO_HAND = 7, 14, 15, 16
_ENDINGS = 17
# The dealer ends on 17 to 21, bust, or with a blackjack.
DEALER_ENDINGS = 7
DEALER_BLACKJACK = np.arange(DEALER_ENDINGS) == 6
# Two hands, both doubled.
MOST_STAKES = 4
# The worth of an ending that the rules or the bank forbid: less than that of any other.
_FORBIDDEN = -99

# A card only adds points, so it always leads further down this list.
_SCORES = sorted([*map(Score, range(23)), *(Score(points, True) for points in range(1, 12))])
_PLACES = {score: place for place, score in enumerate(_SCORES)}
_HELD = np.array([max(score.total - _TOTALS[0], 0) for score in _SCORES])


def _place(score: Score) -> int:
    return _PLACES[score if score.soft else Score(min(score.points, 22))]


class Payouts:
    """A spot's result is a place in `multiples`: what it wins for each dollar of its bet."""

    def __init__(self, rules: Rules) -> None:
        pays = unrounded_gains(rules)
        self._blackjack_rate = pays[Outcome.BLACKJACK]
        self.multiples = np.array(sorted({*range(-MOST_STAKES, MOST_STAKES + 1), *pays.values()}))
        hands = [*(Hand(total=total) for total in _TOTALS), Hand(cards=PACK[:2], total=21)]
        won = np.array([[pays[outcome_of(rules, a, b)] for b in hands[1:]] for a in hands])
        one = np.vstack(
            [won[:-1], 2 * won[:-1], won[-1], np.outer([-0.5, 0], [1] * DEALER_ENDINGS)]
        )
        both = one[:, None] + one
        if rules.peeks:
            # Nobody gets to raise or surrender.
            both[np.arange(_ENDINGS) != _BLACKJACK, :, -1] = -1
        results = self.multiples.searchsorted(both).clip(max=len(self.multiples) - 1)
        # Many pairs of endings pay alike. For each kind, the result by the dealer's ending.
        self.kinds, kind = np.unique(results.reshape(_ENDINGS**2, -1), axis=0, return_inverse=True)
        # By pair of endings: 1 for its kind; and 1 for its result against each of the dealer's.
        self.has_kind = np.eye(len(self.kinds))[kind.ravel()]
        self.has_result = np.eye(len(self.multiples))[results].reshape(_ENDINGS**2, -1)
        stakes = np.array([1] * _DOUBLED + [2] * _DOUBLED + [1, 1, 0])
        self.stakes = stakes[:, None] + stakes
        # By score and card.
        self.next = np.array([[_place(it.plus(rules, [v])) for v in VALUES] for it in _SCORES])
        self.doubles = np.flatnonzero([doubles(rules, score) for score in _SCORES])

    def gains(self, bets: Any, stakes: Any) -> Array:
        """In whole dollars, by result. One that the stakes cannot reach counts as the nearest."""
        stakes = np.asarray(stakes)[..., None]
        reached = self.multiples.clip(-stakes, np.maximum(stakes, self._blackjack_rate))
        # A float may fall just short of a whole number.
        gains: Array = np.floor(np.asarray(bets)[..., None] * reached + 1e-7)
        return gains

    def worth(self, aims: Array, stakes: Any, surrenders: Any) -> Array:
        """By the two hands' endings, and by aim.

        `aims` is by the dealer's ending, result and aim, and weighed by the chance of that ending.
        `stakes` is how many the bank covers; it and `surrenders` may differ by aim.
        """
        worth: Array = self.has_result.astype(aims.dtype) @ aims.reshape(-1, aims.shape[-1])
        worth = worth.reshape(_ENDINGS, _ENDINGS, -1)
        np.copyto(worth, _FORBIDDEN, where=self.stakes[..., None] > stakes)
        np.copyto(worth[_SURRENDERED], _FORBIDDEN, where=np.logical_not(surrenders))
        return worth

    def habit(self, style: Style, dealer: Array, stakes: int, surrenders: bool) -> Array:
        """The worth that gives a style's moves. Playing for money gives the chart's."""
        if style is Style.DEALER:
            worth = np.zeros((_ENDINGS, _ENDINGS, 1))
            worth[DRAWS_BELOW - _TOTALS[0] : _DOUBLED, _NO_HAND] = 1
            return worth
        aim = self.multiples
        if style is Style.BOLD:
            # One stake is still enough if the leader loses.
            aim = (aim >= 2) + 0.3 * (aim >= 1)
        return self.worth(np.outer(dealer, aim)[..., None], stakes, surrenders)


payouts = lru_cache(maxsize=16)(Payouts)


class NextCard:
    """Where the next card takes each score, and how the dealer ends."""

    def __init__(self, rules: Rules, unseen: Sequence[int]) -> None:
        self.rules, self.payouts = rules, payouts(rules)
        self.shares = np.array(unseen) / sum(unseen)
        self.step = self.shares @ np.eye(len(_SCORES))[self.payouts.next]
        self._dealer = np.eye(DEALER_ENDINGS)[_HELD - 1]
        for place, score in reversed(list(enumerate(_SCORES))):
            if rules.dealer_draws(score.total, score.soft):
                self._dealer[place] = self.step[place] @ self._dealer

    def dealer(self, cards: Sequence[int], *, peeked: bool = False) -> Array:
        """The chance of each ending, from these values."""
        second = blackjack_card(self.rules, cards[0]) if cards else None
        if len(cards) < 2:
            shares = self.shares * [not (peeked and value == second) for value in VALUES]
            return np.array(shares / shares.sum() @ [self.dealer([*cards, it]) for it in VALUES])
        if list(cards[1:]) == [second]:
            return np.array(DEALER_BLACKJACK, float)
        return np.array(self._dealer[_place(Score().plus(self.rules, cards))])


def by_the_first(one: Array, other: Array) -> Array:
    """Choose by the first aim alone, so that the others tell what comes of playing for it."""
    return np.where(other[..., :1] > one[..., :1] + 1e-13, other, one)


class SpotPlay:
    """The last axis of every array is the aim. `better` picks between two moves' worths."""

    def __init__(
        self, draws: NextCard, worth: Array, better: Callable[[Array, Array], Array] = np.maximum
    ) -> None:
        self._rules, self._payouts, self._worth = draws.rules, draws.payouts, worth
        self._shares, self._step = draws.shares, draws.step.astype(worth.dtype)
        self._cards, self._better = draws.payouts.next[0], better

    def starts(self) -> Array:
        """The worth of each first and second card."""
        alone = self._worth[:, _NO_HAND]
        two_cards = self._by_score(alone)[2][self._payouts.next[self._cards]]
        starts = self._better(two_cards, alone[_SURRENDERED])
        if self._rules.max_hands > 1:
            pairs = np.diag_indices(TEN)
            starts[pairs] = self._better(starts[pairs], self._splits())
        starts[ACE - 1, TEN - 1] = starts[TEN - 1, ACE - 1] = alone[_BLACKJACK]
        return starts

    def best(self, hands: Sequence[Hand], finished: int = 0) -> Array:
        return reduce(self._better, self.moves(hands, finished).values())

    def moves(self, hands: Sequence[Hand], finished: int = 0) -> dict[Move, Array]:
        """The worth of each move at a spot, so many of whose hands are finished."""
        hand, rules = hands[0], self._rules
        if len(hands) > 1:
            if finished:
                return self._hand(hands[1], self._worth[self._ending(hand)], finished > 1)
            second = self._hand(hands[1], self._worth, False)
            return self._hand(hand, reduce(self._better, second.values()), False)
        values = [card.value for card in hand.cards]
        if len(values) < 2:
            by_first = self._shares @ self.starts()
            return {Move.DRAW: by_first[values[0] - 1] if values else self._shares @ by_first}
        moves = self._hand(hand, self._worth[:, _NO_HAND], finished > 0)
        if Move.DRAW in moves and len(values) == 2:
            moves[Move.SURRENDER] = self._worth[_SURRENDERED, _NO_HAND]
            if values[0] == values[1] and rules.max_hands > 1:
                moves[Move.SPLIT] = self._splits()[values[0] - 1]
        return moves

    def _hand(self, hand: Hand, worth: Array, finished: bool) -> dict[Move, Array]:
        """A doubled hand has a stake of 2."""
        rules, cards = self._rules, len(hand.cards)
        if cards == 1:
            return {Move.DRAW: self._split_cards(worth)[..., hand.cards[0].value - 1, :]}
        stuck = hand.split_ace and not rules.draw_split_aces
        if finished or stuck or hand.outcome or hand.total >= 21 or (hand.stake > 1 and cards > 2):
            return {Move.HOLD: worth[..., self._ending(hand), :]}
        place = _place(score_of(rules, hand))
        double = self._step[place] @ worth.take(_HELD + _DOUBLED, axis=-2)
        if hand.stake > 1:
            return {Move.DOUBLE: double}
        hold, drawn, _ = self._by_score(worth)
        moves = {Move.HOLD: hold[..., place, :], Move.DRAW: self._step[place] @ drawn}
        allowed = not hand.from_split or (rules.double_after_split and not hand.split_ace)
        if cards == 2 and allowed and place in self._payouts.doubles:
            moves[Move.DOUBLE] = double
        return moves

    def _by_score(self, worth: Array) -> tuple[Array, Array, Array]:
        """The worth of each score: held; if it may also draw; and if it may also double."""
        hold, step, able = worth.take(_HELD, axis=-2), self._step, self._payouts.doubles
        drawn = hold.copy()
        for place in reversed(range(len(_SCORES))):
            if _SCORES[place].total < 21 and _SCORES[place].points > 1:
                draw = step[place, place + 1 :] @ drawn[..., place + 1 :, :]
                drawn[..., place, :] = self._better(hold[..., place, :], draw)
        doubled = drawn.copy()
        ends = step[able] @ np.eye(_DOUBLED, dtype=worth.dtype)[_HELD]
        double = ends @ worth[..., _DOUBLED:_BLACKJACK, :]
        doubled[..., able, :] = self._better(drawn.take(able, axis=-2), double)
        return hold, drawn, doubled

    def _split_cards(self, worth: Array) -> Array:
        """The worth of each card of a split, before its second comes."""
        hold, drawn, doubled = self._by_score(worth)
        step = self._step[self._cards]
        cards: Array = step @ (doubled if self._rules.double_after_split else drawn)
        cards[..., ACE - 1, :] = step[ACE - 1] @ (drawn if self._rules.draw_split_aces else hold)
        return cards

    def _splits(self) -> Array:
        """The worth of splitting each pair. The second hand knows how the first has ended."""
        second = self._split_cards(self._worth[:_BLACKJACK])
        return self._split_cards(second.swapaxes(0, 1))[np.diag_indices(TEN)]

    def _ending(self, hand: Hand) -> int:
        if hand.outcome is Outcome.SURRENDERED:
            return _SURRENDERED
        if is_blackjack(self._rules, hand):
            return _BLACKJACK
        return int(_HELD[_place(score_of(self._rules, hand))]) + _DOUBLED * (hand.stake > 1)


def outcomes(
    draws: NextCard, worth: Array, facts: Array, hands: Sequence[Hand], finished: int = 0
) -> Array:
    """The chance of each fact when playing for one aim. `facts` has a row for each ending."""
    both = np.concatenate([worth, facts.reshape(_ENDINGS, _ENDINGS, -1)], axis=-1)
    return SpotPlay(draws, both, by_the_first).best(hands, finished)[1:]
