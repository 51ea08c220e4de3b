"""The tables at which a player can sit, and the house rules that may be chosen there."""

from dataclasses import replace
from typing import Any, NamedTuple

from blackjack.engine.rules import (
    HIGHEST_BANK,
    HIGHEST_LIMIT,
    Reason,
    Refusal,
    Rules,
    UnplayableRules,
)

_FEWEST_BEHIND_THE_CUT = 13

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


class Table(NamedTuple):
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


_HAND_HELD = replace(CASINO, shuffle_after=0.6, dealer_draws_soft_17=True, surrender=False)
TYPICAL_TABLES = {
    "las_vegas_strip": replace(CASINO, resplit_aces=True),
    "double_deck": replace(_HAND_HELD, decks=2),
    "atlantic_city": replace(CASINO, decks=8),
    "reno": replace(_HAND_HELD, decks=1, double_on="10-11", double_after_split=False),
    "european": replace(CASINO, no_hole_card=True, double_on="9-11", surrender=False, max_hands=2),
    "single_deck_6_to_5": replace(_HAND_HELD, decks=1, blackjack_pays=(6, 5)),
}


def with_house_rules(rules: Rules, **changes: Any) -> Rules:
    """Raises UnplayableRules, whose `refusal` says why, for what a player may not choose."""
    if min(changes.get(amount, 0) for amount in ("min_bet", "max_bet", "bank")) < 0:
        raise UnplayableRules(Refusal(Reason.BET_TOO_SMALL, (1,)))
    chosen = replace(rules, **changes)
    if chosen.max_bet > HIGHEST_LIMIT:
        raise UnplayableRules(Refusal(Reason.LIMIT_TOO_HIGH, (HIGHEST_LIMIT,)))
    if chosen.bank > HIGHEST_BANK:
        raise UnplayableRules(Refusal(Reason.BANK_TOO_HIGH, (HIGHEST_BANK,)))
    if 52 * chosen.decks * (1 - chosen.shuffle_after) < _FEWEST_BEHIND_THE_CUT:
        raise UnplayableRules(Refusal(Reason.CUT_TOO_DEEP, (_FEWEST_BEHIND_THE_CUT,)))
    if refusal := chosen.limits_refusal():
        raise UnplayableRules(refusal)
    return chosen
