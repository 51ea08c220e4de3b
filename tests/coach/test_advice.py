"""What holds for advice in any position."""

import os
import random
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from blackjack import CASINO, CLASSIC, QUICK, Blackjack, Move, advise
from blackjack.coach.solver import split
from blackjack.coach.solver.values import bust_chance, dealer_chances
from blackjack.engine.cards import count_values
from cases import play_randomly
from coach.tables import ONE_DECK, RANKS, cards, shoe_counts, view_of
from engine.mixtures import mixtures


def hints(view):
    return advise(view), bust_chance(view), dealer_chances(view)


def assert_sound(view):
    values, bust, endings = hints(view)
    assert set(values) == view.moves
    assert all(type(value) is float and abs(value) <= 8 for value in values.values())
    assert type(bust) is float
    assert 0 <= bust <= 1
    assert list(endings) == [17, 18, 19, 20, 21, 22]
    assert min(endings.values()) >= 0
    assert sum(endings.values()) == pytest.approx(1, abs=1e-12)


def decisions(rules, seed, rounds):
    game = Blackjack(rules, seed=seed, bank=100_000)
    steps = play_randomly(game, random.Random(seed), rounds)
    return [views[-1] for views in steps if views[-1].moves]


def test_no_moves_no_advice():
    game = Blackjack(CLASSIC, cards="10S 9H 6D 8C")
    assert advise(game.view) == {}
    assert advise(game.deal(10)[0]) == {}
    game.play(Move.HOLD)
    assert advise(game.view) == {}


def test_every_table_and_house_rule():
    for seed, rules in enumerate([CLASSIC, QUICK, *mixtures(40)]):
        for view in decisions(rules, seed, rounds=3):
            assert_sound(view)


@pytest.mark.parametrize("european", [False, True])
def test_shoes_that_run_out(european):
    aces = {"resplit_aces": european, "draw_split_aces": european}
    rules = replace(ONE_DECK, shuffle_after=0.9, no_hole_card=european, **aces)
    views = decisions(rules, seed=1, rounds=300)
    assert any(view.cards_left == 0 for view in views)
    for view in views:
        assert_sound(view)


@pytest.mark.parametrize("pair", RANKS)
@pytest.mark.parametrize("left", ["A A 2 2 3 3 4 4 5 5 6", "T T T T T T T T T T T", "2 3", "9"])
def test_pairs_in_a_lopsided_shoe(pair, left):
    kept = count_values(cards(f"{pair} {pair} 7 {left}"))
    gone = tuple(full - count for full, count in zip(shoe_counts(ONE_DECK), kept, strict=True))
    assert_sound(view_of(ONE_DECK, f"{pair} {pair}", "7", gone=gone))


@pytest.mark.parametrize("rules", [CLASSIC, CASINO, ONE_DECK], ids=["Classic", "Casino", "1 deck"])
@pytest.mark.parametrize("up_card", ["6H", "KH", "AH"])
def test_hidden_cards_never_change_a_hint(rules, up_card):
    answers = []
    holes = ["2C", "7C", "9C"] + ([] if rules.dealer_peeks else ["AC", "QC"])
    for seed, hole in enumerate(holes):
        game = Blackjack(rules, cards=f"8S {up_card} 8D {hole}", seed=seed)
        game.deal(10)
        answer = [hints(game.view)]
        if Move.DECLINE in game.view.moves:
            game.play(Move.DECLINE)
            answer.append(hints(game.view))
        answers.append(answer)
    assert all(answer == answers[0] for answer in answers)


def test_the_name_of_a_table_does_not_matter():
    renamed = replace(CASINO, name="Classic")
    assert hints(view_of(renamed, "9 9", "T")) == hints(view_of(CASINO, "9 9", "T"))


def test_two_threads_at_once():
    views = decisions(ONE_DECK, seed=2, rounds=20)
    with ThreadPoolExecutor(2) as pool:
        assert list(pool.map(advise, views)) == [advise(view) for view in views]


def test_numpy_waits_until_it_is_needed():
    script = "import sys, blackjack, blackjack.coach.chart; sys.exit('numpy' in sys.modules)"
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    subprocess.run([sys.executable, "-c", script], env=environment, check=True)


@pytest.mark.parametrize(("player", "dealer"), [("3 3", "6"), ("5 4", "T"), ("T 3", "A")])
def test_a_deep_shoe_deals_no_card_that_it_lacks(monkeypatch, player, dealer):
    """Its draws are listed as if it had every card, so that deep shoes can share the list."""
    view = view_of(CASINO, player, dealer, gone=(22, 24, 20, 0, 23, 0, 0, 0, 0, 0))
    shared = advise(view)

    def held(unseen, points):
        return tuple(min(count, points // value + 1) for value, count in enumerate(unseen, start=1))

    for module in ("hand", "dealer"):
        monkeypatch.setattr(f"blackjack.coach.solver.{module}.within_reach", held)
    split._solve_second_cards.cache_clear()
    assert shared == pytest.approx(advise(view), abs=1e-12)
