"""Cards, hands and moves, as they are named in sentences."""

from blackjack.engine.cards import Card
from blackjack.engine.hand import Hand
from blackjack.engine.view import Move, TableView
from blackjack.ui.text.translation import Phrase, tr

_RANKS = {
    "A": Phrase("Ace"),
    "2": Phrase("Two"),
    "3": Phrase("Three"),
    "4": Phrase("Four"),
    "5": Phrase("Five"),
    "6": Phrase("Six"),
    "7": Phrase("Seven"),
    "8": Phrase("Eight"),
    "9": Phrase("Nine"),
    "10": Phrase("Ten"),
    "J": Phrase("Jack"),
    "Q": Phrase("Queen"),
    "K": Phrase("King"),
}
_SUITS = {
    "S": Phrase("{rank} of spades"),
    "H": Phrase("{rank} of hearts"),
    "D": Phrase("{rank} of diamonds"),
    "C": Phrase("{rank} of clubs"),
}
MOVES = {
    Move.DRAW: Phrase("Draw", "take another card"),
    Move.HOLD: Phrase("Hold", "take no more cards"),
    Move.DOUBLE: Phrase("Double"),
    Move.SPLIT: Phrase("Split"),
    Move.SURRENDER: Phrase("Surrender"),
    Move.INSURE: Phrase("Insure"),
    Move.DECLINE: Phrase("No insurance"),
}


def card_name(card: Card | None) -> str:
    """None is a card that lies face down."""
    return _SUITS[card.suit](rank=_RANKS[card.rank]()) if card else tr("Face-down card")


def score(hand: Hand) -> str:
    """The total, as a label shows it."""
    return tr("Soft {total}").format(total=hand.total) if _counts_as_soft(hand) else str(hand.total)


def total(hand: Hand) -> str:
    """For the middle of a sentence."""
    return tr("soft {total}").format(total=hand.total) if _counts_as_soft(hand) else str(hand.total)


def hand_in_play(view: TableView) -> str:
    """For the middle of a sentence. A pair that can be split is named as one."""
    if Move.SPLIT not in view.moves:
        return total(view.hand)
    card = view.hand.cards[0].value
    return tr("a pair of aces") if card == 1 else tr("a pair of {card}s").format(card=card)


def dealer_shows(view: TableView) -> str:
    """For the middle of a sentence."""
    cards = view.dealer.cards
    return up_card_name(cards[0].value) if len(cards) == 1 else str(view.dealer.total)


def up_card_name(value: int) -> str:
    """For the middle of a sentence."""
    return tr("an ace") if value == 1 else str(value)


def _counts_as_soft(hand: Hand) -> bool:
    return hand.soft and hand.total < 21 and len(hand.cards) > 1
