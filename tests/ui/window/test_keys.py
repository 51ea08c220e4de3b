"""No key or click does what the player did not mean."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMenu, QToolTip

from blackjack import Move
from blackjack.engine.rules import Reason, Refusal
from blackjack.study.quiz import CellEntry
from blackjack.ui.chart.grid import ChartGrid
from blackjack.ui.learn.move_quiz import MoveQuiz
from blackjack.ui.session.options import FIXED_KEYS, keys_of, keys_refusal, usual_keys
from blackjack.ui.text.refusals import why_not
from blackjack.ui.text.translation import LANGUAGES
from blackjack.ui.widgets.announcer import Announcer
from blackjack.ui.widgets.buttons import Button
from routes import menu_items, press
from seat import settle

FIVE = "2S 9H 3D 8C 2H 2C 2D"


def cards(seat):
    return len(seat.controller.view.hand.cards)


def focused():
    settle()
    return QApplication.focusWidget().objectName()


@pytest.mark.parametrize(
    ("settings", "letters", "draw"),
    [
        ({}, "DHUPRINT", "Draw 1 more Card"),
        ({"casino_words": True}, "HSDPRINT", "Hit"),
        ({"language": "de", "casino_words": True}, "ZHDTAVNP", "Karte ziehen"),
        ({"language": "es"}, "PLDVRANI", "Pedir carta"),
        ({"language": "fr"}, "TRDSAUNO", "Tirer une carte"),
        ({"keys": " a s d f g h j k"}, "ASDFGHJK", "Draw 1 more Card"),
        *(({"keys": it}, "DHUPRINT", "Draw 1 more Card") for it in ("AADFGHJK", "A", "MSDFGHJK")),
    ],
)
def test_keys_follow_the_words_or_the_player(sit, settings, letters, draw):
    seat = sit("casino", FIVE, **{"keys": ""} | settings)
    assert "".join(keys_of(seat.controller.options).values()) == letters
    seat.press("Return", letters[0])
    assert (cards(seat), seat.text("drawButton")) == (3, draw)


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_key_has_two_meanings_and_no_item_is_underlined(sit, language):
    seat = sit("casino", language=language, keys="")
    items = [it for menu in seat.window.findChildren(QMenu) for it in menu.actions()]
    letters = {key for it in items if len(key := it.shortcut().toString()) == 1 and key.isalpha()}
    assert letters | {"Q"} == {*usual_keys().values(), *FIXED_KEYS}
    assert keys_refusal(usual_keys()) is None
    # Qt may keep the titles in a hidden menu, for those that do not fit on the bar.
    titles = seat.window.menuBar().actions()
    assert [it.text() for it in items if "&" in it.text() and it not in titles] == []


def test_keys_can_be_swapped_and_a_clash_is_refused(sit):
    seat = sit("classic", FIVE)
    press(seat, "Keys…")
    QTest.keyClicks(seat["drawKey"], "h")
    seat.choose("OK")
    assert seat.text("keysRefusal") == "H cannot be the key of both “Draw 1 more Card” and “Hold”."
    QTest.keyClicks(seat["holdKey"], "d")
    seat.choose("OK")
    seat.press("Return", "H")
    assert cards(seat) == 3


def test_a_new_key_reaches_the_menu_the_button_and_its_tip_in_the_same_window(sit):
    seat = sit("classic", FIVE)
    seat.press("Return")
    button, before = seat["drawButton"], seat["drawButton"].grab().toImage()
    press(seat, "Keys…")
    QTest.keyClicks(seat["drawKey"], "g")
    QTest.keyClick(seat["hintKey"], Qt.Key.Key_Y, Qt.KeyboardModifier.ShiftModifier)
    assert seat["hintKey"].accessibleDescription() == "Y"
    QTest.keyClick(seat["hintKey"], Qt.Key.Key_Return)
    settle()
    seat.focus()
    assert (seat.dialog(), seat["drawButton"]) == (None, button)
    shown = {it.text(): it.shortcut().toString() for it in menu_items(seat)}
    assert (shown["Draw 1 more Card"], shown["Hint"]) == ("G", "Y")
    assert button.toolTip() == "Take one more card. (G)"
    assert seat["hintButton"].toolTip().endswith("(Y)")
    assert button.grab().toImage() != before
    seat.press("D", "G")
    assert cards(seat) == 3


@pytest.mark.parametrize("typed", "7 ß")
def test_only_a_letter_is_a_key_and_escape_keeps_the_old_ones(sit, typed):
    seat, plain = sit("classic", FIVE), Qt.KeyboardModifier.NoModifier
    press(seat, "Keys…")
    for key in (Qt.Key.Key_Alt, Qt.Key.Key_F5):
        QTest.keyClick(seat["drawKey"], key)
    assert seat["drawKey"].keySequence().toString() == "D"
    QTest.sendKeyEvent(QTest.KeyAction.Click, seat["drawKey"], Qt.Key(ord(typed)), typed, plain)
    seat.choose("OK")
    assert seat.text("keysRefusal") == "“Draw 1 more Card” needs a letter."
    QTest.keyClick(seat["drawKey"], Qt.Key.Key_Escape)
    settle()
    assert (seat.dialog(), keys_of(seat.controller.options)["draw"]) == (None, "D")


def test_the_chart_offers_casino_words(sit):
    seat = sit("classic")
    seat.press("F5")
    seat.click("casinoWordsButton")
    seat.until(lambda: seat.shown(ChartGrid) and seat["hardGrid"].model().index(0, 0).data())
    assert seat["hardGrid"].model().index(0, 0).data() == "Hit"
    assert "The key H now takes a card, and S keeps the hand." in str(seat.words())


def test_enter_presses_the_button_that_the_keyboard_is_on(sit):
    seat = sit("classic", FIVE)
    seat["learnButton"].setFocus()
    seat.press("Return")
    seat.wait_for_the_coach()
    assert (seat.controller.view.in_round, focused()) == (False, "lessonsButton")
    seat.press("Return")
    assert seat.controller.navigator.address == "learn/lessons"


def test_enter_keeps_a_hand_at_quick(sit):
    seat = sit("quick", FIVE)
    seat.press("D", "Return")
    assert cards(seat) == 3


def test_space_is_for_the_focused_button_in_a_drill(sit):
    seat = sit("casino")
    seat.press("Alt+3")
    seat.click("countingButton")
    seat.wait_for_the_coach()
    seat.click("deckStep", "drillStartButton")
    seat["backButton"].setFocus()
    seat.press("Space")
    assert seat.controller.navigator.address == "learn"


def practice(sit):
    seat = sit("classic")
    seat.press("F4")
    seat.wait_for_the_coach()
    (quiz,) = seat.shown(MoveQuiz)
    return seat, quiz, *(("D", "H") if quiz._hint.move is Move.DRAW else ("H", "D"))


def test_a_bouncing_key_gives_one_answer(sit, monkeypatch):
    seat, quiz, right, _ = practice(sit)
    monkeypatch.setattr("blackjack.ui.widgets.commands.SLIP", 3_600_000)
    monkeypatch.setattr("blackjack.ui.widgets.commands._pressed_at", {})
    seat.press(right)
    seat.wait_for_the_coach()
    second = quiz._asked
    seat.press(right)
    assert quiz._asked is second
    assert quiz._given is None


@pytest.mark.parametrize(("undone", "known"), [(True, []), (False, [False])])
def test_a_slip_that_is_undone_counts_neither_way(sit, undone, known):
    seat, quiz, right, wrong = practice(sit)
    first = quiz._asked
    seat.press(wrong, *["Ctrl+Z"] * undone)
    assert quiz._asked is first
    assert seat.message.endswith("What is your move?") == undone
    seat.press(right)
    seat.wait_for_the_coach()
    assert quiz._asked is not first
    assert [it.known for it in seat.controller.past().entries(CellEntry)] == known


@pytest.mark.parametrize(
    ("key", "name"), [("F5", "hardGrid"), ("Alt+3", "lessonsButton"), ("Alt+2", "harbourButton")]
)
def test_a_page_opens_on_the_thing_to_do(sit, key, name):
    seat = sit("classic")
    seat.press(key)
    seat.wait_for_the_coach()
    assert focused() == name


def test_escape_goes_back_the_way_that_the_player_came(sit):
    seat = sit("classic")

    def after(*pressed):
        seat.press(*pressed)
        return seat.controller.navigator.address

    assert after("F5", "Esc") == "table"
    assert after("Alt+3", "F5", "Esc") == "learn"
    seat.click("dailyButton")
    assert after() == "tour/daily"
    assert after("Esc") == "learn"
    assert after("Alt+2", "Esc") == "learn"
    assert after("Esc") == "table"


def test_a_greyed_button_says_why_on_a_click(sit):
    seat = sit("classic", FIVE)
    seat.click("hintButton")
    assert QToolTip.text() == "Hints are for when it is your move."
    for key in ("Return", "F5", "F4"):
        seat.press(key)
        assert all(it._command.reason for it in seat.shown(Button) if not it.isEnabled())


@pytest.mark.parametrize(
    ("keys", "reason"),
    [
        (["T"], "Hints are for when it is your move."),
        (["Del"], "You have only one spot."),
        (["Return", "P"], why_not(Refusal(Reason.SPLIT_NEEDS_PAIR))),
        (["Return", "Return"], why_not(Refusal(Reason.IN_ROUND))),
        (["F2", "D"], "That works only on the Table page."),
        (["F2", "Return"], None),
        # It is greyed only by the move that it has just made.
        (["Return", "H"], None),
        (["Ctrl+1", "Return", "P"], None),
    ],
)
def test_a_greyed_commands_key_says_why(sit, monkeypatch, keys, reason):
    seat, shown, spoken = sit("casino", "10S 9H 6D 8C"), [], []
    monkeypatch.setattr(QToolTip, "showText", lambda _, text, *__, **___: shown.append(text))
    monkeypatch.setattr(Announcer, "say", lambda _, line: spoken.append(line))
    seat.press(*keys)
    assert shown == ([reason] if reason else [])
    assert not reason or spoken[-1] == reason


def test_a_reason_goes_once_it_no_longer_holds(sit):
    seat = sit("classic", FIVE)
    seat.press("T")
    assert QToolTip.isVisible()
    seat.press("Return")
    seat.until(lambda: not QToolTip.isVisible())
