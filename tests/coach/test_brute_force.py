"""The coach against every order of a small shoe, played through the real round."""

from collections import Counter
from dataclasses import replace

import pytest

from blackjack import CASINO, CLASSIC, QUICK, Move, advise
from blackjack.coach.solver.values import bust_chance, dealer_chances
from coach.tables import ONE_DECK, BruteForce

SOFT_17 = replace(ONE_DECK, dealer_draws_soft_17=True)
NO_PEEK = replace(ONE_DECK, dealer_peeks=False, insurance=False)
NO_HOLE = replace(ONE_DECK, no_hole_card=True)
RESPLIT_ACES = replace(ONE_DECK, resplit_aces=True)
DRAW_TO_ACES = replace(ONE_DECK, draw_split_aces=True)
EIGHTS = "8 3 T T T T T T T"

# The rules, the player's cards, the dealer's, the unseen cards, and what else sets the scene.
ONE_HAND = {
    "a blackjack ties a drawn 21": (CLASSIC, "T 2", "T", "A 3 4 9 T T", {}),
    "no peek under an ace": (CLASSIC, "2 3", "A", "A 6 7 8 T T", {}),
    "three cards": (CLASSIC, "A 2", "6", "A 4 5 9 T T", {"drawn": "3", "moves": "draw"}),
    "aces always 11": (QUICK, "4 5", "A 2", "A A 2 3 9 T", {}),
    "the dealer has finished": (QUICK, "T 2", "T 8", "A 3 6 9 T", {}),
    "hard aces and a hole card": (replace(CLASSIC, soft_aces=False), "5 4", "A", "A 2 7 T T", {}),
    "a peek under a ten": (CASINO, "7 4", "T", "A A 5 9 T T", {}),
    "a peek under an ace": (ONE_DECK, "A 6", "A", "4 6 9 T T T", {"moves": "decline"}),
    "soft 17": (SOFT_17, "T 7", "6", "A A 4 5 T T", {}),
    "an odd bet": (ONE_DECK, "T 6", "T", "5 6 7 T T", {"bet": 5}),
    "a bet of a dollar": (ONE_DECK, "T 6", "T", "5 6 7 T T", {"bet": 1}),
    "no stake to double": (ONE_DECK, "5 6", "6", "5 9 T T T", {"bank": 19}),
    "doubling into a blackjack": (NO_PEEK, "5 6", "T", "A 7 9 T T", {}),
    "a blackjack that only ties": (
        replace(NO_PEEK, blackjack_beats_21=False),
        "5 6",
        "T",
        "A 7 9 T T",
        {},
    ),
    "a blackjack face up": (replace(NO_PEEK, face_down_card=False), "5 6", "T A", "7 9 T T", {}),
    "a blackjack known by a run-out": (NO_PEEK, "T 9", "T", "A 2", {}),
    "no hole card under a ten": (NO_HOLE, "5 6", "T", "A A 7 9 T T", {}),
    "no hole card under an ace": (NO_HOLE, "T 6", "A", "4 5 9 T T", {"moves": "decline"}),
    "a second card from the discards": (NO_HOLE, "T 9", "T", "2", {}),
    "the deal empties the shoe": (NO_HOLE, "T 8", "T", "", {}),
    "no double on a soft hand": (replace(ONE_DECK, double_on="9-11"), "A 8", "6", "2 9 T T T", {}),
    "the dealer runs the shoe out": (ONE_DECK, "T 8", "T", "2 3", {}),
    "the player runs the shoe out": (ONE_DECK, "T 5", "T", "A 2 7", {}),
    "only the hole card is left": (ONE_DECK, "T 7", "T", "5", {}),
    "a run-out on soft 17": (SOFT_17, "T 4", "A", "A 5 T", {"moves": "decline"}),
    "a run-out with no peek": (CLASSIC, "T 5", "T", "A 2", {}),
    "a run-out with no hole card": (QUICK, "T 5", "T 2", "A 3", {}),
}
SPLITS = {
    "resplits and doubles": (ONE_DECK, "8 8", "T", EIGHTS, {}),
    "no stake after the split": (ONE_DECK, "8 8", "T", EIGHTS, {"bank": 29}),
    "one stake after the split": (ONE_DECK, "8 8", "T", EIGHTS, {"bank": 30}),
    "two hands at most": (replace(ONE_DECK, max_hands=2), "8 8", "T", EIGHTS, {}),
    "no double after": (replace(ONE_DECK, double_after_split=False), "8 8", "T", EIGHTS, {}),
    "aces": (ONE_DECK, "A A", "7", "A 9 5 T T T", {}),
    "aces split again": (RESPLIT_ACES, "A A", "7", "A A 9 5 T T T T", {}),
    "aces and one stake to spare": (RESPLIT_ACES, "A A", "7", "A A 9 5 T T T T", {"bank": 30}),
    "a split ace meets an ace": (
        RESPLIT_ACES,
        "A A",
        "7",
        "A 9 5 T T T T",
        {"drawn": "T A", "moves": "split"},
    ),
    "aces draw": (DRAW_TO_ACES, "A A", "9", "A 5 T T T T T T", {}),
    "aces draw and split again": (
        replace(DRAW_TO_ACES, resplit_aces=True),
        "A A",
        "9",
        "A 5 T T T T T T T",
        {},
    ),
    "a double on 11 but not on 9": (
        replace(ONE_DECK, double_on="10-11", max_hands=2),
        "7 7",
        "6",
        "2 4 T T T T T T",
        {},
    ),
    "a blackjack takes split stakes": (NO_HOLE, "8 8", "T", "A 3 T T T T T", {}),
    "a blackjack beats split aces": (NO_HOLE, "A A", "T", "A 9 T T T", {}),
    "aces run the shoe out": (ONE_DECK, "A A", "T", "5 6 T", {}),
    "21 holds by itself": (replace(CASINO, max_hands=2), "T T", "9", "A 9 9 T T T T", {}),
    "the first hand": (ONE_DECK, "8 8", "T", "A 9 T T T T T", {"drawn": "3", "moves": "split"}),
    "the last hand": (
        ONE_DECK,
        "8 8",
        "T",
        "A 4 9 T T",
        {"drawn": "T 2", "moves": "split hold"},
    ),
    "a resplit": (
        ONE_DECK,
        "8 8",
        "T",
        "8 3 T T T T T T T",
        {"drawn": "T 8", "moves": "split hold"},
    ),
    "a resplit to the last hand allowed": (
        replace(ONE_DECK, max_hands=3),
        "8 8",
        "T",
        "8 3 T T T T T T T T",
        {"drawn": "8", "moves": "split"},
    ),
}


