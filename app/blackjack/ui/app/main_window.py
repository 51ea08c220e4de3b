"""The main window: its place, its language, and closing it."""

from PySide6.QtCore import QByteArray, QEvent, QObject, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QKeyEvent, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QDialog, QMainWindow, QProgressBar, QWidget
from shiboken6 import delete, isValid

from blackjack.storage.settings import Settings
from blackjack.ui.app.contents import Contents
from blackjack.ui.app.keyboard import is_for_the_focus, press_by_position
from blackjack.ui.dialogs import questions
from blackjack.ui.session.controller import Controller
from blackjack.ui.session.games import Games
from blackjack.ui.session.keys import keys_of
from blackjack.ui.session.options import CASINO_WORDS, LANGUAGE
from blackjack.ui.session.saving import QuitQuestion
from blackjack.ui.session.worker import WRITES_A_FILE, Worker, cancel_all
from blackjack.ui.text.dialogs import STILL_EXPORTING
from blackjack.ui.text.keys import keys_now
from blackjack.ui.text.language import lacks_font, speak
from blackjack.ui.text.languages import NO_CHINESE_FONT
from blackjack.ui.widgets.announcer import Announcer
from blackjack.ui.widgets.labels import Label
from blackjack.ui.widgets.panels import column
from blackjack.ui.widgets.theme import SMALLEST_WINDOW, size_type, system_scale

_FIRST_SIZE = QSize(1100, 740)
_CHANGES = (QEvent.Type.Move, QEvent.Type.Resize, QEvent.Type.WindowStateChange)


class MainWindow(QMainWindow):
    # Once, after the first paint.
    started = Signal()

    def __init__(self, games: Games) -> None:
        super().__init__()
        games.setParent(self)
        self._games = games
        self._painted = self._may_quit = False
        self._placement = Placement(self, games.settings)
        size_type(self)
        Announcer(self)
        # Before the controller, whose first game may have to wait for an upgrade.
        self._wait_box: WaitBox | None = None
        games.saving.waiting.connect(self._show_wait)
        self.controller = Controller(self, games)
        self.controller.options.changed.connect(self._follow_option)
        self._fill()
        if isinstance(app := QApplication.instance(), QApplication):
            app.commitDataRequest.connect(self.prepare_for_logout)

    def come_to_front(self) -> None:
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.raise_()
        self.activateWindow()

    def choose_table(self, table_id: str) -> None:
        if self._games.saving.is_waiting:
            QTimer.singleShot(100, self, lambda: self.choose_table(table_id))
        else:
            self._contents.choose_table(table_id)

    def prepare_for_logout(self) -> None:
        self._placement.keep()
        self.controller.back_up()

    def _fill(self) -> None:
        language = self.controller.options[LANGUAGE]
        speak(language, casino_words=self.controller.options[CASINO_WORDS])
        self._contents = Contents(self, self.controller)
        if lacks_font(language):
            self.controller.told.emit(NO_CHINESE_FONT())

    def _show_wait(self, what: str) -> None:
        if self._wait_box:
            self._wait_box.end()
        self._wait_box = WaitBox(self, what) if what else None

    def _follow_option(self, option: object) -> None:
        if option in (LANGUAGE, CASINO_WORDS):
            # Not from inside the menu that is about to go.
            QTimer.singleShot(0, self, self._change_language)
        if option is CASINO_WORDS:
            # H may have turned from Hold into Hit.
            QTimer.singleShot(0, self, self._tell_keys)

    def _tell_keys(self) -> None:
        self.controller.told.emit(keys_now(keys_of(self.controller.options)))

    def _change_language(self) -> None:
        """Building anew misses no label. The controller knows what the player was doing."""
        self.controller.pacer.skip()
        self._contents.hide()
        cancel_all(self._contents)
        delete(self._contents)
        self._fill()
        self._contents.show()
        self._contents.introduce()

    def _finish_starting(self) -> None:
        self._placement.resume_full_screen()
        self.controller.watch_saves()
        self._contents.introduce()
        self.started.emit()

    def _before_quit(self) -> QuitQuestion | None:
        exporting = any(it.busy for it in self.findChildren(Worker, WRITES_A_FILE))
        question = QuitQuestion(STILL_EXPORTING(), can_make_folder=False) if exporting else None
        return self.controller.before_quit() or question

    def _quit(self, *, make_folder: bool) -> None:
        if make_folder:
            self.controller.make_folder()
        # If the folder could not be made, closing asks again.
        self._may_quit = not make_folder
        QTimer.singleShot(0, self, self.close)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ShortcutOverride and is_for_the_focus(self, event):
            event.accept()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.isAutoRepeat() or not (
            self._contents.press(event.key()) or press_by_position(self, event)
        ):
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._painted:
            self._painted = True
            QTimer.singleShot(0, self, self._finish_starting)

    def resizeEvent(self, event: QResizeEvent) -> None:
        size_type(self)

    def closeEvent(self, event: QCloseEvent) -> None:
        if self._games.saving.is_waiting:
            event.ignore()
            return
        if not self._may_quit and (question := self._before_quit()):
            questions.ask_quit(self, question, self._quit)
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


class Placement(QObject):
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
