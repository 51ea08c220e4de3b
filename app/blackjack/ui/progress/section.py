"""What every section of the Progress page has: the switch between them, and the coach's review."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QWidget

from blackjack.coach.indices import has_count
from blackjack.ui.screen import Screen
from blackjack.ui.session.controller import Controller
from blackjack.ui.session.navigator import TABLE
from blackjack.ui.session.reviewer import Reviewer
from blackjack.ui.session.worker import Worker
from blackjack.ui.text import commands
from blackjack.ui.text import progress as words
from blackjack.ui.text.learn import PREVIEWS
from blackjack.ui.text.translation import Phrase
from blackjack.ui.widgets import colours
from blackjack.ui.widgets.buttons import MAIN, offer_focus
from blackjack.ui.widgets.commands import Command
from blackjack.ui.widgets.labels import RIGHT, Label, note
from blackjack.ui.widgets.panels import (
    Switch,
    button,
    column,
    empty_page,
    row,
    scrolling,
    stacked,
    turn_to,
)

_NO_ROUNDS = Phrase("No rounds yet")
_ROUNDS_COME_HERE = Phrase("Each round that you finish at this table is kept here, to replay.")

_SECTIONS = {
    "prizes": ("progress", commands.PRIZES),
    "statistics": ("progress/statistics", commands.STATISTICS),
    "history": ("progress/history", commands.HISTORY),
    "records": ("progress/records", commands.RECORDS),
    "counting": ("progress/counting", commands.COUNTING),
    "fairness": ("progress/fairness", commands.FAIRNESS),
}


class Section(Screen):
    """A subclass ends its constructor with `lay_out`, and fills itself in `read`."""

    def __init__(self, controller: Controller, name: str) -> None:
        super().__init__(controller)
        self._name = name
        self._choices = {
            section: Command(self, label, toggle=True).runs(self._navigator.go, address)
            for section, (address, label) in _SECTIONS.items()
        }
        self._reviewing = note(name="reviewingLabel")
        self._reviewing.setAlignment(RIGHT)
        self._trouble = Label(name="readErrorLabel", colour=colours.LOSS, wrap=True)
        # For what depends on the coach's reviews, which must not cancel the rest.
        self._reviews_worker = Worker(self)
        for worker in (self._worker, self._reviews_worker):
            worker.failed.connect(self.show_trouble)
        self._nothing: QWidget | None = None
        self._reviewer = Reviewer(self, controller)
        self._reviewer.progressed.connect(self._show_progress)
        self._reviewer.found.connect(self.show_reviews)

    def lay_out(self, body: QWidget) -> None:
        self._body, self._stack = body, stacked(body)
        self._switch = Switch({f"{name}Button": it for name, it in self._choices.items()})
        top = row(self._switch, (self._reviewing, 1))
        self.setLayout(column(top, self._trouble, (self._stack, 1), margin=(12, 6, 12, 10)))

    def lay_out_to_read(self, parts: QLayout) -> None:
        """For a section that has no button to Tab to, so that the arrow keys scroll it."""
        area = scrolling(parts)
        area.setAccessibleName(self._choices[self._name].label)
        area.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setFocusProxy(area)
        self.lay_out(area)

    def read(self) -> None:
        raise NotImplementedError

    def show_reviews(self) -> None:
        """The coach has reviewed more rounds."""

    def refresh(self) -> None:
        # At a table that keeps nothing, there is only the shelf.
        self._switch.setVisible(self._controller.table.rules.betting)
        self._choices["counting"].setVisible(has_count(self._controller.view.rules))
        self._choices[self._name].setChecked(True)
        self._show_progress(0)
        self.show_trouble("")
        turn_to(self._stack, self._body)
        offer_focus(self)
        self._reviews_worker.cancel()
        self.read()
        self._reviewer.start()

    def show_trouble(self, trouble: str) -> None:
        """Why the past cannot be read."""
        self._trouble.setText(trouble)
        self._trouble.setVisible(bool(trouble))

    def show_nothing(self) -> None:
        """There is no finished round to show."""
        if not self._nothing:
            play = button(self, commands.PLAY_A_ROUND, lambda: self._navigator.go(TABLE), look=MAIN)
            title, line = _NO_ROUNDS(), _ROUNDS_COME_HERE()
            self._nothing = empty_page(title, line, play, pictures=PREVIEWS["progress"])
        turn_to(self._stack, self._nothing)

    def _show_progress(self, left: int) -> None:
        self._reviewing.setText(words.reviewing(left) if left else "")