def brute_force(rules, player, dealer, unseen, scene):
    return BruteForce(rules, player, dealer, unseen, **scene)


@pytest.mark.parametrize("name", [*ONE_HAND, *SPLITS])
def test_values(name):
    brute = brute_force(*(ONE_HAND | SPLITS)[name])
    assert advise(brute.view) == pytest.approx(brute.values(), abs=1e-12)


@pytest.mark.parametrize("name", ONE_HAND)
def test_chances(name):
    brute = brute_force(*ONE_HAND[name])
    busts = sum(chance for chance, view in brute.after(Move.DRAW) if view.hands[0].total > 21)
    assert bust_chance(brute.view) == pytest.approx(busts, abs=1e-12)

    endings = Counter(dict.fromkeys(range(17, 23), 0.0))
    for chance, view in brute.after(Move.HOLD):
        endings[min(view.dealer.total, 22)] += chance
    assert dealer_chances(brute.view) == pytest.approx(dict(endings), abs=1e-12)


@pytest.mark.parametrize("bet", [2, 5, 10])
@pytest.mark.parametrize(
    ("rules", "unseen"), [(ONE_DECK, "6 9 T T T"), (NO_HOLE, "6 9 T T T"), (NO_HOLE, "")]
)
def test_insurance(rules, unseen, bet):
    brute = BruteForce(rules, "A T", "A", unseen, bet=bet)
    gain = sum(chance * view.insurance_net for chance, view in brute.after(Move.INSURE))
    assert advise(brute.view) == pytest.approx({Move.INSURE: gain / bet, Move.DECLINE: 0})


def test_the_dealers_chances_include_a_blackjack_before_the_peek():
    view = BruteForce(ONE_DECK, "T 9", "A", "6 9 T T T").view
    assert dealer_chances(view) == pytest.approx({17: 0.2, 18: 0, 19: 0, 20: 0.2, 21: 0.6, 22: 0})
