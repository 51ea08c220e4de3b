"""What the controller sees of the saves, and what the player is told."""

import shutil
import sys

import pytest
from PySide6.QtCore import QTimer

from blackjack import CLASSIC
from blackjack.storage.faults import Cause, Fault, ReadError
from blackjack.storage.settings import Settings
from blackjack.study.export import export_csv
from blackjack.study.review import ReviewEntry
from blackjack.ui.session import saving as saving_module
from blackjack.ui.session.saving import Saving
from blackjack.ui.text.saving import export_error, read_error
from cases import new_game, play_saved
from disk import BACKUP, edit, full_disk, held_by_a_program, open_on_windows, slow_work

posix = pytest.mark.skipif(sys.platform == "win32", reason="Windows does not allow it")


@pytest.fixture
def open_saving(qtbot, open_store, tmp_path, monkeypatch):
    monkeypatch.setattr(saving_module, "_RETRY_MS", 10)
    opened = []

    def open_it(folder=tmp_path):
        settings = Settings(folder)
        saving = Saving(None, open_store(folder), settings)
        saving.settings, saving.heard = settings, []
        saving.told.connect(saving.heard.append)
        opened.append(saving)
        return saving

    yield open_it
    for saving in opened:
        saving.close()


def is_idle(saving):
    return not any(timer.isActive() for timer in saving.findChildren(QTimer))


@posix
def test_a_folder_that_is_away_is_named_and_not_made_by_the_settings(qtbot, open_saving, tmp_path):
    folder, away = tmp_path / "data", tmp_path / "away"
    saving = open_saving(folder)
    saving.start()
    game = play_saved(saving, new_game(CLASSIC, seed=1), 1)
    folder.rename(away)
    with qtbot.waitSignal(saving.trouble_changed) as signal:
        play_saved(saving, game, 1)
        saving.settings.set("speed", "fast")
        saving.settings.save()
    assert signal.args[0].startswith(f"The folder {folder} is missing.")
    assert not folder.exists()
    with qtbot.waitSignals([saving.trouble_changed, saving.past_changed]):
        away.rename(folder)
    assert (saving.trouble, saving.heard, saving.before_quit()) == ("", [], None)
    assert Settings(folder).get("speed", "") == "fast"


@posix
def test_quitting_offers_to_make_the_folder_anew(open_saving, tmp_path):
    folder = tmp_path / "data"
    saving = open_saving(folder)
    game = play_saved(saving, new_game(CLASSIC, seed=1), 1)
    shutil.rmtree(folder)
    missing = f"The folder {folder} is missing."
    assert saving.before_quit() == (f"{missing} If you quit now, your game may be lost.", True)
    play_saved(saving, game, 1)
    unsaved = f"Your latest moves have not been saved. {missing} Quitting loses them."
    assert saving.before_quit() == (unsaved, True)
    saving.make_folder()
    assert saving.before_quit() is None
    saving.close()
    assert open_saving(folder).load("classic").rounds == 2


def test_quitting_asks_only_if_a_move_would_be_lost(open_saving, saved):
    saving = open_saving()
    game = saving.load("classic")
    with held_by_a_program(saved[0]):
        saving.keep([ReviewEntry(game=game.id, number=1, decisions=1, expected=0, judge="exact")])
        assert saving.trouble.endswith(f"Another program is using {saved[0]}.")
        assert saving.before_quit() is None
        play_saved(saving, game, 1)
        assert not saving.before_quit().can_make_folder


def test_news_from_before_the_start_is_told_after_it(qtbot, open_saving, saved):
    path, _ = saved
    path.with_name(BACKUP).unlink()
    edit(path, "UPDATE rounds SET bet = 0 WHERE number = 60")
    settings = path.with_name("settings.json")
    settings.write_text('{"sound": false,}')
    saving = open_saving()
    assert saving.load("classic").rounds == 59
    qtbot.wait(1)
    assert saving.heard == []
    saving.start()
    qtbot.waitUntil(lambda: len(saving.heard) == 2)
    assert saving.heard == [
        f"{settings} has a mistake at line 1, column 16. "
        "The file is left as it is, and your options are not being saved.",
        "Your saved games were damaged, and have been repaired. "
        "1 round is missing from your history. "
        f"The damaged file is kept as {path.with_name('games.damaged-1.sqlite3')}.",
    ]


def test_damage_that_the_check_finds_is_told_without_a_move(qtbot, open_saving, saved):
    edit(saved[0], "UPDATE rounds SET bet = 0 WHERE number = 7")
    saving = open_saving()
    saving.load("classic")
    with qtbot.waitSignals([saving.told, saving.past_changed]):
        saving.start()
    assert "Nothing was lost." in saving.heard[0]


def test_slow_work_that_failed_is_tried_again_only_after_a_while(qtbot, open_saving, saved):
    saving = open_saving()
    game = saving.load("classic")
    saving.start()
    saving.back_up()
    saved[0].unlink()
    with full_disk(), slow_work(saving._store) as finish:
        saving.waiting.connect(lambda _: finish())
        with qtbot.waitSignal(saving.trouble_changed):
            play_saved(saving, game, 1)
    assert (saving._retry.isActive(), saving._retry.interval()) == (True, 60_000)
    assert saving.before_quit() is None


def test_the_backup_follows_play_and_then_no_timer_runs(qtbot, open_saving, saved, monkeypatch):
    monkeypatch.setattr(saving_module, "_BACKUP_MS", 50)
    saving = open_saving()
    game = saving.load("classic")
    saving.start()
    play_saved(saving, game, 2)
    finished, backup = "SELECT count(winner) FROM rounds", saved[0].with_name(BACKUP)
    qtbot.waitUntil(lambda: not is_idle(saving))
    qtbot.waitUntil(lambda: is_idle(saving) and not saving._store._backup)
    assert edit(backup, finished) == [(62,)]
    play_saved(saving, game, 1)
    saving.back_up()
    assert edit(backup, finished) == [(63,)]


def test_a_failed_backup_and_failed_settings_are_told(qtbot, open_saving, saved):
    saving = open_saving()
    with full_disk():
        with qtbot.waitSignal(saving.told):
            saving.start()
        with qtbot.waitSignal(saving.told):
            saving.settings.set("speed", "fast")
            saving.settings.save()
    assert saving.heard == [
        "Your saved games could not be backed up. The disk is full.",
        "Your options are not being saved. The disk is full.",
    ]


def test_a_newer_file_is_a_standing_trouble_that_needs_no_timer(qtbot, open_saving, saved):
    edit(saved[0], "PRAGMA user_version = 99")
    saving = open_saving()
    with qtbot.waitSignal(saving.trouble_changed):
        saving.start()
    assert ("newer version" in saving.trouble, is_idle(saving)) == (True, True)


def test_a_csv_that_is_open_in_a_spreadsheet_is_named_as_that(open_saving, saved, tmp_path):
    path = tmp_path / "rounds.csv"
    path.write_text("precious")
    with open_on_windows(path), pytest.raises(PermissionError) as failure:
        list(export_csv(open_saving().past("classic"), path))
    said = f"Nothing was exported to {path}. Another program is using {path}."
    assert (export_error(path.as_posix(), failure.value), path.read_text()) == (said, "precious")


def test_every_cause_has_a_sentence_of_its_own(qapp, tmp_path):
    said = {read_error(ReadError(Fault(cause, tmp_path, "Bad luck"))) for cause in Cause}
    assert len(said) == len(Cause)
    assert not any("{" in sentence for sentence in said)
