"""A game with what the save file knows of it: its table, its id and its count of rounds."""

import time
from dataclasses import dataclass, replace

from blackjack.coach.judges import chart_move
from blackjack.engine.game import Game
from blackjack.engine.moves import Move
from blackjack.engine.view import TableView
from blackjack.storage.entries import Record


@dataclass(eq=False)
class SavedGame:
    table: str
    game: Game
    # The store numbers a game when it first saves it.
    id: int = 0
    rounds: int = 0
    dealt_at: int = 0

    def __post_init__(self) -> None:
        self.first_bank = self.view.bank

    @property
    def view(self) -> TableView:
        return self.game.view

    @property
    def in_progress(self) -> bool:
        """Whether a new game would give anything up."""
        view = self.view
        begun = self.rounds > 0 or view.bank != view.rules.bank
        return view.rules.betting and begun and not view.game_over

    @property
    def record(self) -> Record | None:
        """The latest round."""
        last = self.game.snapshot().last
        if last is None:
            return None
        return Record(game=self.id, number=self.rounds, dealt_at=self.dealt_at, round=last)

    def deal(self, *bets: int | None, before: int = 0, after: int = 0) -> tuple[TableView, ...]:
        steps = self.game.deal(*bets, before=before, after=after, strategy=chart_move)
        self.rounds += 1
        self.dealt_at = int(time.time())
        return steps

    def play(self, move: Move) -> tuple[TableView, ...]:
        return self.game.play(move, chart_move)

    def give_up(self) -> None:
        self.game.give_up()

    def forget_past(self) -> None:
        """Begin the count of rounds here. The bank, the shoe and a round in play stay."""
        snapshot = self.game.snapshot()
        if snapshot.last and self.view.in_round:
            self.first_bank, self.rounds = snapshot.last.opening.bank, 1
        else:
            self.first_bank, self.rounds = snapshot.bank, 0
            self.game = Game.restore(replace(snapshot, last=None))
