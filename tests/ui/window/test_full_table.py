"""Several spots and computer players at Casino."""

import csv
from dataclasses import replace
from itertools import combinations

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QTableView

from blackjack import CASINO
from blackjack.ui.session.betting import Seating
from blackjack.ui.table.cards import CardLabel
from blackjack.ui.table.top import TableTop
from blackjack.ui.text.translation import LANGUAGES
from blackjack.ui.widgets.announcer import Announcer
from blackjack.ui.widgets.panels import Panel
from cases import DATA
from engine.mixtures import rules_from

ROUNDS = list(csv.DictReader((DATA / "spot_rounds.csv").read_text("utf-8").splitlines()))
# Five spots. Three of them split, one twice, and some hands double or draw on.
BUSY = "8S 9D 8H 7S AS 6D 8D 9H 8C 4H AD 10C 3S 2H 10S 10H 9S 2D 3D 4D 5D 10D 2S 3C KS 5C 6C 9C"


def seat_table(seat, bets, before=0, after=0):
    for _ in bets[1:]:
        seat.controller.betting.add_spot()
    position = "between" if before and after else "last" if before else "first"
    seat.controller.betting.seat_others(before + after, position)
    for spot, bet in enumerate(bets):
        seat.controller.betting.select(spot)
        seat.controller.betting.add_chip(bet)


@pytest.mark.parametrize("row", ROUNDS, ids=lambda row: row["shows"])
def test_worked_round_by_mouse(sit, row):
    rules = rules_from(dict(word.split("=") for word in row["house_rules"].split()))
    seat = sit("casino", row["cards"], rules=rules, bank=int(row["bank"]))
    seat_table(seat, list(map(int, row["bets"].split())), int(row["before"]), int(row["after"]))
    seat.click("dealButton", *(f"{move}Button" for move in row["moves"].split()))
    assert seat.text("bankLabel") == f"Bank ${row['bank_after']}"
    first = f"hand{seat.game.view.all_hands.index(seat.game.view.hands[0]) + 1}Score"
    score = seat.text(first).removeprefix("Soft ").replace("Blackjack", "21")
    surrendered = row["moves"].startswith("surrender")
    assert score == ("Surrendered" if surrendered else row["player"].split()[0])


def test_a_blackjack_at_a_spot_is_named_and_another_21_is_not(sit):
    seat = sit("casino", "AS 5H 9D KS 6C 8C 10H")
    seat_table(seat, [25, 25])
    seat.press("Return", "D")
    assert (seat.text("hand1Score"), seat.text("hand2Score")) == ("Blackjack", "21")


def test_a_surrendered_hand_says_so_while_the_round_goes_on(sit):
    seat = sit("casino", "10S 5H 10D 6S 6C 8C")
    seat_table(seat, [25, 25])
    seat.press("Return", "R")
    assert (seat.text("hand1Score"), seat.text("hand2Score")) == ("Surrendered", "11")


def test_the_players_name_reaches_under_all_their_spots(sit):
    seat = sit("casino")
    seat_table(seat, [25, 25, 25], before=1, after=1)
    name = seat["playerLabel"].geometry()
    seats = seat.shown(TableTop)[0].layout_of(seat.controller.view).seats
    under = [name.left() < it.row.center().x() < name.right() for it in seats]
    assert under == [False, True, True, True, False]


@pytest.mark.parametrize("size", [(800, 600), (1100, 740)])
def test_chips_stay_large_with_a_second_spot(sit, size):
    seat = sit("casino", "10S 10H 9D KS QC 8C", size=size)
    alone = seat.rect("stack1Button").width()
    seat.click("addSpotButton")
    assert seat.rect("stack1Button").width() >= 0.75 * alone
    seat.press("Return", "H", "H")
    assert seat.rect("stack1Button").width() >= 0.55 * alone


def test_other_players_are_the_computers_and_friends_are_on_the_tour(sit):
    seat = sit("casino")
    seat.press("Ctrl+O")
    assert "How many computer players?" in str(seat.words())
    assert "Play with friends" in str(seat.words())
    seat.choose("Go to the Tour")
    assert (seat.dialog(), seat.controller.navigator.address) == (None, "tour")


