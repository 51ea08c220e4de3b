"""The dialog of house rules: the tables and the rules at the left, and their cost at the right."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import pairwise
from typing import Any, NamedTuple

from PySide6.QtCore import QSize, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QGridLayout,
    QLayout,
    QLineEdit,
    QSizePolicy,
    QWidget,
)

from blackjack.coach.chart import house_edge, rule_costs
from blackjack.engine.rules import CHOICES, HOUSE_RULES, Rules, UnplayableRules
from blackjack.engine.tables import CASINO, TYPICAL_TABLES, with_house_rules
from blackjack.storage.settings import UNNAMED, OwnTables
from blackjack.ui.dialogs.standard import Dialog, Standard
from blackjack.ui.session.controller import Controller
from blackjack.ui.session.worker import Worker
from blackjack.ui.text import commands
from blackjack.ui.text import rules as words
from blackjack.ui.text.commands import NEW_GAME, Words
from blackjack.ui.text.numbers import NOT_AN_AMOUNT
from blackjack.ui.text.refusals import why_not
from blackjack.ui.text.translation import Phrase, together
from blackjack.ui.widgets import colours
from blackjack.ui.widgets.announcer import announce
from blackjack.ui.widgets.buttons import Button
from blackjack.ui.widgets.commands import ENTER, Command
from blackjack.ui.widgets.labels import RIGHT, Label, heading, note
from blackjack.ui.widgets.number_box import NumberBox
from blackjack.ui.widgets.panels import Panel, Part, column, row, scrolling

_TITLE = Phrase("House rules")
_CHOOSE = Phrase("Choose a table")
_DETAILS = Phrase("Show every &rule")
_NEEDS_NEW_GAME = Phrase("New rules need a new game.")
_EDGE_ASSUMES = Phrase("With best play from a full shoe, before payouts are rounded down.")
_AS_USUAL = Phrase("These are Casino's own rules.")
_COMPARED = Phrase("What each change does, with the others in place:")
_EARLY_SURRENDER = Phrase(
    "With no hole card, surrender is early: against a ten you may give up before the dealer can "
    "get a blackjack, which lowers the edge. Against an ace you may not surrender."
)
_LAST_SET = Phrase("Last set", "the rules that the player set last, and did not name")
_NAME_THEM = Phrase("A name for these rules")
_KEEP = Words(Phrase("Keep", "a table's rules"), Phrase("Keep these rules under this name."))
_FORGET = Words(Phrase("Forget", "a table's rules"), Phrase("Forget the table of this name."))
_TYPE_A_NAME = Phrase("Type a name first.")
_MEND_THE_RULES = Phrase("These rules cannot be played.")
_KEPT = Phrase("These rules are kept as {name}.")
_OWN_TABLE = Phrase("Casino's own", "the usual rules of the Casino table")
_AMOUNTS = {
    "min_bet": Phrase("&Smallest bet"),
    "max_bet": Phrase("&Largest bet"),
    "bank": Phrase("Starting &bank"),
}

# In lines of type: folded, and with the single rules on show.
_SIZES = {False: QSize(60, 30), True: QSize(60, 42)}
# Two single rules fit side by side in a dialog as wide as this.
_ROOMY = 56
_TABLES_IN_A_ROW = 4
_LONGEST_NAME = 20


class Trial(NamedTuple):
    """Rules that are only tried out. They start no game, so they have no bank and are not named."""

    rules: Rules
    title: str
    # On the button that takes them.
    accept: str
    # Whatever else is chosen with them.
    more: QLayout


class HouseRulesDialog(Dialog):
    """For a new game at the table, unless it is given a trial."""

    chosen = Signal(object)

    def __init__(self, parent: QWidget, controller: Controller, trial: Trial | None = None) -> None:
        super().__init__(parent, trial.title if trial else _TITLE(), Standard.Cancel)
        view, in_progress = controller.view, controller.in_progress and not trial
        self._rules, self._trial = trial.rules if trial else view.rules, trial
        given_up = commands.what_a_new_game_costs(view) * in_progress
        self._warning = "" if trial else together(_NEEDS_NEW_GAME(), given_up)

        # Both are by field.
        self._amounts: dict[str, NumberBox] = {}
        self._choices: dict[str, QComboBox] = {}
        amounts = [self._add_amount(it) for it in _AMOUNTS if not (trial and it == "bank")]
        self._every_rule = QWidget()
        grid = QGridLayout(self._every_rule)
        grid.setContentsMargins(3, 0, 3, 0)
        columns = 2 if self.size_for(_SIZES[True]).width() >= _ROOMY * self.em else 1
        for place, field in enumerate(words.RULES):
            grid.addWidget(self._add_choice(field), *divmod(place, columns))
        self._tables = _Tables(controller.own_tables, self._pick)
        self._costs, self._line = _Costs(), note(name="rulesMessage")
        details = QCheckBox(_DETAILS())
        self._start = self.add_accept_button(trial.accept if trial else NEW_GAME.label())
        left = column(
            heading(_CHOOSE()),
            self._tables,
            row(*amounts, margin=3, gap=10),
            trial.more if trial else self._tables.naming,
            details,
            self._every_rule,
            None,
        )
        body = scrolling(row((left, 5), (self._costs, 3), gap=12))
        self.setLayout(column((body, 1), row((self._line, 1), self.buttons, gap=16), margin=14))
        # A stray Enter must not give up a game.
        (self.buttons.button(Standard.Cancel) if in_progress else self._start).setDefault(True)

        details.toggled.connect(self._unfold)
        self._pick(self._rules, True)
        self._tables.set_aside()
        details.setHidden(bool(trial))
        self._unfold(bool(trial))

    def accept(self) -> None:
        super().accept()
        self.chosen.emit(self._rules)

    def _add_amount(self, field: str) -> Part:
        # It has its spoken name from its label. `with_house_rules` says why 0 will not do.
        box = self._amounts[field] = NumberBox(
            field, "", 5, range(HOUSE_RULES[field].offered[-1] + 1)
        )
        label = note(_AMOUNTS[field]())
        label.setBuddy(box)
        box.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        # Enter ends the amount. It would otherwise close the dialog, and lose every choice.
        box.on_enter = self.focusNextChild
        box.typed.connect(self._update)
        return column(label, box, gap=2), 1

    def _add_choice(self, field: str) -> QComboBox:
        box = self._choices[field] = QComboBox()
        box.setObjectName(field)
        box.setAccessibleName(words.RULES[field].name())
        box.setSizeAdjustPolicy(box.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        box.addItems([words.RULES[field].term(choice) for choice in CHOICES[field]])
        box.activated.connect(self._update)
        return box

    def _pick(self, rules: Rules, with_amounts: bool) -> None:
        for field, choice in self._choices.items():
            choice.setCurrentText(words.RULES[field].term(getattr(rules, field)))
        if with_amounts:
            for field, amount in self._amounts.items():
                amount.show_number(getattr(rules, field))
        self._update()

    def _unfold(self, unfolded: bool) -> None:
        self._every_rule.setVisible(unfolded)
        size = self.size_for(_SIZES[unfolded])
        if self.isVisible():
            # About its middle, so that the buttons stay on the screen.
            self.move(self.x(), max(0, self.y() - (size.height() - self.height()) // 2))
        self.resize(size)

    def _update(self) -> None:
        choices = {it: CHOICES[it][box.currentIndex()] for it, box in self._choices.items()}
        self._costs.show_rules(replace(CASINO, **choices))
        refusal = self._take_rules(choices)
        self._tables.mark(choices, None if refusal or self._trial else self._rules)
        self._start.setEnabled(not refusal)
        if refusal != self._line.text():
            announce(self, refusal)
        self._line.say(refusal or self._warning, colours.LOSS if refusal else colours.QUIET)

    def _take_rules(self, choices: dict[str, Any]) -> str:
        """Returns why they cannot be played, or ""."""
        amounts = {field: box.typed_number for field, box in self._amounts.items()}
        if None in amounts.values():
            return NOT_AN_AMOUNT()
        try:
            self._rules = with_house_rules(self._rules, **choices, **amounts)
        except UnplayableRules as error:
            return why_not(error.refusal)
        return ""


class _Tile(NamedTuple):
    rules: Rules
    command: Command
    button: Button


class _Tables(QWidget):
    """The typical tables and the player's own. The dialog finds a place for its `naming`."""

    def __init__(self, own: OwnTables, pick: Callable[[Rules, bool], None]) -> None:
        """`pick` is given a table's rules, and whether its amounts come with it."""
        super().__init__()
        self._own, self._picked = own, pick
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(2)
        # Those that are set in the dialog, or None while they cannot be played.
        self._rules: Rules | None = None
        # The way back to the usual game has its amounts. The other typical tables keep any typed.
        self._typical = [self._tile(_OWN_TABLE(), CASINO, whole=True)]
        for key, rules in TYPICAL_TABLES.items():
            self._typical.append(self._tile(words.TYPICAL_TABLES[key](), rules, whole=False))
        self._own_tiles: list[_Tile] = []

        self._keep = Command(self, _KEEP).runs(self._keep_table)
        self._forget = Command(self, _FORGET).runs(self._forget_table)
        self._name = _NameBox(self._keep)
        self._name.textChanged.connect(self._update)
        self.naming = row(
            (self._name, 1),
            Button(self._keep, "keepTableButton", lines=2.2),
            Button(self._forget, "forgetTableButton", lines=2.2),
            margin=3,
        )
        self._lay_out()

    def mark(self, choices: dict[str, Any], rules: Rules | None) -> None:
        """`rules` has the amounts too, if they can be played."""
        self._rules = rules
        for tile in self._typical:
            tile.command.setChecked(_choices_of(tile.rules) == choices)
        self._update()

    def set_aside(self) -> None:
        """Give the rules that are set a tile if they have none, so that they are not lost."""
        rules, typical = self._rules, [_choices_of(it.rules) for it in self._typical]
        if rules and not (_choices_of(rules) in typical or rules in self._own.by_name().values()):
            self._own.keep(UNNAMED, rules)
            self._lay_out()

    def _tile(self, name: str, rules: Rules, *, whole: bool) -> _Tile:
        command = Command(self, partial(str, name), toggle=True)
        command.runs(self._pick, name, rules, whole)
        button = Button(command, lines=3.7)
        button.annotate(words.in_brief(rules), words.summary(rules))
        return _Tile(rules, command, button)

    def _lay_out(self) -> None:
        for _, command, button in self._own_tiles:
            self._grid.removeWidget(button)
            button.hide()
            button.deleteLater()
            command.deleteLater()
        self._own_tiles = [
            self._tile(name or _LAST_SET(), rules, whole=True)
            for name, rules in self._own.by_name().items()
        ]
        buttons = [it.button for it in self._typical + self._own_tiles]
        for place, button in enumerate(buttons):
            self._grid.addWidget(button, *divmod(place, _TABLES_IN_A_ROW))
            self._grid.setColumnStretch(place % _TABLES_IN_A_ROW, 1)
        for earlier, later in pairwise(buttons):
            self.setTabOrder(earlier, later)
        self._update()

    def _pick(self, name: str, rules: Rules, whole: bool) -> None:
        self.set_aside()
        self._name.setText(name if name in self._own.by_name() else "")
        self._picked(rules, whole)

    @property
    def _typed(self) -> str:
        return " ".join(self._name.text().split())

    def _update(self) -> None:
        for tile in self._own_tiles:
            tile.command.setChecked(tile.rules == self._rules)
        unfit = None if self._rules else _MEND_THE_RULES()
        self._keep.refuse(unfit if self._typed else _TYPE_A_NAME())
        self._forget.setVisible(bool(self._typed) and self._typed in self._own.by_name())

    def _keep_table(self) -> None:
        if self._rules:
            if self._own.by_name().get(UNNAMED) == self._rules:
                self._own.forget(UNNAMED)
            self._own.keep(self._typed, self._rules)
            self._lay_out()
            announce(self, _KEPT(name=self._typed))

    def _forget_table(self) -> None:
        self._own.forget(self._typed)
        self._name.setFocus()
        self._name.clear()
        self._lay_out()


