import re
from dataclasses import replace
from functools import partial
from math import floor
from random import Random

import pytest
from PySide6.QtCore import QSignalBlocker
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel

from blackjack import CASINO
from blackjack.coach.counting import KO, count_seen, whole_count
from blackjack.coach.judges import Judge, advice_for
from blackjack.study.counting import CountingResult, Skill, scores
from blackjack.study.exam import finished_exams
from blackjack.study.index_plays import IndexPractice
from blackjack.study.rehearsal import EACH_SIDE, Slip, Stage
from blackjack.ui.learn.rehearsal import result
from blackjack.ui.learn.rehearsal.table import RehearsalTable
from blackjack.ui.session.options import JUDGE, SYSTEM, usual_keys
from blackjack.ui.session.plan import saved_plan
from blackjack.ui.session.sounds import Sounds
from blackjack.ui.table.felt import Layer, Tray
from blackjack.ui.text.chart import index_play
from blackjack.ui.widgets.announcer import Announcer
from students import play_through

PLAN = {"rules": {"decks": 2}, "judge": "chart"}
ONE_DECK = replace(CASINO, decks=1)
# Eight low cards go in the first round, which leaves a true count of +9.
LOW_CARDS = "2S 3S 4S 5S 6S 2H 3H 4H 10S 10H 10D 9C"


@pytest.fixture(autouse=True)
def fixed_keys(monkeypatch):
    monkeypatch.setattr("os.urandom", Random(3).randbytes)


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
    raised = sum(each.bet != it.plan.bets[0] for each in it.rounds)
    assert seat.text("betsFigure") == f"{raised} of {raised}"
    seat.click("replay2Button")
    assert seat.text("reviewLine").startswith("Round 2. You counted")
    assert len(seat.cards()) >= 12
    seat.press("Esc")
    assert seat["againButton"].isVisible()
    assert (seat.game.rounds, seat.game.view.bank) == (0, 500)
    assert scores(seat.controller.past())[Skill.COUNT] == [(rounds - 1, rounds)]
    seat.press("F3")
    seat.click("countingButton")
    seat.until(lambda: seat.text("betsLatest") == f"Latest: {raised} of {raised}")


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
    assert it.stage is Stage.COUNT
    assert seat.message == "What is the running count? Type a whole number, such as −2."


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
    monkeypatch.setattr(Sounds, "play", lambda _, name: sounds.append(name))
    monkeypatch.setattr("blackjack.ui.learn.rehearsal.table.lively_shoe", lambda _: str(seed))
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
    review = partial(result._review, str, slip, it.system)
    seat.controller.navigator.go("learn/rehearsal/score/replay", review)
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
    assert (it.stage, seat.message) == (Stage.COUNT, f"What is the running count? {no_count}")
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


def test_a_change_of_judge_leaves_what_is_typed(sit):
    seat, it = sit_down(sit)
    QTest.keyClicks(seat.window.focusWidget(), "35")
    seat.controller.options.set(JUDGE, "exact")
    seat.wait_for_the_coach()
    seat.press("Return")
    assert it.view.bet == 35


def test_an_outdated_shoe_closes_only_itself(sit):
    seat, _ = sit_down(sit)
    seat.controller.options.set(SYSTEM, "ko")
    seat.controller.options.set(SYSTEM, "zen")
    seat.wait_for_the_coach()
    assert seat.controller.navigator.address == "learn/rehearsal"


def test_ko_is_taught_drilled_and_rehearsed_without_a_true_count(sit):
    seat = open_lesson(sit, counting_system="ko")
    said = str(seat.words())
    assert "Start each shoe at −4" in said
    seat.click("betDrillButton")
    asked = re.fullmatch(r"The running count is (.+)\. What do you bet\?", seat.text("drillPrompt"))
    plan = saved_plan(seat.controller.options, CASINO)
    enter(seat, plan.bet_at(int(asked[1].replace("−", "-"))))
    assert seat.text("drillRemark").startswith("Your last answer was right. Your plan bets")
    seat.press("Esc")
    seat.click("shoeButton")
    seat.wait_for_the_coach()
    assert "the running count is −4." in seat.message
    assert "true count" not in said.lower()


