"""What the simulator finds of a plan: its gain, a suggested ramp, and where a bankroll can go."""

from dataclasses import dataclass, field, replace
from itertools import accumulate
from math import erfc, exp, log, sqrt
from random import Random
from typing import Self

from blackjack.coach.chart import chart
from blackjack.coach.judges import Judge
from blackjack.coach.simulator.results import Simulation, Tallies, Tally, outcome, pooled
from blackjack.coach.solutions import Progress
from blackjack.engine.bets import chips_offered
from blackjack.study.plan import SIT_OUT, STEPS, Plan, Setup, step_of

# Each takes about a third of a second, whatever the table.
BATCHES = 60
# The risk of ruin that a suggested ramp keeps to, if it can.
SUGGESTED_RISK = 0.05
# The sizes of ramp that are tried, as shares of Kelly's bet: the bankroll times edge over variance.
_KELLY_SHARES = [0.97**power for power in range(200)]
_VARIANCE = 1.3
_HALVINGS = 20
# A larger exponent would overflow, and the chance that it multiplies is 0 by then.
_LARGEST_EXPONENT = 700


@dataclass(frozen=True)
class Findings:
    setup: Setup
    tallies: Tallies = field(default_factory=dict)
    batches: int = 0
    # Per dollar, from a full shoe. It is exact, where the tallies are not.
    house_edge: float = 0

    @property
    def by_chart_for_now(self) -> bool:
        """Whether the tallies are a first look, made while the indices were still to be found."""
        return bool(self.tallies) and not self.batches

    @property
    def finished(self) -> bool:
        return self.batches >= BATCHES

    def with_next_batch(self, progress: Progress) -> Self:
        """The seeds of the shoes are fixed, so a plan's figures stay its own."""
        # NumPy takes longer to load than the window takes to open.
        from blackjack.coach.simulator.run import full_batch, seat

        rules, others, judge = self.setup
        first_look = judge is Judge.COUNT and not self.tallies
        judge = Judge.CHART if first_look else judge
        seating = seat(rules, judge, others - others // 2, others // 2, progress)
        tallies = full_batch(seating, seed=self.batches)
        for count, before in self.tallies.items() if self.batches else ():
            tallies[count] = pooled([before, tallies.get(count, Tally())])
        batches = 0 if first_look else self.batches + 1
        return replace(self, tallies=tallies, batches=batches, house_edge=-chart(rules).value)

    def by_step(self) -> dict[int, Tally]:
        return {
            step: pooled(it for count, it in self.tallies.items() if step_of(count) == step)
            for step in STEPS
        }

    def result(self, plan: Plan) -> Simulation:
        return outcome(self.tallies, plan.ramp)

    def can_be_beaten(self, plan: Plan) -> bool:
        """Whether any ramp within the limits wins, without sitting out."""
        if not plan.rules.shuffle_after:
            return self.house_edge < 0
        least, most = plan.rules.min_bet, plan.rules.max_bet
        return sum(it.net * (most if it.net > 0 else least) for it in self.by_step().values()) > 0

    def suggestion(self, plan: Plan) -> Plan | None:
        """Bets in proportion to the edge, as large as SUGGESTED_RISK allows. None if none wins.

        It sits out only where that risk cannot be kept to otherwise. Failing that too, it is the
        ramp with the least risk.
        """
        if not plan.rules.shuffle_after and self.house_edge >= 0:
            return None
        steps = {step: tally for step, tally in self.by_step().items() if tally.rounds}
        edges = _smoothed_edges(self.tallies)
        risks: dict[Plan, float] = {}
        for waiting in (plan.rules.min_bet, SIT_OUT):
            ramps = dict.fromkeys(_ramp(plan, edges, share, waiting) for share in _KELLY_SHARES)
            results = {it: outcome(steps, it.ramp) for it in ramps}
            risks |= {it: result.risk_of_ruin(plan.bankroll) for it, result in results.items()}
            if safe := [it for it in results if risks[it] <= SUGGESTED_RISK]:
                return max(safe, key=lambda it: results[it].mean)
        safest = min(risks, key=risks.__getitem__)
        return safest if risks[safest] < 1 else None


def _ramp(plan: Plan, edges: list[float], kelly_share: float, waiting: int) -> Plan:
    rules, chip = plan.rules, chips_offered(plan.rules)[0]
    scale = kelly_share * plan.bankroll / _VARIANCE
    chips = (min(round(edge * scale / chip), rules.max_bet // chip) for edge in edges)
    bets = (
        max(rules.min_bet, chip * many) if edge > 0 else waiting
        for edge, many in zip(edges, chips, strict=True)
    )
    return replace(plan, bets=tuple(accumulate(bets, max)))


def _smoothed_edges(tallies: Tallies) -> list[float]:
    """For each step, on the straight line that fits best: a rare count's own edge is unsure."""
    some = {count: tally for count, tally in tallies.items() if count > STEPS[0]}
    whole, middle = pooled(some.values()), _mean_count(some, 0)
    spread = sum(it.rounds * (count - middle) ** 2 for count, it in some.items())
    slope = sum(it.net * (count - middle) for count, it in some.items()) / (spread or 1)
    counts = (
        _mean_count({count: it for count, it in tallies.items() if step_of(count) == step}, step)
        for step in STEPS
    )
    return [whole.edge + slope * (count - middle) for count in counts]


def _mean_count(tallies: Tallies, otherwise: int) -> float:
    rounds = sum(it.rounds for it in tallies.values())
    return sum(count * it.rounds for count, it in tallies.items()) / rounds if rounds else otherwise


@dataclass(frozen=True)
class Outlook:
    """A bankroll as a random walk, with a round's mean and deviation, that stops at 0."""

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
