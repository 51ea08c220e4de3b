"""The whole build, from the source to dist/."""

import hashlib
import shutil
import sys
from pathlib import Path

from bundle import deb, elf, icons, macos, portable, project, windows
from bundle.shell import run, step


def build() -> None:
    # A build that fails must leave no older package to be taken for its own.
    for folder in (project.DIST, project.SCRATCH, project.FROZEN.parent):
        if folder.exists():
            shutil.rmtree(folder)
        folder.mkdir(parents=True)
    step(f"Freezing {project.NAME} {project.VERSION}")
    _freeze()
    step("Packing")
    packages = _pack()
    sums = "".join(
        f"{hashlib.sha256(package.read_bytes()).hexdigest()}  {package.name}\n"
        for package in packages
    )
    (project.DIST / "SHA256SUMS").write_text(sums, "utf-8", newline="\n")
    for package in packages:
        print(f"{package.relative_to(project.ROOT)}  {package.stat().st_size / 2**20:.1f} MiB")


def _freeze() -> None:
    icons.ICO.write_bytes(icons.ico())
    icons.ICNS.write_bytes(icons.icns())
    run(
        *(sys.executable, "-m", "PyInstaller", "--noconfirm", "--log-level", "WARN"),
        *("--distpath", project.FROZEN.parent, "--workpath", project.SCRATCH / "pyinstaller"),
        project.PACKAGING / "blackjack.spec",
    )


def _pack() -> list[Path]:
    if sys.platform == "win32":
        return [windows.installer()]
    if sys.platform == "darwin":
        return [macos.disk_image()]
    elf.tidy(project.FROZEN)
    elf.check_links(project.FROZEN)
    return [deb.package(), portable.archive()]
