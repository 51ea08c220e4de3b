"""Rounds of several spots, the columns that queries need, and changes that wait."""

import shutil
from functools import cache

import pytest

from blackjack import CASINO, CLASSIC, house_edge
from blackjack.coach.judges import Judge, verdict_on
from blackjack.storage import bests, schema
from blackjack.storage.bests import RoundId
from blackjack.storage.dealt_cards import dealt_cards
from blackjack.storage.entries import CellEntry
from blackjack.storage.past import Past
from blackjack.storage.rows import write_record
from blackjack.study import review
from blackjack.study.statistics import statistics
from cases import DATA, new_game, play_saved
from disk import SAVE, edit, full_disk, launch, numbers, told

CELL = CellEntry(
    table_name="classic",
    cell="hard 16 v 10",
    answer="draw",
    known=True,
    stability=1,
    difficulty=1,
    answered_at=0,
    due=0,
)


def three_spots(store):
    """A computer player's blackjack in spades, two of the player's own, and a 19 that draws."""
    game = new_game(CASINO, "AS AH AD 10S 6H JS KH KD 9C 10H 5C 2C", seed=0)
    game.deal(10, 20, 30, before=1)
    game.play("draw")
    store.save(game)
    return game


def test_a_round_in_play_comes_back_without_asking_the_coach(open_store, monkeypatch):
    store, game = open_store(), new_game(CASINO, "8S 10D 9D 6H 8C 9C 9H 10H 10S 3D 9S", seed=0)
    game.deal(10, 25, before=1)
    store.save(game)
    store.close()
    monkeypatch.setattr("blackjack.coach.judges.advice_for", None)
    again = open_store().load("casino")
    assert again.view == game.view
    assert [hand.total for hand in again.view.others] == [18, 20]


def test_only_the_players_own_hands_are_counted_and_judged(open_store):
    store = open_store()
    game, past = three_spots(store), Past(store, "casino")
    (record,) = past.latest(1)
    assert (record.round.end.spots, len(record.round.steps()) > 9) == (game.view.spots, True)
    assert statistics(past).blackjacks == 2
    assert bests.rare_hands_in(past, RoundId(game.id, 1)) == ["blackjack"]
    done = review.review(record, Judge.EXACT)
    (view, move), (mistake,) = record.round.decisions()[0], done.mistakes
    assert mistake.cost == 30 * verdict_on(view, move, Judge.EXACT).cost
    assert done.expected == pytest.approx(-60 * house_edge(CASINO))
    (cards,) = dealt_cards(past)
    assert (cards.spots, cards.own_spots, cards.blackjacks, cards.contested) == (4, 3, "2", "0")


@pytest.mark.parametrize("version", [1, 2])
def test_an_old_casino_game_has_room_for_several_spots(open_store, tmp_path, version):
    shutil.copyfile(DATA / f"format-{version}.sqlite3", tmp_path / SAVE)
    store = open_store()
    game = launch(store, "casino")
    while game.view.moves:
        game.play("hold")
    game.deal(25, 25, after=1)
    store.save(game)
    assert [it.computer for it in store.load("casino").view.spots] == [False, False, True]
    assert store.load("classic").view.rules == CLASSIC


@pytest.mark.parametrize("version", [1, 2])
def test_an_upgraded_round_has_the_row_that_it_would_get_today(open_store, tmp_path, version):
    shutil.copyfile(DATA / f"format-{version}.sqlite3", tmp_path / SAVE)
    store = open_store()
    launch(store)
    records = [it for table in ("classic", "casino") for it in Past(store, table).latest(99)]
    for table in ("rounds", "rare_hands"):
        today = [put.values for it in records for put in write_record(it) if put.table == table]
        stored = edit(tmp_path / SAVE, f"SELECT * FROM {table}")
        finished = [row[:-1] for row in stored if table != "rounds" or row[6]]
        assert sorted(today) == finished


def test_a_new_table_needs_no_step(open_store, saved, monkeypatch):
    version = f"user_version = {schema.VERSION}"
    notes = "CREATE TABLE IF NOT EXISTS notes (note TEXT PRIMARY KEY, checksum INTEGER NOT NULL);"
    monkeypatch.setattr(
        schema, "CREATE", schema.CREATE.replace(version, "user_version = 4") + notes
    )
    monkeypatch.setattr(schema, "VERSION", 4)
    monkeypatch.setattr(schema, "tables", cache(schema.tables.__wrapped__))
    store = open_store()
    assert (launch(store).view.bank, told(store)) == (saved[1], [])
    assert edit(saved[0], "SELECT count(*) FROM notes") == [(0,)]
    store.close()


@pytest.mark.parametrize("practice", [False, True])
def test_practice_is_erased_only_if_that_is_wanted(open_store, saved, practice):
    store = open_store()
    game = launch(store)
    store.keep([CELL])
    store.erase(game, practice=practice)
    assert Past(store, "classic").entries(CellEntry) == ([] if practice else [CELL])


@pytest.mark.parametrize("begun", [False, True])
def test_queries_see_the_changes_that_wait_for_room(open_store, request, begun):
    before = 60 if begun and request.getfixturevalue("saved") else 0
    store = open_store()
    game, past = launch(store) or new_game(CLASSIC, seed=1, bank=9000), Past(store, "classic")

    def all_that_is_read():
        read = (numbers(store), statistics(past), bests.trail(past, "chart"), bests.games(past))
        return (
            *read,
            past.latest(3),
            past.entries(CellEntry),
            [it.rounds for it in dealt_cards(past)],
        )

    with full_disk():
        play_saved(store, game, 40)
        store.keep([CELL])
        assert store.would_lose
        waiting = all_that_is_read()
    store.settle()
    assert (store.would_lose, waiting[0]) == (False, list(range(1, before + 41)))
    assert waiting == all_that_is_read()
