"""The exam: a rehearsal of several shoes that tells nothing, is saved, and ends with a verdict."""

import json
from collections import Counter, defaultdict, deque
from dataclasses import asdict, dataclass, replace
from enum import Enum, auto
from math import ceil, sqrt
from typing import Any

from blackjack.coach.counting import SYSTEMS, System, whole_count
from blackjack.coach.indices import Counting, Index, IndexPlay, edge_at
from blackjack.coach.judges import Judge, advice_for, chart_move
from blackjack.coach.rows import Kind, Row
from blackjack.coach.simulator.results import pooled
from blackjack.coach.solutions import Progress
from blackjack.engine.round import Steps
from blackjack.engine.view import Move, TableView
from blackjack.storage.entries import MILLION, Entry, id_after
from blackjack.storage.queries import Past
from blackjack.storage.rows import read_rules, write_rules
from blackjack.study import findings
from blackjack.study.counting import Skill, Source
from blackjack.study.index_plays import Student
from blackjack.study.plan import Plan
from blackjack.study.rehearsal import (
    Marks,
    Rehearsal,
    Stage,
    countable,
    lively_shoe,
    number_from,
    step_at,
)

# It deals at least so many shoes, and so many cards, which make some 40 rounds.
_FEWEST_SHOES, _FEWEST_CARDS = 3, 650
# The count is asked once in so many rounds. A saved exam depends on it.
_ASKED_EVERY = 7
# Whoever is ready has this share right in each part, and keeps this share of the plan's gain.
_READY = 0.9
# They have also made so many index plays, and so many for each that they got wrong.
_INDEX_PLAYS = 3
# Each shoe is chosen from so many lively ones, which have only one index play on average.
_SHOES_PLAYED = 6
# Those of a plan's fields that an exam depends on, beside its rules and its student.
_OF_THE_PLAN = ("bets", "spread", "judge", "others", "rounds_an_hour", "bankroll")


@dataclass(frozen=True, kw_only=True)
class ExamEntry(Entry):
    """Erasing history leaves it."""

    TABLE = "exams"

    # When it began, in milliseconds since 1970.
    id: int
    system: str
    # These three are JSON, and stay as they were when it began.
    rules: str
    plan: str
    plays: str
    # One for each shoe.
    shuffle_keys: str
    # All that the student has done, such as "bet:15 play:hold sweep count:-3".
    actions: str = ""
    # With those of the student's spot in a round that was sat out.
    others_moves: str = ""
    given_up: bool = False
    # In millionths of a dollar an hour. None until there is a verdict.
    plan_gain: int | None = None
    gain_left: int = 0
    ready: bool = False


class Weakness(Enum):
    PLAN = auto()
    COUNT = auto()
    BETS = auto()
    INDICES = auto()
    CHART = auto()
    # No fault of the student's: too few index plays came.
    UNTESTED = auto()


@dataclass(kw_only=True)
class ExamMarks(Marks):
    # In dollars an hour.
    plan_gain: float
    gain_left: float
    # The plan's risk of ruin.
    risk: float
    ready: bool
    # What to work on next, if anything.
    weakness: Weakness | None


