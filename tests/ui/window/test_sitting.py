"""The strip of results, and the notice of a milestone."""

import pytest
from PySide6.QtWidgets import QAbstractButton, QLabel

from blackjack.ui.play import results
from blackjack.ui.play.results import Remarks
from blackjack.ui.session.worker import Worker
from blackjack.ui.table.cards import CardLabel
from blackjack.ui.widgets.announcer import Announcer

WIN, LOSS, TIE = "10S 9H 10D 8C ", "10S 10H 9D 10C ", "10S 10H 9D 9C "
BLACKJACK = "AS 6H KD 10C "


def looked(seat):
    seat.until(lambda: not seat.window.findChild(Remarks).findChild(Worker).busy)
    return seat.text("remarkLabel")


def test_the_strip_follows_the_results_since_sitting_down(sit):
    seat = sit("casino", WIN + LOSS + TIE + WIN)
    assert not seat["resultsStrip"].isVisible()
    seat.press(*["Return", "H"] * 4)
    assert seat["resultsStrip"].accessibleName().endswith("Won, Lost, Even, and Won.")
    assert "sat down" not in str(seat.words())
    seat.press("Ctrl+2", "H")
    assert not seat["resultsStrip"].isVisible()
    seat.press("Ctrl+3")
    assert not seat["resultsStrip"].isVisible()


def test_the_strip_keeps_ten_results(sit):
    seat = sit("casino", LOSS + "".join(f"K{s} 9{s} Q{s} 8{s} " for s in "SHDC" * 3))
    seat.press(*["Return", "H"] * 11)
    assert seat["resultsStrip"].accessibleName().count("Won") == 10
    assert "Lost" not in seat["resultsStrip"].accessibleName()


def test_neither_strip_nor_notice_is_ahead_of_the_verdict(sit, monkeypatch):
    said = []
    monkeypatch.setattr(Announcer, "say", lambda self, line: said.append(line))
    seat = sit("classic", BLACKJACK, speed="normal")
    seat.press("Return")
    assert (looked(seat), seat.verdict, seat["resultsStrip"].isVisible()) == ("", "", False)
    seat.press("Escape")
    assert looked(seat).startswith("★ Milestone: First blackjack.")
    assert seat["resultsStrip"].isVisible()
    assert said[-1].startswith("Milestone: First blackjack.")


def test_notices_take_turns_and_go_by_themselves(sit, monkeypatch):
    monkeypatch.setattr(results, "NOTICE_MS", 100)
    seat = sit("casino", "AS 6H JS 10C " + WIN + BLACKJACK)
    lines, write = [], seat["remarkLabel"].say
    monkeypatch.setattr(seat["remarkLabel"], "say", lambda it: (lines.append(it), write(it)))
    seat.press("Return", "Return", "H", "Return")
    looked(seat)
    seat.until(lambda: not seat.text("remarkLabel"))
    names = [line.split(".")[0] for line in dict.fromkeys(lines) if line]
    assert names == ["★ Milestone: First blackjack", "★ Milestone: The black jack"]


def test_a_round_from_before_is_no_result_and_no_news(sit):
    seat = sit("classic", BLACKJACK, saved=True)
    seat.press("Return")
    seat.window.close()
    seat = sit("classic", saved=True)
    assert seat.verdict
    assert (looked(seat), seat["resultsStrip"].isVisible()) == ("", False)


@pytest.mark.parametrize(
    ("cards", "keys"),
    [
        ("8S 6H 8D 10C 8H 8C 3D 2D 4D", "P P P T"),
        ("AS 2H AD 2C AH AC 2S 2D AS AD 2S 2S 2H 2D 2C 2H 3S", "D D D D D D H"),
        ("10S AH 9D 9C", ""),
    ],
)
@pytest.mark.parametrize("chart", [False, True])
def test_the_strip_covers_nothing(sit, cards, keys, chart):
    seat = sit("casino", WIN + cards)
    if chart:
        seat.click("besideButton")
    seat.press("Return", "H", "Return", *keys.split())
    others = [it for kind in (QLabel, QAbstractButton) for it in seat.shown(kind)]
    strip = seat.rect("resultsStrip")
    assert [it.objectName() for it in others if it.text() and seat.rect(it).intersects(strip)] == []
    # A card's label takes in a few pixels of its shadow.
    assert strip.bottom() < min(seat.rect(it).top() for it in seat.shown(CardLabel)) + 3
