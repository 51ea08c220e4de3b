"""The words of the Looks dialog, and of its options."""

from blackjack.ui.text.commands import Words
from blackjack.ui.text.translation import Phrase

OPEN = Words(Phrase("Looks…", "how the table and the cards look"))
DONE = Phrase("Done", "closes a dialog")

# Those that are earned by winning at a place of the Tour.
PLACES = {
    "harbour": Phrase("The Harbour"),
    "riverboat": Phrase("The Riverboat"),
    "desert": Phrase("The Saloon"),
    "train": Phrase("The Night Train"),
    "mountain": Phrase("The Lodge"),
    "palace": Phrase("The Palace"),
}
