"""The coach's judgement of past rounds: what was skill, and what was luck."""

from dataclasses import dataclass

from blackjack.coach.chart import chart
from blackjack.coach.judges import Judge, verdict_on
from blackjack.coach.solutions import Progress, unwatched
from blackjack.engine.tables import TABLES
from blackjack.engine.view import Move, Phase, TableView
from blackjack.storage.entries import MILLION, OUTDATED, Entry, Record
from blackjack.storage.queries import Past
from blackjack.study.counting import saved_as
from blackjack.study.index_plays import USUAL_STUDENT, Student
from blackjack.study.statistics import usual_luck, worth_of_counts


@dataclass(frozen=True, kw_only=True)
class ReviewEntry(Entry):
    TABLE = "reviews"
    BY_PLAYER = False

    game: int
    number: int
    decisions: int
    # What the bets were worth from a full shoe, in millionths. The count's part is not kept.
    expected: int
    judge: str


@dataclass(frozen=True, kw_only=True)
class MistakeEntry(Entry):
    TABLE = "mistakes"
    BY_PLAYER = False

    game: int
    number: int
    decision: int
    better: Move
    # In millionths.
    cost: int
    position: str | None
    judge: str


@dataclass(frozen=True, kw_only=True)
class PositionEntry(Entry):
    """A position in My mistakes, and how often in a row it has been answered rightly."""

    TABLE = "drills"

    table_name: str
    position: str
    streak: int
    judge: str


@dataclass(frozen=True, kw_only=True)
class BrokenStreak(PositionEntry):
    """For a mistake that a review finds made again."""

    BY_PLAYER = False

    streak: int = 0


@dataclass(frozen=True)
class Mistake:
    # Which of the round's decisions, from 0.
    decision: int
    better: Move
    # In dollars, on average.
    cost: float
    # None for a round given up, which is nothing to practise.
    position: str | None


@dataclass(frozen=True)
class Review:
    record: Record
    judge: Judge
    student: Student
    decisions: int
    # What the bets were worth from a full shoe, with best play.
    expected: float
    mistakes: list[Mistake]


@dataclass(frozen=True, kw_only=True)
class Reckoning:
    """The result of the reviewed rounds in whole cents, so that its parts add up exactly."""

    rounds: int
    decisions: int
    right_moves: int
    result: int
    # What the bets were worth at their counts, so it is positive where the player had the edge.
    house_edge: int
    mistakes: int
    # Luck usually lies within so much of 0.
    usual_luck: int

    @property
    def luck(self) -> int:
        return self.result - self.house_edge - self.mistakes


def position_name(view: TableView) -> str:
    """Equal for positions that teach the same lesson."""
    if view.phase is Phase.INSURANCE:
        return "insurance"
    hand = view.hand
    kind = f"{'soft' if hand.soft else 'hard'} {hand.total}"
    return f"{kind} v {view.dealer.total}: {' '.join(sorted(view.moves))}"


def streak_name(judge: Judge, student: Student) -> str:
    """Under which My mistakes saves what was learnt. That outlasts a change of index plays."""
    return saved_as(judge, student.system) if judge == Judge.COUNT else judge


def review(
    record: Record, judge: Judge, progress: Progress = unwatched, student: Student = USUAL_STUDENT
) -> Review:
    """Slow at first for each set of rules, which `progress` is told of."""
    opening = record.round.opening
    expected = sum(map(chart(opening.rules, progress).expected, opening.bets))
    # A side bet's value says nothing of what a round given up was worth.
    decisions = [
        (view, move) for view, move in record.round.decisions() if move or Move.HOLD in view.moves
    ]
    mistakes, counting = [], student.counting_by(judge, opening.rules, progress)
    for index, (view, move) in enumerate(decisions):
        verdict = verdict_on(view, move, judge, counting)
        if verdict.mistake:
            position = position_name(view) if move else None
            cost = verdict.cost * view.in_play.bet
            mistakes.append(Mistake(index, verdict.advice.move, cost, position))
    return Review(record, judge, student, len(decisions), expected, mistakes)


def entries_of(past: Past, reviews: list[Review]) -> list[Entry]:
    """What is to be kept of the reviews. It may raise ReadError."""
    entries: list[Entry] = []
    for done in reviews:
        game, number = done.record.game, done.record.number
        name = done.student.review_name(done.judge)
        entries.append(
            ReviewEntry(
                game=game,
                number=number,
                decisions=done.decisions,
                expected=round(done.expected * MILLION),
                judge=name,
            )
        )
        # By this judge: before an upgrade, or with other plays.
        reviewed_before = done.mistakes and any(
            it.removeprefix(OUTDATED).split()[0] == done.judge
            for it in past.review_names(done.record)
        )
        for mistake in done.mistakes:
            entries.append(
                MistakeEntry(
                    game=game,
                    number=number,
                    decision=mistake.decision,
                    better=mistake.better,
                    cost=round(mistake.cost * MILLION),
                    position=mistake.position,
                    judge=name,
                )
            )
            # A mistake made again has to be put right again, but not one that is found again.
            if (position := mistake.position) and not reviewed_before:
                judge = streak_name(done.judge, done.student)
                entries.append(BrokenStreak(table_name=past.table, position=position, judge=judge))
    return entries


def mistakes_in(past: Past, review_name: str, record: Record) -> list[Mistake] | None:
    """None if the round is yet to be reviewed."""
    this = {"judge": review_name, "game": record.game, "number": record.number}
    if not past.entries(ReviewEntry, **this):
        return None
    found = past.entries(MistakeEntry, **this)
    return [Mistake(it.decision, it.better, it.cost / MILLION, it.position) for it in found]


def reckon(
    past: Past, judge: Judge, progress: Progress = unwatched, student: Student = USUAL_STUDENT
) -> Reckoning:
    name, system = student.review_name(judge), student.system
    totals = past.review_totals(name)
    by_count = worth_of_counts(past.counted_bets(name, system), system, progress)
    worth = totals.expected / MILLION + by_count
    return Reckoning(
        rounds=totals.rounds,
        decisions=totals.decisions,
        right_moves=totals.decisions - totals.mistakes,
        result=totals.result * 100,
        house_edge=round(worth * 100),
        mistakes=-round(totals.cost * 100 / MILLION),
        usual_luck=round(100 * usual_luck(TABLES[past.table].rules, past.opening_bets(name))),
    )
