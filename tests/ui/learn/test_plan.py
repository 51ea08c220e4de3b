import json

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QComboBox

from blackjack.coach.simulator import run
from blackjack.ui.common.worker import Worker

pytestmark = pytest.mark.usefixtures("short_simulation")


def open_plan(sit, **options):
    seat = sit("casino", **options)
    seat.press("Alt+2")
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
    assert (gain[:2], swing[:4], ruin[-6:]) == ("+$", "±$39", "in 100")
    assert (seat.text("rampShare0"), seat.text("rampShare1")) == ("27%", "12%")
    monkeypatch.delattr(run, "full_batch")
    type_in(seat, "bankroll", "1,000,000")
    assert figures(seat) == [gain, swing, "Under 1 in 100"]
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
        ("rounds_an_hour", "3", 100, "Type a whole number from 10 to 500."),
    ],
)
def test_a_wrong_amount_is_named_and_undone_on_leaving(sit, box, text, left, why):
    seat = open_plan(sit)
    type_in(seat, box, text)
    assert (seat.text("planLine"), seat[box].refused) == (why, True)
    seat.press("Tab")
    assert seat[box].typed_number == left
    assert (seat.text("planLine"), seat[box].refused) == (why, False)


def test_the_plan_is_saved(sit, tmp_path):
    seat = open_plan(sit, saved=True)
    type_in(seat, "rampBox-1", "0")
    stored = json.loads((tmp_path / "settings.json").read_text())["plan"]
    assert stored["bets"] == [0, 10, 20, 40, 80, 120, 120]
    assert open_plan(sit, plan=stored)["rampBox-1"].value() == 0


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


def test_leaving_stops_the_work_and_coming_back_goes_on(sit, monkeypatch):
    monkeypatch.setattr("blackjack.study.findings.BATCHES", 10**6)
    seat = sit("casino")
    seat.press("Alt+2")
    seat["planButton"].click()
    seat.until(lambda: seat.text("planProgress").startswith("Simulated rounds"))
    so_far = seat.text("planProgress")
    seat.press("Alt+1")
    assert not any(it.busy for it in seat.window.findChildren(Worker))
    seat.press("Alt+2")
    assert seat.text("planProgress") == so_far
    seat.until(lambda: seat.text("planProgress") != so_far)
