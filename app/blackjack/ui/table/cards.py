"""Pictures of cards, drawn at the size at which they are shown, and the labels that hold them."""

from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPixmap, QPixmapCache
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QLabel, QWidget

from blackjack.engine.cards import Card
from blackjack.resource_files import RESOURCES
from blackjack.ui.common.painting import blank, plate
from blackjack.ui.session.options import BACK, FACES, FOUR_COLOURS, Options
from blackjack.ui.table.animation import Lying
from blackjack.ui.table.geometry import CARD_SHAPE
from blackjack.ui.text import felt as words
from blackjack.ui.text.cards import card_name

# The ink of a suit in the art, and what the four-colour deck has instead.
_FOUR_COLOURS = {"D": (b"#c4122f", b"#1150c4"), "C": (b"#16161d", b"#0b7431")}
_FOLDERS = {"usual": ".", "large": "large"}


class CardStyle(NamedTuple):
    faces: str = FACES.default
    back: str = BACK.default
    four_colours: bool = False


def card_style(options: Options) -> CardStyle:
    return CardStyle(options[FACES], options[BACK], options[FOUR_COLOURS])


def shadow_margin(width: float) -> int:
    return round(width / 24)


def card_picture(card: Card | None, width: int, ratio: float, style: CardStyle) -> QPixmap:
    """A face, or the back for None, with its shadow in a margin around it."""
    name = f"{_FOLDERS[style.faces]}/{card.code}" if card else f"backs/{style.back}"
    key = f"{name} {width} {ratio} {style.four_colours}"
    picture = QPixmap()
    if QPixmapCache.find(key, picture):
        return picture
    drawing = (RESOURCES / "cards" / f"{name}.svg").read_bytes()
    if card and style.four_colours and card.suit in _FOUR_COLOURS:
        drawing = drawing.replace(*_FOUR_COLOURS[card.suit])

    margin, height = shadow_margin(width), round(width * CARD_SHAPE)
    picture = blank(QSize(width + 2 * margin, height + 2 * margin), ratio)
    face = QRectF(margin, margin, width, height)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(0, 0, 0, 26))
        for share in (0.2, 0.45, 0.7):
            spread = margin * share
            shadow = face.adjusted(-spread, -spread, spread, spread).translated(0, margin * 0.3)
            painter.drawRoundedRect(shadow, width / 18 + spread, width / 18 + spread)
        QSvgRenderer(drawing).render(painter, face)
    QPixmapCache.insert(key, picture)
    return picture


class CardLabel(QLabel):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._drawn: object = None
        self.dim = False
        self._margin = 0

    def lay(self, lying: Lying, style: CardStyle) -> None:
        wanted = (lying.card, lying.width, self.devicePixelRatioF(), style)
        if wanted != self._drawn:
            self._drawn = wanted
            self.setPixmap(card_picture(*wanted))
            self.setAccessibleName(card_name(lying.card))
        if lying.dim != self.dim:
            self.dim = lying.dim
            self.update()
        down = self._margin = shadow_margin(lying.width)
        across = down * lying.rect.width() / lying.width
        self.setGeometry(lying.rect.adjusted(-across, -down, across, down).toRect())

    def paintEvent(self, event: QPaintEvent) -> None:
        picture = self.pixmap()
        with QPainter(self) as painter:
            # Scaled only in motion: at rest every pixel is the one that was drawn.
            if picture.deviceIndependentSize().toSize() == self.size():
                painter.drawPixmap(0, 0, picture)
            else:
                painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
                painter.drawPixmap(self.rect(), picture)
            if self.dim:
                edge = self._margin
                face = QRectF(self.rect()).adjusted(edge, edge, -edge, -edge)
                plate(painter, face, QColor(12, 48, 52, 74), face.width() / 18)


class Cards(QWidget):
    """A clear sheet over the felt, with a label for each card."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAccessibleName(words.CARDS())
        self._labels: list[CardLabel] = []

    def lay(self, cards: list[Lying], style: CardStyle) -> None:
        while len(self._labels) > len(cards):
            spare = self._labels.pop()
            spare.setParent(None)
            spare.deleteLater()
        while len(self._labels) < len(cards):
            self._labels.append(CardLabel(self))
        for label, lying in zip(self._labels, cards, strict=True):
            label.lay(lying, style)
            label.show()
