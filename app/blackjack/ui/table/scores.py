"""The labels of the sides, of each hand, and of each seat."""

from collections.abc import Sequence
from functools import reduce

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QFontMetricsF
from PySide6.QtWidgets import QLabel, QWidget

from blackjack.engine.cards import spell
from blackjack.engine.hand import WINS, Hand, is_blackjack
from blackjack.engine.view import Phase, TableView
from blackjack.ui.table.animation import has_lost
from blackjack.ui.table.flourish import Stamp
from blackjack.ui.table.geometry import SCORE_ROW, Geometry, centred, has_discards
from blackjack.ui.table.layout import RESULT_BESIDE, Circle, Layout, NextBets
from blackjack.ui.text import felt as words
from blackjack.ui.text.cards import score
from blackjack.ui.text.numbers import dollars
from blackjack.ui.text.verdicts import hand_result
from blackjack.ui.widgets import colours
from blackjack.ui.widgets.labels import CENTRE, LEFT, RIGHT, FittedLabel
from blackjack.ui.widgets.painting import art, font

# The ink and the fill of a winner's label. The dealer's is deep, so that it never looks like a win.
_WINNERS = {"player": (colours.INK, colours.WINNER), "dealer": (colours.TEXT, colours.DEALER_WINS)}


class Side:
    """A side's name, score and suits. On a crowded table the player's name is at their seat."""

    def __init__(self, table: QWidget, side: str) -> None:
        self._side = side
        self._name = FittedLabel(table, f"{side}Label", wrap=True)
        self.score = FittedLabel(table, f"{side}Score")
        self._suits = FittedLabel(table, f"{side}Cards", wrap=True)
        self.score.setAccessibleDescription(words.SCORES[side]())
        self._suits.setAlignment(RIGHT)

    def show(self, layout: Layout, *, totals: bool, cornered: bool = False) -> None:
        """It is `cornered` where something lies in the table's top left corner."""
        view, places, em = layout.view, layout.places, layout.places.em
        won = view.winner == self._side
        name = (words.WINNERS if won else words.NAMES)[self._side]()
        ink, fill = _WINNERS[self._side] if won else (colours.TEXT, None)
        type_ = font(1.1 * em, bold=True)
        needed = QFontMetricsF(type_).horizontalAdvance(name) + 2 * em
        if self._side == "player" and places.crowded:
            row = reduce(QRectF.united, (seat.row for seat in layout.own_seats))
            row.setTop(max(seat.row.top() for seat in layout.own_seats))
            place = centred(row, needed, (2.6 if needed > row.width() else 2.1) * em).toRectF()
            self._name.setAlignment(CENTRE)
            self._name.write(
                name, place, type_, ink if won else colours.GOLD, fill or colours.NIGHT
            )
            self._suits.write("")
            return

        hand, cards = (
            (view.dealer, places.dealer) if self._side == "dealer" else (view.hand, places.player)
        )
        room = QRectF(places.stage.left(), cards.top(), 0, cards.height())
        if cornered:
            room.setLeft(places.corner.right() + em / 2)
        elif self._side == "dealer" and has_discards(view):
            room.setLeft(places.discards_name.right())
        room.setRight(cards.left() - em)
        figure = QRectF(
            room.left(), max(room.center().y() - 1.2 * em, 4.2 * em), room.width(), 2.9 * em
        )
        if self._side == "dealer":
            figure.moveBottom(min(figure.bottom(), max(places.band.top(), 5.2 * em)))
        place = figure.translated(0, -2.3 * em).adjusted(0, 0, 0, -0.7 * em)
        if won and 0.8 * needed > room.width():
            place.setTop(place.top() - 0.5 * em)
        elif won:
            place.setLeft(max(room.left(), room.right() - needed))
        self._name.setAlignment(CENTRE if won else RIGHT)
        self._name.write("" if view.phase is Phase.WAITING else name, place, type_, ink, fill)
        self.score.setAlignment(RIGHT)
        total = score(hand) if hand.cards and totals else ""
        self.score.write(total, figure, font(2.4 * em, bold=True), _score_colour(view, hand))
        lines = 1.5 if len(hand.cards) < 5 else 2.8
        under = QRectF(room.left(), figure.bottom(), room.width(), lines * em)
        suits = spell(hand.cards) if view.rules.max_spots == 1 else ""
        self._suits.write(suits, under, font(em), colours.QUIET)


