"""Things that happen to a save file and its disk."""

import errno
import os
import sqlite3
import threading
from contextlib import closing, contextmanager
from unittest import mock

from blackjack.storage import schema
from blackjack.storage.queries import Past

SAVE, BACKUP = "games.sqlite3", "games.backup.sqlite3"


def launch(store, table="classic"):
    """As the window does: load, then check the whole file."""
    game = store.load(table)
    store.back_up()
    store.settle()
    return game


def kill(store):
    """Leave the files as the end of the process would."""
    store._thread.shutdown()
    store._file = None


def told(store):
    return store.notices


def numbers(store, table="classic"):
    return [number for game in Past(store, table).numbers().values() for number in game]


def edit(path, sql):
    with closing(sqlite3.connect(path)) as db, db:
        return db.execute(sql).fetchall()


def rewrite(path, table, column, change, where="1"):
    """Change a value and its row's checksum too, as another version of the game would."""
    with closing(sqlite3.connect(path)) as db, db:
        at = [it.name for it in schema.columns_in(db, table)].index(column)
        for *row, _ in db.execute(f"SELECT * FROM {table} WHERE {where}").fetchall():
            row[at] = change(row[at])
            marks = ", ".join("?" * (len(row) + 1))
            db.execute(f"REPLACE INTO {table} VALUES ({marks})", (*row, schema.checksum(row)))


def overwrite(path, start, junk):
    whole = path.read_bytes()
    path.write_bytes(whole[:start] + junk + whole[start + len(junk) :])


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.glob("*.sqlite3*")}


@contextmanager
def full_disk():
    """No database may grow, and no new file can be finished."""
    connect = sqlite3.connect

    def connect_without_room(path, *values, **options):
        db = connect(path, *values, **options)
        if f"{SAVE}?" in str(path):
            try:
                db.execute("PRAGMA max_page_count = 1")
            except sqlite3.DatabaseError:
                db.close()
                raise
        return db

    no_room = OSError(errno.ENOSPC, "No space left on device")
    with (
        mock.patch("sqlite3.connect", connect_without_room),
        mock.patch("os.fsync", side_effect=no_room),
    ):
        yield


@contextmanager
def slow_work(store):
    """The store's other thread does nothing until what this yields is called."""
    go = threading.Event()
    store._thread.submit(go.wait)
    try:
        yield go.set
    finally:
        go.set()


@contextmanager
def held_by_a_program(path):
    with closing(sqlite3.connect(path)) as other:
        other.execute("BEGIN EXCLUSIVE")
        yield


@contextmanager
def open_on_windows(path):
    """Windows denies access to one who would replace a file that is open elsewhere."""
    replace = os.replace

    def refuse(source, target):
        if os.fspath(target) != str(path):
            return replace(source, target)
        error = PermissionError(errno.EACCES, "Access is denied", str(source), None, str(target))
        error.winerror = 5
        raise error

    with mock.patch("os.replace", refuse):
        yield


@contextmanager
def permissions(folder, mode):
    """Permissions do not bind root, so root acts as another user meanwhile."""
    folder.chmod(mode)
    root = os.geteuid() == 0
    if root:
        os.seteuid(65534)
    try:
        yield
    finally:
        if root:
            os.seteuid(0)
        folder.chmod(0o755)
