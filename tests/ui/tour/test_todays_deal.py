from dataclasses import replace
from datetime import date, timedelta

import pytest
from PySide6.QtGui import QColor, QGuiApplication
from PySide6.QtWidgets import QTableView, QToolTip

from blackjack import CASINO, Move
from blackjack.engine.rules import Reason, Refusal
from blackjack.storage.faults import Cause, Fault, ReadError
from blackjack.storage.file import SaveFile
from blackjack.study.daily import Calendar, Deal, result_of
from blackjack.ui.session.options import JUDGE, LANGUAGE, SPEED
from blackjack.ui.session.sounds import Speaker
from blackjack.ui.table.table import TableWidget
from blackjack.ui.text.daily import difference
from blackjack.ui.text.refusals import why_not
from blackjack.ui.tour.daily import DailyTable, _Ticks
from blackjack.ui.widgets import colours, theme
from seat import settle

DAY = date(2026, 12, 26)
FIRST_CARDS = ["Five of diamonds", "Face-down card", "Six of diamonds", "Four of hearts"]


def set_clock(seat, days=0):
    seat.controller.today = lambda: DAY + timedelta(days)


def begin(seat, days=0):
    set_clock(seat, days)
    seat.click("learnButton")
    seat["dailyButton"].click()
    seat.wait_for_the_coach()
    return seat


def held(table, rounds, days=0):
    """A deal in which so many rounds were held."""
    deal = Deal(table, DAY + timedelta(days))
    for _ in range(rounds):
        deal.deal()
        while deal.view.moves:
            deal.play(Move.HOLD if Move.HOLD in deal.view.moves else Move.DECLINE)
    return deal.entry()


def saved(seat):
    return Calendar.read(seat.controller.past())


def see_result(seat):
    seat.until(lambda: any(text == "Copy the result" for text, *_ in seat.words()))


def test_one_click_deals_and_twenty_rounds_give_a_result_and_leave_the_bank(sit):
    seat = sit(hints_on=True, remarks=True)
    seat.click("learnButton")
    assert seat["dailyButton"].accessibleName() == "Play today's deal"
    begin(seat)
    assert seat.cards() == FIRST_CARDS
    seat.press("T")
    assert not seat["hintButton"].isVisible()
    assert seat["drawButton"].accessibleDescription() == ""
    for number in range(1, 21):
        assert seat.text("dailyRoundLabel") == f"Round {number} of 20"
        seat.press("H", "Return")
    see_result(seat)
    assert seat.text("medalLabel") == "Bronze medal"
    seat.click("copyButton", "differencesButton")
    figures = [seat.text(f"{name}Figure") for name in ("share", "yours", "charts")]
    assert figures == ["35%", "−$90", "+$10"]
    assert seat.text("streakLabel") == "Streak: 1 day"
    assert seat.clipped() == []
    assert QGuiApplication.clipboard().text() == (
        "Blackjack, Classic deal of 2026-12-26: 35% right (7 of 20). Me −$90, the chart +$10."
    )
    assert (seat.text("bankLabel"), seat.controller.past().numbers()) == ("Bank $500", {})

    # It counts once, even after history is erased.
    seat.click("tourButton")
    seat.controller.erase_history()
    seat.until(lambda: "Bronze" in seat.text("dailyStatus"))
    seat.click("playDailyButton")
    see_result(seat)
    assert not seat.shown(DailyTable)


def test_a_difference_is_replayed_both_ways_and_fits_in_large_type(sit, monkeypatch):
    monkeypatch.setattr(theme, "system_scale", lambda: 2)
    seat = sit()
    seat.controller.keep([held("classic", 20)])
    see_result(begin(seat))
    assert seat.clipped() == []
    seat.click("differencesButton", "replay1Button")
    assert seat.cards() == FIRST_CARDS
    assert seat.message.startswith("You chose Hold with 10 against 5. ✗ Draw was better")
    seat.click("play2Button")
    assert seat.message == "The chart chooses Draw with 10 against 5."
    seat.press("Right")
    assert seat.cards() == [*FIRST_CARDS, "Queen of hearts"]
    assert seat.clipped() == []
    seat.press("Esc")
    assert seat["replay1Button"].isVisible()


def test_a_move_is_saved_before_it_is_shown_and_is_there_at_the_next_launch(sit):
    seat = begin(sit(saved=True))
    seen = []
    seat.shown(TableWidget)[0].pacer.shown.connect(
        lambda: seen.append(saved(seat).entries[seat.controller.table.id, DAY].moves)
    )
    seat.click("drawButton")
    assert seen == ["draw"]
    seat.window.close()
    assert begin(sit(saved=True)).cards() == [*FIRST_CARDS, "Queen of hearts"]


