"""Where the cards, stakes and seats of one view lie."""

from functools import reduce
from itertools import accumulate, pairwise, zip_longest
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QTransform

from blackjack.engine.hand import Hand
from blackjack.engine.view import Phase, Spot, TableView
from blackjack.ui.table.geometry import (
    CARD_SHAPE,
    SCORE_ROW,
    SEAT_ROW,
    SPREAD,
    STAKE_ROW,
    Geometry,
    MatchGeometry,
    centred,
)

# A hand that is so many lines of type wide has room for its result beside its score.
RESULT_BESIDE = 10


class NextBets(NamedTuple):
    """Who will sit where in the next round, and what the player is about to bet.

    In a match, every seat has one of the `bets`.
    """

    bets: tuple[int, ...]
    before: int = 0
    after: int = 0
    # Which of the bets the chips go to.
    selected: int = 0
    # Whether they only stand from the last round.
    faded: bool = False

    def by_seat(self) -> tuple[int, ...]:
        return (0,) * self.before + self.bets + (0,) * self.after


class CardPlace(NamedTuple):
    # Of the card as if upright. A doubled card is turned sideways about its centre.
    rect: QRectF
    sideways: bool = False

    @property
    def bounds(self) -> QRectF:
        return turned(self.rect, 90 * self.sideways)


class Circle(NamedTuple):
    """Where a bet lies, with room for its amount, and for a small thing at its other side."""

    ring: QRectF
    amount: QRectF
    beside: QRectF


class HandPlace(NamedTuple):
    cards: list[CardPlace]
    # All that its cards cover.
    area: QRectF
    # The line above the cards, for the score and the result of one of several hands.
    head: QRectF
    circle: Circle


class SeatPlace(NamedTuple):
    computer: bool
    # For a face and a name.
    row: QRectF
    # For the next bet.
    circle: Circle


class _Column(NamedTuple):
    # None for a seat that has been taken since the last round.
    spot: Spot | None
    computer: bool
    # False for one that has been left. Its cards stay until the next deal.
    seated: bool


def is_crowded(view: TableView, upcoming: NextBets | None) -> bool:
    return len(view.all_hands) > 1 or len(_columns(view, upcoming)) > 1


