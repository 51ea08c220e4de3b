import sqlite3
import threading
from contextlib import closing

import pytest
from PySide6.QtWidgets import QScrollBar

from blackjack.study import review

WIN = "10S 9H 10D 8C"


def test_records_show_the_best_game_and_wait_for_the_coach(sit, monkeypatch):
    may_review, plain = threading.Event(), review.review
    monkeypatch.setattr(review, "review", lambda *it: may_review.wait() and plain(*it))
    seat = sit("classic", WIN)
    seat.press("Return", "H", "F3")
    seat.click("recordsButton")
    seat.until(lambda: "reviewing" in seat["accuracyChart"].accessibleName())
    seat.until(lambda: seat.text("highestBank1") == "$510")
    assert seat.text("longestGame1") == "1 round"
    may_review.set()
    seat.until(lambda: seat["accuracyChart"].accessibleName().endswith("100% lately"))


@pytest.mark.parametrize("key", ["Shift+F2", "Shift+F3"])
def test_with_no_rounds_each_section_says_so(sit, key):
    seat = sit("classic")
    seat.press(key)
    seat.until(lambda: "No rounds yet" in str(seat.words()))


@pytest.mark.parametrize(
    ("key", "label", "text"),
    [
        ("Alt+4", "sevensScore", "–"),
        ("Shift+F2", "highestBank1", "$515"),
        ("Shift+F3", "fairVerdict", "Nothing"),
    ],
)
def test_each_section_fits_and_names_nothing_of_casino(sit, key, label, text):
    seat = sit("classic", "AS 6H KD 10C")
    seat.press("Return", key)
    seat.until(lambda: seat.text(label).startswith(text))
    assert seat.clipped() == []
    said = str(seat.words()).lower()
    assert not [word for word in ("split", "double", "surrender", "insur") if word in said]


def test_the_keyboard_scrolls_records(sit, large_type):
    seat = sit("classic", WIN)
    seat.press("Return", "H", "Shift+F2")
    seat.until(lambda: seat.text("highestBank1") == "$510")
    seat.controller.told.emit("News takes up room. " * 12)
    seat.until(lambda: seat.shown(QScrollBar))
    top = seat.rect("highestBank1").top()
    seat.press("PgDown")
    assert seat.rect("highestBank1").top() < top


def test_a_stacked_shoe_is_called_unusual(sit):
    seat = sit("casino", "AS 6H KD 10C " * 4)
    seat.press(*["Return"] * 4, "Shift+F3")
    seat.until(lambda: seat.text("fairVerdict") == "Your cards have been very unusual")
    assert seat.text("blackjacksLine").startswith(
        "You had 4 in 4 hands. The average would be 0.18."
    )
    assert seat.text("bustsLine") == "The dealer has not had to play a hand yet."
    assert "6: 4, where 0 to 3 is normal." in seat["upCardsChart"].accessibleName()


def test_one_round_at_two_spots_is_two_chances_of_a_blackjack(sit):
    seat = sit("casino", "10S 10H 9H 10D 10C 8C")
    seat.press("Ins", "Return", "H", "H", "Shift+F3")
    seat.until(lambda: seat.text("blackjacksLine").startswith("You had 0 in 2 hands."))


def test_cards_that_make_no_sense_are_told_of_as_damage(sit, tmp_path, monkeypatch):
    seat = sit("classic", WIN, saved=True)
    seat.press("Return", "H")
    seat.controller.saving.back_up()
    # Or the file would be mended before the message could be read.
    monkeypatch.setattr("blackjack.storage.store.Store.catch_up", lambda store: None)
    with closing(sqlite3.connect(tmp_path / "games.sqlite3")) as db, db:
        db.execute("UPDATE rounds SET cards = 'zz'")
    seat.press("Shift+F3")
    seat.until(lambda: "damaged" in seat.text("readErrorLabel"))
    monkeypatch.undo()
