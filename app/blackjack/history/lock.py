"""One writer for a data folder. The system frees the lock however its process ends."""

import os
import sys
from pathlib import Path


class FolderLock:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._held: int | None = None

    def acquire(self) -> bool:
        """False if another process holds it. Raises OSError if the folder cannot be made."""
        if self._held is None:
            self._folder.mkdir(parents=True, exist_ok=True)
            self._held = _lock(self._folder)
        return self._held is not None

    def release(self) -> None:
        if self._held is not None:
            os.close(self._held)
            self._held = None


if sys.platform == "win32":
    import msvcrt

    def _lock(folder: Path) -> int | None:
        handle = os.open(folder / "games.lock", os.O_RDWR | os.O_CREAT)
        try:
            msvcrt.locking(handle, msvcrt.LK_NBLCK, 1)
        except PermissionError:
            os.close(handle)
            return None
        return handle

else:
    import fcntl

    def _lock(folder: Path) -> int | None:
        # Locking the folder itself needs no write, so it works on a full or read-only disk.
        handle = os.open(folder, os.O_RDONLY)
        try:
            fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            os.close(handle)
            return None
        return handle
