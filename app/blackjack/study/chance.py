"""How often something happened, against the range that chance allows."""

import math
from itertools import accumulate
from typing import NamedTuple

# The most that an honest shoe is called unusual, over all that is looked at together.
FALSE_ALARMS = 1 / 20
VERY_RARE = 1 / 1000


class Occurrences(NamedTuple):
    tries: int
    times: int
    expected: float
    # The range that chance allows, ends included.
    low: int
    high: int
    # Twice the chance of a count this far out or further, on its side.
    rarity: float
    # The chance of each count that is at all likely.
    chances: dict[int, float]

    @property
    def unusual(self) -> bool:
        return not self.low <= self.times <= self.high


class Fairness(NamedTuple):
    blackjacks: Occurrences
    busts: Occurrences
    # By value, from 1 for an ace.
    up_cards: dict[int, Occurrences]
    # At most so often does an honest shoe stray as far in any of these.
    rarity: float

    @property
    def unusual(self) -> bool:
        return self.rarity <= FALSE_ALARMS


def tally(tries: int, times: int, expected: float, false_alarms: float) -> Occurrences:
    """By the binomial law, which holds for few tries too. Unequal chances only narrow the truth."""
    chances = _binomial(tries, expected)
    up_to = zip(chances, accumulate(chances.values()), strict=True)
    allowed = [
        count
        for count, so_far in up_to
        if min(so_far, 1 - so_far + chances[count]) > false_alarms / 2
    ]
    fewer = sum(chance for count, chance in chances.items() if count < times)
    same = chances.get(times, 0)
    rarity = max(0, 2 * min(fewer + same, 1 - fewer))
    return Occurrences(tries, times, expected, allowed[0], allowed[-1], rarity, chances)


def _binomial(tries: int, mean: float) -> dict[int, float]:
    if not 0 < mean < tries:
        return {min(max(round(mean), 0), tries): 1}
    odds, reach = mean / (tries - mean), 5.5 * math.sqrt(mean * (1 - mean / tries)) + 5
    counts = range(max(0, int(mean - reach)), min(tries, int(mean + reach)) + 1)
    # Each count's chance follows from that of the one before.
    weights = [1.0]
    for count in counts[1:]:
        weights.append(weights[-1] * odds * (tries - count + 1) / count)
    whole = sum(weights)
    return {count: weight / whole for count, weight in zip(counts, weights, strict=True)}
