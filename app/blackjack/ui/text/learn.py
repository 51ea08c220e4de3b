"""The words that Learn's activities share, and the captions of an empty page."""

from blackjack.ui.text.commands import Words
from blackjack.ui.text.translation import Phrase

NEXT = Words(Phrase("Next"), Phrase("Go on."))
PRESS_THE_STAR = Phrase("Press the button with the star.")
PENDING = Phrase("Working it out…")
NOT_STARTED = Phrase("Not started yet.")
PRACTISE = Phrase("Practise")


MAP = Words(Phrase("What you know"))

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
