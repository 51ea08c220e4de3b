import gc
import random
from dataclasses import replace

import pytest

from blackjack import CASINO, CLASSIC, Move
from blackjack.storage.changes import Put
from blackjack.storage.queries import Past
from blackjack.study.statistics import statistics
from cases import kept_round, new_game, play_randomly, play_saved


@pytest.mark.parametrize("rules", [CLASSIC, CASINO, replace(CASINO, decks=1)])
def test_a_game_reopens_after_any_move_with_the_same_cards_to_come(open_store, rules):
    store, game = open_store(), new_game(rules, seed=2, bank=9000)
    for _ in play_randomly(game, random.Random(2), 120):
        store.save(game)
        again = store.load(rules.name.lower())
        assert again.game.snapshot().to_come == game.game.snapshot().to_come
        assert replace(again.view, shuffled=False) == replace(game.view, shuffled=False)
        assert (again.rounds, again.record.round.moves) == (game.rounds, game.record.round.moves)


def test_a_shoe_survives_a_restart_between_rounds(open_store):
    store = open_store()
    game = play_saved(store, new_game(CASINO, seed=1), 3)
    store.close()
    assert open_store().load("casino").deal(5) == game.deal(5)


def test_each_table_has_its_own_game_and_the_latest_is_current(open_store):
    store = open_store()
    kept_round(store, CLASSIC, "AS 9H KD 7C")
    kept_round(store, CLASSIC, "10S 10H 8D 9C", "hold")
    kept_round(store, CASINO, "10S 9H 6D 7C", bet=30)
    assert (store.load("classic").view.bank, store.load("casino").view.bank) == (490, 470)


def test_looking_makes_no_file(open_store, tmp_path):
    store = open_store()
    assert store.load("classic") is None
    assert statistics(Past(store, "classic")).rounds == 0
    store.catch_up()
    store.close()
    assert not list(tmp_path.glob("*.sqlite3"))


def test_a_corrected_rule_does_not_rewrite_the_past(open_store, monkeypatch):
    store = open_store()
    kept_round(store, CLASSIC, "AS 9H KD 7C")
    monkeypatch.setattr("blackjack.engine.round.gain", lambda *_: 99)
    (record,) = Past(store, "classic").latest(999)
    assert [view.bank for view in record.round.steps()] == [515]
    assert store.load("classic").view.bank == 515


def test_erasing_keeps_the_bank_the_round_in_play_and_the_other_table(open_store, tmp_path):
    store = open_store()
    play_saved(store, new_game(CASINO, seed=1), 4)
    game = kept_round(store, CLASSIC, "AS 9H KD 7C")
    game.deal(20)
    store.save(game)
    before = game.view
    store.erase(game)
    store.close()
    for path in tmp_path.glob("*.sqlite3"):
        assert b"AS 9H KD 7C" not in path.read_bytes()

    store = open_store()
    assert statistics(Past(store, "classic")).rounds == 0
    assert statistics(Past(store, "casino")).rounds == 4
    game = store.load("classic")
    assert game.view == before
    game.play(Move.HOLD)
    store.save(game)
    assert statistics(Past(store, "classic")).banks == [[515, game.view.bank]]


def test_memory_keeps_only_what_the_backup_lacks(open_store):
    def rows_in_memory():
        gc.collect()
        return sum(isinstance(it, Put) for it in gc.get_objects())

    store, game, before = open_store(), new_game(CLASSIC, seed=1, bank=90_000), rows_in_memory()
    for _ in range(3):
        play_saved(store, game, 30)
        assert 30 < rows_in_memory() - before < 40
        store.back_up()
        store.settle()
        assert rows_in_memory() == before
