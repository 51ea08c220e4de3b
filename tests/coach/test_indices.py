from dataclasses import replace
from itertools import pairwise, product

import pytest

from blackjack import CASINO, CLASSIC, Move, advise, house_edge
from blackjack.coach.counting import HI_LO, ZEN, System, whole_count
from blackjack.coach.indices import (
    Trend,
    cell_trend,
    edge_at,
    indices,
    insurance_index,
)
from blackjack.coach.judges import Judge, advice_for
from blackjack.coach.rows import Kind, Row, all_rows, pair_row, row_of
from coach.tables import ONE_DECK, RANKS, at_count, chart_play, reference, view_of

WHOLE_COUNTS = HI_LO.counts(1)


@pytest.mark.parametrize("row", reference("indices"), ids=lambda row: " ".join(row.values()))
def test_the_published_indices(row):
    ours = {(str(at), RANKS[up - 1]): found for (at, up), found in indices(CASINO).items()}
    ours["any", "A"] = [insurance_index(CASINO)]
    (count,) = (
        index.count
        for index in ours[row["hand"], row["dealer"]]
        if (index.move, index.otherwise) == (row["move"], row["otherwise"])
    )
    # Here simulation finds the moves all but equal at the count in dispute.
    disputed = {("hard 15", "A"): 2}
    assert count == disputed.get((row["hand"], row["dealer"]), int(row["index"]))


def index_of(rules, row, up_card, move, system=HI_LO):
    """From which count the move is made, with two cards and no surrender."""
    legal = {Move.DRAW, Move.HOLD, move}
    (index,) = (
        it for it in cell_trend(rules, row, up_card, system).indices(legal) if it.move is move
    )
    return index.count


# Each is confirmed by tests/benchmark/indices.py, at the index and just below it.
@pytest.mark.parametrize(
    ("decks", "cut", "row", "up_card", "move", "count"),
    [
        (1, 0.6, Row(Kind.HARD, 16), 9, Move.HOLD, 5),
        (1, 0.6, Row(Kind.HARD, 12), 4, Move.HOLD, 2),
        (1, 0.75, Row(Kind.HARD, 15), 10, Move.HOLD, 3),
        (1, 0.75, Row(Kind.HARD, 12), 4, Move.HOLD, 2),
        (1, 0.75, Row(Kind.HARD, 10), 10, Move.DOUBLE, 2),
        (1, 0.75, Row(Kind.HARD, 11), 1, Move.DOUBLE, -2),
        (1, 0.75, pair_row(10), 6, Move.SPLIT, 5),
        (1, 0.75, pair_row(10), 2, Move.SPLIT, 11),
        (2, 0.75, Row(Kind.HARD, 12), 4, Move.HOLD, 1),
        (2, 0.75, Row(Kind.HARD, 10), 1, Move.DOUBLE, 3),
        (2, 0.75, pair_row(10), 4, Move.SPLIT, 6),
    ],
)
def test_the_indices_for_few_decks(decks, cut, row, up_card, move, count):
    assert index_of(replace(CASINO, decks=decks, shuffle_after=cut), row, up_card, move) == count


def test_other_tags_have_indices_of_their_own():
    # Zen's +5 for insurance is published at ether-ore.github.io/BJW.
    assert insurance_index(CASINO, ZEN).count == 5
    assert index_of(replace(CASINO, decks=2), Row(Kind.HARD, 15), 10, Move.HOLD, ZEN) == 5


def test_tags_of_twice_the_size_have_about_twice_the_index():
    twice = System("", tuple(2 * tag for tag in HI_LO.tags))
    assert index_of(CASINO, pair_row(10), 5, Move.SPLIT, twice) in (9, 10)


@pytest.mark.parametrize(
    "changes",
    [
        {"shuffle_after": 0.001, "no_hole_card": True, "draw_split_aces": True},
        {"shuffle_after": 0.999, "soft_aces": False, "max_hands": 2},
    ],
)
def test_every_count_has_sound_figures_at_any_cut(changes):
    rules = replace(ONE_DECK, **changes)
    for row, count in product(all_rows(rules), WHOLE_COUNTS):
        trend = cell_trend(rules, row, 10)
        assert trend.values(count, trend.full_shoe) == pytest.approx(trend.full_shoe, abs=0.8)


def test_tens_are_split_no_sooner_than_published_when_the_dealer_draws_on_soft_17():
    found = indices(replace(CASINO, dealer_draws_soft_17=True))
    assert [found[pair_row(10), up_card][0].count for up_card in (4, 5, 6)] == [6, 5, 4]


