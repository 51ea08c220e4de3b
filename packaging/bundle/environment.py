"""What the build needs from the system, and the virtual environment in which it runs."""

import ctypes
import importlib.util
import shutil
import subprocess
import sys
from pathlib import Path

from bundle import libraries, project, windows
from bundle.shell import BuildError, run, step

_VENV = project.BUILD / "venv"
_PYTHON = _VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
_FREEZER = "pyinstaller>=6.22,<7"
# Each tool that the Linux build runs, and its Debian package.
_LINUX_TOOLS = {
    "dpkg-deb": "dpkg",
    "dpkg-shlibdeps": "dpkg-dev",
    "objdump": "binutils",
    "strip": "binutils",
    "patchelf": "patchelf",
}


def is_active() -> bool:
    return Path(sys.prefix).resolve() == _VENV.resolve()


def check_system() -> None:
    if sys.platform == "win32":
        windows.compiler()
    elif sys.platform == "linux":
        if missing := sorted(_missing_packages()):
            raise BuildError(
                "this system lacks tools or libraries that the build needs. "
                f"On Debian or Ubuntu, run:\nsudo apt install {' '.join(missing)}"
            )
    elif sys.platform != "darwin":
        raise BuildError(f"there are packages for Linux, Windows and macOS, not {sys.platform}.")


def run_inside(script: str) -> int:
    _prepare()
    return subprocess.run([_PYTHON, script]).returncode


def _prepare() -> None:
    requirements = [*project.METADATA["dependencies"], _FREEZER]
    # Written last, so that an interrupted install is done again.
    stamp = _VENV / "made-for.txt"
    wanted = "\n".join([str(_VENV), sys.base_prefix, sys.version, *requirements])
    if stamp.exists() and stamp.read_text("utf-8") == wanted:
        return
    step(f"Setting up {_VENV.relative_to(project.ROOT)}")
    run(sys.executable, "-m", "venv", "--clear", _VENV)
    run(_PYTHON, "-m", "pip", "install", "--disable-pip-version-check", *requirements)
    stamp.write_text(wanted, "utf-8")


def _missing_packages() -> set[str]:
    missing = {package for tool, package in _LINUX_TOOLS.items() if not shutil.which(tool)}
    for library, package in (libraries.FROM_HOST | libraries.CARRIED).items():
        if package and not _loads(library):
            missing.add(package)
    # Debian splits these two off its own Python.
    if not importlib.util.find_spec("ensurepip"):
        missing.add("python3-venv")
    python = f"libpython3.{sys.version_info.minor}"
    if sys.base_prefix == "/usr" and not _loads(f"{python}.so.1.0"):
        missing.add(python)
    return missing


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True
