"""The simulator restates the rules for speed, so it is held to the engine and to other programs."""

import csv
import random
import tracemalloc
from collections import Counter
from dataclasses import replace
from math import exp, hypot, inf, nan
from pathlib import Path

import numpy as np
import pytest

from blackjack import CASINO, CLASSIC, QUICK, IllegalMove, Move, simulate
from blackjack.coach.counting import HI_LO, KO, SYSTEMS, ZEN, System, whole_count
from blackjack.coach.indices import FULL_HI_LO, Counting, edge_at
from blackjack.coach.judges import Judge, advice_for, chart_move
from blackjack.coach.simulator import run
from blackjack.coach.simulator.results import (
    Simulation,
    Tally,
    bet_at,
    outcome,
    pooled,
    share_played,
)
from blackjack.coach.simulator.rounds import Shoes, shuffled
from blackjack.engine.cards import PACK, read_cards
from blackjack.engine.deck import Shoe
from blackjack.engine.game import Game
from blackjack.study.index_plays import counting_for
from coach.tables import reference
from engine.mixtures import mixtures, rules_from

# No payout on it is rounded.
BET = 10
ONE_DECK = replace(CASINO, decks=1, shuffle_after=0.9, resplit_aces=True)
# At a full table everyone would split, and one deck has no room for the fourth spot to.
PAIRS = read_cards("AS 8S 7S 2S 3S 6S AH 8H 7H 2H 3H 10S AD AC 10H 10D 10C JS JH JD JC QS")
with (Path(__file__).parents[1] / "data/odds/simulation.csv").open() as file:
    REFERENCES = list(csv.DictReader(file))


class NoShuffle:
    """Leaves the discards in the order in which they were dealt."""

    def random(self, shape):
        return np.zeros(shape)


def some_shoes(decks, count):
    """Every other one has its aces and eights near the top, so that splits abound."""
    chance = random.Random(decks)
    yield [*PAIRS, *(Counter(PACK * decks) - Counter(PAIRS)).elements()]
    for number in range(count):
        nearer = {1: 0.4, 8: 0.4} if number % 2 else {}
        yield sorted(PACK * decks, key=lambda it: chance.random() * nearer.get(it.value, 1))


def by_the_engine(rules, judge, before, after, cards, met, monkeypatch, counting, watch_below):
    """The count and the result of each round of one shoe."""
    discards, rounds = [], []
    monkeypatch.setattr(Shoe, "shuffled_discards", lambda _: list(discards))
    game = Game(replace(rules, min_bet=1), top=cards, bank=10**6)
    while not (rounds and game.view.shuffle_due):
        count = whole_count(game.view, counting.system)
        game.strategy = chart_move
        # The engine has no round without the player, who so takes the place of one of the others.
        watched = watch_below is not None and count < watch_below
        met["watched"] += watched
        game.deal(BET, before=before - watched, after=after)
        while advice := advice_for(game.view, Judge.CHART if watched else judge, counting):
            met[advice.move] += 1
            game.play(advice.move)
        dealt = game.snapshot().last.cards
        if len(discards) + len(dealt) > len(cards):
            met["run out"] += 1
            discards.clear()
        discards += dealt
        met["ten hands"] += len(game.view.all_hands) == 10
        rounds.append((count, 0 if watched else game.view.net))
    return rounds


def compare(rules, judge, before, after, shoes, monkeypatch, counting=FULL_HI_LO, watch_below=None):
    """Returns how often each move, and each rare event, was met."""
    met, dealt = Counter(), list(some_shoes(rules.decks, shoes))
    expected = [
        by_the_engine(rules, judge, before, after, it, met, monkeypatch, counting, watch_below)
        for it in dealt
    ]
    values = np.array([[card.value for card in cards] for cards in dealt], np.int8).T.copy()
    seating = run.seat(rules, judge, before, after, counting=counting, watch_below=watch_below)
    played = list(run.play_out(seating, Shoes(values, NoShuffle(), counting.system)))
    assert len(played) == max(map(len, expected))
    for number, (counts, nets) in enumerate(played):
        found = list(zip(counts.tolist(), (BET * nets).round(6).tolist(), strict=True))
        assert found == [rounds[number] for rounds in expected if number < len(rounds)]
    return met


@pytest.mark.parametrize(("number", "rules"), list(enumerate(mixtures(8, seed=5))))
def test_every_round_ends_as_in_the_engine_under_mixed_rules(number, rules, monkeypatch):
    before, after = [(0, 0), (1, 0), (0, 2), (2, 2)][number % 4]
    judge = Judge.CHART if number % 3 else Judge.COUNT
    shoes = 24 // rules.decks if rules.shuffle_after else 60
    compare(rules, judge, before, after, shoes, monkeypatch)


