"""A rehearsal's score in three parts, with each error and its replay."""

from functools import partial

from blackjack.coach.counting import count_seen
from blackjack.study.counting import Skill
from blackjack.study.rehearsal import Marks, Slip
from blackjack.ui.learn.rehearsal.table import open_shoe
from blackjack.ui.screen import Screen
from blackjack.ui.session.controller import Controller
from blackjack.ui.table.replay import Play, RoundReview
from blackjack.ui.text import rehearsal as words
from blackjack.ui.text.commands import Words
from blackjack.ui.text.counting import the_count_is
from blackjack.ui.text.translation import Phrase
from blackjack.ui.widgets import colours
from blackjack.ui.widgets.announcer import announce
from blackjack.ui.widgets.buttons import MAIN, Button
from blackjack.ui.widgets.commands import Command
from blackjack.ui.widgets.figures import Figure, ListedRound, ResultReview
from blackjack.ui.widgets.panels import column, row

_AGAIN = Words(Phrase("Another shoe"))
_SLIPS = Phrase("Your errors")
_NO_SLIPS = Phrase("You made no mistake in the whole shoe.")


class ScoreScreen(Screen):
    shows_the_game = shows_the_saves = False

    def __init__(self, controller: Controller, marks: Marks) -> None:
        super().__init__(controller)
        figures = [
            Figure(skill, words.SKILLS[skill](), words.score(marks.score(skill)), colours.GOLD)
            for skill in Skill
        ]
        again = Command(self, _AGAIN)
        again.runs(open_shoe, controller)
        title = _SLIPS() if marks.slips else _NO_SLIPS()
        slips = map(self._listed, marks.slips)
        self._result = ResultReview(figures, title, Button(again, "againButton", MAIN), slips)
        self.setLayout(column(self.header(words.TITLE()), (row(self._result, margin=12), 1), gap=0))

    def refresh(self) -> None:
        announce(self, self._result.figures.accessibleName())

    def _listed(self, slip: Slip) -> ListedRound:
        replay = partial(self._navigator.go, "learn/rehearsal/score/replay", partial(_review, slip))
        return ListedRound(slip.number, words.SKILLS[slip.skill](), words.slip(slip), replay)


def _review(slip: Slip) -> RoundReview:
    """The round of an error, with the running count at every step."""
    played = slip.round.played
    decisions = played.decisions()
    comments = {view: the_count_is(count_seen(view.seen)) for view in played.steps()}
    at = decisions[slip.decision][0] if decisions else None
    play = Play(played, comments, at, slip.round.shown)
    return RoundReview(words.TITLE(), words.slip(slip), {"": play})
