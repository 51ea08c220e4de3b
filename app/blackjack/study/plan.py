"""A plan to bet by the count: the table, the bankroll, and a bet for each step of the count."""

from collections.abc import Sequence
from dataclasses import dataclass, field, fields, replace
from typing import Any, NamedTuple, Self

from blackjack.coach.counting import HI_LO, System, whole_count
from blackjack.coach.judges import Judge, judge_at
from blackjack.coach.simulator.results import bet_at
from blackjack.engine.bets import bet_refusal
from blackjack.engine.round import Opening
from blackjack.engine.rules import CHOICES, HIGHEST_BANK, Refusal, Rules
from blackjack.engine.tables import CASINO
from blackjack.engine.view import TableView, empty_table
from blackjack.study.index_plays import Student

SIT_OUT = 0
JUDGES = (Judge.COUNT, Judge.CHART)
# The caps on offer: the largest bet over the smallest. 0 is no cap.
SPREADS = (0, 2, 3, 4, 5, 6, 8, 10, 12, 15, 16, 20)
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
# A back-counter starts by watching at so many steps, those at which the house has the edge.
_WATCHED_STEPS = 2
# Two bets are far apart once one is so many times the other.
_FAR = 1.5


class Setup(NamedTuple):
    """All of a plan that needs a new simulation when it changes."""

    rules: Rules
    others: int
    judge: Judge
    student: Student
    # The count at which a back-counter joins the game.
    watch_below: int | None


class PlannedBet(NamedTuple):
    whole_count: int
    planned: int
    # The nearest to it that the table's limits and the bank allow.
    allowed: int


@dataclass(frozen=True, kw_only=True)
class Plan:
    # Their bank is so large that it never limits a bet.
    rules: Rules = _TABLE
    # Whether the player chose the rules. If not, they are those in force at Casino.
    own_rules: bool = False
    judge: Judge = Judge.COUNT
    student: Student = field(default_factory=Student)
    # One for each step, as the player gave them. They outlast narrower limits, and a cap.
    bets: tuple[int, ...] = (10, 10, 20, 40, 80, 120, 120)
    spread: int = 0
    others: int = 0
    rounds_an_hour: int = 100
    bankroll: int = 10_000
    trip_hours: int = 20
    trip_money: int = 3000
    # In percent.
    chosen_risk: int = 5

    @property
    def steps(self) -> tuple[int, ...]:
        """Each bet holds from its count up to the next. The first holds for all below it too."""
        return self.student.system.steps(self.rules)

    @property
    def ramp(self) -> dict[int, int]:
        """The bets that are made: each is the nearest that the limits and the cap allow."""
        least, most = self.rules.min_bet, self.rules.max_bet
        bets = [bet and max(least, min(bet, most)) for bet in self.bets]
        return dict(zip(self.steps, capped(bets, self.spread), strict=True))

    @property
    def back_counts(self) -> bool:
        """Whether it sits out at any count. Nobody deals meanwhile, unless there are others."""
        return SIT_OUT in self.bets

    @property
    def trip_rounds(self) -> int:
        return self.trip_hours * self.rounds_an_hour

    @property
    def setup(self) -> Setup:
        rules = replace(self.rules, min_bet=CASINO.min_bet, max_bet=CASINO.max_bet)
        judge = judge_at(rules, self.judge)
        student = self.student if judge is Judge.COUNT else Student(self.student.system)
        joins = next((step for step, bet in self.ramp.items() if bet), None)
        watches = self.others and self.bets[0] == SIT_OUT
        return Setup(rules, self.others, judge, student, joins if watches else None)

    def bet_at(self, count: int) -> int:
        return int(bet_at(self.ramp, count))

    def played_at(self, table: Rules) -> Self:
        """As nearly as it can be followed at a table where nobody may sit out."""
        bets = tuple(bet or table.min_bet for bet in self.ramp.values())
        return replace(self.at(table), bets=bets, spread=0)

    def advice(self, view: TableView, spots: int) -> PlannedBet:
        """For each spot. The steps are those of the view's shoe, since KO's depend on the decks."""
        rules, system = view.rules, self.student.system
        ramp = dict(zip(system.steps(rules), self.ramp.values(), strict=True))
        count = whole_count(view, system)
        planned = int(bet_at(ramp, count))
        allowed = max(rules.min_bet, min(planned, rules.max_bet, view.bank // spots))
        return PlannedBet(count, planned, allowed)

    def missed(self, opening: Opening) -> PlannedBet | None:
        """The advice for a past round, if one of its bets was far from it."""
        view = TableView(rules=opening.rules, bank=opening.bank, seen=opening.seen)
        advice = self.advice(view, len(opening.bets))
        far = (max(it, advice.allowed) >= _FAR * min(it, advice.allowed) for it in opening.bets)
        return advice if any(far) else None

    def refusal(self, bet: int | None) -> Refusal | None:
        """Why it can be no bet of this plan, or None if it can."""
        return None if bet == SIT_OUT else bet_refusal(empty_table(self.rules), bet)

    def with_bet(self, step: int, bet: int) -> Self:
        bets = dict(zip(self.steps, self.bets, strict=True)) | {step: bet}
        return replace(self, bets=tuple(bets.values()))

    def back_counting(self, wanted: bool) -> Self:
        if wanted:
            return replace(self, bets=(SIT_OUT,) * _WATCHED_STEPS + self.bets[_WATCHED_STEPS:])
        return replace(self, bets=tuple(bet or self.rules.min_bet for bet in self.bets))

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
        parts = {it.name: getattr(self, it.name) for it in fields(self)}
        system, bets = parts.pop("student").system, parts.pop("bets")
        rules = _house_rules(self.rules) if self.own_rules else None
        return parts | {"rules": rules, bets_key(system): bets}


def bets_key(system: System) -> str:
    """Each system has its own ramp in settings.json. Hi-Lo's is from before any other."""
    return "bets" if system == HI_LO else f"{system.id}_bets"


def capped(bets: Sequence[int], spread: int) -> tuple[int, ...]:
    most = spread * min(filter(None, bets), default=0)
    return tuple(min(bet, most or bet) for bet in bets)


def _house_rules(rules: Rules) -> dict[str, Any]:
    return {name: getattr(rules, name) for name in _HOUSE_RULES}
