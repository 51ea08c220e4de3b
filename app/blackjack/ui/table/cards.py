"""Pictures of cards, drawn at the size at which they are shown, and the labels that hold them."""

from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPixmap
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QLabel, QWidget

from blackjack.engine.cards import Card
from blackjack.ui import RESOURCES
from blackjack.ui.session.options import BACK, FACES, FOUR_COLOURS, Options
from blackjack.ui.table.animation import Lying
from blackjack.ui.table.geometry import CARD_SHAPE
from blackjack.ui.table.layout import turned
from blackjack.ui.text import felt as words
from blackjack.ui.text.cards import card_name
from blackjack.ui.widgets.painting import blank, plate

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


def card_picture(
    card: Card | None, width: int, ratio: float, style: CardStyle, largest: int = 0
) -> QPixmap:
    """A face, or the back for None, with its shadow in a margin around it.

    Drawing is slow, so a card is drawn once at the `largest` width on its table, and shrunk.
    """
    picture = _drawn(card, max(width, largest), ratio, style)
    if width < largest:
        smooth = Qt.TransformationMode.SmoothTransformation
        picture = picture.scaled(_with_shadow(width) * ratio, mode=smooth)
        picture.setDevicePixelRatio(ratio)
    return picture


def _with_shadow(width: int) -> QSize:
    margins = 2 * shadow_margin(width)
    return QSize(width + margins, round(width * CARD_SHAPE) + margins)


# Room for a whole deck, and for a few pictures of other sizes.
@lru_cache(maxsize=60)
def _drawn(card: Card | None, width: int, ratio: float, style: CardStyle) -> QPixmap:
    name = f"{_FOLDERS[style.faces]}/{card.code}" if card else f"backs/{style.back}"
    drawing = (RESOURCES / "cards" / f"{name}.svg").read_bytes()
    if card and style.four_colours and card.suit in _FOUR_COLOURS:
        drawing = drawing.replace(*_FOUR_COLOURS[card.suit])
    picture, margin = blank(_with_shadow(width), ratio), shadow_margin(width)
    face = QRectF(margin, margin, width, round(width * CARD_SHAPE))
    with QPainter(picture) as painter:
        for share in (0.2, 0.45, 0.7):
            spread = margin * share
            shadow = face.adjusted(-spread, -spread, spread, spread).translated(0, margin * 0.3)
            plate(painter, shadow, QColor(0, 0, 0, 26), width / 18 + spread)
        QSvgRenderer(drawing).render(painter, face)
    return picture


class CardLabel(QLabel):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._drawn: object = None
        self._lying: Lying | None = None
        self._upright = QRectF()
        self.dim = False
        self.degrees = 0.0

    def lay(self, lying: Lying, style: CardStyle, largest: int) -> None:
        wanted = (lying.card, lying.width, self.devicePixelRatioF(), style)
        if wanted != self._drawn:
            self._drawn = wanted
            self.setPixmap(card_picture(*wanted, largest))
            self.setAccessibleName(card_name(lying.card))
        if lying != self._lying:
            self._lying, self.dim, self.degrees = lying, lying.dim, lying.degrees
            down = shadow_margin(lying.width)
            across = down * lying.rect.width() / lying.width
            self._upright = lying.rect.adjusted(-across, -down, across, down)
            self.setGeometry(turned(self._upright, lying.degrees).toRect())
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        picture, whole = self.pixmap(), QRectF(QPointF(), self._upright.size().toSize().toSizeF())
        with QPainter(self) as painter:
            if self.degrees:
                painter.translate(self.width() / 2, self.height() / 2)
                painter.rotate(self.degrees)
                painter.translate(-whole.center())
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.drawPixmap(whole.toRect(), picture)
            if self.dim and self._lying:
                edge = shadow_margin(self._lying.width)
                face = whole.adjusted(edge, edge, -edge, -edge)
                plate(painter, face, QColor(12, 48, 52, 74), face.width() / 18)


class Cards(QWidget):
    """A clear sheet over the felt, with a label for each card."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAccessibleName(words.CARDS())
        self._labels: dict[tuple[int, int], CardLabel] = {}

    def lay(self, cards: list[Lying], style: CardStyle, largest: int = 0) -> None:
        """A card keeps its label, so that one more card repaints no other."""
        for key in self._labels.keys() - {lying.key for lying in cards}:
            spare = self._labels.pop(key)
            spare.setParent(None)
            spare.deleteLater()
        above = None
        for lying in reversed(cards):
            if not (label := self._labels.get(lying.key)):
                label = self._labels[lying.key] = CardLabel(self)
                if above:
                    label.stackUnder(above)
            label.lay(lying, style, largest)
            if label.isHidden():
                label.show()
            above = label
