"""What marks an event on the felt: the stamp on a bust, and what flies up for a special win."""

import math
import random

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QWidget

from blackjack.engine.bets import CHIPS
from blackjack.ui.table.chips import chip_picture
from blackjack.ui.table.geometry import centred
from blackjack.ui.text.verdicts import BUST, Cheer
from blackjack.ui.widgets import colours
from blackjack.ui.widgets.labels import CENTRE
from blackjack.ui.widgets.painting import faint, fitting, font, plate

_PIECES = 34
# The share of the payout for which they fly.
_LASTS = 0.65
_STAR = [
    (0, -1),
    (0.22, -0.22),
    (1, 0),
    (0.22, 0.22),
    (0, 1),
    (-0.22, 0.22),
    (-1, 0),
    (-0.22, -0.22),
]


_CONFETTI = (colours.AMBER, colours.FOCUS, colours.WINNER, colours.LOSS, colours.TEXT)


class Stamp(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setObjectName("bustStamp")
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def place(self, cards: QRectF) -> None:
        """It lies low on the cards, clear of their indices."""
        width = min(1.1 * cards.width(), 1.15 * cards.height())
        self.setGeometry(
            centred(cards, width, 0.55 * width).translated(0, round(cards.height() / 6))
        )

    def paintEvent(self, event: QPaintEvent) -> None:
        box, word = QRectF(0, 0, 0.9 * self.width(), 0.32 * self.width()), BUST().upper()
        box.moveCenter(QPointF())
        with QPainter(self) as painter:
            painter.translate(self.width() / 2, self.height() / 2)
            painter.rotate(-12)
            plate(painter, box, faint(colours.IVORY, 0.94), box.height() / 6)
            painter.setPen(QPen(QColor(colours.ALARM), box.height() / 11))
            painter.drawRoundedRect(box, box.height() / 6, box.height() / 6)
            room = (box.size() * 0.88).toSize()
            painter.setFont(fitting(font(0.72 * box.height(), bold=True), word, room))
            painter.drawText(box, CENTRE, word)


class Flourish(QWidget):
    """Sparks for a blackjack, a fountain of chips for a big win, and confetti for a run."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setObjectName("flourish")
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._star = QPolygonF([QPointF(*corner) for corner in _STAR])
        self._flown, self._cheer = 1.0, Cheer.BLACKJACK
        self.hide()

    def show_at(self, place: QRectF, cheer: Cheer, share: float) -> None:
        self._flown, self._cheer = share / _LASTS, cheer
        self.setVisible(self._flown < 1)
        if self._flown < 1:
            self.setGeometry(place.toRect())
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        # The same pieces in every frame.
        chance, flown = random.Random(21), self._flown
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setOpacity(1 - flown**4)
            for piece in range(_PIECES):
                x, y = self._path(piece, chance.random())
                size = self.height() * chance.uniform(0.03, 0.06)
                painter.resetTransform()
                painter.translate(self.width() * x, self.height() * y)
                if self._cheer is Cheer.BIG_WIN:
                    ratio, width = self.devicePixelRatioF(), self.height() // 8
                    chip = chip_picture(CHIPS[1 + piece % 3], width, ratio)
                    painter.drawPixmap(-width // 2, -width // 2, chip)
                elif self._cheer is Cheer.RUN:
                    painter.rotate(47 * piece + 500 * flown)
                    strip = QRectF(-size / 2, -size / 4, size, size / 2)
                    painter.fillRect(strip, _CONFETTI[piece % len(_CONFETTI)])
                else:
                    painter.rotate(90 * flown)
                    painter.scale(*[size * math.sin(math.pi * flown**0.5)] * 2)
                    painter.setBrush(QColor(colours.AMBER if piece % 3 else colours.TEXT))
                    painter.drawPolygon(self._star)

    def _path(self, piece: int, vigour: float) -> tuple[float, float]:
        """Where a piece is now, in shares of the widget."""
        flown = self._flown
        if self._cheer is Cheer.BLACKJACK:
            turn, reach = (
                math.tau * piece / _PIECES,
                (0.24 + 0.21 * vigour) * (1 - (1 - flown) ** 3),
            )
            return 0.5 + reach * math.cos(turn), 0.5 + reach * math.sin(turn)
        across = 0.86 * (piece / (_PIECES - 1) - 0.5)
        return 0.5 + across * flown**0.6, 0.9 - (0.3 + 0.52 * vigour) * 4 * flown * (1 - flown)
