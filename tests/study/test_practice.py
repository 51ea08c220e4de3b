from dataclasses import replace
from datetime import datetime
from itertools import pairwise
from random import Random

import pytest

from blackjack import CASINO, CLASSIC, Move
from blackjack.coach.chart import chart
from blackjack.coach.judges import Judge, advice_for
from blackjack.coach.rows import Kind, Row, pair_row, row_of
from blackjack.engine.view import Phase
from blackjack.storage.queries import Past
from blackjack.study import review
from blackjack.study.lessons import LESSONS, lessons_at
from blackjack.study.mistakes import Mistakes
from blackjack.study.practice import Knowledge, Practice, hand_for
from blackjack.study.quiz import Quiz
from cases import kept_round

NOW, DAY = 1_800_000_000, 86_400
DRAWS_SOFT_17 = replace(CASINO, dealer_draws_soft_17=True)


def practice_of(store, rules=CASINO, mistaken=()):
    return Practice(Past(store, "casino"), chart(rules), list(mistaken), Random(1))


@pytest.fixture
def answer_next():
    quiz = Quiz(lambda entries: None)

    def answer(practice, now, *, right=True):
        quiz.clock = lambda: now
        place, quiz.mark = quiz.pick(practice), right
        quiz.go_on()
        return place

    return answer


@pytest.mark.parametrize("rules", [CLASSIC, CASINO])
def test_every_cell_is_dealt_as_a_hand_of_that_cell(rules):
    found, chance, sizes = chart(rules), Random(1), set()
    for place in found.cells:
        view = hand_for(found, found.all_cells[place], chance, long_share=1 / 3)
        assert (row_of(view), view.dealer.cards[0].value) == place
        cards = [*view.hand.cards, *view.dealer.cards]
        assert len(set(cards)) == len(cards) == sum(view.seen)
        sizes.add(len(view.hand.cards))
    assert sizes == {2, 3, 4}


def test_a_double_is_asked_with_two_cards_until_it_is_known(open_store):
    practice, place = practice_of(open_store()), (Row(Kind.SOFT, 18), 5)

    def moves():
        return {advice_for(practice.deal(place, Random(it)), Judge.CHART).move for it in range(30)}

    assert moves() == {Move.DOUBLE}
    practice.answer(place, True, NOW)
    assert moves() == {Move.DOUBLE, Move.HOLD}


def test_it_covers_the_chart_from_the_costly_to_the_obvious_and_goes_on(answer_next, open_store):
    practice = practice_of(open_store())
    asked = [answer_next(practice, NOW + second) for second in range(400)]
    assert len(set(asked[:340])) == 340 == len(practice.known)
    assert asked.index((Row(Kind.HARD, 12), 3)) < asked.index((Row(Kind.HARD, 13), 9))
    assert asked.index((Row(Kind.HARD, 20), 10)) > 200
    assert len(set(asked[340:])) == 60


def test_a_first_sitting_meets_every_kind_of_move_and_no_low_total(answer_next, open_store):
    practice = practice_of(open_store())
    asked = [answer_next(practice, NOW) for _ in range(150)]
    first = {(row.kind, chart(CASINO).cells[row, up_card][0]) for row, up_card in asked[:12]}
    assert {move for _, move in first} == set(Move) - {Move.INSURE, Move.DECLINE}
    assert (Kind.SOFT, Move.DOUBLE) in first
    assert not [row for row, _ in asked if row.kind is Kind.HARD and row.total < 9]


def test_reviews_go_by_the_calendar_day(open_store):
    store, place = open_store(), (Row(Kind.HARD, 12), 4)

    def after_daily_answers(hours):
        practice = practice_of(store)
        for day, hour in enumerate(hours, start=1):
            entry = practice.answer(place, True, datetime(2027, 1, day, hour).timestamp())
        return entry

    ever_earlier, ever_later = after_daily_answers([22, 21, 20]), after_daily_answers([8, 9, 10])
    assert ever_earlier.stability == ever_later.stability > after_daily_answers([8]).stability
    assert datetime.fromtimestamp(ever_earlier.due).hour == 0


