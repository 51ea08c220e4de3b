import csv
import pickle
import random
from dataclasses import replace

import pytest

from blackjack import CASINO, QUICK, Blackjack, IllegalMove, Move
from blackjack.engine.bets import bet_refusal
from blackjack.engine.game import Game
from blackjack.engine.rules import Reason, Refusal, UnplayableRules
from blackjack.engine.tables import TYPICAL_TABLES, with_house_rules
from blackjack.engine.view import move_refusal
from cases import DATA, play_randomly
from engine.mixtures import mixtures, rules_from

ROUNDS = list(csv.DictReader((DATA / "house_rounds.csv").read_text("utf-8").splitlines()))


def played(cards, moves="", bank=None, **house_rules):
    game = Blackjack(replace(CASINO, **house_rules), cards=cards, bank=bank, seed=0)
    game.deal(10)
    for move in moves.split():
        game.play(Move(move))
    return game.view


@pytest.mark.parametrize("row", ROUNDS, ids=lambda row: row["shows"])
def test_worked_round(row):
    rules = rules_from(dict(word.split("=") for word in row["house_rules"].split()))
    game = Blackjack(rules, cards=row["cards"], bank=int(row["bank"]), seed=0)
    game.deal(int(row["bet"]))
    offered = []
    for move in row["moves"].split():
        offered.append(" ".join(sorted(game.view.moves)))
        game.play(move)
    view = game.view
    assert " | ".join(offered) == row["offered"]
    assert " ".join(str(hand.total) for hand in view.hands) == row["player"]
    assert (view.dealer.total, view.winner) == (int(row["dealer"]), row["winner"] or None)
    assert (view.bank, view.in_round) == (int(row["bank_after"]), False)


@pytest.mark.parametrize(
    ("cards", "moves", "rule", "move", "refusal"),
    [
        ("AS 6H 8D 9C", "", {"double_on": "9-11"}, "double", "only on hard 9 to 11"),
        ("AS 6H AD 9C AH", "split", {"resplit_aces": True}, "draw", "only one card"),
        ("AS 6H AD 9C AH", "split", {"resplit_aces": True}, "double", "double a split ace"),
        ("AS 6H AD 9C AH", "split", {"draw_split_aces": True}, "split", "split only once"),
        ("9S AH 7D", "decline", {"no_hole_card": True}, "surrender", "against an ace"),
    ],
)
def test_a_refusal_names_the_house_rule(cards, moves, rule, move, refusal):
    assert refusal in str(move_refusal(played(cards, moves, **rule), Move(move)))


def test_a_split_ace_holds_by_itself_when_the_bank_cannot_split_it():
    view = played("AS 6H AD 10C AH 9S 2C", "split", bank=29, resplit_aces=True)
    assert ([hand.total for hand in view.hands], view.in_round) == ([12, 20], False)


@pytest.mark.parametrize(("second", "bank"), [("KC", 510), ("5C", 510)])
def test_an_insured_blackjack_with_no_hole_card_is_even_money(second, bank):
    view = played(f"AS AH KD {second}", "insure", no_hole_card=True)
    assert (view.bank, len(view.dealer.cards)) == (bank, 2)


def test_a_bet_is_within_the_limits():
    rules = replace(CASINO, min_bet=25, max_bet=5000, bank=9000)
    for bet, cause in ((24, r"smallest bet is \$25"), (5001, "limit"), (2.5, r"\$25 to \$5000")):
        with pytest.raises(IllegalMove, match=cause):
            Blackjack(rules).deal(bet)
    assert Blackjack(rules).deal(5000)[0].bank == 4000


@pytest.mark.parametrize(("bank", "over"), [(19, True), (20, False)])
def test_the_game_is_over_below_the_smallest_bet(bank, over):
    view = played("10S 10H 8D 9C", "hold", bank=bank, min_bet=10)
    assert view.game_over == over
    assert bet_refusal(view, 10) == (Refusal(Reason.BANK_BELOW_MINIMUM, (10,)) if over else None)


