"""Which bets and seatings are allowed, and the chips in which bets are made."""

from collections.abc import Sequence

from blackjack.engine.hand import Hand
from blackjack.engine.rules import Reason, Refusal, Rules
from blackjack.engine.view import Spot, TableView

CHIPS = (1, 5, 25, 100, 500, 1000, 5000)
MOST_OWN_SPOTS = 3
_CHIPS_OFFERED = 5


def most_allowed(view: TableView) -> int:
    return min(view.rules.max_bet, view.bank)


def bet_refusal(view: TableView, bet: object) -> Refusal | None:
    """Why one spot cannot be dealt for this bet, or None if it can."""
    rules = view.rules
    if view.in_round:
        return Refusal(Reason.IN_ROUND)
    if not rules.betting:
        return None if bet is None else Refusal(Reason.NO_BETS)
    if view.game_over:
        if view.bank:
            return Refusal(Reason.BANK_BELOW_MINIMUM, (rules.min_bet,))
        return Refusal(Reason.GAME_OVER)
    if not isinstance(bet, int) or isinstance(bet, bool):
        return Refusal(Reason.BET_NOT_WHOLE, (most_allowed(view), rules.min_bet))
    if bet < rules.min_bet:
        return Refusal(Reason.BET_TOO_SMALL, (rules.min_bet,))
    if bet > most_allowed(view):
        if view.bank < rules.max_bet:
            return Refusal(Reason.BET_OVER_BANK, (view.bank,))
        return Refusal(Reason.BET_OVER_LIMIT, (rules.max_bet,))
    return None


def seating_refusal(rules: Rules, own: int, before: int, after: int) -> Refusal | None:
    """Why the player cannot have so many spots between so many others, or None if they can."""
    if rules.max_spots == 1 and (own, before, after) != (1, 0, 0):
        return Refusal(Reason.ONE_SPOT)
    if not 1 <= own <= MOST_OWN_SPOTS:
        return Refusal(Reason.OWN_SPOTS, (MOST_OWN_SPOTS,))
    if before + own + after > rules.max_spots:
        return Refusal(Reason.TOO_MANY_SPOTS, (rules.max_spots,))
    return None


def deal_refusal(
    view: TableView, bets: Sequence[int | None], before: int = 0, after: int = 0
) -> Refusal | None:
    """Why a round cannot be dealt with a bet for each of the player's spots, or None if it can."""
    seating = seating_refusal(view.rules, len(bets), before, after)
    if refusal := seating or next(filter(None, (bet_refusal(view, bet) for bet in bets)), None):
        return refusal
    staked = sum(filter(None, bets))
    return Refusal(Reason.BETS_OVER_BANK, (staked, view.bank)) if staked > view.bank else None


def seat(rules: Rules, bets: Sequence[int], before: int = 0, after: int = 0) -> tuple[Spot, ...]:
    """The spots as a round opens: the player's, with computer players before and after them."""
    other = (rules.min_bet * rules.betting, True)
    seats = [*[other] * before, *((bet, False) for bet in bets), *[other] * after]
    return tuple(
        Spot(bet=bet, computer=computer, hands=(Hand(stake=bet, spot=place),))
        for place, (bet, computer) in enumerate(seats)
    )


def chips_offered(rules: Rules) -> tuple[int, ...]:
    """The chips that a table offers for making a bet. They can always make the smallest."""
    chips = [value for value in CHIPS if value <= rules.max_bet]
    # Small change goes where the next chip can make the smallest bet as well.
    while len(chips) > 1 and rules.min_bet % chips[1] == 0:
        if len(chips) <= _CHIPS_OFFERED and 5 * chips[0] >= rules.min_bet:
            break
        del chips[0]
    for spare in (500, 5000):
        if len(chips) > _CHIPS_OFFERED:
            chips.remove(spare)
    return tuple(chips)


def stack(amount: int) -> list[int]:
    """The fewest chips that add up to an amount, the largest first."""
    chips = []
    for value in reversed(CHIPS):
        count, amount = divmod(amount, value)
        chips += [value] * count
    return chips
