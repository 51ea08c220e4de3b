"""A whole shoe at a full table, in which the student counts, bets and plays; and its score."""

from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from random import Random
from typing import NamedTuple

from blackjack.coach.counting import count_seen, running_count, whole_count
from blackjack.coach.judges import advice_for, chart_move
from blackjack.coach.solutions import Progress
from blackjack.engine.game import Game
from blackjack.engine.round import Round, RoundSnapshot, Steps
from blackjack.engine.rules import Rules
from blackjack.engine.tables import CASINO
from blackjack.engine.view import Move, Spot, TableView
from blackjack.study.counting import DealtShoe, Division, Grade, Skill, deck_estimates
from blackjack.study.plan import SIT_OUT, Plan

# So many computer players sit on each side of the student.
EACH_SIDE = 2


class Stage(StrEnum):
    BET = auto()
    PLAY = auto()
    # The round is over, and its cards are still on the table.
    LOOK = auto()
    COUNT = auto()
    OVER = auto()


@dataclass
class Rehearsed:
    """One round, and what the student made of it."""

    # The table as the bet was made.
    before: TableView
    bet: int
    played: RoundSnapshot
    # The running count that was given afterwards, if it was asked for.
    count: int | None = None

    def shown(self, view: TableView) -> TableView:
        """One of its views, as the student sees it. A spot that is sat out has only its cards."""
        if self.bet != SIT_OUT:
            return view

        def bare(spot: Spot) -> Spot:
            return Spot(hands=tuple(replace(it, stake=0, outcome=None, net=0) for it in spot.hands))

        spots = tuple(spot if spot.computer else bare(spot) for spot in view.spots)
        return replace(view, spots=spots, bank=self.before.bank)


class Slip(NamedTuple):
    skill: Skill
    # Of the round, from 1.
    number: int
    round: Rehearsed
    # A count, a bet or a move, as the skill is.
    right: int | Move
    # Which of the round's decisions, for a move.
    decision: int = 0


@dataclass
class Marks:
    asked: dict[Skill, int] = field(default_factory=lambda: dict.fromkeys(Skill, 0))
    slips: list[Slip] = field(default_factory=list)

    def note(self, slip: Slip, *, right: bool) -> None:
        self.asked[slip.skill] += 1
        if not right:
            self.slips.append(slip)

    def score(self, skill: Skill) -> Grade:
        wrong = sum(slip.skill is skill for slip in self.slips)
        return Grade(self.asked[skill] - wrong, self.asked[skill])


def _countable(rules: Rules) -> Rules:
    """A shuffle every round would leave nothing to rehearse."""
    return replace(rules, shuffle_after=rules.shuffle_after or CASINO.shuffle_after)


def bet_question(plan: Plan, chance: Random) -> Division:
    """Every step of the ramp is asked for about as often, however rare it is in play."""
    rules = _countable(plan.rules)
    fewest = rules.decks * (1 - rules.shuffle_after)
    left = chance.choice([it for it in deck_estimates(rules) if fewest <= it < rules.decks])
    return Division(round(left * chance.uniform(plan.steps[0] - 1, plan.steps[-1] + 2)), left)


class Rehearsal(Game):
    """It is never saved."""

    def __init__(self, plan: Plan, seed: int | None = None) -> None:
        super().__init__(_countable(plan.rules), seed=seed, strategy=chart_move)
        self.plan = plan
        self.stage = Stage.BET
        # The finished ones.
        self.rounds: list[Rehearsed] = []
        # Once the shoe is over and they have been kept.
        self.marks: Marks | None = None
        # The table as the latest bet was made, and that bet.
        self._before, self.bet = self.view, plan.rules.min_bet

    def place_bet(self, bet: int) -> Steps:
        """The spot of a student who sits out is played by the chart, as in the simulator."""
        self._before, self.bet, self.stage = self.view, bet, Stage.PLAY
        steps = self.deal(bet or self.view.rules.min_bet, before=EACH_SIDE, after=EACH_SIDE)
        if bet != SIT_OUT:
            return steps
        while self.view.moves:
            steps += self.play(chart_move(self.view))
        steps = tuple(self.rounds[-1].shown(it) for it in steps if not it.moves)
        self.view = steps[-1]
        return steps

    def sweep(self) -> Steps:
        view, played = self.view, self.rounds[-1].played
        # A shoe that has run out was shuffled in the middle of the round, and has no one count.
        ran_out = sum(view.seen) != sum(played.opening.seen) + len(played.cards)
        self.stage = Stage.OVER if ran_out else Stage.COUNT
        self.view = TableView(rules=view.rules, bank=view.bank, seen=view.seen)
        return (self.view,)

    def give_count(self, count: int) -> None:
        self.rounds[-1].count = count
        self.stage = Stage.OVER if self.view.shuffle_due else Stage.BET

    def mark(self, progress: Progress) -> Marks:
        marks = Marks()
        for number, it in enumerate(self.rounds, start=1):
            progress(number / len(self.rounds))
            bet = self.plan.bet_at(whole_count(it.before))
            fair = it.bet == bet or it.bet in self._bets_by_eye(it.before)
            marks.note(Slip(Skill.BETS, number, it, bet), right=fair)
            for index, (view, move) in enumerate(it.played.decisions() if it.bet else ()):
                advice = advice_for(view, self.plan.judge)
                assert advice
                slip = Slip(Skill.PLAYS, number, it, advice.move, index)
                marks.note(slip, right=move is advice.move)
            if it.count is not None:
                count = count_seen(it.played.end.seen)
                marks.note(Slip(Skill.COUNT, number, it, count), right=it.count == count)
        return marks

    def _bets_by_eye(self, view: TableView) -> list[int]:
        """Nobody can count the tray, so any close estimate of the decks left gives a right bet."""
        shoe = DealtShoe(running_count(view), sum(view.seen))
        return [self.plan.bet_at(it.true_count) for it in shoe.divisions(view.rules)]

    def _round_ended(self, played: Round) -> None:
        super()._round_ended(played)
        self.rounds.append(Rehearsed(self._before, self.bet, RoundSnapshot.of(played)))
        self.stage = Stage.LOOK
