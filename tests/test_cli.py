"""The command, run as a process."""

import sys

import pytest

from blackjack import __version__
from process import python, with_window

posix = pytest.mark.skipif(sys.platform == "win32", reason="about POSIX paths")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--table", "poker"], "'poker'"),
        (["--cards", "10S 1X"], "Cannot read the card '1X'"),
        (["--cards", "AS,a♠"], "AS is named 2 times"),
        (["--table", "casino", "--cards", "AS " * 7], "AS is named 7 times"),
        (["--seed", "lucky"], "'lucky'"),
        (["--data-dir", __file__], "is a file"),
        (["--data-dir", f"{__file__}/saves"], "test_cli.py is a file"),
        pytest.param(["--data-dir", "~nobody-here/x"], "no home folder ~nobody-here", marks=posix),
        pytest.param(["--data-dir", "x" * 300], "too long", marks=posix),
    ],
)
def test_bad_input_gets_one_line_and_status_2(tmp_path, arguments, cause):
    done = python("-m", "blackjack", "--data-dir", tmp_path, *arguments)
    assert done.returncode == 2
    (line,) = done.stderr.splitlines()
    assert cause in line


def test_version():
    assert python("-m", "blackjack", "--version").stdout == f"blackjack {__version__}\n"


def test_the_package_root_loads_neither_qt_nor_numpy():
    done = python("-c", "import sys, blackjack; print({'PySide6', 'numpy'} & set(sys.modules))")
    assert done.stdout == "set()\n"


def test_the_first_screen_needs_neither_numpy_nor_sound(tmp_path):
    action = "print(self.windowTitle(), {'numpy', 'miniaudio'} & set(sys.modules)); self.close()"
    done = python("-c", with_window(action), "--data-dir", tmp_path, "--seed", "0")
    assert (done.returncode, done.stdout) == (0, "Blackjack – Classic (practice) set()\n")


def test_the_first_screen_imports_no_dialog_other_page_or_network():
    program = "import sys, blackjack.cli, blackjack.ui.app.start; print(*sys.modules)"
    loaded = python("-c", program).stdout.split()
    later = ("ui.dialogs", "ui.learn", "ui.tour", "ui.progress", "ui.chart", "study")
    unwanted = (*(f"blackjack.{it}" for it in later), "PySide6.QtNetwork", "hashlib", "ctypes")
    assert "blackjack.ui.play.page" in loaded
    assert [name for name in loaded if name.startswith(unwanted)] == []


@posix
def test_a_relative_data_folder_needs_a_current_one(tmp_path):
    program = (
        f"import os; os.chdir({str(tmp_path)!r}); os.rmdir(os.getcwd())\n{with_window('pass')}"
    )
    done = python("-c", program, "--data-dir", "saves")
    assert done.returncode == 2
    assert done.stderr.endswith("the current folder no longer exists\n")


def test_the_game_reopens_at_the_last_table(tmp_path):
    program = with_window("print(self.windowTitle()); self.close()")
    for flags in (["--table", "Casino"], []):
        assert (
            python("-c", program, "--data-dir", tmp_path, *flags).stdout == "Blackjack – Casino\n"
        )
