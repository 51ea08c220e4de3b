"""What a screen reader is told beyond the words on show."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import count

from blackjack.engine.cards import Card
from blackjack.engine.hand import Hand
from blackjack.engine.tables import Table
from blackjack.engine.view import Phase, TableView
from blackjack.ui.text import felt, verdicts
from blackjack.ui.text import rules as rule_words
from blackjack.ui.text.cards import card_name
from blackjack.ui.text.numbers import dollars
from blackjack.ui.text.translation import sentence, tr


def arrival(table: Table, view: TableView) -> list[str]:
    """The table and its printed rules."""
    printed = [
        rule_words.table_name(table),
        rule_words.headline(view.rules),
        *rule_words.terms(view.rules),
    ]
    return [*map(sentence, printed), *bank(view)]


def bank(view: TableView) -> list[str]:
    return [sentence(felt.BANK(amount=dollars(view.bank)))] if view.rules.betting else []


def new_cards(before: TableView | None, after: TableView, cast: Sequence[str]) -> list[str]:
    """Name the cards that have come, however many steps were skipped. With no `before`, all."""
    others, own, piles = iter(cast), count(1), []
    for place, spot in enumerate(after.spots):
        if spot.computer:
            owner = felt.PLAYERS[next(others)]()
        elif len(after.own_spots) > 1:
            owner = tr("Your spot {number}").format(number=next(own))
        else:
            owner = felt.NAMES["player"]()
        piles.append(
            (owner, _cards(spot.hands) - _cards(before.spots[place].hands if before else ()))
        )
    piles.append(
        (felt.NAMES["dealer"](), _dealers(after) - (_dealers(before) if before else Counter()))
    )
    line = tr("{owner}: {cards}.", "whose cards, and their names")
    return [
        line.format(owner=owner, cards=", ".join(map(card_name, cards.elements())))
        for owner, cards in piles
        if cards.total()
    ]


def question(view: TableView) -> list[str]:
    return [felt.insurance_question(view)] if view.phase is Phase.INSURANCE else []


def ending(view: TableView, run: int) -> list[str]:
    if view.phase is not Phase.SETTLED or view.sat_out:
        return []
    lines = []
    for index, hand in enumerate(view.hands if len(view.hands) > 1 else ()):
        lines += [felt.hand_number(view, index), sentence(verdicts.hand_result(hand))]
    lines.append(sentence(verdicts.verdict(view, run)))
    return [*lines, sentence(felt.WINNERS[view.winner]())] if view.winner else lines


def _dealers(view: TableView) -> Counter[Card | None]:
    return _cards([view.dealer]) + Counter({None: view.face_down})


def _cards(hands: Iterable[Hand]) -> Counter[Card | None]:
    return Counter(card for hand in hands for card in hand.cards)
