"""The saved games, as the window sees them: timers, signals and finished sentences."""

from collections.abc import Iterable
from concurrent.futures import Future, wait
from typing import Any, NamedTuple

from PySide6.QtCore import QEventLoop, QObject, Qt, QTimer, Signal

from blackjack.storage.entries import Entry
from blackjack.storage.faults import Cause, Fault, Task
from blackjack.storage.queries import Past
from blackjack.storage.rows import SavedGame
from blackjack.storage.settings import Settings
from blackjack.storage.store import Store
from blackjack.ui.text import saving as text
from blackjack.ui.text.translation import Phrase

_WAITING_FOR = {
    Task.UPGRADE: Phrase("Updating your saved games for this version…"),
    Task.REBUILD: Phrase("Repairing your saved games…"),
    Task.ERASE: Phrase("Erasing your history…"),
    Task.SAVE: Phrase("Saving your game…"),
}

_RETRY_MS = 2000
# After slow work that failed. To try it every two seconds would leave no time to play.
_SLOW_RETRY_MS = 60_000
# From a move to the backup that takes it in.
_BACKUP_MS = 60_000
# Work that is over by then needs no progress bar.
_MOMENT_SECONDS = 0.05
_QUEUED = Qt.ConnectionType.QueuedConnection


class QuitQuestion(NamedTuple):
    text: str
    can_make_folder: bool


class Saving(QObject):
    """Only `load` raises for a fault of the disk.

    A call that needs an upgrade, a rebuild or an erasure returns when that is done, and runs the
    event loop meanwhile. Apart from `waiting`, no signal comes during a call or before `start`.
    """

    # What play has to wait for, and then "".
    waiting = Signal(str)
    trouble_changed = Signal(str)
    # One-time news, as finished sentences in plain text.
    told = Signal(str)
    # What is saved has changed, other than by the `save` or `keep` that was just called.
    past_changed = Signal()
    _woken = Signal()
    _report_due = Signal()
    _task_ended = Signal()

    def __init__(self, parent: QObject | None, store: Store, settings: Settings) -> None:
        super().__init__(parent)
        self._store, self._settings = store, settings
        self._running = self._slow_failure = self._load_failed = False
        self._shown_trouble = ""
        self._settings_problem: object = None
        self._retry = QTimer(self, singleShot=True)
        self._retry.timeout.connect(self.retry)
        self._backup = QTimer(self, singleShot=True)
        self._backup.timeout.connect(self._start_backup)
        self._woken.connect(self._catch_up, _QUEUED)
        self._report_due.connect(self._report, _QUEUED)
        store.wake, store.wait_for = self._woken.emit, self._wait_for
        settings.on_problem = self._report_due.emit
        settings.makes_folder = store.folder is None

    @property
    def trouble(self) -> str:
        """Why the game is not being saved, or ""."""
        store = self._store
        # A table whose game cannot be read says why itself, and has nothing to save.
        if not store.fault or (self._load_failed and not store.behind):
            return ""
        return text.trouble(store.fault, erasure_due=store.erasure_due)

    @property
    def is_waiting(self) -> bool:
        return self._store.task is not None

    def start(self) -> None:
        """After the first paint: check and back up the file, in the background."""
        self._running = True
        self._start_backup()

    def load(self, table_id: str) -> SavedGame | None:
        """Raises ReadError. `past_changed` follows when the fault has passed."""
        self._load_failed = True
        try:
            game = self._store.load(table_id)
        finally:
            self._report_due.emit()
        self._load_failed = False
        return game

    def save(self, game: SavedGame) -> None:
        self._store.save(game)
        self._report_due.emit()

    def erase(self, game: SavedGame, *, practice: bool = False) -> None:
        """The game gets a new id."""
        self._store.erase(game, practice=practice)
        self._report_due.emit()

    def keep(self, entries: Iterable[Entry]) -> None:
        self._store.keep(entries)
        self._report_due.emit()

    def past(self, table_id: str, game_id: int | None = None) -> Past:
        return Past(self._store, table_id, game_id)

    def retry(self) -> None:
        self._slow_failure = False
        self._store.retry()
        self._settings.save()
        self._report_due.emit()

    def back_up(self) -> None:
        """Returns only when it is done, since a logout may end the process at any moment."""
        self._settings.save()
        self._store.flush()
        self._report_due.emit()

    def before_quit(self) -> QuitQuestion | None:
        """None if nothing that the player did would be lost."""
        self.retry()
        store = self._store
        if not (store.fault and (store.would_lose or store.may_lose)):
            return None
        ask = text.quit_unsaved if store.would_lose else text.quit_at_risk
        return QuitQuestion(ask(store.fault), store.fault.cause is Cause.FOLDER_AWAY)

    def make_folder(self) -> None:
        """Save in a new folder, in place of one that has gone. `before_quit` tells if it worked."""
        self._store.make_folder()
        self._settings.save()
        self._report_due.emit()

    def close(self) -> None:
        """Saves the settings too. With a long history the backup takes a moment: hide first."""
        self._running = False
        self._retry.stop()
        self._backup.stop()
        self._settings.save()
        self._store.close()

    def _wait_for(self, task: Task, job: Future[Any]) -> None:
        if wait([job], _MOMENT_SECONDS).done:
            return
        loop = QEventLoop()
        self._task_ended.connect(loop.quit, _QUEUED)
        job.add_done_callback(lambda _: self._task_ended.emit())
        self.waiting.emit(_WAITING_FOR[task]())
        loop.exec()
        self.waiting.emit("")
        self._retry.stop()
        self._slow_failure = job.exception() is not None

    def _catch_up(self) -> None:
        if self._running:
            self._store.catch_up()
            self._report()

    def _start_backup(self) -> None:
        self._store.back_up()
        self._report_due.emit()

    def _report(self) -> None:
        if not self._running or self.is_waiting:
            return
        store = self._store
        # A file from a newer version will stay so.
        retries = store.fault.cause is not Cause.NEWER if store.fault else store.behind
        _run(self._retry, retries, _SLOW_RETRY_MS if self._slow_failure else _RETRY_MS)
        _run(self._backup, store.backup_due and not store.fault, _BACKUP_MS)
        if self.trouble != self._shown_trouble:
            self._shown_trouble = self.trouble
            self.trouble_changed.emit(self.trouble)
        # A fault of the folder that stops the game's saves too is told once, as the trouble.
        problem = self._settings.problem
        if problem and problem != self._settings_problem:
            self._settings_problem = problem
            if not (store.fault and isinstance(problem, Fault)):
                self.told.emit(text.settings_problem(problem))
        for bad in self._settings.take_bad_values():
            self.told.emit(text.bad_value(bad))
        while store.notices:
            self.told.emit(text.notice(store.notices.pop(0)))
        if store.past_changed:
            store.past_changed = False
            self.past_changed.emit()


def _run(timer: QTimer, wanted: bool, milliseconds: int) -> None:
    if not wanted:
        timer.stop()
    elif not timer.isActive():
        timer.start(milliseconds)
