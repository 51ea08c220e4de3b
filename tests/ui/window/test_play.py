"""Playing with the mouse."""

import random

import pytest
from PySide6.QtWidgets import QApplication, QMenu, QTextBrowser

from blackjack.study.statistics import statistics
from blackjack.ui.widgets import colours
from cases import ROUNDS, number, round_name


def is_green(seat, name):
    label, green = seat[name], colours.WINNER if name == "playerLabel" else colours.DEALER_WINS
    return label.grab().toImage().pixelColor(4, label.height() // 2).name() == green


@pytest.mark.parametrize("row", ROUNDS, ids=round_name)
def test_worked_round(sit, row):
    seat = sit(row["table"], row["cards"], bank=number(row["bank"]))
    if row["bet"]:
        seat.type_bet(row["bet"])
        seat.click("dealButton")
    for move in row["moves"].split():
        assert seat[f"{move}Button"].isEnabled()
        seat.click(f"{move}Button")

    score = "playerScore" if len(seat.controller.view.hands) == 1 else "hand1Score"
    assert seat.text(score).removeprefix("Soft ") == row["player"].split()[0]
    assert seat.text("dealerScore").removeprefix("Soft ") == row["dealer"]
    for side in ("player", "dealer"):
        won = side == row["winner"]
        assert seat.text(f"{side}Label") == side.title() + " has won the hand" * won
        assert is_green(seat, f"{side}Label") == won
    assert ("it is a tie" in seat.message) == (not row["winner"])
    assert seat["bankLabel"].isVisible() == bool(row["bank"])
    if row["bank"]:
        assert seat.text("bankLabel") == f"Bank ${row['bank_after']}"
        assert seat["dealButton"].isEnabled() == (row["bank_after"] != "0")
    assert not seat["drawButton"].isEnabled()
    assert not seat["holdButton"].isEnabled()
    assert "Face-down card" not in seat.cards()


def test_the_hand_is_shown_as_pictures_and_glyphs(sit):
    seat = sit("classic", "10S 9H 6D 8C")
    seat.click("dealButton")
    assert seat.cards() == ["Nine of hearts", "Face-down card", "Ten of spades", "Six of diamonds"]
    assert (seat.text("playerCards"), seat.text("playerScore")) == ("10♠ 6♦", "16")
    assert (seat.text("dealerCards"), seat.text("dealerScore")) == ("9♥", "9")
    assert seat.text("bankLabel") == "Bank $490"


def test_the_first_screen_invites_a_bet_and_shows_no_zeros(sit):
    seat = sit()
    shown = [text for text, *_ in seat.words()]
    assert {"Classic", "The simple game, with $500 to bet.", "$10"} <= set(shown)
    assert seat.message == "Choose your bet, then press Deal."
    assert not {"0", "Dealer", "Player"} & set(shown)


def test_a_new_game_asks_first_and_loses_the_round_it_cuts_short(sit):
    seat = sit("classic", "10S 9H 10D 8C")
    seat.click("dealButton", "startButton")
    seat.choose("Keep playing")
    assert seat.text("playerScore") == "20"
    seat.click("startButton")
    seat.choose("Start a new Game")
    assert (seat.text("bankLabel"), seat.cards()) == ("Bank $500", [])
    past = statistics(seat.controller.past(all_games=True))
    assert (past.losses, past.banks) == (1, [[500, 490]])


def test_quick_deals_at_once_and_start_refreshes_everything(sit):
    seat = sit("quick", "10S 9H 9D 8C")
    assert len(seat.cards()) == 4
    seat.click("holdButton")
    assert is_green(seat, "playerLabel")
    before = seat.cards()
    seat.click("startButton")
    assert len(seat.cards()) == 4
    assert seat.cards() != before
    assert seat.text("playerLabel") == "Player"
    assert not is_green(seat, "playerLabel")
    assert seat["drawButton"].isEnabled()


def test_leaving_a_table_suspends_its_round(sit):
    seat = sit("classic", "10S 9H 6D 8C")
    seat.click("dealButton")
    before = seat.words()
    seat.click("quickButton", "casinoButton")
    assert seat.text("bankLabel") == "Bank $500"
    seat.click("classicButton")
    assert seat.words() == before


@pytest.mark.parametrize("table", ["classic", "quick"])
def test_no_word_of_the_casino_shows_at_the_other_tables(sit, table):
    seat = sit("casino", count=True)
    seat.click(f"{table}Button")
    menus = [
        a.text() for m in seat.window.findChildren(QMenu) for a in m.actions() if a.isVisible()
    ]
    shown = seat.words()
    seat.press("F1")
    rules = seat.dialog().findChild(QTextBrowser).toPlainText()
    assert f"How to play {table.title()}" in rules
    everything = f"{menus} {shown} {rules}".replace("&", "").lower()
    for word in (
        "doubl",
        "split",
        "surrender",
        "insur",
        "shoe",
        "house rules",
        "hi-lo",
        "cards left",
    ):
        assert word not in everything


@pytest.mark.parametrize("table", ["classic", "casino"])
def test_nothing_on_show_depends_on_the_face_down_card(sit, table):
    for seed in range(6):
        chance = random.Random(seed)
        first, up, second, third = chance.sample(["2S", "3H", "4D", "5C", "6S", "2H"], 4)
        shown = []
        for hole in ("AH", "KD", "5H"):
            seat = sit(table, f"{first} {up} {second} {hole} {third}", count=True)
            seat.click("dealButton", "drawButton")
            seat.wait_for_the_coach()
            assert "Face-down card" in seat.cards()
            shown.append((seat.words(), seat["messageLabel"].parent().grab().toImage()))
            seat.window.close()
        assert shown[0] == shown[1] == shown[2]


def test_150_rounds_leave_no_widget_behind(sit):
    seat = sit("classic", bank=100_000)
    chance, counts = random.Random(0), set()
    for index in range(150):
        if index in (50, 100):
            seat.click("quickButton" if index == 50 else "casinoButton")
        seat.click("startButton" if 50 <= index < 100 else "dealButton")
        while moves := sorted(seat.controller.view.moves):
            seat.click(f"{chance.choice(moves)}Button")
        # Each hand of the largest split so far keeps its labels, one of each name.
        widgets = QApplication.allWidgets()
        of_hands = {it.objectName() for it in widgets if it.objectName().startswith("hand")}
        counts.add(len(widgets) - len(seat.cards()) - len(of_hands))
        if seat.controller.view.game_over:
            seat.click("startButton")
    assert len(counts) == 1
    seat.click("classicButton")
    assert seat.game.rounds == 50
