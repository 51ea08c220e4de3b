import random
from dataclasses import replace

import pytest

from blackjack import CASINO, IllegalMove, Move
from blackjack.engine.match import Format, Match, Race

RULES = replace(CASINO, shuffle_after=0, bank=1000, min_bet=10, max_bet=500, max_hands=2)
# Round 2 is a sprint, round 3 a knockout, and round 4 both.
FORMAT = Format(6, (2, 4), (3, 4), 200)


def after(number, banks, out_in=None):
    nothing = (0,) * len(banks)
    return Race(banks, out_in or nothing, nothing).after(number, nothing, FORMAT, 10)


@pytest.mark.parametrize(
    ("number", "banks", "out_in", "prizes"),
    [
        (1, (900, 1100, 1000), None, (0, 0, 0)),
        (2, (900, 1100, 1000), None, (0, 200, 0)),
        (2, (1100, 1100, 1000), None, (100, 100, 0)),
        (2, (1000, 1000, 1000), None, (66, 66, 66)),
        (4, (900, 500, 400), (3, 0, 0), (0, 200, 0)),
        (2, (0, 5, 9), None, (0, 0, 0)),
    ],
)
def test_a_sprint_pays_the_biggest_bank_that_is_still_in(number, banks, out_in, prizes):
    race = after(number, banks, out_in)
    assert (race.prizes, race.banks) == (prizes, tuple(map(sum, zip(banks, prizes, strict=True))))


@pytest.mark.parametrize(
    ("number", "banks", "before", "out_in"),
    [
        (3, (900, 1100, 1000), None, (3, 0, 0)),
        (4, (900, 1100, 1000), None, (4, 0, 0)),
        (5, (900, 1100, 1000), None, (0, 0, 0)),
        # The smallest bank is shared; only two are in; someone has run out of money.
        (3, (900, 900, 1000), None, (0, 0, 0)),
        (3, (900, 1100, 0), (0, 0, 1), (0, 0, 1)),
        (3, (900, 1100, 1000, 9), None, (0, 0, 0, 3)),
        # Whoever ran out earlier saves nobody.
        (3, (900, 1100, 1000, 9), (0, 0, 0, 2), (3, 0, 0, 2)),
    ],
)
def test_a_knockout_takes_the_smallest_bank(number, banks, before, out_in):
    assert after(number, banks, before).out_in == out_in


@pytest.mark.parametrize(
    ("banks", "out_in", "places"),
    [
        ((900, 1200, 1200, 900), (0, 0, 0, 0), [3, 1, 1, 3]),
        ((800, 20, 0, 5), (3, 0, 4, 2), [3, 1, 2, 4]),
        ((0, 5, 0, 10), (2, 2, 2, 0), [3, 2, 3, 1]),
    ],
)
def test_places_go_by_who_is_in_then_by_who_stayed_longest_then_by_banks(banks, out_in, places):
    assert Race(banks, out_in, (0,) * 4).places == places


@pytest.mark.parametrize("seats", [2, 3, 4, 5])
def test_everyone_who_is_in_bets_in_turn_and_going_out_skips_nobody(seats):
    outs = 0
    for key in range(8):
        match, chance, first = (
            Match(RULES, FORMAT, str(key), [None] * seats),
            random.Random(key),
            None,
        )
        while not match.is_over:
            still_in, asked = match.race.still_in, []
            while (seat := match.next_to_bet()) is not None and len(asked) < len(still_in):
                asked.append(seat)
                match.bet(match.standings.allowed(seat, chance.choice([10, 500, 500])))
            start = asked[0] if first is None else first + 1
            assert asked == sorted(still_in, key=lambda it: (it - start) % seats)
            first = asked[0]
            while moves := match.view.moves:
                match.play(Move.HOLD if Move.HOLD in moves else Move.DECLINE)
        outs += any(0 < it < len(match.rounds) for it in match.race.out_in) or seats == 2
    assert outs


def test_a_bet_is_refused_by_the_bank_of_whoever_makes_it():
    match = Match(RULES, FORMAT, "", [None, None])
    match.races, match.marker = [match.race._replace(banks=(40, 2000))], 0
    with pytest.raises(IllegalMove, match="40"):
        match.bet(50)
    assert (match.bet(40), match.next_to_bet()) == ((), 1)
