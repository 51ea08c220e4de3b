"""games.sqlite3 and the files beside it. Every method raises for a fault; store.py copes.

No connection outlives a call. So the file may be moved or replaced between two saves, also on
Windows, and nothing that was cached from one file is ever written into another.
"""

import random
import sqlite3
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypeVar

from blackjack.storage import connection, schema
from blackjack.storage.changes import Change
from blackjack.storage.connection import connect, connect_draft, expecting_our_tables
from blackjack.storage.faults import Missing, Outdated, Swapped, code_of, present
from blackjack.storage.files import drafting, kept_beside, make_data_folder, put_in_place
from blackjack.storage.migrations import migrate

T = TypeVar("T")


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
                version = connection.version_of(db)
                # FULL would not sync the folder, and a power cut could bring the journal back.
                db.execute("PRAGMA synchronous = EXTRA")
                if not writing:
                    # A query must not need room on the disk.
                    db.execute("PRAGMA temp_store = MEMORY")
                db.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
                # Comparing every column takes as long as a save, so it is done once for a schema.
                declared = (version, db.execute("SELECT sql FROM sqlite_master").fetchall())
                if declared != self._checked:
                    connection.check_tables(db, version)
                    self._checked = declared
                stamp = stamp_of(db)
                if stamp not in self.stamps:
                    connection.check_games(db)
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
