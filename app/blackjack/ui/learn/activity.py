"""What an activity of the Learn page is made of: a card on the hub, and a screen."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QProgressBar

from blackjack.engine.rules import Rules
from blackjack.ui.common.buttons import MAIN, PLAIN, Button
from blackjack.ui.common.commands import Command
from blackjack.ui.common.labels import heading, note
from blackjack.ui.common.panels import Panel, column, row
from blackjack.ui.page import Page, Screen
from blackjack.ui.session.controller import Controller
from blackjack.ui.text import learn as words
from blackjack.ui.text.commands import Words
from blackjack.ui.text.translation import Phrase

_BAR_STEPS = 1000


class ActivityCard(Page):
    """A title, a line of status, perhaps a bar, and the button that opens the screen.

    A subclass takes just the controller, and calls `show_status` from `refresh` or its worker.
    """

    opened = Signal()
    urged = Signal()

    def __init__(self, controller: Controller, title: str, action: Phrase, share: int = 2) -> None:
        """The button takes `share` parts of the width, against the words' three."""
        super().__init__(controller)
        self._worker.failed.connect(self.show_status)
        # How much it wants to be the thing to do next.
        self.urge = 0
        self._status = note(words.PENDING())
        self._bar = QProgressBar(maximum=_BAR_STEPS)
        self._bar.setAccessibleName(title)
        self._bar.hide()
        self._command = Command(self, Words(action))
        self._command.runs(self.opened.emit)
        self._button = Button(self._command, look=PLAIN)
        self._button.setAccessibleName(words.CARD_BUTTON(action=action(), title=title))
        lines = column(None, heading(title, 1.2), self._status, self._bar, None, gap=4)
        self.setLayout(column(Panel(row((lines, 3), (self._button, share), margin=10, gap=8))))

    def show_status(self, line: str, share: float | None = None) -> None:
        """`share` fills the bar, from 0 to 1. With None there is no bar."""
        self._status.setText(line)
        self._button.setAccessibleDescription(line)
        self._bar.setVisible(share is not None)
        self._bar.setValue(round(_BAR_STEPS * (share or 0)))

    def stand_out(self, wanted: bool, *, before_all: bool = False) -> None:
        """Ask to be the thing to do next. Of the cards that ask, the hub picks the first."""
        self.urge = wanted + (wanted and before_all)
        self.urged.emit()

    def light(self, lit: bool) -> None:
        self._button.restyle(MAIN if lit else PLAIN, scale=1, lines=2.6)

    def name_parts(self, activity: str) -> None:
        self.setObjectName(f"{activity}Card")
        self._button.setObjectName(f"{activity}Button")
        self._status.setObjectName(f"{activity}Status")


@dataclass(frozen=True)
class Activity:
    # In object names, and a section of the page.
    id: str
    # Each is made when it is first wanted. An activity with no card is opened from elsewhere.
    card: Callable[[Controller], ActivityCard] | None
    # One with no screen is a section of the Tour page.
    screen: Callable[[Controller], Screen] | None
    # Whether it is offered at a table.
    applies: Callable[[Rules], bool] = lambda rules: True
