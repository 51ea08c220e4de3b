"""The table of a match, with the standings in its corner."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from blackjack.coach.hint import Hint, hint_for
from blackjack.coach.judges import Judge
from blackjack.coach.last_round import finish_chances, last_round_move
from blackjack.coach.rivals import best_bet
from blackjack.engine.match import PLAYER, SEATS
from blackjack.engine.view import Phase, TableView
from blackjack.study.tour import Place, TourMatch
from blackjack.ui.dialogs.standard import ask, show_rules
from blackjack.ui.screen import Kept
from blackjack.ui.session.betting import Betting, Seating
from blackjack.ui.session.controller import Controller
from blackjack.ui.session.worker import Worker
from blackjack.ui.table.bet_bar import BetBar
from blackjack.ui.table.geometry import centred
from blackjack.ui.table.layout import NextBets
from blackjack.ui.table.table import TableHost
from blackjack.ui.table.top import TableMode
from blackjack.ui.text import commands, daily, dialogs, hints
from blackjack.ui.text import rules as rule_words
from blackjack.ui.text import tour as words
from blackjack.ui.text.commands import Words
from blackjack.ui.text.felt import PLAYERS
from blackjack.ui.text.numbers import dollars
from blackjack.ui.text.translation import Phrase, sentence, together
from blackjack.ui.text.verdicts import explanation
from blackjack.ui.widgets import colours
from blackjack.ui.widgets.announcer import announce
from blackjack.ui.widgets.buttons import OUTLINED, Button
from blackjack.ui.widgets.commands import Command
from blackjack.ui.widgets.labels import CENTRE, LEFT, RIGHT, Caption, FittedLabel, Label
from blackjack.ui.widgets.painting import faint, font, plate, write
from blackjack.ui.widgets.panels import row

_OUT = Phrase("Out", "in the standings: has no money left")
_RULES = Words(Phrase("Rules"))
_GIVE_UP = Words(Phrase("Give up"), Phrase("End this match without a star."))
_GIVE_UP_TITLE = Phrase("Give up this match?")
_GIVE_UP_COSTS = Phrase("You will earn no star. To pause instead, press Back: the match is saved.")
_HINT_COSTS = Phrase("Ask for the best bet or move. A hint costs you the third star.")
_LAST_ROUND = Phrase("Last round!")
_CHARACTERS = {
    "hare": Phrase("Bets half the bank, up to the limit."),
    "frog": Phrase("Always bets $100."),
    "tortoise": Phrase("Always bets the least."),
    "parrot": Phrase("Copies the leader's bet."),
    "cat": Phrase("Copies the leader's bet, and knows the chart."),
    "bear": Phrase("Bets big until ahead, then sits tight."),
    "owl": Phrase("Waits, then bets the most in the last round."),
    "fox": Phrase("Waits, and plays the endgame well."),
    "wolf": Phrase("Hunts the lead early, and plays the endgame well."),
    "raven": Phrase("Shadows the leader, and plays the endgame well."),
}

_FIRST_BET = 50


class MatchTable(TableHost):
    # A match has its own rules and judge.
    shows_the_game = False
    # The bet that the player has made ready in each match, by its key.
    _bets = Kept[dict[str, int]]({})

    def __init__(self, controller: Controller, played: TourMatch) -> None:
        self._played, self._match, self._place = played, played.match, played.place
        mode = TableMode(felt=self._place.id, cast=self._place.rivals, in_match=True)
        super().__init__(controller, mode, series=self._match)
        table = self.table
        table.hint.reword(Words(commands.HINT.label, _HINT_COSTS))
        table.add_tool(table.hint, "hintButton")
        self._betting = Betting(self, self._match.view)
        self._bet_bar = BetBar(self, self._betting)
        self._scoreboard = _Scoreboard(table.top, self._place)
        self._aim = Caption("matchAim", 2)
        self._round = Label(name="matchRoundLabel", scale=1.15, bold=True, colour=colours.GOLD)
        name = words.NAMES[self._place.id]()
        rules, self._give_up = Command(self, _RULES), Command(self, _GIVE_UP)
        rules.runs(show_rules, self, name, self._place.rules)
        self._give_up.runs(self._ask_give_up)
        small = partial(Button, look=OUTLINED, scale=0.9, lines=2.1)
        tools = row(small(rules, "matchRulesButton"), small(self._give_up, "giveUpButton"), gap=0)
        header = self.header(name, (self._aim, 100), self._round, tools)
        header.setContentsMargins(12, 0, 8, 2)
        self.lay_out(header)
        # Before the first deal: the house rules, and each rival's character.
        self._intro = [FittedLabel(table.top, f"intro{it}", wrap=True) for it in range(SEATS)]
        self._coach = Worker(self)
        # The seats whose bets have been told before the player's.
        self._made: set[int] = set()

        self.table.hint.runs(self._ask_hint)
        self._betting.changed.connect(self._offer)
        self._betting.chosen.connect(controller.sounds.clink)
        table.top.rearranged.connect(self._arrange)
        controller.hints.work_ahead(self._place.rules, Judge.CHART)

    def refresh(self) -> None:
        view, place = self._match.view, self._place
        self.on_view(view)
        rivals = [f"{PLAYERS[it]()}: {_CHARACTERS[it]()}" for it in place.rivals]
        first = [] if self._match.round else [*map(sentence, rule_words.terms(view.rules)), *rivals]
        name = sentence(words.NAMES[place.id]())
        self.table.open_game(view, name, words.aim(place), *first, *self.summary(view))
        self._arrange()

    def save(self) -> None:
        self._controller.keep([self._played.entry()])

    def go_on(self) -> None:
        if self._match.is_over:
            self._navigator.go("tour/result", self._played)
            return
        steps = self._match.deal(self._betting.chips)
        self._bets = self._bets | {self._match.key: 0}
        bets = [spot.bet for spot in steps[0].spots]
        later = [bet * (seat not in self._made) for seat, bet in enumerate(bets)]
        announce(self, together(*words.bets_made(self._place, later)))
        self.play_out(steps)

    def message(self, view: TableView, *, totals: bool) -> str:
        if self._betting.touched or view.phase is not Phase.SETTLED:
            return super().message(view, totals=totals)
        last = _LAST_ROUND() * (self._match.rounds_left == 1 and not self._match.is_over)
        return together(explanation(view), last)

    def summary(self, view: TableView) -> list[str]:
        match, place = self._match, self._place
        lines = [words.standings(place, self._banks(view))]
        if not match.is_over:
            lines.append(f"{daily.ROUND(number=self._number(view), rounds=place.rounds)}.")
            lines += [words.gap(place, self._banks(view))] * (match.rounds_left == 1)
            bets = [spot.bet for spot in view.spots] if view.in_round else match.standings().bets
            lines += words.bets_made(place, bets)
        return lines

    def next_refusal(self, view: TableView) -> str | None:
        return None if self._is_over(view) else super().next_refusal(view)

    def _is_over(self, view: TableView) -> bool:
        """The match is ahead of the table while the cards move."""
        return self._match.is_over and not view.in_round

    def _banks(self, view: TableView) -> tuple[int, ...]:
        return self._match.banks[len(self._match.dealt) - view.in_round]

    def _number(self, view: TableView) -> int:
        return len(self._match.dealt) + (not view.in_round and not self._match.is_over)

    def _ask_give_up(self) -> None:
        # The cards that are still to be shown may have ended the match.
        self.pacer.skip()
        if not self._match.is_over:
            answers = {_GIVE_UP.label(): self._leave_for_good}
            ask(self, _GIVE_UP_TITLE(), _GIVE_UP_COSTS(), answers, dialogs.KEEP_PLAYING())

    def _leave_for_good(self) -> None:
        self._played.given_up = True
        self.save()
        self._navigator.close()

    def on_view(self, view: TableView) -> None:
        over = self._is_over(view)
        self._coach.cancel()
        self.table.show_hint(None)
        bet = self._bets.get(self._match.key) or view.bet or _FIRST_BET
        # Once it is over, no bank is left to bet from.
        self._betting.begin(replace(view, bank=0) if over else view, Seating((bet,)))
        self.table.hint.refuse(None if view.moves or self._betting.is_open else commands.NO_HINT())
        self._scoreboard.show_banks(self._banks(view))
        if over:
            self.table.call_next(Words(daily.SEE_RESULT), "resultButton")
        for label in self._intro if view.phase is not Phase.WAITING else ():
            label.write("")
        number, place = self._number(view), self._place
        self._round.setText(daily.ROUND(number=number, rounds=place.rounds))
        self._give_up.setVisible(not over)
        if number == place.rounds and not over:
            self._aim.say(
                together(_LAST_ROUND(), words.gap(place, self._banks(view))), colours.GOLD
            )
        else:
            self._aim.say(words.aim(place))

    def _offer(self) -> None:
        betting, view = self._betting, self.pacer.view
        if betting.touched:
            self._bets = self._bets | {self._match.key: betting.chips}
            self.pacer.skip()
        if betting.is_open:
            bets = self._match.standings().bets
            self._made = {seat for seat, bet in enumerate(bets) if bet}
            others, faded = (*bets[:PLAYER], *bets[PLAYER + 1 :]), not betting.touched
            before, after = PLAYER, SEATS - PLAYER - 1
            self.table.top.offer(
                NextBets((betting.chips,), before, after, 0, faded, others, self._match.marker)
            )
        elif not view.in_round:
            self.table.top.offer(None)

    def _ask_hint(self) -> None:
        view, last = self.pacer.view, self._match.rounds_left == 1
        self._played.hinted = True
        self.save()
        if view.moves:
            self._coach.read(lambda: _hint_on(view, last_round=last), self._give_hint)
        else:
            now = self._match.standings()
            advice = best_bet(now, PLAYER)
            self._betting.choose(advice.amount)
            self.table.say(words.bet_advice(self._place, advice, now.banks), colours.GOLD)

    def _give_hint(self, given: tuple[Hint, str]) -> None:
        self.table.show_hint(given[0], figures=False)
        self.table.say(given[1], colours.GOLD)

    def _arrange(self) -> None:
        top, view = self.table.top, self.pacer.view
        places, size = top.places, top.places.em
        self._scoreboard.setGeometry(places.corner.toRect())
        if view.phase is Phase.WAITING and places.crowded:
            rivals = (seat for seat in top.layout_of(view).seats if seat.computer)
            for label, rival, seat in zip(self._intro, self._place.rivals, rivals, strict=False):
                room = centred(seat.row, 13 * size, 4.6 * size).toRectF()
                room.moveBottom(seat.circle.ring.top() - 2 * size)
                label.write(_CHARACTERS[rival](), room, font(size), colours.TEXT, "#50000000")
            room = QRectF(
                0,
                size,
                2 * (places.stage.center().x() - places.corner.right() - size),
                places.dealer.bottom() - size,
            )
            room.moveLeft(places.corner.right() + size)
            self._intro[-1].write(
                " · ".join(rule_words.terms(view.rules)), room, font(1.1 * size), colours.QUIET
            )


def _hint_on(view: TableView, *, last_round: bool) -> tuple[Hint, str]:
    hint = hint_for(view, Judge.CHART)
    assert hint
    if not last_round:
        return hint, hints.advice(hint)
    move, values = last_round_move(view), hint.advice.values
    advice = replace(hint.advice, values={move: values[move]} | values)
    winning, second = (finish_chances(view, places)[move] for places in (1, 2))
    return replace(hint, advice=advice), words.last_move(move, winning, second)


class _Scoreboard(QWidget):
    def __init__(self, parent: QWidget, place: Place) -> None:
        super().__init__(parent)
        self.setObjectName("standings")
        self._place = place
        self._banks: tuple[int, ...] = ()

    def show_banks(self, banks: tuple[int, ...]) -> None:
        if banks != self._banks:
            self._banks = banks
            self.setAccessibleName(words.standings(self._place, banks))
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        banks, names, size = self._banks, words.names(self._place), self.width() / 11.6
        line = QRectF(0.4 * size, 0.3 * size, 10.8 * size, (self.height() - 0.6 * size) / SEATS)
        with QPainter(self) as painter:
            plate(painter, QRectF(self.rect()), faint("black", 0.5), 0.7 * size)
            for seat in sorted(range(len(banks)), key=lambda it: -banks[it]):
                out, bold = banks[seat] < self._place.rules.min_bet, seat == PLAYER
                ink = colours.GOLD if bold else colours.DISABLED_TEXT if out else colours.TEXT
                rank = 1 + sum(bank > banks[seat] for bank in banks)
                cells = (
                    (str(rank), 0, 1.2, CENTRE),
                    (names[seat], 1.5, 4.9, LEFT),
                    (_OUT() if out else dollars(banks[seat]), 6.5, 4.1, RIGHT),
                )
                for text, left, width, side in cells:
                    cell = QRectF(
                        line.left() + left * size, line.top(), width * size, line.height()
                    )
                    write(painter, cell, text, font(size, bold=bold), ink, side)
                line.translate(0, line.height())
