"""Asking questions: the one runner, and what makes a question come again.

Times are seconds since 1970.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from random import Random, random
from typing import Any, Generic, Protocol, TypeVar

from blackjack.storage.entries import Entry
from blackjack.storage.queries import Past

Item = TypeVar("Item")

# From a wrong answer until it is due again.
_AGAIN = timedelta(seconds=20)
# How many others come before an item is asked again, so that it is remembered and not just echoed.
_BETWEEN = 3


@dataclass(frozen=True, kw_only=True)
class CellEntry(Entry):
    """How well a cell of the chart is known."""

    TABLE = "cells"

    table_name: str
    cell: str
    # The chart's, when it was practised.
    answer: str
    # Whether the last answer was right.
    known: bool
    # As FSRS reckons them.
    stability: float
    difficulty: float
    # In seconds since 1970.
    answered_at: int
    due: int


class Topic(Protocol[Item]):
    """Items that are learnt by being asked again, such as a chart's cells."""

    def wanted(self, now: float) -> Sequence[Item]:
        """Those to ask, the most pressing first."""

    def answer(self, item: Item, right: bool, now: float) -> Entry:
        """Returns what is to be kept of the answer."""


class Quiz:
    """A run of questions: which one is on show, which answers count, and the score.

    It holds no widget and no words, so it outlasts a screen and a change of language.
    """

    def __init__(self, keep: Callable[[list[Entry]], None]) -> None:
        self.clock: Callable[[], float] = lambda: datetime.now().timestamp()
        self.seed = random()
        self.done = self.right = self.milliseconds = 0
        # Whether the answer on show is right. It counts only at `go_on`, so a slip can be undone.
        self.mark: bool | None = None
        # After Undo the right answer has been seen, so the question counts neither way.
        self.undone = False
        self._keep = keep
        self._topic: Topic[Any] | None = None
        self._item: Any = None
        # The items that were asked last, the oldest first.
        self._recent: list[Any] = []

    def chance(self) -> Random:
        """From which the question on show follows, as often as it is made anew."""
        return Random(f"{self.seed} {self.done}")

    def pick(self, topic: Topic[Item]) -> Item:
        """The item to ask. It stays until `go_on`, unless the topic no longer wants it."""
        self._topic, wanted = topic, topic.wanted(self.clock())
        if self._item not in wanted:
            self._put_off()
            rested = [it for it in wanted if it not in self._recent]
            self._item = (rested or [it for it in self._recent if it in wanted])[0]
        item: Item = self._item
        return item

    def undo(self) -> None:
        self.mark, self.undone = None, True

    def go_on(self) -> None:
        """Count the answer, if there is one, and turn to the next question."""
        if self.mark is not None and not self.undone:
            self.right += self.mark
            if self._topic:
                self._keep([self._topic.answer(self._item, self.mark, self.clock())])
        self.done += 1
        self._put_off()

    def _put_off(self) -> None:
        if self.mark is not None or self.undone:
            others = (it for it in self._recent if it != self._item)
            self._recent = [*others, self._item][-_BETWEEN:]
        self._item, self.mark, self.undone = None, None, False


class Schedule(Generic[Item]):
    """A topic that FSRS spaces over calendar days. An item whose answer has changed is new."""

    def __init__(self, past: Past, names: Mapping[Item, tuple[str, str]]) -> None:
        """`names` has the name and the answer under which each item is saved."""
        self._table, self._names = past.table, names
        # In the order in which new ones are taught.
        self.items = list(names)
        kept = {(it.cell, it.answer): it for it in past.entries(CellEntry)}
        self.met = {item: kept[it] for item, it in names.items() if it in kept}

    @property
    def known(self) -> set[Item]:
        return {item for item, entry in self.met.items() if entry.known}

    def due(self, now: float) -> list[Item]:
        """What is known is due from the start of its day, whatever the hour of its last answer."""
        return [
            item
            for item, entry in self.met.items()
            if (_day(entry.due) <= _day(now) if entry.known else entry.due <= now)
        ]

    def wanted(self, now: float) -> list[Item]:
        """What is due, then what is new, then what was asked longest ago."""
        met, due = self.met, set(self.due(now))
        waiting = sorted((it for it in self.items if it in due), key=lambda it: met[it].known)
        new = [it for it in self.items if it not in met]
        rest = [it for it in self.items if it in met and it not in due]
        return [*waiting, *new, *sorted(rest, key=lambda it: (met[it].known, met[it].answered_at))]

    def answer(self, item: Item, right: bool, now: float) -> CellEntry:
        # Not before it is wanted: it takes some 50 ms to load.
        from fsrs import Card, Rating, Scheduler, State

        card = Card(card_id=0)
        if last := self.met.get(item):
            card = Card(
                card_id=0,
                state=State.Review if last.known else State.Learning,
                stability=last.stability,
                difficulty=last.difficulty,
                last_review=_whole_day(last.answered_at),
            )
        scheduler = Scheduler(learning_steps=[_AGAIN], relearning_steps=[_AGAIN])
        rating = Rating.Good if right else Rating.Again
        card, _ = scheduler.review_card(card, rating, _whole_day(now))
        assert card.stability is not None and card.difficulty is not None
        morning = datetime.combine(card.due.date(), time()).timestamp()
        name, answer = self._names[item]
        self.met[item] = CellEntry(
            table_name=self._table,
            cell=name,
            answer=answer,
            known=right,
            stability=card.stability,
            difficulty=card.difficulty,
            answered_at=int(now),
            due=int(morning if right else now + _AGAIN.total_seconds()),
        )
        return self.met[item]


def _day(moment: float) -> date:
    return date.fromtimestamp(moment)


def _whole_day(moment: float) -> datetime:
    """FSRS counts whole spans of 24 hours, so it is told only the player's date."""
    return datetime.combine(_day(moment), time(), UTC)
