import json
from dataclasses import replace
from random import Random

import pytest

from blackjack import CASINO
from blackjack.coach.counting import HI_LO, KO, ZEN
from blackjack.coach.indices import edge_at
from blackjack.coach.judges import Judge
from blackjack.coach.simulator.results import Simulation, Tally, share_played
from blackjack.engine.view import TableView
from blackjack.storage.settings import Settings
from blackjack.study.findings import Findings, Outlook, bankroll_for, n0, quick_findings, score
from blackjack.study.index_plays import Student, index_plays, name_of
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


def read_plan(stored, table, system=HI_LO):
    settings = Settings(None)
    settings.set("counting_system", system.id)
    settings.set("plan", stored)
    return saved_plan(Options(None, settings), table)


def test_a_plan_comes_back_from_the_settings():
    rules = replace(Plan().rules, decks=2, blackjack_pays=(6, 5), max_bet=200)
    plan = (
        Plan(judge=Judge.CHART, others=3, bankroll=700, spread=8)
        .with_bet(-1, 0)
        .trying(rules, CASINO)
    )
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
        {"spread": 1},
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


def test_each_system_has_its_own_steps_and_ramp():
    released = {"bets": [0, 0, 25, 50, 75, 100, 150], "others": 0, "rules": RELEASED_RULES}
    ko = read_plan(released, HARSH, KO)
    assert ko.ramp == {-9: 15, -6: 15, -4: 20, -1: 40, 2: 80, 4: 120, 7: 120}
    assert [ko.bet_at(count) for count in (-20, -5, -4, -2, 30)] == [15, 15, 20, 20, 120]
    both = released | ko.with_bet(7, 300).stored()
    assert read_plan(both, HARSH, KO).bet_at(7) == 300
    assert read_plan(both, HARSH, ZEN).bets == Plan().bets
    hi_lo = read_plan(both, HARSH)
    assert (list(hi_lo.bets), hi_lo.others, hi_lo.back_counts) == (released["bets"], 0, True)


def test_a_cap_counts_from_the_smallest_bet_and_loses_none():
    plan = Plan(spread=4)
    assert [*plan.ramp.values()] == [10, 10, 20, 40, 40, 40, 40]
    assert [*plan.back_counting(True).ramp.values()] == [0, 0, 20, 40, 80, 80, 80]
    assert replace(plan, spread=0).bet_at(5) == 120


def test_advice_goes_by_the_steps_of_the_shoe_at_the_table():
    for_one_deck = Plan(student=Student(KO)).at(replace(HARSH, decks=1))
    # Sixteen low cards take six decks from −20 to −4, where the bet first rises.
    view = TableView(rules=HARSH, bank=5000, seen=(0, 16, *[0] * 8))
    assert for_one_deck.advice(view, 1) == (-4, 20, 20)


def test_a_trip_ends_behind_a_little_less_often_than_not():
    # Φ(−0.218 × √2000 / 39.3), as nobody runs out.
    assert Outlook(COUNTER, 10**6).behind_after(2000) == pytest.approx(0.402, abs=0.001)
    small = Outlook(COUNTER, 500)
    assert small.behind_after(2000) > small.ruin_within(2000) > 0.7
    assert Outlook(Simulation(10, 0, 0), 500).behind_after(2000) == 0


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


@pytest.mark.parametrize("bankroll", [100, 3000])
def test_a_small_bankroll_plays_every_round_with_the_ramp_that_needs_least(bankroll):
    found = findings()
    plan = found.suggestion(Plan(bankroll=bankroll))
    needed = round(bankroll_for(found.result(plan), 0.05))
    assert (plan.back_counts, needed > bankroll) == (False, True)
    for amount, does in ((needed + 1, True), (needed - 1, False)):
        again = found.suggestion(Plan(bankroll=amount))
        assert (found.result(again).risk_of_ruin(amount) <= 0.05) is does


def test_only_a_back_counter_with_company_is_told_to_sit_out():
    plan = Plan(bankroll=3000).back_counting(True)
    assert findings().suggestion(plan).bets[:2] == (10, 10)
    assert findings().suggestion(replace(plan, others=2)).bets[:2] == (0, 0)


def test_a_suggestion_keeps_to_the_cap_and_raises_the_small_bets_if_it_can_afford_to():
    small, large = (findings().suggestion(Plan(bankroll=it, spread=8)) for it in (3000, 200_000))
    assert (small.bets[0], small.bets[-1]) == (10, 80)
    assert (large.bets[0], large.bets[-1]) == (65, 500)
    assert findings().suggestion(Plan(spread=2)) is None
    assert not findings().can_be_beaten(Plan(spread=2))


def test_a_hopeless_game_gets_no_ramp():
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


def test_a_back_counter_takes_no_cards_while_watching(monkeypatch):
    monkeypatch.setattr("blackjack.coach.simulator.run._MOST_SHOES", 1000)
    seated = Plan(judge=Judge.CHART, others=1, student=Student(KO))
    plan = seated.back_counting(True)
    found, dealt_in = (quick_findings(it, lambda _: None) for it in (plan, seated))
    assert [bool(it.squares) for it in found.by_step().values()] == [False] * 2 + [True] * 5
    assert share_played(found.tallies, plan.ramp) < 0.8 * share_played(dealt_in.tallies, plan.ramp)
    won = sum(plan.bet_at(count) * it.net for count, it in found.tallies.items())
    rounds = sum(it.rounds for it in found.tallies.values())
    assert found.an_hour(plan) == pytest.approx(100 * won / rounds)


def test_the_figures_follow_the_students_index_plays(monkeypatch):
    every = frozenset(name_of(it, HI_LO) for it in index_plays(Plan().setup.rules))
    plans = (Plan(judge=Judge.CHART), Plan(student=Student(dropped=every)), Plan())
    chart, none, twenty = (found_for(it, monkeypatch) for it in plans)
    assert chart == none != twenty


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
