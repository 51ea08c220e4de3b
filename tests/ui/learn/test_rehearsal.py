import re
from dataclasses import replace
from math import floor

import pytest
from PySide6.QtCore import QSignalBlocker
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel

from blackjack import CASINO
from blackjack.coach.counting import count_seen, whole_count
from blackjack.coach.judges import Judge, advice_for
from blackjack.study.counting import Skill, scores
from blackjack.study.rehearsal import EACH_SIDE, Rehearsal, Slip, Stage
from blackjack.ui.learn.rehearsal import result
from blackjack.ui.learn.rehearsal.table import RehearsalTable
from blackjack.ui.session.options import usual_keys
from blackjack.ui.session.plan import saved_plan
from blackjack.ui.session.sounds import Sounds
from blackjack.ui.widgets.announcer import Announcer

PLAN = {"rules": {"decks": 2}, "judge": "chart"}
ONE_DECK = replace(CASINO, decks=1)
# Eight low cards go in the first round, which leaves a true count of +9.
LOW_CARDS = "2S 3S 4S 5S 6S 2H 3H 4H 10S 10H 10D 9C"


def open_lesson(sit, **options):
    seat = sit("casino", **{"plan": PLAN, "sweep_after": 0} | options)
    seat.press("Alt+3")
    seat["rehearsalButton"].click()
    return seat


def sit_down(sit, **options):
    seat = open_lesson(sit, **options)
    seat.click("shoeButton")
    seat.wait_for_the_coach()
    return seat, seat.controller.navigator.subjects["learn/rehearsal/shoe"]


def enter(seat, number):
    QTest.keyClicks(seat.window.focusWidget(), str(number))
    seat.press("Return")


def play_the_hand(seat, rehearsal):
    while advice := advice_for(rehearsal.view, Judge.CHART):
        seat.press(usual_keys()[advice.move])


def test_a_shoe_by_keyboard_is_scored_and_kept_and_touches_no_bank(sit):
    seat, it = sit_down(sit)
    while it.stage is not Stage.OVER:
        enter(seat, it.plan.bet_at(whole_count(it.view)))
        play_the_hand(seat, it)
        seat.press("Return")
        assert seat.cards() == []
        enter(seat, count_seen(it.view.seen) + (len(it.rounds) == 2))
    seat.press("Return")
    seat.wait_for_the_coach()
    rounds = len(it.rounds)
    assert seat.text("countFigure") == f"{rounds - 1} of {rounds}"
    assert seat.text("betsFigure") == f"{rounds} of {rounds}"
    seat.click("replay2Button")
    assert seat.text("reviewLine").startswith("Round 2. You counted")
    assert len(seat.cards()) >= 12
    seat.press("Esc")
    assert seat["againButton"].isVisible()
    assert (seat.game.rounds, seat.game.view.bank) == (0, 500)
    assert scores(seat.controller.past())[Skill.COUNT] == [(rounds - 1, rounds)]
    seat.press("F3")
    seat.click("countingButton")
    seat.until(lambda: seat.text("betsLatest") == f"Latest: {rounds} of {rounds}")


def test_no_figure_gives_the_count_away_whatever_the_options(sit):
    seat, it = sit_down(sit, count=True)
    seat.press("Return")
    assert it.stage is Stage.PLAY
    shown = str(seat.words())
    assert not any(it in shown for it in ("cards left", "Count ", "You have"))


def test_the_cards_go_by_themselves_and_a_late_enter_is_no_answer(sit):
    seat, it = sit_down(sit, sweep_after=1)
    # It is held back, or on a slow machine the cards might go before they are looked at.
    sweeper = seat.window.findChild(RehearsalTable)._sweeper
    sweeper.setSingleShot(False)
    with QSignalBlocker(sweeper):
        seat.press("Return")
        play_the_hand(seat, it)
    assert seat.cards()
    seat.until(lambda: not seat.cards())
    seat.press("Return")
    assert (it.stage, seat.message) == (Stage.COUNT, "Type a whole number, such as −2.")


def test_the_plans_limits_hold_and_a_round_outlasts_a_look_elsewhere(sit):
    seat, it = sit_down(sit)
    enter(seat, 600)
    assert (it.rounds, seat.message) == ([], "The table's limit is $500.")
    seat["rehearsalBetBox"].selectAll()
    enter(seat, 500)
    cards = seat.cards()
    seat.press("Alt+1", "Alt+3")
    seat.wait_for_the_coach()
    assert (seat.cards(), it.view.bet) == (cards, 500)


