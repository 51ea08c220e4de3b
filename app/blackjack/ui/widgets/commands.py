"""Something the player can do: one action behind its button, its menu item and its key."""

import math
import time
from collections.abc import Callable
from typing import Self

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QAction, QKeySequence

from blackjack.ui.text.commands import Words
from blackjack.ui.text.translation import Phrase

_TOOLTIP = Phrase("{purpose} ({key})")

ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
# Milliseconds. A second press within this time is a slip of the finger, and after it is meant.
SLIP = 250
_pressed_at: dict[object, float] = {}
_IN_ENGLISH = QKeySequence.SequenceFormat.PortableText


def is_slip(key: object) -> bool:
    """Note a key that gives an answer. True if it is the finger bouncing from the last press."""
    now = time.monotonic()
    if 1000 * (now - _pressed_at.get(key, -math.inf)) < SLIP:
        return True
    _pressed_at[key] = now
    return False


class Command(QAction):
    def __init__(
        self, parent: QObject, words: Words | Callable[[], str], *keys: str, toggle: bool = False
    ) -> None:
        """A label alone will do for `words`."""
        super().__init__(parent, autoRepeat=False, checkable=toggle)
        self.label = ""
        self._words: Words | None = None
        self.reason: str | None = None
        self.setShortcuts([QKeySequence(key, _IN_ENGLISH) for key in keys])
        self.reword(words)

    def reword(self, words: Words | Callable[[], str]) -> None:
        words = words if isinstance(words, Words) else Words(words)
        if words != self._words:
            self._words, self.label = words, words.label()
            self._purpose = words.purpose() if words.purpose else self.label
            self.setText(self.label)
            # For its buttons. Left to itself, Qt would drop a "…" or an "&".
            self.setIconText(self.label)
            self.changed.emit()

    def set_key(self, key: str) -> None:
        self.setShortcut(key)

    def runs(self, slot: Callable[..., object], *arguments: object) -> Self:
        self.triggered.connect(lambda: slot(*arguments))
        return self

    def refuse(self, reason: str | None) -> None:
        """Disable it and say why, or enable it for None."""
        if reason != self.reason:
            before, self.reason = self.reason, reason
            self.setEnabled(reason is None)
            if before and reason:
                self.changed.emit()

    @property
    def key(self) -> str:
        return self.shortcut().toString(QKeySequence.SequenceFormat.NativeText)

    @property
    def tip(self) -> str:
        """What it does, with its key, or else why it cannot."""
        if self.reason or not self.key:
            return self.reason or self._purpose
        return _TOOLTIP(purpose=self._purpose, key=self.key)


class Answer(Command):
    """A move or an answer. A second one would be given to cards that the player has not seen."""

    def event(self, event: QEvent) -> bool:
        return (event.type() == QEvent.Type.Shortcut and is_slip(self.key)) or super().event(event)
