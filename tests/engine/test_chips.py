from dataclasses import replace
from itertools import combinations_with_replacement

import pytest

from blackjack import CLASSIC, QUICK
from blackjack.engine.bets import chips_offered, stack


def test_a_stack_is_the_fewest_chips_that_add_up():
    assert (stack(0), stack(10), stack(137)) == ([], [5, 5], [100, 25, 5, 5, 1, 1])


def test_the_tray_suits_the_table():
    assert (chips_offered(CLASSIC), chips_offered(QUICK)) == ((1, 5, 25, 100), ())


@pytest.mark.parametrize(
    ("least", "most", "chips"),
    [
        (10, 500, (5, 25, 100, 500)),
        (25, 5000, (25, 100, 500, 1000, 5000)),
        (1, 10_000, (1, 5, 25, 100, 1000)),
        (500, 10_000, (100, 500, 1000, 5000)),
    ],
)
def test_the_tray_suits_the_limits(least, most, chips):
    assert chips_offered(replace(CLASSIC, min_bet=least, max_bet=most)) == chips


def test_five_chips_at_most_can_always_make_the_smallest_bet():
    amounts = (1, 2, 3, 5, 7, 10, 15, 25, 50, 100, 101, 250, 500, 1000, 2500, 5000, 10_000)
    for least, most in combinations_with_replacement(amounts, 2):
        chips = chips_offered(replace(CLASSIC, min_bet=least, max_bet=most, bank=most))
        assert (len(chips) <= 5, least % chips[0], max(chips) <= most) == (True, 0, True)
