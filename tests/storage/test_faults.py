"""Whatever happens to the folder or the disk, the game in play is never dropped."""

import json
import shutil
import sqlite3
import sys
import tempfile
from contextlib import closing
from pathlib import Path

import pytest

from blackjack import CASINO, CLASSIC
from blackjack.storage.changes import Put
from blackjack.storage.faults import BackupFailed, Cause, ReadError
from blackjack.storage.queries import Past
from blackjack.study.review import ReviewEntry
from cases import kept_round, new_game, play_saved
from disk import (
    BACKUP,
    SAVE,
    contents,
    edit,
    full_disk,
    held_by_a_program,
    kill,
    launch,
    numbers,
    open_on_windows,
    permissions,
    rewrite,
    told,
)

posix = pytest.mark.skipif(sys.platform == "win32", reason="Windows does not allow it")


def why_unreadable(store, table="classic"):
    with pytest.raises(ReadError) as failure:
        store.load(table)
    return failure.value.fault.cause


def relaunch(open_store, store, table="classic"):
    kill(store)
    store = open_store(store.folder)
    game = launch(store, table)
    assert (store.fault, told(store)) == (None, [])
    return store, game


@posix
def test_a_folder_that_goes_away_is_waited_for(open_store, tmp_path):
    folder, away = tmp_path / "data", tmp_path / "away"
    store = open_store(folder)
    game = play_saved(store, new_game(CLASSIC, seed=1), 2)
    folder.rename(away)
    play_saved(store, game, 2)
    assert store.fault.cause is Cause.FOLDER_AWAY
    assert not folder.exists()
    with pytest.raises(ReadError):
        Past(store, "classic").numbers()
    away.rename(folder)
    store.retry()
    assert (store.fault, told(store)) == (None, [])
    store, again = relaunch(open_store, store)
    assert (again.view.bank, numbers(store)) == (game.view.bank, [1, 2, 3, 4])


@posix
def test_a_folder_that_is_made_anew_holds_the_rounds_since_the_last_backup(open_store, tmp_path):
    store = open_store(tmp_path / "data")
    game = play_saved(store, new_game(CLASSIC, seed=1), 4)
    store.flush()
    play_saved(store, game, 2)
    shutil.rmtree(store.folder)
    play_saved(store, game, 1)
    store.make_folder()
    assert (told(store)[0].loss.rounds, numbers(store)) == (4, [5, 6, 7])


@posix
def test_a_folder_that_is_made_anew_holds_the_games_in_play(open_store, tmp_path):
    folder = tmp_path / "data"
    store = open_store(folder)
    casino = play_saved(store, new_game(CASINO, seed=1), 3)
    store, _ = relaunch(open_store, store, "casino")
    game = play_saved(store, new_game(CLASSIC, seed=1), 2)
    shutil.rmtree(folder)
    store.retry()
    assert (store.would_lose, store.may_lose) == (False, True)
    store.make_folder()
    assert not store.may_lose
    store, again = relaunch(open_store, store)
    assert (again.view.bank, store.load("casino").view.bank) == (game.view.bank, casino.view.bank)


@posix
@pytest.mark.parametrize("rounds_before", [0, 5])
@pytest.mark.parametrize(("mode", "cause"), [(0o555, Cause.READ_ONLY), (0, Cause.NO_ACCESS)])
def test_a_folder_that_is_shut_for_a_while_loses_nothing(open_store, mode, cause, rounds_before):
    with tempfile.TemporaryDirectory() as name:
        store = open_store(Path(name))
        launch(store)
        game = play_saved(store, new_game(CLASSIC, seed=1), rounds_before)
        with permissions(Path(name), mode):
            play_saved(store, game, 3)
            assert store.fault.cause is cause
        store.retry()
        store, again = relaunch(open_store, store)
        assert (again.rounds, again.view.bank) == (rounds_before + 3, game.view.bank)
        store.close()


@posix
def test_a_game_in_a_folder_that_is_unreadable_at_launch_comes_back(open_store):
    with tempfile.TemporaryDirectory() as name:
        store = open_store(Path(name))
        game = play_saved(store, new_game(CLASSIC, seed=1), 5)
        store.close()
        store = open_store(Path(name))
        with permissions(Path(name), 0):
            assert why_unreadable(store) is Cause.NO_ACCESS
        assert store.load("classic").view.bank == game.view.bank
        store.close()


