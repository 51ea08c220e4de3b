"""What the activities of Learn are made of: a card on the hub, and a list of choices."""

from typing import Any

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen, QShowEvent
from PySide6.QtWidgets import QComboBox, QProgressBar, QSizePolicy

from blackjack.ui.screen import LivePart
from blackjack.ui.session.controller import Controller
from blackjack.ui.session.options import Option, Options
from blackjack.ui.text import learn as words
from blackjack.ui.text.translation import Phrase, together
from blackjack.ui.widgets import colours
from blackjack.ui.widgets.buttons import MAIN, OUTLINED, Button
from blackjack.ui.widgets.commands import Command
from blackjack.ui.widgets.labels import Caption, FittedLabel
from blackjack.ui.widgets.painting import em, plate
from blackjack.ui.widgets.panels import Picture, column, keep_room, row

_CARD_BUTTON = Phrase("{action}: {title}", "spoken for a button, such as Practise: Basic strategy")
_STEP = Phrase("{number}  {title}", "a step of the path")

_BAR_STEPS = 1000


class ActivityCard(LivePart):
    """A picture, a title, a line of status, perhaps a bar, and the button that opens the screen.

    A subclass takes just the controller, and calls `show_status` from `refresh` or its worker.
    """

    priority_changed = Signal()

    def __init__(self, controller: Controller, title: str, action: Phrase) -> None:
        super().__init__(controller)
        self._worker.failed.connect(self.show_status)
        # The hub lights the first card with the highest, as the thing to do next. 0 is never lit.
        self.priority = 0
        self._title, self._lit = title, False
        # What a step of the path teaches.
        self._about = ""
        self._heading = Caption("", 1.3, 1.1, bold=True)
        self._status = Caption("status", 2, 0.95)
        self._status.say(words.PENDING())
        self._bar = QProgressBar(maximum=_BAR_STEPS)
        self._bar.setAccessibleName(title)
        # The buttons of a row stay level, whichever cards have a bar.
        keep_room(self._bar)
        self._bar.hide()
        self._command = Command(self, action)
        self._button = Button(self._command, look=OUTLINED, lines=2.7)
        self._button.setAccessibleName(_CARD_BUTTON(action=action(), title=title))

    def subject(self) -> object:
        """With which its screen is opened."""
        return None

    def lay_out(self, address: str, teaches: Phrase | None) -> None:
        """A step of the path stands upright, and says what it teaches. Others lie on their side."""
        self._command.runs(lambda: self._navigator.go(address, self.subject()))
        activity = address.partition("/")[2]
        self.setObjectName(f"{activity}Card")
        self._button.setObjectName(f"{activity}Button")
        for label in self._status.findChildren(FittedLabel):
            label.setObjectName(f"{activity}Status")
        self._heading.say(self._title)
        picture = Picture(activity)
        if teaches:
            about = Caption("", 2, 0.95)
            self._about = teaches()
            about.say(self._about, colours.QUIET)
            lines = column(self._heading, about, self._status, self._bar, gap=1)
            lines.setContentsMargins(4, 0, 4, 0)
            self.setLayout(column((picture, 1), lines, self._button, margin=8, gap=6))
        else:
            # It has less width for its words, so they take all the height that there is.
            self._status.lines = 3
            self._status.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Minimum)
            lines = column(self._heading, (self._status, 1), self._bar, margin=(4, 0, 0, 0), gap=1)
            self.setLayout(
                column((row((lines, 3), (picture, 2)), 1), self._button, margin=8, gap=6)
            )

    def number(self, step: int) -> None:
        self._heading.say(_STEP(number=step, title=self._title))

    def show_status(self, line: str, share: float | None = None) -> None:
        """`share` fills the bar, from 0 to 1. With None there is no bar."""
        self._status.say(line)
        self._button.setAccessibleDescription(together(self._about, line))
        # Orca reads out any bar that moves while it is on show.
        self._bar.hide()
        self._bar.setValue(round(_BAR_STEPS * (share or 0)))
        self._bar.setVisible(share is not None)

    def set_priority(self, priority: int) -> None:
        self.priority = priority
        self.priority_changed.emit()

    def light(self, lit: bool) -> None:
        self._lit = lit
        self._button.set_look(MAIN if lit else OUTLINED)
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        event.accept()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        """The whole card is as good as its button."""
        inside = self.rect().contains(event.position().toPoint())
        if inside and event.button() == Qt.MouseButton.LeftButton:
            self._command.trigger()

    def paintEvent(self, event: QPaintEvent) -> None:
        face, radius = QRectF(self.rect()).adjusted(1, 1, -1, -1), em(self)
        with QPainter(self) as painter:
            plate(painter, face, colours.PANEL, radius)
            if self._lit:
                painter.setPen(QPen(QColor(colours.AMBER), 2))
                painter.drawRoundedRect(face, radius, radius)


class OptionBox(QComboBox):
    """An option's choices, on the screen where they matter."""

    def __init__(self, options: Options, option: Option[Any], name: str) -> None:
        super().__init__()
        self._options, self._option = options, option
        self.setObjectName(name)
        self.setAccessibleName(option.words.label())
        for value, label in option.choices.items():
            self.addItem(label(), value)
        self.currentIndexChanged.connect(lambda: options.set(option, self.currentData()))

    def showEvent(self, event: QShowEvent) -> None:
        self.setCurrentIndex(self.findData(self._options[self._option]))
