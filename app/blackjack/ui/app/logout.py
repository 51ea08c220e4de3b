"""A logout on Linux, of which Qt gives no warning: a signal comes, or the display goes away."""

import os
import re
import signal
import sys
from collections.abc import Callable

from PySide6.QtCore import (
    QCoreApplication,
    QMessageLogContext,
    QSocketNotifier,
    QtMsgType,
    qInstallMessageHandler,
)

# Qt ends the process as soon as it has said this.
_DISPLAY_GONE = re.compile(r"The (X11|Wayland) connection (broke|experienced a fatal error)")


def call_at_logout(app: QCoreApplication, prepare: Callable[[], None]) -> None:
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
