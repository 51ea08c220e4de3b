"""What the player must know of their saved games. It never stops play."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSizePolicy, QWidget

from blackjack.ui.session.controller import Controller
from blackjack.ui.text.commands import DISMISS
from blackjack.ui.text.felt import PRACTICE
from blackjack.ui.widgets import colours
from blackjack.ui.widgets.announcer import announce
from blackjack.ui.widgets.buttons import OUTLINED, release_focus
from blackjack.ui.widgets.labels import Label
from blackjack.ui.widgets.panels import Panel, button, column, row


class NoticeBar(QWidget):
    def __init__(self, parent: QWidget, controller: Controller) -> None:
        super().__init__(parent)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        self._waiting = controller.notices
        self._trouble = Label(name="noticeLabel", scale=0.95, bold=True, wrap=True, centred=True)
        self._news = Label(name="newsLabel", scale=0.95, wrap=True)
        self._news.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._news.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._dismiss = button(self, DISMISS, self._next, look=OUTLINED)
        self._trouble_panel = Panel(row(self._trouble, margin=6), colours.ALARM)
        self._news_panel = Panel(row((self._news, 1), self._dismiss, margin=6), colours.SLATE)
        self._practice = Label(name="practiceLabel", scale=0.85, colour=colours.QUIET, centred=True)
        self._practice.setText("" if controller.is_saved else PRACTICE())
        layout = column(self._practice, self._trouble_panel, self._news_panel, gap=4)
        layout.setContentsMargins(8, 0, 8, 4)
        self.setLayout(layout)
        self._trouble.setText(controller.trouble)
        self._refresh()
        controller.trouble_changed.connect(self._show_trouble)
        controller.told.connect(self._tell)

    def _show_trouble(self, trouble: str) -> None:
        """It stays for as long as the trouble does."""
        if trouble != self._trouble.text():
            self._trouble.setText(trouble)
            self._refresh()
            announce(self, trouble)

    def _tell(self, notice: str) -> None:
        """It stays until it is dismissed."""
        if notice not in self._waiting:
            self._waiting.append(notice)
            self._refresh()
            announce(self, notice)

    def _next(self) -> None:
        release_focus(self._dismiss)
        del self._waiting[:1]
        self._refresh()

    def _refresh(self) -> None:
        self._news.setText(self._waiting[0] if self._waiting else "")
        self._trouble_panel.setVisible(bool(self._trouble.text()))
        self._news_panel.setVisible(bool(self._waiting))
        self._practice.setVisible(bool(self._practice.text()))
        self.setHidden(not (self._practice.text() or self._trouble.text() or self._waiting))
