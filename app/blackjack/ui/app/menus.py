"""The frame's own commands, and the menus that hold them with the table's and the options."""

from collections.abc import Iterable
from functools import partial
from typing import Any

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QMenuBar

from blackjack.engine.tables import TABLES
from blackjack.ui.app.pages import PAGES
from blackjack.ui.play.page import TablePage
from blackjack.ui.session.controller import Controller
from blackjack.ui.session.options import OPTIONS, Option
from blackjack.ui.text import commands as words
from blackjack.ui.text import keys, looks, tables
from blackjack.ui.widgets.commands import Command


class Actions(QObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.new_game = Command(self, words.NEW_GAME, "Ctrl+N")
        self.house_rules = Command(self, words.HOUSE_RULES, "Ctrl+R")
        self.tables = {
            table.id: Command(self, tables.table_words(table), f"Ctrl+{number}", toggle=True)
            for number, table in enumerate(TABLES.values(), start=1)
        }
        self.quit = Command(self, words.QUIT, "Ctrl+Q")
        self.quit.setMenuRole(QAction.MenuRole.QuitRole)
        self.pages = {
            name: Command(self, page.words, f"Alt+{number}", toggle=True)
            for number, (name, page) in enumerate(PAGES.items(), start=1)
        }
        self.screens = {
            address: Command(self, *item)
            for page in PAGES.values()
            for address, item in page.menu.items()
        }
        self.full_screen = Command(self, words.FULL_SCREEN, "F11")
        self.looks = Command(self, looks.OPEN)
        self.keys = Command(self, keys.OPEN)
        self.rules = Command(self, words.RULES, "F1")
        self.about = Command(self, words.ABOUT, "Shift+F1")
        self.about.setMenuRole(QAction.MenuRole.AboutRole)


class Menus(QObject):
    def __init__(
        self, bar: QMenuBar, actions: Actions, page: TablePage, controller: Controller
    ) -> None:
        super().__init__(bar)
        self._controller = controller
        # The command of each option that is on or off.
        self.toggles: dict[Option[bool], Command] = {}
        self._items: dict[Option[Any], QAction] = {}
        self._choices: dict[Option[Any], dict[object, Command]] = {}

        game = [actions.new_game, actions.house_rules]
        _fill(bar.addMenu(words.GAME_MENU()), game, actions.tables.values(), [actions.quit])
        play = bar.addMenu(words.PLAY_MENU())
        _fill(play, [page.table.next], page.table.moves.values(), [page.hint])
        self._bet = play.addMenu(words.BET_MENU())
        _fill(self._bet, page.bet_bar.chips.values(), page.bet_bar.commands)
        _fill(play, [], page.spots.commands)
        view = bar.addMenu(words.VIEW_MENU())
        _fill(
            view,
            actions.pages.values(),
            actions.screens.values(),
            [page.chart, actions.full_screen],
        )
        options = bar.addMenu(words.OPTIONS_MENU())
        _fill(
            options,
            [actions.looks, actions.keys],
            *([self._item(options, it) for it in section] for section in OPTIONS),
        )
        _fill(bar.addMenu(words.HELP_MENU()), [actions.rules, actions.about])

        controller.game_changed.connect(self._follow)
        controller.options.changed.connect(self._follow)

    def _item(self, parent: QMenu, option: Option[Any]) -> QAction:
        choose = partial(self._controller.options.set, option)
        if option.choices:
            menu = QMenu(option.words.label(), parent)
            self._choices[option] = self._controller.options.commands(self, option)
            _fill(menu, self._choices[option].values())
            self._items[option] = menu.menuAction()
        else:
            command = Command(self, option.words, *option.keys, toggle=True)
            command.triggered.connect(lambda on: choose(on))
            self._items[option] = self.toggles[option] = command
        return self._items[option]

    def _follow(self) -> None:
        rules, options = self._controller.view.rules, self._controller.options
        self._bet.menuAction().setVisible(rules.betting)
        for option, item in self._items.items():
            item.setVisible(option.applies(rules))
            if option.choices:
                self._choices[option][options.nearest_choice(option)].setChecked(True)
            else:
                item.setChecked(options[option])


def _fill(menu: QMenu, *sections: Iterable[QAction]) -> None:
    for index, section in enumerate(sections):
        if index:
            menu.addSeparator()
        menu.addActions(list(section))