@pytest.mark.parametrize("decks", [1, 2, 6])
def test_a_long_16_holds_against_10_from_a_count_of_0(decks):
    rules = replace(CASINO, decks=decks)
    (index,) = (it for it in indices(rules)[Row(Kind.HARD, 16), 10] if it.move is Move.HOLD)
    assert index.count == 0
    assert advice_for(view_of(rules, "6 5 5", "T"), Judge.COUNT).move is Move.HOLD


def test_one_deck_has_no_index_at_a_count_that_never_comes():
    assert all(it.count != -1 for found in indices(ONE_DECK).values() for it in found)


def test_of_two_indices_that_are_passed_the_nearer_is_named():
    # As the count falls, this hand goes from Double to Hold and then to Draw.
    figures = {
        Move.DOUBLE: [0.11 + 0.02 * count for count in WHOLE_COUNTS],
        Move.HOLD: [0.085 + 0.01 * count for count in WHOLE_COUNTS],
        Move.DRAW: [0.04] * len(WHOLE_COUNTS),
    }
    legal = figures.keys()
    trend = Trend({Move.DOUBLE: 0.1, Move.HOLD: 0.08, Move.DRAW: 0.04}, figures.copy, WHOLE_COUNTS)
    to_hold, to_double = trend.indices(legal)
    assert (to_hold.count, to_double.count) == (-4, -2)
    assert [trend.passed(count, legal) for count in (-6, -3, 0)] == [to_hold, to_double, None]


def test_an_index_says_which_way_it_leaves_the_chart_and_whom_it_is_for():
    found = indices(CASINO)[Row(Kind.HARD, 15), 10]
    assert [(it.move, it.rising, it.fallback) for it in found] == [
        ("surrender", False, False),
        ("hold", True, True),
    ]


def test_the_count_changes_its_move_exactly_at_the_index():
    (index,) = indices(CASINO)[Row(Kind.HARD, 9), 7]
    below, at = (
        advice_for(at_count(CASINO, "5 4", "7", count), Judge.COUNT)
        for count in (index.count - 1, index.count)
    )
    assert (below.move, below.index, at.move, at.index) == (Move.DRAW, None, Move.DOUBLE, index)


def test_in_play_the_count_leaves_the_chart_only_past_an_index():
    departures = 0
    for view, by_chart in chart_play(CASINO, 1500):
        advice, count = advice_for(view, Judge.COUNT), whole_count(view)
        assert (advice.move == by_chart) == (advice.index is None)
        if index := advice.index:
            departures += 1
            assert advice.move == (index.move if count >= index.count else index.otherwise)
            place = row_of(view), view.dealer.cards[0].value
            listed = indices(CASINO)[place] if place[0] else [insurance_index(CASINO)]
            assert index in [replace(it, fallback=False) for it in listed]
    assert departures > 50


@pytest.mark.parametrize("count", [-8, -3, 4, 12])
def test_the_figures_are_those_of_an_average_shoe_at_the_count(count):
    view = at_count(CASINO, "6 5", "9", count)
    assert advice_for(view, Judge.COUNT).values == pytest.approx(advise(view), abs=0.02)


def test_indices_follow_the_rules():
    assert insurance_index(replace(CASINO, decks=1)).count == 2
    view = at_count(replace(CASINO, no_hole_card=True), "6 5", "A", 5)
    assert advice_for(view, Judge.COUNT).move == Move.DRAW
    assert advice_for(at_count(CASINO, "6 5", "A", 5), Judge.COUNT).move == Move.DOUBLE


def test_a_table_that_shuffles_every_round_has_none():
    machine = replace(CASINO, shuffle_after=0)
    assert (indices(CLASSIC), indices(machine), insurance_index(machine)) == ({}, {}, None)


def test_each_point_of_the_count_is_worth_about_half_a_percent():
    edges = [edge_at(CASINO, count) for count in range(-3, 4)]
    assert edges[3] == house_edge(CASINO)
    assert all(0.0045 < lower - higher < 0.0065 for lower, higher in pairwise(edges))


def test_the_edge_at_a_high_count_includes_insurance():
    # At +10, a deck has 5 aces and 20 tens. Half a bet wins 2 to 1 on 120 of the 311 cards left.
    gained = edge_at(replace(CASINO, insurance=False), 10) - edge_at(CASINO, 10)
    assert gained == pytest.approx(5 / 52 * (3 * 120 / 311 - 1) / 2)
