"""One window for a data folder: a later launch calls that window to the front, and ends."""

import os
import sys
import time
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QCryptographicHash, QDir, QLockFile, QObject

from blackjack.ui.app.main_window import MainWindow

# The first screen does not wait for it to load.
if TYPE_CHECKING:
    from PySide6.QtNetwork import QLocalServer, QLocalSocket

# The other launch may be still starting, or backing up a long history on its way out.
_WAIT_SECONDS = 20
# A Wayland desktop gives this to each launch, and raises only a window that presents it.
_TOKEN = "XDG_ACTIVATION_TOKEN"
_ANSWER = b"!"


class SingleInstance(QObject):
    def __init__(self, folder: Path) -> None:
        super().__init__()
        # Not in the data folder, which may be moved away while the game runs.
        place = os.environ.get("XDG_RUNTIME_DIR", "")
        place = place if os.access(place, os.W_OK) else QDir.tempPath()
        user = QDir.homePath() if sys.platform == "win32" else os.getuid()
        key = os.fsencode(f"{user} {os.path.normcase(os.path.realpath(folder))}")
        digest = QCryptographicHash.hash(key, QCryptographicHash.Algorithm.Sha256)
        name = f"blackjack-{digest.data().hex()[:16]}"
        self._address = name if sys.platform == "win32" else f"{place}/{name}"
        self._lock = QLockFile(f"{place}/{name}.lock")
        # From this age on, only the system's own lock on the file counts, and a crash frees that.
        self._lock.setStaleLockTime(1000)
        self._server: QLocalServer | None = None

    def hand_over(self, table_id: str) -> bool:
        """Whether a running window took the call. If not, the folder is now this launch's.

        Raises TimeoutError if the launch that has the folder neither answers nor ends.
        """
        deadline = time.monotonic() + _WAIT_SECONDS
        while self._is_taken():
            if self._call(table_id):
                return True
            if time.monotonic() > deadline:
                raise TimeoutError
            time.sleep(0.05)
        return False

    def answer_for(self, window: MainWindow) -> None:
        from PySide6.QtNetwork import QLocalServer

        if not self._lock.isLocked():
            return
        self._server = server = QLocalServer(self)
        server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
        server.newConnection.connect(lambda: self._pick_up(server.nextPendingConnection(), window))
        # A crash leaves the socket's file behind.
        QLocalServer.removeServer(self._address)
        server.listen(self._address)

    def release(self) -> None:
        if self._server:
            self._server.close()
        self._lock.unlock()

    def _is_taken(self) -> bool:
        """A lock that cannot be made stops no game. The store notices a second writer."""
        if self._lock.tryLock(0) or self._lock.error() != QLockFile.LockError.LockFailedError:
            return False
        # Nor does another user's file in a shared folder.
        with suppress(FileNotFoundError):
            return sys.platform == "win32" or os.lstat(self._lock.fileName()).st_uid == os.getuid()
        return True

    def _call(self, table_id: str) -> bool:
        from PySide6.QtNetwork import QLocalSocket

        socket = QLocalSocket()
        socket.connectToServer(self._address)
        if not socket.waitForConnected(200):
            return False
        if sys.platform == "win32":
            import ctypes

            # Only the program just started may take the foreground, unless it passes that on.
            ctypes.windll.user32.AllowSetForegroundWindow(-1)
        socket.write(os.fsencode(f"{table_id} {os.environ.get(_TOKEN, '')}\n"))
        socket.waitForReadyRead(1000)
        return socket.readAll().data() == _ANSWER

    def _pick_up(self, caller: "QLocalSocket", window: MainWindow) -> None:
        def answer() -> None:
            # A window that has closed leaves the caller to wait, and to take its place.
            if not (caller.canReadLine() and window.isVisible()):
                return
            table_id, _, token = os.fsdecode(bytes(caller.readLine().data())).partition(" ")
            caller.write(_ANSWER)
            caller.flush()
            if token := token.strip():
                os.environ[_TOKEN] = token
            window.come_to_front(table_id)

        caller.disconnected.connect(caller.deleteLater)
        caller.readyRead.connect(answer)
        answer()
