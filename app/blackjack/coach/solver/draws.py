"""Sets of cards that may be drawn, as rows of ten counts. The order in a set does not matter."""

from collections.abc import Callable
from dataclasses import dataclass
from math import ceil

import numpy as np
from numpy.typing import NDArray

from blackjack.coach.position import ACE, VALUES, Position, Score
from blackjack.engine.rules import Rules

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]
Flags = NDArray[np.bool_]

# A set packs into one number, six bits to a count, so that NumPy can find equal sets.
_SHIFTS = 6 * np.arange(10, dtype=np.int64)
_ONE_CARD = 1 << _SHIFTS
# Where a card leads that cannot come, or that busts. Tables of values end in a row for it.
NOWHERE = -1
# So many cards are well over one deck, whose own list of draws is much shorter.
_DEEP = 70


@dataclass(frozen=True)
class Draws:
    """Sets in order of size. The first is the empty set."""

    cards: Ints
    # For each set and value, the set that one more such card makes.
    leads_to: Ints
    # The sets of each size.
    layers: list[slice]


def list_draws(unseen: tuple[int, ...], may_take: Callable[[Ints], Flags]) -> Draws:
    """`may_take` says for some sets which values may be added to each."""
    sets, leads_to, layers = [], [], []
    keys = np.zeros(1, dtype=np.int64)
    listed = 0
    while len(keys):
        cards = _unpack(keys)
        layers.append(slice(listed, listed + len(keys)))
        listed += len(keys)
        taken = may_take(cards) & (cards < np.array(unseen))
        keys, places = np.unique((keys[:, None] + _ONE_CARD)[taken], return_inverse=True)
        onward = np.full(cards.shape, NOWHERE)
        onward[taken] = listed + places
        sets.append(cards)
        leads_to.append(onward)
    return Draws(np.concatenate(sets), np.concatenate(leads_to), layers)


def within_reach(unseen: tuple[int, ...], points: int) -> tuple[int, ...]:
    """The unseen cards that a hand could take, if it stops once it has gained over `points`.

    All deep shoes give the same, and so share a list of draws. A set of cards that one of them
    lacks then has a chance of 0.
    """
    most = tuple(max(points // value + 1, 0) for value in VALUES)
    return most if sum(unseen) > _DEEP else tuple(map(min, most, map(ceil, unseen)))


def distinct(cards: Ints) -> tuple[Ints, Ints]:
    """The different sets, and where among them each of the given ones is."""
    keys, places = np.unique(cards @ _ONE_CARD, return_inverse=True)
    return _unpack(keys), places


def card_points(rules: Rules) -> Ints:
    return np.array([1 if rules.soft_aces else 11, *VALUES[1:]])


def scores(rules: Rules, start: Score, cards: Ints) -> tuple[Ints, Ints]:
    """The points and the total of a hand after each set."""
    points = start.points + cards @ card_points(rules)
    ace = start.ace | ((cards[:, ACE - 1] > 0) & rules.soft_aces)
    return points, points + 10 * (ace & (points <= 11))


def score_after(rules: Rules, start: Score, cards: Ints) -> Score:
    """The score of a hand after one set."""
    return start.plus(rules, np.repeat(VALUES, cards).tolist())


def order_chances(position: Position, cards: Ints) -> Floats:
    """The chance that each set comes in one given order, which is the same for every order."""
    sizes = cards.sum(axis=1)
    table = ways(np.array([*position.unseen, sum(position.unseen)]), np.arange(sizes.max() + 1))
    chance: Floats = 1 / np.maximum(table[10, sizes], 1)
    for of_value, taken in zip(table, cards.T, strict=False):
        chance *= of_value[taken]
    return chance


def ways(counts: Ints, taken: Ints) -> Floats:
    """For each count of cards, the number of ways to take each number of them in order."""
    table = np.ones((len(counts), taken.max() + 1))
    table[:, 1:] = np.maximum(counts[:, None] - np.arange(taken.max()), 0.0).cumprod(axis=1)
    return table[:, taken]


def peek_chance(position: Position, left: Ints | Floats) -> Floats:
    """The chance that the peek went as it did, if the hole card is among each set `left`."""
    if position.ruled_out is None:
        return np.ones(len(left))
    chance: Floats = 1 - left[:, position.ruled_out - 1] / np.maximum(left.sum(axis=1), 1)
    return chance


def _unpack(keys: Ints) -> Ints:
    return (keys[:, None] >> _SHIFTS) & 63
