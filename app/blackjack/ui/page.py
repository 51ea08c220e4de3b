"""The base of every page, and of every part of one, that shows what is saved or worked out."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QHBoxLayout, QWidget

from blackjack.ui.common.buttons import OUTLINED, Button
from blackjack.ui.common.commands import Command
from blackjack.ui.common.labels import Label
from blackjack.ui.common.panels import Part, row
from blackjack.ui.common.worker import Worker, cancel_all
from blackjack.ui.session.controller import Controller
from blackjack.ui.text import learn as words


class Page(QWidget):
    """It brings itself up to date as it is shown, and while on show as the game changes.

    Hiding it drops its work. A minimised window hides nothing in this sense.
    """

    # The player wants to go to this page, and to this section of it or "".
    leads_to = Signal(str, str)
    # The player is done with a screen.
    closed = Signal()

    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller = controller
        self._bookmarks = controller.bookmarks
        self._worker = Worker(self)
        controller.game_changed.connect(self._follow_game)
        controller.judge_changed.connect(self._follow_game)
        controller.past_changed.connect(self._follow_saves)

    def refresh(self) -> None:
        """Show things as they are now, from where the bookmarks say that the player was."""

    def follow_past(self) -> None:
        """The saves have changed while it is on show, if only by a write that came late."""
        self.refresh()

    def stop(self) -> None:
        """It has been hidden, and its workers are cancelled."""

    def open_section(self, section: str) -> None:
        """Show a section by its id, or for "" the page's front, if it has one."""

    def _follow_game(self) -> None:
        if self.isVisible():
            self.refresh()

    def _follow_saves(self) -> None:
        if self.isVisible():
            self.follow_past()

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():
            self.refresh()

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            cancel_all(self)
            self.stop()


class Screen(Page):
    """Fills a page, in place of its front.

    A subclass takes just the controller, and starts its layout with `header`.
    """

    def __init__(self, controller: Controller, title: str) -> None:
        super().__init__(controller)
        self._title = Label(title, name="screenTitle", scale=1.35, bold=True)
        self._back = Command(self, words.BACK, "Esc")
        self._back.runs(self.go_back)
        self.addAction(self._back)

    def header(self, *tools: Part) -> QHBoxLayout:
        """The way back and the title, with the screen's own tools at the right."""
        back = Button(self._back, "backButton", OUTLINED, text=words.BACK_BUTTON(), lines=2.2)
        line = row(back, self._title, None, *tools, gap=10)
        line.setContentsMargins(12, 4, 12, 4)
        return line

    def go_back(self) -> None:
        """Act on the button or Esc. A screen with parts of its own may first step out of those."""
        self.closed.emit()
