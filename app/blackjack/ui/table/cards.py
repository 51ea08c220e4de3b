"""Pictures of cards, drawn at the size at which they are shown, and the labels that hold them."""

from collections.abc import Callable
from functools import cache, lru_cache
from itertools import product
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPixmap, QShowEvent
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QLabel, QWidget

from blackjack.engine.cards import PACK, Card
from blackjack.ui import RESOURCES
from blackjack.ui.session.options import BACK, FACES, FOUR_COLOURS, Options
from blackjack.ui.table.geometry import CARD_SHAPE
from blackjack.ui.table.layout import turned
from blackjack.ui.text.cards import card_name
from blackjack.ui.text.translation import Phrase
from blackjack.ui.widgets.painting import blank, cached, plate

_CARDS = Phrase("Cards")

# The ink of a suit in the art, and what the four-colour deck has instead.
_FOUR_COLOURS = {"D": (b"#c4122f", b"#1150c4"), "C": (b"#16161d", b"#0b7431")}
_FOLDERS = {"usual": ".", "large": "large"}
# A size that has lasted so long is worth a deck: the window is not being dragged.
_SETTLED_MS = 200


class CardStyle(NamedTuple):
    faces: str = FACES.default
    back: str = BACK.default
    four_colours: bool = False


class ShownCard(NamedTuple):
    """A card as it is seen at one moment, at rest or on its way."""

    # Its spot, and its place among that spot's cards. The dealer's come first.
    key: tuple[int, int]
    # None for a face-down card.
    card: Card | None
    rect: QRectF
    # The width at which it comes to rest, so that its picture is drawn only once.
    width: int
    dim: bool = False
    degrees: float = 0


def card_style(options: Options) -> CardStyle:
    return CardStyle(options[FACES], options[BACK], options[FOUR_COLOURS])


def shadow_margin(width: float) -> int:
    return round(width / 24)


@cached
def card_picture(card: Card | None, width: int, ratio: float, style: CardStyle) -> QPixmap:
    """A face, or the back for None, with its shadow in a margin around it."""
    return _draw(card, width, ratio, style)


@lru_cache(maxsize=1)
def _decks(
    widths: tuple[int, ...], ratio: float, style: CardStyle
) -> Callable[[Card | None, int], QPixmap]:
    """The pictures for the table on show. QPixmapCache would drop them while the player thinks."""
    return cache(lambda card, width: _draw(card, width, ratio, style))


def _shrink(picture: QPixmap, width: int) -> QPixmap:
    size = _with_shadow(width) * picture.devicePixelRatio()
    return picture.scaled(size, mode=Qt.TransformationMode.SmoothTransformation)


def _with_shadow(width: int) -> QSize:
    margins = 2 * shadow_margin(width)
    return QSize(width + margins, round(width * CARD_SHAPE) + margins)


def _draw(card: Card | None, width: int, ratio: float, style: CardStyle) -> QPixmap:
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


def _picture(
    card: Card | None, width: int, ratio: float, style: CardStyle, widths: tuple[int, ...]
) -> QPixmap:
    """A hand that is short of room has a size of its own, for which a deck's card is shrunk."""
    drawn = min((it for it in widths if it >= width), default=None)
    if drawn is None:
        return card_picture(card, width, ratio, style)
    picture = _decks(widths, ratio, style)(card, drawn)
    return picture if width == drawn else _shrink(picture, width)


class CardLabel(QLabel):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._drawn: object = None
        # QLabel puts a picture into QPixmapCache when it is asked for it or has to replace it.
        # Cards that are long gone would fill that, and push out the felt's pictures.
        self._picture = QPixmap()
        self.shown = ShownCard((0, 0), None, QRectF(), 0)

    def lay(self, shown: ShownCard, style: CardStyle, widths: tuple[int, ...]) -> None:
        wanted = (shown.card, shown.width, self.devicePixelRatioF(), style)
        if wanted != self._drawn:
            self._drawn = wanted
            self._picture = _picture(*wanted, widths)
            self.clear()
            # So that a screen reader takes it for a picture.
            self.setPixmap(self._picture)
            self.setAccessibleName(card_name(shown.card))
        if shown != self.shown:
            self.shown = shown
            self.setGeometry(turned(self._upright(), shown.degrees).toRect())
            self.show()
            self.update()

    def _upright(self) -> QRectF:
        """With its shadow, which narrows with it as it is turned over."""
        down = shadow_margin(self.shown.width)
        across = down * self.shown.rect.width() / self.shown.width
        return self.shown.rect.adjusted(-across, -down, across, down)

    def paintEvent(self, event: QPaintEvent) -> None:
        shown, whole = self.shown, QRectF(QPointF(), self._upright().size().toSize().toSizeF())
        with QPainter(self) as painter:
            if shown.degrees:
                painter.translate(self.width() / 2, self.height() / 2)
                painter.rotate(shown.degrees)
                painter.translate(-whole.center())
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.drawPixmap(whole.toRect(), self._picture)
            if shown.dim:
                edge = shadow_margin(shown.width)
                face = whole.adjusted(edge, edge, -edge, -edge)
                plate(painter, face, QColor(12, 48, 52, 74), face.width() / 18)


class Cards(QWidget):
    """A clear layer over the felt, with a label for each card."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAccessibleName(_CARDS())
        # Or nothing under it could show its tooltip.
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._labels: dict[tuple[int, int], CardLabel] = {}
        # The decks that are drawn ahead, a card at each turn of the event loop, and what is left.
        self._wanted: tuple[tuple[int, ...], float, CardStyle] = ((), 1.0, CardStyle())
        self._undrawn: list[tuple[Card | None, int]] = []
        self._ahead = QTimer(self, singleShot=True)
        self._ahead.timeout.connect(self._draw_ahead)

    def lay(self, cards: list[ShownCard], style: CardStyle, widths: tuple[int, ...] = ()) -> None:
        """A card keeps its label, so that one more card repaints no other.

        A table tells the `widths` of its cards, to have a deck of each ready before it deals.
        """
        for key in self._labels.keys() - {shown.key for shown in cards}:
            spare = self._labels.pop(key)
            spare.setParent(None)
            spare.deleteLater()
        above = None
        for shown in reversed(cards):
            if not (label := self._labels.get(shown.key)):
                label = self._labels[shown.key] = CardLabel(self)
                if above:
                    label.stackUnder(above)
            label.lay(shown, style, widths)
            above = label
        if widths and (wanted := (widths, self.devicePixelRatioF(), style)) != self._wanted:
            self._wanted = wanted
            self._start_deck()

    def showEvent(self, event: QShowEvent) -> None:
        """Another table may have had the deck meanwhile."""
        self._start_deck()

    def _start_deck(self) -> None:
        self._undrawn = list(product([*PACK, None], self._wanted[0]))
        self._ahead.start(_SETTLED_MS)

    def _draw_ahead(self) -> None:
        if self._undrawn and self.isVisible():
            _decks(*self._wanted)(*self._undrawn.pop())
            self._ahead.start(0)