def test_spots_are_added_bet_on_and_given_up_by_mouse(sit):
    seat = sit("casino")
    assert seat.controller.betting.seating == Seating()
    seat.click("addSpotButton", "chip25Button", "addSpotButton", "chip5Button", "chip1Button")
    assert [seat.text(f"seat{number}Bet") for number in (1, 2, 3)] == ["$10", "$25", "$6"]
    assert seat["addSpotButton"].toolTip().startswith("You can play 3 spots at most.")
    seat.click("stack1Button", "mostButton", "giveUp2Button", "dealButton")
    assert [spot.bet for spot in seat.game.view.spots] == [100, 6]


def test_other_players_are_seated_as_far_as_there_is_room_and_are_remembered(sit):
    seat = sit("casino", "10S 9H 6D 8C", saved=True)
    seat.press("Return", "H")
    cards, game = seat.cards(), seat.game.id
    seat.click("addSpotButton", "othersButton")
    assert not seat.button("4").isEnabled()
    assert seat.text("seatingLimit").endswith("The table has only 5 spots.")
    for choice in ("3", "Last", "Done"):
        seat.choose(choice)
    assert (seat.cards(), seat.game.id) == (cards, game)
    assert seat["addSpotButton"].toolTip().startswith("The table has only 5 spots.")
    seat.window.close()
    seat = sit("casino", saved=True)
    assert [seat.text(f"seat{number}Name") for number in (1, 2, 3)] == ["Fox", "Owl", "Bear"]
    seat.click("dealButton")
    assert [spot.computer for spot in seat.game.view.spots] == [True] * 3 + [False] * 2
    seat.press("Ctrl+1")
    assert not any(name in str(seat.words()) for name in ("Fox", "Add a spot", "Other players"))


@pytest.mark.parametrize(
    ("stored", "left"),
    [
        ([], Seating()),
        ({"others": 9}, Seating()),
        ({"more_bets": [5], "others": 4, "position": "last"}, Seating()),
        ({"more_bets": ["five"], "others": 1}, Seating(others=1)),
        ({"more_bets": [-5], "others": 1}, Seating(others=1)),
        ({"others": -1, "position": "last"}, Seating(position="last")),
        ({"others": 1, "position": "top"}, Seating(others=1)),
    ],
)
def test_what_makes_no_sense_in_a_seating_is_left_out_and_told(sit, stored, left):
    seat = sit("casino", saved=True, seating={"casino": stored})
    assert seat.controller.betting.seating == left
    seat.until(lambda: "of seating → casino" in seat.text("newsLabel"))


def test_spots_that_the_bank_cannot_cover_go_from_the_right(sit):
    seat = sit("casino", "10S 10D 10H 10C 7S 7D KH 9C", bank=100)
    seat_table(seat, [25, 30, 20])
    seat.press("Return", "H", "H", "H")
    assert (seat.text("bankLabel"), seat.controller.betting.seating.bets) == ("Bank $65", (25, 30))
    assert "cannot cover all your spots" in seat.message
    seat.click("mostButton")
    assert seat.controller.betting.seating.bets == (25, 40)


def test_a_click_skips_the_other_players_and_the_next_deal_sweeps_to_the_tray(sit):
    seat = sit("casino", BUSY, speed="slow")
    seat_table(seat, [10], 2, 2)
    seat.click("dealButton")
    assert not seat["holdButton"].isEnabled()
    seat.click("messageLabel", "holdButton", "messageLabel")
    top, end = seat.shown(TableTop)[0], seat.controller.view
    seat.controller.pacer.moved.emit(end, seat.game.deal(10, before=2, after=2)[0], 0.99)
    tray = top.places.discards.toRect()
    assert {tray.contains(label.geometry().center()) for label in seat.shown(CardLabel)} == {True}


def test_a_screen_reader_hears_whose_cards_they_are(sit, monkeypatch):
    spoken = []
    seat = sit("casino", "10S 9D 8H 6H KC 9C 7C 10H 5S")
    seat_table(seat, [10, 20], 1)
    monkeypatch.setattr(Announcer, "say", lambda _, line: spoken.append(line))
    seat.press("Return", "H", "H")
    assert (
        " ".join(spoken)
        .strip()
        .startswith(
            "Fox: Ten of spades, King of clubs. Your spot 1: Nine of diamonds, Nine of clubs. "
            "Your spot 2: Eight of hearts, Seven of clubs. Dealer: Six of hearts, Face-down card. "
            "The shoe has been shuffled. Hand 1 of 2."
        )
    )
    assert "Hand 1 of 2. −$10. Hand 2 of 2. −$20. You lose $30." in " ".join(spoken)


