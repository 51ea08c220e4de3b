"""The game as other programs get it: it checks what it is given, and offers few names."""

import os
import threading
from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import cache
from itertools import islice
from numbers import Integral, Rational, Real
from typing import TYPE_CHECKING, Any, SupportsIndex, cast

from blackjack.coach import chart
from blackjack.coach.counting import SYSTEMS, System
from blackjack.coach.indices import Counting
from blackjack.coach.judges import Judge, advice_for, chart_move, exact_values
from blackjack.engine.bets import seating_refusal
from blackjack.engine.cards import read_cards
from blackjack.engine.game import Game
from blackjack.engine.hand import blackjack_rate
from blackjack.engine.match import FEWEST_SEATS, MOST_SEATS, Format, Standings
from blackjack.engine.rules import HIGHEST_LIMIT, IllegalMove, Reason, Rules, shown
from blackjack.engine.tables import CLASSIC
from blackjack.engine.view import Move, TableView

if TYPE_CHECKING:
    from blackjack.coach.simulator.results import Simulation

# Far past any real bet, and near enough that the squares of a simulation's results fit a float.
_LEAST_BET, _MOST_BET = 1e-12, 1e15
# So many rounds take days.
_MOST_ROUNDS = 10**12
# Well past any system that people use. The indices take longer as the tags grow.
_MOST_TAG = 20
# A match's banks must fit 32 bits. Every bet is solved, so the bets end at the highest house limit.
_MATCH_ROUNDS, _MATCH_BANK, _MATCH_BET, _MATCH_PAYS = 100, 100_000_000, HIGHEST_LIMIT, 10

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
        money = rules.bank if bank is None or not rules.betting else _whole(bank)
        if money is None or money < 0:
            raise ValueError(f"A bank is a whole number of dollars, 0 or more, not {shown(bank)}")
        self._game = Game(
            rules, top=read_cards(cards), seed=seed, bank=money, strategy=_computer_move
        )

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
        bets = map(_plain, cast(Iterable[object], bet) if several else [bet])
        return self._game.deal(*bets, before=_players(before), after=_players(after))

    def play(self, move: Move) -> tuple[TableView, ...]:
        """Make a move, and let the others answer. Returns the views on the way, as `deal` does."""
        if not isinstance(move, str) or move not in tuple(Move):
            raise IllegalMove(f"{shown(move)} is not a move")
        return self._game.play(Move(move))


def advise(view: TableView) -> dict[Move, float]:
    """The expected gain of each legal move per dollar of its spot's bet, with best play after.

    At a table without money that is the chance to win less the chance to lose. Insurance is
    valued as a side bet alone. After a split, the values are those of the hand in play.
    """
    _expect(view, TableView, "a view, such as game.view")
    with _one_thread():
        return exact_values(view)


def best_move(
    view: TableView, by: str = "chart", *, system: str | Sequence[float] = "hi-lo"
) -> Move | None:
    """The move that the judge "chart", "count" or "exact" makes; None when no move is due.

    "count" goes by `system`: "hi-lo", "ko", "zen", or ten balanced tags for A, 2 to 9 and T.
    """
    _expect(view, TableView, "a view, such as game.view")
    _expect(by, str, 'a judge\'s name, such as "chart"')
    name = by.strip().lower()
    if name not in tuple(Judge):
        raise ValueError(f'A judge is "chart", "count" or "exact", not {by!r}')
    counting = Counting(_system(system))
    with _one_thread():
        advice = advice_for(view, Judge(name), counting)
    return advice.move if advice else None


def house_edge(rules: Rules) -> float:
    """What a round costs per dollar, from a full shoe with best play, before rounding."""
    _expect(rules, Rules, "rules, such as CASINO")
    with _one_thread():
        return chart.house_edge(rules)


