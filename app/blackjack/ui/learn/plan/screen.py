"""The plan's card on the hub, and its screen."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QProgressBar, QStackedWidget, QWidget

from blackjack.study.findings import BATCHES, SUGGESTED_RISK, Findings
from blackjack.study.outlook import Outlook
from blackjack.study.plan import RANGES, Plan
from blackjack.ui.common import colours
from blackjack.ui.common.announcer import announce
from blackjack.ui.common.buttons import MAIN, OUTLINED, Button
from blackjack.ui.common.commands import Command
from blackjack.ui.common.labels import Caption, Label, heading
from blackjack.ui.common.panels import Panel, column, row, scrolling, turn_to
from blackjack.ui.learn.activity import ActivityCard
from blackjack.ui.learn.plan.boxes import AmountBox
from blackjack.ui.learn.plan.figures import Experts, Headlines
from blackjack.ui.learn.plan.outlook_chart import HOURS, OutlookChart
from blackjack.ui.learn.plan.ramp import Ramp
from blackjack.ui.learn.plan.table_dialog import TableDialog
from blackjack.ui.page import Screen
from blackjack.ui.session.controller import Controller
from blackjack.ui.session.plan import has_plan, save_plan, saved_plan
from blackjack.ui.text import plan as words
from blackjack.ui.text.house_rules import NOT_AN_AMOUNT, summary
from blackjack.ui.text.learn import NOT_STARTED, PENDING
from blackjack.ui.text.numbers import number, percent
from blackjack.ui.text.refusals import why_not
from blackjack.ui.text.translation import together

_IN_DOLLARS = ("bankroll", "trip_money")
# Milliseconds. The figures are spoken once the typing has paused.
_BEFORE_SPEAKING = 700


@dataclass
class _Bookmark:
    findings: Findings | None = None
    experts: bool = False


class PlanCard(ActivityCard):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller, words.TITLE(), words.OPEN)

    def refresh(self) -> None:
        options = self._controller.options
        made = has_plan(options)
        self.show_status(words.card_status(saved_plan(options)) if made else NOT_STARTED())


class PlanScreen(Screen):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller, words.TITLE())
        self._at = self._bookmarks.of(_Bookmark)
        self._plan = saved_plan(controller.options)
        # What is said of the player's last change, in place of what is said of the plan.
        self._answer: tuple[str, str] | None = None
        self._refusal = ""
        self._speech = QTimer(self, singleShot=True, interval=_BEFORE_SPEAKING)
        change, rehearse = Command(self, words.CHANGE), Command(self, words.REHEARSE)
        self._suggest = Command(self, words.SUGGEST)
        self._to_experts = Command(self, words.EXPERTS, toggle=True)
        self._to_experts.setChecked(self._at.experts)
        self._table = Caption("planTable", 2.2, 0.9)
        header = self.header((self._table, 20), Button(change, "changeButton", OUTLINED, lines=2.2))
        self._headlines = Headlines()
        panels = row((self._ramp_panel(), 11), (self._outlook_panel(), 9), gap=10)
        self._status, self._bar = Caption("planProgress", 1.1, 0.9), QProgressBar(maximum=BATCHES)
        self._bar.setAccessibleName(words.SIMULATION())
        foot = row(
            Button(self._to_experts, "expertsButton", OUTLINED),
            (column(None, self._status, self._bar, None, gap=1), 1),
            Button(rehearse, "rehearseButton", MAIN),
            gap=12,
        )
        body = column(self._headlines, (panels, 1), foot, gap=10)
        body.setContentsMargins(12, 2, 12, 8)
        self.setLayout(column(header, (scrolling(body), 1), gap=0))

        for box in self.findChildren(AmountBox):
            box.undone.connect(self._say_refusal)
        change.runs(self._ask_for_table)
        rehearse.runs(self.leads_to.emit, "learn", "rehearsal")
        self._suggest.runs(self._take_suggestion)
        self._to_experts.toggled.connect(self._turn_panel)
        self._speech.timeout.connect(self._speak)
        self._turn_panel(self._at.experts)

    def _ramp_panel(self) -> Panel:
        suggest = Button(self._suggest, "suggestButton", OUTLINED, lines=2.2)
        self._ramp, self._line = Ramp(), Caption("planLine", 2.1, 0.95)
        self._ramp.typed.connect(self._type_bet)
        title = row((heading(words.RAMP(), 1.15), 1), suggest)
        return Panel(column(title, (self._ramp, 1), self._line, margin=10, gap=4))

    def _outlook_panel(self) -> Panel:
        self._boxes: dict[str, AmountBox] = {}
        for name, title in words.NUMBERS.items():
            money = name in _IN_DOLLARS
            box = self._boxes[name] = AmountBox(name, title(), 6.5 if money else 3.8, money=money)
            box.typed.connect(partial(self._type_number, name))
        self._chart, self._outlook = OutlookChart(), QWidget()
        bands = Label(words.BANDS(), scale=0.85, colour=colours.QUIET, wrap=True)
        title_label = heading(words.OUTLOOK(hours=HOURS), 1.15)
        self._outlook.setLayout(column(title_label, (self._chart, 1), bands, gap=2))
        self._experts, self._stack = Experts(self._boxes), QStackedWidget()
        numbers = row(gap=6)
        for name in ("bankroll", "rounds_an_hour"):
            numbers.addWidget(Label(words.NUMBERS[name](), scale=0.9, wrap=True))
            numbers.addWidget(self._boxes[name])
            numbers.addStretch(name == "bankroll")
        for part in (self._outlook, self._experts):
            self._stack.addWidget(part)
        return Panel(column(numbers, (self._stack, 1), margin=10, gap=6))

    def refresh(self) -> None:
        self._answer = None
        self._show_plan()
        self._simulate()
        self._speech.start()

    def follow_past(self) -> None:
        """A plan owes nothing to the saved games."""

    @property
    def _findings(self) -> Findings:
        known, setup = self._at.findings, self._plan.setup
        return known if known and known.setup == setup else Findings(setup)

    def _simulate(self) -> None:
        if self._findings.finished:
            self._worker.cancel()
        else:
            self._worker.start(self._findings.sharper, self._take_findings)

    def _take_findings(self, findings: Findings) -> None:
        self._at.findings = findings
        self._show_figures()
        self._simulate()
        if findings.batches in (1, BATCHES):
            self._speech.start()

    def _type_bet(self, step: int, bet: int | None) -> None:
        if bet is None:
            self._refuse(self._ramp.box(step), NOT_AN_AMOUNT())
        elif refusal := self._plan.refusal(bet):
            self._refuse(self._ramp.box(step), why_not(refusal))
        else:
            self._change(self._plan.with_bet(step, bet))

    def _type_number(self, name: str, amount: int | None) -> None:
        allowed = RANGES[name]
        if amount is not None and amount in allowed:
            self._change(replace(self._plan, **dict[str, Any]({name: amount})))
        else:
            why = words.OUT_OF_RANGE(least=number(allowed[0]), most=number(allowed[-1]))
            self._refuse(self._boxes[name], why)

    def _take_suggestion(self) -> None:
        findings = self._findings
        if (plan := findings.suggestion(self._plan)) is None:
            self._change(self._plan, (words.NO_RAMP(), colours.LOSS))
        elif findings.result(plan).risk_of_ruin(plan.bankroll) > SUGGESTED_RISK:
            self._change(plan, (words.LEAST_RISK(), colours.LOSS))
        else:
            self._change(plan, (words.SUGGESTED(risk=percent(SUGGESTED_RISK)), colours.TEXT))

    def _ask_for_table(self) -> None:
        dialog = TableDialog(self, self._plan, self._controller.own_tables)
        dialog.chosen.connect(self._change)
        dialog.open()

    def _refuse(self, box: AmountBox, why: str) -> None:
        box.refuse()
        self._refusal = why
        self._say_refusal()

    def _say_refusal(self) -> None:
        self._answer = (self._refusal, colours.LOSS)
        self._line.say(*self._answer)
        self._speech.start()

    def _change(self, plan: Plan, answer: tuple[str, str] | None = None) -> None:
        before, self._plan, self._answer = self._plan, plan, answer
        save_plan(self._controller.options, before, plan)
        self._show_plan()
        self._speech.start()
        if plan.setup != before.setup:
            self._simulate()

    def _turn_panel(self, experts: bool) -> None:
        self._at.experts = experts
        turn_to(self._stack, self._experts if experts else self._outlook)
        self._speech.start()

    def _show_plan(self) -> None:
        self._table.say(words.table(self._plan), colours.QUIET)
        self._table.setToolTip(summary(self._plan.rules))
        self._ramp.show_bets(self._plan)
        for name, box in self._boxes.items():
            box.accept(getattr(self._plan, name))
        self._show_figures()

    def _show_figures(self) -> None:
        plan, findings = self._plan, self._findings
        result = findings.result(plan) if findings.tallies else None
        self._headlines.show_result(plan, result)
        self._experts.show_result(plan, result)
        outlook = Outlook(result, plan.bankroll) if result else None
        self._chart.show_outlook(outlook, plan.rounds_an_hour)
        self._ramp.show_tallies(findings.by_step() if result else {})
        self._suggest.refuse(None if findings.batches else PENDING())
        self._status.say(
            words.progress(findings, result.rounds) if result else PENDING(), colours.QUIET
        )
        self._bar.setValue(findings.batches)
        self._bar.setVisible(not findings.finished)
        self._warning = words.warning(plan, findings, result) if result else ""
        usual = (
            (self._warning, colours.LOSS) if self._warning else (words.HOW_TO_BET(), colours.QUIET)
        )
        self._line.say(*self._answer or usual)

    def _speak(self) -> None:
        if self.isVisible():
            more = self._experts.spoken if self._at.experts else [self._chart.accessibleName()]
            figures = [self._headlines.spoken, *more] if self._headlines.spoken else []
            announce(self, together(self._answer[0] if self._answer else self._warning, *figures))
