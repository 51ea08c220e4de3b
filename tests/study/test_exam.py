from dataclasses import replace
from functools import cache
from random import Random
from unittest.mock import patch

import pytest

from blackjack import Move
from blackjack.coach.counting import KO
from blackjack.coach.judges import Judge
from blackjack.coach.simulator.results import outcome
from blackjack.storage.queries import Past
from blackjack.study.counting import Skill, scores
from blackjack.study.exam import Exam, Weakness, _shoes, exam_for, finished_exams
from blackjack.study.findings import Findings
from blackjack.study.index_plays import Student
from blackjack.study.plan import Plan
from blackjack.study.rehearsal import Stage, step_at
from blackjack.ui.text.rehearsal import slip
from students import play_through, take_a_step

STEEP = Plan(bets=(10, 10, 40, 80, 120, 160, 200), student=Student(KO))
WATCHING = replace(STEEP, others=2).back_counting(True)


def unwatched(share):
    pass


@cache
def findings_of(setup):
    return Findings(setup).with_next_batch(unwatched).with_next_batch(unwatched)


@cache
def shoes_of(*arguments):
    with patch("os.urandom", Random(3).randbytes):
        return _shoes(*arguments)


@pytest.fixture
def store(open_store, monkeypatch):
    monkeypatch.setattr("blackjack.study.exam._shoes", shoes_of)
    monkeypatch.setattr("blackjack.study.findings.BATCHES", 1)
    monkeypatch.setattr("blackjack.study.exam.findings.Findings", findings_of)
    return open_store()


def begin(store, plan=STEEP):
    return exam_for(Past(store, "casino"), plan, unwatched)


def verdict(store, plan=STEEP, **faults):
    exam = play_through(begin(store, plan), **faults)
    exam.marks = exam.mark(unwatched)
    return exam, exam.marks


@pytest.mark.parametrize("plan", [STEEP, replace(STEEP, student=Student()), WATCHING])
def test_a_faultless_student_keeps_the_plans_whole_gain_and_is_ready(store, plan):
    exam, marks = verdict(store, plan)
    assert (marks.slips, marks.ready, marks.weakness) == ([], True, None)
    assert marks.gain_left == marks.plan_gain == findings_of(plan.setup).an_hour(plan) > 0
    assert exam.shoes_done == 3
    assert 5 <= marks.score(Skill.COUNT).asked <= 8
    assert marks.score(Skill.BETS).asked >= 10


@pytest.mark.parametrize("bet", [0, 10, 200])
def test_a_flat_bettor_is_left_with_what_flat_bets_earn(store, bet):
    exam, marks = verdict(store, bet=bet)
    assert {step_at(STEEP, it.before) for it in exam.rounds} == set(range(7))
    flat = outcome(findings_of(STEEP.setup).tallies, {0: bet}).mean * STEEP.rounds_an_hour
    assert marks.gain_left == pytest.approx(flat, abs=1e-6)
    assert (marks.ready, marks.weakness) == (False, Weakness.BETS)


def test_a_back_counter_who_plays_the_low_counts_pays_for_them(store):
    _, marks = verdict(store, WATCHING, bet=200)
    assert marks.gain_left < 0 < marks.plan_gain


@pytest.mark.parametrize("miscount", [-6, 6])
def test_a_miscounter_earns_less_and_is_sent_to_count(store, miscount):
    _, marks = verdict(store, miscount=miscount)
    assert marks.gain_left < marks.plan_gain
    assert (marks.ready, marks.weakness) == (False, Weakness.COUNT)


def test_a_player_of_the_chart_alone_is_sent_to_the_index_plays(store):
    _, marks = verdict(store, judge=Judge.CHART)
    assert 0 < marks.gain_left < marks.plan_gain
    assert (marks.ready, marks.weakness) == (False, Weakness.INDICES)
    assert all("The running count was" in slip(it, KO) for it in marks.slips)


