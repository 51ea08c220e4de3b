"""The machine code in the frozen folder, on Linux."""

import re
from pathlib import Path

from bundle import libraries
from bundle.shell import BuildError, run


def files(folder: Path) -> list[Path]:
    return [path for path in sorted(folder.rglob("*")) if _is_elf(path)]


def required(folder: Path) -> list[Path]:
    return [path for path in files(folder) if path.name != libraries.OPTIONAL_PLUGIN]


def tidy(folder: Path) -> None:
    """Drop debugging symbols, and the library paths of the machine that built Python."""
    for path in files(folder):
        # The program holds an archive that strip knows nothing of, and it breaks OpenBLAS.
        if path.parent == folder or path.parent.name == "numpy.libs":
            continue
        run("strip", "--strip-unneeded", "--remove-section=.comment", path)
        if "$ORIGIN" not in run("patchelf", "--print-rpath", path):
            run("patchelf", "--remove-rpath", path)
    for path in folder.rglob("*"):
        if not path.is_symlink():
            path.chmod(0o755 if path.is_dir() or path.parent == folder else 0o644)


def check_links(folder: Path) -> None:
    """The program would run here even if it lacked a library, so running it proves too little."""
    known = {path.name for path in files(folder)} | libraries.FROM_HOST.keys()
    for path in required(folder):
        for library in re.findall(r"NEEDED +(\S+)", run("objdump", "--private-headers", path)):
            if library not in known and not library.startswith("ld-linux"):
                raise BuildError(
                    f"{path.relative_to(folder)} needs {library}, which is neither bundled "
                    "nor listed in packaging/bundle/libraries.py."
                )


def _is_elf(path: Path) -> bool:
    if path.is_symlink() or not path.is_file():
        return False
    with path.open("rb") as file:
        return file.read(4) == b"\x7fELF"
