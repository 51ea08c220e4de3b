import pytest
from PySide6.QtCore import QLocale

from blackjack.engine.bets import stack


def bet(seat):
    return seat["betBox"].value()


def chips(seat):
    (pile,) = seat["chips"].drawings
    return stack(pile.amount)


def test_the_first_chip_replaces_the_bet_and_later_ones_add(sit):
    seat = sit(cards="10S 10H 10D 9C")
    assert (bet(seat), chips(seat)) == (10, [5, 5])
    seat.click("chip25Button")
    assert bet(seat) == 25
    seat.click("chip5Button", "chip1Button")
    seat.double_click("chip5Button")
    assert (bet(seat), chips(seat)) == (41, [25, 5, 5, 5, 1])
    seat.click("dealButton", "holdButton")
    assert bet(seat) == 41
    seat.click("chip5Button")
    assert bet(seat) == 5


def test_chips_stop_at_the_limit_or_the_bank(sit):
    seat = sit()
    seat.click("chip25Button", "chip100Button")
    assert (bet(seat), seat.message) == (100, "The table's limit is $100. Your bet is $100.")
    seat = sit(bank=37)
    seat.press("X")
    assert bet(seat) == 37


def test_a_click_on_the_stack_takes_a_chip_off(sit):
    seat = sit()
    seat.click("chip25Button", "chip5Button", "chip1Button", "stack1Button")
    assert bet(seat) == 30
    seat.click("stack1Button", "stack1Button")
    assert (bet(seat), seat.message) == (0, "Click a chip to bet.")
    assert not seat["dealButton"].isEnabled()


def test_clear_and_twice(sit):
    seat = sit()
    seat.click("twiceButton")
    assert bet(seat) == 20
    seat.click("clearButton")
    assert (bet(seat), seat["dealButton"].isEnabled()) == (0, False)
    seat.click("chip5Button")
    assert (bet(seat), seat["dealButton"].isEnabled()) == (5, True)


@pytest.mark.parametrize(
    ("start", "less", "more"),
    [(1, 1, 2), (5, 4, 10), (25, 20, 30), (33, 30, 35), (50, 45, 60), (100, 90, 100)],
)
def test_minus_and_plus_go_in_useful_steps(sit, start, less, more):
    seat = sit()
    for button, expected in (("lessButton", less), ("moreButton", more)):
        seat["betBox"].setValue(start)
        seat.click(button)
        assert bet(seat) == expected


@pytest.mark.parametrize(
    ("typed", "bank", "line"),
    [
        ("250", 500, "The table's limit is $100."),
        ("50", 40, "You cannot bet more than the $40 in your bank."),
        ("0", 500, "The smallest bet is $1."),
        ("-5", 500, "The smallest bet is $1."),
        ("3333333333", 500, "The table's limit is $100."),
        ("1k", 500, "A bet is a whole number of dollars, from $1 to $100."),
        ("2.5", 500, "A bet is a whole number of dollars, from $1 to $100."),
    ],
)
def test_a_typed_bet_that_is_not_allowed_cannot_be_placed(sit, typed, bank, line):
    seat = sit(cards="10S 9H 6D 8C", bank=bank)
    seat.type_bet(typed)
    seat.click("dealButton")
    seat.press("Return", "Return")
    assert (seat.message, seat.cards()) == (line, [])
    seat.press("7", "Return")
    assert seat.text("bankLabel") == f"Bank ${bank - 7}"


@pytest.mark.parametrize("typed", ["25", "٢٥", "\uff12\uff15", "२५", " 25 ", "25.00", "25,0"])
@pytest.mark.parametrize("keys", [["Return"], ["Esc", "Return"]])
def test_a_bet_can_be_typed_in_any_digits_under_any_locale(sit, typed, keys):
    seat = sit(cards="10S 9H 6D 8C")
    seat["betBox"].setLocale(QLocale("ar_EG"))
    seat.type_bet(typed)
    seat.press(*keys)
    assert seat.text("bankLabel") == "Bank $475"


def test_a_stray_letter_leaves_the_bet_alone(sit):
    seat = sit()
    seat.type_bet("k")
    assert (seat.text("betBox"), seat["dealButton"].isEnabled()) == ("$10", True)


def test_the_last_bet_stays_as_far_as_the_bank_allows(sit):
    for bank, stays in ((100, 30), (50, 20)):
        seat = sit(cards="10S 10H 8D 9C", bank=bank)
        seat.type_bet(30)
        seat.click("dealButton", "holdButton")
        assert bet(seat) == stays


def test_the_bet_cannot_change_during_a_round(sit):
    seat = sit(cards="10S 9H 6D 8C")
    seat.click("dealButton", "chip25Button")
    seat.press("4", "X", "0", "+")
    assert (bet(seat), seat["betBox"].isEnabled(), chips(seat)) == (10, False, [5, 5])


def test_a_chip_adds_to_a_typed_amount_but_not_to_part_of_a_refused_one(sit):
    seat = sit()
    seat.type_bet("250")
    seat.click("chip5Button")
    assert seat.text("betBox") == "$15"
    seat.type_bet("40")
    seat.click("chip5Button")
    assert seat.text("betBox") == "$45"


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


def test_each_table_has_its_own_bet(sit):
    seat = sit("quick")
    seat.click("casinoButton", "chip25Button", "classicButton")
    assert chips(seat) == [5, 5]
    seat.click("quickButton", "casinoButton")
    assert chips(seat) == [25]


def test_the_bet_that_is_dealt_is_the_one_in_the_box_however_it_got_there(sit):
    seat = sit(cards="10S 9H 6D 8C")
    seat.press("B", "Up", "Up", "Return")
    assert seat.text("bankLabel") == "Bank $488"
    seat = sit(cards="10S 9H 6D 8C")
    seat["betBox"].setValue(25)
    seat.click("dealButton")
    assert seat.text("bankLabel") == "Bank $475"