class Layout:
    def __init__(self, places: Geometry, view: TableView, upcoming: NextBets | None) -> None:
        self.places, self.view = places, view
        count = len(view.dealer.cards) + view.face_down
        self.dealer = _fan(places.dealer, count, places.index_share)
        # One for each of the view's `all_hands`.
        self.hands: list[HandPlace] = []
        self.seats: list[SeatPlace] = []
        # Which of `hands` is in play, or is asked about insurance.
        self.in_play: int | None = None
        if view.turn:
            earlier = sum(len(spot.hands) for spot in view.spots[: view.turn.spot])
            self.in_play = earlier + (view.turn.hand or 0)
        # The width of the room for a stake beside each hand, or 0 if it has to lie under it.
        self._for_chips = 0.0
        if isinstance(places, MatchGeometry):
            self._place_match(places)
        elif places.crowded:
            self._place_row(_columns(view, upcoming))
        else:
            self._place_one()

    @property
    def own_seats(self) -> list[SeatPlace]:
        return [seat for seat in self.seats if not seat.computer]

    def _place_one(self) -> None:
        places, view, em = self.places, self.view, self.places.em
        cards = _fan(
            places.player, len(view.hand.cards), places.index_share, self._doubled(view.hand)
        )
        room = QRectF(
            places.player.right() + 0.6 * em, places.player.top(), 0, places.player.height()
        )
        room.setRight(min(places.stage.right(), room.left() + max(1.3 * places.card_width, 9 * em)))
        width = min(0.95 * places.card_width, 0.8 * abs(room.width()))
        if view.phase is Phase.WAITING:
            room.moveCenter(QPointF(places.stage.center().x(), room.center().y()))
            width = 1.15 * places.card_width
        ring = centred(room, width, 0.56 * width).toRectF()
        amount = QRectF(room.left(), ring.bottom() + 0.2 * em, room.width(), 1.7 * em)
        beside = centred(ring, 0.6 * width, 0.34 * width).toRectF().translated(0, -0.62 * width)
        circle = Circle(ring, amount, beside)
        self.hands = [HandPlace(cards, _covered(cards), QRectF(), circle)]
        self.seats = [SeatPlace(False, QRectF(), circle)]

    def _place_match(self, places: MatchGeometry) -> None:
        em = places.em
        for seat, spot in enumerate(self.view.spots):
            column = places.column(seat, len(self.view.spots))
            width = column.width() / max(len(spot.hands), 1)
            for at, hand in enumerate(spot.hands):
                room = QRectF(column.left() + at * width, column.top(), width, column.height())
                self._place_hand(hand, room.adjusted(0.2 * em, 0, -0.2 * em, 0))
            circle = _circle(column, em) if spot.hands else Circle(QRectF(), QRectF(), QRectF())
            self.seats.append(SeatPlace(False, QRectF(), circle))

    def _place_row(self, columns: list[_Column]) -> None:
        places, em = self.places, self.places.em
        counts = [max(len(it.spot.hands), 1) if it.spot else 1 for it in columns]
        # A spot of one hand needs a little more, for its face and name.
        shares = [1.25 if count == 1 else 1 for count in counts for _ in range(count)]
        for_cards, for_chips = 2.3 * places.card_width, 0.9 * places.card_width + 6 * em
        if counts == [1, 1] and places.stage.width() >= 2 * (for_cards + for_chips):
            self._for_chips = for_chips
        unit = min(places.stage.width() / sum(shares), for_cards + em + self._for_chips / 2)
        widths = [unit * share for share in shares]
        wanted = min(1.55 * places.card_width + em, 0.3 * places.stage.width())
        if self.in_play is not None and widths[self.in_play] < wanted:
            rest = (places.stage.width() - wanted) / (sum(widths) - widths[self.in_play])
            widths = [min(rest, 1) * width for width in widths]
            widths[self.in_play] = wanted
        edges = list(accumulate(widths, initial=places.stage.center().x() - sum(widths) / 2))
        first = 0
        for column, count in zip(columns, counts, strict=True):
            for at, hand in enumerate(column.spot.hands if column.spot else (), start=first):
                self._place_hand(hand, self._room(edges[at], edges[at + 1]))
            if column.seated:
                room = self._room(edges[first], edges[first + count])
                lowest = max(
                    self._room(*it).bottom() for it in pairwise(edges[first : first + count + 1])
                )
                row = QRectF(room.left(), lowest, room.width(), SEAT_ROW * em)
                self.seats.append(SeatPlace(column.computer, row, self._circle_in(room)))
            first += count

    def _room(self, left: float, right: float) -> QRectF:
        """For a hand's score, cards and stake. It rises with the rail."""
        places, em = self.places, self.places.em
        rise = min(0.6 * places.rail_rise((left + right) / 2), 2.8 * em)
        room = QRectF(left, places.player.top(), right - left, places.player.height())
        room.adjust(0.35 * em, 0, -0.35 * em, -SEAT_ROW * em - rise)
        if room.right() < places.message.left() or room.left() > places.message.right():
            room.setTop(max(room.top() - rise, places.under_shoe.bottom()))
        return room

    def _place_hand(self, hand: Hand, room: QRectF) -> None:
        places, em = self.places, self.places.em
        in_play = len(self.hands) == self.in_play
        # In a narrow place, the result stands above the score.
        rows = 2 if self.view.phase is Phase.SETTLED and room.width() < RESULT_BESIDE * em else 1
        under = 0 if self._for_chips else STAKE_ROW * em
        area = self._divide(room)[0].adjusted(0, rows * SCORE_ROW * em, 0, -under)
        largest = places.card_width if in_play else places.small_width
        cards = _pile_up(
            area, len(hand.cards), places.index_share, self._doubled(hand), largest, in_play
        )
        covered = _covered(cards) if cards else QRectF(area.center().x(), area.bottom(), 0, 0)
        head = QRectF(area.left(), covered.top() - SCORE_ROW * em, area.width(), 1.6 * em)
        self.hands.append(HandPlace(cards, covered, head, self._circle_in(room)))

    def _divide(self, room: QRectF) -> tuple[QRectF, QRectF]:
        """Between cards and chips. The chips lie outside, or they might be the other hand's."""
        chips, cards = self._for_chips, room.width() - self._for_chips
        if room.center().x() < self.places.stage.center().x():
            return room.adjusted(chips, 0, 0, 0), room.adjusted(0, 0, -cards, 0)
        return room.adjusted(0, 0, -chips, 0), room.adjusted(cards, 0, 0, 0)

    def _circle_in(self, room: QRectF) -> Circle:
        """It is small only where cards need the room."""
        card, em = self.places.card_width, self.places.em
        if self.view.phase is Phase.WAITING:
            return _circle(room, em, 1.15 * card)
        if self._for_chips:
            return _circle(self._divide(room)[1], em, card)
        return _circle(room, em)

    def _doubled(self, hand: Hand) -> bool:
        return len(hand.cards) == 3 and hand.stake > self.view.spots[hand.spot].bet


