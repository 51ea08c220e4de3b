"""games.sqlite3 on the disk: opening it, checking it, backing it up and setting it aside."""

import os
import sqlite3
import time
from collections.abc import Callable
from contextlib import closing, suppress
from itertools import count
from pathlib import Path

from blackjack.history import schema
from blackjack.history.kept_game import KeptGame

# A higher number is damage, not a later format.
_LAST_VERSION = 999


class Damaged(Exception):
    """The file is not as it was written."""


class TooNew(Exception):
    """A later version wrote the file."""


def is_damage(error: Exception) -> bool:
    """As opposed to a disk that is full, read-only or busy, which may pass."""
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    broken = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
    return isinstance(error, Damaged | UnicodeDecodeError) or code in broken


class SaveFile:
    def __init__(self, folder: Path) -> None:
        self.path = folder / "games.sqlite3"
        self._backup = folder / "games.backup.sqlite3"

    def exists(self) -> bool:
        return self.path.exists() or self._backup.exists()

    def open(self) -> sqlite3.Connection:
        if not self.exists():
            _write_whole(self.path, lambda new: new.executescript(schema.CREATE))
        return _connect(self.path)

    def check_and_back_up(self, *, changed: bool) -> None:
        """Raises if the file is damaged, so that damage never reaches the backup."""
        with closing(_connect(self.path)) as db:
            _check(db)
            # A backup bears the time of the file that it copies.
            saved_at = self.path.stat().st_mtime_ns
            if changed or not self._backup.exists() or self._backup.stat().st_mtime_ns != saved_at:
                # Without room for a backup the game itself may still be saved.
                with suppress(OSError, sqlite3.OperationalError):
                    _write_whole(self._backup, db.backup)
                    os.utime(self._backup, ns=(saved_at, saved_at))

    def recover(self) -> str:
        """Set the file aside, put a good backup in its place, and say what was done."""
        # The step that may fail comes first, so that a full disk leaves all as it was.
        copy = self._copy_backup()
        if self.path.exists():
            aside = _set_aside(self.path)
            news = f"Your saved games were damaged. The file is kept, unchanged, as {aside}."
        else:
            news = f"The file of your saved games, {self.path}, was missing."
        if copy:
            copy.replace(self.path)
            made = time.strftime("%Y-%m-%d %H:%M", time.localtime(self._backup.stat().st_mtime))
            return f"{news}\n\nPlay goes on from the backup of {made}."
        if self._backup.exists():
            news += f" The backup was damaged too, and is kept as {_set_aside(self._backup)}."
        return f"{news}\n\nThere is no good backup, so play starts anew."

    def _copy_backup(self) -> Path | None:
        """None unless the backup is wholly good."""
        copy = self.path.with_suffix(".restored")
        try:
            with closing(_connect(self._backup)) as db:
                _check(db)
                # Lest the fault that stopped a game from loading come back with the backup.
                for row in db.execute("SELECT * FROM games"):
                    read_game(db, row)
                _write_whole(copy, db.backup)
        except (Damaged, UnicodeDecodeError, sqlite3.DatabaseError) as error:
            if not is_damage(error):
                raise
            return None
        return copy


def read_game(db: sqlite3.Connection, row: schema.Row) -> KeptGame:
    last_round = db.execute(schema.LAST_ROUND, row[:1]).fetchall()
    try:
        return schema.read_game(row, last_round)
    except schema.UNREADABLE as error:
        raise Damaged from error


def _connect(path: Path) -> sqlite3.Connection:
    if not path.exists():
        raise Damaged
    # The version is read from the header, since SQLite may write to a file that it opens.
    with path.open("rb") as file:
        header = file.read(100)
    version = int.from_bytes(header[60:64]) if header.startswith(b"SQLite format 3\0") else 0
    if schema.VERSION < version <= _LAST_VERSION:
        raise TooNew
    db = sqlite3.connect(path, timeout=0.25)
    try:
        # Bytes that are not text then raise an error that is plainly damage.
        db.text_factory = bytes.decode
        db.execute("PRAGMA synchronous = FULL")
        # In KiB. Play only appends, so a larger cache would fill with pages never read again.
        db.execute("PRAGMA cache_size = -256")
        ((version,),) = db.execute("PRAGMA user_version")
        ((page_size,),) = db.execute("PRAGMA page_size")
        with closing(schema.in_memory()) as model:
            ours = version == schema.VERSION and schema.columns_of(db) == schema.columns_of(model)
        if not ours or path.stat().st_size % page_size:
            raise Damaged
    except BaseException as error:
        db.close()
        # Such as "unsupported file format", which has no code of its own.
        if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_ERROR:
            raise Damaged from error
        raise
    return db


def _check(db: sqlite3.Connection) -> None:
    if db.execute("PRAGMA integrity_check(1)").fetchall() != [("ok",)]:
        raise Damaged
    if db.execute(schema.BROKEN_ROUND).fetchall() or not schema.checksums_hold(db):
        raise Damaged


def _write_whole(path: Path, fill: Callable[[sqlite3.Connection], object]) -> None:
    """Build a file beside its place and move it in, so that a crash leaves no half of one."""
    draft = path.with_suffix(".draft")
    draft.unlink(missing_ok=True)
    try:
        # Made here so that a refusal carries the system's own reason.
        draft.touch()
        with closing(sqlite3.connect(draft)) as db:
            db.execute("PRAGMA journal_mode = OFF")
            fill(db)
        with draft.open("r+b") as file:
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def _set_aside(path: Path) -> Path:
    names = (path.with_name(f"{path.stem}.damaged-{number}.sqlite3") for number in count(1))
    aside = next(name for name in names if not name.exists())
    path.rename(aside)
    # A journal left behind would be applied to the next file of that name.
    journal = Path(f"{path}-journal")
    if journal.exists():
        journal.rename(f"{aside}-journal")
    return aside
