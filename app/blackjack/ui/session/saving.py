"""The saved games, as the controller sees them: timers, signals and finished sentences."""

from collections.abc import Iterable
from typing import NamedTuple

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from blackjack.storage.entries import Entry
from blackjack.storage.events import CameBack, PastChanged
from blackjack.storage.faults import Cause, Fault
from blackjack.storage.past import Past
from blackjack.storage.saved_game import SavedGame
from blackjack.storage.settings import Settings
from blackjack.storage.store import State, Store
from blackjack.ui.text import saving as text
from blackjack.ui.text.settings import bad_value

_RETRY_MS = 2000
# From a move to the backup that takes it in.
_BACKUP_MS = 60_000


class QuitQuestion(NamedTuple):
    text: str
    can_make_folder: bool


class Saving(QObject):
    """No method raises for a fault of the disk.

    Signals come from the event loop, never from inside a call, so a slot may call any method.
    None comes before `start`.
    """

    trouble_changed = Signal(str)
    # One-time news, as finished sentences in plain text.
    told = Signal(str)
    # A table whose game could not be read at first, and now can. `told` tells the player.
    came_back = Signal(str)
    # Other than by the `save` or `keep` that was just called.
    past_changed = Signal()
    _woken = Signal()
    _report_due = Signal()

    def __init__(self, store: Store, settings: Settings) -> None:
        super().__init__()
        self._store, self._settings = store, settings
        self._running = False
        self._shown_trouble = ""
        self._settings_problem: object = None
        self._retry = QTimer(self, interval=_RETRY_MS, singleShot=True)
        self._retry.timeout.connect(self._catch_up)
        self._backup = QTimer(self, interval=_BACKUP_MS, singleShot=True)
        self._backup.timeout.connect(self._start_backup)
        self._woken.connect(self._catch_up, Qt.ConnectionType.QueuedConnection)
        self._report_due.connect(self._report, Qt.ConnectionType.QueuedConnection)
        store.wake = self._woken.emit
        settings.on_problem = self._report_due.emit
        settings.makes_folder = store.folder is None

    @property
    def trouble(self) -> str:
        """Why the game is not being saved, or ""."""
        return text.trouble(self._store.fault) if self._store.fault else ""

    def start(self) -> None:
        """After the first paint: upgrade, check and back up the file, in the background."""
        self._running = True
        self._start_backup()

    def load(self, table_id: str) -> SavedGame | None:
        """Before `start` it waits for a damaged file's repair; later, `came_back` follows that."""
        game = self._store.load(table_id, patient=not self._running)
        self._report_due.emit()
        return game

    def save(self, game: SavedGame) -> None:
        self._store.save(game)
        self._report_due.emit()

    def erase(self, game: SavedGame, *, practice: bool = False) -> None:
        """The game gets a new id. `past_changed` follows once the rounds are gone."""
        self._store.erase(game, practice=practice)
        self._report_due.emit()

    def keep(self, entries: Iterable[Entry]) -> None:
        self._store.keep(entries)
        self._report_due.emit()

    def past(self, table_id: str, game_id: int | None = None) -> Past:
        return Past(self._store, table_id, game_id)

    def back_up(self) -> None:
        """Returns only when it is done, since a logout may end the process at any moment."""
        self._settings.save()
        self._store.settle()
        if self._store.backup_due:
            self._store.back_up()
            self._store.settle()
        self._report_due.emit()

    def before_quit(self) -> QuitQuestion | None:
        """None if nothing that the player did would be lost."""
        store = self._store
        store.catch_up()
        if store.state is State.MENDING:
            store.settle()
        self._report_due.emit()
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

    def _catch_up(self) -> None:
        if self._running:
            self._store.catch_up()
            self._settings.save()
            self._report()

    def _start_backup(self) -> None:
        self._store.back_up()
        self._report_due.emit()

    def _report(self) -> None:
        if not self._running:
            return
        store = self._store
        _run(
            self._retry,
            store.state is State.WAITING or (store.state is State.SAVING and store.behind),
        )
        _run(self._backup, store.backup_due and not store.fault)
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
            self.told.emit(bad_value(bad))
        taken, store.events = store.events, []
        for event in taken:
            if isinstance(event, CameBack):
                self.told.emit(text.came_back())
                self.came_back.emit(event.table)
            elif not isinstance(event, PastChanged):
                self.told.emit(text.notice(event))
        if any(isinstance(event, PastChanged) for event in taken):
            self.past_changed.emit()


def _run(timer: QTimer, wanted: bool) -> None:
    if not wanted:
        timer.stop()
    elif not timer.isActive():
        timer.start()
