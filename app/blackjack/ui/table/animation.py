"""Where cards and chips are on the way from one view to the next. It holds no state."""

import math
from collections import Counter
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF

from blackjack.engine.cards import Card
from blackjack.engine.hand import WINS, Hand, Outcome
from blackjack.engine.view import Phase, TableView
from blackjack.ui.table.geometry import SEAT_ROW, has_discards
from blackjack.ui.table.layout import Layout

# The share of a payout in which the chips travel. The bank counts up in the rest.
_CHIPS_ARRIVE = 0.72
_DEALER = -1


class Lying(NamedTuple):
    # Its spot, and its place among that spot's cards. The dealer's come first.
    key: tuple[int, int]
    # None for a face-down card.
    card: Card | None
    rect: QRectF
    # The width at which it comes to rest, so that its picture is drawn only once.
    width: int
    dim: bool = False
    degrees: float = 0


class Pile(NamedTuple):
    amount: int
    ring: QRectF
    opacity: float = 1
    # A doubled stake stands as two like stacks.
    stacks: int = 1


def cards(before: Layout, after: Layout, share: float) -> list[Lying]:
    """The dealer's cards and then each hand's, from left to right."""
    now = _at_rest(after)
    if share == 1:
        return now
    old = _at_rest(before)
    if not now:
        return [_swept(lying, before, share) for lying in old]
    if len(old) < len(now):
        at = _dealt_at(before.view, after.view)
        old = [*old[:at], Lying((0, 0), None, after.places.deck, 0), *old[at:]]
    return [_between(start, end, share) for start, end in zip(old, now, strict=True)]


@lru_cache(maxsize=4)
def _at_rest(layout: Layout) -> list[Lying]:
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
                Lying((spot, counts[spot]), card, rect, int(rect.width()), dim, 90 * sideways)
            )
            counts[spot] += 1
    return found


def _dealt_at(before: TableView, after: TableView) -> int:
    """The place of the new card among all on the table. It lies at the end of its hand."""

    def sizes(view: TableView) -> list[int]:
        return [len(view.dealer.cards) + view.face_down, *(len(it.cards) for it in view.all_hands)]

    ends = zip(accumulate(sizes(before)), accumulate(sizes(after)), strict=True)
    return next(old for old, new in ends if old < new)


def _swept(lying: Lying, layout: Layout, share: float) -> Lying:
    """Into the tray, or off the table where there is none."""
    if not has_discards(layout.view):
        return lying._replace(
            rect=lying.rect.translated(-layout.places.stage.right() * share**2, 0)
        )
    tray = layout.places.discards
    edge = tray.width() / 6
    end = lying._replace(rect=tray.adjusted(edge, edge, -edge, -edge), degrees=0)
    return _between(lying, end, share)


def _between(start: Lying, end: Lying, share: float) -> Lying:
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
    """Where a spot's chips come from and go to: over the rail, or to a computer player's face."""
    hands = zip(layout.view.all_hands, layout.hands, strict=True)
    ring, places = next(it.circle.ring for hand, it in hands if hand.spot == spot), layout.places
    if layout.view.spots[spot].computer:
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
