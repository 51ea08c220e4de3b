"""Who may use the save file: one process for a folder, and within it a save before any read."""

import os
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from blackjack.storage.faults import Taken
from blackjack.storage.files import make_data_folder


class FolderLock:
    """The system frees it however its process ends.

    The first release takes the same lock, so its form must not change.
    """

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._held: int | None = None
        # Only the first time. After that, a folder that is gone is waited for.
        self.makes_folder = True
        self._closed = False
        self._threads = threading.Lock()

    def hold(self) -> None:
        """Lock whichever folder is at the path now. Raises Taken, or OSError if there is none."""
        with self._threads:
            if self._closed:
                raise Taken
            if self.makes_folder:
                make_data_folder(self._folder)
                self.makes_folder = False
            self._folder.stat()
            if not self._is_held():
                self._release()
                self._held = _lock(self._folder)

    def close(self) -> None:
        with self._threads:
            self._closed = True
            self._release()

    def _release(self) -> None:
        held, self._held = self._held, None
        if held is not None:
            # Its drive may have been unplugged.
            with suppress(OSError):
                os.close(held)

    def _is_held(self) -> bool:
        try:
            there = _locked_in(self._folder).stat()
            return self._held is not None and os.path.samestat(os.fstat(self._held), there)
        except OSError:
            return False


if sys.platform == "win32":
    import msvcrt

    def _locked_in(folder: Path) -> Path:
        return folder / "games.lock"

    def _lock(folder: Path) -> int:
        handle = os.open(_locked_in(folder), os.O_RDWR | os.O_CREAT)
        try:
            msvcrt.locking(handle, msvcrt.LK_NBLCK, 1)
        except PermissionError:
            os.close(handle)
            raise Taken from None
        return handle

else:
    import fcntl

    def _locked_in(folder: Path) -> Path:
        # Locking the folder itself needs no write, so it works on a full or read-only disk.
        return folder

    def _lock(folder: Path) -> int:
        handle = os.open(folder, os.O_RDONLY)
        try:
            fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except OSError as error:
            os.close(handle)
            if isinstance(error, BlockingIOError):
                raise Taken from None
            raise
        return handle


class Gate:
    """Readers share the file. They watch `wanted`, and give way at once to begin again later."""

    def __init__(self) -> None:
        self.readers = 0
        self.wanted = False
        self._changed = threading.Condition()

    @contextmanager
    def reading(self) -> Iterator[None]:
        with self._changed:
            self._changed.wait_for(lambda: not self.wanted)
            self.readers += 1
        try:
            yield
        finally:
            with self._changed:
                self.readers -= 1
                self._changed.notify_all()

    @contextmanager
    def writing(self) -> Iterator[None]:
        with self._changed:
            self._changed.wait_for(lambda: not self.wanted)
            self.wanted = True
            self._changed.wait_for(lambda: not self.readers)
        try:
            yield
        finally:
            with self._changed:
                self.wanted = False
                self._changed.notify_all()
