"""Playing cards, and how people write them."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

RANKS = {
    "A": "Ace",
    "2": "Two",
    "3": "Three",
    "4": "Four",
    "5": "Five",
    "6": "Six",
    "7": "Seven",
    "8": "Eight",
    "9": "Nine",
    "10": "Ten",
    "J": "Jack",
    "Q": "Queen",
    "K": "King",
}
SUITS = {"S": "spades", "H": "hearts", "D": "diamonds", "C": "clubs"}
_GLYPHS = dict(zip(SUITS, "♠♥♦♣", strict=True))
_VALUES = {rank: min(number, 10) for number, rank in enumerate(RANKS, start=1)}
# Pasted suits come filled or hollow, and often with an invisible emoji selector.
_TYPED = str.maketrans("♠♥♦♣♤♡♢♧", "SHDCSHDC", "\ufe0e\ufe0f\ufeff")


@dataclass(frozen=True, slots=True)
class Card:
    """One card, such as `Card("10", "S")`."""

    rank: str
    suit: str

    def __post_init__(self) -> None:
        if self.rank not in RANKS or self.suit not in SUITS:
            raise ValueError(f"There is no card of rank {self.rank!r} and suit {self.suit!r}")

    @property
    def code(self) -> str:
        return self.rank + self.suit

    @property
    def name(self) -> str:
        return f"{RANKS[self.rank]} of {SUITS[self.suit]}"

    @property
    def value(self) -> int:
        """From 1 to 10. Whether an ace counts 11 is for the hand and the rules to say."""
        return _VALUES[self.rank]

    def __str__(self) -> str:
        return self.rank + _GLYPHS[self.suit]


PACK = tuple(Card(rank, suit) for suit in SUITS for rank in RANKS)
_BY_CODE = {card.code: card for card in PACK} | {"T" + suit: Card("10", suit) for suit in SUITS}


def read_cards(text: str) -> tuple[Card, ...]:
    """Read cards as people type them: `10s`, `TS` or `10♠`, between commas or spaces."""
    cards = []
    for word in re.findall(r"[^\s,;]+", text):
        card = _BY_CODE.get(word.translate(_TYPED).upper())
        if card is None:
            raise ValueError(
                f"Cannot read the card {word!r}: write a rank (A, 2 to 10, J, Q, K) "
                "and a suit (S, H, D, C), such as 10S"
            )
        cards.append(card)
    return tuple(cards)


def codes(cards: Iterable[Card]) -> str:
    return " ".join(card.code for card in cards)


def spell(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))


def count_values(cards: Iterable[Card]) -> tuple[int, ...]:
    """How many aces, twos … nines and ten-value cards there are."""
    counts = [0] * 10
    for card in cards:
        counts[card.value - 1] += 1
    return tuple(counts)
