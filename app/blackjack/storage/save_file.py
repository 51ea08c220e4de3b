"""games.sqlite3 and the files beside it. Every method raises for a fault; store.py copes.

No connection outlives a call. So the file may be moved or replaced between two saves, also on
Windows, and nothing that was cached from one file is ever written into another.
"""

import random
import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from blackjack.storage import connection, schema
from blackjack.storage.changes import Change, erases
from blackjack.storage.connection import connect, connect_draft, expecting_our_tables
from blackjack.storage.current_games import InPlay
from blackjack.storage.events import (
    BackupFailed,
    CopiesRemain,
    Event,
    PastChanged,
    Salvaged,
    SwapUndone,
)
from blackjack.storage.faults import (
    Damaged,
    Missing,
    Outdated,
    Swapped,
    code_of,
    fault_of,
    needs_mending,
    present,
)
from blackjack.storage.files import drafting, kept_beside, put_in_place
from blackjack.storage.lock import FolderLock, Gate
from blackjack.storage.migrations import migrate
from blackjack.storage.salvage import Salvage

T = TypeVar("T")


class _GaveWay(Exception):
    """A read has stopped for a save."""


class SaveFile:
    def __init__(self, folder: Path) -> None:
        self.path = folder / "games.sqlite3"
        self.backup = folder / "games.backup.sqlite3"
        self.lock = FolderLock(folder)
        self.gate = Gate()
        # Each save leaves a new random stamp in the header, by which we know the file again.
        # After a save that failed, it may have either of two.
        self._stamps: set[int] = set()
        self._chance = random.Random()
        self._checked: object = None

    def is_unmade(self) -> bool:
        """Whether nothing has ever been saved here."""
        self.lock.hold()
        return not (self._stamps or present(self.path) or present(self.backup))

    def size(self) -> int:
        self.lock.hold()
        return max((it.stat().st_size for it in (self.path, self.backup) if present(it)), default=0)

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
            if connection.version_of(db) < schema.VERSION:
                raise Outdated
            if changes:
                for change in changes:
                    change.apply(db)
                stamp = self._stamp(db)
                db.execute("COMMIT")
                self._stamps = {stamp}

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
            with self._open(writing=True):
                pass
            keeping = kept_beside(self.path, "before-upgrade")
            with keeping, self._open(writing=True) as db, expecting_our_tables():
                migrate(db)

    def back_up(self) -> None:
        """Raises if the file is damaged, so that damage never reaches the backup.

        The copy is what gets checked. Only making it, which is quick, needs the file.
        """

        def give_way(*_: int) -> None:
            if self.gate.wanted:
                raise _GaveWay

        def take_copy(db: sqlite3.Connection) -> None:
            if connection.version_of(db) < schema.VERSION:
                raise Outdated
            # A copy that gave way has left half a file.
            draft.write_bytes(b"")
            with connect_draft(draft) as copy:
                db.backup(copy, pages=256, progress=give_way)

        with drafting(self.backup) as draft:
            self.read(take_copy)
            with connect(draft) as copy:
                schema.check(copy)
            _replace(draft, self.backup)

    def rebuild(
        self, changes: Sequence[Change], in_play: Sequence[InPlay], *, swapped: bool
    ) -> Salvaged | SwapUndone | None:
        """Write a whole new file from all that is sound, and keep the one it replaces beside it."""
        with self.gate.writing():
            unmade = self.is_unmade()
            # The first to have a row is believed.
            order = (self.backup, self.path) if swapped else (self.path, self.backup)
            backed_up_at = self.backup.stat().st_mtime if present(self.backup) else None
            with drafting(self.path) as draft, ExitStack() as keeping:
                with connect_draft(draft) as new:
                    new.executescript(f"{schema.CREATE} BEGIN;")
                    salvage = Salvage(new)
                    whole = {path: salvage.take(path) for path in order if present(path)}
                    salvage.finish(changes, in_play)
                    loss = salvage.loss(changes)
                    stamp = self._stamp(new)
                    new.execute("COMMIT")
                kept = None
                if self.path in whole:
                    label = "other" if swapped else "damaged"
                    kept = keeping.enter_context(kept_beside(self.path, label))
                if whole.get(self.backup) is False:
                    keeping.enter_context(kept_beside(self.backup, "damaged"))
                    backed_up_at = None
                _replace(draft, self.path)
            self._stamps = {stamp}
        if swapped and kept:
            return SwapUndone(kept)
        uncounted = loss.uncounted or not whole.get(self.path)
        loss = loss._replace(uncounted=uncounted, backed_up_at=backed_up_at)
        return None if unmade else Salvaged(kept, loss)

    @contextmanager
    def _open(self, *, writing: bool = False) -> Iterator[sqlite3.Connection]:
        """Inside a transaction, so that the file stays the one that was looked at."""
        self.lock.hold()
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
                ((stamp,),) = db.execute("PRAGMA application_id")
                if stamp not in self._stamps:
                    connection.check_games(db)
                    if self._stamps:
                        raise Swapped
                self._stamps = {stamp}
            try:
                yield db
            except sqlite3.OperationalError as error:
                if version < schema.VERSION and code_of(error) == sqlite3.SQLITE_ERROR:
                    raise Outdated from error
                raise

    def _stamp(self, db: sqlite3.Connection) -> int:
        stamp = self._chance.randrange(1, 2**31)
        db.execute(f"PRAGMA application_id = {stamp}")
        if self._stamps:
            self._stamps.add(stamp)
        return stamp


def _replace(draft: Path, path: Path) -> None:
    # SQLite would apply these to whichever file next has the name.
    for ending in ("journal", "wal", "shm"):
        Path(f"{path.resolve()}-{ending}").unlink(missing_ok=True)
    put_in_place(draft, path)


@dataclass(frozen=True)
class Mending:
    """The slow ways of getting changes into the file, which are taken on another thread."""

    file: SaveFile
    waiting: list[Change]
    everything: list[Change]
    in_play: list[InPlay]
    damaged: bool

    def run(self) -> list[Event]:
        """Returns once the file has all the changes, or raises."""
        events: list[Event] = []
        try:
            self._write()
        except Exception as error:
            if not needs_mending(error):
                raise
            swapped = isinstance(error, Swapped)
            if rebuilt := self.file.rebuild(self.everything, self.in_play, swapped=swapped):
                events.append(rebuilt)
        if erases(self.waiting):
            events += self._leave_no_trace()
        return [*events, PastChanged()]

    def _write(self) -> None:
        if self.damaged:
            raise Damaged
        try:
            self.file.write(self.waiting)
        except Outdated:
            self.file.upgrade()
            self.file.write(self.waiting)

    def _leave_no_trace(self) -> list[Event]:
        events: list[Event] = []
        copies = self.file.copies()
        try:
            self.file.shrink()
            self.file.back_up()
        except Exception as error:
            events.append(BackupFailed(fault_of(error, self.file.backup)))
            copies.append(self.file.backup)
        return [*events, CopiesRemain(copies)] if copies else events
