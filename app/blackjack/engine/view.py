"""What the player may know of a table, and what they may do there."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Literal

from blackjack.engine.cards import Card
from blackjack.engine.rules import Rules

NONE_SEEN = (0,) * 10


class IllegalMove(ValueError):
    """A move or bet that the rules refuse. The game is as it was."""


class Move(StrEnum):
    DRAW = auto()
    HOLD = auto()
    DOUBLE = auto()
    SPLIT = auto()
    SURRENDER = auto()
    INSURE = auto()
    DECLINE = auto()


class Phase(StrEnum):
    WAITING = auto()  # before the first deal
    DEALING = auto()  # cards are on their way, and nobody may move
    INSURANCE = auto()
    PLAYING = auto()
    SETTLED = auto()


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
    outcome: Outcome | None = None
    net: int = 0


@dataclass(frozen=True, kw_only=True)
class TableView:
    """One moment at the table. It holds no face-down card and no order of the deck."""

    rules: Rules
    bank: int
    phase: Phase = Phase.WAITING
    bet: int = 0
    dealer: Hand = Hand()
    # Whether the dealer also has a face-down card.
    face_down: bool = False
    hands: tuple[Hand, ...] = (Hand(),)
    # The hand in play; None outside the player's turn.
    active: int | None = None
    insurance: int = 0
    # What the insurance won or lost; 0 until the dealer has peeked.
    insurance_net: int = 0
    # The aces, twos … ten-value cards seen since the shuffle, those on the table included.
    seen: tuple[int, ...] = NONE_SEEN
    # Whether the cards were shuffled since the player's last bet or move.
    shuffled: bool = False

    @property
    def moves(self) -> frozenset[Move]:
        return frozenset(move for move in Move if move_refusal(self, move) is None)

    @property
    def winner(self) -> Literal["player", "dealer"] | None:
        if self.phase is not Phase.SETTLED:
            return None
        if self.rules.betting:
            lead = sum(hand.net for hand in self.hands)
        else:
            outcomes = [hand.outcome for hand in self.hands if hand.outcome is not Outcome.TIE]
            lead = sum(1 if outcome in WINS else -1 for outcome in outcomes)
        return "player" if lead > 0 else "dealer" if lead < 0 else None

    @property
    def net(self) -> int:
        """What the round has won or lost, insurance included."""
        return sum(hand.net for hand in self.hands) + self.insurance_net

    @property
    def in_round(self) -> bool:
        return self.phase not in (Phase.WAITING, Phase.SETTLED)

    @property
    def game_over(self) -> bool:
        return self.rules.betting and self.bank == 0 and not self.in_round

    @property
    def cards_left(self) -> int:
        return 52 * self.rules.decks - sum(self.seen) - self.face_down


def make_hand(rules: Rules, cards: tuple[Card, ...], stake: int = 0) -> Hand:
    total = sum(card.value for card in cards)
    aces = sum(card.value == 1 for card in cards)
    soft = rules.soft_aces and aces > 0 and total <= 11
    total += 10 * (soft if rules.soft_aces else aces)
    return Hand(cards=cards, total=total, soft=soft, stake=stake)


def is_blackjack(rules: Rules, hand: Hand) -> bool:
    """Of a hand that was not split."""
    return rules.blackjack_pays is not None and len(hand.cards) == 2 and hand.total == 21


def shuffle_due(view: TableView) -> bool:
    return sum(view.seen) >= 52 * view.rules.decks * view.rules.shuffle_after


def table_moves(rules: Rules) -> list[Move]:
    """The moves that exist at a table."""
    optional = {
        Move.DOUBLE: rules.double,
        Move.SPLIT: rules.max_hands > 1,
        Move.SURRENDER: rules.surrender,
        Move.INSURE: rules.insurance,
        Move.DECLINE: rules.insurance,
    }
    return [move for move in Move if optional.get(move, True)]


def move_refusal(view: TableView, move: Move) -> str | None:
    """Why a move is not allowed now, or None if it is."""
    rules = view.rules
    if move not in table_moves(rules):
        return f"This table has no {move} move"
    if not view.in_round:
        return "The round is over" if view.phase is Phase.SETTLED else "Deal first"
    if move in (Move.INSURE, Move.DECLINE):
        return None if view.phase is Phase.INSURANCE else "Insurance is not on offer"
    if view.phase is Phase.INSURANCE:
        return "Answer the offer of insurance first"
    if view.phase is Phase.DEALING or view.active is None:
        return "Wait for the dealer"

    hand = view.hands[view.active]
    drawn, split = len(hand.cards) > 2, len(view.hands) > 1
    if move is Move.DOUBLE:
        if drawn:
            return "You can double only on two cards"
        if split and not rules.double_after_split:
            return "The house rules allow no double after a split"
        if view.bank < hand.stake:
            return f"Doubling needs another ${hand.stake}"
    if move is Move.SPLIT:
        if drawn or hand.cards[0].value != hand.cards[1].value:
            return "Splitting needs two cards of equal value"
        if len(view.hands) >= rules.max_hands:
            return f"You can split to {rules.max_hands} hands at most"
        if view.bank < hand.stake:
            return f"Splitting needs another ${hand.stake}"
    if move is Move.SURRENDER:
        if split:
            return "You cannot surrender after a split"
        if drawn:
            return "You can surrender only your first two cards"
    return None


def most_allowed(view: TableView) -> int:
    return min(view.rules.max_bet, view.bank)


def bet_refusal(view: TableView, bet: object) -> str | None:
    """Why a round cannot be dealt for this bet, or None if it can."""
    if view.in_round:
        return "Finish this round first"
    if not view.rules.betting:
        return None if bet is None else "This table has no bets"
    if view.game_over:
        return "The game is over: the bank is empty"
    if not isinstance(bet, int) or isinstance(bet, bool):
        return f"A bet is a whole number of dollars from $1 to ${most_allowed(view)}"
    if bet < 1:
        return "The smallest bet is $1"
    if bet > most_allowed(view):
        if view.bank < view.rules.max_bet:
            return f"You cannot bet more than the ${view.bank} in your bank"
        return f"The table's limit is ${view.rules.max_bet}"
    return None
