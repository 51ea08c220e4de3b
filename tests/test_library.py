"""What programs written against a release rely on."""

import doctest
from pathlib import Path

import pytest

import blackjack
from blackjack import CLASSIC, QUICK, Blackjack, IllegalMove, Move


def test_the_public_names():
    names = "CASINO CLASSIC QUICK Blackjack Card Deck Hand IllegalMove Move Rules TableView advise"
    assert blackjack.__all__ == names.split()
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
