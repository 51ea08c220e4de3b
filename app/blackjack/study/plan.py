"""A plan to bet by the count: the table, the bankroll, and a bet for each true count."""

from dataclasses import dataclass, fields, replace
from typing import Any, NamedTuple, Self

from blackjack.coach.judges import Judge, judge_at
from blackjack.engine.bets import bet_refusal
from blackjack.engine.house_rules import CHOICES, HIGHEST_BANK, is_offered, with_house_rules
from blackjack.engine.refusals import Refusal
from blackjack.engine.rules import Rules
from blackjack.engine.tables import CASINO
from blackjack.engine.view import TableView

# The true counts that have a bet. The first stands for all below it, and the last for all above.
STEPS = range(-1, 6)
SIT_OUT = 0
JUDGES = (Judge.COUNT, Judge.CHART)
# What each of a plan's plain numbers may be.
RANGES = {
    "others": range(CASINO.max_spots),
    "rounds_an_hour": range(10, 501),
    "bankroll": range(1, 10_000_001),
    "trip_hours": range(1, 1001),
    "trip_money": range(1, 10_000_001),
    "chosen_risk": range(1, 100),
}
_TABLE = replace(CASINO, min_bet=10, max_bet=500, bank=HIGHEST_BANK)
_HOUSE_RULES = (*CHOICES, "min_bet", "max_bet")


class Setup(NamedTuple):
    """All of a plan that needs a new simulation when it changes."""

    rules: Rules
    others: int
    judge: Judge


@dataclass(frozen=True, kw_only=True)
class Plan:
    # Their bank is so large that it never limits a bet.
    rules: Rules = _TABLE
    judge: Judge = Judge.COUNT
    # One for each of STEPS.
    bets: tuple[int, ...] = (10, 10, 20, 40, 80, 120, 120)
    others: int = 0
    rounds_an_hour: int = 100
    bankroll: int = 10_000
    trip_hours: int = 20
    trip_money: int = 3000
    # In percent.
    chosen_risk: int = 5

    @property
    def ramp(self) -> dict[int, int]:
        return dict(zip(STEPS, self.bets, strict=True))

    @property
    def setup(self) -> Setup:
        rules = replace(self.rules, min_bet=CASINO.min_bet, max_bet=CASINO.max_bet)
        return Setup(rules, self.others, judge_at(rules, self.judge))

    def bet_at(self, count: int) -> int:
        return self.ramp[step_of(count)]

    def refusal(self, bet: int | None) -> Refusal | None:
        """Why it can be no bet of this plan, or None if it can."""
        table = TableView(rules=self.rules, bank=self.rules.bank)
        return None if bet == SIT_OUT else bet_refusal(table, bet)

    def with_bet(self, step: int, bet: int) -> Self:
        return replace(self, bets=tuple((self.ramp | {step: bet}).values()))

    def at_table(self, rules: Rules) -> Self:
        """With every bet brought within that table's limits."""
        bets = (bet and max(rules.min_bet, min(bet, rules.max_bet)) for bet in self.bets)
        return replace(self, rules=rules, bets=tuple(bets))

    def stored(self) -> dict[str, Any]:
        """As it is kept in settings.json."""
        rules = {name: getattr(self.rules, name) for name in _HOUSE_RULES}
        return {it.name: getattr(self, it.name) for it in fields(self)} | {"rules": rules}


def step_of(count: int) -> int:
    return max(STEPS[0], min(count, STEPS[-1]))


def read_plan(stored: dict[str, Any]) -> Plan:
    """The file may have been edited, so any part that makes no sense takes its default."""
    parts = {
        name: value
        for name, allowed in RANGES.items()
        if type(value := stored.get(name)) is int and value in allowed
    }
    plan = replace(Plan(), **dict[str, Any](parts))
    if stored.get("judge") in JUDGES:
        plan = replace(plan, judge=Judge(stored["judge"]))
    bets = stored.get("bets")
    if isinstance(bets, list) and [type(bet) for bet in bets] == [int] * len(STEPS):
        plan = replace(plan, bets=tuple(bets))
    return plan.at_table(_read_rules(stored.get("rules")))


def _read_rules(stored: Any) -> Rules:
    try:
        given = {name: stored[name] for name in _HOUSE_RULES if name in stored}
        rules = with_house_rules(_TABLE, **given)
    except (TypeError, ValueError):
        return _TABLE
    return rules if is_offered(rules) else _TABLE
