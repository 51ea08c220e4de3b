"""The rows and columns of a strategy chart."""

from enum import StrEnum, auto
from typing import NamedTuple

from blackjack.coach.position import ACE, TEN, VALUES, Score, score_of
from blackjack.engine.rules import Rules
from blackjack.engine.view import Move, TableView

# In the order to show them.
UP_CARDS = (*VALUES[1:], ACE)


class Kind(StrEnum):
    HARD = auto()
    SOFT = auto()
    PAIR = auto()


class Row(NamedTuple):
    kind: Kind
    # A pair's aces count 1 here, which tells them from sixes.
    total: int

    @property
    def card(self) -> int:
        """The value of each card of a pair."""
        return self.total // 2

    def __str__(self) -> str:
        """An id that never changes, such as "hard 16" or "pair A". It is not for the player."""
        if self.kind is Kind.PAIR:
            return f"pair { {ACE: 'A', TEN: 'T'}.get(self.card, self.card) }"
        return f"{self.kind} {self.total}"


# Names a cell of the chart: its row, and the value of its up-card.
CellId = tuple[Row, int]


def pair_row(card: int) -> Row:
    return Row(Kind.PAIR, 2 * card)


def total_row(score: Score) -> Row:
    return Row(Kind.SOFT if score.soft else Kind.HARD, score.total)


def all_rows(rules: Rules) -> list[Row]:
    """Every row that a hand can be in."""
    rows = [Row(Kind.HARD, total) for total in range(4, 21)]
    if rules.soft_aces:
        rows += [Row(Kind.SOFT, total) for total in range(12, 21)]
    return rows + [pair_row(card) for card in splittable(rules)]


def shown_rows(rules: Rules) -> list[Row]:
    """Those of a printed chart, which leaves out the two that only an unsplit pair is in."""
    only_pairs = (Row(Kind.HARD, 4), Row(Kind.SOFT, 12)) if splittable(rules) else ()
    return [row for row in all_rows(rules) if row not in only_pairs]


def splittable(rules: Rules) -> list[int]:
    """The values whose pairs may be split. Two aces that each count 11 have bust."""
    return [card for card in UP_CARDS if rules.max_hands > 1 and (rules.soft_aces or card != ACE)]


def row_of(view: TableView) -> Row | None:
    """The row of the hand in play. A pair that cannot be split now goes by its total."""
    moves, hand = view.moves, view.hand
    if not view.rules.one_card_up or Move.HOLD not in moves:
        return None
    if Move.SPLIT in moves:
        return pair_row(hand.cards[0].value)
    return total_row(score_of(view.rules, hand))
