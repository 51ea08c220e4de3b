"""Some typical tables, and the check of the house rules that a player has chosen."""

from dataclasses import replace
from typing import Any

from blackjack.engine.refusals import Reason, Refusal, UnplayableRules
from blackjack.engine.rules import HIGHEST_BANK, HIGHEST_LIMIT, Rules
from blackjack.engine.tables import CASINO

_FEWEST_BEHIND_THE_CUT = 13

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