def test_the_hint_is_for_the_bet_in_play_and_history_for_the_players_hands(sit):
    seat = sit("casino", "10S 10D 10H 10C KS 9D 6H 9C", chart_beside=True)
    seat_table(seat, [10, 50], 1)
    seat.press("Return", "H", "T")
    seat.wait_for_the_coach()
    assert seat["surrenderButton"].accessibleDescription() == "The best move. −$25.00 on average."
    assert (seat["surrenderButton"]._subtitle, seat["holdButton"]._subtitle) == ("", "")
    assert "16" in seat.text("sideCaption")
    seat.click("oddsButton")
    assert seat["surrenderButton"]._subtitle == "−$25.00"
    seat.press("R", "F2")
    seat.wait_for_the_coach()
    row = [it.data() for it in seat.window.findChild(QTableView, "").selectedIndexes()]
    assert {"$60", "10♦ 9♦ (19) | 10♥ 6♥ (16)", "✓ Well played"} <= set(row)
    assert len(seat.cards()) == 8


def overlaps(seat):
    """Pairs of things on the felt that cover each other. The cards of one hand may."""
    top = seat.shown(TableTop)[0]
    layout, view = top.layout_of(seat.controller.view), seat.controller.view
    things = {f"hand {at}": it.area.toRect() for at, it in enumerate(layout.hands) if it.cards}
    things |= {"dealer": layout.dealer[0].rect.united(layout.dealer[-1].rect).toRect()}
    things |= {} if view.game_over else {"deck": top.places.deck.toRect()}
    for part in top.children():
        if isinstance(part, QLabel) and part.isVisible() and "rules" not in part.objectName():
            room, flags = part.geometry(), part.alignment() | Qt.TextFlag.TextWordWrap
            plain = part.text() and not part._fill
            ink = (
                part.fontMetrics().boundingRect(room, flags, part.text()) & room if plain else room
            )
            if part.text() or part.accessibleName():
                things[f"{part.objectName()} {part.text()} {part.x()}"] = ink
        elif part.objectName() == "dealerOdds" or isinstance(part, Panel):
            things |= {type(part).__name__: part.geometry()} if part.isVisible() else {}
    pairs = combinations(things.items(), 2)
    return [
        (a, b) for (a, one), (b, other) in pairs if one.adjusted(1, 1, -1, -1).intersects(other)
    ]


@pytest.mark.parametrize(
    ("size", "language", "chart"),
    [
        *(((800, 600), it, False) for it in LANGUAGES),
        ((1920, 1080), "en", False),
        ((1100, 740), "de", True),
    ],
)
@pytest.mark.parametrize(
    ("cards", "seating", "keys"),
    [
        (BUSY, ([100, 25, 100], 1, 1), "Return P H T H P D H H U"),
        ("10S 9D 8H AH KC 9C 7C 9H", ([100, 100], 1), "Return T I I T H H"),
        ("2S 9H 3D 8C 4S 2H", ([100],), "Return T D D H"),
    ],
    ids=["splits", "insurance", "alone"],
)
def test_nothing_covers_anything_else_or_is_clipped(
    sit, size, language, chart, cards, seating, keys
):
    options = {"count": True, "dealer_chances": True, "chart_beside": chart, "language": language}
    seat = sit("casino", cards, size=size, rules=replace(CASINO, bank=2000), **options)
    seat_table(seat, *seating)
    buttons = {"P": "split", "H": "hold", "D": "draw", "U": "double", "I": "insure", "T": "hint"}
    for key in keys.split():
        seat.click(f"{buttons.get(key, 'deal')}Button")
        seat.wait_for_the_coach()
        assert (key, overlaps(seat), seat.clipped()) == (key, [], [])
        layout = seat.shown(TableTop)[0].layout_of(seat.controller.view)
        if layout.in_play is not None and layout.places.crowded:
            widths = [it.cards[0].rect.width() for it in layout.hands]
            assert widths.pop(layout.in_play) > max(*widths, layout.dealer[0].rect.width())
    assert not seat.controller.view.in_round