@pytest.mark.parametrize(
    ("changes", "reason", "values"),
    [
        ({"min_bet": 0}, Reason.BET_TOO_SMALL, (1,)),
        ({"min_bet": 600, "max_bet": 1000}, Reason.MINIMUM_OVER_BANK, (600, 500)),
        ({"min_bet": 101}, Reason.MINIMUM_OVER_LIMIT, (101, 100)),
        ({"bank": 0}, Reason.MINIMUM_OVER_BANK, (1, 0)),
        ({"max_bet": 10_001}, Reason.LIMIT_TOO_HIGH, (10_000,)),
        ({"bank": 1_000_001}, Reason.BANK_TOO_HIGH, (1_000_000,)),
        ({"decks": 1, "shuffle_after": 0.8}, Reason.CUT_TOO_DEEP, (13,)),
    ],
)
def test_what_a_player_may_not_choose_is_refused_with_its_reason(changes, reason, values):
    with pytest.raises(UnplayableRules) as refused:
        with_house_rules(CASINO, **changes)
    assert pickle.loads(pickle.dumps(refused.value)).refusal == Refusal(reason, values)
    if "min_bet" not in changes:
        # The first release allowed it to programs.
        assert Blackjack(replace(CASINO, **changes)).view.rules.min_bet == 1


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"min_bet": 101}, r"\$101, is more than the table's limit of \$100"),
        ({"min_bet": 2.5}, "whole number"),
        ({"min_bet": "5"}, "whole number"),
        ({"double_on": "8-11"}, "double_on"),
        ({"double_on": [9, 11]}, "double_on"),
        ({"min_bet": 0}, "min_bet: The smallest"),
        ({"max_bet": -5}, "max_bet is a whole number of dollars, 0 or more, not -5"),
        ({"max_bet": float("nan")}, "max_bet"),
        ({"bank": -1}, "bank is .* not -1"),
        ({"bank": float("inf")}, "bank"),
        ({"surrender": "no"}, "surrender is True or False, not 'no'"),
        ({"no_hole_card": 2}, "no_hole_card"),
        ({"max_hands": 2.5}, "max_hands"),
        ({"decks": "6"}, "decks"),
        ({"shuffle_after": 75}, "shuffle_after"),
        ({"blackjack_pays": 1.5}, "blackjack_pays"),
        ({"blackjack_pays": (1.5, 1)}, "blackjack_pays"),
        ({"max_bet": float("inf")}, "max_bet"),
        ({"blackjack_pays": "32"}, "blackjack_pays"),
        ({"blackjack_pays": (3, 2, 1)}, "blackjack_pays"),
    ],
)
def test_rules_that_make_no_sense_are_refused(changes, cause):
    with pytest.raises(ValueError, match=cause):
        replace(CASINO, **changes)


@pytest.mark.parametrize(("decks", "deepest"), [(1, 0.75), (2, 0.85)])
def test_the_cut_must_leave_13_cards(decks, deepest):
    assert with_house_rules(CASINO, decks=decks, shuffle_after=deepest).shuffle_after == deepest
    with pytest.raises(ValueError, match="at least 13 cards"):
        with_house_rules(CASINO, decks=decks, shuffle_after=deepest + 0.05)


def test_the_typical_tables_can_be_chosen_and_differ():
    assert len({with_house_rules(rules) for rules in TYPICAL_TABLES.values()}) == 6


@pytest.mark.parametrize("rules", [*mixtures(30, seed=1), replace(QUICK, no_hole_card=True)])
def test_every_mixture_keeps_its_rules(rules):
    game = Game(rules, seed=1, bank=100_000 * rules.betting)
    for steps in play_randomly(game, random.Random(1), 40):
        view = steps[-1]
        assert Game.restore(game.snapshot()).view == view
        assert len(view.hands) <= rules.max_hands
        assert view.in_round == (len(view.moves) > 1)
        if rules.no_hole_card:
            assert not any(step.face_down for step in steps)
            assert not view.in_round or len(view.dealer.cards) == 1
        for hand in view.hands:
            if hand.split_ace:
                assert hand.stake == view.bet
                assert len(hand.cards) <= 2 or rules.draw_split_aces
                assert len(view.hands) == 2 or rules.resplit_aces
            if hand.stake > view.bet and rules.double_totals:
                values = [card.value for card in hand.cards[:2]]
                assert sum(values) in rules.double_totals
                assert 1 not in values


def test_a_value_that_equals_a_valid_one_is_that_one():
    loose = replace(CASINO, surrender=0, max_bet=1e6, blackjack_pays=[6, 5], decks=2.0, bank=9e3)
    plain = replace(
        CASINO, surrender=False, max_bet=10**6, blackjack_pays=(6, 5), decks=2, bank=9000
    )
    assert repr(loose) == repr(plain)


def test_a_player_who_types_a_negative_amount_is_told_why_not():
    with pytest.raises(UnplayableRules, match="smallest bet"):
        with_house_rules(CASINO, bank=-1)
