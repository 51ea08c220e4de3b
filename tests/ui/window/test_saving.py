"""Saving and settings, as the player meets them."""

import json
import shutil
import sqlite3
import sys
from contextlib import closing

import pytest
from PySide6.QtCore import QTimer

from blackjack.storage.settings import Settings
from blackjack.study.statistics import statistics
from blackjack.ui.app.main_window import WaitBox
from blackjack.ui.table import cards
from blackjack.ui.table.top import TableTop
from cases import DATA
from disk import SAVE, edit, held_by_a_program, slow_work
from seat import settle


def test_the_window_reopens_on_the_same_round(sit):
    seat = sit("classic", "2S 9H 3D 8C 4H 5D", saved=True)
    seat.type_bet(35)
    seat.click("dealButton", "drawButton")
    before = seat.words()
    seat.window.close()
    seat = sit("classic", saved=True)
    assert seat.words() == before
    seat.click("drawButton")
    assert seat.text("playerCards") == "2♠ 3♦ 4♥ 5♦"


def test_a_move_is_saved_before_it_is_shown(sit, tmp_path):
    seat, on_disk = sit("classic", "2S 9H 3D 8C 4H", saved=True), []
    seat.click("dealButton")

    def look(view):
        with closing(sqlite3.connect(tmp_path / "games.sqlite3")) as db:
            on_disk.extend(db.execute("SELECT moves FROM rounds"))

    seat.controller.pacer.shown.connect(look)
    seat.click("drawButton")
    assert on_disk[0] == ("draw",)


@pytest.mark.parametrize(("table", "saved"), [("quick", True), ("classic", False)])
def test_quick_and_practice_games_save_nothing(sit, tmp_path, table, saved):
    seat = sit(table, saved=saved)
    seat.press("Return", "H")
    assert "Face-down card" not in seat.cards()
    assert ("Practice" in seat.text("practiceLabel")) == (not saved)
    seat.window.close()
    assert not list(tmp_path.glob("*.sqlite3"))


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot rename a folder in use")
def test_play_goes_on_while_the_folder_is_away_and_is_saved_when_it_is_back(sit, tmp_path):
    seat, away = sit("classic", "10S 9H 10D 8C", saved=True), tmp_path.with_suffix(".away")
    tmp_path.rename(away)
    seat.click("dealButton", "holdButton")
    seat.until(lambda: "is missing" in seat.text("noticeLabel"))
    assert (seat.dialog(), seat.text("bankLabel"), tmp_path.exists()) == (None, "Bank $510", False)
    away.rename(tmp_path)
    seat.until(lambda: not seat["noticeLabel"].isVisible())
    seat.window.close()
    assert sit(saved=True).text("bankLabel") == "Bank $510"


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot rename a folder in use")
def test_quitting_offers_to_make_a_vanished_folder_anew(sit, tmp_path):
    seat = sit("classic", "10S 9H 10D 8C", saved=True)
    tmp_path.rename(tmp_path.with_suffix(".away"))
    seat.click("dealButton", "holdButton")
    assert not seat.window.close()
    seat.button("Make the folder and quit").click()
    seat.until(seat.window.isHidden)
    assert sit(saved=True).text("bankLabel") == "Bank $510"


def test_damage_is_told_on_the_table_and_play_goes_on(sit, tmp_path):
    seat = sit("casino", "AS 9H KD 8C AS 9H KD 8C", saved=True)
    seat.click("dealButton", "dealButton")
    seat.window.close()
    with closing(sqlite3.connect(tmp_path / "games.sqlite3")) as db, db:
        db.execute("UPDATE rounds SET bank_before = 7 WHERE number = 1")
    seat = sit("casino", saved=True)
    seat.until(lambda: "damaged" in seat.text("newsLabel"))
    assert (seat.dialog(), seat.text("bankLabel"), seat.clipped()) == (None, "Bank $530", [])
    seat.choose("Dismiss")
    assert not seat["newsLabel"].isVisible()


