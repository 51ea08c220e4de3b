"""Practice of the chart, and of the player's own mistakes."""

from blackjack.coach.counting import System, whole_count
from blackjack.coach.hint import Hint
from blackjack.engine.view import Move, Phase, TableView
from blackjack.ui.text.cards import MOVES, dealer_shows, hand_in_play
from blackjack.ui.text.counting import whole_count_is
from blackjack.ui.text.hints import reason
from blackjack.ui.text.numbers import dollars, number
from blackjack.ui.text.translation import together, tr


def known(cells: int, of: int) -> str:
    return tr("You know {known} of {all} hands.").format(known=number(cells), all=number(of))


def so_far(cells: int, of: int) -> str:
    """A beginner is not told how much there is to learn."""
    return known(cells, of) if cells else ""


def due(cells: int) -> str:
    return tr("%Ln hands are due.", "%Ln hand is due.", cells)


def to_put_right(mistakes: int) -> str:
    if not mistakes:
        return tr("No mistakes to practise.")
    return tr("%Ln mistakes to practise.", "%Ln mistake to practise.", mistakes)


def question(view: TableView, counted: System | None, *, totals: bool) -> str:
    """With `counted`, it tells that system's count."""
    line = tr("You have {hand} and the dealer shows {dealer}.")
    hands = line.format(hand=hand_in_play(view), dealer=dealer_shows(view))
    return together(hands * totals, _count(view, counted), tr("What is your move?"))


def right(hint: Hint, given: Move) -> str:
    view, move = hint.view, MOVES[given]()
    if view.phase is Phase.INSURANCE:
        return tr("Right: {move}.").format(move=move)
    line = tr("Right: {move} with {hand} against {dealer}.")
    return line.format(move=move, hand=hand_in_play(view), dealer=dealer_shows(view))


def wrong(hint: Hint, given: Move) -> str:
    line = tr("The right move is {right}, not {given}.")
    return together(
        line.format(right=MOVES[hint.move](), given=MOVES[given]()), reason(hint, given)
    )


def about_figures(view: TableView, counted: System | None) -> str:
    line = tr("The buttons show the average result of a {bet} bet.").format(
        bet=dollars(view.in_play.bet)
    )
    return together(_count(view, counted), line)


def _count(view: TableView, system: System | None) -> str:
    return whole_count_is(whole_count(view, system), system) if system else ""
