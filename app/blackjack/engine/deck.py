"""Shuffled cards."""

import random
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from math import isnan
from numbers import Integral

from blackjack.engine.cards import PACK, Card
from blackjack.engine.rules import shown

_MOST_DECKS = 10_000


class Deck:
    """One or more shuffled 52-card decks. Without a seed, the system's randomness shuffles."""

    def __init__(self, decks: int = 1, *, seed: int | None = None) -> None:
        if decks not in range(1, _MOST_DECKS + 1):
            raise ValueError(
                f"A deck needs at least one pack of cards and at most {_MOST_DECKS:,}, "
                f"as a whole number, not {shown(decks)}"
            )
        self._decks = int(decks)
        # `random` takes no NumPy integer, and would seed each NaN differently.
        seed = int(seed) if isinstance(seed, Integral) else seed
        if isinstance(seed, float) and isnan(seed):
            raise ValueError("A seed is a whole number, not nan")
        # The system's generator has no state to copy, so it is not kept.
        self._seeded = None if seed is None else random.Random(seed)
        self.shuffle()

    def shuffle(self) -> None:
        """Gather every card and shuffle."""
        self._cards = list(PACK * self._decks)
        self._mix(self._cards)

    def draw(self) -> Card:
        if not self._cards:
            raise IndexError("The deck is empty")
        return self._cards.pop(0)

    def __len__(self) -> int:
        return len(self._cards)

    def __iter__(self) -> Iterator[Card]:
        return iter(self._cards)

    def _mix(self, cards: list[Card]) -> None:
        (self._seeded or random.SystemRandom()).shuffle(cards)


def digest(key: str) -> bytes:
    """As good as random, and the same everywhere. This must never change: saves hold only keys."""
    # It loads OpenSSL, which the first screen does not need.
    from hashlib import sha256

    return sha256(key.encode()).digest()


def shuffled_by(key: str, decks: int) -> tuple[Card, ...]:
    """The one order that a key gives. This must never change: saves hold only the key.

    Sorting by a hash gives the same order everywhere, which Python does not promise of `random`.
    """

    def place(deck: int, card: Card) -> bytes:
        return digest(f"{key} {deck} {card.code}")

    shoe = [(deck, card) for deck in range(1, decks + 1) for card in PACK]
    return tuple(card for _, card in sorted(shoe, key=lambda it: place(*it)))


class Shoe(Deck):
    """A deck that lasts from round to round, and can be stacked."""

    def stack(self, top: Sequence[Card]) -> None:
        """Move these cards to the top."""
        self._check(top)
        for card in top:
            self._cards.remove(card)
        self._cards[:0] = top

    def keep(self, cards: Iterable[Card]) -> None:
        """Hold these cards, in this order; all the others are discards."""
        kept = list(cards)
        self._check(kept)
        self._cards = kept

    def shuffled_discards(self) -> list[Card]:
        whole = Counter(dict.fromkeys(PACK, self._decks))
        discards = list((whole - Counter(self._cards)).elements())
        self._mix(discards)
        return discards

    def _check(self, cards: Sequence[Card]) -> None:
        for card, times in Counter(cards).items():
            if times > self._decks:
                holder = "the deck" if self._decks == 1 else "the shoe"
                raise ValueError(
                    f"{card.code} is named {times} times, but {holder} holds only {self._decks}"
                )
