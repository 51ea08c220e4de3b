import threading
from dataclasses import replace

from PySide6.QtGui import QColor
from PySide6.QtWidgets import QTableView

from blackjack import CASINO
from blackjack.coach.counting import running_count
from blackjack.coach.indices import edge_at
from blackjack.study import review
from blackjack.ui.progress.history import COLUMNS
from blackjack.ui.widgets import colours


def figures(seat, *names):
    return [seat.text(f"{name}Figure") for name in names]


def test_the_sums_are_pending_until_the_coach_has_worked_them_out(sit, monkeypatch):
    may_review, plain = threading.Event(), review.review
    monkeypatch.setattr(review, "review", lambda *it: may_review.wait() and plain(*it))
    seat = sit("classic", "10S 9H 6D 8C", judge="exact")
    seat.type_bet(25)
    seat.press("Return", "H", "F3")
    seat.until(lambda: figures(seat, "rounds", "losses") == ["1", "1"])
    sums = ("houseEdge", "mistakes", "luck", "result")
    assert figures(seat, *sums) == ["…"] * 4
    may_review.set()
    seat.until(lambda: figures(seat, "result") != ["…"])
    # $25 × 1.729%, and $0.50 rounded off 4.649% of rounds; then 13.48 − 11.98 for holding.
    assert figures(seat, *sums) == ["−$0.46", "−$1.50", "−$23.04", "−$25.00"]


def test_this_game_or_all(sit):
    seat = sit("classic", "10S 9H 6D 8C")
    seat.press("Return", "H", "Ctrl+N")
    seat.choose("Start a new Game")
    seat.press("F3")
    seat.until(lambda: figures(seat, "rounds", "result") == ["0", "–"])
    seat.click("allGamesButton")
    seat.until(lambda: figures(seat, "rounds", "losingStreak") == ["1", "1"])


def test_the_chart_draws_a_lost_round_as_a_falling_line(sit):
    seat = sit("classic", "10S 9H 6D 8C")
    seat.press("Return", "H", "F3")
    seat.until(lambda: seat["bankChart"].accessibleName().endswith("ending at $490"))
    image, gold = seat["bankChart"].grab().toImage(), QColor(colours.GOLD)
    heights = [
        [y for y in range(image.height()) if image.pixelColor(x, y) == gold]
        for x in (image.width() // 4, image.width() * 3 // 4)
    ]
    assert heights[0][0] < heights[1][0]


def test_a_bet_at_a_high_count_is_the_players_edge_and_history_shows_the_count(sit):
    # Eight low cards go in the first round, which leaves +8 to 44 cards.
    cards = "2S 3S 4S 5S 6S 2H 3H 4H 10S 10H 10D 9C"
    seat = sit("casino", cards, rules=replace(CASINO, decks=1, dealer_draws_soft_17=True))
    seat.type_bet(2)
    seat.press("Return", "D", "H")
    assert (running_count(seat.game.view), seat.game.view.cards_left) == (8, 44)
    seat.type_bet(100)
    seat.press("Return", "H", "F3")
    seat.until(lambda: figures(seat, "result") != ["…"])
    rules = seat.game.view.rules
    worth = -2 * edge_at(rules, 0) - 100 * edge_at(rules, 9.5)
    assert worth > 4
    assert seat["houseEdgeFigure"].accessibleName() == f"Your edge: +${worth:.2f}"
    assert seat.text("aboutSums").startswith("Your edge is what your bets win")
    seat.press("F2")
    model = seat.shown(QTableView)[0].model()
    seat.until(model.rowCount)
    assert [model.index(row, COLUMNS.index("count")).data() for row in (0, 1)] == ["+9.5", "0.0"]
