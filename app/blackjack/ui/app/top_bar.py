"""Above the pages: the choice of table and of page, the bank, the sound, and notices."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QSlider, QWidget

from blackjack.engine.view import TableView
from blackjack.ui.app.menus import Menus
from blackjack.ui.app.pages import PAGES
from blackjack.ui.session.controller import Controller
from blackjack.ui.session.options import SOUND, VOLUME, Options
from blackjack.ui.table import animation
from blackjack.ui.text.felt import BANK
from blackjack.ui.text.numbers import dollars
from blackjack.ui.text.translation import Phrase
from blackjack.ui.widgets import colours
from blackjack.ui.widgets.announcer import announce
from blackjack.ui.widgets.buttons import BARE, OUTLINED, Button, Look, Tab, release_focus
from blackjack.ui.widgets.commands import Command
from blackjack.ui.widgets.labels import RIGHT, FittedLabel, Label
from blackjack.ui.widgets.painting import em, font, paint_art
from blackjack.ui.widgets.panels import Panel, Switch, button, column, keep_room, row

_PRACTICE = Phrase("Practice game: no round is saved.")
_DISMISS = Phrase("Dismiss")

_LEVELS = sorted(VOLUME.choices)


class TopBar(QWidget):
    def __init__(self, menus: Menus, controller: Controller) -> None:
        super().__init__()
        self._controller, pacer = controller, controller.pacer
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        tables = Switch({f"{table}Button": it for table, it in menus.tables.items()})
        tabs = [Tab(it, f"{page}Button", scale=1.04) for page, it in menus.pages.items()]
        self._bank = _Bank()
        self._start = Button(menus.new_game, "startButton", OUTLINED, scale=0.92, lines=2.2)
        # What belongs to the table at which the player sits.
        self._ends = QWidget(), QWidget()
        for holder, parts in zip(
            self._ends, (row(tables, None), row((self._bank, 1), self._start)), strict=True
        ):
            holder.setLayout(parts)
            keep_room(holder)
        # The two ends share what is left alike, which centres the pages.
        layout = row((self._ends[0], 1), row(*tabs, gap=0), (self._ends[1], 1), margin=(8, 0, 8, 4))
        self.setLayout(layout)
        controller.navigator.moved.connect(self._on_moved)
        pacer.moved.connect(self._show_bank)
        self._show_bank(pacer.view, pacer.view, 1)

    def _on_moved(self) -> None:
        """The Tour has banks of its own, and the table's would only mislead there."""
        for holder in self._ends:
            holder.setVisible(PAGES[self._controller.navigator.page].of_a_table)

    def _show_bank(self, before: TableView, after: TableView, share: float) -> None:
        # Without money, the table has the button, in Deal's place.
        self._start.set_wanted(after.rules.betting)
        self._bank.label.setVisible(after.rules.betting and not self._controller.unreadable)
        self._bank.label.say(BANK(amount=dollars(animation.bank(before, after, share))))


class _Bank(QWidget):
    """A place of its own, so that a changing figure moves nothing else."""

    def __init__(self) -> None:
        super().__init__()
        self.label = FittedLabel(self, "bankLabel", colour=colours.GOLD)
        self.label.setAlignment(RIGHT)

    def minimumSizeHint(self) -> QSize:
        return QSize(7 * em(self), 0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.label.place(QRectF(self.rect()).adjusted(0, 0, -6, 0), font(1.4 * em(self), bold=True))


class SoundControl(QWidget):
    def __init__(self, parent: QWidget, sound: Command, options: Options) -> None:
        super().__init__(parent)
        self._options = options
        self._slider = slider = QSlider(Qt.Orientation.Horizontal)
        slider.setObjectName("volumeSlider")
        slider.setAccessibleName(VOLUME.words.label())
        slider.setToolTip(VOLUME.words.label())
        slider.setRange(0, len(_LEVELS))
        slider.setPageStep(1)
        slider.setFixedWidth(80)
        slider.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        layout = row(_SpeakerButton(sound, "soundButton"), slider, margin=(0, 0, 14, 0), gap=0)
        self.setLayout(layout)
        self._show_level()
        slider.valueChanged.connect(self._choose)
        options.changed.connect(self._show_level)

    def _level(self) -> int:
        volume = self._options.nearest_choice(VOLUME)
        return _LEVELS.index(volume) + 1 if self._options[SOUND] else 0

    def _choose(self, level: int) -> None:
        if level != self._level():
            if level:
                self._options.set(VOLUME, _LEVELS[level - 1])
            self._options.set(SOUND, level > 0)

    def _show_level(self) -> None:
        self._slider.setValue(self._level())


class _SpeakerButton(Button):
    def sizeHint(self) -> QSize:
        return QSize(round(2.8 * em(self)), max(24, round(1.7 * em(self))))

    def _current_look(self) -> Look:
        return BARE

    def _paint_label(self, painter: QPainter, face: QRectF) -> None:
        place = QRectF(0, 0, face.height(), face.height())
        place.moveCenter(face.center())
        paint_art(painter, "marks/sound" if self.isChecked() else "marks/no_sound", place)


class NoticeBar(QWidget):
    """What the player must know, mostly of their saved games. It never stops play."""

    def __init__(self, parent: QWidget, controller: Controller) -> None:
        super().__init__(parent)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        self._waiting = controller.notices
        self._trouble = Label(name="noticeLabel", scale=0.95, bold=True, wrap=True, centred=True)
        self._news = Label(name="newsLabel", scale=0.95, wrap=True)
        self._news.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._news.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._dismiss = button(self, _DISMISS, self._next, look=OUTLINED)
        self._trouble_panel = Panel(row(self._trouble, margin=6), colours.ALARM)
        self._news_panel = Panel(row((self._news, 1), self._dismiss, margin=6), colours.SLATE)
        self._practice = Label(name="practiceLabel", scale=0.85, colour=colours.QUIET, centred=True)
        self._practice.setText("" if controller.is_saved else _PRACTICE())
        notices = self._practice, self._trouble_panel, self._news_panel
        self.setLayout(column(*notices, margin=(8, 0, 8, 4), gap=4))
        self._trouble.setText(controller.saving.trouble)
        self._refresh()
        controller.saving.trouble_changed.connect(self._show_trouble)
        controller.told.connect(self._tell)

    def _show_trouble(self, trouble: str) -> None:
        """It stays for as long as the trouble does."""
        if trouble != self._trouble.text():
            self._trouble.setText(trouble)
            self._refresh()
            announce(self, trouble)

    def _tell(self, notice: str) -> None:
        """It stays until it is dismissed."""
        if notice not in self._waiting:
            self._waiting.append(notice)
            self._refresh()
            announce(self, notice)

    def _next(self) -> None:
        release_focus(self._dismiss)
        del self._waiting[:1]
        self._refresh()

    def _refresh(self) -> None:
        self._news.setText(self._waiting[0] if self._waiting else "")
        self._trouble_panel.setVisible(bool(self._trouble.text()))
        self._news_panel.setVisible(bool(self._waiting))
        self._practice.setVisible(bool(self._practice.text()))
        self.setHidden(not (self._practice.text() or self._trouble.text() or self._waiting))
