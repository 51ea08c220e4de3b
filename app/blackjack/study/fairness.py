"""Whether the cards have fallen as an honest shoe's would. Importing this loads NumPy.

Each round is weighed against the cards that were left at the time, so neither the player's
choices nor the cut card can tilt what is expected. docs/methods.md has the method.
"""

from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from blackjack.coach.position import ACE, TEN, VALUES, Position, Score, full_shoe, hand_rules
from blackjack.coach.solver.dealer import BUST, ENDINGS, endings
from blackjack.coach.solver.draws import Flags, Floats
from blackjack.engine.rules import Rules
from blackjack.storage.queries import DealtCards
from blackjack.study.statistics import FALSE_ALARMS, Fairness, occurrences

_Numbers = NDArray[np.integer[Any]]

# The dealer's play counts only if the shoe could hardly have run out in it.
_FOR_THE_DEALER = 8
# Each code leaves one byte, its value, and a comma leaves 0.
_VALUES = bytes.maketrans(b",A234567890JQK", bytes([0, *range(1, 10), 10, 10, 10, 10]))
_NOT_VALUES = b" 1SHDC"
# Of the false alarms, blackjacks, busts and up-cards get a third each.
_SHARES = (1 / 3, 1 / 3, *[1 / 30] * 10)


class Trials(NamedTuple):
    """A row for blackjack, the dealer's bust and each up-card, and a column for each round."""

    tries: _Numbers
    times: _Numbers
    expected: Floats


def fairness(all_rounds: list[DealtCards]) -> Fairness:
    return weigh([trials(rounds) for rounds in all_rounds])


def weigh(found: list[Trials]) -> Fairness:
    sums = np.sum([[part.sum(axis=1) for part in it] for it in found], axis=0)
    counts = [
        occurrences(int(tries), int(times), float(expected), FALSE_ALARMS * share)
        for tries, times, expected, share in zip(*sums, _SHARES, strict=True)
    ]
    rarity = min(1, *(it.rarity / share for it, share in zip(counts, _SHARES, strict=True)))
    return Fairness(counts[0], counts[1], dict(zip(VALUES, counts[2:], strict=True)), rarity)


def trials(rounds: DealtCards) -> Trials:
    rules, many = rounds.rules, rounds.rounds
    _, used = _read(rounds.cards, many)
    up, dealers = _read(rounds.dealer_cards, many)
    left = np.repeat(np.array(full_shoe(rules), np.int16)[:, None], many, axis=1)
    if rounds.seen:
        left -= np.fromstring(rounds.seen, np.int16, sep=" ").reshape(many, 10).T
    size = left.sum(axis=0)
    # A round counts only if the shoe could not have run out in the deal.
    tries = np.tile(size >= 2 * (rounds.spots + 1), (12, 1)).astype(np.uint8)
    times, chances = np.empty((12, many), np.uint8), np.empty((12, many))
    # Before the deal, every place in its order has the same chances.
    times[0] = _digits(rounds.blackjacks)
    chances[0] = 2 * left[ACE - 1] * left[TEN - 1] / np.maximum(size * (size - 1), 1)
    times[2:] = up == np.array(VALUES, np.uint8)[:, None]
    np.divide(left, np.maximum(size, 1), out=chances[2:])
    # As the dealer's turn began, with the hole card as good as in the shoe.
    played, times[1], chances[1] = _busts(rounds, up, dealers, left - used - times[2:] + dealers)
    tries[1] *= played
    times *= tries
    tries[0] *= rounds.own_spots
    return Trials(tries, times, chances * tries)


def _busts(
    rounds: DealtCards, up: _Numbers, dealers: _Numbers, left: _Numbers
) -> tuple[Flags, Flags, Floats]:
    """Whether the dealer played, whether that ended in a bust, and its chance."""
    size = left.sum(axis=0)
    played = _digits(rounds.contested) == 1
    played &= size >= _FOR_THE_DEALER
    points = np.sum([value * dealers[value - 1] for value in VALUES], axis=0)
    chances = _bust_chances(rounds.rules, up, left)
    if rounds.rules.peeks:
        # The round went on only because the dealer had no blackjack.
        played &= ~((points == ACE + TEN) & (dealers[ACE - 1] * dealers[TEN - 1] == 1))
        matching = (up == ACE) * left[TEN - 1] + (up == TEN) * left[ACE - 1]
        chances *= size / np.maximum(size - matching, 1)
    return played, points > 21, chances


def _digits(text: str) -> _Numbers:
    return np.frombuffer(text.encode(), np.uint8) - ord("0")


def _read(text: str, rounds: int) -> tuple[_Numbers, _Numbers]:
    """The value of each round's first card; and by value, how many cards each round has."""
    values = np.frombuffer(f"{text},".encode().translate(_VALUES, _NOT_VALUES), np.uint8)
    ends = np.flatnonzero(values == 0) + 1
    sizes = np.diff(ends, prepend=0)
    held = np.zeros(11 * rounds, np.int16)
    places = np.repeat(np.arange(rounds), sizes) + values * np.int64(rounds)
    np.add.at(held, places, np.int16(1))
    return values[ends - sizes], held.reshape(11, rounds)[1:]


def _bust_chances(rules: Rules, up: _Numbers, left: _Numbers) -> Floats:
    """To first order in the cards that are gone, which is right on average."""
    full, effects = _effects_of_removal(hand_rules(rules))
    row = up.astype(np.int64) - 1
    # The effects of a full shoe add up to nothing, so those of the cards left tell of those gone.
    gone = -sum(effects[:, value - 1][row] * left[value - 1] for value in VALUES)
    chances: Floats = full[row] + gone * (52 * rules.decks - 2) / np.maximum(left.sum(axis=0), 1)
    return chances


@lru_cache(maxsize=10)
def _effects_of_removal(rules: Rules) -> tuple[Floats, Floats]:
    """By up-card: the chance of a bust from a full shoe, and what one card less adds to it."""
    gone = np.eye(11, 10, -1, dtype=np.int64)
    rows = []
    for up in VALUES:
        dealer = Score().plus(rules, [up])
        position = Position(rules=rules, dealer=dealer, unseen=full_shoe(rules), face_down=False)
        rows.append(endings(position.without([up]), gone)[:, BUST - ENDINGS[0]])
    busts = np.array(rows)
    return busts[:, 0], busts[:, 1:] - busts[:, :1]
