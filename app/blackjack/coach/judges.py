"""Which move each judge makes, and what it thinks of the player's."""

from dataclasses import dataclass, replace
from enum import StrEnum, auto

from blackjack.coach.cells import cell_of, ranked
from blackjack.coach.counting import whole_count
from blackjack.coach.indices import (
    FULL_HI_LO,
    Counting,
    Index,
    has_count,
    insurance_trend,
    trend_of,
)
from blackjack.coach.position import on_table
from blackjack.coach.rows import row_of
from blackjack.coach.solutions import solutions
from blackjack.engine.hand import Outcome, gain
from blackjack.engine.rules import Rules
from blackjack.engine.view import Move, TableView, insurance_price

# Moves whose values differ by less differ by rounding error alone.
_EQUAL = 1e-9


class Judge(StrEnum):
    """These words are in settings and saved games."""

    CHART = auto()
    COUNT = auto()
    EXACT = auto()


@dataclass(frozen=True, kw_only=True)
class Advice:
    # The one in force at this table, which may not be the one asked for.
    judge: Judge
    # For each legal move, per dollar of the spot's bet. The judge's move comes first. It is the
    # best, unless the count is past an index that the student has left out or has moved.
    values: dict[Move, float]
    # The index that the count has passed, if it makes the move differ from the chart's.
    index: Index | None = None

    @property
    def move(self) -> Move:
        return next(iter(self.values))


@dataclass(frozen=True, kw_only=True)
class Verdict:
    """`cost` and `gain` are exact, against the judge's move, per dollar of the spot's bet."""

    advice: Advice
    cost: float = 0
    gain: float = 0
    # Only for a mistake against a move that the judge would not make from a fresh shoe: the whole
    # count, under the student's system.
    count: int | None = None

    @property
    def mistake(self) -> bool:
        return self.cost > 0

    @property
    def beat_judge(self) -> bool:
        return self.gain > 0


def judge_at(rules: Rules, judge: Judge) -> Judge:
    """The judge in force at a table for a player who chose this one."""
    if not rules.one_card_up:
        return Judge.EXACT
    return Judge.CHART if judge == Judge.COUNT and not has_count(rules) else Judge(judge)


def advice_for(view: TableView, judge: Judge, counting: Counting = FULL_HI_LO) -> Advice | None:
    """None when no move is due."""
    if not view.moves:
        return None
    judge = judge_at(view.rules, judge)
    if judge is Judge.COUNT:
        return _by_count(view, counting)
    values = exact_values(view) if judge is Judge.EXACT else _chart_values(view)
    return Advice(judge=judge, values=ranked(values, view.moves))


def chart_move(view: TableView) -> Move:
    """The strategy of a computer player."""
    advice = advice_for(view, Judge.CHART)
    assert advice
    return advice.move


def verdict_on(
    view: TableView, move: Move | None, judge: Judge, counting: Counting = FULL_HI_LO
) -> Verdict:
    """`view` is from before the move. None is giving the hand up, which loses its stake."""
    advice = advice_for(view, judge, counting)
    if advice is None or (move is not None and move not in view.moves):
        raise ValueError(f"There was no such move to make: {move}")
    # A side bet's value says nothing of what a round given up was worth.
    if move in right_moves(view, advice) or (move is None and Move.HOLD not in view.moves):
        return Verdict(advice=advice)
    exact = advice.values if advice.judge is Judge.EXACT else exact_values(view)
    lead, lead_unrounded = (
        (values[move] if move else -1) - values[advice.move] for values in (exact, unrounded(exact))
    )
    if lead > -_EQUAL:
        # Praise is for reading the cards, so rounding alone earns none.
        earned = move and min(lead, lead_unrounded) > _EQUAL
        return Verdict(advice=advice, gain=lead if earned else 0)
    by_shoe = advice.move is not _from_a_fresh_shoe(view, advice)
    count = whole_count(view, counting.system) if by_shoe else None
    return Verdict(advice=advice, cost=-lead, count=count)


def right_moves(view: TableView, advice: Advice) -> set[Move]:
    """The judge's move; and both moves, where rounding changes which is the best."""
    both = {best_of(rounded(view, advice)), best_of(unrounded(advice.values))}
    return both if advice.move in both else {advice.move}


def exact_values(view: TableView) -> dict[Move, float]:
    """Per dollar of the spot's bet, for every card seen. Empty when no move is due."""
    if not view.moves:
        return {}
    # NumPy takes longer to load than the window takes to open.
    from blackjack.coach.solver.values import move_values

    return move_values(view)


def rounded(view: TableView, advice: Advice) -> dict[Move, float]:
    """The judge's values at this table, where half of an odd bet is rounded down."""
    values, bet = dict(advice.values), view.in_play.bet
    if bet % 2 and advice.judge is not Judge.EXACT:
        if Move.SURRENDER in values:
            values[Move.SURRENDER] = gain(view.rules, Outcome.SURRENDERED, bet) / bet
        if Move.INSURE in values:
            values[Move.INSURE] *= insurance_price(view) / (bet / 2)
    return values


def unrounded(values: dict[Move, float]) -> dict[Move, float]:
    """The values at a real casino, where a surrender returns half of an odd bet too."""
    return {move: -0.5 if move is Move.SURRENDER else value for move, value in values.items()}


def best_of(values: dict[Move, float]) -> Move:
    return next(iter(ranked(values)))


def _chart_values(view: TableView) -> dict[Move, float]:
    if row := row_of(view):
        return cell_of(solutions(view.rules), row, view.dealer.cards[0].value).values
    return insurance_trend(view.rules).full_shoe


def _by_count(view: TableView, counting: Counting) -> Advice:
    row, up_card, legal = row_of(view), view.dealer.cards[0].value, view.moves
    trend = trend_of(view.rules, row, up_card, counting.system)
    count, chosen = whole_count(view, counting.system), counting.chosen(row, up_card)
    values, move = trend.values(count, legal), trend.move(count, legal, chosen)
    index = trend.passed(count, legal, chosen)
    return Advice(judge=Judge.COUNT, values={move: values[move]} | values, index=index)


def _from_a_fresh_shoe(view: TableView, advice: Advice) -> Move:
    """The chart's move for Count; for Exact, its own with only the cards on the table seen."""
    if advice.judge is not Judge.EXACT:
        return best_of(ranked(_chart_values(view), view.moves))
    fresh = replace(view, seen=on_table(view))
    return advice.move if fresh == view else best_of(exact_values(fresh))
