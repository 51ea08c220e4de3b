"""Wins and losses in a row, for the felt and for Statistics alike."""

from collections.abc import Iterable
from functools import reduce


def streak_after(streak: int, winner: str | None) -> int:
    """A streak counts wins upwards and losses downwards. A tie leaves it as it is.

    It follows the round's winner, so insurance has no part in it.
    """
    if winner == "player":
        return max(streak, 0) + 1
    if winner == "dealer":
        return min(streak, 0) - 1
    return streak


def wins_in_a_row(winners: Iterable[str | None]) -> int:
    """The winning streak that these rounds of one game end on."""
    return max(0, reduce(streak_after, winners, 0))
