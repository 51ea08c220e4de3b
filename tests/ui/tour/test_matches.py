import os
from dataclasses import replace

import pytest
from PySide6.QtWidgets import QAbstractButton

from blackjack import CLASSIC, Move
from blackjack.coach.rivals import RIVALS, Character, Style
from blackjack.engine.cards import read_cards
from blackjack.engine.match import Format
from blackjack.study.tour import PLACES, SavedMatch, Seat, Tour, new_entry
from blackjack.ui.session.options import FELT, JUDGE, KEYS, LANGUAGE, SPEED
from blackjack.ui.table.table import TableWidget
from blackjack.ui.text.translation import LANGUAGES
from blackjack.ui.tour import match_table
from blackjack.ui.widgets.announcer import Announcer
from cases import new_game
from routes import press


@pytest.fixture(autouse=True)
def one_key(monkeypatch):
    monkeypatch.setattr(os, "urandom", lambda size: bytes([1] * size))


def begin(seat, place="harbour"):
    seat.click("tourButton")
    seat.wait_for_the_coach()
    seat.click(f"{place}Button")
    seat.wait_for_the_coach()
    return seat


def follow_hints(seat):
    """Yields at each hint."""
    while not any(it.objectName() == "resultButton" for it in seat.shown(QAbstractButton)):
        if not seat["hintButton"].isVisible():
            seat.click("nextRoundButton")
        seat.press("T")
        seat.wait_for_the_coach()
        yield
        starred = (
            it for it in Move if seat[f"{it}Button"].isVisible() and seat[f"{it}Button"]._starred
        )
        seat.click(f"{next(starred, 'deal')}Button")


def saved(seat):
    return list(Tour.read(seat.controller.past()).matches.values())


def win_at(seat, places):
    for at, it in enumerate(map(PLACES.get, places)):
        seat.controller.keep(
            [replace(new_entry(it, it.seats, it.format), id=at, finish=1, stars=2)]
        )


def stacked(seat, monkeypatch, rounds, format, place="harbour"):
    """A match in which the rivals bet $100 and hold. Each round names who beats the dealer."""

    def cards(match):
        winners = rounds[match.round_number - 1]
        order = match.standings.order
        second = " ".join("QD" if it in winners else "7D" for it in order)
        return read_cards("KS " * len(order) + "10H " + second + " 8S")

    monkeypatch.setattr("blackjack.engine.match.Match._cards", cards)
    for name in RIVALS:
        monkeypatch.setitem(RIVALS, name, Character(lambda now: 100, Style.DEALER))
    played = SavedMatch(new_entry(PLACES[place], PLACES[place].seats, format), Tour(saved(seat)))
    seat.controller.navigator.go("tour")
    seat.controller.navigator.go("tour/match", played)
    seat.wait_for_the_coach()
    return seat


@pytest.mark.parametrize("table", ["classic", "quick"])
def test_a_match_is_won_and_opens_the_next_place_and_a_felt(sit, table, monkeypatch):
    seat, spoken = sit(table, hints_on=True), []
    monkeypatch.setattr(Announcer, "say", lambda _, line: spoken.append(line))
    stacked(seat, monkeypatch, [[0], [2], [2]], Format(3))
    assert (seat.text("matchHeadline"), seat.text("matchAim"), seat.text("matchRoundLabel")) == (
        "Have the most money after round 3.",
        "The arrow shows who bets first. It moves on each round.",
        "Round 1 of 3",
    )
    assert not seat["tourButton"].isVisible()
    assert seat.window.windowTitle() == "Blackjack – The Harbour (practice)"
    assert seat["hintButton"]._subtitle == "Costs the 3rd ★"
    seat.press("Return", "H", "Return", "X", "Return", "H", "Return", "Return", "T")
    seat.wait_for_the_coach()
    assert "It is your best chance to win the match" in seat.message
    assert seat["hintButton"]._subtitle == ""
    seat.press("H")
    assert seat.text("matchHeadline") == "You win the match!"
    seat.press("Return")
    assert (seat.text("matchFinish"), seat["matchStars"].accessibleName()) == (
        "You win the match!",
        "2 of 3 stars",
    )
    heard = " ".join(spoken)
    assert "Tortoise: Always bets the least." in heard
    assert "Last round! Whoever has the most money after it wins the match. You lead Hare" in heard
    assert "You win the match! 2 of 3 stars." in heard
    assert (
        "1st You $1,950; 2nd Hare $900; 3rd Tortoise $700; 3rd Frog $700."
        in heard.rpartition("2 of 3 stars.")[2]
    )
    assert ("Player" in heard, "Big win" in heard) == (False, False)
    assert (seat.controller.in_progress, seat.controller.past().numbers()) == (False, {})
    seat.click("useFeltButton")
    assert seat.controller.options[FELT] == "harbour"
    seat.press("Esc")
    seat.wait_for_the_coach()
    assert "Harbour" not in seat.window.windowTitle()
    assert seat["riverboatButton"].accessibleName() == "Play the match"
    assert (seat.text("tourStars"), seat["desertButton"].isVisible()) == ("2 of 18 stars", False)
    press(seat, "Looks…")
    assert [seat[f"felt_{it}"].isEnabled() for it in ("violet", "harbour", "riverboat")] == [
        True,
        True,
        False,
    ]


