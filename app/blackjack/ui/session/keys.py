"""The keys of the moves and of Hint: the language's own, or the player's."""

from blackjack.ui.session.options import KEYS, Options
from blackjack.ui.text import keys as words

HINT = "hint"
# What has a key that can be changed, in the order in which the option holds them.
CHANGEABLE: tuple[str, ...] = tuple(words.USUAL)


def usual_keys() -> dict[str, str]:
    return {action: key() for action, key in words.USUAL.items()}


def keys_of(options: Options) -> dict[str, str]:
    """By move, and for HINT. A saved set that cannot be used gives way to the usual one."""
    letters = "".join(options[KEYS].upper().split())
    keys = dict(zip(CHANGEABLE, letters, strict=False))
    return keys if len(letters) == len(CHANGEABLE) and not refusal(keys) else usual_keys()


def set_keys(options: Options, keys: dict[str, str]) -> None:
    """The usual ones are not kept, so that they go on following the language."""
    options.set(KEYS, "" if keys == usual_keys() else " ".join(keys[it] for it in CHANGEABLE))


def refusal(keys: dict[str, str]) -> str | None:
    """Why these keys cannot be used together, or None if they can."""
    taken = {key: name() for key, name in words.FIXED.items()}
    for action, key in keys.items():
        name = words.NAMES[action]()
        if len(key) != 1 or not key.isalpha():
            return words.NEEDS_A_LETTER(action=name)
        if key in taken:
            return words.CLASH(key=key, first=taken[key], second=name)
        taken[key] = name
    return None
