"""Running Python, or the game, as a process of its own."""

import os
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

APP = Path(__file__).parents[1] / "app"


def environment(**changes):
    # Without its bytecode, each process would compile the whole game before it starts.
    usual = {"PYTHONPATH": str(APP), "PYTHONUTF8": "1", "PYTHONDONTWRITEBYTECODE": None}
    merged = os.environ | usual | changes
    return {name: value for name, value in merged.items() if value is not None}


def python(*arguments, **changes):
    command = [sys.executable, *map(str, arguments)]
    return subprocess.run(
        command, env=environment(**changes), capture_output=True, encoding="utf-8"
    )


@contextmanager
def running(*arguments, **changes):
    """Python, whose output can be read meanwhile. It is killed at the end."""
    command = [sys.executable, "-u", *map(str, arguments)]
    with subprocess.Popen(
        command, env=environment(**changes), stdout=subprocess.PIPE, encoding="utf-8"
    ) as process:
        try:
            yield process
        finally:
            process.kill()


def with_window(action):
    """A program that runs the command, and this line once the window is up."""
    return f"""
import sys
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication
from blackjack.ui.app import single_instance, start
# However slow the machine, a second launch waits for the first.
single_instance._WAIT_SECONDS = float("inf")
def act(self):
    {action}
def open_window(*arguments, plain=start.open_window):
    window = plain(*arguments)
    window.started.connect(lambda: QTimer.singleShot(0, lambda: act(window)))
    return window
start.open_window = open_window
from blackjack.cli import main
sys.exit(main())
"""
