"""The bank, the shuffle, and one round after another."""

from blackjack.engine.cards import count_values, read_cards
from blackjack.engine.deck import Shoe
from blackjack.engine.round import Opening, Round
from blackjack.engine.rules import CLASSIC, Rules
from blackjack.engine.view import IllegalMove, Move, TableView, bet_refusal, shuffle_due


class Blackjack:
    """A game at one table. It saves nothing.

    `cards` go on top of the first shuffle, in the order of dealing.
    """

    def __init__(
        self,
        rules: Rules = CLASSIC,
        *,
        cards: str = "",
        seed: int | None = None,
        bank: int | None = None,
    ) -> None:
        if bank is None or not rules.betting:
            bank = rules.bank
        if not isinstance(bank, int) or bank < 0:
            raise ValueError(f"A bank is a whole number of dollars, 0 or more, not {bank!r}")
        self._shoe = Shoe(rules.decks, seed=seed)
        self._shoe.stack(read_cards(cards))
        self._round: Round | None = None
        self._view = TableView(rules=rules, bank=bank)

    @property
    def view(self) -> TableView:
        return self._view

    def deal(self, bet: int | None = None) -> tuple[TableView, ...]:
        """Start a round. Returns the views on the way, a card at a time, ending in `view`."""
        view = self._view
        if refusal := bet_refusal(view, bet):
            raise IllegalMove(refusal)
        # An untouched shoe is shuffled already, and may be stacked.
        if any(view.seen) and shuffle_due(view):
            self._shoe.shuffle()
        discards = self._shoe.shuffled_discards()
        opening = Opening(
            rules=view.rules, bank=view.bank, bet=bet or 0, seen=count_values(discards)
        )
        self._round = Round(opening, [*self._shoe, *discards])
        return self._follow(self._round, 0)

    def play(self, move: Move) -> tuple[TableView, ...]:
        """Make a move, and let the dealer answer. Returns the views on the way, as `deal` does."""
        if move not in tuple(Move):
            raise IllegalMove(f"{move!r} is not a move")
        if self._round is None:
            raise IllegalMove("Deal first")
        shown = len(self._round.steps)
        self._round.play(Move(move))
        return self._follow(self._round, shown)

    def _follow(self, current: Round, shown: int) -> tuple[TableView, ...]:
        self._view = current.view
        if not self._view.in_round:
            self._shoe.keep(current.to_come)
        return tuple(current.steps[shown:])