@pytest.mark.parametrize("no_hole_card", [False, True])
def test_so_does_a_full_table_that_runs_out_of_cards_and_of_room(no_hole_card, monkeypatch):
    met = compare(replace(ONE_DECK, no_hole_card=no_hole_card), Judge.COUNT, 3, 1, 60, monkeypatch)
    assert all(met[it] for it in (*Move, "run out", "ten hands")), met


def test_so_does_a_player_alone_with_no_hole_card(monkeypatch):
    compare(replace(ONE_DECK, no_hole_card=True), Judge.COUNT, 0, 0, 60, monkeypatch)


def test_so_does_classic(monkeypatch):
    compare(CLASSIC, Judge.CHART, 0, 0, 400, monkeypatch)


HALVES = System("", (-2, 1, 2, 2, 3, 2, 1, 0, -1, -2), divisor=2)


@pytest.mark.parametrize("system", [KO, ZEN, HALVES], ids=["ko", "zen", "halves"])
def test_so_does_every_system(system, monkeypatch):
    assert compare(ONE_DECK, Judge.COUNT, 3, 1, 40, monkeypatch, Counting(system))["run out"]


def test_so_does_a_student_with_a_few_plays_and_numbers_of_their_own(monkeypatch):
    own = {"ko any v 1: insure decline, 6 decks": -15, "ko hard 12 v 3: hold draw, 6 decks": -18}
    met = compare(CASINO, Judge.COUNT, 0, 0, 8, monkeypatch, counting_for(CASINO, KO, 10, (), own))
    assert met[Move.INSURE]


@pytest.mark.parametrize(("rules", "system", "count"), [(ONE_DECK, HI_LO, 1), (CASINO, KO, -12)])
def test_so_does_a_back_counter(rules, system, count, monkeypatch):
    shoes = 40 // rules.decks
    met = compare(rules, Judge.COUNT, 2, 1, shoes, monkeypatch, Counting(system), count)
    assert met["watched"] > 40 and met[Move.HOLD] > 40


def test_a_back_counter_plays_fewer_of_the_rounds_than_one_whose_spot_is_always_dealt():
    dealt, watching = (
        run.simulate(run.seat(CASINO, Judge.CHART, 1, 0, watch_below=it), 400_000, seed=1)
        for it in (None, 1)
    )
    # A watched round takes two hands' cards, and not three.
    share = share_played(dealt, {0: 0, 1: 10})
    fewer = share / (share + 1.5 * (1 - share))
    assert share_played(watching, {0: 0, 1: 10}) == pytest.approx(fewer, abs=0.01)
    with pytest.raises(ValueError, match="needs other players"):
        run.seat(CASINO, Judge.CHART, 0, 0, watch_below=1)


@pytest.mark.parametrize("row", reference("counts"), ids=lambda row: row["system"])
def test_each_system_agrees_with_another_simulation(row):
    bets = dict(map(int, it.split(":")) for it in row["bets"].split())
    result = simulate(CASINO, bets, system=row["system"], rounds=8_000_000, seed=1)
    assert result.mean == pytest.approx(float(row["mean"]), abs=3 * result.error)
    assert result.sd == pytest.approx(float(row["sd"]), rel=0.01)


@pytest.mark.parametrize("system", SYSTEMS.values(), ids=SYSTEMS)
def test_the_edge_at_a_count_is_what_play_finds(system):
    seating = run.seat(CASINO, Judge.COUNT, 0, 0, counting=Counting(system))
    tallies, steps = run.simulate(seating, 8_000_000, seed=1), system.steps(CASINO)
    for counts in (range(2 * steps[0] - steps[2], steps[1]), range(steps[3], steps[-1])):
        found = pooled(tallies[it] for it in counts)
        # A true count that is rounded down lies half a point higher, on average.
        middle = 0.5 * system.needs_true_count
        won = sum(
            -edge_at(CASINO, it + middle, system=system) * tallies[it].rounds for it in counts
        )
        assert found.edge == pytest.approx(won / found.rounds, abs=3.5 / found.rounds**0.5)


def test_a_shuffle_keeps_every_card_and_favours_no_place():
    cards = shuffled(1, 13_000, np.random.default_rng(1))
    assert (sorted(card.value for card in PACK) == np.sort(cards, axis=0).T).all()
    # The standard deviation is 30.
    assert abs((cards == 1).sum(axis=1) - 1000).max() < 120


@pytest.mark.parametrize("row", REFERENCES, ids=lambda row: " ".join(list(row.values())[:3]))
def test_it_agrees_with_other_simulations(row):
    rules = rules_from(dict(it.split("=") for it in row["house_rules"].split()))
    pairs = [it.split(":") for it in row["bets"].split()]
    bets = {int(count): int(bet) for count, bet in pairs} if len(pairs) > 1 else int(row["bets"])
    result = simulate(rules, bets, by=row["by"], rounds=8_000_000, seed=1)
    error = hypot(result.error, float(row["mean_error"] or 0))
    assert result.mean == pytest.approx(float(row["mean"]), abs=3 * error)
    # Each program has indices of its own, and so splits and doubles a little more or less.
    assert result.sd == pytest.approx(float(row["sd"]), rel=0.02 if row["by"] == "count" else 0.01)


