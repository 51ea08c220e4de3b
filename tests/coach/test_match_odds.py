import csv
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from blackjack import CASINO, CLASSIC, QUICK, match_odds

RULES = replace(CASINO, bank=1000, min_bet=10, max_bet=500)
PLAIN = replace(RULES, decks=8, max_hands=1, surrender=False, insurance=False)
REFERENCE = Path(__file__).parents[1] / "data" / "odds" / "last_round.csv"


@pytest.mark.parametrize("row", list(csv.DictReader(REFERENCE.read_text().splitlines())))
def test_the_last_bettors_chances_agree_with_enumeration(row):
    odds = match_odds(PLAIN, *(map(int, row[it].split()) for it in ("banks", "bets")))
    for bet in (10, 250, 500):
        assert odds[min(bet, max(odds))] == pytest.approx(float(row[f"chance_at_{bet}"]), abs=0.004)
    assert odds[int(row["best_bet"])] == pytest.approx(float(row["best_chance"]), abs=0.004)
    assert max(odds.values()) - odds[int(row["best_bet"])] < 0.001


@pytest.mark.parametrize(
    ("rule", "banks", "bets", "bet"),
    [
        # Only three stakes reach the leader.
        ({"max_hands": 2}, [3310, 2000], [10], 500),
        # Half of the bet can be spared, and the whole cannot.
        ({"surrender": True}, [900, 1000], [10], 150),
        ({"insurance": True}, [1000, 1010], [10], 200),
    ],
)
def test_a_rule_that_gives_a_way_to_win_raises_the_chance(rule, banks, bets, bet):
    without, with_it = (match_odds(it, banks, bets)[bet] for it in (PLAIN, replace(PLAIN, **rule)))
    assert with_it > without + 0.005


def test_a_blackjack_counts_for_what_the_house_pays():
    assert match_odds(replace(PLAIN, blackjack_pays=(6, 5)), [1700, 990], [10])[500] == 0
    assert match_odds(PLAIN, [1700, 990], [10])[500] == pytest.approx(0.045, abs=0.002)


@pytest.mark.parametrize("rules", [RULES, replace(RULES, no_hole_card=True), CLASSIC])
@pytest.mark.parametrize("rounds_left", [1, 3])
def test_every_legal_bet_has_a_chance_and_the_same_each_time(rules, rounds_left):
    odds = match_odds(rules, [400, 333, 350], [50], rounds_left=rounds_left)
    assert list(odds) == list(range(rules.min_bet, min(333, rules.max_bet) + 1))
    assert 0.1 < max(odds.values()) < 0.6
    assert odds == match_odds(rules, np.array([400, 333, 350]), (50.0,), rounds_left=rounds_left)


def test_a_lead_that_nobody_can_reach_is_a_sure_win():
    assert match_odds(RULES, [5000, 100], [])[10] == 1
    assert match_odds(RULES, [50_000, 100], [], rounds_left=4)[10] == 1


def test_a_bet_above_the_bank_is_the_whole_bank():
    assert match_odds(RULES, [300, 400], [500]) == match_odds(RULES, [300, 400], [300])


@pytest.mark.parametrize(
    ("change", "error", "words"),
    [
        ({"rules": "casino"}, TypeError, "Expected rules"),
        ({"rules": QUICK}, ValueError, "table with bets"),
        ({"rules": replace(RULES, blackjack_pays=(11, 1))}, ValueError, "at most 10 to 1"),
        ({"rules": replace(RULES, max_bet=10_001), "banks": [10**6] * 2}, ValueError, "10,000"),
        ({"banks": "1000 1000"}, TypeError, "banks as a list"),
        ({"bets": 100}, TypeError, "bets as a list"),
        ({"banks": [1000]}, ValueError, "2 to 5 banks"),
        ({"banks": range(10, 10**12)}, ValueError, "2 to 5 banks"),
        ({"banks": [1000, 9]}, ValueError, "A bank is .* from 10 .* not 9"),
        ({"banks": [1000, float("nan")]}, ValueError, "A bank is"),
        ({"bets": [501]}, ValueError, "A bet is .* to 500, not 501"),
        ({"bets": [10.5]}, ValueError, "A bet is"),
        ({"bets": [10, 10]}, ValueError, "fewer than banks"),
        ({"rounds_left": 0}, ValueError, "from 1 to 100"),
        ({"rounds_left": 101}, ValueError, "from 1 to 100"),
    ],
)
def test_bad_input_is_refused_with_its_cause(change, error, words):
    with pytest.raises(error, match=words):
        match_odds(**{"rules": RULES, "banks": [1000, 1000], "bets": []} | change)
