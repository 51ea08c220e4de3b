"""Counting: what each drill asks, the player's bests, and their scores at a table."""

import time
from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import date
from enum import StrEnum, auto
from math import ceil, floor
from random import Random
from typing import NamedTuple

from blackjack.coach.counting import HI_LO, System
from blackjack.engine.cards import PACK, Card
from blackjack.engine.rules import Rules
from blackjack.storage.entries import Entry
from blackjack.storage.queries import Past


@dataclass(frozen=True, kw_only=True)
class CountingResult(Entry):
    """A personal best. Every field is in the key, so that a worse one can never replace it."""

    TABLE = "counting_bests"

    drill: str
    right_answers: int
    milliseconds: int


@dataclass(frozen=True, kw_only=True)
class CountingScore(Entry):
    """One part of a rehearsal's score, or one answer when the table has asked for the count."""

    TABLE = "counting_scores"

    # In seconds since 1970.
    scored_at: int
    activity: str
    skill: str
    asked: int
    right_answers: int


class Drill(StrEnum):
    """In the order of the path. These words are in saved games."""

    VALUES = auto()
    HANDS = auto()
    DECK = auto()
    TRAY = auto()
    TRUE_COUNT = auto()
    INDICES = auto()


QUESTIONS = {
    Drill.VALUES: 20,
    Drill.HANDS: 20,
    Drill.DECK: 1,
    Drill.TRAY: 10,
    Drill.TRUE_COUNT: 10,
    Drill.INDICES: 20,
}
_PASS_MARK = 0.9
_HELD_BACK = (5, 10)
# The sizes of whole hands, about as often as a table has them.
_HAND_SIZES = (2, 2, 3, 3, 3, 4, 4, 5)
# A true count is asked for the liveliest of this many shoes, since most stay near 0.
_SHOES_TRIED = 3


class Group(StrEnum):
    """How many cards come at a time."""

    SINGLE = auto()
    PAIR = auto()
    HAND = auto()


def drills_of(system: System) -> list[Drill]:
    """Its path. Without a true count, there is no need to judge the decks left."""
    return [
        it for it in Drill if system.needs_true_count or it not in (Drill.TRAY, Drill.TRUE_COUNT)
    ]


def saved_as(name: str, system: System) -> str:
    """Each system keeps what was learnt under its own names. Hi-Lo's are from before any other."""
    # Judging a tray is the same skill under every system.
    return str(name) if system == HI_LO or name == Drill.TRAY else f"{system.id} {name}"


def count_of(cards: Iterable[Card], system: System = HI_LO) -> int:
    """What they add to the running count."""
    return sum(system.tags[card.value - 1] for card in cards)


def take_group(cards: list[Card], group: Group, chance: Random) -> list[Card]:
    """Take the next cards off the list. A hand takes no card once it is hard 17 or more."""
    most = {Group.SINGLE: 1, Group.PAIR: 2}.get(group) or chance.choice(_HAND_SIZES)
    taken: list[Card] = []
    while cards and len(taken) < most and sum(card.value for card in taken) < 17:
        taken.append(cards.pop())
    return taken


def cards_to_value(group: Group, chance: Random) -> list[Card]:
    return take_group(chance.sample(PACK, len(PACK)), group, chance)


class DeckRun(NamedTuple):
    # Those that are on the felt together.
    groups: list[list[Card]]
    held_back: list[Card]

    @property
    def shown(self) -> list[Card]:
        return [card for group in self.groups for card in group]

    def for_a_whole_deck(self, milliseconds: int) -> int:
        """Scale its time to 52 cards, so that runs of different lengths can be compared."""
        return round(milliseconds * len(PACK) / len(self.shown))


def deck_run(chance: Random, group: Group = Group.SINGLE, decks: int = 1) -> DeckRun:
    cards, held = chance.sample([*PACK] * decks, len(PACK) * decks), chance.randint(*_HELD_BACK)
    to_show, groups = cards[held:], []
    while to_show:
        groups.append(take_group(to_show, group, chance))
    return DeckRun(groups, cards[:held])


def deck_step(rules: Rules) -> float:
    """How finely the decks left are judged: more finely where there are few."""
    return 0.25 if rules.decks <= 2 else 0.5


