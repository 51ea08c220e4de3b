"""The chances while a round is in play, from a view alone."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from blackjack.coach.match.playouts import Playouts, evenly, pick
from blackjack.coach.match.spot import (
    DEALER_BLACKJACK,
    DEALER_ENDINGS,
    Array,
    NextCard,
    SpotPlay,
    outcomes,
)
from blackjack.coach.position import full_shoe
from blackjack.coach.rivals import Character, Style
from blackjack.engine.hand import Hand
from blackjack.engine.match import Standings
from blackjack.engine.view import Move, Phase, TableView, insurance_price

# What a bet's worth of money counts for beside the match: enough only to settle equal chances.
_MONEY = 1e-8


class RoundChances:
    """Arrays are by the dealer's ending, given which the seats are independent, and by result."""

    def __init__(self, view: TableView, seats: Sequence[Character], *, last_round: bool) -> None:
        self._view, self._seats, rules = view, seats, view.rules
        self._draws = NextCard(rules, np.subtract(full_shoe(rules), view.seen).tolist())
        self._payouts = self._draws.payouts
        cards = [card.value for card in view.dealer.cards]
        self._playing = view.turn is not None and view.turn.hand is not None
        peeked = rules.peeks and (self._playing or view.insurance_net < 0)
        self._dealer = self._draws.dealer(cards, peeked=peeked)
        self._surrenders = rules.surrenders_against(cards[0] if cards else 0)
        self._banks: dict[int, Array] = {}
        self._results: dict[int, Array] = {}
        for seat in view.order:
            spot, stakes = view.spots[seat], self._stakes(seat)
            insurance = spot.insurance * np.where(DEALER_BLACKJACK, 2, -1)[:, None]
            self._banks[seat] = (spot.bank or 0) + self._payouts.gains(spot.bet, stakes) + insurance
            style = seats[seat].style.usual
            self._follow(seat, self._payouts.habit(style, self._dealer, stakes, self._surrenders))
        for seat in view.order:
            if last_round and seats[seat].style is Style.MATCH:
                money = _MONEY * np.outer(self._dealer, self._payouts.multiples)
                self._follow(seat, self._worth(seat, self.prospects(seat) + money))

    def chance(self, seat: int) -> float:
        """Of first place, if this round is the last."""
        return round(float((self.prospects(seat) * self._results[seat]).sum()), 12)

    def prospects(self, seat: int, places: int = 1) -> Array:
        """The chance of each ending of the dealer, and of then being within so many places."""
        mine = self._banks[seat]
        # The chance that none, one … of the others end ahead.
        ahead = [np.ones(mine.shape), *[np.zeros(mine.shape)] * (places - 1)]
        for other in self._banks.keys() - {seat}:
            passed = self._banks[other][:, None] > mine[..., None]
            passes, stays = (
                (self._results[other][:, None] * it).sum(-1) for it in (passed, ~passed)
            )
            ahead = [stays * a + passes * b for a, b in zip(ahead, [0, *ahead], strict=False)]
        # Whoever is out wins nothing.
        return np.array(self._dealer[:, None] * sum(ahead) * (mine >= self._view.rules.min_bet))

    def played_out(self, seat: int, now: Standings, lanes: int) -> Array:
        """The prospects of first place, where more rounds follow this one."""
        matches = Playouts(now, self._seats, len(self._payouts.multiples), lanes)
        dealers = pick(self._dealer, evenly(lanes))
        for other, banks in self._banks.items():
            below = self._results[other].cumsum(axis=1)[dealers, :-1]
            results = (below <= matches.chance.random((lanes, 1))).sum(axis=1)
            matches.banks[other] = banks[dealers].T if other == seat else banks[dealers, results]
            matches.bets[other] = self._view.spots[other].bet
        matches.end_round()
        return np.array((matches.finish()[seat] @ np.eye(DEALER_ENDINGS)[dealers]).T / lanes)

    def moves(self, seat: int, prospects: Array) -> dict[Move, float]:
        moves = SpotPlay(self._draws, self._worth(seat, prospects)).moves(*self._hands(seat))
        return {move: float(worth[0]) for move, worth in moves.items()}

    def _follow(self, seat: int, worth: Array) -> None:
        results = outcomes(self._draws, worth, self._payouts.has_result, *self._hands(seat))
        self._results[seat] = results.reshape(DEALER_ENDINGS, -1)

    def _worth(self, seat: int, prospects: Array) -> Array:
        return self._payouts.worth(prospects[..., None], self._stakes(seat), self._surrenders)

    def _stakes(self, seat: int) -> int:
        spot = self._view.spots[seat]
        return ((spot.bank or 0) - spot.insurance) // spot.bet

    def _hands(self, seat: int) -> tuple[list[Hand], int]:
        """With their stakes counted in bets; and how many of them are finished."""
        view, spot = self._view, self._view.spots[seat]
        hands = [replace(hand, stake=hand.stake // spot.bet) for hand in spot.hands]
        if view.turn and self._playing:
            if seat == view.turn.spot:
                return hands, view.turn.hand or 0
            return hands, len(hands) * (view.order.index(seat) < view.order.index(view.turn.spot))
        # With no hole card, only the first move tells the dealer's turn from the end of the deal.
        moved = view.rules.no_hole_card and not (view.turn or view.shuffled)
        return hands, len(hands) * (
            len(view.dealer.cards) > 1 or moved or view.phase is Phase.SETTLED
        )


def move_chances(
    view: TableView, now: Standings, seats: Sequence[Character], lanes: int = 0, places: int = 1
) -> dict[Move, float]:
    """For each legal move. Earlier rounds need `lanes`, and only the last knows `places`."""
    assert view.turn
    seat, last_round = view.turn.spot, now.rounds_left == 1

    def chances(view: TableView) -> dict[Move, float]:
        table = RoundChances(view, seats, last_round=last_round)
        ends = table.prospects(seat, places) if last_round else table.played_out(seat, now, lanes)
        return table.moves(seat, ends)

    if view.phase is not Phase.INSURANCE:
        return {move: chance for move, chance in chances(view).items() if move in view.moves}
    spots = list(view.spots)
    spots[seat] = replace(spots[seat], insurance=insurance_price(view))
    views = {Move.DECLINE: view, Move.INSURE: replace(view, spots=tuple(spots))}
    return {move: max(chances(then).values()) for move, then in views.items()}
