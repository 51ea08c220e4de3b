"""With animation on: nothing shows early, and no misclick costs money."""

import random

import pytest
from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtTest import QTest

from blackjack import Move
from blackjack.ui.session.pacer import SPEEDS
from blackjack.ui.table import action_bar
from blackjack.ui.table.cards import CardLabel
from blackjack.ui.table.top import TableTop
from blackjack.ui.text.cards import score
from seat import settle

DEALER_DRAWS_ON = "10S 2H 9D 2C 2S 3H 3D 3C 2D"
AN_HOUR = 3_600_000


def dealt(sit, cards, speed, table="classic"):
    seat = sit(table, cards, speed=speed)
    seat.click("dealButton", "messageLabel")
    return seat


def test_score_bank_and_verdict_wait_for_the_card(sit):
    seat = dealt(sit, "10S 9H 6D 8C KS", "normal")
    frames = []

    def note(before, after, share):
        if share < 1 and after.cards_on_table > before.cards_on_table:
            frames.append([seat.text(n) for n in ("playerScore", "dealerLabel", "bankLabel")])

    seat.controller.pacer.moved.connect(note)
    seat.click("drawButton")
    assert not seat["holdButton"].isEnabled()
    seat.rest()
    assert frames
    assert all(frame == ["16", "Dealer", "Bank $490"] for frame in frames)
    assert seat.text("dealerLabel") == "Dealer has won the hand"
    assert [pile.opacity < 1 for pile in seat["chips"].drawings] == [True]


def test_a_click_on_the_felt_skips_ahead(sit):
    seat = dealt(sit, DEALER_DRAWS_ON, "normal")
    seat.click("holdButton")
    assert seat.text("bankLabel") == "Bank $490"
    seat.click("messageLabel")
    assert (seat.text("dealerScore"), seat.text("bankLabel")) == ("17", "Bank $510")


@pytest.mark.parametrize("speed", SPEEDS)
def test_a_double_click_on_draw_takes_one_card(sit, speed):
    seat = dealt(sit, "2S 9H 3D 8C 2H 2D", speed)
    seat.double_click("drawButton")
    seat.rest()
    assert seat.text("playerCards") == "2♠ 3♦ 2♥"


@pytest.mark.parametrize("speed", SPEEDS)
def test_two_draws_350_ms_apart_give_two_cards(sit, speed):
    seat = dealt(sit, "2S 9H 3D 8C 2H 2D", speed)
    seat.double_click("drawButton", milliseconds=350, meanwhile=seat.rest)
    seat.rest()
    assert seat.text("playerCards") == "2♠ 3♦ 2♥ 2♦"


@pytest.mark.parametrize("speed", SPEEDS)
def test_a_double_click_on_deal_deals_one_round(sit, speed):
    seat = sit("classic", "AS 9H KD 8C", speed=speed)
    seat.double_click("dealButton")
    seat.rest()
    assert seat.game.rounds == 1


@pytest.mark.parametrize("target", ["holdButton", "drawButton", "dealButton", "Return"])
def test_an_early_click_skips_the_animation_and_the_next_starts_nothing(sit, monkeypatch, target):
    seat = dealt(sit, DEALER_DRAWS_ON, "normal")
    # However slow the machine, these clicks come within the guard.
    monkeypatch.setattr(action_bar, "MILLISECONDS", AN_HOUR)
    again = seat.click if target.endswith("Button") else seat.press
    seat.click("holdButton")
    again(target)
    assert seat.text("bankLabel") == "Bank $510"
    again(target, target)
    assert seat.game.rounds == 1


def test_clicking_on_never_keeps_deal_dead(sit, monkeypatch):
    seat = dealt(sit, DEALER_DRAWS_ON, "normal")
    monkeypatch.setattr(action_bar, "MILLISECONDS", 200)
    seat.click("holdButton")
    seat.until(lambda: seat.click("dealButton") or seat.game.rounds == 2)
    assert seat.text("dealerLabel") == "Dealer"


def test_a_player_who_did_not_click_early_need_not_wait(sit, monkeypatch):
    monkeypatch.setattr(action_bar, "MILLISECONDS", AN_HOUR)
    seat = sit("classic", DEALER_DRAWS_ON)
    seat.click("dealButton", "holdButton", "dealButton")
    assert seat.game.rounds == 2


def test_clicking_on_the_felt_through_the_deal_buys_no_insurance(sit, monkeypatch):
    seat = sit("casino", "10S AH 9D 5C", speed="normal")
    monkeypatch.setattr(action_bar, "MILLISECONDS", AN_HOUR)
    seat.click("dealButton", "rulesPrint", "insureButton", "insureButton")
    assert seat["insureButton"].isVisible()


