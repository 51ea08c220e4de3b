"""The chart, the worth of a round, and the row for a hand."""

from collections import Counter
from dataclasses import replace

import pytest

from blackjack import CASINO, CLASSIC, QUICK, Blackjack, Move, advise
from blackjack.coach.chart import chart, house_edge, importance, rule_costs
from blackjack.coach.rows import Kind, Row, all_rows, pair_row, row_of
from blackjack.coach.solver.values import bust_chance
from coach.tables import RANKS, chart_play, view_of

HARD_16, HARD_20, EIGHTS = Row(Kind.HARD, 16), Row(Kind.HARD, 20), pair_row(8)


def start_view(rules, start, bet=10):
    player = " ".join(RANKS[value - 1] for value in start.player)
    return view_of(rules, player, RANKS[start.dealer - 1], bet=bet)


def test_a_table_without_splitting_has_no_pair_rows():
    cells = chart(CLASSIC).cells
    rows = [f"hard {n}" for n in range(4, 21)] + [f"soft {n}" for n in range(12, 21)]
    assert list(dict.fromkeys(str(row) for row, _ in cells)) == rows
    assert len(cells) == 10 * len(rows)
    assert all(set(moves) == {Move.DRAW, Move.HOLD} for moves in cells.values())


def test_cells_rank_every_legal_move():
    cells = chart(CASINO).cells
    assert cells[HARD_16, 10] == ("surrender", "draw", "hold", "double")
    assert cells[HARD_20, 6] == ("hold", "surrender", "draw", "double")
    assert cells[EIGHTS, 10] == ("split", "surrender", "draw", "hold", "double")


@pytest.mark.parametrize("rules", [CLASSIC, CASINO], ids=lambda rules: rules.name)
def test_starts_are_what_the_coach_advises(rules):
    starts = chart(rules).starts
    assert len(starts) == 540
    cards = 52 * rules.decks
    naturals = 2 * (4 * rules.decks) * (16 * rules.decks) / (cards * (cards - 1))
    assert sum(start.chance for start in starts) == pytest.approx(1 - naturals)
    for start in starts[::23]:
        assert start.values == pytest.approx(advise(start_view(rules, start)), abs=1e-12)


def test_a_blackjack_is_rounded_down():
    classic = chart(CLASSIC)
    paid = 2 * 4 / 52 * 16 / 51 * (1 - 2 * 3 / 50 * 15 / 49)
    assert classic.expected(10) == pytest.approx(10 * classic.value)
    assert classic.expected(5) == pytest.approx(5 * classic.value - paid / 2)


@pytest.mark.parametrize("bet", [1, 25])
def test_an_odd_bet_makes_surrender_dearer(bet):
    casino = chart(CASINO)
    worth = bet * casino.value - casino.blackjacks / 2
    for start in casino.starts:
        if max(start.values.values()) == -0.5:
            best = max(advise(start_view(CASINO, start, bet)).values())
            worth += bet * start.played * (best + 0.5)
    assert casino.expected(bet) == pytest.approx(worth, abs=1e-12)


def test_rounding_raises_the_edge_on_an_odd_bet():
    assert [round(chart(CASINO).edge(bet), 4) for bet in (10, 5)] == [0.0033, 0.0086]


def cancel(share):
    if share > 0.1:
        raise InterruptedError


def test_cancelled_work_is_taken_up_again():
    rules = replace(CLASSIC, decks=7)
    with pytest.raises(InterruptedError):
        chart(rules, cancel)
    shares = []
    finished = chart(rules, shares.append)
    assert shares == sorted(shares)
    assert (shares[0], shares[-1], len(shares)) == (0, 1, 9)
    assert chart(rules, cancel) == finished


@pytest.mark.parametrize(
    "changes",
    [
        {"name": "Mine", "min_bet": 25, "max_bet": 500, "bank": 5000, "shuffle_after": 0},
        {"blackjack_pays": [6, 5], "surrender": False},
    ],
)
def test_rules_that_change_no_hand_need_no_solving(changes):
    chart(CASINO)
    rules = replace(CASINO, **changes)
    assert chart(rules, cancel).rules == rules


