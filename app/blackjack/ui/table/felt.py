"""What is painted under the cards: the felt, the rail, circles, glows, the deck and the tray."""

import random
from functools import cache
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import (
    QColor,
    QImage,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPen,
    QPixmap,
    QRadialGradient,
)

from blackjack.engine.hand import WINS
from blackjack.engine.view import TableView
from blackjack.ui.table.cards import CardStyle, card_picture, shadow_margin
from blackjack.ui.table.geometry import Geometry
from blackjack.ui.table.layout import Layout, NextBets
from blackjack.ui.widgets import colours
from blackjack.ui.widgets.painting import blank, faint, plate


def background(size: QSize, ratio: float, geometry: Geometry, felt: str) -> QPixmap:
    picture, whole = blank(size, ratio), QRectF(0, 0, size.width(), size.height())
    lit, shaded = colours.FELTS[felt]
    light = QRadialGradient(geometry.lamp, max(size.width(), size.height()) * 0.62)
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


class Mark(NamedTuple):
    """A ring for a bet, or else a glow behind a hand."""

    area: QRectF
    is_ring: bool
    # From 0 to 1.
    strength: float


def marks_of(layout: Layout, upcoming: NextBets | None) -> list[Mark]:
    view, em, marks = layout.view, layout.places.em, []
    for index, (hand, place) in enumerate(zip(view.all_hands, layout.hands, strict=True)):
        won = hand.outcome in WINS and not view.spots[hand.spot].computer
        if won or (index == layout.in_play and layout.places.crowded):
            reach = 0.3 * place.area.height() + em
            area = place.area.adjusted(-reach, -reach, reach, reach)
            marks.append(Mark(area, False, 0.75 if won else 0.5))
        if hand.stake and view.in_round:
            marks.append(Mark(place.circle.ring, True, 0.6))
    if upcoming and not view.in_round:
        for index, seat in enumerate(layout.own_seats):
            marks.append(Mark(seat.circle.ring, True, 1 if index == upcoming.selected else 0.45))
        rivals = (seat for seat in layout.seats if seat.computer and upcoming.others)
        marks += [Mark(seat.circle.ring, True, 0.45) for seat in rivals]
    return marks


def paint_mark(painter: QPainter, mark: Mark, em: float) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, mark.is_ring)
    if mark.is_ring:
        painter.setPen(QPen(faint(colours.GOLD, mark.strength), 0.17 * em * mark.strength))
        painter.setBrush(QColor(0, 0, 0, 30))
        painter.drawEllipse(mark.area)
    else:
        light = QRadialGradient(0.5, 0.5, 0.5)
        light.setCoordinateMode(QRadialGradient.CoordinateMode.ObjectMode)
        light.setStops([(0.45, faint(colours.AMBER, mark.strength)), (1, faint(colours.AMBER, 0))])
        painter.fillRect(mark.area, light)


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
        edges = QLinearGradient(0, pile.bottom(), 0, pile.bottom() - 3)
        edges.setSpread(QLinearGradient.Spread.RepeatSpread)
        edges.setStops([(0.5, faint(colours.INK, 0)), (1, faint(colours.INK, 0.4))])
        painter.fillRect(pile, edges)
        painter.fillRect(QRectF(pile.left(), pile.top(), pile.width(), 1.5), QColor(colours.ALARM))
    painter.setPen(QPen(faint(colours.TEXT, 0.45), 1.2))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(tray, edge, edge)
    for deck in range(1, decks + 1):
        y = inside.bottom() - 52 * deck * thickness
        painter.drawLine(QPointF(tray.left(), y), QPointF(tray.left() + 2 * edge, y))
