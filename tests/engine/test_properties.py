"""What must hold over seeded random play, under every set of rules."""

import random
from collections import Counter

import pytest

from blackjack import CLASSIC, QUICK, Blackjack, IllegalMove, Move
from blackjack.engine.cards import PACK, codes, count_values
from cases import HOUSE_RULES, play_randomly
from engine.mixtures import mixtures

EVERY_TABLE = [CLASSIC, QUICK, *mixtures(40)]


def games(rules):
    """Small and large banks, with ordinary and pair-rich shoes."""
    chance = random.Random(repr(rules))
    for index in range(80 if rules in (CLASSIC, QUICK) else 8):
        ranks = chance.sample(["A", "2", "4", "8", "K"], 2) if index % 2 else []
        top = [card for card in PACK * rules.decks if card.rank in ranks]
        chance.shuffle(top)
        bank = chance.choice([1, 3, 7, 45, 151, 500, 5000])
        yield Blackjack(rules, cards=codes(top), seed=index, bank=bank), chance


@pytest.fixture(scope="module", params=EVERY_TABLE)
def played(request):
    """For each game at one table: its first view, and the steps of every deal and move."""
    return [(it.view, list(play_randomly(it, chance, 25))) for it, chance in games(request.param)]


def test_money_is_conserved_and_the_bank_never_negative(played):
    for start, turns in played:
        fortune = start.bank
        for steps in turns:
            for view in steps:
                assert view.bank >= 0
                if view.in_round:
                    staked = sum(hand.stake for hand in view.hands) + view.insurance
                    assert view.bank + staked == fortune
                else:
                    fortune += view.net
                    assert view.bank == fortune


def test_no_card_comes_more_often_than_the_shoe_holds_it(played):
    for start, turns in played:
        gone = Counter()
        for steps in turns:
            view = steps[-1]
            if view.shuffled:
                gone.clear()
            table = Counter(card for hand in (*view.hands, view.dealer) for card in hand.cards)
            assert max((gone + table).values()) <= start.rules.decks
            assert view.seen == count_values((gone + table).elements())
            if not view.in_round:
                gone += table


@pytest.mark.parametrize("rules", EVERY_TABLE)
def test_a_refused_move_changes_nothing(rules):
    for (game, chance), (twin, same_chance) in zip(games(rules), games(rules), strict=True):
        plays = play_randomly(game, chance, 5), play_randomly(twin, same_chance, 5)
        for steps, undisturbed in zip(*plays, strict=True):
            assert steps == undisturbed
            for move in [*(set(Move) - game.view.moves), "fold"]:
                with pytest.raises(IllegalMove):
                    game.play(move)
            with pytest.raises(IllegalMove):
                game.deal(1 if game.view.in_round else rules.max_bet + 1)
            assert game.view == twin.view


@pytest.mark.parametrize("rules", [CLASSIC, *HOUSE_RULES])
def test_no_view_depends_on_the_face_down_card(rules):
    compared = 0
    for seed in range(20):
        cards = random.Random(seed).sample(PACK, 52)
        swapped = [*cards[:3], cards[-1], *cards[4:-1], cards[3]]
        one, other = (
            play_randomly(Blackjack(rules, cards=codes(order)), random.Random(seed), 1)
            for order in (cards, swapped)
        )
        views = ([view for steps in play for view in steps] for play in (one, other))
        for view, twin in zip(*views, strict=False):
            if view.face_down and twin.face_down:
                assert view == twin
                compared += 1
    assert compared > 20
