"""The one widget that shows a game and takes its moves, and the screen that hosts it."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QRect, QRectF, QSizeF, Signal
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from blackjack.coach.hint import Hint
from blackjack.engine.round import Steps
from blackjack.engine.rules import Reason, Refusal
from blackjack.engine.series import Series
from blackjack.engine.view import Move, Phase, TableView, empty_table, move_refusal, table_moves
from blackjack.ui.screen import Screen
from blackjack.ui.session.betting import Betting
from blackjack.ui.session.controller import Controller
from blackjack.ui.session.options import HINT, KEYS, keys_of
from blackjack.ui.session.pacer import Pacer
from blackjack.ui.session.sounds import effect
from blackjack.ui.table.action_bar import ActionBar, Guard
from blackjack.ui.table.geometry import Geometry, centred
from blackjack.ui.table.top import TableMode, TableTop
from blackjack.ui.text import commands as words
from blackjack.ui.text import felt as felt_words
from blackjack.ui.text.commands import Words
from blackjack.ui.text.refusals import why_not
from blackjack.ui.text.translation import Phrase, together
from blackjack.ui.widgets import colours
from blackjack.ui.widgets.announcer import announce
from blackjack.ui.widgets.commands import Answer, Command
from blackjack.ui.widgets.panels import Part, column, row
from blackjack.ui.widgets.theme import set_type

_NOT_AT_TABLE = Phrase("That works only on the Table page.")

# The number pad's Enter is a key of its own.
_ENTER_KEYS = ("Enter", "Return")
# Its percentage of the width, while something is beside the table.
_TABLE_SHARE = 58
_USUAL = TableMode()
# Where a widget lies on a table that has these places.
Place = Callable[[Geometry], QRect | QRectF]


class TableHost(Screen):
    """A screen with a table: a game for money, a match, a day's deal, a lesson, a quiz or a replay.

    As it stands, it plays its `series`. A subclass says how to go on, and overrides what differs.
    """

    shows_the_saves = False
    # False if it reads its message out itself, after a line that comes later.
    message_is_read = True

    def __init__(
        self,
        controller: Controller,
        mode: TableMode = _USUAL,
        *,
        series: Series | None = None,
        pacer: Pacer | None = None,
    ) -> None:
        super().__init__(controller)
        self.series = series
        # The bets being made, at a table that has chips.
        self.betting: Betting | None = None
        pacer = pacer or Pacer(
            self, controller.options, series.view if series else empty_table(controller.view.rules)
        )
        # Before the table, whose message and refusals may depend on what the host does.
        pacer.shown.connect(self.on_view)
        self.pacer, self.table = pacer, TableWidget(controller, self, mode, pacer)

    def lay_out(self, *above: Part) -> None:
        self.setLayout(column(*above, (self.table, 1), gap=0))

    def play(self, move: Move) -> None:
        """The player has made a legal move."""
        if self.series:
            self.play_out(self.series.play(move))

    def go_on(self) -> None:
        """The player has pressed Deal, or what stands in its place."""

    def play_out(self, steps: Steps) -> None:
        """A move is resolved whole, saved, and only then shown."""
        self.save()
        self.pacer.play(steps)

    def save(self) -> None:
        pass

    def on_view(self, view: TableView) -> None:
        """This view is about to be shown. The series may be further on."""

    def message(self, view: TableView, *, totals: bool) -> str:
        """The line under the cards. Without `totals` it must not give one away."""
        if self.betting and self.betting.touched:
            return self.betting.line
        return felt_words.status(view, totals=totals)

    def news(self, before: TableView | None, view: TableView) -> list[str]:
        """What a screen reader is told of a view, ahead of its message."""
        return [*felt_words.new_cards(before, view), *felt_words.ending(view, self.wins_in_a_row())]

    def sound(self, before: TableView, after: TableView) -> str | None:
        return effect(before, after, self.wins_in_a_row())

    def summary(self, view: TableView) -> list[str]:
        """What a screen reader is told after a verdict."""
        return []

    def wins_in_a_row(self) -> int:
        return self.series.wins_in_a_row if self.series else 0

    def move_refusal(self, move: Move) -> str | None:
        """Why a move that the rules allow cannot be made now, or None if it can."""
        return None

    def next_refusal(self, view: TableView) -> str | None:
        """Why the player cannot go on now, or None if they can."""
        if self.betting and (refusal := self.betting.refusal):
            return why_not(refusal)
        return why_not(Refusal(Reason.IN_ROUND)) if view.in_round else None


class TableWidget(QWidget):
    """It alone knows the buttons, keys, guards, refusals, sounds and speech of a table."""

    # It has been shown or hidden, so `away` has changed.
    toggled = Signal()

    def __init__(
        self, controller: Controller, host: TableHost, mode: TableMode, pacer: Pacer
    ) -> None:
        super().__init__()
        self._controller, self._host, self._mode, self.pacer = controller, host, mode, pacer
        self.top = top = TableTop(pacer, controller.options, mode, host.wins_in_a_row)
        # The widgets that lie on the felt.
        self._parts: dict[QWidget, Place] = {}
        # False while another game is about to be shown, whose cards are no news of this one.
        self._narrating = True
        self._narrated: TableView | None = None
        self._next_guard, self._insurance_guard = Guard(self), Guard(self)

        self.moves = {move: Answer(self, label) for move, label in words.MOVES.items()}
        # Only a host that gives hints shows it, among its tools.
        self.hint = Command(self, words.HINT)
        self._set_keys()
        self.next = Command(self, words.DEAL, *_ENTER_KEYS).runs(self._go_on)
        self._skip = Command(self, words.JUST_A_MOMENT, *_ENTER_KEYS).runs(self._skip_ahead)
        self.bar = ActionBar(self.moves, self.next)
        self.put_on_felt(self.bar.insurance, self.bar.insurance.place)
        self._beside = row((top, _TABLE_SHARE), gap=0)
        self.setLayout(column((self._beside, 1), self.bar, gap=0))
        if mode.watched:
            self.bar.hide()
        else:
            self.addActions([*self.moves.values(), self.next, self._skip])

        for move, command in self.moves.items():
            command.runs(self._play, move)
        self.bar.pressed_early.connect(self._skip_ahead)
        top.skipped.connect(self._insurance_guard.note_click)
        top.rearranged.connect(self.arrange)
        controller.options.changed.connect(self._on_option)
        pacer.shown.connect(self._show)
        pacer.started.connect(self._accompany)
        guards = (self._next_guard.timeout, self._insurance_guard.timeout)
        for changed in (self.toggled, pacer.rested, *guards):
            changed.connect(self.update_commands)

    @property
    def away(self) -> str | None:
        """A menu's keys work on every page, so a hidden table refuses them with this."""
        return None if self.isVisible() else _NOT_AT_TABLE()

    def call_next(self, name: Words, object_name: str) -> None:
        """Give Deal's place to another way of going on."""
        self.next.reword(name)
        self.bar.deal.setObjectName(object_name)

    def leave_game(self) -> None:
        """Say nothing of the views that come before `open_game`."""
        self._narrating = False

    def open_game(self, view: TableView | None = None, *introduction: str) -> None:
        """Show a game as it stands, or an empty table, and read out all that lies there."""
        empty, view = view is None, view or empty_table(self._controller.view.rules)
        self.leave_game()
        self.top.set_felt(self._mode.felt or self._controller.table.felt)
        self.show_hint(None)
        if view is self.pacer.view:
            self._show(view)
        else:
            self.pacer.jump(view)
        for move, command in self.moves.items():
            command.setVisible(move in table_moves(view.rules))
        self._next_guard.open()
        self._insurance_guard.open()
        self.update_commands()
        self._narrating, self._narrated = True, None
        if not empty:
            self._narrate(view, introduction)

    def jump_silently(self, view: TableView) -> None:
        """Show a view of which a screen reader is told in another way."""
        self.leave_game()
        self.pacer.jump(view)
        self._narrating, self._narrated = True, None

    def update_commands(self) -> None:
        """Bring the commands up to date. A host calls it when its refusals change."""
        view, host, away = self.pacer.view, self._host, self.away
        refusals, wait = {it: move_refusal(view, it) for it in Move}, self._insurance_guard.refusal
        for move, refusal in refusals.items():
            self.moves[move].refuse(
                away or (why_not(refusal) if refusal else host.move_refusal(move) or wait)
            )
        self.next.refuse(away or host.next_refusal(view) or self._next_guard.refusal)
        self._skip.setEnabled(not (self.next.isEnabled() or self.pacer.at_rest))
        self.bar.show_moves(view, refusals)

    def say(self, line: str, colour: str = colours.TEXT) -> None:
        """Show and speak a line in place of the game's message, until the next view."""
        self.top.say(line, colour)
        announce(self, line)

    def show_message(self) -> None:
        self.top.say(self._host.message(self.pacer.view, totals=self.top.shows_totals))

    def show_hint(self, hint: Hint | None, *, figures: bool = True) -> None:
        self.bar.show_hint(hint, figures=figures)

    def guard_next(self) -> None:
        """Keep an Enter that was meant for something else off Deal, for a moment."""
        self._next_guard.close()
        self.update_commands()

    def guard_turn(self) -> None:
        """Likewise off the moves, as the turn passes to another person."""
        self._insurance_guard.close()
        self.guard_next()

    def add_tool(self, command: Command, name: str, text: str = "") -> None:
        """A button at the right of the moves. There is room for two."""
        self.addAction(command)
        self.bar.add_tool(command, name, text)

    def put_on_felt(self, part: QWidget, place: Place) -> None:
        """It takes the table's size of type, and is placed anew whenever the table is laid out."""
        part.setParent(self.top)
        self._parts[part] = place
        self.arrange(part)

    def put_on_rail(self, part: QWidget, lines: QSizeF | None = None) -> None:
        """In its middle, at the size that the part asks for unless one is given."""

        def place(places: Geometry) -> QRect:
            size = lines * places.em if lines else part.sizeHint().toSizeF()
            return centred(places.footer, size.width(), size.height())

        self.put_on_felt(part, place)

    def arrange(self, *parts: QWidget) -> None:
        """Place these anew, or else all. A hidden table is arranged as it appears."""
        if self.top.isVisible():
            for part in parts or self._parts:
                set_type(part, int(self.top.places.em))
                part.setGeometry(QRectF(self._parts[part](self.top.places)).toRect())

    def put_beside(self, part: QWidget) -> None:
        self._beside.addWidget(part, 100 - _TABLE_SHARE)

    def _on_option(self, option: object) -> None:
        if option is KEYS:
            self._set_keys()

    def _set_keys(self) -> None:
        keys = keys_of(self._controller.options)
        for action, command in (*self.moves.items(), (HINT, self.hint)):
            command.set_key(keys[action])

    def _play(self, move: Move) -> None:
        self._next_guard.open()
        self._host.play(move)

    def _go_on(self) -> None:
        self._next_guard.note_click()
        self._host.go_on()

    def _skip_ahead(self) -> None:
        """A click or key has come before its button was ready."""
        if not self.pacer.at_rest:
            self._next_guard.note_click()
            self.pacer.skip()

    def _show(self, view: TableView) -> None:
        self.show_message()
        if view.phase is Phase.INSURANCE:
            self._insurance_guard.close_if_clicking()
        elif view.phase is Phase.SETTLED and not self.pacer.at_rest:
            # A click meant to hurry the dealer may come just too late.
            self._next_guard.close()
        elif view.phase is Phase.SETTLED:
            self._next_guard.close_if_clicking()
        if not self._mode.watched:
            self.bar.insurance.show_view(view)
        self.update_commands()
        if self._narrating:
            self._narrate(view)

    def _narrate(self, view: TableView, first: Sequence[str] = ()) -> None:
        before = self._narrated if self._narrated and self._narrated.in_round else None
        # A total comes after the cards that made it, also when the player returns to them.
        summary = self._host.summary(view) if view.phase is Phase.SETTLED else []
        lines = [*(line for line in first if line not in summary), *self._host.news(before, view)]
        if view.phase is not Phase.DEALING:
            lines.append(self.top.message * self._host.message_is_read)
        if view.phase is Phase.INSURANCE:
            lines.append(felt_words.insurance_question(view))
        announce(self, together(*lines, *summary))
        self._narrated = view

    def _accompany(self, before: TableView, after: TableView) -> None:
        if self.isVisible() and not self._mode.watched:
            self._controller.sounds.play(self._host.sound(before, after))

    def showEvent(self, event: QShowEvent) -> None:
        self.toggled.emit()

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            # Or another page would give away a result that this table has yet to show.
            self.pacer.skip()
            self.toggled.emit()
