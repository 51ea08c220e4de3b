"""A damaged file is rebuilt from all that is sound, and kept."""

import os
import random
import shutil

import pytest

from blackjack import CASINO, CLASSIC, Move
from blackjack.storage.faults import Cause, Loss, ReadError, Rebuilt, Task
from blackjack.storage.queries import Past
from blackjack.study.review import PositionEntry
from cases import kept_round, new_game, play_saved
from disk import BACKUP, SAVE, edit, full_disk, kill, launch, numbers, overwrite, rewrite, told

DAMAGE = {
    "emptied": lambda path: path.write_bytes(b""),
    "cut in half": lambda path: os.truncate(path, path.stat().st_size // 2),
    "cut by a page": lambda path: os.truncate(path, path.stat().st_size - 4096),
    "cut by a byte": lambda path: os.truncate(path, path.stat().st_size - 1),
    "not a database": lambda path: path.write_text("dear diary"),
    "header zeroed": lambda path: overwrite(path, 0, bytes(100)),
    "header garbled": lambda path: overwrite(path, 44, b"\xff\xff\xff\x7f"),
    "version garbled": lambda path: overwrite(path, 60, b"\x55"),
    "version lowered": lambda path: overwrite(path, 63, b"\x00"),
    "schema garbled": lambda path: overwrite(
        path, path.read_bytes().index(b"CREATE TABLE rounds"), b"\xff" * 40
    ),
    "last page zeroed": lambda path: overwrite(path, path.stat().st_size - 4096, bytes(4096)),
    "table dropped": lambda path: edit(path, "DROP TABLE reviews"),
    "column added": lambda path: edit(path, "ALTER TABLE rounds ADD COLUMN note"),
    "old result garbled": lambda path: edit(path, "UPDATE rounds SET result='{' WHERE number = 7"),
    "old cards garbled": lambda path: edit(path, "UPDATE rounds SET cards='X' WHERE number = 7"),
    "last bank changed": lambda path: edit(path, "UPDATE rounds SET bank_after=1 WHERE number=60"),
    "last rounds hidden": lambda path: edit(path, "DELETE FROM rounds WHERE number > 51"),
    "table renamed": lambda path: edit(path, "UPDATE games SET table_name = 'clastic'"),
    "rule garbled": lambda path: edit(path, "UPDATE games SET rules = replace(rules, 'ck', 'cj')"),
    "shoe garbled": lambda path: edit(path, "UPDATE games SET to_come = 'AS AS'"),
    "shoe not text": lambda path: edit(path, "UPDATE games SET to_come = CAST(x'ff' AS TEXT)"),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_the_backup_fills_in_and_the_damaged_file_is_kept_unchanged(open_store, saved, damage):
    path, bank = saved
    DAMAGE[damage](path)
    damaged = path.read_bytes()
    store = open_store()
    assert launch(store).view.bank == bank
    (event,) = told(store)
    assert (event.kept.name, event.loss.rounds) == ("games.damaged-1.sqlite3", 0)
    assert event.kept.read_bytes() == damaged
    assert len(Past(store, "classic").latest(99)) == 60


def test_one_flipped_bit_costs_one_round_though_the_game_never_closed(open_store, tmp_path):
    store, path = open_store(), tmp_path / SAVE
    game = play_saved(store, new_game(CLASSIC, seed=1, bank=90_000), 300)
    while not game.view.in_round:
        game.deal(10)
        store.save(game)
    kill(store)
    edit(path, "VACUUM")
    ((cards,),) = edit(path, "SELECT cards || moves FROM rounds WHERE number = 100")
    at = path.read_bytes().index(cards.encode())
    overwrite(path, at, bytes([cards.encode()[0] ^ 1]))

    store = open_store()
    again = launch(store)
    assert (again.view.hands, again.view.bank) == (game.view.hands, game.view.bank)
    kept = tmp_path / "games.damaged-1.sqlite3"
    assert told(store) == [Rebuilt(kept, Loss(1, 0, False, None))]
    assert numbers(store) == [number for number in range(1, game.rounds) if number != 100]
    store.close()

    # The gap is no damage.
    store = open_store()
    assert launch(store).play(Move.HOLD) == game.play(Move.HOLD)
    assert told(store) == []


def test_the_rows_on_both_sides_of_a_broken_row_or_page_are_kept(open_store, saved):
    path, bank = saved
    edit(path, "VACUUM")
    sound = path.read_bytes()
    ((text,),) = edit(path, "SELECT seen || cards FROM rounds WHERE number = 30")
    at = sound.index(text.encode())
    page = sound[at - at % 4096 :][:4096]
    on_page = {
        number
        for number, text in edit(path, "SELECT number, seen || cards FROM rounds")
        if text.encode() in page
    }
    # Each cell starts with its length, and then the length of its header.
    starts = [int.from_bytes(page[8 + 2 * cell :][:2]) for cell in range(len(on_page))]
    header = at - at % 4096 + max(start for start in starts if start < at % 4096) + 2
    for start, junk, lost in ((header, b"\x7f", {30}), (at - at % 4096, bytes(4096), on_page)):
        path.with_name(BACKUP).unlink()
        path.write_bytes(sound)
        overwrite(path, start, junk)
        store = open_store()
        assert launch(store).view.bank == bank
        assert set(range(1, 61)) - set(numbers(store)) == lost
        assert told(store)[0].loss.rounds == len(lost)
        store.close()


def test_random_damage_never_raises_or_loses_a_round(open_store, saved, tmp_path):
    path, bank = saved
    chance = random.Random(0)
    for trial in range(int(os.environ.get("DAMAGE_TRIALS", 100))):
        folder = tmp_path / str(trial)
        folder.mkdir()
        for original in tmp_path.glob("*.sqlite3"):
            shutil.copy(original, folder)
        junk = chance.randbytes(chance.choice([1, 1, 8, 300]))
        overwrite(folder / SAVE, chance.randrange(100, path.stat().st_size - 300), junk)
        store = open_store(folder)
        game = launch(store)
        assert game.view.bank == bank
        play_saved(store, game, 1)
        assert (store.fault, len(Past(store, "classic").latest(99))) == (None, 61)
        store.close()
        shutil.rmtree(folder)


def test_damage_during_play_loses_nothing_of_this_run(open_store, tmp_path):
    store = open_store()
    game = play_saved(store, new_game(CLASSIC, seed=1, bank=9000), 10)
    streak = PositionEntry(table_name="classic", position="insurance", streak=1, judge="exact")
    store.keep([streak])
    (tmp_path / SAVE).write_text("dear diary")
    play_saved(store, game, 1)
    assert (store.fault, store.behind) == (None, False)
    assert numbers(store) == list(range(1, 12))
    assert Past(store, "classic").entries(PositionEntry) == [streak]


def test_a_read_that_meets_damage_fails_and_has_it_repaired(open_store, saved):
    store = open_store()
    launch(store)
    DAMAGE["old cards garbled"](saved[0])
    with pytest.raises(ReadError) as failure:
        Past(store, "classic").latest(99)
    assert failure.value.fault.cause is Cause.DAMAGED
    store.settle()
    assert len(Past(store, "classic").latest(99)) == 60


def test_a_round_that_does_not_fit_its_shoe_is_not_resumed(open_store, tmp_path):
    store = open_store()
    kept_round(store, CASINO, "10S 9H 6D 7C", bet=30)
    kill(store)
    rewrite(tmp_path / SAVE, "games", "to_come", lambda cards: cards.rsplit(" ", 1)[0])
    store = open_store()
    view = store.load("casino").view
    assert (view.in_round, view.bank) == (False, 500)
    assert told(store)[0].loss.rounds == 1


def test_with_nothing_sound_play_starts_anew_and_both_files_are_kept(open_store, saved):
    path, _ = saved
    for damaged in path.parent.glob("*.sqlite3"):
        damaged.write_text(damaged.name)
    store = open_store()
    assert launch(store) is None
    assert told(store)[0].loss == Loss(0, 0, True, None)
    assert {it.read_text() for it in path.parent.glob("*.damaged-1.sqlite3")} == {SAVE, BACKUP}
    play_saved(store, new_game(CLASSIC, seed=1), 2)
    assert store.load("classic").rounds == 2


def test_a_second_damaged_file_does_not_replace_the_first(open_store, saved):
    path, _ = saved
    for text in ("one", "two"):
        path.write_text(text)
        store = open_store()
        launch(store)
        store.close()
    assert sorted(it.read_text() for it in path.parent.glob("*.damaged-*")) == ["one", "two"]


def test_a_missing_file_comes_back_from_the_backup(open_store, saved):
    path, bank = saved
    path.unlink()
    store = open_store()
    assert launch(store).view.bank == bank
    assert told(store)[0].kept is None


def test_damage_on_a_full_disk_is_repaired_and_told_once_there_is_room(open_store, saved):
    path, bank = saved
    DAMAGE["shoe garbled"](path)
    store = open_store()
    with full_disk():
        with pytest.raises(ReadError) as failure:
            store.load("classic")
        assert (failure.value.fault.cause, told(store)) == (Cause.DISK_FULL, [])
    store.retry()
    assert [type(event) for event in told(store)] == [Rebuilt]
    assert store.load("classic").view.bank == bank
    assert len(list(path.parent.glob("*damaged*"))) == 1


def test_a_move_that_meets_damage_is_in_the_file_when_its_save_returns(open_store, saved):
    store, tasks = open_store(), []
    game = play_saved(store, launch(store), 2)
    store.flush()
    play_saved(store, game, 2)
    store.wait_for = lambda task, job: tasks.append(task)
    saved[0].write_text("dear diary")
    game.deal(10)
    store.save(game)
    assert (tasks, edit(saved[0], "SELECT count(*) FROM rounds")) == ([Task.REBUILD], [(65,)])
    assert told(store)[0].loss[:3] == (0, 0, False)


def test_a_rebuild_that_failed_is_not_tried_again_at_every_move(open_store, saved):
    store, tasks = open_store(), []
    game = launch(store)
    store.wait_for = lambda task, job: tasks.append(task)
    saved[0].unlink()
    with full_disk():
        play_saved(store, game, 3)
        store.catch_up()
    assert (len(tasks), store.fault.cause, store.may_lose) == (1, Cause.DISK_FULL, True)
    store.retry()
    assert (store.fault, numbers(store)) == (None, list(range(1, 64)))


def test_a_recovery_keeps_no_stale_write(open_store, tmp_path):
    store = open_store()
    game = kept_round(store, CLASSIC, "10S 10H 10D 9C")
    (tmp_path / SAVE).write_text("dear diary")
    game.play(Move.HOLD)
    store.save(game)
    assert (len(told(store)), store.behind, store.load("classic").view.bank) == (1, False, 510)
    store.erase(game)
    assert (store.behind, numbers(store)) == (False, [])
