"""The words of the Progress page, and of figures, replays and milestones wherever they show."""

from blackjack.engine.view import Move, Phase, TableView
from blackjack.ui.text.cards import MOVES, dealer_shows, hand_in_play
from blackjack.ui.text.hints import cost
from blackjack.ui.text.numbers import dollars, percent, signed_dollars
from blackjack.ui.text.translation import Phrase, together, tr

PENDING = Phrase("…", "a figure that is still being worked out")
STILL_WORKING = Phrase("still being worked out")
FIGURE = Phrase("{caption}: {figure}")

RIGHT_MOVE = Phrase("✓ That was the right move.")

ERASE = Phrase("Erase history…")

RIGHT_MOVES = Phrase("Right moves")
YOUR_BANK = Phrase("Your bank")
PAST_ROUNDS = Phrase("Past rounds")
ROUND = Phrase("Round")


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


def about_sums(*, favoured: bool, counted: bool) -> str:
    """`favoured` is whether the bets were worth more than nothing."""
    edge = (
        tr("Your edge is what your bets win on average with best play.")
        if favoured
        else tr("The house's edge is what your bets lose on average even with best play.")
    )
    priced = tr("Each bet is priced by the count at which it was made.") if counted else ""
    rest = tr("The cost of mistakes is an average too. Luck is the rest of your result.")
    return together(edge, priced, rest)


def reviewing(left: int) -> str:
    return tr(
        "The coach has %Ln rounds left to review.", "The coach has %Ln round left to review.", left
    )


def exported(rounds: int, path: str) -> str:
    done = tr("%Ln rounds were exported to {path}.", "%Ln round was exported to {path}.", rounds)
    return done.format(path=path)


def erase_question(rounds: int, table: str) -> str:
    erases = tr(
        "This erases %Ln rounds played at {table}, with their statistics and reviews.",
        "This erases %Ln round played at {table}, with its statistics and review.",
        rounds,
    )
    stays = tr("It cannot be undone. Your bank, and any round in play, stay as they are.")
    return together(erases.format(table=table), stays)


def bank_chart(rounds: int, last: int) -> str:
    name = tr(
        "Chart of the bank over %Ln rounds, ending at {amount}",
        "Chart of the bank over %Ln round, ending at {amount}",
        rounds,
    )
    return name.format(amount=dollars(last))


def round_result(view: TableView) -> str:
    if not view.net:
        return tr("Even") if view.winner else tr("Tie")
    return signed_dollars(view.net)


def judgement(better: list[Move], *, had_a_choice: bool) -> str:
    """For the list of rounds. `better` has a move for each mistake."""
    if len(better) > 1:
        return tr("✗ %Ln mistakes", "✗ %Ln mistake", len(better))
    if better:
        return tr("✗ {move} was better").format(move=MOVES[better[0]]())
    return tr("✓ Well played") if had_a_choice else tr("No choice")


def decision(view: TableView, move: Move | None) -> str:
    if move is None:
        return tr("You gave up the round here.")
    if view.phase is Phase.INSURANCE:
        return tr("You took insurance.") if move is Move.INSURE else tr("You took no insurance.")
    chose = tr("You chose {move} with {hand} against {dealer}.")
    return chose.format(move=MOVES[move](), hand=hand_in_play(view), dealer=dealer_shows(view))


def mistake(better: Move, amount: float) -> str:
    line = tr("✗ {move} was better, by {cost} on average.")
    return line.format(move=MOVES[better](), cost=cost(amount))


def rounds(count: int) -> str:
    return tr("%Ln rounds", "%Ln round", count)


def accuracy_chart(first: float, last: float) -> str:
    line = tr("Chart of your right moves: {first} at first, and {last} lately")
    return line.format(first=percent(first), last=percent(last))
