import random
from dataclasses import replace

import pytest

from blackjack import CASINO, CLASSIC, Move
from blackjack.engine.cards import read_cards
from blackjack.engine.game import Game
from cases import play_randomly


@pytest.mark.parametrize("rules", [CLASSIC, CASINO, replace(CASINO, decks=1)])
def test_a_game_is_restored_after_any_move(rules):
    game = Game(rules, seed=2, bank=9000)
    for _ in play_randomly(game, random.Random(2), 120):
        again = Game.restore(game.snapshot())
        assert (again.view, again.snapshot()) == (game.view, game.snapshot())


@pytest.mark.parametrize(
    "spoil",
    [
        lambda it: it._replace(to_come=it.to_come[:-1]),
        lambda it: it._replace(to_come=it.to_come[:-1] + it.to_come[:1]),
        lambda it: it._replace(last=replace(it.last, moves=())),
        lambda it: it._replace(last=replace(it.last, moves=(Move.DRAW, Move.HOLD))),
    ],
    ids=["a card short", "a card twice", "a move short", "a move that ends the round"],
)
def test_a_snapshot_whose_parts_do_not_fit_is_refused(spoil):
    game = Game(CLASSIC, top=read_cards("2S 9H 3D 8C 4H"), seed=0)
    game.deal(10)
    game.play(Move.DRAW)
    with pytest.raises(ValueError, match=r"does not fit|named 2 times"):
        Game.restore(spoil(game.snapshot()))
