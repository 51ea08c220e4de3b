"""The pages of the main window, each declared once, and the stack that shows one at a time."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from itertools import takewhile

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QSizePolicy, QStackedWidget, QWidget

from blackjack.engine.tables import TABLES, Table
from blackjack.storage.faults import Fault, ReadError
from blackjack.ui.common.buttons import MAIN, MINOR, Button
from blackjack.ui.common.commands import Command
from blackjack.ui.common.panels import button, empty_page, turn_to
from blackjack.ui.common.reader import Reader
from blackjack.ui.page import Page
from blackjack.ui.play.page import TablePage
from blackjack.ui.session.controller import Controller
from blackjack.ui.text import commands as words
from blackjack.ui.text import learn, saving
from blackjack.ui.text.commands import Words
from blackjack.ui.text.tables import table_name


@dataclass(frozen=True)
class PageKind:
    words: Words
    key: str
    # Called when the page is first opened. The Table page is always there.
    make: Callable[[Controller], Page] | None = None
    # Those that have a key and a place in the View menu.
    sections: Mapping[str, tuple[Words, str]] = field(default_factory=dict)
    # Whether what it shows depends on the table at which the player sits.
    of_a_table: bool = True


def _tour(controller: Controller) -> Page:
    from blackjack.ui.tour.page import TourPage

    return TourPage(controller)


def _learn(controller: Controller) -> Page:
    from blackjack.ui.learn.page import LearnPage

    return LearnPage(controller)


def _progress(controller: Controller) -> Page:
    from blackjack.ui.progress.page import ProgressPage

    return ProgressPage(controller)


TABLE = "table"
PAGES = {
    TABLE: PageKind(words.TABLE_PAGE, "Alt+1"),
    "tour": PageKind(words.TOUR_PAGE, "Alt+4", _tour, of_a_table=False),
    "learn": PageKind(
        words.LEARN_PAGE,
        "Alt+2",
        _learn,
        {"drills": (words.DRILLS, "F4"), "chart": (words.STRATEGY, "F5")},
    ),
    "progress": PageKind(
        words.PROGRESS_PAGE,
        "Alt+3",
        _progress,
        {
            "history": (words.HISTORY, "F2"),
            "statistics": (words.STATISTICS, "F3"),
            "records": (words.RECORDS, "Shift+F2"),
            "fairness": (words.FAIRNESS, "Shift+F3"),
        },
    ),
}


class PageStack(QStackedWidget):
    """Makes each page when it is first opened."""

    opened = Signal(str)

    def __init__(self, controller: Controller, table_page: TablePage) -> None:
        super().__init__()
        # Whatever a page would like, the window keeps its size.
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._section = ""
        self._controller, self._table_page = controller, table_page
        self._pages: dict[str, Page] = {}
        self._blank_slates: dict[tuple[str, str], QWidget] = {}
        self._unreadable: dict[Fault, QWidget] = {}
        self.addWidget(table_page)
        table_page.leads_to.connect(self.open)
        controller.game_changed.connect(self._show)

    @property
    def page(self) -> str:
        return self._controller.bookmarks.page

    def open(self, page: str, section: str = "") -> None:
        at = self._controller.bookmarks
        if page != at.page:
            at.trail = list(takewhile(lambda it: it != page, [*at.trail, at.page]))
            at.came_for_section = bool(section)
        at.page, self._section = page, section
        self._show()
        self.opened.emit(self.page)

    def go_back(self) -> None:
        trail = self._controller.bookmarks.trail
        self.open(trail[-1] if trail else TABLE)

    def choose(self, page: str) -> None:
        """Open a page by its button or its key. One that is open already goes to its front."""
        if self._pages.get(page) is self.currentWidget():
            self._pages[page].open_section("")
        self._controller.bookmarks.came_for_section = False
        self.open(page)

    def _leave_section(self) -> None:
        """A player who never saw the page's front is not sent there."""
        if self._controller.bookmarks.came_for_section:
            self.go_back()

    def _show(self) -> None:
        make = PAGES[self.page].make
        if make is None and (fault := self._controller.unreadable):
            turn_to(self, self._why_unreadable(fault))
        elif make is None:
            turn_to(self, self._table_page)
        elif PAGES[self.page].of_a_table and not self._controller.table.rules.betting:
            turn_to(self, self._blank_slate())
        else:
            if self.page not in self._pages:
                self._pages[self.page] = make(self._controller)
                self._pages[self.page].leads_to.connect(self.open)
                self._pages[self.page].closed.connect(self._leave_section)
            if self._section:
                self._pages[self.page].open_section(self._section)
                self._section = ""
            turn_to(self, self._pages[self.page])

    def _why_unreadable(self, fault: Fault) -> QWidget:
        """What takes the place of a table whose game cannot be read."""
        if fault not in self._unreadable:
            again = button(self, saving.TRY_AGAIN, self._controller.try_again, look=MAIN)
            page = empty_page(saving.GAME_UNREADABLE(), saving.reason(fault), again)
            Reader(page, page, on_show=True)
            self._unreadable[fault] = page
        return self._unreadable[fault]

    def _blank_slate(self) -> QWidget:
        """What a page shows at a table that keeps nothing."""
        key = self._controller.table.id, self.page
        if key not in self._blank_slates:
            self._blank_slates[key] = self._invitation()
        return self._blank_slates[key]

    def _invitation(self) -> QWidget:
        # The first screen does not need it.
        from blackjack.ui.table.pictures import invitation

        tables = [table for table in TABLES.values() if table.rules.betting]
        offers = [(Words(partial(_go_to, it)), it, "") for it in tables]
        if self.page == "learn":
            offers.insert(0, (Words(learn.TAKE_A_LESSON), tables[0], "lessons"))
        buttons: list[Button] = []
        for label, table, section in offers:
            command = Command(self, label)
            command.runs(self._move_to, table, section)
            buttons.append(Button(command, look=MINOR if buttons else MAIN, scale=1.1, lines=3))
        title = words.KEEPS_NOTHING(table=table_name(self._controller.table))
        pictures = {it: name() for it, name in learn.PREVIEWS.get(self.page, {}).items()}
        return invitation(self._controller.options, title, words.TRY_ANOTHER(), pictures, buttons)

    def _move_to(self, table: Table, section: str) -> None:
        """Open this page at another table, or the table itself if there is no progress to show."""
        page, self._section = self.page, section
        self._controller.choose_table(table.id)
        # Progress itself tells of a save that cannot be read.
        with suppress(ReadError):
            if page == "progress" and not self._controller.past(all_games=True).latest(1):
                self.open(TABLE)


def _go_to(table: Table) -> str:
    return words.GO_TO(table=table_name(table))
