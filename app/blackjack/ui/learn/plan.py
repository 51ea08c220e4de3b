"""The plan to bet by the count: its card on Learn, and its screen."""

from dataclasses import replace
from functools import partial
from math import sqrt, ulp
from typing import Any

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QCheckBox, QComboBox, QProgressBar, QWidget

from blackjack.coach.indices import has_count
from blackjack.coach.simulator.results import Simulation
from blackjack.engine.rules import Rules
from blackjack.study.findings import BATCHES, SUGGESTED_RISK, Findings, Outlook, margin_of
from blackjack.study.plan import JUDGES, RANGES, SPREADS, Plan
from blackjack.ui.dialogs.house_rules import HouseRulesDialog, Trial
from blackjack.ui.learn.activity import ActivityCard
from blackjack.ui.learn.plan_parts import Experts, OutlookChart, Ramp, offer_bet
from blackjack.ui.screen import Kept, Screen
from blackjack.ui.session.controller import Controller
from blackjack.ui.session.options import SYSTEM
from blackjack.ui.session.plan import has_plan, save_plan, saved_plan
from blackjack.ui.text import plan as words
from blackjack.ui.text.commands import OTHERS, Words
from blackjack.ui.text.learn import NOT_STARTED, PENDING
from blackjack.ui.text.numbers import dollars, percent
from blackjack.ui.text.refusals import why_not
from blackjack.ui.text.translation import Phrase, together
from blackjack.ui.widgets import colours
from blackjack.ui.widgets.announcer import announce
from blackjack.ui.widgets.buttons import MAIN, OUTLINED, Button, release_focus
from blackjack.ui.widgets.commands import Command
from blackjack.ui.widgets.figures import Figure, Figures
from blackjack.ui.widgets.labels import Caption, Label, heading
from blackjack.ui.widgets.number_box import NumberBox
from blackjack.ui.widgets.panels import Panel, column, row, scrolling

_TITLE = Phrase("Bet by the count")
_OPEN = Phrase("Make a plan")
_CHANGE = Words(Phrase("Change…", "the table"), Phrase("Choose the table for your plan."))
_TABLE_TITLE = Phrase("The table of your plan")
_USE_TABLE = Phrase("Use this table")
_USE_CASINOS_RULES = Phrase("Use Casino's rules", "those in force at the Casino table")
_MOVES_BY = Phrase("How you play")
_AVERAGE = Phrase("on average")
_SWING = Phrase("is the usual swing of one hour")
_RUIN = Phrase("lose all of {amount} in the long run")
_RAMP = Phrase("Your ramp", "the bet at each true count")
_SUGGEST = Words(
    Phrase("Suggest one", "a ramp"), Phrase("Fit a ramp to your bankroll and the limits.")
)
_BACK_COUNTING = Phrase("Back-counting")
_ABOUT_BACK_COUNTING = Phrase("Watch the others play, and bet only once the count is good.")
_COMPANY_ADDED = Phrase("Back-counting needs other players, so your plan now has some.")
_SPREAD = Phrase("Spread: your largest bet over your smallest")
_SUGGESTED = Phrase("This ramp follows your edge, and aims at a risk of ruin of {risk} at most.")
_BEHIND = Phrase("End up behind", "of players, after a trip")
_BROKE = Phrase("End up broke", "of players, after a trip")
_BANDS = Phrase("Nine players in ten end within the wide band. The gold line is the middle one.")
_EXPERTS = Phrase("The experts' figures")
_REHEARSE = Phrase("Rehearse at the table")
_SIMULATION = Phrase("Simulation")

_IN_DOLLARS = ("bankroll", "trip_money")
# The other players who join a back-counter who had none.
_COMPANY = 2
# Milliseconds. The figures are spoken once the typing has paused.
_BEFORE_SPEAKING = 700


class PlanCard(ActivityCard):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller, _TITLE(), _OPEN)

    def refresh(self) -> None:
        options = self._controller.options
        plan = saved_plan(options, self._controller.view.rules)
        self.show_status(words.card_status(plan) if has_plan(options) else NOT_STARTED())


