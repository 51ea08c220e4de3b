"""The words of the questions before a game is given up."""

from blackjack.engine.view import TableView
from blackjack.ui.text.numbers import dollars
from blackjack.ui.text.translation import Phrase, together, tr

KEEP_PLAYING = Phrase("Keep playing")
ROUND_IS_LOST = Phrase("The round in play will count as lost.")


def what_a_new_game_costs(view: TableView) -> str:
    ends = tr("This game, with {bank} in the bank, will end and stay in your history.")
    return together(ends.format(bank=dollars(view.bank)), ROUND_IS_LOST() * view.in_round)


def new_bank(view: TableView) -> str:
    return tr("Your new game starts with {bank}.").format(bank=dollars(view.rules.bank))
