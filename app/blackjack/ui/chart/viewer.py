"""Opening a file in the system's viewer. Qt's openUrl reports success even if nothing opens."""

import ctypes
import os
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

import PySide6

from blackjack.ui.session.worker import Worker

# Seconds. Some openers last as long as the viewer does, but one that fails ends sooner than this.
_PATIENCE = 4


def open_in_viewer(path: Path, worker: Worker, done: Callable[[bool], None]) -> None:
    """`done` is told whether a viewer took the file."""
    if sys.platform == "win32":
        done(_start(path))
    else:
        worker.read(lambda: _run_opener(path), done)


def _run_opener(path: Path) -> bool:
    command = ["open" if sys.platform == "darwin" else "xdg-open", str(path)]
    try:
        opener = subprocess.Popen(command, stdin=subprocess.DEVNULL, start_new_session=True)
        return opener.wait(_PATIENCE) == 0
    except subprocess.TimeoutExpired:
        return True
    except OSError:
        return False


if sys.platform == "win32":

    def _start(path: Path) -> bool:
        """A viewer that inherited our folders could load our DLLs, and block an upgrade."""
        kernel, dlls = ctypes.windll.kernel32, ctypes.create_unicode_buffer(32768)
        kernel.GetDllDirectoryW(len(dlls), dlls)
        folders, qt = os.environ["PATH"], Path(PySide6.__file__).resolve().parent
        kernel.SetDllDirectoryW(None)
        os.environ["PATH"] = ";".join(it for it in folders.split(";") if Path(it) != qt)
        try:
            os.startfile(path, cwd=str(Path.home()))
        except OSError:
            return False
        finally:
            kernel.SetDllDirectoryW(dlls.value or None)
            os.environ["PATH"] = folders
        return True
