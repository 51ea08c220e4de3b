import re
from dataclasses import replace
from math import floor

import pytest
from PySide6.QtCore import QElapsedTimer, Qt
from PySide6.QtTest import QTest

from blackjack import CASINO
from blackjack.study.counting import Drill
from blackjack.ui.learn.counting import DECK_PACE
from blackjack.ui.learn.drill import DrillView

ONE_DECK = replace(CASINO, decks=1, surrender=False)
LOW, MIDDLE = ("Two", "Three", "Four", "Five", "Six"), ("Seven", "Eight", "Nine")


def hi_lo(name):
    return 1 if name.startswith(LOW) else 0 if name.startswith(MIDDLE) else -1


def at_drill(sit, drill="", **options):
    seat = sit("casino", **options)
    seat.press("Alt+3")
    seat["countingButton"].click()
    seat.until(lambda: seat.shown(DrillView))
    if drill:
        seat.click(f"{drill}Step")
    seat.until(lambda: seat["drillStartButton"].isVisible())
    return seat


def give(seat, text):
    QTest.keyClicks(seat.window.focusWidget(), str(text))
    seat.press("Return")


def test_counting_is_offered_only_with_a_lasting_shoe(sit):
    seat = sit("classic")
    seat.press("Alt+3")
    assert not any("Counting" in text for text, *_ in seat.words())


def test_a_best_is_saved_and_a_worse_run_leaves_it(sit):
    seat = at_drill(sit, saved=True)
    for wrong in (1, 3):
        seat.press("Return")
        for number in range(20):
            value = hi_lo(*seat.cards())
            seat.press(["Down", "Right", "Left"][(value + (number < wrong)) % 3])
            if number < wrong:
                assert seat.text("drillRemark").startswith("Not quite.")
                seat.click("drillNextButton")
        assert f"{20 - wrong} of 20" in seat.text("drillPrompt")
        assert ("best yet" in seat.text("drillRemark")) == (wrong == 1)
    assert not seat.controller.in_progress
    seat.controller.erase_history()
    seat.window.close()

    seat = at_drill(sit, saved=True)
    assert seat["valuesStep"].accessibleDescription().startswith("✓ Best: 19 of 20")
    assert seat["handsStep"].isChecked()
    seat.press("Esc")
    seat.until(lambda: seat.text("countingStatus") == "1 of 6 drills passed.")


class Stopwatch(QElapsedTimer):
    """Whatever it times has taken a second."""

    def elapsed(self):
        return 1000


def test_pairs_and_then_hands_are_asked_and_every_question_is_timed(sit, monkeypatch):
    monkeypatch.setattr("blackjack.ui.learn.drill.QElapsedTimer", Stopwatch)
    seat, sizes = at_drill(sit, "hands"), []
    seat.click("drillStartButton")
    for _ in range(20):
        sizes.append(len(seat.cards()))
        give(seat, sum(map(hi_lo, seat.cards())))
    assert sizes[:10] == [2] * 10 and max(sizes) > 2
    assert seat.text("drillPrompt") == "Your result: 20 of 20 in 20.0 s."


def test_a_decks_time_is_for_52_cards(sit, monkeypatch):
    monkeypatch.setattr("blackjack.ui.learn.drill.QElapsedTimer", Stopwatch)
    seat, cards = at_drill(sit, "deck"), []
    seat["groupBox"].setCurrentIndex(2)
    seat.click("drillStartButton")
    assert len(seat.cards()) > 1
    while seat["nextCardButton"].isVisible():
        cards += seat.cards()
        seat.press("Space")
    give(seat, sum(map(hi_lo, cards)))
    assert seat.text("drillPrompt") == f"Your result: {52 / len(cards):.1f} s a deck."


@pytest.mark.parametrize("error", [0, 1])
def test_a_deck_at_my_own_pace(sit, error):
    seat, count = at_drill(sit, "deck"), 0
    seat.click("drillStartButton")
    while seat["nextCardButton"].isVisible():
        count += hi_lo(*seat.cards())
        seat.press("Space")
    seat.press("Space")
    give(seat, count + error)
    assert seat.text("drillRemark").startswith("Not quite." if error else "Right.")
    assert sum(map(hi_lo, seat.cards())) == -count
    assert ("No best" in seat["deckStep"].accessibleDescription()) == bool(error)


