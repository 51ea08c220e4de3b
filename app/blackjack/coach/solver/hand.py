"""The worth of holding, drawing and doubling, for every hand that one hand can grow into.

Each worth here is multiplied by its hand's `reach`: the chance of drawing those cards in one given
order and of the peek going as it did. Drawing is then a plain sum over the next card, and what the
peek says about the player's own draws needs no more thought.
"""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from blackjack.coach.position import Position, Score, hand_rules
from blackjack.coach.solver.dealer import BLACKJACK, BUST, ENDINGS, endings
from blackjack.coach.solver.draws import (
    Draws,
    Flags,
    Floats,
    Ints,
    card_points,
    list_draws,
    order_chances,
    peek_chance,
    score_after,
    scores,
    within_reach,
)
from blackjack.engine.rules import Rules
from blackjack.engine.view import Move


@dataclass(frozen=True)
class Worths:
    """A row for each set of cards drawn."""

    reach: Floats
    hold: Floats
    draw: Floats
    double: Floats

    def values(self, row: int) -> dict[Move, float]:
        worths = {Move.HOLD: self.hold, Move.DRAW: self.draw, Move.DOUBLE: self.double}
        return {move: float(worth[row] / self.reach[row]) for move, worth in worths.items()}


def gains(rules: Rules) -> Floats:
    """What a dollar gains, by the player's total up to 21 and the dealer's ending."""
    ranks = np.where(ENDINGS == BLACKJACK, 22 if rules.blackjack_beats_21 else 21, ENDINGS)
    return np.where(ENDINGS == BUST, 1.0, np.sign(np.arange(22)[:, None] - ranks))


def list_hands(position: Position, start: Score, most_cards: int = 21) -> Draws:
    """What the player can draw from the shoe without a bust."""
    most_cards = min(most_cards, sum(position.unseen) - position.face_down)
    unseen = within_reach(position.unseen, 20 - start.points)
    return _list_hands(hand_rules(position.rules), start, unseen, most_cards)


# A table's hands start from about 40 scores.
@lru_cache(maxsize=48)
def _list_hands(rules: Rules, start: Score, unseen: tuple[int, ...], most_cards: int) -> Draws:
    def may_take(cards: Ints) -> Flags:
        points, totals = scores(rules, start, cards)
        goes_on = (totals < 21) & (cards.sum(axis=1) < most_cards)
        allowed: Flags = goes_on[:, None] & (points[:, None] + card_points(rules) <= 21)
        return allowed

    return list_draws(unseen, may_take)


def weigh(position: Position, cards: Ints) -> tuple[Floats, Floats]:
    """The reach of each set, and the dealer's endings multiplied by it."""
    chance = order_chances(position, cards)
    reach = chance * peek_chance(position, np.array(position.unseen) - cards)
    return reach, chance[:, None] * endings(position, cards)


def solve_hand(position: Position, start: Score) -> tuple[Draws, Worths]:
    hands = list_hands(position, start)
    reach, ends = weigh(position, hands.cards)
    _, totals = scores(position.rules, start, hands.cards)
    hold = (ends * gains(position.rules)[totals]).sum(axis=1)
    emptied = hands.cards.sum(axis=1) == sum(position.unseen) - position.face_down
    known = {}
    for row in np.flatnonzero(emptied & (totals < 21) & (reach > 0)):
        values = _values_after_run_out(position, start, hands.cards[row])
        known[int(row)] = reach[row] * values[Move.DRAW], reach[row] * values[Move.DOUBLE]
    return hands, work_back(hands, reach, hold, known)


def work_back(
    hands: Draws, reach: Floats, hold: Floats, known: dict[int, tuple[float, float]]
) -> Worths:
    """Solve from the largest hands down. Any columns of `reach` and `hold` are solved apart.

    `known` has the worth of drawing and of doubling where that is not a sum over `hands`.
    """
    # Counting the stake in makes a bust worth 0, so that busts need no rows.
    paid = np.concatenate([hold + reach, np.zeros_like(hold[:1])])
    # Nobody doubles after drawing more than two cards.
    early = slice(hands.layers[:3][-1].stop)
    double = np.zeros_like(reach)
    double[early] = 2 * (paid[hands.leads_to[early]].sum(axis=1) - reach[early])
    draw = -reach
    for row, worths in known.items():
        draw[row], double[row] = worths
    for layer in reversed(hands.layers):
        draw[layer] += paid.take(hands.leads_to[layer].T, axis=0).sum(axis=0)
        paid[layer] = np.maximum(hold[layer], draw[layer]) + reach[layer]
    return Worths(reach, hold, draw, double)


def _values_after_run_out(position: Position, start: Score, drawn: Ints) -> dict[Move, float]:
    rules = position.rules
    hole = np.array(position.unseen) - drawn
    after = position.after_run_out(score_after(rules, position.dealer, hole), int(hole.sum()))
    _, worths = solve_hand(after, score_after(rules, start, drawn))
    return worths.values(0)
