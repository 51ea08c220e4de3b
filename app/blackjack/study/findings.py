"""What the simulator finds of a plan: its gain, a suggested ramp, and where a bankroll can go."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import accumulate
from math import ceil, erfc, exp, log, sqrt
from random import Random
from typing import Self

from blackjack.coach.chart import chart
from blackjack.coach.indices import Counting
from blackjack.coach.judges import Judge
from blackjack.coach.simulator.results import Simulation, Tallies, Tally, outcome, pooled, step_of
from blackjack.coach.solutions import Progress
from blackjack.engine.bets import chips_offered
from blackjack.study.plan import SIT_OUT, Plan, Setup, capped

# Each takes about a third of a second, whatever the table.
BATCHES = 60
_QUICK_BATCHES = 3
# The risk of ruin that a suggested ramp keeps to, if it can.
SUGGESTED_RISK = 0.05
# The sizes of ramp that are tried: a bet is the edge, times this, times the table's limit.
_SIZES = [1000 * 0.97**power for power in range(450)]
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

        rules, others, judge, student, watch_below = self.setup
        first_look = judge is Judge.COUNT and not self.tallies
        judge = Judge.CHART if first_look else judge
        by_count = judge is Judge.COUNT
        counting = student.counting(rules, progress) if by_count else Counting(student.system)
        before, after = others - others // 2, others // 2
        seating = seat(rules, judge, before, after, progress, counting, watch_below)
        tallies = full_batch(seating, seed=self.batches)
        for count, so_far in self.tallies.items() if self.batches else ():
            tallies[count] = pooled([so_far, tallies.get(count, Tally())])
        batches = 0 if first_look else self.batches + 1
        return replace(self, tallies=tallies, batches=batches, house_edge=-chart(rules).value)

    def by_step(self) -> dict[int, Tally]:
        return {step: pooled(it.values()) for step, it in self._in_steps().items()}

    def _in_steps(self) -> dict[int, Tallies]:
        steps = self.setup.student.system.steps(self.setup.rules)
        found: dict[int, Tallies] = {step: {} for step in steps}
        for count, tally in self.tallies.items():
            found[step_of(steps, count)][count] = tally
        return found

    def result(self, plan: Plan) -> Simulation:
        return outcome(self.tallies, plan.ramp)

    def an_hour(self, plan: Plan) -> float:
        """The average gain in dollars. Rounds that are only watched take their time too."""
        return self.result(plan).mean * plan.rounds_an_hour

    def can_be_beaten(self, plan: Plan) -> bool:
        """Whether any ramp within the limits and the cap wins, without sitting out."""
        if not plan.rules.shuffle_after:
            return self.house_edge < 0
        least, most = capped((plan.rules.min_bet, plan.rules.max_bet), plan.spread)
        return sum(it.net * (most if it.net > 0 else least) for it in self.by_step().values()) > 0

    def suggestion(self, plan: Plan) -> Plan | None:
        """Bets in proportion to the edge, as large as SUGGESTED_RISK allows. None if none wins.

        If that risk is out of reach, it is the ramp that needs the least bankroll.
        """
        if not plan.rules.shuffle_after and self.house_edge >= 0:
            return None
        steps = self.by_step()
        tried = {
            bets: outcome(steps, dict(zip(steps, bets, strict=True)))
            for bets in dict.fromkeys(_ramps(plan, self._smoothed_edges()))
        }
        winning = [it for it in tried if tried[it].mean > 0]
        if not winning:
            return None
        if safe := [
            it for it in winning if tried[it].risk_of_ruin(plan.bankroll) <= SUGGESTED_RISK
        ]:
            return replace(plan, bets=max(safe, key=lambda it: tried[it].mean))
        return replace(plan, bets=min(winning, key=lambda it: tried[it].sd ** 2 / tried[it].mean))

    def _smoothed_edges(self) -> list[float]:
        """For each step, on the straight line that fits best: a rare count's own edge is unsure.

        It is 0 for a step that is only watched.
        """
        steps, joins = self._in_steps(), self.setup.watch_below
        lowest = list(steps)[1] if joins is None else joins
        some = {count: tally for count, tally in self.tallies.items() if count >= lowest}
        whole, middle = pooled(some.values()), _mean_count(some, 0)
        spread = sum(it.rounds * (count - middle) ** 2 for count, it in some.items())
        slope = sum(it.net * (count - middle) for count, it in some.items()) / (spread or 1)
        edges = {it: whole.edge + slope * (_mean_count(steps[it], it) - middle) for it in steps}
        return [edge if joins is None or step >= joins else 0 for step, edge in edges.items()]


def quick_findings(plan: Plan, progress: Progress) -> Findings:
    """For a worker. It takes about a second, once the student's indices are worked out."""
    findings = Findings(plan.setup)
    while findings.batches < _QUICK_BATCHES:
        progress(findings.batches / _QUICK_BATCHES)
        findings = findings.with_next_batch(progress)
    return findings


def _ramps(plan: Plan, edges: list[float]) -> Iterator[tuple[int, ...]]:
    """Of every size. Only a back-counter who has company sits out."""
    rules, chip = plan.rules, chips_offered(plan.rules)[0]
    waiting = SIT_OUT if plan.back_counts and plan.others else rules.min_bet
    for size in _SIZES:
        chips = (round(edge * size * rules.max_bet / chip) for edge in edges)
        wanted = (
            max(rules.min_bet, chip * min(many, rules.max_bet // chip)) if edge > 0 else waiting
            for edge, many in zip(edges, chips, strict=True)
        )
        bets = list(accumulate(wanted, max))
        yield capped(bets, plan.spread)
        # A cap is also kept by raising the small bets, until they allow one of the large ones.
        for large in bets[-3:] if plan.spread else ():
            least = chip * ceil(large / plan.spread / chip)
            yield capped([bet and max(bet, least) for bet in bets], plan.spread)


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

    def behind_after(self, rounds: float) -> float:
        """The chance of having less than at first, or of having run out."""
        return 1 - self.chance_above(self.bankroll, rounds) if self.result.sd else 0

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


def margin_of(result: Simulation) -> float:
    """Two standard errors: the true mean is this near to the result's 19 times in 20."""
    return 2 * result.error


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
