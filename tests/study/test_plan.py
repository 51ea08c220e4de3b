import json
from dataclasses import replace
from random import Random

import pytest

from blackjack import CASINO
from blackjack.coach.indices import edge_at
from blackjack.coach.judges import Judge
from blackjack.coach.simulator.results import Simulation, Tally
from blackjack.storage.settings import Settings
from blackjack.study.findings import Findings, Outlook, bankroll_for, n0, score
from blackjack.study.plan import Plan
from blackjack.ui.session.options import Options
from blackjack.ui.session.plan import saved_plan

# Percent of the rounds, and the player's edge in percent, at Casino's default rules.
SHOE = {-3: (28, -2), -1: (19, -0.6), 0: (27, -0.1), 1: (12, 0.5), 2: (6, 1), 3: (4, 1.5)}
SHOE |= {4: (2, 2), 6: (2, 3)}
HARSH = replace(CASINO, dealer_draws_soft_17=True, surrender=False, min_bet=15, max_bet=500)
# What the last release saved with a plan whose rules were never changed.
RELEASED_RULES = json.loads(
    """{"decks": 6, "shuffle_after": 0.75, "dealer_draws_soft_17": false, "blackjack_pays": [3, 2],
    "double_on": "any", "double_after_split": true, "surrender": true, "max_hands": 4,
    "resplit_aces": false, "draw_split_aces": false, "no_hole_card": false,
    "min_bet": 10, "max_bet": 500}"""
)
COUNTER = Simulation(rounds=10**8, mean=0.218, sd=39.3)


def findings(handicap=0):
    tallies = {
        count: Tally(share * 10**6, share * 10**4 * (edge - handicap), 1.3 * share * 10**6)
        for count, (share, edge) in SHOE.items()
    }
    return Findings(Plan().setup, tallies, 1, 0.003)


def read_plan(stored, table):
    settings = Settings(None)
    settings.set("plan", stored)
    return saved_plan(Options(None, settings), table)


def test_a_plan_comes_back_from_the_settings():
    rules = replace(Plan().rules, decks=2, blackjack_pays=(6, 5), max_bet=200)
    plan = Plan(judge=Judge.CHART, others=3, bankroll=700).with_bet(-1, 0).trying(rules, CASINO)
    assert read_plan(plan.stored(), CASINO) == plan


def test_a_plan_follows_the_table_unless_it_has_rules_of_its_own():
    for plan in (Plan().at(CASINO), Plan().trying(CASINO, CASINO)):
        assert read_plan(plan.stored(), HARSH).differences(HARSH) == []
    own = read_plan(Plan().trying(Plan().rules, CASINO).stored(), HARSH)
    assert own.differences(HARSH) == ["dealer_draws_soft_17", "surrender", "min_bet"]


def test_a_plan_of_the_last_release_keeps_only_rules_that_were_chosen():
    followed = read_plan({"rules": RELEASED_RULES}, HARSH)
    assert (followed.own_rules, followed.differences(HARSH)) == (False, [])
    kept = read_plan({"rules": RELEASED_RULES | {"decks": 2}}, HARSH)
    assert (kept.own_rules, kept.rules) == (True, replace(Plan().rules, decks=2))


@pytest.mark.parametrize(
    "stored",
    [
        {"bets": [10, 20]},
        {"bets": [10, 10, 20, 40, 80, 120, -5]},
        {"bets": [10, 10, 20, 40, 80, 120, "all"]},
        {"rules": 6, "judge": ["count"], "others": 5, "bankroll": 0, "rounds_an_hour": True},
        {"rules": {"decks": 3}},
        {"rules": {"min_bet": "ten"}},
        {"rules": {"min_bet": 600}},
    ],
)
def test_what_makes_no_sense_takes_its_default(stored):
    assert read_plan(stored, CASINO) == Plan().at(CASINO)


def test_other_limits_bring_the_bets_within_them_and_lose_none():
    plan = Plan().with_bet(-1, 0).at(replace(Plan().rules, min_bet=25, max_bet=100))
    assert [*plan.ramp.values()] == [0, 25, 25, 40, 80, 100, 100]
    assert [plan.bet_at(count) for count in (-9, 2, 9)] == [0, 40, 100]
    stored = plan.with_bet(2, 50).stored()
    assert read_plan(stored, HARSH).bet_at(9) == 120


