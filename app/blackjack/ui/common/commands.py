"""Something the player can do: one action behind its button, its menu item and its key."""

import re
from collections.abc import Callable

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QKeySequence

from blackjack.ui.text.commands import TOOLTIP, Words

_IN_ENGLISH = QKeySequence.SequenceFormat.PortableText


class Command(QAction):
    def __init__(self, parent: QObject, words: Words, *keys: str, toggle: bool = False) -> None:
        super().__init__(parent, autoRepeat=False, checkable=toggle)
        # Without the mark of the menu's key letter.
        self.label = ""
        self._words: Words | None = None
        self._reason: str | None = None
        self.setShortcuts([QKeySequence(key, _IN_ENGLISH) for key in keys])
        self.reword(words)

    def reword(self, words: Words) -> None:
        if words != self._words:
            self._words, text = words, words.label()
            self.label = re.sub(r"\(&.\)|&", "", text)
            self._purpose = words.purpose() if words.purpose else self.label
            self.setText(text)
            self._explain()

    def runs(self, slot: Callable[..., object], *arguments: object) -> None:
        self.triggered.connect(lambda: slot(*arguments))

    def refuse(self, reason: str | None) -> None:
        """Disable it and say why, or enable it for None."""
        if reason != self._reason:
            self._reason = reason
            self.setEnabled(reason is None)
            self._explain()

    def set_key(self, key: str) -> None:
        self.setShortcut(key)
        self._explain()

    def _explain(self) -> None:
        key = self.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
        purpose = self._reason or self._purpose
        self.setToolTip(TOOLTIP(purpose=purpose, key=key) if key else purpose)
