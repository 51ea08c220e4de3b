"""One cell of a chart: the average of its two-card hands against one up-card."""

from collections.abc import Collection, Iterable
from functools import lru_cache
from typing import NamedTuple

from blackjack.coach.position import (
    FULL,
    TWO_CARDS,
    VALUES,
    Score,
    average_shoe,
    blackjack_card,
    doubles,
    full_shoe,
    order_chance,
)
from blackjack.coach.rows import Kind, Row, pair_row, splittable, total_row
from blackjack.coach.solutions import Column, Solutions
from blackjack.engine.rules import Rules
from blackjack.engine.view import Move

# Nobody thinks of giving up a hand that is worth this much more than half its bet.
_FAR_FROM_SURRENDER = 0.1
DRAW_OR_HOLD = frozenset({Move.DRAW, Move.HOLD})
_PLACES = {player: place for place, player in enumerate(TWO_CARDS)}


class Dilemma(NamedTuple):
    """What a reason is drawn from, whether for a cell of the chart or for a hand in play."""

    rules: Rules
    total: int
    soft: bool
    up_card: int
    # Of each legal move, per dollar. The best comes first.
    values: dict[Move, float]
    # The chance that one more card busts the hand.
    bust: float

    @property
    def move(self) -> Move:
        return next(iter(self.values))

    @property
    def rival(self) -> Move:
        """A move that would be right if the dealer peeked, or else the next best."""
        move, *others = self.values
        if self.values[move] > -0.5 + _FAR_FROM_SURRENDER:
            others.sort(key=lambda it: it is Move.SURRENDER)
        return next(filter(self.fails_for_want_of_a_peek, others), others[0])

    def fails_for_want_of_a_peek(self, move: Move) -> bool:
        """Whether it would be the better move if a blackjack could not take its second stake."""
        second_card = blackjack_card(self.rules, self.up_card)
        raising = (Move.DOUBLE, Move.SPLIT)
        if self.rules.peeks or not second_card or move not in raising or self.move in raising:
            return False
        blackjack = order_chance(full_shoe(self.rules), [second_card])
        return self.values[move] + blackjack > self.values[self.move]

    def wins(self, move: Move) -> float:
        """How often drawing or holding wins, with a tie counted as half a win."""
        return (self.values[move] + 1) / 2


class Start(NamedTuple):
    """Two cards, the lower value first, and an up-card."""

    player: tuple[int, int]
    dealer: int
    # How often it is dealt.
    chance: float
    # After any peek, and before rounding to dollars. Only holding for a 21; nothing for a bust.
    values: dict[Move, float]
    # How often it is dealt and the dealer has, or gets, a blackjack.
    against_blackjack: float
    # How often it is dealt and no peek ends the round.
    played: float


class Cell(NamedTuple):
    rules: Rules
    row: Row
    up_card: int
    # Per dollar, after any peek and before rounding. The best comes first.
    values: dict[Move, float]
    # The chance that one more card busts the hand.
    draw_busts: float

    @property
    def moves(self) -> tuple[Move, ...]:
        """The best first."""
        return tuple(self.values)

    @property
    def move(self) -> Move:
        return self.moves[0]

    @property
    def fallback(self) -> Move | None:
        """What to do where the cell's double or surrender is not allowed."""
        if self.move not in (Move.DOUBLE, Move.SURRENDER):
            return None
        return self.first_of({Move.SPLIT, *DRAW_OR_HOLD})

    @property
    def dilemma(self) -> Dilemma:
        score = Score().plus(self.rules, hands_by_row(self.rules)[self.row][0])
        return Dilemma(
            rules=self.rules,
            total=score.total,
            soft=score.soft,
            up_card=self.up_card,
            values=self.values,
            bust=self.draw_busts,
        )

    def first_of(self, legal: Collection[Move]) -> Move:
        return next(move for move in self.values if move in legal)


def ranked(values: dict[Move, float], legal: Iterable[Move] | None = None) -> dict[Move, float]:
    """The best first. Equal values go by name, so that every run agrees."""
    moves = sorted(values if legal is None else legal)
    return {move: values[move] for move in sorted(moves, key=values.__getitem__, reverse=True)}


def start_of(found: Solutions, column: Column, player: tuple[int, int], *, split: bool) -> Start:
    """`split` is whether to value splitting, if the cards allow it: that is the slow part."""
    rules, up_card = found.rules, column.up_card
    score = Score().plus(rules, player)
    hold, draw, double = found.hands(column)[_PLACES[player]]
    values = {Move.HOLD: hold} if score.total <= 21 else {}
    if score.total < 21:
        values[Move.DRAW] = draw
        if doubles(rules, score):
            values[Move.DOUBLE] = double
        if split and player[0] == player[1] and rules.max_hands > 1:
            values[Move.SPLIT] = found.split(column, player[0])
        if rules.surrenders_against(up_card):
            values[Move.SURRENDER] = -0.5

    shoe = average_shoe(rules.decks, column.shoe_count)
    orders = len(set(player))
    chance = orders * order_chance(shoe, [*player, up_card])
    second = blackjack_card(rules, up_card)
    against_blackjack = orders * order_chance(shoe, [*player, up_card, second]) if second else 0.0
    return Start(
        player=player,
        dealer=up_card,
        chance=chance,
        values=values,
        against_blackjack=against_blackjack,
        played=chance - against_blackjack * rules.peeks,
    )


# Computer players look one up at each of their moves.
@lru_cache(maxsize=512)
def cell_of(found: Solutions, row: Row, up_card: int) -> Cell:
    """Solves no more than this cell needs."""
    rules, column = found.rules, Column(FULL, up_card)
    shoe = full_shoe(rules)
    starts = [
        start_of(found, column, player, split=row.kind is Kind.PAIR)
        for player in hands_by_row(rules)[row]
    ]
    whole = sum(start.chance for start in starts)

    def average(figures: Iterable[float]) -> float:
        return sum(it.chance * figure for it, figure in zip(starts, figures, strict=True)) / whole

    values = {move: average(it.values[move] for it in starts) for move in starts[0].values}
    return Cell(
        rules=rules,
        row=row,
        up_card=up_card,
        values=ranked(values),
        draw_busts=average(_bust_chance(rules, shoe, it) for it in starts),
    )


@lru_cache(maxsize=32)
def hands_by_row(rules: Rules) -> dict[Row, list[tuple[int, int]]]:
    """A pair that may be split counts in its total's row only if no other two cards make that."""
    pairs = [(card, card) for card in splittable(rules)]
    hands: dict[Row, list[tuple[int, int]]] = {pair_row(pair[0]): [pair] for pair in pairs}
    for player in TWO_CARDS:
        if player not in pairs:
            hands.setdefault(total_row(Score().plus(rules, player)), []).append(player)
    for pair in pairs:
        hands.setdefault(total_row(Score().plus(rules, pair)), [pair])
    return hands


def _bust_chance(rules: Rules, shoe: tuple[int, ...], start: Start) -> float:
    dealt = [*start.player, start.dealer]
    score = Score().plus(rules, start.player)
    busting = (value for value in VALUES if score.plus(rules, [value]).total > 21)
    return sum(shoe[value - 1] - dealt.count(value) for value in busting) / (sum(shoe) - len(dealt))
