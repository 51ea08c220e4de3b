"""Counting cards: the drills, and the question at the table."""

from functools import partial

from blackjack.coach.counting import System
from blackjack.engine.cards import Card, read_cards
from blackjack.ui.text.cards import card_name
from blackjack.ui.text.commands import Words
from blackjack.ui.text.numbers import number, signed_number
from blackjack.ui.text.translation import Phrase, together, tr, with_commas

WHAT_IS_THE_COUNT = Phrase("What is the running count?")
ANSWER = Words(Phrase("Answer the question"))
RIGHT = Phrase("Right.", "of an answer")
WRONG = Phrase("Not quite.", "of an answer")

PLACE = Phrase("{number} of {questions}", "which question or card is on show")

OWN_PACE = Phrase("My own pace")
# By the drill's id.
DRILLS = {
    "values": Phrase("Card values"),
    "hands": Phrase("Pairs and hands"),
    "deck": Phrase("Count a deck"),
    "tray": Phrase("Decks left"),
    "true_count": Phrase("True count"),
    "indices": Phrase("Index plays"),
}

# By id: each system's name, and the sentence by which it is chosen.
SYSTEMS = {
    "hi-lo": Words(
        Phrase("Hi-Lo"), Phrase("The one that most books teach. If in doubt, take this.")
    ),
    "ko": Words(
        Phrase("KO"),
        Phrase("The easiest: you never judge the decks left, and never divide."),
    ),
    "zen": Words(Phrase("Zen"), Phrase("A little stronger, but harder: some cards count double.")),
}
_COUNT_OF = Phrase("{system} count", "such as Hi-Lo count")


def system_name(system: System) -> str:
    return SYSTEMS[system.id].label()


def count_option(system: System) -> Words:
    return Words(lambda: _COUNT_OF(system=system_name(system)))


def shoe_starts(system: System, decks: int) -> str:
    """Empty where it starts at 0."""
    line = tr("At your table, the count starts at {count} after each shuffle.")
    return line.format(count=signed_number(system.start(decks))) if system.start(decks) else ""


def cards_by_tag(system: System) -> dict[int, list[str]]:
    """The ranks that have each tag, from the lowest tag up."""
    ranks = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]
    tags = {it: system.tags[read_cards(f"{it}S")[0].value - 1] for it in ranks}
    return {tag: [it for it in ranks if tags[it] == tag] for tag in sorted(set(system.tags))}


def tags_told(system: System) -> str:
    line = tr("{value} for {cards}", "what some cards add to the count")
    return "  ·  ".join(
        line.format(value=signed_number(tag), cards=with_commas(ranks))
        for tag, ranks in cards_by_tag(system).items()
    )


def _best_plays(plays: int) -> str:
    return tr("The best {plays} indices").format(plays=number(plays))


PLAYS = {plays: partial(_best_plays, plays) for plays in (5, 10, 20, 30, 50)}


def pace(milliseconds: int) -> str:
    """Of a deck whose cards come so far apart, or 0 for the player's own."""
    return deck_time(52 * milliseconds) if milliseconds else OWN_PACE()


def deck_time(milliseconds: int) -> str:
    return tr("{seconds} s a deck", "s is seconds").format(seconds=number(milliseconds / 1000, 1))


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
        values=with_commas(map(signed_number, values)), total=signed_number(sum(values))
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


def whole_count_is(count: int, system: System) -> str:
    """The count by which indices go."""
    if not system.needs_true_count:
        return the_count_is(count)
    return tr("The true count, rounded down, is {count}.").format(count=signed_number(count))


def which_move(count: int, system: System) -> str:
    return together(whole_count_is(count, system), tr("What is your move?"))


def plays_known(known: int, plays: int) -> str:
    if not plays:
        return tr("You have dropped every index play.")
    if not known:
        return tr("Learn these first:")
    return tr("You know {known} of {all} indices.").format(known=number(known), all=number(plays))
