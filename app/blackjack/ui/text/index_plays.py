"""An index play in a sentence. Apart from counting.py, which the first screen loads."""

from blackjack.coach.indices import Index
from blackjack.coach.rows import Kind, Row
from blackjack.ui.text.cards import MOVES
from blackjack.ui.text.chart import card_label, row_label
from blackjack.ui.text.numbers import signed_number
from blackjack.ui.text.translation import tr


def index_play(row: Row | None, up_card: int, index: Index) -> str:
    """With no row, it is the insurance index."""
    count = signed_number(index.count)
    if row is None:
        return tr("Insure at {count} or more.").format(count=count)
    soft = tr("Soft {total}").format(total=row.total)
    hand = soft if row.kind is Kind.SOFT else row_label(row)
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
