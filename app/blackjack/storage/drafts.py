"""Writing files so that a crash leaves the old one or the new one, and never half of either."""

import errno
import os
import shutil
import stat
import sys
import time
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from blackjack.storage.faults import present

_LAUNCHED_AT = time.time()


def make_data_folder(folder: Path) -> None:
    """A new one is private to its user."""
    folder.mkdir(0o700, parents=True, exist_ok=True)


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """An empty file to write, which takes the place of `path` unless an error is raised."""
    with drafting(path) as draft:
        yield draft
        put_in_place(draft, path)


@contextmanager
def drafting(path: Path) -> Iterator[Path]:
    """A new, empty file beside `path` or what it links to. It is removed unless put in place."""
    path = _target(path)
    # Not the file's own name, which may be as long as a name can be.
    prefix = f".blackjack-{zlib.crc32(os.fsencode(path.name)):08x}"
    for old in path.parent.glob(f"{prefix}-*.draft"):
        # A crash left it. A newer one may be another window's.
        with suppress(OSError):
            if old.stat().st_mtime < _LAUNCHED_AT:
                old.unlink()
    # tempfile would make it private, and on Windows it hangs in a folder that is closed to us.
    draft = path.with_name(f"{prefix}-{os.urandom(8).hex()}.draft")
    draft.touch(_mode_for(path), exist_ok=False)
    try:
        yield draft
    finally:
        with suppress(OSError):
            draft.unlink()


def put_in_place(draft: Path, path: Path) -> None:
    path = _target(path)
    with draft.open("r+b") as file:
        _flush(file.fileno())
    # There may be no old file, and some drives have no modes.
    if sys.platform != "win32":
        with suppress(OSError):
            shutil.copymode(path, draft)
    draft.replace(path)
    _sync_folder(path.parent)


@contextmanager
def kept_beside(path: Path, label: str) -> Iterator[Path]:
    """A copy under a new name, from before what is done inside. If that fails, it is not kept."""
    names = (path.with_suffix(f".{label}-{number}{path.suffix}") for number in count(1))
    copy = next(name for name in names if not present(name))
    with replacing(copy) as draft:
        shutil.copyfile(path, draft)
    try:
        yield copy
    except Exception:
        with suppress(OSError):
            copy.unlink()
        raise


def _target(path: Path) -> Path:
    return Path(os.path.realpath(path)) if path.is_symlink() else path


def _mode_for(path: Path) -> int:
    """While it is written, a draft is as private as the file that it will replace."""
    if not present(path):
        return 0o666
    mode = path.stat().st_mode
    # Such as /dev/null, which must not become a file.
    if not (stat.S_ISREG(mode) or stat.S_ISDIR(mode)):
        raise OSError(errno.EINVAL, os.strerror(errno.EINVAL), str(path))
    return mode & 0o666 | 0o600


def _flush(handle: int) -> None:
    os.fsync(handle)
    if sys.platform == "darwin":
        import fcntl

        # There, fsync stops at the drive's cache. Not every drive can go further.
        with suppress(OSError):
            fcntl.fcntl(handle, fcntl.F_FULLFSYNC)


def _sync_folder(folder: Path) -> None:
    # Windows and some file systems cannot, and the file is in place all the same.
    if sys.platform != "win32":
        with suppress(OSError):
            handle = os.open(folder, os.O_RDONLY)
            try:
                _flush(handle)
            finally:
                os.close(handle)
