"""Practice of a chart's cells: the order in which they are taught, and the hands that ask them."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise, product, zip_longest
from random import Random

from blackjack.coach.cells import DRAW_OR_HOLD, Cell, hands_by_row
from blackjack.coach.chart import Chart, importance
from blackjack.coach.position import TWO_CARDS, VALUES, Score
from blackjack.coach.rows import UP_CARDS, CellId, Kind, shown_rows, splittable, total_row
from blackjack.engine.cards import PACK, count_values
from blackjack.engine.hand import Hand, with_cards
from blackjack.engine.rules import Rules
from blackjack.engine.view import Move, Phase, Spot, TableView, Turn
from blackjack.storage.queries import Past
from blackjack.study.quiz import Schedule

# Where the second-best move costs this share of the bet, nobody makes it.
_OBVIOUS = 0.3
# A hard total below this can neither bust nor be worth much, so everyone draws.
_LOWEST_TO_THINK_ABOUT = 9
# Only for the coach's figures. No payout of it is rounded.
_BET = 100
# Of the hands that ask a cell, so many have three or four cards.
LONG_SHARE = 1 / 3


class Knowledge(Schedule[CellId]):
    """What the player knows of a chart."""

    def __init__(self, past: Past, chart: Chart) -> None:
        super().__init__(past, {it: _names(chart.all_cells[it]) for it in chart.cells})
        self.chart = chart


class Practice(Knowledge):
    """Make it on a worker. `mistaken` are cells that were played wrongly, the costliest first."""

    def __init__(self, past: Past, chart: Chart, mistaken: list[CellId], chance: Random) -> None:
        super().__init__(past, chart)
        # The only kind of hand to ask, if any.
        self.kind: Kind | None = None
        order = dict.fromkeys([*mistaken, *teaching_order(chart, chance)])
        self.items = [it for it in order if it in chart.cells]

    def wanted(self, now: float) -> list[CellId]:
        return [it for it in super().wanted(now) if self.kind in (None, it[0].kind)]

    def deal(self, cell_id: CellId, chance: Random) -> TableView:
        cell = self.chart.all_cells[cell_id]
        # A long hand cannot double or surrender, so it does not show that those are known.
        may_be_long = cell.fallback is None or cell_id in self.known
        return hand_for(self.chart, cell, chance, long_share=LONG_SHARE * may_be_long)


def teaching_order(chart: Chart, chance: Random) -> list[CellId]:
    """The families' boundaries, then their insides, and last what is obvious.

    A family is the hands of one kind that take one move, such as the soft doubles. The families
    take turns in no fixed order, each with its costliest cells first.
    """
    matters, boundary = importance(chart), _boundary(chart)
    families: dict[tuple[Kind, Move], list[CellId]] = defaultdict(list)
    inside, obvious = [], []
    for cell_id in sorted(chart.cells, key=lambda it: -matters[it].weight):
        row, move = cell_id[0], chart.all_cells[cell_id].move
        low = row.kind is Kind.HARD and row.total < _LOWEST_TO_THINK_ABOUT and move is Move.DRAW
        if cell_id in boundary and not low:
            families[row.kind, move].append(cell_id)
        elif low or (matters[cell_id].cost > _OBVIOUS and move in DRAW_OR_HOLD):
            obvious.append(cell_id)
        else:
            inside.append(cell_id)
    turns = (
        it
        for turn in zip_longest(*families.values())
        for it in chance.sample(turn, len(turn))
        if it
    )
    return [*turns, *inside, *obvious]


def _boundary(chart: Chart) -> set[CellId]:
    """The cells that lie next to one with another move, and the pairs that are always split."""
    rows = shown_rows(chart.rules)
    neighbours = [((row, a), (row, b)) for row in rows for a, b in pairwise(UP_CARDS)]
    totals = [(a, b) for a, b in pairwise(rows) if a.kind is b.kind is not Kind.PAIR]
    neighbours += [((a, up_card), (b, up_card)) for a, b in totals for up_card in UP_CARDS]
    moves = {cell_id: ranked[0] for cell_id, ranked in chart.cells.items()}
    always = [row for row in rows if all(moves[row, it] is Move.SPLIT for it in UP_CARDS)]
    found = {it for a, b in neighbours if moves[a] is not moves[b] for it in (a, b)}
    return found | set(product(always, UP_CARDS))


def _names(cell: Cell) -> tuple[str, str]:
    """Of a cell and its answer, as they are saved."""
    return f"{cell.row} v {cell.up_card}", " ".join(filter(None, [cell.move, cell.fallback]))


def hand_for(chart: Chart, cell: Cell, chance: Random, *, long_share: float) -> TableView:
    """Deal varied cards for a cell, from a fresh shoe.

    `long_share` is the chance of more than two cards, where the cell has hands of both lengths.
    """
    pairs = [] if cell.row.kind is Kind.PAIR else [(it, it) for it in splittable(chart.rules)]
    hands: Sequence[tuple[int, ...]]
    hands = [hand for hand in hands_by_row(chart.rules)[cell.row] if hand not in pairs]
    if cell.row.kind is not Kind.PAIR and (not hands or chance.random() < long_share):
        hands = _long_hands(chart, cell, chance.choice([3, 3, 4])) or hands
    player = list(chance.choice(hands))
    player[:2] = chance.sample(player[:2], 2)
    return _view(chart.rules, player, cell.up_card, chance)


def _long_hands(chart: Chart, cell: Cell, most: int) -> list[tuple[int, ...]]:
    """Those of three cards or up to `most`, on whose way it was better to draw than to hold."""
    rules = chart.rules
    grown: dict[tuple[int, ...], Score] = {hand: Score().plus(rules, hand) for hand in TWO_CARDS}
    found: list[tuple[int, ...]] = []
    for _ in range(most - 2):
        grown = {
            (*hand, value): score.plus(rules, [value])
            for hand, score in grown.items()
            if score.total < 21
            and chart.all_cells[total_row(score), cell.up_card].first_of(DRAW_OR_HOLD) is Move.DRAW
            for value in VALUES
        }
        found += [hand for hand, score in grown.items() if total_row(score) == cell.row]
    # A deck has four of a kind.
    return [hand for hand in found if hand.count(cell.up_card) < 4]


def _view(rules: Rules, player: list[int], up_card: int, chance: Random) -> TableView:
    pack = chance.sample(PACK, len(PACK))
    shown, *cards = (
        pack.pop([card.value for card in pack].index(value)) for value in (up_card, *player)
    )
    return TableView(
        rules=rules,
        bank=_BET * rules.max_hands,
        phase=Phase.PLAYING,
        dealer=with_cards(rules, Hand(), shown),
        face_down=not rules.no_hole_card,
        spots=(Spot(bet=_BET, hands=(with_cards(rules, Hand(stake=_BET), *cards),)),),
        turn=Turn(0, 0),
        seen=count_values([shown, *cards]),
    )
