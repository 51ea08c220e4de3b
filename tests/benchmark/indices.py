"""Check the coach's indices by simulation, at Casino's rules with any system and decks.

Shoes are played to the cut by one player, and the positions met at each index and just below it
are kept. Each is then played out by both moves, many times, with the unseen cards shuffled anew.
The dealing, counting and paying here share no code with the game. Only the moves are the coach's.
"""

import argparse
import csv
from collections import Counter
from collections.abc import Callable
from copy import copy
from dataclasses import dataclass, field, replace
from itertools import product
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from threadpoolctl import threadpool_limits

from blackjack import CASINO, Move, Rules
from blackjack.coach.counting import SYSTEMS, System
from blackjack.coach.indices import Index, cell_trend, indices, insurance_index
from blackjack.coach.rows import Kind, Row, all_rows
from blackjack.study.index_plays import index_plays

Ints = NDArray[np.int64]

MOVES = [Move.HOLD, Move.DRAW, Move.DOUBLE, Move.SURRENDER, Move.SPLIT]
HOLD, DRAW, DOUBLE, SURRENDER, SPLIT = range(5)
# What a hand may do: with three or more cards, with two after a split, and as dealt.
LONG, AFTER_SPLIT, DEALT = range(3)
# A row's number is its total, plus this for its kind.
KINDS = {Kind.HARD: 0, Kind.SOFT: 22, Kind.PAIR: 44}
DECK = [min(rank, 10) for rank in range(1, 14)] * 4
SIDE_BY_SIDE = 20_000
# A case gathers no more positions once they hold so many cards.
MOST_CARDS_KEPT = 3_000_000
PUBLISHED = Path(__file__).parents[1] / "data" / "odds" / "indices.csv"

chance = np.random.default_rng(1)


def total_of(points: Ints, ace: Ints) -> Ints:
    return points + 10 * (ace * (points <= 11))


