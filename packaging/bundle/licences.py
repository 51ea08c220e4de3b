"""A licence text for each thing that is bundled. Help → About lists them by file name."""

import functools
import re
import sys
import sysconfig
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path

from bundle import contents, libraries, project
from bundle.shell import BuildError

# A title, and the files that make up its text.
Licence = tuple[str, tuple[Path, ...]]


def _kept(*names: str) -> tuple[Path, ...]:
    return tuple(project.PACKAGING / "licences" / f"{name}.txt" for name in names)


# The PySide6 wheels carry no texts. LGPL 3 is written as an addition to GPL 3, so both are given.
_QT = ("Qt", _kept("qt-notice", "LGPL-3", "GPL-3"))
_QT_PARTS = (
    "Qt's third-party code",
    _kept("qtbase", "qtsvg", "Apache-2.0"),
)
_PYSIDE = ("PySide6 and Shiboken", _kept("qt-notice", "LGPL-3", "GPL-3", "pyside6"))
_IN_PYSIDE_WHEELS: dict[str, list[Licence]] = {
    r"/libicu\w+\.so": [("ICU", _kept("icu"))],
    r"/plugins/|Qt6\w+\.(so|dll)|Qt\w+\.framework": [_QT, _QT_PARTS],
    r"\.py$|\.pyd$|\.abi3\.": [_PYSIDE],
}
# NumPy's main licence file has the texts of the libraries in its wheel.
_IN_NUMPY_WHEELS = {"openblas": "OpenBLAS and LAPACK", "gfortran|quadmath|gcc_s": "GCC runtime"}
_TITLES = {"numpy": "NumPy", "pyinstaller": "PyInstaller's bootloader"}
# The libraries that Python's installers for Windows and macOS put beside it.
_WITH_PYTHON = re.compile(r"(lib)?python[\d.]*(\.|$)|libffi|(lib)?sqlite3|(lib)?z(lib1?)?\.", re.I)
_MICROSOFT = re.compile(r"(vc[a-z]+|msvcp|concrt)140", re.I)
_LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice", re.I)


def gather(
    binaries: Iterable[contents.Entry], modules: Iterable[contents.Entry]
) -> list[contents.Entry]:
    """Write the texts, and return them as files to bundle."""
    needed = {_of_distribution("pyinstaller"), *_of_python()}
    for _, source, kind in binaries:
        if kind != "SYMLINK":
            needed.update(covering(Path(source)))
    for _, source, _ in modules:
        # Any other module is ours, or Python's.
        if Path(source).resolve() in _owners():
            needed.update(covering(Path(source)))

    folder = project.SCRATCH / "licences"
    folder.mkdir(parents=True, exist_ok=True)
    entries = []
    for title, parts in sorted(needed):
        text = folder / f"{title}.txt"
        text.write_bytes(f"\n\n{'=' * 78}\n\n".encode().join(part.read_bytes() for part in parts))
        entries.append((str(Path(contents.RESOURCES, "licences", text.name)), str(text), "DATA"))
    return entries


def covering(file: Path) -> list[Licence]:
    """Raises BuildError if nothing covers the file."""
    owner = _owners().get(file.resolve())
    if _MICROSOFT.match(file.name):
        # Python's licence on Windows has the terms on which these are passed on.
        return [("Microsoft Visual C++ runtime", (_python_licence(),))]
    if owner in ("pyside6_essentials", "shiboken6"):
        for pattern, licences in _IN_PYSIDE_WHEELS.items():
            if re.search(pattern, file.as_posix()):
                return licences
    elif owner == "numpy" and file.parent.name in ("numpy.libs", ".dylibs"):
        for pattern, title in _IN_NUMPY_WHEELS.items():
            if re.search(pattern, file.name):
                return [(title, _of_distribution(owner)[1][:1])]
    elif owner:
        return [_of_distribution(owner)]
    elif file.name in libraries.CARRIED:
        return [_of_debian_package(libraries.CARRIED[file.name])]
    elif (
        file.parent.name == "lib-dynload" or file.suffix == ".pyd" or _WITH_PYTHON.match(file.name)
    ):
        return _of_python()
    raise BuildError(f"no licence covers {file}. See Licences in docs/packaging.md.")


@functools.cache
def _owners() -> dict[Path, str]:
    """The distribution that installed each file."""
    owners = {}
    for distribution in metadata.distributions():
        name = distribution.name.lower().replace("-", "_")
        for file in distribution.files or ():
            owners[Path(str(file.locate())).resolve()] = name
    return owners


@functools.cache
def _of_distribution(name: str) -> Licence:
    files = [
        file
        for file in metadata.files(name) or ()
        if file.parts[0].endswith(".dist-info") and _LICENCE_FILE.search(str(file))
    ]
    if not files:
        raise BuildError(f"{name} is bundled, but comes with no licence text.")
    # Its own licence first, then those of the code that it has taken in.
    files.sort(key=lambda file: (len(file.parts), file))
    return _TITLES.get(name, name), tuple(Path(str(file.locate())) for file in files)


def _of_python() -> list[Licence]:
    return [
        ("Python", (_python_licence(),)),
        ("Python's third-party code", _kept("python-incorporated")),
    ]


def _python_licence() -> Path:
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        if (text := Path(folder, "LICENSE.txt")).exists():
            return text
    raise BuildError(f"the Python in {sys.base_prefix} comes with no LICENSE.txt.")


def _of_debian_package(package: str) -> Licence:
    text = Path("/usr/share/doc", package, "copyright")
    if not text.exists():
        raise BuildError(f"{package} is bundled, but its licence, {text}, is missing.")
    return package.rstrip("0123456789"), (text,)
