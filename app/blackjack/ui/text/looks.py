"""The words of the Looks dialog, and of its options."""

from blackjack.ui.text.commands import Words
from blackjack.ui.text.translation import Phrase

TITLE = Phrase("Looks", "how the table and the cards look")
OPEN = Words(Phrase("Looks…", "how the table and the cards look"))
DONE = Phrase("Done", "closes a dialog")

FELT = Words(Phrase("Felt", "the cloth of the table"))
FELTS = {
    "own": Phrase("Each table's own", "felt"),
    "green": Phrase("Green", "felt"),
    "blue": Phrase("Blue", "felt"),
    "wine": Phrase("Wine red", "felt"),
    "violet": Phrase("Violet", "felt"),
    "charcoal": Phrase("Charcoal", "felt"),
}
# Those that are earned by winning at a place of the Tour.
PLACES = {
    "harbour": Phrase("The Harbour"),
    "riverboat": Phrase("The Riverboat"),
    "desert": Phrase("The Saloon"),
    "train": Phrase("The Night Train"),
    "mountain": Phrase("The Lodge"),
    "palace": Phrase("The Palace"),
}
ABOUT_EARNING = Phrase("Win at a place on the Tour to earn its felt.")
BACK = Words(Phrase("Card backs"))
BACKS = {
    "rosette": Phrase("Red rosette", "a card back"),
    "compass": Phrase("Blue compass", "a card back"),
    "sunburst": Phrase("Gold rays", "a card back"),
    "garden": Phrase("Green garden", "a card back"),
}
FACES = Words(Phrase("Card faces"))
FACE_KINDS = {
    "usual": Phrase("Standard", "card faces"),
    "large": Phrase("Large print", "card faces with large indices"),
}