def test_each_rule_has_its_cost():
    rules = replace(CASINO, surrender=False, resplit_aces=True, shuffle_after=0.5, max_bet=500)
    shares = []
    costs = rule_costs(rules, shares.append)
    # From the reference edges: 0.003339948 with resplit aces, and 0.004028615 without.
    assert costs["resplit_aces"] == pytest.approx(-0.000688667, abs=1e-6)
    assert costs["surrender"] == house_edge(rules) - house_edge(replace(rules, surrender=True))
    assert (len(costs), costs["shuffle_after"], shares) == (3, 0, sorted(shares))


def test_each_cell_has_its_own_fallback():
    cells = chart(replace(CASINO, dealer_draws_soft_17=True)).all_cells
    places = [(EIGHTS, 1), (Row(Kind.HARD, 17), 1), (Row(Kind.SOFT, 18), 3), (HARD_16, 7)]
    assert [(cells[place].move, cells[place].fallback) for place in places] == [
        ("surrender", "split"),
        ("surrender", "hold"),
        ("double", "hold"),
        ("draw", None),
    ]


def test_no_hole_card_changes_the_chart_against_tens_and_aces():
    european = chart(replace(CASINO, no_hole_card=True, surrender=False)).cells
    usual = chart(replace(CASINO, surrender=False)).cells
    changed = {
        (str(row), up): it[0] for (row, up), it in european.items() if it[0] != usual[row, up][0]
    }
    places = [("hard 11", 10), ("pair 8", 10), ("pair 8", 1), ("pair A", 1)]
    assert changed == dict.fromkeys(places, "draw")


def test_a_cell_knows_how_often_a_draw_busts():
    cells = chart(CASINO).all_cells
    assert cells[EIGHTS, 6].draw_busts == pytest.approx(bust_chance(view_of(CASINO, "8 8", "6")))
    assert cells[Row(Kind.SOFT, 18), 6].draw_busts == cells[Row(Kind.HARD, 11), 6].draw_busts == 0


def test_how_often_a_cell_comes_up_is_as_in_real_play():
    worked_out, met, rounds = chart(CASINO), Counter(), 4000
    for view, _ in chart_play(CASINO, rounds):
        met[row_of(view)] += 1
    matters = importance(worked_out)
    for row in all_rows(CASINO):
        expected = rounds * sum(it.frequency for (at, _), it in matters.items() if at == row)
        assert abs(met[row] - expected) <= 4 * expected**0.5 + 2, row
    best, second, *_ = worked_out.all_cells[EIGHTS, 6].values.values()
    assert matters[EIGHTS, 6].cost == pytest.approx(best - second)


def test_quick_has_no_chart():
    with pytest.raises(ValueError, match="no chart"):
        chart(QUICK)


@pytest.mark.parametrize(
    ("rules", "player", "bank", "row"),
    [
        (CASINO, "T 6", 100, "hard 16"),
        (CASINO, "A 2 4", 100, "soft 17"),
        (CASINO, "A 6 9", 100, "hard 16"),
        (CASINO, "8 8", 100, "pair 8"),
        (CASINO, "T T", 100, "pair T"),
        (CASINO, "A A", 100, "pair A"),
        (CASINO, "8 8", 0, "hard 16"),
        (CASINO, "2 2", 0, "hard 4"),
        (CASINO, "A A", 0, "soft 12"),
        (CLASSIC, "2 2", 100, "hard 4"),
        (CLASSIC, "A A", 100, "soft 12"),
    ],
)
def test_rows(rules, player, bank, row):
    assert str(row_of(view_of(rules, player, "7", bank=bank))) == row


def test_only_a_hand_in_play_has_a_row():
    assert row_of(view_of(QUICK, "T 6", "7 8")) is None
    game = Blackjack(CASINO, cards="8S AH 8D 9C 10S 3S")
    assert row_of(game.view) is None
    game.deal(10)
    assert row_of(game.view) is None
    for move, row in (("decline", "pair 8"), ("split", "hard 18"), ("hold", "hard 11")):
        game.play(move)
        assert str(row_of(game.view)) == row
    game.play(Move.HOLD)
    assert row_of(game.view) is None