class HandTag:
    """The score and the result above one of several hands, and the amount of any hand's stake."""

    def __init__(self, table: QWidget, index: int) -> None:
        self._index = index
        self._score = FittedLabel(table, f"hand{index + 1}Score")
        self._result = FittedLabel(table, f"hand{index + 1}Result")
        self._stake = FittedLabel(table, f"hand{index + 1}Stake")
        self._stamp = Stamp(table)

    def show(self, layout: Layout, players_score: FittedLabel, *, totals: bool) -> None:
        """The score of the player's hand in play, or else their first, goes in `players_score`."""
        view, em, crowded = layout.view, layout.places.em, layout.places.crowded
        if self._index >= len(layout.hands):
            for label in (self._score, self._result, self._stake):
                label.write("")
            self._stamp.hide()
            return
        hand, place = view.all_hands[self._index], layout.hands[self._index]
        own = not view.spots[hand.spot].computer
        # It tells a total, and lies over cards that a counter has to read.
        self._stamp.setVisible(hand.total > 21 and totals)
        if hand.total > 21:
            self._stamp.place(place.area)
        stake = dollars(hand.stake) if hand.stake and view.in_round else ""
        write_amount(self._stake, stake, place.circle, layout.places, own=own)

        total = score(hand) if crowded and totals and hand.cards else ""
        result = hand_result(hand) if crowded and view.phase is Phase.SETTLED else ""
        score_place, result_place = _pills(place.head, total, result, em)
        ink, fill = _score_colour(view, hand), colours.NIGHT
        if self._index == layout.in_play:
            ink, fill = colours.INK, colours.GOLD
        label = self._score
        if crowded and hand is view.hands[view.active or 0]:
            label.write("")
            label = players_score
            label.setAlignment(CENTRE)
        label.write(total, score_place, font(1.15 * em, bold=True), ink, fill)
        self._result.write(
            result, result_place, font(1.05 * em, bold=True), *_result_look(hand, own)
        )


class SeatTag:
    """A computer player's face and name, and the amount of the seat's next bet."""

    def __init__(self, table: QWidget, index: int) -> None:
        self._index = index
        self._face = QLabel(table)
        self._name = FittedLabel(table, f"seat{index + 1}Name")
        self._name.setAlignment(CENTRE)
        self._bet = FittedLabel(table, f"seat{index + 1}Bet")
        self._marker = FittedLabel(table, f"seat{index + 1}Marker")
        self._marker.setToolTip(words.MARKER())
        self._marker.setAccessibleName(words.MARKER())
        self._drawn: object = None

    def show(self, layout: Layout, upcoming: NextBets | None, cast: Sequence[str]) -> None:
        seats, em, view = layout.seats, layout.places.em, layout.view
        seat = seats[self._index] if self._index < len(seats) else None
        like = sum(it.computer == bool(seat and seat.computer) for it in seats[: self._index])
        self._face.setVisible(bool(seat and seat.computer))
        if seat and seat.computer:
            self._show_player(cast[like], seat.row, em)
        else:
            self._name.write("")
        if not (seat and upcoming) or view.in_round:
            self._bet.write("")
            self._marker.write("")
            return
        bet, selected = upcoming.by_seat()[self._index], like == upcoming.selected
        amount = dollars(bet) if layout.places.crowded else words.stake(bet, view)
        amount *= bet > 0 or not seat.computer
        write_amount(
            self._bet, amount, seat.circle, layout.places, own=selected and not seat.computer
        )
        disc = centred(seat.circle.beside, 1.7 * em, 1.7 * em).toRectF()
        mark = "1" * (upcoming.marker == self._index)
        self._marker.write(mark, disc, font(0.9 * em, bold=True), colours.INK, colours.IVORY)

    def _show_player(self, player: str, row: QRectF, em: float) -> None:
        name, size, type_ = words.PLAYERS[player](), round(2.5 * em), font(em, bold=True)
        needed = QFontMetricsF(type_).horizontalAdvance(name) + 1.2 * em
        # In a narrow place the face has to do.
        needed *= needed + size <= row.width()
        both = centred(row, size + needed, size)
        self._face.setGeometry(both.left(), both.top(), size, size)
        if (wanted := (player, size, self._face.devicePixelRatioF())) != self._drawn:
            self._drawn = wanted
            self._face.setPixmap(art(f"faces/{player}", QSize(size, size), wanted[2]))
            self._face.setAccessibleName(name)
        place = QRectF(both.left() + size, both.center().y() - 0.75 * em, needed, 1.6 * em)
        self._name.write(name if needed else "", place, type_, colours.TEXT, colours.NIGHT)


def write_amount(
    label: FittedLabel, text: str, circle: Circle, places: Geometry, *, own: bool
) -> None:
    label.setAlignment(LEFT if places.crowded else CENTRE)
    type_ = font((1 if places.crowded else 1.1) * places.em, bold=own)
    label.write(text, circle.amount, type_, colours.TEXT if own else colours.QUIET)


def _pills(head: QRectF, total: str, result: str, em: float) -> tuple[QRectF, QRectF]:
    """Places for a score and a result: side by side, or one above the other."""
    metrics = QFontMetricsF(font(1.15 * em, bold=True))
    first, second = (
        centred(head, metrics.horizontalAdvance(text) + 1.4 * em, head.height()).toRectF()
        for text in (total, result)
    )
    if result and head.width() < RESULT_BESIDE * em:
        second.translate(0, -SCORE_ROW * em)
    elif result:
        spare = min(0, head.width() - first.width() - second.width() - 0.3 * em)
        first.setWidth(first.width() + spare)
        first.moveLeft(head.center().x() - (first.width() + second.width() + 0.3 * em) / 2)
        second.moveLeft(first.right() + 0.3 * em)
    return first, second


def _score_colour(view: TableView, hand: Hand) -> str:
    if hand.total > 21:
        return colours.LOSS
    return colours.GOLD if is_blackjack(view.rules, hand) else colours.TEXT


def _result_look(hand: Hand, own: bool) -> tuple[str, str]:
    """Other players' results keep quiet."""
    if not own:
        return colours.QUIET, colours.NIGHT
    if hand.outcome in WINS:
        return colours.INK, colours.AMBER
    return colours.TEXT, colours.ALARM if has_lost(hand) else colours.SLATE