def turned(rect: QRectF, degrees: float) -> QRectF:
    """What a rectangle covers once it is turned about its centre."""
    if not degrees:
        return rect
    covered = QTransform().rotate(degrees).mapRect(rect)
    covered.moveCenter(rect.center())
    return covered


def _columns(view: TableView, upcoming: NextBets | None) -> list[_Column]:
    if upcoming is None or view.in_round:
        return [_Column(spot, spot.computer, True) for spot in view.spots]
    first, own = view.hands[0].spot, view.own_spots
    groups = (
        (view.spots[:first], upcoming.before, True),
        (own, len(upcoming.bets), False),
        (view.spots[first + len(own) :], upcoming.after, True),
    )
    return [
        _Column(spot, computer, place is not None)
        for spots, seats, computer in groups
        for spot, place in zip_longest(spots, range(seats))
    ]


def _circle(room: QRectF, em: float, largest: float | None = None) -> Circle:
    """At the foot of the room: in the middle if there is space, with its amount at the right."""
    width = max(em, min(largest or 3.8 * em, 0.46 * room.width(), room.width() - 2.6 * em))
    amount = min(3.9 * em, room.width() - width)
    left = min(room.center().x() - width / 2, room.right() - amount - width)
    ring = QRectF(left, room.bottom() - 0.5 * width - 0.1 * em, width, 0.5 * width)
    label = QRectF(ring.right() + 0.15 * em, ring.center().y() - 0.8 * em, amount, 1.6 * em)
    label.moveBottom(min(label.bottom(), room.bottom()))
    small = 1.9 * em
    beside = QRectF(left - small - 0.1 * em, ring.center().y() - small / 4, small, small / 2)
    return Circle(ring, label, beside)


def _covered(cards: list[CardPlace]) -> QRectF:
    return reduce(QRectF.united, (card.bounds for card in cards), QRectF())


def _fan(
    area: QRectF, count: int, showing: float, doubled: bool = False, spread: float = SPREAD
) -> list[CardPlace]:
    """Side by side while there is room, then overlapping, then smaller: every index shows."""
    gaps, last = max(count, 2) - 1, CARD_SHAPE if doubled else 1
    width = int(min(area.height() / CARD_SHAPE + 0.01, area.width() / (last + showing * gaps)))
    step = min(width * spread, (area.width() - width * last) / gaps)
    height = round(width * CARD_SHAPE)
    top = round(area.center().y() - height / 2)
    rects = [QRectF(round(area.left() + step * at), top, width, height) for at in range(count)]
    if doubled:
        rects[-1].translate(round((height - width) / 2), 0)
    return [CardPlace(rect, doubled and rect is rects[-1]) for rect in rects]


def _pile_up(
    area: QRectF, count: int, showing: float, doubled: bool, largest: float, in_play: bool
) -> list[CardPlace]:
    """Stand one of several hands on the foot of its area, fanned across or else downwards."""
    if not count:
        return []
    gaps, last, drop = max(count, 2) - 1, CARD_SHAPE if doubled else 1, 1.65 * showing
    across = min(largest, area.height() / CARD_SHAPE, area.width() / (last + showing * gaps))
    down = min(largest, area.width() / last, area.height() / (CARD_SHAPE + drop * gaps))
    if down > 1.15 * across:
        rect = QRectF(0, 0, int(down), round(int(down) * CARD_SHAPE))
        cards = [
            CardPlace(rect.translated(0, round(at * drop * down)), doubled and at == count - 1)
            for at in range(count)
        ]
    else:
        room = QRectF(0, 0, area.width(), across * CARD_SHAPE)
        cards = _fan(room, count, showing, doubled, SPREAD if in_play else 0.55)
    covered = _covered(cards)
    shift = round(area.center().x() - covered.center().x()), round(area.bottom() - covered.bottom())
    return [card._replace(rect=card.rect.translated(*shift)) for card in cards]
