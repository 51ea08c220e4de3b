"""Each move's value at each count, over the hands that are met at that count in play.

Every hand is solved from three shoes: the full one, a richer and a poorer. Its values follow the
parabola through them. A row's are the average of its hands', each weighted by how often it comes
together with the count. That matters with few decks, where a hand's own cards move the count: a 16
at a high count is then more often one of many small cards.
"""

from dataclasses import replace
from functools import lru_cache, partial
from typing import NamedTuple

import numpy as np

from blackjack.coach.cells import Start
from blackjack.coach.counting import System, Tags
from blackjack.coach.position import (
    ACE,
    TEN,
    TWO_CARDS,
    VALUES,
    Position,
    Score,
    doubles_after_split,
    draws_after_split,
    full_shoe,
    order_chance,
)
from blackjack.coach.rows import Kind, Row
from blackjack.coach.solver.draws import NOWHERE, Floats, Ints, peek_chance, scores
from blackjack.coach.solver.hand import gains, list_hands, weigh, work_back
from blackjack.engine.rules import Rules
from blackjack.engine.view import Move

# A figure for each of a system's counts, from the lowest up.
ByCount = dict[Move, Floats]

# The richer and the poorer shoe have this share more or less of the cards with the largest tag.
_TILT = 0.25
_CARDS_A_ROUND = 5.4
# A shallower cut is taken as this, or the counts that come only at a full table would be missing.
_LEAST_CUT = 0.5
# Rounds from fewer cards are left out: no parabola follows a count that swings so far.
_FEWEST_LEFT = 13
# From so many, the count's swings move only indices that are all but ties. They are left out there,
# which keeps those indices at the published ones.
_MANY_DECKS = 6


class Split(NamedTuple):
    """A pair's figures at each count, and last at the full shoe's count."""

    # Of splitting once, but for what the loss of the second card does to each hand.
    once: Floats
    unsplit: Floats
    # How many more times the pair is split, on average, where that gains.
    further: float

    def values(self, from_full_shoe: float) -> list[float]:
        """Solving splits is slow, so the full shoe's exact value is moved along with `once`."""
        # Each further split gains what the first does.
        resplit_gain = max(from_full_shoe - self.unsplit[-1], 0) * self.further / (1 + self.further)
        once = self.once - self.once[-1] + from_full_shoe - resplit_gain
        values: list[float] = (once + self.further * np.maximum(once - self.unsplit, 0)).tolist()
        return values[:-1]


def rows_by_count(
    position: Position, rows: dict[Row, list[Start]], system: System
) -> tuple[dict[Row, dict[Move, list[float]]], dict[Row, Split]]:
    """The figures of each row's other moves, and of each pair's split.

    `position` has only the up-card dealt, and `rows` the two-card hands against it.
    """
    starts = {start.player: start for of_row in rows.values() for start in of_row}
    hands = _Hands(position, next(iter(starts.values())).dealer, system)
    values = {player: hands.values(start) for player, start in starts.items()}
    splits = {row: hands.split(row.card) for row in rows if row.kind is Kind.PAIR}
    for row, split in splits.items():
        values[row.card, row.card][Move.SPLIT] = split.once[:-1]
    met = hands.met(values)
    by_row = {}
    for row, of_row in rows.items():
        players = [start.player for start in of_row]
        places = [hands.place(it) for it in players]
        figures = {
            move: np.average([values[it][move] for it in players], axis=0, weights=met[places])
            for move in of_row[0].values
        }
        if row.kind is not Kind.PAIR:
            every = [*places, *hands.longer(row)]
            lead = np.average(hands.hold[every] - hands.draw[every], axis=0, weights=met[every])
            # Draw or Hold is settled over the longer hands too. The better keeps its figure, since
            # only two cards can weigh it against a double or a surrender.
            better = np.where(lead > 0, figures[Move.HOLD], figures[Move.DRAW])
            figures[Move.HOLD] = better + np.minimum(lead, 0)
            figures[Move.DRAW] = better - np.maximum(lead, 0)
        by_row[row] = {move: it.tolist() for move, it in figures.items()}
    return by_row, splits


def insurance_by_count(rules: Rules, system: System) -> dict[Move, list[float]]:
    """Per dollar of the opening bet, of which insurance costs half."""
    shoe, tags, tens, weights = full_shoe(rules), system.tags, [], []
    for player in TWO_CARDS:
        cards = np.bincount([*player, ACE], minlength=11)[1:]
        share, count, _ = _counts_met(
            rules.decks, rules.shuffle_after, system, int(cards @ tags), 3
        )
        weights.append(len(set(player)) * order_chance(shoe, [*player, ACE]) * share)
        # The share of tens is a straight line in the count.
        shoes = _three_shoes(shoe - cards, tags)
        counts, shares = _true_counts(shoes, tags), shoes[:, TEN - 1] / shoes.sum(axis=1)
        slope = (shares[1] - shares[0]) / (counts[1] - counts[0])
        tens.append(shares[0] + slope * (count - counts[0]))
    blackjack = np.average(tens, axis=0, weights=weights) * bool(rules.blackjack_pays)
    return {Move.INSURE: ((3 * blackjack - 1) / 2).tolist(), Move.DECLINE: [0.0] * len(blackjack)}


