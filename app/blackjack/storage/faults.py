"""What can go wrong with a file, and what comes of it. The sentences are in ui/text/saving.py."""

import errno
import os
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple


class Cause(Enum):
    FOLDER_AWAY = auto()
    NO_ACCESS = auto()
    READ_ONLY = auto()
    DISK_FULL = auto()
    # By another program.
    HELD = auto()
    NEWER = auto()
    DAMAGED = auto()
    # The file is being upgraded, rebuilt or erased.
    UPDATING = auto()
    OTHER = auto()


class Fault(NamedTuple):
    cause: Cause
    path: Path
    # The system's own words, for Cause.OTHER.
    detail: str = ""


class Task(Enum):
    """The slow work that play waits for."""

    UPGRADE = auto()
    REBUILD = auto()
    ERASE = auto()
    SAVE = auto()


class BackupFailed(NamedTuple):
    fault: Fault


class CopiesRemain(NamedTuple):
    """These files may still hold what was erased."""

    paths: list[Path]


class Loss(NamedTuple):
    """What a rebuilt file lacks."""

    rounds: int
    # Reviews, positions in My mistakes and the like.
    entries: int
    # Whether there may be more, which could not even be counted.
    uncounted: bool
    # When the backup that filled in was made, in seconds since 1970; None if there was none.
    backed_up_at: float | None = None


class Rebuilt(NamedTuple):
    # Where the file that it replaced is kept; None if that was missing.
    kept: Path | None
    loss: Loss
    swapped: bool = False


Notice = Rebuilt | BackupFailed | CopiesRemain


class ReadError(Exception):
    """The saved games cannot be read just now."""

    def __init__(self, fault: Fault) -> None:
        super().__init__(fault)
        self.fault = fault


class Unusable(Exception):
    """The save file cannot be used as it is."""

    cause = Cause.UPDATING


class Outdated(Unusable):
    """It has an earlier format."""


class Missing(Unusable):
    """It is not in its folder."""


class Swapped(Unusable):
    """It is not the file that we last saved to."""


class Damaged(Unusable):
    cause = Cause.DAMAGED


class Newer(Unusable):
    cause = Cause.NEWER


_SQLITE_CAUSES = {
    sqlite3.SQLITE_CORRUPT: Cause.DAMAGED,
    sqlite3.SQLITE_NOTADB: Cause.DAMAGED,
    sqlite3.SQLITE_FULL: Cause.DISK_FULL,
    sqlite3.SQLITE_READONLY: Cause.READ_ONLY,
    sqlite3.SQLITE_CANTOPEN: Cause.NO_ACCESS,
    sqlite3.SQLITE_PERM: Cause.NO_ACCESS,
    sqlite3.SQLITE_BUSY: Cause.HELD,
    sqlite3.SQLITE_PROTOCOL: Cause.HELD,
    sqlite3.SQLITE_IOERR: Cause.OTHER,
}
_SYSTEM_CAUSES: dict[int | None, Cause] = {
    errno.ENOSPC: Cause.DISK_FULL,
    errno.EDQUOT: Cause.DISK_FULL,
    errno.EROFS: Cause.READ_ONLY,
    errno.EACCES: Cause.READ_ONLY,
    errno.EPERM: Cause.READ_ONLY,
}
_ACCESS_DENIED, _SHARING_VIOLATION, _LOCK_VIOLATION = 5, 32, 33


def code_of(error: BaseException) -> int:
    """SQLite's primary result code, or 0."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def is_damage(error: BaseException) -> bool:
    """As opposed to a disk that is full, read-only or busy, which may pass."""
    found = _SQLITE_CAUSES.get(code_of(error))
    return isinstance(error, Damaged | UnicodeDecodeError) or found is Cause.DAMAGED


def fault_of(error: BaseException, path: Path) -> Fault:
    """Why the file at `path` could not be used. An error that is a bug of ours is raised again."""
    if isinstance(error, Unusable):
        return Fault(error.cause, path)
    if is_damage(error):
        return Fault(Cause.DAMAGED, path)
    if isinstance(error, OSError):
        cause = Cause.HELD if _is_held(error) else _SYSTEM_CAUSES.get(error.errno, Cause.OTHER)
    elif code_of(error) in _SQLITE_CAUSES:
        cause = _SQLITE_CAUSES[code_of(error)]
    else:
        raise error
    detail = getattr(error, "strerror", None) or str(error)
    found = _out_of_reach(path)
    # A folder that may not be made is not one to wait for.
    if found is Cause.FOLDER_AWAY and isinstance(error, OSError) and cause is not Cause.OTHER:
        found = None
    return Fault(found or cause, path, detail)


def present(path: Path) -> bool:
    """Raises where it cannot tell. From Python 3.14, Path.exists answers False there."""
    try:
        path.stat()
    except FileNotFoundError:
        return False
    return True


@contextmanager
def expecting_sound_rows() -> Iterator[None]:
    """Around code that makes sense of stored values."""
    try:
        yield
    except (ValueError, TypeError, LookupError, AttributeError) as error:
        raise Damaged from error


def _out_of_reach(path: Path) -> Cause | None:
    try:
        return None if present(path) or present(path.parent) else Cause.FOLDER_AWAY
    except PermissionError:
        return Cause.NO_ACCESS
    except OSError:
        return None


def _is_held(error: OSError) -> bool:
    """Windows denies access to a file that is open elsewhere, much as to a read-only one."""
    code = getattr(error, "winerror", None)
    if code in (_SHARING_VIOLATION, _LOCK_VIOLATION):
        return True
    # Python's open() drops Windows' own code.
    denied = code == _ACCESS_DENIED or (sys.platform == "win32" and error.errno == errno.EACCES)
    target = error.filename2 or error.filename
    return bool(denied and target and os.access(target, os.W_OK) and not Path(target).is_dir())
