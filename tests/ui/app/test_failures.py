"""What the player is told when the game cannot start, or meets an error."""

import ctypes
import re
import shutil
import subprocess
import sys
from pathlib import Path

import PySide6
import pytest
from PySide6.QtWidgets import QMessageBox

from blackjack.ui.app import start_failure
from blackjack.ui.app.start import CrashReporter
from process import python, with_window

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="about Linux's libraries")


@on_linux
def test_no_display_is_explained(tmp_path):
    unset = dict.fromkeys(["DISPLAY", "WAYLAND_DISPLAY", "XDG_SESSION_TYPE", "QT_QPA_PLATFORM"])
    done = python("-m", "blackjack", "--data-dir", tmp_path, **unset)
    assert done.returncode == 1
    assert "there is no display" in done.stderr


@on_linux
def test_the_missing_library_is_named_whatever_qt_blames(monkeypatch):
    def load(name):
        if name in ("libxcb-icccm.so.4", "libxcb-image.so.0"):
            raise OSError("libxcb-icccm.so.4: cannot open shared object file")

    monkeypatch.setattr(ctypes, "CDLL", load)
    monkeypatch.setenv("DISPLAY", ":0")
    advice = start_failure.explain("xcb-cursor0 is needed to load the Qt xcb platform plugin")
    assert advice.endswith("sudo apt install libxcb-icccm4")


@on_linux
def test_a_library_that_python_lacks_is_named_too():
    program = """
import sys
class Lacking:
    def find_spec(name, *_):
        if name == "_sqlite3":
            raise ImportError("libsqlite3.so.0: cannot open shared object file")
sys.meta_path.insert(0, Lacking)
import blackjack.__main__
"""
    done = python("-c", program, DISPLAY=None, WAYLAND_DISPLAY=None)
    assert (done.returncode, "Traceback" in done.stderr) == (1, False)
    assert "libsqlite3-0" in done.stderr.partition("apt install")[2]


@on_linux
@pytest.mark.skipif(not shutil.which("objdump"), reason="needs binutils")
def test_every_library_that_qt_needs_can_be_named():
    qt = Path(PySide6.__file__).with_name("Qt") / "lib"
    modules = ("Core", "DBus", "Gui", "Network", "Svg", "Widgets", "XcbQpa")
    command = ["objdump", "--private-headers", *(qt / f"libQt6{name}.so.6" for name in modules)]
    needed = re.findall(r"NEEDED +(\S+)", subprocess.check_output(command, text=True))
    always_there = re.compile(r"libQt6|libicu|ld-linux|lib(c|m|dl|rt|pthread|resolv|gcc_s)\.")
    wanted = {name for name in needed if not always_there.match(name)}
    assert "libgssapi_krb5.so.2" in wanted
    assert wanted - start_failure.LIBRARIES.keys() == set()


@on_linux
def test_a_failure_before_qt_is_shown_on_the_desktop(qtbot, tmp_path):
    zenity, shown = tmp_path / "zenity", tmp_path / "shown"
    zenity.write_text(f'#!/bin/sh\necho "$@" > {shown}\n')
    zenity.chmod(0o755)
    program = "import sys; sys.modules['PySide6'] = None; import blackjack.__main__"
    done = python("-c", program, PATH=str(tmp_path), DISPLAY="unused")
    assert (done.returncode, "Traceback" in done.stderr) == (1, False)
    qtbot.waitUntil(lambda: shown.exists() and done.stderr in shown.read_text())


def test_an_unexpected_error_is_shown_and_logged(tmp_path):
    look = "print(*(w.text() for w in QApplication.topLevelWidgets() if w.inherits('QMessageBox')))"
    action = f"QTimer.singleShot(300, lambda: ({look}, QApplication.exit())); 1 / 0"
    done = python("-c", with_window(action), "--data-dir", tmp_path)
    assert "Something went wrong: ZeroDivisionError" in done.stdout
    assert str(tmp_path / "errors.log") in done.stdout
    assert "ZeroDivisionError" in (tmp_path / "errors.log").read_text()


def test_an_error_does_not_make_a_missing_folder_anew(qapp, tmp_path):
    reporter = CrashReporter(tmp_path / "away")
    reporter.report(ValueError, ValueError("<b>odd</b>"), None)
    qapp.processEvents()
    [box] = (w for w in qapp.topLevelWidgets() if isinstance(w, QMessageBox) and w.isVisible())
    box.close()
    assert "could not be written" in box.text()
    assert "ValueError: <b>odd</b>" in box.detailedText()
    assert not (tmp_path / "away").exists()
