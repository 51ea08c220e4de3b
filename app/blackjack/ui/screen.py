"""The base of every screen, and of every part of one that shows what is saved or worked out."""

from typing import Any, Generic, TypeVar

from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QHBoxLayout, QWidget

from blackjack.engine.rules import Rules
from blackjack.ui.session.controller import Controller
from blackjack.ui.session.worker import Worker, cancel_all
from blackjack.ui.text.commands import Words
from blackjack.ui.text.translation import Phrase
from blackjack.ui.widgets.buttons import OUTLINED, Button
from blackjack.ui.widgets.commands import Command
from blackjack.ui.widgets.labels import Label
from blackjack.ui.widgets.panels import Part, row

_BACK = Words(Phrase("Back"), Phrase("Go back."))
_BACK_BUTTON = Phrase("← Back")

T = TypeVar("T")


class LivePart(QWidget):
    """It refreshes itself as it is shown, and while on show whenever what it shows changes.

    Hiding it drops its work. A minimised window hides nothing in this sense.
    """

    # Whether a change of table, game or judge concerns it; and a change to the saves.
    shows_the_game = shows_the_saves = True

    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller, self._navigator = controller, controller.navigator
        self._worker = Worker(self)
        self._read_failed = False
        self._worker.failed.connect(self._note_failure)
        controller.game_changed.connect(self._on_game_changed)
        controller.judge_changed.connect(self._on_game_changed)
        controller.past_changed.connect(self._on_saves_changed)

    def refresh(self) -> None:
        """Show things as they are now."""

    def stop(self) -> None:
        """It has been hidden, and its workers are cancelled."""

    def refresh_if_shown(self) -> None:
        if self.isVisible():
            self._read_failed = False
            self.refresh()

    def _note_failure(self) -> None:
        self._read_failed = True

    def _on_game_changed(self) -> None:
        if self.shows_the_game:
            self.refresh_if_shown()

    def _on_saves_changed(self) -> None:
        if self.shows_the_saves or self._read_failed:
            self.refresh_if_shown()

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():
            self.refresh_if_shown()

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            cancel_all(self)
            self.stop()


class Screen(LivePart):
    """It fills the window, under the top bar, and has an address in its page's `SCREENS`.

    A subclass takes the controller, and then the subject with which it is opened, if it has one.
    """

    @staticmethod
    def is_offered(rules: Rules) -> bool:
        """At a table with these rules."""
        return True

    def header(self, title: str, *tools: Part) -> QHBoxLayout:
        """The way back and the title, with the screen's own tools at the right."""
        self._title = Label(title, name="screenTitle", scale=1.35, bold=True)
        back = Command(self, _BACK, "Esc").runs(self._navigator.close)
        self.addAction(back)
        button = Button(back, "backButton", OUTLINED, text=_BACK_BUTTON(), lines=2.2)
        return row(button, self._title, None, *tools, margin=(12, 4, 12, 4), gap=10)


class Kept(Generic[T]):
    """An attribute of a LivePart's class whose value outlasts the widget, until the game quits.

    A change of language builds every screen anew, and the player must find it as they left it.
    """

    def __init__(self, default: T) -> None:
        self._default = default

    def __get__(self, part: LivePart, owner: Any = None) -> T:
        value: T = part._controller.kept.get(self, self._default)
        return value

    def __set__(self, part: LivePart, value: T) -> None:
        self.put(part._controller, value)

    def put(self, controller: Controller, value: T) -> None:
        """Also for a part that is yet to be made."""
        controller.kept[self] = value
