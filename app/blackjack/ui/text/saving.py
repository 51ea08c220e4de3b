"""What the player is told about the saved games and the settings."""

from pathlib import Path
from typing import assert_never

from blackjack.storage.faults import (
    BackupFailed,
    Cause,
    CopiesRemain,
    Fault,
    Loss,
    Notice,
    ReadError,
    Rebuilt,
    Task,
    fault_of,
)
from blackjack.storage.settings import BadSettings
from blackjack.ui.text.numbers import moment, number
from blackjack.ui.text.translation import Phrase, together, tr

GAME_UNREADABLE = Phrase("Your saved game cannot be read")
TRY_AGAIN = Phrase("Try again")


def trouble(fault: Fault, *, erasure_due: bool) -> str:
    erasure = tr("Your history has not been erased yet.") if erasure_due else ""
    if fault.cause is Cause.FOLDER_AWAY:
        away = tr(
            "The folder {folder} is missing. Play on: your game will be saved when it is back."
        )
        return together(away.format(folder=fault.path.parent), erasure)
    return together(tr("Your game is not being saved."), reason(fault), erasure)


def waiting_for(task: Task) -> str:
    match task:
        case Task.UPGRADE:
            return tr("Updating your saved games for this version…")
        case Task.REBUILD:
            return tr("Repairing your saved games…")
        case Task.ERASE:
            return tr("Erasing your history…")
        case Task.SAVE:
            return tr("Saving your game…")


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
            ).format(folder=paths[0].parent, files=", ".join(path.name for path in paths))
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
    match fault.cause:
        case Cause.FOLDER_AWAY:
            why = tr("The folder {folder} is missing.")
        case Cause.NO_ACCESS:
            why = tr("Blackjack is not allowed to open {file}.")
        case Cause.READ_ONLY:
            why = tr("{file} or its folder is read-only.")
        case Cause.DISK_FULL:
            why = tr("The disk is full.")
        case Cause.HELD:
            why = tr("Another program is using {file}.")
        case Cause.NEWER:
            why = tr("The saved games are from a newer version of Blackjack, and are left alone.")
        case Cause.DAMAGED:
            why = tr("{file} is damaged.")
        case Cause.UPDATING:
            why = tr("The saved games are being updated, which takes a moment.")
        case Cause.OTHER:
            why = tr("There is a problem with {file}: {detail}.")
    return why.format(file=fault.path, folder=fault.path.parent, detail=fault.detail.rstrip("."))
