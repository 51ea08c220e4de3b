import os

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QLineEdit

from blackjack.engine.cards import read_cards
from blackjack.study.tour import LONGEST_NAME, Tour
from blackjack.ui.table import action_bar
from blackjack.ui.text.translation import LANGUAGES
from blackjack.ui.widgets.announcer import Announcer
from seat import settle


@pytest.fixture(autouse=True)
def the_first_seat_wins(monkeypatch):
    """With this key, it also begins."""

    def cards(match):
        order = match.standings.order
        second = " ".join("7D" if seat else "QD" for seat in order)
        return read_cards("KS " * len(order) + "10H " + second + " 8S" + " 2C" * 8)

    monkeypatch.setattr(os, "urandom", lambda size: bytes([20] * size))
    monkeypatch.setattr("blackjack.engine.match.Match._cards", cards)


def set_up(seat, *names):
    seat.click("tourButton")
    seat.wait_for_the_coach()
    seat.click("friendsButton")
    seat.wait_for_the_coach()
    for number, name in enumerate(names, 1):
        if not seat[f"name{number}Box"].isVisible():
            seat.click(f"addPerson{number}Button")
        seat[f"name{number}Box"].setText(name)
    return seat


def start(seat):
    seat.click("startMatchButton")
    seat.wait_for_the_coach()
    return seat


def saved(seat):
    return Tour.read(seat.controller.past()).last_with_friends.entry()


def play_out(seat):
    """Yields before each step."""
    while True:
        yield
        live = {it.objectName() for it in seat.shown(QAbstractButton) if it.isEnabled()}
        (name,) = live & {"holdButton", "dealButton", "nextRoundButton", "resultButton"}
        seat.click(name)
        if name == "resultButton":
            return


def test_two_clicks_start_a_match_for_two_that_ends_in_a_tally_and_a_rematch(sit):
    seat = set_up(sit())
    assert [it.accessibleName() for it in seat.shown(QLineEdit)] == ["Name", "Name"]
    start(seat)
    assert not seat["hintButton"].isVisible()
    for wins in (1, 2):
        list(play_out(seat))
        assert seat.text("matchFinish") == "Lion wins the match!"
        assert seat["tally"].accessibleName() == f"Lion: {wins}. Panda: 0."
        seat.choose("Rematch")
        assert "arrow" not in seat.text("matchAim")
        assert (seat.text("matchRoundLabel"), saved(seat).finish) == ("Round 1 of 6", None)
    assert saved(seat).stars == 0


def test_each_turn_is_shown_and_spoken_and_no_bet_or_hint_carries_over(sit, monkeypatch):
    seat, spoken = set_up(sit(), "Ann", "Bo", "Cy"), []
    monkeypatch.setattr(Announcer, "say", lambda _, line: spoken.append(line))
    seat.click("hints2Box")
    start(seat)

    def turn():
        seat.wait_for_the_coach()
        (lit,) = (it.name for it in (seat[f"seat{at}"].state for at in (1, 2, 3)) if it.on_turn)
        assert seat.text("matchHeadline") == f"{lit}'s turn"
        assert f"{lit}'s turn." in " ".join(spoken)
        spoken.clear()
        return lit, seat["hintButton"].isEnabled(), seat["holdButton"]._starred

    for name, bet, button in (
        ("Ann", 135, "Place bet"),
        ("Bo", 20, "Place bet"),
        ("Cy", 75, "Deal"),
    ):
        assert turn() == (name, name == "Bo", False)
        assert (seat["betBox"].value(), seat["dealButton"].accessibleName()) == (50, button)
        seat.type_bet(bet)
        assert ("Press Deal" in seat.message) == (button == "Deal")
        seat.press("Return")
    for name in ("Ann", "Bo", "Cy"):
        assert turn() == (name, name == "Bo", name == "Bo")
        seat.press("H")
    seat.press("Return")
    assert (turn()[0], seat["betBox"].value()) == ("Bo", 20)


@pytest.mark.parametrize("keys", [True, False])
def test_a_doubled_press_never_acts_for_the_next_person(sit, monkeypatch, keys):
    seat = set_up(sit(), "Ann", "Bo", "Cy")
    monkeypatch.setattr(action_bar, "MILLISECONDS", 3_600_000)

    def twice(key, button):
        seat.press(key, key) if keys else seat.click(*[seat[button]] * 2)

    def wait():
        for guard in seat.window.findChildren(action_bar.Guard):
            guard.open()
            guard.timeout.emit()

    start(seat)
    twice("Return", "dealButton")
    assert saved(seat).bets == ""
    for bets in ("50 0 0", "50 50 0", "50 50 50"):
        wait()
        twice("Return", "dealButton")
        assert (saved(seat).bets, saved(seat).moves) == (bets, "")
    for moves in (1, 2, 3):
        wait()
        twice("H", "holdButton")
        assert len(saved(seat).moves.split()) == moves
    wait()
    twice("Return", "nextRoundButton")
    assert (saved(seat).bets, seat.text("matchRoundLabel")) == ("50 50 50", "Round 2 of 6")


