"""The player's options and keys. Each is declared once, and the menus are built from these."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QActionGroup

from blackjack.coach.counting import HI_LO, SYSTEMS, System
from blackjack.coach.indices import has_count
from blackjack.coach.judges import Judge, judge_at
from blackjack.engine.rules import Rules
from blackjack.engine.view import Move
from blackjack.storage.settings import Settings, folded
from blackjack.ui.text import commands as words
from blackjack.ui.text import counting, felt
from blackjack.ui.text.commands import Words
from blackjack.ui.text.translation import LANGUAGES, Phrase, in_english, language_name
from blackjack.ui.widgets.commands import Command

if TYPE_CHECKING:
    from blackjack.study.index_plays import Student

_VOLUMES = {
    20: Phrase("Very quiet"),
    40: Phrase("Quiet"),
    60: Phrase("Medium"),
    80: Phrase("Loud"),
    100: Phrase("Full"),
}
_LANGUAGE_CHOICES: dict[str, Callable[[], str]] = {
    "system": Phrase("Same as the system"),
    **{code: partial(language_name, code) for code in LANGUAGES},
}
_SPEEDS = {
    "slow": Phrase("Slow"),
    "normal": Phrase("Normal"),
    "fast": Phrase("Fast"),
    "off": Phrase("No animation"),
}
_JUDGES = {
    "chart": Phrase("The chart"),
    "count": Phrase("The chart and the count"),
    "exact": Phrase("Every card seen (exact)"),
}
_HOW_MANY_PLAYS = Words(Phrase("How many indices to learn"))
_FELT = Words(Phrase("Felt", "the cloth of the table"))
_FELTS = {
    "own": Phrase("Each table's own", "felt"),
    "green": Phrase("Green", "felt"),
    "blue": Phrase("Blue", "felt"),
    "wine": Phrase("Wine red", "felt"),
    "violet": Phrase("Violet", "felt"),
    "charcoal": Phrase("Charcoal", "felt"),
}
_BACK = Words(Phrase("Card backs"))
_BACKS = {
    "rosette": Phrase("Red rosette", "a card back"),
    "compass": Phrase("Blue compass", "a card back"),
    "sunburst": Phrase("Gold rays", "a card back"),
    "garden": Phrase("Green garden", "a card back"),
}
_FACES = Words(Phrase("Card faces"))
_FACE_KINDS = {
    "usual": Phrase("Standard", "card faces"),
    "large": Phrase("Large print", "card faces with large indices"),
}
_KEYS = Words(Phrase("Keys…"), Phrase("Change the keys of the moves."))
HINT = "hint"
# What each key that the player can change is for.
KEY_NAMES = {str(move): it.label for move, it in words.MOVES.items()} | {HINT: words.HINT.label}
FIXED_KEYS = {
    "B": words.TYPE_BET.label,
    "C": words.CHART_BESIDE.label,
    "M": words.SOUND.label,
    "Q": counting.ANSWER.label,
    "W": words.TWICE.label,
    "X": words.MOST.label,
}
# In the order in which the option holds them.
# A language's keys follow its words. No two may be the same, or one of FIXED_KEYS.
_USUAL: dict[str, Phrase] = {
    Move.DRAW: Phrase("D", "the key of Draw"),
    Move.HOLD: Phrase("H", "the key of Hold"),
    Move.DOUBLE: Phrase("U", "the key of Double"),
    Move.SPLIT: Phrase("P", "the key of Split"),
    Move.SURRENDER: Phrase("R", "the key of Surrender"),
    Move.INSURE: Phrase("I", "the key of Insure"),
    Move.DECLINE: Phrase("N", "the key of No insurance"),
    HINT: Phrase("T", "the key of Hint"),
}
_NEEDS_A_LETTER = Phrase("“{action}” needs a letter.")
_CLASH = Phrase("{key} cannot be the key of both “{first}” and “{second}”.")

_SYSTEM = Words(Phrase("Counting system"))
_SYSTEMS = {name: it.label for name, it in counting.SYSTEMS.items()}
# In settings.json. Each holds index plays by name.
_DROPPED, _OWN_NUMBERS = "dropped_plays", "own_indices"

Value = TypeVar("Value", bool, int, str)


@dataclass(frozen=True, eq=False)
class Option(Generic[Value]):
    # In settings.json, so it never changes.
    key: str
    default: Value
    words: Words
    # The key that toggles it, or one for each choice.
    keys: tuple[str, ...] = ()
    # Empty for an option that is on or off.
    choices: Mapping[Value, Callable[[], str]] = field(default_factory=dict)
    # Whether it means anything at a table.
    applies: Callable[[Rules], bool] = lambda rules: True
    # For a number that may also lie between the choices, if it is typed into the file.
    span: Collection[Value] = ()

    def read(self, settings: Settings) -> Value:
        return settings.get(self.key, self.default, self.span or self.choices)


SOUND = Option("sound", True, words.SOUND, ("M",))
VOLUME = Option("volume", 100, words.VOLUME, choices=_VOLUMES, span=range(101))
SPEED = Option("speed", "normal", words.SPEED, ("F6", "F7", "F8", "F9"), _SPEEDS)
FOUR_COLOURS = Option("four_colours", False, words.FOUR_COLOURS, ("Ctrl+K",))
JUDGE = Option("judge", "chart", words.JUDGE, choices=_JUDGES, applies=lambda it: it.one_card_up)
HINTS_ON = Option("hints_on", False, words.HINTS_ON, ("Ctrl+T",))
DEALER_ODDS = Option("dealer_chances", False, words.DEALER_ODDS, ("Ctrl+D",))
REMARKS = Option("remarks", False, words.REMARKS, ("Ctrl+E",))
COUNT = Option("count", False, counting.count_option(HI_LO), ("Ctrl+L",), applies=has_count)
ASK_COUNT = Option("ask_count", False, words.ASK_COUNT, applies=has_count)
HIDE_TOTALS = Option("hide_totals", False, words.HIDE_TOTALS, applies=has_count)
HIDE_CARDS_LEFT = Option("hide_cards_left", False, words.HIDE_CARDS_LEFT, applies=has_count)
BET_HINTS = Option("bet_hints", False, words.BET_HINTS, applies=has_count)
LANGUAGE = Option("language", "system", words.LANGUAGE, choices=_LANGUAGE_CHOICES)
CASINO_WORDS = Option("casino_words", False, words.CASINO_WORDS, applies=lambda it: in_english())
# The keys of the moves and of HINT. Empty for the usual ones, which follow the language.
KEYS = Option("keys", "", _KEYS)
# In the View menu.
CHART_BESIDE = Option(
    "chart_beside", False, words.CHART_BESIDE, ("C",), applies=lambda it: it.one_card_up
)

# On the chart, and in the drill of index plays.
INDEX_PLAYS = Option("index_plays", 20, _HOW_MANY_PLAYS, choices=counting.PLAYS)
SYSTEM = Option("counting_system", HI_LO.id, _SYSTEM, choices=_SYSTEMS, applies=has_count)
# Those on which the coach's verdicts depend.
JUDGING = (JUDGE, SYSTEM, INDEX_PLAYS)

# These are picked from previews, in the Looks dialog.
FELT = Option("felt", "own", _FELT, choices=_FELTS | felt.PLACE_NAMES)
BACK = Option("card_back", "rosette", _BACK, choices=_BACKS)
FACES = Option("card_faces", "usual", _FACES, choices=_FACE_KINDS)
LOOKS = (FELT, BACK, FACES)

# The Options menu, in sections.
OPTIONS: tuple[tuple[Option[Any], ...], ...] = (
    (SOUND, VOLUME),
    (SPEED, FOUR_COLOURS),
    (JUDGE, HINTS_ON, DEALER_ODDS, REMARKS),
    (COUNT, ASK_COUNT, HIDE_TOTALS, HIDE_CARDS_LEFT, BET_HINTS),
    (LANGUAGE, CASINO_WORDS),
)


class Options(QObject):
    # The option that has a new value.
    changed = Signal(object)

    def __init__(self, parent: QObject | None, settings: Settings) -> None:
        super().__init__(parent)
        self.settings = settings

    def __getitem__(self, option: Option[Value]) -> Value:
        return option.read(self.settings)

    def nearest_choice(self, option: Option[Any]) -> Any:
        """The one that a menu or a slider shows."""
        value = self[option]
        if value in option.choices:
            return value
        return min(option.choices, key=lambda it: abs(it - value))

    def toggle(self, parent: QObject, option: Option[bool], *keys: str) -> Command:
        """It switches the option on and off. Its owner checks it."""
        command = Command(parent, option.words, *keys, toggle=True)
        command.triggered.connect(lambda on: self.set(option, on))
        return command

    def commands(
        self, parent: QObject, option: Option[Value], labels: Mapping[Value, Words] | None = None
    ) -> dict[Value, Command]:
        """One for each choice, for a menu or for buttons. Their owner checks the one in force."""
        group, commands = QActionGroup(parent), {}
        for index, (value, label) in enumerate(option.choices.items()):
            said = labels[value] if labels else Words(label)
            command = Command(parent, said, *option.keys[index : index + 1], toggle=True)
            command.runs(self.set, option, value)
            commands[value] = command
            group.addAction(command)
        return commands

    def holds(self, option: Option[bool], rules: Rules) -> bool:
        """Whether it is on, and means anything under these rules."""
        return self[option] and option.applies(rules)

    @property
    def system(self) -> System:
        return SYSTEMS[self[SYSTEM]]

    @property
    def student(self) -> "Student":
        """Every drill, judge and simulation counts in this one way."""
        # The first screen does not need it.
        from blackjack.study.index_plays import Student

        dropped = frozenset(name for name, is_so in self._by_play(_DROPPED, False) if is_so)
        return Student(self.system, self[INDEX_PLAYS], dropped, self._by_play(_OWN_NUMBERS, 0))

    def drop_play(self, name: str, dropped: bool) -> None:
        self._set_play(_DROPPED, name, dropped or None)

    def set_own_number(self, name: str, number: int | None) -> None:
        """With None, the play has its computed index again."""
        self._set_play(_OWN_NUMBERS, name, number)

    def _set_play(self, key: str, name: str, value: int | None) -> None:
        self.settings.set((key, name), value)
        self.settings.save()
        self.changed.emit(INDEX_PLAYS)

    def _by_play(self, key: str, like: int) -> tuple[tuple[str, int], ...]:
        """Only this system's, so that a change under another leaves its reviews standing."""
        names: dict[str, object] = self.settings.get(key, {})
        own = sorted(it for it in map(folded, names) if it.startswith(f"{self.system.id} "))
        found = ((name, self.settings.find((key, name), like)) for name in own)
        return tuple((name, value) for name, value in found if value is not None)

    def judge(self, rules: Rules) -> Judge:
        """The one in force under these rules."""
        return judge_at(rules, Judge(self[JUDGE]))

    def set(self, option: Option[Value], value: Value) -> None:
        if value != self[option]:
            self.settings.set(option.key, value)
            self.settings.save()
            self.changed.emit(option)


