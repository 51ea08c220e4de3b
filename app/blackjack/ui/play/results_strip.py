"""The last ten results, along the felt's top edge."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from blackjack.ui.session.controller import Controller
from blackjack.ui.table.geometry import Geometry
from blackjack.ui.text import progress as words
from blackjack.ui.widgets import colours

# By the sign of a result. The corners of its mark are in shares of the mark's size.
_MARKS = {
    1: (colours.GOLD, ((0, 0.9), (1, 0.9), (0.5, 0))),
    0: (colours.QUIET, ((0.1, 0.38), (0.9, 0.38), (0.9, 0.62), (0.1, 0.62))),
    -1: (colours.LOSS, ((0, 0.1), (1, 0.1), (0.5, 1))),
}
# In lines of type.
_MARK, _STEP, _WIDTH, _HEIGHT = 0.6, 0.8, 8, 1.3


class ResultsStrip(QWidget):
    def __init__(self, table: QWidget, controller: Controller) -> None:
        super().__init__(table)
        self.setObjectName("resultsStrip")
        self._controller, self._em = controller, 1.0
        controller.settled.connect(self._follow)
        controller.game_changed.connect(self._follow)
        # Under the cards' shadows, and under chips on their way.
        self.lower()
        self.hide()

    def place(self, places: Geometry) -> None:
        """It lies above the dealer's cards, where nothing else ever lies."""
        self._em = em = places.em
        height = min(int(places.dealer.top()) - 1, _HEIGHT * em)
        self.setGeometry(QRectF(places.discards.left(), 0, _WIDTH * em, height).toRect())

    def _follow(self) -> None:
        latest = self._controller.latest_results
        self.setAccessibleName(words.latest_results(latest))
        self.setToolTip(words.ABOUT_STRIP())
        self.setVisible(bool(latest))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        size = _MARK * self._em
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            for index, net in enumerate(self._controller.latest_results):
                colour, corners = _MARKS[(net > 0) - (net < 0)]
                start = QPointF(index * _STEP * self._em, (self.height() - size) / 2)
                painter.setBrush(QColor(colour))
                painter.drawPolygon([start + QPointF(*corner) * size for corner in corners])
