"""The process: it starts, reports an unexpected error, and ends at a logout."""

import os
import re
import signal
import sys
import threading
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import (
    QMessageLogContext,
    QObject,
    QSocketNotifier,
    QStandardPaths,
    Qt,
    QtMsgType,
    Signal,
    qInstallMessageHandler,
)
from PySide6.QtWidgets import QApplication, QMessageBox

from blackjack import __version__
from blackjack.engine.tables import TABLES
from blackjack.storage.settings import Settings
from blackjack.storage.store import Store
from blackjack.ui.app import start_failure
from blackjack.ui.app.main_window import MainWindow
from blackjack.ui.app.single_instance import SingleInstance
from blackjack.ui.session.controller import Controller, FixedCards
from blackjack.ui.session.options import LANGUAGE
from blackjack.ui.text.translation import Phrase, set_language
from blackjack.ui.widgets.theme import STYLE_ARGUMENTS, apply_theme

_NOT_ANSWERING = Phrase(
    "Blackjack is already running, but does not answer. Close it, then try again."
)
_WENT_WRONG = Phrase("Something went wrong: {error}")
_LOGGED = Phrase("The details are in {file}.")
_NOT_LOGGED = Phrase("The details could not be written to {file}: {reason}.")

_LOG_LIMIT = 1 << 20
# From malloc.h. PySide6 runs only with glibc.
_M_ARENA_MAX = -8
# Qt ends the process as soon as it has said this.
_DISPLAY_GONE = re.compile(r"The (X11|Wayland) connection (broke|experienced a fatal error)")


def data_folder() -> Path:
    usual = QStandardPaths.StandardLocation.GenericDataLocation
    return Path(QStandardPaths.writableLocation(usual)) / "blackjack"


def last_table(settings: Settings) -> str:
    return settings.get("table", next(iter(TABLES)), TABLES)


def run(folder: Path, table_id: str | None, fixed: FixedCards | None) -> int:
    prepare_for_threads()
    app = _application()
    # For whatever has to be said before the window is there.
    set_language(LANGUAGE.read(Settings(folder)))
    reporter = CrashReporter(folder)
    sys.excepthook = reporter.report
    threading.excepthook = lambda it: reporter.report(it.exc_type, it.exc_value, it.exc_traceback)
    # Every move is saved already, so Ctrl+C may simply end the process.
    signal.signal(signal.SIGINT, signal.SIG_DFL)

    instance = SingleInstance(folder)
    try:
        if not fixed and instance.hand_over(table_id or ""):
            return 0
    except TimeoutError:
        _error_box(_NOT_ANSWERING()).exec()
        return 1
    try:
        # The settings are read again: a window that was closing has just written them.
        window = open_window(Store(None if fixed else folder), Settings(folder), table_id, fixed)
    except Exception as error:
        instance.release()
        reporter.report(type(error), error, error.__traceback__)
        # The loop runs until the dialog about it is closed.
        app.exec()
        return 1
    window.started.connect(lambda: instance.answer_for(window))
    app.aboutToQuit.connect(window.close)
    _call_at_logout(app, window.prepare_for_logout)
    window.show()
    status = app.exec()
    instance.release()
    return status


def open_window(
    store: Store, settings: Settings, table_id: str | None, fixed: FixedCards | None
) -> MainWindow:
    """Put the window together, ready to be shown."""
    if isinstance(app := QApplication.instance(), QApplication):
        apply_theme(app)
    return MainWindow(Controller(store, settings, table_id or last_table(settings), fixed))


def prepare_for_threads() -> None:
    """Before any thread starts."""
    # The coach's matrices are small; idle BLAS threads would only take memory and spin.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # What Qt paints is small too: waking a second thread for it takes longer than painting it.
    os.environ.setdefault("QT_NO_GUI_THREADPOOL", "1")
    # Qt calls give up Python's lock; with the default 5 ms, a busy coach would stall each one.
    sys.setswitchinterval(0.0002)
    if sys.platform == "linux":
        # Or each thread has a heap of its own, which stays as large as its largest job made it.
        with suppress(ImportError):
            import ctypes

            ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)


