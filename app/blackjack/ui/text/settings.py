"""Why a value in settings.json is not used."""

import json
from collections.abc import Collection

from blackjack.engine.refusals import Refusal
from blackjack.storage.settings import BadValue
from blackjack.ui.text.refusals import why_not
from blackjack.ui.text.translation import Phrase, together, tr

NEEDS_BETS = Phrase("It must be a list of {count} bets.")
_LONGEST = 40


def bad_value(bad: BadValue) -> str:
    said = tr("In {file}, the value {value} of {name} cannot be used.").format(
        file=bad.path,
        value=_short(json.dumps(bad.value, ensure_ascii=False)),
        name=" → ".join(map(_short, filter(None, bad.keys))),
    )
    return together(said, _why(bad.wanted))


def _why(wanted: object) -> str:
    """Numbers and words are given as the file must have them, in every language."""
    match wanted:
        case str():
            return wanted
        case Refusal():
            return why_not(wanted)
        case None:
            return tr("This version of Blackjack has no such rule.")
        case range():
            whole = tr("It must be a whole number from {least} to {most}.")
            return whole.format(least=wanted[0], most=wanted[-1])
        case Collection():
            choices = ", ".join(map(json.dumps, wanted))
            return tr("It must be one of these: {choices}.").format(choices=choices)
    if wanted is bool:
        return _why((True, False))
    forms: dict[object, str] = {str: '"…"', dict: '{"…": …}', tuple: "[10, 25]"}
    return tr("It must have this form: {example}").format(example=forms.get(wanted, "25"))


def _short(text: str) -> str:
    return text if len(text) <= _LONGEST else f"{text[:_LONGEST]}…"
