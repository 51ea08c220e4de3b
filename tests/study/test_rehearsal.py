from dataclasses import replace

import pytest

from blackjack import Move
from blackjack.coach.counting import count_seen, whole_count
from blackjack.coach.judges import Judge, advice_for
from blackjack.engine.cards import read_cards
from blackjack.storage.entries import CountingScore
from blackjack.storage.queries import Past
from blackjack.study.counting import Skill, scores
from blackjack.study.plan import Plan
from blackjack.study.rehearsal import Rehearsal, Stage


def rehearse(plan, *, bet=None, move=None, miscount=0, seed=3):
    """Without a fault, but for those that are named."""
    it = Rehearsal(plan, seed)
    while it.stage is not Stage.OVER:
        it.place_bet(plan.bet_at(whole_count(it.view)) if bet is None else bet)
        while advice := advice_for(it.view, plan.judge):
            it.play(move if move in it.view.moves else advice.move)
        it.sweep()
        if it.stage is Stage.COUNT:
            it.give_count(count_seen(it.view.seen) + miscount)
    return it, it.mark(lambda _: None)


def test_a_faultless_shoe_has_full_marks():
    it, marks = rehearse(Plan())
    assert (marks.slips, it.view.shuffle_due) == ([], True)
    assert marks.score(Skill.BETS) == marks.score(Skill.COUNT) == (len(it.rounds),) * 2
    assert marks.score(Skill.PLAYS).asked == sum(len(each.played.moves) for each in it.rounds)
    assert {len(each.played.opening.spots) for each in it.rounds} == {5}


@pytest.mark.parametrize(
    ("fault", "skill"),
    [({"bet": 15}, Skill.BETS), ({"move": Move.HOLD}, Skill.PLAYS), ({"miscount": 1}, Skill.COUNT)],
)
def test_a_fault_costs_marks_in_its_own_part_alone(fault, skill):
    _, marks = rehearse(Plan(), **fault)
    assert {slip.skill for slip in marks.slips} == {skill}


def test_a_bet_by_a_close_estimate_of_the_decks_is_right():
    wrong = []
    for bet in (20, 40, 80):
        it = Rehearsal(Plan(judge=Judge.CHART), 1)
        # +9 with 4.6 decks left is +1, but with 4.5 it is +2.
        it.view = replace(it.view, seen=(0, 9, 0, 0, 0, 0, 24, 24, 16, 0))
        it.place_bet(bet)
        while it.view.moves:
            it.play(advice_for(it.view, Judge.CHART).move)
        wrong += [(bet, slip.right) for slip in it.mark(lambda _: None).slips]
    assert wrong == [(80, 20)]


def test_a_round_that_is_sat_out_asks_for_no_move():
    assert not any(step.moves for step in Rehearsal(Plan(), 3).place_bet(0))
    _, marks = rehearse(Plan(bets=(0,) * 7))
    assert (marks.slips, marks.score(Skill.PLAYS).asked) == ([], 0)


def test_a_shoe_that_runs_out_ends_with_no_question_about_its_count():
    plan = Plan(rules=replace(Plan().rules, decks=1), judge=Judge.CHART)
    shoes = [rehearse(plan, seed=seed) for seed in range(10)]
    assert any(it.rounds[-1].count is None for it, _ in shoes)
    assert all(len(it.rounds) <= 4 and not marks.slips for it, marks in shoes)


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


def test_our_rounding_is_no_excuse_in_a_rehearsal():
    it = Rehearsal(Plan(rules=replace(Plan().rules, min_bet=5), judge=Judge.CHART), 1)
    it._shoe.stack(read_cards("KS KH 10S KD KC 10H QS QH 6D QD QC 8C JS"))
    it.place_bet(5)
    it.play(Move.DRAW)
    slips = it.mark(lambda _: None).slips
    assert [slip.right for slip in slips if slip.skill is Skill.PLAYS] == [Move.SURRENDER]
