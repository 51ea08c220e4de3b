"""The worth of a split, from one hand solved with more and more cards of the pair gone.

Cards that other hands take unseen do not change a hand's odds. So each hand is valued alone,
knowing only how many second cards before its own matched the pair and how many did not.
"""

from dataclasses import replace
from functools import cache, lru_cache
from math import comb

import numpy as np

from blackjack.coach.position import (
    ACE,
    VALUES,
    Position,
    Score,
    doubles_after_split,
    draws_after_split,
    hand_rules,
)
from blackjack.coach.solver.draws import NOWHERE, Floats, peek_chance, scores
from blackjack.coach.solver.hand import gains, list_hands, weigh, work_back
from blackjack.coach.solver.short_shoe import is_short, short_shoe_split


def split_value(position: Position, pair: int, resplits: int, stakes: int) -> float:
    """All the hands that come of splitting two cards of this value, per dollar of one stake.

    After this split the table allows `resplits` more, and the bank covers `stakes` more.
    """
    resplits = 0 if pair == ACE and not position.rules.resplit_aces else min(resplits, stakes)
    solve = short_shoe_split if is_short(position) else deep_shoe_split
    worth = solve(position, pair, resplits, stakes)
    return float(worth / peek_chance(position, np.array([position.unseen]))[0])


def deep_shoe_split(position: Position, pair: int, resplits: int, stakes: int) -> float:
    """The worth multiplied by the chance of the peek. The shoe must be too deep to run out."""
    rules = position.rules
    second_cards = _solve_second_cards(
        replace(position, rules=hand_rules(rules)),
        pair,
        draws=draws_after_split(rules, pair),
        earlier=2 * resplits + 1,
    )
    others = [second for second in VALUES if second != pair]
    doubles = [second for second in VALUES if doubles_after_split(rules, pair, second)]

    def worth(waiting: int, resplits: int, stakes: int, matched: int, missed: int) -> float:
        """Of the hands that still wait for a second card."""
        # With more stakes than the hands can use, one more or less changes nothing.
        stakes = min(stakes, waiting + 2 * resplits)
        return next_hand(waiting, resplits, stakes, matched, missed) if waiting else 0.0

    @cache
    def next_hand(waiting: int, resplits: int, stakes: int, matched: int, missed: int) -> float:
        reach, plain, doubled = (
            dict(zip(VALUES, row, strict=True)) for row in second_cards[matched, missed].tolist()
        )
        total = 0.0
        for cards, after in ((others, (matched, missed + 1)), ([pair], (matched + 1, missed))):
            rest = worth(waiting - 1, resplits, stakes, *after)
            kept = rest + sum(plain[card] for card in cards)
            if stakes and (chance := sum(reach[card] for card in cards)) > 0:
                # A double may take the stake that a later hand would have used.
                cost = rest - worth(waiting - 1, resplits, stakes - 1, *after)
                kept += sum(
                    max(doubled[card] - cost * reach[card] / chance - plain[card], 0)
                    for card in cards
                    if card in doubles
                )
            if cards is not others and resplits and stakes:
                kept = max(kept, worth(waiting + 1, resplits - 1, stakes - 1, *after))
            total += kept
        return total

    return worth(2, resplits, stakes, 0, 0)


# The slow part, which rules that differ only in their doubles share. A chart takes 100.
@lru_cache(maxsize=300)
def _solve_second_cards(
    position: Position, pair: int, *, draws: bool, earlier: int
) -> dict[tuple[int, int], Floats]:
    """For each second card: its reach, its worth without doubling, and its worth doubled.

    The keys count the earlier second cards, up to `earlier`, that matched and missed the pair.
    """
    rules = position.rules
    start = Score().plus(rules, [pair])
    hands = list_hands(position, start, most_cards=21 if draws else 1)
    _, totals = scores(rules, start, hands.cards)

    gone = np.arange(earlier + 1)[:, None] * (np.array(VALUES) == pair)
    reach, endings = weigh(position, (hands.cards[:, None] + gone).reshape(-1, 10))
    reach, endings = reach.reshape(-1, len(gone)), endings.reshape(len(totals), len(gone), -1)
    hold = np.einsum("hge,he->hg", endings, gains(rules)[totals])

    # A miss is any card less a match, so every case is a signed sum over matches alone.
    cases = [(matched, n - matched) for n in range(earlier + 1) for matched in range(n + 1)]
    mix = np.zeros((len(gone), len(cases)))
    for column, (matched, missed) in enumerate(cases):
        for more in range(missed + 1):
            mix[matched + more, column] = (-1) ** more * comb(missed, more)
    worths = work_back(hands, reach @ mix, hold @ mix, {})

    rows = hands.leads_to[0]
    free = ((totals[rows] < 21) & draws)[:, None]
    plain = np.where(free, np.maximum(worths.hold[rows], worths.draw[rows]), worths.hold[rows])
    table = np.stack([worths.reach[rows], plain, worths.double[rows]]) * (rows != NOWHERE)[:, None]
    return {case: table[:, :, column] for column, case in enumerate(cases)}
