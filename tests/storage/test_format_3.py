"""A file saved by format 3 must open whole in every later release. Never rewrite the sample."""

import shutil

import pytest

from blackjack import Move
from blackjack.coach.judges import Judge
from blackjack.engine.cards import codes
from blackjack.storage.entries import CountingScore
from blackjack.storage.past import Past
from blackjack.study import records, review
from blackjack.study.tour import PLACES, Tour
from cases import DATA
from disk import SAVE, told


@pytest.fixture
def store(open_store, tmp_path):
    shutil.copyfile(DATA / "format-3.sqlite3", tmp_path / SAVE)
    store = open_store()
    store.back_up()
    yield store
    store.settle()
    assert (store.fault, told(store)) == (None, [])


def test_a_round_of_several_spots_goes_on(store):
    game = store.load("casino")
    assert ([it.computer for it in game.view.spots], game.view.bank) == ([True, False, False], 410)
    assert [codes(it.cards) for it in game.view.hands] == ["JC AC", "QD 10C"]
    game.play(Move.DRAW)
    assert codes(game.view.hands[1].cards) == "QD 10C 4D"


def test_the_rounds_and_their_reviews_are_there(store):
    past = Past(store, "casino")
    sums = review.reckon(past, Judge.CHART)
    assert (sums.rounds, sums.decisions, sums.right_moves) == (3, 5, 1)
    assert list(records.rare_hands(past)) == ["blackjack"]
    assert [(it.skill, it.right_answers) for it in past.entries(CountingScore)] == [("count", 7)]


def test_the_tour_is_as_it_was_left(store):
    tour = Tour.read(Past(store, "casino"))
    assert tour.stars(PLACES["harbour"]) == 2
    match = tour.match_at(PLACES["riverboat"]).match
    assert (match.banks[-1], codes(match.view.hand.cards)) == ((1000, 750, 1000, 1000), "2H 9S")
