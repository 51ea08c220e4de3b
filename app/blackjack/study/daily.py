"""Today's deal: a date's cards, the days that were played, and a result beside the chart's play."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import date, timedelta
from enum import IntEnum
from functools import lru_cache
from typing import Self

from blackjack.coach.judges import Judge, Verdict, advice_for, verdict_on
from blackjack.coach.solutions import Progress, unwatched
from blackjack.engine.bets import seat
from blackjack.engine.cards import Card
from blackjack.engine.deck import shuffled_by
from blackjack.engine.round import Opening, Round, RoundSnapshot, Steps
from blackjack.engine.rules import Rules
from blackjack.engine.series import Series
from blackjack.engine.tables import TABLES
from blackjack.engine.view import Move, TableView, empty_table
from blackjack.storage.entries import Entry
from blackjack.storage.queries import Past

ROUNDS = 20
BET = 10
SILVER_MISTAKES = 2
DAY = timedelta(days=1)
DAILY_TABLES = tuple(table.id for table in TABLES.values() if table.rules.betting)


@dataclass(frozen=True, kw_only=True)
class DailyEntry(Entry):
    TABLE = "daily_deals"

    # Not `table_name`, so that erasing history leaves it: a day counts once.
    table_id: str
    # Such as 2026-12-26.
    day: str
    # Those of each round that has been dealt, with commas between the rounds.
    moves: str
    # How many are finished.
    rounds: int
    # Both 0 until the finished deal has been judged.
    decisions: int = 0
    right_moves: int = 0


def rules_of(table: str) -> Rules:
    """The table's own, never the player's house rules."""
    return replace(TABLES[table].rules, shuffle_after=0, min_bet=BET, max_bet=BET)


@lru_cache(maxsize=2 * ROUNDS)
def cards_of(table: str, day: date, number: int) -> tuple[Card, ...]:
    """The shuffle of one round, from 1. This must never change: saves hold only the moves."""
    return shuffled_by(f"{table} {day.isoformat()} {number}", rules_of(table).decks)


# All of a deal's moves are judged again after each new one.
@lru_cache(maxsize=8 * ROUNDS)
def judged(view: TableView, move: Move | None) -> Verdict:
    return verdict_on(view, move, Judge.CHART)


@dataclass
class Day:
    """The deal that a screen is about. Midnight does not change it."""

    table: str
    date: date


class Deal(Series):
    def __init__(self, table: str, day: date) -> None:
        rules = rules_of(table)
        super().__init__(empty_table(rules))
        self.table, self.day = table, day
        # The finished ones.
        self.rounds: list[Round] = []
        # Each round has a full bank, so no loss can forbid a later move.
        self._opening = Opening(rules=rules, bank=rules.bank, spots=seat(rules, [BET]))

    @classmethod
    def of(cls, entry: DailyEntry) -> Self:
        deal = cls(entry.table_id, date.fromisoformat(entry.day))
        for number, made in enumerate(entry.moves.split(","), start=1):
            cards = cards_of(deal.table, deal.day, number)
            deal._take(Round.replay(deal._opening, cards, map(Move, made.split())))
        return deal

    def entry(self) -> DailyEntry:
        """Once a round has been dealt."""
        return DailyEntry(
            table_id=self.table,
            day=self.day.isoformat(),
            moves=",".join(" ".join(it.moves) for it in self._dealt),
            rounds=len(self.rounds),
        )

    @property
    def _dealt(self) -> list[Round]:
        return [*self.rounds, self.round] if self.round and self.view.in_round else self.rounds

    def decisions(self) -> list[list[tuple[TableView, Move]]]:
        """For each round that was dealt, the moves so far, each with the view before it."""
        return [
            list(zip((view for view in it.steps if view.moves), it.moves, strict=False))
            for it in self._dealt
        ]

    @property
    def number(self) -> int:
        """Of the round on the table; 0 before the first."""
        return len(self.rounds) + self.view.in_round

    @property
    def finished(self) -> bool:
        return len(self.rounds) == ROUNDS

    def deal(self) -> Steps:
        if self.view.in_round or self.finished:
            raise ValueError("No round is due")
        return self._deal(self._opening, cards_of(self.table, self.day, self.number + 1))

    def _round_ended(self, played: Round) -> None:
        self.rounds.append(played)


class Medal(IntEnum):
    NONE = 0
    BRONZE = 1
    SILVER = 2
    GOLD = 3

    @classmethod
    def for_mistakes(cls, mistakes: int) -> "Medal":
        return (
            cls.GOLD if not mistakes else cls.SILVER if mistakes <= SILVER_MISTAKES else cls.BRONZE
        )


class Calendar:
    """The deals that were played, at both tables. Whoever asks says what day it is."""

    def __init__(self, entries: Iterable[DailyEntry] = ()) -> None:
        self.entries: dict[tuple[str, date], DailyEntry] = {}
        for entry in entries:
            self.note(entry)

    @classmethod
    def read(cls, past: Past) -> Self:
        return cls(past.entries(DailyEntry))

    def note(self, entry: DailyEntry) -> None:
        self.entries[entry.table_id, date.fromisoformat(entry.day)] = entry

    def deal(self, table: str, day: date) -> Deal:
        """A day's deal as it was left. It is never dealt afresh, so it counts once."""
        entry = self.entries.get((table, day))
        return Deal.of(entry) if entry else Deal(table, day)

    def begun(self, table: str, day: date) -> bool:
        return (table, day) in self.entries

    def rounds(self, table: str, day: date) -> int:
        """How many are finished."""
        return self.entries[table, day].rounds if self.begun(table, day) else 0

    def finished(self, table: str, day: date) -> bool:
        return self.rounds(table, day) == ROUNDS

    def medal(self, table: str, day: date) -> Medal:
        """A finished deal has bronze until the coach has judged it."""
        if not self.finished(table, day):
            return Medal.NONE
        entry = self.entries[table, day]
        return (
            Medal.for_mistakes(entry.decisions - entry.right_moves)
            if entry.decisions
            else Medal.BRONZE
        )

    def medals(self, progress: Progress = unwatched) -> Counter[Medal]:
        """How many of each were won. It first judges any deal that is yet to be judged."""
        for deal in self.unjudged():
            self.note(result_of(deal, progress).entry())
        return Counter(filter(None, (self.medal(*it) for it in self.entries)))

    def best_medal(self, day: date) -> Medal:
        return max(self.medal(table, day) for table in DAILY_TABLES)

    def unjudged(self) -> list[Deal]:
        return [
            Deal.of(it) for it in self.entries.values() if it.rounds == ROUNDS and not it.decisions
        ]

    def left_unfinished(self, day: date) -> str | None:
        """The table at which a day's deal was begun and not finished, if any."""
        return next(
            (it for it in DAILY_TABLES if self.begun(it, day) and not self.finished(it, day)), None
        )

    def is_open(self, day: date, today: date) -> bool:
        """A day that was begun stays open when the clock is put back."""
        return day <= today or any(self.begun(table, day) for table in DAILY_TABLES)

    def streak(self, today: date) -> int:
        """Days in a row with a medal. Today's is not missed until it is over."""
        runs = self._runs(today)
        return next((len(run) for run in runs if run[-1] >= today - DAY), 0)

    def best_streak(self, today: date) -> int:
        return max(map(len, self._runs(today)), default=0)

    def _runs(self, today: date) -> list[list[date]]:
        """A clock that was put back a little leaves a run whole. One that begins later is none."""
        runs: list[list[date]] = []
        for day in sorted({day for table, day in self.entries if self.finished(table, day)}):
            if runs and runs[-1][-1] + DAY == day:
                runs[-1].append(day)
            elif day <= today + DAY:
                runs.append([day])
        return runs