def test_a_seed_repeats_a_simulation_on_any_number_of_cores(monkeypatch):
    first, other = (simulate(CASINO, 10, rounds=5000, seed=seed) for seed in (1, 2))
    monkeypatch.setattr("os.cpu_count", lambda: 1)
    assert simulate(CASINO, 10, rounds=5e3, seed=np.int64(1)) == first != other
    assert 5000 <= first.rounds < 8000


def test_memory_does_not_grow_with_the_rounds(monkeypatch):
    monkeypatch.setattr(run, "_MOST_SHOES", 1000)
    monkeypatch.setattr("os.cpu_count", lambda: 1)
    simulate(CLASSIC, 10, rounds=1)
    peaks = []
    for rounds in (2000, 100_000):
        tracemalloc.start()
        simulate(CLASSIC, 10, rounds=rounds, seed=1)
        peaks.append(tracemalloc.get_traced_memory()[1])
        tracemalloc.stop()
    assert peaks[1] < 1.3 * peaks[0]


def test_a_ramps_bet_is_that_of_the_nearest_key_below():
    bets = [bet_at({3: 80, 0: 10, 1: 20}, count) for count in range(-1, 5)]
    assert bets == [10, 10, 20, 20, 80, 80]


def test_rounds_that_are_sat_out_count():
    tallies = {-1: Tally(2, -2, 2), 1: Tally(2, 2, 2)}
    assert outcome(tallies, {0: 0, 1: 10}) == Simulation(rounds=4, mean=5, sd=5)


def test_the_risk_of_ruin():
    assert Simulation(100, 0.2, 40).risk_of_ruin(10_000) == pytest.approx(exp(-2.5))
    assert Simulation(100, -0.2, 40).risk_of_ruin(10_000) == 1
    with pytest.raises(ValueError, match="bankroll"):
        Simulation(100, 0.2, 40).risk_of_ruin(-1)
    with pytest.raises(ValueError, match="not nan"):
        Simulation(100, 0.2, 40).risk_of_ruin(nan)
    with pytest.raises(TypeError, match="a bankroll such as 5000, but got a str"):
        Simulation(100, 0.2, 40).risk_of_ruin("5000")
    assert [Simulation(100, 0.2, 40).risk_of_ruin(it) for it in (10**400, inf)] == [0, 0]


@pytest.mark.parametrize("bet", [1e-12, 1e15])
def test_the_figures_are_in_scale_at_the_limits(bet):
    rules = replace(CLASSIC, blackjack_pays=(1_000_000, 1))
    usual = simulate(rules, 1, rounds=500, seed=10**400)
    scaled = simulate(rules, {-(10**400): bet, 10**400: 0}, rounds=500, seed=10**400)
    assert (scaled.mean / bet, scaled.sd / bet) == pytest.approx((usual.mean, usual.sd))
    assert scaled.risk_of_ruin(10**6 * bet) == pytest.approx(usual.risk_of_ruin(10**6))


@pytest.mark.parametrize(
    ("given", "error", "words"),
    [
        ({"bets": {}}, ValueError, "at least one count"),
        ({"bets": {0.5: 10}}, ValueError, "whole counts, not 0.5"),
        ({"bets": {"1": 10}}, ValueError, "whole counts, not '1'"),
        ({"bets": {0: -10}}, ValueError, "dollars, not -10"),
        ({"bets": 1e200}, ValueError, r"to 1e\+15 dollars, not 1e\+200"),
        ({"bets": {0: 10**5000}}, ValueError, r"to 1e\+15 dollars, not 1e\+5000"),
        ({"bets": 1e-200}, ValueError, "from 1e-12"),
        ({"bets": inf}, ValueError, "not inf"),
        ({"bets": {inf: 10}}, ValueError, "whole counts, not inf"),
        ({"rounds": 10**400}, ValueError, r"from 1 to 1e\+12, not 1e\+400"),
        ({"rounds": 10**12 + 1}, ValueError, r"from 1 to 1e\+12"),
        ({"seed": nan}, ValueError, "seed"),
        ({"bets": nan}, ValueError, "not nan"),
        ({"bets": [10, 20]}, TypeError, "got a list"),
        ({"rounds": 0}, ValueError, "rounds is a whole number"),
        ({"rounds": 2.5}, ValueError, "rounds is a whole number"),
        ({"by": "exact"}, ValueError, "not 'exact'"),
        ({"seed": -1}, ValueError, "seed"),
        ({"before": 3, "after": 2}, IllegalMove, "5 spots"),
        ({"rules": CLASSIC, "before": 1}, IllegalMove, "one spot"),
        ({"rules": QUICK}, ValueError, "no chart"),
    ],
)
def test_bad_input_is_named(given, error, words):
    with pytest.raises(error, match=words):
        simulate(**{"rules": CASINO, "bets": 10} | given)
