"""The figures of a table's past, or of one game's."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import accumulate, groupby
from typing import NamedTuple

from blackjack.coach.counting import count_seen
from blackjack.coach.indices import edge_at
from blackjack.coach.solutions import Progress
from blackjack.engine.round import Opening
from blackjack.engine.rules import Rules
from blackjack.engine.series import streak_after
from blackjack.storage.queries import CountedBets, Past

_WINNERS = {"p": "player", "d": "dealer"}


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


def count_at_bet(opening: Opening) -> float:
    """The true count by which a round's bets are priced."""
    return _true_count(opening.rules, count_seen(opening.seen), sum(opening.seen))


def worth_of_counts(bets: Iterable[CountedBets], progress: Progress) -> float:
    """How many dollars more these bets were worth at their counts than from a full shoe."""
    worth = 0.0
    for rules, some in groupby(bets, lambda it: it.rules):
        by_count: dict[float, int] = defaultdict(int)
        for it in some:
            by_count[_true_count(rules, it.running_count, it.cards_seen)] += it.dollars
        usual = edge_at(rules, 0, progress)
        for count, dollars in by_count.items():
            worth += dollars * (usual - edge_at(rules, count, progress))
    return worth


def _true_count(rules: Rules, running_count: int, cards_seen: int) -> float:
    """In tenths, as the table shows it."""
    return round(running_count * 52 / (52 * rules.decks - cards_seen), 1)