class PlanScreen(Screen):
    is_offered = staticmethod(has_count)
    shows_the_saves = False
    _simulated = Kept[Findings | None](None)
    _shows_experts = Kept(False)

    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self._plan = saved_plan(controller.options, self._casino)
        # What is said of the player's last change, in place of what is said of the plan.
        self._answer: tuple[str, str] | None = None
        # Whether the ramp is a suggestion that could not keep to its risk.
        self._is_least_risk = False
        self._speech = QTimer(self, singleShot=True, interval=_BEFORE_SPEAKING)
        change = Command(self, _CHANGE).runs(self._ask_for_table)
        rehearse = Command(self, _REHEARSE).runs(self._navigator.go, "learn/rehearsal")
        self._suggest = Command(self, _SUGGEST).runs(self._take_suggestion)
        self._to_experts = Command(self, _EXPERTS, toggle=True)
        self._to_experts.setChecked(self._shows_experts)
        casinos = Command(self, _USE_CASINOS_RULES).runs(self._take_casinos_rules)
        self._to_casinos = Button(casinos, "casinosRulesButton", OUTLINED, lines=2.2)
        header = self.header(
            _TITLE(), self._to_casinos, Button(change, "changeButton", OUTLINED, lines=2.2)
        )
        self._table = Label(name="planTable", scale=0.9, colour=colours.QUIET, wrap=True)
        self._differences = Label(name="planDifferences", scale=0.9, colour=colours.GOLD, wrap=True)
        self._headlines = Figures(as_sentences=True)
        self._spoken_headlines = ""
        panels = row((self._ramp_panel(), 11), (self._outlook_panel(), 9), gap=10)
        self._status, self._bar = Caption("planProgress", 1.1, 0.9), QProgressBar(maximum=BATCHES)
        self._bar.setAccessibleName(_SIMULATION())
        foot = row(
            Button(self._to_experts, "expertsButton", OUTLINED),
            (column(None, self._status, self._bar, None, gap=1), 1),
            Button(rehearse, "rehearseButton", MAIN),
            margin=(12, 6, 12, 6),
            gap=12,
        )
        rules = column(self._table, self._differences, gap=2)
        body = column(rules, self._headlines, (panels, 1), margin=(12, 2, 12, 0), gap=8)
        self.setLayout(column(header, (scrolling(body), 1), foot, gap=0))

        for box in self.findChildren(NumberBox):
            box.undoes = True
            box.undone.connect(self._say_undone)
        self._to_experts.toggled.connect(self._turn_panel)
        self._back_counting.clicked.connect(self._back_count)
        self._spread.activated.connect(self._cap_spread)
        controller.options.changed.connect(self._on_option)
        self._speech.timeout.connect(self._speak)
        self._turn_panel(self._shows_experts)

    def _ramp_panel(self) -> Panel:
        suggest = Button(self._suggest, "suggestButton", OUTLINED, lines=2.2)
        self._ramp, self._line = Ramp(), Caption("planLine", 3, 0.95)
        for place, box in enumerate(self._ramp.boxes):
            box.typed.connect(partial(self._type_bet, place))
        title = row((heading(_RAMP(), 1.15), 1), suggest)
        self._back_counting = QCheckBox(_BACK_COUNTING())
        self._back_counting.setObjectName("backCountingBox")
        self._back_counting.setToolTip(_ABOUT_BACK_COUNTING())
        self._spread = _choice("spreadBox", _SPREAD(), [*map(words.spread, SPREADS)])
        self._spread.setToolTip(_SPREAD())
        choices = row(self._back_counting, None, self._spread)
        return Panel(column(title, choices, (self._ramp, 1), self._line, margin=10, gap=4))

    def _outlook_panel(self) -> Panel:
        self._boxes: dict[str, NumberBox] = {}
        for name, title in words.NUMBERS.items():
            money = name in _IN_DOLLARS
            width = 6.5 if money else 3.8
            box = self._boxes[name] = NumberBox(name, title(), width, RANGES[name], money=money)
            box.typed.connect(partial(self._type_number, name))
        self._chart, self._outlook = OutlookChart("outlookChart"), QWidget()
        bands = Label(_BANDS(), scale=0.85, colour=colours.QUIET, wrap=True)
        self._outlook.setLayout(column((self._chart, 1), bands, gap=2))
        self._experts = Experts(self._boxes)
        numbers = row(gap=6)
        for name in ("bankroll", "rounds_an_hour"):
            numbers.addWidget(Label(words.NUMBERS[name](), scale=0.9, wrap=True))
            numbers.addWidget(self._boxes[name])
            numbers.addStretch(name == "bankroll")
        self._trip = Figures(small=True)
        hours = Label(words.NUMBERS["trip_hours"](), scale=0.9, wrap=True)
        trip = row(hours, self._boxes["trip_hours"], (self._trip, 1))
        # Not a stack, in which the hidden one would take its height too.
        either = (self._outlook, 1), (self._experts, 1)
        return Panel(column(numbers, trip, *either, margin=10, gap=0))

    def refresh(self) -> None:
        self._plan, self._answer = saved_plan(self._controller.options, self._casino), None
        self._is_least_risk = False
        self._fill_boxes()
        self._show_plan()
        self._simulate()
        self._speech.start()

    def _on_option(self) -> None:
        if self._controller.options.student != self._plan.student:
            self.refresh_if_shown()

    @property
    def _casino(self) -> Rules:
        """No other table offers a plan."""
        return self._controller.view.rules

    @property
    def _findings(self) -> Findings:
        known, setup = self._simulated, self._plan.setup
        return known if known and known.setup == setup else Findings(setup)

    def _simulate(self) -> None:
        if self._findings.finished:
            self._worker.cancel()
        else:
            self._worker.start(self._findings.with_next_batch, self._take_findings)

    def _take_findings(self, findings: Findings) -> None:
        self._simulated = findings
        self._show_figures()
        self._simulate()
        if findings.batches in (1, BATCHES):
            self._speech.start()

    def _type_bet(self, place: int) -> None:
        bet, answer = _meant(self._ramp.boxes[place])
        self._change(self._plan.with_bet(self._plan.steps[place], bet), answer)
        # Under a cap, the smallest bet limits the others.
        self._fill_boxes(but=self._ramp.boxes[place])

    def _why_not_bet(self, place: int, bet: int) -> str | None:
        if refusal := self._plan.refusal(bet):
            return why_not(refusal)
        step = self._plan.steps[place]
        made = self._plan.with_bet(step, bet).ramp[step]
        return words.over_the_cap(made) if made < bet else None

    def _back_count(self, wanted: bool) -> None:
        plan, answer = self._plan.back_counting(wanted), None
        if wanted and not plan.others:
            plan, answer = replace(plan, others=_COMPANY), (_COMPANY_ADDED(), colours.TEXT)
        self._change(plan, answer)
        self._fill_boxes()

    def _cap_spread(self, choice: int) -> None:
        self._change(replace(self._plan, spread=SPREADS[choice]))
        self._fill_boxes()

    def _type_number(self, name: str) -> None:
        number, answer = _meant(self._boxes[name])
        self._change(replace(self._plan, **dict[str, Any]({name: number})), answer)

    def _take_suggestion(self) -> None:
        findings = self._findings
        if (plan := findings.suggestion(self._plan)) is None:
            self._change(self._plan, (words.no_ramp(self._plan), colours.LOSS))
        elif findings.result(plan).risk_of_ruin(plan.bankroll) > SUGGESTED_RISK:
            self._change(plan, is_least_risk=True)
        else:
            line = together(_SUGGESTED(risk=percent(SUGGESTED_RISK)), words.limited(plan))
            self._change(plan, (line, colours.TEXT))
        self._fill_boxes()

    def _ask_for_table(self) -> None:
        plan = self._plan
        others = _choice("othersBox", OTHERS.label(), [*map(words.others, RANGES["others"])])
        judge = _choice("judgeBox", _MOVES_BY(), [words.JUDGES[it]() for it in JUDGES])
        others.setCurrentIndex(plan.others)
        judge.setCurrentIndex(JUDGES.index(plan.judge))

        def take(rules: Rules) -> None:
            at_table = self._plan.trying(rules, self._casino)
            players = others.currentIndex()
            self._change(replace(at_table, others=players, judge=JUDGES[judge.currentIndex()]))
            self._fill_boxes()

        more = row((others, 2), (judge, 3), margin=3)
        trial = Trial(plan.rules, _TABLE_TITLE(), _USE_TABLE(), more)
        dialog = HouseRulesDialog(self, self._controller, trial)
        dialog.chosen.connect(take)
        dialog.open()

    def _take_casinos_rules(self) -> None:
        release_focus(self._to_casinos)
        self._change(self._plan.at(self._casino))
        self._fill_boxes()

    def _say_undone(self, refusal: str) -> None:
        self._change(self._plan, (refusal, colours.LOSS))

    def _change(
        self, plan: Plan, answer: tuple[str, str] | None = None, *, is_least_risk: bool = False
    ) -> None:
        before, self._plan, self._answer = self._plan, plan, answer
        self._is_least_risk = is_least_risk
        save_plan(self._controller.options, before, plan)
        self._show_plan()
        self._speech.start()
        if plan.setup != before.setup:
            self._simulate()

    def _turn_panel(self, experts: bool) -> None:
        self._shows_experts = experts
        release_focus(self._experts)
        self._outlook.setVisible(not experts)
        self._experts.setVisible(experts)
        self._speech.start()

    def _fill_boxes(self, but: NumberBox | None = None) -> None:
        for place, bet in enumerate(self._plan.ramp.values()):
            if (box := self._ramp.boxes[place]) is not but:
                offer_bet(box, self._plan, bet)
                box.why_not = partial(self._why_not_bet, place)
        for name, box in self._boxes.items():
            box.show_number(getattr(self._plan, name))

    def _show_plan(self) -> None:
        differences = words.differences(self._plan, self._casino)
        system = SYSTEM.choices[self._plan.student.system.id]()
        self._table.setText(words.table(self._plan, self._casino, system))
        self._differences.setText(differences)
        for part in (self._differences, self._to_casinos):
            part.setVisible(bool(differences))
        self._back_counting.setChecked(self._plan.back_counts)
        self._spread.setCurrentIndex(SPREADS.index(self._plan.spread))
        self._ramp.show_plan(self._plan)
        self._show_figures()

    def _show_figures(self) -> None:
        plan, findings = self._plan, self._findings
        result = findings.result(plan) if findings.tallies else None
        self._show_headlines(result)
        self._experts.show_result(plan, result)
        outlook = Outlook(result, plan.bankroll) if result else None
        self._chart.show_outlook(outlook, plan)
        self._show_trip(outlook)
        self._ramp.show_tallies([*findings.by_step().values()] if result else [])
        self._suggest.refuse(None if findings.batches else PENDING())
        self._status.say(
            words.progress(findings, result.rounds) if result else PENDING(), colours.QUIET
        )
        self._bar.setValue(findings.batches)
        self._bar.setVisible(not findings.finished)
        self._warning = words.warning(plan, findings, result) if result else ""
        # Worked out anew at each batch, since the bankroll that would do is rough at first.
        if (
            self._is_least_risk
            and result
            and SUGGESTED_RISK < result.risk_of_ruin(plan.bankroll) < 1
        ):
            self._warning = words.out_of_reach(plan, result)
        line = together(self._warning or words.how_to_bet(plan, findings), words.limited(plan))
        usual = (line, colours.LOSS if self._warning else colours.QUIET)
        self._line.say(*self._answer or usual)

    def _show_trip(self, outlook: Outlook | None) -> None:
        rounds = self._plan.trip_rounds
        behind = percent(outlook.behind_after(rounds)) if outlook else None
        broke = percent(outlook.ruin_within(rounds), 1) if outlook else None
        self._trip.show_figures(
            [Figure("behind", _BEHIND(), behind), Figure("broke", _BROKE(), broke)]
        )

    def _show_headlines(self, result: Simulation | None) -> None:
        plan, rounds = self._plan, self._plan.rounds_an_hour
        gain = swing = ruin = None
        average, self._spoken_headlines = _AVERAGE(), ""
        if result:
            # Only one who never bets is never ruined, though a tiny risk comes out as 0.
            ruin = words.ruin(max(result.risk_of_ruin(plan.bankroll), ulp(0)) if result.sd else 0)
            gain, swing = words.gain(result.mean * rounds), words.swing(result.sd * sqrt(rounds))
            average = words.margin(margin_of(result) * rounds)
            self._spoken_headlines = words.spoken_figures(gain, swing, ruin)
        colour = colours.LOSS if result and result.mean < 0 else colours.GOLD
        figures = [
            Figure("gain", average, gain, colour),
            Figure("swing", _SWING(), swing, colour),
            Figure("ruin", _RUIN(amount=dollars(plan.bankroll)), ruin, colour),
        ]
        self._headlines.show_figures(figures)

    def _speak(self) -> None:
        if self.isVisible():
            more = self._experts.spoken if self._shows_experts else [self._chart.accessibleName()]
            trip = self._trip.accessibleName()
            figures = [self._spoken_headlines, trip, *more] if self._spoken_headlines else []
            line = self._answer[0] if self._answer else self._warning
            announce(self, together(line, *figures, self._differences.text()))


def _meant(box: NumberBox) -> tuple[int, tuple[str, str] | None]:
    """The number for the plan, and what to say. "1k" must not leave the 1 that came on the way."""
    if (number := box.number) is None:
        return box.before, (box.refusal or "", colours.LOSS)
    return number, None


def _choice(name: str, spoken: str, choices: list[str]) -> QComboBox:
    box = QComboBox()
    box.setObjectName(name)
    box.setAccessibleName(spoken)
    box.addItems(choices)
    return box
