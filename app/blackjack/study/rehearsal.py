"""Whole shoes at a full table, in which the student counts, bets and plays; and their score."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from random import Random
from typing import NamedTuple

from blackjack.coach.counting import System, count_seen, running_count, whole_count
from blackjack.coach.indices import Counting
from blackjack.coach.judges import advice_for, chart_move
from blackjack.coach.rows import row_of
from blackjack.coach.simulator.results import step_of
from blackjack.coach.solutions import Progress
from blackjack.engine.bets import seat
from blackjack.engine.cards import count_values
from blackjack.engine.deck import digest, shuffled_by
from blackjack.engine.round import Opening, Round, RoundSnapshot, Steps
from blackjack.engine.rules import Rules
from blackjack.engine.series import Series
from blackjack.engine.tables import CASINO
from blackjack.engine.view import Move, Spot, TableView, empty_table
from blackjack.storage.entries import Entry
from blackjack.study.counting import (
    DealtShoe,
    Division,
    Grade,
    Skill,
    Source,
    deck_estimates,
    entry_of,
)
from blackjack.study.plan import SIT_OUT, Plan

# So many computer players sit on each side of the student.
EACH_SIDE = 2
# About so many go to a round of that table.
_CARDS_A_ROUND = 16
# A shoe is the best of so many, since most never call for a large bet.
_SHOES_TRIED = 20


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
    # What a move costs on average at its count, in dollars.
    cost: float = 0
    # Whether an index play was due, or was made when it was not.
    at_index: bool = False


@dataclass
class Marks:
    system: System
    asked: dict[Skill, int] = field(default_factory=lambda: dict.fromkeys(Skill, 0))
    slips: list[Slip] = field(default_factory=list)
    index_plays_made: int = 0

    def note(self, slip: Slip, *, right: bool) -> None:
        self.asked[slip.skill] += 1
        self.index_plays_made += right and slip.at_index
        if not right:
            self.slips.append(slip)

    def score(self, skill: Skill) -> Grade:
        wrong = sum(slip.skill is skill for slip in self.slips)
        return Grade(self.asked[skill] - wrong, self.asked[skill])


def countable(rules: Rules) -> Rules:
    """A shuffle every round would leave nothing to rehearse."""
    return replace(rules, shuffle_after=rules.shuffle_after or CASINO.shuffle_after)


def count_at(view: TableView, system: System) -> int:
    """The running count of the cards seen, even if a shuffle is due."""
    return system.start(view.rules.decks) + count_seen(view.seen, system)


def step_at(plan: Plan, view: TableView) -> int:
    """Which of the plan's steps the next bet is at, from 0."""
    return plan.steps.index(step_of(plan.steps, whole_count(view, plan.student.system)))


def bet_question(plan: Plan, chance: Random) -> Division:
    """Every step of the ramp is asked for about as often, however rare it is in play.

    A running count that needs no division has 1 for the decks left.
    """
    rules, steps = countable(plan.rules), plan.steps
    count = chance.uniform(steps[0] - 1, steps[-1] + 2)
    if not plan.student.system.needs_true_count:
        return Division(round(count), 1)
    fewest = rules.decks * (1 - rules.shuffle_after)
    left = chance.choice([it for it in deck_estimates(rules) if fewest <= it < rules.decks])
    return Division(round(left * count), left)


def lively_shoe(plan: Plan) -> str:
    """The key of a shoe whose count passes through many of the plan's steps, above all the high."""
    rules, seed = countable(plan.rules), os.urandom(16).hex()

    def liveliness(key: str) -> int:
        cards = shuffled_by(key, rules.decks)
        depths = range(0, int(len(cards) * rules.shuffle_after), _CARDS_A_ROUND)
        views = (TableView(rules=rules, bank=0, seen=count_values(cards[:it])) for it in depths)
        return sum({1 + step_at(plan, it) for it in views})

    return max((f"{seed}-{it}" for it in range(_SHOES_TRIED)), key=liveliness)


def number_from(key: str) -> int:
    """As good as random. This must never change: a saved exam holds only the keys."""
    return int.from_bytes(digest(key))


