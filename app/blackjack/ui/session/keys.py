"""The keys of the moves and of Hint: the language's own, or the player's."""

from blackjack.ui.session.options import KEYS, Options
from blackjack.ui.text import keys as words

HINT = "hint"


def usual_keys() -> dict[str, str]:
    return {action: key() for action, key in words.USUAL.items()}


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
    *firsts, last = words.USUAL
    keys = {action: letters[at : at + 1] for at, action in enumerate(firsts)}
    return keys | {last: letters[len(firsts) :]}


def keys_refusal(keys: dict[str, str]) -> str | None:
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
