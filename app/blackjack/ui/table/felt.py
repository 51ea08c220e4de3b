"""What is painted on the table: the felt and rail, rings, glows, stamps, the deck and the tray."""

import random
from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple, Protocol

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import (
    QColor,
    QImage,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPen,
    QPixmap,
    QRadialGradient,
)
from PySide6.QtWidgets import QWidget

from blackjack.engine.hand import WINS
from blackjack.ui.table.cards import CardStyle, card_picture, shadow_margin
from blackjack.ui.table.geometry import Geometry, MatchGeometry, centred, has_discards
from blackjack.ui.table.layout import Layout, NextBets
from blackjack.ui.text.translation import Phrase
from blackjack.ui.widgets import colours
from blackjack.ui.widgets.painting import faint, fitting, font, paint_art, plate

_BUST = Phrase("Bust", "stamped on a hand")


class Drawing(Protocol):
    """A value that paints itself."""

    @property
    def area(self) -> QRectF: ...

    def paint(self, painter: QPainter) -> None: ...


class Layer(QWidget):
    """A clear sheet over the felt. Only the drawings that have come or gone are repainted."""

    def __init__(self, parent: QWidget, name: str) -> None:
        super().__init__(parent)
        self.setObjectName(name)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.drawings: list[Drawing] = []

    def lay(self, drawings: Iterable[Drawing]) -> None:
        old, self.drawings = self.drawings, list(drawings)
        for drawing in old + self.drawings:
            if drawing not in old or drawing not in self.drawings:
                self.update(_bounds(drawing))

    def paintEvent(self, event: QPaintEvent) -> None:
        for drawing in self.drawings:
            if event.region().intersects(bounds := _bounds(drawing)):
                with QPainter(self) as painter:
                    painter.setClipRect(bounds)
                    drawing.paint(painter)


def _bounds(drawing: Drawing) -> QRect:
    """With room for an outline."""
    return drawing.area.toAlignedRect().adjusted(-4, -4, 4, 4)


def background(size: QSize, ratio: float, geometry: Geometry, felt: str) -> QPixmap:
    # Not a clear one, which is slower to paint.
    picture, whole = QPixmap(size * ratio), QRectF(0, 0, size.width(), size.height())
    picture.setDevicePixelRatio(ratio)
    lit, shaded = colours.FELTS[felt]
    light = QRadialGradient(geometry.lamp, max(size.width(), size.height()) * 0.62)
    light.setColorAt(0.12, QColor(lit))
    light.setColorAt(1, QColor(shaded))
    with QPainter(picture) as painter:
        painter.fillRect(whole, light)
        painter.fillRect(whole, _nap())
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        _paint_rail(painter, whole, geometry, felt)
    return picture


def _paint_rail(painter: QPainter, whole: QRectF, geometry: Geometry, felt: str) -> None:
    """With what lies beyond it: the floor at the near edge, or a match's scenery at the far one."""
    oval, em, start = geometry.oval, geometry.em, 0 if geometry.in_match else 180

    def edge(outwards: float) -> QPainterPath:
        rim = oval.adjusted(-outwards * em, -outwards * em, outwards * em, outwards * em)
        path = QPainterPath()
        path.arcMoveTo(rim, start)
        path.arcTo(rim, start, 180)
        return path

    beyond = edge(0.5)
    if isinstance(geometry, MatchGeometry):
        beyond.lineTo(oval.left(), 0)
        beyond.lineTo(oval.right(), 0)
        painter.setClipPath(beyond)
        paint_art(painter, f"places/{felt}", geometry.scenery)
        painter.setClipping(False)
    else:
        for corner in (whole.bottomRight(), whole.bottomLeft()):
            beyond.lineTo(corner.x() * 2 - whole.center().x(), corner.y() + 1)
        painter.fillPath(beyond, QColor(colours.NIGHT))
    light, wood, dark = colours.WOOD
    for outwards, width, colour in (
        (-0.15, 0.6, faint("black", 0.2)),
        (0.65, 1.3, QColor(dark)),
        (0.52, 1.0, QColor(wood)),
        (0.42, 0.4, faint(light, 0.8)),
        (0, 0.12, faint(colours.GOLD, 0.75)),
    ):
        painter.strokePath(edge(outwards), QPen(colour, width * em, c=Qt.PenCapStyle.FlatCap))


@cache
def _nap() -> QImage:
    """A tile of faint speckles, which looks like cloth and hides the gradient's bands."""
    shades = random.Random(0).randbytes(128 * 128).translate(bytes(n % 22 for n in range(256)))
    tile = QImage(shades, 128, 128, QImage.Format.Format_Alpha8)
    return tile.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)


