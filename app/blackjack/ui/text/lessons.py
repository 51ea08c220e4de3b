"""The lessons. Their cards are in study/lessons.py."""

from blackjack.ui.text.learn import NOT_STARTED
from blackjack.ui.text.translation import Phrase, tr

# A line before each move, and one for the end.
LINES = {
    "worth": (
        Phrase(
            "Get closer to 21 than the dealer, without going over. Number cards count their "
            "number, so you have 8. No card can take that over 21: press Draw."
        ),
        Phrase(
            "A jack, queen or king counts 10, so you have 18. Most cards would now take you over "
            "21, which is a bust and loses at once. Press Hold."
        ),
        Phrase("The dealer plays last, and stops at 17 or more. Your 18 beats 17."),
    ),
    "weak dealer": (
        Phrase(
            "Your 13 is poor, but look at the dealer's 6. The dealer must draw up to 17, and from "
            "a 6 often busts. Do not risk busting first: press Hold."
        ),
        Phrase(
            "The dealer had to draw on 16, and went bust. As a rule, hold on 13 or more when the "
            "dealer shows 2 to 6."
        ),
    ),
    "strong dealer": (
        Phrase(
            "From a 9 the dealer usually makes 17 or more, which beats your 14. Drawing may bust "
            "you, but holding loses more often. Press Draw."
        ),
        Phrase("The risk paid off, and you have 20. Press Hold."),
        Phrase(
            "It will not always work. But as a rule, draw until you have 17 when the dealer shows "
            "7 or more, or an ace."
        ),
    ),
    "soft": (
        Phrase(
            "An ace counts 11, or 1 if 11 would bust you. While it counts 11 the hand is soft, "
            "and one more card cannot bust it. You have soft 16: press Draw."
        ),
        Phrase(
            "25 would bust, so the ace now counts 1 and you have a hard 15. That is too little "
            "against an 8. Press Draw."
        ),
        Phrase("You have 19. Press Hold."),
        Phrase("Never hold on soft 17 or less, since one more card cannot bust you."),
    ),
    "double": (
        Phrase(
            "With 11 against a weak 6 you are the favourite. Doubling adds a second stake, and "
            "gets you exactly one more card. Press Double."
        ),
        Phrase("You won both stakes. Double on 10 or 11 when the dealer shows 2 to 9."),
    ),
    "pairs": (
        Phrase(
            "16 is the worst total, but these are two 8s. For a second stake you can play each "
            "as a hand of its own. Press Split."
        ),
        Phrase("The first 8 has become 18. Press Hold."),
        Phrase("The second has become soft 19. Press Hold."),
        Phrase("One bad hand became two good ones. As a rule, split aces and 8s, never 5s or 10s."),
    ),
    "surrender": (
        Phrase(
            "16 against a 10-value card loses about three times in four, however you play it. "
            "Giving up costs only half the bet. Press Surrender."
        ),
        Phrase("Surrender is right for only a few of the worst hands. The chart shows which."),
    ),
}


def progress(done: int, lessons: int) -> str:
    if not done:
        return NOT_STARTED()
    return tr("You have done {done} of {all} lessons.").format(done=done, all=lessons)
