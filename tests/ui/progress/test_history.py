import sqlite3
import threading
from contextlib import closing

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QFileDialog, QTableView

from blackjack.engine.cards import codes
from blackjack.study import review
from blackjack.ui.progress.history import export
from blackjack.ui.session.options import JUDGE
from disk import SAVE, edit, slow_work

# Holds on 16 against 9 and loses; then a round is left unfinished.
CARDS = "10S 9H 6D 8C 2S 7H 3D QC"


def rows(seat):
    model = seat.window.findChild(QTableView).model()
    return [
        [model.index(row, column).data() for column in range(4, model.columnCount())]
        for row in range(model.rowCount())
    ]


def history(sit):
    seat = sit("casino", CARDS, saved=True)
    seat.press("Return", "H", "Return", "F2")
    seat.until(lambda: rows(seat) and rows(seat)[0][-1] != "…")
    return seat


def test_history_lists_finished_rounds_and_marks_mistakes(sit):
    seat = history(sit)
    assert rows(seat) == [
        ["$10", "10♠ 6♦ (16)", "9♥ 8♣ (17)", "−$10", "$490", "✗ Surrender was better"]
    ]
    assert "Queen of clubs" not in seat.cards()
    seat.press("Esc", "R", "F2")
    seat.until(lambda: [row[-1][0] for row in rows(seat)] == ["✗", "✗"])


def test_a_replay_tells_what_was_done_and_never_what_to_do(sit):
    seat = history(sit)
    assert seat.text("dealerLabel") == "Dealer has won the hand"
    seat.press("Ctrl+Left")
    assert seat.cards()[:2] == ["Nine of hearts", "Face-down card"]
    assert seat.message.startswith(
        "You chose Hold with 16 against 9. ✗ Surrender was better, by $0."
    )
    assert seat.message.endswith("on average.")
    seat.press("Right")
    assert (seat.verdict, seat.message) == ("You lose $10", "The dealer's 17 beats your 16.")
    assert not seat.button("Next").isEnabled()


def test_next_mistake_goes_back_through_them_all(sit):
    seat = sit("casino", "10S 6H 9D 8C KS  10S 9H KD 8C  2S 9H 3D 8C", saved=True)
    seat.press("Return", "D", "Return", "H", "Return", "H", "F2")
    seat.until(lambda: len(rows(seat)) == 3 and rows(seat)[2][-1] != "…")
    for line in ("You chose Hold with 5", "You chose Draw with 19", "The coach has found no more"):
        seat.choose("Next mistake")
        seat.until(lambda line=line: seat.message.startswith(line))


def test_export_writes_where_the_player_chooses_or_says_why_not(sit, tmp_path):
    seat, path = history(sit), tmp_path / "blackjack-casino.csv"
    seat.choose("Export as CSV…")
    chooser = seat.window.findChild(QFileDialog)
    chooser.setDirectory(str(tmp_path))
    chooser.accept()
    seat.until(lambda: "1 round was exported" in str(seat.words()))
    assert "10♠ 6♦" in path.read_text("utf-8-sig")
    seat.choose("OK")

    good = path.read_bytes()
    with closing(sqlite3.connect(tmp_path / "games.sqlite3")) as other:
        other.execute("BEGIN EXCLUSIVE")
        export(seat.window, seat.controller.past(), 1, path)
        seat.until(lambda: "Nothing was exported" in str(seat.words()))
    assert "Another program is using" in str(seat.words())
    assert path.read_bytes() == good


def test_erasing_asks_first_and_keeps_the_round_in_play(sit):
    seat = history(sit)
    seat.choose("Erase history…")
    seat.choose("Keep it")
    assert len(rows(seat)) == 1
    seat.choose("Erase history…")
    seat.choose("Erase history")
    seat.until(lambda: "No rounds yet" in str(seat.words()))
    seat.choose("Play a round")
    assert (codes(seat.controller.view.hand.cards), seat.text("bankLabel")) == (
        "2S 3D",
        "Bank $480",
    )


def test_a_question_about_one_table_is_not_answered_at_another(sit):
    seat = history(sit)
    seat.choose("Erase history…")
    assert seat.dialog()
    seat.window.come_to_front("classic")
    assert seat.dialog() is None


def test_history_never_runs_ahead_of_the_table(sit):
    seat = sit("classic", CARDS, speed="normal")
    seat.click("dealButton", "messageLabel", "holdButton", "progressButton")
    assert seat.controller.view.winner == "dealer"


def test_a_review_that_ends_during_an_erasure_leaves_nothing_in_the_file(
    sit, tmp_path, monkeypatch
):
    seat, ready, erasing = sit("casino", CARDS, saved=True), threading.Event(), threading.Event()
    saving, entries_of = seat.controller.saving, review.entries_of
    seat.press("Return", "H")
    seat.wait_for_the_coach()
    # By another judge, the round is yet to be reviewed.
    seat.controller.options.set(JUDGE, "exact")

    def held_up(*arguments):
        entries = entries_of(*arguments)
        ready.set()
        erasing.wait()
        return entries

    monkeypatch.setattr(review, "entries_of", held_up)
    seat.press("F2")
    seat.until(lambda: rows(seat) and ready.is_set())
    seat.choose("Erase history…")

    def let_the_review_end():
        erasing.set()
        seat.wait_for_the_coach()
        finish()

    with slow_work(saving._store) as finish:
        saving.waiting.connect(lambda what: what and QTimer.singleShot(0, let_the_review_end))
        seat.choose("Erase history")
    saving.back_up()
    assert edit(tmp_path / SAVE, "SELECT * FROM mistakes") == []
