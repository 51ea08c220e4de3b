"""The base of every page, and of every part of one, that shows what is saved or worked out."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from blackjack.ui.common.worker import Worker, cancel_all
from blackjack.ui.session.controller import Controller


class Page(QWidget):
    """It brings itself up to date as it is shown, and while on show as the game changes.

    Hiding it drops its work. A minimised window hides nothing in this sense.
    """

    # The player wants to go to this page, and to this section of it or "".
    leads_to = Signal(str, str)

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
