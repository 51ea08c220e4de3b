"""The macOS disk image."""

from pathlib import Path

from bundle import project
from bundle.shell import run

# What PySide6's binaries in the pinned wheels declare. The Qt in them needs only 14.4.
OLDEST = "26.0"
# macOS tells a bundle that declares none that the system speaks English.
LANGUAGES = ["en", "de", "es", "fr", "zh-Hans"]


def disk_image() -> Path:
    volume = project.SCRATCH / "volume"
    # ditto keeps the links and attributes that the bundle's ad hoc signature covers.
    run("ditto", project.APP, volume / project.APP.name)
    (volume / "Applications").symlink_to("/Applications")
    image = project.package_path("macos", ".dmg")
    run(
        *("hdiutil", "create", "-volname", project.TITLE, "-srcfolder", volume),
        *("-fs", "HFS+", "-format", "UDZO", image),
    )
    return image
