"""The hub of the Learn page, and the words that its activities share."""

from blackjack.ui.text.commands import Words
from blackjack.ui.text.translation import Phrase

BACK = Words(Phrase("Back"), Phrase("Go back."))
UNDO = Words(Phrase("Undo"), Phrase("Take back a slip. The hand then counts neither way."))
NOTHING_TO_UNDO = Phrase("A wrong answer can be taken back while it is on show.")
BACK_BUTTON = Phrase("← Back")
NEXT = Words(Phrase("Next"), Phrase("Go on."))
PRESS_THE_STAR = Phrase("Press the button with the star.")
ANSWER_FIRST = Phrase("Choose a move first.")
PENDING = Phrase("Working it out…")
CARD_BUTTON = Phrase("{action}: {title}", "spoken for a button, such as Practise: Basic strategy")
NOT_STARTED = Phrase("Not started yet.")
PRACTISE = Phrase("Practise")

PATH = Phrase("From your first hand to the right move every time")
PATH_TO_COUNTING = Phrase("From your first hand to a counted shoe")
STEP = Phrase("{number}  {title}", "a step of the path")
ABOUT_LESSONS = Phrase("A few short hands teach the game.")
ABOUT_PRACTICE = Phrase("The best move for every hand.")
ABOUT_COUNTING = Phrase("Keep the count at a full table.")
ABOUT_PLAN = Phrase("What your bets win, and what they risk.")
ABOUT_REHEARSAL = Phrase("All of it at once, as in a casino.")
OPEN = Phrase("Open", "the chart")
ABOUT_CHART = Phrase("Look up a move, or print it.")

MAP = Words(Phrase("What you know"))
ABOUT_MAP = Phrase("Filled: you know it. Outlined: still to learn.")
KNOWN = Phrase("You know it.")
TO_LEARN = Phrase("Still to learn.")

JUDGE = Words(Phrase("The coach"), Phrase("Choose what the coach judges your moves by."))
JUDGE_IS_FOR = Phrase(
    "Hints and My mistakes follow this choice. Basic strategy always asks for the chart."
)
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

TAKE_A_LESSON = Phrase("Take a lesson")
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
