"""How the end of a round looks."""

import pytest

from blackjack.ui.common import colours
from blackjack.ui.table.cards import CardLabel
from blackjack.ui.table.chips import Chips
from blackjack.ui.table.top import TableTop


@pytest.mark.parametrize(
    ("table", "cards", "keys", "verdict", "line"),
    [
        ("classic", "AS 9H KD 7C", "X Return", "Blackjack! +$150", "Your blackjack pays 3 to 2."),
        ("classic", "10S 10H 2D 6C 8D", "Return H", "You win $10", "The dealer busts with 24."),
        ("classic", "10S 9H 6D 8C KS", "Return D", "Bust", "You bust with 26. You lose $10."),
        ("classic", "AS AH KD KC", "Return", "You lose $10", "at this table the dealer wins that"),
        ("classic", "7S AH 7D KC 7H", "Return D", "Tie", "blackjack does not beat your 21"),
        ("quick", "AS 9H AD 7C", "", "Bust", "always counts 11 here, so two aces make 22"),
        ("quick", "9S AH 7D AC", "", "You win", "always counts 11 here, so two aces make 22"),
        ("casino", "10S AH 9D KC", "Return I", "You break even", "Insurance wins $10."),
    ],
)
def test_the_felt_says_what_happened_and_why(sit, table, cards, keys, verdict, line):
    seat = sit(table, cards)
    seat.press(*keys.split())
    assert seat.verdict == verdict
    assert line in seat.message


def test_winning_cards_glow_and_losing_ones_dim(sit):
    seat = sit("classic", "10S 9H 10D 8C")
    seat.click("dealButton")
    table, first = seat.shown(TableTop)[0], seat.shown(CardLabel)[2].geometry()

    def beside_the_card():
        return table.grab().toImage().pixelColor(first.left(), first.center().y()).red()

    unlit = beside_the_card()
    seat.click("holdButton")
    assert [label.dim for label in seat.shown(CardLabel)] == [True, True, False, False]
    assert beside_the_card() > unlit + 50


def test_each_split_hand_has_its_own_result_and_the_green_label_is_by_neither(sit):
    seat = sit("casino", "8S 10D 8D 10C 10H 3S 10S")
    seat.click("dealButton", "splitButton", "holdButton")
    assert (seat.text("hand1State"), seat.text("hand2State")) == ("18", "▶ 11")
    assert seat.text("hand2Cards") == "$10 (8♦ 3♠)"
    assert [pile.amount for pile in seat.shown(Chips)[0].piles] == [10, 10]
    seat.click("doubleButton")
    for hand, result, fill in ((1, "Lost −$10", colours.ALARM), (2, "Won +$20", colours.AMBER)):
        label = seat[f"hand{hand}State"]
        assert label.text() == result
        assert label.grab().toImage().pixelColor(label.width() // 2, 1).name() == fill
    assert seat.text("hand2Cards") == "21 (8♦ 3♠ 10♠)"
    assert seat.text("playerLabel") == "Player has won the hand"
    assert seat.rect("playerLabel").bottom() < seat.rect(seat.shown(CardLabel)[2]).top()
    assert abs(seat.rect("playerLabel").center().y() - seat.rect("verdictLabel").center().y()) < 3


@pytest.mark.parametrize(("speed", "sparks"), [("fast", True), ("off", False)])
def test_chips_arrive_before_the_bank_counts_up(sit, speed, sparks):
    seat, frames = sit("classic", "AS 9H KD 7C", speed=speed), []

    def note(before, after, share):
        if after.winner:
            moving = share < 1 and bool(seat.shown(Chips)[0].piles)
            frames.append((seat.text("bankLabel"), moving, seat["flourish"].isVisible()))

    seat.controller.pacer.moved.connect(note)
    seat.press("X", "Return")
    seat.rest()
    if sparks:
        # A slow machine may skip any frame, so these are asked for.
        before, after = seat.game.record.round.steps()[-2:]
        for share in (0.1, 0.5, 0.86, 1):
            seat.controller.pacer.moved.emit(before, after, share)
        assert [bank for bank, _, _ in frames[-4:]] == [f"Bank ${n}" for n in (400, 400, 525, 650)]
    assert all(bank == "Bank $400" for bank, moving, _ in frames if moving)
    assert any(lit for _, _, lit in frames) == sparks
    assert frames[-1] == ("Bank $650", False, False)


def test_game_over_is_a_card_that_covers_nothing_and_leads_on(sit):
    seat = sit("classic", "10S 10H 2D 9C", bank=10)
    seat.click("dealButton", "holdButton")
    seat.until(lambda: seat.text("gameSummary"))
    assert seat.text("gameSummary") == "You won 0 of 1 round. Your bank peaked at $10."
    assert seat["bankChart"].accessibleName().endswith("ending at $0")
    for widget in (*seat.shown(CardLabel), "dealerLabel", "verdictLabel"):
        assert not seat.rect("gameOver").intersects(seat.rect(widget))
    seat.click("reviewButton")
    seat.until(lambda: "✗ Draw was better" in seat.message)
    seat.click("tableButton", "playAgainButton")
    assert (seat.text("bankLabel"), seat.cards()) == ("Bank $500", [])
    assert not seat["gameOver"].isVisible()
