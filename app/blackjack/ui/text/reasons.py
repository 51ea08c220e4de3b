"""Why a move is better than a rival, for the chart, the hints and practice alike."""

from blackjack.coach.cells import Dilemma
from blackjack.engine.view import Move
from blackjack.ui.text.cards import MOVES
from blackjack.ui.text.numbers import percent
from blackjack.ui.text.translation import together, tr


def why(dilemma: Dilemma, rival: Move | None = None) -> str:
    """Without a rival, it answers for the nearest."""
    rival = rival or dilemma.rival
    hand = tr("soft {total}").format(total=dilemma.total) if dilemma.soft else dilemma.total
    draw, hold = (dilemma.wins(it) if it in dilemma.values else 0 for it in (Move.DRAW, Move.HOLD))
    # As many decimals as it takes to tell the two apart.
    decimals = next((it for it in (0, 1) if percent(draw, it) != percent(hold, it)), 2)
    return _why(dilemma, rival).format(
        hand=hand,
        card=dilemma.total // 2,
        rival=MOVES[rival](),
        bust=percent(dilemma.bust),
        draw=percent(draw, decimals),
        hold=percent(hold, decimals),
    )


def _why(dilemma: Dilemma, rival: Move) -> str:
    if dilemma.move is Move.SURRENDER:
        return tr("{rival} loses more than half the bet, on average.")
    if rival is Move.SURRENDER:
        return tr("Playing on does better than giving up half the bet, on average.")
    if dilemma.fails_for_want_of_a_peek(rival):
        if rival is Move.DOUBLE:
            return tr("The dealer may still get a blackjack, which would take a doubled bet.")
        return tr("The dealer may still get a blackjack, which would take both bets of a split.")
    if dilemma.move is Move.SPLIT:
        return _why_split(dilemma)
    if rival is Move.SPLIT:
        if dilemma.values[dilemma.move] > 0:
            return tr("One {hand} wins more than the two hands of a split, on average.")
        return tr("One {hand} loses less than the two hands of a split, on average.")
    if dilemma.move is Move.DOUBLE:
        return _why_double(dilemma, rival)
    if rival is Move.DOUBLE:
        return _why_not_double(dilemma)
    return _why_draw(dilemma) if dilemma.move is Move.DRAW else _why_hold(dilemma)


def _why_split(dilemma: Dilemma) -> str:
    if dilemma.soft:
        return tr("Together the aces make only 12. Apart, each is a strong start to a hand.")
    if dilemma.values[Move.SPLIT] <= 0:
        return tr("Two hands that start with {card} lose less than one {hand}, on average.")
    if all(value <= 0 for move, value in dilemma.values.items() if move is not Move.SPLIT):
        return tr("It turns one {hand}, which loses on average, into two hands that win.")
    return tr("Two hands that start with {card} win more than one {hand}, on average.")


def _why_double(dilemma: Dilemma, rival: Move) -> str:
    if dilemma.values[Move.DOUBLE] <= 0:
        return tr("It loses the least, on average.")
    if rival is Move.DRAW:
        return tr("One card makes you the favourite, so twice the bet wins more than drawing.")
    return tr("One card leaves you the favourite, and twice the bet wins more than holding.")


def _why_not_double(dilemma: Dilemma) -> str:
    if dilemma.values[dilemma.move] <= 0:
        return tr("This hand loses on average, so it is not worth doubling the bet.")
    if dilemma.move is Move.DRAW:
        return tr("A double gets only one card, and this hand may need another.")
    return tr("Your {hand} is too good to risk on the card that a double must take.")


def _why_draw(dilemma: Dilemma) -> str:
    if dilemma.bust and dilemma.total < 17:
        return tr(
            "Holding wins only if the dealer busts: {hold}. "
            "Drawing wins {draw}, with a tie as half a win, though {bust} of cards bust you."
        )
    safe = "" if dilemma.bust else tr("One more card cannot bust you.")
    if dilemma.total < 17:
        return together(safe, tr("Holding wins only if the dealer busts."))
    return together(safe, _both_chances())


def _why_hold(dilemma: Dilemma) -> str:
    if not dilemma.bust:
        return together(
            tr("Another card would make your {hand} worse, on average."), _both_chances()
        )
    if dilemma.total < 17:
        return tr(
            "Holding wins if the dealer busts: {hold}. "
            "Drawing wins only {draw}, with a tie as half a win, since {bust} of cards bust you."
        )
    return tr("Drawing would bust you {bust} of the time.")


def _both_chances() -> str:
    return tr("With a tie as half a win, drawing wins {draw} and holding {hold}.")
