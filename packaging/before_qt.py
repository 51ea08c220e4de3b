"""Runs first in the frozen program: PyInstaller's own hook imports PySide6 before `entry` does."""

import gc

from blackjack.ui import pyside

# As the command does. It turns the collector on again after the first paint.
gc.disable()
pyside.load()
