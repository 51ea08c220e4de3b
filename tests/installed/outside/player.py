"""One run of the program, seen and worked through the accessibility bus."""

import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

import pyatspi  # type: ignore[import-not-found]
from gi.repository import GLib  # type: ignore[import-not-found]

from outside.sandbox import Sandbox

# Seconds. Only a failure waits this long.
_PATIENCE = 30
# Qt's answer to a question that every accessibility client asks on connecting.
_QT_REMARK = 'does not implement "GetApplicationBusAddress"'


class SmokeError(Exception):
    pass


class Player:
    def __init__(self, process: subprocess.Popen[bytes]) -> None:
        self.process = process
        self.heard: list[str] = []

    def wait(self, what: str, condition: Callable[[], object]) -> None:
        deadline = time.monotonic() + _PATIENCE
        while True:
            while GLib.MainContext.default().iteration(False):
                pass
            # A widget may vanish while it is being read.
            with suppress(GLib.Error):
                if condition():
                    return
            if (status := self.process.poll()) is not None:
                raise SmokeError(f"the program ended with {status} while waiting for {what}")
            if time.monotonic() > deadline:
                shown = [widget.name for widget in self._widgets() if widget.name]
                raise SmokeError(f"gave up waiting for {what}\nShown: {shown}\nHeard: {self.heard}")
            time.sleep(0.05)

    def press(self, name: str) -> None:
        self.wait(f"{name!r} to be enabled", lambda: self.try_to_press(name))

    def try_to_press(self, name: str) -> bool:
        button = self._control(name)
        return bool(button and button.queryAction().doAction(0))

    def can_press(self, name: str) -> bool:
        return self._control(name) is not None

    def description(self, name: str) -> str:
        control = self._control(name)
        return str(control.description) if control else ""

    def labels(self) -> dict[str, str]:
        """The text of each label, by its object name, which ends its accessible id."""
        return {
            widget.get_accessible_id().rpartition(".")[2]: widget.name
            for widget in self._widgets()
            if widget.getRole() == pyatspi.ROLE_LABEL
        }

    def cards(self) -> list[str]:
        sheets = (widget for widget in self._widgets() if widget.name == "Cards")
        return sorted(card.name for sheet in sheets for card in sheet if card is not None)

    def names(self) -> list[str]:
        return [widget.name for widget in self._widgets()]

    def see(self, **labels: str) -> None:
        self.wait(f"the labels {labels}", lambda: labels.items() <= self.labels().items())

    def see_cards(self, *cards: str) -> None:
        self.wait(f"the cards {cards}", lambda: self.cards() == sorted(cards))

    def hear(self, *phrases: str) -> None:
        """Each must have been announced since the last call."""
        self.wait(
            f"the announcements {phrases}",
            lambda: all(phrase in " ".join(self.heard) for phrase in phrases),
        )
        self.heard.clear()

    def quit(self) -> None:
        self.press("Game")
        # The program may be gone before it answers.
        with suppress(SmokeError):
            self.press("Quit")
        self.wait("the program to end", lambda: self.process.poll() is not None)
        if self.process.returncode:
            raise SmokeError(f"the program quit with {self.process.returncode}")

    def _control(self, name: str) -> Any:
        for widget in self._widgets():
            if widget.name == name and widget.getRole() != pyatspi.ROLE_LABEL:
                return widget if widget.getState().contains(pyatspi.STATE_ENABLED) else None
        return None

    def _widgets(self) -> Iterator[Any]:
        for application in pyatspi.Registry.getDesktop(0):
            # One that was killed stays listed for a moment.
            with suppress(GLib.Error):
                if application is not None and application.get_process_id() == self.process.pid:
                    yield from _showing(application)


def _showing(parent: Any) -> Iterator[Any]:
    for widget in parent:
        if widget is not None and widget.getState().contains(pyatspi.STATE_SHOWING):
            yield widget
            yield from _showing(widget)


@contextmanager
def playing(program: str, sandbox: Sandbox, *arguments: str) -> Iterator[Player]:
    """Kills the program at the end, if it has not quit, and fails if it printed anything."""
    with sandbox.output.open("wb") as output:
        process = subprocess.Popen(
            [program, "--data-dir", sandbox.data, *arguments],
            env=sandbox.environment,
            stdout=output,
            stderr=output,
        )
    player = Player(process)

    def listen(event: Any) -> None:
        player.heard.append(event.any_data)

    pyatspi.Registry.registerEventListener(listen, "object:announcement")
    try:
        yield player
    finally:
        process.kill()
        process.wait()
        pyatspi.Registry.deregisterEventListener(listen, "object:announcement")
        # Raised over any other failure, which it probably explains.
        lines = sandbox.output.read_text(errors="replace").splitlines(keepends=True)
        if printed := "".join(line for line in lines if _QT_REMARK not in line):
            raise SmokeError(f"the program printed:\n{printed}")
