import os

import pytest
from PySide6.QtWidgets import QAbstractButton

from blackjack import CLASSIC, Move
from blackjack.storage.entries import MatchEntry
from blackjack.study.tour import PLACES, Tour
from blackjack.ui.session.options import JUDGE, KEYS, LANGUAGE, SPEED
from blackjack.ui.table.table import TableWidget
from blackjack.ui.text.translation import LANGUAGES
from blackjack.ui.widgets.announcer import Announcer
from cases import new_game
from routes import press


@pytest.fixture(autouse=True)
def one_key(monkeypatch):
    """With it, a player who follows the hints wins at the first place."""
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
    wins = (
        MatchEntry(id=at, place=it, shuffle_key="", finish=1, stars=2)
        for at, it in enumerate(places)
    )
    seat.controller.keep(wins)


@pytest.mark.parametrize("table", ["classic", "quick"])
def test_a_match_is_won_and_opens_the_next_place_and_a_felt(sit, table, monkeypatch):
    seat, spoken, lines = sit(table, hints_on=True), [], []
    monkeypatch.setattr(Announcer, "say", lambda _, line: spoken.append(line))
    begin(seat)
    assert (seat.text("matchAim"), seat.text("matchRoundLabel")) == (
        "Have the most money after round 8.",
        "Round 1 of 8",
    )
    assert not seat["bankLabel"].isVisible()
    for _ in follow_hints(seat):
        lines += [seat.message, seat.text("matchAim")]
    assert lines[0] == "Bet $10: the end is far off, so let the others take the risks."
    assert lines[-2].startswith("Hold. It is your best chance to win the match")
    assert lines[-1] == "Last round! Hare leads you by $50."
    seat.press("Return")
    assert (seat.text("matchFinish"), seat["matchStars"].accessibleName()) == (
        "You win the match!",
        "2 of 3 stars",
    )
    heard = " ".join(spoken)
    assert "Tortoise: Always bets the least." in heard
    assert "Round 8 of 8. Hare leads you by $50. Hare bets $500." in heard
    assert "You win the match! 2 of 3 stars." in heard
    assert (seat.controller.in_progress, seat.controller.past().numbers()) == (False, {})
    seat.press("Esc")
    seat.wait_for_the_coach()
    assert seat["riverboatButton"].accessibleName() == "Play the match"
    assert (seat.text("tourStars"), seat["desertButton"].isVisible()) == ("2 of 18 stars", False)
    press(seat, "Looks…")
    assert [seat[f"felt_{it}"].isEnabled() for it in ("violet", "harbour", "riverboat")] == [
        True,
        True,
        False,
    ]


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
    monkeypatch.setattr("blackjack.engine.match.Match.finish_of", lambda _, seat: 1 + (seat != 2))
    monkeypatch.setattr(
        "blackjack.engine.match.Match.rounds_left", property(lambda it: 2 - len(it.banks))
    )
    list(follow_hints(begin(seat, "palace")))
    seat.press("Return")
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


def test_a_match_cannot_be_given_up_while_its_last_cards_are_shown(sit):
    seat = begin(sit())
    for _ in follow_hints(seat):
        if "best chance to win" in seat.message:
            break
    seat.controller.options.set(SPEED, "slow")
    seat.click("holdButton", "giveUpButton")
    assert (seat.dialog(), seat["giveUpButton"].isVisible()) == (None, False)
    assert [(it.finish, it.stars) for it in saved(seat)] == [(1, 2)]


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
        lambda seat: seat.click("learnButton", "tourButton"),
        lambda seat: (seat.click("backButton"), begin(seat)),
    ],
    ids=["judge", "language", "keys", "table", "page", "back"],
)
def test_a_bet_stands_until_it_is_dealt(sit, meanwhile):
    seat = begin(sit())
    seat.click("dealButton", "holdButton")
    seat.type_bet(135)
    meanwhile(seat)
    seat.wait_for_the_coach()
    seat.click("dealButton")
    assert saved(seat)[0].bets.split(",")[1].split()[2] == "135"
