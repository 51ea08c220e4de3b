"""What programs written against a release rely on."""

import copy
import doctest
from dataclasses import replace
from math import inf, nan
from pathlib import Path

import numpy as np
import pytest
from threadpoolctl import threadpool_info, threadpool_limits

import blackjack
from blackjack import CASINO, CLASSIC, QUICK, Blackjack, Deck, IllegalMove, Move


def test_the_public_names():
    names = "CASINO CLASSIC QUICK Blackjack Card Deck Hand IllegalMove Move Rules TableView advise"
    assert blackjack.__all__ == [
        *names.split(),
        "best_move",
        "house_edge",
        "match_odds",
        "simulate",
    ]
    assert " ".join(Move) == "draw hold double split surrender insure decline"
    assert issubclass(IllegalMove, ValueError)


def test_the_readmes_example():
    readme = Path(__file__).parents[1] / "README.md"
    results = doctest.testfile(str(readme), module_relative=False, encoding="utf-8")
    assert (results.failed, results.attempted > 0) == (0, True)


@pytest.mark.parametrize("rules", [CLASSIC, QUICK])
def test_there_is_a_view_before_the_first_deal(rules):
    view = Blackjack(rules).view
    assert (view.moves, view.winner, view.dealer.cards) == (set(), None, ())
    assert (view.hands[0].total, view.game_over, blackjack.advise(view)) == (0, False, {})


def test_the_dealers_hand_leaves_out_the_face_down_card():
    game = Blackjack(CLASSIC, cards="10S 9H 6D 8C", bank=20)
    assert game.deal(5)[-1] is game.view
    assert game.view.moves == {Move.DRAW, Move.HOLD}
    assert ([card.code for card in game.view.dealer.cards], game.view.bank) == (["9H"], 15)


def test_a_seed_repeats_a_game():
    assert Blackjack(seed=7).deal(1) == Blackjack(seed=7).deal(1) != Blackjack(seed=8).deal(1)


def test_numpy_integers_count_as_whole_numbers():
    game = Blackjack(cards="AS 9H KD 8C", bank=np.int16(500), seed=np.int64(1))
    view = game.deal(np.int8(100))[-1]
    assert (view.bank, type(view.bank), type(view.bet)) == (650, int, int)


@pytest.mark.parametrize("seed", [None, 1])
def test_a_copy_plays_the_same_cards_and_leaves_the_game_alone(seed):
    game = Blackjack(cards="2S 9H 3D 8C", seed=seed)
    game.deal(10)
    twin = copy.deepcopy(game)
    drawn = twin.play(Move.DRAW)
    assert game.view.hands[0].total == 5
    assert game.play(Move.DRAW) == drawn
    deck = Deck(seed=seed)
    assert list(copy.deepcopy(deck)) == list(deck)


def test_each_judge_has_its_best_move():
    game = Blackjack(CASINO, cards="10S 4H 2D 9C")
    assert blackjack.best_move(game.view) is None
    view = game.deal(10)[-1]
    assert view.seen == (0, 1, 0, 1, 0, 0, 0, 0, 0, 1)
    assert blackjack.best_move(view) is blackjack.best_move(view, by="count") is Move.HOLD
    assert blackjack.best_move(view, "exact") is blackjack.best_move(view, " Exact") is Move.DRAW


def test_each_system_has_its_best_move():
    # A seven counts for Zen and not for Hi-Lo, and KO starts far below its index.
    view = Blackjack(CASINO, cards="10S 10H 5D 9C").deal(10)[-1]
    rich = replace(view, seen=(8, 8, 8, 8, 9, 8, 24, 0, 0, 34))
    poor = replace(view, seen=(8, 8, 8, 8, 9, 8, 0, 12, 12, 32))
    for system, moves in {
        "hi-lo": "draw surrender",
        " KO": "surrender draw",
        "Zen": "surrender draw",
    }.items():
        assert [
            blackjack.best_move(it, "count", system=system) for it in (rich, poor)
        ] == moves.split()


def test_tags_may_be_of_any_kind_and_have_halves():
    zen, ramp = [-1, 1, 1, 2, 2, 2, 1, 0, 0, -2], {0: 1, 2: 10}

    def result(system, bets=ramp):
        return blackjack.simulate(CASINO, bets, system=system, rounds=5000, seed=1)

    assert result("zen") == result(zen) == result(np.array(zen, np.float32)) != result("hi-lo")
    assert result([tag / 2 for tag in zen], {0: 1, 1: 10}) == result("zen")


