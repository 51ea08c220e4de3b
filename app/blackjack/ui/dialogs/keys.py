"""The dialog in which the player changes the keys of the moves."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QFormLayout, QLineEdit, QWidget

from blackjack.ui.session.keys import keys_of, refusal, set_keys, usual_keys
from blackjack.ui.session.options import Options
from blackjack.ui.text import keys as words
from blackjack.ui.widgets import colours
from blackjack.ui.widgets.announcer import announce
from blackjack.ui.widgets.labels import CENTRE, Label, note
from blackjack.ui.widgets.painting import em
from blackjack.ui.widgets.panels import column

_Standard = QDialogButtonBox.StandardButton


class KeysDialog(QDialog):
    def __init__(self, parent: QWidget, options: Options) -> None:
        super().__init__(parent)
        self.setWindowTitle(words.TITLE())
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._options = options
        self._boxes = {action: _KeyBox(action, key) for action, key in keys_of(options).items()}
        form = QFormLayout()
        for action, box in self._boxes.items():
            form.addRow(words.NAMES[action](), box)
            box.setFixedWidth(4 * em(parent))
            box.textChanged.connect(self._check)
        self._refusal = Label(name="keysRefusal", colour=colours.LOSS, wrap=True)
        self._refusal.setMinimumHeight(3 * em(parent))
        buttons = QDialogButtonBox(_Standard.Ok | _Standard.Cancel)
        reset = buttons.addButton(words.RESET(), QDialogButtonBox.ButtonRole.ResetRole)
        reset.clicked.connect(self._reset)
        buttons.accepted.connect(self._keep)
        buttons.rejected.connect(self.reject)
        self.setLayout(column(note(words.HOW()), form, self._refusal, buttons, margin=16))

    @property
    def _keys(self) -> dict[str, str]:
        return {action: box.text() for action, box in self._boxes.items()}

    def _reset(self) -> None:
        for action, key in usual_keys().items():
            self._boxes[action].setText(key)

    def _check(self) -> None:
        """A clash may stand for now, so that two keys can be swapped."""
        self._refusal.setText(refusal(self._keys) or "")

    def _keep(self) -> None:
        if why := refusal(self._keys):
            announce(self, why)
        else:
            self.accept()
            set_keys(self._options, self._keys)


class _KeyBox(QLineEdit):
    """What is typed replaces the key."""

    def __init__(self, action: str, key: str) -> None:
        super().__init__(key)
        self.setObjectName(f"{action}Key")
        self.setAlignment(CENTRE)
        self.textEdited.connect(self._keep_the_latest)

    def _keep_the_latest(self, text: str) -> None:
        self.setText(text[: self.cursorPosition()][-1:].upper())
