"""The pages of the main window, each declared once, and the stack that shows one screen."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QSizePolicy, QStackedWidget, QWidget

from blackjack.engine.tables import TABLES, Table
from blackjack.storage.faults import Fault, ReadError
from blackjack.ui.play.page import TablePage
from blackjack.ui.screen import Screen
from blackjack.ui.session.controller import Controller
from blackjack.ui.session.navigator import TABLE, way_to
from blackjack.ui.text import commands as words
from blackjack.ui.text import learn, saving
from blackjack.ui.text.commands import Words
from blackjack.ui.text.rules import table_name
from blackjack.ui.text.translation import Phrase
from blackjack.ui.widgets.buttons import MAIN, MINOR, Button
from blackjack.ui.widgets.commands import Command
from blackjack.ui.widgets.panels import button, column, empty_page, turn_to

_TRY_AGAIN = Phrase("Try again")
_KEEPS_NOTHING = Phrase("{table} is just for playing")
_TRY_ANOTHER = Phrase("Rounds here are not saved. The other tables have lessons and a history.")
_GO_TO = Phrase("Go to {table}")
_TAKE_A_LESSON = Phrase("Take a lesson")

# It shows the same prizes at every table, even at one that keeps nothing.
_SHELF = "progress"


class Page(NamedTuple):
    words: Words
    # Those of its screens that have a key and a place in the View menu, by address.
    menu: Mapping[str, tuple[Words, str]] = {}
    # Whether what it shows depends on the table at which the player sits.
    of_a_table: bool = True


# In the order of their buttons and keys.
PAGES = {
    TABLE: Page(words.TABLE_PAGE),
    "tour": Page(words.TOUR_PAGE, of_a_table=False),
    "learn": Page(
        words.LEARN_PAGE,
        {"learn/practice": (words.PRACTICE, "F4"), "learn/chart": (words.STRATEGY, "F5")},
    ),
    "progress": Page(
        words.PROGRESS_PAGE,
        {
            "progress/history": (words.HISTORY, "F2"),
            "progress/statistics": (words.STATISTICS, "F3"),
            "progress/records": (words.RECORDS, "Shift+F2"),
            "progress/fairness": (words.FAIRNESS, "Shift+F3"),
        },
    ),
}


def screens_of(page: str) -> Mapping[str, type[Screen]]:
    """By address. Its front has the page's own. Each page is imported when it is first opened."""
    match page:
        case "tour":
            from blackjack.ui.tour.page import SCREENS
        case "learn":
            from blackjack.ui.learn.page import SCREENS
        case _:
            from blackjack.ui.progress.page import SCREENS
    return SCREENS


class ScreenStack(QStackedWidget):
    """Shows the navigator's screen. It is made when first opened, and anew for a new subject."""

    def __init__(self, controller: Controller, table_page: TablePage) -> None:
        super().__init__()
        # Whatever a screen would like, the window keeps its size.
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._controller, self._navigator = controller, controller.navigator
        self._table_page = table_page
        # By address: each screen, and its subject.
        self._made: dict[str, tuple[QWidget, object]] = {}
        self.addWidget(table_page)
        self._navigator.moved.connect(self._on_moved)
        controller.game_changed.connect(self._show)

    def _on_moved(self) -> None:
        page = self._navigator.page
        self.setAccessibleName("" if page == TABLE else PAGES[page].words.label())
        if page != TABLE:
            # First, so that the screen which opens may take the focus.
            self._rest_focus(self)
        self._show()

    def _rest_focus(self, place: QWidget) -> None:
        """Somewhere that a screen reader can speak through."""
        self.window().setFocusProxy(place)
        self.window().setFocus()

    def _show(self) -> None:
        controller, address, page = self._controller, self._navigator.address, self._navigator.page
        if PAGES[page].of_a_table and controller.unreadable:
            # Not even the table's rules are known.
            self._rest_focus(self)
            self._open("unreadable", _Unreadable, controller.unreadable)
        elif page == TABLE:
            turn_to(self, self._table_page)
            self._rest_focus(self._table_page.table.top)
        elif PAGES[page].of_a_table and not controller.table.rules.betting and address != _SHELF:
            self._open(f"{page}/nothing", _KeepsNothing, controller.table)
        else:
            screens = screens_of(page)
            if all(screens[it].is_offered(controller.view.rules) for it in way_to(address)):
                self._open(address, screens[address], self._navigator.subjects.get(address))
            else:
                self._navigator.go(page)

    def _open(self, address: str, make: Callable[..., QWidget], subject: object) -> None:
        old, old_subject = self._made.get(address, (None, None))
        if old and subject is old_subject:
            turn_to(self, old)
            return
        new = make(self._controller) if subject is None else make(self._controller, subject)
        self._made[address] = new, subject
        turn_to(self, new)
        if old:
            self.removeWidget(old)
            old.deleteLater()


class _Unreadable(Screen):
    """It takes the place of a table whose game cannot be read."""

    def __init__(self, controller: Controller, fault: Fault) -> None:
        super().__init__(controller)
        again = button(self, _TRY_AGAIN, controller.try_again, look=MAIN)
        self.setLayout(column(empty_page(saving.GAME_UNREADABLE(), saving.reason(fault), again)))


class _KeepsNothing(Screen):
    """It takes the place of Learn and of past rounds at a table that keeps nothing."""

    def __init__(self, controller: Controller, table: Table) -> None:
        super().__init__(controller)
        page, others = self._navigator.page, [it for it in TABLES.values() if it.rules.betting]
        offers = [(Words(partial(_GO_TO, table=table_name(it))), it, "") for it in others]
        if page == "learn":
            offers.insert(0, (Words(_TAKE_A_LESSON), others[0], "learn/lessons"))
        buttons: list[Button] = []
        for label, other, address in offers:
            command = Command(self, label).runs(self._move_to, other, address)
            buttons.append(Button(command, look=MINOR if buttons else MAIN, scale=1.1, lines=3))
        title, line = _KEEPS_NOTHING(table=table_name(table)), _TRY_ANOTHER()
        self.setLayout(column(empty_page(title, line, *buttons, pictures=learn.PREVIEWS[page])))

    def _move_to(self, other: Table, address: str) -> None:
        """Open this page at another table, or the table itself if there is no progress to show."""
        controller, navigator = self._controller, self._navigator
        if address:
            navigator.go(address)
        controller.choose_table(other.id)
        # Progress itself tells of a save that cannot be read.
        with suppress(ReadError):
            if navigator.page == "progress" and not controller.past(all_games=True).latest(1):
                navigator.go(TABLE)