def under_cards(layout: Layout, upcoming: NextBets | None, marked_tray: bool) -> Iterator[Drawing]:
    view, places, em = layout.view, layout.places, layout.places.em
    for index, (hand, place) in enumerate(zip(view.all_hands, layout.hands, strict=True)):
        won = hand.outcome in WINS and not view.spots[hand.spot].computer
        if won or (index == layout.in_play and places.crowded):
            reach = 0.3 * place.area.height() + em
            yield Glow(place.area.adjusted(-reach, -reach, reach, reach), 0.75 if won else 0.5)
        if hand.stake and view.in_round:
            yield Ring(place.circle.ring, 0.6, em)
    if upcoming and not view.in_round:
        for index, seat in enumerate(layout.own_seats):
            yield Ring(seat.circle.ring, 1 if index == upcoming.selected else 0.45, em)
    if has_discards(view):
        of_earlier_rounds = sum(view.seen) + view.face_down - view.cards_on_table
        yield Tray(places.discards, of_earlier_rounds, view.rules.decks, marked_tray)


def stamps(layout: Layout) -> Iterator["Stamp"]:
    if layout.view.dealer.total > 21:
        yield Stamp(layout.dealer[0].rect.united(layout.dealer[-1].rect))
    for hand, place in zip(layout.view.all_hands, layout.hands, strict=True):
        if hand.total > 21:
            yield Stamp(place.area)


class Ring(NamedTuple):
    area: QRectF
    # From 0 to 1.
    strength: float
    em: float

    def paint(self, painter: QPainter) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(faint(colours.GOLD, self.strength), 0.17 * self.em * self.strength))
        painter.setBrush(QColor(0, 0, 0, 30))
        painter.drawEllipse(self.area)


class Glow(NamedTuple):
    area: QRectF
    strength: float

    def paint(self, painter: QPainter) -> None:
        light = QRadialGradient(0.5, 0.5, 0.5)
        light.setCoordinateMode(QRadialGradient.CoordinateMode.ObjectMode)
        light.setStops([(0.45, faint(colours.AMBER, self.strength)), (1, faint(colours.AMBER, 0))])
        painter.fillRect(self.area, light)


class Stamp(NamedTuple):
    """On the cards of a hand that has bust."""

    cards: QRectF

    @property
    def area(self) -> QRectF:
        """It lies low on them, clear of their indices."""
        width = min(1.1 * self.cards.width(), 1.15 * self.cards.height())
        low = self.cards.translated(0, round(self.cards.height() / 6))
        return centred(low, width, 0.55 * width).toRectF()

    def paint(self, painter: QPainter) -> None:
        box, word = QRectF(0, 0, 0.9 * self.area.width(), 0.32 * self.area.width()), _BUST().upper()
        box.moveCenter(QPointF())
        painter.translate(self.area.center())
        painter.rotate(-12)
        plate(painter, box, faint(colours.IVORY, 0.94), box.height() / 6)
        painter.setPen(QPen(QColor(colours.ALARM), box.height() / 11))
        painter.drawRoundedRect(box, box.height() / 6, box.height() / 6)
        room = (box.size() * 0.88).toSize()
        painter.setFont(fitting(font(0.72 * box.height(), bold=True), word, room))
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter, word)


class DeckPile(NamedTuple):
    top_card: QRectF
    style: CardStyle

    @property
    def area(self) -> QRectF:
        """With the cards under that one, and their shadows."""
        edge = self.top_card.width() / 8
        return self.top_card.adjusted(-edge, -edge, edge, edge)

    def paint(self, painter: QPainter) -> None:
        width = self.top_card.width()
        back = card_picture(None, round(width), painter.device().devicePixelRatioF(), self.style)
        corner = self.top_card.topLeft() - QPointF(1, 1) * shadow_margin(width)
        for depth in (3, 2, 1, 0):
            painter.drawPixmap((corner + QPointF(0.025, 0.018) * depth * width).toPoint(), back)


class Tray(NamedTuple):
    """From the side, so that the decks gone can be judged by eye. A mark stands for a deck."""

    area: QRectF
    cards: int
    decks: int
    marked: bool = True

    def paint(self, painter: QPainter) -> None:
        tray, cards, decks, marked = self
        edge = tray.width() / 12
        plate(painter, tray, QColor(0, 0, 0, 70), edge)
        inside = tray.adjusted(edge, edge, -edge, -edge)
        thickness = inside.height() / (52 * decks)
        if cards:
            pile = QRectF(inside)
            pile.setTop(inside.bottom() - max(1, cards * thickness))
            painter.fillRect(pile, QColor(colours.IVORY))
            edges = QLinearGradient(0, pile.bottom(), 0, pile.bottom() - 3)
            edges.setSpread(QLinearGradient.Spread.RepeatSpread)
            edges.setStops([(0.5, faint(colours.INK, 0)), (1, faint(colours.INK, 0.4))])
            painter.fillRect(pile, edges)
            painter.fillRect(QRectF(pile.left(), pile.top(), pile.width(), 1.5), colours.ALARM)
        painter.setPen(QPen(faint(colours.TEXT, 0.45), 1.2))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRoundedRect(tray, edge, edge)
        for deck in range(1, decks + 1) if marked else ():
            y = inside.bottom() - 52 * deck * thickness
            painter.drawLine(QPointF(tray.left(), y), QPointF(tray.left() + 2 * edge, y))
