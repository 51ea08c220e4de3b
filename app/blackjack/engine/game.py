"""A table's game: a bank and a shoe that last from round to round, and its snapshot for saving."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple, Self

from blackjack.engine.bets import deal_refusal, seat
from blackjack.engine.cards import Card, count_values
from blackjack.engine.deck import Shoe
from blackjack.engine.round import Opening, Round, RoundSnapshot, Steps, Strategy, nobody
from blackjack.engine.rules import IllegalMove, Rules
from blackjack.engine.series import Series
from blackjack.engine.view import TableView


class Snapshot(NamedTuple):
    """A whole game. It holds the hidden cards, so it is for saving and never for showing."""

    rules: Rules
    # Counts only where there is no `last` round to take it from.
    bank: int
    # During a round, the shoe and then the shuffled discards; between rounds, the shoe alone.
    to_come: tuple[Card, ...]
    last: RoundSnapshot | None


class Game(Series):
    """`top` goes on top of the first shuffle, in the order of dealing."""

    def __init__(
        self,
        rules: Rules,
        *,
        top: Sequence[Card] = (),
        seed: int | None = None,
        bank: int | None = None,
        strategy: Strategy = nobody,
    ) -> None:
        super().__init__(
            TableView(rules=rules, bank=rules.bank if bank is None else bank), strategy
        )
        self._shoe = Shoe(rules.decks, seed=seed)
        self._shoe.stack(top)
        # A finished round from a save, which stands as it was stored and is not played again.
        self._restored: RoundSnapshot | None = None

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
            game._take(played)
        else:
            game._shoe.keep(snapshot.to_come)
            seen = count_values(game._shoe.shuffled_discards())
            game._restored = last
            game.view = replace(last.end if last else game.view, seen=seen)
        return game

    def snapshot(self) -> Snapshot:
        view, played = self.view, self.round
        return Snapshot(
            rules=view.rules,
            bank=view.bank,
            to_come=played.to_come if played else tuple(self._shoe),
            last=RoundSnapshot.of(played) if played else self._restored,
        )

    def deal(self, *bets: int | None, before: int = 0, after: int = 0) -> Steps:
        """Start a round, with a bet for each of the player's spots; without money it is None."""
        view = self.view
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
        return self._deal(opening, [*self._shoe, *discards])

    def give_up(self) -> None:
        """Lose the round in play, if there is one."""
        if self.round and self.view.in_round:
            self.round.give_up()
            self._take(self.round)

    def _round_ended(self, played: Round) -> None:
        self._shoe.keep(played.to_come)
