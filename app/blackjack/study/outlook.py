"""Where a bankroll can go, as a random walk with a round's mean and deviation that stops at 0."""

from dataclasses import dataclass
from math import erfc, exp, log, sqrt
from random import Random

from blackjack.coach.simulator.results import Simulation

_HALVINGS = 20
# A larger exponent would overflow, and the chance that it multiplies is 0 by then.
_LARGEST_EXPONENT = 700


@dataclass(frozen=True)
class Outlook:
    result: Simulation
    bankroll: float

    def chance_above(self, amount: float, rounds: float) -> float:
        """Of having more than this after so many rounds, without ever having run out."""
        mean, sd = self.result.mean, self.result.sd
        if not (sd and rounds):
            return float(self.bankroll > amount)
        spread, gain = sd * sqrt(rounds), mean * rounds
        mirror = exp(min(-2 * mean * self.bankroll / sd**2, _LARGEST_EXPONENT))
        above = _normal((gain + self.bankroll - amount) / spread)
        return max(0, above - mirror * _normal((gain - self.bankroll - amount) / spread))

    def ruin_within(self, rounds: float) -> float:
        return 1 - self.chance_above(0, rounds)

    def quantile(self, share: float, rounds: float) -> float:
        """The amount that this share of players do not exceed after so many rounds."""
        furthest = max(self.result.mean * rounds, 0) + 5 * self.result.sd * sqrt(rounds)
        low, high = 0.0, self.bankroll + furthest
        for _ in range(_HALVINGS):
            middle = (low + high) / 2
            reached = 1 - self.chance_above(middle, rounds) >= share
            low, high = (low, middle) if reached else (middle, high)
        return low

    def career(self, rounds: float, steps: int, chance: Random) -> list[float]:
        """One player's bankroll, at the start and after each of so many equal steps."""
        mean, sd = self.result.mean * rounds / steps, self.result.sd * sqrt(rounds / steps)
        banks = [self.bankroll]
        for _ in range(steps):
            change = chance.gauss(mean, sd)
            banks.append(banks[-1] and max(banks[-1] + change, 0))
        return banks


def n0(result: Simulation) -> float:
    """The rounds until the average gain equals one standard deviation. The mean must be a gain."""
    return (result.sd / result.mean) ** 2


def score(result: Simulation) -> float:
    """Dollars in 100 rounds, with the ramp scaled to the best size for a bankroll of $10,000."""
    return 1e6 / n0(result)


def bankroll_for(result: Simulation, risk: float) -> float:
    """The mean must be a gain."""
    return -log(risk) * result.sd**2 / (2 * result.mean)


def _normal(z: float) -> float:
    """Unlike `statistics.NormalDist`, it is exact far into the tail, where `mirror` is vast."""
    return erfc(-z / sqrt(2)) / 2
