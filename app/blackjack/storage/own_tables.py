"""The tables that the player has set up and named, kept in the settings."""

from contextlib import suppress
from typing import Any

from blackjack.engine.house_rules import CHOICES, is_offered, with_house_rules
from blackjack.engine.rules import Rules
from blackjack.engine.tables import CASINO
from blackjack.storage.settings import Settings

# The name of the latest rules that the player set and did not name.
UNNAMED = ""
_KEY = "own_tables"
_FIELDS = (*CHOICES, "min_bet", "max_bet", "bank")


class OwnTables:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings

    def by_name(self) -> dict[str, Rules]:
        """One that was edited into something that the dialog does not offer is left out."""
        tables = {}
        for name, fields in self._stored().items():
            with suppress(KeyError, TypeError, ValueError):
                rules = with_house_rules(CASINO, **{it: fields[it] for it in _FIELDS})
                if is_offered(rules):
                    tables[name] = rules
        return tables

    def keep(self, name: str, rules: Rules) -> None:
        self._write(self._stored() | {name: {it: getattr(rules, it) for it in _FIELDS}})

    def forget(self, name: str) -> None:
        self._write({it: fields for it, fields in self._stored().items() if it != name})

    def _stored(self) -> dict[str, Any]:
        return self._settings.get(_KEY, dict[str, Any]())

    def _write(self, tables: dict[str, Any]) -> None:
        self._settings.set(_KEY, tables)
        self._settings.save()
