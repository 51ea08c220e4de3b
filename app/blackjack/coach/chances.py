"""What the screens ask about a match: the chance of first place, and what serves it.

`seats` has a rival's id for each seat, or None for a person. Rivals are expected to keep their
habits, and people to play well. The same question always gets the same answer, and none sees a
hidden card or a bet that is yet to be made. NumPy is loaded by the first question.

`effort` scales the number of deals behind an estimate; the window leaves it at 1.
"""

from collections.abc import Sequence
from enum import Enum, auto
from itertools import product
from typing import NamedTuple

from blackjack.coach.chart import chart
from blackjack.coach.judges import chart_move
from blackjack.coach.rivals import PERSON, RIVALS, Character
from blackjack.coach.solutions import Progress, unwatched
from blackjack.engine.match import Match, Standings
from blackjack.engine.rules import Rules
from blackjack.engine.view import Move, TableView

Seats = Sequence[str | None]

# A bet or an estimated move is as good as the best if it gives up no more chance than this,
# and no more than this share of the best's.
_AS_GOOD, _AS_GOOD_SHARE = 0.002, 0.02
# A smaller difference between two bets may be the estimate's error.
_WORTH_TELLING = 0.02
# A smaller rise that makes someone the favourite turns no match.
_TURNS = 0.1
# From the roundest.
_ROUND_AMOUNTS = (100, 50, 25, 10, 5, 1)


class Aim(Enum):
    """What is true of a bet and one rival, once this round is settled and before any prize.

    To win or lose is to win or lose one bet. A shared first place is a win, so "keep up" means
    to have at least as much as the rival. Where the rival is yet to bet, it holds for the bet
    that their habit is sure to make, or else for any bet.
    """

    # You keep up even if you lose and the rival wins.
    STAY_CLEAR = auto()
    # You keep up if you both win, and if you both lose.
    COVER = auto()
    # You keep up if you both win.
    OUTBID = auto()
    # You keep up if you both lose.
    HOLD_BACK = auto()
    # It leaves enough for a double, whose win keeps up even if the rival wins. One bet would not.
    DOUBLE = auto()
    # The rival is ahead, and a win takes you to at least the bank that they have now.
    CATCH = auto()
    # You keep up if you win and the rival loses.
    SWING = auto()
    # The bet is above the least, and its win falls short of the bank that the rival has now.
    CHASE = auto()
    # The rival is ahead, and it is the least bet.
    WAIT = auto()
    # First place is all but out of reach, and this is the best bet for second, against the rival.
    SECOND = auto()


class BetAdvice(NamedTuple):
    amount: int
    aim: Aim
    # The seat that matters: the nearest threat, or near the bottom in a knockout, the poorest.
    rival: int
    # For every legal bet from the least: of first place, or with Aim.SECOND of second.
    # `amount` is within 0.002 of the top.
    chances: dict[int, float]


class MoveAdvice(NamedTuple):
    move: Move
    # Of first place, with this move.
    chance: float
    # Only in a last round with no hope of first: the chance of second, which the move then serves.
    second: float = 0


class BetReview(NamedTuple):
    """A bet that was made in the round of this number, beside another."""

    number: int
    amount: int
    chance: float
    other: int
    other_chance: float


class Story(NamedTuple):
    # Each seat's chance at the start and after each round, like `Match.races`.
    chances: list[tuple[float, ...]]
    # The number of a round, and the seat of the winner for whom it turned the match.
    turning_point: int
    winner: int


def prepare(rules: Rules, progress: Progress = unwatched) -> None:
    """Work out, on a worker, what a rival's first moves would wait for."""
    from blackjack.coach.match.playouts import fresh

    chart(rules, progress)
    fresh(rules)


def bet_advice(now: Standings, seat: int, seats: Seats, effort: float = 1) -> BetAdvice:
    """For the seat whose bet is due. It takes up to 300 ms, so ask on a worker."""
    from blackjack.coach.match import bets

    characters = _characters(seats)
    tried = bets.tried_bets(now, seat, characters, effort)
    if now.rounds_left == 1 and len(now.order) > 2 and not any(tried.values()):
        second = bets.last_bets(now, seat, characters, effort, places=2)
        if any(second.values()):
            return BetAdvice(_roundest(second), Aim.SECOND, now.rivals_of(seat)[1], second)
    amount = _roundest(tried)
    return BetAdvice(amount, *aim_of(now, seat, seats, amount), bets.every_bet(tried))


def aim_of(now: Standings, seat: int, seats: Seats, amount: int) -> tuple[Aim, int]:
    """What is true of any legal bet, and of which seat. It is quick."""
    from blackjack.coach.match.bets import bets_to_come

    bank, least, rivals = now.banks[seat], now.rules.min_bet, now.rivals_of(seat)
    if now.number in now.format.knockouts and len(rivals) > 1 and bank <= now.banks[rivals[-2]]:
        rivals = rivals[-1:]
    expected = bets_to_come(now, seat, _characters(seats), [amount]).bets.ravel().tolist()
    # Each rival's bank at its highest after a win, and after a loss.
    won, lost, sure = {}, {}, True
    for it in now.order:
        sure &= bool(it == seat or now.bets[it] or seats[it])
        won[it] = now.banks[it] + (expected[it] if sure else now.allowed(it, now.banks[it]))
        lost[it] = now.banks[it] - (expected[it] if sure else least)
    high, low = max(rivals, key=won.__getitem__), max(rivals, key=lost.__getitem__)
    richest = rivals[0]
    outbids, holds_back = bank + amount >= won[high], bank - amount >= lost[low]
    doubles = now.rules.double and 2 * amount <= bank and bank + 2 * amount >= won[high]
    truths = (
        (bank - amount >= won[high], Aim.STAY_CLEAR, high),
        (outbids and holds_back, Aim.COVER, high),
        (outbids, Aim.OUTBID, high),
        (holds_back, Aim.HOLD_BACK, low),
        (doubles and plays_for_the_match(now), Aim.DOUBLE, high),
        (amount == least and now.rounds_left > 1, Aim.WAIT, richest),
        (bank < now.banks[richest] <= bank + amount, Aim.CATCH, richest),
        (bank + amount >= lost[low], Aim.SWING, low),
        (amount > least, Aim.CHASE, richest),
    )
    return next(((aim, rival) for holds, aim, rival in truths if holds), (Aim.WAIT, richest))


