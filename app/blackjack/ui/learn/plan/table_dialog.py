"""The dialog for a plan's table: its house rules and limits, the other players, and the moves."""

from dataclasses import replace

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import QComboBox, QDialog, QDialogButtonBox, QWidget

from blackjack.engine.house_rules import with_house_rules
from blackjack.engine.refusals import UnplayableRules
from blackjack.engine.rules import Rules
from blackjack.engine.tables import CASINO
from blackjack.storage.settings import OwnTables
from blackjack.study.plan import JUDGES, RANGES, Plan
from blackjack.ui.common import colours
from blackjack.ui.common.announcer import announce
from blackjack.ui.common.labels import Label
from blackjack.ui.common.painting import em
from blackjack.ui.common.panels import column, row, scrolling
from blackjack.ui.dialogs.house_rules import Amounts, SingleRules
from blackjack.ui.dialogs.table_choice import TableChoice
from blackjack.ui.text import plan as words
from blackjack.ui.text.house_rules import NOT_AN_AMOUNT
from blackjack.ui.text.refusals import why_not

# In lines of type.
_SIZE = QSize(56, 41)


class TableDialog(QDialog):
    # The plan, at the chosen table.
    chosen = Signal(object)

    def __init__(self, parent: QWidget, plan: Plan, own: OwnTables) -> None:
        super().__init__(parent)
        self.setWindowTitle(words.TABLE_TITLE())
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._plan, self._rules = plan, plan.rules
        self._tables, self._single = TableChoice(own), SingleRules(2)
        self._limits = Amounts(("min_bet", "max_bet"))
        self._others = _choice("othersBox", words.OTHERS(), [*map(words.others, RANGES["others"])])
        self._judge = _choice("judgeBox", words.MOVES_BY(), [words.JUDGES[it]() for it in JUDGES])
        self._line = Label(name="rulesMessage", colour=colours.LOSS, wrap=True)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel, self)
        self._use = buttons.addButton(words.USE_TABLE(), buttons.ButtonRole.AcceptRole)
        players = row((self._others, 1), (self._judge, 1), margin=3)
        body = scrolling(column(self._tables, self._limits, players, self._single, None))
        self.setLayout(column((body, 1), row((self._line, 1), buttons, gap=16), margin=14))
        self._use.setDefault(True)
        self.resize((_SIZE * em(parent)).boundedTo(parent.window().size() * 0.96))

        self._tables.picked.connect(self._pick)
        self._single.changed.connect(self._follow)
        self._limits.changed.connect(self._follow)
        buttons.accepted.connect(self._choose)
        buttons.rejected.connect(self.reject)
        self._others.setCurrentIndex(plan.others)
        self._judge.setCurrentIndex(JUDGES.index(plan.judge))
        self._pick(plan.rules, True)

    def _pick(self, rules: Rules, with_amounts: bool) -> None:
        self._single.show_rules(rules)
        # Casino's own limits are too low for most ramps, so only a named table brings its own.
        if with_amounts and rules is not CASINO:
            self._limits.show_rules(rules)
        self._follow()

    def _follow(self) -> None:
        self._tables.mark(replace(CASINO, **self._single.chosen), None)
        refusal = self._take_rules()
        self._use.setEnabled(not refusal)
        if refusal != self._line.text():
            announce(self, refusal)
        self._line.setText(refusal)

    def _take_rules(self) -> str:
        """Returns why they cannot be played, or ""."""
        limits = self._limits.typed
        if None in limits.values():
            return NOT_AN_AMOUNT()
        try:
            self._rules = with_house_rules(self._rules, **self._single.chosen, **limits)
        except UnplayableRules as error:
            return why_not(error.refusal)
        return ""

    def _choose(self) -> None:
        others, judge = self._others.currentIndex(), JUDGES[self._judge.currentIndex()]
        self.accept()
        self.chosen.emit(replace(self._plan.at_table(self._rules), others=others, judge=judge))


def _choice(name: str, spoken: str, choices: list[str]) -> QComboBox:
    box = QComboBox()
    box.setObjectName(name)
    box.setAccessibleName(spoken)
    box.addItems(choices)
    return box
