"""The plan and the rehearsal, in every language, in the smallest window.

With SCREENSHOTS set to a folder, it leaves a picture of each there.
"""

import os
import sys
from pathlib import Path

import pytest

from blackjack.ui.text.translation import LANGUAGES
from blackjack.ui.widgets.buttons import Button
from students import play_through

# The largest amounts, and a count at which it sits out.
PLAN = {
    "rules": {"decks": 2, "min_bet": 100, "max_bet": 10_000},
    "bets": [0, 100, 500, 1000, 2500, 5000, 10_000],
    "bankroll": 1_000_000,
    "others": 4,
}


def screens(seat):
    seat.press("Alt+3")
    seat["planButton"].click()
    yield "plan"
    seat.click("suggestButton", "expertsButton")
    yield "experts"
    seat.click("changeButton")
    yield "plan's table"
    seat.dialog().close()
    seat.focus()
    seat.click("rehearseButton")
    yield "betting lesson"
    seat.click("betDrillButton")
    seat.press("Return")
    yield "bet drill"
    seat.press("Esc")
    seat.click("shoeButton")
    yield "rehearsal bet"
    seat.press("Return")
    yield "rehearsal round"
    while not seat["countBox"].isVisible():
        seat.press("N", "H", "Return")
    yield "rehearsal count"
    while not seat.window.findChildren(Button, "scoreButton"):
        seat.press(*(["9"] if seat["countBox"].isVisible() else ["N", "H"]), "Return")
    seat.press("Return")
    yield "rehearsal score"
    next(it for it in seat.shown(Button) if it.objectName().startswith("replay")).click()
    yield "rehearsal replay"
    seat.controller.navigator.go("learn/rehearsal")
    seat.click("examButton")
    yield "exam"
    seat.press("Alt+1")
    play_through(seat.controller.navigator.subjects["learn/rehearsal/exam"], bet=10_000)
    seat.press("Alt+3")
    yield "exam over"
    seat.press("Return")
    yield "exam verdict"
    seat.press("F3")
    seat.click("countingButton")
    yield "counting scores"


@pytest.mark.skipif(sys.platform != "linux", reason="other systems measure type differently")
@pytest.mark.parametrize("language", LANGUAGES)
def test_nothing_is_clipped(sit, short_simulation, language):
    seat, clipped = sit("casino", language=language, plan=PLAN), {}
    for name in screens(seat):
        seat.wait_for_the_coach()
        shown = seat.dialog() or seat.window
        assert shown.size().boundedTo(seat.window.size()) == shown.size(), name
        if texts := seat.clipped():
            clipped[name] = texts
        if folder := os.environ.get("SCREENSHOTS"):
            shown.grab().save(str(Path(folder, f"{language} {name}.png")))
    assert clipped == {}