def plays_for_the_match(now: Standings) -> bool:
    """Whether this is a sprint, a knockout or the last round. In the others, follow the chart."""
    return now.format.is_decisive(now.number)


def move_advice(view: TableView, now: Standings, seats: Seats, effort: float = 1) -> MoveAdvice:
    """For the seat whose move is due, insurance included. Among equals, it is the chart's move.

    `now` is from during this round. The last round takes a few ms; others up to 300, on a worker.
    """
    from blackjack.coach.match.bets import lanes_for
    from blackjack.coach.match.table import move_chances

    characters, usual, last = _characters(seats), chart_move(view), now.rounds_left == 1
    # An offer of insurance is played out twice.
    lanes = lanes_for(now, effort / 2 if Move.INSURE in view.moves else effort)
    first = chances = move_chances(view, now, characters, lanes)
    if last and not any(first.values()):
        chances = move_chances(view, now, characters, places=2)
    best = max(chances, key=chances.__getitem__)
    enough = chances[best] * (1 - 1e-9) if last else _as_good(chances[best])
    move = usual if chances[usual] >= enough else best
    return MoveAdvice(move, first[move], 0 if chances is first else chances[move])


def live_chances(view: TableView, seats: Seats) -> tuple[float, ...]:
    """By seat, for any view of the last round once its bets are down. It takes a few ms.

    A shared first place counts for each, so they may add up to more than 1.
    """
    from blackjack.coach.match.table import RoundChances

    table = RoundChances(view, _characters(seats), last_round=True)
    return tuple(table.chance(it) if it in view.order else 0.0 for it in range(len(seats)))


def story(match: Match, seats: Seats, progress: Progress = unwatched) -> Story:
    """For a match that is over. It takes up to half a second, so ask on a worker."""
    from blackjack.coach.match.bets import lanes_for
    from blackjack.coach.match.playouts import Playouts

    chances = []
    for number in range(1, len(match.rounds) + 1):
        now = match.standings_in(number)
        won = Playouts(now, _characters(seats), 1, lanes_for(now, 2)).finish()
        chances.append(tuple(won.mean(axis=(1, 2)).tolist()))
        progress(number / len(match.rounds))
    chances.append(tuple(float(place == 1) for place in match.race.places))
    return Story(chances, *turning_point(chances))


def turning_point(chances: Sequence[Sequence[float]]) -> tuple[int, int]:
    """The last round in which a winner leapt to be the favourite, or else their greatest rise.

    The greatest rise alone would mostly name the last round, which ends at 1. Returns the seat too.
    """

    def weight(turn: tuple[int, int]) -> tuple[int, float]:
        number, seat = turn
        before, after = chances[number - 1], chances[number]
        rise = after[seat] - before[seat]
        leapt = rise >= _TURNS and before[seat] < max(before) and after[seat] == max(after)
        return number * leapt, rise

    winners = [seat for seat, chance in enumerate(chances[-1]) if chance]
    return max(product(range(1, len(chances)), winners), key=weight)


def best_and_costliest(
    match: Match, seat: int, seats: Seats, progress: Progress = unwatched
) -> tuple[BetReview | None, BetReview | None]:
    """Of a person's bets; None where no bet made a difference worth telling.

    The best is the sound bet that gained the most over the least bet, which is its `other`.
    The costliest lost the most against Hint's, which is its `other`.
    It takes as long as a hint for each round, so ask on a worker.
    """
    from blackjack.coach.match.bets import tried_bets

    good, bad, least = [], [], match.rules.min_bet
    for number, played in enumerate(match.rounds, start=1):
        if amount := played.opening.spots[seat].bet:
            now = match.standings_in(number, seat)
            tried = tried_bets(now, seat, _characters(seats), 1, also=[amount])
            chance, better = tried[amount], _roundest(tried)
            if tried[better] - chance >= _WORTH_TELLING:
                bad.append(BetReview(number, amount, chance, better, tried[better]))
            elif chance - tried[least] >= _WORTH_TELLING:
                good.append(BetReview(number, amount, chance, least, tried[least]))
        progress(number / len(match.rounds))

    def difference(it: BetReview) -> float:
        return abs(it.chance - it.other_chance)

    return max(good, key=difference, default=None), max(bad, key=difference, default=None)


def _characters(seats: Seats) -> list[Character]:
    return [PERSON if it is None else RIVALS[it] for it in seats]


def _as_good(best: float) -> float:
    return best - min(_AS_GOOD, _AS_GOOD_SHARE * best)


def _roundest(chances: dict[int, float]) -> int:
    """Of the bets that are as good as the best; but the least, if no other beats it."""
    best = max(chances.values())
    if chances[min(chances)] == best:
        return min(chances)
    good = [bet for bet, chance in chances.items() if chance >= _as_good(best)]
    roundest = next(filter(None, ([it for it in good if not it % by] for by in _ROUND_AMOUNTS)))
    return max(roundest, key=chances.__getitem__)
