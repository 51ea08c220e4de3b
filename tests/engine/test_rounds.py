from dataclasses import replace

import pytest

from blackjack import CASINO, CLASSIC, QUICK, Blackjack, IllegalMove, Move
from blackjack.engine.cards import PACK, codes
from blackjack.engine.rules import Reason, Refusal
from blackjack.engine.tables import TABLES
from blackjack.engine.view import move_refusal
from cases import ROUNDS, number, round_name


def played(cards, moves="", bet=10, bank=None, rules=CASINO):
    game = Blackjack(rules, cards=cards, bank=bank, seed=0)
    game.deal(bet)
    for move in moves.split():
        game.play(Move(move))
    return game


@pytest.mark.parametrize("row", ROUNDS, ids=round_name)
def test_worked_round(row):
    bet, bank = number(row["bet"]), number(row["bank"])
    view = played(row["cards"], row["moves"], bet, bank, TABLES[row["table"]].rules).view
    assert " ".join(str(hand.total) for hand in view.hands) == row["player"]
    assert view.dealer.total == int(row["dealer"])
    assert view.winner == (row["winner"] or None)
    assert view.bank == int(row["bank_after"] or 0)
    assert view.game_over == (row["bank_after"] == "0")
    assert not view.moves


@pytest.mark.parametrize(
    ("bet", "bank", "cause"),
    [
        (0, 500, r"smallest bet is \$1"),
        (101, 500, r"limit is \$100"),
        (41, 40, r"the \$40 in your bank"),
        (2.5, 500, "whole number"),
        (True, 500, "whole number"),
        (None, 500, "whole number"),
        (1, 0, "game is over"),
    ],
)
def test_a_refused_bet_names_its_cause(bet, bank, cause):
    with pytest.raises(IllegalMove, match=cause):
        Blackjack(CLASSIC, bank=bank).deal(bet)


def test_quick_takes_no_bet():
    with pytest.raises(IllegalMove, match="no bets"):
        Blackjack(QUICK).deal(5)


def test_the_last_dollar_on_the_table_is_not_game_over():
    view = played("10S 10H 9D 8C", bet=40, bank=40, rules=CLASSIC).view
    assert (view.bank, view.game_over) == (0, False)


def test_classic_offers_nothing_from_the_casino():
    assert played("8S AH 8D KC", rules=CLASSIC).view.moves == {Move.DRAW, Move.HOLD}


def test_21_after_a_split_gets_no_bonus():
    view = played("KS 9H KD 9C AS AD", "split").view
    assert [(hand.total, hand.net) for hand in view.hands] == [(21, 10), (21, 10)]


def test_the_second_hand_is_played_after_the_first_makes_21():
    view = played("8S 9H 8D 9C 3S KD 2H", "split draw").view
    assert [hand.total for hand in view.hands] == [21, 10]
    assert view.active == 1
    assert Move.DRAW in view.moves


def test_a_split_hand_gets_its_second_card_when_its_turn_comes():
    view = played("8S 9H 8D 9C 3S", "split").view
    assert [len(hand.cards) for hand in view.hands] == [2, 1]


def test_no_split_double_or_surrender_after_a_draw():
    assert played("2S 9H 2D 9C 2H", "draw").view.moves == {Move.DRAW, Move.HOLD}


def test_split_aces_do_not_split_again():
    view = played("AS 9H AD 9C AH AC", "split").view
    assert [hand.total for hand in view.hands] == [12, 12]
    assert view.winner == "dealer"


def test_the_bank_must_cover_a_double_or_split():
    view = played("8S 9H 8D 9C", bet=25, bank=49).view
    assert move_refusal(view, Move.DOUBLE) == Refusal(Reason.DOUBLE_NEEDS_MONEY, (25,))
    assert str(move_refusal(view, Move.SPLIT)) == "Splitting needs another $25"
    assert {Move.DOUBLE, Move.SPLIT} <= played("8S 9H 8D 9C", bet=25, bank=50).view.moves


