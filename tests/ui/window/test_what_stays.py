"""What the player is doing stays, whatever happens to the window."""

import threading
from dataclasses import replace
from datetime import date

import pytest
from PySide6.QtWidgets import QCheckBox, QTableView

from blackjack import CASINO
from blackjack.coach.judges import chart_move
from blackjack.ui.progress import history as exporting
from blackjack.ui.session.options import LANGUAGE
from blackjack.ui.table.table import TableWidget
from disk import full_disk
from seat import settle


def change_language(seat):
    """There and back, so that the words can be compared."""
    for language in ("de", "en"):
        seat.controller.options.set(LANGUAGE, language)
        seat.until(lambda: (seat.text("learnButton") == "Learn") == (language == "en"))  # noqa: B023


def minimise(seat):
    seat.window.showMinimized()
    settle()
    seat.window.showNormal()
    seat.focus()


def look_elsewhere(seat):
    page = seat.controller.navigator.page
    seat.click("learnButton" if page == "table" else "tableButton", f"{page}Button")


def open_activity(seat, name):
    seat.press("Alt+3")
    seat[f"{name}Button"].click()
    seat.wait_for_the_coach()


def at_the_table(seat):
    seat.press("Return", "H", "3", "3")


def with_a_hint(seat):
    seat.press("Return", "T")


def in_todays_deal(seat):
    seat.controller.today = lambda: date(2026, 12, 26)
    open_activity(seat, "daily")
    seat.press("Return")


def in_lesson_4(seat):
    open_activity(seat, "lessons")
    seat.press("4", "D")


def in_practice(seat):
    open_activity(seat, "practice")
    seat.click("softFilter")


def in_a_drill(seat):
    open_activity(seat, "counting")
    seat.click("deckStep", "drillStartButton")
    seat.press("Space", "Space")


def in_history(seat):
    seat.press("Return", "H", "Return", "H", "F2")
    seat.wait_for_the_coach()
    seat.window.findChild(QTableView).selectRow(1)


@pytest.mark.parametrize("interrupt", [change_language, minimise, look_elsewhere])
@pytest.mark.parametrize(
    "begin",
    [at_the_table, with_a_hint, in_todays_deal, in_lesson_4, in_practice, in_a_drill, in_history],
)
def test_the_same_is_on_show_afterwards(sit, begin, interrupt):
    seat = sit("casino", "10S 9H 6D 8C 10H 7D 9D KC", rules=replace(CASINO, decks=1))

    def on_show():
        seat.wait_for_the_coach()
        return sorted(seat.words()), seat["betBox"].value(), seat.game.view

    begin(seat)
    before = on_show()
    interrupt(seat)
    after = on_show()
    assert (set(after[0]) ^ set(before[0]), after) == (set(), before)


def test_enter_after_a_change_of_language_stakes_nothing(sit):
    seat = sit()
    in_todays_deal(seat)
    change_language(seat)
    seat.wait_for_the_coach()
    seat.press("H", "Return")
    assert (seat.text("dailyRoundLabel"), seat.controller.in_progress) == ("Round 2 of 20", False)


def test_an_export_outlasts_the_language_and_the_game_and_quitting_asks(sit, tmp_path, monkeypatch):
    seat, path, go_on = sit(), tmp_path / "rounds.csv", threading.Event()
    write = exporting.export_csv
    monkeypatch.setattr(exporting, "export_csv", lambda *it: go_on.wait() and write(*it))
    monkeypatch.setattr(exporting.QProgressDialog, "setMinimumDuration", lambda *_: None)
    seat.press("Return", "H")
    exporting.export(seat.window, seat.controller.past(), 1, path)
    change_language(seat)
    seat.controller.choose_table("casino")
    assert not seat.window.close()
    assert "still being exported" in str(seat.words())
    seat.choose("Keep playing")
    go_on.set()
    seat.until(lambda: "1 round was exported" in str(seat.words()))


def test_a_new_games_bet_is_there_at_the_next_launch(sit):
    seat = sit(saved=True)
    seat.press("X", "Return")
    seat.controller.start_new_game()
    seat.window.close()
    assert sit(saved=True)["betBox"].value() == 10


def practise(seat, hands):
    for _ in range(hands):
        seat.wait_for_the_coach()
        view = seat.shown(TableWidget)[0].pacer.view
        seat.click(f"{chart_move(view)}Button")
    seat.wait_for_the_coach()


@pytest.mark.parametrize(("too", "known"), [(False, 2), (True, 0)])
def test_the_player_chooses_whether_practice_is_erased(sit, too, known):
    seat = sit(saved=True, cards="10S 9H 6D 8C")
    seat.press("Return", "H", "F4")
    practise(seat, 2)
    seat.press("F2")
    seat.wait_for_the_coach()
    seat.choose("Erase history…")
    seat.shown(QCheckBox)[0].setChecked(too)
    seat.choose("Erase history")
    seat.press("F4")
    seat.wait_for_the_coach()
    assert seat.text("tallyLabel") == (f"You know {known} of 260 hands." if known else "")


def test_what_was_learnt_on_a_full_disk_is_counted(sit):
    seat = sit(saved=True)
    seat.press("F4")
    with full_disk():
        practise(seat, 3)
        seat.press("Alt+3")
        seat.wait_for_the_coach()
        assert seat.controller.saving.trouble
        assert seat.text("practiceStatus") == "You know 3 of 260 hands."
