"""Where cards, chips and confetti are on the way from one view to the next. It holds no state."""

import math
import random
from collections import Counter
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from blackjack.engine.bets import CHIPS
from blackjack.engine.hand import WINS, Hand, Outcome
from blackjack.engine.series import Cheer
from blackjack.engine.view import Phase, TableView
from blackjack.ui.table.cards import ShownCard
from blackjack.ui.table.chips import Pile, chip_picture
from blackjack.ui.table.geometry import SEAT_ROW, has_discards
from blackjack.ui.table.layout import Layout
from blackjack.ui.widgets import colours
from blackjack.ui.widgets.painting import paint_star

# The share of a payout in which the chips travel. The bank counts up in the rest.
_CHIPS_ARRIVE = 0.72
_DEALER = -1
# A flourish has so many pieces, which fly for this share of the payout.
_PIECES, _FLIGHT = 34, 0.65
_CONFETTI = (colours.AMBER, colours.FOCUS, colours.WINNER, colours.LOSS, colours.TEXT)


def cards(before: Layout, after: Layout, share: float) -> list[ShownCard]:
    """The dealer's cards and then each hand's, from left to right."""
    now = _at_rest(after)
    if share == 1:
        return now
    old = _at_rest(before)
    if not now:
        return [_swept(shown, before, share) for shown in old]
    if len(old) < len(now):
        at = _dealt_at(before.view, after.view)
        old = [*old[:at], ShownCard((0, 0), None, after.places.deck, 0), *old[at:]]
    return [_between(start, end, share) for start, end in zip(old, now, strict=True)]


@lru_cache(maxsize=4)
def _at_rest(layout: Layout) -> list[ShownCard]:
    view = layout.view
    dealers = [*view.dealer.cards, *[None] * view.face_down]
    rows = [(_DEALER, dealers, layout.dealer, view.winner == "player")]
    for hand, place in zip(view.all_hands, layout.hands, strict=True):
        rows.append((hand.spot, [*hand.cards], place.cards, has_lost(hand)))
    counts: Counter[int] = Counter()
    found = []
    for spot, faces, places, dim in rows:
        for card, (rect, sideways) in zip(faces, places, strict=True):
            found.append(
                ShownCard((spot, counts[spot]), card, rect, int(rect.width()), dim, 90 * sideways)
            )
            counts[spot] += 1
    return found


def _dealt_at(before: TableView, after: TableView) -> int:
    """The place of the new card among all on the table. It lies at the end of its hand."""

    def sizes(view: TableView) -> list[int]:
        return [len(view.dealer.cards) + view.face_down, *(len(it.cards) for it in view.all_hands)]

    ends = zip(accumulate(sizes(before)), accumulate(sizes(after)), strict=True)
    return next(old for old, new in ends if old < new)


def _swept(shown: ShownCard, layout: Layout, share: float) -> ShownCard:
    """Into the tray, or off the table where there is none."""
    if not has_discards(layout.view):
        return shown._replace(
            rect=shown.rect.translated(-layout.places.stage.right() * share**2, 0)
        )
    tray = layout.places.discards
    edge = tray.width() / 6
    end = shown._replace(rect=tray.adjusted(edge, edge, -edge, -edge), degrees=0)
    return _between(shown, end, share)


def _between(start: ShownCard, end: ShownCard, share: float) -> ShownCard:
    if (start.card, start.rect) == (end.card, end.rect):
        return end
    eased = 1 - (1 - share) ** 3
    corner = _along(start.rect.topLeft(), end.rect.topLeft(), eased)
    rect = QRectF(corner, _along(start.rect.bottomRight(), end.rect.bottomRight(), eased))
    moving = end._replace(rect=rect, degrees=start.degrees + (end.degrees - start.degrees) * eased)
    if start.card == end.card:
        return moving
    inset = rect.width() * (1 - max(0.04, abs(math.cos(math.pi * share)))) / 2
    card = end.card if share > 0.5 else start.card
    return moving._replace(card=card, rect=rect.adjusted(inset, 0, -inset, 0))


def piles(before: Layout, after: Layout, share: float) -> list[Pile]:
    old, view, moving = before.view, after.view, []
    same_hands = old.in_round and len(old.all_hands) == len(view.all_hands)
    for index, (hand, place) in enumerate(zip(view.all_hands, after.hands, strict=True)):
        spot = view.spots[hand.spot]
        pile = Pile(hand.stake, place.circle.ring, stacks=1 + (hand.stake > spot.bet))
        owner = _owner(after, hand.spot)
        if view.phase is Phase.SETTLED:
            moving += _paid(after, pile, hand.net, owner, share)
        elif same_hands:
            was = before.hands[index].circle.ring.center()
            moving += _raised(
                _slide(pile, was, None, share), old.all_hands[index].stake, owner, share
            )
        elif not old.in_round and len(before.seats) == len(after.seats):
            moving.append(_slide(pile, before.seats[hand.spot].circle.ring.center(), None, share))
        else:
            moving.append(pile)
        if spot.insurance and hand is spot.hands[0]:
            side_bet, earlier = Pile(spot.insurance, place.circle.beside), old.spots[hand.spot]
            if not spot.insurance_net:
                moving += _raised(side_bet, earlier.insurance, owner, share)
            elif not earlier.insurance_net:
                moving += _paid(after, side_bet, spot.insurance_net, owner, share)
    return [pile for pile in moving if pile.amount > 0]


