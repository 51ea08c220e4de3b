"""What the records of a table are drawn from: its games, its rare hands and its reviews."""

import json
from collections import Counter
from itertools import repeat
from typing import NamedTuple

from blackjack.storage.past import Past

_ROUNDS = """games CROSS JOIN rounds ON rounds.game = id AND winner IS NOT NULL"""
# The plus keeps SQLite from reading that whole span of reviews again for each game.
_SPAN = """WHERE table_name = :table AND +id BETWEEN :first_game AND :last_game AND number
    BETWEEN iif(id = :first_game, :first, 0) AND iif(id = :last_game, :last, 1 << 62)"""
_HAS_ROW = "(id, number) IN (SELECT game, number FROM rare_hands WHERE name = '%s')"
# What tells a round that has each rare hand.
RARE_HANDS = {
    "blackjack": "blackjacks",
    "twoBlackjacks": """blackjacks AND (SELECT blackjacks FROM rounds AS last
        WHERE last.game = id AND last.number = rounds.number - 1)""",
    **{name: _HAS_ROW % name for name in ("bothBlackjack", "fiveCards", "spades", "sevens")},
}


class RoundId(NamedTuple):
    """Names a saved round. Later ones compare greater."""

    game: int
    number: int


_END = RoundId(2**62, 0)


class GameSummary(NamedTuple):
    # Among the table's games that have a finished round, from 1.
    ordinal: int
    rounds: int
    first_bank: int
    highest_bank: int
    last_dealt_at: int


class Trail(NamedTuple):
    """Finished rounds in order, as columns."""

    games: list[int]
    numbers: list[int]
    lost: list[int]
    # These two are -1 and 0 for a round that is yet to be reviewed.
    decisions: list[int]
    mistakes: list[int]

    def round_id(self, index: int) -> RoundId:
        return RoundId(self.games[index], self.numbers[index])


def games(past: Past) -> list[GameSummary]:
    rows = past.select(
        "SELECT count(*), first_bank, max(first_bank, max(bank_after)), max(dealt_at)"
        f" FROM {_ROUNDS} WHERE table_name = :table GROUP BY id ORDER BY id"
    )
    return [GameSummary(ordinal, *row) for ordinal, row in enumerate(rows, start=1)]


def first_with(past: Past, rare_hand: str) -> RoundId | None:
    rows = past.select(
        f"SELECT id, number FROM {_ROUNDS} WHERE table_name = :table AND {RARE_HANDS[rare_hand]}"
        " ORDER BY id, number LIMIT 1"
    )
    return RoundId(*rows[0]) if rows else None


def rare_hands_in(past: Past, round_id: RoundId) -> list[str]:
    tests = ", ".join(RARE_HANDS.values())
    rows = past.select(
        f"SELECT {tests} FROM {_ROUNDS} WHERE id = :of AND number = :number",
        of=round_id.game,
        number=round_id.number,
    )
    return [name for row in rows for name, found in zip(RARE_HANDS, row, strict=True) if found]


def trail(past: Past, judge: str, until: RoundId = _END, most: int | None = None) -> Trail:
    """All the rounds up to and including this one, or the last so many of them."""
    span = {"first_game": 0, "first": 0, "last_game": until.game, "last": until.number}
    if most:
        earliest = f"SELECT id, number FROM {_ROUNDS} {_SPAN} ORDER BY id DESC, number DESC"
        for game, number in past.select(f"{earliest} LIMIT 1 OFFSET {most - 1}", **span):
            span |= {"first_game": game, "first": number}

    def by_game(source: str, value: str) -> dict[int, tuple[list[int], list[int]]]:
        # As text: rows, or a join, take far longer.
        lists = f"SELECT id, group_concat(number), group_concat({value}) FROM {source}"
        rows = past.select(f"{lists} {_SPAN} GROUP BY id ORDER BY id", judge=judge, **span)
        with past.expecting_sound_rows():
            return {game: (json.loads(f"[{a}]"), json.loads(f"[{b}]")) for game, a, b in rows}

    # Mistakes last, so that no review that is kept meanwhile comes without its own.
    rounds = by_game(_ROUNDS, "winner = 'dealer'")
    reviews = by_game("games CROSS JOIN reviews ON judge = :judge AND game = id", "decisions")
    mistakes = by_game("games CROSS JOIN mistakes ON judge = :judge AND game = id", "1")
    found = Trail([], [], [], [], [])
    for game, columns in rounds.items():
        numbers, lost = zip(*sorted(zip(*columns, strict=True)), strict=True)
        decisions = dict(zip(*reviews.get(game, ()), strict=False))
        wrong = Counter(mistakes[game][0] if game in mistakes else ())
        found.games.extend([game] * len(numbers))
        found.numbers.extend(numbers)
        found.lost.extend(lost)
        found.decisions.extend(map(decisions.get, numbers, repeat(-1)))
        found.mistakes.extend(map(wrong.get, numbers, repeat(0)))
    return found
