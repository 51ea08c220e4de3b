import shutil

from blackjack import CASINO
from blackjack.storage.faults import BackupFailed, Cause, CopiesRemain
from blackjack.storage.queries import Past
from blackjack.study.review import PositionEntry, ReviewEntry
from cases import new_game, play_saved
from disk import BACKUP, edit, held_by_a_program, launch, numbers, open_on_windows, told


def test_the_file_and_its_backup_shrink_to_what_is_left(open_store, saved):
    path, bank = saved
    store = open_store()
    game = launch(store)
    store.keep(
        [
            ReviewEntry(game=game.id, number=1, decisions=1, expected=0, judge="exact"),
            PositionEntry(table_name="classic", position="insurance", streak=1, judge="exact"),
            PositionEntry(table_name="casino", position="insurance", streak=1, judge="exact"),
        ]
    )
    size = path.stat().st_size
    store.erase(game)
    assert (told(store), store.behind, store.load("classic").view.bank) == ([], False, bank)
    for file in (path, path.with_name(BACKUP)):
        assert file.stat().st_size < size - 15_000
        assert b'"dealer"' not in file.read_bytes()
        assert edit(file, "SELECT * FROM reviews") == []
        assert edit(file, "SELECT table_name FROM drills") == [("casino",)]


def test_the_player_is_told_of_each_file_that_still_has_the_rounds(open_store, saved):
    path, _ = saved
    backup, kept = path.with_name(BACKUP), path.with_name("games.other-1.sqlite3")
    shutil.copy(path, kept)
    store = open_store()
    game = launch(store)
    with open_on_windows(backup):
        store.erase(game)
    failed, remaining = told(store)
    assert (type(failed), failed.fault.cause) == (BackupFailed, Cause.HELD)
    assert remaining == CopiesRemain([kept, backup])
    store.close()
    assert edit(backup, "SELECT * FROM rounds") == []


def test_an_erasure_that_has_to_wait_is_told_and_done_later(open_store, saved):
    store = open_store()
    game = launch(store)
    with held_by_a_program(saved[0]):
        store.erase(game)
        play_saved(store, game, 2)
        assert (store.erasure_due, store.fault.cause) == (True, Cause.HELD)
    store.retry()
    assert (store.erasure_due, numbers(store)) == (False, [1, 2])


def test_a_recovery_does_not_bring_back_what_was_erased(open_store, saved):
    path, _ = saved
    older = path.read_bytes()
    store = open_store()
    game = play_saved(store, launch(store), 2)
    streak = PositionEntry(table_name="classic", position="insurance", streak=1, judge="exact")
    store.erase(game)
    store.keep([streak])
    store.erase(game)
    # The store then remembers none of those changes.
    store.flush()
    path.write_bytes(older)
    play_saved(store, game, 1)
    assert [it.swapped for it in told(store)] == [True]
    assert (numbers(store), Past(store, "classic").entries(PositionEntry)) == ([1], [])


def test_a_recovery_keeps_what_was_played_between_two_erasures(open_store, saved):
    store = open_store()
    classic, casino = launch(store), new_game(CASINO, seed=1)
    store.erase(casino)
    play_saved(store, casino, 2)
    store.erase(classic)
    play_saved(store, casino, 1)
    saved[0].unlink()
    store.settle()
    assert numbers(store, "casino") == [1, 2, 3]
