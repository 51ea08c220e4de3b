"""Clicks and types at random on every screen: `monkey.py FOLDER SEED STEPS [SCREEN…]`.

It prints each step before it takes it, so the last line tells what ended the process. Every screen
gets a new window and a seed of its own, so a failure can be repeated on that screen alone.
"""

import faulthandler
import importlib
import os
import pkgutil
import random
import sys
import tempfile
import threading
import traceback
from datetime import date
from pathlib import Path

from PySide6.QtCore import QPoint, Qt, qInstallMessageHandler
from PySide6.QtGui import QDesktopServices
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSlider,
    QApplication,
    QComboBox,
    QFileDialog,
    QLineEdit,
    QWidget,
)

import blackjack.ui
import solved
from blackjack import CASINO
from blackjack.coach.simulator import run
from blackjack.storage.settings import Settings
from blackjack.storage.store import Store
from blackjack.ui.app.start import open_window
from blackjack.ui.session import pacer
from blackjack.ui.session.sounds import Speaker
from blackjack.ui.table import action_bar
from blackjack.ui.widgets import commands
from cases import new_game
from routes import CARDS, ROUTES, follow, front, menu_items, name_of, on_show, rest, shows
from seat import LEFT, FrameClock, Seat, hurry_frames, settle

# Every screen that has a box gets these: the least, and one past 32 bits.
ALWAYS = ["0", "3333333333"]
TEXTS = [
    *ALWAYS,
    *("", " ", "1", "5", "25", "100", "2027", "-1", "+3", "−2", "-", "007", "-2147483649"),
    *("9" * 20, "9" * 400, "1e200", "nan", "1k", "2.5", "25,00", "1,000", "2.500.000", "1 000"),
    *("$1,000,000", "50%", "２５", "٢٥", "२५", "²", "½", "abc", "Ü", "二十", "🂡", "\u202e1"),  # noqa: RUF001
    *("<b>x</b>", "{0}", "%s", "a&b", "../x"),
]
KEYS = [
    *"DHUPRINTBCX0139+-",
    *("Return", "Return", "Space", "Tab", "Shift+Tab", "Esc", "Backspace", "Del", "Ctrl+Z"),
    *("Left", "Right", "Up", "Down", "PgUp", "PgDown", "Home", "End"),
]
CONTROLS = QAbstractButton | QComboBox | QAbstractSlider | QAbstractItemView
# The offscreen platform's own remarks, and that no font here has a script that was typed.
HARMLESS = ("This plugin does not support", "Populating font family", "OpenType support missing")
# These come only with a slow or a faulty disk.
OUT_OF_REACH = {"WaitBox", "_Unreadable"}


