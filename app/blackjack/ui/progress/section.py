"""What the Progress page expects of each of its sections."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QLayout

from blackjack.ui.common.panels import column, scrolling
from blackjack.ui.page import Page
from blackjack.ui.session.controller import Controller
from blackjack.ui.text.commands import Words


class Section(Page):
    # Why the past cannot be read.
    failed = Signal(str)
    # There is no finished round to show.
    found_nothing = Signal()

    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self._worker.failed.connect(self.failed)

    def lay_out(self, name: Words, parts: QLayout) -> None:
        """Lay out a section that has no button to Tab to, so that the arrow keys scroll it."""
        area = scrolling(parts)
        area.setAccessibleName(name.label())
        area.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setFocusProxy(area)
        self.setLayout(column(area))

    def show_reviews(self) -> None:
        """The coach has reviewed more rounds."""
