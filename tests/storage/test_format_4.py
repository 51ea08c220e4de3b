"""A file saved by format 4 must open whole in every later release. Never rewrite the sample."""

import shutil

import pytest

from blackjack.coach.counting import KO
from blackjack.coach.judges import Judge
from blackjack.engine.cards import codes
from blackjack.engine.match import Format
from blackjack.storage.queries import Past
from blackjack.study import review
from blackjack.study.exam import Exam, finished_exams, waiting_exams
from blackjack.study.tour import PLACES, Seat, Tour
from cases import DATA
from disk import SAVE, launch, told


@pytest.fixture
def past(open_store, tmp_path):
    shutil.copyfile(DATA / "format-4.sqlite3", tmp_path / SAVE)
    store = open_store()
    assert launch(store, "casino").view.bank == 410
    yield Past(store, "casino")
    assert (store.fault, told(store)) == (None, [])


def test_the_rounds_and_the_stars_are_there(past):
    assert review.reckon(past, Judge.CHART).rounds == 3
    assert Tour.read(past).stars(PLACES["harbour"]) == 2


def test_a_match_with_friends_goes_on_and_keeps_its_tally(past):
    tour = Tour.read(past)
    played = tour.last_with_friends
    assert played.seats == (Seat("lion", "Zoë <b>", True), Seat("hare"), Seat("panda", "A&B"))
    match = played.match
    assert (match.format, match.race.banks) == (Format(12, (3, 6), (9,), 200), (800, 380, 1150))
    assert (match.view.spot, codes(match.view.hand.cards)) == (2, "5H 5S")
    assert tour.wins(played.seats) == [1, 0, 0]


def test_an_exam_keeps_its_verdict_and_another_goes_on(past):
    assert [(it.gain_left, it.ready) for it in finished_exams(past, KO)] == [(20_136_596, True)]
    (exam,) = map(Exam, waiting_exams(past, KO))
    assert (len(exam.rounds), codes(exam.view.hand.cards)) == (3, "2C 5S")
    assert exam.view.seen == (3, 8, 3, 5, 9, 2, 6, 4, 5, 20)
