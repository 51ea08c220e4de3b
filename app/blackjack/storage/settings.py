"""settings.json: the player's own tables, and the options, which are declared in the UI."""

import json
import re
import unicodedata
from collections.abc import Callable, Collection
from copy import deepcopy
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from blackjack.engine.rules import HOUSE_RULES, Rules, UnplayableRules
from blackjack.engine.tables import CASINO, with_house_rules
from blackjack.storage.drafts import make_data_folder, replacing
from blackjack.storage.faults import Cause, Fault, fault_of

T = TypeVar("T")
# The way to a nested value, such as ("bets", "casino").
Keys = tuple[str, ...]

_YES_OR_NO = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
# "1.000" and "1,000" could each be one or a thousand, so they do not match.
_NUMBER = re.compile(r"\$?\s*([-+]?\d{1,15}(?:\.\d\d?)?)\s*[$%]?")


class BadSettings(NamedTuple):
    """The file is not a JSON object. The place is where it goes wrong, counted from 1."""

    path: Path
    line: int = 1
    column: int = 1


class BadValue(NamedTuple):
    """A value in the file that is not used."""

    path: Path
    keys: Keys
    value: object
    # A type, a range, the choices, a Refusal or a sentence. None for a rule that we do not know.
    wanted: object


class Settings:
    """With no folder, nothing is kept. A file that cannot be read is never overwritten.

    The file may be edited, or saved by another window, at any time. So each change is made twice:
    at once to the values held here, and at the next save to the file as it is then.
    """

    def __init__(self, folder: Path | None) -> None:
        self._path = folder / "settings.json" if folder else None
        # Off where the store looks after the folder, which waits for one that has gone.
        self.makes_folder = True
        # Why the file could not be read or written when that was last tried.
        self.problem: BadSettings | Fault | None = None
        self.on_problem: Callable[[], None] = lambda: None
        self._bad_values: list[BadValue] = []
        self._ever_refused: list[str] = []
        self._unsaved: list[Callable[[dict[str, Any]], dict[str, Any]]] = []
        self._values: dict[str, Any] = {}
        self._values = self._read() or {}

    def get(self, keys: str | Keys, default: T, allowed: Collection[T] = ()) -> T:
        found = self.find(keys, default, allowed)
        return default if found is None else found

    def find(self, keys: str | Keys, like: T, allowed: Collection[T] = ()) -> T | None:
        """The value as it was meant, in the type of `like`. None if it is lacking, or refused."""
        keys = (keys,) if isinstance(keys, str) else keys
        stored = _value_at(self._values, keys)
        if stored is None:
            return None
        value: T | None = _as_meant(stored, like, allowed)
        if value is None:
            self.refuse(keys, allowed or type(like))
        return value

    def refuse(self, keys: Keys, wanted: object) -> None:
        """Have the player told, once, that this value is not used."""
        value = _value_at(self._values, keys)
        if self._path and repr((keys, value)) not in self._ever_refused:
            self._ever_refused.append(repr((keys, value)))
            self._bad_values.append(BadValue(self._path, keys, value, wanted))
            self.on_problem()

    def take_bad_values(self) -> list[BadValue]:
        taken, self._bad_values = self._bad_values, []
        return taken

    def set(self, keys: str | Keys, value: object) -> None:
        self._change(keys, lambda _: value)

    def update(self, key: str, default: T, change: Callable[[T], T]) -> None:
        """`change` is given the value, or else the default, and returns a new one."""
        self._change(key, lambda old: change(old if type(old) is type(default) else default))

    def reread(self, key: str) -> None:
        """Take this value from the file as it is now, unless a change waits to be saved."""
        if not self._unsaved and (stored := self._read()) is not None:
            self._values = _changed(self._values, (key,), lambda _: _value_at(stored, (key,)))

    def save(self) -> None:
        """Make the changes to the file as it is now, or else at a later call."""
        if not (self._path and self._unsaved):
            return
        if (stored := self._read()) is not None:
            for change in self._unsaved:
                stored = change(stored)
            try:
                self._write(self._path, stored)
                self._unsaved.clear()
            except OSError as error:
                self.problem = fault_of(error, self._path)
        if self.problem:
            self.on_problem()

    def _change(self, keys: str | Keys, change: Callable[[Any], object]) -> None:
        keys = (keys,) if isinstance(keys, str) else keys
        before, self._values = self._values, _changed(self._values, keys, change)
        # As text, since Python takes True for 1.
        if self._path and repr(_value_at(before, keys)) != repr(_value_at(self._values, keys)):
            self._unsaved.append(lambda stored: _changed(stored, keys, change))

    def _write(self, path: Path, values: dict[str, Any]) -> None:
        if self.makes_folder:
            make_data_folder(path.parent)
        with replacing(path) as draft:
            draft.write_text(json.dumps(values, indent=2) + "\n", "utf-8")

    def _read(self) -> dict[str, Any] | None:
        """Where there is no file, or an empty one, the values that are held here stand."""
        self.problem = None
        if self._path is None:
            return self._values
        try:
            text = self._path.read_bytes()
            stored = json.loads(text) if text.strip() else self._values
        except (FileNotFoundError, NotADirectoryError):
            return self._values
        except OSError as error:
            self.problem = fault_of(error, self._path)
            if self.problem.cause is Cause.READ_ONLY:
                self.problem = Fault(Cause.NO_ACCESS, self._path)
        except json.JSONDecodeError as error:
            self.problem = BadSettings(self._path, *_place(error.doc, error.pos))
        except UnicodeDecodeError as error:
            before = error.object[: error.start].decode(error.encoding, "replace")
            self.problem = BadSettings(self._path, *_place(before, len(before)))
        except (ValueError, RecursionError):
            self.problem = BadSettings(self._path)
        else:
            if isinstance(stored, dict):
                return stored
            self.problem = BadSettings(self._path)
        return None


