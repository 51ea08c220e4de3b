"""Why a move, a bet or a set of rules is refused."""

from dataclasses import dataclass
from decimal import Decimal
from enum import Enum

from blackjack.engine.moves import Move


class IllegalMove(ValueError):
    """A move or bet that the rules refuse. The game is as it was."""


class Reason(Enum):
    """Each value is the library's message. The window has sentences of its own."""

    NO_SUCH_MOVE = "This table has no {} move"
    NOT_DEALT = "Deal first"
    ROUND_OVER = "The round is over"
    NO_INSURANCE = "Insurance is not on offer"
    INSURANCE_FIRST = "Answer the offer of insurance first"
    DEALERS_TURN = "Wait for the dealer"
    DRAW_SPLIT_ACES = "A split ace gets only one card"
    DOUBLE_SPLIT_ACES = "You cannot double a split ace"
    DOUBLE_NEEDS_TOTAL = "The house rules allow a double only on hard {} to {}"
    DOUBLE_NEEDS_TWO_CARDS = "You can double only on two cards"
    DOUBLE_AFTER_SPLIT = "The house rules allow no double after a split"
    DOUBLE_NEEDS_MONEY = "Doubling needs another ${}"
    SPLIT_NEEDS_PAIR = "Splitting needs two cards of equal value"
    TOO_MANY_HANDS = "You can split to {} hands at most"
    TABLE_FULL = "With one deck, a table has room for {} hands"
    RESPLIT_ACES = "The house rules allow aces to be split only once"
    SPLIT_NEEDS_MONEY = "Splitting needs another ${}"
    SURRENDER_AFTER_SPLIT = "You cannot surrender after a split"
    SURRENDER_NEEDS_TWO_CARDS = "You can surrender only your first two cards"
    SURRENDER_AGAINST_ACE = "With no hole card, you cannot surrender against an ace"
    IN_ROUND = "Finish this round first"
    NO_BETS = "This table has no bets"
    GAME_OVER = "The game is over: the bank is empty"
    BANK_BELOW_MINIMUM = "The game is over: the bank is below the smallest bet of ${}"
    BET_NOT_WHOLE = "A bet is a whole number of dollars from ${1} to ${0}"
    BET_TOO_SMALL = "The smallest bet is ${}"
    BET_OVER_BANK = "You cannot bet more than the ${} in your bank"
    BET_OVER_LIMIT = "The table's limit is ${}"
    BETS_OVER_BANK = "The bets add up to ${}, but your bank has ${}"
    ONE_SPOT = "This table has one spot, for one bet and no other players"
    OWN_SPOTS = "You can play 1 to {} spots"
    TOO_MANY_SPOTS = "This table has {} spots"

    MINIMUM_OVER_BANK = "The smallest bet, ${}, is more than the bank of ${}"
    MINIMUM_OVER_LIMIT = "The smallest bet, ${}, is more than the table's limit of ${}"
    LIMIT_TOO_HIGH = "A table's limit is ${} at most"
    BANK_TOO_HIGH = "A game starts with ${} at most"
    CUT_TOO_DEEP = "The cut must leave at least {} cards"


@dataclass(frozen=True)
class Refusal:
    reason: Reason
    # What the reason speaks of: dollars, totals, a number of hands or cards, or a move.
    values: tuple[int | Move, ...] = ()

    def __str__(self) -> str:
        return self.reason.value.format(*self.values)


class UnplayableRules(ValueError):
    """Rules under which no game can be played."""

    def __init__(self, refusal: Refusal, field: str = "") -> None:
        super().__init__(refusal, field)
        self.refusal, self._field = refusal, field

    def __str__(self) -> str:
        return f"{self._field}: {self.refusal}" if self._field else str(self.refusal)


def shown(given: object) -> str:
    """What a program gave, for an error's message. Python refuses to write out the longest ints."""
    if isinstance(given, int) and abs(given) >= 10**30:
        return f"{Decimal(given):.0e}"
    return repr(given)
