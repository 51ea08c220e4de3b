"""All that pages read of the saved games: `Past`, and the queries for records and fairness."""

import json
import sqlite3
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from enum import Enum
from itertools import repeat
from typing import NamedTuple, TypeVar, get_type_hints

from blackjack.coach.counting import HI_LO, System, count_seen
from blackjack.engine.rules import Rules
from blackjack.storage import schema
from blackjack.storage.entries import Entry, Record
from blackjack.storage.faults import Unusable, expecting_sound_rows
from blackjack.storage.rows import SELECT_ROUNDS, read_record, read_rules
from blackjack.storage.schema import SqlRow
from blackjack.storage.store import Store

E = TypeVar("E", bound=Entry)

_FINISHED = "rounds.game = id AND winner IS NOT NULL"
_REVIEWED = "judge = :judge AND reviews.game = id AND reviews.number = rounds.number"
_ROUNDS = f"games CROSS JOIN rounds ON {_FINISHED}"
_REVIEWED_ROUNDS = f"{_ROUNDS} CROSS JOIN reviews ON {_REVIEWED}"
_REVIEWS = "games CROSS JOIN reviews ON judge = :judge AND game = id"
# Not those of a round that was lost.
_MISTAKES = (
    "games CROSS JOIN mistakes ON judge = :judge AND mistakes.game = id"
    f" CROSS JOIN rounds ON {_FINISHED} AND rounds.number = mistakes.number"
)


class Results(NamedTuple):
    """Of one game's finished rounds, in order."""

    first_bank: int
    banks_after: list[int]
    # A letter for each round: p for the player, d for the dealer, t for a tie.
    winners: str
    blackjacks: int


class ReviewTotals(NamedTuple):
    rounds: int
    decisions: int
    # In dollars.
    result: int
    # This and `cost` are in millionths.
    expected: int
    mistakes: int
    cost: int


class CountedBets(NamedTuple):
    """The sum of the opening bets that were made at one running count, so deep into a shoe."""

    rules: Rules
    # What the cards seen add to the system's start.
    running_count: int
    cards_seen: int
    dollars: int


class Misplay(NamedTuple):
    """A position that has been played wrongly in one game, and where it cost the most."""

    position: str
    # Of all its instances, in millionths.
    cost: int
    game: int
    number: int
    decision: int


