"""The window's own commands, and the menus that hold them with the table's and the options."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QMenuBar, QWidget

from blackjack.engine.rules import Rules
from blackjack.engine.tables import TABLES
from blackjack.ui.app.pages import PAGES
from blackjack.ui.play.page import TablePage
from blackjack.ui.session.controller import Controller
from blackjack.ui.session.navigator import TABLE
from blackjack.ui.session.options import COUNT, KEYS, OPTIONS, Option
from blackjack.ui.text import commands as words
from blackjack.ui.text.commands import Words
from blackjack.ui.text.counting import count_option
from blackjack.ui.text.rules import table_name, table_words
from blackjack.ui.text.saving import GAME_UNREADABLE
from blackjack.ui.text.translation import Phrase, together
from blackjack.ui.widgets.commands import Command

_GAME_MENU = Phrase("&Game")
_PLAY_MENU = Phrase("&Play")
_BET_MENU = Phrase("Bet")
_VIEW_MENU = Phrase("&View")
_OPTIONS_MENU = Phrase("&Options")
_HELP_MENU = Phrase("&Help")
_LOOKS = Words(Phrase("Looks…", "how the table and the cards look"))
_GIVE_UP = Phrase("Give up this game?")


class Menus(QObject):
    """A dialog is imported as it is opened, since the first screen needs none."""

    def __init__(self, parent: QWidget, controller: Controller) -> None:
        super().__init__(parent)
        self._parent, self._controller, self._navigator = parent, controller, controller.navigator
        # These have buttons or keys elsewhere too.
        self.new_game = self._command(words.NEW_GAME, self._ask_new_game, "Ctrl+N")
        self.house_rules = self._command(words.HOUSE_RULES, self._ask_house_rules, "Ctrl+R")
        self.full_screen = self._command(words.FULL_SCREEN, self._toggle_full_screen, "F11")
        self.tables = self._numbered(
            {it.id: table_words(it) for it in TABLES.values()}, controller.choose_table, "Ctrl"
        )
        self.pages = self._numbered(
            {name: it.words for name, it in PAGES.items()}, self._navigator.go_to_page, "Alt"
        )
        # The command of each option that is on or off; and the submenu and choices of each other.
        self.options: dict[Option[bool], Command] = {}
        self._choices: dict[Option[Any], tuple[QMenu, dict[object, Command]]] = {}

    def bar(self, page: TablePage) -> QMenuBar:
        bar, command = QMenuBar(), self._command
        quit_game = command(words.QUIT, self._parent.window().close, "Ctrl+Q")
        quit_game.setMenuRole(QAction.MenuRole.QuitRole)
        about = command(words.ABOUT, self._show_about, "Shift+F1")
        about.setMenuRole(QAction.MenuRole.AboutRole)
        screens = [
            command(label, partial(self._navigator.go, address), key)
            for it in PAGES.values()
            for address, (label, key) in it.menu.items()
        ]

        game = [self.new_game, self.house_rules]
        _fill(bar.addMenu(_GAME_MENU()), game, self.tables.values(), [quit_game])
        play = bar.addMenu(_PLAY_MENU())
        _fill(play, [page.table.next], page.table.moves.values(), [page.hint])
        self._bet = play.addMenu(_BET_MENU())
        _fill(self._bet, page.bet_bar.chips.values(), page.bet_bar.commands)
        _fill(play, [], page.spots.commands)
        view = bar.addMenu(_VIEW_MENU())
        _fill(view, self.pages.values(), screens, [page.chart, self.full_screen])
        options = bar.addMenu(_OPTIONS_MENU())
        _fill(
            options,
            [command(_LOOKS, self._ask_looks), command(KEYS.words, self._ask_keys)],
            *([self._option(options, it) for it in section] for section in OPTIONS),
        )
        _fill(bar.addMenu(_HELP_MENU()), [command(words.RULES, self._show_rules, "F1"), about])

        self._controller.game_changed.connect(self._update)
        self._controller.options.changed.connect(self._update)
        self._navigator.moved.connect(self._update)
        return bar

    def _command(self, label: Words, slot: Callable[[], object], *shortcuts: str) -> Command:
        return Command(self, label, *shortcuts).runs(slot)

    def _numbered(
        self, labels: dict[str, Words], choose: Callable[[str], None], modifier: str
    ) -> dict[str, Command]:
        return {
            name: Command(self, label, f"{modifier}+{number}", toggle=True).runs(choose, name)
            for number, (name, label) in enumerate(labels.items(), start=1)
        }

    def _option(self, parent: QMenu, option: Option[Any]) -> QAction:
        options = self._controller.options
        if not option.choices:
            toggle = self.options[option] = options.toggle(self, option, *option.keys)
            return toggle
        menu, choices = QMenu(option.words.label(), parent), options.commands(self, option)
        _fill(menu, choices.values())
        self._choices[option] = menu, choices
        return menu.menuAction()

    def _update(self) -> None:
        controller = self._controller
        rules, options = controller.view.rules, controller.options
        self.tables[controller.table.id].setChecked(True)
        for name, command in self.pages.items():
            command.setChecked(name == self._navigator.page)
        self.house_rules.setVisible(controller.table.house_rules)
        for command in (self.new_game, self.house_rules):
            command.refuse(GAME_UNREADABLE() if controller.unreadable else None)
        self._bet.menuAction().setVisible(rules.betting)
        for option, command in self.options.items():
            command.setVisible(option.applies(rules))
            command.setChecked(options[option])
        self.options[COUNT].reword(count_option(options.system))
        for option, (menu, choices) in self._choices.items():
            menu.menuAction().setVisible(option.applies(rules))
            choices[options.nearest_choice(option)].setChecked(True)

    def _start_new_game(self, rules: Rules | None = None) -> None:
        self._controller.start_new_game(rules)
        if self._navigator.page != TABLE:
            self._navigator.go(TABLE)

    def _ask_new_game(self) -> None:
        self._controller.pacer.skip()
        view, start = self._controller.view, self._start_new_game
        if not self._controller.in_progress:
            start()
        elif view.bank > view.rules.bank:
            from blackjack.ui.dialogs.cash_out import CashOutDialog

            CashOutDialog(self._parent, self._controller, start).open()
        else:
            from blackjack.ui.dialogs import standard

            cost = together(words.what_a_new_game_costs(view), words.new_bank(view))
            answers = {words.NEW_GAME.label(): start}
            standard.ask(self._parent, _GIVE_UP(), cost, answers, words.KEEP_PLAYING())

    def _ask_house_rules(self) -> None:
        from blackjack.ui.dialogs.house_rules import HouseRulesDialog

        self._controller.pacer.skip()
        dialog = HouseRulesDialog(self._parent, self._controller)
        dialog.chosen.connect(self._start_new_game)
        dialog.open()

    def _ask_looks(self) -> None:
        from blackjack.ui.dialogs.options import LooksDialog

        LooksDialog(self._parent, self._controller).open()

    def _ask_keys(self) -> None:
        from blackjack.ui.dialogs.options import KeysDialog

        KeysDialog(self._parent, self._controller.options).open()

    def _show_about(self) -> None:
        from blackjack.ui.dialogs import standard

        standard.show_about(self._parent)

    def _show_rules(self) -> None:
        from blackjack.ui.dialogs import standard

        name, rules = table_name(self._controller.table), self._controller.view.rules
        standard.show_rules(self._parent, name, rules)

    def _toggle_full_screen(self) -> None:
        window = self._parent.window()
        window.setWindowState(window.windowState() ^ Qt.WindowState.WindowFullScreen)


def _fill(menu: QMenu, *sections: Iterable[QAction]) -> None:
    for index, section in enumerate(sections):
        if index:
            menu.addSeparator()
        menu.addActions(list(section))
