"""What goes into the program, on every system."""

import re
import sys
from collections.abc import Iterable
from pathlib import PurePath

from bundle import libraries, project

# As PyInstaller lists a file: its place in the folder, its source (or a link's target), its kind.
Entry = tuple[str, str, str]

RESOURCES = f"{project.NAME}/resources"

# Imported only on paths that the game never takes. Most would bring a system library along.
# tests/packaging checks that neither the game nor its libraries need one.
UNUSED_MODULES = [
    *("_hashlib", "_ssl", "ssl"),
    *("_bz2", "_lzma", "_zstd", "bz2", "lzma"),
    *("_curses", "_decimal", "_uuid", "_elementtree", "pyexpat", "readline", "xml"),
    *("_tkinter", "tkinter", "turtle", "turtledemo", "idlelib"),
    *("_asyncio", "asyncio", "_multiprocessing", "multiprocessing"),
    *("doctest", "pdb", "pydoc", "pydoc_data", "test", "unittest"),
    *("_msi", "msilib", "distutils", "ensurepip", "lib2to3", "setuptools", "venv"),
    # miniaudio needs only cffi's compiled part.
    *("cffi", "pycparser"),
    # It fits the scheduler to a learner, with PyTorch.
    "fsrs.optimizer",
    "PySide6.QtDBus",
    *("numpy.distutils", "numpy.f2py", "numpy.testing"),
    *("numpy.fft", "numpy.polynomial"),
]

# What the game imports, and what only those and the plugins link to.
QT_MODULES = {"Core", "Gui", "Network", "Svg", "Widgets"}
_QT_LIBRARIES = QT_MODULES | {"DBus", "XcbQpa", "WaylandClient", "OpenGL"}
# Of Qt's own sentences, such as the buttons of its dialogs.
QT_LANGUAGES = {"de", "es", "fr", "zh_CN"}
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
_QT_TRANSLATION = re.compile(r"PySide6/(?:Qt/)?translations/(?:qtbase_(\w+)\.qm)?")
_UNUSED_FILES = re.compile(
    r"lib(ssl|crypto)[-.]"  # QtNetwork serves only for a local socket.
)
# The Windows program starts from whole wheels and a whole Python, where PyInstaller picks.
_OF_PYSIDE_ON_WINDOWS = re.compile(
    r"\w+/(\w+\.py|(pyside|shiboken)6\.abi3\.dll|Shiboken\.pyd|(plugins|translations)/.+"
    rf"|Qt6?({'|'.join(sorted(QT_MODULES))})\.(pyd|dll))"
)
_FOR_DEVELOPERS = re.compile(
    r"^(bin|site-packages)/|^(_test|_ctypes_test|xxlimited)|(^|/)(tests|__pycache__)/"
    r"|\.dist-info/(?!METADATA$)|\.pyi$|^numpy/(?!.+\.pyd?$)|^numpy/(_pyinstaller/|conftest)"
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


def game_modules() -> list[str]:
    top = project.ROOT / "app"
    files = (file for file in sorted(top.rglob("*.py")) if file.stem != "__main__")
    names = (".".join(file.relative_to(top).with_suffix("").parts) for file in files)
    return [name.removesuffix(".__init__") for name in names]


def pruned(entries: Iterable[Entry]) -> list[Entry]:
    return [
        (place, source, kind)
        for place, source, kind in entries
        if _is_used(place)
        and (kind != "SYMLINK" or _is_used(source))
        and not (kind == "BINARY" and _is_left_to_host(place))
    ]


def is_used_on_windows(file: PurePath) -> bool:
    """For a file of Python or of a wheel, by its place on the import path."""
    place = file.as_posix()
    module = f"{place.partition('.')[0].replace('/', '.')}."
    if _FOR_DEVELOPERS.search(place) or any(module.startswith(f"{m}.") for m in UNUSED_MODULES):
        return False
    if file.parts[0] in ("PySide6", "shiboken6") and not _OF_PYSIDE_ON_WINDOWS.fullmatch(place):
        return False
    return _is_used(place)


def _is_used(place: str) -> bool:
    place = PurePath(place).as_posix()
    if plugin := _QT_PLUGIN.match(place):
        return plugin[2] in _QT_PLUGINS.get(plugin[1], ())
    if library := _QT_LIBRARY.search(place):
        return (library[1] or library[2]) in _QT_LIBRARIES
    if translation := _QT_TRANSLATION.match(place):
        return translation[1] in QT_LANGUAGES
    return not _UNUSED_FILES.search(place)


def _is_left_to_host(place: str) -> bool:
    # A wheel's libraries keep their folders; the system's are put at the top.
    from_system = sys.platform == "linux" and "/" not in place
    return from_system and place not in libraries.CARRIED and not place.startswith("libpython")
