"""The coach's hints and remarks, and why a move is better than a rival."""

from blackjack.coach.cells import Dilemma
from blackjack.coach.counting import whole_count
from blackjack.coach.hint import Hint
from blackjack.coach.judges import Judge, Verdict, best_of
from blackjack.engine.view import Move, Phase, TableView
from blackjack.ui.text.cards import MOVES, dealer_shows, total
from blackjack.ui.text.counting import whole_count_is
from blackjack.ui.text.numbers import dollars, number, percent, signed_dollars, signed_number
from blackjack.ui.text.translation import together, tr, with_commas


def advice(hint: Hint, *, totals: bool = True) -> str:
    """The move, and then why, unless that may give away a total that is hidden."""
    if not totals:
        line = tr("The best move is {move}.")
        if hint.move is not best_of(hint.advice.values):
            line = tr("By your index plays, the move is {move}.")
        return together(line.format(move=MOVES[hint.move]()), _rounding(hint))
    return tr("{move}. {why}").format(move=MOVES[hint.move](), why=reason(hint))


def reason(hint: Hint, rival: Move | None = None) -> str:
    """Why the move is better than this rival, or than its nearest."""
    if rounding := _rounding(hint):
        if hint.move is Move.SURRENDER:
            return together(tr("It is best when you get exactly half the bet back."), rounding)
        if rival in (None, Move.SURRENDER):
            return rounding
    count, best = whole_count(hint.view, hint.system), best_of(hint.advice.values)
    if hint.move is not best:
        # The student has not chosen the play that this count calls for, or has moved its number.
        line = tr("Your index plays keep to the chart here, though {best} does better on average.")
        if hint.advice.index:
            line = tr("Your index play calls for it, though {best} does better on average.")
        return together(whole_count_is(count, hint.system), line.format(best=MOVES[best]()))
    if special := _special_reason(hint):
        return special.format(
            dealer=dealer_shows(hint.view),
            count=signed_number(count),
            blackjack=percent(hint.dealer_blackjack),
        )
    return why(hint.dilemma, rival)


def _rounding(hint: Hint) -> str:
    best, bet = hint.best_after_rounding, hint.view.in_play.bet
    if best is None:
        return ""
    line = tr("Here a surrender is rounded down to {back} of your {bet}, so {move} loses less.")
    return line.format(back=dollars(bet // 2), bet=dollars(bet), move=MOVES[best]())


def _special_reason(hint: Hint) -> str:
    """For an index, for insurance and for a dealer who is done. Otherwise it is empty."""
    by_true_count = hint.system.needs_true_count
    if hint.advice.index and by_true_count:
        return tr("At a true count of {count}, it beats the chart's move.")
    if hint.advice.index:
        return tr("At a running count of {count}, it beats the chart's move.")
    match hint.move:
        case Move.DECLINE if hint.advice.judge is Judge.CHART:
            return tr("From a full shoe, insurance loses on average.")
        case Move.DECLINE if hint.advice.judge is Judge.COUNT and by_true_count:
            return tr("At a true count of {count}, insurance loses on average.")
        case Move.DECLINE if hint.advice.judge is Judge.COUNT:
            return tr("At a running count of {count}, insurance loses on average.")
        case Move.INSURE:
            return tr("The dealer has blackjack {blackjack} of the time.")
        case Move.DECLINE:
            return tr("The dealer has blackjack only {blackjack} of the time.")
        case Move.DRAW if hint.dealer_is_done:
            return tr("The dealer already has {dealer}.")
        case Move.HOLD if hint.dealer_is_done and hint.holding_wins:
            return tr("You already beat the dealer's {dealer}.")
        case Move.HOLD if hint.dealer_is_done and not hint.holding_loses:
            return tr("You already tie the dealer's {dealer}.")
    return ""


def figure(view: TableView, value: float) -> str:
    """What a move is worth, short enough for its button."""
    if view.rules.betting:
        return signed_dollars(value * view.in_play.bet, 2)
    return tr("{lead} in 100").format(lead=signed_number(100 * value))


def spoken_figure(view: TableView, value: float) -> str:
    return tr("{figure} on average.").format(figure=figure(view, value))


def about_figures(view: TableView) -> str:
    if view.rules.betting:
        return tr("The buttons show each move's result, on average.")
    return tr("The buttons show how far each move puts you ahead in 100 rounds, on average.")


def ending(dealer_total: int) -> str:
    return tr("Bust", "under the dealer's chance of it") if dealer_total > 21 else str(dealer_total)


def spoken_odds(chances: dict[int, float]) -> str:
    listed = with_commas(f"{ending(end)} {percent(share)}" for end, share in chances.items())
    return tr("The dealer's chances: {chances}.").format(chances=listed)


def cost(amount: float) -> str:
    return dollars(amount, 2) if amount >= 0.005 else tr("under $0.01")


def remark(view: TableView, move: Move, verdict: Verdict, *, totals: bool = True) -> str:
    """Empty for a move that calls for none."""
    if verdict.beat_judge and verdict.advice.index:
        line = tr("{move} suits these very cards, but your index play is {taught}.")
        return line.format(move=MOVES[move](), taught=MOVES[verdict.advice.move]())
    if verdict.beat_judge:
        praise = tr("Well played: with these cards, {move} beats the chart.")
        return praise.format(move=MOVES[move]())
    if not verdict.mistake:
        return ""
    if view.phase is Phase.INSURANCE or not totals:
        first = tr("{better} was better.")
    else:
        first = tr("{better} was better with {hand} against {dealer}.")
    if view.rules.betting:
        second = tr("{move} costs {cost} on average.")
    else:
        second = tr("{move} costs {wins} wins in 100 rounds, on average.")
    return together(first, second).format(
        better=MOVES[verdict.advice.move](),
        move=MOVES[move](),
        hand=total(view.hand),
        dealer=dealer_shows(view),
        cost=cost(verdict.cost * view.in_play.bet),
        wins=number(100 * verdict.cost, 1),
    )


def why(dilemma: Dilemma, rival: Move | None = None) -> str:
    """For the chart, the hints and practice alike. Without a rival, it answers for the nearest."""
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
