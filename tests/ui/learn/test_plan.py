import json
from dataclasses import replace

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QComboBox

from blackjack import CASINO
from blackjack.coach.simulator import run
from blackjack.ui.session.options import SYSTEM
from blackjack.ui.session.plan import save_plan, saved_plan
from blackjack.ui.session.worker import Worker

pytestmark = pytest.mark.usefixtures("short_simulation")

ROOMY = replace(CASINO, min_bet=10, max_bet=500)
HARSH = replace(ROOMY, dealer_draws_soft_17=True, surrender=False, min_bet=15)


def open_plan(sit, rules=ROOMY, **options):
    seat = sit("casino", rules=rules, **options)
    seat.press("Alt+3")
    seat["planButton"].click()
    seat.wait_for_the_coach()
    return seat


def type_in(seat, name, text):
    seat[name].take_keys()
    QTest.keyClicks(seat[name], text)


def figures(seat):
    return [seat.text(f"{name}Figure") for name in ("gain", "swing", "ruin")]


def test_a_bet_or_the_bankroll_changes_the_figures_with_no_new_simulation(sit, monkeypatch):
    seat = open_plan(sit)
    gain, swing, ruin = figures(seat)
    assert (gain[:2], swing[:4], ruin[-6:]) == ("+$", "±$38", "in 100")
    assert (seat.text("rampShare0"), seat.text("rampShare1")) == ("27%", "12%")
    monkeypatch.delattr(run, "full_batch")
    type_in(seat, "bankroll", "1,000,000")
    assert figures(seat) == [gain, swing, "Under 1 in 100"]
    type_in(seat, "bankroll", "10,000,000")
    assert (figures(seat)[2], seat["bankroll"].number) == ("Under 1 in 100", 10_000_000)
    for step in range(1, 6):
        type_in(seat, f"rampBox{step}", "10")
    assert (figures(seat)[0][:2], figures(seat)[2]) == ("−$", "100 in 100")
    assert seat.text("planLine") == "This ramp loses money in the long run."
    seat.wait_for_the_coach()


@pytest.mark.parametrize(
    ("box", "text", "left", "why"),
    [
        ("rampBox2", "5", 40, "The smallest bet is $10."),
        ("rampBox2", "501", 40, "The table's limit is $500."),
        ("rampBox2", "12.5", 40, "Type a whole number of dollars, such as 25."),
        ("bankroll", "1k", 10_000, "Type a whole number of dollars, such as 25."),
        ("bankroll", "1m", 10_000, "Type a whole number of dollars, such as 25."),
        ("bankroll", "3333333333", 10_000, "Type a whole number from 1 to 10,000,000."),
        ("rounds_an_hour", "3", 100, "Type a whole number from 10 to 500."),
    ],
)
def test_a_wrong_amount_is_named_and_undone_on_leaving(sit, box, text, left, why):
    seat = open_plan(sit)
    before = figures(seat)
    type_in(seat, box, text)
    assert figures(seat) == before
    assert (seat.text("planLine"), seat[box].property("refused")) == (why, True)
    seat.press("Tab")
    assert seat[box].typed_number == left
    assert (seat.text("planLine"), seat[box].property("refused")) == (why, False)


def test_the_plan_is_saved(sit, tmp_path):
    seat = open_plan(sit, saved=True)
    type_in(seat, "rampBox-1", "0")
    stored = json.loads((tmp_path / "settings.json").read_text())["plan"]
    assert stored["bets"] == [0, 10, 20, 40, 80, 120, 120]
    assert open_plan(sit, plan=stored)["rampBox-1"].value() == 0


@pytest.mark.parametrize(
    ("plan", "ending"),
    [
        (
            {"bets": [600] * 7},
            "The table's largest bet, $500, caps your ramp: raise it with “Change…”.",
        ),
        ({"spread": 8}, "Your spread allows $80 at most."),
        ({"bets": [10, 10, 20, 40, 80, 90, 90]}, "To sit out, type 0."),
    ],
)
def test_the_limit_that_binds_the_ramp_is_named(sit, plan, ending):
    assert open_plan(sit, plan={"judge": "chart", **plan}).text("planLine").endswith(ending)


