"""The tables at which a player can sit."""

from dataclasses import dataclass

from blackjack.engine.rules import Rules

CLASSIC = Rules(name="Classic")
QUICK = Rules(
    name="Quick", bank=0, max_bet=0, soft_aces=False, face_down_card=False, blackjack_pays=None
)
CASINO = Rules(
    name="Casino",
    decks=6,
    shuffle_after=0.75,
    blackjacks_tie=True,
    blackjack_beats_21=True,
    dealer_peeks=True,
    insurance=True,
    double=True,
    double_after_split=True,
    surrender=True,
    max_hands=4,
    max_spots=5,
)


@dataclass(frozen=True, kw_only=True)
class Table:
    # In saves, settings, flags and object names, so it never changes.
    id: str
    # Those of a first game.
    rules: Rules
    felt: str = "green"
    # Whether the player may choose other rules for a new game.
    house_rules: bool = False


TABLES = {
    table.id: table
    for table in (
        Table(id="classic", rules=CLASSIC),
        Table(id="quick", rules=QUICK, felt="wine"),
        Table(id="casino", rules=CASINO, felt="blue", house_rules=True),
    )
}
