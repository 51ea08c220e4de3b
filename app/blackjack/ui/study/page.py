"""What the pages of the second window have in common."""

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QHBoxLayout, QLabel, QPushButton, QWidget

from blackjack.ui.controller import Controller


class Page(QWidget):
    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self.controller = controller

    def refresh(self) -> None:
        """Show the game as it is now. Called only while the page is on show."""
        raise NotImplementedError

    def show_reviews(self) -> None:
        """The coach has reviewed more rounds."""
        self.refresh()

    def follow_play(self) -> None:
        """A round has ended at the table, or a move is due."""
        if not self.controller.view.in_round:
            self.refresh()

    def stop(self) -> None:
        """The window is closing: drop any work."""


def keyed_button(parent: QWidget, text: str, key: str) -> QPushButton:
    button = QPushButton(text, parent)
    button.setToolTip(f"{text} ({key})")
    # Not the button's own shortcut, which makes one click of several quick presses.
    QShortcut(QKeySequence(key), button, button.click).setAutoRepeat(False)
    return button


def row(*widgets: QWidget | None) -> QHBoxLayout:
    """None is a gap that stretches."""
    layout = QHBoxLayout()
    for widget in widgets:
        if widget:
            layout.addWidget(widget)
        else:
            layout.addStretch()
    return layout


def heading(text: str = "", scale: float = 1.15) -> QLabel:
    label = QLabel(text)
    font = label.font()
    font.setBold(True)
    font.setPointSizeF(font.pointSizeF() * scale)
    label.setFont(font)
    return label
