"""What the save file holds, as values: a round's record, and entries for all else.

A kind of entry is a dataclass beside its feature, and a table in schema.py with the same columns.
An entry replaces an earlier one with the same primary key.
"""

import time
from typing import ClassVar, NamedTuple

from blackjack.engine.round import RoundSnapshot

# The coach's sums are kept in whole millionths of a dollar.
MILLION = 1_000_000
# Before the judge's name, in a review that an upgrade has set aside to be done again.
OUTDATED = "outdated "


def id_after(latest: int) -> int:
    """By the clock, so that copies of the file do not collide; but the clock may be put back."""
    return max(time.time_ns() // 1_000_000, latest + 1)


class Record(NamedTuple):
    """A round as it is saved."""

    game: int
    number: int
    # Seconds since 1970, in UTC.
    dealt_at: int
    round: RoundSnapshot


class Entry:
    TABLE: ClassVar[str]
    # False for what the coach can work out again, which is no loss to warn of.
    BY_PLAYER: ClassVar[bool] = True
