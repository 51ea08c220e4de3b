"""Many shoes, dealt from side by side."""

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from blackjack.coach.simulator.hands import Numbers
from blackjack.engine.cards import PACK

# Cards are their values. A column is a shoe, so the cards in play lie close together in memory.
Cards = NDArray[np.int8]
# Some of the shoes that are still in play, by their places among those.
Lanes = Numbers | slice
ALL = slice(None)
# So many shoes' random keys fit the processor's cache.
_SHUFFLED_AT_ONCE = 256
_VALUE_BITS = 0b1111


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


def hi_lo(cards: Cards) -> Cards:
    low, high = (cards >= 2) & (cards <= 6), (cards == 1) | (cards == 10)
    tags: Cards = low.view(np.int8) - high.view(np.int8)
    return tags


class Shoes:
    """`chance` shuffles the discards of a shoe that runs out within a round."""

    def __init__(self, cards: Cards, chance: Generator) -> None:
        self._cards, self._chance = cards, chance
        self._size, self._width = cards.shape
        # The running count before each card, and after the last.
        self._running = _running_counts(cards)
        # For each shoe in play, its next card and its round's first, as flat indices.
        self._next: Numbers = np.arange(self._width)
        self._first = self._next.copy()

    def __len__(self) -> int:
        return len(self._next)

    def end_round(self, shuffle_after: float) -> None:
        """Put away the shoes that have reached the cut card."""
        self._next = self._next[self._next // self._width < self._size * shuffle_after]
        self._first = self._next.copy()

    def draw(self, lanes: Lanes = ALL) -> Cards:
        places = self._next[lanes]
        if places.max(initial=0) >= self._cards.size:
            self._shuffle_discards(np.arange(len(self))[lanes][places >= self._cards.size])
            places = self._next[lanes]
        cards = self._cards.take(places)
        self._next[lanes] = places + self._width
        return cards

    def true_counts(self, lanes: Lanes = ALL, hole_tags: Cards | None = None) -> Numbers:
        """Rounded down. A hole card has been drawn but not seen, so its tag is taken off."""
        places = self._next[lanes]
        running, unseen = self._running.take(places), self._size - places // self._width
        if hole_tags is None:
            unseen = np.maximum(unseen, 1)
        else:
            running -= hole_tags[lanes]
            unseen += 1
        counts: Numbers = np.floor(running * 52 / unseen).astype(np.intp)
        return counts

    def _shuffle_discards(self, lanes: Numbers) -> None:
        """The cards on the table become the first of the shoe, and the discards follow."""
        discards, shoes = np.divmod(self._first[lanes], self._width)
        places = np.arange(self._size)[:, None]
        keys = self._chance.random((self._size, len(lanes)))
        order = np.where(places < discards, keys, -1).argsort(axis=0, kind="stable")
        cards = np.take_along_axis(self._cards[:, shoes], order, axis=0)
        self._cards[:, shoes], self._running[:, shoes] = cards, _running_counts(cards)
        self._next[lanes] -= discards * self._width
        self._first[lanes] = shoes


def _running_counts(cards: Cards) -> NDArray[np.int16]:
    running = np.zeros((len(cards) + 1, cards.shape[1]), np.int16)
    # A row at a time is several times as quick as `cumsum` down the columns.
    for place, row in enumerate(cards):
        np.add(running[place], hi_lo(row), out=running[place + 1])
    return running
