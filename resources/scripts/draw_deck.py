"""Write the 52 cards, the back and the application icon as SVG files."""

import argparse
from pathlib import Path

from artwork.aces import ace
from artwork.back import back
from artwork.courts import court
from artwork.glyphs import glyph
from artwork.icon import icon
from artwork.palette import suit_ink
from artwork.pips import number_pips, pip
from artwork.svg import both_ends, card, place

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
SUITS = "SHDC"


def face(rank: str, suit: str) -> str:
    if rank == "A":
        centre = ace(suit)
    elif rank.isdigit():
        centre = number_pips(int(rank), suit)
    else:
        centre = court(rank, suit)
    # A fanned card shows only its left 56 units, so the index keeps within x = 6..54.
    index = place(glyph(rank, suit_ink(suit)), 30, 15) + pip(suit, 30, 100, 40)
    return card(centre, both_ends("index", index))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "folder",
        nargs="?",
        type=Path,
        default=Path(__file__).resolve().parents[1],
        help="where to put cards/ and icon.svg (default: the project's resources)",
    )
    folder: Path = parser.parse_args().folder
    files = {f"cards/{rank}{suit}.svg": face(rank, suit) for suit in SUITS for rank in RANKS}
    files |= {"cards/back.svg": back(), "icon.svg": icon()}
    (folder / "cards").mkdir(parents=True, exist_ok=True)
    for name, markup in files.items():
        (folder / name).write_text(markup, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