class Monkey:
    def __init__(self, folder, seed):
        self.folder, self.seed = folder, seed
        self.seat = self.store = None
        self.chance = random.Random()
        self.seen = set()

    def visit(self, screen, steps):
        self.chance.seed(f"{self.seed} {screen}")
        self.arrive(screen)
        for text in ALWAYS:
            for at in range(len(self.boxes())):
                if box := self.boxes()[at : at + 1]:
                    self.type(*box, text, "Return")
                if not shows(self.seat, ROUTES[screen][-1]):
                    self.arrive(screen)
        for step in range(1, steps + 1):
            # It may have quit, and in a long run it wanders far.
            if not self.seat.window.isVisible() or step % 40 == 0:
                self.arrive(screen)
            self.act()

    def arrive(self, screen):
        self.leave()
        say(f"Go to {screen}")
        random.seed(self.chance.random())
        folder = Path(tempfile.mkdtemp(dir=self.folder))
        settings, self.store = Settings(folder), Store(folder)
        for name, value in {"speed": "off", "language": "en", "sweep_after": 0}.items():
            settings.set(name, value)
        self.store.save(new_game(CASINO, cards=CARDS, seed=1))
        self.seat = Seat(open_window(self.store, settings, "casino", None))
        self.seat.controller.today = lambda: date(2026, 12, 26)
        hurry_frames(self.seat.controller.pacer)
        self.seat.controller.pacer.moved.connect(lambda _, __, share: share < 1 and self.look())
        self.seat.window.resize(800, 600)
        self.seat.window.show()
        self.rest()
        follow(self.seat, ROUTES[screen])
        self.rest()

    def leave(self):
        if self.seat:
            if not self.seat.window.close():
                self.store.close()
            self.seat.window.deleteLater()
            self.seat = None
            settle()

    def boxes(self):
        return [it for it in on_show(self.seat, QLineEdit) if it.isEnabled()]

    def act(self):
        pick, top = self.chance.choice, front(self.seat)
        controls = [it for it in on_show(self.seat) if isinstance(it, CONTROLS) and it.isEnabled()]
        roll = self.chance.random()
        if roll < 0.25 and self.boxes():
            self.type(pick(self.boxes()), pick(TEXTS), pick(["Return", "Tab", "Up", None]))
        elif roll < 0.65 and controls:
            self.click(pick(controls))
        elif roll < 0.7:
            self.click(pick([top, *on_show(self.seat)]))
        elif roll < 0.77 and top is self.seat.window:
            item = pick(menu_items(self.seat))
            say(f"Choose {item.text()!r}")
            item.trigger()
        elif roll < 0.8:
            size = self.chance.randint(800, 1400), self.chance.randint(600, 900)
            say(f"Resize to {size}")
            self.seat.window.resize(*size)
        else:
            self.press(pick(KEYS))
        self.rest()

    def click(self, widget):
        spot = QPoint(*(self.chance.randint(0, it) for it in widget.size().toTuple()))
        click = self.chance.choice([QTest.mouseClick] * 9 + [QTest.mouseDClick])
        say(f"Click {name_of(widget)!r} at {spot.toTuple()}")
        spot = widget.mapTo(widget.window(), spot)
        # A click outside the window is one that QTest warns of.
        if widget.window().rect().contains(spot):
            click(widget.window().windowHandle(), LEFT, pos=spot)

    def press(self, key):
        say(f"Press {key}")
        QTest.keySequence(front(self.seat).windowHandle(), key)

    def type(self, box, text, ending):
        """Key by key, or as a paste. With no key to end it, it clicks elsewhere."""
        pasted = text not in ALWAYS and (len(text) > 20 or self.chance.random() < 0.3)
        name = box.accessibleName() or name_of(box.parent())
        say(f"{'Paste' if pasted else 'Type'} {text!r} in {name!r}")
        box.setFocus()
        box.selectAll()
        if pasted or not text:
            QApplication.clipboard().setText(text)
            self.press("Ctrl+V" if text else "Del")
        else:
            for letter in text:
                handle, plain = front(self.seat).windowHandle(), Qt.KeyboardModifier.NoModifier
                QTest.sendKeyEvent(QTest.KeyAction.Click, handle, Qt.Key(0), letter, plain)
        if ending:
            self.press(ending)
        else:
            self.click(self.chance.choice(on_show(self.seat)))
        self.rest()

    def rest(self):
        """Until the game has done all that the last step asked for, and has painted it."""
        seat = self.seat
        settle()
        if isinstance(dialog := front(seat), QFileDialog):
            # Let loose in there, it could delete anybody's files.
            say("Save a file")
            dialog.fileSelected.emit(str(Path(tempfile.mkdtemp(dir=self.folder), "saved")))
            dialog.reject()
        rest(seat)
        if seat.window.isVisible() and not front(seat).isActiveWindow():
            front(seat).activateWindow()
            settle()
        self.look()

    def look(self):
        self.seen.update(map(type, [front(self.seat), *on_show(self.seat)]))


def say(line):
    print(line, flush=True)


def never_seen(seen):
    """The game's kinds of widget that were never on show. A new screen needs a route."""
    names = (it.name for it in pkgutil.walk_packages(blackjack.ui.__path__, "blackjack.ui."))
    return [
        f"{module.__name__}.{kind.__name__}"
        for module in map(importlib.import_module, names)
        for kind in vars(module).values()
        if isinstance(kind, type) and kind.__module__ == module.__name__
        if issubclass(kind, QWidget) and kind.__name__ not in OUT_OF_REACH
        if not any(issubclass(it, kind) for it in seen)
    ]


def stay_inside():
    """No viewer, browser, sound or dialog of the system's."""

    def refuse(event, _):
        if event in ("subprocess.Popen", "os.startfile", "os.system", "webbrowser.open"):
            raise OSError("The monkey starts no programs")

    sys.addaudithook(refuse)
    QDesktopServices.openUrl = lambda url: False
    Speaker.play = lambda *_: None
    QApplication.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)


def be_quick_and_repeatable():
    solved.share()
    action_bar.MILLISECONDS = commands.SLIP = 0
    pacer.SPEEDS.update({name: 0.1 * speed for name, speed in pacer.SPEEDS.items()})
    pacer.QElapsedTimer = FrameClock
    run._MOST_SHOES = 2000
    for module in ("study.findings", "ui.learn.plan"):
        importlib.import_module(f"blackjack.{module}").BATCHES = 2
    # What the game seeds from the system is seeded from `random` instead.
    plain = random.Random.seed
    random.Random.seed = lambda self, a=None: plain(self, random.random() if a is None else a)
    random.SystemRandom, os.urandom = random.Random, random.randbytes


def main(folder, seed, steps, *screens):
    failures = []

    def fail(what):
        failures.append(what)
        say(f"FAILED: {what}")

    faulthandler.enable()
    sys.excepthook = lambda *error: fail("".join(traceback.format_exception(*error)))
    threading.excepthook = sys.unraisablehook = lambda it: sys.excepthook(it.exc_value)
    qInstallMessageHandler(lambda _, __, line: line.startswith(HARMLESS) or fail(line))
    stay_inside()
    be_quick_and_repeatable()
    QApplication(["monkey", "-platform", "offscreen"])
    monkey = Monkey(folder, seed)
    for screen in screens or ROUTES:
        try:
            monkey.visit(screen, int(steps))
        except Exception:
            fail(traceback.format_exc())
    monkey.leave()
    if not screens and (missed := never_seen(monkey.seen)):
        fail(f"Never on show: {missed}")
    say("Done")
    return bool(failures)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
