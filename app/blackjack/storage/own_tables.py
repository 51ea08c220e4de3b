"""The tables that the player has set up and named, kept in the settings."""

from collections.abc import Sequence
from typing import Any

from blackjack.engine.house_rules import CHOICES, HIGHEST_BANK, HIGHEST_LIMIT, with_house_rules
from blackjack.engine.refusals import UnplayableRules
from blackjack.engine.rules import Rules
from blackjack.engine.tables import CASINO
from blackjack.storage.settings import Keys, Settings, folded

# The name of the latest rules that the player set and did not name.
UNNAMED = ""
_KEY = "own_tables"
_LIMITS = range(1, HIGHEST_LIMIT + 1)
_ALLOWED: dict[str, Sequence[Any]] = {
    **CHOICES,
    "min_bet": _LIMITS,
    "max_bet": _LIMITS,
    "bank": range(1, HIGHEST_BANK + 1),
}


class OwnTables:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings

    def by_name(self) -> dict[str, Rules]:
        """One that the dialog could not offer is left out here, and stays in the file."""
        self._settings.reread(_KEY)
        names: dict[str, object] = self._settings.get(_KEY, {})
        tables = {name: stored_rules(self._settings, (_KEY, name), CASINO) for name in names}
        return {name: rules for name, rules in tables.items() if rules}

    def keep(self, name: str, rules: Rules) -> None:
        fields = {it: getattr(rules, it) for it in _ALLOWED}

        def with_it(tables: dict[str, Any]) -> dict[str, Any]:
            # It may have a rule of a later version.
            old = tables.get(name)
            return tables | {name: old | fields if isinstance(old, dict) else fields}

        self._settings.update(_KEY, dict[str, Any](), with_it)
        self._settings.save()

    def forget(self, name: str) -> None:
        def without_it(tables: dict[str, Any]) -> dict[str, Any]:
            return {it: fields for it, fields in tables.items() if it != name}

        self._settings.update(_KEY, dict[str, Any](), without_it)
        self._settings.save()


def stored_rules(settings: Settings, keys: Keys, usual: Rules) -> Rules | None:
    """A rule that is lacking is the usual one. None if there are no rules that can be played."""
    names = settings.find(keys, dict[str, Any]())
    if names is None:
        return None
    fields = {}
    for name, stored in names.items():
        if stored is None:
            continue
        if (field := folded(name)) in _ALLOWED:
            fields[field] = settings.find((*keys, name), getattr(usual, field), _ALLOWED[field])
        else:
            settings.refuse((*keys, name), None)
    if None in fields.values():
        return None
    try:
        return with_house_rules(usual, **fields)
    except UnplayableRules as error:
        settings.refuse(keys, error.refusal)
        return None
