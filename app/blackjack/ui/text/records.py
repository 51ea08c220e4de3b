"""The words of Records, of milestones, and of the strip of results at the table."""

from collections.abc import Iterable

from PySide6.QtCore import QLocale

from blackjack.ui.text.numbers import percent
from blackjack.ui.text.translation import Phrase, tr

ABOUT_STRIP = Phrase("Your last ten rounds, the newest at the right: ▲ won, ▼ lost, – even.")

HIGHEST_BANKS = Phrase("Highest banks")
LONGEST_GAMES = Phrase("Longest games")
GAME_AND_DAY = Phrase("Game {number}, {date}")
ACCURACY = Phrase("Right moves over time")
NO_MOVES = Phrase("You have had no move to make yet.")
NOT_REVIEWED = Phrase("The coach is reviewing your rounds…")

FOR_SKILL = Phrase("Milestones for skill")
FOR_RARE_HANDS = Phrase("Rare hands")
PER_TABLE = Phrase("Each table has its own records. The Tour does not count here.")
MILESTONE = Phrase("Milestone: {name}. {meaning}")
REACHED = Phrase("Reached on {date}")
SO_FAR = Phrase("{done} of {needed}", "progress towards a milestone")
SPOKEN_MILESTONE = Phrase("{name}. {meaning} {state}")
# The name of each, and what it takes.
MILESTONES = {
    "ten": (Phrase("A clean start"), Phrase("10 rounds in a row without a mistake.")),
    "thirty": (Phrase("A steady hand"), Phrase("30 rounds in a row without a mistake.")),
    "hundred": (Phrase("A clean hundred"), Phrase("100 rounds in a row without a mistake.")),
    "threeHundred": (Phrase("Mastery"), Phrase("300 rounds in a row without a mistake.")),
    "longHand": (Phrase("Step by step"), Phrase("A flawless round of four moves or more.")),
    "steady": (
        Phrase("A cool head"),
        Phrase("No mistake through five losses in a row, with no tie."),
    ),
    "blackjack": (Phrase("First blackjack"), Phrase("21 with your first two cards.")),
    "twoBlackjacks": (Phrase("Back to back"), Phrase("Two blackjacks in a row.")),
    "bothBlackjack": (Phrase("Face to face"), Phrase("A blackjack for you and for the dealer.")),
    "fiveCards": (Phrase("The long way"), Phrase("21 with five cards or more.")),
    "spades": (Phrase("The black jack"), Phrase("A blackjack of the ace and jack of spades.")),
    "sevens": (Phrase("Three sevens"), Phrase("21 with 7, 7 and 7.")),
}


def latest_results(nets: Iterable[int]) -> str:
    results = [tr("Won") if net > 0 else tr("Lost") if net else tr("Even") for net in nets]
    listed = QLocale().createSeparatedList(results)
    return tr("Your last rounds, the oldest first: {results}.").format(results=listed)


def rounds(count: int) -> str:
    return tr("%Ln rounds", "%Ln round", count)


def accuracy_chart(first: float, last: float) -> str:
    line = tr("Chart of your right moves: {first} at first, and {last} lately")
    return line.format(first=percent(first), last=percent(last))