def test_a_newer_file_is_told(sit, tmp_path):
    with closing(sqlite3.connect(tmp_path / "games.sqlite3")) as db:
        db.execute("PRAGMA user_version = 99")
    seat = sit(saved=True)
    assert "newer version" in str(seat.words())
    assert not seat["dealButton"].isVisible()


@pytest.mark.parametrize("by_itself", [False, True])
def test_a_table_whose_game_cannot_be_read_says_why_and_deals_nothing(
    sit, tmp_path, monkeypatch, by_itself
):
    monkeypatch.setattr("blackjack.ui.session.saving._RETRY_MS", 10 if by_itself else 10**6)
    seat = sit("classic", "AS 9H KD 8C", saved=True)
    seat.click("dealButton")
    seat.window.close()
    with held_by_a_program(tmp_path / SAVE):
        seat = sit(saved=True)
        seat.press("Return", "Ctrl+N", "Ctrl+R", "D", "Up")
        seat.choose("Try again")
        said = [text for text, *_ in seat.words()]
        assert f"Another program is using {tmp_path / SAVE}." in said
        assert (seat.cards(), seat.dialog(), seat["bankLabel"].isVisible()) == ([], None, False)
        assert (seat.clipped(), seat["noticeLabel"].isVisible()) == ([], False)
        seat.press("F5")
        assert seat.button("Try again")
        seat.click("tourButton", "progressButton", "tableButton", "quickButton")
        assert len(seat.cards()) >= 4
        seat.click("classicButton")
    if not by_itself:
        seat.choose("Try again")
    seat.until(seat["bankLabel"].isVisible)
    assert (seat.text("bankLabel"), seat["dealButton"].isEnabled()) == ("Bank $515", True)
    assert statistics(seat.controller.past(all_games=True)).rounds == 1


def test_play_waits_for_a_rebuild_and_the_move_is_shown_once_it_is_saved(sit, tmp_path):
    seat, seen = sit("classic", "2S 9H 3D 8C 4H 5D", saved=True), []
    seat.click("dealButton")
    seat.controller.saving.back_up()
    (tmp_path / SAVE).write_text("dear diary")

    def try_everything():
        seat.click("drawButton", "quickButton")
        seat.press("H", "Ctrl+N", "Esc")
        seat["holdButton"].click()
        seat.dialog().close()
        seat.window.come_to_front("casino")
        seen.extend([seat.window.close(), seat.text("playerCards"), seat.dialog().accessibleName()])
        finish()

    with slow_work(seat.controller.saving._store) as finish:
        QTimer.singleShot(0, try_everything)
        seat["drawButton"].click()
    assert seen == [False, "2♠ 3♦", "Repairing your saved games…"]
    assert (seat.dialog(), seat.text("playerCards")) == (None, "2♠ 3♦ 4♥")
    assert seat["drawButton"].isEnabled()
    assert edit(tmp_path / SAVE, "SELECT moves FROM rounds") == [("draw",)]
    # A second launch asked for it meanwhile.
    seat.until(lambda: seat.controller.table.id == "casino")


def test_an_upgrade_and_an_erasure_have_the_same_progress_bar(sit, tmp_path, monkeypatch):
    shown = []
    monkeypatch.setattr("blackjack.ui.session.saving._MOMENT_SECONDS", 0)
    monkeypatch.setattr(WaitBox, "showEvent", lambda box, _: shown.append(box.accessibleName()))
    shutil.copyfile(DATA / "format-1.sqlite3", tmp_path / SAVE)
    seat = sit("casino", saved=True)
    assert seat.text("bankLabel") == "Bank $637"
    seat.controller.erase_history()
    assert set(shown) == {"Updating your saved games for this version…", "Erasing your history…"}
    assert (seat.dialog(), seat.text("bankLabel")) == (None, "Bank $637")


