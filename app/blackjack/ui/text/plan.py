"""The plan to bet by the count."""

from math import ceil

from blackjack.coach.judges import Judge
from blackjack.coach.simulator.results import Simulation, share_played
from blackjack.engine.rules import Rules
from blackjack.study.findings import SUGGESTED_RISK, Findings, bankroll_for, margin_of
from blackjack.study.plan import Plan
from blackjack.ui.text.commands import BET
from blackjack.ui.text.numbers import dollars, number, percent, signed_dollars, signed_number
from blackjack.ui.text.rules import RULES, limits, summary, term
from blackjack.ui.text.translation import Phrase, tr

JUDGES = {
    Judge.COUNT: Phrase("Moves by the chart and the count"),
    Judge.CHART: Phrase("Moves by the chart alone"),
}

AN_HOUR = Phrase("{amount} an hour")
AVERAGE_AND_MARGIN = Phrase("on average, to within {amount}")

ROWS = {
    "bet": BET,
    "count": Phrase("True count"),
    "share": Phrase("How often"),
    "edge": Phrase("Your edge"),
}
_RUNNING_COUNT = Phrase("Running count")
SITS_OUT = Phrase("Out", "sitting out, in a narrow column")
NUMBERS = {
    "bankroll": Phrase("Bankroll", "all the money that is set aside for playing"),
    "rounds_an_hour": Phrase("Rounds an hour"),
    "trip_hours": Phrase("Hours of a trip"),
    "trip_money": Phrase("Money for the trip"),
    "chosen_risk": Phrase("Risk of ruin, in percent"),
}


def others(count: int) -> str:
    return tr("%Ln other players", "%Ln other player", count) if count else tr("Alone at the table")


def table(plan: Plan, casino: Rules, system: str) -> str:
    """All that the figures depend on. A rule that is not named is as usual."""
    rules = summary(plan.rules, ("surrender", "shuffle_after", *plan.differences(casino)))
    return " · ".join([rules, others(plan.others), system, JUDGES[plan.setup.judge]()])


def differences(plan: Plan, casino: Rules) -> str:
    """Empty if the plan has Casino's rules."""
    fields = plan.differences(casino)
    terms = [term(casino, field) for field in RULES if field in fields]
    if "min_bet" in fields or "max_bet" in fields:
        terms.append(limits(casino))
    line = tr("Your plan tries other rules. Casino now has: {rules}")
    return line.format(rules=" · ".join(terms)) if terms else ""


def card_status(plan: Plan) -> str:
    bets = [bet for bet in plan.ramp.values() if bet] or [0]
    line = tr("Your ramp goes from {least} to {most}.")
    return line.format(least=dollars(min(bets)), most=dollars(max(bets)))


def count_name(plan: Plan) -> str:
    return ROWS["count"]() if plan.student.system.needs_true_count else _RUNNING_COUNT()


def step(plan: Plan, count: int) -> str:
    """One of `plan.steps`, as the counts that it stands for."""
    steps = plan.steps
    if count == steps[0]:
        return "≤" + signed_number(steps[1] - 1)
    with_gaps = steps[-1] - steps[1] > len(steps) - 2
    return "≥" * (with_gaps or count == steps[-1]) + signed_number(count)


def spread(cap: int) -> str:
    return tr("Spread up to 1–{cap}").format(cap=number(cap)) if cap else tr("Any spread")


def over_the_cap(most: int) -> str:
    return tr("Your spread allows {amount} at most.").format(amount=dollars(most))


def limited(plan: Plan) -> str:
    """What keeps the ramp from the bets that were given, or from larger ones, if anything."""
    least, most, top = plan.rules.min_bet, plan.rules.max_bet, max(plan.ramp.values())
    if top < min(max(plan.bets), most):
        return over_the_cap(top)
    if top == most:
        line = tr("The table's largest bet, {amount}, caps your ramp: raise it with “Change…”.")
        return line.format(amount=dollars(most))
    line = tr("The table's smallest bet, {amount}, lifts your ramp: lower it with “Change…”.")
    return line.format(amount=dollars(least)) * any(0 < bet < least for bet in plan.bets)


