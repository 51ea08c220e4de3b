"""The finished rounds of a table or of one game, and what is kept about them."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, fields
from enum import Enum
from typing import NamedTuple, TypeVar, get_type_hints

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
# Not those of a round that was lost.
_MISTAKES = (
    "games CROSS JOIN mistakes ON judge = :judge AND mistakes.game = id"
    f" CROSS JOIN rounds ON {_FINISHED} AND rounds.number = mistakes.number"
)


class Results(NamedTuple):
    """Of one game's finished rounds, in order."""

    game: int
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
    running_count: int
    cards_seen: int
    dollars: int


class Weakness(NamedTuple):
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
                    found.append(Results(game, first_bank, after, winners, blackjacks))
            return found

        return self._store.read(query)

    def last_banks(self) -> dict[int, int]:
        """What each game that has a finished round ended with, or has now."""
        last = f"(SELECT bank_after FROM rounds WHERE {_FINISHED} ORDER BY number DESC LIMIT 1)"
        return {
            game: bank
            for game, bank in self._rows(f"SELECT id, {last} FROM games")
            if bank is not None
        }

    def count_unreviewed(self, judge: str) -> int:
        ((count,),) = self._rows(
            f"SELECT count(*) FROM games JOIN rounds ON {_FINISHED}",
            f"AND NOT EXISTS (SELECT 1 FROM reviews WHERE {_REVIEWED})",
            judge=judge,
        )
        return int(count)

    def unreviewed(self, judge: str, most: int, before: Record | None = None) -> list[Record]:
        """The latest first, since those are what the player looks at."""
        game, number = (before.game, before.number) if before else (2**62, 0)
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
        rounds = f"games CROSS JOIN rounds ON {_FINISHED}"
        reviewed = self._rows(
            "SELECT count(*), total(decisions), total(bank_after - bank_before), total(expected)"
            f" FROM {rounds} CROSS JOIN reviews ON {_REVIEWED}",
            judge=judge,
        )
        wrong = self._rows(f"SELECT count(*), total(cost) FROM {_MISTAKES}", judge=judge)
        return ReviewTotals(*map(int, (*reviewed[0], *wrong[0])))

    def counted_bets(self, judge: str) -> list[CountedBets]:
        """Of the reviewed rounds, but for those that were dealt at a count of 0."""
        found = []
        for (text,) in self._rows("SELECT DISTINCT rules FROM games"):
            with self.expecting_sound_rows():
                rules = read_rules(text)
            if rules.shuffle_after:
                rows = self._rows(
                    "SELECT running_count, cards_seen, sum(bet) FROM games"
                    f" CROSS JOIN rounds ON {_FINISHED} CROSS JOIN reviews ON {_REVIEWED}",
                    "AND rules = :rules AND running_count != 0 GROUP BY 1, 2",
                    judge=judge,
                    rules=text,
                )
                found += [CountedBets(rules, *row) for row in rows]
        return found

    def weaknesses(self, judge: str) -> list[Weakness]:
        """The costliest first."""
        rows = self._rows(
            "SELECT position, sum(cost), mistakes.game, mistakes.number, decision, max(cost)"
            f" FROM {_MISTAKES}",
            "AND position IS NOT NULL GROUP BY position, id ORDER BY sum(cost) DESC",
            judge=judge,
        )
        return [Weakness(*row[:-1]) for row in rows]

    def mistake_before(self, judge: str, record: Record | None) -> tuple[int, int] | None:
        """The game and number of the latest round with a mistake, before this one if given."""
        game, number = (record.game, record.number) if record else (2**62, 0)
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
        types = get_type_hints(kind)
        casts = {it.name: types[it.name] for it in fields(kind) if _needs_cast(types[it.name])}
        found = (dict(zip(names, row, strict=True)) for row in rows)
        return [kind(**row | {it: cast(row[it]) for it, cast in casts.items()}) for row in found]

    def select(self, sql: str, **values: object) -> list[SqlRow]:
        """For the other queries of storage, in which `:table` is this table."""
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


def _needs_cast(field_type: object) -> bool:
    return isinstance(field_type, type) and issubclass(field_type, Enum | bool)
