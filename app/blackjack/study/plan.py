"""A plan to bet by the count: the table, the bankroll, and a bet for each true count."""

from dataclasses import dataclass, fields, replace
from typing import Any, NamedTuple, Self

from blackjack.coach.judges import Judge, judge_at
from blackjack.engine.bets import bet_refusal
from blackjack.engine.rules import CHOICES, HIGHEST_BANK, Refusal, Rules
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
# Earlier releases saved these with every plan whose rules the player had not chosen.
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
    # Whether the player chose the rules. If not, they are those in force at Casino.
    own_rules: bool = False
    judge: Judge = Judge.COUNT
    # One for each of STEPS, as the player gave them. They outlast a table with narrower limits.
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
        """The bets that are made: each is the nearest that the limits allow."""
        least, most = self.rules.min_bet, self.rules.max_bet
        bets = (bet and max(least, min(bet, most)) for bet in self.bets)
        return dict(zip(STEPS, bets, strict=True))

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
        bets = dict(zip(STEPS, self.bets, strict=True)) | {step: bet}
        return replace(self, bets=tuple(bets.values()))

    def at(self, table: Rules) -> Self:
        """With this table's rules, and no choice of its own."""
        return replace(self, rules=replace(_TABLE, **_house_rules(table)), own_rules=False)

    def trying(self, rules: Rules, table: Rules) -> Self:
        """To choose the table's very rules is to have none of its own."""
        plan = self.at(rules)
        return replace(plan, own_rules=bool(plan.differences(table)))

    def differences(self, table: Rules) -> list[str]:
        """The fields of `Rules` in which it departs from the table."""
        return [it for it in _HOUSE_RULES if getattr(self.rules, it) != getattr(table, it)]

    def stored(self) -> dict[str, Any]:
        """As it is kept in settings.json."""
        rules = _house_rules(self.rules) if self.own_rules else None
        return {it.name: getattr(self, it.name) for it in fields(self)} | {"rules": rules}


def step_of(count: int) -> int:
    return max(STEPS[0], min(count, STEPS[-1]))


def _house_rules(rules: Rules) -> dict[str, Any]:
    return {name: getattr(rules, name) for name in _HOUSE_RULES}