def _owner(layout: Layout, spot: int) -> QPointF:
    """Where a spot's chips come from and go to: over the rail, or to its owner's face."""
    hands = zip(layout.view.all_hands, layout.hands, strict=True)
    ring, places = next(it.circle.ring for hand, it in hands if hand.spot == spot), layout.places
    if places.in_match or layout.view.spots[spot].computer:
        return ring.center() + QPointF(0, SEAT_ROW * places.em)
    across = (ring.center().x() + places.stage.center().x()) / 2
    return QPointF(across, places.stage.bottom() + ring.width())


def _raised(pile: Pile, already: int, owner: QPointF, share: float) -> list[Pile]:
    if share == 1 or already >= pile.amount:
        return [pile]
    pile = pile._replace(stacks=1)
    added = _slide(pile, owner, None, share)
    return [pile._replace(amount=already), added._replace(amount=pile.amount - already)]


def _paid(layout: Layout, pile: Pile, net: int, owner: QPointF, share: float) -> list[Pile]:
    """Winnings join the stake, and slide to its owner with it; what is lost goes to the dealer."""
    if share >= _CHIPS_ARRIVE:
        return []
    leaving, dealer = _part(share, 0.45, _CHIPS_ARRIVE), layout.places.band.center()
    opacity = 1 - leaving**4
    kept = _slide(pile, None, owner, leaving)._replace(opacity=opacity)
    if net <= 0:
        gone = _part(share, 0.2, 0.6)
        lost = _slide(pile, None, _along(pile.ring.center(), dealer, 0.4), gone)
        lost = lost._replace(amount=-net, opacity=1 - gone)
        return [kept._replace(amount=pile.amount + net), lost]
    won = Pile(net, pile.ring.translated(0.7 * pile.ring.width(), 0), opacity, pile.stacks)
    if leaving:
        return [kept, _slide(won, None, owner, leaving)]
    arriving = _part(share, 0, 0.25)
    pushed = _slide(won, _along(won.ring.center(), dealer, 0.4), None, arriving)
    return [kept, pushed._replace(opacity=arriving)]


def _slide(pile: Pile, start: QPointF | None, end: QPointF | None, share: float) -> Pile:
    """None is the pile's own place."""
    ring, home = QRectF(pile.ring), pile.ring.center()
    path = (home if start is None else start, home if end is None else end)
    ring.moveCenter(_along(*path, share * share * (3 - 2 * share)))
    return pile._replace(ring=ring)


class Flourish(NamedTuple):
    """Sparks for a blackjack, a fountain of chips for a big win, and confetti for a run."""

    area: QRectF
    cheer: Cheer
    # From 0 to 1.
    flown: float

    def paint(self, painter: QPainter) -> None:
        # The same pieces in every frame.
        chance, (area, cheer, flown) = random.Random(21), self
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setOpacity(1 - flown**4)
        for piece in range(_PIECES):
            x, y = self._path(piece, chance.random())
            size = area.height() * chance.uniform(0.03, 0.06)
            painter.resetTransform()
            painter.translate(area.left() + area.width() * x, area.top() + area.height() * y)
            if cheer is Cheer.BIG_WIN:
                ratio, width = painter.device().devicePixelRatioF(), int(area.height() / 8)
                chip = chip_picture(CHIPS[1 + piece % 3], width, ratio)
                painter.drawPixmap(-width // 2, -width // 2, chip)
            elif cheer is Cheer.RUN:
                painter.rotate(47 * piece + 500 * flown)
                strip = QRectF(-size / 2, -size / 4, size, size / 2)
                painter.fillRect(strip, _CONFETTI[piece % len(_CONFETTI)])
            else:
                painter.rotate(90 * flown)
                size *= math.sin(math.pi * flown**0.5)
                fill = colours.AMBER if piece % 3 else colours.TEXT
                paint_star(painter, QPointF(), size, fill, points=4, waist=0.31)

    def _path(self, piece: int, vigour: float) -> tuple[float, float]:
        """Where a piece is now, in shares of the area."""
        flown = self.flown
        if self.cheer is Cheer.BLACKJACK:
            turn = math.tau * piece / _PIECES
            reach = (0.24 + 0.21 * vigour) * (1 - (1 - flown) ** 3)
            return 0.5 + reach * math.cos(turn), 0.5 + reach * math.sin(turn)
        across = 0.86 * (piece / (_PIECES - 1) - 0.5)
        return 0.5 + across * flown**0.6, 0.9 - (0.3 + 0.52 * vigour) * 4 * flown * (1 - flown)


def flourishes(layout: Layout, cheer: Cheer | None, share: float) -> list[Flourish]:
    """One around the player's best hand, or none."""
    if cheer is None or share >= _FLIGHT:
        return []
    view, reach = layout.view, layout.places.card_width
    hands = zip(view.all_hands, layout.hands, strict=True)
    own = [it for it in hands if not view.spots[it[0].spot].computer]
    _, best = max(own, key=lambda it: (it[0].outcome is Outcome.BLACKJACK, it[0].net))
    around = best.area.adjusted(-1.1 * reach, -0.9 * reach, 1.1 * reach, 0.3 * reach)
    return [Flourish(around, cheer, share / _FLIGHT)]


def bank(before: TableView, after: TableView, share: float) -> int:
    """The figure on show: money leaves at once, and comes back once its chips have."""
    if after.phase is not Phase.SETTLED or not before.in_round:
        return after.bank
    counted = _part(share, _CHIPS_ARRIVE, 1)
    return before.bank + int((after.bank - before.bank) * counted)


def has_lost(hand: Hand) -> bool:
    return hand.outcome not in (None, Outcome.TIE, *WINS)


def _part(share: float, start: float, end: float) -> float:
    """How far along a part of the motion is."""
    return min(1, max(0, (share - start) / (end - start)))


def _along(start: QPointF, end: QPointF, share: float) -> QPointF:
    return start + (end - start) * share
