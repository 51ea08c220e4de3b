"""Private: the windows, and the controller that wires them to the game."""

from pathlib import Path

_PACKAGE = Path(__file__).parents[1]
# The art, sounds and style sheet: inside the package once it is installed; else beside app/.
_INSTALLED = _PACKAGE / "resources"
RESOURCES = _INSTALLED if _INSTALLED.is_dir() else _PACKAGE.parents[1] / "resources"
