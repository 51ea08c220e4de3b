"""What Learn and Progress show at a table that keeps nothing."""

from contextlib import suppress
from functools import partial

from PySide6.QtWidgets import QWidget

from blackjack.engine.tables import TABLES, Table
from blackjack.storage.faults import ReadError
from blackjack.ui.session.controller import Controller
from blackjack.ui.session.navigator import TABLE
from blackjack.ui.table.pictures import invitation
from blackjack.ui.text import commands as words
from blackjack.ui.text import learn
from blackjack.ui.text.commands import Words
from blackjack.ui.text.tables import table_name
from blackjack.ui.widgets.buttons import MAIN, MINOR, Button
from blackjack.ui.widgets.commands import Command
from blackjack.ui.widgets.panels import column


def keeps_nothing(controller: Controller, table: Table) -> QWidget:
    navigator, others = controller.navigator, [it for it in TABLES.values() if it.rules.betting]
    page = navigator.page

    def move_to(other: Table, address: str = "") -> None:
        """Open this page at another table, or the table itself if there is no progress to show."""
        if address:
            navigator.go(address)
        controller.choose_table(other.id)
        # Progress itself tells of a save that cannot be read.
        with suppress(ReadError):
            if page == "progress" and not controller.past(all_games=True).latest(1):
                navigator.go(TABLE)

    offers = [(Words(partial(words.GO_TO, table=table_name(it))), it, "") for it in others]
    if page == "learn":
        offers.insert(0, (Words(learn.TAKE_A_LESSON), others[0], "learn/lessons"))
    screen = QWidget()
    buttons: list[Button] = []
    for label, other, address in offers:
        command = Command(screen, label)
        command.runs(move_to, other, address)
        buttons.append(Button(command, look=MINOR if buttons else MAIN, scale=1.1, lines=3))
    title = words.KEEPS_NOTHING(table=table_name(table))
    pictures = {it: name() for it, name in learn.PREVIEWS[page].items()}
    screen.setLayout(
        column(invitation(controller.options, title, words.TRY_ANOTHER(), pictures, buttons))
    )
    return screen
