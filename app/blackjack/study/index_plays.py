"""The index plays that gain the most under some rules, a student's choice, and its practice."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache
from hashlib import blake2b
from random import Random
from statistics import fmean
from typing import NamedTuple

from blackjack.coach.cells import DRAW_OR_HOLD
from blackjack.coach.chart import chart, decisions
from blackjack.coach.counting import HI_LO, System
from blackjack.coach.hint import Hint, hint_for
from blackjack.coach.indices import (
    INSURANCE_MOVES,
    Counting,
    Index,
    IndexPlay,
    indices,
    insurance_index,
    trend_of,
)
from blackjack.coach.judges import Judge, judge_at
from blackjack.coach.position import ACE
from blackjack.coach.rows import CellId, Row
from blackjack.coach.solutions import Progress, unwatched
from blackjack.engine.cards import PACK, Card
from blackjack.engine.rules import Rules
from blackjack.engine.view import Move, TableView
from blackjack.storage.queries import Past
from blackjack.study.counting import saved_as
from blackjack.study.practice import LONG_SHARE, hand_for
from blackjack.study.quiz import CellEntry, Schedule

# A counter bets a unit for each point of the Hi-Lo true count, from one to this many.
MOST_UNITS = 8
# A question's count lies on either side of the index, and near it.
_NEAR = (-2, -1, 0, 1)
# FSRS's difficulty, from 1 to 10, is above this only after a wrong answer.
_MISSED = 5


class IndexQuestion(NamedTuple):
    # Empty for insurance, to which the player's cards make no difference.
    player: tuple[Card, ...]
    dealer: Card
    legal: frozenset[Move]
    # The running count, under a system that needs no true count.
    true_count: int
    # The Count judge's move.
    answer: Move


def index_plays(
    rules: Rules, progress: Progress = unwatched, system: System = HI_LO
) -> list[IndexPlay]:
    """All that gain anything over the chart: insurance, then those that gain the most money."""
    # The slow part, which can be followed and cancelled.
    indices(rules, progress, system)
    return list(_ranked(rules, system))


def name_of(play: IndexPlay, system: System) -> str:
    """For settings.json, such as "ko hard 16 v 10: hold draw". No rule or number changes it."""
    return f"{system.id} {_described(play)}".lower()


def number_name(play: IndexPlay, system: System, rules: Rules) -> str:
    """That of a student's own number. A running count's holds only for so many decks."""
    return name_of(play, system) + f", {rules.decks} decks" * (not system.needs_true_count)


def counting_for(
    rules: Rules,
    system: System,
    how_many: int,
    dropped: Collection[str] = (),
    own_numbers: Mapping[str, int] | None = None,
    progress: Progress = unwatched,
) -> Counting:
    """The first so many plays, less those dropped. A name that is not among them is ignored."""
    counts, plays = system.counts(rules.decks), []
    for play in index_plays(rules, progress, system)[:how_many]:
        if name_of(play, system) not in dropped:
            number = (own_numbers or {}).get(number_name(play, system, rules), play.change.count)
            plays.append(play.at(max(counts[1], min(number, counts[-1]))))
    return Counting(system, tuple(plays))


class Student(NamedTuple):
    """How the player has chosen to count. It is quick to make, and a worker turns it into plays."""

    system: System = HI_LO
    how_many: int = 20
    # By `name_of`, and by `number_name`.
    dropped: frozenset[str] = frozenset()
    own_numbers: tuple[tuple[str, int], ...] = ()
    # In place of those choices: the very plays with which an exam began.
    plays: tuple[IndexPlay, ...] | None = None

    def counting(self, rules: Rules, progress: Progress = unwatched) -> Counting:
        """Slow at first for each table, while its indices are worked out."""
        if self.plays is not None:
            return Counting(self.system, self.plays)
        numbers = dict(self.own_numbers)
        return counting_for(rules, self.system, self.how_many, self.dropped, numbers, progress)

    def counting_by(self, judge: Judge, rules: Rules, progress: Progress = unwatched) -> Counting:
        """As much as this judge needs. Only Count waits for the plays."""
        if judge_at(rules, judge) is Judge.COUNT:
            return self.counting(rules, progress)
        return Counting(self.system, ())

    def hint(self, view: TableView, judge: Judge, progress: Progress) -> Hint | None:
        return hint_for(view, judge, self.counting_by(judge, view.rules, progress))

    def review_name(self, judge: Judge) -> str:
        """Under which the judge's reviews are saved. Count's hold only for these very choices."""
        if judge != Judge.COUNT:
            return judge
        changes = repr((sorted(self.dropped), sorted(self.own_numbers))).encode()
        digest = blake2b(changes, digest_size=6).hexdigest()
        return f"{judge} {self.system.id} {self.how_many} {digest}"


USUAL_STUDENT = Student()


def gain_of(rules: Rules, system: System, plays: Sequence[IndexPlay]) -> float:
    """What these plays gain over the chart a round, in units of the smallest bet."""
    counting, gain = Counting(system, tuple(plays)), 0.0
    for row, up_card in dict.fromkeys((it.row, it.up_card) for it in plays):
        trend, chosen = trend_of(rules, row, up_card, system), counting.chosen(row, up_card)
        for legal, chance in _met(rules)[row, up_card].items():
            for count, stake in _staked(rules, system).items():
                values = trend.values(count, legal)
                lead = values[trend.move(count, legal, chosen)] - values[trend.usual(legal)]
                gain += chance * stake * lead
    return gain


def cost_of(rules: Rules, counting: Counting, play: IndexPlay, number: int | None = None) -> float:
    """What it costs to drop one of `index_plays`, or to make it from another number.

    That is in the units of `gain_of`, with the student's other plays as they are.
    """
    system, plays = counting.system, counting.plays
    others = [
        it
        for it in (_ranked(rules, system) if plays is None else plays)
        if (it.row, it.up_card) == (play.row, play.up_card) and _described(it) != _described(play)
    ]
    changed = others if number is None else [*others, play.at(number)]
    return gain_of(rules, system, [*others, play]) - gain_of(rules, system, changed)


def by_cell(plays: Sequence[IndexPlay]) -> dict[CellId, list[Index]]:
    found: dict[CellId, list[Index]] = {}
    for row, up_card, index in plays:
        if row:
            found.setdefault((row, up_card), []).append(index)
    return found


@lru_cache(maxsize=4)
def _ranked(rules: Rules, system: System) -> list[IndexPlay]:
    listed, shown = indices(rules, system=system), chart(rules).cells
    gains: dict[IndexPlay, float] = defaultdict(float)
    for (row, up_card), found in listed.items():
        if (row, up_card) not in shown:
            continue
        trend = trend_of(rules, row, up_card, system)
        plays = {it.change.switch: it for it in _teachable(rules, system, (row, up_card), found)}
        for legal, chance in _met(rules)[row, up_card].items():
            for count, stake in _staked(rules, system).items():
                if (index := trend.passed(count, legal)) and index.switch in plays:
                    values = trend.values(count, legal)
                    lead = max(values.values()) - values[trend.usual(legal)]
                    gains[plays[index.switch]] += chance * stake * lead
    insurance = insurance_index(rules, system)
    first = [IndexPlay(None, ACE, insurance)] if insurance else []
    return first + sorted(gains, key=lambda it: -gains[it])


@lru_cache(maxsize=4)
def _met(rules: Rules) -> dict[tuple[Row | None, int], dict[frozenset[Move], float]]:
    """By row, up-card and legal moves, how often a round a chart player meets that decision."""
    met: dict[tuple[Row | None, int], dict[frozenset[Move], float]] = defaultdict(dict)
    for cell, moves, chance in decisions(chart(rules)):
        by_moves, legal = met[cell.row, cell.up_card], frozenset(moves)
        by_moves[legal] = by_moves.get(legal, 0) + chance
    met[None, ACE][INSURANCE_MOVES] = sum(card.value == ACE for card in PACK) / len(PACK)
    return met


def _teachable(rules: Rules, system: System, cell: CellId, found: list[Index]) -> list[IndexPlay]:
    """Two moves that are all but equal can change places several times. One index serves them."""
    by_moves: dict[frozenset[Move], list[IndexPlay]] = defaultdict(list)
    for index in filter(_can_be_asked, found):
        by_moves[frozenset({index.move, index.otherwise})].append(IndexPlay(*cell, index))
    plays = []
    for same in by_moves.values():
        if len(same) > 1:
            gains = {it: gain for it in same if (gain := gain_of(rules, system, [it])) > 0}
            same = sorted(gains, key=lambda it: -gains[it])
        plays += same[:1]
    return plays


def _can_be_asked(index: Index) -> bool:
    """Not one that holds only after a split, since a question is a single hand."""
    return not index.fallback or {index.move, index.otherwise} == DRAW_OR_HOLD


@lru_cache(maxsize=4)
def _staked(rules: Rules, system: System) -> dict[int, float]:
    """For each whole count, roughly how much of a shoe is played at it, times the bet there."""
    depths = range(1, max(int(52 * rules.decks * rules.shuffle_after), 2))
    return {
        count: fmean(system.chance_of(count, rules.decks, dealt) for dealt in depths)
        * max(1, min(system.as_hi_lo(rules, count), MOST_UNITS))
        for count in system.counts(rules.decks)
    }


class IndexPractice(Schedule[IndexPlay]):
    """Make it on a worker."""

    def __init__(
        self, past: Past, rules: Rules, plays: Sequence[IndexPlay], system: System = HI_LO
    ) -> None:
        super().__init__(past, {play: _saved_as(play, system) for play in plays})
        self._chart, self._counting = chart(rules), Counting(system, tuple(plays))

    def question(self, play: IndexPlay, chance: Random) -> IndexQuestion:
        rules, system = self._chart.rules, self._counting.system
        index, trend = play.change, trend_of(rules, play.row, play.up_card, system)
        if play.row:
            any_length = {index.move, index.otherwise} == DRAW_OR_HOLD
            long_share = 1 if index.fallback else LONG_SHARE * any_length
            cell = self._chart.all_cells[play.row, play.up_card]
            view = hand_for(self._chart, cell, chance, long_share=long_share)
            player, dealer, legal = view.hand.cards, view.dealer.cards[0], view.moves
        else:
            aces = [card for card in PACK if card.value == ACE]
            player, dealer, legal = (), chance.choice(aces), INSURANCE_MOVES
        # One deck never has a true count of −1.
        never = -1 if rules.decks == 1 and system.needs_true_count else None
        near = [index.count + it for it in _NEAR if index.count + it != never]
        chosen = self._counting.chosen(play.row, play.up_card)
        answers = {count: trend.move(count, legal, chosen) for count in near}
        # Not past another index of the same cell.
        clear = [count for count, answer in answers.items() if answer is index.move_at(count)]
        count = chance.choice(clear or near)
        return IndexQuestion(player, dealer, legal, count, answers[count])


def weakest_plays(
    past: Past, rules: Rules, student: Student, progress: Progress = unwatched
) -> list[IndexPlay]:
    """Those of the student's that were missed in their drill, the weakest first."""
    hard = (it for it in past.entries(CellEntry) if it.difficulty > _MISSED)
    # Without any, there is no need to wait for the indices.
    if not any("index " in it.cell for it in hard):
        return []
    plays = student.counting(rules, progress).plays or ()
    met = IndexPractice(past, rules, plays, student.system).met
    missed = (play for play, it in met.items() if it.difficulty > _MISSED)
    return sorted(missed, key=lambda it: (met[it].known, -met[it].difficulty))


def _described(play: IndexPlay) -> str:
    return f"{play.row or 'any'} v {play.up_card}: {play.change.move} {play.change.otherwise}"


def _saved_as(play: IndexPlay, system: System) -> tuple[str, str]:
    """The names of a play and its answer in saved games."""
    name = f"index {'long ' * play.change.fallback}{_described(play)}"
    return saved_as(name, system), str(play.change.count)