def test_a_full_disk_gives_no_second_try(sit, monkeypatch):
    seat = begin(sit(saved=True))
    with monkeypatch.context() as patch:

        def refuse(self, changes):
            raise OSError(28, "No space left on device")

        patch.setattr(SaveFile, "write", refuse)
        seat.press("D", "Esc")
        assert seat.controller.saving.trouble
        # That builds the whole window anew.
        seat.controller.options.set(LANGUAGE, "system")
        seat.until(lambda: not seat.window.findChildren(DailyTable))
        settle()
        assert begin(seat).cards() == [*FIRST_CARDS, "Queen of hearts"]
    seat.press("H")
    assert saved(seat).entries[seat.controller.table.id, DAY].moves == "draw hold"


def test_nothing_is_dealt_while_the_saved_deals_cannot_be_read(sit, monkeypatch, tmp_path):
    def refuse(past):
        raise ReadError(Fault(Cause.DAMAGED, tmp_path))

    monkeypatch.setattr(Calendar, "read", refuse)
    seat = sit()
    seat.click("learnButton")
    seat["dailyButton"].click()
    seat.until(lambda: "damaged" in seat.message)
    assert seat.cards() == []


def test_midnight_in_mid_deal_keeps_the_day(sit):
    seat = sit()
    seat.controller.keep([held("classic", 19)])
    begin(seat).press("Return")
    cards = seat.cards()
    set_clock(seat, 1)
    seat.click("tableButton", "tourButton")
    seat.wait_for_the_coach()
    assert seat.cards() == cards
    seat.press("H", "Return")
    see_result(seat)
    assert list(saved(seat).entries) == [("classic", DAY)]
    assert seat.text("streakLabel") == "Streak: 1 day"
    seat.press("Esc")
    assert begin(seat, 1).text("dailyRoundLabel") == "Round 1 of 20"
    assert saved(seat).finished("classic", DAY)


def test_a_clock_put_back_loses_nothing(sit):
    seat = sit()
    seat.controller.keep([held("classic", 20, -1), held("classic", 5)])
    see_result(begin(seat, -1))
    seat["calendar"].setFocus()
    seat.press("Right", "Right")
    assert seat["calendar"].selectedDate().toPython() == DAY
    seat.click("playDayButton")
    seat.wait_for_the_coach()
    assert seat.text("dailyRoundLabel") == "Round 5 of 20"


@pytest.mark.parametrize("leave", ["Return", "click"])
@pytest.mark.parametrize(
    ("typed", "year"),
    [("0", 2026), ("26", 2026), ("202", 2026), ("2027", 2026), ("99999", 2026), ("1985", 1985)],
)
def test_a_typed_year_is_shown_only_if_it_has_deals(sit, typed, year, leave):
    seat = begin(sit())
    seat.press("C")
    seat.wait_for_the_coach()
    seat.click("qt_calendar_yearbutton")
    seat.press("Ctrl+A", *typed)
    seat.click("streakLabel") if leave == "click" else seat.press(leave)
    assert (seat["calendar"].yearShown(), seat["calendar"].monthShown()) == (year, 12)
    assert seat["qt_calendar_yearbutton"].isVisible()
    assert seat.text("qt_calendar_yearbutton") == str(year)


def test_a_deal_of_the_year_1_is_still_in_the_calendar(sit):
    seat = sit()
    earliest = Deal("classic", date.min)
    earliest.deal()
    seat.controller.keep([earliest.entry()])
    begin(seat).press("C")
    seat.wait_for_the_coach()
    seat["calendar"].setSelectedDate(date.min)
    seat.window.grab()
    assert (seat["calendar"].yearShown(), seat.text("playDayButton")) == (1, "Play on")


def test_catching_up_mends_the_streak(sit):
    seat = sit()
    seat.controller.keep([held("classic", 20, -2), held("classic", 19, -1), held("classic", 20)])
    see_result(begin(seat))
    assert seat.text("streakLabel") == "Streak: 1 day"
    seat["calendar"].setFocus()
    seat.press("Left")
    seat.wait_for_the_coach()
    seat.click("playDayButton")
    seat.wait_for_the_coach()
    seat.press("Return", "H", "Return")
    see_result(seat)
    assert seat.text("streakLabel") == "Streak: 3 days"
    seat["calendar"].setFocus()
    seat.press("PgUp")
    assert seat["calendar"].accessibleDescription().endswith("November 25, 2026: Not played yet.")


