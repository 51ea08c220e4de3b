"""How the Hi-Lo true count changes the best move and the edge.

Each figure is solved for the three average shoes of COUNTS, and follows the parabola through them.
Two things would not lie on that parabola, and `CellTrend` mends them: longer hands, and resplits.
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
from blackjack.coach.shoes import COUNTS, FULL, RICH, average_shoe, count_after, order_chance
from blackjack.coach.solutions import (
    Column,
    Leads,
    Progress,
    Solutions,
    solutions,
    solve,
    unwatched,
)
from blackjack.engine.moves import Move
from blackjack.engine.rules import Rules

# A count further from 0 is taken as this. The parabolas grow too rough there.
MOST_COUNT = 15
# With fewer than 52 cards unseen, a true count that is rounded down to 0 is exactly 0. One of −1
# never comes, and goes with the step below.
_STEPS_OF_ONE_DECK = {0: 0.0, -1: -1.5}

Curve = Callable[[float], float]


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

    @property
    def switch(self) -> tuple[int, Move, Move]:
        """It is the same for equal indices, whichever hands they are for."""
        return self.count, self.move, self.otherwise


class Trend:
    """The value of each move of one decision, as the count changes."""

    def __init__(
        self, rules: Rules, counts: Sequence[float], values: Sequence[dict[Move, float]]
    ) -> None:
        """The counts and values are in the order of COUNTS."""
        self._steps = _STEPS_OF_ONE_DECK if rules.decks == 1 else {}
        self.full_shoe = ranked(values[0])
        self._curves = {
            move: _parabola(counts, [figures[move] for figures in values]) for move in values[0]
        }

    def values(self, count: int, legal: Collection[Move]) -> dict[Move, float]:
        """The best first. A count that was rounded down stands for the middle of its step."""
        middle = self._steps.get(count, _within_range(count) + 0.5)
        return ranked(self._figures(middle), legal)

    def _figures(self, count: float) -> dict[Move, float]:
        return {move: curve(count) for move, curve in self._curves.items()}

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

    def passed(self, count: int, legal: Collection[Move]) -> Index | None:
        """The index by which the move at this count differs from the chart's, if it does."""
        if next(iter(self.values(count, legal))) is next(iter(ranked(self.full_shoe, legal))):
            return None
        passed = [it for it in self.indices(legal) if it.rising == (count >= it.count)]
        return min(passed, key=lambda it: abs(it.count - 0.5 - count), default=None)


class CellTrend(Trend):
    """The trend of a cell, whose own figures are those of its two-card hands."""

    def __init__(self, found: Solutions, row: Row, up_card: int) -> None:
        cells = [cell_of(found, row, up_card, count) for count in COUNTS]
        super().__init__(found.rules, [it.true_count for it in cells], [it.values for it in cells])
        hands = [found.hands(Column(count, up_card)) for count in COUNTS]
        self._lead = _lead_curve(row, [it.leads for it in hands])
        self._long_lead = _lead_curve(row, [it.long_leads for it in hands])
        self._one_split = (
            _one_split(found.rules, row.card, up_card) if row.kind is Kind.PAIR else None
        )

    def _figures(self, count: float) -> dict[Move, float]:
        figures = super()._figures(count)
        surrenders = next(iter(ranked(figures))) is Move.SURRENDER
        if curve := self._long_lead if surrenders else self._lead:
            # Draw or Hold is settled over all the hands that have to choose. The better keeps its
            # figure, since only two cards can weigh it against a double or a surrender.
            lead = curve(count)
            better, worse = (Move.HOLD, Move.DRAW) if lead > 0 else (Move.DRAW, Move.HOLD)
            figures[worse] = figures[better] - abs(lead)
        if self._one_split:
            # Splitting again pays only where splitting once does. A parabola would smooth that
            # corner away, and so split too soon.
            once = self._one_split(count)
            unsplit = max(figures[it] for it in figures.keys() - {Move.SPLIT, Move.SURRENDER})
            figures[Move.SPLIT] = max(once, figures[Move.SPLIT]) if once > unsplit else once
        return figures


@lru_cache(maxsize=1024)
def cell_trend(found: Solutions, row: Row, up_card: int) -> Trend:
    return CellTrend(found, row, up_card)


def insurance_trend(rules: Rules) -> Trend:
    """Per dollar of the opening bet, of which insurance costs half."""
    shoes = [average_shoe(rules.decks, count) for count in COUNTS]
    values = [{Move.INSURE: _insurance(rules, shoe), Move.DECLINE: 0.0} for shoe in shoes]
    return Trend(rules, [count_after(shoe, [ACE]) for shoe in shoes], values)


def has_count(rules: Rules) -> bool:
    """Whether the Count judge can differ from the chart."""
    return rules.one_card_up and rules.shuffle_after > 0


def indices(rules: Rules, progress: Progress = unwatched) -> dict[CellId, list[Index]]:
    """By row and up-card, for the cells that have any. There are none without `has_count`."""
    if not has_count(rules):
        return {}
    found = solve(rules, COUNTS, lambda share: progress(0.75 * share))
    solve(_without_resplits(rules), COUNTS, lambda share: progress(0.75 + 0.25 * share))
    return _indices(found)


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
                if all(index.switch != known.switch for known in listed):
                    listed.append(replace(index, fallback=True))
            if listed:
                by_cell[row, up_card] = listed
    return by_cell


def _lead_curve(row: Row, by_shoe: Sequence[Leads]) -> Curve | None:
    points = [leads.get(str(row), []) for leads in by_shoe]
    return _parabola(*zip(*points, strict=True)) if all(points) else None


def _one_split(rules: Rules, pair: int, up_card: int) -> Curve:
    """The value of splitting a pair and never splitting it again."""
    found = solutions(_without_resplits(rules))

    def through(*shoes: int) -> Curve:
        cards = [pair, pair, up_card]
        counts = [count_after(average_shoe(rules.decks, it), cards) for it in shoes]
        return _parabola(counts, [found.split(Column(it, up_card), pair) for it in shoes])

    usual = through(*COUNTS)
    if pair != TEN:
        return usual
    # Tens are split only at high counts, where the hands that come of them are played otherwise
    # than in the poorest shoe.
    rich = through(FULL, max(COUNTS), RICH)
    return lambda count: rich(count) if count > 0 else usual(count)


def _without_resplits(rules: Rules) -> Rules:
    return replace(rules, max_hands=min(rules.max_hands, 2), resplit_aces=False)


def _insurance(rules: Rules, shoe: tuple[int, ...]) -> float:
    blackjack = shoe[TEN - 1] / (sum(shoe) - 1) if rules.blackjack_pays else 0
    return (3 * blackjack - 1) / 2


def _within_range(count: float) -> float:
    return max(-MOST_COUNT, min(count, MOST_COUNT))


def _parabola(xs: Sequence[float], ys: Sequence[float]) -> Curve:
    """Through three points, in Newton's form. NumPy has this, but a kept chart does not load it."""
    (x0, x1, x2), (y0, y1, y2) = xs, ys
    slope = (y1 - y0) / (x1 - x0)
    bend = ((y2 - y0) / (x2 - x0) - slope) / (x2 - x1)
    return lambda x: y0 + (x - x0) * (slope + (x - x1) * bend)
