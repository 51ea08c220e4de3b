"""The main window, which wires the commands to the controller and the controller to the room."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, QEvent, QObject, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QKeyEvent
from PySide6.QtWidgets import QMainWindow

from blackjack.engine.view import Move, Phase, TableView
from blackjack.ui import colours, dialogs, words
from blackjack.ui.announcer import Announcer
from blackjack.ui.coaching import Coach, CoachPanel
from blackjack.ui.commands import Commands
from blackjack.ui.controller import Controller
from blackjack.ui.room import Room
from blackjack.ui.sound import Sounds

if TYPE_CHECKING:
    from blackjack.ui.study.window import StudyWindow


class MainWindow(QMainWindow):
    # Once, after the first paint: the time for all that the first screen does not need.
    painted = Signal()

    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self.controller = controller
        self.study: StudyWindow | None = None
        settings, pacer = controller.settings, controller.pacer
        self._commands = Commands(self)
        self._room = Room(self, self._commands, pacer, settings)
        self._announcer = Announcer(self, pacer)
        self._sounds = Sounds(self, pacer, settings)
        self._coach = Coach(self, controller)
        self._panel = CoachPanel(self._room.felt, settings)
        self.setCentralWidget(self._room)
        self._wire_commands()
        self._wire_controller()
        self._restore_geometry()
        self._room.felt.installEventFilter(self)
        self.setFocus()
        controller.open_table(settings.table)

    def _wire_commands(self) -> None:
        commands, controller, settings = self._commands, self.controller, self.controller.settings
        slots = {
            commands.new_game: self._ask_new_game,
            commands.house_rules: self._ask_house_rules,
            commands.quit: self.close,
            commands.deal: self._deal,
            commands.hint: self._coach.ask,
            commands.skip: controller.pacer.skip,
            commands.least: partial(controller.set_bet, 1),
            commands.most: controller.bet_most,
            commands.type_bet: self._type_bet,
            commands.rules: lambda: dialogs.show_rules(self, controller.view.rules),
            commands.about: partial(dialogs.show_about, self),
        }
        slots |= {it: partial(controller.play, move) for move, it in commands.moves.items()}
        slots |= {it: partial(controller.add_chip, value) for value, it in commands.chips.items()}
        slots |= {
            it: partial(controller.choose_table, name) for name, it in commands.tables.items()
        }
        slots |= {it: partial(self._open_study, page) for page, it in commands.study.items()}
        slots |= {it: partial(self._set, "speed", speed) for speed, it in commands.speeds.items()}
        for command, slot in slots.items():
            command.triggered.connect(lambda _=False, slot=slot: slot())
        commands.speeds[settings.speed].setChecked(True)
        for option, command in commands.options.items():
            command.setChecked(getattr(settings, option))
            command.toggled.connect(partial(self._set, option))
        self._room.bet_box.typed.connect(controller.set_bet)

    def _wire_controller(self) -> None:
        controller = self.controller
        controller.pacer.shown.connect(self._show)
        controller.bet_changed.connect(self._follow)
        controller.said.connect(self._say)
        controller.game_changed.connect(self._name_table)
        controller.trouble_changed.connect(self._show_trouble)
        controller.recovered.connect(self._tell_recovery, Qt.ConnectionType.QueuedConnection)
        self._coach.hinted.connect(self._show_hint)
        self._coach.remarked.connect(self._panel.show_remark)
        self._coach.remarked.connect(self._announcer.say)
        self.painted.connect(self._finish_starting)

    def _restore_geometry(self) -> None:
        self.setMinimumSize(QSize(800, 600).boundedTo(self.screen().availableSize() - QSize(0, 30)))
        saved = QByteArray.fromHex(self.controller.settings.geometry.encode("ascii", "ignore"))
        if not self.restoreGeometry(saved):
            self.resize(QSize(1040, 740).boundedTo(self.screen().availableSize() * 0.9))

    def _finish_starting(self) -> None:
        self.controller.check_saved_games()
        if self.controller.store.too_new:
            dialogs.tell_too_new(self)

    def _follow(self) -> None:
        controller, view = self.controller, self.controller.view
        refusal = controller.deal_refusal
        self._commands.follow(view, refusal)
        self._room.show_bet(view, controller.bet, allowed=refusal is None)
        if not view.in_round:
            choosing = view.rules.betting and (
                controller.bet_touched or view.phase is Phase.WAITING
            )
            self._room.felt.offer((controller.bet or 0) if choosing and not refusal else 0)

    def _show(self, view: TableView) -> None:
        self._mark_advised(None)
        self._panel.show_chances({})
        if view.game_over:
            ending = words.game_over(self.controller.past().statistics())
            self._room.felt.message.say(f"{words.status(view)} {ending}")
            self._announcer.say(ending)

    def _say(self, line: str) -> None:
        self._room.felt.message.say(line)
        self._announcer.say(line)

    def _show_hint(self, best: Move, line: str, chances: list[tuple[int, float]]) -> None:
        self._say(line)
        self._mark_advised(best)
        self._panel.show_chances(dict(chances))

    def _mark_advised(self, best: Move | None) -> None:
        for move, button in self._room.moves.items():
            button.mark_advised(move == best)

    def _name_table(self) -> None:
        controller = self.controller
        self._commands.tables[controller.settings.table].setChecked(True)
        practice = " (practice)" if controller.practice else ""
        self.setWindowTitle(f"Blackjack – {controller.view.rules.name}{practice}")

    def _show_trouble(self, trouble: str) -> None:
        notice = self._room.notice
        if trouble and self.controller.view.rules.betting:
            line = f"Your game is not being saved: {trouble}."
            notice.colour(colours.TEXT, colours.ALARM)
            if line != notice.text():
                self._announcer.say(line)
        else:
            line = "Practice game: nothing is saved" if self.controller.practice else ""
            notice.colour(colours.GOLD)
        notice.say(line)

    def _tell_recovery(self, news: str) -> None:
        dialogs.tell(self, "Saved games", news)

    def _set(self, option: str, value: object) -> None:
        setattr(self.controller.settings, option, value)
        self.controller.settings.save()
        self._room.felt.refresh()
        self._panel.update()
        if self.study:
            self.study.refresh_tables()

    def _deal(self) -> None:
        if not self._room.deal.is_impatient():
            self.controller.deal()

    def _type_bet(self) -> None:
        self._room.bet_box.setFocus()
        self._room.bet_box.selectAll()

    def _ask_new_game(self) -> None:
        controller = self.controller
        if controller.game.in_progress:
            controller.pacer.skip()
            dialogs.ask_new_game(self, controller.view, controller.start_new_game)
        else:
            controller.start_new_game()

    def _ask_house_rules(self) -> None:
        from blackjack.ui.house_rules import HouseRulesDialog

        controller = self.controller
        controller.pacer.skip()
        dialog = HouseRulesDialog(self, controller.view, in_progress=controller.game.in_progress)
        dialog.chosen.connect(controller.start_new_game)
        dialog.open()

    def _open_study(self, page: str) -> None:
        from blackjack.ui.study.window import StudyWindow

        self.study = self.study or StudyWindow(self.controller)
        self.study.open_page(page)

    def come_to_front(self) -> None:
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.raise_()
        self.activateWindow()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # Enter arrives here only while Deal is disabled or, at a table without bets, hidden.
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter) or event.isAutoRepeat():
            super().keyPressEvent(event)
        elif not self.controller.view.rules.betting:
            self.controller.deal()
        elif self.controller.view.in_round:
            self._room.deal.is_impatient()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Paint:
            watched.removeEventFilter(self)
            QTimer.singleShot(0, self, self.painted.emit)
        return False

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.study:
            self.study.close()
        self._coach.stop()
        self._sounds.stop()
        self.controller.settings.geometry = bytes(self.saveGeometry().data()).hex()
        self.controller.close()
        event.accept()
