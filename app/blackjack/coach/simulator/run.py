"""A whole simulation, in batches of shoes that are each played from the shuffle to the cut."""

from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from math import ceil

import numpy as np
from numpy.random import SeedSequence, default_rng
from numpy.typing import NDArray

from blackjack.coach.indices import FULL_HI_LO, Counting
from blackjack.coach.judges import Judge, judge_at
from blackjack.coach.simulator.hands import Numbers, hands_of, strategy_of
from blackjack.coach.simulator.results import Tallies, Tally
from blackjack.coach.simulator.rounds import ManyRounds, Shoes, SimulatedTable, shuffled
from blackjack.coach.solutions import Progress, unwatched
from blackjack.engine.rules import Rules

# The three fields of a tally, for each of `_counts`.
_Sums = NDArray[np.float64]

# In a batch. With fewer, the time goes on calling NumPy. These take about 70 MiB at six decks.
_MOST_SHOES = 65_536
# Each needs a batch's memory, and Python's lock between any two calls of NumPy.
MOST_THREADS = 2
# About so many go to each hand, the dealer's included.
_CARDS_A_HAND = 2.8


def seat(
    rules: Rules,
    judge: Judge,
    before: int,
    after: int,
    progress: Progress = unwatched,
    counting: Counting = FULL_HI_LO,
    watch_below: int | None = None,
) -> SimulatedTable:
    """Slow at first for each set of rules, which is what `progress` follows.

    A back-counter is dealt in only from the count `watch_below` up. The rounds at lower counts are
    tallied too, with nothing won or lost.
    """
    if watch_below is not None and not before + after:
        raise ValueError("Back-counting needs other players, or no round would be dealt")
    hands = hands_of(rules)
    own = strategy_of(hands, counting if judge_at(rules, judge) is Judge.COUNT else None, progress)
    others = (strategy_of(hands, None, progress),)
    strategies = (*others * before, own, *others * after)
    return SimulatedTable(hands, strategies, before, counting.system, watch_below)


def play_out(
    seating: SimulatedTable, shoes: Shoes
) -> Iterator[tuple[Numbers, NDArray[np.float64]]]:
    """For each round, the counts at the deal and the results, of the shoes that reach it."""
    while len(shoes):
        counts = shoes.counts()
        if seating.watch_below is None:
            yield counts, ManyRounds(seating, shoes).play()
        else:
            yield counts, _back_count(seating, shoes, counts < seating.watch_below)
        shoes.end_round(seating.hands.rules.shuffle_after)


def _back_count(
    seating: SimulatedTable, shoes: Shoes, watched: NDArray[np.bool_]
) -> NDArray[np.float64]:
    nets, played = np.zeros(len(shoes)), np.flatnonzero(~watched)
    with shoes.only(played):
        nets[played] = ManyRounds(seating, shoes).play()
    others = tuple(it for spot, it in enumerate(seating.strategies) if spot != seating.own_spot)
    with shoes.only(np.flatnonzero(watched)):
        ManyRounds(replace(seating, strategies=others, own_spot=0), shoes).play()
    return nets


def simulate(
    seating: SimulatedTable, rounds: int, seed: int | None = None, threads: int = 1
) -> Tallies:
    """Play at least so many rounds.

    Each batch has a seed of its own, so the number of threads does not change the result.
    """
    sums = np.zeros((3, len(_counts(seating))))
    for batch in _batches(partial(_batch, seating, _batch_size(seating, rounds)), seed, threads):
        sums += batch
        if sums[0].sum() >= rounds:
            break
    return _tallies(seating, sums)


def full_batch(seating: SimulatedTable, seed: int) -> Tallies:
    """As many shoes as are best played at once, for a caller who wants to see the progress."""
    return _tallies(seating, _batch(seating, _MOST_SHOES, SeedSequence(seed)))


def _counts(seating: SimulatedTable) -> range:
    """All that can come. No true count passes that of a deck of nothing but the largest tag."""
    system = seating.system
    decks = 1 if system.needs_true_count else seating.hands.rules.decks
    highest = 52 * decks * max(map(abs, system.tags))
    return range(-highest, highest + 1)


def _tallies(seating: SimulatedTable, sums: _Sums) -> Tallies:
    return {
        count: Tally(int(played), net, squares)
        for count, (played, net, squares) in zip(_counts(seating), sums.T.tolist(), strict=True)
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
    shoes = Shoes(shuffled(seating.hands.rules.decks, size, chance), chance, seating.system)
    possible = _counts(seating)
    sums = np.zeros((3, len(possible)))
    for counts, nets in play_out(seating, shoes):
        places = counts - possible[0]
        sums += [np.bincount(places, it, len(possible)) for it in (None, nets, nets * nets)]
    return sums
