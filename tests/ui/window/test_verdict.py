"""How the end of a round looks."""

import pytest
from PySide6.QtGui import QColor

from blackjack import CASINO
from blackjack.ui.table.animation import Flourish
from blackjack.ui.table.cards import CardLabel
from blackjack.ui.table.chips import Pile
from blackjack.ui.table.top import TableTop
from blackjack.ui.widgets import colours


@pytest.mark.parametrize(
    ("table", "cards", "keys", "verdict", "line"),
    [
        ("classic", "AS 9H KD 7C", "X Return", "Blackjack! +$150", "Your blackjack pays 3 to 2."),
        ("classic", "10S 10H 2D 6C 8D", "Return H", "You win $10", "The dealer busts with 24."),
        ("classic", "10S 9H 6D 8C KS", "Return D", "You lose $10", "You bust with 26."),
        ("classic", "AS AH KD KC", "Return", "You lose $10", "at this table the dealer wins that"),
        ("classic", "7S AH 7D KC 7H", "Return D", "Tie", "blackjack does not beat your 21"),
        ("quick", "AS 9H AD 7C", "", "You lose", "always counts 11 here, so two aces make 22"),
        ("quick", "9S AH 7D AC", "", "You win", "always counts 11 here, so two aces make 22"),
        ("casino", "10S AH 9D KC", "Return I", "Insurance covers your loss", "has blackjack."),
        ("classic", "10S 9H 10D 8C", "X Return H", "Big win! +$100", "Your 20 beats"),
        ("classic", "AS 9H KD 7C", "2 Return", "Blackjack! +$7", "rounded down"),
        ("casino", "10S 9H 6D 7C", "2 Return R", "You lose $3", "rounded down"),
        ("quick", "AS 9H KD 9C", "", "You win", "Your 21 beats"),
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
    assert [label.shown.dim for label in seat.shown(CardLabel)] == [True, True, False, False]
    assert beside_the_card() > unlit + 50


def fill(label):
    return label.grab().toImage().pixelColor(label.width() // 2, 1)


def test_each_split_hand_has_its_own_score_and_result(sit):
    seat = sit("casino", "8S 10D 8D 10C 10H 3S 10S")
    seat.click("dealButton", "splitButton", "holdButton")
    assert (seat.text("hand1Score"), seat.text("hand2Score")) == ("18", "11")
    assert [pile.amount for pile in seat["chips"].drawings] == [10, 10]
    seat.click("doubleButton")
    for hand, result, colour in ((1, "−$10", colours.ALARM), (2, "+$20", colours.AMBER)):
        label = seat[f"hand{hand}Result"]
        assert (label.text(), fill(label).name()) == (result, colour)
    assert (seat.text("hand1Score"), seat.text("hand2Score")) == ("18", "21")
    assert seat.text("playerLabel") == "Player has won the hand"
    assert [label.shown.degrees for label in seat.shown(CardLabel)] == [0] * 6 + [90]
    assert "♠" not in str(seat.words())


def test_a_loss_is_deep_green_and_a_win_bright(sit):
    seat = sit("classic", "10S 9H 6D 8C KS")
    seat.press("Return", "D")
    deep, (stamp,) = fill(seat["dealerLabel"]), seat["stamps"].drawings
    assert deep.red() < deep.green() < 80 < 200 < QColor(colours.WINNER).green()
    assert stamp.area.intersects(seat.shown(CardLabel)[3].geometry().toRectF())


def test_an_insured_loss_keeps_its_label_and_is_one_message(sit):
    seat = sit("casino", "10S AH 9D KC")
    seat.press("Return", "I")
    assert (seat.text("dealerLabel"), seat.message) == (
        "Dealer has won the hand",
        "The dealer has blackjack.",
    )


def test_a_run_of_wins_is_cheered_from_the_third_and_outlasts_a_tie(sit):
    win, tie, loss = "10S 9H KD 8C ", "10H 9S 8D 9C ", "10D 10C 7D 9D "
    seat, verdicts = sit("casino", win * 2 + tie + win * 2 + loss + win, rules=CASINO), []
    for _ in range(7):
        seat.press("Return", "H")
        verdicts.append(seat.verdict)
    assert verdicts[1:5] == ["You win $10", "Tie", "3 wins in a row! +$10", "4 wins in a row! +$10"]
    assert verdicts[-1] == "You win $10"


WIN = "10S 9H KD 8C "


def longest_streak(seat):
    seat.press("F3")
    seat.wait_for_the_coach()
    return seat.text("winningStreakFigure")


def test_a_streak_outlasts_another_table_and_a_relaunch_as_in_statistics(sit):
    seat = sit("casino", WIN * 4, saved=True)
    seat.press("Return", "H", "Return", "H", "Ctrl+1", "Ctrl+3", "Return", "H")
    assert seat.verdict == "3 wins in a row! +$10"
    seat.press("Return")
    seat.window.close()
    seat = sit("casino", saved=True)
    seat.press("H")
    assert (seat.verdict, longest_streak(seat)) == ("4 wins in a row! +$10", "4")


@pytest.mark.parametrize(
    ("insured", "verdicts", "longest"),
    [
        ("10S AH 9D KC ", ["Insurance covers your loss", "You win $10"], "3"),
        ("AS AH KD KC ", ["You win $10", "4 wins in a row! +$10"], "4"),
    ],
    ids=["a loss", "a tie"],
)
def test_insurance_has_no_part_in_a_streak(sit, insured, verdicts, longest):
    seat = sit("casino", WIN * 3 + insured + WIN)
    seat.press(*["Return", "H"] * 3, "Return", "I")
    first = seat.verdict
    seat.press("Return", "H")
    assert ([first, seat.verdict], longest_streak(seat)) == (verdicts, longest)


def test_a_new_game_ends_a_streak(sit):
    seat = sit("casino", WIN * 3)
    seat.press(*["Return", "H"] * 3)
    seat.controller.start_new_game()
    assert seat.controller.wins_in_a_row == 0


def test_winnings_slide_to_the_player_and_never_near_the_deck(sit):
    seat = sit("classic", "10S 9H 10D 8C")
    seat.press("Return", "H")
    top, (before, after) = seat.shown(TableTop)[0], seat.game.record.round.steps()[-2:]
    heights = []
    for step in range(1, 15):
        seat.controller.pacer.moved.emit(before, after, step / 20)
        heights.append([pile.ring.center().y() for pile in seat["chips"].drawings])
    assert min(map(min, heights)) > top.places.band.bottom()
    assert min(heights[-1]) > top.places.footer.top()


@pytest.mark.parametrize(("speed", "sparks"), [("fast", True), ("off", False)])
def test_chips_arrive_before_the_bank_counts_up(sit, speed, sparks):
    seat, frames = sit("classic", "AS 9H KD 7C", speed=speed), []

    def note(before, after, share):
        if after.winner:
            kinds = set(map(type, seat["chips"].drawings))
            frames.append((seat.text("bankLabel"), share < 1 and Pile in kinds, Flourish in kinds))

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


def test_a_game_that_was_over_is_summed_up_at_the_next_launch(sit):
    seat = sit("classic", "10S 10H 2D 9C", bank=10, saved=True)
    seat.press("Return", "H")
    seat.window.close()
    seat = sit("classic", saved=True)
    seat.wait_for_the_coach()
    assert seat.text("gameSummary") == "You won 0 of 1 round. Your bank peaked at $10."