@dataclass(frozen=True)
class Past:
    """Read-only, and for any thread. A query that fails raises ReadError.

    An unfinished round is no part of the past, so nothing here can show its cards. A round that
    was lost to damage leaves a gap in its game's numbers. Queries over all the rounds are for a
    worker, where they also wait for a file that is being rebuilt; they never hold up a save.
    """

    _store: Store
    table: str
    # None for all the table's games.
    game: int | None = None

    def numbers(self) -> dict[int, list[int]]:
        """The numbers of each game's finished rounds, in order, and the oldest game first."""
        listed = (
            f"SELECT id, (SELECT group_concat(number) FROM rounds WHERE {_FINISHED}) FROM games"
        )
        rows = self._rows(listed, "ORDER BY id")
        return {game: sorted(json.loads(f"[{text}]")) for game, text in rows if text}

    def rounds(self, game: int, first: int, last: int) -> list[Record]:
        """Those of one game that are numbered from `first` to `last`. Quick for a page's worth."""
        span = "AND id = :of AND number BETWEEN :first AND :last ORDER BY number"
        return self._records(span, of=game, first=first, last=last)

    def latest(self, most: int) -> list[Record]:
        """The latest first."""
        return self._records("ORDER BY id DESC, number DESC LIMIT :most", most=most)

    def results(self) -> list[Results]:
        """For each game that has a finished round, oldest first."""

        def query(db: sqlite3.Connection) -> list[Results]:
            found = []
            games = f"SELECT id, first_bank FROM games {self._where} ORDER BY id"
            for game, first_bank in db.execute(games, self._values()).fetchall():
                # As one row of text: a row for each round takes several times as long to fetch.
                ((banks, winners, blackjacks),) = db.execute(
                    "SELECT group_concat(bank_after), group_concat(substr(winner, 1, 1), ''),"
                    " sum(blackjacks) FROM (SELECT bank_after, winner, blackjacks FROM rounds"
                    " WHERE game = ? AND winner IS NOT NULL ORDER BY number)",
                    (game,),
                )
                if winners:
                    with expecting_sound_rows():
                        after = list(map(int, banks.split(",")))
                    found.append(Results(first_bank, after, winners, blackjacks))
            return found

        return self._store.read(query)

    def winners_since_a_loss(self) -> list[str]:
        """Of this game's rounds after the last that was lost. Quick, however long the game."""
        rows = self.select(
            "SELECT winner FROM rounds WHERE game = :game AND winner IS NOT NULL AND number >"
            " ifnull((SELECT number FROM rounds WHERE game = :game AND winner = 'dealer'"
            " ORDER BY number DESC LIMIT 1), 0) ORDER BY number"
        )
        return [winner for (winner,) in rows]

    def last_banks(self) -> dict[int, int]:
        """What each game that has a finished round ended with, or has now."""
        last = f"(SELECT bank_after FROM rounds WHERE {_FINISHED} ORDER BY number DESC LIMIT 1)"
        return {
            game: bank
            for game, bank in self._rows(f"SELECT id, {last} FROM games")
            if bank is not None
        }

    def count_unreviewed(self, judge: str) -> int:
        # Sorted, the lists are read side by side. A search for each round takes twice as long.
        ((count,),) = self.select(
            f"SELECT count(*) FROM (SELECT id, number FROM {_ROUNDS} {self._where}"
            f" EXCEPT SELECT id, number FROM {_REVIEWS} {self._where} ORDER BY 1, 2)",
            judge=judge,
        )
        return int(count)

    def unreviewed(self, judge: str, most: int, before: Record | None = None) -> list[Record]:
        """The latest first, since those are what the player looks at."""
        game, number = (before.game, before.number) if before else _END
        return self._records(
            "AND id <= :of AND number < CASE id WHEN :of THEN :number ELSE 1 << 62 END"
            f" AND NOT EXISTS (SELECT 1 FROM reviews WHERE {_REVIEWED})"
            " ORDER BY id DESC, number DESC LIMIT :most",
            judge=judge,
            of=game,
            number=number,
            most=most,
        )

    def review_totals(self, judge: str) -> ReviewTotals:
        reviewed = self._rows(
            "SELECT count(*), total(decisions), total(bank_after - bank_before), total(expected)"
            f" FROM {_REVIEWED_ROUNDS}",
            judge=judge,
        )
        wrong = self._rows(f"SELECT count(*), total(cost) FROM {_MISTAKES}", judge=judge)
        return ReviewTotals(*map(int, (*reviewed[0], *wrong[0])))

    def counted_bets(self, judge: str, system: System) -> list[CountedBets]:
        """Of the reviewed rounds that were dealt from a lasting shoe."""
        # Only Hi-Lo's count has a column.
        found, column = [], "running_count" if system == HI_LO else "seen"
        for (text,) in self._rows("SELECT DISTINCT rules FROM games"):
            with self.expecting_sound_rows():
                rules = read_rules(text)
            if rules.shuffle_after:
                rows = self._rows(
                    f"SELECT {column}, cards_seen, sum(bet) FROM {_REVIEWED_ROUNDS}",
                    "AND rules = :rules GROUP BY 1, 2",
                    judge=judge,
                    rules=text,
                )
                with self.expecting_sound_rows():
                    for seen, cards, dollars in rows:
                        count = seen if system == HI_LO else count_seen(_numbers(seen), system)
                        found.append(CountedBets(rules, count, cards, dollars))
        return found

    def opening_bets(self, judge: str) -> list[tuple[list[int], int]]:
        """The bets on the player's spots, and how many of the reviewed rounds had them."""
        select = f"SELECT bets, count(*) FROM {_REVIEWED_ROUNDS}"
        rows = self._rows(select, "GROUP BY 1", judge=judge)
        with self.expecting_sound_rows():
            return [(_numbers(bets), rounds) for bets, rounds in rows]

    def review_names(self, record: Record) -> list[str]:
        """Every `judge` under which this round has a review."""
        # From each name to the next, since the key begins with it. A scan would read every review.
        rows = self.select(
            "WITH RECURSIVE names(name) AS (SELECT '' UNION ALL SELECT"
            " (SELECT min(judge) FROM reviews WHERE judge > name) FROM names WHERE name NOT NULL)"
            " SELECT name FROM names CROSS JOIN reviews"
            " ON judge = name AND game = :of AND number = :number",
            of=record.game,
            number=record.number,
        )
        return [name for (name,) in rows]

    def misplays(self, judge: str) -> list[Misplay]:
        """The costliest first."""
        rows = self._rows(
            "SELECT position, sum(cost), mistakes.game, mistakes.number, decision, max(cost)"
            f" FROM {_MISTAKES}",
            "AND position IS NOT NULL GROUP BY position, id ORDER BY sum(cost) DESC",
            judge=judge,
        )
        return [Misplay(*row[:-1]) for row in rows]

    def mistake_before(self, judge: str, record: Record | None) -> tuple[int, int] | None:
        """The game and number of the latest round with a mistake, before this one if given."""
        game, number = (record.game, record.number) if record else _END
        rows = self._rows(
            f"SELECT id, mistakes.number FROM {_MISTAKES}",
            "AND (id, mistakes.number) < (:of, :number) ORDER BY 1 DESC, 2 DESC LIMIT 1",
            judge=judge,
            of=game,
            number=number,
        )
        return (rows[0][0], rows[0][1]) if rows else None

    def entries(self, kind: type[E], **equal: object) -> list[E]:
        """The entries of any kind whose fields have these values, in the order of their keys.

        Where the kind has a `table_name` or a `game`, only those of this past.
        """
        columns = schema.tables()[kind.TABLE]
        names = [column.name for column in columns[:-1]]
        wanted = ["1", *(f"{name} IS :is_{name}" for name in equal)]
        if "table_name" in names:
            wanted.append("table_name = :table")
        elif "game" in names:
            wanted.append(f"game IN (SELECT id FROM games {self._where})")
        order = ", ".join(it.name for it in sorted(columns, key=lambda it: it.key) if it.key)
        sql = f"SELECT * FROM {kind.TABLE} WHERE {' AND '.join(wanted)} ORDER BY {order}"
        values = self._values(**{f"is_{name}": value for name, value in equal.items()})
        rows = self._store.read(lambda db: list(map(schema.checked, db.execute(sql, values))))
        casts = {name: it for name, it in get_type_hints(kind).items() if _needs_cast(it)}
        found = (dict(zip(names, row, strict=True)) for row in rows)
        return [kind(**row | {it: cast(row[it]) for it, cast in casts.items()}) for row in found]

    def select(self, sql: str, **values: object) -> list[SqlRow]:
        """For the queries below, in which `:table` is this table."""
        return self._store.read(lambda db: db.execute(sql, self._values(**values)).fetchall())

    @contextmanager
    def expecting_sound_rows(self) -> Iterator[None]:
        """Around code that makes sense of what was selected. Its failure is a ReadError."""
        try:
            with expecting_sound_rows():
                yield
        except Unusable as error:
            raise self._store.report_damage(error) from error

    @property
    def _where(self) -> str:
        return "WHERE table_name = :table" + ("" if self.game is None else " AND id = :game")

    def _values(self, **values: object) -> dict[str, object]:
        return {"table": self.table, "game": self.game, **values}

    def _rows(self, select: str, rest: str = "", **values: object) -> list[SqlRow]:
        return self.select(f"{select} {self._where} {rest}", **values)

    def _records(self, rest: str, **values: object) -> list[Record]:
        sql = f"{SELECT_ROUNDS} {self._where} AND winner IS NOT NULL {rest}"
        return self._store.read(
            lambda db: list(map(read_record, db.execute(sql, self._values(**values))))
        )