@posix
def test_a_folder_that_cannot_be_made_is_not_called_missing(open_store):
    with tempfile.TemporaryDirectory() as name, permissions(Path(name), 0o555):
        store = open_store(Path(name) / "data")
        play_saved(store, new_game(CLASSIC, seed=1), 1)
        assert store.fault.cause is Cause.READ_ONLY
        store.close()


@pytest.mark.parametrize("put_back", [shutil.copyfile, shutil.move])
def test_an_older_copy_that_is_put_back_is_kept_beside_the_game(open_store, saved, put_back):
    path, _ = saved
    store = open_store()
    game = launch(store)
    game.deal(10)
    store.save(game)
    copy = shutil.copyfile(path, path.with_name("copy"))
    older = copy.read_bytes()
    while game.view.moves:
        game.play("hold")
        store.save(game)
    play_saved(store, game, 3)
    put_back(copy, path)
    play_saved(store, game, 9)
    ((kept, loss, swapped),) = told(store)
    assert (kept.name, loss[:3], swapped) == ("games.other-1.sqlite3", (0, 0, False), True)
    assert kept.read_bytes() == older
    store, again = relaunch(open_store, store)
    assert (again.view.bank, numbers(store)) == (game.view.bank, list(range(1, 74)))


def test_a_swap_of_the_backup_too_keeps_the_game_and_tells_what_is_missing(open_store, saved):
    folder, store = saved[0].parent, open_store()
    older = contents(folder)
    game = play_saved(store, launch(store), 3)
    store.flush()
    for name, data in older.items():
        (folder / name).write_bytes(data)
    play_saved(store, game, 1)
    assert told(store)[0].loss[:3] == (3, 0, True)
    store, again = relaunch(open_store, store)
    assert (again.view.bank, numbers(store)) == (game.view.bank, [*range(1, 61), 64])


def test_a_copy_from_an_earlier_run_does_not_undo_a_round(open_store, tmp_path):
    store, path = open_store(), tmp_path / SAVE
    game = kept_round(store, CLASSIC, "10S 10H 10D 9C")
    older = path.read_bytes()
    game.play("hold")
    store.save(game)
    play_saved(store, game, 1)
    store, game = relaunch(open_store, store)
    path.write_bytes(older)
    play_saved(store, game, 1)
    assert numbers(store) == [1, 2, 3]


def test_a_later_copy_does_not_displace_the_game_in_play(open_store, saved, tmp_path):
    path, bank = saved
    (tmp_path / "laptop").mkdir()
    shutil.copy(path, tmp_path / "laptop")
    laptop = open_store(tmp_path / "laptop")
    play_saved(laptop, laptop.load("classic"), 5)
    play_saved(laptop, new_game(CLASSIC, seed=3), 1)
    store = open_store()
    launch(store)
    shutil.copy(tmp_path / "laptop" / SAVE, path)
    store.close()
    again = launch(open_store())
    assert (again.rounds, again.view.bank) == (60, bank)


def test_a_journal_left_by_a_kill_does_not_spoil_a_new_start(open_store, saved):
    path, _ = saved
    journal = Path(f"{path}-journal")
    with closing(sqlite3.connect(path)) as db:
        db.execute("PRAGMA cache_size = 1")
        db.execute("UPDATE rounds SET result = result || zeroblob(9000)")
        hot = journal.read_bytes()
    journal.write_bytes(hot)
    path.unlink()
    path.with_name(BACKUP).unlink()
    store = open_store()
    assert launch(store) is None
    play_saved(store, new_game(CLASSIC, seed=1), 2)
    assert told(store) == []
    assert numbers(relaunch(open_store, store)[0]) == [1, 2]


def with_rule(**rule):
    def change(text):
        return json.dumps(json.loads(text) | rule)

    return lambda path: rewrite(path, "games", "rules", change)


NEWER = {
    "format": lambda path: edit(path, "PRAGMA user_version = 99"),
    "rule": with_rule(five_card_charlie=True),
    "choice": with_rule(double_on="8-11"),
    "number": with_rule(decks=12),
    "kind of value": with_rule(surrender="early"),
}


