"""The labels on the felt, what it asks of the player, and what a screen reader is told of it."""

import itertools
from collections import Counter
from collections.abc import Iterable, Sequence

from blackjack.coach.counting import System, running_count, true_count
from blackjack.engine.cards import Card
from blackjack.engine.hand import Hand, is_blackjack
from blackjack.engine.tables import Table
from blackjack.engine.view import Move, Phase, TableView, even_money, insurance_price
from blackjack.ui.text import rules as rule_words
from blackjack.ui.text import verdicts
from blackjack.ui.text.cards import card_name, dealer_shows, total
from blackjack.ui.text.numbers import dollars, signed_number
from blackjack.ui.text.translation import Phrase, sentence, together, tr, with_commas

NAMES = {"dealer": Phrase("Dealer"), "player": Phrase("Player")}
WINNERS = {"dealer": Phrase("Dealer has won the hand"), "player": Phrase("Player has won the hand")}
# The computer players, by the ids of their faces.
PLAYERS = {
    "fox": Phrase("Fox", "a player's name"),
    "owl": Phrase("Owl", "a player's name"),
    "bear": Phrase("Bear", "a player's name"),
    "hare": Phrase("Hare", "a player's name"),
    "frog": Phrase("Frog", "a player's name"),
    "tortoise": Phrase("Tortoise", "a player's name"),
    "parrot": Phrase("Parrot", "a player's name"),
    "cat": Phrase("Cat", "a player's name"),
    "wolf": Phrase("Wolf", "a player's name"),
    "raven": Phrase("Raven", "a player's name"),
}
# The places of the Tour, and the felts that are earned by winning there.
PLACE_NAMES = {
    "harbour": Phrase("The Harbour"),
    "riverboat": Phrase("The Riverboat"),
    "desert": Phrase("The Saloon"),
    "train": Phrase("The Night Train"),
    "mountain": Phrase("The Lodge"),
    "palace": Phrase("The Palace"),
}
BANK = Phrase("Bank {amount}")
INVITATION = Phrase("Choose your bet, then press Deal.")


def stake(amount: int, view: TableView) -> str:
    """The words under the next bet."""
    if not amount:
        return ""
    if view.phase is not Phase.SETTLED:
        return dollars(amount)
    words = tr("Your last {amount}") if amount == view.bank else tr("Next bet {amount}")
    return words.format(amount=dollars(amount))


def cards_left(view: TableView) -> str:
    return tr("%Ln cards left", "%Ln card left", view.cards_left)


def count(view: TableView, system: System) -> str:
    running = signed_number(running_count(view, system))
    if not system.needs_true_count:
        return tr("Count {running}").format(running=running)
    true = signed_number(true_count(view, system), 1)
    return tr("Count {running}, true {true}").format(running=running, true=true)


def status(view: TableView, *, totals: bool = True) -> str:
    """What happened and why, or what to do next."""
    if view.phase is Phase.WAITING:
        return INVITATION() if view.rules.betting and not view.game_over else ""
    lasting_shoe = view.rules.shuffle_after > 0
    lines = [tr("The shoe has been shuffled.")] if view.shuffled and lasting_shoe else []
    if view.phase is Phase.SETTLED:
        lines.append(verdicts.explanation(view))
        if lasting_shoe and view.shuffle_due and not view.game_over:
            lines.append(tr("The shoe will be shuffled next."))
    elif view.phase is Phase.PLAYING:
        lines += _prompt(view, totals)
    elif view.phase is Phase.INSURANCE:
        if len(view.hands) > 1:
            lines.append(hand_number(view, view.hands.index(view.hand)))
        lines.append(tr("The dealer shows an ace."))
    return together(*lines)


def hand_number(view: TableView, index: int) -> str:
    return tr("Hand {number} of {hands}.").format(number=index + 1, hands=len(view.hands))


def _prompt(view: TableView, totals: bool) -> list[str]:
    hand, lines = view.hand, []
    if len(view.hands) > 1:
        lines.append(hand_number(view, view.active or 0))
    if view.insurance_net and len(hand.cards) == 2 and not (view.active or hand.from_split):
        lost = tr("The dealer has no blackjack, so insurance loses {amount}.")
        lines.append(lost.format(amount=dollars(view.insurance)))
    if len(view.dealer.cards) == 1:
        position = tr("You have {hand} and the dealer shows {dealer}.")
    else:
        position = tr("You have {hand} and the dealer has {dealer}.")
    if totals:
        lines.append(position.format(hand=total(hand), dealer=dealer_shows(view)))
    if view.moves == {Move.SPLIT, Move.HOLD}:
        return [*lines, tr("Split again, or hold?")]
    simple = view.moves == {Move.DRAW, Move.HOLD}
    return [*lines, tr("Draw a card, or hold?") if simple else tr("It is your move.")]


def insurance_question(view: TableView) -> str:
    price = dollars(insurance_price(view))
    if sure := even_money(view):
        question = tr("Take even money? Insuring for {price} makes {amount} a sure win.")
        return question.format(price=price, amount=dollars(sure))
    if is_blackjack(view.rules, view.hand):
        question = tr(
            "Insure your blackjack for {price}? It pays 2 to 1 if the dealer has one too."
        )
    else:
        question = tr("Insure for {price}? It pays 2 to 1 if the dealer has blackjack.")
    return question.format(price=price)


# For a screen reader


def arrival(table: Table, view: TableView) -> list[str]:
    """The table and its printed rules."""
    printed = [
        rule_words.table_name(table),
        rule_words.headline(view.rules),
        *rule_words.terms(view.rules),
    ]
    return [*map(sentence, printed), *spoken_bank(view)]


def spoken_bank(view: TableView) -> list[str]:
    return [sentence(BANK(amount=dollars(view.bank)))] if view.rules.betting else []


def new_cards(before: TableView | None, after: TableView, names: Sequence[str] = ()) -> list[str]:
    """Name the cards that have come, however many steps were skipped. With no `before`, all.

    In a match, each seat has one of the `names`.
    """
    others, own, piles = iter(PLAYERS), itertools.count(1), []
    for place, spot in enumerate(after.spots):
        if names:
            owner = names[place]
        elif spot.computer:
            owner = PLAYERS[next(others)]()
        elif len(after.own_spots) > 1:
            owner = tr("Your spot {number}").format(number=next(own))
        else:
            owner = NAMES["player"]()
        piles.append(
            (owner, _cards(spot.hands) - _cards(before.spots[place].hands if before else ()))
        )
    piles.append((NAMES["dealer"](), _dealers(after) - (_dealers(before) if before else Counter())))
    line = tr("{owner}: {cards}.", "whose cards, and their names")
    return [
        line.format(owner=owner, cards=with_commas(map(card_name, cards.elements())))
        for owner, cards in piles
        if cards.total()
    ]


def ending(view: TableView, run: int) -> list[str]:
    if view.phase is not Phase.SETTLED or view.sat_out:
        return []
    lines = []
    for index, hand in enumerate(view.hands if len(view.hands) > 1 else ()):
        lines += [hand_number(view, index), sentence(verdicts.hand_result(hand))]
    lines.append(sentence(verdicts.verdict(view, run)))
    return [*lines, sentence(WINNERS[view.winner]())] if view.winner else lines


def _dealers(view: TableView) -> Counter[Card | None]:
    return _cards([view.dealer]) + Counter({None: view.face_down})


def _cards(hands: Iterable[Hand]) -> Counter[Card | None]:
    return Counter(card for hand in hands for card in hand.cards)
