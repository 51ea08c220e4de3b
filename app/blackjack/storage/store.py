"""Saving and loading, whatever state the disk is in.

A change is unsaved, then in the file, then in the backup too, and only then forgotten. So the
backup and what is remembered here make up the file, should that be damaged, lost or swapped.
"""

import sqlite3
import threading
import weakref
from collections.abc import Callable, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from blackjack.storage import schema
from blackjack.storage.changes import Change, Changes, Erase, Put, erases, overlay
from blackjack.storage.entries import Entry, id_after
from blackjack.storage.faults import (
    BackupFailed,
    Cause,
    CopiesRemain,
    Damaged,
    Fault,
    Missing,
    Notice,
    Outdated,
    ReadError,
    Swapped,
    Task,
    Unusable,
    fault_of,
    is_damage,
)
from blackjack.storage.file import SaveFile
from blackjack.storage.recovery import rebuild
from blackjack.storage.rows import SavedGame, read_game, write_game

T = TypeVar("T")

# More rows than this, left over from a long fault, take long enough to need a progress bar.
_MANY = 5000


class Store:
    """When a call returns, its changes are in the file, or else `fault` says why not.

    Only the coach's findings may come later. With no folder, everything stays in memory.
    Other threads may call `read` and `report_damage`.
    """

    def __init__(self, folder: Path | None) -> None:
        self.folder = folder
        # While there is one, nothing is written until `retry`.
        self.fault: Fault | None = None
        # What play is waiting for.
        self.task: Task | None = None
        # Whether the backup lacks something that is in the file.
        self.backup_due = False
        # For the owner to take: what to tell, and whether the saved rounds have changed other
        # than by the call that was just made.
        self.notices: list[Notice] = []
        self.past_changed = False
        # Called from any thread when there is cause to call `catch_up`.
        self.wake: Callable[[], None] = lambda: None
        # Lets the owner show progress while a task runs. The store waits for the rest of it.
        self.wait_for: Callable[[Task, Future[Any]], None] | None = None

        self._file = SaveFile(folder) if folder else None
        self._memory = _Memory()
        self._thread = ThreadPoolExecutor(1, "saves")
        self._unsaved, self._not_backed_up = Changes(), Changes()
        # A rebuild keeps these games, and lets no other file bring back what was erased.
        self._in_play: dict[str, SavedGame] = {}
        self._erasures: set[Erase] = set()
        self._last_id = 0
        self._played = False
        # The backup that is being made, and the changes that it will have.
        self._backup: tuple[Future[None], list[Change]] | None = None
        self._backup_wanted = self._backup_failing = False
        # Found by a check or a load. A write need not notice it.
        self._damaged = False
        self._rebuild_failed = False

    @property
    def behind(self) -> bool:
        return bool(self._unsaved)

    @property
    def would_lose(self) -> bool:
        """Whether something that the player did is yet to be saved."""
        return any(change.by_player for change in self._unsaved)

    @property
    def may_lose(self) -> bool:
        """Whether something that the player did was saved, but to a file that may be gone."""
        away = self.fault is not None and self.fault.cause is Cause.FOLDER_AWAY
        return self._played and (away or self._rebuild_failed)

    @property
    def erasure_due(self) -> bool:
        return erases(self._unsaved)

    def load(self, table: str) -> SavedGame | None:
        """The table's latest game, from a file that is upgraded or rebuilt first if need be.

        Raises ReadError.
        """
        # Once as it is, once upgraded and once rebuilt.
        for _ in range(3):
            try:
                game = self._read(partial(read_game, table=table))
            except ReadError as error:
                fault = error.fault
                self._damaged |= fault.cause is Cause.DAMAGED
                self.catch_up()
                if self.fault:
                    break
            else:
                if game:
                    self._put_in_play(game)
                return game
        raise ReadError(self.fault or fault)

    def save(self, game: SavedGame) -> None:
        self._put_in_play(game)
        self._add(write_game(game))

    def keep(self, entries: Iterable[Entry]) -> None:
        self._add([Put.of(entry) for entry in entries])

    def erase(self, game: SavedGame, *, practice: bool = False) -> None:
        """Erase the history of the game's table, and with `practice` what is known of its chart."""
        game.forget_past()
        # A new number, so that no review on its way attaches itself to the wrong round.
        game.id = 0
        self._put_in_play(game)
        erasure = Erase(game.table, practice)
        self._erasures.add(erasure)
        self._add([erasure, *write_game(game)])
        self.past_changed = True

    def read(self, query: Callable[[sqlite3.Connection], T]) -> T:
        """Run a query on the saved rows, and on those that are unsaved. Raises ReadError."""

        def with_unsaved(db: sqlite3.Connection) -> T:
            # Reviews that merely give way to a reader will be written in a moment.
            if self.fault or self.would_lose:
                overlay(db, list(self._unsaved))
            return query(db)

        try:
            return self._read(with_unsaved)
        except ReadError as error:
            self._backup_wanted |= error.fault.cause is Cause.DAMAGED
            self.wake()
            raise

    def report_damage(self, error: Unusable) -> ReadError:
        """Have the file checked, because what was read from it made no sense."""
        self._backup_wanted = True
        self.wake()
        return ReadError(fault_of(error, self._file.path if self._file else Path()))

    def catch_up(self) -> None:
        """Take in a backup that has ended, and write what is unsaved."""
        if not self.fault:
            self.retry()

    def retry(self) -> None:
        """Catch up, in case the fault has passed."""
        if not self.task:
            late = bool(self.fault or self.behind)
            self._write_all()
            self.past_changed |= late and not self.fault

    def back_up(self) -> None:
        """Check the whole file and renew the backup, on the other thread, as soon as may be."""
        self._backup_wanted = True
        self.catch_up()

    def settle(self) -> None:
        """Retry, and wait until the other thread has no more to do."""
        self.retry()
        while self._file and self._backup:
            self._backup[0].exception()
            self._end_backup()
            self.catch_up()

    def flush(self) -> None:
        """Get everything into the file and its backup. There may be no screen left to wait at."""
        wait_for, self.wait_for = self.wait_for, None
        self.settle()
        if self.backup_due:
            self.back_up()
            self.settle()
        self.wait_for = wait_for

    def make_folder(self) -> None:
        """Give up waiting for the folder, and save what is remembered in a new one."""
        if self._file:
            self._file.makes_folder = True
            self.retry()

    def close(self) -> None:
        self.wake = lambda: None
        self.flush()
        self._file = None
        self._thread.shutdown()

    def _put_in_play(self, game: SavedGame) -> None:
        game.id = game.id or id_after(self._last_id)
        self._last_id = max(self._last_id, game.id)
        self._in_play[game.table] = game

    def _read(self, query: Callable[[sqlite3.Connection], T]) -> T:
        file = self._file
        if file is None:
            return self._memory.read(query)
        # Other threads wait for a task to end. This one has the progress bar to paint.
        if self.task and threading.current_thread() is threading.main_thread():
            raise ReadError(Fault(Cause.UPDATING, file.path))
        try:
            return self._memory.read(query) if file.is_unmade() else file.read(query)
        except Exception as error:
            fault = fault_of(error, file.path)
            # If the file cannot be updated, what stands in the way is the more use to know.
            raise ReadError((fault.cause is Cause.UPDATING and self.fault) or fault) from error

    def _add(self, changes: Iterable[Change]) -> None:
        if self._file is None:
            self._memory.write(changes)
            return
        late = self.behind
        self._unsaved.add(changes)
        self._played |= self.would_lose
        # A stream of reviews would keep a long read from ever ending.
        gives_way = self._file.gate.readers and not self.would_lose
        if not (self.fault or self.task or gives_way):
            self.past_changed |= late
            self._write_all()

    def _write_all(self) -> None:
        file = self._file
        if file is None:
            return
        self._end_backup()
        try:
            # With nothing to write, it still finds out whether the file is usable.
            if self.behind or not file.is_unmade():
                self._write(file)
                # A worker may have handed in more during a task.
                while self.behind:
                    self._write(file)
                if self._backup_wanted and not self._backup:
                    self._start_backup(file)
            else:
                self._backup_wanted = False
            self.fault = None
        except Exception as error:
            self.fault = fault_of(error, file.path)

    def _write(self, file: SaveFile) -> None:
        changes = list(self._unsaved)
        try:
            if self._damaged:
                raise Damaged
            try:
                self._commit(file, changes)
            except Outdated:
                self._run(Task.UPGRADE, file.upgrade)
                self._commit(file, changes)
        except Exception as error:
            if not (is_damage(error) or isinstance(error, Missing | Swapped)):
                raise
            self._rebuild(file, changes, swapped=isinstance(error, Swapped))
        self._damaged = self._rebuild_failed = False
        self._unsaved.remove(changes)
        self._not_backed_up.add(changes)
        self.backup_due |= bool(changes)
        if erases(changes):
            self.notices += self._run(Task.ERASE, partial(_leave_no_trace, file))

    def _commit(self, file: SaveFile, changes: list[Change]) -> None:
        if erases(changes) or len(changes) > _MANY:
            self._run(Task.ERASE if erases(changes) else Task.SAVE, partial(file.write, changes))
        else:
            file.write(changes)

    def _rebuild(self, file: SaveFile, unsaved: list[Change], *, swapped: bool) -> None:
        in_play = list(self._in_play.values())
        changes = [*self._not_backed_up, *unsaved]
        work = partial(rebuild, file, changes, in_play, list(self._erasures), swapped=swapped)
        if file.is_unmade():
            # A first save is quick, and no news.
            work()
            return
        self._rebuild_failed = True
        self.notices.append(self._run(Task.REBUILD, work))
        # A check that was under way has found no more than has just been put right.
        self._end_backup()

    def _run(self, task: Task, work: Callable[[], T]) -> T:
        """On the other thread, and after any backup that it is making."""
        self.task, job = task, self._thread.submit(work)
        try:
            if self.wait_for:
                self.wait_for(task, job)
            result = job.result()
        finally:
            self.task = None
            # What woke the owner meanwhile was put off.
            self.wake()
        self.past_changed = self.backup_due = True
        return result

    def _start_backup(self, file: SaveFile) -> None:
        self._backup_wanted = self.backup_due = False
        job = self._thread.submit(file.back_up)
        self._backup = job, list(self._not_backed_up)
        job.add_done_callback(lambda _: self.wake())

    def _end_backup(self) -> None:
        if not (self._file and self._backup and self._backup[0].done()):
            return
        (job, changes), self._backup = self._backup, None
        error = job.exception()
        if error is None:
            self._not_backed_up.remove(changes)
            self._backup_failing = False
            return
        self.backup_due = True
        self._damaged |= is_damage(error)
        fault = fault_of(error, self._file.backup)
        # Those are faults of the save itself, which the next write meets.
        if not (isinstance(error, Unusable) or self._damaged or fault.cause is Cause.FOLDER_AWAY):
            if not self._backup_failing:
                self.notices.append(BackupFailed(fault))
            self._backup_failing = True


def _leave_no_trace(file: SaveFile) -> list[Notice]:
    """Get what was erased out of the file's free pages, and out of the backup."""
    notices: list[Notice] = []
    copies = file.copies()
    try:
        file.shrink()
        file.back_up()
    except Exception as error:
        notices.append(BackupFailed(fault_of(error, file.backup)))
        copies.append(file.backup)
    return [*notices, CopiesRemain(copies)] if copies else notices


class _Memory:
    """Takes the place of the file where there is none."""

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

    def write(self, changes: Iterable[Change]) -> None:
        with self._turn, self._db:
            for change in changes:
                change.apply(self._db)
