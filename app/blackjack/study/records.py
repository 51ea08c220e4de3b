"""A table's best games, how well it has been played over time, and its milestones' dates."""

from typing import NamedTuple

from blackjack.coach.judges import Judge
from blackjack.storage import queries
from blackjack.storage.queries import GameSummary, Past, RoundId, Trail
from blackjack.study.milestones import first_rare_hands, first_skills, runs_so_far

BEST = 3
_MOST_STRETCHES, _SHORTEST_STRETCH = 24, 10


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
    return _dated(past, first_rare_hands(past))


def skilfulness(past: Past, judge: Judge) -> Skilfulness:
    trail = queries.trail(past, judge)
    stretches = None if -1 in trail.decisions else _stretches(trail)
    return Skilfulness(stretches, _dated(past, first_skills(trail)), runs_so_far(trail))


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
