"""The deals from a shoe, solved."""

from blackjack.coach.position import Position, Score
from blackjack.coach.shoes import TWO_CARDS
from blackjack.coach.solver.hand import solve_hand
from blackjack.coach.solver.split import split_value
from blackjack.coach.solver.values import AMPLE_STAKES
from blackjack.engine.moves import Move


def solve_deals(position: Position) -> list[list[float]]:
    """The values of holding, drawing and doubling each of TWO_CARDS. Only the up-card is dealt."""
    # Every hand grows from the empty one, so one solution serves them all.
    hands, worths = solve_hand(position, Score())
    solved = []
    for low, high in TWO_CARDS:
        values = dict.fromkeys((Move.HOLD, Move.DRAW, Move.DOUBLE), -1.0)
        if Score().plus(position.rules, [low, high]).total <= 21:
            values |= worths.values(hands.leads_to[hands.leads_to[0, low - 1], high - 1])
        solved.append(list(values.values()))
    return solved


def solve_split(position: Position, pair: int) -> float:
    resplits = position.rules.max_hands - 2
    return split_value(position.without([pair, pair]), pair, resplits, AMPLE_STAKES)