def take_the_exam(sit, **options):
    seat = open_lesson(sit, **{"plan": {"judge": "chart", "rules": {"max_bet": 500}}} | options)
    seat.click("examButton")
    seat.wait_for_the_coach()
    return seat, seat.controller.navigator.subjects["learn/rehearsal/exam"]


def test_an_exam_tells_nothing_and_is_saved_at_every_move(sit, short_simulation):
    seat, it = take_the_exam(sit, saved=True, counting_system="ko", count=True)
    trays = [d for layer in seat.shown(Layer) for d in layer.drawings if isinstance(d, Tray)]
    assert [tray.marked for tray in trays] == [False]
    assert seat.message == "The game has 6 decks. Shoe 1 of 3 begins. What do you bet?"
    while not it.rounds or it.rounds[-1].count is None:
        enter(seat, 10)
        play_the_hand(seat, it)
        seat.press("Return")
        if it.stage is Stage.COUNT:
            enter(seat, 99)
        assert seat.message == "What do you bet?"
    seat.window.close()
    seat = open_lesson(sit, saved=True, counting_system="ko")
    seat.wait_for_the_coach()
    assert seat["examButton"].text() == "Resume the exam"
    seat.click("examButton")
    seat.wait_for_the_coach()
    again = seat.controller.navigator.subjects["learn/rehearsal/exam"]
    assert (again.rounds, again.stage, again.plan) == (it.rounds, Stage.BET, it.plan)
    seat.click("giveUpButton")
    next(it for it in seat.dialog().buttons() if "Give up" in it.text()).click()
    seat.wait_for_the_coach()
    assert seat["examButton"].text() == "Take the exam"


@pytest.mark.parametrize(
    ("faults", "verdict", "address", "landmark"),
    [
        ({}, "You are ready.", "learn/rehearsal/exam", "giveUpButton"),
        ({"bet": 10}, "You are not ready yet.", "learn/rehearsal/drill", "drillBetBox"),
        ({"misspeak": 1}, "You are not ready yet.", "learn/counting", "paceBox"),
    ],
)
def test_the_verdict_leads_to_its_drill_and_is_in_progress(
    sit, short_simulation, faults, verdict, address, landmark
):
    seat, it = take_the_exam(
        sit, plan={"judge": "chart", "rules": {}, "bets": [10] * 3 + [200] * 4}
    )
    seat.press("Alt+1")
    play_through(it, **faults)
    seat.press("Alt+3")
    seat.wait_for_the_coach()
    assert not finished_exams(seat.controller.past(), it.system)
    seat.press("Return")
    assert seat.text("examVerdict") == verdict
    left = seat.text("gainLeftFigure")
    assert (left == seat.text("planGainFigure")) == ("bet" not in faults)
    seat.click("nextDrillButton")
    seat.wait_for_the_coach()
    assert (seat.controller.navigator.address, seat[landmark].isVisible()) == (address, True)
    seat.press("F3")
    seat.click("countingButton")
    seat.wait_for_the_coach()
    assert f"ready. After errors: {left}." in seat.text("examList")
    seat.controller.options.set(SYSTEM, "ko")
    seat.wait_for_the_coach()
    assert seat.text("examList") == "You have finished no exam yet."


def test_progress_lists_the_systems_speeds_and_missed_index_plays(sit):
    seat = sit("casino", counting_system="ko")
    plays = seat.controller.options.student.counting(CASINO).plays
    practice = IndexPractice(seat.controller.past(), CASINO, plays, KO)
    answers = [(1, False), (1, True), (2, True), (3, False)]
    seat.controller.keep([practice.answer(plays[at], right, 1e9) for at, right in answers])
    seat.controller.keep(
        CountingResult(drill=name, right_answers=1, milliseconds=taken)
        for name, taken in (("deck", 20_000), ("ko deck", 31_000))
    )
    seat.press("F3")
    seat.click("countingButton")
    seat.wait_for_the_coach()
    assert seat.text("drillList") == "Count a deck: 31.0 s a deck"
    assert seat.text("weakestList").split("\n") == [index_play(*plays[at]) for at in (3, 1)]
