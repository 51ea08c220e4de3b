"""What is stored follows the student's system and index plays."""

from dataclasses import replace
from math import sqrt
from statistics import pstdev

import pytest

from blackjack import CASINO, CLASSIC
from blackjack.coach.counting import HI_LO, KO, ZEN
from blackjack.coach.indices import edge_at
from blackjack.coach.judges import Judge, chart_move
from blackjack.engine.game import Game
from blackjack.storage.entries import OUTDATED
from blackjack.storage.queries import Past
from blackjack.study import review
from blackjack.study.counting import (
    CountingResult,
    Drill,
    Grade,
    Skill,
    Source,
    bests,
    entry_of,
    scores,
)
from blackjack.study.index_plays import Student
from blackjack.study.mistakes import LEARNT, Mistakes
from blackjack.study.review import PositionEntry, ReviewEntry
from blackjack.study.statistics import count_at_bet, usual_luck
from cases import new_game

ONE_DECK = replace(CASINO, decks=1, surrender=False)
# A round of seven small cards, and then 16 against 10, which the count holds and the chart draws.
RICH_SHOE = "2S 3S 4S 5S 2H 3H 4H 10S 10H 6D 9C KS"
SIXTEEN = "hi-lo hard 16 v 10: hold draw"
POSITION = "hard 16 v 10: double draw hold"


@pytest.fixture
def store(open_store):
    return open_store()


@pytest.fixture
def past(store):
    game = new_game(ONE_DECK, cards=RICH_SHOE, seed=0)
    for bet, move in ((2, "hold"), (100, "draw")):
        game.deal(bet)
        game.play(move)
        store.save(game)
    return Past(store, "casino")


def reviewed(store, past, student):
    """The positions in My mistakes, once every round is reviewed."""
    waiting = past.unreviewed(student.review_name(Judge.COUNT), 9)
    done = [review.review(it, Judge.COUNT, student=student) for it in waiting]
    store.keep(review.entries_of(past, done))
    return set(Mistakes(past, Judge.COUNT, ONE_DECK, student).left)


def test_a_review_holds_only_for_the_plays_that_it_was_made_with(store, past):
    assert POSITION in reviewed(store, past, Student())
    others = [
        Student(dropped=frozenset({SIXTEEN})),
        Student(own_numbers=((SIXTEEN, 12),)),
        Student(how_many=5),
        Student(KO),
    ]
    assert [past.count_unreviewed(it.review_name(Judge.COUNT)) for it in others] == [2] * 4
    assert [POSITION in reviewed(store, past, it) for it in others] == [False, False, True, True]
    assert past.count_unreviewed(Student().review_name(Judge.COUNT)) == 0


@pytest.mark.parametrize("earlier", ["count", OUTDATED + "count", "chart"])
def test_an_earlier_releases_reviews_are_done_again_and_what_was_learnt_stays(store, past, earlier):
    last = past.latest(1)[0]
    old = ReviewEntry(game=last.game, number=last.number, decisions=1, expected=0, judge=earlier)
    learnt = PositionEntry(table_name="casino", position=POSITION, streak=LEARNT, judge="count")
    store.keep([old, learnt])
    assert past.count_unreviewed(Student().review_name(Judge.COUNT)) == 2
    # A round that Count has never seen is a mistake made again.
    assert (POSITION in reviewed(store, past, Student())) == (earlier == "chart")
    assert POSITION in reviewed(store, past, Student(KO))


def test_bets_are_priced_by_the_systems_count(store, past):
    opening = past.latest(1)[0].round.opening
    assert [count_at_bet(opening, it) for it in (HI_LO, KO, ZEN)] == [8.1, 7, 11.6]
    # Hi-Lo's counts for shoes that are as rich. The first bet was on a fresh one.
    for system, count in ((KO, 7.1), (ZEN, 6.5)):
        reviewed(store, past, Student(system))
        sums = review.reckon(past, Judge.COUNT, student=Student(system))
        worth = -2 * edge_at(ONE_DECK, 0) - 100 * edge_at(ONE_DECK, count)
        assert sums.house_edge == pytest.approx(100 * worth, abs=1)
        assert sums.usual_luck == pytest.approx(196 * sqrt(1.3 * (2**2 + 100**2)), rel=0.001)


def test_bests_and_scores_are_each_systems_own_but_for_the_tray(store):
    past = Past(store, "casino")
    saved = ("values", "tray", "ko deck")
    store.keep([CountingResult(drill=it, right_answers=1, milliseconds=9) for it in saved])
    store.keep([entry_of(Source.TABLE, Skill.COUNT, Grade(1, 1), KO)])
    found = [list(bests(past, it)) for it in (HI_LO, KO, ZEN)]
    assert found == [[Drill.VALUES, Drill.TRAY], [Drill.DECK], [Drill.TRAY]]
    assert [scores(past, it)[Skill.COUNT] for it in (HI_LO, KO)] == [[], [(1, 1)]]


def test_a_running_counts_own_number_is_for_so_many_decks():
    student = Student(KO, own_numbers=(("ko any v 1: insure decline, 6 decks", -9),))
    numbers = [student.counting(it).plays[0].change.count for it in (CASINO, ONE_DECK)]
    assert numbers[0] == -9 and numbers[1] > 0


@pytest.mark.parametrize(
    ("rules", "bets"), [(CLASSIC, [10]), (CASINO, [10]), (CASINO, [10, 20, 10])]
)
def test_the_usual_luck_is_that_of_real_rounds(rules, bets):
    game, nets = Game(replace(rules, bank=1_000_000), seed=1), []
    for _ in range(1500):
        game.deal(*bets)
        while game.view.moves:
            game.play(chart_move(game.view))
        nets.append(game.view.net)
    assert usual_luck(rules, [(bets, 100)]) == pytest.approx(1.96 * 10 * pstdev(nets), rel=0.07)
