"""The words that Learn's activities share, and the captions of an empty page."""

from blackjack.ui.text.commands import Words
from blackjack.ui.text.progress import PAST_ROUNDS, YOUR_BANK
from blackjack.ui.text.translation import Phrase

NEXT = Words(Phrase("Next"), Phrase("Go on."))
PRESS_THE_STAR = Phrase("Press the button with the star.")
PENDING = Phrase("Working it out…")
NOT_STARTED = Phrase("Not started yet.")
PRACTISE = Phrase("Practise")


MAP = Words(Phrase("What you know"))

FIRST_STEPS = Phrase("First steps")
BASIC_STRATEGY = Phrase("Basic strategy")
COUNTING_CARDS = Phrase("Counting cards")
# By page, what it will show: the name and the caption of each picture.
PREVIEWS = {
    "learn": {"lessons": FIRST_STEPS, "practice": BASIC_STRATEGY, "counting": COUNTING_CARDS},
    "progress": {"statistics": YOUR_BANK, "history": PAST_ROUNDS, "plan": Phrase("Your records")},
}
