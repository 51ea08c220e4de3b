"""What the coach says of a bet, to a player who has asked for that."""

from blackjack.ui.text.numbers import dollars, signed_number
from blackjack.ui.text.translation import together, tr


def plans_bet(bet: int) -> str:
    if not bet:
        return tr("Your plan sits out.")
    return tr("Your plan bets {amount}.").format(amount=dollars(bet))


def hint(count: int, planned: int, allowed: int) -> str:
    line = tr("The true count is {count}.").format(count=signed_number(count))
    nearest = tr("The nearest bet here is {amount}.").format(amount=dollars(allowed))
    return together(line, plans_bet(planned), nearest * (allowed != planned))


def remark(count: int, bet: int, allowed: int) -> str:
    line = tr("At a true count of {count}, {right} was nearer your plan than {amount}.")
    return line.format(count=signed_number(count), right=dollars(allowed), amount=dollars(bet))
