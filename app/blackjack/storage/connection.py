"""Opening a file of saved games, and telling whether it is one that we can use."""

import os
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any
from urllib.parse import quote
from weakref import WeakSet

from blackjack.storage import schema
from blackjack.storage.faults import Damaged, Newer, code_of, expecting_sound_rows
from blackjack.storage.rows import read_rules

# A higher number is damage, not a later format.
_LAST_VERSION = 999
# How long to wait for another program. The window waits too, and the save is tried again.
_BUSY_SECONDS = 0.04


class _Connection(sqlite3.Connection):
    """Closes its cursors too. One that a traceback holds would keep the file open and locked."""

    def __init__(self, *values: Any, **options: Any) -> None:
        super().__init__(*values, **options)
        self._cursors: WeakSet[sqlite3.Cursor] = WeakSet()

    def execute(self, sql: str, values: Any = (), /) -> sqlite3.Cursor:
        cursor = self.cursor()
        self._cursors.add(cursor)
        return cursor.execute(sql, values)

    def close(self) -> None:
        for cursor in list(self._cursors):
            cursor.close()
        super().close()


@contextmanager
def connect(path: Path, *, writing: bool = False) -> Iterator[sqlite3.Connection]:
    """Never makes the file. Transactions are the caller's to begin."""
    if sys.platform == "win32":
        # SQLite would go on trying a held file for over a second, and not say why. Elsewhere,
        # closing the file would drop the locks of every connection in the process.
        path.open("r+b" if writing else "rb").close()
    address = f"file:{quote(os.fsencode(path), safe='')}?mode=rw"
    db = sqlite3.connect(
        address, timeout=_BUSY_SECONDS, isolation_level=None, uri=True, factory=_Connection
    )
    with closing(db):
        # Bytes that are not text then raise an error that is plainly damage.
        db.text_factory = bytes.decode
        # On macOS, a plain sync stops at the drive's cache.
        db.execute("PRAGMA fullfsync = ON")
        yield db


@contextmanager
def connect_draft(path: Path) -> Iterator[sqlite3.Connection]:
    """A draft is synced once, when it is whole."""
    with connect(path) as db:
        db.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF")
        yield db


@contextmanager
def expecting_our_tables() -> Iterator[None]:
    """Around SQL that is known to be right, so that its failure is the file's."""
    try:
        yield
    except sqlite3.DatabaseError as error:
        if code_of(error) in (sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CONSTRAINT):
            raise Damaged from error
        raise


def version_of(db: sqlite3.Connection) -> int:
    version: int = db.execute("PRAGMA user_version").fetchone()[0]
    if schema.VERSION < version <= _LAST_VERSION:
        raise Newer
    return version


def check_tables(db: sqlite3.Connection, version: int) -> None:
    if not 1 <= version <= schema.VERSION:
        raise Damaged
    # An earlier format's tables are checked once it has been migrated.
    for table, columns in schema.tables().items():
        if version == schema.VERSION and schema.columns_in(db, table) != columns:
            raise Damaged


def check_games(db: sqlite3.Connection) -> None:
    """Raises Newer for a rule that we do not know, before anything is written."""
    games = db.execute("SELECT * FROM games").fetchall()
    sound = [row for row in games if schema.is_sound(row)]
    with expecting_sound_rows():
        for rules in {row[2] for row in sound}:
            read_rules(rules)
    if sound != games or db.execute("PRAGMA integrity_check(games)").fetchall() != [("ok",)]:
        raise Damaged
