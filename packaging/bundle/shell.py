"""Running other programs."""

import subprocess
from pathlib import Path


class BuildError(Exception):
    """A failure that is reported as a message, with no traceback."""


def run(*command: str | Path, cwd: Path | None = None) -> str:
    """What the program prints. Its standard error is shown only if it fails."""
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True, errors="replace")
    if done.returncode:
        said = f"{done.stdout}{done.stderr}".strip().splitlines()[-30:]
        raise BuildError("\n".join([f"{Path(command[0]).name} failed:", *said]))
    return done.stdout


def step(what: str) -> None:
    print(f"{what}...", flush=True)
