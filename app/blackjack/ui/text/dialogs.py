"""The words of questions and notices."""

from pathlib import Path

from blackjack.engine.view import TableView
from blackjack.ui.text.numbers import dollars
from blackjack.ui.text.translation import Phrase, together, tr

KEEP_PLAYING = Phrase("Keep playing")


def what_a_new_game_costs(view: TableView) -> str:
    ends = tr("This game, with {bank} in the bank, will end and stay in your history.")
    lost = [tr("The round in play will count as lost.")] if view.in_round else []
    return together(ends.format(bank=dollars(view.bank)), *lost)


def cash_out_title(view: TableView) -> str:
    return tr("Cash out with {bank}?").format(bank=dollars(view.bank))


def cash_out_gain(view: TableView) -> str:
    line = tr("You are {gain} ahead.").format(gain=dollars(view.bank - view.rules.bank))
    return together(
        line, tr("The round in play will count as lost.") * view.in_round, new_bank(view)
    )


def cash_out_rank(bank: int, others: list[int]) -> str:
    """`others` are the banks with which the table's other games ended."""
    if bank >= max(others, default=0):
        return tr("It is your best game at this table so far.")
    line = tr(
        "It ranks number {place} of your {games} games at this table. The best ended on {best}."
    )
    place = 1 + sum(other > bank for other in others)
    return line.format(place=place, games=len(others) + 1, best=dollars(max(others)))


def new_bank(view: TableView) -> str:
    return tr("Your new game starts with {bank}.").format(bank=dollars(view.rules.bank))


def credits_text(bundled: list[str], licences: Path) -> str:
    lines = [
        tr("The Blackjack developers wrote and drew it."),
        tr(
            "It is built on Qt and PySide6 (LGPL 3.0), Python (PSF licence), SQLite (public "
            "domain), NumPy (BSD 3-clause), threadpoolctl (BSD 3-clause), FSRS (MIT), "
            "miniaudio (MIT) and cffi (MIT)."
        ),
    ]
    if bundled:
        where = tr("This package bundles {names}. Their licences are in {folder}.")
        lines.append(where.format(names=", ".join(bundled), folder=licences))
    return "\n\n".join(lines)
