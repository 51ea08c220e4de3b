"""Whole numbers as people type them, and the boxes that take them."""

import re
import unicodedata

from PySide6.QtCore import QEvent, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QResizeEvent, QValidator
from PySide6.QtWidgets import QBoxLayout, QSizePolicy, QSpinBox, QWidget

from blackjack.ui.common.buttons import PLAIN, Button
from blackjack.ui.common.commands import ENTER, Command, is_slip
from blackjack.ui.common.labels import CENTRE
from blackjack.ui.common.painting import em, font
from blackjack.ui.common.panels import row
from blackjack.ui.text import counting as words
from blackjack.ui.text.numbers import signed_number

_LONGEST = 10
_FARTHEST_COUNT = 999
# Thousands may be set apart, and cents may follow if there are none.
_WHOLE = re.compile(r"([-+]?(?:\d+|\d{1,3}(?:[,.'\u066c]\d{3})+))(?:[,.\u066b]0{0,2})?")

# A typeset minus and apostrophe, as they come when a figure is pasted.
_TYPESET = str.maketrans("\u2212\u2019", "-'")


def read_amount(text: str) -> int | None:
    """In any script's digits. None unless it is a whole number."""
    plain = "".join(str(unicodedata.decimal(it, it)) for it in unicodedata.normalize("NFKC", text))
    whole = _WHOLE.fullmatch(re.sub(r"[$\s]", "", plain.translate(_TYPESET)))
    return int(re.sub(r"[^-\d]", "", whole[1])) if whole else None


class NumberBox(QSpinBox):
    """Lets a wrong number be typed, so that the game can say what is wrong with it.

    A plain spin box would drop the last key of "250" or the point of "2.5", and take 25.
    """

    def __init__(self, name: str, spoken: str, width: float) -> None:
        """The width is in lines of type."""
        super().__init__()
        self._width = width
        self.setObjectName(name)
        self.setAccessibleName(spoken)
        self.setAlignment(CENTRE)
        self.setKeyboardTracking(False)
        self.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    @property
    def typed_number(self) -> int | None:
        return read_amount(self.text())

    def take_keys(self) -> None:
        self.setFocus()
        self.selectAll()

    def sizeHint(self) -> QSize:
        return QSize(round(self._width * em(self)), round(2.4 * em(self)))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.lineEdit().setFont(font(1.15 * em(self), bold=True))

    def validate(self, text: str, position: int) -> tuple[QValidator.State, str, int]:
        if len(text) > _LONGEST or any(map(str.isalpha, text)):
            return QValidator.State.Invalid, text, position
        amount = read_amount(text)
        allowed = amount is not None and self.minimum() <= amount <= self.maximum()
        state = QValidator.State.Acceptable if allowed else QValidator.State.Intermediate
        return state, text, position

    def valueFromText(self, text: str) -> int:
        return read_amount(text) or 0

    def textFromValue(self, value: int) -> str:
        return str(value)

    def event(self, event: QEvent) -> bool:
        # No number has a letter in it, so letters stay the table's keys.
        override = event.type() == QEvent.Type.ShortcutOverride
        if override and isinstance(event, QKeyEvent) and event.text().isalpha():
            return False
        return super().event(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        # Typing then replaces the amount. Not at once, or the click would clear the selection.
        if event.reason() == Qt.FocusReason.MouseFocusReason:
            QTimer.singleShot(0, self, self.selectAll)


class CountBox(QWidget):
    """Where a count is given: typed, or stepped to with the mouse."""

    answered = Signal(int)
    # What is wrong with the text in the box.
    refused = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.box = box = _SignedBox("countBox", words.YOUR_ANSWER(), 3.8)
        box.setRange(-_FARTHEST_COUNT, _FARTHEST_COUNT)
        less, more = Command(self, words.ONE_LESS), Command(self, words.ONE_MORE)
        check = Command(self, words.CHECK)
        less.runs(box.stepDown)
        more.runs(box.stepUp)
        check.runs(self._check)
        box.entered.connect(self._check)
        down = Button(less, "countLessButton", text="−", lines=2.4)
        up = Button(more, "countMoreButton", text="+", lines=2.4)
        down.forgives_slips = up.forgives_slips = False
        self._parts = row(
            row(down, box, up, gap=0), Button(check, "checkButton", PLAIN, lines=2.4), gap=0
        )
        self.setLayout(self._parts)

    def fold(self, narrow: bool) -> None:
        """In a narrow place, Check goes under the rest."""
        ways = QBoxLayout.Direction
        self._parts.setDirection(ways.TopToBottom if narrow else ways.LeftToRight)

    def _check(self) -> None:
        if (count := self.box.typed_number) is None:
            self.box.selectAll()
            self.refused.emit(words.NOT_A_COUNT())
        else:
            self.answered.emit(count)


class _SignedBox(NumberBox):
    entered = Signal()

    def textFromValue(self, value: int) -> str:
        return signed_number(value)

    def event(self, event: QEvent) -> bool:
        # Here Enter gives the answer. It must not also deal, or start something else.
        override = event.type() == QEvent.Type.ShortcutOverride
        if override and isinstance(event, QKeyEvent) and event.key() in ENTER:
            event.accept()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER:
            if not (event.isAutoRepeat() or is_slip(ENTER)):
                self.entered.emit()
        # A Space is left over from turning cards, and would wipe the answer.
        elif event.key() != Qt.Key.Key_Space:
            super().keyPressEvent(event)
