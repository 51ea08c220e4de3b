"""The rules of a table, as data."""

from collections.abc import Callable
from dataclasses import dataclass, fields
from typing import Any

from blackjack.engine.refusals import Reason, Refusal, UnplayableRules, shown

# The hard totals that may be doubled under each `double_on`; None for any two cards.
DOUBLE_TOTALS = {"any": None, "9-11": range(9, 12), "10-11": range(10, 12)}


@dataclass(frozen=True, kw_only=True)
class Rules:
    """What differs between tables. The defaults are Classic's."""

    name: str
    decks: int = 1
    # The share of the cards dealt before a shuffle; 0 shuffles before every round.
    shuffle_after: float = 0
    # 0 at a table without money.
    bank: int = 500
    min_bet: int = 1
    max_bet: int = 100
    # False when an ace always counts 11.
    soft_aces: bool = True
    face_down_card: bool = True
    # The dealer's second card comes after the player's turn. It overrides `face_down_card` and
    # `dealer_peeks`, so ask `one_card_up` and `peeks`.
    no_hole_card: bool = False
    # None where a two-card 21 is an ordinary 21.
    blackjack_pays: tuple[int, int] | None = (3, 2)
    blackjacks_tie: bool = False
    # False where the dealer's blackjack only ties a 21 of three or more cards.
    blackjack_beats_21: bool = False
    dealer_peeks: bool = False
    dealer_draws_soft_17: bool = False
    insurance: bool = False
    double: bool = False
    double_on: str = "any"
    double_after_split: bool = False
    surrender: bool = False
    # For each spot.
    max_hands: int = 1
    resplit_aces: bool = False
    draw_split_aces: bool = False
    # The player's and the computer players' together.
    max_spots: int = 1

    def __post_init__(self) -> None:
        for field, (plain, wanted) in _CHECKS.items():
            given = getattr(self, field)
            try:
                # So that 0 is False and 1e6 an int, wherever a rule is used.
                object.__setattr__(self, field, plain(given))
            except (TypeError, ValueError, ArithmeticError):
                raise ValueError(f"{field} is {wanted}, not {shown(given)}") from None
        # With the usual minimum any limits pass, as a table without money needs them to.
        if self.min_bet != 1 and (refusal := self.limits_refusal()):
            raise UnplayableRules(refusal, "min_bet")

    def limits_refusal(self) -> Refusal | None:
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


# For each rule, what gives its plain form or raises, and what to call a right value.
_CHECKS: dict[str, tuple[Callable[[Any], Any], str]] = {
    "decks": (_one_of(*range(1, 9)), "a whole number from 1 to 8"),
    "max_hands": (_one_of(*range(1, 5)), "a whole number from 1 to 4"),
    "max_spots": (_one_of(*range(1, 6)), "a whole number from 1 to 5"),
    "shuffle_after": (_share, "a share from 0 to below 1"),
    "blackjack_pays": (_odds, "two whole numbers from 1 to 1,000,000, such as (3, 2)"),
    "double_on": (_one_of(*DOUBLE_TOTALS), '"any", "9-11" or "10-11"'),
    "bank": (_whole, "a whole number of dollars, 0 or more"),
    "min_bet": (_whole, "a whole number of dollars, 1 or more"),
    "max_bet": (_whole, "a whole number of dollars, 0 or more"),
    **{it.name: (_one_of(False, True), "True or False") for it in fields(Rules) if it.type is bool},
}
