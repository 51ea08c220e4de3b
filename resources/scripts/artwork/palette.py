"""The colours of the deck."""

# The game makes a four-colour deck by replacing these two, so only indices and pips use them.
RED_SUIT = "#c4122f"
BLACK_SUIT = "#16161d"

PAPER = "#fdfcf8"
EDGE = "#9c9c99"
PANEL = "#faf3df"
LINE = "#1d1c33"
BLACK = "#22212e"
RED = "#cb2430"
WINE = "#951528"
GOLD = "#f2bd35"
OCHRE = "#c98a1e"
BLUE = "#24509e"
NAVY = "#16306b"
SKY = "#a9c6e8"
GREEN = "#3b8452"
WHITE = "#fffdf6"
STEEL = "#dfe6ee"
SILVER = "#e9e7e4"
BROWN = "#9a5426"
SKIN = "#fde7cf"
SHADE = "#f0c5a2"
LIP = "#d9605a"
BLUSH = "#facdb7"


def suit_ink(suit: str) -> str:
    return RED_SUIT if suit in "HD" else BLACK_SUIT
