from itertools import pairwise

import pytest
from PySide6.QtWidgets import QTableView

from blackjack.ui.learn import activity, page
from blackjack.ui.learn.activity import ActivityCard
from blackjack.ui.screen import Screen
from blackjack.ui.widgets.panels import Picture, column


class Card(ActivityCard):
    def __init__(self, controller):
        super().__init__(controller, "Shoes", lambda: "Open")

    def refresh(self):
        self.show_status(f"{self._controller.view.rules.decks} decks", 0.5)


class Shoes(Screen):
    is_offered = staticmethod(lambda rules: rules.decks > 1)

    def __init__(self, controller):
        super().__init__(controller)
        self.setLayout(column(self.header("All about shoes"), None))


@pytest.fixture
def seat(sit, monkeypatch):
    monkeypatch.setattr(page, "ACTIVITIES", [page.Activity("learn/shoes", Card)])
    monkeypatch.setattr(activity, "Picture", lambda _: Picture("plan"))
    monkeypatch.setitem(page.SCREENS, "learn/shoes", Shoes)
    seat = sit("casino")
    seat.press("Alt+3")
    return seat


def test_an_activity_opens_over_the_hub_and_has_two_ways_back(seat):
    assert seat.text("shoesStatus") == "6 decks"
    assert not seat.window.findChildren(Shoes)
    for back in (lambda: seat.press("Esc"), lambda: seat.click("backButton")):
        seat.click("shoesButton")
        assert seat.shown(Shoes) and not seat.shown(Card)
        back()
        assert seat.shown(Card) and not seat.shown(Shoes)


def test_it_stays_open_until_a_table_lacks_it(seat):
    seat.click("shoesButton")
    seat.press("Alt+1", "Alt+3")
    assert seat.shown(Shoes)
    seat.press("Ctrl+1")
    assert not seat.shown(Shoes) and not seat.shown(Card)


def test_a_click_anywhere_on_a_card_opens_it(seat):
    seat.click("shoesStatus")
    assert seat.shown(Shoes)


@pytest.mark.parametrize(("table", "steps"), [("classic", 2), ("casino", 3)])
def test_a_beginner_meets_a_path_and_no_grid_of_cells(sit, table, steps):
    seat = sit(table)
    seat.press("Alt+3")
    seat.wait_for_the_coach()
    path = [seat.rect(f"{it}Card") for it in ("lessons", "practice", "counting")[:steps]]
    assert all(one.right() < other.left() for one, other in pairwise(path))
    assert path[-1].bottom() < seat.rect("dailyCard").top()
    assert seat.text("practiceStatus") == "Not started yet."
    assert not seat.shown(QTableView) and "judges" not in str([it[0] for it in seat.words()])
