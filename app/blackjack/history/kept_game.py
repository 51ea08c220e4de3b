"""A game that can be written down and taken up again."""

import time
from dataclasses import replace
from typing import Self

from blackjack.engine.cards import Card, count_values
from blackjack.engine.rules import Rules
from blackjack.engine.view import TableView
from blackjack.game import Blackjack
from blackjack.history.record import Record


class KeptGame(Blackjack):
    def __init__(
        self,
        rules: Rules,
        *,
        cards: str = "",
        seed: int | None = None,
        bank: int | None = None,
    ) -> None:
        super().__init__(rules, cards=cards, seed=seed, bank=bank)
        # The store numbers a game when it first saves it.
        self.id = 0
        self.first_bank = self.view.bank
        self.rounds = 0
        self._dealt_at = 0

    @classmethod
    def resume(
        cls,
        game_id: int,
        rules: Rules,
        first_bank: int,
        to_come: tuple[Card, ...],
        last: Record | None,
    ) -> Self:
        """Raises ValueError or IndexError unless the pieces fit together."""
        game = cls(rules, bank=first_bank)
        game.id = game_id
        if last:
            game.rounds, game._dealt_at = last.number, last.dealt_at
        if last and last.result is None:
            game._shoe.keep(last.cards + to_come)
            game._round = last.rebuild(to_come)
            if len(game._shoe) != 52 * rules.decks or game._round.dealt != last.cards:
                raise ValueError("The unfinished round does not fit its cards")
            game._follow(game._round, 0)
        else:
            game._shoe.keep(to_come)
            seen = count_values(game._shoe.shuffled_discards())
            game._view = replace(last.result if last and last.result else game.view, seen=seen)
        return game

    @property
    def in_progress(self) -> bool:
        """Whether a new game would give anything up."""
        view = self.view
        begun = self.rounds > 0 or view.bank != view.rules.bank
        return view.rules.betting and begun and not view.game_over

    @property
    def to_come(self) -> tuple[Card, ...]:
        return self._round.to_come if self._round else tuple(self._shoe)

    @property
    def record(self) -> Record | None:
        """The latest round, if it may have changed since the game was taken up."""
        if self._round is None:
            return None
        return Record(
            game=self.id,
            number=self.rounds,
            dealt_at=self._dealt_at,
            opening=self._round.opening,
            cards=self._round.dealt,
            moves=tuple(self._round.moves),
            result=None if self.view.in_round else self.view,
        )

    def deal(self, bet: int | None = None) -> tuple[TableView, ...]:
        steps = super().deal(bet)
        self.rounds += 1
        self._dealt_at = int(time.time())
        return steps

    def give_up(self) -> None:
        """Lose the round in play, if there is one."""
        if self._round and self.view.in_round:
            self._round.give_up()
            self._follow(self._round, 0)

    def forget_past(self) -> None:
        """Begin the count of rounds here. The bank, the shoe and a round in play stay."""
        view = self.view
        if self._round and view.in_round:
            self.first_bank, self.rounds = self._round.opening.bank, 1
        else:
            self.first_bank, self.rounds, self._round = view.bank, 0, None
            self._view = TableView(rules=view.rules, bank=view.bank, seen=view.seen)
