"""Counting cards: the drills, and the question at the table."""

from functools import partial

from blackjack.engine.cards import Card
from blackjack.ui.text.cards import card_name
from blackjack.ui.text.commands import Words
from blackjack.ui.text.numbers import number, signed_number
from blackjack.ui.text.translation import Phrase, together, tr

WHAT_IS_THE_COUNT = Phrase("What is the running count?")
YOUR_ANSWER = Phrase("Your answer")
ANSWER = Words(Phrase("Answer the question"))
ONE_LESS = Words(Phrase("One less"))
ONE_MORE = Words(Phrase("One more"))
CHECK = Words(Phrase("Check", "see whether an answer is right"))
RIGHT = Phrase("Right.", "of an answer")
WRONG = Phrase("Not quite.", "of an answer")

TITLE = Phrase("Counting cards")
PASSED = Phrase("{passed} of {drills} drills passed.")
START = Phrase("Start", "a drill")
NEXT = Phrase("Next", "question")
NEXT_CARD = Words(Phrase("Next card"))
NO_BEST = Phrase("No best yet")
NEW_BEST = Phrase("That is your best yet!")
PLACE = Phrase("{number} of {questions}", "which question or card is on show")
WHICH_VALUE = Phrase("What does this card add to the count?")
HOW_MANY_DECKS = Phrase("How many decks are left in the shoe?")
WHICH_SUM = Phrase("What do these cards add to the count?")
HELD_BACK = Phrase("Held back", "the cards that were not shown")
KEEP_COUNT = Phrase("Keep the count.")

# By the drill's id.
NAMES = {
    "values": Phrase("Card values"),
    "hands": Phrase("Pairs and hands"),
    "deck": Phrase("Count a deck"),
    "tray": Phrase("Decks left"),
    "true_count": Phrase("True count"),
    "indices": Phrase("Index plays"),
}
EXPLANATIONS = {
    "values": Phrase(
        "High cards favour you, so each low card that leaves the shoe is good news. In the Hi-Lo "
        "count, 2 to 6 add 1, 7 to 9 add nothing, and tens, face cards and aces take 1 away."
    ),
    "hands": Phrase(
        "At a table, cards come several at a time. Take them in at a glance: a high card and a low "
        "one cancel out, so only the rest need counting."
    ),
    "deck": Phrase(
        "Start at 0 and add each card's value: that is the running count. A whole deck comes to 0, "
        "so a few cards are held back. Aim for 30 seconds a deck."
    ),
    "tray": Phrase(
        "A count matters more when few cards are left. Judge the decks in the discard tray, where "
        "each mark is one deck, and take them from the number in the game."
    ),
    "true_count": Phrase(
        "Divide the running count by the decks left, and round down: 2.8 is 2, and −1.2 is −2. "
        "Each point of this true count moves the edge about 0.5% your way."
    ),
    "indices": Phrase(
        "At some true count, called its index, the best move for a hand changes. Those that gain "
        "the most money under your house rules come first."
    ),
}
OWN_PACE = Phrase("My own pace")
PACE = Phrase("Pace", "how fast the cards come")
AT_A_TIME = Phrase("Cards at a time")
GROUPS = {
    "single": Phrase("Single cards"),
    "pair": Phrase("Two at a time", "cards"),
    "hand": Phrase("Whole hands"),
}


def _best_plays(plays: int) -> str:
    return tr("The best {plays} indices").format(plays=number(plays))


HOW_MANY_PLAYS = Words(Phrase("How many indices to learn"))
PLAYS = {plays: partial(_best_plays, plays) for plays in (5, 10, 20, 30, 50)}


def pace(milliseconds: int) -> str:
    """Of a deck whose cards come so far apart, or 0 for the player's own."""
    return deck_time(52 * milliseconds) if milliseconds else OWN_PACE()


def deck_time(milliseconds: int) -> str:
    return tr("{seconds} s a deck", "s is seconds").format(seconds=number(milliseconds / 1000, 1))


def score(right: int, questions: int, milliseconds: int) -> str:
    return tr("{right} of {questions} in {seconds} s", "s is seconds").format(
        right=right, questions=questions, seconds=number(milliseconds / 1000, 1)
    )


def best(result: str, *, passed: bool) -> str:
    return ("✓ " if passed else "") + tr("Best: {result}").format(result=result)


def finished(result: str) -> str:
    return tr("Your result: {result}.").format(result=result)


def needed(right: int) -> str:
    return tr("Get {right} right to pass.").format(right=right)


def marked(right: bool, why: str) -> str:
    return together(RIGHT() if right else WRONG(), why)


def the_count_is(count: int) -> str:
    return tr("The running count is {count}.").format(count=signed_number(count))


def value_of(card: Card, value: int) -> str:
    return tr("{card}: {value}.", "a card, and what it adds to the count").format(
        card=card_name(card), value=signed_number(value)
    )


def values_added(values: list[int]) -> str:
    return tr("{values} make {total}.", "the values of some cards, and their sum").format(
        values=", ".join(map(signed_number, values)), total=signed_number(sum(values))
    )


def decks(amount: float) -> str:
    """Whole, or to a half or a quarter."""
    return number(amount, 0 if amount % 1 == 0 else 1 if amount % 0.5 == 0 else 2)


def decks_in_game(count: int) -> str:
    return tr("The game has %Ln decks.", "The game has %Ln deck.", count)


def tray_spoken(decks_gone: float) -> str:
    return tr("Decks in the discard tray: about {decks}.").format(decks=decks(decks_gone))


def decks_were_left(left: float) -> str:
    return tr("Decks left: {decks}.").format(decks=number(left, 1))


def true_count_question(running: int) -> str:
    return together(the_count_is(running), tr("What is the true count?"))


def about_so_many_left(left: float) -> str:
    return tr("Decks left: about {decks}.").format(decks=decks(left))


def true_count_is(running: int, left: float, true: int) -> str:
    return tr("{running} ÷ {decks}, rounded down, is {true}.").format(
        running=signed_number(running), decks=decks(left), true=signed_number(true)
    )


def which_move(count: int) -> str:
    line = tr("The true count, rounded down, is {count}.").format(count=signed_number(count))
    return together(line, tr("What is your move?"))


def plays_known(known: int, plays: int) -> str:
    if not known:
        return tr("Learn these first:")
    return tr("You know {known} of {all} indices.").format(known=number(known), all=number(plays))
