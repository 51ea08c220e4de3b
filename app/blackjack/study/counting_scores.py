"""How well the player has counted, bet and played, in rehearsals and when asked at the table."""

import time
from datetime import date
from enum import StrEnum, auto
from typing import NamedTuple

from blackjack.storage.entries import CountingScore
from blackjack.storage.queries import Past


class Skill(StrEnum):
    """These words are in saved games."""

    COUNT = auto()
    BETS = auto()
    PLAYS = auto()


class Source(StrEnum):
    """These words are in saved games."""

    REHEARSAL = auto()
    TABLE = auto()


class Grade(NamedTuple):
    right: int
    asked: int


def entry_of(source: Source, skill: Skill, score: Grade) -> CountingScore:
    return CountingScore(
        scored_at=int(time.time()),
        activity=source,
        skill=skill,
        asked=score.asked,
        right_answers=score.right,
    )


def scores(past: Past, **equal: str) -> dict[Skill, list[Grade]]:
    """The oldest first: one for each rehearsal, and one for each day's answers at the table."""
    found: dict[Skill, list[Grade]] = {}
    for skill in Skill:
        sittings: dict[object, Grade] = {}
        for it in past.entries(CountingScore, skill=skill.value, **equal):
            key = date.fromtimestamp(it.scored_at) if it.activity == Source.TABLE else it.scored_at
            right, asked = sittings.get(key, (0, 0))
            sittings[key] = Grade(right + it.right_answers, asked + it.asked)
        found[skill] = [score for score in sittings.values() if score.asked]
    return found
