"""Where things lie on a felt of a given size."""

from PySide6.QtCore import QPointF, QRectF, QSize

from blackjack.engine.view import TableView
from blackjack.ui.art import CARD_SHAPE

# The share of a card's width that holds its corner index.
INDEX_SHARE = 0.23
_SPREAD = 1.07


def zoom_for(scale: float) -> float:
    """Type and buttons grow more slowly than the window, which leaves the rest to the cards."""
    return float(scale**0.72)


class Seating:
    def __init__(self, size: QSize) -> None:
        width, height = max(size.width(), 200), max(size.height(), 200)
        self.zoom = zoom = zoom_for(min(width / 800, height / 430))
        stage = min(width, height * 2.2) - 20 * zoom
        left, middle = (width - stage) / 2, width / 2

        row, gap, band, line = 28 * zoom, 7 * zoom, 46 * zoom, 42 * zoom
        spare = height - 2 * row - 6 * gap - band - line
        self.card_width = int(min(spare / 2 / CARD_SHAPE, stage / 7))
        cards = self.card_width * CARD_SHAPE
        gap += (spare - 2 * cards) / 6

        self.dealer_row = QRectF(left, gap, stage, row)
        side = stage * 0.235
        self.dealer = QRectF(left + side, self.dealer_row.bottom() + gap, stage - 2 * side, cards)
        self.band = QRectF(middle - 370 * zoom, self.dealer.bottom() + gap, 740 * zoom, band)
        self.player = QRectF(left, self.band.bottom() + gap, stage, cards)
        self.player_row = QRectF(left, self.player.bottom() + gap, stage, row)
        self.message = QRectF(left, self.player_row.bottom() + gap / 2, stage, line)
        self.coach = QRectF(left, self.dealer.top(), side - gap, cards)

        deck = round(self.card_width * 0.78)
        deck_middle = left + stage - side / 2
        self.deck = QRectF(deck_middle - deck / 2, self.dealer_row.center().y(), deck, deck * 1.4)
        caption = self.deck.bottom() + 8 * zoom
        self.shoe = QRectF(deck_middle - 80 * zoom, caption, 160 * zoom, 42 * zoom)

        self.chip = round(self.card_width * 0.2 + 26 * zoom)
        self.insurance = QPointF(left + side / 2, self.dealer.bottom() - self.chip)
        self.dealer_chips = QPointF(middle, -self.chip)
        self.player_chips = QPointF(left + side / 2, height + self.chip * 2)

    def dealer_cards(self, view: TableView) -> list[QRectF]:
        return _fan(self.dealer, len(view.dealer.cards) + view.face_down, self.card_width)

    def player_cards(self, view: TableView) -> list[QRectF]:
        """Of all the hands, from left to right."""
        rects = []
        for index, hand in enumerate(view.hands):
            area = self.hand(index, len(view.hands))
            if len(view.hands) == 1:
                area.adjust(area.width() * 0.18, 0, -area.width() * 0.18, 0)
            else:
                edge = 5 * self.zoom
                area.adjust(edge, edge, -edge, -self.tag(index, len(view.hands)).height())
            rects += _fan(area, len(hand.cards), int(area.height() / CARD_SHAPE + 0.01))
        return rects

    def empty_places(self) -> list[QRectF]:
        return _fan(self.dealer, 2, self.card_width) + _fan(self.player, 2, self.card_width)

    def hand(self, index: int, hands: int) -> QRectF:
        """All the room that one of the player's hands has."""
        row = self.player
        if hands == 1:
            return QRectF(row)
        width = row.width() / max(hands, 2.6)
        left = row.center().x() + (index - hands / 2) * width
        edge = 3 * self.zoom
        return QRectF(left, row.top(), width, row.height()).adjusted(edge, -edge, -edge, edge)

    def tag(self, index: int, hands: int) -> QRectF:
        """Where a split hand's stake, total and result are written."""
        area = self.hand(index, hands)
        area.setTop(area.bottom() - 38 * self.zoom)
        return area

    def stake(self, index: int, hands: int) -> QPointF:
        if hands == 1:
            left = self.player.left() + self.player.width() * 0.1
            return QPointF(left, self.player.center().y())
        return self.tag(index, hands).topLeft() + QPointF(19, 21) * self.zoom


def _fan(area: QRectF, count: int, width: int) -> list[QRectF]:
    """Side by side while there is room, then overlapping, then smaller: every index shows."""
    # The first card lies where it will stay when the second comes.
    gaps = max(count, 2) - 1
    width = min(width, int(area.width() / (1 + INDEX_SHARE * gaps)))
    step = min(width * _SPREAD, (area.width() - width) / gaps)
    left = area.center().x() - (width + step * gaps) / 2
    height = round(width * CARD_SHAPE)
    top = round(area.center().y() - height / 2)
    return [QRectF(round(left + step * index), top, width, height) for index in range(count)]
