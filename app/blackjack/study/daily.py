"""Today's deal: the cards of a date, a player's way through them, and the days that were played."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import date, timedelta
from functools import lru_cache
from typing import Self

from blackjack.engine.bets import seat
from blackjack.engine.cards import Card
from blackjack.engine.deck import shuffled_by
from blackjack.engine.moves import Move
from blackjack.engine.round import Opening, Round
from blackjack.engine.rules import Rules
from blackjack.engine.tables import TABLES
from blackjack.engine.view import TableView
from blackjack.storage.entries import DailyEntry
from blackjack.storage.past import Past

ROUNDS = 20
BET = 10


def rules_of(table: str) -> Rules:
    """The table's own, never the player's house rules."""
    return replace(TABLES[table].rules, shuffle_after=0, min_bet=BET, max_bet=BET)


@lru_cache(maxsize=2 * ROUNDS)
def cards_of(table: str, day: date, number: int) -> tuple[Card, ...]:
    """The shuffle of one round, from 1. This must never change: saves hold only the moves."""
    return shuffled_by(f"{table} {day.isoformat()} {number}", rules_of(table).decks)


@dataclass(frozen=True)
class Deal:
    """A value: dealing and moving give a new one, with the views on the way to it."""

    table: str
    day: date
    # Of each round that has been dealt.
    moves: tuple[tuple[Move, ...], ...] = ()

    @classmethod
    def of(cls, entry: DailyEntry) -> Self:
        moves = tuple(tuple(map(Move, made.split())) for made in entry.moves.split(","))
        return cls(entry.table_id, date.fromisoformat(entry.day), moves)

    def entry(self) -> DailyEntry:
        """Once a round has been dealt."""
        return DailyEntry(
            table_id=self.table,
            day=self.day.isoformat(),
            moves=",".join(" ".join(made) for made in self.moves),
            rounds=len(self.nets),
        )

    @property
    def number(self) -> int:
        """Of the round on the table; 0 before the first."""
        return len(self.moves)

    @property
    def view(self) -> TableView:
        if self.moves:
            return self.played(self.number).view
        rules = rules_of(self.table)
        return TableView(rules=rules, bank=rules.bank)

    @property
    def nets(self) -> list[int]:
        """What each finished round won or lost."""
        views = (self.played(number).view for number in range(1, self.number + 1))
        return [view.net for view in views if not view.in_round]

    @property
    def finished(self) -> bool:
        return self.number == ROUNDS and not self.view.in_round

    def dealt(self, number: int) -> Round:
        """A round before any move. Each has a full bank, so no loss can forbid a later move."""
        rules = rules_of(self.table)
        opening = Opening(rules=rules, bank=rules.bank, spots=seat(rules, [BET]))
        return Round(opening, cards_of(self.table, self.day, number))

    def played(self, number: int) -> Round:
        played = self.dealt(number)
        for move in self.moves[number - 1]:
            played.play(move)
        return played

    def deal(self) -> tuple[Self, list[TableView]]:
        if self.view.in_round or self.finished:
            raise ValueError("No round is due")
        return replace(self, moves=(*self.moves, ())), self.dealt(self.number + 1).steps

    def play(self, move: Move) -> tuple[Self, list[TableView]]:
        played = self.played(self.number)
        shown = len(played.steps)
        played.play(move)
        return replace(self, moves=(*self.moves[:-1], tuple(played.moves))), played.steps[shown:]


_DAY = timedelta(days=1)


class Calendar:
    def __init__(self, table: str, entries: Iterable[DailyEntry] = ()) -> None:
        self.table = table
        self.days = {date.fromisoformat(entry.day): entry for entry in entries}

    @classmethod
    def read(cls, past: Past) -> Self:
        return cls(past.table, past.entries(DailyEntry, table_id=past.table))

    def note(self, entry: DailyEntry) -> None:
        self.days[date.fromisoformat(entry.day)] = entry

    def deal(self, day: date) -> Deal:
        """As it was left. A day is never dealt afresh, so it counts once."""
        return Deal.of(self.days[day]) if day in self.days else Deal(self.table, day)

    def rounds(self, day: date) -> int:
        """How many are finished."""
        return self.days[day].rounds if day in self.days else 0

    def finished(self, day: date) -> bool:
        return self.rounds(day) == ROUNDS

    def share(self, day: date) -> float | None:
        """Of right decisions; None until the coach has judged them."""
        entry = self.days.get(day)
        return (
            share_right(entry.right_moves, entry.decisions) if entry and entry.decisions else None
        )

    def is_open(self, day: date, today: date) -> bool:
        """A day that was begun stays open when the clock is put back."""
        return day <= today or day in self.days

    def streak(self, today: date) -> int:
        """Finished days in a row. Today's is not missed until it is over.

        Days after today count too, since only a clock put back can have left them there.
        """
        recent = (day for day in self.days if day >= today - _DAY and self.finished(day))
        first = last = min(recent, default=None)
        if first is None or last is None:
            return 0
        while self.finished(first - _DAY):
            first -= _DAY
        while self.finished(last + _DAY):
            last += _DAY
        return (last - first).days + 1


def share_right(right: int, decisions: int) -> float:
    return right / decisions if decisions else 1