def edge(share: float) -> str:
    return tr("{number}%").format(number=signed_number(100 * share, 1))


def share_of_rounds(share: float) -> str:
    return percent(share, 1 if 0 < share < 0.01 else 0)


def gain(amount: float) -> str:
    return AN_HOUR(amount=signed_dollars(amount, _decimals(amount)))


def margin(amount: float) -> str:
    return AVERAGE_AND_MARGIN(amount=dollars(amount, _decimals(amount)))


def swing(amount: float) -> str:
    return "±" + dollars(amount)


def ruin(risk: float) -> str:
    """Never all or none, unless it is so."""
    if 0 < risk < 0.005:
        return tr("Under 1 in 100")
    players = round(100 * risk) if risk == 1 else min(round(100 * risk), 99)
    return tr("{players} in 100", "so many players").format(players=players)


def spoken_figures(gain: str, swing: str, ruin: str) -> str:
    line = tr("Average: {gain}. Usual swing: {swing}. Risk of ruin: {ruin}.")
    return line.format(gain=gain, swing=swing, ruin=ruin)


def warning(plan: Plan, findings: Findings, result: Simulation) -> str:
    """Why the plan cannot be played or does not win, or "" if all is well."""
    if plan.back_counts and not plan.others:
        return tr(
            "Nobody deals while you sit out alone, so these figures cannot be had. "
            "Add other players with “Change…”, or turn back-counting off."
        )
    if not result.sd:
        return tr("This ramp sits out every round.")
    beatable = findings.can_be_beaten(plan)
    if not (beatable or plan.rules.shuffle_after):
        return tr("A shuffle every round leaves nothing to count. No ramp beats this game.")
    if abs(result.mean) < margin_of(result):
        return tr("This ramp is too close to even to tell whether it wins.")
    if result.mean > 0:
        return ""
    return tr("This ramp loses money in the long run.") if beatable else no_ramp(plan)


def no_ramp(plan: Plan) -> str:
    if not plan.rules.shuffle_after:
        return tr("No ramp beats this game.")
    if plan.spread:
        return tr("Within these limits and this spread, no ramp that bets on every round wins.")
    return tr("Within these limits, no ramp that bets on every round beats this game.")


def out_of_reach(plan: Plan, result: Simulation) -> str:
    """Of the suggested ramp, which wins."""
    line = (
        tr("For a risk of ruin of {risk}, even this ramp needs a bankroll of {amount}.")
        if plan.back_counts
        else tr(
            "A risk of ruin of {risk} is out of reach if you bet {least} or more on every round. "
            "This ramp comes nearest, and would need {amount}. Try back-counting."
        )
    )
    least, needed = dollars(plan.rules.min_bet), bankroll_needed(result, SUGGESTED_RISK)
    return line.format(risk=percent(SUGGESTED_RISK), least=least, amount=needed)


def bankroll_needed(result: Simulation, risk: float) -> str:
    return dollars(100 * ceil(bankroll_for(result, risk) / 100))


def how_to_bet(plan: Plan, findings: Findings) -> str:
    if not (plan.back_counts and findings.tallies):
        return tr("Type a bet for each count. To sit out, type 0.")
    line = tr("You play {share} of the rounds, and watch the rest. An hour includes both.")
    return line.format(share=share_of_rounds(share_played(findings.tallies, plan.ramp)))


def progress(findings: Findings, rounds: int) -> str:
    if findings.by_chart_for_now:
        return tr("A first look, with moves by the chart alone…")
    line = (
        tr("From {rounds} simulated rounds, counted without error.")
        if findings.finished
        else tr("Simulated rounds so far: {rounds}")
    )
    return line.format(rounds=number(rounds))


def _decimals(amount: float) -> int:
    return 2 if abs(amount) < 10 else 0
