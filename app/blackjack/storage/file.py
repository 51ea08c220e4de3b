"""games.sqlite3 and the files beside it. Every method raises for a fault; store.py copes.

No connection outlives a call. So the file may be moved or replaced between two saves, also on
Windows, and nothing that was cached from one file is ever written into another.
"""

import os
import random
import sqlite3
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any, TypeVar
from urllib.parse import quote
from weakref import WeakSet

from blackjack.storage import schema
from blackjack.storage.changes import Change
from blackjack.storage.drafts import drafting, kept_beside, make_data_folder, put_in_place
from blackjack.storage.faults import (
    Damaged,
    Missing,
    Newer,
    Outdated,
    Swapped,
    code_of,
    expecting_sound_rows,
    present,
)
from blackjack.storage.migrations import migrate
from blackjack.storage.rows import read_rules

T = TypeVar("T")

# A higher number is damage, not a later format.
_LAST_VERSION = 999
# How long to wait for another program. The window waits too, and the save is tried again.
_BUSY_SECONDS = 0.04


class _GaveWay(Exception):
    """A read has stopped for a save."""


class SaveFile:
    def __init__(self, folder: Path) -> None:
        self.path = folder / "games.sqlite3"
        self.backup = folder / "games.backup.sqlite3"
        # Only the first time. After that, a folder that is gone is waited for.
        self.makes_folder = True
        self.gate = Gate()
        # Each save leaves a new random stamp in the header, by which we know the file again.
        # After a save that failed, it may have either of two.
        self.stamps: set[int] = set()
        # That of the last backup that we made.
        self.backup_stamp: int | None = None
        self._chance = random.Random()
        self._checked: object = None

    def is_unmade(self) -> bool:
        """Whether nothing has ever been saved here."""
        self._find_folder()
        return not (self.stamps or present(self.path) or present(self.backup))

    def copies(self) -> list[Path]:
        """The files that have been kept beside it."""
        return sorted(self.path.parent.glob("games.*-*.sqlite3"))

    def read(self, query: Callable[[sqlite3.Connection], T]) -> T:
        """From any thread. If a save comes, `query` is stopped and then called again."""
        while True:
            try:
                with self.gate.reading(), self._open() as db:
                    db.set_progress_handler(lambda: self.gate.wanted, 2000)
                    return query(db)
            except _GaveWay:
                continue
            except sqlite3.OperationalError as error:
                if code_of(error) != sqlite3.SQLITE_INTERRUPT:
                    raise

    def write(self, changes: Sequence[Change]) -> None:
        """In one transaction. With no changes, it only finds out whether the file is usable."""
        with self.gate.writing(), self._open(writing=bool(changes)) as db:
            if changes:
                for change in changes:
                    change.apply(db)
                stamp = self.new_stamp(db)
                db.execute("COMMIT")
                self.stamps = {stamp}

    def shrink(self) -> None:
        """After an erasure. Rows whose game was lost to damage go too, as nobody knows whose."""
        with self.gate.writing(), self._open(writing=True) as db:
            db.execute("PRAGMA secure_delete = ON")
            for table in schema.tables_with("game"):
                db.execute(f"DELETE FROM {table} WHERE game NOT IN (SELECT id FROM games)")
            db.execute("COMMIT")
            # It needs room for a copy. Without that, the rows are still overwritten with zeros.
            with suppress(sqlite3.OperationalError):
                db.execute("VACUUM")

    def upgrade(self) -> None:
        with self.gate.writing():
            # No copy is made of a file that cannot be written.
            with self._open(writing=True, any_format=True):
                pass
            keeping = kept_beside(self.path, "before-upgrade")
            with keeping, self._open(writing=True, any_format=True) as db, expecting_our_tables():
                migrate(db)

    def back_up(self) -> None:
        """Raises if the file is damaged, so that damage never reaches the backup.

        The copy is what gets checked. Only making it, which is quick, needs the file.
        """

        def give_way(*_: int) -> None:
            if self.gate.wanted:
                raise _GaveWay

        def take_copy(db: sqlite3.Connection) -> None:
            # A copy that gave way has left half a file.
            draft.write_bytes(b"")
            with connect_draft(draft) as copy:
                db.backup(copy, pages=256, progress=give_way)

        with drafting(self.backup) as draft:
            self.read(take_copy)
            with connect(draft) as copy:
                schema.check(copy)
                stamp = stamp_of(copy)
            replace_database(draft, self.backup)
        self.backup_stamp = stamp

    def new_stamp(self, db: sqlite3.Connection) -> int:
        stamp = self._chance.randrange(1, 2**31)
        db.execute(f"PRAGMA application_id = {stamp}")
        if self.stamps:
            self.stamps.add(stamp)
        return stamp

    def _find_folder(self) -> None:
        if self.makes_folder:
            make_data_folder(self.path.parent)
            self.makes_folder = False
        self.path.parent.stat()

    @contextmanager
    def _open(
        self, *, writing: bool = False, any_format: bool = False
    ) -> Iterator[sqlite3.Connection]:
        """Inside a transaction, so that the file stays the one that was looked at."""
        self._find_folder()
        if not present(self.path):
            raise Missing
        with connect(self.path, writing=writing) as db:
            with expecting_our_tables():
                version = version_of(db)
                # FULL would not sync the folder, and a power cut could bring the journal back.
                db.execute("PRAGMA synchronous = EXTRA")
                if not writing:
                    # A query must not need room on the disk.
                    db.execute("PRAGMA temp_store = MEMORY")
                db.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
                # Comparing every column takes as long as a save, so it is done once for a schema.
                declared = (version, db.execute("SELECT sql FROM sqlite_master").fetchall())
                if declared != self._checked:
                    _check_tables(db, version)
                    self._checked = declared
                stamp = stamp_of(db)
                if stamp not in self.stamps:
                    _check_games(db)
                    if self.stamps:
                        raise Swapped
                self.stamps = {stamp}
            if version < schema.VERSION and not any_format:
                raise Outdated
            yield db