def test_the_match_resumes_with_the_right_person_and_the_party_is_remembered(sit):
    seat = set_up(sit(saved=True), "Ann", "Bo")
    seat.click("addRival3Button", "face3Button", "face1Button", "longButton", "hints1Box")
    start(seat).press("X", "Return")
    before = seat.text("matchHeadline"), saved(seat)
    seat.window.close()
    seat = set_up(sit(saved=True))
    assert (seat.text("matchHeadline"), saved(seat)) == before
    assert (seat.text("matchHeadline"), seat.text("seat1Bet")) == ("Bo's turn", "$500")
    seat.click("giveUpButton")
    seat.choose("Give up")
    set_up(seat)
    assert [it.text() for it in seat.shown(QLineEdit)] == ["Ann", "Bo"]
    assert (seat["hints1Box"].isChecked(), seat["longButton"].isChecked()) == (True, True)
    assert [seat[f"face{it}Button"].seat[0] for it in (1, 2, 3)] == ["penguin", "panda", "frog"]
    assert not seat["riverboatTile"].isEnabled()


def test_the_tour_page_tells_of_a_match_with_friends_that_waits(sit):
    seat = start(set_up(sit(saved=True)))
    seat.window.close()
    seat = sit(saved=True)
    seat.click("tourButton")
    seat.wait_for_the_coach()
    assert seat.text("tourLine") == "Your match with friends is waiting, at round 1 of 6."
    set_up(seat).click("giveUpButton")
    seat.choose("Give up")
    seat.wait_for_the_coach()
    assert seat.text("tourLine").startswith("Finish each match")


def test_a_third_person_moves_nobodys_name_or_hints(sit):
    seat = set_up(sit())
    settle()
    before = [seat[it].geometry() for it in ("name1Box", "hints1Box")]
    seat.click("addPerson3Button")
    settle()
    assert seat["remove1Button"].isVisible()
    assert [seat[it].geometry() for it in ("name1Box", "hints1Box")] == before


def test_a_rounds_news_is_not_told_again_to_each_person(sit):
    seat = start(set_up(sit()))
    seat.click("dealButton", "dealButton", "holdButton", "holdButton")
    assert seat.text("matchHeadline") == "Lion takes the lead!"
    seat.click("nextRoundButton")
    assert seat.text("matchAim") == "Lion leads you by $100."


def test_any_name_is_plain_text(sit):
    seat = start(set_up(sit(saved=True), "<b>Zoë</b>", " A&B,  {0} 🎉", "Sam", "sam", ""))
    assert seat.text("matchHeadline") == "<b>Zoë</b>'s turn"
    seat.window.close()
    seat = set_up(sit(saved=True))
    names = ["<b>Zoë</b>", "A&B, {0} 🎉", "Sam (Penguin)", "sam (Piglet)", "Koala"]
    assert [seat[f"seat{it}"].state.name for it in range(1, 6)] == names


def test_too_long_a_name_is_refused_and_kept(sit):
    seat = set_up(sit(), "🎉" * LONGEST_NAME)
    assert seat["startMatchButton"].isEnabled()
    QTest.keyClicks(seat["name1Box"], " x")
    assert seat.text("name1Box").endswith("🎉 x")
    assert not seat["startMatchButton"].isEnabled()
    assert seat.text("partyLine") == "A name can have up to 30 characters."


@pytest.mark.parametrize("language", LANGUAGES)
def test_five_seats_fit_the_smallest_window(sit, language):
    seat = set_up(sit(language=language), "Maximiliane-Alexandra Müller", "")
    seat.click("hints1Box", "addRival3Button", "addRival4Button", "addRival5Button")
    assert seat.clipped() == []
    for _ in play_out(start(seat)):
        seat.wait_for_the_coach()
        assert seat.clipped() == []
    seat.wait_for_the_coach()
    assert seat.clipped() == []
    # Five names need as much room as the graph.
    assert seat["podium"].width() >= seat["chanceChart"].width()
