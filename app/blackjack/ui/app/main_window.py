"""The main window: what fills it, its keys, its place, and closing it."""

import sys
from functools import partial

from PySide6.QtCore import QByteArray, QEvent, QKeyCombination, QObject, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QIcon, QKeyEvent, QKeySequence, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QComboBox,
    QDialog,
    QMainWindow,
    QMenu,
    QProgressBar,
    QWidget,
)
from shiboken6 import delete, isValid

from blackjack.engine.tables import TABLES
from blackjack.engine.view import Move
from blackjack.storage.settings import Settings
from blackjack.ui import RESOURCES
from blackjack.ui.app.menus import Menus
from blackjack.ui.app.pages import ScreenStack
from blackjack.ui.app.top_bar import NoticeBar, SoundControl, TopBar
from blackjack.ui.play.page import TablePage
from blackjack.ui.session.controller import Controller
from blackjack.ui.session.navigator import TABLE
from blackjack.ui.session.options import CASINO_WORDS, LANGUAGE, SOUND, keys_of
from blackjack.ui.session.saving import QuitQuestion
from blackjack.ui.session.worker import WRITES_A_FILE, Worker, cancel_all
from blackjack.ui.text import commands
from blackjack.ui.text.rules import table_name
from blackjack.ui.text.translation import NO_CHINESE_FONT, Phrase, lacks_font, set_language
from blackjack.ui.widgets.announcer import Announcer
from blackjack.ui.widgets.buttons import Button, say_why_not
from blackjack.ui.widgets.commands import ENTER, Command
from blackjack.ui.widgets.labels import Label
from blackjack.ui.widgets.number_box import NumberBox
from blackjack.ui.widgets.panels import column
from blackjack.ui.widgets.theme import SMALLEST_WINDOW, size_type, system_scale

_TITLE = Phrase("Blackjack – {table}")
_PRACTICE_TITLE = Phrase("Blackjack – {table} (practice)")
_KEYS_NOW = Phrase("The key {draw} now takes a card, and {keep} keeps the hand.")
_QUIT = Phrase("Quit?")
_QUIT_ANYWAY = Phrase("Quit anyway")
_STILL_EXPORTING = Phrase("Your history is still being exported. Quitting now cancels that.")
_MAKE_FOLDER = Phrase("Make the folder and quit")

_FIRST_SIZE = QSize(1100, 740)
_CHANGES = (QEvent.Type.Move, QEvent.Type.Resize, QEvent.Type.WindowStateChange)
# What each key is on a US keyboard. A PC numbers its keys by rows, and X11 and Wayland add 8.
_PC_ROWS = {2: "1234567890", 16: "QWERTYUIOP", 30: "ASDFGHJKL", 44: "ZXCVBNM"}
_PC = {first + at: key for first, keys in _PC_ROWS.items() for at, key in enumerate(keys)}
_MAC = dict(enumerate("ASDFHGZXCV BQWERYT123465 97 80 OU IP LJ K    NM"))


