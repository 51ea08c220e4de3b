import re
import threading
from dataclasses import replace

import pytest

from blackjack import CASINO
from blackjack.coach.hint import hint_for
from blackjack.study import index_plays


def hint(seat):
    seat.click("hintButton")
    seat.until(lambda: seat.controller.hints.hint)
    return seat.message


def test_a_hint_stars_the_best_move_and_puts_the_figures_on_the_buttons(sit):
    seat = sit("classic", "10S 9H 6D 8C 2S", judge="exact")
    seat.type_bet(25)
    seat.click("dealButton")
    assert hint(seat).startswith(
        "Draw. Holding wins only if the dealer busts: 23%. Drawing wins 26%"
    )
    assert seat["drawButton"].accessibleDescription() == "The best move. −$11.98 on average."
    assert seat["holdButton"].accessibleDescription() == "−$13.48 on average."
    assert not seat["dealerOdds"].isVisible()
    seat.click("oddsButton")
    assert "Bust 23%" in seat["dealerOdds"].accessibleName()
    assert seat["dealerOdds"].isVisible()
    seat.click("drawButton")
    assert [seat[f"{it}Button"].accessibleDescription() for it in ("draw", "hold")] == ["", ""]
    assert not seat["dealerOdds"].isVisible()


@pytest.mark.parametrize(
    ("table", "cards", "line"),
    [
        ("quick", "9C 9S 2S 9H", "Draw. The dealer already has 18."),
        ("quick", "9C 9S KS 9H", "Hold. You already beat the dealer's 18."),
        ("quick", "9C 9S 9D 9H", "Hold. You already tie the dealer's 18."),
        ("classic", "2C 9S 3S 9H", "Draw. One more card cannot bust you."),
        ("casino", "KD 6H 3C 5C", "Hold. Holding wins if the dealer busts: 42%."),
        ("casino", "KD 6H QC 5C", "Hold. One 20 wins more than the two hands of a split"),
        ("casino", "KD 10H 8C 5C", "Hold. Drawing would bust you 77% of the time."),
        ("casino", "6D 6H 5C 5C", "Double. One card makes you the favourite"),
        ("casino", "8S 6H 8D 5C", "Split. It turns one 16, which loses on average, into two"),
        ("casino", "10S 10H 6D 5C", "Surrender. Draw loses more than half the bet"),
    ],
)
def test_a_hint_is_the_move_and_then_why(sit, table, cards, line):
    seat = sit(table, cards, judge="exact")
    if table != "quick":
        seat.click("dealButton")
    assert hint(seat).startswith(line)


def test_the_chance_of_a_blackjack_counts_every_ten_not_seen(sit):
    # Of 52 − 3 cards, 16 − 2 are tens.
    seat = sit("casino", "10S AH KD 5C", rules=replace(CASINO, decks=1), judge="exact")
    seat.click("dealButton")
    assert hint(seat) == "No insurance. The dealer has blackjack only 29% of the time."
    assert seat.controller.hints.hint.dealer_blackjack == pytest.approx(14 / 49)


def test_a_hint_can_stay_on(sit):
    seat = sit("classic", "2S 9H 3D 8C 2H")
    seat.click("dealButton")
    hint(seat)
    seat.click("keepHintsButton", "drawButton")
    seat.until(lambda: seat.message.startswith("Draw."))
    seat.click("keepHintsButton")
    assert seat.message.startswith("You have 7")


def test_a_slow_hint_delays_nothing_and_is_dropped_once_the_position_has_passed(sit, monkeypatch):
    asked, may_answer, answered = threading.Event(), threading.Event(), threading.Event()

    def slow(*question):
        asked.set()
        may_answer.wait()
        answer = hint_for(*question)
        answered.set()
        return answer

    monkeypatch.setattr(index_plays, "hint_for", slow)
    seat = sit("classic", "2S 9H 3D 8C 2H")
    seat.click("dealButton", "hintButton")
    asked.wait()
    seat.click("drawButton")
    assert (seat.text("playerScore"), answered.is_set()) == ("7", False)
    before = seat.message
    may_answer.set()
    answered.wait()
    seat.qtbot.wait(200)
    assert seat.message == before


def test_remarks_come_only_when_wanted_and_go_with_the_next_deal(sit):
    seat = sit("casino", "10S 6H 5D 8C 2S 5H 10S 6H 5D 8C 2S")
    seat.click("dealButton", "drawButton")
    seat.wait_for_the_coach()
    assert not seat.text("remarkLabel")
    seat.press("H", "Ctrl+E", "Return", "D")
    seat.until(lambda: seat.text("remarkLabel"))
    remark = r"Hold was better with 15 against 6\. Draw costs \$2\.\d\d on average\."
    assert re.fullmatch(remark, seat.text("remarkLabel"))
    seat.press("H", "Return")
    assert not seat.text("remarkLabel")