class _NameBox(QLineEdit):
    def __init__(self, keep: Command) -> None:
        super().__init__(maxLength=_LONGEST_NAME)
        self._keep = keep
        self.setObjectName("rulesName")
        self.setPlaceholderText(_NAME_THEM())
        self.setAccessibleName(_NAME_THEM())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # Enter would otherwise close the dialog.
        if event.key() in ENTER:
            self._keep.trigger()
        else:
            super().keyPressEvent(event)


class _Costs(Panel):
    def __init__(self) -> None:
        self._edge = Label(name="edgeLabel", scale=1.25, bold=True, colour=colours.GOLD, wrap=True)
        self._caption = note()
        self._lines = {
            field: (Label(wrap=True), Label(name=f"{field}Cost")) for field in words.RULES
        }
        grid = QGridLayout()
        grid.setColumnStretch(0, 1)
        for place, (term, cost) in enumerate(self._lines.values()):
            cost.setAlignment(RIGHT)
            grid.addWidget(term, place, 0)
            grid.addWidget(cost, place, 1)
        assumes = Label(_EDGE_ASSUMES(), scale=0.9, colour=colours.QUIET, wrap=True)
        self._early = note(_EARLY_SURRENDER(), "earlySurrenderNote")
        parts = (self._edge, assumes, self._caption, grid, self._early, None)
        super().__init__(column(*parts, margin=14))
        self._worker = Worker(self)
        self._rules: Rules | None = None

    def show_rules(self, rules: Rules) -> None:
        if rules == self._rules:
            return
        self._rules, unusual = rules, words.unusual(rules)
        self._edge.setText(words.EDGE_PENDING())
        self._early.setVisible(rules.surrender and rules.no_hole_card)
        self._caption.setText(_COMPARED() if unusual else _AS_USUAL())
        for field, (term, cost) in self._lines.items():
            term.setText(words.term(rules, field))
            cost.say(words.cost(None), colours.QUIET)
            for label in (term, cost):
                label.setVisible(field in unusual)

        def show_edge(edge: float) -> None:
            self._edge.setText(words.edge(edge))
            announce(self, self._edge.text())
            # Each cost is the edge of another table, so they come later.
            self._worker.start(lambda progress: rule_costs(rules, progress), self._show_costs)

        self._worker.start(lambda progress: house_edge(rules, progress), show_edge)

    def _show_costs(self, costs: dict[str, float]) -> None:
        for field, rise in costs.items():
            _, label = self._lines[field]
            label.setText(words.cost(rise))
            if round(rise, 4):
                label.set_colour(colours.LOSS if rise > 0 else colours.GOLD)


def _choices_of(rules: Rules) -> dict[str, Any]:
    return {field: getattr(rules, field) for field in CHOICES}
