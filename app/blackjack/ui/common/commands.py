"""Something the player can do: one action behind its button, its menu item and its key."""

import re
from collections.abc import Callable

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAction, QKeySequence

from blackjack.ui.text.commands import TOOLTIP, Words

_IN_ENGLISH = QKeySequence.SequenceFormat.PortableText


def plain(label: str) -> str:
    """A label without the mark of its menu's key letter."""
    return re.sub(r"\(&.\)|&", "", label)


class Command(QAction):
    # Its tip has changed, though nothing else has.
    explained = Signal()

    def __init__(self, parent: QObject, words: Words, *keys: str, toggle: bool = False) -> None:
        super().__init__(parent, autoRepeat=False, checkable=toggle)
        self.label = ""
        self._words: Words | None = None
        self.reason: str | None = None
        self.setShortcuts([QKeySequence(key, _IN_ENGLISH) for key in keys])
        self.reword(words)

    def reword(self, words: Words) -> None:
        if words != self._words:
            self._words, text = words, words.label()
            self.label = plain(text)
            self._purpose = words.purpose() if words.purpose else self.label
            self.setText(text)
            self.explained.emit()

    def runs(self, slot: Callable[..., object], *arguments: object) -> None:
        self.triggered.connect(lambda: slot(*arguments))

    def refuse(self, reason: str | None) -> None:
        """Disable it and say why, or enable it for None."""
        if reason != self.reason:
            flips, self.reason = (reason is None) == (self.reason is not None), reason
            if flips:
                self.setEnabled(reason is None)
            else:
                self.explained.emit()

    @property
    def tip(self) -> str:
        """What it does or why it cannot, with its key."""
        key = self.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
        purpose = self.reason or self._purpose
        return TOOLTIP(purpose=purpose, key=key) if key else purpose
