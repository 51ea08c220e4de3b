"""A screen reader hears what the eye sees, in the same order, once."""

import sys
from datetime import date

import pytest
from PySide6.QtCore import QProcess, Qt
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QLabel, QTableView, QWidget

from blackjack.ui.widgets.announcer import Announcer, announce, hears_announcements
from blackjack.ui.widgets.panels import column
from blackjack.ui.widgets.reader import Reader

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="about Orca")


@pytest.fixture
def heard(monkeypatch):
    lines = []
    monkeypatch.setattr(Announcer, "say", lambda self, line: lines.append(line))
    return lines


def assert_said(heard, *phrases):
    """Each once and in this order, since the last call."""
    said = " ".join(heard)
    heard.clear()
    assert [it for it in phrases if said.count(it) != 1] == [], said
    assert sorted(phrases, key=said.index) == list(phrases), said
    return said


def after_a_round(sit):
    seat = sit("classic", "10S 9H 10D 8C")
    seat.press("Return", "H")
    seat.wait_for_the_coach()
    return seat


def open_activity(seat, name):
    seat.click("learnButton")
    seat[f"{name}Button"].click()
    seat.wait_for_the_coach()


@pytest.mark.parametrize(
    ("version", "hears"),
    [
        ("43.1\n", False),
        ("45.0\n", True),
        ("Orca version 48.1, AT-SPI2 version: 2.56.2, Session: x11\n", True),
        ("", False),
    ],
)
def test_orcas_version_is_read_in_both_its_forms(version, hears):
    assert hears_announcements(version) is hears


@on_linux
def test_a_new_orca_gets_even_the_first_line_once(sit, monkeypatch):
    seat, events, start = sit(), [], QProcess.start
    monkeypatch.setattr(QProcess, "start", lambda it, *_: start(it, "echo", ["Orca version 48.1"]))
    monkeypatch.setattr(QAccessible, "isActive", lambda: True)
    monkeypatch.setattr(QAccessible, "updateAccessibility", events.append)
    seat.press("Return")
    seat.until(lambda: events)
    assert isinstance(events[0], QAccessibleAnnouncementEvent)
    assert "Dealer" not in seat.window.focusWidget().accessibleDescription()


def test_parts_are_read_in_order_whichever_is_ready_first(qtbot, heard):
    page, first, second = QWidget(), QLabel("One"), QLabel("Two?")
    qtbot.addWidget(page)
    Announcer(page)
    page.setLayout(column(first, second))
    reader = Reader(page, first, second)
    for _ in range(2):
        page.show()
        for part in (second, first, second):
            reader.read(part)
        assert heard == ["One.", "Two?"]
        second.setText("Three")
        reader.read(second)
        assert heard[2:] == ["Three."]
        second.setText("Two?")
        heard.clear()
        page.hide()


def test_a_lesson_ends_with_its_moral_and_then_the_way_on(sit, heard):
    seat = sit()
    heard.clear()
    open_activity(seat, "lessons")
    assert_said(heard, "Lesson 1", "Five of hearts", "Get closer to 21", "only for show")
    seat.press("D", "H")
    said = assert_said(heard, "King of spades", "You win", "Your 18 beats 17.", "Press Next")
    assert "Bank" not in said


def test_a_drill_gives_its_instructions(sit, heard):
    seat = sit("casino")
    open_activity(seat, "counting")
    assert_said(heard, "High cards favour you", "Ten of spades", "Six of spades")
    seat.click("drillStartButton")
    assert heard
    assert "High cards" not in " ".join(heard)


@pytest.mark.parametrize(
    ("key", "phrases"),
    [
        ("F3", ["ending at $510", "Rounds: 1.", "Wins: 1.", "Right moves: 100", "Your result:"]),
        ("Shift+F2", ["Highest banks. $510.", "Longest games", "Chart of your right moves"]),
        (
            "Alt+4",
            ["0 of 18 stars", "0 medals", "Rare hands: 0 of 6", "Next to go for. The Harbour"],
        ),
        ("Shift+F3", ["Nothing unusual", "Your blackjacks. You had 0", "busts", "9: 1, where"]),
        ("Alt+2", ["Today's deal.", "No streak yet", "0 of 18 stars"]),
    ],
)
def test_a_pages_figures_are_read(sit, heard, key, phrases):
    seat = after_a_round(sit)
    heard.clear()
    seat.press(key)
    seat.wait_for_the_coach()
    seat.until(lambda: phrases[-1] in " ".join(heard))
    assert_said(heard, *phrases)


def test_an_empty_page_says_why(sit, heard):
    seat = sit()
    seat.press("F3")
    seat.wait_for_the_coach()
    assert_said(heard, "No rounds yet.")


def test_history_leaves_a_row_to_the_screen_reader_and_reads_its_replay(sit, heard):
    seat = after_a_round(sit)
    heard.clear()
    seat.press("F2")
    seat.wait_for_the_coach()
    assert not any(heard)
    seat.press("Left")
    assert_said(heard, "Ten of spades", "Face-down card", "You chose Hold")


@on_linux
def test_an_old_orca_hears_the_replay_through_the_current_cell(sit, monkeypatch):
    seat, described = after_a_round(sit), []
    seat.press("F2")
    seat.wait_for_the_coach()
    (rounds,) = seat.shown(QTableView)

    def description():
        return rounds.currentIndex().data(Qt.ItemDataRole.AccessibleDescriptionRole)

    monkeypatch.setattr(Announcer, "_ask_orca", lambda self: None)
    monkeypatch.setattr(QAccessible, "isActive", lambda: True)
    monkeypatch.setattr(
        QAccessible, "updateAccessibility", lambda _: described.append(description())
    )
    seat.press("Left")
    seat.until(lambda: "You chose Hold" in " ".join(filter(None, described)))
    assert not description()


def test_todays_total_follows_the_cards_also_on_coming_back(sit, heard):
    seat = sit()
    seat.controller.today = lambda: date(2026, 12, 26)
    open_activity(seat, "daily")
    heard.clear()
    seat.press("H")
    assert_said(heard, "Dealer:", "Round 1 of 20")
    seat.press("Alt+1")
    heard.clear()
    open_activity(seat, "daily")
    assert_said(heard, "Player:", "Dealer:", "Round 1 of 20")


@on_linux
def test_an_old_orca_hears_a_repeated_line_and_no_tooltip_between(sit, monkeypatch):
    seat, described = sit(), []
    button = seat["dealButton"]
    button.setFocus()
    announce(button, "Bank")
    monkeypatch.setattr(Announcer, "_ask_orca", lambda self: None)
    monkeypatch.setattr(QAccessible, "isActive", lambda: True)
    seat.until(lambda: "Bank" in button.accessibleDescription())
    describe = button.setAccessibleDescription
    button.setAccessibleDescription = lambda line: (described.append(line), describe(line))
    for times in (1, 2):
        announce(button, "Two of hearts.")
        seat.until(lambda times=times: len(described) >= times)
    assert described == ["Two of hearts.", "Two of hearts. "]
