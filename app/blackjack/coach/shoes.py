"""The shoes from which charts and edges are worked out: a full one, and two average ones."""

from collections.abc import Sequence
from functools import cache
from itertools import combinations_with_replacement

from blackjack.coach.counting import HI_LO
from blackjack.coach.position import VALUES
from blackjack.engine.cards import PACK, count_values

# True counts. At 10, each deck has a card less of each low rank and a card more of each high one.
FULL = 0
COUNTS = (FULL, -10, 10)
# Every two cards, the lower value first.
TWO_CARDS = tuple(combinations_with_replacement(VALUES, 2))


@cache
def average_shoe(decks: int, count: int) -> tuple[int, ...]:
    """How many aces, twos … ten-value cards it holds, for one of COUNTS."""
    deck = zip(count_values(PACK), HI_LO, strict=True)
    return tuple(round(decks * cards * (1 - tag * count / 40)) for cards, tag in deck)


def order_chance(shoe: tuple[int, ...], values: Sequence[int]) -> float:
    """That these values come next, in this order."""
    chance, size = 1.0, sum(shoe)
    for gone, value in enumerate(values):
        chance *= max(shoe[value - 1] - values[:gone].count(value), 0) / (size - gone)
    return chance