class Rehearsal(Series):
    """As it stands it is coached: the count is asked for, and told, after every round."""

    source = Source.REHEARSAL

    def __init__(self, plan: Plan, shoes: Sequence[str]) -> None:
        """`shoes` has the key of each."""
        rules = countable(plan.rules)
        super().__init__(empty_table(rules), chart_move)
        self.plan, self.system, self.shoes = plan, plan.student.system, shoes
        self.stage, self.shoes_done = Stage.BET, 0
        # The finished ones.
        self.rounds: list[Rehearsed] = []
        # Once it is over and they are worked out.
        self.marks: Marks | None = None
        # The table as the latest bet was made, and that bet, or the one that is typed for the next.
        self._before, self.bet = self.view, rules.min_bet

    def place_bet(self, bet: int) -> Steps:
        """The spot of a student who sits out is played like a computer player's."""
        view, rules = self.view, self.view.rules
        self._before, self.bet, self.stage = view, bet, Stage.PLAY
        key, dealt = self.shoes[self.shoes_done], sum(view.seen)
        cards = shuffled_by(key, rules.decks)
        # They are reached only if the shoe runs out.
        discards = sorted(range(dealt), key=lambda it: number_from(f"{key} discard {it}"))
        spots = seat(rules, [bet or rules.min_bet], EACH_SIDE, EACH_SIDE)
        opening = Opening(rules=rules, bank=view.bank, spots=spots, seen=view.seen)
        steps = self._deal(opening, [*cards[dealt:], *(cards[it] for it in discards)])
        if bet != SIT_OUT:
            return steps
        while self.view.moves:
            # Not as a move of the student's, which an exam would save.
            steps += Series.play(self, self.strategy(self.view))
        steps = tuple(self.rounds[-1].shown(it) for it in steps if not it.moves)
        self.view = steps[-1]
        return steps

    def sweep(self) -> Steps:
        view, played = self.view, self.rounds[-1].played
        self.view = TableView(rules=view.rules, bank=view.bank, seen=view.seen)
        # A shoe that has run out was shuffled in the middle of the round, and has no one count.
        ran_out = sum(view.seen) != sum(played.opening.seen) + len(played.cards)
        if self._asks_count() and not ran_out:
            self.stage = Stage.COUNT
        else:
            self._go_on(shuffle=ran_out or view.shuffle_due)
        return (self.view,)

    def give_count(self, count: int) -> None:
        self.rounds[-1].count = count
        self._go_on(shuffle=self.view.shuffle_due)

    def entries(self) -> list[Entry]:
        """What is to be saved of it as it stands."""
        if not self.marks:
            return []
        return [entry_of(self.source, it, self.marks.score(it), self.system) for it in Skill]

    def mark(self, progress: Progress) -> Marks:
        plan, marks = self.plan, Marks(self.system)
        counting = plan.student.counting_by(plan.judge, plan.rules, progress)
        waiting = plan.bet_at(plan.steps[0])
        for number, it in enumerate(self.rounds, start=1):
            progress(number / len(self.rounds))
            bet = plan.bet_at(whole_count(it.before, self.system))
            fair = it.bet == bet or it.bet in self._bets_by_eye(it.before)
            # The bet of the low counts is mostly right without any counting, so it earns no mark.
            if not (fair and it.bet == waiting):
                marks.note(Slip(Skill.BETS, number, it, bet), right=fair)
            for slip, right in self._judge_moves(number, it, counting):
                marks.note(slip, right=right)
            if it.count is not None:
                count = count_at(it.played.end, self.system)
                marks.note(Slip(Skill.COUNT, number, it, count), right=it.count == count)
        return marks

    def _judge_moves(
        self, number: int, it: Rehearsed, counting: Counting
    ) -> Iterator[tuple[Slip, bool]]:
        for decision, (view, move) in enumerate(it.played.decisions() if it.bet else ()):
            advice = advice_for(view, self.plan.setup.judge, counting)
            assert advice and move
            # A play that the student has dropped may be the better one, but no error is a gain.
            cost = it.bet * max(0, advice.values[advice.move] - advice.values[move])
            indices = counting.chosen(row_of(view), view.dealer.cards[0].value) or []
            early = any({move, advice.move} == {each.move, each.otherwise} for each in indices)
            at_index = early or advice.index is not None
            slip = Slip(Skill.PLAYS, number, it, advice.move, decision, cost, at_index)
            yield slip, move is advice.move

    def _bets_by_eye(self, view: TableView) -> list[int]:
        """Nobody can count the tray, so any close estimate of the decks left gives a right bet."""
        shoe = DealtShoe(running_count(view, self.system), sum(view.seen))
        divisions = shoe.divisions(view.rules) if self.system.needs_true_count else []
        return [self.plan.bet_at(it.true_count) for it in divisions]

    def _asks_count(self) -> bool:
        return True

    def _go_on(self, *, shuffle: bool) -> None:
        self.shoes_done += shuffle
        self.stage = Stage.BET if self.shoes_done < len(self.shoes) else Stage.OVER
        if shuffle and self.stage is Stage.BET:
            self.view = TableView(rules=self.view.rules, bank=self.view.bank)

    def _round_ended(self, played: Round) -> None:
        self.rounds.append(Rehearsed(self._before, self.bet, RoundSnapshot.of(played)))
        self.stage = Stage.LOOK
