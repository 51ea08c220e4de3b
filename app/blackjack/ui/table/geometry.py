"""Where the fixed things lie on a table of a given size. layout.py places the hands."""

import math

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, QSizeF

from blackjack.engine.view import TableView

# A card's height over its width.
CARD_SHAPE = 1.4
# The share of a card's width that holds its corner index, for each kind of faces.
INDEX_SHARES = {"usual": 0.23, "large": 0.41}
# From one card to the next, in card widths, while there is room.
SPREAD = 1.07
# In lines of type: the rows above and under the cards of one of several hands.
SCORE_ROW, STAKE_ROW, SEAT_ROW = 1.8, 2.7, 2.7
# Under the stakes of a match, for the seats' faces and banks.
_PLATE_ROW = 5.4
# A table that is at least this wide has room beside the band for the shoe's labels.
_WIDE = 56
# In lines of type: what the shoe's labels take under the deck, and at most on either side of it.
_LABELS_DEPTH, _LABELS_REACH = 4, 5.8


class Geometry:
    """`footer` lines of type are left free at the bottom, and `aside` of the width at the right.

    A `crowded` table has several hands. Its dealer and its words move up to make room for them.
    """

    in_match = False

    def __init__(
        self,
        size: QSize,
        type_size: float,
        footer: float,
        aside: float = 0,
        faces: str = "usual",
        *,
        crowded: bool = False,
    ) -> None:
        width, height = max(size.width(), 200), max(size.height(), 200)
        self.crowded, self.index_share = crowded, INDEX_SHARES[faces]
        free = width * (1 - aside)
        self.em = em = min(type_size, height / (25 + footer), free / 38)
        stage = min(free, height * 2.6) - 1.4 * em
        self.stage = QRectF((free - stage) / 2, 0, stage, height)
        self.footer = QRectF(self.stage.left(), height - footer * em, stage, footer * em)
        self._place_one_hand(game_over=aside > 0)
        self.aside = QRectF(free, em, width - free - em, self.player.bottom() - 2.5 * em)
        # The felt's edge is an oval, which leaves the window beside the player's cards.
        lowest = height - 0.62 * footer * em
        across = width * 0.56
        down = (lowest - self.player.bottom() + 0.12 * self.player.height()) / 0.55
        self.oval = QRectF(width / 2 - across, lowest - 2 * down, 2 * across, 2 * down)
        self.lamp = QPointF(free / 2, self.band.center().y())
        if crowded:
            self._place_several_hands()
        self._place_shoe()

    @property
    def card_widths(self) -> tuple[int, ...]:
        """Of the hand in play; and where there are several hands, of all other cards."""
        return (self.card_width, self.small_width) if self.crowded else (self.card_width,)

    def rail_rise(self, x: float) -> float:
        """How much higher the rail is here than in the middle."""
        across = min(1, abs(x - self.oval.center().x()) / (self.oval.width() / 2))
        return self.oval.height() / 2 * (1 - math.sqrt(1 - across**2))

    def on_felt(self, line: QRectF) -> QRectF:
        """As much of a line of text as lies within the rail, which curves in below."""
        down = min(1, max(0, line.bottom() - self.oval.center().y()) / (self.oval.height() / 2))
        width = self.oval.width() * math.sqrt(1 - down**2)
        return line & QRectF(self.oval.center().x() - width / 2, line.top(), width, line.height())

    def _place_one_hand(self, *, game_over: bool) -> None:
        em, stage = self.em, self.stage
        gap, band, line = 0.7 * em, 5.1 * em, 2.8 * em
        spare = self.footer.top() - band - line - 3 * gap
        # That of the largest cards on the table.
        self.card_width = card = int(min(spare / 2 / CARD_SHAPE, stage.width() / 6.3))
        tall = card * CARD_SHAPE
        gap += (spare - 2 * tall) / 4
        # The first two cards are centred. Later ones go to the right, so that nothing else moves.
        self.dealer = QRectF(
            stage.center().x() - card * (1 + SPREAD) / 2, 1.6 * gap, 2.7 * card, tall
        )
        if game_over:
            # No bet or deck needs the room, and the winner's label does.
            self.dealer.moveRight(stage.right() - em / 2)
        self.band = QRectF(stage.left(), self.dealer.bottom(), stage.width(), band + gap / 2)
        self.player = self.dealer.translated(0, tall + self.band.height())
        self.message = centred(stage, stage.width() * 7 / 9, line).toRectF()
        self.message.moveTop(self.player.bottom() + gap / 2)

    def _place_several_hands(self) -> None:
        em, stage = self.em, self.stage
        top, band, line = 1.5 * em, 3.8 * em, 2.6 * em
        spare = self.footer.top() - top - band - line - (SCORE_ROW + STAKE_ROW + SEAT_ROW) * em
        # Off the middle, hands rise with the rail.
        spare -= 0.5 * em
        self.card_width = card = int(min(0.58 * spare / CARD_SHAPE, self.card_width))
        self.small_width = dealers = int(0.72 * card)
        gap = (spare - (card + dealers) * CARD_SHAPE) / 3
        left = stage.center().x() - dealers * (1 + SPREAD) / 2
        self.dealer = QRectF(left, top + gap, 2.9 * dealers, dealers * CARD_SHAPE)
        width = stage.width() - (24 if stage.width() >= _WIDE * em else 0) * em
        self.band = QRectF(stage.center().x() - width / 2, self.dealer.bottom(), width, band + gap)
        self.message = QRectF(self.band.left(), self.band.bottom(), width, line)
        self.player = QRectF(stage.left(), self.message.bottom(), stage.width(), 0)
        self.player.setBottom(self.footer.top())

    def _place_shoe(self) -> None:
        em, stage, dealer = self.em, self.stage, self.dealer
        top, tall = dealer.top(), 0.66 * dealer.height()
        reach = (stage.right() - dealer.right()) / 2
        beside_band = self.crowded and stage.width() >= _WIDE * em
        if beside_band:
            tall, reach = 0.85 * dealer.height(), _LABELS_REACH * em
        else:
            # To keep its labels above the band, the deck moves up, and then shrinks.
            lowest = dealer.bottom() - _LABELS_DEPTH * em
            top = min(top, max(lowest - tall, 1.6 * em))
            tall = max(2 * em, min(tall, lowest - top))
        middle, deck = stage.right() - reach, round(tall / CARD_SHAPE)
        self.deck = QRectF(middle - deck / 2, top, deck, deck * CARD_SHAPE)
        width = 2 * min(reach, _LABELS_REACH * em)
        self.shoe = QRectF(middle - width / 2, self.deck.bottom() + 0.3 * em, width, 2.5 * em)
        self.under_shoe = QRectF(self.shoe.left(), self.shoe.bottom(), width, 1.2 * em)
        self.under_shoe.adjust(-0.3 * em, 0, 0.6 * em, 0)
        dealer.setRight(min(dealer.right(), self.under_shoe.left()))
        if self.crowded and not beside_band:
            self._lower_band(self.under_shoe.bottom())
        self.over_shoe = QRectF(0, min(top - em / 3, 1.6 * em), min(2 * reach, 18 * em), 0)
        self.over_shoe.moveLeft(middle - self.over_shoe.width() / 2)
        self.over_shoe.setBottom(self.under_shoe.bottom())
        name = max(deck + 2 * em, 5.5 * em)
        # Chinese type has taller lines.
        self.discards_name = QRectF(stage.left(), self.shoe.top() - 0.1 * em, name, 1.5 * em)
        self.discards = self.deck.translated(self.discards_name.center().x() - middle, 0)

    def _lower_band(self, top: float) -> None:
        """Where even the smallest deck leaves no room for its labels, the hands give way."""
        drop = max(0, top - self.band.top())
        self.band.translate(0, drop)
        self.message.translate(0, drop)
        self.player.setTop(self.message.bottom())


