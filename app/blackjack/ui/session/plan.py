"""The player's plan to bet by the count, which is kept in settings.json."""

from dataclasses import replace
from functools import partial
from typing import Any

from blackjack.engine.rules import Rules
from blackjack.storage.settings import stored_rules
from blackjack.study.plan import JUDGES, RANGES, SPREADS, Plan, bets_key
from blackjack.ui.session.options import Options
from blackjack.ui.text.translation import Phrase

_NEEDS_BETS = Phrase("It must be a list of {count} bets.")

_KEY = "plan"


def saved_plan(options: Options, table: Rules) -> Plan:
    """`table` has the rules in force at Casino.

    A part that cannot be used takes its default, and the player is told.
    """
    settings, usual = options.settings, Plan(student=options.student)
    if not has_plan(options):
        return usual.at(table)
    parts: dict[str, Any] = {
        name: settings.get((_KEY, name), getattr(usual, name), allowed)
        for name, allowed in {**RANGES, "judge": JUDGES, "spread": SPREADS}.items()
    }
    keys = _KEY, bets_key(usual.student.system)
    bets = settings.get(keys, usual.bets)
    if len(bets) != len(usual.bets) or min(bets) < 0:
        settings.refuse(keys, _NEEDS_BETS(count=len(usual.bets)))
        bets = usual.bets
    plan = replace(usual, bets=bets, **parts)
    if rules := stored_rules(settings, (_KEY, "rules"), usual.rules):
        plan = plan.at(rules)
        # Earlier releases saved the usual rules with every plan, and had no `own_rules`.
        if settings.get((_KEY, "own_rules"), False) or plan.rules != usual.rules:
            return replace(plan, own_rules=True)
    return plan.at(table)


def has_plan(options: Options) -> bool:
    """Whether the player has changed anything of the plan that everyone starts with."""
    options.settings.reread(_KEY)
    return bool(options.settings.get(_KEY, {}))


def save_plan(options: Options, before: Plan, plan: Plan) -> None:
    """What the player did not change stays as the file has it."""
    options.settings.update(_KEY, {}, partial(_merged, before.stored(), plan.stored()))
    options.settings.save()


def _merged(before: Any, after: Any, stored: Any) -> Any:
    if stored is None:
        return after
    if before == after:
        return stored
    if all(isinstance(it, dict) for it in (before, after, stored)):
        kept = {key: it for key, it in stored.items() if key in after or key not in before}
        return kept | {key: _merged(before.get(key), after[key], stored.get(key)) for key in after}
    if isinstance(stored, list) and isinstance(before, tuple) and len(stored) == len(before):
        return list(map(_merged, before, after, stored))
    return after
