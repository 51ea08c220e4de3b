"""A rehearsal's score in three parts, with each error and its replay."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from blackjack.coach.counting import count_seen
from blackjack.study.counting_scores import Skill
from blackjack.study.rehearsal import Marks, Slip
from blackjack.ui.common import colours
from blackjack.ui.common.announcer import announce
from blackjack.ui.common.buttons import MAIN, Button
from blackjack.ui.common.commands import Command
from blackjack.ui.common.labels import Label, heading, note
from blackjack.ui.common.panels import Panel, column, row, scrolling
from blackjack.ui.session.controller import Controller
from blackjack.ui.table.replay import Replay
from blackjack.ui.text import rehearsal as words
from blackjack.ui.text.commands import Words
from blackjack.ui.text.counting import the_count_is
from blackjack.ui.text.daily import REPLAY, REPLAY_ROUND
from blackjack.ui.text.progress import FIGURE


class Result(QWidget):
    again = Signal()
    # A Slip.
    replay = Signal(object)

    def __init__(self, marks: Marks) -> None:
        super().__init__()
        self.marks = marks
        self._spoken: list[str] = []
        tiles = row(*((self._tile(skill), 1) for skill in Skill), gap=10)
        again = Command(self, words.AGAIN)
        again.runs(self.again.emit)
        title = heading(words.SLIPS() if marks.slips else words.NO_SLIPS(), 1.15)
        lines = scrolling(column(*map(self._line, marks.slips), None, gap=6))
        head = row((title, 1), Button(again, "againButton", MAIN))
        self.setLayout(column(tiles, head, (lines, 1), margin=12))

    def speak(self) -> None:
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
        command.runs(self.replay.emit, slip)
        replay = Button(command, f"{slip.skill}Replay{slip.number}", lines=2.2)
        replay.setAccessibleName(REPLAY_ROUND(number=slip.number))
        replay.setAccessibleDescription(words.slip(slip))
        lines = column(heading(words.SKILLS[slip.skill](), 1), note(words.slip(slip)), gap=1)
        return Panel(row((lines, 1), replay, margin=8))


class SlipReplay(QWidget):
    """The round of an error, with the running count at every step."""

    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._replay = Replay(controller, tells_bank=False)
        self._line = Label(name="slipLine", wrap=True)
        controls = row((self._line, 1), self._replay.controls, margin=8)
        self.setLayout(column((self._replay, 1), controls, gap=0))

    def show_slip(self, slip: Slip) -> None:
        played, line = slip.round.played, words.slip(slip)
        decisions = played.decisions()
        comments = {view: the_count_is(count_seen(view.seen)) for view in played.steps()}
        self._line.setText(line)
        announce(self, line)
        self._replay.clear()
        at = decisions[slip.decision][0] if decisions else None
        self._replay.show_round(played, comments, at, shown=slip.round.shown)
