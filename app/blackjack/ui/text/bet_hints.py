"""What the coach says of a bet, to a player who has asked for that."""

from blackjack.coach.counting import System
from blackjack.coach.simulator.results import Simulation
from blackjack.study.findings import margin_of
from blackjack.study.plan import PlannedBet
from blackjack.ui.text.counting import the_count_is
from blackjack.ui.text.numbers import dollars, percent, signed_number
from blackjack.ui.text.translation import together, tr

# Twice what a suggested ramp keeps to, so that a few lost rounds do not start the warnings.
_HIGH_RISK = 0.1


def plans_bet(bet: int) -> str:
    if not bet:
        return tr("Your plan sits out.")
    return tr("Your plan bets {amount}.").format(amount=dollars(bet))


def hint(system: System, advice: PlannedBet) -> str:
    count, planned, allowed = advice
    true_count = tr("The true count is {count}.").format(count=signed_number(count))
    line = true_count if system.needs_true_count else the_count_is(count)
    nearest = tr("The nearest bet here is {amount}.").format(amount=dollars(allowed))
    return together(line, plans_bet(planned), nearest * (allowed != planned))


def remark(system: System, advice: PlannedBet, bet: int) -> str:
    if not advice.planned:
        return hint(system, advice)
    line = (
        tr("At a true count of {count}, {right} was nearer your plan than {amount}.")
        if system.needs_true_count
        else tr("At a running count of {count}, {right} was nearer your plan than {amount}.")
    )
    count, right = signed_number(advice.whole_count), dollars(advice.allowed)
    return line.format(count=count, right=right, amount=dollars(bet))


def danger(result: Simulation, bank: float) -> str:
    """Of following the plan at this table, or "" if there is little."""
    if abs(result.mean) < margin_of(result):
        return tr("At this table, your plan has no clear edge.")
    if result.mean < 0:
        return tr("At this table, your plan loses money in the long run.")
    risk = result.risk_of_ruin(bank)
    line = tr("On this bank, your plan's risk of ruin is {risk}.")
    return line.format(risk=percent(min(risk, 0.99))) if risk > _HIGH_RISK else ""


def far_bet(advice: PlannedBet) -> str:
    """For the list of rounds."""
    return tr("✗ {amount} was nearer your plan").format(amount=dollars(advice.allowed))
