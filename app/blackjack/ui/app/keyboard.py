"""Where a key goes: to the control that has the focus, or to a command by its place."""

import sys

from PySide6.QtCore import QEvent, QKeyCombination, Qt
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QAbstractButton, QComboBox, QMenu, QWidget

from blackjack.ui.widgets.commands import ENTER

# What each key is on a US keyboard. A PC numbers its keys by rows, and X11 and Wayland add 8.
_PC_ROWS = {2: "1234567890", 16: "QWERTYUIOP", 30: "ASDFGHJKL", 44: "ZXCVBNM"}
_PC = {first + at: key for first, keys in _PC_ROWS.items() for at, key in enumerate(keys)}
_MAC = dict(enumerate("ASDFHGZXCV BQWERYT123465 97 80 OU IP LJ K    NM"))


def is_for_the_focus(window: QWidget, event: QEvent) -> bool:
    """Enter and Space belong to the button or list that the keyboard is on, if it is on one."""
    pressing = isinstance(event, QKeyEvent) and event.key() in (*ENTER, Qt.Key.Key_Space)
    return pressing and isinstance(window.focusWidget(), QAbstractButton | QComboBox)


def press_by_position(window: QWidget, event: QKeyEvent) -> bool:
    """Trigger the command that has this key's place on a US keyboard, if the key has no other.

    Some layouts have no Latin letters, or digits only with Shift.
    """
    latin = _us_key(event)
    typed = chr(event.key()) if 0 < event.key() <= sys.maxunicode else ""
    # A Latin layout's letters and punctuation are where its user expects them.
    foreign = latin.isdigit() or not typed.isascii()
    if not latin.isalnum() or not foreign or typed == latin:
        return False
    keys = QKeySequence(QKeyCombination(event.modifiers(), Qt.Key(ord(latin))))
    for action in window.findChildren(QAction):
        if keys in action.shortcuts() and action.isEnabled() and _within_reach(action):
            action.trigger()
            return True
    return False


def _us_key(event: QKeyEvent) -> str:
    if sys.platform == "darwin":
        return _MAC.get(event.nativeVirtualKey(), "")
    return _PC.get(event.nativeScanCode() - (0 if sys.platform == "win32" else 8), "")


def _within_reach(action: QAction) -> bool:
    return any(
        isinstance(owner, QMenu) or (isinstance(owner, QWidget) and owner.isVisible())
        for owner in action.associatedObjects()
    )