def test_one_who_makes_no_index_play_is_not_ready_however_little_it_costs(store, monkeypatch):
    monkeypatch.setattr("blackjack.study.exam._READY", 0)
    assert not verdict(store, judge=Judge.CHART)[1].ready


def test_index_plays_come_in_every_shoe(store):
    plan = replace(STEEP, student=Student(KO, 5))
    (entry,) = begin(store, plan).entries()
    for key in entry.shuffle_keys.split():
        shoe = play_through(Exam(replace(entry, shuffle_keys=key)))
        assert shoe.mark(unwatched).index_plays_made


def test_nobody_is_ready_whose_index_plays_were_never_asked_for(store):
    (entry,) = begin(store).entries()
    marks = play_through(Exam(replace(entry, shuffle_keys="a"))).mark(unwatched)
    assert (marks.slips, marks.index_plays_made) == ([], 0)
    assert (marks.ready, marks.weakness) == (False, Weakness.UNTESTED)


def test_a_plan_by_the_chart_needs_no_index_play(store):
    assert verdict(store, replace(STEEP, judge=Judge.CHART))[1].ready


def test_one_who_always_holds_is_sent_to_the_chart(store):
    _, marks = verdict(store, move=Move.HOLD)
    assert (marks.gain_left < 0, marks.ready, marks.weakness) == (True, False, Weakness.CHART)


def test_nobody_is_ready_with_a_plan_that_loses(store):
    _, marks = verdict(store, replace(STEEP, bets=(10,) * 7))
    assert (marks.slips, marks.ready, marks.weakness) == ([], False, Weakness.PLAN)


@pytest.mark.parametrize("decks", [1, 6])
def test_it_goes_on_from_any_save_without_the_coach(store, monkeypatch, decks):
    plan = replace(WATCHING, rules=replace(Plan().rules, decks=decks), judge=Judge.CHART)
    exam, saves = begin(store, plan), []
    while exam.stage is not Stage.OVER:
        take_a_step(exam)
        saves.append((exam.entries(), exam.view, exam.stage, exam.shoes_done))
    assert len(exam.rounds) >= 39
    monkeypatch.setattr("blackjack.study.exam.chart_move", None)
    for state in (*saves[:8], *saves[::61], saves[-1]):
        again = Exam(state[0][0])
        assert (again.entries(), again.view, again.stage, again.shoes_done) == state


def test_it_keeps_the_plan_and_the_plays_that_it_began_with(store, monkeypatch):
    exam = begin(store)
    take_a_step(exam)
    store.keep(exam.entries())
    taught = STEEP.student.counting(STEEP.rules)
    assert not begin(store, Plan(judge=Judge.CHART)).round
    monkeypatch.setattr("blackjack.study.index_plays.index_plays", None)
    again = begin(store, Plan(student=Student(KO, 5), rounds_an_hour=60))
    assert (again.view, again.plan.ramp, again.plan.rounds_an_hour) == (exam.view, STEEP.ramp, 100)
    assert again.plan.student.counting(STEEP.rules) == taught


def test_a_verdict_is_kept_under_its_system_and_ends_the_exam(store):
    exam, marks = verdict(store)
    store.keep(exam.entries())
    past = Past(store, "casino")
    (kept,) = finished_exams(past, KO)
    assert (kept.ready, kept.gain_left) == (True, round(1e6 * marks.gain_left))
    assert scores(past, KO)[Skill.BETS] == [marks.score(Skill.BETS)]
    assert not finished_exams(past, Student().system)
    assert not begin(store).rounds


def test_the_keys_give_these_cards_and_questions_for_ever(store):
    (entry,) = begin(store, Plan(judge=Judge.CHART)).entries()
    exam = play_through(Exam(replace(entry, shuffle_keys="a")))
    assert [card.code for card in exam.rounds[0].played.cards[:3]] == ["10D", "3H", "3S"]
    assert [at for at, it in enumerate(exam.rounds) if it.count is not None] == [5, 9]
