"""How the count changes the best move and the edge.

An index is where the best of a decision's figures changes, so the two can never disagree.
"""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import pairwise
from typing import TYPE_CHECKING, NamedTuple

from blackjack.coach.cells import DRAW_OR_HOLD, cell_of, hands_by_row, ranked, start_of
from blackjack.coach.chart import house_edge, round_value
from blackjack.coach.counting import HI_LO, MOST_COUNT, System
from blackjack.coach.position import ACE, COUNTS, FULL, TEN, average_shoe, full_shoe, order_chance
from blackjack.coach.rows import UP_CARDS, CellId, Kind, Row, all_rows
from blackjack.coach.solutions import Column, Progress, position_at, solutions, solve, unwatched
from blackjack.engine.rules import Rules
from blackjack.engine.view import Move

if TYPE_CHECKING:
    from blackjack.coach.solver.by_count import Split

INSURANCE_MOVES = frozenset({Move.INSURE, Move.DECLINE})

# Each move's value at each of a system's counts.
Figures = dict[Move, list[float]]


@dataclass(frozen=True, kw_only=True)
class Index:
    """Make `move` at or above this count, and `otherwise` below it."""

    count: int
    move: Move
    otherwise: Move
    # Whether play leaves the chart at or above the count, rather than below it.
    rising: bool
    # Whether it is only for hands that may not surrender, or may only draw or hold.
    fallback: bool = False

    @property
    def switch(self) -> tuple[int, Move, Move]:
        """It is the same for equal indices, whichever hands they are for."""
        return self.count, self.move, self.otherwise

    def move_at(self, count: int) -> Move:
        return self.move if count >= self.count else self.otherwise


class IndexPlay(NamedTuple):
    # None for insurance.
    row: Row | None
    up_card: int
    change: Index

    def at(self, count: int) -> "IndexPlay":
        """The same play, with another number."""
        return self._replace(change=replace(self.change, count=count))


class Counting(NamedTuple):
    """How someone counts: the system, and the index plays that they make."""

    system: System = HI_LO
    # With the numbers that they use. None stands for every index, as it is computed.
    plays: tuple[IndexPlay, ...] | None = None

    def chosen(self, row: Row | None, up_card: int) -> list[Index] | None:
        """The indices of one decision, as a `Trend` takes them."""
        if self.plays is None:
            return None
        return [it.change for it in self.plays if (it.row, it.up_card) == (row, up_card)]


FULL_HI_LO = Counting()