def deck_estimates(rules: Rules) -> list[float]:
    step = deck_step(rules)
    return [step * steps for steps in range(1, round(rules.decks / step) + 1)]


def cards_in_tray(rules: Rules, chance: Random) -> int:
    """At some time before the shuffle."""
    return chance.randint(4, int(52 * rules.decks * rules.shuffle_after))


def is_close(rules: Rules, in_tray: int, estimate: float) -> bool:
    """Whether it is one of the estimates on either side of the decks that are left."""
    return abs(rules.decks - in_tray / 52 - estimate) < deck_step(rules)


class Division(NamedTuple):
    running: int
    decks_left: float

    @property
    def true_count(self) -> int:
        return floor(self.running / self.decks_left)


class DealtShoe(NamedTuple):
    running: int
    in_tray: int

    def divisions(self, rules: Rules) -> list[Division]:
        """By each close estimate of the decks left, the nearest first."""
        close = [it for it in deck_estimates(rules) if is_close(rules, self.in_tray, it)]
        close.sort(key=lambda it: abs(rules.decks - self.in_tray / 52 - it))
        return [Division(self.running, it) for it in close]

    def true_counts(self, rules: Rules) -> range:
        """Those that are right: any that a close estimate gives, and any between."""
        counts = [it.true_count for it in self.divisions(rules)]
        return range(min(counts), max(counts) + 1)


def dealt_shoe(rules: Rules, chance: Random, system: System = HI_LO) -> DealtShoe:
    """It is really dealt, so its count is one that the cards in the tray can have."""
    in_tray, shoe = cards_in_tray(rules, chance), [*PACK] * rules.decks
    counts = (count_of(chance.sample(shoe, in_tray), system) for _ in range(_SHOES_TRIED))
    return DealtShoe(system.start(rules.decks) + max(counts, key=abs), in_tray)


def pass_mark(drill: Drill) -> int:
    return ceil(_PASS_MARK * QUESTIONS[drill])


def has_passed(result: CountingResult) -> bool:
    return result.right_answers >= pass_mark(Drill(result.drill))


def beats(result: CountingResult, best: CountingResult | None) -> bool:
    """More right answers win, and among equals the quicker. With none right there is no best."""
    if best is None:
        return result.right_answers > 0
    return (result.right_answers, -result.milliseconds) > (best.right_answers, -best.milliseconds)


def bests(past: Past, system: System = HI_LO) -> dict[Drill, CountingResult]:
    """The personal best of each drill on the system's path. Raises ReadError."""
    found: dict[Drill, CountingResult] = {}
    for drill in drills_of(system):
        for result in past.entries(CountingResult, drill=saved_as(drill, system)):
            if beats(result, found.get(drill)):
                found[drill] = replace(result, drill=drill.value)
    return found


class Skill(StrEnum):
    """These words are in saved games."""

    COUNT = auto()
    BETS = auto()
    PLAYS = auto()


class Source(StrEnum):
    """These words are in saved games."""

    REHEARSAL = auto()
    EXAM = auto()
    TABLE = auto()


class Grade(NamedTuple):
    right: int
    asked: int


def entry_of(source: Source, skill: Skill, score: Grade, system: System = HI_LO) -> CountingScore:
    return CountingScore(
        scored_at=int(time.time()),
        activity=source,
        skill=saved_as(skill, system),
        asked=score.asked,
        right_answers=score.right,
    )


def scores(past: Past, system: System = HI_LO, **equal: str) -> dict[Skill, list[Grade]]:
    """The oldest first: one for each rehearsal, and one for each day's answers at the table."""
    found: dict[Skill, list[Grade]] = {}
    for skill in Skill:
        sittings: dict[object, Grade] = {}
        for it in past.entries(CountingScore, skill=saved_as(skill, system), **equal):
            key = date.fromtimestamp(it.scored_at) if it.activity == Source.TABLE else it.scored_at
            right, asked = sittings.get(key, (0, 0))
            sittings[key] = Grade(right + it.right_answers, asked + it.asked)
        found[skill] = [score for score in sittings.values() if score.asked]
    return found