class Exam(Rehearsal):
    """It goes on from its entry, without asking the coach for any move that was made."""

    source = Source.EXAM

    def __init__(self, entry: ExamEntry) -> None:
        super().__init__(_read_plan(entry), entry.shuffle_keys.split())
        self._entry, self.given_up = entry, entry.given_up
        self._findings = findings.Findings(self.plan.setup)
        self._actions: list[str] = []
        self._others_moves: list[Move] = []
        self._to_replay = deque(map(Move, entry.others_moves.split()))
        self.strategy = self._others_move
        for action in entry.actions.split():
            match action.split(":"):
                case "bet", bet:
                    self.place_bet(int(bet))
                case "play", move:
                    self.play(Move(move))
                case "count", count:
                    self.give_count(int(count))
                case _:
                    self.sweep()

    def place_bet(self, bet: int) -> Steps:
        self._actions.append(f"bet:{bet}")
        return super().place_bet(bet)

    def play(self, move: Move) -> Steps:
        steps = super().play(move)
        self._actions.append(f"play:{move}")
        return steps

    def sweep(self) -> Steps:
        self._actions.append("sweep")
        return super().sweep()

    def give_count(self, count: int) -> None:
        self._actions.append(f"count:{count}")
        super().give_count(count)

    def entries(self) -> list[Entry]:
        actions, others = " ".join(self._actions), " ".join(self._others_moves)
        entry = replace(self._entry, actions=actions, others_moves=others, given_up=self.given_up)
        if isinstance(marks := self.marks, ExamMarks):
            planned, left = round(marks.plan_gain * MILLION), round(marks.gain_left * MILLION)
            entry = replace(entry, plan_gain=planned, gain_left=left, ready=marks.ready)
        return [entry, *super().entries()]

    def simulate(self, progress: Progress) -> None:
        """To the plan's own figures, from wherever it stopped. It can be done during the exam."""
        while not self._findings.finished:
            progress(self._findings.batches / findings.BATCHES)
            self._findings = self._findings.with_next_batch(progress)

    def mark(self, progress: Progress) -> ExamMarks:
        self.simulate(progress)
        marks, result = super().mark(progress), self._findings.result(self.plan)
        gain, costs = self._findings.an_hour(self.plan), self._costs(marks, progress)
        left = gain - sum(costs.values())
        failed = {it for it in Skill if marks.score(it).right < _READY * marks.score(it).asked}
        # So few come that someone who knows none would still have most plays right.
        if _INDEX_PLAYS * sum(it.at_index for it in marks.slips) > marks.index_plays_made:
            failed.add(Skill.PLAYS)

        def urgency(it: Weakness) -> tuple[bool, float]:
            return (Skill.BETS if it is Weakness.BETS else Skill.PLAYS) in failed, costs[it]

        wins = result.mean > findings.margin_of(result)
        weakness = max(costs, key=urgency, default=None)
        # A count that is lost spoils the bets and the plays too.
        if Skill.COUNT in failed:
            weakness = Weakness.COUNT
        ready = wins and not failed and left >= _READY * gain
        if ready and marks.index_plays_made < min(_INDEX_PLAYS, len(self.plan.student.plays or ())):
            ready, weakness = False, Weakness.UNTESTED
        return ExamMarks(
            **vars(marks),
            plan_gain=gain,
            gain_left=left,
            risk=result.risk_of_ruin(self.plan.bankroll),
            ready=ready,
            weakness=weakness if wins else Weakness.PLAN,
        )

    def _costs(self, marks: Marks, progress: Progress) -> dict[Weakness, float]:
        """In dollars an hour, of each kind of wrong bet or move that was made."""
        weights, costs = self._weights(), defaultdict[Weakness, float](float)
        # The variance of an hour, but for a factor: with the bets made, and with the right ones.
        made = planned = sum(w * it.bet**2 for w, it in zip(weights, self.rounds, strict=True))
        for slip in marks.slips:
            weight, bet = weights[slip.number - 1], slip.round.bet
            if isinstance(slip.right, Move):
                costs[Weakness.INDICES if slip.at_index else Weakness.CHART] += weight * slip.cost
            elif slip.skill is Skill.BETS:
                edge = self._edge(slip.round.before, progress)
                costs[Weakness.BETS] += weight * (slip.right - bet) * edge
                planned += weight * (slip.right**2 - bet**2)
        if Weakness.BETS in costs:
            # Larger bets can earn more, but only by risking more. So they are scaled back.
            gain = self._findings.an_hour(self.plan)
            earned = gain - costs[Weakness.BETS]
            scale = sqrt(planned / made) if earned > 0 and made > planned > 0 else 1
            costs[Weakness.BETS] = max(0, gain - scale * earned)
        return costs

    def _weights(self) -> list[float]:
        """How many of an hour's rounds each stands for, since high counts are rarer in play."""
        steps = [step_at(self.plan, it.before) for it in self.rounds]
        tallies, shares = self._findings.by_step().values(), defaultdict[int, float](float)
        for step, tally in enumerate(tallies):
            # A step that never came goes with the nearest that did.
            nearest = min((abs(it - step), it) for it in steps)[1]
            shares[nearest] += tally.rounds / pooled(tallies).rounds
        return [self.plan.rounds_an_hour * shares[it] / steps.count(it) for it in steps]

    def _edge(self, view: TableView, progress: Progress) -> float:
        tally = list(self._findings.by_step().values())[step_at(self.plan, view)]
        # The simulator has no results for a step that the plan only watches.
        if tally.squares:
            return tally.edge
        return -edge_at(view.rules, whole_count(view, self.system), progress, self.system)

    def _asks_count(self) -> bool:
        stretch, place = divmod(len(self.rounds) - 1, _ASKED_EVERY)
        return place == number_from(f"{self.shoes[0]} ask {stretch}") % _ASKED_EVERY

    def _others_move(self, view: TableView) -> Move:
        move = self._to_replay.popleft() if self._to_replay else chart_move(view)
        self._others_moves.append(move)
        return move


