"""The buttons of the moves, under the table and on the felt, and the guard against stray clicks."""

from collections.abc import Mapping

from PySide6.QtCore import QEvent, QObject, QRect, Qt, QTimer, Signal
from PySide6.QtWidgets import QSizePolicy, QWidget

from blackjack.coach.hint import Hint
from blackjack.engine.rules import Reason, Refusal
from blackjack.engine.view import Move, Phase, TableView, even_money
from blackjack.ui.table.geometry import Geometry, centred
from blackjack.ui.text import felt, hints
from blackjack.ui.text.commands import JUST_A_MOMENT
from blackjack.ui.text.translation import Phrase
from blackjack.ui.widgets import colours
from blackjack.ui.widgets.buttons import MAIN, MINOR, OUTLINED, PLAIN, Button, Look
from blackjack.ui.widgets.commands import Command
from blackjack.ui.widgets.labels import Label
from blackjack.ui.widgets.painting import em
from blackjack.ui.widgets.panels import Panel, keep_room, row
from blackjack.ui.widgets.theme import set_type

_EVEN_MONEY = Phrase("Even money")
_BEST_MOVE = Phrase("The best move.")

# For so long a guard stays closed.
MILLISECONDS = 500
_LINES = 3.7
# In lines of type. In a wide window the buttons stay within reach of each other.
_WIDEST = 76
# A tool's share of the width.
_TOOL = 16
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


class ActionBar(QWidget):
    """Each button has its own place, the same at every table."""

    # A button was clicked while it was disabled.
    pressed_early = Signal()

    def __init__(self, commands: Mapping[Move, Command], deal: Command) -> None:
        super().__init__()
        self._places = QWidget()
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.insurance = InsuranceOffer(commands)
        self._moves = dict(self.insurance.answers)

        def move(which: Move, look: Look, scale: float = 1) -> QWidget:
            made = self._moves[which] = self._button(commands[which], f"{which}Button", look, scale)
            made.shows_key = True
            keep_room(made)
            return _place(made)

        self.deal = self._button(deal, "dealButton", MAIN, 1.25)
        self.deal.takes_focus = False
        self._next_round, self._for_tools = _place(self.deal), [_place(), _place()]
        # The numbers are shares of the width. They centre Draw and Hold under the cards.
        self._row = row(
            (move(Move.SURRENDER, OUTLINED), 23),
            (_place(), 4),
            (move(Move.SPLIT, MINOR), 18),
            (move(Move.DOUBLE, MINOR), 19),
            (move(Move.DRAW, PLAIN, 1.15), 42),
            (move(Move.HOLD, PLAIN, 1.15), 30),
            (_place(), 1),
            (self._next_round, 30),
            (_place(), 1),
            *((place, _TOOL) for place in self._for_tools),
            gap=0,
        )
        self._places.setLayout(self._row)
        self.setLayout(row(None, (self._places, 1000), None, margin=4, gap=0))

    def add_tool(self, command: Command, name: str, text: str, *, wide: bool = False) -> Button:
        """A wide one takes the room of both."""
        tool, place = self._button(command, name, MINOR, text=text), self._for_tools.pop(0)
        tool.shows_key = True
        if layout := place.layout():
            layout.addWidget(tool)
        if wide:
            self._for_tools.pop().hide()
            self._row.setStretchFactor(place, 2 * _TOOL)
        return tool

    def share_deals_place(self, command: Command, name: str) -> Button:
        """A button for a table that has no Deal."""
        made = Button(command, name, MAIN, scale=1.05, lines=_LINES)
        made.takes_focus = False
        if layout := self._next_round.layout():
            layout.addWidget(made)
        return made

    def show_moves(self, view: TableView, refusals: Mapping[Move, Refusal | None]) -> None:
        if not view.in_round:
            # An Enter that is meant to hurry the next deal must not make a move.
            for button in self._moves.values():
                button.forget_focus()
        for move in _OPTIONAL:
            refusal = refusals[move]
            self._moves[move].set_wanted(not (refusal and refusal.reason in _NOT_FOR_THESE_CARDS))

    def star(self, move: Move) -> None:
        """Star a move without a figure, until the next `show_hint`."""
        self._moves[move].annotate("", starred=True)

    def show_hint(self, hint: Hint | None, *, figures: bool) -> None:
        """Star its move. Under each move is its figure, if those are wanted."""
        for move, button in self._moves.items():
            if hint and move in hint.figures:
                value, best = hint.figures[move], move is hint.move
                spoken = [_BEST_MOVE()] * best + [hints.spoken_figure(hint.view, value)]
                figure = hints.figure(hint.view, value) if figures else ""
                button.annotate(figure, " ".join(spoken), starred=best)
            else:
                button.annotate("")

    def _button(
        self, command: Command, name: str, look: Look, scale: float = 1, text: str = ""
    ) -> Button:
        made = Button(command, name, look, text=text, scale=scale, lines=_LINES)
        made.pressed_early.connect(self.pressed_early)
        return made

    def changeEvent(self, event: QEvent) -> None:
        self._places.setMaximumWidth(_WIDEST * em(self))


def _place(*button: Button) -> QWidget:
    """Keeps its share of the width, whatever its button says and whether or not it shows."""
    place = QWidget()
    place.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
    place.setLayout(row(*button))
    return place


class InsuranceOffer(Panel):
    """Its price and both answers in one place on the felt, far from Deal."""

    def __init__(self, commands: Mapping[Move, Command]) -> None:
        super().__init__(layout := row(margin=(14, 3, 4, 3), gap=4), colours.NIGHT)
        self._question = Label(name="insuranceLabel", wrap=True)
        self._insure = commands[Move.INSURE]
        layout.addWidget(self._question, 5)
        self.answers = {
            move: Button(commands[move], f"{move}Button", PLAIN, lines=3)
            for move in (Move.INSURE, Move.DECLINE)
        }
        for answer in self.answers.values():
            answer.takes_focus, answer.shows_key = False, True
            layout.addWidget(answer, 3)
        self.hide()

    def place(self, places: Geometry) -> QRect:
        set_type(self, int((0.88 if places.crowded else 1) * places.em))
        return centred(places.band, 46 * places.em, min(4.2 * places.em, places.band.height()))

    def show_view(self, view: TableView) -> None:
        offered = view.phase is Phase.INSURANCE
        if offered:
            self._question.setText(felt.insurance_question(view))
            self._insure.setIconText(_EVEN_MONEY() if even_money(view) else self._insure.label)
            # Over whatever a host has laid on the felt.
            self.raise_()
        self.setVisible(offered)


class Guard(QTimer):
    """Keeps a run of clicks, meant for what came before, off a button that has just come alive.

    It is closed while it runs.
    """

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._clicking = QTimer(self, singleShot=True)

    @property
    def refusal(self) -> str | None:
        return JUST_A_MOMENT() if self.isActive() else None

    def note_click(self) -> None:
        self._clicking.start(MILLISECONDS)

    def close(self) -> None:
        """More clicks do not prolong it."""
        self.start(MILLISECONDS)

    def close_if_clicking(self) -> None:
        if self._clicking.isActive():
            self.close()

    def open(self) -> None:
        self._clicking.stop()
        self.stop()
