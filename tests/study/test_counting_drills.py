from dataclasses import replace
from random import Random

import pytest

from blackjack import CASINO, Move
from blackjack.coach.indices import cell_trend, insurance_trend
from blackjack.storage.queries import Past
from blackjack.study import counting
from blackjack.study.counting import CountingResult
from blackjack.study.index_plays import IndexPractice, index_plays
from blackjack.study.quiz import Quiz

ONE_DECK = replace(CASINO, decks=1, surrender=False)
NOW = 1_800_000_000


def test_the_cards_held_back_make_the_answer_vary():
    runs = [counting.deck_run(Random(seed)) for seed in range(100)]
    for shown, held_back in ((run.shown, run.held_back) for run in runs):
        assert len({*shown, *held_back}) == 52
        assert counting.count_of(shown) == -counting.count_of(held_back)
    assert sum(counting.count_of(run.shown) == 0 for run in runs) < 30


@pytest.mark.parametrize("decks", [1, 2, 6, 8])
def test_every_tray_has_one_or_two_right_estimates(decks):
    rules = replace(CASINO, decks=decks, shuffle_after=0.75 if decks == 1 else 0.85)
    for cards in range(int(52 * decks * rules.shuffle_after) + 1):
        close = [it for it in counting.deck_estimates(rules) if counting.is_close(rules, cards, it)]
        assert 1 <= len(close) <= 2


def test_the_true_count_is_rounded_down():
    asked = [(7, 2.5), (-3, 2.5), (-6, 2), (0, 4), (3, 0.75)]
    assert [counting.Division(*it).true_count for it in asked] == [2, -2, -3, 0, 4]


def test_more_right_answers_beat_a_quicker_run():
    def result(right, milliseconds):
        return CountingResult(drill="values", right_answers=right, milliseconds=milliseconds)

    assert counting.beats(result(20, 30_000), result(19, 9_000))
    assert counting.beats(result(20, 29_000), result(20, 30_000))
    assert not counting.beats(result(0, 1), None)
    assert [counting.has_passed(result(right, 1)) for right in (17, 18)] == [False, True]


def test_a_deck_comes_singly_in_pairs_or_in_hands():
    runs = [counting.deck_run(Random(1), group) for group in counting.Group]
    sizes = [{len(cards) for cards in run.groups[:-1]} for run in runs]
    assert sizes[:2] == [{1}, {2}] and {2, 3} <= sizes[2] <= {2, 3, 4, 5}
    assert all(len({*run.shown, *run.held_back}) == 52 for run in runs)


def test_a_decks_time_is_scaled_to_52_cards():
    run = counting.deck_run(Random(1))
    assert run.for_a_whole_deck(500 * len(run.shown)) == 26_000


@pytest.mark.parametrize("rules", [CASINO, ONE_DECK])
def test_a_true_count_is_asked_of_a_shoe_that_can_be(rules):
    shoes = [counting.dealt_shoe(rules, Random(seed)) for seed in range(300)]
    for shoe in shoes:
        assert abs(shoe.running) <= min(shoe.in_tray, 52 * rules.decks - shoe.in_tray)
        assert shoe.running * 52 // (52 * rules.decks - shoe.in_tray) in shoe.true_counts(rules)
    assert len({shoe.running for shoe in shoes}) > 10


def test_the_plays_are_ranked_by_the_money_that_they_gain():
    plays = [(str(it.row), it.up_card, it.change.move) for it in index_plays(CASINO)]
    assert plays[:2] == [("None", 1, "insure"), ("hard 16", 10, "hold")]
    assert {("pair T", 6, "split"), ("hard 11", 1, "double")} <= set(plays[:10])
    assert ("hard 15", 10, "hold") in plays[:20]
    assert ("pair A", 1, "split") not in plays[:50]


def practice_of(store, rules, how_many):
    return IndexPractice(Past(store, "casino"), rules, index_plays(rules)[:how_many])


@pytest.mark.parametrize("rules", [CASINO, ONE_DECK])
def test_an_index_question_has_every_legal_move_and_the_judges_answer(open_store, rules):
    practice, chance, met = practice_of(open_store(), rules, 50), Random(1), set()
    quiz = Quiz(lambda entries: None)
    for _ in range(200):
        play, quiz.mark = quiz.pick(practice), True
        asked = practice.question(play, chance)
        quiz.go_on()
        row, up_card, index = play
        trend = cell_trend(rules, row, up_card) if row else insurance_trend(rules)
        assert asked.answer is next(iter(trend.values(asked.true_count, asked.legal)))
        assert asked.answer is (index.move if asked.true_count >= index.count else index.otherwise)
        assert (Move.DOUBLE in asked.legal) == (len(asked.player) == 2)
        assert (rules.decks, asked.true_count) != (1, -1)
        met.add(play)
    assert met == set(practice.items)


def test_index_plays_are_spaced_like_cells(open_store):
    store = open_store()
    practice = practice_of(store, CASINO, 10)
    first, second, third, *_ = practice.items
    store.keep([practice.answer(first, True, NOW), practice.answer(second, False, NOW)])
    later = practice_of(store, CASINO, 10)
    assert later.known == {first}
    assert [later.wanted(NOW + wait)[0] for wait in (1, 60)] == [third, second]
