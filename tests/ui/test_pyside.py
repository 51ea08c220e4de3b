"""The shortened import of PySide6, against the ordinary one."""

import pytest

from blackjack.ui.pyside import SELDOM_USED
from process import python, with_window

LOAD = "from blackjack.ui import pyside; pyside.load()\n"
WAITING = (
    "print(*sorted(it.__file__ for name, it in sys.modules.items() "
    "if name.startswith('shibokensupport') and '__getattr__' in vars(it)))"
)


@pytest.mark.parametrize(
    ("call", "answer"),
    [
        ("QSize('wide')", "QSize.__init__(w: int, h: int"),
        ("QSize().setWidth([])", "called with wrong argument types"),
        ("QTimer(mood=3)", "mood"),
        ("QSize.setWidth.__doc__", "w: int"),
    ],
)
def test_pyside_explains_itself_as_usual(call, answer):
    program = f"""
from PySide6.QtCore import QSize, QTimer
try:
    print({call})
except Exception as error:
    print(repr(error))
"""
    usual, ours = python("-c", program), python("-c", LOAD + program)
    assert answer in usual.stdout
    assert (ours.returncode, ours.stdout, ours.stderr) == (0, usual.stdout, "")


def test_a_launch_runs_none_of_the_seldom_used_modules(tmp_path):
    done = python("-c", with_window(f"{WAITING}; self.close()"), "--data-dir", tmp_path)
    assert done.stdout.split() == sorted(SELDOM_USED)


def test_the_command_takes_the_short_way_and_leaves_python_as_it_was(tmp_path):
    program = f"""
import builtins, contextlib, sys
before = dict(vars(builtins))
from blackjack.cli import main
with contextlib.suppress(SystemExit):
    main()
{WAITING}
print([name for name, it in before.items() if getattr(builtins, name) is not it])
"""
    # The cards are refused after Qt has been imported, and before a window opens.
    done = python("-c", program, "--data-dir", tmp_path, "--cards", "1X")
    assert done.stdout.split() == [*sorted(SELDOM_USED), "[]"]
