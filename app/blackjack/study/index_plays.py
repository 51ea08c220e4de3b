"""The index plays that gain the most under some rules, and their practice."""

from collections import defaultdict
from collections.abc import Collection
from functools import lru_cache
from math import sqrt
from random import Random
from statistics import NormalDist, fmean
from typing import NamedTuple

from blackjack.coach.cells import DRAW_OR_HOLD, ranked
from blackjack.coach.chart import chart, decisions
from blackjack.coach.counting import HI_LO, MOST_COUNT
from blackjack.coach.indices import (
    Index,
    Trend,
    cell_trend,
    indices,
    insurance_index,
    insurance_trend,
)
from blackjack.coach.position import ACE
from blackjack.coach.rows import CellId, Row
from blackjack.coach.solutions import Progress, unwatched
from blackjack.engine.cards import PACK, Card
from blackjack.engine.rules import Rules
from blackjack.engine.view import Move
from blackjack.storage.queries import Past
from blackjack.study.practice import LONG_SHARE, hand_for
from blackjack.study.quiz import Schedule

# A counter bets a unit for each point of the true count, from one to this many.
_MOST_UNITS = 8
# A question's count lies on either side of the index, and near it.
_NEAR = (-2, -1, 0, 1)
_INSURANCE = frozenset({Move.INSURE, Move.DECLINE})


class IndexPlay(NamedTuple):
    # None for insurance.
    row: Row | None
    up_card: int
    change: Index


class IndexQuestion(NamedTuple):
    # Empty for insurance, to which the player's cards make no difference.
    player: tuple[Card, ...]
    dealer: Card
    legal: frozenset[Move]
    true_count: int
    # The Count judge's move.
    answer: Move


def index_plays(rules: Rules, progress: Progress = unwatched) -> list[IndexPlay]:
    """All that gain anything over the chart, with those that gain the most money first."""
    # The slow part, which can be followed and cancelled.
    indices(rules, progress)
    return list(_gains(rules))


def by_cell(plays: list[IndexPlay]) -> dict[CellId, list[Index]]:
    found: dict[CellId, list[Index]] = {}
    for row, up_card, index in plays:
        if row:
            found.setdefault((row, up_card), []).append(index)
    return found


@lru_cache(maxsize=4)
def _gains(rules: Rules) -> dict[IndexPlay, float]:
    """What each play gains a round, in units of the smallest bet. The most comes first."""
    staked = {count: share * max(1, min(count, _MOST_UNITS)) for count, share in _shares(rules)}
    worked_out, listed = chart(rules), indices(rules)
    gains: dict[IndexPlay, float] = defaultdict(float)

    def credit(plays: list[IndexPlay], legal: Collection[Move], chance: float) -> None:
        trend = _trend(rules, plays[0])
        usual = next(iter(ranked(trend.full_shoe, legal)))
        by_switch = {play.change.switch: play for play in plays}
        for count, stake in staked.items():
            if (index := trend.passed(count, legal)) and index.switch in by_switch:
                values = trend.values(count, legal)
                lead = max(values.values()) - values[usual]
                gains[by_switch[index.switch]] += chance * stake * lead

    met: dict[tuple[CellId, frozenset[Move]], float] = defaultdict(float)
    for cell, moves, chance in decisions(worked_out):
        met[(cell.row, cell.up_card), frozenset(moves)] += chance
    for (cell_id, legal), chance in met.items():
        plays = [IndexPlay(*cell_id, it) for it in listed.get(cell_id, ()) if _can_be_asked(it)]
        if plays and cell_id in worked_out.cells:
            credit(plays, legal, chance)
    if insurance := insurance_index(rules):
        aces = sum(card.value == ACE for card in PACK) / len(PACK)
        credit([IndexPlay(None, ACE, insurance)], _INSURANCE, aces)
    return dict(sorted(gains.items(), key=lambda it: -it[1]))


def _can_be_asked(index: Index) -> bool:
    """Not one that holds only after a split, since a question is a single hand."""
    return not index.fallback or {index.move, index.otherwise} == DRAW_OR_HOLD


def _shares(rules: Rules) -> list[tuple[int, float]]:
    """Each true count, rounded down, and roughly how much of a shoe is played at it."""
    cards, variance = 52 * rules.decks, fmean(HI_LO[card.value - 1] ** 2 for card in PACK)
    spreads = [
        NormalDist(0, 52 * sqrt(variance * dealt / ((cards - dealt) * (cards - 1))))
        for dealt in range(1, int(cards * rules.shuffle_after))
    ]
    return [
        (count, fmean(it.cdf(count + 1) - it.cdf(count) for it in spreads))
        for count in range(-MOST_COUNT, MOST_COUNT + 1)
    ]


def _trend(rules: Rules, play: IndexPlay) -> Trend:
    return cell_trend(rules, play.row, play.up_card) if play.row else insurance_trend(rules)


class IndexPractice(Schedule[IndexPlay]):
    """Make it on a worker."""

    def __init__(self, past: Past, rules: Rules, plays: list[IndexPlay]) -> None:
        super().__init__(past, {play: _names(play) for play in plays})
        self._chart = chart(rules)

    def question(self, play: IndexPlay, chance: Random) -> IndexQuestion:
        rules = self._chart.rules
        index, trend = play.change, _trend(rules, play)
        if play.row:
            any_length = {index.move, index.otherwise} == DRAW_OR_HOLD
            long_share = 1 if index.fallback else LONG_SHARE * any_length
            cell = self._chart.all_cells[play.row, play.up_card]
            view = hand_for(self._chart, cell, chance, long_share=long_share)
            player, dealer, legal = view.hand.cards, view.dealer.cards[0], view.moves
        else:
            aces = [card for card in PACK if card.value == ACE]
            player, dealer, legal = (), chance.choice(aces), _INSURANCE
        # One deck never has a true count of −1.
        near = [index.count + it for it in _NEAR if (rules.decks, index.count + it) != (1, -1)]
        answers = {count: next(iter(trend.values(count, legal))) for count in near}
        # Not past another index of the same cell, which the player may not be learning.
        clear = [
            count
            for count, answer in answers.items()
            if answer is (index.move if count >= index.count else index.otherwise)
        ]
        count = chance.choice(clear or near)
        return IndexQuestion(player, dealer, legal, count, answers[count])


def _names(play: IndexPlay) -> tuple[str, str]:
    """Of a play and its answer, as they are saved."""
    count, move, otherwise = play.change.switch
    hands = "long " * play.change.fallback + f"{play.row or 'any'} v {play.up_card}"
    return f"index {hands}: {move} {otherwise}", str(count)
