"""The choice of how many index plays to learn, which the chart and the drill share."""

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QComboBox

from blackjack.ui.session.options import INDEX_PLAYS, Options


class HowManyPlays(QComboBox):
    def __init__(self, options: Options) -> None:
        super().__init__()
        self._options = options
        self.setObjectName("howManyBox")
        self.setAccessibleName(INDEX_PLAYS.words.label())
        for plays, label in INDEX_PLAYS.choices.items():
            self.addItem(label(), plays)
        self.activated.connect(lambda: options.set(INDEX_PLAYS, int(self.currentData())))

    def showEvent(self, event: QShowEvent) -> None:
        self.setCurrentIndex(self.findData(self._options[INDEX_PLAYS]))
