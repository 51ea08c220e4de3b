"""The cards of all a table's finished rounds, as compact columns for the check of fairness."""

from collections.abc import Iterator
from typing import NamedTuple

from blackjack.engine.rules import Rules
from blackjack.storage.past import Past
from blackjack.storage.rows import read_rules


class DealtCards(NamedTuple):
    """Rounds with the same rules and numbers of spots. Each column has them in the same order."""

    rules: Rules
    spots: int
    own_spots: int
    rounds: int
    # Ten counts for each round, as `Opening.seen`, between spaces. None if every round is shuffled.
    seen: str | None
    # Codes in the order of dealing, with commas between the rounds.
    cards: str
    dealer_cards: str
    # A digit for each round: how many blackjacks the player had.
    blackjacks: str
    # A digit for each round: 1 if anyone's hand stayed in to the end without being a blackjack.
    contested: str


def dealt_cards(past: Past) -> Iterator[DealtCards]:
    rounds = "games CROSS JOIN rounds ON game = id AND winner IS NOT NULL WHERE table_name = :table"
    for text, spots, own in past.select(f"SELECT DISTINCT rules, spots, own_spots FROM {rounds}"):
        with past.expecting_sound_rows():
            rules = read_rules(text)
        (columns,) = past.select(
            f"SELECT count(*), group_concat({'seen' if rules.shuffle_after else 'NULL'}, ' '),"
            " group_concat(cards), group_concat(dealer_cards), group_concat(blackjacks, ''),"
            f" group_concat(contested, '') FROM {rounds}"
            " AND rules = :rules AND spots = :spots AND own_spots = :own",
            rules=text,
            spots=spots,
            own=own,
        )
        if columns[0]:
            yield DealtCards(rules, spots, own, *columns)
