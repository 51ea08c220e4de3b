"""The strategy chart: its labels, the reason for each cell, its rules and its edge."""

from collections.abc import Iterable
from itertools import groupby

from blackjack.coach.cells import Cell
from blackjack.coach.chart import Chart
from blackjack.coach.counting import System
from blackjack.coach.indices import Counting, Index
from blackjack.coach.position import ACE
from blackjack.coach.rows import UP_CARDS, Kind, Row
from blackjack.engine.rules import Rules
from blackjack.engine.view import Move
from blackjack.ui.text.cards import MOVES, up_card_name
from blackjack.ui.text.counting import shoe_starts, system_name
from blackjack.ui.text.hints import why
from blackjack.ui.text.numbers import dollars, percent, signed_dollars, signed_number
from blackjack.ui.text.rules import headline, term, unusual
from blackjack.ui.text.translation import Phrase, together, tr, with_commas

KINDS = {
    Kind.HARD: Phrase("Hard", "hands with no ace that counts 11"),
    Kind.SOFT: Phrase("Soft", "hands with an ace that counts 11"),
    Kind.PAIR: Phrase("Pairs"),
}
PICK_A_CELL = Phrase("Click a cell for the reason.")

_SHORT = {
    Move.DRAW: Phrase("Draw", "in a cell: 5 letters at most"),
    Move.HOLD: Phrase("Hold", "in a cell: 5 letters at most"),
    Move.DOUBLE: Phrase("Dbl", "Double, in a cell: 4 letters at most"),
    Move.SPLIT: Phrase("Split", "in a cell: 5 letters at most"),
    Move.SURRENDER: Phrase("Sur", "Surrender, in a cell: 4 letters at most"),
}
# No letters: on a printed card "h" is hit, and here it would be hold. With no mark it is Draw.
_OR_ELSE = {Move.HOLD: "*", Move.SPLIT: "†"}


def card_label(value: int) -> str:
    # As printed on the cards.
    return "A" if value == ACE else str(value)


def row_label(row: Row) -> str:
    card = card_label(row.card)
    return f"{card}-{card}" if row.kind is Kind.PAIR else str(row.total)


def row_name(row: Row) -> str:
    if row.kind is not Kind.PAIR:
        name = tr("Soft {total}") if row.kind is Kind.SOFT else tr("Hard {total}")
        return name.format(total=row.total)
    return (
        tr("A pair of aces") if row.card == ACE else tr("A pair of {card}s").format(card=row.card)
    )


def column_name(up_card: int) -> str:
    return tr("The dealer shows {dealer}").format(dealer=up_card_name(up_card))


def code(cell: Cell) -> str:
    """What stands in the cell."""
    return _SHORT[cell.move]() + _OR_ELSE.get(cell.fallback or Move.DRAW, "")


def meaning(cell: Cell) -> str:
    """What a cell's code stands for."""
    move = MOVES[cell.move]()
    if not cell.fallback:
        return move
    return tr("{move}, or else {fallback}").format(move=move, fallback=MOVES[cell.fallback]())


def legend(cells: Iterable[Cell]) -> str:
    """For the codes that are not whole words."""
    codes = {code(cell): meaning(cell) for cell in cells if code(cell) != meaning(cell)}
    entry = tr("{code}: {meaning}.", "explains a short form")
    return "  ".join(entry.format(code=it, meaning=codes[it]) for it in sorted(codes))


def answer(cell: Cell) -> str:
    return tr("{hand} against {dealer}: {move}.").format(
        hand=row_name(cell.row), dealer=up_card_name(cell.up_card), move=meaning(cell)
    )


def instead(cell: Cell, move: Move) -> str:
    return tr("{hand} against {dealer}: {move}, the best of the moves allowed now.").format(
        hand=row_name(cell.row), dealer=up_card_name(cell.up_card), move=MOVES[move]()
    )


def reason(cell: Cell) -> str:
    return why(cell.dilemma)