class _Solved:
    """All that one hand can grow into, solved from the three shoes. Arrays are by hand and shoe."""

    def __init__(self, position: Position, start: Score, tags: Tags) -> None:
        shoes = _three_shoes(np.array(position.unseen), tags)
        widest = replace(position, unseen=tuple(shoes.max(axis=0).tolist()))
        self.hands = hands = list_hands(widest, start)
        self.points, self.totals = scores(position.rules, start, hands.cards)
        solved = [weigh(replace(position, unseen=tuple(it)), hands.cards) for it in shoes.tolist()]
        reach, ends = (np.stack(it, axis=1) for it in zip(*solved, strict=True))
        hold = np.einsum("hse,he->hs", ends, gains(position.rules)[self.totals])
        self.worths = work_back(hands, reach, hold, {})
        left = shoes - hands.cards[:, None]
        # A hand that one of the shoes cannot make, such as four twos, is too rare to matter.
        self.possible = left.min(axis=(1, 2))[:, None] >= 0
        self.counts = _true_counts(left, tags)
        self._peeks = peek_chance(position, left.reshape(-1, 10)).reshape(-1, len(shoes))

    def place(self, cards: tuple[int, ...]) -> int:
        place = 0
        for card in cards:
            place = self.hands.leads_to[place, card - 1]
        return place

    def parts(self, place: int | slice, mean: Floats, square: Floats) -> Floats:
        """The part that each shoe has in a value at each count, by Lagrange's formula."""
        own, second, third = (np.roll(self.counts[place], it, -1)[..., None] for it in range(3))
        parts = square[..., None, :] - (second + third) * mean[..., None, :] + second * third
        # The parabola holds for what is won before the peek has ruled anything out.
        parts *= self._peeks[place][..., None] / ((own - second) * (own - third))
        shares: Floats = parts / parts.sum(axis=-2, keepdims=True)
        return shares


class _Hands(_Solved):
    """All the hands against one up-card, at each count. Its own arrays are by hand and count."""

    def __init__(self, position: Position, up_card: int, system: System) -> None:
        tags = system.tags
        super().__init__(position, Score(), tags)
        self._position, self._tags = position, tags
        rules, hands, worths = position.rules, self.hands, self.worths
        self._sizes = hands.cards.sum(axis=1)
        counts_met = partial(_counts_met, rules.decks, rules.shuffle_after, system)
        tag_sums = hands.cards @ tags + tags[up_card - 1]
        by_hand = map(counts_met, tag_sums.tolist(), (self._sizes + 1).tolist())
        share, self._mean, self._square = np.array(list(by_hand)).swapaxes(0, 1)
        self._chance = share * worths.reach[:, :1] * self.possible
        self._per_reach = self.possible / np.where(self.possible, worths.reach, 1)
        self._parts = self.parts(slice(None), self._mean, self._square)

        self.hold = self._by_count(worths.hold)
        # The choice after the next card is made at each count. A parabola would round that corner.
        # As in `work_back`, the stake is counted in, so that a bust is worth 0.
        onward = [np.vstack([it + worths.reach, [0, 0, 0]]) for it in (worths.hold, worths.draw)]
        self.draw = np.full_like(self.hold, -1)
        for places in hands.leads_to.T:
            self.draw += np.maximum(*(self._by_count(it[places]) for it in onward))

    def longer(self, row: Row) -> Ints:
        """The places of a total's hands of three or more cards."""
        of_kind = (self.totals > self.points) == (row.kind is Kind.SOFT)
        return np.flatnonzero(of_kind & (self.totals == row.total) & (self._sizes > 2))

    def values(self, start: Start) -> ByCount:
        place = self.place(start.player)
        values = {
            Move.HOLD: self.hold[place],
            Move.DRAW: self.draw[place],
            Move.DOUBLE: self._by_count(self.worths.double[place], place),
            Move.SURRENDER: np.full_like(self.hold[place], -0.5),
        }
        return {move: values[move] for move in start.values}

    def met(self, values: dict[tuple[int, int], ByCount]) -> Floats:
        """How often each hand is met at each count, by a player who draws when that is best."""
        orders, draws = np.zeros_like(self.hold), self.draw > self.hold
        for player, figures in values.items():
            orders[self.place(player)] = len(set(player))
            draws[self.place(player)] = figures[Move.DRAW] >= np.max([*figures.values()], axis=0)
        for layer in self.hands.layers:
            drawing = orders[layer] * draws[layer]
            for places in self.hands.leads_to[layer].T:
                orders[places[places != NOWHERE]] += drawing[places != NOWHERE]
        met: Floats = orders * self._chance
        return met

    def _by_count(self, worths: Floats, place: int | slice = slice(None)) -> Floats:
        """From the worths that hands have in the three shoes, their values at each count."""
        values = worths * self._per_reach[place]
        by_count: Floats = np.einsum("...s,...sc->...c", values, self._parts[place])
        return by_count

    def split(self, pair: int) -> Split:
        """As two hands of one card each."""
        position, rules = self._position, self._position.rules
        solved: _Solved = self
        first: tuple[int, ...] = (pair,)
        if pair == TEN:
            # Tens are split far from the full shoe's count, so are solved with both cards gone.
            start = Score().plus(rules, first)
            solved, first = _Solved(position.without([TEN, TEN]), start, self._tags), ()
        worths, one, both = solved.worths, solved.place(first), self.place((pair, pair))
        # They are read at the counts at which the pair is met, and last at the full shoe's.
        full = self.counts[both, 0]
        mean, square = np.append(self._mean[both], full), np.append(self._square[both], full**2)
        parts = solved.parts(one, mean, square)

        def after(second: int) -> Floats:
            moves = [worths.hold]
            moves += [worths.draw] * draws_after_split(rules, pair)
            moves += [worths.double] * doubles_after_split(rules, pair, second)
            place = solved.place((*first, second))
            by_shoe = np.array([it[place] for it in moves]) / worths.reach[one]
            best: Floats = (by_shoe @ parts).max(axis=0)
            return best

        once = 2 * np.sum([after(second) for second in VALUES], axis=0)
        matches = worths.reach[solved.place((*first, pair))] / worths.reach[one]
        unsplit = after(pair) / (matches @ parts)
        resplits = rules.max_hands - 2 if pair != ACE or rules.resplit_aces else 0
        matched = 1 - (1 - (position.unseen[pair - 1] - 2) / (sum(position.unseen) - 2)) ** 2
        return Split(once, unsplit, sum(matched ** (more + 1) for more in range(resplits)))


