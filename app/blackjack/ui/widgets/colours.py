"""The game's colours. It is dark under any system theme, so that the winner's green stands out."""

NIGHT = "#111716"
PANEL = "#1b2523"
SLATE = "#303d3a"
LINE = "#62736e"
DISABLED = "#1a2220"
DISABLED_TEXT = "#818c89"

TEXT = "#f7f3e8"
QUIET = "#c6d6cf"
INK = "#1c1710"
IVORY = "#f4eedf"
GOLD = "#f2d083"
AMBER = "#f0c55e"
FOCUS = "#7fd1ff"

WINNER = "#3cf26b"
DEALER_WINS = "#0a3319"
LOSS = "#ffc4ba"
ALARM = "#9c1f1f"

# Under the lamp, and at the edge.
FELTS = {
    "green": ("#15603f", "#07281b"),
    "blue": ("#15567a", "#071f33"),
    "wine": ("#702438", "#290a14"),
    "violet": ("#4b3580", "#1a1033"),
    "charcoal": ("#3d4348", "#131618"),
    # Those of the Tour's places.
    "harbour": ("#0f6068", "#04272c"),
    "riverboat": ("#6d2a58", "#260c20"),
    "desert": ("#7a3a1a", "#2c1207"),
    "train": ("#27367c", "#0b1030"),
    "mountain": ("#3a566c", "#121e28"),
    "palace": ("#7c1620", "#1c0407"),
}
MEDALS = {"gold": "#f0c55e", "silver": "#ccd2dc", "bronze": "#c98a55"}
# By seat in a match: its plate, its line in the graph and its step of the podium.
SEATS = ("#7fd1ff", "#ff9db0", "#f0c55e", "#b9dc55", "#cbaaff")
RAIL = "#1a1310"
WOOD = ("#6b4125", "#4a2a17", "#2b170c")

# The body and the edge marks of each chip.
CHIPS = {
    1: ("#e9e6dc", "#2c5aa0"),
    5: ("#b8232f", "#f7f3e8"),
    25: ("#1d8a4a", "#f7f3e8"),
    100: ("#23232b", "#f2d083"),
    500: ("#6a3a9c", "#f7f3e8"),
    1000: ("#e0a01c", "#23232b"),
    5000: ("#8a4a2a", "#f7f3e8"),
}
