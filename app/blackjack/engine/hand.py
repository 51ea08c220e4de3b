"""A hand of cards: what it counts, how it ends, and what it is paid."""

from dataclasses import dataclass, replace
from enum import StrEnum, auto
from fractions import Fraction

from blackjack.engine.cards import Card
from blackjack.engine.rules import Rules


class Outcome(StrEnum):
    """How a hand ended. These words are in saved games."""

    BLACKJACK = auto()
    HIGHER = auto()
    DEALER_BUST = auto()
    TIE = auto()
    LOWER = auto()
    BUST = auto()
    DEALER_BLACKJACK = auto()
    BOTH_BLACKJACK = auto()  # only where the dealer wins it
    SURRENDERED = auto()
    GIVEN_UP = auto()  # cut short by a new game


WINS = (Outcome.BLACKJACK, Outcome.HIGHER, Outcome.DEALER_BUST)


@dataclass(frozen=True, kw_only=True)
class Hand:
    """Face-up cards and their total; for the player, also the stake and how it fared."""

    cards: tuple[Card, ...] = ()
    total: int = 0
    soft: bool = False
    stake: int = 0
    # Its spot at the table, from 0 at the left.
    spot: int = 0
    from_split: bool = False
    outcome: Outcome | None = None
    net: int = 0

    @property
    def split_ace(self) -> bool:
        return self.from_split and self.cards[0].value == 1


def with_cards(rules: Rules, hand: Hand, *more: Card) -> Hand:
    cards = (*hand.cards, *more)
    total = sum(card.value for card in cards)
    aces = sum(card.value == 1 for card in cards)
    soft = rules.soft_aces and aces > 0 and total <= 11
    total += 10 * (soft if rules.soft_aces else aces)
    return replace(hand, cards=cards, total=total, soft=soft)


def is_blackjack(rules: Rules, hand: Hand) -> bool:
    dealt_21 = len(hand.cards) == 2 and hand.total == 21 and not hand.from_split
    return dealt_21 and rules.blackjack_pays is not None


def is_live(rules: Rules, hand: Hand) -> bool:
    """Whether the dealer has to play against it."""
    surrendered = hand.outcome is Outcome.SURRENDERED
    return not (hand.total > 21 or surrendered or is_blackjack(rules, hand))


def outcome_of(rules: Rules, hand: Hand, dealer: Hand) -> Outcome:
    if hand.total > 21:
        return Outcome.BUST
    if is_blackjack(rules, hand):
        if not is_blackjack(rules, dealer):
            return Outcome.BLACKJACK
        return Outcome.TIE if rules.blackjacks_tie else Outcome.BOTH_BLACKJACK
    if is_blackjack(rules, dealer) and (hand.total < 21 or rules.blackjack_beats_21):
        return Outcome.DEALER_BLACKJACK
    if dealer.total > 21:
        return Outcome.DEALER_BUST
    if hand.total == dealer.total:
        return Outcome.TIE
    return Outcome.HIGHER if hand.total > dealer.total else Outcome.LOWER


def blackjack_rate(rules: Rules) -> Fraction:
    """What a blackjack wins for each dollar bet."""
    return Fraction(*rules.blackjack_pays or (1, 1))


def gain(rules: Rules, outcome: Outcome, stake: int) -> int:
    """Whole dollars won, or lost if negative. Rounding favours the house."""
    if outcome is Outcome.BLACKJACK:
        return int(stake * blackjack_rate(rules))
    if outcome is Outcome.SURRENDERED:
        return stake // 2 - stake
    if outcome is Outcome.TIE:
        return 0
    return stake if outcome in WINS else -stake


def unrounded_gains(rules: Rules) -> dict[Outcome, float]:
    """What each outcome wins for each dollar staked, at a casino that pays half-dollars."""
    gains = {outcome: gain(rules, outcome, 2) / 2 for outcome in Outcome}
    return gains | {Outcome.BLACKJACK: float(blackjack_rate(rules))}