@pytest.mark.parametrize(
    ("cards", "bet", "bank"),
    [("10S AH 9D KC", 15, 499), ("AS AH KD KC", 10, 510), ("AS AH KD 9C", 10, 510)],
)
def test_insurance_pays_2_to_1_and_returns_its_stake(cards, bet, bank):
    assert played(cards, "insure", bet).view.bank == bank


@pytest.mark.parametrize(("bet", "bank"), [(1, 500), (10, 14)])
def test_insurance_needs_a_dollar_that_the_bank_covers(bet, bank):
    assert Move.DRAW in played("10S AH 9D 5C", bet=bet, bank=bank).view.moves


def test_insurance_is_offered_when_the_bank_exactly_covers_it():
    assert played("10S AH 9D KC", "insure", bet=10, bank=15).view.bank == 15


@pytest.mark.parametrize(("beats", "net"), [(False, 0), (True, -10)])
def test_a_rule_says_whether_the_dealers_blackjack_beats_a_drawn_21(beats, net):
    rules = replace(CLASSIC, blackjack_beats_21=beats)
    assert played("7S AH 7D KC 7H", "draw", rules=rules).view.net == net


def test_a_hand_knows_that_it_came_of_a_split():
    game = played("8S 9H 8D 9C 3S")
    assert not game.view.hand.from_split
    assert [hand.from_split for hand in game.play(Move.SPLIT)[-1].hands] == [True, True]


def test_house_rules_change_the_play():
    soft_17 = replace(CASINO, dealer_draws_soft_17=True)
    assert played("10S 6H 9D AC 4S", "hold", rules=soft_17).view.dealer.total == 21
    assert played("AS 6H KD 9C", bet=9, rules=replace(CASINO, blackjack_pays=(6, 5))).view.net == 10
    strict = replace(CASINO, double_after_split=False, surrender=False)
    assert Move.SURRENDER not in played("8S 6H 8D 9C", rules=strict).view.moves
    assert Move.DOUBLE not in played("8S 6H 8D 9C 3S", "split", rules=strict).view.moves


def test_the_face_down_card_is_not_counted_as_seen():
    game = played("10S 9H 6D 5C")
    assert game.view.seen == (0, 0, 0, 0, 0, 1, 0, 0, 1, 1)
    game.play(Move.SURRENDER)
    assert game.view.seen == (0, 0, 0, 0, 1, 1, 0, 0, 1, 1)


def test_the_shoe_is_shuffled_once_three_quarters_are_dealt():
    game = Blackjack(CASINO, seed=1, bank=10_000)
    shuffles = 0
    for _ in range(200):
        before = sum(game.view.seen)
        first = game.deal(1)[0]
        assert first.shuffled == (before == 0 or before >= 234)
        shuffles += first.shuffled
        while game.view.moves:
            game.play(Move.HOLD)
    assert shuffles > 3


def test_a_shoe_that_runs_out_goes_on_with_the_discards():
    last = "2S 7H 2D 10C 2H 2C 3S 3H 3D 3C 4S 4H 4D 4C AS AH"
    rest = sorted((card for card in PACK if card.code not in last.split()), key=lambda c: -c.value)
    game = Blackjack(replace(CASINO, decks=1), cards=f"{codes(rest)} {last}", seed=3)
    for _ in range(9):
        game.deal(2)
        game.play(Move.DECLINE if Move.DECLINE in game.view.moves else Move.SURRENDER)
        if game.view.moves:
            game.play(Move.SURRENDER)
    assert game.view.cards_left == 16
    assert not game.deal(2)[-1].shuffled
    steps = []
    while moves := game.view.moves:
        steps += game.play(Move.SPLIT if Move.SPLIT in moves else Move.DRAW)
    table = [card for hand in (*game.view.hands, game.view.dealer) for card in hand.cards]
    assert any(view.shuffled for view in steps)
    assert len(set(table)) == len(table) > 16
    assert game.view.cards_left == 52 - len(table)
