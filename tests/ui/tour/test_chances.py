import threading
from dataclasses import replace

import pytest
from PySide6.QtTest import QTest

from blackjack.coach import chances
from blackjack.engine.cards import read_cards
from blackjack.engine.match import Format, Match
from blackjack.study.tour import FACES, PLACES, SavedMatch, Seat, new_entry
from blackjack.ui.text import tour as words
from blackjack.ui.tour import stage
from blackjack.ui.widgets.announcer import Announcer
from seat import LEFT, settle

PALACE = PLACES["palace"]
LAST = Format(1)
# At two seats, the first has 19 and the second 14, against a 6. The dealer busts.
CARDS = "KS 10D 6H 9S 4C 10H" + " 7D" * 9


@pytest.fixture
def spoken(monkeypatch):
    lines = []
    monkeypatch.setattr(Announcer, "say", lambda _, line: lines.append(line))
    return lines


@pytest.fixture
def at(sit, monkeypatch):
    """A match that begins with these faces and banks, in betting order."""

    def open_it(banks, format=LAST, bets=(), hints=True):
        monkeypatch.setattr(Match, "_cards", lambda _: read_cards(CARDS))
        seats = [Seat(face, hints=hints and face in FACES) for face in banks]
        played = SavedMatch(replace(new_entry(PALACE, seats, format), shuffle_key=""))
        match, seat = played.match, sit(screen="tour")
        match.races, match.marker = [match.race._replace(banks=tuple(banks.values()))], 0
        match.bets[: len(bets)] = bets
        seat.controller.navigator.go("tour/match", played)
        seat.played = played
        seat.wait_for_the_coach()
        return seat

    return open_it


@pytest.fixture
def held(monkeypatch):
    """Makes a question wait, on its worker, until the event is set."""
    released = threading.Event()

    def hold(module, name):
        answer = getattr(module, name)

        def wait(*question):
            assert threading.current_thread() is not threading.main_thread()
            released.wait()
            return answer(*question)

        monkeypatch.setattr(module, name, wait)
        return released

    yield hold
    released.set()


def hint(seat):
    seat.press("T")
    seat.wait_for_the_coach()
    return seat


def test_the_hint_draws_the_curve_and_a_bet_is_picked_from_it(at, spoken):
    seat = hint(at({"cat": 1425, "bear": 1540, "lion": 990}, bets=(270, 100)))
    best = "Bet $490. It leaves enough for a double, which can catch Cat if you both win."
    assert (seat["betBox"].value(), seat.text("curveReason")) == (490, best)
    assert spoken[-1].startswith(f"{best} Your chance is 34%.")
    chart = seat["curveChart"]
    assert chart.accessibleName().endswith("$490: 34%; $500: 11%.")
    seat.press("Right", "Right")
    assert (seat["betBox"].value(), spoken[-1][:19]) == (500, "Your chance is 11%.")
    assert seat.text("curveReason").endswith("The best bet is $490, with 34%.")
    QTest.mouseClick(chart, LEFT, pos=chart.scale_of(chart._plot).at(302, 5).toPoint())
    seat.press("Left")
    assert (seat["betBox"].value(), chart._bet) == (290, 290)
    seat.type_bet(7)
    assert (chart._bet, seat.text("curveReason")) == (None, seat.message)
    seat.click("hintButton")
    assert (seat["betBox"].value(), seat.clipped()) == (490, [])
    seat.click("dealButton")
    assert (seat.played.match.round.opening.bets, chart.isVisible()) == ([490], False)


@pytest.mark.parametrize(
    ("banks", "bets", "rival"),
    [
        ({"parrot": 1000, "tortoise": 300, "lion": 1015}, (500, 10), "Parrot"),
        # Owl is yet to bet, but always pounces.
        ({"lion": 1100, "owl": 1000}, (), "Owl"),
    ],
)
def test_the_reason_is_about_the_rival_who_matters(at, banks, bets, rival):
    seat = hint(at(banks, bets=bets))
    assert seat["betBox"].value() >= 400
    assert f"You keep up with {rival} if you both win" in seat.text("curveReason")


def test_with_no_hope_of_first_the_curve_is_of_second(at):
    seat = hint(at({"cat": 5000, "owl": 800, "lion": 600}, bets=(10, 10)))
    assert seat.text("curveReason").endswith("so play Owl for second.")
    assert seat["curveChart"].accessibleName().startswith("Your chance of second place")
    seat.type_bet(123)
    assert "so play Owl for second." in seat.text("curveReason")


def test_a_bet_that_is_as_good_is_not_told_of_a_better(at):
    seat = hint(at({"cat": 1425, "bear": 1540, "lion": 990}, bets=(270, 100)))
    seat.type_bet(489)
    spoken = seat["curveChart"].accessibleName()
    assert spoken.startswith("Your chance of winning the match, by your bet.")
    assert words.chance(seat["betCurve"].advice.chances[489]) == "34%"
    assert "best bet" not in seat.text("curveReason")