def _numbers(text: str) -> list[int]:
    return list(map(int, text.split()))


def _needs_cast(field_type: object) -> bool:
    return isinstance(field_type, type) and issubclass(field_type, Enum | bool)


# Records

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
    reviews = by_game(_REVIEWS, "decisions")
    mistakes = by_game("games CROSS JOIN mistakes ON judge = :judge AND game = id", "1")
    found = Trail([], [], [], [], [])
    for game, columns in rounds.items():
        lost = dict(zip(*columns, strict=True))
        numbers = sorted(lost)
        decisions = dict(zip(*reviews.get(game, ()), strict=False))
        wrong = Counter(mistakes[game][0] if game in mistakes else ())
        found.games.extend([game] * len(numbers))
        found.numbers.extend(numbers)
        found.lost.extend(map(lost.__getitem__, numbers))
        found.decisions.extend(map(decisions.get, numbers, repeat(-1)))
        found.mistakes.extend(map(wrong.get, numbers, repeat(0)))
    return found


# Fairness


class DealtCards(NamedTuple):
    """Rounds with the same rules and numbers of spots. Each column has them in the same order."""

    rules: Rules
    spots: int
    own_spots: int
    rounds: int
    # Ten counts for each round, as `Opening.seen`, between spaces. None if every round is shuffled.
    seen: str | None
    # Codes in the order of dealing, with commas between the rounds.
    cards: str
    dealer_cards: str
    # A digit for each round: how many blackjacks the player had.
    blackjacks: str
    # A digit for each round: 1 if anyone's hand stayed in to the end without being a blackjack.
    contested: str


def dealt_cards(past: Past) -> Iterator[DealtCards]:
    rounds = f"{_ROUNDS} WHERE table_name = :table"
    for text, spots, own in past.select(f"SELECT DISTINCT rules, spots, own_spots FROM {rounds}"):
        with past.expecting_sound_rows():
            rules = read_rules(text)
        (columns,) = past.select(
            f"SELECT count(*), group_concat({'seen' if rules.shuffle_after else 'NULL'}, ' '),"
            " group_concat(cards), group_concat(dealer_cards), group_concat(blackjacks, ''),"
            f" group_concat(contested, '') FROM {rounds}"
            " AND rules = :rules AND spots = :spots AND own_spots = :own",
            rules=text,
            spots=spots,
            own=own,
        )
        if columns[0]:
            yield DealtCards(rules, spots, own, *columns)
