import re
from dataclasses import replace

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel

from blackjack import CASINO
from blackjack.coach.indices import edge_at
from blackjack.ui.chart.grid import ChartGrid
from blackjack.ui.session.options import COUNT, HIDE_TOTALS
from blackjack.ui.widgets.announcer import Announcer

ONE_DECK = replace(CASINO, decks=1, surrender=False)
# The count ends at +5.
LOW_ROUND = "5S 6H 4D 5C 6S"


def test_hidden_totals_are_nowhere_until_the_round_ends(sit, monkeypatch):
    spoken = []
    monkeypatch.setattr(Announcer, "say", lambda _, line: spoken.append(line))
    options = {"hide_totals": True, "hide_cards_left": True, "remarks": True}
    seat = sit("casino", "8S 7H 8D KC 6S 2D 5C", rules=ONE_DECK, **options)
    spoken.clear()
    seat.click("dealButton", "splitButton", "hintButton")
    seat.until(lambda: seat.message == "The best move is Draw.")
    seat.click("holdButton")
    seat.until(lambda: seat.text("remarkLabel"))
    seat.click("drawButton")
    everything = " ".join([*spoken, *(" ".join(texts) for *texts, _ in seat.words())])
    assert not re.search(r"\b(14|15|16)\b|cards left", everything)
    assert not [it for it in seat.shown(QLabel) if it.objectName().endswith("Score")]

    seat.controller.options.set(HIDE_TOTALS, False)
    assert seat.text("hand2Score") == "15"
    assert "You have 15" in seat.message
    seat.controller.options.set(HIDE_TOTALS, True)
    seat.click("holdButton")
    assert (seat.text("hand1Score"), seat.text("dealerScore")) == ("14", "17")


def test_the_chart_marks_no_hand_while_the_totals_are_hidden(sit):
    seat = sit("casino", "AS 9H 6D KC", hide_totals=True, chart_beside=True)
    seat.wait_for_the_coach()

    def chart():
        picked = seat.shown(ChartGrid)[0].selectedIndexes()
        return bool(picked), seat["sideSoftButton"].isChecked(), seat.text("sideCaption")

    unmarked = chart()
    seat.click("dealButton")
    assert chart() == unmarked
    seat.controller.options.set(HIDE_TOTALS, False)
    assert chart()[:2] == (True, True)
    seat.controller.options.set(HIDE_TOTALS, True)
    assert chart()[::2] == unmarked[::2]


def test_classic_hides_nothing_and_asks_nothing(sit):
    seat = sit("classic", "10S 9H 8D KC", hide_totals=True, ask_count=True, count=True)
    seat.click("dealButton")
    assert seat.text("playerScore") == "18"
    seat.click("holdButton")
    assert not seat["countQuestion"].isVisible()
    assert "dge" not in str(seat.words())


def asked(sit, **options):
    seat = sit("casino", LOW_ROUND, ask_count=True, **options)
    seat.click("dealButton", "holdButton")
    assert seat.text("countQuestion") == "What is the running count?"
    assert seat.clipped() == []
    return seat


def test_the_count_is_given_by_mouse(large_type, sit):
    seat = asked(sit)
    seat.click(*["countMoreButton"] * 5, "checkButton")
    assert seat.text("countQuestion") == "Right. The running count is +5."


def test_the_question_fits_beside_the_chart(sit):
    seat = asked(sit, chart_beside=True, rules=ONE_DECK)
    assert seat.rect("checkButton").top() > seat.rect("countBox").center().y()


def test_enter_in_the_box_answers_and_the_next_one_deals(sit):
    seat = asked(sit)
    seat.press("Q")
    QTest.keyClicks(seat.window.focusWidget(), "-2")
    seat.press("Return")
    assert seat.text("countQuestion") == "Not quite. The running count is +5."
    seat.press("Return")
    assert not seat["countQuestion"].isVisible()


def test_the_question_never_blocks_deal(sit):
    seat = asked(sit)
    before = seat.cards()
    seat.press("Return")
    assert seat.cards() != before
    assert not seat["countQuestion"].isVisible()


def test_a_fresh_shoe_has_the_rules_own_edge_under_ko(sit):
    seat = sit("casino", count=True, counting_system="ko")
    seat.until(lambda: "%" in seat.text("countEdgeLabel"))
    assert seat.text("countEdgeLabel") == f"House edge {edge_at(CASINO, 0):.2%}"


def test_the_edge_follows_the_count_and_resets_once_a_shuffle_is_due(sit):
    seat = sit("casino", LOW_ROUND, rules=replace(ONE_DECK, shuffle_after=0.15))
    assert "dge" not in str(seat.words())
    seat.controller.options.set(COUNT, True)
    assert seat.text("countEdgeLabel") == "House edge: working it out…"
    seat.until(lambda: "%" in seat.text("countEdgeLabel"))
    fresh = seat.text("countEdgeLabel")
    seat.click("dealButton", "holdButton")
    assert seat.text("shoeLabel").endswith("true +5.5")
    assert seat.text("countEdgeLabel") == f"Your edge {-edge_at(ONE_DECK, 5.5):.2%}"
    seat.click("dealButton")
    while moves := seat.controller.view.moves:
        seat.click("holdButton" if "hold" in moves else "declineButton")
    assert seat.text("shoeLabel").endswith("Count 0, true 0.0")
    assert seat.text("countEdgeLabel") == fresh
