"""The worth of a split. As in `hand`, every worth is multiplied by its reach.

In a deep shoe, one hand is solved with more and more cards of the pair gone. Cards that other hands
take unseen do not change a hand's odds. So each hand is valued alone, knowing only how many second
cards before its own matched the pair and how many did not.

Near the end of a shoe, each hand learns much from the one before. So few cards are left there that
the hands can be solved in turn for every set of cards gone.
"""

from dataclasses import replace
from functools import cache, lru_cache
from math import comb, prod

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
from blackjack.coach.solver.draws import (
    NOWHERE,
    Flags,
    Floats,
    Ints,
    list_draws,
    peek_chance,
    scores,
)
from blackjack.coach.solver.hand import gains, list_hands, weigh, work_back

# About 18 cards. Any shoe that one hand, five cards of its pair and the dealer could empty has
# under 5,000 sets, so the method for deep shoes never meets a run-out.
_MOST_SETS = 10_000


def split_value(position: Position, pair: int, resplits: int, stakes: int) -> float:
    """All the hands that come of splitting two cards of this value, per dollar of one stake.

    After this split the table allows `resplits` more, and the bank covers `stakes` more.
    """
    resplits = 0 if pair == ACE and not position.rules.resplit_aces else min(resplits, stakes)
    is_short = prod(count + 1 for count in position.unseen) <= _MOST_SETS
    solve = short_shoe_split if is_short else deep_shoe_split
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


def short_shoe_split(position: Position, pair: int, resplits: int, stakes: int) -> float:
    """The worth multiplied by the chance of the peek."""
    return float(_ShortShoe(position, pair).worth(2, resplits, stakes)[0])


class _ShortShoe:
    def __init__(self, position: Position, pair: int) -> None:
        self._rules = position.rules
        self._pair = pair
        self._known: dict[tuple[int, int, int], Floats] = {}
        in_shoe = sum(position.unseen) - position.face_down

        def may_take(cards: Ints) -> Flags:
            return np.repeat(cards.sum(axis=1, keepdims=True) < in_shoe, 10, axis=1)

        draws = list_draws(position.unseen, may_take)
        reach, endings = weigh(position, draws.cards)
        self._bust = -reach
        self._endings = endings.T
        self._leads_to = draws.leads_to.T.copy()
        self._share = (self._leads_to != NOWHERE).astype(np.float64)
        # Once the shoe is empty, cards come in the proportions of the discards, which are many.
        emptied = draws.layers[-1]
        self._leads_to[:, emptied] = np.arange(emptied.start, emptied.stop)
        discards = np.array(position.discards)
        self._share[:, emptied] = discards[:, None] / max(discards.sum(), 1)

    def worth(self, waiting: int, resplits: int, stakes: int) -> Floats:
        """Of the hands that still wait for a second card."""
        if not waiting:
            return np.zeros_like(self._bust)
        # With more stakes than the hands can use, one more or less changes nothing.
        key = (waiting, resplits, min(stakes, waiting + 2 * resplits))
        if key not in self._known:
            self._known[key] = self._next_hand(*key)
        return self._known[key]

    def _next_hand(self, waiting: int, resplits: int, stakes: int) -> Floats:
        rules, pair = self._rules, self._pair
        rest = self.worth(waiting - 1, resplits, stakes)
        may_double = stakes and any(doubles_after_split(rules, pair, card) for card in VALUES)
        rest_if_doubled = self.worth(waiting - 1, resplits, stakes - 1) if may_double else None
        again = self.worth(waiting + 1, resplits - 1, stakes - 1) if resplits and stakes else None

        held = self._held(later_hands=waiting - 1)
        played: dict[Score, Floats] = {}
        for score, worth in held.items():
            played[score] = worth + rest
            if score.total < 21 and draws_after_split(rules, pair):
                played[score] = np.maximum(played[score], self._draw(score, played))

        start = Score().plus(rules, [pair])
        dealt = {}
        for second, score in zip(VALUES, self._next(start), strict=True):
            best = played[score]
            if rest_if_doubled is not None and doubles_after_split(rules, pair, second):
                doubled = {after: 2 * held[after] + rest_if_doubled for after in self._next(score)}
                best = np.maximum(best, self._draw(score, doubled))
            if again is not None and second == pair:
                best = np.maximum(best, again)
            dealt[score] = best
        return self._draw(start, dealt)

    def _held(self, later_hands: int) -> dict[Score, Floats]:
        """The worth of holding on each score above the pair's card, the highest first."""
        endings = self._endings
        # Each later hand takes a card before the dealer does, which brings a run-out nearer.
        for _ in range(later_hands):
            endings = (self._share * endings[:, self._leads_to]).sum(axis=1)
        by_total = [*gains(self._rules) @ endings, self._bust]
        scores = [Score(points) for points in range(22, self._pair, -1)]
        scores += [Score(points, ace=True) for points in range(11, self._pair, -1)]
        return {score: by_total[score.total] for score in sorted(scores, reverse=True)}

    def _draw(self, score: Score, worths: dict[Score, Floats]) -> Floats:
        """The worth of taking a card, from the worths of the scores that it can make."""
        worth = np.zeros_like(self._bust)
        for after, share, rows in zip(self._next(score), self._share, self._leads_to, strict=True):
            worth += share * worths[after][rows]
        return worth

    def _next(self, score: Score) -> list[Score]:
        """The score after a card of each value. Hands that play alike get the same one."""
        scores = (score.plus(self._rules, [value]) for value in VALUES)
        return [Score(min(points, 22), ace and points <= 11) for points, ace in scores]