class MatchGeometry(Geometry):
    """The table is seen from the seats, with the scenery behind its far edge."""

    in_match = True

    def __init__(self, size: QSize, type_size: float, faces: str) -> None:
        most = min(max(size.height(), 200) / 33, max(size.width(), 200) / 56)
        super().__init__(size, min(type_size, most), 0, faces=faces, crowded=True)

    def _place_several_hands(self) -> None:
        em, stage = self.em, self.stage
        band, line = 3.7 * em, 2.6 * em
        self.seats = stage.adjusted(0, stage.height() - _PLATE_ROW * em, 0, 0)
        # With a little room between the message and the score of the hand in play.
        spare = self.seats.top() - band - line - (0.4 + SCORE_ROW + STAKE_ROW) * em
        self.small_width = dealers = int(0.3 * spare / CARD_SHAPE)
        # The hand in play grows to the height of its row, and the others stay smaller.
        self.card_width = int(0.34 * spare / CARD_SHAPE)
        left = stage.center().x() - dealers * (1 + SPREAD) / 2
        self.dealer = QRectF(left, 0.36 * spare, 3.4 * dealers, dealers * CARD_SHAPE)
        self.band = centred(stage, 46 * em, band).toRectF()
        self.band.moveTop(self.dealer.bottom())
        self.message = QRectF(self.band.left(), self.band.bottom(), self.band.width(), line)
        self.player = QRectF(stage.left(), self.message.bottom(), stage.width(), 0)
        self.player.setBottom(self.seats.top())
        # The far edge sinks by a fifth of the scenery's height towards the window's sides.
        width, edge = 2 * stage.center().x(), self.dealer.top() + 0.45 * self.dealer.height()
        self.oval = QRectF(-width / 2, edge, 2 * width, 3 * edge)
        self.scenery = QRectF(0, 0, width, 1.2 * edge - em)
        self.lamp = self.message.center()

    def _place_shoe(self) -> None:
        """Every round is shuffled, so the deck has no labels and no tray."""
        width = round(0.7 * self.dealer.height() / CARD_SHAPE)
        corner = QPointF(self.stage.right() - width - self.em, self.scenery.bottom() + 2 * self.em)
        self.deck = QRectF(corner, QSizeF(width, width * CARD_SHAPE))

    def column(self, seat: int, seats: int) -> QRectF:
        """For that seat's hands and stakes. It never moves, since its plate lies under it."""
        width = min(self.stage.width() / seats, 21 * self.em)
        left = self.stage.center().x() + (seat - seats / 2) * width
        return QRectF(left, self.player.top(), width, self.player.height())


def centred(within: QRectF, width: float, height: float) -> QRect:
    rect = QRectF(0, 0, min(width, within.width()), height)
    rect.moveCenter(within.center())
    return rect.toRect()


def has_discards(view: TableView) -> bool:
    """Whether the tray is on the table. The card that ends a game needs its room."""
    return view.rules.shuffle_after > 0 and not view.game_over
