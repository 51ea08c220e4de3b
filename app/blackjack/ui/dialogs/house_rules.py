"""The dialog of house rules: the choices at the left, and their cost at the right."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any, NamedTuple

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QGridLayout,
    QLayout,
    QSizePolicy,
    QWidget,
)

from blackjack.coach.chart import house_edge, rule_costs
from blackjack.engine.house_rules import with_house_rules
from blackjack.engine.refusals import UnplayableRules
from blackjack.engine.rules import CHOICES, HIGHEST_BANK, HIGHEST_LIMIT, Rules
from blackjack.engine.tables import CASINO
from blackjack.ui.dialogs.table_choice import TableChoice
from blackjack.ui.session.controller import Controller
from blackjack.ui.session.worker import Worker
from blackjack.ui.text import dialogs
from blackjack.ui.text import house_rules as words
from blackjack.ui.text.numbers import NOT_AN_AMOUNT
from blackjack.ui.text.refusals import why_not
from blackjack.ui.text.translation import together
from blackjack.ui.widgets import colours
from blackjack.ui.widgets.announcer import announce
from blackjack.ui.widgets.labels import RIGHT, Label, heading, note
from blackjack.ui.widgets.number_box import NumberBox
from blackjack.ui.widgets.painting import em
from blackjack.ui.widgets.panels import Panel, column, row, scrolling

# In lines of type: folded, and with the single rules on show.
_SIZES = {False: QSize(60, 30), True: QSize(60, 42)}
# Two single rules fit side by side in a dialog as wide as this.
_ROOMY = 56
_HIGHEST = {"min_bet": HIGHEST_LIMIT, "max_bet": HIGHEST_LIMIT, "bank": HIGHEST_BANK}


class Trial(NamedTuple):
    """Rules that are only tried out. They start no game, so they have no bank and are not named."""

    rules: Rules
    title: str
    # On the button that takes them.
    accept: str
    # Whatever else is chosen with them.
    more: QLayout


class HouseRulesDialog(QDialog):
    """For a new game at the table, unless it is given a trial."""

    chosen = Signal(object)

    def __init__(self, parent: QWidget, controller: Controller, trial: Trial | None = None) -> None:
        super().__init__(parent)
        view, in_progress = controller.view, controller.in_progress and not trial
        self.setWindowTitle(trial.title if trial else words.TITLE())
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._rules, self._trial = trial.rules if trial else view.rules, trial
        self._room, self._em = parent.window().size() * 0.96, em(parent)
        given_up = [dialogs.what_a_new_game_costs(view)] if in_progress else []
        self._warning = "" if trial else together(words.NEEDS_NEW_GAME(), *given_up)

        self._tables = TableChoice(controller.own_tables)
        self._amounts = _Amounts(("min_bet", "max_bet") if trial else words.AMOUNTS)
        self._single = _SingleRules(2 if self._room.width() >= _ROOMY * self._em else 1)
        self._costs, self._line = _Costs(), note(name="rulesMessage")
        details = QCheckBox(words.DETAILS())
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel, self)
        accept = trial.accept if trial else dialogs.START_ANEW()
        self._start = buttons.addButton(accept, buttons.ButtonRole.AcceptRole)
        choices = column(
            heading(words.CHOOSE()),
            self._tables,
            self._amounts,
            trial.more if trial else self._tables.naming,
            details,
            self._single,
            None,
        )
        body = scrolling(row((choices, 5), (self._costs, 3), gap=12))
        self.setLayout(column((body, 1), row((self._line, 1), buttons, gap=16), margin=14))
        # A stray Enter must not give up a game.
        cancel = buttons.button(QDialogButtonBox.StandardButton.Cancel)
        (cancel if in_progress else self._start).setDefault(True)

        self._tables.picked.connect(self._pick)
        self._single.changed.connect(self._follow)
        self._amounts.changed.connect(self._follow)
        details.toggled.connect(self._unfold)
        buttons.accepted.connect(self._choose)
        buttons.rejected.connect(self.reject)
        self._pick(self._rules, True)
        self._tables.set_aside()
        details.setHidden(bool(trial))
        self._unfold(bool(trial))

    def _pick(self, rules: Rules, with_amounts: bool) -> None:
        self._single.show_rules(rules)
        if with_amounts:
            self._amounts.show_rules(rules)
        self._follow()

    def _unfold(self, unfolded: bool) -> None:
        self._single.setVisible(unfolded)
        size = (_SIZES[unfolded] * self._em).boundedTo(self._room)
        if self.isVisible():
            # About its middle, so that the buttons stay on the screen.
            self.move(self.x(), max(0, self.y() - (size.height() - self.height()) // 2))
        self.resize(size)

    def _follow(self) -> None:
        play = replace(CASINO, **self._single.chosen)
        self._costs.follow(play)
        refusal = self._take_rules()
        self._tables.mark(play, None if refusal or self._trial else self._rules)
        self._start.setEnabled(not refusal)
        if refusal != self._line.text():
            announce(self, refusal)
        self._line.setText(refusal or self._warning)
        self._line.set_colour(colours.LOSS if refusal else colours.QUIET)

    def _take_rules(self) -> str:
        """Returns why they cannot be played, or ""."""
        amounts = self._amounts.typed
        if None in amounts.values():
            return NOT_AN_AMOUNT()
        try:
            self._rules = with_house_rules(self._rules, **self._single.chosen, **amounts)
        except UnplayableRules as error:
            return why_not(error.refusal)
        return ""

    def _choose(self) -> None:
        self.accept()
        self.chosen.emit(self._rules)


class _SingleRules(QWidget):
    changed = Signal()

    def __init__(self, columns: int) -> None:
        super().__init__()
        grid = QGridLayout(self)
        grid.setContentsMargins(3, 0, 3, 0)
        self._boxes: dict[str, QComboBox] = {}
        for place, (field, rule) in enumerate(words.RULES.items()):
            box = self._boxes[field] = QComboBox()
            box.setObjectName(field)
            box.setAccessibleName(rule.name())
            box.setSizeAdjustPolicy(box.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
            box.addItems([rule.term(choice) for choice in CHOICES[field]])
            box.activated.connect(self.changed)
            grid.addWidget(box, *divmod(place, columns))

    @property
    def chosen(self) -> dict[str, Any]:
        return {field: CHOICES[field][box.currentIndex()] for field, box in self._boxes.items()}

    def show_rules(self, rules: Rules) -> None:
        for field, box in self._boxes.items():
            box.setCurrentText(words.RULES[field].term(getattr(rules, field)))


class _Amounts(QWidget):
    changed = Signal()

    def __init__(self, fields: Iterable[str]) -> None:
        super().__init__()
        # Each has its spoken name from its label.
        self._boxes = {it: NumberBox(it, "", 5, range(_HIGHEST[it] + 1)) for it in fields}
        places = []
        for field, box in self._boxes.items():
            label = note(words.AMOUNTS[field]())
            label.setBuddy(box)
            box.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
            # Enter ends the amount. It would otherwise close the dialog, and lose every choice.
            box.on_enter = self.focusNextChild
            box.typed.connect(self.changed)
            places.append((column(label, box, gap=2), 1))
        self.setLayout(row(*places, margin=3, gap=10))

    @property
    def typed(self) -> dict[str, int | None]:
        return {field: box.typed_number for field, box in self._boxes.items()}

    def show_rules(self, rules: Rules) -> None:
        for field, box in self._boxes.items():
            box.show_number(getattr(rules, field))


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
        assumes = Label(words.EDGE_ASSUMES(), scale=0.9, colour=colours.QUIET, wrap=True)
        self._early = note(words.EARLY_SURRENDER(), "earlySurrenderNote")
        parts = (self._edge, assumes, self._caption, grid, self._early, None)
        super().__init__(column(*parts, margin=14))
        self._worker = Worker(self)
        self._rules: Rules | None = None

    def follow(self, rules: Rules) -> None:
        if rules == self._rules:
            return
        self._rules, unusual = rules, words.unusual(rules)
        self._edge.setText(words.EDGE_PENDING())
        self._early.setVisible(rules.surrender and rules.no_hole_card)
        self._caption.setText(words.COMPARED() if unusual else words.AS_USUAL())
        for field, (term, cost) in self._lines.items():
            term.setText(words.term(rules, field))
            cost.setText(words.cost(None))
            cost.set_colour(colours.QUIET)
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

    def hideEvent(self, event: QHideEvent) -> None:
        # A window that is only minimised will want its answer.
        if not event.spontaneous():
            self._worker.cancel()
