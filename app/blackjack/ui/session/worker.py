"""Slow work, off the interface's thread."""

import linecache
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, Signal

from blackjack.coach.solutions import Progress
from blackjack.storage.faults import ReadError
from blackjack.ui.text.saving import read_error

Result = TypeVar("Result")
# The object name of a worker that writes a file for the player. Quitting asks first.
WRITES_A_FILE = "export"


class _Cancelled(Exception):
    pass


class Worker(QObject):
    """Does one job at a time. A new job cancels the one before, whose answer is never delivered."""

    progressed = Signal(float)
    # Why the saved games could not be read.
    failed = Signal(str)
    _sent = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._current: object = None
        # Held while sending, so that a worker may be deleted as soon as `cancel` returns.
        self._lock = threading.Lock()
        # Held while a job runs. One that is cancelled runs on until it next tells its progress.
        self._turn = threading.Lock()
        self._sent.connect(self._deliver, Qt.ConnectionType.QueuedConnection)
        # A timer may start one more job between the owner's `cancel` and its deletion.
        self.destroyed.connect(lambda: self.cancel())

    @property
    def busy(self) -> bool:
        return self._current is not None

    def start(self, job: Callable[[Progress], Result], done: Callable[[Result], None]) -> None:
        self._current = ticket = object()

        def send(slot: Callable[[Any], None], value: object, *, last: bool = True) -> None:
            with self._lock:
                if self._current is not ticket:
                    raise _Cancelled
                self._sent.emit((ticket, slot, value, last))

        def run() -> None:
            with self._turn, suppress(_Cancelled):
                if self._current is not ticket:
                    return
                try:
                    send(done, job(lambda share: send(self.progressed.emit, share, last=False)))
                except ReadError as error:
                    send(lambda it: self.failed.emit(read_error(it)), error)
                except Exception as error:
                    send(_raise, error)
                finally:
                    forget_sources()

        # A daemon, so that quitting never waits for it.
        threading.Thread(target=run, daemon=True).start()

    def read(self, query: Callable[[], Result], done: Callable[[Result], None]) -> None:
        """Start a job that tells nothing of its progress."""
        self.start(lambda _: query(), done)

    def cancel(self) -> None:
        with self._lock:
            self._current = None

    def _deliver(self, message: tuple[object, Callable[[Any], None], Any, bool]) -> None:
        ticket, slot, value, last = message
        if ticket is self._current:
            if last:
                self._current = None
            slot(value)


def forget_sources() -> None:
    """PySide6 reads the source of each module that is imported, and Python keeps it: 11 MiB."""
    linecache.clearcache()


def cancel_all(owner: QObject) -> None:
    """Drop the work of every worker that belongs to this object, however deep."""
    for worker in owner.findChildren(Worker):
        worker.cancel()


def _raise(error: Exception) -> None:
    raise error