def test_casino_deals_its_default_rules_with_insurance(sit):
    seat = sit("casino", rules=replace(CASINO, decks=1, surrender=False, blackjack_pays=(6, 5)))
    seat.controller.keep([held("casino", 19)])
    begin(seat).press("Return")
    assert seat.text("insuranceLabel").startswith("Insure for $5?")
    assert seat.clipped() == []
    seat.click("insureButton", "surrenderButton")
    assert saved(seat).entries[seat.controller.table.id, DAY].moves.endswith(",insure surrender")
    seat.press("Return")
    see_result(seat)
    seat.click("classicDealButton")
    assert (seat.cards(), len(saved(seat).entries)) == ([], 1)
    seat.click("playDayButton")
    seat.wait_for_the_coach()
    assert seat.cards() == FIRST_CARDS


@pytest.mark.parametrize("skip", ["holdButton", "Return"])
def test_it_feels_like_the_table(sit, monkeypatch, skip):
    heard = []
    monkeypatch.setattr(Speaker, "play", lambda self, name, volume: heard.append(name))
    seat = sit(speed="normal", sound=True)
    places = [seat.rect(f"{name}Button") for name in ("draw", "hold", "deal")]
    begin(seat)
    assert [seat.rect(f"{name}Button") for name in ("draw", "hold", "deal")] == places
    (seat.press if skip == "Return" else seat.click)(skip)
    assert (seat.cards(), saved(seat).entries[seat.controller.table.id, DAY].moves) == (
        FIRST_CARDS,
        "",
    )
    assert "card" in heard


def test_the_page_follows_the_date_and_offers_to_finish_yesterdays_deal(sit):
    seat = sit()
    set_clock(seat)
    seat.controller.keep([held("classic", 20), held("casino", 5), held("casino", 20, -1)])
    seat.click("tourButton")
    seat.until(lambda: not Calendar.read(seat.controller.past()).unjudged())
    assert (seat.text("playDailyButton"), seat.text("dailyStreak")) == (
        "See the result",
        "Streak: 2 days",
    )
    assert not seat["yesterdayButton"].isVisible()
    set_clock(seat, 1)
    seat.controller.check_date()
    seat.until(lambda: seat.text("playDailyButton") == "Play today's deal")
    seat.click("yesterdayButton")
    seat.wait_for_the_coach()
    assert seat.text("dailyRoundLabel") == "Round 5 of 20"


@pytest.mark.parametrize("key", ["Esc", "C", "Ctrl+N", "H"])
def test_no_key_during_the_last_cards_changes_a_finished_deal(sit, key):
    seat = sit()
    seat.controller.keep([held("classic", 19)])
    begin(seat).click("dealButton")
    seat.controller.options.set(SPEED, "slow")
    seat.press("H", key)
    assert saved(seat).deal("classic", DAY).entry() == held("classic", 20)


def test_a_change_of_judge_leaves_the_last_round_on_show(sit):
    seat = sit()
    seat.controller.keep([held("classic", 19)])
    begin(seat).click("dealButton", "holdButton")
    seat.controller.options.set(JUDGE, "exact")
    seat.wait_for_the_coach()
    assert seat["resultButton"].isVisible()


def test_the_score_follows_each_move_and_is_there_after_a_break(sit):
    seat = begin(sit())

    def score(*keys):
        seat.press(*keys)
        seat.wait_for_the_coach()
        return seat.text("dailyScoreLabel"), "".join(seat.shown(_Ticks)[0].marks)

    assert score() == ("Gold so far: no mistake", "")
    assert score("D") == ("Gold so far: no mistake", "")
    assert score("D") == ("Silver so far: 1 mistake", "✗")
    assert seat.text("remarkLabel").startswith("Hold was better with 20 against 5.")
    seat.press("Esc")
    seat.controller.keep([held("classic", 4)])
    begin(seat)
    assert score() == ("Bronze: 3 mistakes", "✗✗✓✗")


def test_a_mistake_that_beat_the_chart_or_won_as_much_is_a_lucky_escape(qapp):
    deals = (Deal.of(held(table, 20)) for table in ("classic", "casino"))
    rounds = [it for deal in deals for it in result_of(deal).differences]
    lucky = {
        (it.yours.end.net, it.charts.end.net): "lucky escape" in difference(it) for it in rounds
    }
    assert (lucky[10, -10], lucky[10, 10]) == (True, True)
    assert (lucky[-10, 10], lucky[-10, -10]) == (False, False)


def test_a_greyed_key_gives_this_tables_reason(sit):
    seat = begin(sit())
    seat.press("H", "H")
    assert QToolTip.text() == why_not(Refusal(Reason.ROUND_OVER))


def test_the_chosen_day_has_no_square_highlight_behind_its_ring(sit):
    seat = begin(sit())
    seat.press("C")
    seat.until(lambda: seat.text("streakLabel"))
    days = seat["calendar"].findChild(QTableView)
    corner = days.visualRect(days.currentIndex()).topLeft()
    assert days.viewport().grab().toImage().pixelColor(corner) == QColor(colours.PANEL)
