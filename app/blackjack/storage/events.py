"""What has happened to the saved games. The sentences for it are in ui/text/saving.py."""

from pathlib import Path
from typing import NamedTuple

from blackjack.storage.faults import Fault


class Loss(NamedTuple):
    """What a rebuilt file lacks."""

    rounds: int
    # Reviews, streaks and the like.
    entries: int
    # Whether there may be more, which could not even be counted.
    uncounted: bool
    # When the backup that stood in for it was made, in seconds since 1970; None if there was none.
    backed_up_at: float | None


class Salvaged(NamedTuple):
    # Where the damaged file is kept; None if the file was missing.
    kept: Path | None
    loss: Loss


class SwapUndone(NamedTuple):
    # Where the other file is kept.
    kept: Path


class BackupFailed(NamedTuple):
    fault: Fault


class EraseFailed(NamedTuple):
    fault: Fault


class CopiesRemain(NamedTuple):
    """These files may still hold what was erased."""

    paths: list[Path]


class CameBack(NamedTuple):
    """The table's game could not be read at first, and now can."""

    table: str


class PastChanged(NamedTuple):
    """The saved rounds have changed, other than by the move that was just saved."""


Notice = Salvaged | SwapUndone | BackupFailed | EraseFailed | CopiesRemain
Event = Notice | CameBack | PastChanged
