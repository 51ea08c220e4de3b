"""What the solver has found for the first two cards, kept in pieces and solved on demand.

A hint waits only for its own piece, and a change of rules only for the pieces that it touches.
Every piece is first looked for in the cache between launches, if the program has set one.
"""

import threading
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache, partial
from typing import NamedTuple, Protocol

from blackjack.coach.position import (
    ACE,
    Position,
    Score,
    average_shoe,
    blackjack_card,
    hand_rules,
    odds_rules,
)
from blackjack.coach.rows import UP_CARDS, splittable
from blackjack.engine.rules import Rules

# Told the share done, from 0 to 1. Raise from it to cancel.
Progress = Callable[[float], None]
# Of holding, drawing and doubling, for each of TWO_CARDS.
HandValues = list[list[float]]


def unwatched(share: float) -> None:
    """The progress of a caller who just waits."""


class Column(NamedTuple):
    """An up-card, dealt from the average shoe at one of COUNTS."""

    shoe_count: int
    up_card: int


@dataclass
class _Shelf:
    """The solver sees only `rules`, so no other rule can have changed what is kept here."""

    rules: Rules
    hands: dict[Column, HandValues] = field(default_factory=dict)
    splits: dict[tuple[Column, int], float] = field(default_factory=dict)


_shelf = lru_cache(maxsize=128)(_Shelf)


class Cache(Protocol):
    """Holds the pieces of whole shoes from one launch to the next."""

    def load(self, found: "Solutions", shoe_count: int) -> None:
        """Give `found` this shoe's pieces, if it has them."""

    def save(self, found: "Solutions", shoe_count: int) -> None:
        """Every piece of this shoe is solved."""


cache: Cache | None = None
# So that two threads do not work out the same chart side by side. A hint does not wait for it.
_solving = threading.Lock()


class Solutions:
    """The pieces for one set of rules. Values are per dollar, after any peek."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        plain = hand_rules(rules)
        self._hands = _shelf(plain)
        self._aces = _shelf(
            replace(
                plain,
                max_hands=rules.max_hands if rules.resplit_aces else 2,
                resplit_aces=rules.resplit_aces,
                draw_split_aces=rules.draw_split_aces,
            )
        )
        doubles = rules.double and rules.double_after_split
        self._pairs = _shelf(
            replace(
                plain,
                max_hands=rules.max_hands,
                double=doubles,
                double_after_split=doubles,
                double_on=rules.double_on if doubles else plain.double_on,
            )
        )

    def hands(self, column: Column) -> HandValues:
        shelf = self._hands
        if cache and column not in shelf.hands:
            cache.load(self, column.shoe_count)
        if column not in shelf.hands:
            # NumPy takes longer to load than the window takes to open.
            from blackjack.coach.solver.values import solve_deals

            shelf.hands[column] = solve_deals(position_at(shelf.rules, column))
        return shelf.hands[column]

    def split(self, column: Column, pair: int) -> float:
        shelf = self._split_shelf(pair)
        if cache and (column, pair) not in shelf.splits:
            cache.load(self, column.shoe_count)
        if (column, pair) not in shelf.splits:
            from blackjack.coach.solver.values import solve_split

            shelf.splits[column, pair] = solve_split(position_at(shelf.rules, column), pair)
        return shelf.splits[column, pair]

    def put(self, column: Column, hands: HandValues, splits: dict[int, float]) -> None:
        """Take a column that was solved before."""
        self._hands.hands[column] = hands
        for pair, value in splits.items():
            self._split_shelf(pair).splits[column, pair] = value

    def unsolved(self, counts: Iterable[int]) -> list[Callable[[], object]]:
        """A call for each piece that these shoes still lack."""
        todo: list[Callable[[], object]] = []
        pairs = splittable(self.rules)
        for column in (Column(count, up_card) for count in counts for up_card in UP_CARDS):
            if column not in self._hands.hands:
                todo.append(partial(self.hands, column))
            for pair in pairs:
                if (column, pair) not in self._split_shelf(pair).splits:
                    todo.append(partial(self.split, column, pair))
        return todo

    def _split_shelf(self, pair: int) -> _Shelf:
        return self._aces if pair == ACE else self._pairs


_solutions = lru_cache(maxsize=32)(Solutions)


def solutions(rules: Rules) -> Solutions:
    if not rules.one_card_up:
        raise ValueError("A table that shows both of the dealer's cards has no chart or house edge")
    return _solutions(odds_rules(rules))


def solve(rules: Rules, counts: Sequence[int], progress: Progress) -> Solutions:
    """Solve every piece of these shoes. What was done before a cancel is kept."""
    found = solutions(rules)
    if todo := found.unsolved(counts):
        progress(0.0)
        for done, solve_piece in enumerate(todo, start=1):
            with _solving:
                solve_piece()
            progress(done / len(todo))
    if cache:
        for count in counts:
            cache.save(found, count)
    return found


def position_at(rules: Rules, column: Column) -> Position:
    return Position(
        rules=rules,
        dealer=Score().plus(rules, [column.up_card]),
        unseen=average_shoe(rules.decks, column.shoe_count),
        face_down=not rules.no_hole_card,
        ruled_out=blackjack_card(rules, column.up_card) if rules.peeks else None,
    ).without([column.up_card])