def finished_exams(past: Past, system: System) -> list[ExamEntry]:
    """The oldest first."""
    return [it for it in past.entries(ExamEntry, system=system.id) if it.plan_gain is not None]


def waiting_exams(past: Past, system: System) -> list[ExamEntry]:
    return past.entries(ExamEntry, system=system.id, given_up=False, plan_gain=None)


def exam_for(past: Past, plan: Plan, progress: Progress) -> Exam:
    """The one that waits under the student's system, or else a new one."""
    if waiting := waiting_exams(past, plan.student.system):
        with past.expecting_sound_rows():
            return Exam(waiting[-1])
    latest = max((it.id for it in past.entries(ExamEntry)), default=0)
    counting = plan.student.counting_by(plan.judge, plan.rules, progress)
    plays = [
        {"row": row and row._asdict(), "up_card": up_card, "index": asdict(index)}
        for row, up_card, index in counting.plays or ()
    ]
    entry = ExamEntry(
        id=id_after(latest),
        system=plan.student.system.id,
        rules=write_rules(plan.rules),
        plan=json.dumps({name: getattr(plan, name) for name in _OF_THE_PLAN}),
        plays=json.dumps(plays),
        shuffle_keys=" ".join(_shoes(plan, counting, progress)),
    )
    return Exam(entry)


def _shoes(plan: Plan, counting: Counting, progress: Progress) -> list[str]:
    """The keys of those in which a faultless student makes the most index plays."""
    rules = countable(plan.rules)
    shoes = max(_FEWEST_SHOES, ceil(_FEWEST_CARDS / (52 * rules.decks * rules.shuffle_after)))
    if not counting.plays:
        return [lively_shoe(plan) for _ in range(shoes)]
    made: Counter[str] = Counter()
    for done in range(_SHOES_PLAYED * shoes):
        progress(done / (_SHOES_PLAYED * shoes))
        key = lively_shoe(plan)
        trial, made[key] = Rehearsal(plan, [key]), 0
        while trial.stage is not Stage.OVER:
            trial.place_bet(plan.bet_at(whole_count(trial.view, trial.system)))
            while advice := advice_for(trial.view, Judge.COUNT, counting):
                made[key] += advice.index is not None
                trial.play(advice.move)
            trial.sweep()
            if trial.stage is Stage.COUNT:
                trial.give_count(0)
    return [key for key, _ in made.most_common(shoes)]


def _read_plan(entry: ExamEntry) -> Plan:
    def play(row: Any, up_card: int, index: Any) -> IndexPlay:
        moves = {it: Move(index[it]) for it in ("move", "otherwise")}
        return IndexPlay(
            row and Row(Kind(row["kind"]), row["total"]), up_card, Index(**index | moves)
        )

    parts, plays = json.loads(entry.plan), tuple(play(**it) for it in json.loads(entry.plays))
    parts |= {"bets": tuple(parts["bets"]), "judge": Judge(parts["judge"])}
    student = Student(SYSTEMS[entry.system], plays=plays)
    return Plan(rules=read_rules(entry.rules), student=student, **parts)
