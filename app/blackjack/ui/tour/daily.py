"""Today's deal: its banner at the top of the Tour page, and the table at which it is played."""

from datetime import date
from functools import partial

from PySide6.QtCore import QLocale, QPointF, QRectF, QSize, QSizeF, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from blackjack.engine.tables import TABLES
from blackjack.engine.view import Move, Phase, TableView
from blackjack.study.daily import (
    DAILY_TABLES,
    DAY,
    ROUNDS,
    Calendar,
    DailyResult,
    Day,
    Deal,
    Medal,
    judged,
    result_of,
)
from blackjack.ui.screen import Kept, LivePart
from blackjack.ui.session.controller import Controller
from blackjack.ui.table.geometry import centred
from blackjack.ui.table.table import TableHost
from blackjack.ui.table.top import TableMode
from blackjack.ui.text import commands, hints
from blackjack.ui.text import daily as words
from blackjack.ui.text.commands import Words
from blackjack.ui.text.learn import PENDING
from blackjack.ui.text.translation import Phrase, sentence, together
from blackjack.ui.tour.calendar import table_switch
from blackjack.ui.widgets import colours
from blackjack.ui.widgets.announcer import announce
from blackjack.ui.widgets.buttons import OUTLINED, PLAIN, Button
from blackjack.ui.widgets.commands import Command
from blackjack.ui.widgets.labels import Caption, Label
from blackjack.ui.widgets.painting import em, faint, font, plate, write
from blackjack.ui.widgets.panels import Panel, Pill, column, row
from blackjack.ui.widgets.prizes import medal_colour, paint_medal

_FINISH_YESTERDAY = Phrase("Finish yesterday's deal")

# The fill and the ink of a round's dot, by its mark.
_DOTS = {
    "": (colours.SLATE, colours.TEXT),
    "✓": (colours.AMBER, colours.INK),
    "✗": (colours.ALARM, colours.TEXT),
}


class DailyBanner(LivePart):
    """The aim, the week's medals, and the way to play."""

    # It shows how things stand.
    filled = Signal()
    # Until one is chosen, it is the table at which the player sits.
    _chosen_table = Kept("")

    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self._calendar, self._today = Calendar(), controller.today()
        self._status, self._week = Label(name="dailyStatus", wrap=True), _Week()
        self._streak = Label(name="dailyStreak", scale=0.9, colour=colours.QUIET, centred=True)
        switch, self._tables = table_switch(self, self._choose_table)
        self._play = Command(self, Words(words.PLAY_TODAY, words.medals)).runs(self._open_today)
        self._yesterday = Command(self, _FINISH_YESTERDAY).runs(self._open_yesterday)
        self._yesterday.setVisible(False)
        title = Label(words.TITLE(), scale=1.6, bold=True, colour=colours.GOLD)
        yesterday = Button(self._yesterday, "yesterdayButton", OUTLINED, scale=0.9, lines=1.9)
        self.spoken = (title, self._status, self._streak)
        parts = row(
            (column(row(title, yesterday, None, gap=10), self._status, gap=2), 1),
            column((self._week, 1), self._streak, gap=0),
            column(row(None, switch, None), Button(self._play, "playDailyButton", PLAIN), gap=0),
            margin=(16, 6, 10, 6),
            gap=14,
        )
        self.setLayout(column(Panel(parts, colours.FELTS["green"][0])))
        self._worker.failed.connect(self._status.setText)
        controller.day_changed.connect(self.refresh_if_shown)

    @property
    def _table(self) -> str:
        chosen = (self._chosen_table, self._controller.table.id, *DAILY_TABLES)
        return next(table for table in chosen if table in DAILY_TABLES)

    def refresh(self) -> None:
        self._today = self._controller.today()
        self._tables[self._table].setChecked(True)
        self._worker.read(partial(Calendar.read, self._controller.past()), self._show)

    def _show(self, calendar: Calendar) -> None:
        self._calendar, today = calendar, self._today
        self._status.setText(words.card_status(calendar, self._table, today))
        self._streak.setText(words.streak(calendar, today))
        self._week.show_days(calendar, today)
        finished = calendar.finished(self._table, today)
        self._play.reword(Words(words.SEE_RESULT if finished else words.PLAY_TODAY, words.medals))
        self._yesterday.setVisible(calendar.left_unfinished(today - DAY) is not None)
        self.filled.emit()
        if deals := calendar.unjudged():
            self._worker.start(partial(result_of, deals[0]), self._keep)

    def _keep(self, result: DailyResult) -> None:
        self._controller.keep([result.entry()])
        self._calendar.note(result.entry())
        self._show(self._calendar)

    def _choose_table(self, table: str) -> None:
        self._chosen_table = table
        self._show(self._calendar)

    def _open_today(self) -> None:
        # The day that the banner shows, which its button's words are about.
        self._open(self._table, self._today)

    def _open_yesterday(self) -> None:
        day = self._today - DAY
        self._open(self._calendar.left_unfinished(day) or self._table, day)

    def _open(self, table: str, day: date) -> None:
        self._navigator.go("tour/daily", Day(table, day))