def test_the_notice_of_a_delayed_erasure_goes_once_it_is_done(sit, tmp_path, monkeypatch):
    monkeypatch.setattr("blackjack.ui.session.saving._RETRY_MS", 10)
    monkeypatch.setattr("blackjack.ui.session.saving._SLOW_RETRY_MS", 500)
    seat = sit("classic", "AS 9H KD 8C", saved=True)
    seat.click("dealButton")
    seat.controller.saving.back_up()
    with held_by_a_program(tmp_path / SAVE):
        seat.controller.erase_history()
        seat.until(lambda: "has not been erased yet" in str(seat.words()))
    seat.until(lambda: not seat.controller.saving.trouble)
    settle()
    assert "erased" not in str(seat.words())
    assert edit(tmp_path / SAVE, "SELECT * FROM rounds") == []


def test_choices_are_remembered(sit, tmp_path):
    seat = sit(saved=True, sound=True)
    seat.click("soundButton", "casinoButton", "chip25Button")
    seat.press("F8", "Ctrl+K")
    seat.window.close()
    kept = json.loads((tmp_path / "settings.json").read_text())
    wanted = {"table": "casino", "speed": "fast", "sound": False, "four_colours": True}
    assert wanted.items() <= kept.items()
    assert sit("casino", saved=True)["betBox"].value() == 25


def test_the_windows_place_is_kept_without_closing_it(sit, tmp_path):
    seat = sit(saved=True)
    seat.window.resize(800, 640)
    settle()
    place = bytes(seat.window.saveGeometry().data()).hex()
    seat.until(lambda: Settings(tmp_path).get("geometry", "") == place)
    seat.window.close()
    assert sit(saved=True, size=None).window.height() == 640


@pytest.mark.parametrize("maximised", [False, True])
def test_a_full_screen_that_was_reopened_goes_back_to_what_it_was(sit, maximised):
    seat = sit(saved=True, size=(800, 640))
    if maximised:
        seat.window.showMaximized()
        settle()
    seat.press("F11")
    seat.window.close()
    seat = sit(saved=True, size=None)
    assert seat.window.isFullScreen()
    seat.press("F11")
    assert (seat.window.isFullScreen(), seat.window.isMaximized()) == (False, maximised)
    seat.window.showNormal()
    settle()
    assert seat.window.height() == 640


def test_odd_but_readable_settings_still_open_a_usable_table(sit, tmp_path):
    odd = {"geometry": "zz♠", "bets": {"classic": 10**30, "casino": "ten"}, "volume": 7, "later": 1}
    (tmp_path / "settings.json").write_text(json.dumps(odd), "utf-16")
    seat = sit(saved=True)
    assert seat["betBox"].value() == 10
    seat.until(lambda: "from 1 to 100." in seat.text("newsLabel"))
    seat.window.close()
    assert json.loads((tmp_path / "settings.json").read_text())["later"] == 1


def test_quitting_with_unsaved_moves_asks_first(sit, tmp_path):
    seat = sit("classic", "10S 9H 10D 8C", saved=True)
    with closing(sqlite3.connect(tmp_path / "games.sqlite3")) as other:
        other.execute("BEGIN IMMEDIATE")
        seat.click("dealButton", "quickButton")
        seat.until(lambda: "Another program is using" in seat.text("noticeLabel"))
        assert not seat.window.close()
        seat.choose("Keep playing")
        assert not seat.window.close()
        seat.button("Quit anyway").click()
        seat.until(seat.window.isHidden)


def test_a_resumed_round_is_drawn_only_at_the_size_shown(sit, monkeypatch):
    seat = sit("classic", "KS QH 6D 8C", saved=True, size=None)
    seat.click("dealButton")
    seat.window.close()
    drawn, draw = [], cards._picture
    monkeypatch.setattr(cards, "_picture", lambda *how: drawn.append(how[1]) or draw(*how))
    seat = sit("classic", saved=True, size=None)
    assert drawn == [seat.window.findChild(TableTop).places.card_width] * 4
