from dataclasses import replace

import pytest
from PySide6.QtWidgets import QTextBrowser

from blackjack import CASINO, Blackjack
from blackjack.ui.text import rules as rule_words
from blackjack.ui.text.rules import rulebook
from cases import HOUSE_RULES
from engine.mixtures import mixtures

HIGH = {"min_bet": 250, "max_bet": 10_000, "bank": 1_000_000}
ODD = replace(
    CASINO,
    decks=2,
    shuffle_after=0.6,
    dealer_draws_soft_17=True,
    blackjack_pays=(6, 5),
    double_on="9-11",
    double_after_split=False,
    surrender=False,
    max_hands=3,
    resplit_aces=True,
    draw_split_aces=True,
    no_hole_card=True,
    **HIGH,
)


def test_a_disabled_move_says_why(sit):
    seat = sit("casino", "8S 6H 8D 10C", bank=40)
    seat.type_bet(25)
    seat.click("dealButton")
    assert not seat["doubleButton"].isEnabled()
    assert seat["doubleButton"].toolTip() == "Doubling needs another $25."


def test_insurance_is_asked_on_the_table(sit):
    seat = sit("casino", "10S AH 9D 5C")
    assert not seat["insureButton"].isVisible()
    seat.click("dealButton")
    assert seat.dialog() is None
    assert seat.text("insuranceLabel").startswith("Insure for $5?")
    for answer in ("insureButton", "declineButton"):
        assert seat.rect(answer).bottom() < seat.rect("chip5Button").top()
    assert not seat["drawButton"].isEnabled()
    seat.click("insureButton")
    assert seat.message.startswith("The dealer has no blackjack, so insurance loses $5")
    assert not seat["insureButton"].isVisible()


@pytest.mark.parametrize("hole", ["KC", "5C"])
def test_with_blackjack_insurance_is_even_money(sit, hole):
    seat = sit("casino", f"AS AH KD {hole}")
    seat.click("dealButton")
    assert seat.text("insuranceLabel") == "Take even money? Insuring for $5 makes $10 a sure win."
    seat.choose("Even money")
    assert seat.text("bankLabel") == "Bank $510"


def test_the_count_is_off_at_first_and_leaves_out_the_face_down_card(sit):
    seat = sit("casino", "2S 3H 4D KC")
    seat.click("dealButton")
    assert "The shoe has been shuffled" in seat.message
    assert seat.text("shoeLabel").strip() == "308 cards left"
    seat.press("Ctrl+L")
    assert seat.text("shoeLabel").endswith("Count +3, true +0.5")
    seat.click("surrenderButton")
    assert seat.text("shoeLabel").endswith("Count +2, true +0.3")


def test_every_rule_is_carried_through_a_relaunch_in_mid_round(sit):
    seat = sit("casino", "AS 6H AD AC 5D 4S 9H 8C KD QS", rules=ODD, saved=True)
    seat.click("dealButton", "splitButton")
    cards = seat.cards()
    seat.window.close()

    seat = sit("casino", saved=True)
    assert (seat.controller.view.rules, seat.cards()) == (ODD, cards)
    assert "Face-down card" not in cards
    assert seat.text("rulesHeadline") == "BLACKJACK PAYS 6 TO 5"
    assert not seat["surrenderButton"].isVisible()
    seat.click("splitButton", "drawButton", "holdButton", "holdButton", "holdButton")
    assert [hand.total for hand in seat.controller.view.hands] == [20, 20, 19]
    assert seat.verdict == "You win $750"
    seat.press("F2")
    seat.until(lambda: seat.text("roundRules"))
    for term in ("No hole card", "Aces may split again", "60%", "Bets $250 to $10,000"):
        assert term in seat.text("roundRules")
    seat.press("F1")
    assert "a bet of $250 wins $300" in seat.dialog().findChild(QTextBrowser).toPlainText()


def test_the_felt_prints_what_matters_of_many_odd_rules(sit):
    seat = sit("casino", rules=ODD)
    printed = seat.text("rulesPrint").split("  ·  ")
    assert printed[:3] == ["2 decks", "Dealer draws on soft 17", "No hole card"]
    assert printed[-1] == "Bets $250 to $10,000"
    assert seat["rulesPrint"].fontInfo().pixelSize() >= 11


