"""A round and a game as plain values, from which they can be played again."""

from dataclasses import dataclass
from typing import Self

from blackjack.engine.cards import Card
from blackjack.engine.moves import Move, Phase
from blackjack.engine.refusals import IllegalMove
from blackjack.engine.round import Opening, Round
from blackjack.engine.rules import Rules
from blackjack.engine.view import TableView


@dataclass(frozen=True, kw_only=True)
class RoundSnapshot:
    opening: Opening
    # In the order of dealing, the face-down card included.
    cards: tuple[Card, ...]
    moves: tuple[Move, ...]
    # Those of the computer players, so that a replay never asks the coach.
    others_moves: tuple[Move, ...] = ()
    # None while the round is unfinished.
    result: TableView | None

    @classmethod
    def of(cls, played: Round) -> Self:
        return cls(
            opening=played.opening,
            cards=played.dealt,
            moves=tuple(played.moves),
            others_moves=tuple(played.others_moves),
            result=None if played.view.in_round else played.view,
        )

    @property
    def end(self) -> TableView:
        if self.result is None:
            raise ValueError("The round is unfinished")
        return self.result

    def replay(self, to_come: tuple[Card, ...] = ()) -> Round:
        """Raises IllegalMove or IndexError unless the cards and the moves fit together."""
        return Round.replay(self.opening, self.cards + to_come, self.moves, self.others_moves)

    def steps(self) -> list[TableView]:
        """The views of a finished round. If today's rules would end it otherwise, just its end."""
        try:
            played = self.replay()
        except (IllegalMove, IndexError):
            return [self.end]
        if played.view.in_round:
            played.give_up()
        view, result = played.view, self.end
        same = (view.spots, view.dealer, view.bank) == (result.spots, result.dealer, result.bank)
        return played.steps if same else [result]

    def decisions(self) -> list[tuple[TableView, Move | None]]:
        """Each position that offered a choice, and the move made: None if it was given up."""
        asked = [view for view in self.steps() if view.phase in (Phase.PLAYING, Phase.INSURANCE)]
        return list(zip(asked, [*self.moves, None], strict=False))


@dataclass(frozen=True, kw_only=True)
class Snapshot:
    """A whole game. It holds the hidden cards, so it is for saving and never for showing."""

    rules: Rules
    # Counts only where there is no `last` round to take it from.
    bank: int
    # During a round, the shoe and then the shuffled discards; between rounds, the shoe alone.
    to_come: tuple[Card, ...]
    last: RoundSnapshot | None
