"""Saving and loading, whatever state the disk is in.

The game in play is never dropped because of what happens to its file. Every change of this run
is remembered, so a file that is damaged, missing or swapped can be rebuilt around it.
"""

import sqlite3
import threading
import weakref
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import closing
from enum import Enum, auto
from functools import partial
from pathlib import Path
from typing import TypeVar

from blackjack.storage import schema
from blackjack.storage.changes import Change, Erase, Ledger, Put, erases, overlay
from blackjack.storage.current_games import CurrentGames
from blackjack.storage.entries import Entry
from blackjack.storage.events import (
    BackupFailed,
    CameBack,
    EraseFailed,
    Event,
    PastChanged,
)
from blackjack.storage.faults import (
    Cause,
    Fault,
    ReadError,
    Taken,
    Unusable,
    fault_of,
    is_damage,
    needs_mending,
)
from blackjack.storage.rows import read_game
from blackjack.storage.save_file import Mending, SaveFile
from blackjack.storage.saved_game import SavedGame

T = TypeVar("T")

# Up to this many bytes are mended, and this many rows written, while the caller waits.
_SMALL = 200_000
_FEW = 1000


class State(Enum):
    SAVING = auto()
    # Another thread is upgrading, rebuilding or erasing the file. Changes wait for it.
    MENDING = auto()
    # For a fault to pass.
    WAITING = auto()
    # The file is from a newer version.
    LEFT_ALONE = auto()


class _Memory:
    """Stands in for the save file where nothing is saved."""

    def __init__(self) -> None:
        self._db = schema.in_memory()
        weakref.finalize(self, self._db.close)
        self._turn = threading.Lock()

    def read(self, query: Callable[[sqlite3.Connection], T]) -> T:
        """From a copy, which is small, so that no write waits for the query."""
        with closing(sqlite3.connect(":memory:")) as copy:
            with self._turn:
                self._db.backup(copy)
            return query(copy)

    def write(self, changes: Sequence[Change]) -> None:
        with self._turn, self._db:
            for change in changes:
                change.apply(self._db)