class Trend:
    """The value of each move of one decision, as the count changes."""

    def __init__(
        self, full_shoe: dict[Move, float], by_count: Callable[[], Figures], counts: range
    ) -> None:
        """`by_count` is slow, and is called only once a count is asked about."""
        self.full_shoe = ranked(full_shoe)
        self._by_count, self._counts = by_count, counts

    @cached_property
    def _figures(self) -> Figures:
        return self._by_count()

    def values(self, count: int, legal: Collection[Move]) -> dict[Move, float]:
        """The best first. The count is rounded down."""
        place = self._within(count) - self._counts[0]
        return ranked({move: self._figures[move][place] for move in legal})

    def usual(self, legal: Collection[Move]) -> Move:
        """The chart's move."""
        return next(move for move in self.full_shoe if move in legal)

    def move(self, count: int, legal: Collection[Move], chosen: list[Index] | None = None) -> Move:
        """The best; or that of someone who leaves the chart only by the chosen indices."""
        if chosen is None:
            return next(iter(self.values(count, legal)))
        index = self.passed(count, legal, chosen)
        return index.move_at(self._within(count)) if index else self.usual(legal)

    def indices(self, legal: Collection[Move]) -> list[Index]:
        """From the lowest count up."""
        usual, middle = self.usual(legal), self._counts[len(self._counts) // 2]
        moves = sorted(legal)
        by_count = zip(*(self._figures[move] for move in moves), strict=True)
        best = [moves[values.index(max(values))] for values in by_count]
        return [
            Index(
                count=count,
                move=move,
                otherwise=otherwise,
                rising=otherwise is usual or (move is not usual and count > middle),
            )
            for count, (otherwise, move) in zip(self._counts[1:], pairwise(best), strict=True)
            if move is not otherwise
        ]

    def passed(
        self, count: int, legal: Collection[Move], chosen: list[Index] | None = None
    ) -> Index | None:
        """The index by which the move at this count differs from the chart's, if it does."""
        if chosen is not None:
            return self._by_chosen(self._within(count), legal, chosen)
        if self.move(count, legal) is self.usual(legal):
            return None
        passed = [it for it in self.indices(legal) if it.rising == (count >= it.count)]
        return min(passed, key=lambda it: abs(it.count - 0.5 - count), default=None)

    def _by_chosen(self, count: int, legal: Collection[Move], chosen: list[Index]) -> Index | None:
        move, passed = self.usual(legal), None
        # The index nearest to the count has the last word. A fallback only chooses between its own
        # two moves, so that it never undoes a surrender or a double.
        for index in sorted(chosen, key=lambda it: (it.fallback, -abs(it.count - 0.5 - count))):
            both = {index.move, index.otherwise}
            leaves = not index.fallback and index.rising == (count >= index.count)
            if both.issubset(legal) and (leaves or move in both) and index.move_at(count) != move:
                move, passed = index.move_at(count), index
        return None if move is self.usual(legal) else passed

    def _within(self, count: int) -> int:
        return max(self._counts[0], min(count, self._counts[-1]))


def trend_of(rules: Rules, row: Row | None, up_card: int, system: System) -> Trend:
    """With no row, it is that of insurance."""
    return cell_trend(rules, row, up_card, system) if row else insurance_trend(rules, system)


@lru_cache(maxsize=1024)
def cell_trend(rules: Rules, row: Row, up_card: int, system: System = HI_LO) -> Trend:
    full = cell_of(solutions(rules), row, up_card).values

    def by_count() -> Figures:
        figures, splits = _column(rules, up_card, system)
        if row in splits:
            return figures[row] | {Move.SPLIT: splits[row].values(full[Move.SPLIT])}
        return figures[row]

    return Trend(full, by_count, system.counts(rules.decks))


@lru_cache(maxsize=8)
def insurance_trend(rules: Rules, system: System = HI_LO) -> Trend:
    """Per dollar of the opening bet, of which insurance costs half."""

    def by_count() -> Figures:
        from blackjack.coach.solver.by_count import insurance_by_count

        return insurance_by_count(rules, system)

    full = {Move.INSURE: _insurance(rules, full_shoe(rules)), Move.DECLINE: 0.0}
    return Trend(full, by_count, system.counts(rules.decks))


def has_count(rules: Rules) -> bool:
    """Whether the Count judge can differ from the chart."""
    return rules.one_card_up and rules.shuffle_after > 0


def indices(
    rules: Rules, progress: Progress = unwatched, system: System = HI_LO
) -> dict[CellId, list[Index]]:
    """By row and up-card, for the cells that have any. There are none without `has_count`."""
    if not has_count(rules):
        return {}
    solve(rules, [FULL], lambda share: progress(share / 2))
    for done, up_card in enumerate(UP_CARDS, start=1):
        _column(rules, up_card, system)
        progress((1 + done / len(UP_CARDS)) / 2)
    return _indices(rules, system)


def insurance_index(rules: Rules, system: System = HI_LO) -> Index | None:
    if not (rules.insurance and has_count(rules)):
        return None
    return next(iter(insurance_trend(rules, system).indices(INSURANCE_MOVES)), None)


def edge_at(
    rules: Rules, count: float, progress: Progress = unwatched, system: System = HI_LO
) -> float:
    """The house edge before a deal at this count, with best play, unrounded."""
    count = system.as_hi_lo(rules, count)
    if count == 0:
        return house_edge(rules, progress)
    found, count = solve(rules, COUNTS, progress), max(-MOST_COUNT, min(count, MOST_COUNT))
    value = _parabola(COUNTS, [round_value(found, at) for at in COUNTS])(count)
    if rules.insurance:
        # Taken only where it gains, which is a corner that a parabola would smooth away.
        shoes = [average_shoe(rules.decks, at) for at in COUNTS]
        gains = [order_chance(shoe, [ACE]) * _insurance(rules, shoe) for shoe in shoes]
        value += max(_parabola(COUNTS, gains)(count), 0)
    return -value


@lru_cache(maxsize=40)
def _column(
    rules: Rules, up_card: int, system: System
) -> tuple[dict[Row, Figures], dict[Row, "Split"]]:
    # NumPy takes longer to load than the window takes to open.
    from blackjack.coach.solver.by_count import rows_by_count

    found, column = solutions(rules), Column(FULL, up_card)
    starts = {
        row: [start_of(found, column, it, split=False) for it in hands_by_row(found.rules)[row]]
        for row in all_rows(rules)
    }
    return rows_by_count(position_at(rules, column), starts, system)


@lru_cache(maxsize=8)
def _indices(rules: Rules, system: System) -> dict[CellId, list[Index]]:
    by_cell = {}
    for row in all_rows(rules):
        for up_card in UP_CARDS:
            trend = cell_trend(rules, row, up_card, system)
            moves = frozenset(trend.full_shoe)
            listed = trend.indices(moves)
            # After a split, and after a draw, which leaves no pair.
            fewer = [moves - {Move.SURRENDER}, *([] if row.kind is Kind.PAIR else [DRAW_OR_HOLD])]
            for index in (index for legal in fewer for index in trend.indices(legal)):
                if all(index.switch != known.switch for known in listed):
                    listed.append(replace(index, fallback=True))
            if listed:
                by_cell[row, up_card] = listed
    return by_cell


def _insurance(rules: Rules, shoe: tuple[int, ...]) -> float:
    blackjack = shoe[TEN - 1] / (sum(shoe) - 1) if rules.blackjack_pays else 0
    return (3 * blackjack - 1) / 2


def _parabola(xs: Sequence[float], ys: Sequence[float]) -> Callable[[float], float]:
    """Through three points, in Newton's form. NumPy has this, but a kept chart does not load it."""
    (x0, x1, x2), (y0, y1, y2) = xs, ys
    slope = (y1 - y0) / (x1 - x0)
    bend = ((y2 - y0) / (x2 - x0) - slope) / (x2 - x1)
    return lambda x: y0 + (x - x0) * (slope + (x - x1) * bend)
