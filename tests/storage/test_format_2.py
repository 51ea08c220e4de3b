"""A file saved by format 2 must open whole in every later release. Never rewrite the sample."""

import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace
from datetime import date

import pytest

from blackjack import CASINO, Move
from blackjack.coach.indices import edge_at
from blackjack.coach.judges import Judge
from blackjack.engine.cards import codes
from blackjack.storage.entries import MILLION
from blackjack.storage.queries import Past
from blackjack.storage.schema import checksum
from blackjack.study import review
from blackjack.study.counting import CountingResult
from blackjack.study.daily import Calendar
from blackjack.study.lessons import LessonEntry
from blackjack.study.quiz import CellEntry
from blackjack.study.review import PositionEntry
from blackjack.study.statistics import statistics
from cases import DATA
from disk import SAVE, told


@pytest.fixture
def store(open_store, tmp_path):
    shutil.copyfile(DATA / "format-2.sqlite3", tmp_path / SAVE)
    store = open_store()
    store.back_up()
    # A review that is kept during the backup would wait for it.
    store.settle()
    yield store
    store.settle()
    assert (store.fault, told(store)) == (None, [])


def test_the_round_in_play_goes_on_under_its_house_rules(store):
    game = store.load("casino")
    assert game.view.rules == replace(
        CASINO,
        decks=2,
        shuffle_after=0.5,
        no_hole_card=True,
        double_on="9-11",
        max_hands=3,
        resplit_aces=True,
        draw_split_aces=True,
        min_bet=25,
        max_bet=1000,
        bank=5000,
    )
    assert ([codes(it.cards) for it in game.view.hands], game.view.bank) == (
        ["AS 5S", "AC", "AD"],
        4375,
    )
    game.play(Move.DRAW)
    assert codes(game.view.hand.cards) == "AS 5S 9H"


@pytest.mark.parametrize("judge", [Judge.CHART, Judge.EXACT])
def test_the_rounds_and_each_judges_reviews_are_there(store, judge):
    classic, casino = Past(store, "classic"), Past(store, "casino")
    assert statistics(classic).banks == [[500, 475]]
    assert statistics(casino).banks == [[5000, 4950, 4975]]
    assert all(len(record.round.steps()) > 4 for record in casino.latest(9))
    sums = review.reckon(casino, judge)
    assert (sums.rounds, sums.decisions, sums.right_moves, sums.mistakes) == (2, 3, 1, -1656)


def test_an_old_review_is_priced_by_the_count(open_store, tmp_path):
    shutil.copyfile(DATA / "format-2.sqlite3", tmp_path / SAVE)
    # The sample's bets were all made at a count of 0. This makes one of $25 at +5 with 99 unseen.
    with closing(sqlite3.connect(tmp_path / SAVE)) as db, db:
        db.execute("UPDATE rounds SET seen = '0 1 1 1 1 1 0 0 0 0' WHERE number = 2")
        (row,) = db.execute("SELECT * FROM rounds WHERE number = 2")
        db.execute("UPDATE rounds SET checksum = ? WHERE number = 2", [checksum(row[:-1])])
    store = open_store()
    store.back_up()
    store.settle()
    rules, past = store.load("casino").view.rules, Past(store, "casino")
    kept = past.review_totals(Judge.CHART).expected / MILLION
    by_count = 25 * (edge_at(rules, 0) - edge_at(rules, 2.6))
    assert review.reckon(past, Judge.CHART).house_edge == round(100 * (kept + by_count))


def test_what_was_learnt_is_there(store):
    classic, casino = Past(store, "classic"), Past(store, "casino")
    assert [it.streak for it in classic.entries(PositionEntry, judge="chart")] == [1]
    assert [it.lesson for it in classic.entries(LessonEntry)] == ["worth"]
    (cell,), (best,) = casino.entries(CellEntry), casino.entries(CountingResult)
    assert (cell.cell, cell.known, cell.stability, cell.due) == (
        "hard 16 v 10",
        True,
        2.5,
        1798448800,
    )
    assert (best.drill, best.right_answers, best.milliseconds) == ("values", 19, 21500)
    assert Calendar.read(classic).entries["classic", date(2026, 12, 26)].moves == "draw"


def test_a_round_that_cannot_be_upgraded_is_lost_alone(open_store, tmp_path):
    shutil.copyfile(DATA / "format-2.sqlite3", tmp_path / SAVE)
    with closing(sqlite3.connect(tmp_path / SAVE)) as db, db:
        db.execute("UPDATE rounds SET result = '[1]' WHERE number = 2")
        (row,) = db.execute("SELECT * FROM rounds WHERE number = 2")
        db.execute("UPDATE rounds SET checksum = ? WHERE number = 2", [checksum(row[:-1])])
    store = open_store()
    assert store.load("casino").view.bank == 4375
    store.settle()
    assert [it.number for it in Past(store, "casino").latest(9)] == [1]
