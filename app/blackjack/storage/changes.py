"""The two things that are ever done to the saved rows. Either may safely be done again."""

import operator
import sqlite3
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from typing import Any, Self

from blackjack.storage import schema
from blackjack.storage.entries import Entry
from blackjack.storage.schema import SqlColumn, SqlRow

_STORED_AS: dict[str, Callable[[Any], object]] = {
    "INTEGER": lambda value: int(operator.index(value)),
    "REAL": float,
    "TEXT": str,
}


@dataclass(frozen=True, slots=True)
class Put:
    table: str
    # Without the checksum.
    values: SqlRow
    # Whether losing it would lose something that the player did.
    by_player: bool = field(default=True, compare=False)

    @classmethod
    def of(cls, entry: Entry) -> Self:
        """A value that does not suit its column is refused here, before it can hold up a save."""
        columns = schema.tables()[entry.TABLE][:-1]
        values = tuple(_stored(column, getattr(entry, column.name)) for column in columns)
        return cls(entry.TABLE, values, entry.BY_PLAYER)

    @property
    def key(self) -> SqlRow:
        pairs = zip(schema.tables()[self.table], self.values, strict=False)
        return (self.table, *(value for column, value in pairs if column.key))

    def apply(self, db: sqlite3.Connection) -> None:
        row = (*self.values, schema.checksum(self.values))
        db.execute(f"REPLACE INTO {self.table} VALUES ({marks(len(row))})", row)


@dataclass(frozen=True, slots=True)
class Erase:
    """Removes the history of one table of the game, and its practice if that is wanted."""

    table_name: str
    practice: bool = False
    by_player = True

    @property
    def key(self) -> SqlRow:
        return (Erase, self.table_name, self.practice)

    def sql_tables(self) -> list[str]:
        """Those from which it removes the rows that have this `table_name`."""
        named = schema.tables_with("table_name")
        return [table for table in named if self.practice or table != "cells"]

    def apply(self, db: sqlite3.Connection) -> None:
        db.execute("PRAGMA secure_delete = ON")
        theirs = "game IN (SELECT id FROM games WHERE table_name = ?)"
        for table in schema.tables_with("game"):
            db.execute(f"DELETE FROM {table} WHERE {theirs}", (self.table_name,))
        for table in self.sql_tables():
            db.execute(f"DELETE FROM {table} WHERE table_name = ?", (self.table_name,))


Change = Put | Erase


class Changes:
    """In order. A later one replaces an earlier one of the same row."""

    def __init__(self) -> None:
        self._by_key: dict[SqlRow, Change] = {}

    def __len__(self) -> int:
        return len(self._by_key)

    def __iter__(self) -> Iterator[Change]:
        # Over a copy, since other threads look too.
        return iter(self._by_key.copy().values())

    def add(self, changes: Iterable[Change]) -> None:
        for change in changes:
            key = change.key
            self._by_key.pop(key, None)
            self._by_key[key] = change

    def remove(self, changes: Iterable[Change]) -> None:
        """Not one that has replaced any of them since."""
        done = set(map(id, changes))
        self._by_key = {key: it for key, it in self._by_key.items() if id(it) not in done}


def overlay(db: sqlite3.Connection, changes: Sequence[Change]) -> None:
    """Let this connection's queries see changes that its file lacks, without writing to it.

    A temporary view takes the name of each table that they touch.
    """
    with closing(schema.in_memory()) as changed:
        for change in changes:
            change.apply(changed)
        for table, columns in schema.tables().items():
            rows = changed.execute(f"SELECT * FROM {table}").fetchall()
            erasures = (it for it in changes if isinstance(it, Erase) and table in it.sql_tables())
            kept = [f"table_name != '{it.table_name}'" for it in erasures]
            if rows or kept:
                key = ", ".join(column.name for column in columns if column.key)
                kept.append(f"({key}) NOT IN (SELECT {key} FROM new_{table})")
                db.execute(f"CREATE TEMP TABLE new_{table} AS SELECT * FROM {table} LIMIT 0")
                db.executemany(f"INSERT INTO new_{table} VALUES ({marks(len(columns))})", rows)
                db.execute(
                    f"CREATE TEMP VIEW {table} AS SELECT * FROM main.{table}"
                    f" WHERE {' AND '.join(kept)} UNION ALL SELECT * FROM new_{table}"
                )


def erases(changes: Iterable[Change]) -> bool:
    return any(isinstance(change, Erase) for change in changes)


def marks(count: int) -> str:
    return ", ".join("?" * count)


def _stored(column: SqlColumn, value: object) -> object:
    """The value as SQLite will give it back, or its checksum would not hold."""
    if value is None and column.required:
        raise TypeError(f"{column.name} needs a value")
    return None if value is None else _STORED_AS[column.type](value)
