"""What the save file holds besides games and rounds, as values.

A new kind of entry is a dataclass here, and a table in schema.py with columns of the same names.
An entry replaces an earlier one with the same primary key.
"""

from dataclasses import dataclass

from blackjack.engine.view import Move
from blackjack.storage.changes import Entry

# The coach's sums are kept in whole millionths of a dollar.
MILLION = 1_000_000


@dataclass(frozen=True, kw_only=True)
class ReviewEntry(Entry):
    TABLE = "reviews"
    BY_PLAYER = False

    game: int
    number: int
    decisions: int
    # What the bets were worth from a full shoe, in millionths. The count's part is not kept.
    expected: int
    judge: str


@dataclass(frozen=True, kw_only=True)
class MistakeEntry(Entry):
    TABLE = "mistakes"
    BY_PLAYER = False

    game: int
    number: int
    decision: int
    better: Move
    # In millionths.
    cost: int
    position: str | None
    judge: str


@dataclass(frozen=True, kw_only=True)
class CountingResult(Entry):
    """A personal best. Every field is in the key, so that a worse one can never replace it."""

    TABLE = "counting_bests"

    drill: str
    right_answers: int
    milliseconds: int


@dataclass(frozen=True, kw_only=True)
class CountingScore(Entry):
    """One part of a rehearsal's score, or one answer when the table has asked for the count."""

    TABLE = "counting_scores"

    # In seconds since 1970.
    scored_at: int
    activity: str
    skill: str
    asked: int
    right_answers: int


@dataclass(frozen=True, kw_only=True)
class ExamEntry(Entry):
    """Erasing history leaves it."""

    TABLE = "exams"

    # When it began, in milliseconds since 1970.
    id: int
    system: str
    # These three are JSON, and stay as they were when it began.
    rules: str
    plan: str
    plays: str
    # One for each shoe.
    shuffle_keys: str
    # All that the student has done, such as "bet:15 play:hold sweep count:-3".
    actions: str = ""
    # With those of the student's spot in a round that was sat out.
    others_moves: str = ""
    given_up: bool = False
    # In millionths of a dollar an hour. None until there is a verdict.
    plan_gain: int | None = None
    gain_left: int = 0
    ready: bool = False


@dataclass(frozen=True, kw_only=True)
class PositionEntry(Entry):
    """A position in My mistakes, and how often in a row it has been answered rightly."""

    TABLE = "drills"

    table_name: str
    position: str
    streak: int
    judge: str


@dataclass(frozen=True, kw_only=True)
class BrokenStreak(PositionEntry):
    """For a mistake that a review finds made again."""

    BY_PLAYER = False

    streak: int = 0


@dataclass(frozen=True, kw_only=True)
class DailyEntry(Entry):
    TABLE = "daily_deals"

    # Not `table_name`, so that erasing history leaves it: a day counts once.
    table_id: str
    # Such as 2026-12-26.
    day: str
    # Those of each round that has been dealt, with commas between the rounds.
    moves: str
    # How many are finished.
    rounds: int
    # Both 0 until the finished deal has been judged.
    decisions: int = 0
    right_moves: int = 0


@dataclass(frozen=True, kw_only=True)
class CellEntry(Entry):
    """How well a cell of the chart is known."""

    TABLE = "cells"

    table_name: str
    cell: str
    # The chart's, when it was practised.
    answer: str
    # Whether the last answer was right.
    known: bool
    # As FSRS reckons them.
    stability: float
    difficulty: float
    # In seconds since 1970.
    answered_at: int
    due: int


@dataclass(frozen=True, kw_only=True)
class LessonEntry(Entry):
    TABLE = "lessons"

    lesson: str


@dataclass(frozen=True, kw_only=True)
class MatchEntry(Entry):
    """A match, of the Tour or with friends. Erasing history leaves it."""

    TABLE = "matches"

    id: int
    place: str
    shuffle_key: str
    # As JSON.
    seats: str
    format: str
    rules: str
    # Each of these has commas between the rounds. The bets are by seat, and 0 until they are made.
    bets: str = ""
    moves: str = ""
    others_moves: str = ""
    hinted: bool = False
    # The best place of a person, from 1, or 0 if it was given up. None while it is in play.
    finish: int | None = None
    stars: int = 0
    # With friends, the seats that came first, for their tally.
    winners: str = ""
