"""A file saved by format 3 must open whole in every later release. Never rewrite the sample."""

import shutil
from dataclasses import replace

import pytest

from blackjack import CASINO, Move
from blackjack.coach.judges import Judge
from blackjack.engine.cards import codes
from blackjack.engine.match import Format
from blackjack.storage import schema
from blackjack.storage.queries import Past
from blackjack.study import records, review
from blackjack.study.counting import CountingScore
from blackjack.study.review import MistakeEntry, PositionEntry
from blackjack.study.tour import PLACES, SavedMatch, Tour
from cases import DATA, kept_round
from disk import BACKUP, SAVE, edit, launch, rewrite, told

SOFT_17 = {"dealer_draws_soft_17": True}


@pytest.fixture
def store(open_store, tmp_path):
    shutil.copyfile(DATA / "format-3.sqlite3", tmp_path / SAVE)
    store = open_store()
    store.back_up()
    # A review that is kept during the backup would wait for it.
    store.settle()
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
    assert (match.race.banks, codes(match.view.hand.cards)) == ((1000, 750, 1000, 1000), "2H 9S")


@pytest.mark.parametrize("damaged", [False, True])
def test_a_waiting_match_keeps_what_its_place_had_then(open_store, tmp_path, damaged, monkeypatch):
    retuned = PLACES["palace"]._replace(id="riverboat")
    monkeypatch.setitem(PLACES, "riverboat", retuned)
    shutil.copyfile(DATA / "format-3.sqlite3", tmp_path / SAVE)
    if damaged:
        # The upgrade itself meets this row, so the file is rebuilt while it is still of format 3.
        edit(tmp_path / SAVE, "INSERT INTO matches VALUES (3, 'train', '', '', '', '', 0, 1, 3, 0)")
    store = open_store()
    launch(store, "casino")
    assert any(tmp_path.glob("games.damaged-*")) == damaged
    tour = Tour.read(Past(store, "casino"))
    played = tour.match_at(retuned)
    assert [it.face for it in played.seats] == ["parrot", "hare", "lion", "tortoise"]
    assert (played.match.format, played.match.rules.decks) == (Format(10), 8)
    assert (codes(played.match.view.hand.cards), tour.stars(PLACES["harbour"])) == ("2H 9S", 2)


@pytest.mark.parametrize(
    ("place", "rounds", "rivals", "changes"),
    [
        ("harbour", 8, "hare tortoise frog", {"insurance": False}),
        ("riverboat", 10, "parrot hare tortoise", {"decks": 8}),
        ("desert", 10, "bear frog cat", {"decks": 2, "double_on": "10-11"} | SOFT_17),
        (
            "train",
            12,
            "owl bear cat",
            {"no_hole_card": True, "insurance": False, "double_on": "9-11"},
        ),
        ("mountain", 12, "fox bear owl", {"decks": 4, "blackjack_pays": (6, 5)} | SOFT_17),
        ("palace", 15, "wolf raven fox", {}),
    ],
)
def test_each_place_is_upgraded_as_it_was(open_store, tmp_path, place, rounds, rivals, changes):
    shutil.copyfile(DATA / "format-3.sqlite3", tmp_path / SAVE)
    rewrite(tmp_path / SAVE, "matches", "place", lambda _: place, "id = 2")
    store = open_store()
    launch(store, "casino")
    entry = Tour.read(Past(store, "casino")).in_play(PLACES[place])
    played = SavedMatch(replace(entry, bets=""))
    usual = replace(CASINO, shuffle_after=0, bank=1000, min_bet=10, max_bet=500, max_hands=2)
    rules = replace(usual, surrender=place in ("mountain", "palace"), **changes)
    assert (played.match.rules, played.match.format, played.player) == (rules, Format(rounds), 2)
    assert [it.face for it in played.seats if it.is_rival] == rivals.split()


def test_an_upgrade_keeps_every_row_that_rounding_does_not_touch(store, tmp_path):
    store.settle()
    for table in schema.tables().keys() - {"exams"}:
        rows = f"SELECT * FROM {table}"
        new, old = (edit(tmp_path / it, rows) for it in (SAVE, "games.before-upgrade-1.sqlite3"))
        # A match gains columns.
        kept = 9 if table == "matches" else None
        assert [it[:kept] for it in new] == [it[:kept] for it in old]


@pytest.mark.parametrize("damaged", [False, True])
def test_rounds_that_were_judged_without_rounding_are_reviewed_again(open_store, tmp_path, damaged):
    shutil.copyfile(DATA / "format-3.sqlite3", tmp_path / SAVE)
    store = open_store()
    launch(store, "casino")
    # 16 against 10. What format 3 made of each move: the better one, and the cost.
    old = {
        ("draw", 5): (Move.SURRENDER, 0.2),
        ("double", 5): (Move.SURRENDER, 2.87),
        ("surrender", 5): None,
        ("draw", 10): (Move.SURRENDER, 0.41),
    }
    past, games = Past(store, "casino"), []
    for (move, bet), found in old.items():
        games.append(kept_round(store, CASINO, "10S 10H 6D 8C KS", move, bet).id)
        mistakes = [review.Mistake(0, *found, "16 v 10")] if found else []
        done = replace(review.review(past.latest(1)[0], Judge.CHART), mistakes=mistakes)
        store.keep(review.entries_of(past, [done]))
    position = review.position_name(next(iter(done.record.round.decisions()))[0])
    learnt = PositionEntry(table_name="casino", position=position, streak=2, judge="chart")
    store.keep([learnt])
    store.close()
    (tmp_path / BACKUP).unlink()
    edit(tmp_path / SAVE, "DELETE FROM matches")
    edit(tmp_path / SAVE, "PRAGMA user_version = 3")
    if damaged:
        edit(tmp_path / SAVE, "DROP TABLE lessons")

    store = open_store()
    launch(store, "casino")
    past = Past(store, "casino")
    waiting = past.unreviewed(Judge.CHART, 99)
    assert sorted(it.game for it in waiting) == games[:3]
    store.keep(review.entries_of(past, [review.review(it, Judge.CHART) for it in waiting]))
    costs = [
        [round(it.cost / 1e6, 2) for it in past.entries(MistakeEntry, game=at)] for at in games
    ]
    assert costs == [[], [2.35], [], [0.41]]
    assert past.entries(PositionEntry, position=position) == [learnt]