def test_a_new_game_or_table_in_mid_motion_leaves_nothing_behind(sit):
    seat = dealt(sit, DEALER_DRAWS_ON, "fast")
    seat.click("holdButton", "casinoButton")
    seat.qtbot.wait(400)
    assert (seat.cards(), seat.text("dealerScore")) == ([], "")
    seat.click("dealButton", "startButton")
    seat.choose("Start a new Game")
    seat.qtbot.wait(400)
    assert (seat.cards(), seat.text("bankLabel")) == ([], "Bank $500")


def test_nothing_is_painted_at_rest(sit):
    seat = dealt(sit, DEALER_DRAWS_ON, "fast")
    seat.click("holdButton")
    seat.rest()
    seat.qtbot.wait(50)
    events = []

    class Watcher(QObject):
        def eventFilter(self, watched, event):
            if event.type() in (QEvent.Type.Paint, QEvent.Type.Timer):
                events.append(watched)
            return False

    watcher = Watcher()
    for watched in (seat.controller.pacer, *seat.controller.pacer.children(), seat["bankLabel"]):
        watched.installEventFilter(watcher)
    seat.window.findChild(TableTop).installEventFilter(watcher)
    seat.qtbot.wait(300)
    assert events == []


def assert_screen_is_the_model(seat):
    view, felt = seat.game.view, seat.window.findChild(TableTop)
    assert seat.controller.view == view
    names = [card.name for card in view.dealer.cards] + ["Face-down card"] * view.face_down
    assert seat.cards() == names + [card.name for hand in view.hands for card in hand.cards]
    layout = felt.layout_of(view)
    places = [*layout.dealer, *(card for hand in layout.hands for card in hand.cards)]
    for label, place in zip(felt.findChildren(CardLabel), places, strict=True):
        assert (label.geometry().center() - place.rect.toRect().center()).manhattanLength() <= 2
    if view.in_round:
        staked = sum(hand.stake for hand in view.hands) + view.insurance + view.insurance_net
        assert sum(pile.amount for pile in seat["chips"].drawings) == staked
    assert seat.text("bankLabel") == f"Bank ${view.bank:,}"
    assert seat.text("dealerScore") == (score(view.dealer) if view.dealer.cards else "")
    for side in ("player", "dealer"):
        assert ("won" in seat.text(f"{side}Label")) == (view.winner == side)
    for move in Move:
        button = seat[f"{move}Button"]
        assert (button.isEnabled() and button.isVisible()) == (move in view.moves)


@pytest.mark.parametrize("seed", range(2))
def test_after_random_input_the_screen_is_the_model(sit, monkeypatch, seed):
    monkeypatch.setitem(SPEEDS, "fast", 0.15)
    seat = sit("casino", "8S 6H 8D 10C 8H 3S 8C", speed="fast", remarks=True)
    chance = random.Random(seed)
    often = ["deal", "draw", "hold", "split", "double", "insure", "decline"]
    seldom = ["start", "classic", "quick", "casino", "hint", "chip25", "clear", "surrender"]
    buttons = [f"{name}Button" for name in often * 3 + seldom]
    keys = [*"DHPUINRT013XB", "Return", "Return", "Esc", "Tab", "Space", "Ctrl+K", "Ctrl+3"]
    rests = motions = 0
    for _ in range(500):
        roll = chance.random()
        if seat.dialog():
            seat.choose(chance.choice(["Start a new Game", "Keep playing"]))
        elif roll < 0.5:
            click = chance.choice([seat.click, seat.click, seat.double_click])
            # A hidden button may have been left outside a window that has shrunk.
            if seat.window.rect().contains(seat.rect(name := chance.choice(buttons)).center()):
                click(name)
        elif roll < 0.75:
            seat.press(chance.choice(keys))
        elif roll < 0.8:
            seat.window.resize(chance.randint(800, 1500), chance.randint(600, 1000))
            settle()
        elif roll < 0.82:
            QTest.mouseClick(seat.window.findChild(TableTop), Qt.MouseButton.LeftButton)
        elif roll < 0.92:
            settle()
        else:
            seat.rest()
        if not (seat["tableButton"].isChecked() or seat.dialog()):
            seat.click("tableButton")
        if seat.controller.pacer.at_rest:
            settle()
            assert_screen_is_the_model(seat)
            rests += 1
        else:
            motions += 1
    assert rests > 50
    assert motions > 25
