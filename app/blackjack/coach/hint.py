"""A hint: the move, each move's figure, and the chances that explain it."""

from typing import NamedTuple

from blackjack.coach.cells import Dilemma
from blackjack.coach.counting import System
from blackjack.coach.indices import FULL_HI_LO, Counting
from blackjack.coach.judges import Advice, Judge, advice_for, best_of, right_moves, rounded
from blackjack.coach.position import TEN, position_of
from blackjack.engine.hand import Outcome, gain, is_blackjack
from blackjack.engine.view import Move, Phase, TableView, insurance_price


class Hint(NamedTuple):
    view: TableView
    advice: Advice
    # The player's, by which its count is told.
    system: System
    # The chance that one more card busts the hand.
    bust: float
    # The chance of each total if the player holds now, with 22 for a bust.
    dealer_ends: dict[int, float]
    # At an offer of insurance, the chance that it wins.
    dealer_blackjack: float

    @property
    def move(self) -> Move:
        return self.advice.move

    @property
    def right_moves(self) -> set[Move]:
        return right_moves(self.view, self.advice)

    @property
    def figures(self) -> dict[Move, float]:
        """What each move is worth at this bet, with the table's rounding.

        With a blackjack, they are of the whole round: insurance alone would read as a loss.
        """
        view, values, bet = self.view, rounded(self.view, self.advice), self.view.in_play.bet
        if Move.INSURE not in values or not is_blackjack(view.rules, view.hand):
            return values
        # The judge's own chance of a dealer's blackjack, from its figure for a bet of 2 to 1.
        tied = (values[Move.INSURE] * bet / insurance_price(view) + 1) / 3
        hand = (1 - tied) * gain(view.rules, Outcome.BLACKJACK, bet) / bet
        return {move: value + hand for move, value in values.items()}

    @property
    def best_after_rounding(self) -> Move | None:
        """The move that is best at this bet only because a surrender is rounded down, if any."""
        return best_of(self.figures) if len(self.right_moves) > 1 else None

    @property
    def dilemma(self) -> Dilemma:
        view = self.view
        return Dilemma(
            rules=view.rules,
            total=view.hand.total,
            soft=view.hand.soft,
            up_card=view.dealer.cards[0].value,
            values=self.advice.values,
            bust=self.bust,
        )

    @property
    def dealer_is_done(self) -> bool:
        """Whether the dealer's cards are all face up, and need no more."""
        return self.dealer_ends.get(self.view.dealer.total, 0) > 1 - 1e-9

    @property
    def holding_wins(self) -> float:
        total = self.view.hand.total
        return sum(share for end, share in self.dealer_ends.items() if not total <= end <= 21)

    @property
    def holding_loses(self) -> float:
        total = self.view.hand.total
        return sum(share for end, share in self.dealer_ends.items() if total < end <= 21)


def hint_for(view: TableView, judge: Judge, counting: Counting = FULL_HI_LO) -> Hint | None:
    """None when no move is due."""
    # Imported here, as it loads NumPy.
    from blackjack.coach.solver.values import bust_chance, dealer_chances

    advice = advice_for(view, judge, counting)
    if advice is None:
        return None
    unseen = position_of(view).unseen
    return Hint(
        view=view,
        advice=advice,
        system=counting.system,
        bust=bust_chance(view) if Move.DRAW in view.moves else 0,
        dealer_ends=dealer_chances(view),
        dealer_blackjack=unseen[TEN - 1] / sum(unseen) if view.phase is Phase.INSURANCE else 0,
    )