class MainWindow(QMainWindow):
    # Once, after the first paint.
    started = Signal()

    def __init__(self, controller: Controller) -> None:
        super().__init__()
        controller.setParent(self)
        self.controller, self._saving = controller, controller.saving
        self._painted = self._may_quit = False
        # The greyed command whose key is down.
        self._refused: Command | None = None
        self._placement = _Placement(self, controller.options.settings)
        size_type(self)
        Announcer(self)
        # Before the first game is read, which may have to wait for an upgrade.
        self._wait_box: WaitBox | None = None
        self._saving.waiting.connect(self._show_wait)
        controller.sit_down()
        controller.game_changed.connect(self._on_game_changed)
        controller.options.changed.connect(self._on_option)
        self._fill()
        if isinstance(app := QApplication.instance(), QApplication):
            app.commitDataRequest.connect(self.prepare_for_logout)

    def come_to_front(self, table_id: str) -> None:
        """For a later launch, which may have asked for a table."""
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.raise_()
        self.activateWindow()
        if table_id in TABLES:
            self._go_to_table(table_id)

    def prepare_for_logout(self) -> None:
        self._placement.keep()
        self._saving.back_up()

    def _fill(self) -> None:
        controller, options = self.controller, self.controller.options
        set_language(options[LANGUAGE], casino_words=options[CASINO_WORDS])
        self._contents = contents = QWidget(self)
        self._menus = menus = Menus(contents, controller)
        self._table_page = TablePage(controller, menus.house_rules, menus.new_game)
        self._screens = screens = ScreenStack(controller, self._table_page)
        bar = menus.bar(self._table_page)
        bar.setCornerWidget(SoundControl(bar, menus.options[SOUND], options))
        # Not setMenuBar, which would carry over the corner of the bar before.
        self.setMenuWidget(bar)
        self._top_bar, notices = TopBar(menus, controller), NoticeBar(contents, controller)
        contents.setLayout(column(self._top_bar, notices, (screens, 1), gap=0))
        screens.currentChanged.connect(self._show_title)
        self.setCentralWidget(contents)
        # Every new widget takes things as they stand.
        controller.game_changed.emit()
        controller.navigator.moved.emit()
        if lacks_font(options[LANGUAGE]):
            controller.told.emit(NO_CHINESE_FONT())

    def _refill(self) -> None:
        """Building anew misses no label. The controller knows what the player was doing."""
        self.controller.pacer.skip()
        self._contents.hide()
        cancel_all(self._contents)
        delete(self._contents)
        self._fill()
        self._contents.show()
        self._table_page.introduce()

    def _finish_starting(self) -> None:
        QApplication.setWindowIcon(QIcon(str(RESOURCES / "icon.svg")))
        self._placement.resume_full_screen()
        self.controller.finish_starting()
        self._table_page.introduce()
        self.started.emit()

    def _go_to_table(self, table_id: str) -> None:
        if self._saving.is_waiting:
            QTimer.singleShot(100, self, lambda: self._go_to_table(table_id))
        else:
            self.controller.choose_table(table_id)
            self.controller.navigator.go(TABLE)

    def _show_wait(self, what: str) -> None:
        if self._wait_box:
            self._wait_box.end()
        self._wait_box = WaitBox(self, what) if what else None

    def _show_title(self) -> None:
        """A screen that has a title of its own has the whole window too."""
        screen = self._screens.currentWidget()
        own = screen.windowTitle() if screen else ""
        title = _TITLE if self.controller.is_saved else _PRACTICE_TITLE
        self.setWindowTitle(title(table=own or table_name(self.controller.table)))
        self._top_bar.setHidden(bool(own))

    def _on_game_changed(self) -> None:
        self._show_title()
        # A question about the last game must not be answered for this one.
        for dialog in self._contents.findChildren(QDialog):
            dialog.close()

    def _on_option(self, option: object) -> None:
        if option in (LANGUAGE, CASINO_WORDS):
            # Not from inside the menu that is about to go.
            QTimer.singleShot(0, self, self._refill)
        if option is CASINO_WORDS:
            # H may have turned from Hold into Hit.
            QTimer.singleShot(0, self, self._tell_keys)

    def _tell_keys(self) -> None:
        keys = keys_of(self.controller.options)
        self.controller.told.emit(_KEYS_NOW(draw=keys[Move.DRAW], keep=keys[Move.HOLD]))

    def _ask_to_quit(self) -> bool:
        """False, with no question, if nothing would be lost."""
        question = self._saving.before_quit()
        if not question and any(it.busy for it in self.findChildren(Worker, WRITES_A_FILE)):
            question = QuitQuestion(_STILL_EXPORTING(), can_make_folder=False)
        if question:
            from blackjack.ui.dialogs import standard

            answers = {_QUIT_ANYWAY(): partial(self._quit, make_folder=False)}
            if question.can_make_folder:
                answers = {_MAKE_FOLDER(): partial(self._quit, make_folder=True)} | answers
            standard.ask(self, _QUIT(), question.text, answers, commands.KEEP_PLAYING())
        return question is not None

    def _quit(self, *, make_folder: bool) -> None:
        if make_folder:
            self._saving.make_folder()
        # If the folder could not be made, closing asks again.
        self._may_quit = not make_folder
        QTimer.singleShot(0, self, self.close)

    def _escape(self) -> None:
        """Step out of one thing at a time."""
        if not self.controller.pacer.at_rest:
            self.controller.pacer.skip()
        elif isinstance(self.focusWidget(), NumberBox):
            self.setFocus()
        elif self.isFullScreen():
            self._menus.full_screen.trigger()
        else:
            self.controller.navigator.leave_page()

    def event(self, event: QEvent) -> bool:
        # Enter and Space belong to the button or list that the keyboard is on, if it is on one.
        if (
            event.type() == QEvent.Type.ShortcutOverride
            and isinstance(event, QKeyEvent)
            and event.key() in (*ENTER, Qt.Key.Key_Space)
            and isinstance(self.focusWidget(), QAbstractButton | QComboBox)
        ):
            event.accept()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Only a key that no command has taken comes here."""
        view, at_table = self.controller.view, self.controller.navigator.page == TABLE
        if event.isAutoRepeat():
            event.ignore()
        elif event.key() == Qt.Key.Key_Escape:
            self._escape()
        elif event.key() in ENTER and at_table and not (view.rules.betting or view.in_round):
            self.controller.start_new_game()
        elif live := [it for it in _commands(self, _by_position(event)) if it.isEnabled()]:
            live[0].trigger()
        else:
            self._refused = _greyed(self, event)
            event.ignore()

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        # Not at the press, since on macOS the release would hide the tip.
        command, self._refused = self._refused, None
        if command and isValid(command):
            places = sorted(_places(command), key=lambda it: not isinstance(it, Button))
            say_why_not(command, places[0] if places else self)
        event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._painted:
            self._painted = True
            QTimer.singleShot(0, self, self._finish_starting)

    def resizeEvent(self, event: QResizeEvent) -> None:
        size_type(self)

    def closeEvent(self, event: QCloseEvent) -> None:
        if self._saving.is_waiting or (not self._may_quit and self._ask_to_quit()):
            event.ignore()
            return
        self._placement.keep()
        # The backup of a long history takes a moment.
        self.hide()
        self.controller.close()
        event.accept()


class WaitBox(QDialog):
    """The progress bar of an upgrade, a rebuild or an erasure. The player cannot close it."""

    def __init__(self, window: QMainWindow, what: str) -> None:
        super().__init__(window, modal=True)
        self.setWindowTitle("Blackjack")
        self.setWindowFlag(Qt.WindowType.WindowCloseButtonHint, False)
        self.setAccessibleName(what)
        bar = QProgressBar(maximum=0)
        self.setLayout(column(Label(what, name="waitLabel", scale=1.1), bar, margin=24, gap=14))
        # A modal box stops keys and clicks, but not a button that a screen reader presses.
        self._held = [it for it in (window.centralWidget(), window.menuWidget()) if it]
        self._focus = window.focusWidget()
        for part in self._held:
            part.setEnabled(False)
        self.show()

    def end(self) -> None:
        for part in filter(isValid, self._held):
            part.setEnabled(True)
        if self._focus and isValid(self._focus):
            self._focus.setFocus()
        self.hide()
        self.deleteLater()

    def reject(self) -> None:
        """Escape, and any other way to close it, come here."""


class _Placement(QObject):
    """Saves the window's size and place as they change, since a logout closes no window."""

    def __init__(self, window: QWidget, settings: Settings) -> None:
        super().__init__(window)
        self._window, self._settings = window, settings
        screen = window.screen().availableSize()
        # A screen of 800×600 has to hold the title bar too.
        window.setMinimumSize(SMALLEST_WINDOW.boundedTo(screen - QSize(0, 30)))
        saved = QByteArray.fromHex(settings.get("geometry", "").encode("ascii", "ignore"))
        if not window.restoreGeometry(saved):
            window.resize((_FIRST_SIZE * system_scale()).boundedTo(screen * 0.9))
        # Qt's geometry of a full screen loses the size and state to go back to.
        self._windowed = window.saveGeometry()
        self._settled = QTimer(self, singleShot=True, interval=500)
        self._settled.timeout.connect(self.keep)
        window.installEventFilter(self)

    def resume_full_screen(self) -> None:
        """Only once the window is shown, so that the desktop too knows what to go back to."""
        if self._settings.get("full_screen", False):
            self._window.setWindowState(
                self._window.windowState() | Qt.WindowState.WindowFullScreen
            )

    def keep(self) -> None:
        self._settled.stop()
        self._note()
        self._settings.set("geometry", bytes(self._windowed.data()).hex())
        self._settings.set("full_screen", self._window.isFullScreen())
        self._settings.save()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in _CHANGES:
            self._note()
            if self._window.isVisible():
                self._settled.start()
        return False

    def _note(self) -> None:
        if not self._window.isFullScreen():
            self._windowed = self._window.saveGeometry()