def _application() -> QApplication:
    complaints = []

    def listen(kind: QtMsgType, _: QMessageLogContext, message: str) -> None:
        complaints.append(message)
        # Qt would abort as soon as this returns.
        if kind == QtMsgType.QtFatalMsg:
            start_failure.show(start_failure.explain("\n".join(complaints)))
            os._exit(1)

    QApplication.setApplicationName("blackjack")
    QApplication.setApplicationVersion(__version__)
    QApplication.setDesktopFileName("blackjack")
    qInstallMessageHandler(listen)
    app = QApplication(["blackjack", *STYLE_ARGUMENTS])
    qInstallMessageHandler(None)
    for complaint in complaints:
        print(complaint, file=sys.stderr)
    return app


def _call_at_logout(app: QApplication, prepare: Callable[[], None]) -> None:
    """On Linux, Qt gives no warning of a logout: a signal comes, or the display goes away."""
    if sys.platform != "linux":
        return

    def listen(_kind: QtMsgType, _context: QMessageLogContext, message: str) -> None:
        if _DISPLAY_GONE.match(message):
            prepare()
        print(message, file=sys.stderr)

    def leave() -> None:
        notifier.setEnabled(False)
        prepare()
        # Unlike quit, this cannot be refused by a question that nobody is there to answer.
        app.exit()

    qInstallMessageHandler(listen)
    app.aboutToQuit.connect(lambda: qInstallMessageHandler(None))
    # A Python handler would wait while Qt is idle, and could then run in the middle of a move.
    reader, writer = os.pipe2(os.O_NONBLOCK | os.O_CLOEXEC)
    signal.set_wakeup_fd(writer)
    notifier = QSocketNotifier(reader, QSocketNotifier.Type.Read, app)
    notifier.activated.connect(leave)
    for number in (signal.SIGTERM, signal.SIGHUP):
        # As under nohup.
        if signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, lambda *_: None)


class CrashReporter(QObject):
    """It logs an unexpected error, and tells the player."""

    # Queued: an error may come from another thread, or from the middle of a paint.
    _happened = Signal(str, str)

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self._log = folder / "errors.log"
        self._box: QMessageBox | None = None
        self._happened.connect(self._tell, Qt.ConnectionType.QueuedConnection)

    def report(
        self, kind: type[BaseException], error: BaseException | None, trace: TracebackType | None
    ) -> None:
        details = "".join(traceback.format_exception(kind, error, trace))
        if sys.stderr:
            print(details, file=sys.stderr)
        try:
            self._write(details)
            where = _LOGGED(file=self._log)
        except OSError as refusal:
            where = _NOT_LOGGED(file=self._log, reason=refusal.strerror)
        what = _WENT_WRONG(error=f"{kind.__name__}: {error}")
        self._happened.emit(f"{what}\n\n{where}", details)

    def _write(self, details: str) -> None:
        """Never makes the folder: it may have been moved away, and must be able to come back."""
        if self._log.exists() and self._log.stat().st_size > _LOG_LIMIT:
            self._log.replace(self._log.with_suffix(".old.log"))
        with self._log.open("a", encoding="utf-8", errors="backslashreplace") as log:
            log.write(f"{time.strftime('%Y-%m-%d %H:%M:%S')} {__version__}\n{details}\n")

    def _tell(self, text: str, details: str) -> None:
        # One dialog at a time, however often the error repeats.
        if not (self._box and self._box.isVisible()):
            self._box = _error_box(text)
            self._box.setDetailedText(details)
            self._box.show()


def _error_box(text: str) -> QMessageBox:
    box = QMessageBox(QMessageBox.Icon.Warning, "Blackjack", text)
    box.setTextFormat(Qt.TextFormat.PlainText)
    return box
