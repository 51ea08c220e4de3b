"""Every page and dialog, in every language, in the smallest window.

With SCREENSHOTS set to a folder, it leaves a picture of each there.
"""

import os
import sys
from dataclasses import replace
from datetime import date
from functools import partial
from pathlib import Path

import pytest
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QCheckBox

from blackjack import CASINO, Move
from blackjack.study.counting import Drill
from blackjack.study.daily import Deal
from blackjack.study.lessons import LESSONS
from blackjack.ui.app import menus
from blackjack.ui.text import progress
from blackjack.ui.text.translation import LANGUAGES

DAY = date(2026, 12, 26)
ONE_DECK = replace(CASINO, decks=1)
SPLIT_ROUND = "8S 10D 8D 10C 10H 3S 10S"


def at_the_tables(sit):
    seat = sit("classic", "10S 9H 6D 8C KS", bank=20, remarks=True, dealer_chances=True)
    yield "welcome", seat
    seat.press("X", "Return", "T")
    yield "hint", seat
    seat.press("H")
    yield "game over", seat
    seat.press("Ctrl+2", "T")
    yield "quick", seat
    seat.press("H")
    yield "quick verdict", seat
    seat.press("F2")
    yield "quick keeps nothing", seat

    seat = sit("casino", f"{SPLIT_ROUND} AS AH KD 9C", rules=ONE_DECK, count=True, ask_count=True)
    yield "casino", seat
    seat.press("Return", "P", "T")
    yield "split", seat
    seat.press("H", "U")
    yield "split verdict", seat
    seat.press("Return", "T")
    yield "even money", seat
    seat.press("N", "C")
    yield "chart beside", seat


def on_progress(sit):
    seat = sit("casino", SPLIT_ROUND, rules=ONE_DECK)
    seat.press("F3")
    yield "no rounds", seat
    seat.press("Esc", "Return", "P", "H", "U")
    for name, key in (("statistics", "F3"), ("records", "Shift+F2"), ("fair", "Shift+F3")):
        seat.press(key)
        yield name, seat
    seat.click("prizesButton")
    yield "prizes", seat
    seat.press("F2")
    yield "history", seat
    seat.press("Ctrl+Left", "Right")
    yield "replay", seat
    seat.choose(progress.ERASE())
    yield "erase", seat


def on_learn(sit):
    seat = sit("casino", rules=ONE_DECK)
    seat.controller.today = lambda: DAY
    seat.press("Alt+3")
    yield "learn", seat
    seat["lessonsButton"].click()
    for lesson in LESSONS:
        for step, button in enumerate([*lesson.moves, "next"]):
            yield f"lesson {lesson.id} {step}", seat
            seat.click(f"{button}Button")
    yield "practice", seat
    while not seat["nextButton"].isEnabled():
        seat.click("drawButton")
        seat.wait_for_the_coach()
    yield "wrong answer", seat
    for activity in ("mistakes", "chart", "map", "daily", "counting"):
        seat.press("Alt+3")
        seat[f"{activity}Button"].click()
        yield activity, seat
    for name in ("system", "plays"):
        seat.wait_for_the_coach()
        seat.click("indicesStep", f"{name}Button")
        yield name, seat
        seat.dialog().close()
        seat.focus()
    for drill in Drill:
        seat[f"{drill}Step"].click()
        yield f"about {drill}", seat
        seat.click("drillStartButton")
        yield f"drill {drill}", seat


def after_a_days_deal(sit):
    seat, deal = sit("classic"), Deal("classic", DAY)
    for _ in range(20):
        deal.deal()
        if deal.view.moves:
            deal.play(Move.HOLD)
    seat.controller.keep([deal.entry()])
    seat.controller.today = lambda: DAY
    seat.press("Alt+3")
    seat["dailyButton"].click()
    yield "day's result", seat
    seat.click("differencesButton")
    yield "day's differences", seat
    seat.click("replay1Button")
    yield "day's replay", seat


def in_dialogs(sit):
    seat = sit("casino", "10S 6H 9D 5C", rules=replace(ONE_DECK, no_hole_card=True))
    seat.press("Return")
    for name, key in (("rules", "F1"), ("about", "Shift+F1"), ("new game", "Ctrl+N")):
        seat.press(key)
        yield name, seat
        seat.dialog().close()
        seat.focus()
    seat.press("Ctrl+R")
    yield "house rules", seat
    seat.shown(QCheckBox)[0].click()
    yield "every rule", seat
    seat.dialog().close()
    next(
        it for it in seat.window.findChildren(QAction) if it.text() == menus._LOOKS.label()
    ).trigger()
    yield "looks", seat


@pytest.mark.skipif(sys.platform != "linux", reason="other systems measure type differently")
@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    "tour", [at_the_tables, on_progress, on_learn, after_a_days_deal, in_dialogs]
)
def test_nothing_is_clipped(sit, tour, language):
    clipped = {}
    for name, seat in tour(partial(sit, language=language)):
        seat.wait_for_the_coach()
        shown = seat.dialog() or seat.window
        assert shown.size().boundedTo(seat.window.size()) == shown.size(), name
        if texts := seat.clipped():
            clipped[name] = texts
        if folder := os.environ.get("SCREENSHOTS"):
            shown.grab().save(str(Path(folder, f"{language} {name}.png")))
    assert clipped == {}
