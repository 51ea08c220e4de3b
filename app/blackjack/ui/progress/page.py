"""The Progress page: a switch over its sections."""

from collections.abc import Callable

from PySide6.QtWidgets import QStackedWidget

from blackjack.coach.indices import has_count
from blackjack.ui.common import colours
from blackjack.ui.common.buttons import MAIN, offer_focus
from blackjack.ui.common.commands import Command
from blackjack.ui.common.labels import RIGHT, Label, note
from blackjack.ui.common.panels import Switch, button, column, row, turn_to
from blackjack.ui.page import Page
from blackjack.ui.progress.counting import CountingScores
from blackjack.ui.progress.fairness import IsItFair
from blackjack.ui.progress.history import History
from blackjack.ui.progress.records import Records
from blackjack.ui.progress.section import Section
from blackjack.ui.progress.statistics import StatisticsSection
from blackjack.ui.session.controller import Controller
from blackjack.ui.session.reviewer import Reviewer
from blackjack.ui.table.pictures import invitation
from blackjack.ui.text import commands
from blackjack.ui.text import progress as words
from blackjack.ui.text.commands import Words
from blackjack.ui.text.learn import PREVIEWS

_SECTIONS: dict[str, tuple[Words, Callable[[Controller], Section]]] = {
    "statistics": (commands.STATISTICS, StatisticsSection),
    "history": (commands.HISTORY, History),
    "records": (commands.RECORDS, Records),
    "counting": (commands.COUNTING, CountingScores),
    "fairness": (commands.FAIRNESS, IsItFair),
}


class ProgressPage(Page):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self._sections: dict[str, Section] = {}
        self._seeks_mistake = False
        self._choices = {name: Command(self, it[0], toggle=True) for name, it in _SECTIONS.items()}
        for name, command in self._choices.items():
            command.runs(self.open_section, name)
        switch = Switch({f"{name}Button": command for name, command in self._choices.items()})
        self._reviewing = note(name="reviewingLabel")
        self._reviewing.setAlignment(RIGHT)
        self._trouble = Label(name="readErrorLabel", colour=colours.LOSS, wrap=True)
        self._trouble.hide()
        play = button(self, words.PLAY_A_ROUND, lambda: self.leads_to.emit("table", ""), look=MAIN)
        pictures = {subject: name() for subject, name in PREVIEWS["progress"].items()}
        self._nothing = invitation(
            controller.options, words.NO_ROUNDS(), words.ROUNDS_COME_HERE(), pictures, [play]
        )
        self._stack = QStackedWidget()
        self._stack.addWidget(self._nothing)
        layout = column(row(switch, (self._reviewing, 1)), self._trouble, (self._stack, 1))
        layout.setContentsMargins(12, 6, 12, 10)
        self.setLayout(layout)

        self._reviewer = Reviewer(self, controller)
        self._reviewer.progressed.connect(self._show_progress)
        self._reviewer.found.connect(lambda: self._section.show_reviews())
        self._reviewer.finished.connect(self._seek_mistake)

    def refresh(self) -> None:
        self._show_progress(0)
        self._show_section()
        self._reviewer.start()

    def open_section(self, section: str) -> None:
        """There is also "mistakes", which is History at the latest one."""
        self._seeks_mistake = section == "mistakes"
        if section:
            self._bookmarks.sections["progress"] = "history" if self._seeks_mistake else section
            self._show_section()
        if self._seeks_mistake:
            self._follow_game()

    @property
    def _name(self) -> str:
        name = self._bookmarks.sections.get("progress", "statistics")
        return name if name != "counting" or self._can_count else "statistics"

    @property
    def _can_count(self) -> bool:
        return has_count(self._controller.view.rules)

    def _show_section(self) -> None:
        self._choices["counting"].setVisible(self._can_count)
        self._choices[self._name].setChecked(True)
        self._show_trouble("")
        turn_to(self._stack, self._section)
        offer_focus(self._section)

    @property
    def _section(self) -> Section:
        if self._name not in self._sections:
            section = self._sections[self._name] = _SECTIONS[self._name][1](self._controller)
            section.leads_to.connect(self.leads_to)
            section.failed.connect(self._show_trouble)
            section.found_nothing.connect(self._show_nothing)
        return self._sections[self._name]

    def _show_nothing(self) -> None:
        if self.sender() is self._section:
            turn_to(self._stack, self._nothing)

    def _show_trouble(self, trouble: str) -> None:
        self._trouble.setText(trouble)
        self._trouble.setVisible(bool(trouble))

    def _show_progress(self, left: int) -> None:
        self._reviewing.setText(words.reviewing(left) if left else "")

    def _seek_mistake(self) -> None:
        if self._seeks_mistake and isinstance(history := self._section, History):
            self._seeks_mistake = False
            history.show_latest_mistake()