def test_high_limits_fit_the_smallest_window(large_type, sit):
    seat = sit("casino", "8S 6H 8D 8C 3S KD 2H 9D 3C 9S KH QD", rules=replace(CASINO, **HIGH))
    assert seat["betBox"].value() == 250
    assert not seat.rect("houseRulesButton").intersects(seat.rect(seat["betBox"].parentWidget()))
    seat.press("X")
    assert seat.clipped() == []
    seat.click("dealButton", "splitButton")
    assert seat.clipped() == []


def test_the_button_for_house_rules_gives_way_to_the_chips_beside_the_chart(sit):
    seat = sit("casino", rules=replace(CASINO, decks=1), chart_beside=True)
    seat.until(lambda: not seat["houseRulesButton"].isVisible())
    assert seat["betBox"].width() >= seat["betBox"].sizeHint().width()


def test_the_button_for_house_rules_is_only_at_casino(sit):
    seat = sit("classic")
    assert not seat["houseRulesButton"].isVisible()
    seat.press("Ctrl+3")
    assert seat["houseRulesButton"].isVisible()


@pytest.mark.parametrize(
    ("second", "ending"),
    [("KC", "The dealer has blackjack."), ("5C", "Insurance loses $5.")],
)
def test_with_no_hole_card_insurance_is_settled_late(sit, second, ending):
    seat = sit("casino", f"10S AH 6D 9C {second}", rules=replace(CASINO, no_hole_card=True))
    seat.click("dealButton", "insureButton")
    assert "nsurance" not in seat.message
    seat.click("drawButton")
    assert seat.message == f"You bust with 25. {ending}"


def test_late_insurance_lies_clear_of_split_aces(sit):
    rules = replace(CASINO, no_hole_card=True, resplit_aces=True)
    seat = sit("casino", "AS AH AD AC", rules=rules)
    seat.click("dealButton", "insureButton", "splitButton")
    assert seat.message.endswith("Split again, or hold?")
    top, view = seat["messageLabel"].parentWidget(), seat.controller.view
    hands = top.layout_of(view).hands
    assert not any(hands[0].circle.beside.intersects(hand.area) for hand in hands)


@pytest.mark.parametrize("rules", mixtures(40))
def test_the_felt_and_the_help_agree_with_the_play_of_any_mixture(rules):
    felt, book = " ".join(rule_words.terms(rules)), rulebook("", rules)

    def dealt(player, up_card, more=""):
        hole = "" if rules.no_hole_card else "9C"
        game = Blackjack(rules, cards=f"{player[0]}S {up_card}H {player[1]}D {hole} {more}")
        return game, game.deal(rules.min_bet)[-1]

    _, view = dealt("54", 6)
    assert view.face_down == ("face down" in book) == ("No hole card" not in felt)
    assert ("double" in view.moves) == ("10 to 11" not in book) == ("10 to 11" not in felt)
    _, view = dealt("53", 6)
    assert ("double" in view.moves) == ("any two cards" in book) == ("Double on" not in felt)
    moves = dealt("AA", 6, "AC")[0].play("split")[-1].moves
    assert ("split" in moves) == ("split again" in book) == ("split again" in felt)
    assert ("draw" in moves) == ("ace may draw" in book) == ("aces may draw" in felt)


@pytest.mark.parametrize("rules", HOUSE_RULES)
def test_the_felt_and_the_help_agree_with_the_play(rules):
    felt, book = (
        " ".join([rule_words.headline(rules), *rule_words.terms(rules)]),
        rulebook("", rules),
    )
    blackjack = Blackjack(rules, cards="AS 9H KD 9C")
    won = blackjack.deal(10)[-1].net
    assert {15: "3 to 2", 12: "6 to 5"}[won] in felt
    assert {15: "3 to 2", 12: "6 to 5"}[won] in book

    game = Blackjack(rules, cards="10S 6H 9D AC")
    surrender = "surrender" in game.deal(10)[-1].moves
    assert surrender == ("Surrender" in book) == ("No surrender" not in felt)
    drew = len(game.play("hold")[-1].dealer.cards) > 2
    assert drew == ("draws on a soft 17" in book) == ("draws on soft 17" in felt)

    game = Blackjack(rules, cards="8S 6H 8D 9C 3S")
    game.deal(10)
    double = "double" in game.play("split")[-1].moves
    assert double == ("also double after a split" in book) == ("No double" not in felt)