def test_the_experts_figures_have_their_worked_values():
    assert (round(n0(COUNTER)), round(score(COUNTER), 1)) == (32_499, 30.8)
    assert COUNTER.risk_of_ruin(bankroll_for(COUNTER, 0.05)) == pytest.approx(0.05)


def test_the_risk_for_a_trip():
    # Wizard of Odds, blackjack appendix 12: 40 units are lost within 200 rounds 1.5% of the time.
    flat = Outlook(Simulation(10**8, -0.0041, 1.15), 40)
    assert flat.ruin_within(200) == pytest.approx(0.015, abs=0.001)
    for_ever = Outlook(COUNTER, 10_000).ruin_within(10**9)
    assert for_ever == pytest.approx(COUNTER.risk_of_ruin(10_000))
    assert Outlook(Simulation(10**8, -1, 11), 10**7).ruin_within(100) == 0


def test_the_bands_hold_their_share_of_players_though_some_are_ruined():
    outlook, chance = Outlook(COUNTER, 6000), Random(1)
    ends = [outlook.career(50_000, 100, chance)[-1] for _ in range(1000)]
    assert outlook.quantile(0.05, 50_000) == 0
    for share in (0.25, 0.5, 0.95):
        edge = outlook.quantile(share, 50_000)
        assert sum(end <= edge for end in ends) / 1000 == pytest.approx(share, abs=0.04)


def test_a_suggested_ramp_rises_in_whole_chips_and_keeps_to_the_risk():
    found = findings()
    small, large = (found.suggestion(Plan(bankroll=it)) for it in (20_000, 200_000))
    assert small.bets[:2] == (10, 10)
    assert list(small.bets) == sorted(small.bets)
    assert not any(bet % 5 for bet in small.bets)
    assert 0.04 < found.result(small).risk_of_ruin(20_000) <= 0.05
    assert small.bets[-1] < large.bets[-1] == 500


def test_a_small_bankroll_is_told_to_sit_out_and_a_hopeless_game_gets_no_ramp():
    assert findings().suggestion(Plan(bankroll=3000)).bets[:2] == (0, 0)
    assert findings(handicap=4).suggestion(Plan()) is None
    assert findings().can_be_beaten(Plan())
    assert not findings().can_be_beaten(Plan().at(replace(Plan().rules, max_bet=20)))


def found_for(plan, monkeypatch):
    monkeypatch.setattr("blackjack.coach.simulator.run._MOST_SHOES", 2000)
    found = Findings(plan.setup)
    while not found.batches:
        found = found.with_next_batch(lambda _: None)
    return found.result(plan)


def test_other_players_use_up_the_shoe(monkeypatch):
    plans = (Plan(judge=Judge.CHART, others=it) for it in (0, 1, 4))
    alone, *shared = (found_for(it, monkeypatch).rounds for it in plans)
    # The dealer takes about as many cards as a spot.
    assert [it / alone for it in shared] == pytest.approx([2 / 3, 2 / 6], abs=0.02)


def test_the_judge_makes_the_moves(monkeypatch):
    chart, count = (found_for(Plan(judge=it), monkeypatch) for it in (Judge.CHART, Judge.COUNT))
    # It doubles and splits more often where its bets are high.
    assert count.sd > 1.01 * chart.sd


def test_findings_start_by_the_chart_and_then_add_up_by_the_count():
    steps = [Findings(Plan().setup)]
    for _ in range(3):
        steps.append(steps[-1].with_next_batch(lambda _: None))
    assert [it.by_chart_for_now for it in steps] == [False, True, False, False]
    first, second = (it.result(Plan()) for it in steps[2:])
    assert second.rounds == pytest.approx(2 * first.rounds, rel=0.01)
    assert second.mean != pytest.approx(first.mean, rel=1e-4)
    # Statistics prices a bet at +2 as the simulator finds it.
    assert steps[-1].tallies[2].edge == pytest.approx(-edge_at(CASINO, 2.4), abs=0.005)
