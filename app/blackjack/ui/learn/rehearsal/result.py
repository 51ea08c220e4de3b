"""A rehearsal's score in three parts, with each error and its replay."""

from functools import partial

from blackjack.coach.counting import count_seen
from blackjack.study.counting_scores import Skill
from blackjack.study.rehearsal import Marks, Slip
from blackjack.ui.learn.rehearsal.table import open_shoe
from blackjack.ui.screen import Screen
from blackjack.ui.session.controller import Controller
from blackjack.ui.table.replay import Play, RoundReview
from blackjack.ui.text import rehearsal as words
from blackjack.ui.text.commands import Words
from blackjack.ui.text.counting import the_count_is
from blackjack.ui.text.daily import REPLAY, REPLAY_ROUND
from blackjack.ui.text.progress import FIGURE
from blackjack.ui.widgets import colours
from blackjack.ui.widgets.announcer import announce
from blackjack.ui.widgets.buttons import MAIN, Button
from blackjack.ui.widgets.commands import Command
from blackjack.ui.widgets.labels import Label, heading, note
from blackjack.ui.widgets.panels import Panel, column, row, scrolling


class ScoreScreen(Screen):
    shows_the_game = shows_the_saves = False

    def __init__(self, controller: Controller, marks: Marks) -> None:
        super().__init__(controller)
        self.marks = marks
        self._spoken: list[str] = []
        tiles = row(*((self._tile(skill), 1) for skill in Skill), gap=10)
        again = Command(self, words.AGAIN)
        again.runs(open_shoe, controller)
        title = heading(words.SLIPS() if marks.slips else words.NO_SLIPS(), 1.15)
        lines = scrolling(column(*map(self._line, marks.slips), None, gap=6))
        head = row((title, 1), Button(again, "againButton", MAIN))
        body = column(tiles, head, (lines, 1), margin=12)
        self.setLayout(column(self.header(words.TITLE()), (body, 1), gap=0))

    def refresh(self) -> None:
        for line in self._spoken:
            announce(self, line)

    def _tile(self, skill: Skill) -> Panel:
        caption, figure = words.SKILLS[skill](), words.score(self.marks.score(skill))
        large = Label(figure, name=f"{skill}Score", scale=2, bold=True, centred=True)
        large.set_colour(colours.GOLD)
        large.setAccessibleName(FIGURE(caption=caption, figure=figure))
        self._spoken.append(large.accessibleName())
        small = Label(caption, colour=colours.QUIET, centred=True)
        return Panel(column(large, small, margin=10, gap=0))

    def _line(self, slip: Slip) -> Panel:
        command = Command(self, Words(REPLAY))
        command.runs(self._navigator.go, "learn/rehearsal/score/replay", partial(_review, slip))
        replay = Button(command, f"{slip.skill}Replay{slip.number}", lines=2.2)
        replay.setAccessibleName(REPLAY_ROUND(number=slip.number))
        replay.setAccessibleDescription(words.slip(slip))
        lines = column(heading(words.SKILLS[slip.skill](), 1), note(words.slip(slip)), gap=1)
        return Panel(row((lines, 1), replay, margin=8))


def _review(slip: Slip) -> RoundReview:
    """The round of an error, with the running count at every step."""
    played = slip.round.played
    decisions = played.decisions()
    comments = {view: the_count_is(count_seen(view.seen)) for view in played.steps()}
    at = decisions[slip.decision][0] if decisions else None
    play = Play(played, comments, at, slip.round.shown)
    return RoundReview(words.TITLE(), words.slip(slip), {"": play})
