from dataclasses import replace

import pytest

from blackjack import CASINO, CLASSIC, Blackjack, Move
from blackjack.coach.chart import chart
from blackjack.coach.hint import hint_for
from blackjack.coach.judges import Judge
from blackjack.coach.rows import Kind, Row, pair_row
from blackjack.engine.tables import TYPICAL_TABLES
from blackjack.ui.text import hints
from blackjack.ui.text.chart import reason, row_rule
from blackjack.ui.text.hints import why

EUROPEAN = TYPICAL_TABLES["european"]


def hint(cards, bet, judge, rules=CASINO):
    return hint_for(Blackjack(rules, cards=cards).deal(bet)[-1], judge)


@pytest.mark.parametrize(
    ("rules", "row", "up_card", "said"),
    [
        (CASINO, pair_row(9), 7, "One 18 wins more than the two hands of a split"),
        (CASINO, Row(Kind.HARD, 11), 1, "A double gets only one card"),
        (CASINO, Row(Kind.HARD, 12), 2, "dealer busts: 35%. Drawing wins 37%"),
        (CASINO, Row(Kind.HARD, 13), 2, "dealer busts: 35.3%. Drawing wins only 34.6%"),
        (CASINO, Row(Kind.HARD, 20), 6, "Drawing would bust you 92%"),
        (EUROPEAN, Row(Kind.HARD, 11), 10, "blackjack, which would take a doubled bet"),
        (EUROPEAN, pair_row(8), 10, "blackjack, which would take both bets of a split"),
    ],
)
def test_a_cell_says_why_not_its_nearest_rival(rules, row, up_card, said):
    assert said in reason(chart(rules).all_cells[row, up_card])


@pytest.mark.parametrize("rules", [CLASSIC, CASINO, EUROPEAN])
def test_every_reason_speaks_of_its_rival(rules):
    named = {
        Move.DRAW: ("draw", "another card"),
        Move.HOLD: ("hold",),
        Move.DOUBLE: ("doubl",),
        Move.SPLIT: ("split",),
        Move.SURRENDER: ("giving up",),
    }
    for cell in chart(rules).all_cells.values():
        # A split is weighed against keeping the hand whole, however that is then played.
        if cell.move is not Move.SPLIT:
            for rival in cell.moves[1:]:
                said = why(cell.dilemma, rival).lower()
                assert any(word in said for word in named[rival]), (cell, said)


def test_a_pair_that_wins_unsplit_is_never_called_a_loser():
    nines = chart(CASINO).all_cells[pair_row(9), 6].dilemma
    assert why(nines, Move.DRAW).startswith("Two hands that start with 9 win more than one 18")


def test_a_row_is_told_by_where_its_move_changes():
    rule = row_rule(chart(CASINO), Row(Kind.HARD, 12))
    assert rule == "Hard 12: Draw against 2–3 · Hold against 4–6 · Draw against 7–A."


@pytest.mark.parametrize("judge", Judge)
def test_a_hint_says_when_rounding_changes_the_best_move(judge):
    odd, even = (hint("10S 10H 6D 8C", bet, judge) for bet in (5, 10))
    rounding = "Here a surrender is rounded down to $2 of your $5, so Draw loses less."
    assert odd.move is (Move.DRAW if judge is Judge.EXACT else Move.SURRENDER)
    assert hints.figure(odd.view, odd.figures[Move.SURRENDER]) == "−$3.00"
    assert hints.advice(odd).endswith(rounding)
    assert hints.advice(odd, totals=False).endswith(rounding)
    assert hints.advice(even) == "Surrender. Draw loses more than half the bet, on average."


def test_rounding_that_changes_nothing_is_not_mentioned():
    assert "round" not in hints.advice(hint("10S 10H 6D 8C", 99, Judge.CHART))
    no_surrender = replace(CASINO, surrender=False)
    assert "round" not in hints.advice(hint("10S 10H 6D 8C", 5, Judge.CHART, no_surrender))
