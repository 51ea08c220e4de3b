"""Reviews, spaced over calendar days by FSRS. Times are seconds since 1970."""

from collections import deque
from collections.abc import Mapping, Sequence
from datetime import UTC, date, datetime, time, timedelta
from typing import Generic, TypeVar

from blackjack.storage.entries import CellEntry
from blackjack.storage.queries import Past

Item = TypeVar("Item")

# From a wrong answer until it is asked again.
_AGAIN = timedelta(seconds=20)
# How many others come before an item is asked again.
_BETWEEN = 3


class Schedule(Generic[Item]):
    """What the player knows of some items. One whose answer the rules have changed is new."""

    def __init__(self, past: Past, names: Mapping[Item, tuple[str, str]]) -> None:
        """`names` has the name and the answer under which each item is saved."""
        self._table, self._names = past.table, names
        self._recent: deque[Item] = deque(maxlen=min(_BETWEEN, len(names) - 1))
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

    def next_of(self, items: Sequence[Item], now: float) -> Item:
        """What is due, then the first that is new, then what was asked longest ago."""
        met, due = self.met, set(self.due(now))
        items = [it for it in items if it not in self._recent]
        if waiting := [it for it in items if it in due]:
            return min(waiting, key=lambda it: met[it].known)
        if new := [it for it in items if it not in met]:
            return new[0]
        return min(items, key=lambda it: (met[it].known, met[it].answered_at))

    def put_off(self, item: Item) -> None:
        """Let others come before it is asked again."""
        self._recent.append(item)

    def answer(self, item: Item, right: bool, now: float) -> CellEntry:
        """Returns what is to be kept of the answer."""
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
        self.put_off(item)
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
