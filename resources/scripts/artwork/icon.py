"""The application icon: a blackjack on felt, in shapes large enough to survive 16 pixels."""

from .glyphs import glyph
from .palette import BLACK_SUIT, EDGE, GOLD, PAPER, RED_SUIT
from .pips import pip
from .svg import box, document, place

_FELT = (
    '<defs><linearGradient id="felt" x1="0" y1="0" x2="0" y2="1">'
    '<stop offset="0" stop-color="#1b8452"/><stop offset="1" stop-color="#0a4429"/>'
    "</linearGradient></defs>\n"
)


def icon() -> str:
    shadow = box(-63, -80, 124, 170, 14, 'fill="#000" fill-opacity="0.28"')
    blank = shadow + box(-60, -84, 120, 168, 12, f'fill="{PAPER}" stroke="{EDGE}"')
    jack = blank + place(glyph("J", RED_SUIT), -37, -73, 0.72) + pip("H", -37, -10, 34)
    ace = blank + place(glyph("A", BLACK_SUIT), -39, -75, 0.58) + pip("S", 2, 14, 104)
    return document(
        256,
        256,
        _FELT,
        box(4, 4, 248, 248, 52, 'fill="url(#felt)"'),
        box(11, 11, 234, 234, 45, f'fill="none" stroke="{GOLD}" stroke-width="3"'),
        place(jack, 100, 126, turn=-13),
        place(ace, 155, 130, turn=9),
    )
