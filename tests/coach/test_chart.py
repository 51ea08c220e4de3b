"""The chart, the worth of a round, and the row for a hand."""

from dataclasses import replace

import pytest

from blackjack import CASINO, CLASSIC, QUICK, Blackjack, Move, advise
from blackjack.coach.chart import chart, row_of
from coach.tables import RANKS, view_of


def start_view(rules, start, bet=10):
    player = " ".join(RANKS[value - 1] for value in start.player)
    return view_of(rules, player, RANKS[start.dealer - 1], bet=bet)


def test_a_table_without_splitting_has_no_pair_rows():
    cells = chart(CLASSIC).cells
    rows = [f"hard {n}" for n in range(4, 21)] + [f"soft {n}" for n in range(12, 21)]
    assert list(dict.fromkeys(row for row, _ in cells)) == rows
    assert len(cells) == 10 * len(rows)
    assert all(set(moves) == {Move.DRAW, Move.HOLD} for moves in cells.values())


def test_cells_rank_every_legal_move():
    cells = chart(CASINO).cells
    assert cells["hard 16", 10] == ("surrender", "draw", "hold", "double")
    assert cells["hard 20", 6] == ("hold", "surrender", "draw", "double")
    assert cells["pair 8", 10] == ("split", "surrender", "draw", "hold", "double")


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


def test_cancelling_leaves_nothing_behind():
    rules = replace(CLASSIC, name="Not yet worked out")

    def cancel(share):
        if share > 0.1:
            raise InterruptedError

    with pytest.raises(InterruptedError):
        chart(rules, cancel)
    shares = []
    finished = chart(rules, shares.append)
    assert shares == sorted(shares)
    assert (shares[0], shares[-1]) == (0, 1)
    assert finished.cells == chart(CLASSIC).cells
    assert chart(replace(rules), cancel) is finished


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
        (CASINO, "2 2", 0, None),
        (CASINO, "A A", 0, None),
        (CLASSIC, "2 2", 100, "hard 4"),
        (CLASSIC, "A A", 100, "soft 12"),
        (QUICK, "T 6", 0, None),
    ],
)
def test_rows(rules, player, bank, row):
    assert row_of(view_of(rules, player, "7", bank=bank)) == row


def test_only_a_hand_in_play_has_a_row():
    game = Blackjack(CASINO, cards="8S AH 8D 9C 10S 3S")
    assert row_of(game.view) is None
    game.deal(10)
    assert row_of(game.view) is None
    for move, row in (("decline", "pair 8"), ("split", "hard 18"), ("hold", "hard 11")):
        game.play(move)
        assert row_of(game.view) == row
    game.play(Move.HOLD)
    assert row_of(game.view) is None
