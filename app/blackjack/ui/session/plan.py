"""The player's plan to bet by the count, which is kept in settings.json."""

from blackjack.study.plan import Plan, read_plan
from blackjack.ui.session.options import Options

_KEY = "plan"


def saved_plan(options: Options) -> Plan:
    return read_plan(options.recall(_KEY))


def has_plan(options: Options) -> bool:
    """Whether the player has changed anything of the plan that everyone starts with."""
    return bool(options.recall(_KEY))


def save_plan(options: Options, plan: Plan) -> None:
    options.remember(_KEY, plan.stored())