def simulate(
    rules: Rules,
    bets: float | Mapping[int, float],
    *,
    by: str = "chart",
    system: str | Sequence[float] = "hi-lo",
    rounds: SupportsIndex = 10_000_000,
    before: SupportsIndex = 0,
    after: SupportsIndex = 0,
    seed: int | None = None,
) -> "Simulation":
    """Play at least so many rounds by "chart" or "count", with no rounding, limits or bank.

    `bets` is one amount, or a ramp such as {0: 10, 1: 20, 3: 80}: the bet from each count up.
    The counts are those of `system`, which is as for `best_move`.
    """
    # Not at the top, since importing this module must not load NumPy.
    from blackjack.coach.simulator import results, run

    _expect(rules, Rules, "rules, such as CASINO")
    _expect(by, str, 'a judge\'s name, such as "chart"')
    if (name := by.strip().lower()) not in (Judge.CHART, Judge.COUNT):
        raise ValueError(f'A simulation plays by "chart" or "count", not {by!r}')
    ramp, wanted, start = _ramp(bets), _rounds(rounds, "rounds", _MOST_ROUNDS), _whole(seed)
    if seed is not None and (start is None or start < 0):
        raise ValueError(f"A seed is a whole number, 0 or more, not {shown(seed)}")
    others = _players(before), _players(after)
    if refusal := seating_refusal(rules, 1, *others):
        raise IllegalMove(str(refusal))
    counting = Counting(_system(system))
    with _one_thread():
        seating = run.seat(rules, Judge(name), *others, counting=counting)
    threads = min(os.cpu_count() or 1, run.MOST_THREADS)
    return results.outcome(run.simulate(seating, wanted, start, threads), ramp)


def match_odds(
    rules: Rules,
    banks: Iterable[SupportsIndex],
    bets: Iterable[SupportsIndex],
    *,
    rounds_left: SupportsIndex = 1,
) -> dict[int, float]:
    """The chance of first place in a match for every legal bet, with best play for it afterwards.

    `banks` are those of the seats still in, in betting order, and `bets` those already made, so
    the asker is `banks[len(bets)]`. The others play by the chart, and bet soundly.
    """
    from blackjack.coach.match.bets import every_bet, tried_bets
    from blackjack.coach.rivals import PERSON, Style

    _expect(rules, Rules, "rules, such as CASINO")
    if not (rules.betting and rules.one_card_up) or rules.max_bet < rules.min_bet:
        raise ValueError("A match needs a table with bets, where the dealer shows only one card")
    if blackjack_rate(rules) > _MATCH_PAYS:
        raise ValueError(f"In a match, a blackjack pays at most {_MATCH_PAYS} to 1")
    held = _amounts(banks, "bank", rules.min_bet, _MATCH_BANK)
    if not FEWEST_SEATS <= len(held) <= MOST_SEATS:
        raise ValueError(f"A match has {FEWEST_SEATS} to {MOST_SEATS} banks, one for each seat")
    if min(rules.max_bet, max(held)) > _MATCH_BET:
        raise ValueError(f"A match's bets go up to ${_MATCH_BET:,}, so it needs a lower max_bet")
    made = _amounts(bets, "bet", rules.min_bet, rules.max_bet)
    if (asker := len(made)) >= len(held):
        raise ValueError("bets are those made before the asker's, so there are fewer than banks")
    rounds = _rounds(rounds_left, "rounds_left", _MATCH_ROUNDS)
    order, nothing = tuple(range(len(held))), (0,) * len(held)
    staked = (*map(min, made, held), *nothing[asker:])
    rules = replace(rules, max_bet=min(rules.max_bet, _MATCH_BET))
    now = Standings(rules, Format(rounds), 1, order, held, staked, nothing)
    seats = [PERSON if it == asker else PERSON._replace(style=Style.CHART) for it in order]
    with _one_thread():
        return every_bet(tried_bets(now, asker, seats, 1))


