"""The Linux archive that runs wherever it is unpacked."""

import tarfile
from pathlib import Path

from bundle import project


def archive() -> Path:
    path = project.package_path("linux", ".tar.gz")
    with tarfile.open(path, "w:gz", compresslevel=6) as tar:
        tar.add(project.FROZEN, f"{project.NAME}-{project.VERSION}", filter=_without_owner)
    return path


def _without_owner(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid = member.gid = 0
    member.uname = member.gname = ""
    return member
