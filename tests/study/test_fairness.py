import math
from dataclasses import replace

import pytest

from blackjack import CASINO, CLASSIC
from blackjack.storage.queries import Past, dealt_cards
from blackjack.storage.store import Store
from blackjack.study.fairness import fairness, weigh
from blackjack.study.statistics import occurrences
from cases import kept_round
from shoes import TABLES, badly, few_blackjacks, few_busts, more_tens, play, players, well

NO_HOLE_CARD = replace(CASINO, no_hole_card=True)
ONE_DECK = replace(CASINO, decks=1)


def found_in(store, rules):
    return fairness(list(dealt_cards(Past(store, rules.name.lower()))))


def after(rules, cards, moves=""):
    store = Store(None)
    kept_round(store, rules, cards, moves)
    return found_in(store, rules)


def bust_chance(left, points, ace, soft_17=False):
    """By plain enumeration. `left` counts the cards from aces to tens."""
    total = points + 10 * (ace and points <= 11)
    if total > 17 or (total == 17 and not (soft_17 and total > points)):
        return float(total > 21)
    chance = 0
    for index, count in enumerate(left):
        if count:
            less = (*left[:index], count - 1, *left[index + 1 :])
            chance += count * bust_chance(less, points + index + 1, ace or not index, soft_17)
    return chance / sum(left)


@pytest.mark.parametrize(
    ("rules", "cards", "moves", "played", "bust"),
    [
        (CLASSIC, "10S 6H 9D 10C KH", "hold", 1, 1),
        (CLASSIC, "10S 6H 9D AC", "hold", 1, 0),
        (CLASSIC, "10S 6H 9D 10C KH", "draw", 0, 0),
        (CLASSIC, "AS 6H KD 10C", "", 0, 0),
        (CLASSIC, "10S AH 9D KC", "hold", 1, 0),
        (CASINO, "10S KH 9D AC", "", 0, 0),
        (CASINO, "AS KH KD AC", "", 0, 0),
        (CASINO, "10S KH 6D 6C", "surrender", 0, 0),
        (CASINO, "8S 6H 8D 10C 5H KH KD QD", "split draw hold", 1, 1),
        (CASINO, "8S 6H 8D 10C 5H KH 6D QD", "split draw draw", 0, 0),
        (NO_HOLE_CARD, "10S KH 9D AC", "hold", 1, 0),
        (NO_HOLE_CARD, "10S AH 6D KC 5D", "insure draw", 0, 0),
        (NO_HOLE_CARD, "AS KH KD 5C", "", 0, 0),
    ],
)
def test_only_a_hand_that_the_dealer_plays_out_counts(rules, cards, moves, played, bust):
    busts = after(rules, cards, moves).busts
    assert (busts.tries, busts.times) == (played, bust)


def test_the_deal_is_weighed_against_the_cards_that_were_left():
    store = Store(None)
    game = kept_round(store, ONE_DECK, "AS 6H KD 10C 10S 9H 9D 10D")
    game.deal(10)
    game.play("hold")
    store.save(game)
    found = found_in(store, ONE_DECK)
    assert (found.blackjacks.tries, found.blackjacks.times) == (2, 1)
    assert found.blackjacks.expected == pytest.approx(2 * 4 * 16 / 52 / 51 + 2 * 3 * 14 / 48 / 47)
    assert (found.up_cards[6].times, found.up_cards[9].times, found.up_cards[10].times) == (1, 1, 0)
    assert found.up_cards[10].expected == pytest.approx(16 / 52 + 14 / 48)


@pytest.mark.parametrize("soft_17", [False, True])
def test_a_bust_is_expected_by_the_up_card_the_players_cards_and_the_rules(soft_17):
    rules = replace(CLASSIC, dealer_draws_soft_17=soft_17)
    found = after(rules, "2S 6H 3D 10C 4H 5H", "draw draw hold")
    exact = bust_chance((4, 3, 3, 3, 3, 3, 4, 4, 4, 16), 6, False, soft_17)
    assert abs(exact - bust_chance((4, 4, 4, 4, 4, 3, 4, 4, 4, 16), 6, False, soft_17)) > 0.02
    assert found.busts.expected == pytest.approx(exact, abs=0.003)


def test_a_peek_makes_a_bust_likelier():
    exact = bust_chance((3, 4, 4, 4, 4, 4, 4, 4, 3, 15), 1, True) / (1 - 15 / 49)
    found = after(ONE_DECK, "10S AH 9D 7C", "decline hold")
    assert found.busts.expected == pytest.approx(exact, abs=0.002)


def test_games_under_different_rules_are_added_up():
    store = Store(None)
    for rules in (CASINO, ONE_DECK):
        kept_round(store, rules, "AS 6H KD 10C")
    blackjacks = found_in(store, CASINO).blackjacks
    assert blackjacks.expected == pytest.approx(2 * 24 * 96 / 312 / 311 + 2 * 4 * 16 / 52 / 51)


@pytest.mark.parametrize(("tries", "chance"), [(1, 0.05), (12, 0.3), (150, 0.048), (900, 0.3)])
def test_a_range_is_the_narrowest_that_leaves_out_no_more_than_it_may(tries, chance):
    law = [math.comb(tries, n) * chance**n * (1 - chance) ** (tries - n) for n in range(tries + 1)]
    found = occurrences(tries, 0, tries * chance, 0.02)
    assert sum(law[: found.low]) <= 0.01 < sum(law[: found.low + 1])
    assert sum(law[found.high + 1 :]) <= 0.01 < sum(law[found.high :])
    for times in range(tries + 1)[:: 1 + tries // 50]:
        found = occurrences(tries, times, tries * chance, 0.02)
        assert found.unusual == (found.rarity <= 0.02)


def test_one_blackjack_in_one_round_is_not_unusual():
    assert not after(CLASSIC, "AS 6H KD 10C").unusual


@pytest.mark.parametrize(("table", "style"), [("Classic", badly), ("one deck", well)])
def test_an_honest_shoe_is_seldom_called_unusual(table, style):
    played = play(TABLES[table], style, 1500, 1)
    assert sum(found.unusual for found in players(played, 25)) <= 60 / 20
    assert not weigh([played]).unusual


@pytest.mark.parametrize(
    ("cheat", "caught"),
    [
        (few_blackjacks, lambda it: it.blackjacks.times < it.blackjacks.low),
        (more_tens, lambda it: it.up_cards[10].times > it.up_cards[10].high),
        (few_busts, lambda it: it.busts.times < it.busts.low),
    ],
)
def test_a_crooked_shoe_is_caught(cheat, caught):
    found = weigh([play(CLASSIC, well, 1500, 1, cheat)])
    assert found.unusual
    assert caught(found)