def test_a_paced_deck_runs_by_itself_and_stops_when_hidden(sit, monkeypatch):
    for pace in (1, 60_000):
        monkeypatch.setitem(DECK_PACE.choices, pace, str)
    seat = at_drill(sit, "deck", deck_pace=1)
    seat.click("drillStartButton")
    seat.until(lambda: seat.text("drillPrompt") == "What is the running count?")
    seat.click("trayStep", "deckStep")
    QTest.keyClick(seat["paceBox"], Qt.Key.Key_End)
    seat.click("drillStartButton")
    timer = seat.window.findChild(DrillView)._turner
    assert timer.isActive()
    seat.press("Alt+1")
    assert not timer.isActive()


def test_the_tray_is_judged_to_half_a_deck(large_type, sit):
    seat = at_drill(sit, "tray", rules=replace(CASINO, decks=8))
    seat.click("drillStartButton")
    assert seat.clipped() == []
    for _ in range(10):
        halves_left = round(2 * (8 - seat["countingStage"].scene.in_tray / 52))
        seat.click(f"answer{halves_left - 1}Button")
    assert "10 of 10" in seat.text("drillPrompt")


def test_the_true_count_is_judged_from_the_tray_and_typed(sit):
    seat = at_drill(sit, "true_count")
    seat.click("drillStartButton")
    give(seat, "1.5")
    assert seat.text("drillRemark") == "Type a whole number, such as −2."
    for _ in range(10):
        decks, running = re.findall(r"-?\d+", seat.text("drillPrompt").replace("−", "-"))
        left = int(decks) - seat["countingStage"].scene.in_tray / 52
        give(seat, f"{floor(int(running) / left):+} ")
    assert "10 of 10" in seat.text("drillPrompt")


def test_index_plays_follow_the_house_rules(sit):
    seat = at_drill(sit, "indices", rules=ONE_DECK)
    assert seat.text("stageText").startswith("Learn these first:\n\nInsure at")
    assert "Surrender" not in seat.text("stageText")
    assert seat.clipped() == []
    seat.click("drillStartButton")
    right = 0
    for _ in range(20):
        seat.click("answer0Button")
        right += not seat["drillNextButton"].isVisible()
        if seat["drillNextButton"].isVisible():
            seat.press("Return")
    assert f"{right} of 20" in seat.text("drillPrompt")


def test_every_drill_fits_the_smallest_window_in_large_type(large_type, sit):
    seat = at_drill(sit, rules=ONE_DECK)
    for drill in Drill:
        seat.click(f"{drill}Step")
        seat.until(lambda: seat["drillStartButton"].isVisible())
        assert (drill, seat.clipped()) == (drill, [])
        seat.click("drillStartButton")
        assert (drill, seat.clipped()) == (drill, [])


def test_the_student_chooses_how_many_indices_to_learn(sit):
    seat = at_drill(sit, "indices")
    QTest.keyClick(seat["howManyBox"], Qt.Key.Key_Home)
    seat.wait_for_the_coach()
    assert seat.text("stageText").count(".") == 5
    seat.click("drillStartButton")
    assert seat.cards()[0].startswith("Ace")
    seat.press("I" if int(seat.text("drillPrompt").split("+")[1][0]) >= 3 else "N")
    assert seat.text("drillRemark") == "Your last answer was right. Insure at +3 or more."
    shown = seat.cards(), seat.text("drillPrompt")
    seat.press("Alt+1", "Alt+3")
    seat.wait_for_the_coach()
    assert (seat.cards(), seat.text("drillPrompt")) == shown
    seat.click("indicesStep")
    seat.until(lambda: seat.text("stageText").startswith("You know 1 of 5 indices."))


def test_a_run_is_dropped_when_the_rules_change(sit):
    seat = at_drill(sit, "tray")
    seat.click("drillStartButton")
    seat.controller.start_new_game(ONE_DECK)
    assert seat["drillStartButton"].isVisible()
    seat.click("drillStartButton")
    assert seat.text("drillPrompt").startswith("The game has 1 deck.")


def test_choosing_a_pace_by_keyboard_leaves_the_focus_in_its_box(sit):
    seat = at_drill(sit, "deck")
    seat["paceBox"].setFocus()
    seat.press("Down", "Down")
    assert seat["paceBox"].currentText() == "52.0 s a deck"
