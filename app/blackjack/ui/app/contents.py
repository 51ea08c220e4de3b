"""What is in the main window. It wires the actions to the controller, and that to the pages."""

from contextlib import suppress

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QMainWindow, QMenuBar, QWidget

from blackjack.engine.rules import Rules
from blackjack.storage.faults import ReadError
from blackjack.ui.app.menus import Actions, Menus
from blackjack.ui.app.notice_bar import NoticeBar
from blackjack.ui.app.pages import PAGES, ScreenStack
from blackjack.ui.app.top_bar import SoundControl, TopBar
from blackjack.ui.dialogs import questions
from blackjack.ui.play.page import TablePage
from blackjack.ui.session.controller import Controller
from blackjack.ui.session.navigator import TABLE
from blackjack.ui.session.options import SOUND
from blackjack.ui.text import commands as words
from blackjack.ui.text.saving import GAME_UNREADABLE
from blackjack.ui.text.tables import table_name
from blackjack.ui.widgets.commands import ENTER
from blackjack.ui.widgets.number_box import NumberBox
from blackjack.ui.widgets.panels import column


class Contents(QWidget):
    def __init__(self, window: QMainWindow, controller: Controller) -> None:
        super().__init__(window)
        self._window, self.controller = window, controller
        self._actions = actions = Actions(self)
        self._table_page = TablePage(controller, actions.house_rules, actions.new_game)
        self._navigator = controller.navigator
        # Before the stack turns, so that the screen which opens may take the focus.
        self._navigator.moved.connect(self._rest_focus)
        self._pages = ScreenStack(controller, self._table_page)
        bar = QMenuBar()
        menus = Menus(bar, actions, self._table_page, controller)
        self._sound_control = SoundControl(menus.toggles[SOUND], controller.options)
        bar.setCornerWidget(self._sound_control)
        # Not setMenuBar, which would carry over the corner of the bar before.
        window.setMenuWidget(bar)
        self._top_bar = TopBar(actions, controller)
        self.setLayout(column(self._top_bar, NoticeBar(self, controller), (self._pages, 1), gap=0))
        window.setCentralWidget(self)

        self._wire_actions()
        self._navigator.moved.connect(self._show_page)
        controller.game_changed.connect(self._show_table)
        # Every new widget takes the game as it stands.
        controller.game_changed.emit()
        self._show_page()

    def choose_table(self, table_id: str) -> None:
        self.controller.choose_table(table_id)
        self._navigator.go(TABLE)

    def _wire_actions(self) -> None:
        actions, controller = self._actions, self.controller
        actions.quit.runs(self._window.close)
        actions.new_game.runs(self._ask_new_game)
        actions.house_rules.runs(self._ask_house_rules)
        actions.looks.runs(self._ask_looks)
        actions.keys.runs(self._ask_keys)
        actions.full_screen.runs(self._toggle_full_screen)
        actions.rules.runs(self._show_rules)
        actions.about.runs(self._show_about)
        for table_id, command in actions.tables.items():
            command.runs(controller.choose_table, table_id)
        for page, command in actions.pages.items():
            command.runs(self._pages.choose, page)
        for address, command in actions.screens.items():
            command.runs(self._navigator.go, address)

    def _show_table(self) -> None:
        controller = self.controller
        title = words.TITLE if controller.is_saved else words.PRACTICE_TITLE
        self._window.setWindowTitle(title(table=table_name(controller.table)))
        self._actions.tables[controller.table.id].setChecked(True)
        self._actions.house_rules.setVisible(controller.table.house_rules)
        for command in (self._actions.new_game, self._actions.house_rules):
            command.refuse(GAME_UNREADABLE() if controller.unreadable else None)
        if self._navigator.page == TABLE:
            self._rest_focus()
        # A question about the last game must not be answered for this one.
        for dialog in self.findChildren(QDialog):
            dialog.close()

    def _show_page(self) -> None:
        page = self._navigator.page
        for name, command in self._actions.pages.items():
            command.setChecked(name == page)
        self._top_bar.show_table(PAGES[page].of_a_table)
        self._pages.setAccessibleName("" if page == TABLE else self._actions.pages[page].label)
        if page == TABLE or not self.isVisible():
            self._rest_focus()

    def _rest_focus(self) -> None:
        """Somewhere that a screen reader can speak through."""
        at_table = self._table_page.isVisibleTo(self) and self._navigator.page == TABLE
        self._window.setFocusProxy(self._table_page.table.top if at_table else self._pages)
        self._window.setFocus()

    def _start_new_game(self, rules: Rules | None = None) -> None:
        self.controller.start_new_game(rules)
        if self._navigator.page != TABLE:
            self._navigator.go(TABLE)

    def _ask_new_game(self) -> None:
        self.controller.pacer.skip()
        view = self.controller.view
        if self.controller.in_progress and view.bank > view.rules.bank:
            from blackjack.ui.dialogs.cash_out import CashOutDialog

            CashOutDialog(self, self.controller, self._start_new_game).open()
        elif self.controller.in_progress:
            questions.ask_new_game(self, self.controller.view, self._start_new_game)
        else:
            self._start_new_game()

    def _ask_house_rules(self) -> None:
        # The first screen does not need it.
        from blackjack.ui.dialogs.house_rules import HouseRulesDialog

        self.controller.pacer.skip()
        dialog = HouseRulesDialog(self, self.controller)
        dialog.chosen.connect(self._start_new_game)
        dialog.open()

    def _ask_looks(self) -> None:
        from blackjack.study.tour import Tour
        from blackjack.ui.dialogs.looks import LooksDialog

        controller, won = self.controller, []
        # The notice bar tells of a save that cannot be read.
        with suppress(ReadError):
            won = Tour.read(controller.past()).won
        LooksDialog(self, controller.options, controller.table.felt, won).open()

    def _ask_keys(self) -> None:
        from blackjack.ui.dialogs.keys import KeysDialog

        KeysDialog(self, self.controller.options).open()

    def _show_rules(self) -> None:
        from blackjack.ui.dialogs.help import show_rules

        show_rules(self, table_name(self.controller.table), self.controller.view.rules)

    def _show_about(self) -> None:
        from blackjack.ui.dialogs.help import show_about

        show_about(self)

    def _toggle_full_screen(self) -> None:
        self._window.setWindowState(self._window.windowState() ^ Qt.WindowState.WindowFullScreen)

    def _escape(self) -> None:
        """Step out of one thing at a time."""
        if not self.controller.pacer.at_rest:
            self.controller.pacer.skip()
        elif isinstance(self._window.focusWidget(), NumberBox):
            self._window.setFocus()
        elif self._window.isFullScreen():
            self._toggle_full_screen()
        else:
            self._navigator.leave_page()

    def introduce(self) -> None:
        self._table_page.introduce()

    def press(self, key: int) -> bool:
        """Act on a key that no command has taken. False if it means nothing here either."""
        view = self.controller.view
        if key == Qt.Key.Key_Escape:
            self._escape()
        elif (
            key in ENTER
            and self._navigator.page == TABLE
            and not (view.rules.betting or view.in_round)
        ):
            self.controller.start_new_game()
        else:
            return False
        return True
