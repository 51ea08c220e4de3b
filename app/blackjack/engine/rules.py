"""The rules of a table, as data, and the reasons for which they refuse something."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, fields
from decimal import Decimal
from enum import Enum
from typing import Any, NamedTuple

# The hard totals that may be doubled under each `double_on`; None for any two cards.
DOUBLE_TOTALS = {"any": None, "9-11": range(9, 12), "10-11": range(10, 12)}
HIGHEST_LIMIT = 10_000
HIGHEST_BANK = 1_000_000
_CUTS = (0, 0.5, 0.55, 0.6, 0.65, 0.7, 0.75, 0.8, 0.85, 0.9)


class HouseRule(NamedTuple):
    """A rule that a player may choose. For programs, `Rules` allows more than is offered here."""

    # In the exported history.
    column: str
    # In the order to offer them; or a range, for an amount that is typed.
    offered: Sequence[Any]


def _house_rule(default: object, column: str, offered: Sequence[Any] = (False, True)) -> Any:
    return field(default=default, metadata={HouseRule: HouseRule(column, offered)})


@dataclass(frozen=True, kw_only=True)
class Rules:
    """What differs between tables. The defaults are Classic's."""

    name: str
    # False when an ace always counts 11.
    soft_aces: bool = True
    face_down_card: bool = True
    blackjacks_tie: bool = False
    # False where the dealer's blackjack only ties a 21 of three or more cards.
    blackjack_beats_21: bool = False
    dealer_peeks: bool = False
    insurance: bool = False
    double: bool = False
    # The player's and the computer players' together.
    max_spots: int = 1

    # The house rules, in the order of their exported columns. So a new one comes last.
    decks: int = _house_rule(1, "Decks", (1, 2, 4, 6, 8))
    # The share of the cards dealt before a shuffle; 0 shuffles before every round.
    shuffle_after: float = _house_rule(0, "Percent dealt before a shuffle", _CUTS)
    dealer_draws_soft_17: bool = _house_rule(False, "Dealer draws on soft 17")
    # None where a two-card 21 is an ordinary 21.
    blackjack_pays: tuple[int, int] | None = _house_rule((3, 2), "Blackjack pays", ((3, 2), (6, 5)))
    double_on: str = _house_rule("any", "Double on", tuple(DOUBLE_TOTALS))
    double_after_split: bool = _house_rule(False, "Double after a split")
    surrender: bool = _house_rule(False, "Surrender")
    # For each spot.
    max_hands: int = _house_rule(1, "Most hands", (2, 3, 4))
    resplit_aces: bool = _house_rule(False, "Resplit aces")
    draw_split_aces: bool = _house_rule(False, "Draw to split aces")
    # The dealer's second card comes after the player's turn. It overrides `face_down_card` and
    # `dealer_peeks`, so ask `one_card_up` and `peeks`.
    no_hole_card: bool = _house_rule(False, "No hole card")
    min_bet: int = _house_rule(1, "Smallest bet", range(1, HIGHEST_LIMIT + 1))
    max_bet: int = _house_rule(100, "Largest bet", range(1, HIGHEST_LIMIT + 1))
    # 0 at a table without money.
    bank: int = _house_rule(500, "Starting bank", range(1, HIGHEST_BANK + 1))

    def __post_init__(self) -> None:
        for rule, (plain, wanted) in _CHECKS.items():
            given = getattr(self, rule)
            try:
                # So that 0 is False and 1e6 an int, wherever a rule is used.
                object.__setattr__(self, rule, plain(given))
            except (TypeError, ValueError, ArithmeticError):
                raise ValueError(f"{rule} is {wanted}, not {shown(given)}") from None
        # With the usual minimum any limits pass, as a table without money needs them to.
        if self.min_bet != 1 and (refusal := self.limits_refusal()):
            raise UnplayableRules(refusal, "min_bet")

    def limits_refusal(self) -> "Refusal | None":
        """Why no bet could be made in a new game, or None if one could."""
        if self.min_bet < 1:
            return Refusal(Reason.BET_TOO_SMALL, (1,))
        if self.min_bet > self.bank:
            return Refusal(Reason.MINIMUM_OVER_BANK, (self.min_bet, self.bank))
        if self.min_bet > self.max_bet:
            return Refusal(Reason.MINIMUM_OVER_LIMIT, (self.min_bet, self.max_bet))
        return None

    @property
    def betting(self) -> bool:
        return self.bank > 0

    @property
    def one_card_up(self) -> bool:
        """Whether the player moves knowing only one of the dealer's cards."""
        return self.face_down_card or self.no_hole_card

    @property
    def peeks(self) -> bool:
        """Whether a dealer's blackjack ends the round before the player moves."""
        return self.dealer_peeks and not self.no_hole_card

    @property
    def double_totals(self) -> range | None:
        return DOUBLE_TOTALS[self.double_on]

    def dealer_draws(self, total: Any, soft: Any) -> Any:
        """For one hand, or for NumPy's arrays of them."""
        return (total < 17) | ((total == 17) & soft & self.dealer_draws_soft_17)

    def doubles_on(self, total: int, *, soft: bool) -> bool:
        """Whether `double_on` admits two cards of this total."""
        totals = self.double_totals
        return totals is None or (total in totals and not soft)

    def surrenders_against(self, up_card: int) -> bool:
        """The up-card is a value: 1 for an ace."""
        return self.surrender and not (self.no_hole_card and up_card == 1)


# Both are by field. CHOICES leaves out the amounts.
HOUSE_RULES: dict[str, HouseRule] = {
    it.name: it.metadata[HouseRule] for it in fields(Rules) if it.metadata
}
CHOICES = {rule: it.offered for rule, it in HOUSE_RULES.items() if isinstance(it.offered, tuple)}


def _one_of(*choices: Any) -> Callable[[Any], Any]:
    return lambda given: choices[choices.index(given)]


def _whole(given: Any) -> int:
    if given < 0 or given != int(given):
        raise ValueError
    return int(given)


def _share(given: Any) -> Any:
    if not 0 <= given < 1:
        raise ValueError
    return float(given) if given else 0


def _odds(given: Any) -> tuple[int, int] | None:
    if given is None:
        return None
    pays, per = map(_whole, given)
    if min(pays, per) < 1 or max(pays, per) > 1_000_000:
        raise ValueError
    return pays, per


# For each rule, what gives its plain form or raises, and what to call a right value. A house rule
# needs a line of its own only if a program may go beyond its choices.
_CHECKS: dict[str, tuple[Callable[[Any], Any], str]] = {
    **{rule: (_one_of(*choices), f"one of {choices}") for rule, choices in CHOICES.items()},
    "decks": (_one_of(*range(1, 9)), "a whole number from 1 to 8"),
    "max_hands": (_one_of(*range(1, 5)), "a whole number from 1 to 4"),
    "max_spots": (_one_of(*range(1, 6)), "a whole number from 1 to 5"),
    "shuffle_after": (_share, "a share from 0 to below 1"),
    "blackjack_pays": (_odds, "two whole numbers from 1 to 1,000,000, such as (3, 2)"),
    "bank": (_whole, "a whole number of dollars, 0 or more"),
    "min_bet": (_whole, "a whole number of dollars, 1 or more"),
    "max_bet": (_whole, "a whole number of dollars, 0 or more"),
    **{it.name: (_one_of(False, True), "True or False") for it in fields(Rules) if it.type is bool},
}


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


class Refusal(NamedTuple):
    reason: Reason
    # What the reason speaks of: dollars, totals, a number of hands or cards, or a move.
    values: tuple[int | str, ...] = ()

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
