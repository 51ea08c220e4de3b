import pytest

from blackjack.ui.pieces import Chips


def test_chips_add_up_and_stop_at_the_limit(sit):
    seat = sit()
    assert seat["betBox"].value() == 10
    seat.click("chip1Button", "chip5Button", "chip25Button")
    assert seat["betBox"].value() == 41
    seat.double_click("chip5Button")
    assert seat["betBox"].value() == 51
    seat.click("chip100Button")
    assert seat.message == "The table's limit is $100, so your bet is $100."
    seat.click("minButton")
    assert seat["betBox"].value() == 1


def test_the_most_allowed_is_the_limit_or_the_bank(sit):
    for bank, most in ((500, 100), (37, 37)):
        seat = sit(bank=bank)
        seat.click("maxButton")
        assert seat["betBox"].value() == most


@pytest.mark.parametrize(
    ("typed", "bank", "line"),
    [
        ("250", 500, "The table's limit is $100."),
        ("50", 40, "You cannot bet more than the $40 in your bank."),
        ("0", 500, "The smallest bet is $1."),
        ("-5", 500, "The smallest bet is $1."),
        ("2.5", 500, "A bet is a whole number of dollars from $1 to $100."),
    ],
)
def test_a_typed_bet_that_is_not_allowed_cannot_be_placed(sit, typed, bank, line):
    seat = sit(cards="10S 9H 6D 8C", bank=bank)
    seat.type_bet(typed)
    seat.click("dealButton")
    seat.press("Return", "Return")
    assert (seat.message, seat.cards()) == (line, [])
    seat.qtbot.wait(450)
    seat.press("7", "Return")
    assert seat.text("bankLabel") == f"Bank ${bank - 7}"


def test_a_chip_replaces_a_refused_amount(sit):
    seat = sit()
    seat.type_bet("999")
    seat.click("minButton")
    assert seat.text("betBox") == "$1"
    assert seat["dealButton"].isEnabled()


def test_the_last_bet_stays_as_far_as_the_bank_allows(sit):
    seat = sit(cards="10S 10H 8D 9C", bank=100)
    seat.type_bet(30)
    seat.click("dealButton", "holdButton")
    assert seat["betBox"].value() == 30
    seat = sit(cards="10S 10H 8D 9C", bank=50)
    seat.type_bet(30)
    seat.click("dealButton", "holdButton")
    assert seat["betBox"].value() == 20


def test_the_bet_cannot_change_during_a_round(sit):
    seat = sit(cards="10S 9H 6D 8C")
    seat.click("dealButton", "chip25Button", "maxButton")
    seat.press("4", "X")
    assert (seat["betBox"].value(), seat["betBox"].isEnabled()) == (10, False)


def test_a_chip_adds_to_a_typed_amount_but_not_to_part_of_a_refused_one(sit):
    seat = sit()
    seat.type_bet("250")
    seat.click("chip5Button")
    assert seat.text("betBox") == "$15"
    seat.type_bet("40")
    seat.click("chip5Button")
    assert seat.text("betBox") == "$45"


def test_after_min_a_chip_bets_just_its_value(sit):
    seat = sit()
    seat.click("minButton", "chip25Button")
    assert seat.text("betBox") == "$25"
    seat.click("minButton", "chip1Button", "chip5Button")
    assert seat.text("betBox") == "$7"


def test_a_click_in_the_box_types_over_and_other_keys_still_work(sit):
    seat = sit()
    seat.click("betBox")
    seat.press("3", "5")
    assert seat.text("betBox") == "$35"
    seat.press("X")
    assert seat.text("betBox") == "$100"
    seat.type_bet("999")
    seat.press("Esc")
    assert (seat.text("betBox"), seat["dealButton"].isEnabled()) == ("$100", True)


def test_the_bet_lies_in_the_circle_at_a_fresh_table(sit):
    seat = sit("quick")
    seat.click("casinoButton", "chip5Button", "classicButton")
    assert [pile.amount for pile in seat.window.findChild(Chips).piles] == [10]
    seat.click("quickButton", "casinoButton")
    assert [pile.amount for pile in seat.window.findChild(Chips).piles] == [15]


def test_the_bet_that_is_dealt_is_the_one_in_the_box_however_it_got_there(sit):
    seat = sit(cards="10S 9H 6D 8C")
    seat.press("B", "Up", "Up", "Return")
    assert seat.text("bankLabel") == "Bank $488"
    seat = sit(cards="10S 9H 6D 8C")
    seat["betBox"].setValue(25)
    seat.click("dealButton")
    assert seat.text("bankLabel") == "Bank $475"
