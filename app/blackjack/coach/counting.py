"""Counting cards by Hi-Lo."""

from collections.abc import Sequence
from math import floor

from blackjack.engine.view import TableView

# What an ace, a two … a ten-value card adds to the count.
Tags = tuple[int, ...]
HI_LO = (-1, 1, 1, 1, 1, 1, 0, 0, 0, -1)
# A count further from 0 is played as this. The coach's figures grow too rough there.
MOST_COUNT = 15


def count_seen(seen: Sequence[int]) -> int:
    """The running count of so many aces, twos … ten-value cards."""
    return sum(tag * cards for tag, cards in zip(HI_LO, seen, strict=True))


def running_count(view: TableView) -> int:
    """0 once a shuffle is due, since the next bet is on a fresh shoe."""
    if view.shuffle_due and not view.in_round:
        return 0
    return count_seen(view.seen)


def true_count(view: TableView) -> float:
    """The running count for each 52 cards not yet seen."""
    return running_count(view) * 52 / (view.cards_left + view.face_down or 1)


def whole_count(view: TableView) -> int:
    """The true count rounded down, which is what an index is compared with."""
    return floor(true_count(view))
