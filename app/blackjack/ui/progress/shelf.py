"""The front of Progress: all that was won, at any table and on the Tour, and what to go for."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QPoint, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QButtonGroup, QRadioButton, QSizePolicy

from blackjack.coach.solutions import Progress
from blackjack.engine.tables import TABLES
from blackjack.storage.queries import Past
from blackjack.study import records
from blackjack.study.daily import Calendar, Medal
from blackjack.study.records import RARE_HANDS, SKILLS
from blackjack.study.tour import FLAWLESS, PLACES, Tour
from blackjack.ui.progress.section import Section
from blackjack.ui.session.controller import Controller
from blackjack.ui.session.navigator import TABLE
from blackjack.ui.text import daily
from blackjack.ui.text import progress as words
from blackjack.ui.text.commands import GO_TO_TOUR, PLAY_A_ROUND
from blackjack.ui.text.felt import PLACE_NAMES
from blackjack.ui.text.numbers import day, number
from blackjack.ui.text.tour import FELT_WON, FOR_THE_FELT, NEXT_STAR, TITLE, star_count
from blackjack.ui.text.translation import Phrase, sentence, together, tr
from blackjack.ui.widgets import colours
from blackjack.ui.widgets.buttons import MAIN, Button
from blackjack.ui.widgets.commands import Command
from blackjack.ui.widgets.labels import Caption, Label, heading
from blackjack.ui.widgets.painting import em, paint_art, plate
from blackjack.ui.widgets.panels import Panel, column, keep_room, row, scrolling
from blackjack.ui.widgets.prizes import Paint, PrizePicture, Stars, paint_postcard, paint_ribboned
from blackjack.ui.widgets.reader import Reader

_NEXT = Phrase("Next to go for")
_FOR_SKILL = Phrase("Milestones for skill")
_FOR_RARE_HANDS = Phrase("Rare hands")
_REACHED = Phrase("Reached on {date}")
_SO_FAR = Phrase("{done} of {needed}", "progress towards a milestone")
_WON = Phrase("You have won this.", "a prize")
_NOT_WON = Phrase("Not won yet.", "a prize")
_TIMES_WON = Phrase("Times won: {count}", "of a medal")
_TROPHY = Phrase("The trophy")
_FOR_THE_TROPHY = Phrase("Win at all six places of the Tour.")

_MEDALS = (Medal.GOLD, Medal.SILVER, Medal.BRONZE)
_KEEPING_HISTORY = [table for table in TABLES.values() if table.rules.betting]
# In pixels.
_PLANK = 9


class _Prize(QRadioButton):
    """A picture that stands on a shelf, and is faint until it is won. The card tells of one."""

    def __init__(self, name: str, title: str, takes: str, paint: Paint, page: str = "tour") -> None:
        """`page` is where it can be won."""
        super().__init__()
        self.setObjectName(f"{name}Prize")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        self.title, self.takes, self.page, self.state = title, takes, page, ""
        self.picture, self.won = PrizePicture(paint), False
        self.name = Caption("", 2, 0.82, bold=True, centred=True)
        self.score = Label(name=f"{name}Score", scale=0.82, centred=True)
        self.lines = column((self.picture, 1), self.name, self.score, margin=4, gap=0)
        self.lines.insertSpacing(1, _PLANK + 2)
        self.setLayout(self.lines)
        self.show_state(words.STILL_WORKING(), words.PENDING(), won=False)
        self.toggled.connect(self._take_tab)
        self._take_tab(False)

    def _take_tab(self, picked: bool) -> None:
        """Tab stops at the one that is picked, and the arrow keys reach the others."""
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus if picked else Qt.FocusPolicy.ClickFocus)

    def show_state(self, state: str, score: str, *, won: bool) -> None:
        """`state` is for the card, and `score` is its short form for the shelf."""
        self.state, self.won, self.picture.faint = state, won, not won
        self.name.say(self.title, colours.TEXT if won else colours.QUIET)
        self.score.say(score, colours.GOLD if won else colours.QUIET)
        self.setAccessibleName(together(sentence(self.title), sentence(state), self.takes))
        self.setToolTip(self.takes)
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(4, 8) * em(self)

    def hitButton(self, position: QPoint) -> bool:
        return self.rect().contains(position)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.isChecked():
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setPen(QPen(QColor(colours.FOCUS if self.hasFocus() else colours.AMBER), 2))
                painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), 8, 8)


class _Plank(Panel):
    """One row of prizes, under its title and its tally."""

    def __init__(self, title: str, prizes: Iterable[_Prize]) -> None:
        self._prizes, self._tally = list(prizes), Label(bold=True, colour=colours.GOLD)
        self._title = heading(title, 1.05)
        standing = row(*((prize, 1) for prize in self._prizes), gap=0)
        top = row((self._title, 1), self._tally)
        super().__init__(column(top, (standing, 1), margin=(10, 6, 10, 4), gap=2))

    def show_tally(self, tally: str = "") -> None:
        """With no tally given, it counts those that are won."""
        won = sum(prize.won for prize in self._prizes)
        self._tally.setText(tally or _SO_FAR(done=won, needed=len(self._prizes)))
        self.setAccessibleName(words.FIGURE(caption=self._title.text(), figure=self._tally.text()))

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        first, (light, _, dark) = self._prizes[0], colours.WOOD
        top = first.y() + first.picture.geometry().bottom() + 1
        with QPainter(self) as painter:
            plate(painter, QRectF(6, top, self.width() - 12, _PLANK), dark, 3)
            plate(painter, QRectF(6, top, self.width() - 12, 0.6 * _PLANK), light, 3)


class Shelf(Section):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller, "prizes")
        self._badges = {
            it: _Prize(it, title(), takes(), partial(_paint_drawing, f"badges/{it}"), TABLE)
            for it, (title, takes) in words.MILESTONES.items()
        }
        self._medals = {
            it: _Prize(
                it.name.lower(), daily.MEDALS[it](), daily.medals(), partial(paint_ribboned, it)
            )
            for it in _MEDALS
        }
        for medal in self._medals.values():
            medal.name.hide()
        self._places = {
            it: _Prize(it, PLACE_NAMES[it](), "", partial(paint_postcard, it, False))
            for it in PLACES
        }
        trophy = partial(_paint_drawing, "places/trophy")
        self._trophy = _Prize("trophy", _TROPHY(), _FOR_THE_TROPHY(), trophy)
        self._stars = {it: Stars(f"{it}Stars", 1.15) for it in (*PLACES, "trophy")}
        for prize, stars in zip(
            (*self._places.values(), self._trophy), self._stars.values(), strict=True
        ):
            prize.score.hide()
            prize.lines.addLayout(row(None, stars, None))
        # They only keep it level with the places.
        keep_room(self._stars["trophy"])
        self._stars["trophy"].hide()
        self._tour = _Plank(TITLE(), [*self._places.values(), self._trophy])
        self._daily = _Plank(daily.TITLE(), self._medals.values())
        self._skills = _Plank(_FOR_SKILL(), map(self._badges.__getitem__, SKILLS))
        self._rare = _Plank(_FOR_RARE_HANDS(), map(self._badges.__getitem__, RARE_HANDS))

        self._card = _Card(controller)
        left = column((self._card, 5), (self._daily, 2))
        right = column((self._tour, 1), (self._skills, 1), (self._rare, 1))
        self.lay_out(scrolling(row((left, 2), (right, 5), gap=8)))
        self._reader = Reader(self, self._tour, self._daily, self._rare, self._skills, self._card)
        self._group = QButtonGroup(self)
        for prize in self.findChildren(_Prize):
            self._group.addButton(prize)
        self._group.buttonToggled.connect(self._show_card)
        # What is left to win on the Tour, and the badges that are half-way there.
        self._on_tour: list[_Prize] = []
        self._near: list[_Prize] = []
        self._next: _Prize | None = None

    def read(self) -> None:
        self._reader.wait()
        past = self._controller.past()

        def job(progress: Progress) -> tuple[Tour, Counter[Medal]]:
            return Tour.read(past), Calendar.read(past).medals(progress)

        self._worker.start(job, lambda found: self._show_tour(*found))

    def stop(self) -> None:
        (self._next or self._trophy).setChecked(True)

    def show_reviews(self) -> None:
        options, here = self._controller.options, self._controller.table.id
        names = {
            it.id: options.student.review_name(options.judge(it.rules)) for it in _KEEPING_HISTORY
        }
        names[here], pasts = self._controller.review_name, self._pasts()
        self._reviews_worker.read(
            lambda: {it.table: records.skilfulness(it, names[it.table]) for it in pasts},
            self._show_skills,
        )

    def _pasts(self) -> list[Past]:
        past = self._controller.past(all_games=True)
        return [replace(past, table=table.id) for table in _KEEPING_HISTORY]

    def _show_tour(self, tour: Tour, medals: Counter[Medal]) -> None:
        stars = {name: tour.stars(place) for name, place in PLACES.items()}
        for name, prize in self._places.items():
            felt = name in tour.won
            prize.takes = together(NEXT_STAR[stars[name]](), FELT_WON() if felt else FOR_THE_FELT())
            prize.picture.paint = partial(paint_postcard, name, felt)
            prize.show_state(star_count(stars[name], FLAWLESS), "", won=stars[name] > 0)
            self._stars[name].show_stars(stars[name])
        champion = len(tour.won) == len(PLACES)
        self._trophy.show_state(_WON() if champion else _NOT_WON(), "", won=champion)
        self._tour.show_tally(star_count(sum(stars.values()), FLAWLESS * len(PLACES)))
        for medal, prize in self._medals.items():
            count = number(medals[medal])
            prize.show_state(_TIMES_WON(count=count), f"× {count}", won=medals[medal] > 0)
        self._daily.show_tally(tr("%Ln medals", "%Ln medal", medals.total()))
        place = tour.next_place.id
        self._on_tour = [self._places[place]] * (stars[place] < FLAWLESS)
        self._choose_next()
        self._reader.read(self._tour, self._daily)
        # Only now, so that the slower parts do not hold this one up.
        pasts = self._pasts()
        self._worker.read(lambda: list(map(records.rare_hands, pasts)), self._show_rare_hands)
        self.show_reviews()

    def _show_rare_hands(self, dates: list[dict[str, int]]) -> None:
        for name in RARE_HANDS:
            self._show_badge(name, dates, "")
        self._rare.show_tally()
        self._choose_next()
        self._reader.read(self._rare)

    def _show_skills(self, found: dict[str, records.Skilfulness]) -> None:
        here = found.get(self._controller.table.id)
        # The coach reviews only this table's rounds. Until it has, a run may be longer.
        reviewed = here is None or here.stretches is not None
        self._near = []
        for name, skill in SKILLS.items():
            run = here.runs[name] if here else 0
            so_far = _SO_FAR(done=number(run), needed=number(skill.rounds)) if run else ""
            dates = [it.milestones for it in found.values()]
            self._show_badge(name, dates, so_far if reviewed else None)
            if 2 * run >= skill.rounds and not self._badges[name].won:
                self._near.append(self._badges[name])
        self._skills.show_tally()
        self._choose_next()
        if reviewed:
            self._reader.read(self._skills, self._card)

    def _show_badge(self, name: str, dates: list[dict[str, int]], so_far: str | None) -> None:
        """`dates` are those of each table. `so_far` is None while it is being worked out."""
        badge = self._badges[name]
        if reached := [it[name] for it in dates if name in it]:
            first = day(min(reached))
            badge.show_state(_REACHED(date=first), first, won=True)
        elif so_far is None:
            badge.show_state(words.STILL_WORKING(), words.PENDING(), won=False)
        else:
            badge.show_state(so_far or _NOT_WON(), so_far or "–", won=False)

    def _choose_next(self) -> None:
        rest = (it for it in (self._medals[Medal.GOLD], *self._badges.values()) if not it.won)
        before, self._next = self._next, next(iter([*self._near, *self._on_tour, *rest]), None)
        # One that the player has picked stays on the card.
        if self._group.checkedButton() in (None, before or self._trophy):
            (self._next or self._trophy).setChecked(True)
        self._show_card()

    def _show_card(self) -> None:
        if isinstance(prize := self._group.checkedButton(), _Prize):
            self._card.show_prize(prize, is_next=prize is self._next)


class _Card(Panel):
    """One prize, large, with what it takes and the way there."""

    def __init__(self, controller: Controller) -> None:
        self._controller, self._page = controller, "tour"
        self._picture = PrizePicture(lambda *_: None)
        self._next = Label(" ", bold=True, colour=colours.GOLD, wrap=True, centred=True)
        self._title = Label(name="prizeTitle", scale=1.3, bold=True, wrap=True, centred=True)
        self._state = Label(name="prizeState", colour=colours.GOLD, wrap=True, centred=True)
        self._takes = Caption("prizeTakes", 6, 0.95, centred=True)
        parts = column(self._next, (self._picture, 1), self._title, self._state, margin=10, gap=4)
        super().__init__(parts, colours.FELTS["green"][0])
        self._go = Command(self, GO_TO_TOUR).runs(self._go_for_it)
        parts.addWidget(self._takes)
        parts.addWidget(Button(self._go, "goForItButton", MAIN))

    def show_prize(self, prize: _Prize, *, is_next: bool) -> None:
        self._page, self._picture.paint = prize.page, prize.picture.paint
        self._next.setText(_NEXT() if is_next else " ")
        self._title.setText(prize.title)
        self._state.setText(prize.state)
        self._takes.say(prize.takes)
        self.setAccessibleName(together(sentence(_NEXT()) * is_next, prize.accessibleName()))
        self._go.reword(PLAY_A_ROUND if prize.page == TABLE else GO_TO_TOUR)
        self.update()

    def _go_for_it(self) -> None:
        if self._page == TABLE and self._controller.table not in _KEEPING_HISTORY:
            self._controller.choose_table(_KEEPING_HISTORY[0].id)
        self._controller.navigator.go(self._page)


def _paint_drawing(name: str, painter: QPainter, square: QRectF) -> None:
    paint_art(painter, name, square)
