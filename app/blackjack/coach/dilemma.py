"""The question that a learner has about a move: why it, and not its nearest rival."""

from dataclasses import dataclass

from blackjack.coach.position import blackjack_card
from blackjack.coach.shoes import FULL, average_shoe, order_chance
from blackjack.engine.moves import Move
from blackjack.engine.rules import Rules

# Nobody thinks of giving up a hand that is worth this much more than half its bet.
_FAR_FROM_SURRENDER = 0.1


@dataclass(frozen=True, kw_only=True)
class Dilemma:
    """What a reason is drawn from, whether for a cell of the chart or for a hand in play."""

    rules: Rules
    total: int
    soft: bool
    up_card: int
    # Of each legal move, per dollar. The best comes first.
    values: dict[Move, float]
    # The chance that one more card busts the hand.
    bust: float

    @property
    def move(self) -> Move:
        return next(iter(self.values))

    @property
    def rival(self) -> Move:
        """A move that would be right if the dealer peeked, or else the next best."""
        move, *others = self.values
        if self.values[move] > -0.5 + _FAR_FROM_SURRENDER:
            others.sort(key=lambda it: it is Move.SURRENDER)
        return next(filter(self.fails_for_want_of_a_peek, others), others[0])

    def fails_for_want_of_a_peek(self, move: Move) -> bool:
        """Whether it would be the better move if a blackjack could not take its second stake."""
        second_card = blackjack_card(self.rules, self.up_card)
        raising = (Move.DOUBLE, Move.SPLIT)
        if self.rules.peeks or not second_card or move not in raising or self.move in raising:
            return False
        blackjack = order_chance(average_shoe(self.rules.decks, FULL), [second_card])
        return self.values[move] + blackjack > self.values[self.move]

    def wins(self, move: Move) -> float:
        """How often drawing or holding wins, with a tie counted as half a win."""
        return (self.values[move] + 1) / 2
