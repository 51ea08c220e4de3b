"""What the player is told about the saved games and the settings."""

import json
from collections.abc import Collection
from pathlib import Path
from typing import assert_never

from blackjack.engine.rules import Refusal
from blackjack.storage.faults import (
    BackupFailed,
    Cause,
    CopiesRemain,
    Fault,
    Loss,
    Notice,
    ReadError,
    Rebuilt,
    fault_of,
)
from blackjack.storage.settings import BadSettings, BadValue
from blackjack.ui.text.numbers import moment, number
from blackjack.ui.text.refusals import why_not
from blackjack.ui.text.translation import Phrase, together, tr, with_commas

GAME_UNREADABLE = Phrase("Your saved game cannot be read")
_CAUSES = {
    Cause.FOLDER_AWAY: Phrase("The folder {folder} is missing."),
    Cause.NO_ACCESS: Phrase("Blackjack is not allowed to open {file}."),
    Cause.READ_ONLY: Phrase("{file} or its folder is read-only."),
    Cause.DISK_FULL: Phrase("The disk is full."),
    Cause.HELD: Phrase("Another program is using {file}."),
    Cause.NEWER: Phrase(
        "The saved games are from a newer version of Blackjack, and are left alone."
    ),
    Cause.DAMAGED: Phrase("{file} is damaged."),
    Cause.UPDATING: Phrase("The saved games are being updated, which takes a moment."),
    Cause.OTHER: Phrase("There is a problem with {file}: {detail}."),
}
# In characters, of a name or a value that is quoted from settings.json.
_LONGEST = 40


def trouble(fault: Fault, *, erasure_due: bool) -> str:
    erasure = tr("Your history has not been erased yet.") if erasure_due else ""
    if fault.cause is Cause.FOLDER_AWAY:
        away = tr(
            "The folder {folder} is missing. Play on: your game will be saved when it is back."
        )
        return together(away.format(folder=fault.path.parent), erasure)
    return together(tr("Your game is not being saved."), reason(fault), erasure)


def quit_unsaved(fault: Fault) -> str:
    return together(
        tr("Your latest moves have not been saved."), reason(fault), tr("Quitting loses them.")
    )


def quit_at_risk(fault: Fault) -> str:
    return together(reason(fault), tr("If you quit now, your game may be lost."))


def read_error(error: ReadError) -> str:
    return together(tr("Your history cannot be read just now."), reason(error.fault))


def export_error(path: Path | str, error: OSError | ReadError) -> str:
    failed = tr("Nothing was exported to {file}.").format(file=Path(path))
    if isinstance(error, ReadError):
        return together(failed, read_error(error))
    return together(failed, reason(fault_of(error, Path(path))))


def settings_problem(problem: BadSettings | Fault) -> str:
    if isinstance(problem, Fault):
        return together(tr("Your options are not being saved."), reason(problem))
    wrong = tr("{file} has a mistake at line {line}, column {column}.").format(
        file=problem.path, line=number(problem.line), column=number(problem.column)
    )
    return together(wrong, tr("The file is left as it is, and your options are not being saved."))


def notice(news: Notice) -> str:
    match news:
        case Rebuilt(None, loss):
            missing = tr("The file of your saved games was missing, and a new one has been made.")
            return together(missing, *_lost(loss))
        case Rebuilt(kept, loss, swapped=True):
            replaced = tr(
                "The file of your saved games was replaced while you played. "
                "Your game is saved, and the other file is kept as {file}."
            )
            return together(replaced.format(file=kept), *_lost(loss))
        case Rebuilt(kept, loss):
            return together(
                tr("Your saved games were damaged, and have been repaired."),
                *_lost(loss),
                tr("The damaged file is kept as {file}.").format(file=kept),
            )
        case BackupFailed(fault):
            return together(tr("Your saved games could not be backed up."), reason(fault))
        case CopiesRemain(paths):
            return tr(
                "Your history is erased, but may still be in these files in {folder}: {files}."
            ).format(folder=paths[0].parent, files=with_commas(path.name for path in paths))
        case _:
            assert_never(news)


def _lost(loss: Loss) -> list[str]:
    sentences = []
    if loss.rounds:
        sentences.append(
            tr(
                "%Ln rounds are missing from your history.",
                "%Ln round is missing from your history.",
                loss.rounds,
            )
        )
    if loss.entries:
        sentences.append(
            tr(
                "%Ln notes on your progress were lost.",
                "%Ln note on your progress was lost.",
                loss.entries,
            )
        )
    if loss.uncounted and loss.backed_up_at is not None:
        since = tr("Some of what you played after the backup of {time} may be lost.")
        sentences.append(since.format(time=moment(loss.backed_up_at)))
    elif loss.uncounted:
        sentences.append(tr("There was no good backup, so earlier play may be lost."))
    return sentences or [tr("Nothing was lost.")]


def reason(fault: Fault) -> str:
    detail = fault.detail.rstrip(".")
    return _CAUSES[fault.cause](file=fault.path, folder=fault.path.parent, detail=detail)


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
            choices = with_commas(map(json.dumps, wanted))
            return tr("It must be one of these: {choices}.").format(choices=choices)
    if wanted is bool:
        return _why((True, False))
    forms: dict[object, str] = {str: '"…"', dict: '{"…": …}', tuple: "[10, 25]"}
    return tr("It must have this form: {example}").format(example=forms.get(wanted, "25"))


def _short(text: str) -> str:
    return text if len(text) <= _LONGEST else f"{text[:_LONGEST]}…"
