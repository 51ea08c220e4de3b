"""The letter keys of the table, and the words of the dialog that changes them."""

from blackjack.engine.view import Move
from blackjack.ui.text import commands, counting
from blackjack.ui.text.commands import Words
from blackjack.ui.text.translation import Phrase, tr

NAMES = {str(move): words.label for move, words in commands.MOVES.items()}
NAMES["hint"] = commands.HINT.label
FIXED = {
    "B": commands.TYPE_BET.label,
    "C": commands.CHART_BESIDE.label,
    "M": commands.SOUND.label,
    "Q": counting.ANSWER.label,
    "W": commands.TWICE.label,
    "X": commands.MOST.label,
}

OPEN = Words(Phrase("Keys…"), Phrase("Change the keys of the moves."))


def keys_now(keys: dict[str, str]) -> str:
    line = tr("The key {draw} now takes a card, and {keep} keeps the hand.")
    return line.format(draw=keys[Move.DRAW], keep=keys[Move.HOLD])
