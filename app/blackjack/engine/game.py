"""The bank, the shoe, and one round after another."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Self

from blackjack.engine.bets import deal_refusal, seat
from blackjack.engine.cards import Card, count_values
from blackjack.engine.deck import Shoe
from blackjack.engine.moves import Move
from blackjack.engine.refusals import IllegalMove, Reason
from blackjack.engine.round import Opening, Round, Strategy, nobody
from blackjack.engine.rules import Rules
from blackjack.engine.snapshot import RoundSnapshot, Snapshot
from blackjack.engine.view import TableView


class Game:
    """`top` goes on top of the first shuffle, in the order of dealing."""

    def __init__(
        self,
        rules: Rules,
        *,
        top: Sequence[Card] = (),
        seed: int | None = None,
        bank: int | None = None,
    ) -> None:
        self._shoe = Shoe(rules.decks, seed=seed)
        self._shoe.stack(top)
        # Only while it is in play.
        self._round: Round | None = None
        self._last: RoundSnapshot | None = None
        self._view = TableView(rules=rules, bank=rules.bank if bank is None else bank)

    @classmethod
    def restore(cls, snapshot: Snapshot) -> Self:
        """Raises ValueError or IndexError unless the snapshot's parts fit together."""
        rules, last = snapshot.rules, snapshot.last
        game = cls(rules, bank=snapshot.bank)
        if last and last.result is None:
            game._shoe.keep(last.cards + snapshot.to_come)
            played = last.replay(snapshot.to_come)
            whole = len(game._shoe) == 52 * rules.decks
            if not (whole and played.dealt == last.cards and played.view.in_round):
                raise ValueError("The unfinished round does not fit its cards")
            game._follow(played)
        else:
            game._shoe.keep(snapshot.to_come)
            seen = count_values(game._shoe.shuffled_discards())
            game._last = last
            game._view = replace(last.end if last else game.view, seen=seen)
        return game

    def snapshot(self) -> Snapshot:
        to_come = self._round.to_come if self._round else tuple(self._shoe)
        view = self._view
        return Snapshot(rules=view.rules, bank=view.bank, to_come=to_come, last=self._last)

    @property
    def view(self) -> TableView:
        return self._view

    def deal(
        self, *bets: int | None, before: int = 0, after: int = 0, strategy: Strategy = nobody
    ) -> tuple[TableView, ...]:
        """Start a round, with a bet for each of the player's spots; without money it is None.

        Returns the views on the way, a card at a time, ending in `view`.
        """
        view = self._view
        if refusal := deal_refusal(view, bets, before, after):
            raise IllegalMove(str(refusal))
        # An untouched shoe is shuffled already, and may be stacked.
        if any(view.seen) and view.shuffle_due:
            self._shoe.shuffle()
        discards = self._shoe.shuffled_discards()
        spots = seat(view.rules, [bet or 0 for bet in bets], before, after)
        opening = Opening(
            rules=view.rules, bank=view.bank, spots=spots, seen=count_values(discards)
        )
        played = Round(opening, [*self._shoe, *discards], strategy)
        self._follow(played)
        return tuple(played.steps)

    def play(self, move: Move, strategy: Strategy = nobody) -> tuple[TableView, ...]:
        """Make a move, and let the others answer. Returns the views on the way, as `deal` does."""
        played = self._round
        if played is None:
            raise IllegalMove((Reason.ROUND_OVER if self._last else Reason.NOT_DEALT).value)
        shown = len(played.steps)
        played.play(move, strategy)
        self._follow(played)
        return tuple(played.steps[shown:])

    def give_up(self) -> None:
        """Lose the round in play, if there is one."""
        if played := self._round:
            played.give_up()
            self._follow(played)

    def _follow(self, played: Round) -> None:
        view = self._view = played.view
        self._round = played if view.in_round else None
        self._last = RoundSnapshot.of(played)
        if not view.in_round:
            self._shoe.keep(played.to_come)
