"""One round at many tables at once. It restates the order of play of engine/round.py."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from blackjack.coach.indices import WHOLE_COUNTS
from blackjack.coach.position import ACE
from blackjack.coach.simulator.hands import (
    CARD_VALUES,
    EMPTY,
    HOLD,
    SPLIT,
    SURRENDER,
    SURRENDERED,
    Hands,
    Numbers,
    Strategy,
)
from blackjack.coach.simulator.shoes import ALL, Lanes, Shoes, hi_lo
from blackjack.engine.view import MOST_HANDS_FROM_ONE_DECK

# The hands that a spot ended with: the first at every table, and each later one where there is one.
Played = list[tuple[Lanes, Numbers]]


@dataclass(frozen=True)
class SimulatedTable:
    hands: Hands
    # One for each spot, from the left.
    strategies: tuple[Strategy, ...]
    own_spot: int


class ManyRounds:
    """Each array has an item for every shoe, and `lanes` picks those at which something is due.

    Tables are read with `take` and a flat index, which is about twice as quick as `table[i, j]`.
    """

    def __init__(self, seating: SimulatedTable, shoes: Shoes) -> None:
        self._seating, self._shoes = seating, shoes
        self._hands, self._rules = seating.hands, seating.hands.rules
        dealt = [self._hands.with_card[EMPTY].take(shoes.draw()) for _ in seating.strategies]
        self._up_cards = shoes.draw().astype(np.intp)
        self._dealer = self._hands.with_card[EMPTY].take(self._up_cards)
        self._dealt = [self._with_card(hand, shoes.draw()) for hand in dealt]
        self._hole_tags = None
        if not self._rules.no_hole_card:
            hole_cards = shoes.draw()
            self._hole_tags = hi_lo(hole_cards)
            self._dealer = self._with_card(self._dealer, hole_cards)
        self._hands_at_table = np.full(len(shoes), len(dealt), np.int8)

    def play(self) -> NDArray[np.float64]:
        """What the player wins at each table, for a bet of one dollar."""
        hands, seating = self._hands, self._seating
        insured = self._insure(seating.strategies[seating.own_spot])
        playing = ~(hands.is_blackjack.take(self._dealer) & self._rules.peeks)
        spots = [
            self._play_spot(strategy, dealt, playing)
            for strategy, dealt in zip(seating.strategies, self._dealt, strict=True)
        ]
        self._play_dealer([hand for spot in spots for hand in spot], insured)
        net = np.zeros(len(self._shoes))
        for lanes, hand in spots[seating.own_spot]:
            net[lanes] += hands.net.take(hand * len(hands.net) + self._dealer[lanes])
        net[insured] += np.where(hands.is_blackjack.take(self._dealer[insured]), 1, -0.5)
        return net

    def _insure(self, strategy: Strategy) -> Numbers:
        lanes: Numbers = (self._up_cards == ACE).nonzero()[0]
        return lanes.compress(strategy.insures.take(self._count_places(lanes)))

    def _play_spot(self, strategy: Strategy, dealt: Numbers, playing: NDArray[np.bool_]) -> Played:
        first, goes_on = dealt.copy(), self._hands.goes_on
        splits = np.zeros(len(dealt), np.int8)
        self._play_hand(strategy, first, (playing & goes_on.take(first)).nonzero()[0], splits)
        played: Played = [(ALL, first)]
        lanes, later = splits.astype(bool).nonzero()[0], np.empty_like(first)
        while len(lanes):
            # Every hand of a spot starts from a card of the same pair.
            later[lanes] = self._hands.after[dealt[lanes], SPLIT, self._shoes.draw(lanes)]
            self._play_hand(strategy, later, lanes[goes_on.take(later[lanes])], splits)
            played.append((lanes, later[lanes]))
            lanes = lanes[splits[lanes] >= len(played)]
        return played

    def _play_hand(
        self, strategy: Strategy, held: Numbers, lanes: Numbers, splits: NDArray[np.int8]
    ) -> None:
        """Play one hand at these tables to its end, which is left in `held`."""
        hand = held.take(lanes)
        while len(lanes):
            move = self._choose(strategy, hand, lanes, splits)
            held[lanes[move == SURRENDER]] = SURRENDERED
            splitting = lanes[move == SPLIT]
            splits[splitting] += 1
            self._hands_at_table[splitting] += 1

            taking = (move < HOLD).nonzero()[0]
            lanes = lanes.take(taking)
            choice = hand.take(taking) * HOLD + move.take(taking)
            hand = self._hands.after.take(choice * CARD_VALUES + self._shoes.draw(lanes))
            held[lanes] = hand
            going_on = self._hands.goes_on.take(hand).nonzero()[0]
            lanes, hand = lanes.take(going_on), hand.take(going_on)

    def _choose(
        self, strategy: Strategy, hand: Numbers, lanes: Numbers, splits: NDArray[np.int8]
    ) -> NDArray[np.int8]:
        full = splits.take(lanes) >= self._rules.max_hands - 1
        if self._rules.decks == 1:
            full |= self._hands_at_table.take(lanes) >= MOST_HANDS_FROM_ONE_DECK
        cell = (full * CARD_VALUES + self._up_cards.take(lanes)) * len(self._hands.examples) + hand
        if strategy.counts:
            cell = cell * len(WHOLE_COUNTS) + self._count_places(lanes)
        moves: NDArray[np.int8] = strategy.moves.take(cell)
        return moves

    def _play_dealer(self, played: Played, insured: Numbers) -> None:
        hands, dealer = self._hands, self._dealer
        live = np.zeros(len(dealer), bool)
        for where, hand in played:
            live[where] |= hands.is_live.take(hand)
        if self._rules.no_hole_card:
            # With no live hand, the second card is only to see whether it makes a blackjack.
            waiting = np.any([hands.is_blackjack.take(hand) for hand in self._dealt], axis=0)
            waiting &= hands.totals.take(dealer) >= 10
            waiting[insured] = True
            lanes = (waiting & ~live).nonzero()[0]
            dealer[lanes] = self._with_card(dealer[lanes], self._shoes.draw(lanes))
        lanes = (live & hands.dealer_draws.take(dealer)).nonzero()[0]
        while len(lanes):
            dealer[lanes] = hand = self._with_card(dealer.take(lanes), self._shoes.draw(lanes))
            lanes = lanes.compress(hands.dealer_draws.take(hand))

    def _with_card(self, hand: Numbers, cards: NDArray[np.int8]) -> Numbers:
        return self._hands.with_card.take(hand * CARD_VALUES + cards)

    def _count_places(self, lanes: Numbers) -> Numbers:
        """Where the true count now is in WHOLE_COUNTS."""
        counts = self._shoes.true_counts(lanes, self._hole_tags)
        return np.minimum(np.maximum(counts, WHOLE_COUNTS[0]), WHOLE_COUNTS[-1]) - WHOLE_COUNTS[0]
