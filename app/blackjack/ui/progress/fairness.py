"""Is it fair? The cards of all the table's rounds, against what chance allows."""

from importlib import import_module

from PySide6.QtWidgets import QWidget

from blackjack.storage.queries import Past, dealt_cards
from blackjack.study.chance import Fairness
from blackjack.ui.progress.chance_charts import Bell, Ranges
from blackjack.ui.progress.section import Section
from blackjack.ui.session.controller import Controller
from blackjack.ui.session.worker import Worker
from blackjack.ui.text import fairness as words
from blackjack.ui.text.learn import PENDING
from blackjack.ui.widgets import colours
from blackjack.ui.widgets.labels import Label, heading, note
from blackjack.ui.widgets.panels import Panel, column, row
from blackjack.ui.widgets.reader import Reader


class IsItFair(Section):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller, "fairness")
        self._verdict = Label(name="fairVerdict", scale=1.35, bold=True, wrap=True)
        self._meaning = note(name="fairMeaning")
        self._blackjacks, self._busts = Bell("blackjacksChart"), Bell("bustsChart")
        self._up_cards = Ranges("upCardsChart")
        self._lines = {it: note(name=f"{it}Line") for it in ("blackjacks", "busts", "upCards")}

        self._spoken = [self._verdict, self._meaning]

        def panel(title: str, chart: QWidget, line: str) -> tuple[Panel, int]:
            above, below = heading(title, 1.1), self._lines[line]
            self._spoken += [above, below]
            parts = column(above, (chart, 1), below, margin=10, gap=3)
            return Panel(parts), 1

        blackjacks = panel(words.BLACKJACKS(), self._blackjacks, "blackjacks")
        self.lay_out_to_read(
            column(
                column(self._verdict, self._meaning, gap=0),
                (row(blackjacks, panel(words.BUSTS(), self._busts, "busts"), gap=8), 1),
                panel(words.UP_CARDS(), self._up_cards, "upCards"),
                Label(words.METHOD(), scale=0.85, colour=colours.QUIET, wrap=True),
            ),
        )
        self._reader = Reader(self, *self._spoken)
        # NumPy loads while the rounds are read.
        Worker(self).start(lambda _: _load(), lambda _: None)

    def read(self) -> None:
        self._verdict.setText(PENDING())
        for label in (self._meaning, *self._lines.values()):
            label.setText(" ")
        for chart in (self._blackjacks, self._busts, self._up_cards):
            chart.clear()
        past = self._controller.past(all_games=True)
        self._worker.read(lambda: _fairness(past), self._show)

    def _show(self, found: Fairness | None) -> None:
        if found is None:
            self.show_nothing()
            return
        self.setFocus()
        self._blackjacks.show_tally(found.blackjacks)
        self._up_cards.show_tallies(found.up_cards)
        self._lines["blackjacks"].setText(words.blackjacks(found.blackjacks))
        self._lines["upCards"].setText(words.up_cards(found.up_cards))
        verdict, meaning = words.verdict(found)
        self._verdict.setText(verdict)
        self._verdict.set_colour(colours.LOSS if found.unusual else colours.GOLD)
        self._meaning.setText(meaning)
        self._busts.show_tally(found.busts)
        self._lines["busts"].setText(words.busts(found.busts))
        self._reader.read(*self._spoken)


def _load() -> None:
    import_module("blackjack.study.fairness")


def _fairness(past: Past) -> Fairness | None:
    rounds = list(dealt_cards(past))
    from blackjack.study.fairness import fairness

    with past.expecting_sound_rows():
        return fairness(rounds) if rounds else None
