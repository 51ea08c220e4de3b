"""History as a CSV file."""

import csv
import time
from collections.abc import Generator
from functools import lru_cache
from pathlib import Path

from blackjack.engine.bets import MOST_OWN_SPOTS
from blackjack.engine.cards import spell
from blackjack.engine.rules import HOUSE_RULES, Rules
from blackjack.engine.tables import TABLES
from blackjack.engine.view import TableView
from blackjack.storage.drafts import replacing
from blackjack.storage.entries import Record
from blackjack.storage.queries import Past

_HEADER = (
    "Game",
    "Round",
    "Dealt",
    "Bet",
    "Player",
    "Player total",
    "Dealer",
    "Dealer total",
    "Moves",
    "Winner",
    "Won or lost",
    "Bank",
)
# Last, so that the other columns are where a spreadsheet made for them looks.
_SPOTS_HEADER = (
    *(f"Spot {at + 1} {what}" for at in range(MOST_OWN_SPOTS) for what in ("bet", "won or lost")),
    "Insurance",
    "Insurance won or lost",
)
_AT_ONCE = 500


def export_csv(past: Past, path: Path, separator: str = ",") -> Generator[int, None, None]:
    """Write the file, yielding the rounds written so far, so that a window can stay alive.

    An older file of that name is replaced only once the new one is whole. Raises OSError or
    ReadError.
    """
    written = 0
    house_rules = HOUSE_RULES if TABLES[past.table].house_rules else {}
    spots_header = _SPOTS_HEADER if TABLES[past.table].rules.max_spots > 1 else ()
    # Excel needs the byte-order mark to read the suits.
    with replacing(path) as draft, draft.open("w", encoding="utf-8-sig", newline="") as file:
        writer = csv.writer(file, delimiter=separator)
        writer.writerow([*_HEADER, *(it.column for it in house_rules.values()), *spots_header])
        for ordinal, (game, numbers) in enumerate(past.numbers().items(), start=1):
            for start in range(0, len(numbers), _AT_ONCE):
                some = numbers[start : start + _AT_ONCE]
                for record in past.rounds(game, some[0], some[-1]):
                    rules = _rule_cells(record.round.end.rules) if house_rules else []
                    spots = _spot_cells(record.round.end) if spots_header else []
                    writer.writerow([ordinal, *_cells(record), *rules, *spots])
                    written += 1
                yield written


def _cells(record: Record) -> list[object]:
    view = record.round.end
    return [
        record.number,
        time.strftime("%Y-%m-%d %H:%M:%S", time.localtime(record.dealt_at)),
        view.bet,
        # Not a slash: a spreadsheet would read "12 / 20" as a date.
        " | ".join(spell(hand.cards) for hand in view.hands),
        " | ".join(str(hand.total) for hand in view.hands),
        spell(view.dealer.cards),
        view.dealer.total,
        " ".join(record.round.moves),
        view.winner or "tie",
        view.net,
        view.bank,
    ]


def _spot_cells(view: TableView) -> list[object]:
    """The spots' results and the insurance's add up to the round's."""
    cells: list[object] = []
    for spot in view.own_spots:
        cells += [spot.bet, spot.net - spot.insurance_net]
    unused = ["", ""] * (MOST_OWN_SPOTS - len(view.own_spots))
    return [*cells, *unused, view.insurance, view.insurance_net]


@lru_cache(maxsize=8)
def _rule_cells(rules: Rules) -> list[object]:
    """Words and whole numbers: a spreadsheet would read "3:2" as a time and "9-11" as a date."""
    cells = {field: getattr(rules, field) for field in HOUSE_RULES} | {
        "shuffle_after": round(100 * rules.shuffle_after),
        "blackjack_pays": "{} to {}".format(*rules.blackjack_pays or (1, 1)),
        "double_on": rules.double_on.replace("-", " to "),
    }
    return [("yes" if it else "no") if isinstance(it, bool) else it for it in cells.values()]