def test_the_plan_follows_the_rules_in_force_and_names_them(sit):
    seat = open_plan(sit, plan={"judge": "chart"})
    before = figures(seat)
    seat.controller.start_new_game(HARSH)
    seat.wait_for_the_coach()
    assert seat.text("planTable") == (
        "6 decks · Blackjack pays 3 to 2 · Dealer draws on soft 17 · No surrender · "
        "Shuffled once 75% is dealt · Bets $15 to $500 · Alone at the table · "
        "Hi-Lo · Moves by the chart alone"
    )
    assert (seat["rampBox0"].value(), seat["casinosRulesButton"].isVisible()) == (15, False)
    assert "The table's smallest bet, $15, lifts your ramp" in seat.text("planLine")
    assert figures(seat)[0] != before[0]
    assert "perfect" not in str(seat.words())


def test_other_rules_are_said_to_differ_and_one_click_leads_back(sit):
    seat = open_plan(sit, HARSH, plan={"judge": "chart"})
    at_casino = figures(seat)
    seat.click("changeButton")
    seat.choose("Casino's own")
    seat.choose("Use this table")
    assert seat.text("planDifferences") == (
        "Your plan tries other rules. "
        "Casino now has: Dealer draws on soft 17 · No surrender · Bets $15 to $500"
    )
    assert (seat.controller.view.rules, seat.controller.own_tables.by_name()) == (HARSH, {})
    seat.click("casinosRulesButton")
    seat.wait_for_the_coach()
    assert (figures(seat), seat["planDifferences"].isVisible()) == (at_casino, False)


def test_rules_that_are_tried_and_the_way_back_are_both_saved(sit):
    # These are also the rules of a plan that an earlier release saved without any being chosen.
    options = open_plan(sit, saved=True).controller.options
    following = saved_plan(options, HARSH)
    trying = following.trying(ROOMY, HARSH)
    for before, after in ((following, trying), (trying, following)):
        save_plan(options, before, after)
        assert saved_plan(options, HARSH) == after


@pytest.mark.parametrize(("box", "choice"), [("othersBox", 4), ("judgeBox", 1)])
def test_the_other_players_and_the_judge_change_the_figures(sit, box, choice):
    seat = open_plan(sit)
    before = figures(seat)
    seat.click("changeButton")
    seat[box].setCurrentIndex(choice)
    chosen = seat[box].currentText()
    seat.choose("Use this table")
    seat.wait_for_the_coach()
    assert chosen in seat.text("planTable")
    assert figures(seat) != before


def test_a_shuffle_every_round_is_called_unbeatable(sit):
    seat = open_plan(sit)
    seat.click("changeButton")
    seat.dialog().findChild(QComboBox, "shuffle_after").setCurrentIndex(0)
    seat["shuffle_after"].activated.emit(0)
    seat.choose("Use this table")
    assert figures(seat) == ["…"] * 3
    seat.wait_for_the_coach()
    assert seat.text("planLine").endswith("No ramp beats this game.")
    seat.click("suggestButton")
    assert (seat.text("planLine"), seat["rampBox5"].value()) == ("No ramp beats this game.", 120)


def bets(seat):
    return [seat[f"rampBox{step}"].typed_number for step in range(-1, 6)]


def test_suggest_one_plays_every_round_and_names_the_bankroll_that_would_do(sit):
    seat = open_plan(sit, plan={"judge": "chart", "bankroll": 500})
    seat.click("suggestButton")
    start, amount = seat.text("planLine").rsplit("$", 1)
    assert start.startswith("A risk of ruin of 5% is out of reach if you bet $10 or more on every")
    assert min(bets(seat)) == 10
    type_in(seat, "bankroll", amount.removesuffix(". Try back-counting."))
    assert figures(seat)[2] == "5 in 100"


