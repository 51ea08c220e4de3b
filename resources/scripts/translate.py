"""Bring each catalogue up to date with the source's sentences, and compile it."""

import argparse
import re
import subprocess
import sysconfig
from pathlib import Path

RESOURCES = Path(__file__).resolve().parents[1]
SOURCES = RESOURCES.parent / "app" / "blackjack" / "ui"
CASINO_WORDS = "blackjack_en.ts"
MESSAGE = re.compile(r" *<message\b.*?<source>(.*?)</source>.*?</message>\n", re.DOTALL)
# What casinos call Hit, Stand and Push; but not a {placeholder}.
NAMES_A_MOVE = re.compile(r"(?<!\{)\b(draw|drew|hold|held|tie)(s|d|n|ing)?\b", re.IGNORECASE)


def run(tool: str, *arguments: str | Path) -> None:
    program = Path(sysconfig.get_path("scripts"), f"pyside6-{tool}")
    subprocess.run([program, *arguments], check=True)


def drop_unchanged(catalogue: Path) -> None:
    """Keep the sentences that have Casino words, and those that may need them."""

    def kept(message: re.Match[str]) -> str:
        wanted = 'type="unfinished"' not in message[0] or NAMES_A_MOVE.search(message[1])
        return message[0] if wanted else ""

    catalogue.write_text(MESSAGE.sub(kept, catalogue.read_text("utf-8")), "utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "catalogues", nargs="*", type=Path, help=".ts files, old or new (default: all there are)"
    )
    catalogues = parser.parse_args().catalogues or sorted((RESOURCES / "translations").glob("*.ts"))
    # Without line numbers, a catalogue changes only when a sentence does.
    options = ["-tr-function-alias", "tr+=Phrase", "-no-obsolete", "-locations", "none", "-silent"]
    run("lupdate", *options, *sorted(SOURCES.rglob("*.py")), "-ts", *catalogues)
    for catalogue in catalogues:
        if catalogue.name == CASINO_WORDS:
            drop_unchanged(catalogue)
    run("lrelease", "-nounfinished", *catalogues)


if __name__ == "__main__":
    main()