def test_a_mistake_under_other_rules_is_asked_only_if_it_is_one_here(open_store):
    store, no_surrender = open_store(), replace(CASINO, surrender=False, decks=2)
    kept_round(store, CASINO, "10S 10H 6D 8C 5S", "draw")
    kept_round(store, CASINO, "10S 6H 4D 8C 5S 9D", "draw hold")
    past = Past(store, "casino")
    reviews = [review.review(it, Judge.CHART) for it in past.unreviewed(Judge.CHART, 9)]
    store.keep(review.entries_of(past, reviews))

    def asked(rules):
        views = [read()[0] for read in Mistakes(past, Judge.CHART, rules).left.values()]
        assert {view.rules for view in views} == {rules}
        return [view.hand.total for view in views]

    assert (asked(CASINO), asked(no_surrender)) == ([14, 16], [14])


@pytest.mark.parametrize("kind", Kind)
def test_a_filter_keeps_to_its_kind(answer_next, open_store, kind):
    practice = practice_of(open_store())
    practice.kind = kind
    assert {answer_next(practice, NOW)[0].kind for _ in range(200)} == {kind}


def test_a_wrong_answer_comes_back_soon_and_a_right_one_after_ever_more_days(
    answer_next, open_store
):
    practice = practice_of(open_store())
    place = answer_next(practice, NOW, right=False)
    assert [answer_next(practice, NOW + 60) == place for _ in range(4)] == [0, 0, 0, 1]
    times = [NOW]
    for _ in range(4):
        times.append(practice.met[place].due)
        assert place in practice.due(times[-1]) and place not in practice.due(times[-1] - 1)
        practice.answer(place, True, times[-1])
    waits = [later - earlier for earlier, later in pairwise(times)]
    assert waits == sorted(waits) and waits[0] > 0 and waits[-1] > 7 * DAY


def test_what_undo_has_shown_waits_its_turn_even_if_it_is_dropped_unanswered(open_store):
    practice, kept = practice_of(open_store()), []
    quiz = Quiz(kept.extend)
    shown, quiz.mark = quiz.pick(practice), False
    quiz.undo()
    practice.kind = next(it for it in Kind if it is not shown[0].kind)
    quiz.pick(practice)
    practice.kind, asked = None, []
    for _ in range(4):
        asked.append(quiz.pick(practice))
        quiz.mark = True
        quiz.go_on()
    assert (asked.index(shown), len(kept)) == (3, 4)


def test_a_cell_whose_answer_the_rules_change_is_to_learn_again(open_store):
    store = open_store()
    practice = practice_of(store)
    same, changed = (Row(Kind.HARD, 11), 6), (Row(Kind.HARD, 11), 1)
    store.keep(practice.answer(place, True, NOW) for place in (same, changed))
    past = Past(store, "casino")
    assert Knowledge(past, chart(CASINO)).known == {same, changed}
    assert Knowledge(past, chart(DRAWS_SOFT_17)).known == {same}


def test_the_players_own_mistakes_come_first(answer_next, open_store):
    store = open_store()
    kept_round(store, CASINO, "AS 6H AD 8C 9S", "hold")
    kept_round(store, CASINO, "10S AH 3D 8C", "insure hold")
    past = Past(store, "casino")
    reviews = [review.review(it, Judge.CHART) for it in past.unreviewed(Judge.CHART, 9)]
    store.keep(review.entries_of(past, reviews))
    cells = Mistakes(past, Judge.CHART, CASINO).cells()
    assert cells == [(pair_row(1), 6), (Row(Kind.HARD, 13), 1)]
    practice = practice_of(store, mistaken=cells)
    assert set(cells) <= {answer_next(practice, NOW) for _ in range(15)}


@pytest.mark.parametrize(
    "rules",
    [
        CLASSIC,
        CASINO,
        DRAWS_SOFT_17,
        replace(CASINO, decks=1, no_hole_card=True, double_on="10-11", min_bet=25, bank=25),
    ],
)
def test_a_lesson_plays_by_the_chart_and_ends_as_it_says(rules):
    for lesson in lessons_at(rules):
        *views, end = (turn[-1] for turn in lesson.play(rules))
        assert tuple(advice_for(view, Judge.CHART).move for view in views) == lesson.moves
        assert end.phase is Phase.SETTLED
        assert (end.winner == "player") == (lesson.id != "surrender")
    assert len(lessons_at(rules)) == (4 if rules is CLASSIC else len(LESSONS))
