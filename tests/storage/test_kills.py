import os
import sys
from pathlib import Path

from process import APP, python

HERE = Path(__file__).parent


def test_kills_lose_no_move_that_was_shown():
    # Twice through a new folder and one of each old format; or once, where no fork makes it cheap.
    kills = 80 if sys.platform == "linux" else 40
    done = python(HERE / "kills.py", kills, PYTHONPATH=f"{APP}{os.pathsep}{HERE.parent}")
    assert done.returncode == 0, done.stderr
    tally = dict(line.split(": ") for line in done.stdout.splitlines())
    assert int(tally["kills"]) == kills
    assert int(tally["moves shown and kept"]) > int(tally["of them in matches"])
    assert int(tally["of them in matches"]) > int(tally["of those with friends"]) > 0
