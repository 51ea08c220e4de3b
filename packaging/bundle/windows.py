"""The Windows program's version resource, and its installer."""

import os
import re
import shutil
from pathlib import Path

from bundle import icons, project
from bundle.shell import BuildError, run

_SOURCES = project.PACKAGING / "windows"
# Windows wants exactly four numbers, so 1.2.0rc1 becomes 1.2.0.0.
_NUMBERS = [*re.findall(r"(?:^|\.)(\d+)", project.VERSION), "0", "0", "0"][:4]


def compiler() -> str:
    # NSIS does not put itself on the PATH.
    usual = Path(os.environ.get("PROGRAMFILES(X86)", ""), "NSIS")
    if found := shutil.which("makensis") or shutil.which("makensis", path=usual):
        return found
    raise BuildError("the installer is made with NSIS. To get it, run: winget install NSIS.NSIS")


def version_resource() -> str:
    """Write the file that PyInstaller reads, and return its path."""
    path = project.SCRATCH / "version.txt"
    path.write_text(project.filled(_SOURCES / "version.txt", numbers=", ".join(_NUMBERS)), "utf-8")
    return str(path)


def installer() -> Path:
    path = project.package_path("windows", "-setup.exe")
    values = {
        "VERSION": project.VERSION,
        "NUMBERS": ".".join(_NUMBERS),
        "PUBLISHER": project.MAINTAINER,
        "ICON": icons.ICO,
        "FILES": project.FROZEN / "*",
        "OUTPUT": path,
    }
    definitions = (f"-D{name}={value}" for name, value in values.items())
    run(compiler(), "-V2", *definitions, _SOURCES / "installer.nsi")
    return path
