"""What is painted under the cards: the felt, the rail, circles, glows, the deck and the tray."""

import random
from functools import cache, reduce

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath, QPen, QPixmap, QRadialGradient

from blackjack.engine.hand import WINS
from blackjack.engine.view import TableView
from blackjack.ui.common import colours
from blackjack.ui.common.painting import blank, faint, plate
from blackjack.ui.table.cards import CardStyle, card_picture, shadow_margin
from blackjack.ui.table.geometry import Geometry


def background(size: QSize, ratio: float, geometry: Geometry, felt: str) -> QPixmap:
    picture, whole = blank(size, ratio), QRectF(0, 0, size.width(), size.height())
    lit, shaded = colours.FELTS[felt]
    light = QRadialGradient(geometry.band.center(), max(size.width(), size.height()) * 0.62)
    light.setColorAt(0.12, QColor(lit))
    light.setColorAt(1, QColor(shaded))
    with QPainter(picture) as painter:
        painter.fillRect(whole, light)
        painter.fillRect(whole, _nap())
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        _paint_rail(painter, whole, geometry.oval, geometry.em)
    return picture


def _paint_rail(painter: QPainter, whole: QRectF, oval: QRectF, em: float) -> None:
    def edge(outwards: float) -> QPainterPath:
        rim = oval.adjusted(-outwards * em, -outwards * em, outwards * em, outwards * em)
        path = QPainterPath()
        path.arcMoveTo(rim, 180)
        path.arcTo(rim, 180, 180)
        return path

    floor = edge(0.5)
    for corner in (whole.bottomRight(), whole.bottomLeft()):
        floor.lineTo(corner.x() * 2 - whole.center().x(), corner.y() + 1)
    painter.fillPath(floor, QColor(colours.NIGHT))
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


def markings_of(view: TableView) -> object:
    """Equal for views whose markings are the same."""
    outcomes = [hand.outcome for hand in view.hands]
    return view.rules, view.in_round, outcomes, view.hand.from_split and view.active


def paint_markings(
    painter: QPainter, geometry: Geometry, view: TableView, *, takes_bets: bool
) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    em = geometry.em
    for index, hand in enumerate(view.hands):
        if hand.from_split:
            _paint_box(painter, geometry.box(view, index), em, in_play=index == view.active)
        if hand.outcome in WINS:
            _paint_glow(painter, geometry.hand_cards(view, index), em, colours.AMBER, 0.16)
        if hand.stake and (view.in_round or hand.from_split):
            _paint_circle(painter, geometry.stake(view, index), em)
    if view.winner == "dealer":
        _paint_glow(painter, geometry.dealer_cards(view), em, colours.TEXT, 0.06)
    if takes_bets and view.rules.betting and not view.in_round and not view.game_over:
        _paint_circle(painter, geometry.next_bet(view), em)


def _paint_box(painter: QPainter, box: QRectF, em: float, *, in_play: bool) -> None:
    plate(painter, box, QColor(0, 0, 0, 60), 0.7 * em)
    if in_play:
        painter.setPen(QPen(QColor(colours.GOLD), 0.15 * em))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRoundedRect(box, 0.7 * em, 0.7 * em)


def _paint_circle(painter: QPainter, circle: QRectF, em: float) -> None:
    painter.setPen(QPen(faint(colours.GOLD, 0.8), 0.12 * em))
    painter.setBrush(QColor(0, 0, 0, 30))
    painter.drawEllipse(circle)


def _paint_glow(
    painter: QPainter, cards: list[QRectF], em: float, colour: str, strength: float
) -> None:
    hand = reduce(QRectF.united, cards)
    for step in range(1, 9):
        reach = em * (0.1 + step**1.5 / 26)
        halo = hand.adjusted(-reach, -reach, reach, reach)
        plate(painter, halo, faint(colour, strength * (1.6 - step / 6)), 0.5 * em + reach)


def paint_deck(painter: QPainter, deck: QRectF, style: CardStyle) -> None:
    back = card_picture(None, round(deck.width()), painter.device().devicePixelRatioF(), style)
    corner = deck.topLeft() - QPointF(1, 1) * shadow_margin(deck.width())
    for depth in (3, 2, 1, 0):
        painter.drawPixmap((corner + QPointF(0.025, 0.018) * depth * deck.width()).toPoint(), back)


def discarded(view: TableView) -> int:
    """The cards of earlier rounds."""
    return sum(view.seen) + view.face_down - view.cards_on_table


def paint_discard_tray(painter: QPainter, tray: QRectF, cards: int, decks: int) -> None:
    """From the side, with a mark for each deck, so that the decks gone can be judged by eye."""
    edge = tray.width() / 12
    plate(painter, tray, QColor(0, 0, 0, 70), edge)
    inside = tray.adjusted(edge, edge, -edge, -edge)
    thickness = inside.height() / (52 * decks)
    if cards:
        pile = QRectF(inside)
        pile.setTop(inside.bottom() - max(1, cards * thickness))
        painter.fillRect(pile, QColor(colours.IVORY))
        for line in range(1, int(pile.height() / 2.5)):
            y = pile.bottom() - 2.5 * line
            painter.fillRect(QRectF(pile.left(), y, pile.width(), 0.8), faint(colours.INK, 0.3))
        painter.fillRect(QRectF(pile.left(), pile.top(), pile.width(), 1.5), QColor(colours.ALARM))
    painter.setPen(QPen(faint(colours.TEXT, 0.45), 1.2))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(tray, edge, edge)
    for deck in range(1, decks + 1):
        y = inside.bottom() - 52 * deck * thickness
        painter.drawLine(QPointF(tray.left(), y), QPointF(tray.left() + 2 * edge, y))
