"""The boxes into which a plan's bets and numbers are typed."""

from PySide6.QtCore import QSignalBlocker, QSize, Signal
from PySide6.QtGui import QFocusEvent, QResizeEvent

from blackjack.engine.bets import chips_offered
from blackjack.engine.rules import Rules
from blackjack.ui.common.number_box import NumberBox
from blackjack.ui.common.painting import em, fitting, font
from blackjack.ui.text.numbers import around_dollars

# More than a box takes digits for, so that the plan and not the box says what is too much.
_MOST = 2**31 - 1


class AmountBox(NumberBox):
    """Its owner answers `typed` with `accept` or `refuse`. Leaving it undoes a refused text."""

    # The amount in the box, or None if it is no whole number.
    typed = Signal(object)
    undone = Signal()

    def __init__(self, name: str, spoken: str, width: float, *, money: bool = True) -> None:
        super().__init__(name, spoken, width)
        self.setRange(0, _MOST)
        if money:
            before, after = around_dollars()
            self.setPrefix(before)
            self.setSuffix(after)
        # On the way to a refused 600, 60 is accepted. It is this that comes back.
        self._before = 0
        self._told: int | None = 0
        # Keys change the text; arrows and screen readers the value.
        for changed in (self.lineEdit().textChanged, self.valueChanged):
            changed.connect(self._tell)

    def accept(self, amount: int) -> None:
        """What is being typed stays as it is, if it means this amount."""
        self._told = amount
        if not self.hasFocus():
            self._before = amount
        if self.typed_number != amount:
            with QSignalBlocker(self), QSignalBlocker(self.lineEdit()):
                self.setValue(amount)
        self._mark(refused=False)
        self._fit()

    def step_by_chips(self, rules: Rules) -> None:
        # Setting the step, even to the same, would drop what is being typed.
        if (chip := chips_offered(rules)[0]) != self.singleStep():
            self.setSingleStep(chip)

    def refuse(self) -> None:
        self._mark(refused=True)

    @property
    def refused(self) -> bool:
        return bool(self.property("refused"))

    def focusOutEvent(self, event: QFocusEvent) -> None:
        if self.refused:
            self.accept(self._before)
            self.typed.emit(self._before)
            self.undone.emit()
        else:
            self._before = self._told or 0
        super().focusOutEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def _tell(self) -> None:
        self._fit()
        if (amount := self.typed_number) != self._told:
            self._told = amount
            self.typed.emit(amount)

    def _mark(self, *, refused: bool) -> None:
        if refused != self.refused:
            self.setProperty("refused", refused)
            self.style().polish(self)
            self.update()

    def _fit(self) -> None:
        room = self.size() - QSize(10, 0)
        self.lineEdit().setFont(fitting(font(1.15 * em(self), bold=True), self.text(), room))
