"""The buttons of the moves: in a bar under the table, and on the felt for insurance."""

from collections.abc import Mapping

from PySide6.QtCore import QEvent, Signal
from PySide6.QtWidgets import QSizePolicy, QWidget

from blackjack.coach.hint import Hint
from blackjack.engine.rules import Reason
from blackjack.engine.view import Move, Phase, TableView, even_money, move_refusal
from blackjack.ui.table.geometry import Geometry, centred
from blackjack.ui.text import felt, hints
from blackjack.ui.widgets import colours
from blackjack.ui.widgets.buttons import MAIN, MINOR, OUTLINED, PLAIN, Button, Look
from blackjack.ui.widgets.commands import Command
from blackjack.ui.widgets.labels import Label
from blackjack.ui.widgets.painting import em
from blackjack.ui.widgets.panels import Panel, keep_room, row
from blackjack.ui.widgets.theme import set_type

_LINES = 3.7

# In lines of type. In a wide window the buttons stay within reach of each other.
_WIDEST = 76
_OPTIONAL = (Move.DOUBLE, Move.SPLIT, Move.SURRENDER)
# One of those that is refused for such a reason does not suit the cards, and is hidden.
_NOT_FOR_THESE_CARDS = {
    Reason.NOT_DEALT,
    Reason.ROUND_OVER,
    Reason.INSURANCE_FIRST,
    Reason.DEALERS_TURN,
    Reason.DOUBLE_NEEDS_TWO_CARDS,
    Reason.DOUBLE_SPLIT_ACES,
    Reason.SPLIT_NEEDS_PAIR,
    Reason.SURRENDER_AFTER_SPLIT,
    Reason.SURRENDER_NEEDS_TWO_CARDS,
}


def _annotate(buttons: Mapping[Move, Button], hint: Hint | None, *, figures: bool) -> None:
    """Star a hint's move. Under each is its figure, if those are wanted."""
    for move, button in buttons.items():
        if hint and move in hint.figures:
            value, best = hint.figures[move], move is hint.move
            spoken = [hints.BEST_MOVE()] * best + [hints.spoken_figure(hint.view, value)]
            button.annotate(
                hints.figure(hint.view, value) if figures else "",
                " ".join(spoken),
                starred=best,
            )
        else:
            button.annotate("")


class ActionBar(QWidget):
    """Each button has its own place, the same at every table."""

    # A button was clicked while it was disabled.
    pressed_early = Signal()

    def __init__(
        self,
        commands: Mapping[Move, Command],
        deal: Command,
    ) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

        def button(command: Command, name: str, look: Look, scale: float = 1) -> Button:
            made = Button(command, f"{name}Button", look, scale=scale, lines=_LINES)
            made.pressed_early.connect(self.pressed_early)
            return made

        self._moves = moves = {
            Move.SURRENDER: button(commands[Move.SURRENDER], Move.SURRENDER, OUTLINED),
            Move.SPLIT: button(commands[Move.SPLIT], Move.SPLIT, MINOR),
            Move.DOUBLE: button(commands[Move.DOUBLE], Move.DOUBLE, MINOR),
            Move.DRAW: button(commands[Move.DRAW], Move.DRAW, PLAIN, 1.15),
            Move.HOLD: button(commands[Move.HOLD], Move.HOLD, PLAIN, 1.15),
        }
        for move in _OPTIONAL:
            keep_room(moves[move])
        for keyed in moves.values():
            keyed.shows_key = True
        self._free_places = [_place(), _place()]
        self.deal = button(deal, "deal", MAIN, 1.25)
        self.deal.takes_focus = False
        self._next_round = _place(self.deal)
        # The numbers are shares of the width. They centre Draw and Hold under the cards.
        self._places = places = _Places()
        places.setLayout(
            row(
                (_place(moves[Move.SURRENDER]), 23),
                (_place(), 4),
                (_place(moves[Move.SPLIT]), 18),
                (_place(moves[Move.DOUBLE]), 19),
                (_place(moves[Move.DRAW]), 42),
                (_place(moves[Move.HOLD]), 30),
                (_place(), 1),
                (self._next_round, 30),
                (_place(), 1),
                *((place, 16) for place in self._free_places),
                gap=0,
            )
        )
        self.setLayout(row(None, (places, 1000), None, margin=4, gap=0))
        self.show_hint(None)

    def add_tool(self, command: Command, name: str, text: str) -> None:
        tool = Button(command, name, text=text, lines=_LINES)
        tool.shows_key = True
        tool.pressed_early.connect(self.pressed_early)
        if layout := self._free_places.pop(0).layout():
            layout.addWidget(tool)

    def share_deals_place(self, command: Command, name: str) -> Button:
        """A button for a table that has no Deal."""
        made = Button(command, name, MAIN, scale=1.05, lines=_LINES)
        made.takes_focus = False
        if layout := self._next_round.layout():
            layout.addWidget(made)
        return made

    def follow(self, view: TableView) -> None:
        if not view.in_round:
            # An Enter that is meant to hurry the next deal must not make a move.
            for button in self._moves.values():
                button.forget_focus()
        for move in _OPTIONAL:
            refusal = move_refusal(view, move)
            self._moves[move].set_wanted(not (refusal and refusal.reason in _NOT_FOR_THESE_CARDS))

    def star(self, move: Move) -> None:
        """Star a move without a figure, until the next `show_hint`."""
        self._moves[move].annotate("", starred=True)

    def show_hint(self, hint: Hint | None, *, figures: bool = True) -> None:
        _annotate(self._moves, hint, figures=figures)


class _Places(QWidget):
    def changeEvent(self, event: QEvent) -> None:
        self.setMaximumWidth(_WIDEST * em(self))


def _place(*button: Button) -> QWidget:
    """Keeps its share of the width, whatever its button says and whether or not it shows."""
    place = QWidget()
    place.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
    place.setLayout(row(*button))
    return place


class InsuranceOffer(Panel):
    """Its price and both answers in one place, far from Deal."""

    def __init__(self, parent: QWidget, commands: Mapping[Move, Command]) -> None:
        question = Label(name="insuranceLabel", wrap=True)
        answers = {
            move: Button(commands[move], f"{move}Button", PLAIN, lines=3)
            for move in (Move.INSURE, Move.DECLINE)
        }
        layout = row((question, 5), *((answer, 3) for answer in answers.values()), gap=4)
        layout.setContentsMargins(14, 3, 4, 3)
        super().__init__(layout, colours.NIGHT)
        self.setParent(parent)
        self.hide()
        self._question, self._answers, self._insure = question, answers, commands[Move.INSURE]
        for answer in answers.values():
            answer.takes_focus, answer.shows_key = False, True

    def place(self, places: Geometry) -> None:
        set_type(self, int((0.88 if places.crowded else 1) * places.em))
        self.setGeometry(
            centred(places.band, 46 * places.em, min(4.2 * places.em, places.band.height()))
        )

    def follow(self, view: TableView) -> None:
        offered = view.phase is Phase.INSURANCE
        if offered:
            self._question.setText(felt.insurance_question(view))
            label = felt.EVEN_MONEY() if even_money(view) else self._insure.label
            self._answers[Move.INSURE].setText(label)
        self.setVisible(offered)

    def show_hint(self, hint: Hint | None, *, figures: bool = True) -> None:
        _annotate(self._answers, hint, figures=figures)
