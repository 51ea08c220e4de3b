"""How much each cell of a chart matters in real play."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass

from blackjack.coach.cells import DRAW_OR_HOLD, Cell
from blackjack.coach.chart import Chart
from blackjack.coach.position import VALUES, Score, doubles_after_split, draws_after_split
from blackjack.coach.rows import UP_CARDS, CellId, Row, pair_row, splittable, total_row
from blackjack.coach.shoes import FULL, average_shoe, order_chance
from blackjack.engine.moves import Move


@dataclass(frozen=True, kw_only=True)
class Importance:
    # How many times in a round a chart player meets the cell, with any number of cards.
    frequency: float = 0
    # What making the second-best legal move every time would cost a round, per dollar.
    weight: float = 0

    @property
    def cost(self) -> float:
        """Of the second-best move, each time."""
        return self.weight / self.frequency if self.frequency else 0


def importance(chart: Chart) -> dict[CellId, Importance]:
    """For each of `all_cells`. Later cards come in a full shoe's shares, and nothing is resplit."""
    found = dict.fromkeys(chart.all_cells, Importance())
    for cell, legal, chance in decisions(chart):
        best, second, *_ = (value for move, value in cell.values.items() if move in legal)
        so_far = found[cell.row, cell.up_card]
        found[cell.row, cell.up_card] = Importance(
            frequency=so_far.frequency + chance, weight=so_far.weight + chance * (best - second)
        )
    return found


def decisions(chart: Chart) -> list[tuple[Cell, Collection[Move], float]]:
    """Each that a chart player meets: its cell, its legal moves, and how often it comes a round."""
    return [decision for up_card in UP_CARDS for decision in _Play(chart, up_card).decisions]


class _Play:
    """Every decision that a chart player meets against one up-card."""

    def __init__(self, chart: Chart, up_card: int) -> None:
        self.decisions: list[tuple[Cell, Collection[Move], float]] = []
        self._chart, self._up_card = chart, up_card
        rules = chart.rules
        shoe = average_shoe(rules.decks, FULL)
        self._shares = {value: order_chance(shoe, [value]) for value in VALUES}
        # How often a draw makes each score.
        self._drawn: dict[Score, float] = defaultdict(float)

        for start in chart.starts:
            if start.dealer == up_card:
                score, (low, high) = Score().plus(rules, start.player), start.player
                row = pair_row(low) if low == high and low in splittable(rules) else None
                if self._decide(score, start.values, start.played, row) is Move.SPLIT:
                    self._split(low, start.played)
        # A draw only adds points, so the fewest are complete first.
        while self._drawn:
            score = min(self._drawn)
            self._decide(score, DRAW_OR_HOLD, self._drawn.pop(score))

    def _split(self, pair: int, chance: float) -> None:
        rules = self._chart.rules
        if draws_after_split(rules, pair):
            for second, share in self._shares.items():
                double = {Move.DOUBLE} if doubles_after_split(rules, pair, second) else set()
                score = Score().plus(rules, [pair, second])
                self._decide(score, DRAW_OR_HOLD | double, 2 * chance * share)

    def _decide(
        self, score: Score, legal: Collection[Move], chance: float, row: Row | None = None
    ) -> Move:
        if score.total >= 21:
            return Move.HOLD
        cell = self._chart.all_cells[row or total_row(score), self._up_card]
        self.decisions.append((cell, legal, chance))
        move = cell.first_of(legal)
        if move is Move.DRAW:
            for value, share in self._shares.items():
                self._drawn[score.plus(self._chart.rules, [value])] += chance * share
        return move
