"""The table's colours. It is dark under any system theme, so that the winner's green stands out."""

FELT = "#14573d"
FELT_EDGE = "#082a1d"
RAIL = "#1b1411"
RAIL_TOP = "#2b201a"
PLATE = "#06241a"

TEXT = "#f7f3e8"
QUIET = "#c9dacf"
GOLD = "#f2d083"
INK = "#1c1710"
WINNER = "#3cf26b"
ALARM = "#9c1f1f"
FOCUS = "#7fd1ff"

IVORY = "#f1ead8"
AMBER = "#f4c452"
SLATE = "#453830"
DISABLED = "#2a211c"
DISABLED_TEXT = "#9a8f86"

# The cells of the strategy chart, by move.
CHART = {
    "draw": "#d7ecd5",
    "hold": "#f6e3a8",
    "double": "#b5d7f5",
    "split": "#dfc8f0",
    "surrender": "#f5bcb5",
}

# The body and the edge marks of each chip.
CHIPS = {
    1: ("#e9e6dc", "#2c5aa0"),
    5: ("#b8232f", "#f7f3e8"),
    25: ("#1d8a4a", "#f7f3e8"),
    100: ("#23232b", "#f2d083"),
}
