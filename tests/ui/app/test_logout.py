"""However Linux ends the session, the backup takes in the last move."""

import signal
import sqlite3
import sys
from contextlib import closing

import pytest

from process import python, running, with_window

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Qt tells of a logout elsewhere")
DEAL = "self.controller.saving.back_up(); self.findChild(QObject, 'dealButton').click()"
IMPORTS = "import os\nfrom PySide6.QtCore import QObject, qWarning\n"


def rounds_backed_up(folder):
    with closing(sqlite3.connect(folder / "games.backup.sqlite3")) as backup:
        return backup.execute("SELECT count(*) FROM rounds").fetchone()[0]


@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP"])
def test_a_signal(tmp_path, name):
    program = IMPORTS + with_window(f"{DEAL}; print('dealt')")
    with running("-c", program, "--data-dir", tmp_path) as game:
        assert game.stdout.readline() == "dealt\n"
        game.send_signal(signal.Signals[name])
        assert game.wait() == 0
    assert rounds_backed_up(tmp_path) == 1


def test_the_display_going_away(tmp_path):
    ending = "qWarning('The X11 connection broke: I/O error (code 1)'); os._exit(1)"
    python("-c", IMPORTS + with_window(f"{DEAL}; {ending}"), "--data-dir", tmp_path)
    assert rounds_backed_up(tmp_path) == 1
