import threading

import pytest

from blackjack import advise
from blackjack.ui import coaching


def hint(seat):
    before = seat.message
    seat.click("hintButton")
    seat.qtbot.waitUntil(lambda: seat.message != before, timeout=30_000)
    return seat.message


def test_a_hint_marks_the_best_move_and_says_why(sit):
    seat = sit("classic", "10S 9H 6D 8C 2S")
    seat.type_bet(25)
    seat.click("dealButton")
    assert not seat["coachPanel"].isVisible()
    line = "Draw: loses $11.98 on average; Hold loses $13.48. You bust 59% of the time."
    assert hint(seat) == line
    assert seat["drawButton"].accessibleDescription() == "The best move"
    assert "Bust 23%" in seat["coachPanel"].accessibleName()
    seat.click("drawButton")
    assert seat["drawButton"].accessibleDescription() == ""
    assert not seat["coachPanel"].isVisible()


@pytest.mark.parametrize(
    ("table", "cards", "start"),
    [
        ("quick", "2S 7H 2D 9C", "Draw: "),
        ("casino", "10S AH 9D 5C", "No insurance: breaks even; Insure loses $0.39."),
        ("casino", "8S 6H 8D 5C", "Split: wins"),
    ],
)
def test_every_table_has_hints(sit, table, cards, start):
    seat = sit(table, cards)
    seat.press("Return")
    assert hint(seat).startswith(start)


def test_a_slow_hint_delays_nothing_and_is_dropped_once_the_position_has_passed(sit, monkeypatch):
    asked, may_answer, answered = threading.Event(), threading.Event(), threading.Event()

    def slow(view):
        asked.set()
        may_answer.wait(30)
        values = advise(view)
        answered.set()
        return values

    monkeypatch.setattr(coaching, "advise", slow)
    seat = sit("classic", "2S 9H 3D 8C 2H")
    seat.click("dealButton", "hintButton")
    assert asked.wait(30)
    seat.click("drawButton")
    assert (seat.text("playerScore"), answered.is_set()) == ("7", False)
    before = seat.message
    may_answer.set()
    assert answered.wait(30)
    seat.qtbot.wait(200)
    assert seat.message == before


def test_remarks_come_only_when_wanted_and_go_with_the_next_deal(sit):
    seat = sit("casino", "10S 6H 5D 8C 2S 5H 10S 6H 5D 8C 2S")
    seat.click("dealButton", "drawButton")
    seat.qtbot.wait(200)
    assert not seat["coachPanel"].isVisible()
    seat.press("H", "Ctrl+E", "Return", "D")
    seat.qtbot.waitUntil(seat["coachPanel"].isVisible, timeout=30_000)
    assert seat.text("remarkLabel").startswith("Hold was better with 15 against 6. Draw cost $2.")
    seat.press("R", "H", "Return")
    assert not seat["coachPanel"].isVisible()
