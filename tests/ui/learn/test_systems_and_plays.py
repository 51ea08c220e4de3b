"""Every screen counts in the student's own way."""

import json
from dataclasses import replace

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QCheckBox, QLabel, QTableView

from blackjack import CASINO
from blackjack.study.index_plays import Student
from blackjack.ui.progress.history import COLUMNS
from blackjack.ui.session.options import JUDGE, SYSTEM
from blackjack.ui.widgets.number_box import NumberBox

ONE_DECK = replace(CASINO, decks=1, surrender=False)
# A round of seven small cards, and then 16 against 10.
RICH_SHOE = "2S 3S 4S 5S 2H 3H 4H 10S 10H 6D 9C KS"
SIXTEEN, INSURANCE = "hi-lo hard 16 v 10: hold draw", "hi-lo any v 1: insure decline"
RANKS = ["Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine", "Ace"]
TAGS = {"ko": [1, 1, 1, 1, 1, 1, 0, 0, -1, -1], "zen": [1, 1, 2, 2, 2, 1, 0, 0, -1, -2]}


def tag(system, card):
    rank = card.split()[0]
    return TAGS[system][RANKS.index(rank) if rank in RANKS else -1]


def at_drill(sit, drill, **options):
    seat = sit("casino", **options)
    seat.controller.navigator.go("learn/counting")
    seat.wait_for_the_coach()
    seat.click(f"{drill}Step")
    seat.wait_for_the_coach()
    return seat


def choose_system(seat, name):
    seat.click("systemButton")
    seat.choose(name)
    seat.choose("Done")
    seat.wait_for_the_coach()


def test_ko_has_four_drills_and_each_system_keeps_its_bests(sit):
    seat = at_drill(sit, "true_count")
    choose_system(seat, "KO")
    assert not seat["trayStep"].isVisible() and not seat["true_countStep"].isVisible()
    assert seat["valuesStep"].isChecked()
    assert any("0 for 8, 9  ·  +1 for 2, 3, 4, 5, 6, 7" in text for text, *_ in seat.words())
    seat.click("drillStartButton")
    for _ in range(20):
        seat.press(["Down", "Right", "Left"][tag("ko", *seat.cards())])
    for name, best in (("Hi-Lo", "No best yet"), ("KO", "✓ Best: 20 of 20")):
        choose_system(seat, name)
        assert seat["valuesStep"].accessibleDescription().startswith(best)
    seat.controller.navigator.go("learn")
    seat.until(lambda: seat.text("countingStatus") == "1 of 4 drills passed.")


def test_zen_has_five_values(sit):
    seat = at_drill(sit, "values", counting_system="zen")
    seat.click("drillStartButton")
    for _ in range(20):
        seat.press(
            ["Down", "Right", "Shift+Right", "Shift+Left", "Left"][tag("zen", *seat.cards())]
        )
    assert "20 of 20" in seat.text("drillPrompt")


def test_a_whole_shoe_is_counted_from_kos_start(sit):
    rules = replace(CASINO, decks=2)
    seat = at_drill(sit, "deck", rules=rules, counting_system="ko", deck_length="shoe")
    assert any(text.startswith("Start at −4 ") for text, *_ in seat.words())
    seat.click("drillStartButton")
    cards = []
    while seat["nextCardButton"].isVisible():
        cards += seat.cards()
        seat["nextCardButton"].click()
    assert 94 <= len(cards) <= 99
    QTest.keyClicks(seat.window.focusWidget(), str(-4 + sum(tag("ko", it) for it in cards)))
    seat.press("Return")
    assert seat.text("drillRemark").startswith("Right.")


def test_the_tray_can_lose_its_marks(sit):
    seat = at_drill(sit, "tray")
    marked = seat["countingStage"].grab().toImage()
    seat["trayBox"].setFocus()
    seat.press("Down")
    assert seat["countingStage"].grab().toImage() != marked
    seat.click("drillStartButton")
    assert not seat["countingStage"].scene.marked


def test_practice_can_hide_the_total(sit):
    seat = sit("casino", screen="learn/practice")
    seat.until(lambda: seat.message.startswith("You have"))
    total = seat.text("playerScore")
    seat.click("noTotalsButton")
    assert seat.message == "What is your move?"
    assert not (seat["playerScore"].isVisible() and seat.text("playerScore") == total)


def test_starting_on_index_plays_moves_the_coach_to_count(sit):
    seat = at_drill(sit, "indices", counting_system="ko")
    assert seat.controller.judge == "chart"
    seat.click("drillStartButton")
    assert seat.controller.judge == "count" and "judges by Count" in seat.text("newsLabel")
    assert seat.text("drillPrompt").startswith("The running count is")
    assert seat.text("drillPlace") == "1 of 20"


