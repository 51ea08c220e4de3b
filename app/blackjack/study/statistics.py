"""The figures of a table's past or of one game's, and the ranges that chance allows them."""

import math
from collections import defaultdict
from collections.abc import Iterable
from itertools import accumulate, groupby
from statistics import NormalDist
from typing import NamedTuple

from blackjack.coach.counting import System, count_seen
from blackjack.coach.indices import edge_at
from blackjack.coach.solutions import Progress
from blackjack.engine.round import Opening
from blackjack.engine.rules import Rules
from blackjack.engine.series import streak_after
from blackjack.storage.queries import CountedBets, Past

_WINNERS = {"p": "player", "d": "dealer"}
# The most that an honest shoe is called unusual, over all that is looked at together.
FALSE_ALARMS = 1 / 20
VERY_RARE = 1 / 1000
# With the chart's play, roughly, for bets of 1: the variance of a spot's result at a table with
# and without doubles and splits, and the covariance of two spots, which share the dealer's hand.
_VARIANCE, _PLAIN_VARIANCE, _COVARIANCE = 1.3, 0.97, 0.48


class Statistics(NamedTuple):
    # For each game, its first bank and then the bank after every round.
    banks: list[list[int]]
    wins: int
    losses: int
    ties: int
    blackjacks: int
    winning_streak: int
    losing_streak: int

    @property
    def rounds(self) -> int:
        return self.wins + self.losses + self.ties

    @property
    def highest_bank(self) -> int:
        return max(map(max, self.banks), default=0)


def statistics(past: Past) -> Statistics:
    games = past.results()
    letters = "".join(game.winners for game in games)
    # A new game ends a streak.
    streaks = {0}.union(
        *(accumulate(map(_WINNERS.get, game.winners), streak_after, initial=0) for game in games)
    )
    return Statistics(
        banks=[[game.first_bank, *game.banks_after] for game in games],
        wins=letters.count("p"),
        losses=letters.count("d"),
        ties=letters.count("t"),
        blackjacks=sum(game.blackjacks for game in games),
        winning_streak=max(streaks),
        losing_streak=-min(streaks),
    )


def count_at_bet(opening: Opening, system: System) -> float:
    """As the table shows it: a true count in tenths, or else the running count."""
    added, decks = count_seen(opening.seen, system), opening.rules.decks
    if system.needs_true_count:
        return round(added * 52 / (52 * decks - sum(opening.seen)), 1)
    return system.start(decks) + added


def worth_of_counts(bets: Iterable[CountedBets], system: System, progress: Progress) -> float:
    """How many dollars more these bets were worth at their counts than from a full shoe."""
    worth = 0.0
    for rules, some in groupby(bets, lambda it: it.rules):
        by_count: dict[float, int] = defaultdict(int)
        for it in some:
            by_count[system.richness(rules.decks, it.running_count, it.cards_seen)] += it.dollars
        usual = edge_at(rules, 0, progress)
        for count, dollars in by_count.items():
            worth += dollars * (usual - edge_at(rules, count, progress))
    return worth


def usual_luck(rules: Rules, rounds: Iterable[tuple[list[int], int]]) -> float:
    """In dollars either way, 19 times in 20. `rounds` has opening bets, and how often each came."""
    own = (_VARIANCE if rules.double else _PLAIN_VARIANCE) - _COVARIANCE
    variance = sum(
        times * (own * sum(bet**2 for bet in bets) + _COVARIANCE * sum(bets) ** 2)
        for bets, times in rounds
    )
    return NormalDist().inv_cdf(1 - FALSE_ALARMS / 2) * math.sqrt(variance)


class Occurrences(NamedTuple):
    tries: int
    times: int
    expected: float
    # The range that chance allows, ends included.
    low: int
    high: int
    # Twice the chance of a count this far out or further, on its side.
    rarity: float
    # The chance of each count that is at all likely.
    chances: dict[int, float]

    @property
    def unusual(self) -> bool:
        return not self.low <= self.times <= self.high


class Fairness(NamedTuple):
    """What fairness.py finds. It is declared here, where it needs no NumPy."""

    blackjacks: Occurrences
    busts: Occurrences
    # By value, from 1 for an ace.
    up_cards: dict[int, Occurrences]
    # At most so often does an honest shoe stray as far in any of these.
    rarity: float

    @property
    def unusual(self) -> bool:
        return self.rarity <= FALSE_ALARMS


def occurrences(tries: int, times: int, expected: float, false_alarms: float) -> Occurrences:
    """By the binomial law, which holds for few tries too. Unequal chances only narrow the truth."""
    chances = _binomial(tries, expected)
    up_to = zip(chances, accumulate(chances.values()), strict=True)
    allowed = [
        count
        for count, so_far in up_to
        if min(so_far, 1 - so_far + chances[count]) > false_alarms / 2
    ]
    fewer = sum(chance for count, chance in chances.items() if count < times)
    same = chances.get(times, 0)
    rarity = max(0, 2 * min(fewer + same, 1 - fewer))
    return Occurrences(tries, times, expected, allowed[0], allowed[-1], rarity, chances)


def _binomial(tries: int, mean: float) -> dict[int, float]:
    if not 0 < mean < tries:
        return {min(max(round(mean), 0), tries): 1}
    odds, reach = mean / (tries - mean), 5.5 * math.sqrt(mean * (1 - mean / tries)) + 5
    counts = range(max(0, int(mean - reach)), min(tries, int(mean + reach)) + 1)
    # Each count's chance follows from that of the one before.
    weights = [1.0]
    for count in counts[1:]:
        weights.append(weights[-1] * odds * (tries - count + 1) / count)
    whole = sum(weights)
    return {count: weight / whole for count, weight in zip(counts, weights, strict=True)}