@dataclass(frozen=True)
class Comparison:
    """One round as the player played it, and as the chart does."""

    number: int
    yours: RoundSnapshot
    charts: RoundSnapshot
    # One for each of the player's decisions.
    verdicts: list[Verdict]

    @property
    def departure(self) -> int | None:
        """The first decision that was not the chart's. Up to there, both plays are the same."""
        pairs = enumerate(zip(self.yours.moves, self.charts.moves, strict=False))
        return next((index for index, (yours, charts) in pairs if yours is not charts), None)

    @property
    def mistakes(self) -> int:
        return sum(verdict.mistake for verdict in self.verdicts)


@dataclass(frozen=True)
class DailyResult:
    deal: Deal
    rounds: list[Comparison]

    @property
    def decisions(self) -> int:
        return sum(len(it.verdicts) for it in self.rounds)

    @property
    def right(self) -> int:
        return self.decisions - sum(it.mistakes for it in self.rounds)

    @property
    def share_right(self) -> float:
        return self.right / self.decisions if self.decisions else 1

    @property
    def medal(self) -> Medal:
        return Medal.for_mistakes(self.decisions - self.right)

    @property
    def net(self) -> int:
        return sum(it.yours.end.net for it in self.rounds)

    @property
    def charts_net(self) -> int:
        return sum(it.charts.end.net for it in self.rounds)

    @property
    def differences(self) -> list[Comparison]:
        return [it for it in self.rounds if it.departure is not None]

    def entry(self) -> DailyEntry:
        return replace(self.deal.entry(), decisions=self.decisions, right_moves=self.right)


def result_of(deal: Deal, progress: Progress = unwatched) -> DailyResult:
    """Slow at first for each table, while the chart is worked out."""
    rounds = []
    for number, played in enumerate(deal.rounds, start=1):
        progress((number - 1) / ROUNDS)
        yours = RoundSnapshot.of(played)
        charts = Round(played.opening, cards_of(deal.table, deal.day, number))
        while advice := advice_for(charts.view, Judge.CHART):
            charts.play(advice.move)
        verdicts = [judged(view, move) for view, move in yours.decisions()]
        rounds.append(Comparison(number, yours, RoundSnapshot.of(charts), verdicts))
    return DailyResult(deal, rounds)