class Store:
    """Never raises for a fault of the disk: `fault` names it, and the changes wait their turn.

    With no folder, everything stays in memory. Other threads may call `read` and `unreadable`.
    """

    def __init__(self, folder: Path | None) -> None:
        self.folder = folder
        self.fault: Fault | None = None
        # For the owner to take.
        self.events: list[Event] = []
        # Called from any thread when there is cause to call `catch_up`.
        self.wake: Callable[[], None] = lambda: None
        # Whether the backup lacks something that has been saved.
        self.backup_due = False
        self._file = SaveFile(folder) if folder else None
        self._memory = _Memory()
        self._ledger = Ledger()
        self._current = CurrentGames()
        self._thread = ThreadPoolExecutor(1, "saves")
        self._mending: Future[list[Event]] | None = None
        self._being_written: list[Change] = []
        self._backup: Future[None] | None = None
        self._check_wanted = False
        # Found by a check or a load. A write need not notice it.
        self._damaged = False
        # The last mending failed.
        self._unmended = False
        self._told: set[Event] = set()

    @property
    def state(self) -> State:
        if self._mending:
            return State.MENDING
        if self.fault:
            return State.LEFT_ALONE if self.fault.cause is Cause.NEWER else State.WAITING
        return State.SAVING

    @property
    def behind(self) -> bool:
        return bool(self._ledger.waiting())

    @property
    def would_lose(self) -> bool:
        """Whether something that the player did is yet to be saved."""
        return any(change.by_player for change in self._ledger.waiting())

    @property
    def may_lose(self) -> bool:
        """Whether something that the player did was saved, but to a file that may be gone."""
        away = self.fault is not None and self.fault.cause is Cause.FOLDER_AWAY
        return self._ledger.played and (away or self._unmended)

    def claim(self) -> bool:
        """False if another process is using the folder."""
        try:
            if self._file:
                self._file.lock.hold()
        except Taken:
            return False
        except OSError:
            pass  # Nobody can write there; saving will say why.
        return True

    def load(self, table: str, *, patient: bool = True) -> SavedGame | None:
        """The table's latest game. If it cannot be read now, CameBack will tell when it can.

        Unless `patient`, it does not wait for a large file to be mended.
        """
        catch_up = self.settle if patient else self.catch_up
        for _ in range(2):
            if self.state is not State.SAVING and (game := self._current.game_at(table)):
                return game
            try:
                game = self._read(lambda db: read_game(db, table), patient)
            except ReadError as error:
                self._damaged |= error.fault.cause is Cause.DAMAGED
                catch_up()
            else:
                for row in self._current.loaded(table, game):
                    self._ledger.add_saved(row)
                return game
        self._current.unread.setdefault(table, False)
        self.wake()
        return None

    def save(self, game: SavedGame) -> None:
        self._add(row for row in self._current.rows_of(game) if row not in self._ledger)

    def keep(self, entries: Iterable[Entry]) -> None:
        self._add([Put.of(entry) for entry in entries], polite=True)

    def erase(self, game: SavedGame, *, practice: bool = False) -> None:
        """Erase the history of the game's table, and with `practice` what is known of its chart."""
        if self._file and game.table in self._current.unread:
            # It would take the bank of the game that is yet to come back.
            self.events.append(EraseFailed(self.fault or Fault(Cause.MENDING, self._file.path)))
            return
        game.forget_past()
        # A new number, so that no review on its way attaches itself to the wrong round.
        game.id = 0
        self._told.clear()
        self._add([Erase(game.table, practice), *self._current.rows_of(game)])
        if not self._file:
            self.events.append(PastChanged())

    def read(self, query: Callable[[sqlite3.Connection], T]) -> T:
        """Run a query on the saved rows, and on those that wait. Raises ReadError.

        The window's thread does not wait for a mending to end.
        """

        def with_waiting(db: sqlite3.Connection) -> T:
            # Reviews that merely give way to a reader will be written in a moment.
            if self.fault or self.would_lose:
                overlay(db, self._ledger.waiting())
            return query(db)

        try:
            return self._read(
                with_waiting, threading.current_thread() is not threading.main_thread()
            )
        except ReadError as error:
            self._check_wanted |= error.fault.cause is Cause.DAMAGED
            self.wake()
            raise

    def unreadable(self, error: Unusable) -> ReadError:
        """Order a check of the file, because what was read from it made no sense."""
        self._check_wanted = True
        self.wake()
        return ReadError(fault_of(error, self._file.path if self._file else Path()))

    def catch_up(self) -> None:
        """Take in what the other thread has done, and write what waits."""
        self._catch_up(late=self.behind)

    def back_up(self) -> None:
        """Check the whole file and renew the backup, on the other thread, as soon as may be."""
        self._check_wanted = True
        self.catch_up()

    def settle(self) -> None:
        """Catch up, and wait until the other thread has no more to do."""
        self.catch_up()
        while job := self._mending or self._backup:
            job.exception()
            self.catch_up()

    def make_folder(self) -> None:
        """Give up waiting for the folder, and save what we have in a new one."""
        if self._file:
            self._file.lock.makes_folder = True
            self.settle()

    def close(self) -> None:
        self.wake = lambda: None
        if self._file:
            if self._ledger.everything() or self._mending or self._backup:
                self.settle()
            if self.backup_due:
                self.back_up()
                self.settle()
            self._file.lock.close()
        self._thread.shutdown()

    def _read(self, query: Callable[[sqlite3.Connection], T], patient: bool) -> T:
        file, mending = self._file, self._mending
        if file is None:
            return self._memory.read(query)
        if mending and not mending.done():
            if not patient:
                raise ReadError(Fault(Cause.MENDING, file.path))
            wait([mending])
        try:
            return self._memory.read(query) if file.is_unmade() else file.read(query)
        except Exception as error:
            fault = fault_of(error, file.path)
            # If the file cannot be mended, what stands in the way is the more use to know.
            raise ReadError((fault.cause is Cause.MENDING and self.fault) or fault) from error

    def _add(self, changes: Iterable[Change], *, polite: bool = False) -> None:
        if self._file is None:
            self._memory.write(list(changes))
            return
        late = self.behind
        for change in changes:
            self._ledger.add(change)
        # A stream of reviews would keep a long read from ever ending.
        if not (polite and self._file.gate.readers and not self.would_lose):
            self._catch_up(late=late)

    def _catch_up(self, *, late: bool) -> None:
        file = self._file
        if file is None or (self._mending and not self._mending.done()):
            return
        self._take_backup(file)
        if self._mending and not self._take_mending(file):
            return
        try:
            if not self._write(file, late):
                self._mend(file)
        except Exception as error:
            self._note(fault_of(error, file.path))

    def _write(self, file: SaveFile, late: bool) -> bool:
        """False if it is work for the other thread."""
        waiting = self._ledger.waiting()
        if self._damaged or len(waiting) > _FEW or erases(waiting):
            return False
        if waiting or not file.is_unmade():
            try:
                file.write(waiting)
            except Exception as error:
                if needs_mending(error):
                    return False
                raise
            self._ledger.tick_off(waiting)
            self.backup_due |= bool(waiting)
            if self._check_wanted and not self._backup:
                self._check_wanted = self.backup_due = False
                self._backup = self._start(file.back_up)
        else:
            self._check_wanted = False
        if self.fault or (late and waiting):
            self.events.append(PastChanged())
        self.fault, self._unmended = None, False
        return self._bring_back_unread()

    def _bring_back_unread(self) -> bool:
        for table in [table for table, told in self._current.unread.items() if not told]:
            try:
                stored = self._read(partial(read_game, table=table), patient=False)
            except ReadError as error:
                self._damaged = error.fault.cause is Cause.DAMAGED
                self.fault = None if self._damaged else error.fault
                return not self._damaged
            if self._current.comes_back(table, stored):
                self.events.append(CameBack(table))
        return True

    def _mend(self, file: SaveFile) -> None:
        waiting, everything = self._ledger.waiting(), self._ledger.everything()
        small = file.size() <= _SMALL and len(everything) <= _FEW
        self._being_written = waiting
        job = Mending(file, waiting, everything, self._current.in_play(), self._damaged)
        self._mending = self._thread.submit(job.run) if small else self._start(job.run)
        if small:
            wait([self._mending])
            self._catch_up(late=False)

    def _take_mending(self, file: SaveFile) -> bool:
        job, self._mending = self._mending, None
        assert job
        self._unmended = job.exception() is not None
        if error := job.exception():
            self._note(fault_of(error, file.path))
            return False
        self._ledger.tick_off(self._being_written)
        self.events += job.result()
        self.fault, self._damaged, self.backup_due = None, False, True
        return True

    def _take_backup(self, file: SaveFile) -> None:
        if not (self._backup and self._backup.done()):
            return
        error, self._backup = self._backup.exception(), None
        if error is None:
            self._told.clear()
            return
        self.backup_due = True
        self._damaged |= is_damage(error)
        fault = fault_of(error, file.backup)
        # Those are faults of the save itself, which the next write meets.
        if not (isinstance(error, Unusable) or self._damaged or fault.cause is Cause.FOLDER_AWAY):
            self._tell_once(BackupFailed(fault))

    def _note(self, fault: Fault) -> None:
        self.fault = fault
        if erases(self._ledger.waiting()):
            self._tell_once(EraseFailed(fault))

    def _tell_once(self, event: Event) -> None:
        if event not in self._told:
            self._told.add(event)
            self.events.append(event)

    def _start(self, work: Callable[[], T]) -> Future[T]:
        job = self._thread.submit(work)
        job.add_done_callback(lambda _: self.wake())
        return job
