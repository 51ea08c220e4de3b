"""One round at many tables at once. It restates the order of play of engine/round.py."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from blackjack.coach.counting import HI_LO, System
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
from blackjack.engine.cards import PACK
from blackjack.engine.view import MOST_HANDS_FROM_ONE_DECK

# Cards are their values. A column is a shoe, so the cards in play lie close together in memory.
Cards = NDArray[np.int8]
# Some of the shoes that are still in play, by their places among those.
Lanes = Numbers | slice
ALL = slice(None)
# So many shoes' random keys fit the processor's cache.
_SHUFFLED_AT_ONCE = 256
_VALUE_BITS = 0b1111
# The hands that a spot ended with: the first at every table, and each later one where there is one.
Played = list[tuple[Lanes, Numbers]]


def shuffled(decks: int, shoes: int, chance: Generator) -> Cards:
    """Sorts random keys with a card in their last bits, which is far quicker than `permuted`.

    Two of a shoe's keys are equal in about one shoe of 5,000, and leave two neighbours in order.
    """
    values = np.array([card.value for card in PACK] * decks, np.uint32)
    cards = np.empty((len(values), shoes), np.int8)
    for first in range(0, shoes, _SHUFFLED_AT_ONCE):
        some = cards[:, first : first + _SHUFFLED_AT_ONCE]
        keys = chance.bit_generator.random_raw(some.size // 2).view(np.uint32)
        keys = keys.reshape(-1, len(values))
        keys &= ~np.uint32(_VALUE_BITS)
        keys |= values
        keys.sort()
        some[:] = (keys.astype(np.int8) & _VALUE_BITS).T
    return cards


def tags_of(cards: Cards, system: System) -> Cards:
    """Adds up the steps from each value's tag to the next, which is far quicker than `take`."""
    tags = np.full_like(cards, system.tags[0])
    for value, (below, tag) in enumerate(pairwise(system.tags), start=2):
        if tag != below:
            tags += (cards >= value).view(np.int8) * np.int8(tag - below)
    return tags


class Shoes:
    """`chance` shuffles the discards of a shoe that runs out within a round."""

    def __init__(self, cards: Cards, chance: Generator, system: System = HI_LO) -> None:
        self._cards, self._chance, self.system = cards, chance, system
        self._size, self._width = cards.shape
        # The running count before each card, and after the last.
        self._running = _running_counts(cards, self.system)
        # For each shoe in play, its next card and its round's first, as flat indices.
        self._next: Numbers = np.arange(self._width)
        self._first = self._next.copy()

    def __len__(self) -> int:
        return len(self._next)

    def end_round(self, shuffle_after: float) -> None:
        """Put away the shoes that have reached the cut card."""
        self._next = self._next[self._next // self._width < self._size * shuffle_after]
        self._first = self._next.copy()

    @contextmanager
    def only(self, lanes: Numbers) -> Iterator[None]:
        """Put the other shoes aside for one round."""
        every = self._next
        self._next, self._first = every[lanes], every[lanes]
        yield
        every[lanes] = self._next
        self._next = every

    def draw(self, lanes: Lanes = ALL) -> Cards:
        places = self._next[lanes]
        if places.max(initial=0) >= self._cards.size:
            self._shuffle_discards(np.arange(len(self))[lanes][places >= self._cards.size])
            places = self._next[lanes]
        cards = self._cards.take(places)
        self._next[lanes] = places + self._width
        return cards

    def counts(self, lanes: Lanes = ALL, hole_tags: Cards | None = None) -> Numbers:
        """As `whole_count`. A hole card has been drawn but not seen, so its tag is taken off."""
        places = self._next[lanes]
        running, unseen = self._running.take(places), self._size - places // self._width
        if hole_tags is None:
            unseen = np.maximum(unseen, 1)
        else:
            running -= hole_tags[lanes]
            unseen += 1
        if not self.system.needs_true_count:
            return running.astype(np.intp)
        counts: Numbers = np.floor(running * (52 / self.system.divisor) / unseen).astype(np.intp)
        return counts

    def _shuffle_discards(self, lanes: Numbers) -> None:
        """The cards on the table become the first of the shoe, and the discards follow."""
        discards, shoes = np.divmod(self._first[lanes], self._width)
        places = np.arange(self._size)[:, None]
        keys = self._chance.random((self._size, len(lanes)))
        order = np.where(places < discards, keys, -1).argsort(axis=0, kind="stable")
        cards = np.take_along_axis(self._cards[:, shoes], order, axis=0)
        self._cards[:, shoes], self._running[:, shoes] = cards, _running_counts(cards, self.system)
        self._next[lanes] -= discards * self._width
        self._first[lanes] = shoes


def _running_counts(cards: Cards, system: System) -> NDArray[np.int16]:
    running = np.zeros((len(cards) + 1, cards.shape[1]), np.int16)
    running[0] = system.start(len(cards) // 52)
    # A row at a time is several times as quick as `cumsum` down the columns.
    for place, row in enumerate(cards):
        np.add(running[place], tags_of(row, system), out=running[place + 1])
    return running


@dataclass(frozen=True)
class SimulatedTable:
    hands: Hands
    # One for each spot, from the left.
    strategies: tuple[Strategy, ...]
    own_spot: int
    system: System
    # At a lower count the player only watches, and their spot is not dealt.
    watch_below: int | None = None


class ManyRounds:
    """Each array has an item for every shoe, and `lanes` picks those at which something is due.

    Tables are read with `take` and a flat index, which is about twice as quick as `table[i, j]`.
    """

    def __init__(self, seating: SimulatedTable, shoes: Shoes) -> None:
        self._seating, self._shoes = seating, shoes
        self._hands, self._rules = seating.hands, seating.hands.rules
        self._counts = shoes.system.counts(self._rules.decks)
        dealt = [self._hands.with_card[EMPTY].take(shoes.draw()) for _ in seating.strategies]
        self._up_cards = shoes.draw().astype(np.intp)
        self._dealer = self._hands.with_card[EMPTY].take(self._up_cards)
        self._dealt = [self._with_card(hand, shoes.draw()) for hand in dealt]
        self._hole_tags = None
        if not self._rules.no_hole_card:
            hole_cards = shoes.draw()
            self._hole_tags = tags_of(hole_cards, shoes.system)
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
        if not strategy.counts:
            return np.empty(0, np.intp)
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
            cell = cell * len(self._counts) + self._count_places(lanes)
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
        """Where the count now is among the system's counts."""
        counts = self._shoes.counts(lanes, self._hole_tags)
        return np.minimum(np.maximum(counts, self._counts[0]), self._counts[-1]) - self._counts[0]
