"""The house rules that a player may choose, and some typical tables.

`Rules` itself allows more than this, for programs.
"""

from dataclasses import replace
from typing import Any

from blackjack.engine.refusals import Reason, Refusal, UnplayableRules
from blackjack.engine.rules import DOUBLE_TOTALS, Rules
from blackjack.engine.tables import CASINO

# By field of `Rules`, in the order to offer them.
CHOICES: dict[str, tuple[Any, ...]] = {
    "decks": (1, 2, 4, 6, 8),
    "shuffle_after": (0, 0.5, 0.55, 0.6, 0.65, 0.7, 0.75, 0.8, 0.85, 0.9),
    "dealer_draws_soft_17": (False, True),
    "blackjack_pays": ((3, 2), (6, 5)),
    "double_on": tuple(DOUBLE_TOTALS),
    "double_after_split": (False, True),
    "surrender": (False, True),
    "max_hands": (2, 3, 4),
    "resplit_aces": (False, True),
    "draw_split_aces": (False, True),
    "no_hole_card": (False, True),
}
HIGHEST_LIMIT = 10_000
HIGHEST_BANK = 1_000_000
FEWEST_BEHIND_THE_CUT = 13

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
    if not _leaves_enough(chosen.decks, chosen.shuffle_after):
        raise UnplayableRules(Refusal(Reason.CUT_TOO_DEEP, (FEWEST_BEHIND_THE_CUT,)))
    if refusal := chosen.limits_refusal():
        raise UnplayableRules(refusal)
    return chosen


def _leaves_enough(decks: int, cut: float) -> bool:
    return 52 * decks * (1 - cut) >= FEWEST_BEHIND_THE_CUT
