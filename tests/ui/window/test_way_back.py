"""Back leads the way the player came, and a page reopens as it was left."""

import pytest
from PySide6.QtWidgets import QTableView

from blackjack.ui.session.navigator import Navigator
from seat import settle


@pytest.mark.parametrize(
    ("visited", "way_back"),
    [
        ("learn/chart tour tour/match learn/chart", "tour/match tour table"),
        ("tour tour/match learn tour/daily", "learn tour table"),
        ("learn learn/rehearsal learn/rehearsal/shoe learn/plan", "learn table"),
        ("tour tour/match table learn/chart", "table"),
    ],
)
def test_back_leads_to_where_a_screen_was_opened_from(qapp, visited, way_back):
    navigator = Navigator(None)
    for address in visited.split():
        navigator.go(address)
    for address in way_back.split():
        navigator.close()
        assert navigator.address == address


def test_new_house_rules_in_the_middle_of_a_rehearsal_lead_to_the_table(sit):
    seat = sit("casino")
    seat.click("learnButton", "rehearsalButton", "shoeButton")
    seat.wait_for_the_coach()
    seat.press("Ctrl+R")
    seat.choose("Double deck")
    seat.choose("Start a new Game")
    settle()
    assert (seat.controller.navigator.address, seat.controller.view.rules.decks) == ("table", 2)
    seat.click("learnButton")
    seat.until(seat["shoeButton"].isVisible)


def test_review_mistakes_goes_to_the_latest_once_and_history_then_stays_as_it_is_left(sit):
    seat = sit("casino", "10S 9H 9D 8C KS  10S 9H 9D 8C KS", bank=20)
    seat.press("Return", "D", "Return", "D")

    def row():
        seat.wait_for_the_coach()
        return seat.shown(QTableView)[0].currentIndex().row()

    for _ in range(2):
        seat.click("tableButton", "reviewButton")
        assert row() == 0
        seat.shown(QTableView)[0].selectRow(1)
        seat.click("tableButton", "progressButton")
        assert row() == 1
