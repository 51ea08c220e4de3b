"""The counting systems, and a student's choice of index plays."""

from dataclasses import replace
from itertools import product
from random import Random

import pytest

from blackjack import CASINO, Blackjack, Move, house_edge
from blackjack.coach.cells import DRAW_OR_HOLD
from blackjack.coach.counting import HI_LO, KO, SYSTEMS, ZEN, running_count, whole_count
from blackjack.coach.hint import hint_for
from blackjack.coach.indices import cell_trend, edge_at, indices, insurance_index
from blackjack.coach.judges import Judge, advice_for, verdict_on
from blackjack.coach.rows import Kind
from blackjack.storage.queries import Past
from blackjack.study.index_plays import (
    IndexPractice,
    cost_of,
    counting_for,
    gain_of,
    index_plays,
    name_of,
)
from coach.tables import ONE_DECK, at_count, chart_play, reference

TENS, TWELVE = "hi-lo pair t v 6: split hold", "hi-lo hard 12 v 3: hold draw"
every_system = pytest.mark.parametrize("system", SYSTEMS.values(), ids=SYSTEMS)


def by_name(system, rules=CASINO):
    return {name_of(it, system): it for it in index_plays(rules, system=system)}


def test_each_system_counts_a_view():
    game = Blackjack(replace(CASINO, decks=2, shuffle_after=0.01), cards="7S 4H 5D KC")
    view = game.deal(10)[-1]
    assert [running_count(view, it) for it in (HI_LO, KO, ZEN)] == [2, -1, 5]
    assert [whole_count(view, it) for it in (HI_LO, KO, ZEN)] == [1, -1, 2]
    assert whole_count(game.play(Move.SURRENDER)[-1], KO) == -4


@pytest.mark.parametrize("row", reference("counts"), ids=lambda row: row["system"])
def test_the_count_from_which_insurance_gains(row):
    assert insurance_index(CASINO, SYSTEMS[row["system"]]).count == int(row["insure_from"])


def test_a_ramp_has_seven_steps_and_among_kos_is_its_key_count():
    assert HI_LO.steps(CASINO) == tuple(range(-1, 6))
    # Vancura and Fuchs's counts from which to raise the bet.
    for decks, key in {1: 2, 2: 1, 4: -1, 6: -4, 8: -6}.items():
        assert key in KO.steps(replace(CASINO, decks=decks))
    for system, decks, cut in product(SYSTEMS.values(), range(1, 9), (0, 0.5, 0.9)):
        steps = system.steps(replace(CASINO, decks=decks, shuffle_after=cut))
        assert len(steps) == 7 and list(steps) == sorted(set(steps))


def test_where_every_round_is_shuffled_kos_edge_is_the_houses():
    machine = replace(CASINO, shuffle_after=0)
    assert edge_at(machine, -20, system=KO) == pytest.approx(house_edge(CASINO))


@every_system
def test_to_choose_every_index_is_to_make_the_best_move(system):
    for (row, up_card), chosen in indices(CASINO, system=system).items():
        trend = cell_trend(CASINO, row, up_card, system)
        moves = set(trend.full_shoe)
        legals = [moves, moves - {Move.SURRENDER}, *[DRAW_OR_HOLD] * (row.kind is not Kind.PAIR)]
        for legal, count in product(legals, system.counts(6)):
            assert trend.move(count, legal, chosen) is trend.move(count, legal), (row, up_card)


def test_the_judge_leaves_the_chart_only_by_a_chosen_play():
    counting, followed, left_out = counting_for(CASINO, KO, 10), 0, 0
    for view, by_chart in chart_play(CASINO, 1500):
        advice = advice_for(view, Judge.COUNT, counting)
        assert (advice.move is by_chart) == (advice.index is None)
        if advice.index:
            assert advice.index in [it.change for it in counting.plays]
            assert advice.move is advice.index.move_at(whole_count(view, KO))
            followed += 1
        left_out += advice.values[advice.move] < max(advice.values.values())
    assert followed > 10 and left_out > 10


def test_a_dropped_play_is_not_hinted_and_to_miss_it_is_no_mistake():
    view, counting = at_count(CASINO, "T T", "6", 9), counting_for(CASINO, HI_LO, 20, [TENS])
    hint = hint_for(view, Judge.COUNT, counting)
    assert (hint.move, hint.right_moves, hint.best_after_rounding) == ("hold", {"hold"}, None)
    assert not verdict_on(view, Move.HOLD, Judge.COUNT, counting).mistake
    assert verdict_on(view, Move.HOLD, Judge.COUNT, counting_for(CASINO, HI_LO, 20)).mistake
    assert len(counting.plays) == 19


@pytest.mark.parametrize("number", [-2, 5])
def test_an_own_number_is_judged_and_practised(open_store, number):
    counting = counting_for(CASINO, HI_LO, 20, own_numbers={TWELVE: number})
    views = [at_count(CASINO, "T 2", "3", count) for count in (number - 1, number)]
    assert [advice_for(it, Judge.COUNT, counting).move for it in views] == ["draw", "hold"]
    practice = IndexPractice(Past(open_store(), "casino"), CASINO, counting.plays)
    asked = [practice.question(by_name(HI_LO)[TWELVE].at(number), Random(it)) for it in range(20)]
    assert {(it.true_count >= number, it.answer) for it in asked} == {
        (True, "hold"),
        (False, "draw"),
    }


def test_a_play_for_long_hands_never_undoes_a_surrender():
    counting = counting_for(CASINO, HI_LO, 20)
    views = [at_count(CASINO, hand, "T", 2) for hand in ("T 6", "7 5 4")]
    assert [advice_for(it, Judge.COUNT, counting).move for it in views] == ["surrender", "hold"]


def test_what_a_change_costs():
    counting, twelve = counting_for(CASINO, HI_LO, 20), by_name(HI_LO)[TWELVE]
    same, near, far, dropped = (cost_of(CASINO, counting, twelve, it) for it in (2, 3, 6, None))
    assert 0 == same < near < far < dropped
    without = counting_for(CASINO, HI_LO, 20, [TWELVE])
    lost = gain_of(CASINO, HI_LO, counting.plays) - gain_of(CASINO, HI_LO, without.plays)
    assert cost_of(CASINO, without, twelve) == dropped == pytest.approx(lost)


@every_system
@pytest.mark.parametrize("rules", [CASINO, ONE_DECK], ids=["six decks", "one deck"])
def test_insurance_comes_first_and_each_play_has_a_name_of_its_own(system, rules):
    plays = by_name(system, rules)
    assert next(iter(plays)) == f"{system.id} any v 1: insure decline"
    assert len(plays) == len(index_plays(rules, system=system))
    assert f"{system.id} hard 16 v 10: hold draw" in plays


def test_what_is_learnt_is_kept_for_each_system(open_store):
    store = open_store()

    def practice(system):
        plays = counting_for(CASINO, system, 10).plays
        return IndexPractice(Past(store, "casino"), CASINO, plays, system)

    hi_lo, zen = practice(HI_LO), practice(ZEN)
    # Both hold a long 16 against 10 from 0.
    entry = hi_lo.answer(hi_lo.items[1], True, 1e9)
    assert (entry.cell, entry.answer) == ("index long hard 16 v 10: hold draw", "0")
    store.keep([entry, zen.answer(zen.items[0], True, 1e9)])
    assert (practice(HI_LO).known, practice(ZEN).known) == ({hi_lo.items[1]}, {zen.items[0]})