def folded(text: str) -> str:
    """What is typed into the file may have any letter case or width, and spaces around it."""
    return unicodedata.normalize("NFKC", text).strip().lower()


def _key_in(values: dict[str, Any], key: str) -> str:
    return key if key in values else next((it for it in values if folded(it) == key), key)


def _value_at(values: Any, keys: Keys) -> Any:
    for key in keys:
        values = values.get(_key_in(values, key)) if isinstance(values, dict) else None
    return values


def _changed(values: Any, keys: Keys, change: Callable[[Any], object]) -> Any:
    """A copy, with one value changed. A value of None is removed."""
    if not keys:
        return json.loads(json.dumps(change(values)))
    values = dict(values) if isinstance(values, dict) else {}
    key = _key_in(values, keys[0])
    values[key] = _changed(values.get(key), keys[1:], change)
    if values[key] is None:
        del values[key]
    return values


def _as_meant(value: Any, like: Any, allowed: Collection[Any]) -> Any:
    """None if it cannot be read as a value of that type, or is not allowed."""
    if isinstance(like, dict):
        return deepcopy(value) if isinstance(value, dict) else None
    if isinstance(like, str):
        if not isinstance(value, str):
            return None
        same = (it for it in allowed if folded(it) == folded(value))
        return next(same, None) if allowed else value
    if isinstance(like, tuple):
        # Every list is one of whole numbers.
        parts = [_number(it, int) for it in value] if isinstance(value, list) else [None]
        value = None if None in parts else tuple(parts)
    else:
        value = _number(value, type(like))
    return value if value is not None and (not allowed or value in allowed) else None


def _number(value: Any, kind: type) -> Any:
    """JSON has one kind of number, and people put it in quotes, or write 1 for true."""
    if isinstance(value, str):
        typed = _NUMBER.fullmatch(folded(value).replace("\u2212", "-"))
        value = float(typed[1]) if typed else _YES_OR_NO.get(folded(value))
    if type(value) not in (int, float, kind):
        return None
    # NaN and the infinities fail the first test.
    return kind(value) if abs(value) < 2**53 and kind(value) == value else None


def _place(text: str, at: int) -> tuple[int, int]:
    # Before 3.13, Python blames a trailing comma on the bracket after it.
    before = text[:at].rstrip()
    if before.endswith(",") and text[at:].startswith(("}", "]")):
        at = len(before) - 1
    return text.count("\n", 0, at) + 1, at - text.rfind("\n", 0, at)


# The name of the latest rules that the player set and did not name.
UNNAMED = ""
_KEY = "own_tables"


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
        fields = {it: getattr(rules, it) for it in HOUSE_RULES}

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
        if (field := folded(name)) in HOUSE_RULES:
            offered = HOUSE_RULES[field].offered
            fields[field] = settings.find((*keys, name), getattr(usual, field), offered)
        else:
            settings.refuse((*keys, name), None)
    if None in fields.values():
        return None
    try:
        return with_house_rules(usual, **fields)
    except UnplayableRules as error:
        settings.refuse(keys, error.refusal)
        return None
