"""Large figures as tiles, and a result that has them over its rounds."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from blackjack.ui.text import progress as words
from blackjack.ui.text.translation import Phrase, sentence, together
from blackjack.ui.widgets import colours
from blackjack.ui.widgets.buttons import Button
from blackjack.ui.widgets.commands import Command
from blackjack.ui.widgets.labels import Caption, Label, heading, note
from blackjack.ui.widgets.panels import Panel, column, row, scrolling

_REPLAY = Phrase("Replay", "a button: watch a round again")
_REPLAY_ROUND = Phrase("Replay round {number}")


class Figure(NamedTuple):
    # With "Figure" after it, the object name of its label.
    name: str
    caption: str
    # None while it is being worked out.
    text: str | None
    colour: str = colours.TEXT
    # A line under the caption.
    note: str = ""


class Figures(Panel):
    """A row of tiles, each a figure over its caption."""

    def __init__(self, *, small: bool = False, as_sentences: bool = False) -> None:
        """Small ones share a plate. With `as_sentences`, each caption goes on from its figure."""
        self._row = row(gap=0 if small else 10)
        super().__init__(self._row, colours.PANEL if small else "transparent")
        self._small, self._as_sentences = small, as_sentences
        self._tiles: dict[str, tuple[Caption, Label]] = {}

    def show_figures(self, figures: Iterable[Figure]) -> None:
        spoken = []
        for name, caption, text, colour, more in figures:
            large, under = self._tiles.get(name) or self._add_tile(name)
            large.say(text or words.PENDING(), colour)
            under.setText(f"{caption}\n{more}".strip())
            if not self._as_sentences:
                spoken.append(words.FIGURE(caption=caption, figure=text or words.STILL_WORKING()))
                large.set_spoken(spoken[-1])
                spoken += [more] * bool(more)
        self.setAccessibleName(together(*map(sentence, spoken)))

    def _add_tile(self, name: str) -> tuple[Caption, Label]:
        small, centred = self._small, not self._as_sentences
        large = Caption(f"{name}Figure", 1, 1.35 if small else 2, bold=True, centred=centred)
        under = Label(scale=0.85 if small else 1, colour=colours.QUIET, wrap=True, centred=centred)
        lines = column(large, under, None, margin=(3, 10, 3, 10) if small else 10, gap=0)
        self._row.addWidget(Panel(lines), 1)
        self._tiles[name] = large, under
        return large, under


class ListedRound(NamedTuple):
    number: int
    title: str
    remark: str
    replay: Callable[[], None]


class ResultReview(QWidget):
    """A result's figures, over the rounds that are worth a second look, each with Replay."""

    def __init__(
        self, figures: Iterable[Figure], title: str, action: Button, rounds: Iterable[ListedRound]
    ) -> None:
        super().__init__()
        self.figures = Figures()
        self.figures.show_figures(figures)
        listed = scrolling(column(*map(self._line, rounds), None, gap=6))
        self.setLayout(column(self.figures, row((heading(title, 1.1), 1), action), (listed, 1)))

    def _line(self, listed: ListedRound) -> Panel:
        command = Command(self, _REPLAY).runs(listed.replay)
        replay = Button(command, f"replay{listed.number}Button", lines=2.2)
        replay.setAccessibleName(_REPLAY_ROUND(number=listed.number))
        replay.setAccessibleDescription(listed.remark)
        lines = column(heading(listed.title, 1), note(listed.remark), gap=2)
        return Panel(row((lines, 1), replay, margin=8))
