"""A whole simulation, in batches of shoes that are each played from the shuffle to the cut."""

from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from math import ceil

import numpy as np
from numpy.random import SeedSequence, default_rng
from numpy.typing import NDArray

from blackjack.coach.judges import Judge, judge_at
from blackjack.coach.simulator.hands import Numbers, hands_of, strategy_of
from blackjack.coach.simulator.results import Tallies, Tally
from blackjack.coach.simulator.rounds import ManyRounds, Shoes, SimulatedTable, shuffled
from blackjack.coach.solutions import Progress, unwatched
from blackjack.engine.rules import Rules

# The three fields of a tally, for each of _COUNTS.
_Sums = NDArray[np.float64]

# In a batch. With fewer, the time goes on calling NumPy. These take about 70 MiB at six decks.
_MOST_SHOES = 65_536
# Each needs a batch's memory, and Python's lock between any two calls of NumPy.
MOST_THREADS = 2
# The true count when only aces and tens are left.
_HIGHEST_COUNT = 52
_COUNTS = range(-_HIGHEST_COUNT, _HIGHEST_COUNT + 1)
# About so many go to each hand, the dealer's included.
_CARDS_A_HAND = 2.8


def seat(
    rules: Rules, judge: Judge, before: int, after: int, progress: Progress = unwatched
) -> SimulatedTable:
    """Slow at first for each set of rules, which is what `progress` follows."""
    hands = hands_of(rules)
    own = strategy_of(hands, judge_at(rules, judge), progress)
    others = (strategy_of(hands, Judge.CHART, progress),)
    return SimulatedTable(hands, (*others * before, own, *others * after), before)


def play_out(
    seating: SimulatedTable, shoes: Shoes
) -> Iterator[tuple[Numbers, NDArray[np.float64]]]:
    """For each round, the true counts at the deal and the results, of the shoes that reach it."""
    while len(shoes):
        yield shoes.true_counts(), ManyRounds(seating, shoes).play()
        shoes.end_round(seating.hands.rules.shuffle_after)


def simulate(
    seating: SimulatedTable, rounds: int, seed: int | None = None, threads: int = 1
) -> Tallies:
    """Play at least so many rounds.

    Each batch has a seed of its own, so the number of threads does not change the result.
    """
    sums = np.zeros((3, len(_COUNTS)))
    for batch in _batches(partial(_batch, seating, _batch_size(seating, rounds)), seed, threads):
        sums += batch
        if sums[0].sum() >= rounds:
            break
    return _tallies(sums)


def full_batch(seating: SimulatedTable, seed: int) -> Tallies:
    """As many shoes as are best played at once, for a caller who wants to see the progress."""
    return _tallies(_batch(seating, _MOST_SHOES, SeedSequence(seed)))


def _tallies(sums: _Sums) -> Tallies:
    return {
        count: Tally(int(played), net, squares)
        for count, (played, net, squares) in zip(_COUNTS, sums.T.tolist(), strict=True)
        if played
    }


def _batch_size(seating: SimulatedTable, rounds: int) -> int:
    """In shoes, so that a whole number of batches for each thread makes about so many rounds."""
    rules = seating.hands.rules
    cards_a_round = _CARDS_A_HAND * (len(seating.strategies) + 1)
    shoes = rounds / max(1, 52 * rules.decks * rules.shuffle_after / cards_a_round)
    return ceil(shoes / (MOST_THREADS * ceil(shoes / (MOST_THREADS * _MOST_SHOES))))


def _batches(
    play: Callable[[SeedSequence], _Sums], seed: int | None, threads: int
) -> Iterator[_Sums]:
    """Yield batches for as long as they are wanted."""
    seeds = SeedSequence(seed)
    with ThreadPoolExecutor(threads) as pool:
        while True:
            yield from pool.map(play, seeds.spawn(threads))


def _batch(seating: SimulatedTable, size: int, seed: SeedSequence) -> _Sums:
    chance = default_rng(seed)
    shoes = Shoes(shuffled(seating.hands.rules.decks, size, chance), chance)
    sums = np.zeros((3, len(_COUNTS)))
    for counts, nets in play_out(seating, shoes):
        places = counts + _HIGHEST_COUNT
        sums += [np.bincount(places, it, len(_COUNTS)) for it in (None, nets, nets * nets)]
    return sums
