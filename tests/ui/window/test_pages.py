from dataclasses import replace

import pytest
import shiboken6
from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QApplication, QMainWindow, QTableView

from blackjack import CLASSIC
from blackjack.engine.tables import TABLES, Table
from blackjack.ui.session.options import LANGUAGE
from seat import settle


def test_every_page_is_in_the_one_window(sit):
    seat = sit(cards="AS 9H KD 8C")
    seat.click("dealButton", "progressButton", "statisticsButton")
    assert seat["bankChart"].isVisible()
    seat.press("F2")
    assert [it.accessibleName() for it in seat.shown(QTableView)] == ["Past rounds"]
    seat.press("F5")
    assert seat["learnButton"].isChecked()
    assert [it for it in QApplication.topLevelWidgets() if it.isVisible()] == [seat.window]
    assert isinstance(seat.window, QMainWindow)


def test_no_widget_flashes_up_as_a_window_of_its_own(sit, qapp):
    shown = []

    class Watcher(QObject):
        def eventFilter(self, watched, event):
            if event.type() == QEvent.Type.Show and watched.isWidgetType() and watched.isWindow():
                shown.append(watched)
            return False

    watcher = Watcher()
    qapp.installEventFilter(watcher)
    seat = sit(cards="AS 9H KD 8C")
    seat.press("Return", "F2", "F3", "Alt+3", "F4", "F5", "Ctrl+2")
    qapp.removeEventFilter(watcher)
    assert shown == [seat.window]


def test_the_tables_keys_do_nothing_on_another_page(sit):
    seat = sit(cards="10S 9H 6D 8C")
    seat.press("F3", "3", "Return", "Esc")
    assert (seat.cards(), seat["betBox"].value()) == ([], 10)
    seat.press("Return", "F3", "H", "D", "Esc")
    assert seat.text("playerScore") == "16"


@pytest.mark.parametrize(("page", "key"), [("learn", "Alt+3"), ("progress", "F3")])
def test_at_quick_a_page_says_that_nothing_is_kept_and_the_round_waits(sit, page, key):
    seat = sit("quick", "2S 9H 3D 8C")
    cards = seat.cards()
    seat.press(key)
    assert "Quick is just for playing" in str(seat.words())
    seat.choose("Go to Casino")
    # With no rounds there, the table is more use than its progress.
    assert seat["learnButton" if page == "learn" else "tableButton"].isChecked()
    assert "Quick is just for playing" not in str(seat.words())
    seat.click("quickButton", "tableButton")
    assert (seat.cards(), seat["drawButton"].isEnabled()) == (cards, True)


def test_from_quick_one_click_leads_to_a_lesson_or_to_past_rounds(sit):
    seat = sit(cards="AS 9H KD 8C")
    seat.click("dealButton", "quickButton")
    seat.press("F3")
    seat.choose("Go to Classic")
    seat.until(lambda: seat.text("roundsFigure") == "1")
    seat.click("quickButton", "learnButton")
    seat.choose("Take a lesson")
    seat.until(lambda: seat.text("screenTitle").startswith("Lesson 1"))


def test_a_fourth_table_is_one_value(sit, monkeypatch):
    rules = replace(CLASSIC, name="Saloon", max_bet=25)
    monkeypatch.setitem(TABLES, "saloon", Table(id="saloon", rules=rules))
    seat = sit(saved=True, size=(1100, 740))
    seat.click("saloonButton", "chip25Button", "dealButton")
    assert seat.window.windowTitle() == "Blackjack – Saloon"
    cards = seat.cards()
    seat.window.close()
    assert sit("saloon", saved=True).cards() == cards


def test_a_change_of_language_leaves_every_game_as_it_was(sit):
    seat = sit("quick", "2S 9H 3D 8C 4H")
    seat.click("classicButton", "chip25Button", "quickButton")
    old = seat["drawButton"]
    seat.controller.options.set(LANGUAGE, "system")
    seat.until(lambda: not shiboken6.isValid(old))
    settle()
    seat.press("D")
    assert seat.text("playerCards") == "2♠ 3♦ 4♥"
    seat.press("Ctrl+1")
    assert seat["betBox"].value() == 25
