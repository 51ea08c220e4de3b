"""A program's window on Windows, worked by its keys and seen by its pixels."""

import ctypes
import struct
import subprocess
import sys
import time
import zlib
from collections.abc import Callable
from ctypes import wintypes
from pathlib import Path
from typing import TypeVar

assert sys.platform == "win32"

_T = TypeVar("_T")
_user, _gdi = ctypes.windll.user32, ctypes.windll.gdi32
# Seconds. Only a failure waits this long.
_PATIENCE = 90
_KEYS = {"Tab": 0x09, "Enter": 0x0D, "Shift": 0x10, "Alt": 0x12, "Escape": 0x1B}
_KEYS |= {f"F{n}": 0x6F + n for n in range(1, 13)}
_KEY_UP, _CLOSE, _COPY_PIXELS = 2, 0x10, 0xCC0020

_user.SetProcessDPIAware()


def wait(what: str, condition: Callable[[], _T | None]) -> _T:
    deadline = time.monotonic() + _PATIENCE
    while not (found := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.2)
    return found


class Window:
    def __init__(self, process: subprocess.Popen[bytes]) -> None:
        self.process = process
        self._handle = wait("a window", self._find)

    @property
    def title(self) -> str:
        text = ctypes.create_unicode_buffer(256)
        _user.GetWindowTextW(self._handle, text, len(text))
        return text.value

    def press(self, keys: str) -> None:
        """One key, or several together, such as Alt+2."""
        _user.SetForegroundWindow(self._handle)
        codes = [_KEYS.get(key) or ord(key) for key in keys.split("+")]
        for flags, order in ((0, codes), (_KEY_UP, codes[::-1])):
            for code in order:
                _user.keybd_event(code, _user.MapVirtualKeyW(code, 0), flags, 0)

    def press_until(self, keys: str, what: str, condition: Callable[[], object]) -> None:
        """The game passes over a key that comes during an animation, or too soon after one.

        Keys between spaces are pressed in turn.
        """

        def pressed() -> object:
            assert self.process.poll() is None, f"the program ended before {what}"
            for key in keys.split():
                self.press(key)
            time.sleep(1)
            return condition()

        wait(what, pressed)

    def close(self) -> None:
        _user.PostMessageW(self._handle, _CLOSE, 0, 0)

    def is_visible(self) -> bool:
        return bool(_user.IsWindowVisible(self._handle))

    def still_picture(self) -> bytes:
        """Once it has stopped moving."""

        def still() -> bytes | None:
            before = self.picture()
            time.sleep(1)
            return before if self.picture() == before else None

        return wait("a still picture", still)

    def picture(self) -> bytes:
        """As a PNG file."""
        corner, area = wintypes.POINT(), wintypes.RECT()
        _user.ClientToScreen(self._handle, ctypes.byref(corner))
        _user.GetClientRect(self._handle, ctypes.byref(area))
        width, height = area.right, area.bottom
        screen = _user.GetDC(None)
        memory = _gdi.CreateCompatibleDC(screen)
        bitmap = _gdi.CreateCompatibleBitmap(screen, width, height)
        _gdi.SelectObject(memory, bitmap)
        _gdi.BitBlt(memory, 0, 0, width, height, screen, corner.x, corner.y, _COPY_PIXELS)
        pixels = ctypes.create_string_buffer(4 * width * height)
        _gdi.GetBitmapBits(bitmap, len(pixels), pixels)
        _gdi.DeleteDC(memory)
        _gdi.DeleteObject(bitmap)
        _user.ReleaseDC(None, screen)
        return _png(pixels.raw, width, height)

    def photograph(self, file: Path) -> None:
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(self.still_picture())

    def _find(self) -> int | None:
        assert self.process.poll() is None, f"the program ended with {self.process.returncode}"
        handle, owner = 0, wintypes.DWORD()
        while handle := _user.FindWindowExW(None, handle, None, None):
            _user.GetWindowThreadProcessId(handle, ctypes.byref(owner))
            if owner.value == self.process.pid and _user.IsWindowVisible(handle):
                return handle
        return None


def _png(bgra: bytes, width: int, height: int) -> bytes:
    def chunk(body: bytes) -> bytes:
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    rgb = bytearray(3 * width * height)
    rgb[0::3], rgb[1::3], rgb[2::3] = bgra[2::4], bgra[1::4], bgra[0::4]
    rows = b"".join(b"\0" + rgb[3 * width * y : 3 * width * (y + 1)] for y in range(height))
    header = b"IHDR" + struct.pack(">2I5B", width, height, 8, 2, 0, 0, 0)
    chunks = (header, b"IDAT" + zlib.compress(rows, 1), b"IEND")
    return b"\x89PNG\r\n\x1a\n" + b"".join(map(chunk, chunks))
