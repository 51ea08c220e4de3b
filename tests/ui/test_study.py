"""The second window."""

import pytest
from PySide6.QtWidgets import (
    QFileDialog,
    QLabel,
    QProgressBar,
    QTableView,
    QTableWidget,
    QTabWidget,
)

from blackjack.ui.study.drills_page import DrillsPage
from blackjack.ui.study.history_page import HistoryPage
from blackjack.ui.study.reviewer import Reviewer
from seat import Seat, settle

# Holds on 16 against 9 and loses; then a round is left unfinished.
CARDS = "10S 9H 6D 8C 2S 7H 3D QC"


def played(sit, table="casino"):
    seat = sit(table, CARDS, saved=True)
    seat.press("Return", "H", "Return")
    return seat


def page(study, kind):
    return Seat(study.window.findChild(kind), study.qtbot)


def rows(study):
    model = study.window.findChild(HistoryPage).findChild(QTableView).model()
    return [
        [model.index(row, column).data() for column in range(3, model.columnCount())]
        for row in range(model.rowCount())
    ]


def until(study, condition):
    study.qtbot.waitUntil(condition, timeout=60_000)


def test_history_lists_finished_rounds_and_marks_mistakes(sit):
    seat = played(sit)
    study = seat.study("F2")
    until(study, lambda: rows(study)[0][-1] != "…")
    assert rows(study) == [
        ["$10", "10♠ 6♦ (16)", "9♥ 8♣ (17)", "Lost −$10", "$490", "✗ Surrender was better ($0.43)"]
    ]
    assert "Queen of clubs" not in study.cards()
    seat.focus()
    seat.press("R")
    until(study, lambda: [row[-1][0] for row in rows(study)] == ["✗", "✗"])


def test_a_round_is_replayed_step_by_step(sit):
    study = played(sit).study("F2")
    replay = page(study, HistoryPage)
    until(study, lambda: rows(study)[0][-1] != "…")
    assert replay.text("dealerLabel") == "Dealer has won the hand"
    study.choose("From the start")
    assert replay.cards()[:2] == ["Nine of hearts", "Face-down card"]
    assert "You chose Hold with 16 against 9. ✗ Surrender was better" in replay.message
    study.press("Right")
    assert replay.message == "The dealer's 17 beats your 16. You lose $10."
    assert not study.button("Next").isEnabled()


def test_export_writes_where_the_player_chooses_or_says_why_not(sit, tmp_path):
    study = played(sit).study("F2")
    study.choose("Export as CSV…")
    chooser = study.window.findChild(QFileDialog)
    chooser.setDirectory(str(tmp_path))
    chooser.accept()
    until(study, (tmp_path / "blackjack-casino.csv").exists)
    assert "10♠ 6♦" in (tmp_path / "blackjack-casino.csv").read_text("utf-8-sig")
    assert "Exported 1 round" in study.dialog().text()
    study.choose("OK")
    study.window.findChild(HistoryPage).export(str(tmp_path / "nowhere" / "x.csv"))
    assert "cannot be written: No such file" in study.dialog().text()


def test_erasing_asks_first_and_keeps_the_round_in_play(sit):
    seat = played(sit)
    study = seat.study("F2")
    study.choose("Erase history…")
    study.choose("Keep it")
    assert len(rows(study)) == 1
    study.choose("Erase history…")
    study.choose("Erase history")
    assert rows(study) == []
    assert (seat.text("playerCards"), seat.text("bankLabel")) == ("2♠ 3♦", "Bank $480")


def test_statistics_of_this_game_and_of_all(sit):
    seat = played(sit, "classic")
    seat.click("startButton")
    seat.choose("Start a new Game")
    study = seat.study("F3")
    assert study.text("Rounds") == "0"
    study.button("All games").click()
    assert (study.text("Losses"), study.text("Worst streak")) == ("2", "2 lost")
    until(study, lambda: study.text("Your result") == "−$20.00")
    parts = [study.text(name) for name in ("The house's edge", "Cost of mistakes", "Luck")]
    cents = [int(part.replace("−", "-").replace("$", "").replace(".", "")) for part in parts]
    assert sum(cents) == -2000


