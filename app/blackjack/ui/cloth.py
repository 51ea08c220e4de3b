"""What lies under the cards: the felt, its markings and the deck."""

import random
from functools import cache

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPen, QRadialGradient

from blackjack.engine.view import TableView
from blackjack.ui import colours
from blackjack.ui.art import card_picture, shadow_margin
from blackjack.ui.seating import Seating


def paint_cloth(painter: QPainter, rect: QRect, seating: Seating, view: TableView) -> None:
    light = QRadialGradient(seating.band.center(), max(rect.width(), rect.height()) * 0.66)
    light.setColorAt(0.15, QColor(colours.FELT))
    light.setColorAt(1, QColor(colours.FELT_EDGE))
    painter.fillRect(rect, light)
    painter.fillRect(rect, _nap())
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QPen(_faint(colours.GOLD, 110), 1.2 * seating.zoom))
    radius = seating.band.height() / 2
    if view.game_over:
        painter.setBrush(QColor(colours.ALARM))
    painter.drawRoundedRect(seating.band, radius, radius)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    if len(view.hands) > 1:
        _paint_split(painter, seating, view)
    elif view.rules.betting:
        painter.drawEllipse(seating.stake(0, 1), seating.chip * 0.76, seating.chip * 0.76)
    if not view.hands[0].cards and not view.in_round:
        _paint_places(painter, seating)
    _paint_deck(painter, seating, view)


@cache
def _nap() -> QImage:
    """A tile of faint speckles, which looks like cloth and hides the gradient's bands."""
    shades = random.Random(0).randbytes(128 * 128).translate(bytes(n % 22 for n in range(256)))
    tile = QImage(shades, 128, 128, QImage.Format.Format_Alpha8)
    return tile.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)


def _faint(colour: str, alpha: int) -> QColor:
    faint = QColor(colour)
    faint.setAlpha(alpha)
    return faint


def _paint_places(painter: QPainter, seating: Seating) -> None:
    painter.setPen(QPen(_faint(colours.TEXT, 36), 1.2 * seating.zoom))
    painter.setBrush(QColor(0, 0, 0, 20))
    for rect in seating.empty_places():
        painter.drawRoundedRect(rect, rect.width() / 18, rect.width() / 18)


def _paint_split(painter: QPainter, seating: Seating, view: TableView) -> None:
    painter.setBrush(QColor(0, 0, 0, 50))
    for index in range(len(view.hands)):
        in_play = index == view.active
        painter.setPen(
            QPen(QColor(colours.GOLD), 2 * seating.zoom) if in_play else Qt.PenStyle.NoPen
        )
        radius = 8 * seating.zoom
        painter.drawRoundedRect(seating.hand(index, len(view.hands)), radius, radius)


def _paint_deck(painter: QPainter, seating: Seating, view: TableView) -> None:
    deck, zoom = seating.deck, seating.zoom
    back = card_picture(None, round(deck.width()), painter.device().devicePixelRatioF(), False)
    corner = deck.topLeft() - QPointF(1, 1) * shadow_margin(deck.width())
    for depth in (2, 1, 0):
        painter.drawPixmap((corner + QPointF(2, 1.5) * depth * zoom).toPoint(), back)
    if view.rules.shuffle_after:
        gauge = QRectF(deck.left(), seating.shoe.top(), deck.width() + 4 * zoom, 5 * zoom)
        left = view.cards_left / (52 * view.rules.decks)
        painter.fillRect(gauge, QColor(colours.PLATE))
        painter.fillRect(gauge.adjusted(0, 0, (left - 1) * gauge.width(), 0), QColor(colours.GOLD))
        cut = gauge.left() + gauge.width() * (1 - view.rules.shuffle_after)
        mark = QRectF(cut - zoom, gauge.top() - 2 * zoom, 2 * zoom, 9 * zoom)
        painter.fillRect(mark, QColor(colours.TEXT))
