import random
from dataclasses import replace
from itertools import product

import pytest

from blackjack import CASINO, CLASSIC, QUICK, Blackjack, Move, advise
from blackjack.coach.counting import whole_count
from blackjack.coach.hint import hint_for
from blackjack.coach.judges import Judge, advice_for, judge_at, verdict_on
from blackjack.coach.rows import row_of
from cases import play_randomly
from coach.tables import ONE_DECK, RANKS, at_count, chart_play, reference, view_of
from engine.mixtures import mixtures

LETTERS = {"H": "draw", "S": "hold", "P": "split", "D": "double", "R": "surrender"}


def test_the_published_chart_is_never_a_mistake():
    published = {row["hand"]: row for row in reference("basic_strategy")}
    decisions = 0
    for view, _ in chart_play(CASINO, 2500):
        move = Move.DECLINE
        if row := row_of(view):
            letters = published[str(row)][RANKS[view.dealer.cards[0].value - 1]].upper()
            move = next(Move(LETTERS[it]) for it in letters if LETTERS[it] in view.moves)
        assert not verdict_on(view, move, Judge.CHART).mistake
        decisions += 1
    assert decisions > 3000


@pytest.mark.parametrize(
    "rules", [CLASSIC, ONE_DECK, replace(CASINO, decks=2), replace(CASINO, decks=8)]
)
def test_a_chart_player_is_told_of_no_mistake(rules):
    verdicts = [verdict_on(view, move, Judge.CHART) for view, move in chart_play(rules, 1000)]
    assert len(verdicts) > 1000
    assert not any(verdict.mistake for verdict in verdicts)


@pytest.mark.parametrize(
    "rules", [*mixtures(4, seed=5), replace(ONE_DECK, soft_aces=False, blackjack_pays=None)]
)
def test_every_judge_has_figures_for_every_position(rules):
    for seed in range(12):
        # Pairs, with banks that run short.
        ranks = random.Random(seed).choice(["A A A A", "2 2 2 2", "A 6 A 5"]).split()
        cards = " ".join(rank + suit for rank, suit in zip(ranks, "SHDC", strict=True))
        game = Blackjack(rules, cards=cards, seed=seed, bank=(seed + 1) * 4 * rules.min_bet)
        for *_, view in play_randomly(game, random.Random(seed), 3):
            for judge in Judge if view.moves else ():
                advice = advice_for(view, judge)
                assert set(advice.values) == view.moves
                assert advice.values[advice.move] == max(advice.values.values())


def test_the_chart_ignores_the_cards_the_shoe_and_the_rounding():
    views = [
        view_of(CASINO, "T 6", "T"),
        view_of(CASINO, "9 7", "T", bet=1),
        at_count(CASINO, "T 6", "T", -9),
    ]
    first, *others = (advice_for(view, Judge.CHART) for view in views)
    assert (first.move, first.values[Move.SURRENDER], others) == ("surrender", -0.5, [first] * 2)


def test_only_the_count_and_exact_insure():
    game = Blackjack(CASINO, cards="9S AH 9D 5C")
    fresh = game.deal(10)[-1]
    rich = replace(fresh, seen=at_count(CASINO, "9 9", "A", 6).seen)
    assert [advice_for(fresh, judge).move for judge in Judge] == ["decline"] * 3
    assert [advice_for(rich, judge).move for judge in Judge] == ["decline", "insure", "insure"]
    assert verdict_on(rich, Move.INSURE, Judge.CHART).beat_judge
    assert not verdict_on(fresh, None, Judge.CHART).mistake


def test_a_table_may_have_fewer_judges():
    assert {judge_at(QUICK, judge) for judge in Judge} == {Judge.EXACT}
    assert [judge_at(CLASSIC, judge) for judge in Judge] == ["chart", "chart", "exact"]
    assert [judge_at(CASINO, judge) for judge in Judge] == list(Judge)


