"""Practice of a chart's cells, spaced over days by FSRS. Times are seconds since 1970."""

from collections import deque
from collections.abc import Collection, Sequence
from datetime import UTC, datetime, timedelta
from random import Random

from blackjack.coach.cells import DRAW_OR_HOLD, Cell, hands_by_row
from blackjack.coach.chart import Chart
from blackjack.coach.importance import importance
from blackjack.coach.position import VALUES, Score
from blackjack.coach.rows import CellId, Kind, splittable, total_row
from blackjack.coach.shoes import TWO_CARDS
from blackjack.engine.cards import PACK, count_values
from blackjack.engine.hand import Hand, with_cards
from blackjack.engine.moves import Move, Phase
from blackjack.engine.rules import Rules
from blackjack.engine.view import Spot, TableView, Turn
from blackjack.storage.entries import CellEntry
from blackjack.storage.past import Past

# From a wrong answer until it is asked again.
_AGAIN = timedelta(seconds=20)
# Where the second-best move costs this share of the bet, nobody makes it.
_OBVIOUS = 0.3
# A new cell is one of this many at the front, for variety.
_CHOICE = 4
# How many others come before a cell is asked again.
_BETWEEN = 3


class Knowledge:
    """What the player knows of a chart. A cell whose answer the rules have changed is new."""

    def __init__(self, past: Past, chart: Chart) -> None:
        self.chart = chart
        kept = {(it.cell, it.answer): it for it in past.entries(CellEntry)}
        names = {cell_id: _names(chart.all_cells[cell_id]) for cell_id in chart.cells}
        self.met = {cell_id: kept[it] for cell_id, it in names.items() if it in kept}

    @property
    def known(self) -> set[CellId]:
        return {cell_id for cell_id, entry in self.met.items() if entry.known}

    def due(self, now: float) -> list[CellId]:
        return [cell_id for cell_id, entry in self.met.items() if entry.due <= now]


class Practice(Knowledge):
    """Make it on a worker. `mistaken` are cells that were played wrongly, the costliest first."""

    def __init__(self, past: Past, chart: Chart, mistaken: list[CellId], chance: Random) -> None:
        super().__init__(past, chart)
        # Not before it is wanted: it takes some 50 ms to load.
        import fsrs

        self._scheduler = fsrs.Scheduler(learning_steps=[_AGAIN], relearning_steps=[_AGAIN])
        self._table, self._chance = past.table, chance
        self._recent: deque[CellId] = deque(maxlen=_BETWEEN)
        matters = importance(chart)
        costliest = sorted(
            chart.cells, key=lambda it: (matters[it].cost > _OBVIOUS, -matters[it].weight)
        )
        self._order = [it for it in dict.fromkeys([*mistaken, *costliest]) if it in chart.cells]

    def choose(self, kinds: Collection[Kind], now: float) -> CellId:
        """What is due, then what is new, then what was asked longest ago."""
        met = self.met
        cell_ids = [it for it in self._order if it[0].kind in kinds and it not in self._recent]
        if due := [it for it in cell_ids if it in met and met[it].due <= now]:
            return min(due, key=lambda it: met[it].known)
        if new := [it for it in cell_ids if it not in met]:
            return self._chance.choice(new[:_CHOICE])
        return min(cell_ids, key=lambda it: (met[it].known, met[it].answered_at))

    def deal(self, cell_id: CellId) -> TableView:
        cell = self.chart.all_cells[cell_id]
        # A long hand cannot double or surrender, so it does not show that those are known.
        may_be_long = cell.fallback is None or cell_id in self.known
        return hand_for(self.chart, cell, self._chance, may_be_long=may_be_long)

    def answer(self, cell_id: CellId, right: bool, now: float) -> CellEntry:
        """Returns what is to be kept of the answer."""
        from fsrs import Card, Rating, State

        card = Card(card_id=0)
        if last := self.met.get(cell_id):
            card = Card(
                card_id=0,
                state=State.Review if last.known else State.Learning,
                stability=last.stability,
                difficulty=last.difficulty,
                last_review=datetime.fromtimestamp(last.answered_at, UTC),
            )
        rating = Rating.Good if right else Rating.Again
        card, _ = self._scheduler.review_card(card, rating, datetime.fromtimestamp(now, UTC))
        assert card.stability is not None and card.difficulty is not None
        name, answer = _names(self.chart.all_cells[cell_id])
        self._recent.append(cell_id)
        self.met[cell_id] = CellEntry(
            table_name=self._table,
            cell=name,
            answer=answer,
            known=right,
            stability=card.stability,
            difficulty=card.difficulty,
            answered_at=int(now),
            due=int(card.due.timestamp()),
        )
        return self.met[cell_id]


def _names(cell: Cell) -> tuple[str, str]:
    """Of a cell and its answer, as they are saved."""
    return f"{cell.row} v {cell.up_card}", " ".join(filter(None, [cell.move, cell.fallback]))


# Only for the coach's figures. No payout of it is rounded.
BET = 100
_LONG_HANDS = 1 / 3


def hand_for(chart: Chart, cell: Cell, chance: Random, *, may_be_long: bool) -> TableView:
    """Deal varied cards for a cell, from a fresh shoe.

    Without `may_be_long` it has two cards, if any two are in the cell.
    """
    pairs = [] if cell.row.kind is Kind.PAIR else [(it, it) for it in splittable(chart.rules)]
    hands: Sequence[tuple[int, ...]]
    hands = [hand for hand in hands_by_row(chart.rules)[cell.row] if hand not in pairs]
    if cell.row.kind is not Kind.PAIR and (
        not hands or (may_be_long and chance.random() < _LONG_HANDS)
    ):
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
        bank=BET * rules.max_hands,
        phase=Phase.PLAYING,
        dealer=with_cards(rules, Hand(), shown),
        face_down=not rules.no_hole_card,
        spots=(Spot(bet=BET, hands=(with_cards(rules, Hand(stake=BET), *cards),)),),
        turn=Turn(0, 0),
        seen=count_values([shown, *cards]),
    )