@pytest.mark.parametrize("table", ["classic", "casino"])
@pytest.mark.parametrize("newer", NEWER)
def test_a_file_from_a_newer_version_is_left_alone(open_store, saved, newer, table):
    path, _ = saved
    NEWER[newer](path)
    before = contents(path.parent)
    store = open_store()
    assert why_unreadable(store, table) is Cause.NEWER
    play_saved(store, new_game(CASINO, seed=1), 2)
    assert (store.fault.cause, told(store)) == (Cause.NEWER, [])
    store.close()
    assert contents(path.parent) == before


def test_on_a_full_disk_play_goes_on_and_saving_catches_up(open_store, saved):
    store = open_store()
    game = launch(store)
    with full_disk():
        play_saved(store, game, 40)
        assert (store.fault.cause, store.would_lose) == (Cause.DISK_FULL, True)
    store.retry()
    assert numbers(relaunch(open_store, store)[0]) == list(range(1, 101))


def test_a_game_that_cannot_be_read_at_first_is_not_replaced(open_store, saved):
    path, bank = saved
    store = open_store()
    with held_by_a_program(path):
        assert why_unreadable(store) is Cause.HELD
    assert (store.load("classic").view.bank, len(numbers(store))) == (bank, 60)


def test_the_stand_in_games_of_earlier_releases_still_open(open_store):
    """They have negative ids, and were dealt while a table's own game could not be read."""
    store = open_store()
    own = play_saved(store, new_game(CLASSIC, seed=1), 3)
    for rules, game_id in ((CLASSIC, -1_790_000_000_000_002), (CASINO, -1_790_000_000_000_001)):
        stand_in = new_game(rules, seed=2)
        stand_in.id = game_id
        play_saved(store, stand_in, 2)
    store, again = relaunch(open_store, store)
    assert (again.view.bank, numbers(store)) == (own.view.bank, [1, 2, 1, 2, 3])
    # Where the table had no game of its own, the stand-in goes on, also through a rebuild.
    casino = store.load("casino")
    assert casino.view.bank == stand_in.view.bank
    (store.folder / SAVE).unlink()
    play_saved(store, casino, 1)
    assert numbers(store, "casino") == [1, 2, 3]


def test_a_backup_that_fails_is_told_once_and_the_old_one_stays(open_store, saved):
    backup = saved[0].with_name(BACKUP)
    store = open_store()
    game = launch(store)
    before = backup.read_bytes()
    with open_on_windows(backup):
        for _ in range(2):
            play_saved(store, game, 1)
            store.back_up()
            store.settle()
    (event,) = told(store)
    assert (type(event), event.fault[:2]) == (BackupFailed, (Cause.HELD, backup))
    assert (store.fault, store.backup_due, backup.read_bytes()) == (None, True, before)


def test_only_what_the_player_did_counts_as_a_loss(open_store, saved):
    store = open_store()
    game = launch(store)
    with held_by_a_program(saved[0]):
        store.keep([ReviewEntry(game=game.id, number=1, decisions=1, expected=0, judge="exact")])
        assert (store.behind, store.would_lose, store.may_lose) == (True, False, False)
        game.deal(10)
        store.save(game)
        assert store.would_lose


@pytest.mark.parametrize("sql", ["SELECT nothing FROM games", "INSERT INTO games (id) VALUES (0)"])
def test_a_bug_in_our_sql_is_not_taken_for_a_fault_of_the_disk(open_store, saved, monkeypatch, sql):
    store = open_store()
    game = launch(store)
    with pytest.raises(sqlite3.DatabaseError):
        store.read(lambda db: db.execute(sql))
    with monkeypatch.context() as patch, pytest.raises(sqlite3.DatabaseError):
        patch.setattr(Put, "apply", lambda _, db: db.execute(sql))
        play_saved(store, game, 1)
    assert (store.fault, told(store)) == (None, [])


def test_a_save_is_synced_with_its_folder_before_it_returns(open_store, saved, monkeypatch):
    """A kill cannot show this; only a power cut would."""
    seen, apply = set(), Put.apply

    def look(put, db):
        pragmas = ("synchronous", "journal_mode")
        seen.add(tuple(db.execute(f"PRAGMA {name}").fetchone()[0] for name in pragmas))
        apply(put, db)

    monkeypatch.setattr(Put, "apply", look)
    store = open_store()
    play_saved(store, launch(store), 1)
    extra = 3
    assert seen == {(extra, "delete")}
