"""The one box for a whole number or an amount, and the row in which a count is given with it."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QSignalBlocker, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QResizeEvent, QValidator
from PySide6.QtWidgets import QBoxLayout, QSizePolicy, QSpinBox, QWidget

from blackjack.ui.text import numbers
from blackjack.ui.text.commands import Words
from blackjack.ui.text.translation import Phrase
from blackjack.ui.widgets.buttons import PLAIN, Button
from blackjack.ui.widgets.commands import ENTER, Command, is_slip
from blackjack.ui.widgets.labels import CENTRE
from blackjack.ui.widgets.painting import em, fitting, font
from blackjack.ui.widgets.panels import row

_YOUR_ANSWER = Phrase("Your answer")
_ONE_LESS = Words(Phrase("One less"))
_ONE_MORE = Words(Phrase("One more"))
_CHECK = Phrase("Check", "see whether an answer is right")

_COUNTS = range(-999, 1000)


def _is_letter(event: QKeyEvent) -> bool:
    return event.text().isalpha() and not event.modifiers() & Qt.KeyboardModifier.ControlModifier


class NumberBox(QSpinBox):
    """Takes any text, and either reads it whole or has a `refusal` for its owner to say.

    A plain spin box would drop the last key of "250" or the point of "2.5", and take 25.
    """

    # The player has changed `typed_number`.
    typed = Signal()
    # Why the text that has just been undone was refused.
    undone = Signal(str)

    def __init__(
        self, name: str, spoken: str, width: float, allowed: range, *, money: bool = True
    ) -> None:
        """The width is in lines of type."""
        super().__init__()
        # The owner's own reason to refuse a number, or None.
        self.why_not: Callable[[int], str | None] = lambda number: None
        # With none, Enter is left to the window.
        self.on_enter: Callable[[], object] | None = None
        # True where letters are the keys of commands, and one may be pressed in passing.
        self.at_table = False
        # Whether leaving it takes a refused text back, to `before`.
        self.undoes = False
        # The number that stood before the typing began.
        self.before = 0
        self._width, self._money = width, money
        self._told: int | None = 0
        # A text that the spin box cannot take, under the value that it has instead.
        self._untaken: dict[int, str] = {}
        self.setObjectName(name)
        self.setAccessibleName(spoken)
        self.setAlignment(CENTRE)
        self.setKeyboardTracking(False)
        self.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        if money:
            prefix, suffix = numbers.around_dollars()
            self.setPrefix(prefix)
            self.setSuffix(suffix)
        self._write(max(0, allowed[0]), allowed[0], allowed[-1])
        # Keys change the text; arrows and screen readers the value.
        for changed in (self.lineEdit().textChanged, self.valueChanged):
            changed.connect(self._tell)

    @property
    def typed_number(self) -> int | None:
        """Unchecked, and of any size. None if the text is no whole number."""
        return self._read(self.text())

    @property
    def number(self) -> int | None:
        """None if the text is refused."""
        return None if self.refusal else self.typed_number

    @property
    def refusal(self) -> str | None:
        number = self.typed_number
        if number is None and (self._money or self._signed):
            return numbers.NOT_AN_AMOUNT() if self._money else numbers.NOT_A_COUNT()
        if number is not None and (reason := self.why_not(number)):
            return reason
        if self._in_range(number):
            return None
        least, most = numbers.number(self.minimum()), numbers.number(self.maximum())
        return numbers.OUT_OF_RANGE(least=least, most=most)

    def show_number(self, number: int, allowed: range | None = None) -> None:
        """What is being typed stays as it is, if it means this number."""
        limits = (self.minimum(), self.maximum())
        wanted = (allowed[0], allowed[-1]) if allowed else limits
        standing = self._told == number and (self.hasFocus() or self.before == number)
        if not (standing and wanted == limits):
            self._write(number, *wanted)

    def steppers(self, name: str, less: Words, more: Words) -> tuple[Button, Button]:
        """The buttons − and +, for the mouse."""
        down, up = Command(self, less).runs(self.stepDown), Command(self, more).runs(self.stepUp)
        buttons = (
            Button(down, f"{name}LessButton", text="−", lines=2.4),
            Button(up, f"{name}MoreButton", text="+", lines=2.4),
        )
        for button in buttons:
            button.forgives_slips = False
        return buttons

    def take_keys(self) -> None:
        self.setFocus()
        self.selectAll()

    @property
    def _signed(self) -> bool:
        return self.minimum() < 0

    def _read(self, text: str) -> int | None:
        return numbers.read_amount(text, thousands=self.maximum() >= 1000)

    def _in_range(self, number: int | None) -> bool:
        return number is not None and self.minimum() <= number <= self.maximum()

    def _write(self, number: int, least: int, most: int) -> None:
        self.before = self._told = number
        self._untaken = {}
        with QSignalBlocker(self), QSignalBlocker(self.lineEdit()):
            self.setRange(least, most)
            self.setValue(number)
        self._restyle()

    def _settle(self) -> None:
        """End the typing, if its number is allowed."""
        if (number := self.number) is not None:
            self._write(number, self.minimum(), self.maximum())

    def _undo(self) -> None:
        self._write(self.before, self.minimum(), self.maximum())
        self.typed.emit()

    def _tell(self) -> None:
        number = self.typed_number
        self._untaken = {} if self._in_range(number) else {self.value(): self.cleanText()}
        self._restyle()
        if number != self._told:
            self._told = number
            self.typed.emit()

    def _restyle(self) -> None:
        refused = bool(self.cleanText() and self.refusal)
        if refused != bool(self.property("refused")):
            self.setProperty("refused", refused)
            self.style().polish(self)
            self.update()
        room = self.size() - QSize(10, 0)
        self.lineEdit().setFont(fitting(font(1.15 * em(self), bold=True), self.text(), room))

    # What Qt asks of a spin box

    def validate(self, text: str, position: int) -> tuple[QValidator.State, str, int]:
        # Never Invalid, which would drop the key or the pasted text without a word.
        states = QValidator.State
        state = states.Acceptable if self._in_range(self._read(text)) else states.Intermediate
        return state, text, position

    def fixup(self, text: str) -> str:
        # Qt's own would take the separators out of a refused text, and read what is left.
        return text

    def valueFromText(self, text: str) -> int:
        number = self._read(text)
        return number if number is not None and self._in_range(number) else self.value()

    def textFromValue(self, value: int) -> str:
        # Qt writes the value back at many moments, which would hide that the text was refused.
        if value in self._untaken:
            return self._untaken[value]
        if self._signed:
            return numbers.signed_number(value)
        # Separators would be in the way of adding a digit, or deleting one.
        return str(value) if self.hasFocus() else numbers.number(value)

    def stepBy(self, steps: int) -> None:
        if self._untaken:
            self._undo()
        super().stepBy(steps)

    def sizeHint(self) -> QSize:
        return QSize(round(self._width * em(self)), round(2.4 * em(self)))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._restyle()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            if self.at_table and _is_letter(event):
                return False
            if self.on_enter and event.key() in ENTER:
                event.accept()
                return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        untouched = self.lineEdit().selectedText() == self.cleanText()
        if event.key() in ENTER:
            self._settle()
            # A refused text stays, ready to be typed over.
            self.selectAll()
            event.setAccepted(self.on_enter is not None)
            if self.on_enter and not (event.isAutoRepeat() or is_slip(ENTER)):
                self.on_enter()
        elif self.at_table and untouched and (_is_letter(event) or event.text() == " "):
            # It is left over from the round, and would wipe the number. After "1", "k" is meant.
            event.accept()
        else:
            super().keyPressEvent(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        if event.reason() != Qt.FocusReason.PopupFocusReason:
            self._settle()
        super().focusInEvent(event)
        # Typing then replaces the amount. Not at once, or the click would clear the selection.
        if event.reason() == Qt.FocusReason.MouseFocusReason:
            QTimer.singleShot(0, self, self.selectAll)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        # The box's own menu, from which a text is pasted, takes the focus for a moment.
        if event.reason() != Qt.FocusReason.PopupFocusReason:
            if self.undoes and (refusal := self.refusal):
                self._undo()
                self.undone.emit(refusal)
            self._settle()
        super().focusOutEvent(event)


class CountBox(QWidget):
    """Where a count is given: typed, or stepped to with the mouse."""

    answered = Signal(int)
    # What is wrong with the text in the box.
    refused = Signal(str)

    def __init__(self, box: NumberBox | None = None) -> None:
        """Another `box` makes it ask for something else, such as a bet."""
        super().__init__()
        box = box or NumberBox("countBox", _YOUR_ANSWER(), 3.8, _COUNTS, money=False)
        self.box = box
        box.at_table, box.on_enter = True, self._check
        check = Button(Command(self, _CHECK).runs(self._check), "checkButton", PLAIN, lines=2.4)
        down, up = box.steppers("count", _ONE_LESS, _ONE_MORE)
        self._parts = row(row(down, box, up, gap=0), check, gap=0)
        self.setLayout(self._parts)

    def fold(self, narrow: bool) -> None:
        """In a narrow place, Check goes under the rest."""
        ways = QBoxLayout.Direction
        self._parts.setDirection(ways.TopToBottom if narrow else ways.LeftToRight)

    def _check(self) -> None:
        if (count := self.box.number) is None:
            self.box.selectAll()
            self.refused.emit(self.box.refusal)
        else:
            self.answered.emit(count)
