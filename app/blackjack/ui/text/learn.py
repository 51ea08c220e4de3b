"""The hub of the Learn page."""

from blackjack.ui.text.commands import Words
from blackjack.ui.text.translation import Phrase

BACK = Words(Phrase("Back"), Phrase("Go back."))
BACK_BUTTON = Phrase("← Back")
NEXT = Words(Phrase("Next"), Phrase("Go on."))
PRESS_THE_STAR = Phrase("Press the button with the star.")
ANSWER_FIRST = Phrase("Choose a move first.")
PENDING = Phrase("Working it out…")
CARD_BUTTON = Phrase("{action}: {title}", "spoken for a button, such as Practise: Basic strategy")
PRACTISE = Phrase("Practise")

MAP = Phrase("What you know")
ABOUT_MAP = Phrase("Filled: you know it. Outlined: still to learn.")
KNOWN = Phrase("You know it.")
TO_LEARN = Phrase("Still to learn.")
WHOLE_CHART = Phrase("Whole chart")

JUDGED_BY = Phrase("The coach judges by")
ABOUT_JUDGES = {
    "chart": Phrase("The strategy chart, which anyone can learn by heart."),
    "count": Phrase("The chart, except where the Hi-Lo count changes it."),
    "exact": Phrase("The best move for every card seen, as only a computer can play."),
}
JUDGES = {
    "chart": Words(Phrase("Chart", "a judge"), ABOUT_JUDGES["chart"]),
    "count": Words(Phrase("Count", "a judge"), ABOUT_JUDGES["count"]),
    "exact": Words(Phrase("Exact", "a judge"), ABOUT_JUDGES["exact"]),
}