def test_a_play_is_dropped_or_moved_at_a_cost_and_that_is_saved(sit, tmp_path):
    seat = at_drill(sit, "indices", saved=True, index_plays=10, rules=replace(CASINO, min_bet=10))
    seat.click("playsButton")
    seat.wait_for_the_coach()
    ticks, boxes = (seat.dialog().findChildren(it) for it in (QCheckBox, NumberBox))
    worth, total = seat.dialog().findChildren(QLabel, "playWorth"), seat.text("playsTotal")
    tens = next(at for at, it in enumerate(ticks) if it.accessibleName().startswith("10-10"))
    gain = worth[tens].text().removeprefix("Gains +")
    ticks[tens].click()
    for typed, refused in (("99", True), ("5", False)):
        boxes[0].selectAll()
        QTest.keyClicks(boxes[0], typed)
        assert seat.text("playsRefusal").startswith("Type a whole number from") == refused
    seat.wait_for_the_coach()
    assert (
        worth[0].text().startswith("Instead of +3: −$")
        and worth[tens].text() == f"Dropped: −{gain}"
    )
    assert seat.text("playsTotal") != total
    assert seat.text("stageText").count(".") == 9 and "Insure at +5" in seat.text("stageText")
    stored = json.loads((tmp_path / "settings.json").read_text())
    assert stored["own_indices"] == {INSURANCE: 5} and len(stored["dropped_plays"]) == 1
    for tick in ticks:
        tick.setChecked(False)
    seat.wait_for_the_coach()
    assert seat.text("stageText") == "You have dropped every index play."
    assert not seat["drillStartButton"].isVisible()


def test_choices_typed_into_the_file_are_read_or_refused(sit):
    own = {f" {INSURANCE.upper()}": "−2", SIXTEEN: "soon", "ko any v 1: insure decline, 6 decks": 1}
    seat = sit("casino", saved=True, own_indices=own, dropped_plays={SIXTEEN: "yes"})
    student = Student(dropped=frozenset({SIXTEEN}), own_numbers=((INSURANCE, -2),))
    assert seat.controller.options.student == student
    seat.until(lambda: any("soon" in it for it in seat.controller.notices))


@pytest.mark.parametrize(
    ("options", "hint"),
    [
        ({"counting_system": "ko"}, "Hold. At a running count of +6, it beats the chart's move."),
        (
            {"dropped_plays": {SIXTEEN: True}},
            "Draw. The true count, rounded down, is +7. "
            "Your index plays keep to the chart here, though Hold does better on average.",
        ),
        (
            {"own_indices": {SIXTEEN: 9}, "hide_totals": True},
            "By your index plays, the move is Draw.",
        ),
    ],
)
def test_a_hint_is_true_of_the_students_plays(sit, options, hint):
    seat = sit("casino", RICH_SHOE, rules=ONE_DECK, judge="count", **options)
    seat.press("Return", "H", "Return", "T")
    seat.until(lambda: seat.controller.hints.hint)
    assert seat.message == hint


def test_an_index_that_comes_too_soon_is_not_said_to_beat_the_chart(sit):
    own = {"hi-lo hard 12 v 2: hold draw": -3}
    seat = sit("casino", "10S 2H 2D 10C", judge="count", own_indices=own, index_plays=30)
    seat.press("Return", "T")
    seat.until(lambda: seat.controller.hints.hint)
    assert seat.message.endswith(
        "Your index play calls for it, though Draw does better on average."
    )


def test_a_move_that_only_the_cards_favour_is_not_said_to_beat_the_chart(sit):
    own = {"hi-lo hard 12 v 2: hold draw": -3}
    seat = sit("casino", "10S 2H 2D 10C 5S", judge="count", own_indices=own, remarks=True)
    seat.press("Return", "D")
    seat.until(lambda: seat.text("remarkLabel"))
    assert seat.text("remarkLabel") == "Draw suits these very cards, but your index play is Hold."


def test_the_table_and_progress_count_by_ko(sit):
    options = {"count": True, "ask_count": True, "counting_system": "ko"}
    seat = sit("casino", "7S 10H 10D 7C 10S 10H 10D 9C", **options)
    seat.press("Return", "H")
    assert seat.text("shoeLabel").endswith("Count −20")
    seat.until(lambda: seat["checkButton"].isVisible())
    seat.click("checkButton")
    assert seat.text("countQuestion") == "Right. The running count is −20."
    seat.controller.options.set(JUDGE, "count")
    seat.press("F3")
    seat.until(lambda: seat.text("rightMovesFigure") == "100.0%")
    said = [text for text, *_ in seat.words()]
    assert "Right moves\nJudge: Count (KO)" in said and "Luck\nUsually within ±$22" in said
    seat.press("F2")
    model = seat.shown(QTableView)[0].model()
    for system, count in (("ko", "−20"), ("zen", "0.0")):
        seat.controller.options.set(SYSTEM, system)
        seat.wait_for_the_coach()
        assert model.index(0, COLUMNS.index("count")).data() == count
