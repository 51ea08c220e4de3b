from dataclasses import replace
from random import Random

import pytest

from blackjack import Move
from blackjack.coach.counting import KO, whole_count
from blackjack.coach.judges import Judge, advice_for
from blackjack.engine.cards import read_cards
from blackjack.storage.queries import Past
from blackjack.study.counting import CountingScore, Skill, scores
from blackjack.study.index_plays import Student
from blackjack.study.plan import Plan
from blackjack.study.rehearsal import Rehearsal, bet_question, lively_shoe, step_at
from students import play_through

BY_CHART = Plan(judge=Judge.CHART)


@pytest.fixture(autouse=True)
def fixed_keys(monkeypatch):
    monkeypatch.setattr("os.urandom", Random(3).randbytes)


def rehearse(plan, **faults):
    it = play_through(Rehearsal(plan, [lively_shoe(plan)]), **faults)
    return it, it.mark(lambda _: None)


def stack(monkeypatch, cards):
    monkeypatch.setattr("blackjack.study.rehearsal.shuffled_by", lambda *_: read_cards(cards))


@pytest.mark.parametrize("student", [Student(), Student(KO, 5)])
def test_a_faultless_shoe_has_full_marks(student):
    it, marks = rehearse(Plan(student=student))
    assert (marks.slips, it.view.shuffle_due) == ([], True)
    assert marks.score(Skill.COUNT) == (len(it.rounds),) * 2
    assert marks.score(Skill.BETS).asked == sum(each.bet > 10 for each in it.rounds) > 0
    assert marks.score(Skill.PLAYS).asked == sum(len(each.played.moves) for each in it.rounds)
    assert {len(each.played.opening.spots) for each in it.rounds} == {5}


@pytest.mark.parametrize(
    ("fault", "skill"),
    [({"bet": 15}, Skill.BETS), ({"move": Move.HOLD}, Skill.PLAYS), ({"misspeak": 1}, Skill.COUNT)],
)
def test_a_fault_costs_marks_in_its_own_part_alone(fault, skill):
    _, marks = rehearse(Plan(), **fault)
    assert {slip.skill for slip in marks.slips} == {skill}


@pytest.mark.parametrize(
    ("plan", "bet"), [(BY_CHART, 10), (BY_CHART, 0), (BY_CHART.back_counting(True), 0)]
)
def test_bets_that_ignore_the_count_earn_no_mark(plan, bet):
    score = rehearse(plan, bet=bet)[1].score(Skill.BETS)
    assert score.right == 0 < score.asked


def test_high_counts_come_in_every_shoe():
    for _ in range(5):
        it, _ = rehearse(BY_CHART)
        assert max(step_at(BY_CHART, each.before) for each in it.rounds) >= 3


def test_ko_counts_from_its_own_start_and_never_divides(monkeypatch):
    plan = replace(BY_CHART, student=Student(KO))
    asked = {bet_question(plan, Random(seed)) for seed in range(200)}
    assert all(it.true_count == it.running for it in asked)
    assert {plan.bet_at(it.running) for it in asked} == set(plan.bets)
    stack(monkeypatch, "KS KH 10S KD KC 7H QS QH 10D QD QC 10C")
    it = Rehearsal(plan, ["any"])
    it.place_bet(10)
    it.play(Move.HOLD)
    it.sweep()
    it.give_count(-10)
    assert [slip.right for slip in it.mark(lambda _: None).slips] == [-20 - 11 + 1]


@pytest.mark.parametrize(("how_many", "taught"), [(1, Move.DRAW), (20, Move.HOLD)])
@pytest.mark.parametrize("made", [Move.DRAW, Move.HOLD])
def test_the_right_move_is_the_one_that_this_student_was_taught(
    monkeypatch, how_many, taught, made
):
    # 12 against 3, with so many low cards gone that it is better to hold.
    stack(monkeypatch, "2C " * 40 + "KS KH 10S KD KC 3H QS QH 2D QD QC 10C JS 9S")
    it = Rehearsal(Plan(student=Student(how_many=how_many)), ["any"])
    it.view = replace(it.view, seen=(0, 8, 8, 8, 8, 8, 0, 0, 0, 0))
    assert whole_count(it.view) == 7
    it.place_bet(120)
    it.play(made)
    slips = it.mark(lambda _: None).slips
    assert [slip.right for slip in slips] == [taught] * (made is not taught)


def test_a_bet_by_a_close_estimate_of_the_decks_is_right():
    wrong = []
    for bet in (20, 40, 80):
        it = Rehearsal(BY_CHART, ["any"])
        # +9 with 4.6 decks left is +1, but with 4.5 it is +2.
        it.view = replace(it.view, seen=(0, 9, 0, 0, 0, 0, 24, 24, 16, 0))
        it.place_bet(bet)
        while it.view.moves:
            it.play(advice_for(it.view, Judge.CHART).move)
        wrong += [(bet, slip.right) for slip in it.mark(lambda _: None).slips]
    assert wrong == [(80, 20)]


def test_a_round_that_is_sat_out_asks_for_no_move():
    assert not any(step.moves for step in Rehearsal(Plan(), ["any"]).place_bet(0))
    _, marks = rehearse(Plan(bets=(0,) * 7))
    assert (marks.slips, marks.score(Skill.PLAYS).asked) == ([], 0)


def test_a_shoe_that_runs_out_ends_with_no_question_about_its_count():
    plan = Plan(rules=replace(Plan().rules, decks=1), judge=Judge.CHART)
    shoes = [play_through(Rehearsal(plan, [str(key)])) for key in range(10)]
    assert any(it.rounds[-1].count is None for it in shoes)
    assert all(len(it.rounds) <= 4 and not it.mark(lambda _: None).slips for it in shoes)


def test_a_days_answers_at_the_table_are_one_score(open_store):
    store, noon = open_store(), 1_798_286_400
    given = [
        (0, "table", 1, 1),
        (1, "table", 1, 0),
        (2, "rehearsal", 9, 8),
        (200_000, "table", 1, 1),
    ]
    store.keep(
        CountingScore(scored_at=noon + at, activity=by, skill="count", asked=n, right_answers=right)
        for at, by, n, right in given
    )
    assert scores(Past(store, "casino"))[Skill.COUNT] == [(1, 2), (8, 9), (1, 1)]


def test_our_rounding_is_no_excuse_in_a_rehearsal(monkeypatch):
    it = Rehearsal(replace(BY_CHART, rules=replace(Plan().rules, min_bet=5)), ["any"])
    stack(monkeypatch, "KS KH 10S KD KC 10H QS QH 6D QD QC 8C JS")
    it.place_bet(5)
    it.play(Move.DRAW)
    slips = it.mark(lambda _: None).slips
    assert [slip.right for slip in slips if slip.skill is Skill.PLAYS] == [Move.SURRENDER]
