"""The game as other programs get it: it checks what it is given, and offers few names."""

import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cache
from numbers import Integral
from typing import Any, SupportsIndex, cast

from blackjack.coach import chart
from blackjack.coach.judges import Judge, advice_for, chart_move, exact_values
from blackjack.engine.cards import read_cards
from blackjack.engine.game import Game
from blackjack.engine.moves import Move
from blackjack.engine.refusals import IllegalMove, Reason
from blackjack.engine.rules import Rules
from blackjack.engine.tables import CLASSIC
from blackjack.engine.view import TableView

_solving = threading.RLock()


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
        bank: SupportsIndex | None = None,
    ) -> None:
        _expect(rules, Rules, "rules, such as CLASSIC")
        _expect(cards, str, 'cards as text, such as "10S 9H"')
        money = rules.bank if bank is None or not rules.betting else _plain(bank)
        if not isinstance(money, int) or money < 0:
            raise ValueError(f"A bank is a whole number of dollars, 0 or more, not {bank!r}")
        self._game = Game(rules, top=read_cards(cards), seed=_plain(seed), bank=money)

    @property
    def view(self) -> TableView:
        return self._game.view

    def deal(
        self,
        bet: SupportsIndex | Iterable[SupportsIndex] | None = None,
        *,
        before: SupportsIndex = 0,
        after: SupportsIndex = 0,
    ) -> tuple[TableView, ...]:
        """Start a round. Returns the views on the way, a card at a time, ending in `view`.

        At Casino, a list has a bet for each of the player's spots, and so many computer players
        sit `before` and `after` them.
        """
        several = isinstance(bet, list | tuple) or getattr(bet, "ndim", 0) == 1
        if several and self.view.rules.max_spots == 1:
            raise IllegalMove(Reason.ONE_SPOT.value)
        for others in (_plain(before), _plain(after)):
            if type(others) is not int or others < 0:
                raise IllegalMove(f"before and after count players, 0 or more, not {others!r}")
        bets = map(_plain, cast(Iterable[object], bet) if several else [bet])
        return self._game.deal(
            *bets, before=_plain(before), after=_plain(after), strategy=_computer_move
        )

    def play(self, move: Move) -> tuple[TableView, ...]:
        """Make a move, and let the others answer. Returns the views on the way, as `deal` does."""
        if move not in tuple(Move):
            raise IllegalMove(f"{move!r} is not a move")
        return self._game.play(Move(move), _computer_move)


def advise(view: TableView) -> dict[Move, float]:
    """The expected gain of each legal move per dollar of its spot's bet, with best play after.

    At a table without money that is the chance to win less the chance to lose. Insurance is
    valued as a side bet alone. After a split, the values are those of the hand in play.
    """
    _expect(view, TableView, "a view, such as game.view")
    with _one_thread():
        return exact_values(view)


def best_move(view: TableView, by: str = "chart") -> Move | None:
    """The move that the judge "chart", "count" or "exact" makes; None when no move is due."""
    _expect(view, TableView, "a view, such as game.view")
    _expect(by, str, 'a judge\'s name, such as "chart"')
    name = by.strip().lower()
    if name not in tuple(Judge):
        raise ValueError(f'A judge is "chart", "count" or "exact", not {by!r}')
    with _one_thread():
        advice = advice_for(view, Judge(name))
    return advice.move if advice else None


def house_edge(rules: Rules) -> float:
    """What a round costs per dollar, from a full shoe with best play, before rounding."""
    _expect(rules, Rules, "rules, such as CASINO")
    with _one_thread():
        return chart.house_edge(rules)


def _computer_move(view: TableView) -> Move:
    with _one_thread():
        return chart_move(view)


@contextmanager
def _one_thread() -> Iterator[None]:
    """The coach's matrices are small, and on a busy machine BLAS threads only spin."""
    # The limit holds for the whole process, so two callers must not undo it for each other.
    with _solving, _thread_pools().limit(limits=1, user_api="blas"):
        yield


@cache
def _thread_pools() -> Any:
    # NumPy's BLAS has to be loaded before it can be found.
    import numpy  # noqa: F401
    from threadpoolctl import ThreadpoolController

    return ThreadpoolController()


def _expect(given: object, kind: type, wanted: str) -> None:
    if not isinstance(given, kind):
        raise TypeError(f"Expected {wanted}, but got a {type(given).__name__}")


def _plain(number: Any) -> Any:
    """A NumPy integer becomes an int, which cannot overflow. Anything else stays as it is."""
    return int(number) if isinstance(number, Integral) and not isinstance(number, int) else number