def test_a_mistake_costs_its_exact_shortfall_from_the_judges_move():
    view = view_of(CASINO, "T 2", "4")
    exact, verdict = advise(view), verdict_on(view, Move.DOUBLE, Judge.CHART)
    assert (verdict.mistake, verdict.beat_judge, verdict.count) == (True, False, None)
    assert verdict.cost == exact[Move.HOLD] - exact[Move.DOUBLE]
    assert verdict_on(view, None, Judge.CHART).cost == exact[Move.HOLD] + 1


def test_a_move_that_beats_the_chart_is_no_mistake():
    view = view_of(CASINO, "T 2", "4")
    exact, verdict = advise(view), verdict_on(view, Move.DRAW, Judge.CHART)
    assert (verdict.mistake, verdict.gain) == (False, exact[Move.DRAW] - exact[Move.HOLD])
    by_exact = verdict_on(view, Move.HOLD, Judge.EXACT)
    # It turned on the cards in the hand, and not on the shoe.
    assert (by_exact.mistake, by_exact.count) == (True, None)


@pytest.mark.parametrize("judge", [Judge.COUNT, Judge.EXACT])
def test_a_mistake_that_depended_on_the_shoe_gives_the_count(judge):
    view = at_count(CASINO, "T 2", "2", 7)
    assert verdict_on(view, Move.DRAW, judge).count == whole_count(view) == 7
    assert verdict_on(at_count(CASINO, "T 9", "2", 7), Move.DRAW, judge).count is None
    assert not verdict_on(view, Move.DRAW, Judge.CHART).mistake


def test_a_move_that_could_not_be_made_has_no_verdict():
    with pytest.raises(ValueError, match="no such move"):
        verdict_on(view_of(CASINO, "T 2", "4"), Move.SPLIT, Judge.CHART)


@pytest.mark.parametrize("judge", Judge)
@pytest.mark.parametrize(("hand", "bet"), [("T 6", 5), ("T 6", 1), ("T 5", 25)])
def test_where_rounding_changes_the_best_move_neither_is_blamed_or_praised(judge, hand, bet):
    view = view_of(CASINO, hand, "T", bet=bet, gone=[0, 1, 1] + [0] * 7)
    assert hint_for(view, judge).best_after_rounding in (Move.DRAW, Move.HOLD)
    for move in (Move.DRAW, Move.SURRENDER):
        verdict = verdict_on(view, move, judge)
        assert (verdict.mistake, verdict.beat_judge) == (False, False)


def test_a_cost_counts_the_rounding_of_a_surrender():
    stiff, good = (view_of(CASINO, hand, "T", bet=5) for hand in ("T 6", "T 9"))
    assert verdict_on(stiff, Move.DOUBLE, Judge.CHART).cost == -0.6 - advise(stiff)[Move.DOUBLE]
    assert verdict_on(good, Move.SURRENDER, Judge.CHART).cost == advise(good)[Move.HOLD] + 0.6


def test_a_surrender_that_needs_its_half_dollar_does_not_beat_the_chart():
    even, odd = (at_count(CASINO, "T 4", "T", 6, bet=bet) for bet in (10, 5))
    assert verdict_on(even, Move.SURRENDER, Judge.CHART).beat_judge
    assert verdict_on(odd, Move.SURRENDER, Judge.CHART).mistake


@pytest.mark.parametrize("judge", Judge)
def test_hint_and_verdict_agree_at_any_bet(judge):
    hands = [("T 4", "T"), ("T 5", "T"), ("T 6", "T"), ("T 6", "9"), ("T 7", "A"), ("T 2", "4")]
    bets, rounded = (1, 2, 3, 5, 7, 10, 15, 25, 51, 99), 0
    for (hand, dealer), count, bet in product(hands, (-6, 0, 3, 8), bets):
        view = at_count(CASINO, hand, dealer, count, bet=bet)
        hint, exact = hint_for(view, judge), advise(view)
        named = {hint.move}
        if hint.best_after_rounding:
            named |= {hint.best_after_rounding, Move.SURRENDER}
            rounded += 1
        for move in view.moves:
            verdict, loss = verdict_on(view, move, judge), exact[hint.move] - exact[move]
            assert verdict.cost == pytest.approx(0 if move in named else max(loss, 0))
            assert loss < 0 or not verdict.beat_judge
    assert rounded > 20