def stamp_of(db: sqlite3.Connection) -> int:
    ((stamp,),) = db.execute("PRAGMA application_id")
    return int(stamp)


def replace_database(draft: Path, path: Path) -> None:
    # SQLite would apply these to whichever file next has the name.
    for ending in ("journal", "wal", "shm"):
        Path(f"{path.resolve()}-{ending}").unlink(missing_ok=True)
    put_in_place(draft, path)


class Gate:
    """Readers share the file. They watch `wanted`, and give way at once to begin again later."""

    def __init__(self) -> None:
        self.readers = 0
        self.wanted = False
        self._changed = threading.Condition()

    @contextmanager
    def reading(self) -> Iterator[None]:
        with self._changed:
            self._changed.wait_for(lambda: not self.wanted)
            self.readers += 1
        try:
            yield
        finally:
            with self._changed:
                self.readers -= 1
                self._changed.notify_all()

    @contextmanager
    def writing(self) -> Iterator[None]:
        with self._changed:
            self._changed.wait_for(lambda: not self.wanted)
            self.wanted = True
            self._changed.wait_for(lambda: not self.readers)
        try:
            yield
        finally:
            with self._changed:
                self.wanted = False
                self._changed.notify_all()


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


def _check_tables(db: sqlite3.Connection, version: int) -> None:
    if not 1 <= version <= schema.VERSION:
        raise Damaged
    # An earlier format's tables are checked once it has been migrated.
    for table, columns in schema.tables().items():
        if version == schema.VERSION and schema.columns_in(db, table) != columns:
            raise Damaged


def _check_games(db: sqlite3.Connection) -> None:
    """Raises Newer for a rule that we do not know, before anything is written."""
    games = db.execute("SELECT * FROM games").fetchall()
    sound = [row for row in games if schema.is_sound(row)]
    with expecting_sound_rows():
        for rules in {row[2] for row in sound}:
            read_rules(rules)
    if sound != games or db.execute("PRAGMA integrity_check(games)").fetchall() != [("ok",)]:
        raise Damaged
