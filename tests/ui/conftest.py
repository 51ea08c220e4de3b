from types import SimpleNamespace

import pytest
from PySide6.QtGui import QFont
from PySide6.QtWidgets import QApplication, QMainWindow, QWidget

from blackjack.engine.tables import TABLES
from blackjack.storage.settings import Settings
from blackjack.storage.store import Store
from blackjack.ui.app.pages import ScreenStack
from blackjack.ui.app.start import open_window
from blackjack.ui.session.controller import Controller, FixedCards
from blackjack.ui.table import action_bar
from blackjack.ui.text.translation import set_language
from blackjack.ui.widgets.announcer import Announcer
from blackjack.ui.widgets.theme import apply_theme, size_type
from cases import new_game
from seat import FrameClock, Seat, hurry_frames, settle


class ScreenAlone(QMainWindow):
    """A screen and those that it leads to, with no menus, top bar or Table page."""

    def __init__(self, controller, address):
        apply_theme(QApplication.instance())
        super().__init__()
        self.controller = controller
        controller.setParent(self)
        Announcer(self)
        controller.sit_down()
        set_language(controller.options.settings.get("language", "en"))
        # The stack rests the focus on the Table page's felt.
        blank = QWidget()
        blank.table = SimpleNamespace(top=blank)
        self.setCentralWidget(ScreenStack(controller, blank))
        controller.navigator.go(address)
        controller.finish_starting()

    def resizeEvent(self, event):
        size_type(self)

    def closeEvent(self, event):
        self.controller.close()


@pytest.fixture
def sit(qtbot, tmp_path, fixed_shuffles, monkeypatch):
    """Open the window: on a practice game, or with `saved`, on what is kept in tmp_path.

    With `screen`, an address such as "learn/chart", it opens that alone, which is quicker.
    Other keywords are settings. Tests click faster than people, so Deal has no guard.
    """
    monkeypatch.setattr(action_bar, "MILLISECONDS", 0)
    monkeypatch.setattr("blackjack.ui.widgets.commands.SLIP", 0)
    monkeypatch.setattr("blackjack.ui.session.pacer.QElapsedTimer", FrameClock)
    # However slow the machine, a remark or a tip stays until the test has read it.
    monkeypatch.setattr("blackjack.ui.play.results.NOTICE_MS", 3_600_000)
    monkeypatch.setattr("blackjack.ui.widgets.buttons._TIP_STAYS", 3_600_000)
    windows = []

    def open_it(
        table="classic",
        cards="",
        *,
        bank=None,
        rules=None,
        saved=False,
        size=(800, 600),
        screen=None,
        **options,
    ):
        settings = Settings(tmp_path if saved else None)
        usual = {"speed": "off", "sound": False, "language": "en"}
        if options.get("language", "en") != "en":
            # So that one script of keys serves for every language.
            usual["keys"] = "DHUPRINT"
        for name, value in (usual | options).items():
            settings.set(name, value)
        store = Store(tmp_path if saved else None)
        if bank or rules or (saved and cards):
            store.save(new_game(rules or TABLES[table].rules, cards=cards, bank=bank, seed=1))
            cards = ""
        fixed = None if saved else FixedCards(cards, 1)
        if screen:
            window = ScreenAlone(Controller(store, settings, table, fixed), screen)
        else:
            window = open_window(store, settings, table, fixed)
        hurry_frames(window.controller.pacer)
        windows.append((window, store))
        if size:
            window.resize(*size)
        started = []
        if not screen:
            window.started.connect(lambda: started.append(True))
        window.show()
        while not (screen or window._painted):
            settle()
        settle()
        assert screen or started, "The window raised an error as it started"
        seat = Seat(window, qtbot)
        seat.focus()
        settle()
        return seat

    yield open_it
    for window, store in windows:
        if not window.close():
            store.close()
        window.deleteLater()
    settle()
    set_language("en")


@pytest.fixture
def large_type(qapp):
    usual, large = QApplication.font(), QFont(QApplication.font())
    large.setPointSize(20)
    QApplication.setFont(large)
    yield
    QApplication.setFont(usual)


@pytest.fixture
def short_simulation(monkeypatch):
    """The plan stops after two small batches of shoes."""
    monkeypatch.setattr("blackjack.coach.simulator.run._MOST_SHOES", 20_000)
    for module in ("study.findings", "ui.learn.plan"):
        monkeypatch.setattr(f"blackjack.{module}.BATCHES", 2)
