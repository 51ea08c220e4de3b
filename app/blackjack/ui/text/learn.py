"""The words that Learn's activities share, the judges', and the captions of an empty page."""

from blackjack.ui.text.commands import Words
from blackjack.ui.text.translation import Phrase

NEXT = Words(Phrase("Next"), Phrase("Go on."))
PRESS_THE_STAR = Phrase("Press the button with the star.")
PENDING = Phrase("Working it out…")
NOT_STARTED = Phrase("Not started yet.")
PRACTISE = Phrase("Practise")


MAP = Words(Phrase("What you know"))

ABOUT_JUDGES = {
    "chart": Phrase("The strategy chart, which anyone can learn by heart."),
    "count": Phrase("The chart, except where your index plays change it."),
    "exact": Phrase("The best move for every card seen, as only a computer can play."),
}
JUDGES = {
    "chart": Words(Phrase("Chart", "a judge"), ABOUT_JUDGES["chart"]),
    "count": Words(Phrase("Count", "a judge"), ABOUT_JUDGES["count"]),
    "exact": Words(Phrase("Exact", "a judge"), ABOUT_JUDGES["exact"]),
}

# By page, what it will show: the name and the caption of each picture.
PREVIEWS = {
    "learn": {
        "lessons": Phrase("First steps"),
        "practice": Phrase("Basic strategy"),
        "counting": Phrase("Counting cards"),
    },
    "progress": {
        "statistics": Phrase("Your bank"),
        "history": Phrase("Past rounds"),
        "plan": Phrase("Your records"),
    },
}
