"""The rules as arrays: every kind of hand has a number, and what becomes of it is looked up.

The arrays are filled by asking the engine and the judges, about one hand of each kind.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import cache, lru_cache
from itertools import product

import numpy as np
from numpy.typing import NDArray

from blackjack.coach.chart import chart
from blackjack.coach.indices import INSURANCE_MOVES, Counting, indices, trend_of
from blackjack.coach.position import ACE, VALUES
from blackjack.coach.rows import Row, row_of
from blackjack.coach.solutions import Progress
from blackjack.engine.cards import PACK
from blackjack.engine.hand import (
    Hand,
    Outcome,
    is_blackjack,
    is_live,
    outcome_of,
    unrounded_gains,
    with_cards,
)
from blackjack.engine.rules import Rules
from blackjack.engine.view import Move, Phase, Spot, TableView, Turn

Numbers = NDArray[np.intp]

# A move's number is its place here. Those before HOLD take a card.
MOVES = (Move.DRAW, Move.DOUBLE, Move.SPLIT, Move.HOLD, Move.SURRENDER)
DRAW, DOUBLE, SPLIT, HOLD, SURRENDER = range(len(MOVES))
# The numbers of two kinds of hand.
EMPTY, SURRENDERED = 0, 1
# The length of an axis that is indexed by a card's value, which leaves 0 unused.
CARD_VALUES = 11
_CARDS = {card.value: card for card in PACK}


class Hands:
    """Every array's first index is the number of a kind of hand, the dealer's included."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.examples = [Hand(stake=1), Hand(stake=1, outcome=Outcome.SURRENDERED)]
        self._numbers = {_kind(hand): number for number, hand in enumerate(self.examples)}
        # The list grows as new kinds are met, and the loop goes on over those.
        following = [self._next_hands(hand) for hand in self.examples]
        # By a move that takes a card, and by that card: the hand that comes of it.
        self.after: Numbers = np.array(following)
        self.with_card: Numbers = self.after[:, DRAW].copy()
        self.totals = np.array([hand.total for hand in self.examples])
        self.is_blackjack = self._whether(lambda hand: is_blackjack(rules, hand))
        self.is_live = self._whether(lambda hand: is_live(rules, hand))
        self.goes_on = self._whether(_goes_on)
        self.dealer_draws = self._whether(lambda hand: rules.dealer_draws(hand.total, hand.soft))
        # By the dealer's hand: what it wins for each dollar of the opening bet.
        self.net = np.array([self._nets(hand) for hand in self.examples])

    def _next_hands(self, hand: Hand) -> list[list[int]]:
        before = {DRAW: hand} if _goes_on(hand) else {}
        if before and len(hand.cards) == 2:
            before[DOUBLE] = replace(hand, stake=2)
        if before and _is_pair(hand):
            before[SPLIT] = Hand(stake=1, from_split=True, cards=hand.cards[:1])
        following = [[EMPTY] * CARD_VALUES for _ in range(HOLD)]
        for move, value in product(before, VALUES):
            following[move][value] = self._number(
                with_cards(self.rules, before[move], _CARDS[value])
            )
        return following

    def _number(self, hand: Hand) -> int:
        number = self._numbers.setdefault(_kind(hand), len(self.examples))
        if number == len(self.examples):
            self.examples.append(hand)
        return number

    def _whether(self, holds: Callable[[Hand], bool]) -> NDArray[np.bool_]:
        return np.array([holds(hand) for hand in self.examples])

    def _nets(self, hand: Hand) -> list[float]:
        pays = unrounded_gains(self.rules)
        outcomes = (hand.outcome or outcome_of(self.rules, hand, it) for it in self.examples)
        return [hand.stake * pays[outcome] for outcome in outcomes]


class Strategy:
    """A counter's moves, or else the chart's, which are the same at every count."""

    def __init__(self, hands: Hands, counting: Counting | None) -> None:
        rules, self.counts = hands.rules, counting is not None
        cells = chart(rules).all_cells

        def by_count(row: Row | None, up_card: int, legal: frozenset[Move]) -> list[Move]:
            if counting is None:
                return [cells[row, up_card].first_of(legal) if row else Move.DECLINE]
            trend = trend_of(rules, row, up_card, counting.system)
            chosen = counting.chosen(row, up_card)
            return [trend.move(it, legal, chosen) for it in counting.system.counts(rules.decks)]

        @cache
        def choose(row: Row, up_card: int, legal: frozenset[Move]) -> list[int]:
            return [MOVES.index(move) for move in by_count(row, up_card, legal)]

        # By the count's place among the system's counts.
        offers = by_count(None, ACE, INSURANCE_MOVES)
        self.insures = np.array([rules.insurance and move is Move.INSURE for move in offers])
        # By whether the spot has no room to split, the up-card, the hand and the count's place.
        shape = (2, CARD_VALUES, len(hands.examples), len(offers))
        self.moves = np.full(shape, HOLD, np.int8)
        for full, legality in enumerate((rules, replace(rules, max_hands=1))):
            for up_card, (number, hand) in product(VALUES, enumerate(hands.examples)):
                if len(hand.cards) > 1 and _goes_on(hand):
                    view = _facing(legality, hand, up_card)
                    # A split ace that may not draw or split has no choice.
                    if view.moves & {Move.DRAW, Move.SPLIT} and (row := row_of(view)):
                        self.moves[full, up_card, number] = choose(row, up_card, view.moves)


hands_of = lru_cache(maxsize=4)(Hands)
_strategy = lru_cache(maxsize=8)(Strategy)


def strategy_of(hands: Hands, counting: Counting | None, progress: Progress) -> Strategy:
    """Slow at first for each set of rules, which is what `progress` follows."""
    # This solves all that the judge needs, as a strategy itself would without a word of progress.
    if counting:
        indices(hands.rules, progress, counting.system)
    else:
        chart(hands.rules, progress)
    return _strategy(hands, counting)


def _kind(hand: Hand) -> tuple[object, ...]:
    """All that can matter of a hand from here on."""
    if hand.total > 21 or hand.stake > 1:
        return min(hand.total, 22), hand.stake
    if len(hand.cards) > 2:
        return hand.total, hand.soft, hand.split_ace
    cards = (len(hand.cards), _is_pair(hand), hand.from_split, hand.split_ace)
    return hand.total, hand.soft, hand.outcome, cards


def _goes_on(hand: Hand) -> bool:
    return hand.total < 21 and hand.stake == 1 and hand.outcome is None


def _is_pair(hand: Hand) -> bool:
    return len(hand.cards) == 2 and hand.cards[0].value == hand.cards[1].value


def _facing(rules: Rules, hand: Hand, up_card: int) -> TableView:
    return TableView(
        rules=rules,
        bank=1,
        phase=Phase.PLAYING,
        dealer=Hand(cards=(_CARDS[up_card],)),
        spots=(Spot(bet=1, hands=(hand,)),),
        turn=Turn(0, 0),
    )
