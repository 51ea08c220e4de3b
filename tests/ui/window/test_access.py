"""Keys and screen readers."""

import sys

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QAccessible, QKeyEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QMenu, QSpinBox

from blackjack.ui.table.cards import CardLabel
from blackjack.ui.widgets.announcer import Announcer
from seat import settle

CTRL, PLAIN = Qt.KeyboardModifier.ControlModifier, Qt.KeyboardModifier.NoModifier


@pytest.fixture
def heard(monkeypatch):
    lines = []
    monkeypatch.setattr(Announcer, "say", lambda self, line: lines.append(line))
    return lines


@pytest.mark.parametrize(
    ("table", "cards", "keys", "verdict"),
    [
        ("classic", "5S 9H 6D 8C 9S", "2 3 Return D H", "You win $30"),
        ("quick", "5S 9H 6D 8C 9S", "D H", "You win"),
        ("casino", "8S AH 8D 6C 3S 10D 10H", "X Enter N P U H", "Big win! +$300"),
    ],
)
def test_a_round_by_keyboard_alone(sit, table, cards, keys, verdict):
    seat = sit(table, cards)
    seat.press(*keys.split())
    assert seat.verdict == verdict


def test_no_two_commands_share_a_key(sit):
    menus = sit("casino").window.findChildren(QMenu)
    keys = [key.toString() for menu in menus for it in menu.actions() for key in it.shortcuts()]
    assert len(set(keys)) == len(keys) > 35


@pytest.mark.skipif(sys.platform != "linux", reason="the scan codes are those of X11")
def test_keys_work_by_position_where_the_layout_lacks_them(sit):
    seat = sit("classic", "2S 9H 3D 8C 4H")

    def press(letter, code, modifiers=PLAIN):
        event = QKeyEvent(QEvent.Type.KeyPress, ord(letter.upper()), modifiers, code, 0, 0, letter)
        QApplication.sendEvent(QApplication.focusWidget(), event)
        settle()

    # AZERTY's third key, and then the Russian letter on D.
    press('"', 12)
    seat.press("Return")
    press("\u0432", 40)
    assert (seat.text("bankLabel"), seat.text("playerScore")) == ("Bank $475", "9")
    # Dvorak has E there, which must not draw.
    press("e", 40)
    assert seat.text("playerScore") == "9"
    press("é", 11, CTRL)
    assert seat.controller.table.id == "quick"


def test_escape_leaves_one_thing_at_a_time(sit):
    seat = sit()
    seat.press("F2", "F11")
    assert seat.window.isFullScreen()
    seat.press("Esc")
    assert (seat.window.isFullScreen(), seat["dealButton"].isVisible()) == (False, False)
    seat.press("Esc")
    assert seat["dealButton"].isVisible()


def test_the_promised_names_are_there(sit):
    seat, names = sit("casino", "10S AH 10D 5C"), set()
    for button in ("dealButton", "declineButton", "holdButton"):
        for kind in (QAbstractButton, QSpinBox, CardLabel):
            for widget in seat.shown(kind):
                names.add(QAccessible.queryAccessibleInterface(widget).text(QAccessible.Text.Name))
        seat.click(button)
    promised = (
        "Deal; Draw 1 more Card; Hold; Double; Split; Surrender; Insure; No insurance; Hint; "
        "Start a new Game; Bet; $25 chip; Ten of spades; Face-down card; Table; Learn; Progress"
    )
    assert names >= set(promised.split("; "))
    assert "" not in names


def test_focus_shows_and_comes_back_after_a_draw(sit):
    seat = sit("classic", "2S 9H 3D 8C 2H", speed="fast")
    seat.click("dealButton", "messageLabel")
    plain = seat["drawButton"].grab().toImage()
    seat["drawButton"].setFocus()
    assert seat["drawButton"].grab().toImage() != plain
    seat.press("Space")
    seat.rest()
    assert seat["drawButton"].hasFocus()


@pytest.mark.parametrize("speed", ["off", "fast"])
def test_the_rules_and_each_card_verdict_and_bank_are_said_once(sit, heard, speed):
    seat = sit("classic", "10S 9H 6D 8C 5S", speed=speed)
    seat.click("dealButton")
    seat.rest()
    assert "Eight" not in " ".join(heard)
    seat.click("drawButton")
    seat.rest()
    for words in (
        *("Blackjack pays 3 to 2", "Bank $500", "Ten of spades", "Face-down", "Eight of clubs"),
        *("Five of", "You win $10", "Player has won", "Bank $510"),
    ):
        assert (words, " ".join(heard).count(words)) == (words, 1)


def test_a_resumed_hand_is_said_once(sit, heard):
    seat = sit("classic", "10S 9H 6D 8C", saved=True)
    seat.click("dealButton")
    seat.window.close()
    heard.clear()
    seat = sit("classic", saved=True)
    for _ in range(2):
        said = " ".join(heard)
        assert said.count("Player: Ten of spades, Six of diamonds.") == said.count("Bank $490") == 1
        seat.click("casinoButton")
        heard.clear()
        seat.click("classicButton")


@pytest.mark.skipif(sys.platform != "linux", reason="about Orca")
def test_an_old_orca_hears_through_the_description_which_is_then_given_back(sit, monkeypatch):
    monkeypatch.setattr(QAccessible, "isActive", lambda: True)
    monkeypatch.setattr(Announcer, "_ask_orca", lambda self: None)
    seat = sit("classic", "2S 9H 3D 8C 2H")
    seat.click("dealButton")
    seat["drawButton"].setFocus()
    seat.press("Space")
    seat.until(lambda: "Two of hearts" in seat["drawButton"].accessibleDescription())
    seat.press("Tab")
    assert seat["drawButton"].accessibleDescription() == ""