class Tables:
    """Many tables. Every array has an item for each, and `at` picks some of them."""

    def __init__(self, decks: int, tags: tuple[int, ...]) -> None:
        self.tags = (0, *tags)
        self.cards = np.tile(np.array(DECK * decks, np.int8), (SIDE_BY_SIDE, 1))
        # A shoe is its first `left` cards, dealt from the end. They are shuffled only as they are
        # needed, and the first `unshuffled` still wait for that.
        self.left = np.full(SIDE_BY_SIDE, 52 * decks)
        self.unshuffled = self.left.copy()
        self.running = np.full_like(self.left, self.deck_sum * (1 - decks))

    @property
    def deck_sum(self) -> int:
        """Tags that do not add up to 0 go by the running count."""
        return sum(self.tags[card] for card in DECK)

    def picked(self, at: Ints) -> "Tables":
        some = copy(self)
        vars(some).update({name: it[at] for name, it in vars(self).items() if name != "tags"})
        return some

    def draw(self, at: Ints, *, seen: bool = True) -> Ints:
        # A shoe that runs out, which is very rare, deals its last card again.
        top = np.maximum(self.left[at] - 1, 0)
        unshuffled = self.unshuffled[at]
        pick = np.where(top < unshuffled, (chance.random(len(at)) * (top + 1)).astype(int), top)
        cards, first = self.cards.reshape(-1), at * self.cards.shape[1]
        card = cards[first + pick]
        cards[first + pick] = cards[first + top]
        cards[first + top] = card
        self.left[at], self.unshuffled[at] = top, np.minimum(unshuffled, top)
        if seen:
            self.running[at] += np.take(self.tags, card)
        return np.asarray(card, int)

    def deal(self) -> Ints:
        """Returns the tables at which there is no blackjack."""
        at = np.arange(len(self.left))
        self.first, self.up_card = self.draw(at), self.draw(at)
        self.points, self.ace, self.size, self.pair, self.hand = np.zeros((5, len(at)), int)
        self.hands = np.ones_like(at)
        self.totals, self.stakes = np.zeros((2, len(at), CASINO.max_hands), np.int8)
        self.start_hand(at)
        self.hole = self.draw(at, seen=False)
        return at[(total_of(self.points, self.ace) < 21) & ~self.dealer_has_blackjack(at)]

    def dealer_has_blackjack(self, at: Ints) -> NDArray[np.bool_]:
        up_card, hole = self.up_card[at], self.hole[at]
        return np.asarray((up_card + hole == 11) & (up_card * hole == 10))

    def start_hand(self, at: Ints) -> None:
        first, second = self.first[at], self.draw(at)
        self.points[at], self.ace[at] = first + second, (first == 1) | (second == 1)
        self.size[at], self.pair[at] = 2, first == second

    def hide_hole_card(self) -> None:
        """Put it back among the unseen cards."""
        self.cards[np.arange(len(self.left)), self.left] = self.hole
        self.left += 1

    def reshuffle(self) -> None:
        """Shuffle the unseen cards, and take a hole card that the peek allows."""
        at = np.arange(len(self.left))
        while len(at):
            self.unshuffled[at] = self.left[at]
            self.hole[at] = self.draw(at, seen=False)
            at = at[self.dealer_has_blackjack(at)]
            self.left[at] += 1

    def decisions(self, at: Ints) -> tuple[Ints, Ints, Ints, Ints]:
        """The row, the up-card, the count and what the hand may do."""
        points, hands = self.points[at], self.hands[at]
        total, two_cards = total_of(points, self.ace[at]), self.size[at] == 2
        splits = two_cards & (self.pair[at] == 1) & (hands < CASINO.max_hands)
        row = np.where(
            splits, points + KINDS[Kind.PAIR], total + KINDS[Kind.SOFT] * (total > points)
        )
        count = self.running[at] if self.deck_sum else self.running[at] * 52 // (self.left[at] + 1)
        return row, self.up_card[at], count, two_cards * np.where(hands == 1, DEALT, AFTER_SPLIT)

    def move(self, at: Ints, moves: Ints) -> Ints:
        """Returns the tables at which another move is due."""
        taking = at[(moves == DRAW) | (moves == DOUBLE)]
        card = self.draw(taking)
        self.points[taking] += card
        self.ace[taking] |= card == 1
        self.size[taking] += 1
        self.hands[at[moves == SPLIT]] += 1
        self.start_hand(at[moves == SPLIT])
        due = []
        while len(at):
            total = total_of(self.points[at], self.ace[at])
            split_ace = (self.first[at] == 1) & (self.hands[at] > 1)
            goes_on = ((moves == DRAW) | (moves == SPLIT)) & (total < 21) & ~split_ace
            due.append(at[goes_on])
            at, moves, total = at[~goes_on], moves[~goes_on], total[~goes_on]
            # In half bets. A surrender is a bust at half the stake.
            self.stakes[at, self.hand[at]] = np.take([2, 2, 4, 1, 2], moves)
            self.totals[at, self.hand[at]] = np.where((moves == SURRENDER) | (total > 21), 0, total)
            self.hand[at] += 1
            at = at[self.hand[at] < self.hands[at]]
            self.start_hand(at)
            moves = np.full(len(at), DRAW)
        return np.concatenate([at, *due])

    def settle(self) -> NDArray[np.float64]:
        """The dealer plays. Returns what the hands that were played have won."""
        self.running += np.take(self.tags, self.hole)
        points, ace = self.up_card + self.hole, 1 * ((self.up_card == 1) | (self.hole == 1))
        at = np.flatnonzero(self.totals.view(np.int32))
        while len(at := at[total_of(points[at], ace[at]) < 17]):
            card = self.draw(at)
            points[at] += card
            ace[at] |= card == 1
        # A dealer's bust beats only the player's.
        dealer = np.where(points > 21, 1, total_of(points, ace)).astype(np.int8)
        return np.asarray((np.sign(self.totals - dealer[:, None]) * self.stakes).sum(axis=1) / 2)


