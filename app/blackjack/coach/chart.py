"""The strategy chart and the house edge of a table, and how much each cell matters."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import replace
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from blackjack.coach.cells import DRAW_OR_HOLD, Cell, Start, cell_of, start_of
from blackjack.coach.position import (
    ACE,
    FULL,
    TEN,
    TWO_CARDS,
    VALUES,
    Score,
    doubles_after_split,
    draws_after_split,
    full_shoe,
    order_chance,
)
from blackjack.coach.rows import (
    UP_CARDS,
    CellId,
    Row,
    all_rows,
    pair_row,
    shown_rows,
    splittable,
    total_row,
)
from blackjack.coach.solutions import Column, Progress, Solutions, solve, unwatched
from blackjack.engine.hand import Outcome, blackjack_rate, gain
from blackjack.engine.rules import CHOICES, Rules
from blackjack.engine.tables import CASINO
from blackjack.engine.view import Move


class Chart(NamedTuple):
    rules: Rules
    # By row and up-card, for every position that can arise.
    all_cells: dict[CellId, Cell]
    # The moves of the cells to show, in the order to show them. The best move comes first.
    cells: dict[CellId, tuple[Move, ...]]
    # The worth of a round per dollar, before rounding: minus the house edge.
    value: float
    # Those that leave the player a decision.
    starts: tuple[Start, ...]
    # How often a round pays for a blackjack.
    blackjacks: float

    def edge(self, bet: int) -> float:
        """What a round costs per dollar at this bet, rounding included."""
        return -self.expected(bet) / bet

    def expected(self, bet: int) -> float:
        """The worth of a round in dollars, with payouts rounded as the table rounds them."""
        worth = bet * self.value
        paid = gain(self.rules, Outcome.BLACKJACK, bet)
        worth += self.blackjacks * (paid - bet * float(blackjack_rate(self.rules)))
        if bet % 2:
            # Surrender costs more than half, and so is right less often.
            rounded = {Move.SURRENDER: gain(self.rules, Outcome.SURRENDERED, bet) / bet}
            for start in self.starts:
                if Move.SURRENDER in start.values:
                    lost = max(start.values.values()) - max((start.values | rounded).values())
                    worth -= bet * start.played * lost
        return worth


def chart(rules: Rules, progress: Progress = unwatched) -> Chart:
    return _chart(solve(rules, [FULL], progress))._replace(rules=rules)


def house_edge(rules: Rules, progress: Progress = unwatched) -> float:
    """What a round costs per dollar, with best play and before rounding."""
    return -round_value(solve(rules, [FULL], progress), FULL)


def rule_costs(rules: Rules, progress: Progress = unwatched) -> dict[str, float]:
    """For each house rule that differs from Casino's, how much lower the edge is with Casino's."""
    fields = [field for field in CHOICES if getattr(rules, field) != getattr(CASINO, field)]
    tables = [rules, *(replace(rules, **{field: getattr(CASINO, field)}) for field in fields)]
    edges: list[float] = []
    for table in tables:
        edges.append(house_edge(table, lambda share: progress((len(edges) + share) / len(tables))))
    return {field: edges[0] - edge for field, edge in zip(fields, edges[1:], strict=True)}


@lru_cache(maxsize=64)
def round_value(found: Solutions, shoe_count: int) -> float:
    """Per dollar, from the average shoe at one of COUNTS, never insuring."""
    rules = found.rules
    value = 0.0
    for start in _deals(found, shoe_count):
        if _is_blackjack(rules, start):
            value += (start.chance - start.against_blackjack) * float(blackjack_rate(rules))
            value -= 0 if rules.blackjacks_tie else start.against_blackjack
        else:
            ended = start.chance - start.played
            value += start.played * max(start.values.values(), default=-1) - ended
    return value


@lru_cache(maxsize=8)
def _chart(found: Solutions) -> Chart:
    rules, deals = found.rules, _deals(found, FULL)
    all_cells = {
        cell_id: cell_of(found, *cell_id) for cell_id in product(all_rows(rules), UP_CARDS)
    }
    return Chart(
        rules=rules,
        all_cells=all_cells,
        cells={
            cell_id: all_cells[cell_id].moves for cell_id in product(shown_rows(rules), UP_CARDS)
        },
        value=round_value(found, FULL),
        starts=tuple(start for start in deals if Move.DRAW in start.values),
        blackjacks=sum(
            start.chance - start.against_blackjack for start in deals if _is_blackjack(rules, start)
        ),
    )


def _deals(found: Solutions, shoe_count: int) -> list[Start]:
    return [
        start_of(found, Column(shoe_count, up_card), player, split=True)
        for up_card in VALUES
        for player in TWO_CARDS
    ]


def _is_blackjack(rules: Rules, start: Start) -> bool:
    return rules.blackjack_pays is not None and start.player == (ACE, TEN)


class Importance(NamedTuple):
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
        shoe = full_shoe(rules)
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
