"""The dialog in which the player changes the keys of the moves."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QDialogButtonBox, QFormLayout, QKeySequenceEdit, QWidget

from blackjack.ui.dialogs.questions import Dialog, Standard
from blackjack.ui.session.keys import keys_of, keys_refusal, set_keys, usual_keys
from blackjack.ui.session.options import Options
from blackjack.ui.text import keys as words
from blackjack.ui.widgets import colours
from blackjack.ui.widgets.announcer import announce
from blackjack.ui.widgets.labels import Label, note
from blackjack.ui.widgets.panels import column


class KeysDialog(Dialog):
    def __init__(self, parent: QWidget, options: Options) -> None:
        super().__init__(parent, words.TITLE(), Standard.Ok | Standard.Cancel)
        self._options = options
        self._refusal = Label(name="keysRefusal", colour=colours.LOSS, wrap=True)
        self._refusal.setMinimumHeight(3 * self.em)
        self._boxes = {action: _KeyBox(maximumSequenceLength=1) for action in words.NAMES}
        form = QFormLayout()
        for action, box in self._boxes.items():
            form.addRow(words.NAMES[action](), box)
            box.setFixedWidth(4 * self.em)
            box.setObjectName(f"{action}Key")
            box.keySequenceChanged.connect(self._check)
        reset = self.buttons.addButton(words.RESET(), QDialogButtonBox.ButtonRole.ResetRole)
        reset.clicked.connect(lambda: self._show(usual_keys()))
        self.setLayout(column(note(words.HOW()), form, self._refusal, self.buttons, margin=16))
        self._show(keys_of(options))

    @property
    def _keys(self) -> dict[str, str]:
        return {action: box.keySequence().toString().upper() for action, box in self._boxes.items()}

    def _show(self, keys: dict[str, str]) -> None:
        for action, key in keys.items():
            self._boxes[action].setKeySequence(key)

    def _check(self) -> None:
        """A clash may stand for now, so that two keys can be swapped."""
        self._refusal.setText(keys_refusal(self._keys) or "")
        for action, key in self._keys.items():
            # By itself, the box tells a screen reader nothing of its key.
            self._boxes[action].setAccessibleDescription(key)

    def accept(self) -> None:
        if why := keys_refusal(self._keys):
            announce(self, why)
        else:
            super().accept()
            set_keys(self._options, self._keys)


class _KeyBox(QKeySequenceEdit):
    """It leaves Enter, Escape and all else that types nothing to the dialog."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.text() and event.text().isprintable():
            # A capital is the same key as its small letter.
            event.setModifiers(event.modifiers() & ~Qt.KeyboardModifier.ShiftModifier)
            super().keyPressEvent(event)
        else:
            event.ignore()
