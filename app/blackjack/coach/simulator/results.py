"""What a simulation has found at each count, and what that makes of any bets. No NumPy."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from math import exp, sqrt
from numbers import Real
from typing import NamedTuple

from blackjack.engine.rules import shown

# For some counts, the bet from that count up.
Ramp = Mapping[int, float]


class Tally(NamedTuple):
    """Some rounds, each at a bet of one dollar."""

    rounds: int = 0
    net: float = 0
    # The sum of the squares of what each round won or lost.
    squares: float = 0

    @property
    def edge(self) -> float:
        """The player's, so a loss is negative."""
        return self.net / self.rounds if self.rounds else 0


# By the system's whole count at the deal.
Tallies = dict[int, Tally]


@dataclass(frozen=True)
class Simulation:
    """The mean and the standard deviation are in dollars a round, those sat out included."""

    rounds: int
    mean: float
    sd: float

    @property
    def error(self) -> float:
        """The standard error of the mean."""
        return self.sd / sqrt(self.rounds)

    def risk_of_ruin(self, bankroll: float) -> float:
        """The chance of ever losing this many dollars, for one who plays on at the same bets."""
        if not isinstance(bankroll, Real):
            raise TypeError(
                f"Expected a bankroll such as 5000, but got a {type(bankroll).__name__}"
            )
        if not bankroll >= 0:
            raise ValueError(f"A bankroll is 0 or more dollars, not {shown(bankroll)}")
        if self.mean <= 0:
            return 1.0
        try:
            return exp(-2 * self.mean * float(bankroll) / self.sd**2)
        except (ZeroDivisionError, OverflowError):
            # No round loses, or the bankroll is past all that a float holds.
            return 0.0


def pooled(tallies: Iterable[Tally]) -> Tally:
    return Tally(*map(sum, zip(*tallies, strict=True)))


def step_of(steps: Collection[int], count: int) -> int:
    """The largest that is not above the count, or else the smallest."""
    return max((step for step in steps if step <= count), default=min(steps))


def bet_at(ramp: Ramp, count: int) -> float:
    return ramp[step_of(ramp, count)]


def share_played(tallies: Tallies, ramp: Ramp) -> float:
    """Of all the rounds, those that have a bet."""
    played = sum(tally.rounds for count, tally in tallies.items() if bet_at(ramp, count))
    return played / pooled(tallies.values()).rounds


def outcome(tallies: Tallies, ramp: Ramp) -> Simulation:
    """No bet changes a card or a move, so one simulation serves for every ramp."""
    bets = [(bet_at(ramp, count), tally) for count, tally in tallies.items()]
    rounds = sum(tally.rounds for _, tally in bets)
    mean = sum(bet * tally.net for bet, tally in bets) / rounds
    squares = sum(bet * bet * tally.squares for bet, tally in bets) / rounds
    return Simulation(rounds, mean, sqrt(max(squares - mean * mean, 0)))
