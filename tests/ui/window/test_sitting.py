"""The notice of a milestone."""

from blackjack.ui.play import results
from blackjack.ui.play.results import Remarks
from blackjack.ui.session.worker import Worker
from blackjack.ui.widgets.announcer import Announcer

WIN = "10S 9H 10D 8C "
BLACKJACK = "AS 6H KD 10C "


def looked(seat):
    seat.until(lambda: not seat.window.findChild(Remarks).findChild(Worker).busy)
    return seat.text("remarkLabel")


def test_no_notice_is_ahead_of_the_verdict(sit, monkeypatch):
    said = []
    monkeypatch.setattr(Announcer, "say", lambda self, line: said.append(line))
    seat = sit("classic", BLACKJACK, speed="normal")
    seat.press("Return")
    assert (looked(seat), seat.verdict) == ("", "")
    seat.press("Escape")
    assert looked(seat).startswith("★ Milestone: First blackjack.")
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


def test_a_round_from_before_is_no_news(sit):
    seat = sit("classic", BLACKJACK, saved=True)
    seat.press("Return")
    seat.window.close()
    seat = sit("classic", saved=True)
    assert seat.verdict
    assert looked(seat) == ""
