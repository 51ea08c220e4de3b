import os
import sys
import tempfile
import time
from pathlib import Path

import pytest

from blackjack.ui.app import single_instance
from blackjack.ui.app.single_instance import SingleInstance
from process import python, running, with_window

UP = with_window("print('up')")
UP_AND_QUIT = with_window("print('up'); self.close()")


@pytest.fixture
def locks(monkeypatch):
    # Not tmp_path, which is too long for a socket's address.
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        monkeypatch.setenv("XDG_RUNTIME_DIR", folder)
        yield Path(folder)


pytestmark = pytest.mark.usefixtures("locks")


def test_a_second_launch_passes_on_its_table_and_its_wayland_token(tmp_path):
    action = (
        "import os; self.windowTitleChanged.connect("
        "lambda title: print(title, os.environ.get('XDG_ACTIVATION_TOKEN'))); print('up')"
    )
    with running("-c", with_window(action), "--data-dir", tmp_path) as first:
        assert first.stdout.readline() == "up\n"
        flags = ("--data-dir", tmp_path / ".." / tmp_path.name, "--table", "casino")
        second = python("-c", UP_AND_QUIT, *flags, XDG_ACTIVATION_TOKEN="a token")
        assert (second.returncode, second.stdout) == (0, "")
        assert first.stdout.readline() == "Blackjack – Casino a token\n"


def test_a_crash_leaves_no_lock(tmp_path):
    for _ in range(2):
        with running("-c", UP, "--data-dir", tmp_path) as game:
            assert game.stdout.readline() == "up\n"


@pytest.mark.skipif(sys.platform == "win32", reason="Windows moves no folder that is in use")
def test_a_folder_that_is_moved_away_gets_no_second_window_and_is_not_made_anew(tmp_path):
    folder = tmp_path / "saves"
    folder.mkdir()
    with running("-c", UP, "--data-dir", folder) as first:
        assert first.stdout.readline() == "up\n"
        folder.rename(tmp_path / "away")
        second = python("-c", UP_AND_QUIT, "--data-dir", folder)
        assert (second.returncode, second.stdout, folder.exists()) == (0, "", False)


def test_a_launch_takes_the_place_of_a_window_that_is_closing(tmp_path):
    # Its events still run after the window has gone, so it could answer.
    closing = "self.hide(); print('closing'); QTimer.singleShot(3000, QApplication.exit)"
    with running("-c", with_window(closing), "--data-dir", tmp_path) as first:
        assert first.stdout.readline() == "closing\n"
        assert python("-c", UP_AND_QUIT, "--data-dir", tmp_path).stdout == "up\n"


def test_a_launch_that_hangs_keeps_its_folder_however_old_its_lock(
    qapp, tmp_path, locks, monkeypatch
):
    monkeypatch.setattr(single_instance, "_WAIT_SECONDS", 0.1)
    first = SingleInstance(tmp_path)
    assert not first.hand_over("")
    if sys.platform != "win32":
        os.utime(*locks.iterdir(), (time.time() - 3600,) * 2)
    with pytest.raises(TimeoutError):
        SingleInstance(tmp_path).hand_over("")
    assert not SingleInstance(tmp_path / "another").hand_over("")
    first.release()
    assert not SingleInstance(tmp_path).hand_over("")


@pytest.mark.skipif(sys.platform == "win32", reason="each user has a folder for locks")
def test_another_users_file_stops_no_game(qapp, tmp_path, monkeypatch):
    theirs, ours = SingleInstance(tmp_path), SingleInstance(tmp_path)
    assert not theirs.hand_over("")
    monkeypatch.setattr(os, "getuid", lambda: os.geteuid() + 1)
    assert not ours.hand_over("")