def test_a_bet_that_is_chosen_while_the_hint_is_worked_out_stands(at, held):
    seat, released = at({"lion": 1100, "owl": 1000}), held(chances, "bet_advice")
    seat.press("T", "+")
    released.set()
    seat.wait_for_the_coach()
    assert (seat["betBox"].value(), seat["curveChart"]._bet) == (60, 60)


@pytest.mark.parametrize("late", [False, True])
def test_a_hint_never_carries_over_to_the_next_person(at, held, late):
    seat, released = at({"lion": 1100, "panda": 1000}), held(chances, "bet_advice")
    seat.press("T")
    if not late:
        released.set()
        seat.wait_for_the_coach()
        assert seat["betCurve"].isVisible()
    seat.press("Return")
    released.set()
    seat.wait_for_the_coach()
    seat.press("Right")
    assert seat.text("matchHeadline").endswith("Panda's turn")
    assert (seat["betCurve"].isVisible(), seat["betBox"].value()) == (False, 50)


@pytest.mark.parametrize(
    ("format", "move"),
    [(Format(6, (1,), (), 500), "double"), (LAST, "double"), (Format(6), "hold")],
)
def test_the_hints_move_serves_the_match(at, format, move):
    seat = at({"owl": 1050, "lion": 1000}, format, (10,))
    seat.type_bet(40)
    seat.click("dealButton")
    assert hint(seat)[f"{move}Button"]._starred
    assert seat.message.endswith("only for money, says: Hold.") == (move == "double")


def test_in_the_last_round_each_seat_shows_its_chance_at_no_cost(at, spoken):
    seat = at({"owl": 1050, "lion": 1000}, bets=(10,))
    plates = seat["seat1"], seat["seat2"]
    assert [it.chance for it in plates] == ["", ""]
    seat.click("dealButton")
    seat.wait_for_the_coach()
    owl, you = (it.chance for it in plates)
    assert spoken[-1] == f"Chances of winning: Owl {owl}; You {you}."
    assert seat.message.endswith("your move. Each seat shows its chance of winning the match.")
    assert plates[1].accessibleDescription() == f"Chance of winning: {you}"
    assert (0 < int(you[:-1]) < 50, seat.played.hinted) == (True, False)
    seat.click("holdButton")
    assert [it.chance for it in plates] == ["", ""]


def test_the_chances_move_with_the_cards_and_only_in_the_last_round(at, monkeypatch):
    seat = at({"owl": 1050, "lion": 1000}, Format(2), (10,))
    seat.click("dealButton")
    seat.wait_for_the_coach()
    assert seat["seat2"].chance == ""
    seat.click("holdButton", "nextRoundButton")
    monkeypatch.setattr(Match, "_cards", lambda _: read_cards("5S KD 6H 4S 9C 10H 10C" + " 7D" * 9))
    seen = []
    for name in ("dealButton", "drawButton"):
        seat.click(name)
        seat.wait_for_the_coach()
        seen.append(seat["seat2"].chance)
    assert "" != seen[0] != seen[1] != ""


def test_no_click_waits_for_the_seats_chances(at, held):
    seat, released = at({"owl": 1050, "lion": 1000}, bets=(10,)), held(stage, "live_chances")
    seat.click("dealButton", "holdButton")
    assert seat["resultButton"].isVisible()
    released.set()
    settle()


@pytest.mark.parametrize(
    ("bet", "turn", "review"),
    [
        (10, "Owl's chance went from", "Your costliest bet was $10 in round 1."),
        (200, "your chance went from", "Your best bet was $200 in round 1."),
    ],
)
def test_the_result_says_why_the_match_went_as_it_did(at, spoken, bet, turn, review):
    seat = at({"owl": 1050, "lion": 1000}, bets=(10,))
    seat.type_bet(bet)
    seat.click("dealButton", "holdButton", "resultButton")
    seat.wait_for_the_coach()
    lines = [seat.text("turningPoint"), seat.text("betReview")]
    assert lines[0].startswith(f"Round 1 was the key round: {turn}")
    assert (lines[1].startswith(review), spoken[-2:]) == (True, lines)
    assert seat["chanceChart"].accessibleName().endswith("; 100%." if bet > 10 else "; 0%.")
    seat.click("moneyButton")
    assert (seat["leadChart"].isVisible(), seat["chanceChart"].isVisible()) == (True, False)


def test_only_what_is_sure_is_written_as_0_or_100(qapp):
    written = [words.chance(it) for it in (0, 0.001, 0.5, 0.999, 1)]
    assert written == ["0%", "<1%", "50%", ">99%", "100%"]


def test_each_person_is_told_what_the_figures_are_until_they_draw(at, monkeypatch):
    seat, about = at({"lion": 1100, "panda": 1000}, hints=False), "its chance of winning the match."
    monkeypatch.setattr(Match, "_cards", lambda _: read_cards("KS 2D 6H 9S 3C 10H" + " 2C" * 9))
    seat.click("dealButton", "dealButton")
    assert seat.message.endswith(about)
    seat.click("holdButton")
    assert seat.message.endswith(about)
    seat.click("drawButton")
    assert about not in seat.message
