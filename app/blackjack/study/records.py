"""A table's best games, how well it has been played over time, and its milestones.

No milestone is stored: each is found anew in history.
"""

from collections.abc import Iterable
from functools import cache, partial
from typing import NamedTuple

from blackjack.coach.judges import Judge
from blackjack.coach.solutions import Progress
from blackjack.storage import queries
from blackjack.storage.entries import Entry, Record
from blackjack.storage.queries import GameSummary, Past, RoundId, Trail
from blackjack.study.index_plays import USUAL_STUDENT, Student
from blackjack.study.review import Review, entries_of, review

BEST = 3
_MOST_STRETCHES, _SHORTEST_STRETCH = 24, 10


class Feat(NamedTuple):
    """So many rounds in a row without a mistake."""

    rounds: int
    # The fewest that each of them must have.
    decisions: int = 0
    # Whether each must be lost.
    lost: bool = False


SKILLS = {
    "ten": Feat(10),
    "thirty": Feat(30),
    "hundred": Feat(100),
    "threeHundred": Feat(300),
    "longHand": Feat(1, decisions=4),
    "steady": Feat(5, lost=True),
}
RARE_HANDS = tuple(queries.RARE_HANDS)
# One more than any skill needs, to tell a run that has just reached its length.
_TAIL = 1 + max(skill.rounds for skill in SKILLS.values())


class BestGames(NamedTuple):
    by_bank: list[GameSummary]
    by_length: list[GameSummary]


class Stretch(NamedTuple):
    """Some rounds in a row, counted from the table's first."""

    first: int
    last: int
    # The share of right moves.
    accuracy: float


class Skilfulness(NamedTuple):
    # None while rounds are yet to be reviewed.
    stretches: list[Stretch] | None
    # When each was reached, and how many rounds count towards each now.
    milestones: dict[str, int]
    runs: dict[str, int]


def best_games(past: Past) -> BestGames:
    """Of equals, the earlier comes first."""
    games = queries.games(past)
    return BestGames(
        sorted(games, key=lambda it: -it.highest_bank)[:BEST],
        sorted(games, key=lambda it: -it.rounds)[:BEST],
    )


def rare_hands(past: Past) -> dict[str, int]:
    """When each was first dealt, if it was."""
    firsts = {name: queries.first_with(past, name) for name in RARE_HANDS}
    return _dated(past, {name: first for name, first in firsts.items() if first})


def skilfulness(past: Past, review_name: str) -> Skilfulness:
    trail = queries.trail(past, review_name)
    stretches = None if -1 in trail.decisions else _stretches(trail)
    return Skilfulness(stretches, _dated(past, _first_skills(trail)), _runs_so_far(trail))


def _stretches(trail: Trail) -> list[Stretch]:
    """Of like lengths, so that no short last one jumps about."""
    rounds = len(trail.games)
    many = max(1, min(_MOST_STRETCHES, rounds // _SHORTEST_STRETCH))
    found = []
    for part in range(many):
        start, end = rounds * part // many, rounds * (part + 1) // many
        if made := sum(trail.decisions[start:end]):
            found.append(Stretch(start + 1, end, 1 - sum(trail.mistakes[start:end]) / made))
    return found


def _dated(past: Past, round_ids: dict[str, RoundId]) -> dict[str, int]:
    return {
        name: record.dealt_at
        for name, (game, number) in round_ids.items()
        for record in past.rounds(game, number, number)
    }


def _counting(trail: Trail, skill: Feat) -> bytes:
    """For each round, 1 if it counts towards the skill."""
    rounds = zip(trail.lost, trail.decisions, trail.mistakes, strict=True)
    fewest, must_lose = skill.decisions, skill.lost
    return bytes(
        [made >= fewest and lost >= must_lose and not wrong for lost, made, wrong in rounds]
    )


def _first_skills(trail: Trail, names: Iterable[str] = SKILLS) -> dict[str, RoundId]:
    """Where each was first shown, among the rounds that have been reviewed."""
    counting, firsts = cache(partial(_counting, trail)), {}
    for name in names:
        skill = SKILLS[name]
        start = counting(skill._replace(rounds=0)).find(b"\1" * skill.rounds)
        if start >= 0:
            firsts[name] = trail.round_id(start + skill.rounds - 1)
    return firsts


def _runs_so_far(trail: Trail) -> dict[str, int]:
    """For each skill, how many of the latest rounds in a row count towards it."""
    tail = Trail(*(column[-_TAIL:] for column in trail))
    return {
        name: len(_counting(tail, skill).rpartition(b"\0")[2]) for name, skill in SKILLS.items()
    }


class Watch:
    """Finds what each round in play is the first to reach, and spares the coach where it can."""

    def __init__(self, past: Past, judge: Judge, student: Student = USUAL_STUDENT) -> None:
        self._past, self._judge, self._student = past, judge, student
        self.review_name = student.review_name(judge)
        self._earned: set[str] = set()

    def look_at(self, record: Record, progress: Progress) -> tuple[list[str], list[Entry]]:
        """Its milestones, and what is to be kept of the reviews that it took to find them."""
        round_id = RoundId(record.game, record.number)
        skills, reviews = self._skills(round_id, len(record.round.moves), progress)
        return self._rare_hands(round_id) + skills, entries_of(self._past, reviews)

    def _rare_hands(self, round_id: RoundId) -> list[str]:
        found = [it for it in queries.rare_hands_in(self._past, round_id) if it not in self._earned]
        self._earned.update(found)
        return [name for name in found if queries.first_with(self._past, name) == round_id]

    def _skills(
        self, round_id: RoundId, moves: int, progress: Progress
    ) -> tuple[list[str], list[Review]]:
        wanted = [it for it in SKILLS if it not in self._earned and moves >= SKILLS[it].decisions]
        if not wanted:
            return [], []
        tail = queries.trail(self._past, self.review_name, round_id, _TAIL)
        if not tail.games or tail.round_id(-1) != round_id:
            return [], []
        at_hand = [name for name in wanted if _may_end_with(tail, SKILLS[name])]
        if not at_hand:
            return [], []
        firsts = _first_skills(queries.trail(self._past, self.review_name, round_id))
        self._earned.update(name for name, first in firsts.items() if first < round_id)
        at_hand = [name for name in at_hand if name not in self._earned]
        reviews = self._review(tail, [SKILLS[name] for name in at_hand], progress)
        # A run that these reviews show to be longer was reached before, and is no news.
        firsts = _first_skills(tail, at_hand)
        self._earned.update(firsts)
        return [name for name, first in firsts.items() if first == round_id], reviews

    def _review(self, tail: Trail, skills: list[Feat], progress: Progress) -> list[Review]:
        """Fills the tail in, from its end back to a mistake or to the round before the run."""
        reviews = []
        reach = max((skill.rounds + 1 for skill in skills), default=0)
        for index in range(len(tail.games))[::-1][:reach]:
            if tail.decisions[index] < 0:
                # Lets the job be cancelled between rounds.
                progress(0)
                game, number = tail.round_id(index)
                for record in self._past.rounds(game, number, number):
                    reviews.append(done := review(record, self._judge, progress, self._student))
                    tail.decisions[index], tail.mistakes[index] = done.decisions, len(done.mistakes)
            if tail.mistakes[index]:
                break
        return reviews


def _may_end_with(tail: Trail, skill: Feat) -> bool:
    """Whether it would, if the rounds that are yet to be reviewed were all well played."""
    last = slice(-skill.rounds, None)
    enough = len(tail.games) >= skill.rounds and not any(tail.mistakes[last])
    return enough and (all(tail.lost[last]) or not skill.lost)