def _system(given: Any) -> System:
    wanted = ", ".join(f'"{name}"' for name in SYSTEMS) + " or ten tags"
    if isinstance(given, str):
        if (name := given.strip().lower()) not in SYSTEMS:
            raise ValueError(f"A counting system is {wanted}, not {shown(given)}")
        return SYSTEMS[name]
    if not (isinstance(given, list | tuple) or getattr(given, "ndim", 0) == 1):
        raise TypeError(f"Expected a counting system, {wanted}, but got a {type(given).__name__}")
    if len(given) != 10:
        raise ValueError(f"A system has ten tags, for A, 2 to 9 and T, not {len(given)}")
    halves = [_halves(tag) for tag in given]
    divisor = 2 if any(it % 2 for it in halves) else 1
    system = System("", tuple(it * divisor // 2 for it in halves), divisor)
    if system.imbalance:
        raise ValueError(
            "Tags must be balanced: they add up to 0 over a deck, where T counts four times as "
            f"often as the others. These add up to {system.imbalance / divisor:g}"
        )
    if not any(halves):
        raise ValueError("Tags that are all 0 count nothing")
    return system


def _halves(tag: Any) -> int:
    number = isinstance(tag, Real) and not isinstance(tag, bool)
    if not (number and -_MOST_TAG <= tag <= _MOST_TAG and 2 * tag % 1 == 0):
        raise ValueError(
            f"A tag is a whole number or a half, from -{_MOST_TAG} to {_MOST_TAG}, not {shown(tag)}"
        )
    return int(2 * tag)


def _rounds(given: SupportsIndex, name: str, most: int) -> int:
    if (rounds := _whole(given)) is None or not 1 <= rounds <= most:
        raise ValueError(f"{name} is a whole number from 1 to {most:g}, not {shown(given)}")
    return rounds


def _amounts(given: Any, name: str, least: int, most: int) -> tuple[int, ...]:
    """No more of them than shows that there are too many."""
    if isinstance(given, str | bytes | Mapping | Set) or not isinstance(given, Iterable):
        raise TypeError(f"Expected {name}s as a list of dollars, but got a {type(given).__name__}")
    amounts = []
    for amount in islice(given, MOST_SEATS + 1):
        if (dollars := _whole(amount)) is None or not least <= dollars <= most:
            raise ValueError(
                f"A {name} is a whole number of dollars from {least:,} to {most:,}, "
                f"not {shown(amount)}"
            )
        amounts.append(dollars)
    return tuple(amounts)


def _ramp(bets: object) -> dict[int, float]:
    given = bets if isinstance(bets, Mapping) else {0: bets}
    if not given:
        raise ValueError("A ramp needs at least one count and its bet, such as {0: 10}")
    ramp = {}
    for key, bet in given.items():
        if (count := _whole(key)) is None:
            raise ValueError(f"A ramp's keys are whole counts, not {shown(key)}")
        if isinstance(bet, bool) or not isinstance(bet, Real):
            raise TypeError(
                "Expected a bet such as 10, or a ramp such as {0: 10, 2: 40}, "
                f"but got a {type(bet).__name__}"
            )
        # A float cannot hold every int, and NumPy's small floats cannot hold the limits.
        dollars: Any = bet if isinstance(bet, Rational) else float(bet)
        if dollars != 0 and not _LEAST_BET <= dollars <= _MOST_BET:
            raise ValueError(
                f"A bet is 0, or from {_LEAST_BET:g} to {_MOST_BET:g} dollars, not {shown(bet)}"
            )
        ramp[count] = float(dollars)
    return ramp


def _whole(number: Any) -> int | None:
    """None unless it is a whole number, which 1e6 is."""
    if isinstance(number, Real) and not isinstance(number, bool):
        # Infinity and NaN have no int.
        with suppress(OverflowError, ValueError):
            if (whole := int(cast(float, number))) == number:
                return whole
    return None


def _players(given: SupportsIndex) -> int:
    others = _plain(given)
    if type(others) is not int or others < 0:
        raise IllegalMove(f"before and after count players, 0 or more, not {shown(others)}")
    return others


def _computer_move(view: TableView) -> Move:
    with _one_thread():
        return chart_move(view)


@contextmanager
def _one_thread() -> Iterator[None]:
    """The coach's matrices are small, and on a busy machine BLAS threads only spin.

    threadpoolctl does not know Apple's Accelerate, and leaves that as it is.
    """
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
