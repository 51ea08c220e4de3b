"""What goes into the frozen folder."""

import re
import sys
from collections.abc import Iterable
from pathlib import PurePath

from bundle import libraries, project

# As PyInstaller lists a file: its place in the folder, its source (or a link's target), its kind.
Entry = tuple[str, str, str]

RESOURCES = f"{project.NAME}/resources"

# Imported only on paths that the game never takes. Most would bring a system library along.
UNUSED_MODULES = [
    *("_hashlib", "_ssl", "ssl"),
    *("_bz2", "_lzma", "_zstd", "bz2", "lzma"),
    *("_curses", "_decimal", "_uuid", "pyexpat", "readline", "tkinter", "xml"),
    *("_codecs_cn", "_codecs_hk", "_codecs_iso2022", "_codecs_jp", "_codecs_kr", "_codecs_tw"),
    "PySide6.QtDBus",
    *("asyncio", "doctest", "multiprocessing", "pdb", "pydoc", "setuptools", "unittest"),
    *("numpy.f2py", "numpy.fft", "numpy.polynomial", "numpy.random", "numpy.testing"),
]

_QT_MODULES = {
    *("Core", "DBus", "Gui", "Network", "Svg", "Widgets"),
    *("XcbQpa", "WaylandClient", "OpenGL"),
}
_QT_PLUGINS = {
    "platforms": {"qxcb", "qwayland", "qoffscreen", "qwindows", "qcocoa"},
    "platformthemes": {"qgtk3", "qxdgdesktopportal"},
    "platforminputcontexts": {
        "composeplatforminputcontextplugin",
        "ibusplatforminputcontextplugin",
    },
    "styles": {"qmodernwindowsstyle", "qmacstyle"},
    "iconengines": {"qsvgicon"},
    "imageformats": {"qsvg"},
    "wayland-shell-integration": {"xdg-shell"},
    "wayland-decoration-client": {"adwaita", "bradient"},
    # Qt draws no title bar without this, though the game uses no OpenGL.
    "wayland-graphics-integration-client": {"qt-plugin-wayland-egl"},
}
_QT_LIBRARY = re.compile(r"Qt6(\w+)\.(?:so|dll)|Qt(\w+)\.framework")
_QT_PLUGIN = re.compile(r"PySide6/(?:Qt/)?plugins/([^/]+)/(?:lib)?([^/.]+)")
_UNUSED_FILES = re.compile(
    r"/translations/"
    r"|lib(ssl|crypto)[-.]"  # QtNetwork serves only for a local socket.
    r"|opengl32sw\.dll|d3dcompiler_|libEGL\.dll|libGLESv2\.dll"
    r"|^api-ms-win-|^(ucrtbase|icu|icuuc)\.dll",  # Part of Windows since version 10.
    re.I,
)


def resources() -> list[tuple[str, str]]:
    """Each file of resources/ but the scripts that made them, with its folder in the program."""
    top = project.ROOT / "resources"
    files = (path.relative_to(top) for path in sorted(top.rglob("*")) if path.is_file())
    return [
        (str(top / file), str(RESOURCES / file.parent))
        for file in files
        if file.parts[0] != "scripts" and not file.name.startswith(".")
    ]


def pruned(entries: Iterable[Entry]) -> list[Entry]:
    return [
        (place, source, kind)
        for place, source, kind in entries
        if _is_used(place)
        and (kind != "SYMLINK" or _is_used(source))
        and not (kind == "BINARY" and _is_left_to_host(place))
    ]


def _is_used(place: str) -> bool:
    place = PurePath(place).as_posix()
    if plugin := _QT_PLUGIN.match(place):
        return plugin[2] in _QT_PLUGINS.get(plugin[1], ())
    if library := _QT_LIBRARY.search(place):
        return (library[1] or library[2]) in _QT_MODULES
    return not _UNUSED_FILES.search(place)


def _is_left_to_host(place: str) -> bool:
    # A wheel's libraries keep their folders; the system's are put at the top.
    from_system = sys.platform == "linux" and "/" not in place
    return from_system and place not in libraries.CARRIED and not place.startswith("libpython")