def usual_keys() -> dict[str, str]:
    return {action: key() for action, key in _USUAL.items()}


def keys_of(options: Options) -> dict[str, str]:
    """By move, and for HINT. A saved set that cannot be used gives way to the usual one."""
    keys = _read_keys(options[KEYS])
    if why := keys_refusal(keys):
        options.settings.refuse((KEYS.key,), why)
        return usual_keys()
    return keys


def set_keys(options: Options, keys: dict[str, str]) -> None:
    """The keys that were not changed stay as the file has them, unless they would clash."""
    changed = {it: keys[it] for it, old in keys_of(options).items() if keys[it] != old}
    usual = usual_keys()

    def change(stored: str) -> str:
        merged = _read_keys(stored) | changed
        chosen = keys if keys_refusal(merged) else merged
        # The usual ones are not kept, so that they go on following the language.
        return "" if chosen == usual else " ".join(chosen[it] for it in usual)

    if changed:
        options.settings.update(KEYS.key, KEYS.default, change)
        options.settings.save()
        options.changed.emit(KEYS)


def _read_keys(stored: str) -> dict[str, str]:
    letters = "".join(stored.upper().replace(",", " ").split())
    if not letters:
        return usual_keys()
    # The last takes all that is left over, so that too many letters are refused like too few.
    *firsts, last = _USUAL
    keys = {action: letters[at : at + 1] for at, action in enumerate(firsts)}
    return keys | {last: letters[len(firsts) :]}


def keys_refusal(keys: dict[str, str]) -> str | None:
    """Why these keys cannot be used together, or None if they can."""
    taken = {key: name() for key, name in FIXED_KEYS.items()}
    for action, key in keys.items():
        name = KEY_NAMES[action]()
        if len(key) != 1 or not key.isalpha():
            return _NEEDS_A_LETTER(action=name)
        if key in taken:
            return _CLASH(key=key, first=taken[key], second=name)
        taken[key] = name
    return None
