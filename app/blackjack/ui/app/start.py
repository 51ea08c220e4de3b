"""Starting the program."""

import os
import signal
import sys
import threading
from pathlib import Path

from PySide6.QtCore import QMessageLogContext, QStandardPaths, QtMsgType, qInstallMessageHandler
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from blackjack import __version__
from blackjack.engine.tables import TABLES
from blackjack.resource_files import RESOURCES
from blackjack.storage.settings import Settings
from blackjack.storage.store import Store
from blackjack.ui.app import start_failure
from blackjack.ui.app.crash_report import CrashReporter, error_box
from blackjack.ui.app.logout import call_at_logout
from blackjack.ui.app.main_window import MainWindow
from blackjack.ui.app.single_instance import SingleInstance
from blackjack.ui.session.games import FixedCards, Games, table_left_at
from blackjack.ui.session.options import LANGUAGE
from blackjack.ui.text import startup
from blackjack.ui.text.language import speak
from blackjack.ui.widgets.theme import apply_theme

__all__ = ["FixedCards", "data_folder", "last_table", "run"]


def data_folder() -> Path:
    usual = QStandardPaths.StandardLocation.GenericDataLocation
    return Path(QStandardPaths.writableLocation(usual)) / "blackjack"


def last_table(folder: Path) -> str:
    return table_left_at(Settings(folder))


def run(folder: Path, table_id: str | None, fixed: FixedCards | None) -> int:
    app = _application()
    # For whatever has to be said before the window is there.
    speak(LANGUAGE.read(Settings(folder)))
    reporter = CrashReporter(folder)
    sys.excepthook = reporter.report
    threading.excepthook = lambda it: reporter.report(it.exc_type, it.exc_value, it.exc_traceback)
    # Every move is saved already, so Ctrl+C may simply end the process.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    share_the_processor()

    instance = SingleInstance(folder)
    try:
        if not fixed and instance.hand_over(table_id or ""):
            return 0
    except TimeoutError:
        error_box(startup.not_answering()).exec()
        return 1
    try:
        window = _open_window(folder, table_id, fixed)
    except Exception as error:
        instance.release()
        reporter.report(type(error), error, error.__traceback__)
        # The loop runs until the dialog about it is closed.
        app.exec()
        return 1

    def answer(wanted: str) -> None:
        window.come_to_front()
        if wanted in TABLES:
            window.choose_table(wanted)

    instance.called.connect(answer)
    window.started.connect(lambda: instance.answer_for(window))
    app.aboutToQuit.connect(window.close)
    call_at_logout(app, window.prepare_for_logout)
    window.show()
    status = app.exec()
    instance.release()
    return status


def _open_window(folder: Path, table_id: str | None, fixed: FixedCards | None) -> MainWindow:
    # Read only now: a window that was closing has just written them.
    settings = Settings(folder)
    store = Store(None if fixed else folder)
    return open_window(store, settings, table_id or table_left_at(settings), fixed)


def share_the_processor() -> None:
    # The coach's matrices are small; idle BLAS threads would only take memory and spin.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Qt calls give up Python's lock; with the default 5 ms, a busy coach would stall each one.
    sys.setswitchinterval(0.0002)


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
    app = QApplication(["blackjack"])
    qInstallMessageHandler(None)
    for complaint in complaints:
        print(complaint, file=sys.stderr)
    return app


def open_window(
    store: Store, settings: Settings, table_id: str, fixed: FixedCards | None
) -> MainWindow:
    """Put the window together, ready to be shown."""
    if isinstance(app := QApplication.instance(), QApplication):
        dress(app)
    return MainWindow(Games(store, settings, table_id, fixed))


def dress(app: QApplication) -> None:
    apply_theme(app)
    app.setWindowIcon(QIcon(str(RESOURCES / "icon.svg")))
