"""Why a move or a bet is not allowed."""

from blackjack.engine.rules import Reason, Refusal
from blackjack.ui.text.numbers import dollars
from blackjack.ui.text.translation import Phrase

_SENTENCES = {
    Reason.NO_SUCH_MOVE: Phrase("This table does not have that move."),
    Reason.NOT_DEALT: Phrase("Deal first."),
    Reason.ROUND_OVER: Phrase("The round is over."),
    Reason.NO_INSURANCE: Phrase("Insurance is not on offer."),
    Reason.INSURANCE_FIRST: Phrase("Answer the offer of insurance first."),
    Reason.DEALERS_TURN: Phrase("Wait for the dealer."),
    Reason.DOUBLE_NEEDS_TWO_CARDS: Phrase("You can double only on two cards."),
    Reason.DOUBLE_AFTER_SPLIT: Phrase("The house rules allow no double after a split."),
    Reason.DOUBLE_NEEDS_MONEY: Phrase("Doubling needs another {amount}."),
    Reason.SPLIT_NEEDS_PAIR: Phrase("Splitting needs two cards of equal value."),
    Reason.TOO_MANY_HANDS: Phrase("You can split to {last} hands at most."),
    Reason.SPLIT_NEEDS_MONEY: Phrase("Splitting needs another {amount}."),
    Reason.SURRENDER_AFTER_SPLIT: Phrase("You cannot surrender after a split."),
    Reason.SURRENDER_NEEDS_TWO_CARDS: Phrase("You can surrender only your first two cards."),
    Reason.IN_ROUND: Phrase("Finish this round first."),
    Reason.NO_BETS: Phrase("This table has no bets."),
    Reason.GAME_OVER: Phrase("The game is over."),
    Reason.BET_NOT_WHOLE: Phrase(
        "A bet is a whole number of dollars, from {amount} to {first_amount}."
    ),
    Reason.BET_TOO_SMALL: Phrase("The smallest bet is {amount}."),
    Reason.BET_OVER_BANK: Phrase("You cannot bet more than the {amount} in your bank."),
    Reason.BET_OVER_LIMIT: Phrase("The table's limit is {amount}."),
    Reason.TABLE_FULL: Phrase("With one deck, the table has room for {last} hands."),
    Reason.BETS_OVER_BANK: Phrase(
        "Your bets add up to {first_amount}, but your bank has {amount}."
    ),
    Reason.ONE_SPOT: Phrase("This table has only one spot."),
    Reason.OWN_SPOTS: Phrase("You can play {last} spots at most."),
    Reason.TOO_MANY_SPOTS: Phrase("The table has only {last} spots."),
    Reason.DRAW_SPLIT_ACES: Phrase("A split ace gets only one card."),
    Reason.DOUBLE_SPLIT_ACES: Phrase("You cannot double a split ace."),
    Reason.DOUBLE_NEEDS_TOTAL: Phrase("You can double only on hard {first} to {last}."),
    Reason.RESPLIT_ACES: Phrase("The house rules allow aces to be split only once."),
    Reason.SURRENDER_AGAINST_ACE: Phrase("With no hole card, you cannot surrender against an ace."),
    Reason.BANK_BELOW_MINIMUM: Phrase("The game is over: your bank is below {amount}."),
    Reason.MINIMUM_OVER_BANK: Phrase(
        "The smallest bet, {first_amount}, is more than the bank of {amount}."
    ),
    Reason.MINIMUM_OVER_LIMIT: Phrase(
        "The smallest bet, {first_amount}, is more than the limit of {amount}."
    ),
    Reason.LIMIT_TOO_HIGH: Phrase("A table's limit is {amount} at most."),
    Reason.BANK_TOO_HIGH: Phrase("A game starts with {amount} at most."),
    Reason.CUT_TOO_DEEP: Phrase("The cut must leave at least {last} cards."),
}


def why_not(refusal: Refusal) -> str:
    numbers = [value for value in refusal.values if isinstance(value, int)] or [0]
    sentence = _SENTENCES[refusal.reason]
    if not refusal.values:
        return sentence()
    return sentence(
        first=numbers[0],
        last=numbers[-1],
        first_amount=dollars(numbers[0]),
        amount=dollars(numbers[-1]),
    )
