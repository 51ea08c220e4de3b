"""The counting systems, and the count of a view under each."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from math import erf, floor, sqrt

from blackjack.engine.cards import PACK
from blackjack.engine.rules import Rules
from blackjack.engine.view import TableView

# What an ace, a two … a ten-value card adds to the count.
Tags = tuple[int, ...]
# A Hi-Lo count further from 0 is played as this. The coach's figures grow too rough there.
MOST_COUNT = 15
# Likewise for a running count, in standard deviations beyond where it starts and ends.
_MOST_DEVIATIONS = 2.5
# The Hi-Lo counts at which a plan has a bet.
_STEPS = range(-1, 6)
# About so many cards go to a round of one player.
_CARDS_A_ROUND = 5


@dataclass(frozen=True)
class System:
    """Bets and indices go by the true count if its tags balance, and else by the running count."""

    # It is in settings and saved games.
    id: str
    tags: Tags
    # 2 for a program's balanced tags that have halves, and so are kept doubled.
    divisor: int = 1

    @cached_property
    def imbalance(self) -> int:
        """What a whole deck adds to the count."""
        return sum(self.tags[card.value - 1] for card in PACK)

    @property
    def needs_true_count(self) -> bool:
        return not self.imbalance

    @cached_property
    def deviation(self) -> float:
        """The standard deviation of one card's tag."""
        squares = sum(self.tags[card.value - 1] ** 2 for card in PACK)
        return sqrt(squares / 52 - (self.imbalance / 52) ** 2) / self.divisor

    @property
    def scale(self) -> float:
        """How many points of its true count make one of Hi-Lo's."""
        return self.deviation / HI_LO.deviation

    def start(self, decks: int) -> int:
        """The running count of a fresh shoe. Any shoe then ends at `imbalance`."""
        return self.imbalance * (1 - decks)

    def counts(self, decks: int) -> range:
        """Those that the coach has figures for. Any other is played as the nearest of them."""
        if self.needs_true_count:
            most = round(MOST_COUNT * self.scale)
        else:
            # It swings the most in the middle of the shoe.
            most = round(_MOST_DEVIATIONS * self.deviation * sqrt(52 * decks) / 2)
        ends = self.start(decks), self.imbalance
        return range(min(ends) - most, max(ends) + most + 1)

    def steps(self, rules: Rules) -> tuple[int, ...]:
        """The counts at which a plan has a bet: those that are like Hi-Lo's −1 to +5."""
        # Good counts mostly come late in the shoe. Less than 1 of either would repeat a step.
        decks_left = max(rules.decks * (1 - 0.75 * rules.shuffle_after), 1)
        scale = max(self.scale, 1)
        if self.needs_true_count:
            return tuple(round(step * scale) for step in _STEPS)
        pivot = self.imbalance
        return tuple(round(pivot + (step * scale - pivot) * decks_left) for step in _STEPS)

    def chance_of(self, count: int, decks: int, dealt: int) -> float:
        """Of this whole count once so many cards are dealt, by a normal curve."""
        left = 52 * decks - dealt
        mean = self.start(decks) + self.imbalance * dealt / 52
        width = self.deviation * sqrt(2 * dealt * left / (52 * decks - 1)) or 1e-9
        low, high = count - 0.5, count + 0.5
        if self.needs_true_count:
            low, high = count * left / 52, (count + 1) * left / 52
        return (erf((high - mean) / width) - erf((low - mean) / width)) / 2

    def richness(self, decks: int, added: int, cards_seen: int) -> float:
        """The Hi-Lo true count, in tenths, of a shoe that is as rich as one with this past.

        KO's count alone will not do: −20 is a fresh shoe at first, and a poor one later on.
        """
        above_usual = added - self.imbalance * cards_seen / 52
        return round(above_usual * 52 / (52 * decks - cards_seen or 1) / self.scale, 1)

    def as_hi_lo(self, rules: Rules, count: float) -> float:
        """The richness at this count, averaged over the depths at which the count comes."""
        if self.needs_true_count:
            return count / self.scale
        cards, pivot = 52 * rules.decks, self.imbalance
        # By the cards left. A count that never comes is taken as coming at every depth alike.
        chances = {
            cards - dealt: self.chance_of(round(count), rules.decks, dealt) + 1e-12
            for dealt in range(0, int(cards * rules.shuffle_after) or 1, _CARDS_A_ROUND)
        }
        per_deck = sum(it * 52 / left for left, it in chances.items()) / sum(chances.values())
        return (pivot + (count - pivot) * per_deck) / self.scale


HI_LO = System("hi-lo", (-1, 1, 1, 1, 1, 1, 0, 0, 0, -1))
KO = System("ko", (-1, 1, 1, 1, 1, 1, 1, 0, 0, -1))
ZEN = System("zen", (-1, 1, 1, 2, 2, 2, 1, 0, 0, -2))
SYSTEMS = {system.id: system for system in (HI_LO, KO, ZEN)}


def count_seen(seen: Sequence[int], system: System = HI_LO) -> int:
    """What so many aces, twos … ten-value cards add to the running count."""
    return sum(tag * cards for tag, cards in zip(system.tags, seen, strict=True))


def counted_cards(view: TableView) -> tuple[int, ...]:
    """Those seen; but none once a shuffle is due, since the next bet is on a fresh shoe."""
    return (0,) * 10 if view.shuffle_due and not view.in_round else view.seen


def running_count(view: TableView, system: System = HI_LO) -> int:
    return system.start(view.rules.decks) + count_seen(counted_cards(view), system)


def true_count(view: TableView, system: System = HI_LO) -> float:
    """The running count for each 52 cards not yet seen, under a system that needs that."""
    unseen = view.cards_left + view.face_down or 1
    return running_count(view, system) * 52 / (unseen * system.divisor)


def whole_count(view: TableView, system: System = HI_LO) -> int:
    """The count for bets and indices: the true count rounded down, or else the running count."""
    if system.needs_true_count:
        return floor(true_count(view, system))
    return running_count(view, system)