def _by_position(event: QKeyEvent) -> list[QKeyCombination]:
    """The key that has this one's place on a US keyboard, if it is to stand in for it.

    Some layouts have no Latin letters, or digits only with Shift.
    """
    if sys.platform == "darwin":
        latin = _MAC.get(event.nativeVirtualKey(), "")
    else:
        latin = _PC.get(event.nativeScanCode() - (0 if sys.platform == "win32" else 8), "")
    typed = chr(event.key()) if 0 < event.key() <= sys.maxunicode else ""
    # A Latin layout's letters and punctuation are where its user expects them.
    foreign = latin.isdigit() or not typed.isascii()
    if not latin.isalnum() or not foreign or typed == latin:
        return []
    return [QKeyCombination(event.modifiers(), Qt.Key(ord(latin)))]


def _greyed(window: QWidget, event: QKeyEvent) -> Command | None:
    """The one that this key is meant for: on this screen, or else in a menu."""
    key, held = Qt.Key(event.key()), event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier
    # It may take Shift to type a sign or a digit.
    unshifted = held if event.text().isalpha() else held & ~Qt.KeyboardModifier.ShiftModifier
    keys = [QKeyCombination(held, key), QKeyCombination(unshifted, key), *_by_position(event)]
    greyed = [it for it in _commands(window, keys) if it.reason and it.isVisible()]
    # Enter means many things, so on another page it is not meant for Deal.
    return next(iter([*filter(_places, greyed), *(() if key in ENTER else greyed)]), None)


def _commands(window: QWidget, keys: list[QKeyCombination]) -> list[Command]:
    """Those on show or in a menu that have one of these keys."""
    return [
        it
        for it in window.findChildren(Command)
        if any(QKeySequence(key) in it.shortcuts() for key in keys)
        and (_places(it) or any(isinstance(owner, QMenu) for owner in it.associatedObjects()))
    ]


def _places(command: Command) -> list[QWidget]:
    """The widgets on show that have it."""
    return [it for it in command.associatedObjects() if isinstance(it, QWidget) and it.isVisible()]
