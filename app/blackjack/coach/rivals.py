"""The rivals of the Tour: how each bets and plays. Nothing about them is random."""

import math
from collections.abc import Callable
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from blackjack.coach.judges import chart_move
from blackjack.coach.last_round import last_round_move
from blackjack.engine.match import Standings
from blackjack.engine.view import Move, TableView

# A rough model of a round. Hands share a dealer, so they tend to win or lose together: for a
# dealer who does badly, middling and well, the chance of that and of each gain per dollar bet.
_ROUNDS = (
    (0.30, {2: 0.09, 1.5: 0.05, 1: 0.68, -1: 0.18}),
    (0.42, {2: 0.06, 1.5: 0.05, 1: 0.25, 0: 0.14, -1: 0.46, -2: 0.04}),
    (0.28, {2: 0.01, 1.5: 0.04, 1: 0.04, 0: 0.10, -1: 0.74, -2: 0.07}),
)
# In dollars: how far a lead may swing in a round, and by how much a bet aims to get ahead.
_SWING, _MARGIN = 60, 10
# The best rival risks nothing with more rounds than this to go, unless it is far behind.
_LATE = 4

# Banks, each with its chance.
_Banks = list[tuple[float, float]]


class Aim(Enum):
    """Why the best rival bets as it does."""

    # The end is far off.
    WAIT = auto()
    # It leads, and leaves the risks to the others.
    SIT_ON_LEAD = auto()
    # It trails a rival who has more to lose.
    LET_THEM_LOSE = auto()
    # A win takes it past the rival's bank.
    PASS = auto()
    # It ends the round ahead of the rival if both win.
    OUTBID = auto()
    # It ends the round ahead of the rival if both lose.
    HOLD_BACK = auto()
    # It bets the most that it can.
    GO_ALL_OUT = auto()


class BetAdvice(NamedTuple):
    amount: int
    aim: Aim
    # The seat that the bet is aimed at.
    rival: int


def best_bet(now: Standings, seat: int) -> BetAdvice:
    """Risk little until late. Then take, of the bets that have an aim, the likeliest to win."""
    rivals, bank, least = now.rivals_of(seat), now.banks[seat], now.rules.min_bet
    leader = rivals[0]
    gap = now.banks[leader] - bank
    if now.rounds_left > _LATE + max(gap, 0) // now.rules.max_bet:
        return BetAdvice(least, Aim.WAIT, leader)
    aimed = [BetAdvice(least, Aim.SIT_ON_LEAD if gap < 0 else Aim.LET_THEM_LOSE, leader)]
    if gap >= 0:
        aimed.append(BetAdvice(gap + _MARGIN, Aim.PASS, leader))
    for rival in rivals:
        lead, bet = bank - now.banks[rival], now.bets[rival]
        if bet:
            aimed.append(BetAdvice(bet - lead + _MARGIN, Aim.OUTBID, rival))
        aimed.append(BetAdvice(lead + (bet or least) - _MARGIN, Aim.HOLD_BACK, rival))
    aimed.append(BetAdvice(now.allowed(seat, bank), Aim.GO_ALL_OUT, leader))
    allowed = (it for it in aimed if it.amount == now.allowed(seat, it.amount))
    return max(allowed, key=lambda it: _hope(now, seat, it.amount))


def _hope(now: Standings, seat: int, bet: int) -> float:
    """Roughly the chance of winning the match with this bet."""
    swing = 1 + _SWING * math.sqrt(now.rounds_left - 1)

    def banks_after(player: int, bets: list[int], gains: dict[float, float]) -> _Banks:
        bank = now.banks[player]
        # A bet of over half the bank cannot be doubled.
        return [
            (bank + bet * (gain / 2 if abs(gain) == 2 and 2 * bet > bank else gain), p / len(bets))
            for bet in bets
            for gain, p in gains.items()
        ]

    def ahead_of(mine: float, theirs: _Banks) -> float:
        return sum(p * (1 + math.tanh((mine - bank) / swing / 2)) / 2 for bank, p in theirs)

    hope = 0.0
    for share, gains in _ROUNDS:
        rivals = [banks_after(it, _likely_bets(now, it), gains) for it in now.rivals_of(seat)]
        for mine, p in banks_after(seat, [bet], gains):
            hope += share * p * math.prod(ahead_of(mine, theirs) for theirs in rivals)
    return hope


def _likely_bets(now: Standings, rival: int) -> list[int]:
    if now.bets[rival]:
        return [now.bets[rival]]
    return [now.allowed(rival, it) for it in (now.last_bets[rival], now.rules.max_bet)]


def best_move_in_match(view: TableView, now: Standings) -> Move:
    return last_round_move(view) if now.rounds_left == 1 else chart_move(view)


def _least(now: Standings, seat: int) -> int:
    return now.rules.min_bet


def _steady(now: Standings, seat: int) -> int:
    return now.rules.bank // 10


def _plunge(now: Standings, seat: int) -> int:
    return now.banks[seat] // 20 * 10


def _plunge_until_ahead(now: Standings, seat: int) -> int:
    ahead = now.banks[seat] > now.banks[now.rivals_of(seat)[0]]
    return _least(now, seat) if ahead else now.banks[seat] // 30 * 10


def _copy(now: Standings, seat: int) -> int:
    leader = now.rivals_of(seat)[0]
    return now.bets[leader] or now.last_bets[leader]


def _pounce(now: Standings, seat: int) -> int:
    return now.rules.max_bet if now.rounds_left == 1 else _least(now, seat)


def _best(now: Standings, seat: int) -> int:
    return best_bet(now, seat).amount


def _best_at_the_end(habit: Callable[[Standings, int], int], now: Standings, seat: int) -> int:
    return _best(now, seat) if now.rounds_left <= 2 else habit(now, seat)


def _like_the_dealer(view: TableView, now: Standings) -> Move:
    return Move.DRAW if view.hand.total < 17 else Move.HOLD


def _by_the_chart(view: TableView, now: Standings) -> Move:
    return chart_move(view)


class Character(NamedTuple):
    bet: Callable[[Standings, int], int]
    move: Callable[[TableView, Standings], Move]


# By the ids of their faces, from the weakest.
RIVALS = {
    "hare": Character(_plunge, _like_the_dealer),
    "frog": Character(_steady, _like_the_dealer),
    "tortoise": Character(_least, _like_the_dealer),
    "parrot": Character(_copy, _like_the_dealer),
    "cat": Character(_copy, _by_the_chart),
    "bear": Character(_plunge_until_ahead, _by_the_chart),
    "owl": Character(_pounce, _by_the_chart),
    "fox": Character(_best, best_move_in_match),
    "wolf": Character(partial(_best_at_the_end, _plunge_until_ahead), best_move_in_match),
    "raven": Character(partial(_best_at_the_end, _copy), best_move_in_match),
}