def test_back_counting_brings_other_players_and_counts_the_watched_rounds(sit):
    seat = open_plan(sit, plan={"judge": "chart"})
    seat["backCountingBox"].click()
    seat.wait_for_the_coach()
    assert ("2 other players" in seat.text("planTable"), bets(seat)[:3]) == (True, [0, 0, 20])
    type_in(seat, "rampBox5", "150")
    assert seat.text("planLine").endswith("and watch the rest. An hour includes both.")
    assert seat.text("rampEdge0") == "–"
    seat["backCountingBox"].click()
    assert bets(seat)[:3] == [10, 10, 20]
    seat.wait_for_the_coach()


def test_a_saved_plan_that_sits_out_alone_opens_whole_and_is_told_why_not(sit):
    saved = [0, 0, 15, 30, 45, 60, 90]
    seat = open_plan(sit, plan={"judge": "chart", "bets": saved})
    assert (bets(seat), seat["backCountingBox"].isChecked()) == (saved, True)
    assert "Alone at the table" in seat.text("planTable")
    assert seat.text("planLine").startswith("Nobody deals while you sit out alone")


def test_the_cap_holds_for_the_ramp_and_for_what_is_typed(sit):
    seat = open_plan(sit, plan={"judge": "chart"})
    seat["spreadBox"].activated.emit(seat["spreadBox"].findText("Spread up to 1–6"))
    assert bets(seat) == [10, 10, 20, 40, 60, 60, 60]
    type_in(seat, "rampBox5", "70")
    assert seat.text("planLine") == "Your spread allows $60 at most."
    for step in (-1, 0):
        type_in(seat, f"rampBox{step}", "15")
    assert bets(seat)[:6] == [15, 15, 20, 40, 80, 90]


def test_the_trip_is_in_plain_view_and_follows_its_length(sit):
    seat = open_plan(sit, plan={"judge": "chart", "bankroll": 6000})
    names = ("behindFigure", "brokeFigure")
    assert all(seat[it].isVisible() for it in (*names, "trip_hours"))
    short = [float(seat.text(it).rstrip("%")) for it in names]
    type_in(seat, "trip_hours", "200")
    behind, broke = (float(seat.text(it).rstrip("%")) for it in names)
    assert short[1] < broke < behind < short[0] < 50


def test_the_screen_follows_the_system_and_each_keeps_its_ramp(sit):
    seat = open_plan(sit, plan={"judge": "chart"})
    type_in(seat, "rampBox5", "200")
    seat.controller.options.set(SYSTEM, "ko")
    seat.wait_for_the_coach()
    assert [seat[f"rampBox{it}"].accessibleName() for it in (-9, -4)] == [
        "Bet at a running count of ≤−7",
        "Bet at a running count of ≥−4",
    ]
    assert (seat["rampBox7"].value(), figures(seat)[0][:2]) == (120, "+$")
    type_in(seat, "rampBox7", "300")
    seat.controller.options.set(SYSTEM, "hi-lo")
    seat.wait_for_the_coach()
    assert seat["rampBox5"].value() == 200
    assert seat.controller.options.settings.get("plan", {})["ko_bets"][-1] == 300


def test_leaving_stops_the_work_and_coming_back_goes_on(sit, monkeypatch):
    monkeypatch.setattr("blackjack.study.findings.BATCHES", 10**6)
    seat = sit("casino")
    seat.press("Alt+3")
    seat["planButton"].click()
    seat.until(lambda: seat.text("planProgress").startswith("Simulated rounds"))
    so_far = seat.text("planProgress")
    seat.press("Alt+1")
    assert not any(it.busy for it in seat.window.findChildren(Worker))
    seat.press("Alt+3")
    assert seat.text("planProgress") == so_far
    seat.until(lambda: seat.text("planProgress") != so_far)