def row_rule(chart: Chart, row: Row) -> str:
    """A whole row in a line, which shows where its move changes."""
    parts = []
    for move, run in groupby(UP_CARDS, lambda it: chart.all_cells[row, it].move):
        first, *rest = map(card_label, run)
        cards = "–".join([first, *rest[-1:]])
        cards = tr("any card") if len(rest) == len(UP_CARDS) - 1 else cards
        parts.append(tr("{move} against {cards}").format(move=MOVES[move](), cards=cards))
    return tr("{hand}: {moves}.", "a row of the chart").format(
        hand=row_name(row), moves=" · ".join(parts)
    )


def figures(cell: Cell) -> str:
    listed = with_commas(
        f"{MOVES[move]()} {signed_dollars(100 * value, 2)}" for move, value in cell.values.items()
    )
    return tr("On average, for $100 bet: {figures}.").format(figures=listed)


def index_mark(index: Index) -> str:
    """The move that leaves the chart, and when."""
    move, sign = (index.move, "≥") if index.rising else (index.otherwise, "<")
    mark = f"{_SHORT[move]()} {sign}{signed_number(index.count)}"
    return f"({mark})" if index.fallback else mark


def insurance(counting: Counting | None) -> str:
    """Without `counting`, it is the chart's own rule."""
    chosen = counting and counting.chosen(None, ACE)
    if not (counting and chosen):
        return tr("Never insure.")
    line = tr("Insure at a running count of {count} or more.")
    if counting.system.needs_true_count:
        line = tr("Insure at a true count of {count} or more.")
    return line.format(count=signed_number(chosen[0].count))


def about_indices(system: System, decks: int) -> str:
    line = tr("A cell's small line gives another move, and the {system} running count for it.")
    if system.needs_true_count:
        line = tr(
            "A cell's small line gives another move, and the {system} true count (rounded down) "
            "for it."
        )
    brackets = tr("A line in brackets is for hands that may not double or surrender.")
    return together(line.format(system=system_name(system)), shoe_starts(system, decks), brackets)


def rules_named(rules: Rules) -> str:
    """Every rule on which the chart or the edge depends."""
    splits, peek = rules.max_hands > 1, rules.peeks or rules.no_hole_card
    named = {
        term(rules, "decks"): True,
        term(rules, "dealer_draws_soft_17"): True,
        headline(rules): True,
        term(rules, "no_hole_card") if peek else tr("Dealer does not peek"): True,
        tr("Dealer wins if both have blackjack"): not rules.blackjacks_tie,
        term(rules, "double_on"): rules.double,
        term(rules, "double_after_split"): rules.double and splits,
        term(rules, "max_hands"): splits,
        term(rules, "surrender"): rules.double,
        # Any other is named only where it departs from Casino's own.
        **{
            term(rules, it): True for it in unusual(rules) if rules.double and it != "shuffle_after"
        },
    }
    return " · ".join(rule for rule, holds in named.items() if holds)


def edge(chart: Chart, bet: int) -> str:
    plain, rounded = percent(-chart.value, 2), percent(chart.edge(bet), 2)
    lines = [tr("The house edge is {plain}, with perfect play from a freshly shuffled shoe.")]
    if rounded == plain:
        lines.append(tr("Rounding does not change it at a bet of {bet}."))
    else:
        lines.append(tr("At a bet of {bet}, rounding payouts down makes it {rounded}."))
    if chart.value > 0:
        lines.append(tr("An edge below zero is in your favour."))
    return together(*lines).format(plain=plain, rounded=rounded, bet=dollars(bet))


def index_play(row: Row | None, up_card: int, index: Index) -> str:
    """With no row, it is the insurance index."""
    count = signed_number(index.count)
    if row is None:
        return tr("Insure at {count} or more.").format(count=count)
    hand = row_name(row) if row.kind is Kind.SOFT else row_label(row)
    line = tr("{hand} against {dealer}: {move} at {count} or more, else {otherwise}.")
    if index.fallback:
        line = tr(
            "{hand} of three or more cards against {dealer}: {move} at {count} or more, else "
            "{otherwise}."
        )
    return line.format(
        hand=hand,
        dealer=card_label(up_card),
        move=MOVES[index.move](),
        count=count,
        otherwise=MOVES[index.otherwise](),
    )
