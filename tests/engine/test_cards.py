import random
from collections import Counter

import pytest

from blackjack import CASINO, Blackjack, Card, Deck
from blackjack.engine.cards import PACK, codes, read_cards


@pytest.mark.parametrize("text", ["10S AH", "10s,ah", " TS, A♥ ", "10♠\ufe0f\u00a0a♡", "ts;\nAH,"])
def test_cards_are_read_as_people_type_them(text):
    assert codes(read_cards(text)) == "10S AH"


@pytest.mark.parametrize("word", ["1S", "11H", "AX", "10", "♠"])
def test_an_unreadable_card_is_named(word):
    with pytest.raises(ValueError, match=f"'{word}'"):
        read_cards(f"AS {word}")


def test_a_card_has_a_code_a_glyph_and_a_name():
    card = Card("10", "S")
    assert (card.code, str(card), card.name) == ("10S", "10♠", "Ten of spades")


def test_a_card_cannot_be_named_more_often_than_the_deck_holds_it():
    with pytest.raises(ValueError, match="AS is named 2 times, but the deck holds only 1"):
        Blackjack(cards="AS as")
    with pytest.raises(ValueError, match="7 times, but the shoe holds only 6"):
        Blackjack(CASINO, cards="AS " * 7)


def test_a_deck_deals_each_card_once():
    deck = Deck()
    assert Counter(deck.draw() for _ in range(52)) == Counter(PACK)
    with pytest.raises(IndexError, match="empty"):
        deck.draw()


def test_only_a_seed_repeats_a_shuffle():
    assert list(Deck(seed=0)) == list(Deck(seed=0))
    orders = []
    for _ in range(2):
        random.seed(0)
        orders.append(list(Deck()))
    assert orders[0] != orders[1]


def test_every_card_is_as_likely_in_every_place():
    deck, shuffles = Deck(seed=1), 5200
    places = Counter()
    for _ in range(shuffles):
        deck.shuffle()
        places.update(enumerate(deck))
    chi_square = sum((places[at, card] - 100) ** 2 / 100 for at in range(52) for card in PACK)
    # A fair shuffle gives 2,652 on average, give or take 73.
    assert 2350 < chi_square < 2950
