"""A round as it is kept: how it opened, its cards and moves, and how it ended."""

from dataclasses import dataclass

from blackjack.engine.cards import Card
from blackjack.engine.round import Opening, Round
from blackjack.engine.view import IllegalMove, Move, Phase, TableView


@dataclass(frozen=True, kw_only=True)
class Record:
    game: int
    number: int
    # Seconds since 1970, in UTC.
    dealt_at: int
    opening: Opening
    # In the order of dealing, the face-down card included.
    cards: tuple[Card, ...]
    moves: tuple[Move, ...]
    # None while the round is unfinished.
    result: TableView | None

    @property
    def end(self) -> TableView:
        if self.result is None:
            raise ValueError("The round is unfinished")
        return self.result

    def rebuild(self, to_come: tuple[Card, ...] = ()) -> Round:
        played = Round(self.opening, self.cards + to_come)
        for move in self.moves:
            played.play(move)
        return played

    def steps(self) -> list[TableView]:
        """The views of a finished round. If today's rules would end it otherwise, just its end."""
        try:
            played = self.rebuild()
        except (IllegalMove, IndexError):
            return [self.end]
        if played.view.in_round:
            played.give_up()
        view, result = played.view, self.end
        same = (view.hands, view.dealer, view.bank) == (result.hands, result.dealer, result.bank)
        return played.steps if same else [result]

    def decisions(self) -> list[tuple[TableView, Move | None]]:
        """Each position that offered a choice, and the move made: None if it was given up."""
        asked = [view for view in self.steps() if view.phase in (Phase.PLAYING, Phase.INSURANCE)]
        return list(zip(asked, [*self.moves, None], strict=False))
