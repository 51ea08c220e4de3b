"""How a finished hand is judged and paid."""

from blackjack.engine.rules import Rules
from blackjack.engine.view import WINS, Hand, Outcome, is_blackjack


def judge(rules: Rules, hand: Hand, dealer: Hand, *, split: bool) -> Outcome:
    if hand.total > 21:
        return Outcome.BUST
    if not split and is_blackjack(rules, hand):
        if not is_blackjack(rules, dealer):
            return Outcome.BLACKJACK
        return Outcome.TIE if rules.blackjacks_tie else Outcome.BOTH_BLACKJACK
    if dealer.total > 21:
        return Outcome.DEALER_BUST
    if hand.total == dealer.total:
        return Outcome.TIE
    if hand.total > dealer.total:
        return Outcome.HIGHER
    return Outcome.DEALER_BLACKJACK if is_blackjack(rules, dealer) else Outcome.LOWER


def gain(rules: Rules, outcome: Outcome, stake: int) -> int:
    """Whole dollars won, or lost if negative. Rounding favours the house."""
    if outcome is Outcome.BLACKJACK and rules.blackjack_pays:
        pays, per = rules.blackjack_pays
        return stake * pays // per
    if outcome is Outcome.SURRENDERED:
        return stake // 2 - stake
    if outcome is Outcome.TIE:
        return 0
    return stake if outcome in WINS else -stake
