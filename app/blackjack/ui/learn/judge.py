"""The choice of the judge by which the coach hints and finds mistakes."""

from PySide6.QtGui import QActionGroup

from blackjack.coach.judges import Judge, judge_at
from blackjack.ui.screen import Screen
from blackjack.ui.session.controller import Controller
from blackjack.ui.session.options import JUDGE
from blackjack.ui.table.pictures import Picture
from blackjack.ui.text import learn as words
from blackjack.ui.widgets import colours
from blackjack.ui.widgets.buttons import Button
from blackjack.ui.widgets.commands import Command
from blackjack.ui.widgets.labels import Caption, Label
from blackjack.ui.widgets.panels import Panel, column, row

_PICTURES = {Judge.CHART: "chart", Judge.COUNT: "counting", Judge.EXACT: "rehearsal"}


class JudgeScreen(Screen):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self._choices: dict[Judge, Command] = {}
        self._panels: dict[Judge, Panel] = {}
        group = QActionGroup(self)
        for judge in Judge:
            command = self._choices[judge] = Command(self, words.JUDGES[judge], toggle=True)
            command.runs(controller.options.set, JUDGE, judge.value)
            group.addAction(command)
            about = Caption("", 3.2, centred=True)
            about.say(words.ABOUT_JUDGES[judge]())
            choose = Button(command, f"{judge}JudgeButton", lines=2.7)
            picture = Picture(controller.options, _PICTURES[judge])
            self._panels[judge] = Panel(column((picture, 1), about, choose, margin=8))
        purpose = Label(words.JUDGE_IS_FOR(), colour=colours.QUIET, wrap=True, centred=True)
        choices = row(*((panel, 1) for panel in self._panels.values()), gap=10)
        body = column(None, (choices, 5), purpose, None, margin=12, gap=16)
        self.setLayout(column(self.header(words.JUDGED_BY()), (body, 1), gap=0))

    def refresh(self) -> None:
        for judge, panel in self._panels.items():
            panel.setVisible(judge_at(self._controller.view.rules, judge) is judge)
        self._choices[self._controller.judge].setChecked(True)
