"""The deals from a shoe, solved."""

import numpy as np

from blackjack.coach.counting import HI_LO
from blackjack.coach.position import Position, Score
from blackjack.coach.rows import Kind, Row
from blackjack.coach.shoes import TWO_CARDS
from blackjack.coach.solutions import Leads
from blackjack.coach.solver.draws import NOWHERE, Draws, Floats, scores
from blackjack.coach.solver.hand import Worths, solve_hand
from blackjack.coach.solver.split import split_value
from blackjack.coach.solver.values import AMPLE_STAKES
from blackjack.engine.moves import Move


def solve_deals(position: Position) -> tuple[list[list[float]], Leads, Leads]:
    """Solve the hands of `HandValues`, with only the up-card dealt so far."""
    # Every hand grows from the empty one, so one solution serves them all.
    hands, worths = solve_hand(position, Score())
    solved = []
    for low, high in TWO_CARDS:
        values = dict.fromkeys((Move.HOLD, Move.DRAW, Move.DOUBLE), -1.0)
        if Score().plus(position.rules, [low, high]).total <= 21:
            values |= worths.values(hands.leads_to[hands.leads_to[0, low - 1], high - 1])
        solved.append(list(values.values()))
    orders = _orders_in_play(hands, worths)
    longer = orders * (hands.cards.sum(axis=1) > 2)
    return solved, _leads(position, hands, worths, orders), _leads(position, hands, worths, longer)


def _leads(position: Position, hands: Draws, worths: Worths, orders: Floats) -> Leads:
    points, totals = scores(position.rules, Score(), hands.cards)
    left = np.array(position.unseen) - hands.cards
    counts = -52 * (left @ HI_LO) / left.sum(axis=1)
    met = (orders * worths.reach > 0) & (totals < 21)
    leads = {}
    for kind, of_kind in ((Kind.HARD, totals == points), (Kind.SOFT, totals > points)):
        for total in np.unique(totals[met & of_kind]).tolist():
            ways = orders * (of_kind & (totals == total))
            sums = (ways @ (worths.reach * counts), ways @ (worths.hold - worths.draw))
            leads[str(Row(kind, total))] = [float(it / (ways @ worths.reach)) for it in sums]
    return leads


def _orders_in_play(hands: Draws, worths: Worths) -> Floats:
    """Count the orders in which each hand comes to a player who draws only when that is best."""
    sizes = hands.cards.sum(axis=1)
    pairs = hands.cards.max(axis=1) == sizes
    orders: Floats = np.where(pairs, 1.0, 2.0) * (sizes == 2)
    draws = (worths.draw > worths.hold) & ((sizes > 2) | (worths.draw > worths.double))
    for layer in hands.layers:
        onward = hands.leads_to[layer]
        sets, values = np.nonzero((onward != NOWHERE) & draws[layer, None])
        np.add.at(orders, onward[sets, values], orders[layer][sets])
    # Until it has drawn, a pair is in a row of its own.
    orders[pairs & (sizes == 2)] = 0
    return orders


def solve_split(position: Position, pair: int) -> float:
    resplits = position.rules.max_hands - 2
    return split_value(position.without([pair, pair]), pair, resplits, AMPLE_STAKES)
