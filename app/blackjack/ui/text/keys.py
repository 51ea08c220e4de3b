"""The letter keys of the table, and the words of the dialog that changes them."""

from blackjack.engine.view import Move
from blackjack.ui.text import commands, counting
from blackjack.ui.text.commands import Words
from blackjack.ui.text.translation import Phrase, tr

# In the order in which the option holds them.
# A language's keys follow its words. No two may be the same, or one of FIXED.
USUAL: dict[str, Phrase] = {
    Move.DRAW: Phrase("D", "the key of Draw"),
    Move.HOLD: Phrase("H", "the key of Hold"),
    Move.DOUBLE: Phrase("U", "the key of Double"),
    Move.SPLIT: Phrase("P", "the key of Split"),
    Move.SURRENDER: Phrase("R", "the key of Surrender"),
    Move.INSURE: Phrase("I", "the key of Insure"),
    Move.DECLINE: Phrase("N", "the key of No insurance"),
    "hint": Phrase("T", "the key of Hint"),
}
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
TITLE = Phrase("Keys")
HOW = Phrase("Type a letter for each move.")
RESET = Phrase("Use the usual keys")
NEEDS_A_LETTER = Phrase("“{action}” needs a letter.")
CLASH = Phrase("{key} cannot be the key of both “{first}” and “{second}”.")


def keys_now(keys: dict[str, str]) -> str:
    line = tr("The key {draw} now takes a card, and {keep} keeps the hand.")
    return line.format(draw=keys[Move.DRAW], keep=keys[Move.HOLD])