def _three_shoes(unseen: Ints, tags: Tags) -> Floats:
    """These cards, and as many that are richer and poorer. They hold fractions of cards."""
    leaning = np.array(tags) - np.average(tags, weights=unseen)
    shoes: Floats = unseen * (1 + np.outer([0, -_TILT, _TILT], leaning / abs(leaning).max()))
    return shoes


def _true_counts(unseen: Floats, tags: Tags) -> Floats:
    counts: Floats = -52 * (unseen @ tags) / unseen.sum(axis=-1)
    return counts


@lru_cache(maxsize=4096)
def _counts_met(decks: int, cut: float, system: System, tag_sum: int, size: int) -> Floats:
    """For so many cards on the table, whose tags have this sum, three figures for each whole count.

    They are how often it comes over a whole shoe, and the mean of the unrounded true count and of
    its square. The square is less the count's variance at that depth: a full shoe's values already
    average over those swings, which must not be counted twice.
    """
    deck_tags, whole = np.repeat(system.tags, [4] * 9 + [16]), system.counts(decks)
    pool, pool_sum = 52 * decks - size, decks * deck_tags.sum() - tag_sum
    # The cards of earlier rounds. The first round has none, and the others lie evenly.
    deepest = min(int(52 * decks * max(cut, _LEAST_CUT)), 52 * decks - _FEWEST_LEFT, pool)
    earlier = np.array([0, *range(3, deepest, decks)])[:, None]
    rounds = np.where(earlier == 0, 1, decks / _CARDS_A_ROUND)
    # Their running count follows a normal curve.
    middle = earlier * pool_sum / pool
    variance = deck_tags.var() * earlier * (pool - earlier) / (pool - 1)
    reach = whole[-1] * decks * system.divisor if system.needs_true_count else len(whole)
    furthest = reach + int(5 * np.sqrt(variance.max()))
    running = middle.round() + np.arange(-furthest, furthest + 1)
    chance = np.exp(-((running - middle) ** 2) / (2 * variance + 1e-9))
    chance *= rounds / chance.sum(axis=1, keepdims=True)

    unseen = pool - earlier
    counts = (running - pool_sum) * 52 / unseen
    squares = counts**2 - variance * (52 / unseen) ** 2 * (decks < _MANY_DECKS)
    kept = counts / system.divisor
    if not system.needs_true_count:
        kept = system.start(decks) + tag_sum + running
    places = np.floor(kept).astype(int) - whole[0]
    within = (places >= 0) & (places < len(whole))
    weights = (chance * it for it in (1, counts, squares))
    sums: Floats = np.array([np.bincount(places[within], it[within], len(whole)) for it in weights])
    # A count that never comes, as −1 with one deck, goes with the one below.
    for place in np.flatnonzero(sums[0] == 0):
        sums[:, place] = sums[:, place - 1]
    sums[1:] /= np.maximum(sums[0], np.finfo(float).tiny)
    return sums
