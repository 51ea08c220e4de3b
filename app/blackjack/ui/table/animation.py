"""Where cards and chips are on the way from one view to the next. It holds no state."""

import math
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF

from blackjack.engine.cards import Card
from blackjack.engine.hand import WINS, Hand, Outcome
from blackjack.engine.moves import Phase
from blackjack.engine.view import TableView
from blackjack.ui.table.geometry import Geometry

# The share of a payout in which the chips travel. The bank counts up in the rest.
_CHIPS_ARRIVE = 0.72


class Lying(NamedTuple):
    # None for a face-down card.
    card: Card | None
    rect: QRectF
    # The width at which it comes to rest, so that its picture is drawn only once.
    width: int
    dim: bool = False


class Pile(NamedTuple):
    amount: int
    circle: QRectF
    # For a bet that only stands from the last round.
    faded: bool = False


def bank(before: TableView, after: TableView, share: float) -> int:
    """The figure on show: money leaves at once, and comes back once its chips have."""
    if after.phase is not Phase.SETTLED or not before.in_round:
        return after.bank
    counted = _part(share, _CHIPS_ARRIVE, 1)
    return before.bank + int((after.bank - before.bank) * counted)


def cards(geometry: Geometry, before: TableView, after: TableView, share: float) -> list[Lying]:
    """The dealer's cards and then the player's, each hand from left to right."""
    if share == 1:
        return _dealer(geometry, after) + _player(geometry, after)
    if after.cards_on_table == 0:
        swept = _dealer(geometry, before) + _player(geometry, before)
        away = -geometry.stage.right() * share**2
        return [lying._replace(rect=lying.rect.translated(away, 0)) for lying in swept]

    moving = []
    deck = Lying(None, geometry.deck, 0)
    # A new card lies at the end of the hand in play; a split keeps the cards' order.
    drawn = sum(len(hand.cards) for hand in after.hands[: (after.active or 0) + 1]) - 1
    for side, new in ((_dealer, 99), (_player, drawn)):
        old, now = side(geometry, before), side(geometry, after)
        if len(old) < len(now):
            old.insert(new, deck)
        moving += [_between(start, end, share) for start, end in zip(old, now, strict=True)]
    return moving


def _dealer(geometry: Geometry, view: TableView) -> list[Lying]:
    faces = [*view.dealer.cards, *([None] if view.face_down else [])]
    return _lay(faces, geometry.dealer_cards(view), dim=view.winner == "player")


def _player(geometry: Geometry, view: TableView) -> list[Lying]:
    return [
        lying
        for index, hand in enumerate(view.hands)
        for lying in _lay([*hand.cards], geometry.hand_cards(view, index), dim=has_lost(hand))
    ]


def has_lost(hand: Hand) -> bool:
    return hand.outcome not in (None, Outcome.TIE, *WINS)


def _lay(faces: list[Card | None], rects: list[QRectF], *, dim: bool) -> list[Lying]:
    pairs = zip(faces, rects, strict=True)
    return [Lying(card, rect, round(rect.width()), dim) for card, rect in pairs]


def _between(start: Lying, end: Lying, share: float) -> Lying:
    eased = 1 - (1 - share) ** 3
    corner = _along(start.rect.topLeft(), end.rect.topLeft(), eased)
    rect = QRectF(corner, _along(start.rect.bottomRight(), end.rect.bottomRight(), eased))
    if start.card == end.card:
        return end._replace(rect=rect)
    inset = rect.width() * (1 - max(0.04, abs(math.cos(math.pi * share)))) / 2
    card = end.card if share > 0.5 else start.card
    return Lying(card, rect.adjusted(inset, 0, -inset, 0), end.width)


def piles(geometry: Geometry, before: TableView, after: TableView, share: float) -> list[Pile]:
    moving = []
    for index, hand in enumerate(after.hands):
        pile = Pile(hand.stake, geometry.stake(after, index))
        if after.phase is Phase.SETTLED:
            moving += _paid(geometry, after, pile, hand.net, share)
        elif not before.in_round:
            moving.append(_slide(pile, geometry.next_bet(before).center(), None, share))
        elif len(before.hands) == len(after.hands):
            moving += _raised(geometry, pile, before.hands[index].stake, share)
        else:
            moving.append(pile)

    side_bet = Pile(after.insurance, geometry.insurance(after))
    if not after.insurance_net:
        moving += _raised(geometry, side_bet, before.insurance, share)
    elif not before.insurance_net:
        moving += _paid(geometry, after, side_bet, after.insurance_net, share)
    return [pile for pile in moving if pile.amount > 0]


def _raised(geometry: Geometry, pile: Pile, already: int, share: float) -> list[Pile]:
    if share == 1 or already >= pile.amount:
        return [pile]
    added = _slide(pile, geometry.player_chips, None, share)
    return [pile._replace(amount=already), added._replace(amount=pile.amount - already)]


def _paid(geometry: Geometry, view: TableView, pile: Pile, net: int, share: float) -> list[Pile]:
    """Winnings join the stake, and go to the bank with it; what is lost goes to the dealer."""
    if share >= _CHIPS_ARRIVE:
        return []
    leaving = _part(share, 0.48, _CHIPS_ARRIVE)
    kept = _slide(pile, None, geometry.bank, leaving)
    if net <= 0:
        lost = _slide(pile, None, geometry.dealer_chips, _part(share, 0.2, 0.6))
        return [kept._replace(amount=pile.amount + net), lost._replace(amount=-net)]
    won = Pile(net, geometry.winnings(view, pile.circle))
    if leaving:
        return [kept, _slide(won, None, geometry.bank, leaving)]
    return [kept, _slide(won, geometry.dealer_chips, None, _part(share, 0, 0.3))]


def _slide(pile: Pile, start: QPointF | None, end: QPointF | None, share: float) -> Pile:
    """None is the pile's own place."""
    circle, home = QRectF(pile.circle), pile.circle.center()
    path = (home if start is None else start, home if end is None else end)
    circle.moveCenter(_along(*path, share * share * (3 - 2 * share)))
    return pile._replace(circle=circle)


def _part(share: float, start: float, end: float) -> float:
    """How far along a part of the motion is."""
    return min(1, max(0, (share - start) / (end - start)))


def _along(start: QPointF, end: QPointF, share: float) -> QPointF:
    return start + (end - start) * share
