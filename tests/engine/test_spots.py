import csv
import random
from collections import Counter
from dataclasses import replace
from itertools import pairwise

import numpy as np
import pytest

from blackjack import CASINO, CLASSIC, QUICK, Blackjack, IllegalMove, Move, advise, best_move
from blackjack.coach.position import position_of
from blackjack.engine.cards import read_cards
from blackjack.engine.game import Game
from blackjack.engine.view import move_refusal
from cases import DATA
from engine.mixtures import mixtures, rules_from

ROUNDS = list(csv.DictReader((DATA / "spot_rounds.csv").read_text("utf-8").splitlines()))


def totals(hands):
    return " ".join(str(hand.total) for hand in hands)


@pytest.mark.parametrize("row", ROUNDS, ids=lambda row: row["shows"])
def test_worked_round(row):
    rules = rules_from(dict(word.split("=") for word in row["house_rules"].split()))
    game = Blackjack(rules, cards=row["cards"], bank=int(row["bank"]), seed=0)
    bets = list(map(int, row["bets"].split()))
    game.deal(bets, before=int(row["before"]), after=int(row["after"]))
    offered = []
    for move in row["moves"].split():
        offered.append(" ".join(sorted(game.view.moves)))
        game.play(move)
    view = game.view
    assert " | ".join(offered) == row["offered"]
    assert (totals(view.hands), totals(view.others)) == (row["player"], row["others"])
    assert (view.dealer.total, view.bank) == (int(row["dealer"]), int(row["bank_after"]))
    assert (view.in_round, view.bet, view.spot) == (False, sum(bets), None)


def test_the_view_names_the_spot_that_is_asked():
    game = Blackjack(CASINO, cards="10S 8D 9H AH 10C 8C 9D 5H 10D 10H", seed=0)
    steps = game.deal([10, 20], before=1)
    assert [view.spot for view in steps if view.moves] == [1]
    asked = []
    for move in ("decline", "insure", "split", "hold", "hold", "hold"):
        asked.append((game.view.spot, game.view.active))
        game.play(move)
    assert asked == [(1, None), (2, None), (1, 0), (1, 0), (1, 1), (2, 2)]
    assert [hand.spot for hand in (*game.view.others, *game.view.hands)] == [0, 1, 1, 2]


@pytest.mark.parametrize(
    ("rules", "bet", "seating", "cause"),
    [
        (CLASSIC, [10, 10], {}, "one spot"),
        (CLASSIC, 10, {"after": 1}, "one spot"),
        (QUICK, None, {"before": 1}, "one spot"),
        (CASINO, [], {}, "1 to 3 spots"),
        (CASINO, [1, 1, 1, 1], {}, "1 to 3 spots"),
        (CASINO, [1, 1], {"before": 2, "after": 2}, "has 5 spots"),
        (CASINO, 10, {"before": -1}, "0 or more"),
        (CASINO, 10, {"after": 1.5}, "0 or more"),
        (CASINO, 10, {"after": "1"}, "0 or more"),
        (CASINO, [10, 101], {}, "limit"),
        (CASINO, [10, None], {}, "whole number"),
        (CASINO, "10", {}, "whole number"),
        (replace(CASINO, bank=150), [100, 51], {}, r"add up to \$151, but your bank has \$150"),
    ],
)
def test_any_other_seating_is_refused_and_changes_nothing(rules, bet, seating, cause):
    game = Blackjack(rules)
    before = game.view
    with pytest.raises(IllegalMove, match=cause):
        game.deal(bet, **seating)
    assert game.view is before


def test_bets_may_be_a_tuple_or_an_array():
    dealt = [Blackjack(CASINO, seed=1).deal(it) for it in ([5, 9], (5, 9), np.array([5, 9]))]
    assert dealt[0] == dealt[1] == dealt[2]
    assert Blackjack(CASINO, seed=1).deal([5]) == Blackjack(CASINO, seed=1).deal(5)


def test_one_deck_has_no_room_for_an_eleventh_hand():
    game = Game(replace(CASINO, decks=1), top=read_cards("10S JS QS KS 10H 6H 10D JH QH KH JD 5C"))
    shoe = list(game.snapshot().to_come)
    shoe[12:] = sorted(shoe[12:], key=lambda card: -card.value)
    game = Game(game.view.rules, top=shoe)

    def eager(view):
        return Move.SPLIT if Move.SPLIT in view.moves else Move.HOLD

    game.strategy = eager
    view = game.deal(10, before=1, after=3)[-1]
    assert len(view.all_hands) == 8
    full = replace(view, spots=(*view.spots[:4], replace(view.spots[0], hands=view.others[:3])))
    assert "room for 10 hands" in str(move_refusal(full, Move.SPLIT))
    assert Move.SPLIT in replace(full, rules=CASINO).moves & view.moves


def test_advice_is_per_dollar_of_the_spot_in_play():
    alone = Blackjack(CASINO, cards="8S 10D 8C 7H", bank=1000).deal(15)[-1]
    game = Blackjack(CASINO, cards="AS 8S 10D KH 8C 7H", bank=1000)
    beside = game.deal([100, 15])[-1]
    assert advise(beside)[Move.SURRENDER] == -8 / 15
    assert advise(beside) == advise(replace(alone, seen=beside.seen))


def test_other_players_cards_are_no_discards():
    view = Blackjack(CASINO, cards="10S 9D 6H KC 7C 10H").deal(10, before=1)[-1]
    assert (position_of(view).discards, sum(view.seen)) == ((0,) * 10, 5)


def at_random(view):
    moves = sorted(view.moves)
    return Move.SPLIT if Move.SPLIT in moves else moves[sum(view.seen) % len(moves)]


@pytest.mark.parametrize(
    "rules", [*mixtures(12, seed=2), replace(CASINO, decks=1, shuffle_after=0.9)]
)
def test_money_and_cards_are_conserved_and_a_game_is_restored_at_any_seating(rules):
    game, chance = Game(rules, seed=3, bank=200_000), random.Random(3)
    for _ in range(25):
        own = chance.randint(1, 3)
        before = chance.randint(0, 5 - own)
        bets = [chance.randint(rules.min_bet, rules.max_bet) for _ in range(own)]
        fortune = game.view.bank
        game.strategy = at_random
        steps = game.deal(*bets, before=before, after=5 - own - before)
        while True:
            view = game.view
            assert not any(step.moves for step in steps[:-1])
            restored = Game.restore(game.snapshot()).view
            assert (restored.spots, restored.seen) == (view.spots, view.seen)
            cards = Counter(card for it in (*view.all_hands, view.dealer) for card in it.cards)
            assert max(cards.values()) <= rules.decks
            if not view.in_round:
                break
            assert view.bank + sum(hand.stake for hand in view.hands) + view.insurance == fortune
            steps = game.play(at_random(view))
        assert view.bank == fortune + sum(hand.net for hand in view.hands) + view.insurance_net


def test_the_exact_coach_copes_with_a_full_table_and_an_emptying_deck():
    game = Blackjack(replace(CASINO, decks=1, shuffle_after=0.9), seed=1, bank=9000)
    ran_out = 0
    for _ in range(40):
        steps = game.deal([10, 20, 30], before=1, after=1)
        while game.view.moves:
            assert all(-8 <= value <= 8 for value in advise(game.view).values())
            steps += game.play(best_move(game.view, "exact"))
        ran_out += any(sum(b.seen) < sum(a.seen) for a, b in pairwise(steps))
    assert ran_out > 5