def test_the_race_is_the_headline_and_bets_are_made_on_a_clear_table(sit, monkeypatch):
    rounds = [[2], [0, 1, 2], [0, 1, 2], [0, 2], [0], []]
    seat, told = stacked(sit(), monkeypatch, rounds, Format(6, (4,), (5,), 200)), []
    for bet in (10, 10, 10, 10, 10):
        told.append(seat.text("matchHeadline"))
        assert seat.cards() == []
        seat.type_bet(bet)
        seat.click("dealButton", "holdButton")
        told.append(seat.text("matchHeadline"))
        assert not seat["betBox"].isVisible()
        seat.click("nextRoundButton")
    assert told[1:] == [
        *["You take the lead!"] * 2,
        *["You keep the lead"] * 2,
        # After a third win in a row.
        "You drop to 3rd",
        *("Sprint!", "Hare wins the sprint! +$200", "Knockout!", "Frog is knocked out!"),
    ]
    plates = [seat[f"seat{it}"] for it in (1, 4)]
    assert [it.accessibleName() for it in plates] == ["1st Hare $1,500", "4th Frog $500, out"]
    assert [(it.state.crowned, it.state.mood) for it in plates] == [
        (True, None),
        (False, "dismayed"),
    ]
    assert seat["roundPips"].accessibleName() == "Round 4 is a sprint. Round 5 is a knockout."


def test_the_table_clears_by_itself(sit, monkeypatch):
    monkeypatch.setattr(match_table, "_LINGER", 0)
    seat = stacked(sit(), monkeypatch, [[2], [2], [2]], Format(3))
    seat.click("dealButton", "holdButton")
    seat.until(lambda: seat["dealButton"].isVisible())
    assert (seat.cards(), seat.text("matchHeadline")) == ([], "You take the lead!")


def test_the_graph_names_every_leader(sit):
    """At the Harbour as it first was, Hare and the player end level."""
    harbour, seat = PLACES["harbour"], sit()
    seats = [Seat(it) for it in ("hare", "tortoise", "lion", "frog")]
    played = SavedMatch(replace(new_entry(harbour, seats, Format(8)), shuffle_key="k20"))
    while not (match := played.match).is_over:
        match.play(RIVALS["frog"].move(match.view, None)) if match.view.moves else match.bet(10)
    seat.controller.navigator.go("tour/result", played)
    assert seat["leadChart"].accessibleName().endswith("; Hare and You.")


