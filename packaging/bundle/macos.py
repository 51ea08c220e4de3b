"""The macOS disk image."""

from pathlib import Path

from bundle import project
from bundle.shell import run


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
