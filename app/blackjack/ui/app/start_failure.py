"""Why the game cannot start, said without Qt to someone who may have no terminal."""

import os
import shutil
import sys

_TITLE = "Blackjack"
# What Qt loads from the system on Linux, and the Debian package of each.
LIBRARIES = {
    "libglib-2.0.so.0": "libglib2.0-0",
    "libgthread-2.0.so.0": "libglib2.0-0",
    "libgssapi_krb5.so.2": "libgssapi-krb5-2",
    "libbrotlicommon.so.1": "libbrotli1",
    "libbrotlidec.so.1": "libbrotli1",
    "libzstd.so.1": "libzstd1",
    "libz.so.1": "zlib1g",
    "libstdc++.so.6": "libstdc++6",
    "libfreetype.so.6": "libfreetype6",
    "libX11.so.6": "libx11-6",
    "libxcb.so.1": "libxcb1",
    "libGL.so.1": "libgl1",
    "libEGL.so.1": "libegl1",
    "libfontconfig.so.1": "libfontconfig1",
    "libdbus-1.so.3": "libdbus-1-3",
    "libxkbcommon.so.0": "libxkbcommon0",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
    "libX11-xcb.so.1": "libx11-xcb1",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-image.so.0": "libxcb-image0",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-render.so.0": "libxcb-render0",
    "libxcb-render-util.so.0": "libxcb-render-util0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-shm.so.0": "libxcb-shm0",
    "libxcb-sync.so.1": "libxcb-sync1",
    "libxcb-util.so.1": "libxcb-util1",
    "libxcb-xfixes.so.0": "libxcb-xfixes0",
    "libxcb-xkb.so.1": "libxcb-xkb1",
}
# What Python's own modules load, unless that Python has them built in.
_OF_PYTHON = {"libffi.so.8": "libffi8", "libsqlite3.so.0": "libsqlite3-0"}
# At this exit status, packaging/windows/launcher.c says that files are missing.
_LAUNCHER_TELLS = 3


def explain(complaint: str) -> str:
    """Qt blames libxcb-cursor whatever is wrong, so its own complaint is the last resort."""
    if sys.platform == "linux":
        screen = os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")
        if missing := _missing(complaint):
            packages = " ".join(sorted({(LIBRARIES | _OF_PYTHON)[name] for name in missing}))
            return (
                f"blackjack: the game needs {', '.join(missing)}, which this system lacks.\n"
                f"On Debian or Ubuntu, run: sudo apt install {packages}"
            )
        if "platform plugin" in complaint and not screen:
            return (
                "blackjack: there is no display: neither DISPLAY nor WAYLAND_DISPLAY is set.\n"
                "Start the game from a desktop, or over ssh -X. "
                "For a virtual display: sudo apt install xvfb, then xvfb-run blackjack"
            )
        if "could not connect to display" in complaint or "wl_display" in complaint:
            return f"blackjack: cannot connect to the display {screen}. Is that desktop running?"
    return f"blackjack: the game cannot start. Installing it again may help.\n{complaint}"


def _missing(complaint: str) -> list[str]:
    try:
        import ctypes
    except ImportError as error:
        # Without libffi no library can be tried, so only the errors can name one.
        return sorted(name for name in LIBRARIES | _OF_PYTHON if name in f"{complaint} {error}")

    missing = {name for name in _OF_PYTHON if name in complaint}
    for library in LIBRARIES:
        try:
            ctypes.CDLL(library)
        except OSError as error:
            # The error names the culprit, which may be a library that this one needs.
            culprit = next((name for name in LIBRARIES if name in str(error)), library)
            missing.add(culprit)
    return sorted(missing)


def show(message: str) -> None:
    if sys.stderr:
        print(message, file=sys.stderr, flush=True)
        if sys.stderr.isatty():
            return
    if sys.platform == "win32":
        try:
            import ctypes
        except ImportError:
            sys.exit(_LAUNCHER_TELLS)

        error_icon, in_front = 0x10, 0x10000
        ctypes.windll.user32.MessageBoxW(None, message, _TITLE, error_icon | in_front)
    elif command := next((c for c in _commands(message) if shutil.which(c[0])), None):
        from subprocess import DEVNULL, Popen

        # Not waited for, so that a script still gets its exit status at once.
        Popen(command, stdin=DEVNULL, stdout=DEVNULL, stderr=DEVNULL, start_new_session=True)


def _commands(message: str) -> list[list[str]]:
    if sys.platform == "darwin":
        alert = f'display alert "{_TITLE}" message (item 1 of argv) as critical'
        return [["osascript", "-e", "on run argv", "-e", alert, "-e", "end run", message]]
    if not (os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")):
        return []
    return [
        ["zenity", "--error", "--no-markup", "--title", _TITLE, "--text", message],
        ["kdialog", "--title", _TITLE, "--error", message],
        ["notify-send", "--urgency=critical", _TITLE, message],
        ["xmessage", "-center", "-title", _TITLE, message],
    ]