@pytest.mark.parametrize("speed", ["off", "normal"])
def test_confetti_moves_unless_animation_is_off_and_comes_to_an_end(sit, monkeypatch, speed):
    seat = stacked(sit(), monkeypatch, [[2]], Format(1))
    seat.click("dealButton", "holdButton")
    seat.controller.options.set(SPEED, speed)
    seat.click("resultButton")
    flight = seat["podium"]._flight
    assert (flight.state() == flight.State.Running) == (speed == "normal")
    if speed == "normal":
        flight.setCurrentTime(flight.duration() // 2)
        assert seat["confetti"].drawings
        flight.setCurrentTime(flight.duration())
    assert flight.state() == flight.State.Stopped
    assert bool(seat["confetti"].drawings) == (speed == "off")


def test_a_match_is_saved_before_it_is_shown_and_resumes_on_the_same_cards(sit):
    seat, seen = begin(sit(saved=True)), []
    seat.shown(TableWidget)[0].pacer.shown.connect(lambda: seen.append(saved(seat)[0].bets))
    seat.press("Return")
    assert seen == ["500 10 50 100"]
    assert seat["holdButton"].isEnabled()
    cards, standings = seat.cards(), seat["standings"].accessibleName()
    seat.controller.options.set(LANGUAGE, "system")
    seat.wait_for_the_coach()
    assert seat.cards() == cards
    seat.window.close()
    seat = begin(sit(saved=True))
    assert (seat.cards(), seat["standings"].accessibleName(), len(saved(seat))) == (
        cards,
        standings,
        1,
    )


def test_giving_up_asks_first_and_earns_nothing(sit):
    seat = begin(sit())
    seat.press("Return")
    seat.click("giveUpButton")
    seat.choose("Keep playing")
    assert saved(seat)[0].finish is None
    seat.click("giveUpButton")
    seat.choose("Give up")
    assert [(it.finish, it.stars) for it in saved(seat)] == [(0, 0)]
    assert begin(seat).cards() == []


def test_the_last_place_has_an_ending(sit, monkeypatch):
    seat = sit()
    win_at(seat, list(PLACES)[:5])
    stacked(seat, monkeypatch, [[2]], Format(1), "palace").press("Return", "H", "Return")
    assert seat.text("matchFinish") == "You are the champion of the Tour!"


@pytest.mark.parametrize("language", LANGUAGES)
def test_nothing_is_clipped(sit, language):
    seat = sit(language=language)
    win_at(seat, ["riverboat", "desert"])
    seat.click("tourButton")
    seat.wait_for_the_coach()
    assert seat.clipped() == []
    for _ in follow_hints(begin(seat)):
        assert seat.clipped() == []
    seat.press("Return")
    seat.wait_for_the_coach()
    assert seat.clipped() == []


def test_a_first_launch_offers_lessons_and_the_tour_until_the_first_deal(sit):
    seat = sit(saved=True)
    seat.click("firstTourButton")
    assert seat["tourButton"].isChecked()
    seat.click("tableButton", "firstLessonButton")
    seat.until(lambda: seat.text("lessonLine"))
    seat.click("tableButton", "dealButton", "casinoButton")
    assert not seat["firstTourButton"].isVisible()
    seat.window.close()
    assert not sit("casino", saved=True)["firstTourButton"].isVisible()


def test_leaving_ahead_is_cashing_out(sit):
    seat = sit("classic", "10S 9H 10D 8C")
    seat.press("X", "Return", "H", "Ctrl+N")
    seat.wait_for_the_coach()
    assert "Cash out with $600?" in str(seat.words())
    assert seat.text("cashOutRank") == "It is your best game at this table so far."
    assert seat["bankChart"].accessibleName().endswith("ending at $600")
    assert seat.clipped() == []
    seat.choose("Cash out")
    assert seat.text("bankLabel") == "Bank $500"
    seat.controller._games["classic"] = new_game(CLASSIC, "10S 9H 10D 8C")
    seat.controller.sit_down()
    seat.press("Return", "H", "Ctrl+N")
    seat.wait_for_the_coach()
    assert (
        seat.text("cashOutRank")
        == "It ranks number 2 of your 2 games at this table. The best ended on $600."
    )


def test_a_match_cannot_be_given_up_while_its_last_cards_are_shown(sit, monkeypatch):
    seat = stacked(sit(), monkeypatch, [[2]], Format(1))
    seat.click("dealButton")
    seat.controller.options.set(SPEED, "slow")
    seat.click("holdButton", "giveUpButton")
    assert (seat.dialog(), seat["giveUpButton"].isVisible()) == (None, False)
    assert [(it.finish, it.stars) for it in saved(seat)] == [(1, 3)]


def test_a_waiting_match_names_the_round_at_which_it_resumes(sit):
    seat = begin(sit())
    for move, number in (("deal", 1), ("hold", 2)):
        seat.click(f"{move}Button", "backButton")
        seat.wait_for_the_coach()
        assert seat.text("harbourLine") == f"Your match is waiting, at round {number} of 8."
        assert begin(seat).text("matchRoundLabel") == f"Round {number} of 8"


@pytest.mark.parametrize(
    "meanwhile",
    [
        lambda seat: seat.controller.options.set(JUDGE, "exact"),
        lambda seat: seat.controller.options.set(LANGUAGE, "system"),
        lambda seat: seat.controller.options.set(KEYS, "DHUPRINT"),
        lambda seat: seat.controller.choose_table("casino"),
        lambda seat: seat.press("Alt+3", "Alt+2"),
        lambda seat: (seat.click("backButton"), begin(seat)),
    ],
    ids=["judge", "language", "keys", "table", "page", "back"],
)
def test_a_bet_stands_until_it_is_dealt(sit, meanwhile):
    seat = begin(sit())
    seat.click("dealButton", "holdButton", "nextRoundButton")
    seat.type_bet(135)
    meanwhile(seat)
    seat.wait_for_the_coach()
    seat.click("dealButton")
    assert saved(seat)[0].bets.split(",")[1].split()[2] == "135"


@pytest.mark.parametrize("size", [(800, 600), (1100, 740), (1920, 1080)])
def test_a_late_click_on_deal_does_not_ask_for_a_hint(sit, monkeypatch, size):
    seat = stacked(sit(size=size), monkeypatch, [[0]], Format(1))
    deal = seat.rect("dealButton")
    seat.press("Return")
    assert seat["holdButton"].isEnabled()
    assert not seat.rect("hintButton").contains(deal.center())