@pytest.mark.parametrize(
    ("system", "error", "words"),
    [
        ("omega", ValueError, "\"zen\" or ten tags, not 'omega'"),
        (None, TypeError, "a counting system, .* but got a NoneType"),
        (dict.fromkeys(range(10), 0), TypeError, "got a dict"),
        ([1, -1], ValueError, "ten tags, for A, 2 to 9 and T, not 2"),
        ([-1, 1, 1, 1, 1, 1, 1, 0, 0, -1], ValueError, "balanced.* add up to 4"),
        ([0] * 10, ValueError, "count nothing"),
        *(
            ([tag] + [0] * 9, ValueError, "a whole number or a half, from -20 to 20")
            for tag in (0.3, 21, nan, 10**5000, "1", True)
        ),
    ],
    ids=lambda it: type(it).__name__,
)
def test_any_other_system_is_refused_with_the_reason(system, error, words):
    with pytest.raises(error, match=words):
        blackjack.best_move(Blackjack().view, system=system)
    with pytest.raises(error, match=words):
        blackjack.simulate(CASINO, 10, system=system)


def test_quick_has_a_best_move_but_no_house_edge():
    assert blackjack.best_move(Blackjack(QUICK, cards="10S 10H 8D 9C").deal()[-1]) is Move.DRAW
    with pytest.raises(ValueError, match="no chart or house edge"):
        blackjack.house_edge(QUICK)


def test_the_house_edge():
    assert round(blackjack.house_edge(CASINO), 6) == 0.003303


def test_an_unknown_judge_is_refused_also_when_no_move_is_due():
    with pytest.raises(ValueError, match="or \"exact\", not 'basic'"):
        blackjack.best_move(Blackjack().view, by="basic")


def test_the_wrong_kind_of_argument_is_named():
    with pytest.raises(TypeError, match="rules, such as CLASSIC, but got a str"):
        Blackjack("classic")
    with pytest.raises(TypeError, match=r"such as game\.view, but got a Blackjack"):
        blackjack.advise(Blackjack())
    with pytest.raises(TypeError, match=r"such as game\.view, but got a Blackjack"):
        blackjack.best_move(Blackjack())
    with pytest.raises(TypeError, match="a judge's name"):
        blackjack.best_move(Blackjack().view, by=None)
    with pytest.raises(TypeError, match="rules, such as CASINO, but got a str"):
        blackjack.house_edge("casino")
    with pytest.raises(TypeError, match="cards as text"):
        Blackjack(cards=["10S"])


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: Blackjack(bank=inf), "A bank is a whole number of dollars, 0 or more, not inf"),
        (lambda: Blackjack(bank=True), "not True"),
        (lambda: Blackjack(bank=-(10**5000)), r"A bank .* not -1e\+5000"),
        (lambda: Blackjack(seed=nan), "A seed is a whole number, not nan"),
        (lambda: Blackjack().play(np.array([1, 2])), "is not a move"),
        (lambda: Deck(10**400), r"at most 10,000, as a whole number, not 1e\+400"),
        (lambda: Deck(1.5), "as a whole number, not 1.5"),
        (lambda: replace(CASINO, blackjack_pays=(1e200, 1)), "from 1 to 1,000,000"),
        (lambda: replace(CASINO, decks=10**5000), "decks is a whole number from 1 to 8"),
    ],
)
def test_a_number_past_its_limit_is_refused_with_the_reason(call, words):
    with pytest.raises(ValueError, match=words):
        call()


def test_a_whole_number_may_be_of_any_kind():
    assert Blackjack(bank=1e6).view.bank == 10**6
    assert list(Deck(np.int8(3), seed=np.int64(1))) == list(Deck(3.0, seed=1))


def test_a_game_counts_any_money_exactly():
    bet = 10**400 + 1
    game = Blackjack(replace(CASINO, max_bet=bet), cards="10S 10H 6D 8C", bank=bet)
    assert blackjack.advise(game.deal(bet)[-1])[Move.SURRENDER] == -0.5
    assert game.play(Move.SURRENDER)[-1].bank == bet // 2


def test_the_coach_works_on_one_thread_and_leaves_the_programs_threads_alone(monkeypatch):
    def threads(*_):
        return [it["num_threads"] for it in threadpool_info() if it["user_api"] == "blas"]

    monkeypatch.setattr("blackjack.coach.chart.house_edge", threads)
    with threadpool_limits(2):
        # There are none where NumPy uses Apple's Accelerate, which threadpoolctl does not know.
        usual = threads()
        assert (blackjack.house_edge(CASINO), threads()) == ([1] * len(usual), usual)
