"""One round after another: the only code that drives a round, and the runs of wins."""

from collections.abc import Sequence
from enum import Enum

from blackjack.engine.cards import Card
from blackjack.engine.hand import Outcome
from blackjack.engine.round import Opening, Round, Steps, Strategy, nobody
from blackjack.engine.rules import IllegalMove, Reason
from blackjack.engine.view import Move, Phase, TableView

# A big win is at least this share of a new game's bank.
_BIG_SHARE = 1 / 5
_SHORTEST_RUN = 3


class Series:
    """A game for a bank, a match, a day's deal or a rehearsal.

    Each has a `deal` of its own, which says how the round opens and from which cards.
    """

    def __init__(self, view: TableView, strategy: Strategy = nobody) -> None:
        self.view = view
        # It moves the computer players.
        self.strategy = strategy
        # The latest, which may be finished.
        self.round: Round | None = None
        self.wins_in_a_row = 0

    def play(self, move: Move) -> Steps:
        """Make a move, and let the others answer. Returns the views on the way, up to `view`."""
        if not (self.round and self.view.in_round):
            raise IllegalMove(
                (Reason.ROUND_OVER if self.view.cards_on_table else Reason.NOT_DEALT).value
            )
        steps = self.round.play(move, self.strategy)
        self._take(self.round)
        return steps

    def _deal(self, opening: Opening, cards: Sequence[Card]) -> Steps:
        played = Round(opening, cards, self.strategy)
        self._take(played)
        return tuple(played.steps)

    def _take(self, played: Round) -> None:
        """Go on from this round as it stands: just dealt, moved, or replayed from a save."""
        self.round, self.view = played, played.view
        if not self.view.in_round:
            self.wins_in_a_row = max(0, streak_after(self.wins_in_a_row, self.view.winner))
            self._round_ended(played)

    def _round_ended(self, played: Round) -> None:
        """For what a result changes, such as the shoe or the banks."""


def streak_after(streak: int, winner: str | None) -> int:
    """A streak counts wins upwards and losses downwards. A tie leaves it as it is.

    It follows the round's winner, so insurance has no part in it.
    """
    if winner == "player":
        return max(streak, 0) + 1
    if winner == "dealer":
        return min(streak, 0) - 1
    return streak


class Cheer(Enum):
    """A win that is more than usual. Each value is the name of its sound."""

    BLACKJACK = "blackjack"
    BIG_WIN = "big_win"
    RUN = "run"


def cheer_for(view: TableView, run: int) -> Cheer | None:
    """`run` counts the wins in a row, this round's included."""
    if view.phase is not Phase.SETTLED or view.net <= 0:
        return None
    if any(hand.outcome is Outcome.BLACKJACK for hand in view.hands):
        return Cheer.BLACKJACK
    if view.net >= _BIG_SHARE * view.rules.bank:
        return Cheer.BIG_WIN
    return Cheer.RUN if view.winner == "player" and run >= _SHORTEST_RUN else None