def titles(seat):
    return " ".join(label.text() for label in seat.window.findChildren(QLabel))


def test_a_drill_costs_no_money_and_ends_after_two_right_answers(sit):
    seat = played(sit)
    study = seat.study("F4")
    drills = page(study, DrillsPage)
    until(study, lambda: "Your mistakes: 1 left" in titles(drills))
    for key, mark in (("H", "✗ Not the best. Surrender:"), *[("R", "✓ Right.")] * 2):
        assert drills.text("playerCards") == "10♠ 6♦"
        study.press(key)
        until(study, study.button("Next question").isEnabled)
        assert drills.message.startswith(mark)
        study.press("Return")
    assert "All learnt" in titles(drills)
    assert seat.text("bankLabel") == "Bank $480"
    seat.click("holdButton")
    until(study, lambda: "Your mistakes: 1 left" in titles(drills))


def test_a_player_with_no_mistakes_gets_close_decisions(sit):
    study = sit().study("F4")
    drills = page(study, DrillsPage)
    until(study, lambda: "Close decisions: 12 left" in titles(drills))
    assert len(drills.cards()) == 4


def test_the_chart_follows_the_table_and_marks_the_hand(sit):
    seat = played(sit)
    study = seat.study("F5")
    until(study, lambda: "House edge: 0.33%" in study.text("edgeLabel"))
    assert study.text("handLabel").endswith("hard 5 against 7. Draw.")
    seat.click("classicButton")
    until(study, lambda: "House edge: 1.73%" in study.text("edgeLabel"))
    grids = [grid for grid in study.window.findChildren(QTableWidget) if grid.isVisible()]
    cells = {g.item(r, c).text() for g in grids for r in range(g.rowCount()) for c in range(10)}
    assert cells == {"Draw", "Hold"}
    seat.click("quickButton")
    assert not grids[0].isVisible()


def test_a_question_about_one_table_is_not_answered_at_another(sit):
    seat = played(sit)
    study = seat.study("F2")
    study.choose("Erase history…")
    assert study.dialog()
    seat.click("classicButton")
    assert study.dialog() is None


@pytest.mark.parametrize("key", ["F2", "F4"])
def test_an_empty_page_is_not_game_over(sit, key):
    assert "GAME OVER" not in str(sit().study(key).words())


def test_history_never_runs_ahead_of_the_table(sit):
    seat = sit("classic", CARDS, speed="normal")
    study = seat.study("F3")
    seat.click("dealButton", "messageLabel", "holdButton")
    study.window.findChild(QTabWidget).setCurrentIndex(0)
    assert len(rows(study)) == 1
    assert seat.text("dealerLabel") == "Dealer has won the hand"


def test_the_chart_can_be_read_in_a_small_window(sit):
    study = played(sit).study("F5")
    study.window.resize(780, 560)
    until(study, lambda: "House edge" in study.text("edgeLabel"))
    for grid in study.window.findChildren(QTableWidget):
        assert grid.fontMetrics().horizontalAdvance("Draw") < grid.columnWidth(9)
        assert not grid.verticalScrollBar().maximum()


@pytest.mark.parametrize("size", [(790, 552), (980, 720)])
def test_the_reviews_progress_can_be_read_whole(sit, size):
    window = played(sit).study("F2").window
    window.resize(*size)
    window.findChild(Reviewer).stop()
    window.findChild(Reviewer).progressed.emit(1000, 100_000)
    settle()
    bar = window.findChild(QTabWidget).cornerWidget().findChild(QProgressBar)
    assert bar.text() == "The coach is reviewing your rounds: 1000 of 100000"
    assert bar.visibleRegion().boundingRect() == bar.rect()
    assert bar.fontMetrics().horizontalAdvance(bar.text()) <= bar.width()