@pytest.mark.parametrize("seed", range(4))
def test_a_round_that_is_sat_out_has_no_result_to_see_or_hear(sit, monkeypatch, seed):
    spoken, sounds = [], []
    monkeypatch.setattr(Announcer, "say", lambda _, line: spoken.append(line))
    monkeypatch.setattr(Sounds, "_play", lambda _, name: sounds.append(name))
    monkeypatch.setattr(
        "blackjack.ui.learn.rehearsal.table.Rehearsal", lambda plan: Rehearsal(plan, seed)
    )
    seat, it = sit_down(sit)

    def results():
        told = [*spoken, *(seat.text(name) for name in ("playerLabel", "dealerLabel"))]
        found = re.findall(r"You (?:win|lose|bust)|has won|Tie|Blackjack!", " ".join(told))
        hands = enumerate(it.view.all_hands, start=1)
        names = {f"hand{at}Result" for at, hand in hands if hand.spot == EACH_SIDE}
        own = [label.text() for label in seat.shown(QLabel) if label.objectName() in names]
        return [*found, *filter(None, [seat.verdict, *own])]

    spoken.clear()
    enter(seat, 0)
    assert (it.stage, results()) == (Stage.LOOK, [])
    assert set(sounds) <= {None, "card"}
    assert seat.message.startswith("You sit this round out.")
    seat.press("Return")
    assert (it.stage, seat.cards()) == (Stage.COUNT, [])

    slip = Slip(Skill.COUNT, 1, it.rounds[0], 0)
    seat.controller.navigator.go("learn/rehearsal/score/replay", lambda: result._review(slip))
    seat.press("Ctrl+Right")
    assert (seat.message, results()) == ("You sat out.", [])


def test_the_drill_marks_each_bet_by_the_plan(sit):
    seat = open_lesson(sit)
    seat.click("betDrillButton")
    plan = saved_plan(seat.controller.options, CASINO)
    enter(seat, 7)
    assert seat.text("drillRemark").startswith("Not quite.")
    seat.press("Return")
    for _ in range(9):
        asked = re.findall(r"-?\d+(?:\.\d+)?", seat.text("drillPrompt").replace("−", "-"))
        enter(seat, plan.bet_at(floor(int(asked[0]) / float(asked[1]))))
    assert seat.text("drillPrompt") == "Your result: 9 of 10."
    seat.press("Esc")
    assert seat["shoeButton"].isVisible()


def test_the_rehearsal_follows_casinos_rules_with_the_plan(sit):
    seat, it = sit_down(sit, rules=ONE_DECK, plan={})
    assert it.view.rules.decks == 1
    seat.controller.start_new_game(replace(CASINO, decks=2))
    seat.wait_for_the_coach()
    assert seat.text("rehearsalRules").startswith("2 decks")
    seat.click("shoeButton")
    assert seat.controller.navigator.subjects["learn/rehearsal/shoe"].view.rules.decks == 2


def test_a_huge_answer_is_refused_in_the_drill_and_at_both_tables(sit):
    no_count = "Type a whole number from −999 to 999."
    seat = open_lesson(sit)
    seat.click("betDrillButton")
    enter(seat, 3333333333)
    assert seat.text("drillRemark") == "Type a whole number from 0 to 10,000."
    seat.press("Esc")
    seat.click("shoeButton")
    seat.wait_for_the_coach()
    it = seat.controller.navigator.subjects["learn/rehearsal/shoe"]
    enter(seat, 3333333333)
    assert (it.rounds, seat.message) == ([], "The table's limit is $500.")
    enter(seat, 10)
    play_the_hand(seat, it)
    seat.press("Return")
    enter(seat, 3333333333)
    assert (it.stage, seat.message) == (Stage.COUNT, no_count)
    seat = sit("casino", LOW_CARDS, rules=ONE_DECK, ask_count=True)
    seat.press("Return", "D", "H", "Q")
    enter(seat, 3333333333)
    assert seat.text("countQuestion") == no_count


def test_nobody_else_is_urged_to_bet_more(sit):
    seat = sit("casino", LOW_CARDS, rules=ONE_DECK, hints_on=True, remarks=True, plan=PLAN)
    seat.press("Return", "D", "H", "T")
    said = str(seat.words())
    seat.press("Return")
    assert "plan" not in said + str(seat.words())


def test_an_answer_at_the_table_is_kept(sit):
    seat = sit("casino", LOW_CARDS, rules=ONE_DECK, ask_count=True)
    seat.press("Return", "D", "H", "Q")
    enter(seat, 8)
    assert scores(seat.controller.past())[Skill.COUNT] == [(1, 1)]