class _Week(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("dailyWeek")
        self._days: dict[date, Medal] = {}

    def show_days(self, calendar: Calendar, today: date) -> None:
        days = [today - ago * DAY for ago in range(6, -1, -1)]
        self._days = {day: calendar.best_medal(day) for day in days}
        self.setAccessibleName(words.spoken_week(calendar, days))
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(13, 3) * em(self)

    def paintEvent(self, event: QPaintEvent) -> None:
        step, size = self.width() / 7, em(self)
        with QPainter(self) as painter:
            for place, (day, medal) in enumerate(self._days.items()):
                centre = QPointF((place + 0.5) * step, self.height() / 2 - 0.6 * size)
                if medal:
                    paint_medal(painter, centre, 0.4 * step, medal)
                else:
                    hole = QRectF(centre, centre).adjusted(*[-0.4 * step] * 2, *[0.4 * step] * 2)
                    plate(painter, hole, faint("black", 0.4), step)
                name = QLocale().standaloneDayName(
                    day.isoweekday(), QLocale.FormatType.NarrowFormat
                )
                under = QRectF(place * step, centre.y() + 0.45 * step, step, 1.3 * size)
                today = place == len(self._days) - 1
                write(
                    painter,
                    under,
                    name,
                    font(0.85 * size, bold=today),
                    colours.GOLD if today else colours.QUIET,
                )


class DailyTable(TableHost):
    # A deal has its own rules and judge.
    shows_the_game = False

    def __init__(self, controller: Controller, day: Day) -> None:
        self._day, self._deal = day, Deal(day.table, day.date)
        super().__init__(controller, TableMode(footer=3.2, felt=TABLES[day.table].felt))
        aim = Caption("dailyAim", 2, 0.95)
        aim.say(words.about(), colours.GOLD)
        to_calendar = Command(self, words.CALENDAR, "C")
        to_calendar.runs(self._navigator.go, "tour/calendar", day)
        self.addAction(to_calendar)
        calendar = Button(to_calendar, "calendarButton", OUTLINED, lines=2.2)
        self.lay_out(self.header("", (aim, 100), calendar))
        self._round = Label(name="dailyRoundLabel", bold=True, centred=True)
        self._ticks = _Ticks()
        self._score = Label(name="dailyScoreLabel", bold=True, centred=True)
        tally = Pill(row((self._round, 3), (self._ticks, 7), (self._score, 5)))
        self.table.put_on_rail(tally, QSizeF(56, 2.6))
        self._worker.failed.connect(lambda why: self.table.say(why, colours.LOSS))

    def refresh(self) -> None:
        self._title.setText(words.title(self._day.date, self._controller.today()))
        # Nothing is dealt until the saved deals are read, or a day might count twice.
        if not self.series:
            self.table.open_game()
            self._worker.read(partial(Calendar.read, self._controller.past()), self._sit_down)
        else:
            self._judge()

    def play(self, move: Move) -> None:
        view = self._deal.view
        super().play(move)
        self._judge((view, move))

    def go_on(self) -> None:
        if self._deal.finished:
            self._navigator.go("tour/calendar", self._day)
        else:
            self.play_out(self._deal.deal())
            self._judge()

    def wins_in_a_row(self) -> int:
        """No run is cheered, since wins earn no medal."""
        return 0

    def save(self) -> None:
        self._controller.keep([self._deal.entry()])

    def next_refusal(self, view: TableView) -> str | None:
        return super().next_refusal(view) if self.series else PENDING()

    def message(self, view: TableView, *, totals: bool) -> str:
        return "" if view.phase is Phase.WAITING else super().message(view, totals=totals)

    def summary(self, view: TableView) -> list[str]:
        self.on_view(view)
        return [sentence(self._round.text())]

    def _sit_down(self, calendar: Calendar) -> None:
        """Show it as it was left, or deal its first round."""
        self.series = self._deal = deal = calendar.deal(self._day.table, self._day.date)
        if not deal.finished:
            first = self.summary(deal.view) if deal.number else [words.about()]
            self.table.open_game(deal.view, *first)
        if deal.finished or not deal.number:
            self.go_on()
        else:
            self._judge()

    def _judge(self, latest: tuple[TableView, Move] | None = None) -> None:
        """Bring the score up to date, and say so if the move just made has cost something."""
        decisions, finished = self._deal.decisions(), len(self._deal.rounds)
        self.table.top.remark("")

        def show(mistakes: list[int]) -> None:
            total = sum(mistakes)
            score, remark = (
                words.score(total),
                hints.remark(*latest, judged(*latest)) if latest else "",
            )
            self.table.top.remark(remark)
            announce(self, together(remark, sentence(score) * (score != self._score.text())))
            self._score.say(score, medal_colour(Medal.for_mistakes(total)))
            self._ticks.mark(mistakes, finished)

        self._worker.read(
            lambda: [sum(judged(*it).mistake for it in made) for made in decisions], show
        )

    def on_view(self, view: TableView) -> None:
        number = self._deal.number
        self._round.setText(words.ROUND(number=number, rounds=ROUNDS))
        # The deal is ahead of the table while the cards move.
        if number == ROUNDS and not view.in_round:
            self.table.call_next(Words(words.SEE_RESULT), "resultButton")
        else:
            self.table.call_next(commands.DEAL, "dealButton")


class _Ticks(QWidget):
    """A dot for each round: a cross once it has a mistake, and a tick if it ends with none."""

    marks: tuple[str, ...] = ()

    def mark(self, mistakes: list[int], finished: int) -> None:
        self.marks = tuple("✗" if it else "✓" * (at < finished) for at, it in enumerate(mistakes))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        step = self.width() / ROUNDS
        with QPainter(self) as painter:
            for at in range(ROUNDS):
                mark = self.marks[at] if at < len(self.marks) else ""
                place = QRectF(at * step, 0, step, self.height())
                dot, (fill, ink) = centred(place, 0.9 * step, 0.9 * step).toRectF(), _DOTS[mark]
                plate(painter, dot, fill, step)
                write(painter, place, mark, font(0.8 * step, bold=True), ink)
