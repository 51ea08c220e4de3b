import threading
from datetime import date

import pytest
from PySide6.QtWidgets import QRadioButton

from blackjack.coach.judges import chart_move
from blackjack.study import review
from blackjack.study.daily import ROUNDS, Deal
from blackjack.study.tour import PLACES, Tour
from blackjack.ui.text.translation import LANGUAGES
from routes import rest

WIN, BLACKJACK = "10S 9H 10D 8C ", "AS 9H KD 8C "


def earn(monkeypatch, *stars):
    earned = dict(zip(PLACES, stars, strict=False))
    monkeypatch.setattr(Tour, "stars", lambda self, place: earned.get(place.id, 0))


def look(seat):
    seat.press("Alt+4")
    rest(seat)
    return seat


def flawless_deal():
    """As it is saved before the coach has judged it."""
    deal = Deal("classic", date(2026, 12, 26))
    for _ in range(ROUNDS):
        deal.deal()
        while deal.view.moves:
            deal.play(chart_move(deal.view))
    return deal.entry()


@pytest.mark.parametrize("table", ["classic", "quick"])
def test_progress_opens_on_what_was_won_with_no_round_at_the_table(sit, monkeypatch, table):
    earn(monkeypatch, 3, 1)
    seat = sit(table)
    seat.controller.keep([flawless_deal()])
    look(seat)
    assert "You have won this place's felt" in seat["harbourPrize"].accessibleName()
    assert "1 of 3 stars. Win for a second star" in seat["riverboatPrize"].accessibleName()
    assert [seat.text(f"{it}Score") for it in ("gold", "silver", "bronze")] == ["× 1", "× 0", "× 0"]
    assert seat.text("prizeTitle") == "The Saloon"
    assert seat["statisticsButton"].isVisible() == (table == "classic")
    seat.press("Return")
    assert seat.controller.navigator.address == "tour"


def test_a_badge_shows_at_every_table_and_only_on_the_shelf(sit):
    seat = sit("classic", BLACKJACK)
    seat.press("Return")
    for key in ("Ctrl+1", "Ctrl+2", "Ctrl+3"):
        seat.press(key)
        assert "Reached on" in look(seat)["blackjackPrize"].accessibleName()
        assert "Not won yet" in seat["sevensPrize"].accessibleName()
    seat.press("Ctrl+1", "Shift+F2")
    rest(seat)
    assert "First blackjack" not in str(seat.words())


def test_a_run_waits_for_the_coach_and_is_next_once_it_is_half_done(sit, monkeypatch):
    may_review, plain = threading.Event(), review.review
    monkeypatch.setattr(review, "review", lambda *it: may_review.wait() and plain(*it))
    seat = sit("casino", WIN * 5)
    seat.press(*["Return", "H"] * 5, "Alt+4")
    seat.until(lambda: seat.text("sevensScore") == "–")
    assert (seat.text("tenScore"), seat.text("prizeTitle")) == ("…", "The Harbour")
    may_review.set()
    seat.until(lambda: seat.text("tenScore") == "5 of 10")
    assert seat.text("prizeTitle") == "A clean start"


def test_a_click_or_an_arrow_tells_of_any_prize_until_the_page_is_left(sit):
    seat = look(sit("quick"))
    seat.press("Tab")
    assert seat.window.focusWidget() is seat["harbourPrize"]
    seat.press("Right")
    assert seat.text("prizeTitle") == "The Riverboat"
    seat.click("sevensPrize")
    assert seat.text("prizeTakes") == "21 with 7, 7 and 7."
    seat.click("goForItButton")
    assert (seat.controller.navigator.address, seat.controller.table.id) == ("table", "classic")
    assert look(seat).text("prizeTitle") == "The Harbour"


def test_a_champion_has_the_trophy_and_goes_for_gold(sit, monkeypatch):
    earn(monkeypatch, *[3] * 6)
    seat = look(sit())
    assert "You have won this" in seat["trophyPrize"].accessibleName()
    assert seat.text("prizeTitle") == "Gold medal"


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_prize_fits_its_card(sit, monkeypatch, language):
    earn(monkeypatch, 3, 2, 1)
    seat = sit("casino", screen="progress", language=language)
    rest(seat)
    for prize in seat.shown(QRadioButton):
        prize.click()
        assert seat.clipped() == []
