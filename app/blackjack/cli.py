"""The `blackjack` command."""

import argparse
import errno
import stat
import sys
from pathlib import Path
from typing import NoReturn

from blackjack import __version__
from blackjack.engine.tables import TABLES
from blackjack.library import Blackjack
from blackjack.ui.app import start_failure


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        # A Windows program that is started from a shortcut has no standard error.
        if sys.stderr is None:
            start_failure.show(message)
        self.exit(2, f"{self.prog}: {message}\n")


def _folder(text: str) -> Path:
    """One that is missing, or closed to us, will do: the table says why nothing is saved."""
    try:
        folder = Path(text).expanduser().absolute()
    except RuntimeError:
        raise argparse.ArgumentTypeError(f"there is no home folder {Path(text).parts[0]}") from None
    except FileNotFoundError:
        raise argparse.ArgumentTypeError("the current folder no longer exists") from None
    for place in (folder, *folder.parents):
        try:
            if stat.S_ISDIR(place.stat().st_mode):
                break
            raise argparse.ArgumentTypeError(f"a folder is needed, but {place} is a file")
        except OSError as error:
            if error.errno in (errno.ENAMETOOLONG, errno.ELOOP, errno.EINVAL):
                raise argparse.ArgumentTypeError(f"{error.strerror}: {folder}") from None
    return folder


def _parser() -> _Parser:
    # No abbreviations: a flag added later would break the scripts that use them.
    parser = _Parser(prog="blackjack", description="Play blackjack.", allow_abbrev=False)
    parser.add_argument(
        "--table", type=str.lower, choices=TABLES, help="where to sit (default: where you left off)"
    )
    parser.add_argument(
        "--data-dir", type=_folder, metavar="DIR", help="the folder for saved games and settings"
    )
    parser.add_argument(
        "--cards", help='practise with these cards on top of the deck, such as "10S 9H 6D"'
    )
    parser.add_argument(
        "--seed", type=int, metavar="N", help="practise with shuffles that can be repeated"
    )
    parser.add_argument("--version", action="version", version=f"blackjack {__version__}")
    return parser


def main(arguments: list[str] | None = None) -> int:
    parser = _parser()
    options = parser.parse_args(arguments)
    # Qt is imported late, so that a missing library gets a message and --version needs none.
    try:
        from blackjack.storage.settings import Settings
        from blackjack.ui.app import start
        from blackjack.ui.session.controller import FixedCards
    except Exception as error:
        start_failure.show(start_failure.explain(f"{type(error).__name__}: {error}"))
        return 1

    folder = options.data_dir or start.data_folder()
    fixed = None
    if options.cards is not None or options.seed is not None:
        fixed = FixedCards(options.cards or "", options.seed)
        table = TABLES[options.table or start.last_table(Settings(folder))]
        try:
            Blackjack(table.rules, cards=fixed.cards)
        except ValueError as error:
            parser.error(str(error))
    return start.run(folder, options.table, fixed)