@dataclass
class Case:
    """The positions of an index's hands at one count."""

    row: Row
    up_card: int
    index: Index
    count: int
    found: list[Tables] = field(default_factory=list)

    @property
    def least(self) -> int:
        """What a hand must be allowed, to have the choice."""
        both = {self.index.move, self.index.otherwise}
        if Move.SURRENDER in both:
            return DEALT
        return LONG if both == {Move.DRAW, Move.HOLD} else AFTER_SPLIT


class Player:
    def __init__(self, rules: Rules, system: System) -> None:
        self.rules, self.tags, self.counts = rules, system.tags, system.counts(rules.decks)
        # By the count, how often insurance was offered and how often it would have won.
        self.offered: Counter[int] = Counter()
        self.won: Counter[int] = Counter()
        self.moves = np.zeros((66, 11, len(self.counts), 3), int)
        for row, up_card in product(all_rows(rules), range(1, 11)):
            trend = cell_trend(rules, row, up_card, system)
            for may, count in product(range(3), self.counts):
                legal = MOVES[: DOUBLE + may] + [Move.SPLIT] * (row.kind is Kind.PAIR)
                best = MOVES.index(next(iter(trend.values(count, legal))))
                self.moves[KINDS[row.kind] + row.total, up_card, count - self.counts[0], may] = best

    def play(self, tables: Tables, at: Ints, watch: Callable[..., None] | None = None) -> None:
        while len(at):
            row, up_card, count, may = tables.decisions(at)
            place = (count - self.counts[0]).clip(0, len(self.counts) - 1)
            moves = self.moves[row, up_card, place, may]
            if watch:
                watch(tables, at, key_of(row, up_card, count), may)
            at = tables.move(at, moves)

    def gather(self, cases: list[Case], rounds: int) -> None:
        def watch(tables: Tables, at: Ints, keys: Ints, may: Ints) -> None:
            order = keys.argsort()
            starts, ends = np.searchsorted(keys[order], [wanted, wanted + 1])
            for case, start, end in zip(cases, starts, ends, strict=True):
                if start < end:
                    met = order[start:end]
                    case.found.append(tables.picked(at[met[may[met] >= case.least]]))

        while rounds > 0:
            keys = [key_of(KINDS[it.row.kind] + it.row.total, it.up_card, it.count) for it in cases]
            wanted, tables = np.array(keys, int), Tables(self.rules.decks, self.tags)
            cut = tables.cards.shape[1] * (1 - self.rules.shuffle_after)
            while len(tables.left):
                rounds -= len(tables.left)
                playing = tables.deal()
                aces = np.flatnonzero(tables.up_card == 1)
                counts = tables.decisions(aces)[2]
                self.offered.update(counts.tolist())
                self.won.update(counts[tables.hole[aces] == 10].tolist())
                self.play(tables, playing, watch)
                tables.settle()
                if (tables.left <= cut).any():
                    tables = tables.picked(np.flatnonzero(tables.left > cut))
            # Only between whole shoes, or the early rounds would count for too much.
            for case in cases:
                case.found = [joined(case.found)] if case.found else []
            cases = [it for it in cases if sum(t.cards.size for t in it.found) < MOST_CARDS_KEPT]

    def lead(self, case: Case, plays: int) -> tuple[float, float]:
        """How far the index's move is ahead of the other, and the standard error of that."""
        positions = sum(len(it.left) for it in case.found)
        if positions < 2:
            return np.nan, np.nan
        origin = np.arange(positions).repeat(max(SIDE_BY_SIDE // positions, 1))
        tables, at = case.found[0].picked(origin), np.arange(len(origin))
        tables.hide_hole_card()
        leads, turns = np.zeros(len(at)), max(plays // len(at), 1)
        for _ in range(turns):
            tables.reshuffle()
            for move, sign in ((case.index.move, 1), (case.index.otherwise, -1)):
                # Both moves meet the same cards in the same order, which halves the noise.
                trial = copy(tables)
                for name in vars(tables).keys() - {"tags", "cards", "unshuffled"}:
                    setattr(trial, name, getattr(tables, name).copy())
                self.play(trial, trial.move(at, np.full(len(at), MOVES.index(move))))
                leads += sign * trial.settle()
            tables.left += 1
        means = leads.reshape(positions, -1).mean(axis=1) / turns
        return float(means.mean()), float(means.std() / np.sqrt(positions - 1))

    def insurance_lead(self, count: int) -> tuple[float, float]:
        share = self.won[count] / self.offered[count]
        return 1.5 * share - 0.5, 1.5 * (share * (1 - share) / self.offered[count]) ** 0.5


def key_of(row: Ints | int, up_card: Ints | int, count: Ints | int) -> Ints:
    return np.asarray((count * 66 + row) * 11 + up_card)


def joined(parts: list[Tables]) -> Tables:
    whole = copy(parts[0])
    for name in vars(whole).keys() - {"tags"}:
        setattr(whole, name, np.concatenate([getattr(it, name) for it in parts]))
    return whole


def chosen(rules: Rules, system: System, best: int) -> list[tuple[Row, int, Index]]:
    """The plays that have a published Hi-Lo index, and those that gain the most."""
    with PUBLISHED.open() as file:
        names = {
            (it["hand"], "A23456789T".index(it["dealer"]) + 1, it["move"], it["otherwise"])
            for it in csv.DictReader(file)
        }
    for row, up_card, index in index_plays(rules, system=system)[:best]:
        names.add((str(row), up_card, index.move, index.otherwise))
    return [
        (row, up_card, index)
        for (row, up_card), found in indices(rules, system=system).items()
        for index in found
        if (str(row), up_card, index.move, index.otherwise) in names
    ]


def check(rules: Rules, system: System, best: int, rounds: int, plays: int) -> None:
    def counts(index: Index) -> tuple[int, int]:
        # One deck never has a true count of −1.
        return index.count - 1 - (
            rules.decks == 1 and system.needs_true_count and index.count == 0
        ), index.count

    def report(name: str, index: Index, leads: list[tuple[float, float]]) -> None:
        (below, below_error), (at, at_error) = leads
        losses.append(max(below, -at, 0))
        refuted.append(below > 2 * below_error or -at > 2 * at_error)
        figures = " | ".join(f"{100 * lead:+.2f} ± {100 * error:.2f}" for lead, error in leads)
        play = f"{name}: {index.move} from {index.count:+}, else {index.otherwise}"
        print(f"{play:50} {figures}", "refuted" * refuted[-1], flush=True)

    losses: list[float] = []
    refuted: list[bool] = []
    pairs = [[Case(*it, count) for count in counts(it[2])] for it in chosen(rules, system, best)]
    player = Player(rules, system)
    player.gather([case for pair in pairs for case in pair], rounds)
    print(f"{system.id}, {rules.decks} decks.")
    print("The move's lead in cents a dollar, below the index and at it:")
    if insurance := insurance_index(rules, system):
        report("any v 1", insurance, [player.insurance_lead(it) for it in counts(insurance)])
    for below, at in pairs:
        leads = [player.lead(case, plays) for case in (below, at)]
        report(f"{at.row} v {at.up_card}", at.index, leads)
    print(f"Refuted by two standard errors: {sum(refuted)} of {len(refuted)}")
    print(f"The most that an index loses at one count (cents): {100 * np.nanmax(losses):.2f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--decks", type=int, nargs="+", default=[1, 2, 6])
    parser.add_argument("--cut", type=float, default=CASINO.shuffle_after)
    parser.add_argument("--systems", nargs="+", choices=SYSTEMS, default=list(SYSTEMS))
    parser.add_argument("--best", type=int, default=30, help="plays, besides the published ones")
    parser.add_argument("--rounds", type=int, default=20_000_000, help="in which to find positions")
    parser.add_argument("--plays", type=int, default=1_000_000, help="of each move at each count")
    options = parser.parse_args()
    with threadpool_limits(1):
        for name, decks in product(options.systems, options.decks):
            rules = replace(CASINO, decks=decks, shuffle_after=options.cut)
            check(rules, SYSTEMS[name], options.best, options.rounds, options.plays)


if __name__ == "__main__":
    main()
