"""The method for deep shoes against the exact one for short shoes, and against common sense."""

from dataclasses import replace
from itertools import pairwise

import pytest

from blackjack import CASINO, Blackjack, Move, advise
from blackjack.coach.position import Position, Score
from blackjack.coach.solver.split import deep_shoe_split, short_shoe_split
from coach.tables import view_of


def split(rules=CASINO, player="8 8", dealer="6", **scene):
    return advise(view_of(rules, player, dealer, **scene))[Move.SPLIT]


@pytest.mark.parametrize(
    ("pair", "resplits", "stakes"),
    [(1, 0, 8), (8, 0, 0), (8, 0, 8), (8, 1, 8), (8, 2, 8), (8, 1, 1), (8, 2, 2), (8, 2, 3)],
)
@pytest.mark.parametrize(("up_card", "ruled_out"), [(6, None), (10, 1)])
def test_both_methods_agree_where_earlier_hands_tell_little(
    pair, resplits, stakes, up_card, ruled_out
):
    # With so many cards of so few values, the best play seldom turns on one card more or less.
    position = Position(
        rules=CASINO,
        dealer=Score(up_card),
        unseen=(3, 0, 6, 0, 0, 0, 0, 6, 0, 48),
        face_down=True,
        ruled_out=ruled_out,
        discards=(1,) * 10,
    )
    exact = short_shoe_split(position, pair, resplits, stakes)
    deep = deep_shoe_split(position, pair, resplits, stakes)
    if 0 < stakes < 8:
        # What a double costs the later hands is only an estimate.
        assert deep == pytest.approx(exact, abs=2e-3)
    else:
        assert exact - 1e-5 < deep < exact + 1e-12


@pytest.mark.parametrize(
    ("pair", "changes"),
    [
        (1, {"resplit_aces": True}),
        (1, {"resplit_aces": True, "draw_split_aces": True}),
        (1, {"draw_split_aces": True, "no_hole_card": True}),
        (8, {"no_hole_card": True}),
        (7, {"double_on": "10-11"}),
    ],
)
def test_both_methods_agree_under_house_rules(pair, changes):
    rules = replace(CASINO, **changes)
    position = Position(
        rules=rules,
        dealer=Score(10 if rules.no_hole_card else 6),
        unseen=(6, 4, 4, 0, 0, 0, 0, 0, 0, 56),
        face_down=not rules.no_hole_card,
        discards=(1,) * 10,
    )
    exact = short_shoe_split(position, pair, 2 * rules.resplit_aces, 8)
    assert exact - 1e-4 < deep_shoe_split(position, pair, 2 * rules.resplit_aces, 8) < exact + 1e-12


def test_every_stake_helps_until_all_hands_can_double():
    values = [split(bank=bank) for bank in range(10, 90, 10)]
    assert all(less < more for less, more in pairwise(values[:-1]))
    assert values[-2] == values[-1] == split(bank=10**6)


def test_no_stake_to_spare_is_no_double_and_no_resplit():
    bare = replace(CASINO, max_hands=2, double_after_split=False)
    assert split(bank=19) == pytest.approx(split(bare), abs=1e-12)


def test_aces_are_never_doubled_or_split_again():
    assert split(player="A A", bank=10) == pytest.approx(split(player="A A"), abs=1e-12)


def test_hands_on_the_table_count_towards_the_limit():
    game = Blackjack(CASINO, cards="8S 6H 8D 9C 8H 8C")
    game.deal(10)
    game.play(Move.SPLIT)
    for gone, hands in ((1, 3), (2, 2)):
        alone = split(replace(CASINO, max_hands=hands), gone=(0,) * 7 + (gone, 0, 0))
        assert advise(game.view)[Move.SPLIT] == pytest.approx(alone, abs=1e-12)
        game.play(Move.SPLIT)


def test_unlike_ten_value_cards_are_a_pair():
    game = Blackjack(CASINO, cards="KS 6H JD 9C")
    game.deal(10)
    assert advise(game.view)[Move.SPLIT] == split(player="T T")
