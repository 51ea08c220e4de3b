"""How the Hi-Lo true count changes the best move and the edge.

Each figure is solved for the three average shoes of COUNTS, and follows the parabola through them.
An index is where the best of these figures changes, so the two can never disagree.
"""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import pairwise

from blackjack.coach.cells import DRAW_OR_HOLD, cell_of, ranked
from blackjack.coach.chart import round_value
from blackjack.coach.position import ACE, TEN
from blackjack.coach.rows import UP_CARDS, CellId, Kind, Row, all_rows
from blackjack.coach.shoes import COUNTS, FULL, average_shoe, count_after, order_chance
from blackjack.coach.solutions import Progress, Solutions, solve, unwatched
from blackjack.engine.moves import Move
from blackjack.engine.rules import Rules

# A count further from 0 is taken as this. The parabolas grow too rough there.
MOST_COUNT = 15


@dataclass(frozen=True, kw_only=True)
class Index:
    """Make `move` at or above this true count, rounded down, and `otherwise` below it."""

    count: int
    move: Move
    otherwise: Move
    # Whether play leaves the chart at or above the count, rather than below it.
    rising: bool
    # Whether it is only for hands that may not surrender, or may only draw or hold.
    fallback: bool = False


class Trend:
    """The value of each move of one decision, as the count changes."""

    def __init__(self, counts: Sequence[float], values: Sequence[dict[Move, float]]) -> None:
        """Both are in the order of COUNTS."""
        self.full_shoe = ranked(values[0])
        self._curves = {
            move: _parabola(counts, [figures[move] for figures in values]) for move in values[0]
        }

    def values(self, count: int, legal: Collection[Move]) -> dict[Move, float]:
        """The best first. A count that was rounded down stands for the middle of its step."""
        middle = _within_range(count) + 0.5
        return ranked({move: self._curves[move](middle) for move in legal})

    def indices(self, legal: Collection[Move]) -> list[Index]:
        """From the lowest count up."""
        usual = next(move for move in self.full_shoe if move in legal)
        counts = range(-MOST_COUNT, MOST_COUNT + 1)
        best = [next(iter(self.values(count, legal))) for count in counts]
        return [
            Index(
                count=count,
                move=move,
                otherwise=otherwise,
                rising=otherwise is usual or (move is not usual and count > 0),
            )
            for count, (otherwise, move) in zip(counts[1:], pairwise(best), strict=True)
            if move is not otherwise
        ]


def cell_trend(found: Solutions, row: Row, up_card: int) -> Trend:
    cells = [cell_of(found, row, up_card, count) for count in COUNTS]
    return Trend([cell.true_count for cell in cells], [cell.values for cell in cells])


def insurance_trend(rules: Rules) -> Trend:
    """Per dollar of the opening bet, of which insurance costs half."""
    shoes = [average_shoe(rules.decks, count) for count in COUNTS]
    values = [{Move.INSURE: _insurance(rules, shoe), Move.DECLINE: 0.0} for shoe in shoes]
    return Trend([count_after(shoe, [ACE]) for shoe in shoes], values)


def has_count(rules: Rules) -> bool:
    """Whether the Count judge can differ from the chart."""
    return rules.one_card_up and rules.shuffle_after > 0


def indices(rules: Rules, progress: Progress = unwatched) -> dict[CellId, list[Index]]:
    """By row and up-card, for the cells that have any. There are none without `has_count`."""
    return _indices(solve(rules, COUNTS, progress)) if has_count(rules) else {}


def insurance_index(rules: Rules) -> Index | None:
    if not (rules.insurance and has_count(rules)):
        return None
    return next(iter(insurance_trend(rules).indices([Move.INSURE, Move.DECLINE])), None)


def edge_at(rules: Rules, count: float, progress: Progress = unwatched) -> float:
    """The house edge before a deal at this true count, with best play and before rounding."""
    if count == 0:
        return -round_value(solve(rules, [FULL], progress), FULL)
    found, count = solve(rules, COUNTS, progress), _within_range(count)
    value = _parabola(COUNTS, [round_value(found, at) for at in COUNTS])(count)
    if rules.insurance:
        # Taken only where it gains, which is a corner that a parabola would smooth away.
        shoes = [average_shoe(rules.decks, at) for at in COUNTS]
        gains = [order_chance(shoe, [ACE]) * _insurance(rules, shoe) for shoe in shoes]
        value += max(_parabola(COUNTS, gains)(count), 0)
    return -value


@lru_cache(maxsize=8)
def _indices(found: Solutions) -> dict[CellId, list[Index]]:
    by_cell = {}
    for row in all_rows(found.rules):
        for up_card in UP_CARDS:
            trend = cell_trend(found, row, up_card)
            moves = frozenset(trend.full_shoe)
            listed = trend.indices(moves)
            # After a split, and after a draw, which leaves no pair.
            fewer = [moves - {Move.SURRENDER}, *([] if row.kind is Kind.PAIR else [DRAW_OR_HOLD])]
            for index in (index for legal in fewer for index in trend.indices(legal)):
                if all(_switch(index) != _switch(known) for known in listed):
                    listed.append(replace(index, fallback=True))
            if listed:
                by_cell[row, up_card] = listed
    return by_cell


def _switch(index: Index) -> tuple[int, Move, Move]:
    return index.count, index.move, index.otherwise


def _insurance(rules: Rules, shoe: tuple[int, ...]) -> float:
    blackjack = shoe[TEN - 1] / (sum(shoe) - 1) if rules.blackjack_pays else 0
    return (3 * blackjack - 1) / 2


def _within_range(count: float) -> float:
    return max(-MOST_COUNT, min(count, MOST_COUNT))


def _parabola(xs: Sequence[float], ys: Sequence[float]) -> Callable[[float], float]:
    """Through three points, in Newton's form. NumPy has this, but a kept chart does not load it."""
    (x0, x1, x2), (y0, y1, y2) = xs, ys
    slope = (y1 - y0) / (x1 - x0)
    bend = ((y2 - y0) / (x2 - x0) - slope) / (x2 - x1)
    return lambda x: y0 + (x - x0) * (slope + (x - x1) * bend)
