"""The table of a match, on the Tour or with friends: its turns, bets, hints and speech."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QStackedWidget, QWidget

from blackjack.coach import chances
from blackjack.coach.hint import Hint, hint_for
from blackjack.coach.judges import Judge
from blackjack.engine.match import Standings
from blackjack.engine.series import Cheer
from blackjack.engine.view import Phase, TableView
from blackjack.study.moods import Mood
from blackjack.study.tour import SavedMatch
from blackjack.ui.dialogs.standard import ask, show_rules
from blackjack.ui.screen import Kept
from blackjack.ui.session.betting import Betting, Seating
from blackjack.ui.session.controller import Controller
from blackjack.ui.session.worker import Worker
from blackjack.ui.table.action_bar import Guard
from blackjack.ui.table.bet_bar import BetBar
from blackjack.ui.table.layout import NextBets
from blackjack.ui.table.table import TableHost
from blackjack.ui.table.top import TableMode
from blackjack.ui.text import commands, daily, felt, hints
from blackjack.ui.text import tour as words
from blackjack.ui.text.commands import Words
from blackjack.ui.text.numbers import dollars, signed_dollars
from blackjack.ui.text.progress import FIGURE
from blackjack.ui.text.translation import Phrase, sentence, together, with_semicolons
from blackjack.ui.text.verdicts import explanation
from blackjack.ui.tour.curve import BetCurve
from blackjack.ui.tour.stage import MatchStage, Pips
from blackjack.ui.widgets import colours
from blackjack.ui.widgets.buttons import OUTLINED, Button, release_focus
from blackjack.ui.widgets.commands import Command
from blackjack.ui.widgets.labels import Label
from blackjack.ui.widgets.painting import em
from blackjack.ui.widgets.panels import row, turn_to

_GIVE_UP_TITLE = Phrase("Give up this match?")
_NO_STAR = Phrase("You will earn no star. To pause instead, press Back: the match is saved.")
_NO_WINNER = Phrase("Nobody will win it. To pause instead, press Back: the match is saved.")
_HINT = Phrase("Ask for the best bet or move.")
_HINT_COSTS = Phrase("Ask for the best bet or move. A hint costs you the third star.")
_HINT_PRICE = Phrase("Costs the 3rd ★", "under the word Hint, on a narrow button")
_HINTS_OFF = Phrase("Hints are off for this seat.")
_PLACE_BET = Words(Phrase("Place bet"), Phrase("Place this bet. The next person bets after you."))
_NEXT_ROUND = Words(Phrase("Next round"))
_CHOOSE_BET = Phrase("Choose your bet.")
_BETS = Phrase("{rival} bets {amount}.")
_ABOUT_CHANCES = Phrase("Each seat shows its chance of winning the match.")
_SAYS = Phrase("{name}: “{words}”")

_FIRST_BET = 50
# Milliseconds for which a finished round lies on the table, unless Next round is pressed.
_LINGER = 5000
_SOUNDS = {None: "chip", Mood.GLAD: "win"}


class MatchTable(TableHost):
    # A match has its own rules and judge.
    shows_the_game = False
    # The bets that have been made ready, by the match's key, the round and the seat.
    _ready = Kept[dict[tuple[str, int, int], int]]({})

    def __init__(self, controller: Controller, played: SavedMatch) -> None:
        self._played, self._match = played, played.match
        self._names = words.names(played.seats, played.player)
        mode = TableMode(felt=played.place.id, in_match=True)
        super().__init__(controller, mode, series=self._match)
        # Of the view on show: how many rounds are finished, and the person who is asked.
        self._done = 0
        self._on_turn: int | None = None
        self._last_on_turn: int | None = None
        # The seats whose bets a screen reader has been told.
        self._told: set[int] = set()
        self._stage = MatchStage(self.table.top, played)
        self._coach = Worker(self)
        self._linger = QTimer(self, singleShot=True, interval=_LINGER)
        self._linger.timeout.connect(self._clear)
        self._betting = Betting(self, self._match.view)
        self._betting.changed.connect(self._offer)
        self._betting.chosen.connect(controller.sounds.clink)
        self.table.top.cheer = self._cheer
        self.lay_out(self._make_the_header())
        self._make_the_bars()
        self._curve = BetCurve(played, self._betting)
        self._curve.said.connect(self.table.say)
        self.table.put_on_felt(self._curve, BetCurve.place)

    def _make_the_header(self) -> QWidget:
        name = words.NAMES[self._played.place.id]()
        self.setWindowTitle(name)
        self._pips = Pips(self._match.format)
        self._round = Label(name="matchRoundLabel", scale=1.05, bold=True, colour=colours.GOLD)
        rules = Command(self, commands.RULES).runs(show_rules, self, name, self._match.rules)
        self._give_up = Command(self, commands.GIVE_UP).runs(self._ask_give_up)
        small = partial(Button, look=OUTLINED, scale=0.9, lines=2.1)
        tools = row(small(rules, "matchRulesButton"), small(self._give_up, "giveUpButton"), gap=0)
        header = QWidget()
        header.setLayout(self.header(name, (self._pips, 100), self._round, tools))
        return header

    def _make_the_bars(self) -> None:
        """The moves and the bets take turns in one row, each centred."""
        table, friends = self.table, self._played.with_friends
        table.hint.reword(Words(commands.HINT.label, _HINT if friends else _HINT_COSTS))
        table.hint.setVisible(not friends or any(it.hints for it in self._played.seats))
        table.hint.runs(self._ask_hint)
        table.addAction(table.hint)
        self._hint_buttons = (
            Button(table.hint, "hintButton", lines=3.7),
            # Clear of Deal's place, where one click too many would cost a star.
            table.bar.add_tool(table.hint, "hintButton", "", wide=True),
        )
        self._bet_bar, self._between = BetBar(self, self._betting), QWidget()
        parts = row(None, self._bet_bar, table.bar.deal, self._hint_buttons[0], None, margin=4)
        self._between.setLayout(parts)
        self._bars = QStackedWidget()
        self._bars.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        for bar in (self._between, table.bar):
            self._bars.addWidget(bar)
        if layout := self.layout():
            layout.addWidget(self._bars)
        self._click_guard = Guard(self)
        self._click_guard.timeout.connect(partial(self._ignore_clicks, False))

    def refresh(self) -> None:
        match = self._match
        self._worker.start(partial(chances.prepare, match.rules), lambda _: None)
        view = match.view if match.view.in_round or match.is_over else match.cleared()
        self._told.clear()
        if view is self.pacer.view:
            self.on_view(view)
        first = [sentence(self.windowTitle())]
        if match.rounds:
            first += [self._standings_now(), sentence(self._round_text(view)) * view.in_round]
        else:
            rivals = (it.face for it in self._played.seats if it.is_rival)
            first += [FIGURE(caption=words.FACES[it](), figure=words.HABITS[it]()) for it in rivals]
        self.table.open_game(view, *first)
        # Against a doubled press of the button that led here.
        self.table.guard_turn()
        self._guard_clicks()

    def save(self) -> None:
        self._controller.keep([self._played.entry()])

    def go_on(self) -> None:
        if self._match.is_over:
            self._navigator.go("tour/result", self._played)
        elif (seat := self._on_turn) is None:
            self._clear()
        else:
            self._told.add(seat)
            if steps := self._match.bet(self._betting.chips):
                self.play_out(steps)
            else:
                self.save()
                self._controller.sounds.clink()
                self.pacer.jump(self._match.cleared())

    def _clear(self) -> None:
        self._told.clear()
        self.pacer.skip()
        self.pacer.play([self._match.cleared()])
        self.table.guard_next()

    def _ask_give_up(self) -> None:
        # The cards that are still to be shown may have ended the match.
        self.pacer.skip()
        if not self._match.is_over:
            costs = _NO_WINNER() if self._played.with_friends else _NO_STAR()
            answers = {commands.GIVE_UP(): self._leave_for_good}
            ask(self, _GIVE_UP_TITLE(), costs, answers, commands.KEEP_PLAYING())

    def _leave_for_good(self) -> None:
        self._played.given_up = True
        self.save()
        self._navigator.close()

    # What a view shows

    def on_view(self, view: TableView) -> None:
        match, settled = self._match, view.phase is Phase.SETTLED
        # The match is ahead of the table while the cards move.
        self._done = len(match.rounds) - (view.in_round and not match.view.in_round)
        self._on_turn = match.next_to_bet() if view.phase is Phase.WAITING else view.spot
        if settled and not match.is_over:
            self._linger.start()
        else:
            self._linger.stop()
        self._round.setText(self._round_text(view))
        self._pips.show_round(self._done + (not settled))
        self._give_up.setVisible(not (settled and match.is_over))
        self._stage.show_view(view, self._done, self._on_turn)
        self._show_bars(view)
        self._show_hints(view)
        if self._on_turn is not None and self._on_turn != self._last_on_turn:
            if self._last_on_turn is not None:
                self.table.guard_turn()
            self._last_on_turn = self._on_turn

    def _round_text(self, view: TableView) -> str:
        number = self._done + (view.phase is not Phase.SETTLED)
        return daily.ROUND(number=number, rounds=self._match.format.rounds)

    def _standings_now(self) -> str:
        return words.standings(self._names, self._match.race)

    def _show_bars(self, view: TableView) -> None:
        match, seat, betting = self._match, self._on_turn, self._betting
        was = self._bars.currentWidget(), betting.is_open
        release_focus(self._bet_bar)
        if seat is None or view.in_round:
            betting.begin(TableView(rules=view.rules, bank=0, phase=Phase.DEALING), Seating())
        else:
            now = match.standings
            betting.deals = seat == [it for it in now.order if it in match.people][-1]
            bet = self._ready.get((match.key, now.number, seat)) or now.last_bets[seat]
            own = TableView(rules=view.rules, bank=now.banks[seat])
            betting.begin(own, Seating((bet or _FIRST_BET,)))
        if view.phase is not Phase.SETTLED:
            self.table.call_next(commands.DEAL if betting.deals else _PLACE_BET, "dealButton")
        elif match.is_over:
            self.table.call_next(Words(daily.SEE_RESULT), "resultButton")
        else:
            self.table.call_next(_NEXT_ROUND, "nextRoundButton")
        turn_to(self._bars, self.table.bar if view.in_round else self._between)
        if was != (self._bars.currentWidget(), betting.is_open):
            self._guard_clicks()

    def _guard_clicks(self) -> None:
        """The second of two must not land on a button that has just come under the pointer."""
        self._ignore_clicks(True)
        self._click_guard.close()

    def _ignore_clicks(self, ignore: bool) -> None:
        self._bars.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, ignore)

    def _offer(self) -> None:
        betting, match, seat = self._betting, self._match, self._on_turn
        if seat is None or not betting.is_open:
            self.table.top.offer(None)
            return
        if betting.touched:
            self._ready = self._ready | {(match.key, match.round_number, seat): betting.chips}
            self.pacer.skip()
        bets = (*match.bets[:seat], betting.chips, *match.bets[seat + 1 :])
        self.table.top.offer(NextBets(bets, selected=seat))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.table.bar.deal.setMinimumWidth(min(10 * em(self), self.width() // 6))
        self._hint_buttons[0].setMinimumWidth(min(9 * em(self), self.width() // 7))

    # What the table asks its host

    def next_refusal(self, view: TableView) -> str | None:
        return None if view.phase is Phase.SETTLED else super().next_refusal(view)

    def message(self, view: TableView, *, totals: bool) -> str:
        seat, player = self._on_turn, self._played.player
        if view.phase is Phase.SETTLED:
            lines = [sentence(line) for line, _ in self._stage.news[1:]]
            if player is None:
                return together(*lines)
            return together(explanation(view), *lines)
        about_chances = _ABOUT_CHANCES() * self._stage.shows_chances
        if seat is None:
            return about_chances
        if not view.in_round:
            choose = felt.INVITATION() if self._betting.deals else _CHOOSE_BET()
            return self._betting.line if self._betting.touched else choose
        spots = (replace(it, computer=at != seat) for at, it in enumerate(view.spots))
        # The offer of insurance lies where the headline would say whose turn it is.
        turn = sentence(words.TURN(name=self._names[seat]))
        covered = player is None and view.phase is Phase.INSURANCE
        own = replace(view, spots=tuple(spots))
        first_move = own.phase is Phase.PLAYING and [len(it.cards) for it in own.hands] == [2]
        return together(turn * covered, felt.status(own), about_chances * first_move)

    def news(self, before: TableView | None, view: TableView) -> list[str]:
        waiting, named = view.phase is Phase.WAITING, self._names
        bets = self._match.bets if waiting else [spot.bet for spot in view.spots]
        opens = waiting and not self._told
        fresh = [seat for seat in view.order if bets[seat] and seat not in self._told]
        self._told.update(fresh)
        lines = [sentence(self._round.text())] * opens
        lines += [
            _BETS(rival=named[it], amount=dollars(bets[it]))
            for it in fresh
            if it != self._played.player
        ]
        lines += felt.new_cards(before, view, named)
        if view.phase is Phase.SETTLED:
            nets = (f"{named[it]} {signed_dollars(view.spots[it].net)}" for it in view.order)
            lines.append(sentence(with_semicolons(nets)))
        asks = view.phase is Phase.PLAYING and self._played.with_friends
        if asks or not view.in_round:
            lines += [sentence(self._stage.headline.text), *self._stage.aim]
        return lines

    def summary(self, view: TableView) -> list[str]:
        said = self._stage.remarks.items()
        return [self._standings_now(), *(_SAYS(name=self._names[at], words=it) for at, it in said)]

    def sound(self, before: TableView, after: TableView) -> str | None:
        if after is before or after.phase is not Phase.SETTLED:
            return super().sound(before, after)
        if self._cheer(after):
            return Cheer.BIG_WIN.value
        return _SOUNDS.get(words.news(self._played, len(self._match.rounds))[0][1], "loss")

    def _cheer(self, view: TableView) -> Cheer | None:
        """Confetti, and only for winning the match."""
        over = view.phase is Phase.SETTLED and self._match.is_over
        return Cheer.RUN if over and self._played.is_won else None

    # Hints

    def _show_hints(self, view: TableView) -> None:
        played, seat, table = self._played, self._on_turn, self.table
        self._coach.cancel()
        self._curve.put_away()
        table.show_hint(None)
        allowed = seat is not None and (not played.with_friends or played.seats[seat].hints)
        table.hint.refuse(None if allowed else commands.NO_HINT() if seat is None else _HINTS_OFF())
        self._hint_buttons[0].set_wanted(view.phase is not Phase.SETTLED)
        self._show_price()
        if allowed and played.with_friends and view.moves:
            self._ask_hint()

    def _show_price(self) -> None:
        costs = not (self._played.with_friends or self._played.hinted)
        for button in self._hint_buttons:
            button.shows_key = not costs
            button.annotate(_HINT_PRICE() * costs, _HINT_COSTS() * costs)

    def _ask_hint(self) -> None:
        view, now, rivals = self.pacer.view, self._match.standings, self._played.rivals
        if not self._played.hinted:
            self._played.hinted = True
            self.save()
            self._show_price()
        if view.moves:
            self._coach.read(partial(_hint_on, view, now, rivals), self._give_hint)
        elif self._curve.advice:
            self._betting.choose(self._curve.advice.amount)
        elif (seat := self._on_turn) is not None:
            give = partial(self._give_curve, seat, self._betting.amount)
            self._coach.read(partial(chances.bet_advice, now, seat, rivals), give)

    def _give_curve(self, seat: int, asked_at: int | None, advice: chances.BetAdvice) -> None:
        self._stage.hide_bubbles()
        self._curve.show_advice(advice, seat)
        # A bet that was chosen meanwhile stands.
        if self._betting.amount == asked_at:
            self._betting.choose(advice.amount)
        else:
            self._curve.follow_bet()

    def _give_hint(self, given: tuple[Hint, str]) -> None:
        self.table.show_hint(given[0], figures=False)
        self.table.say(given[1], colours.GOLD)


def _hint_on(view: TableView, now: Standings, rivals: chances.Seats) -> tuple[Hint, str]:
    hint = hint_for(view, Judge.CHART)
    assert hint
    best = chances.move_advice(view, now, rivals) if chances.plays_for_the_match(now) else None
    # Only the last round is solved, so only there does a chance of 0 mean out of reach.
    if not best or (now.rounds_left > 1 and not best.chance):
        return hint, hints.advice(hint)
    values = hint.advice.values
    advice = replace(hint.advice, values={best.move: values[best.move]} | values)
    return hint._replace(advice=advice), words.move_advice(best, hint.move)
