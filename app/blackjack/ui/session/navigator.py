"""Which screen is open, and the way back. It outlasts the screens themselves."""

from itertools import takewhile

from PySide6.QtCore import QObject, Signal

TABLE = "table"


class Navigator(QObject):
    """A screen's address is a path that begins with its page, such as "learn/rehearsal/shoe"."""

    moved = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        # The screens that led to the open one, which is the last.
        self._trail = [TABLE]
        # By page, the screen that was open there.
        self._left_at: dict[str, str] = {}
        # By address, what a screen is about, such as a match. Each `go` sets it, if only to None.
        self.subjects: dict[str, object] = {}

    @property
    def address(self) -> str:
        return self._trail[-1]

    @property
    def page(self) -> str:
        return way_to(self.address)[0]

    def go(self, address: str, subject: object = None) -> None:
        """It takes the place of any other screen of its page, but for those that it lies under."""
        self.subjects[address] = subject
        if address != TABLE:
            # Only they go, so that the way back still leads to where the player is now.
            self._trail = [it for it in self._trail if not _gives_way(it, address)]
        self._enter(address)
        self.moved.emit()

    def go_to_page(self, page: str) -> None:
        """As it was left, or to its front if it is open. The way back leads through its front."""
        if page == self.page:
            self.go(page)
            return
        for address in way_to(self._left_at.get(page, page)):
            self._enter(address)
        self.moved.emit()

    def close(self) -> None:
        """Go back one screen. A page that is left in this way reopens at its front."""
        if self.address != TABLE:
            del self._left_at[self.page]
            self._enter(self._trail[-2])
            self.moved.emit()

    def leave_page(self) -> None:
        """For the page before it."""
        earlier = [TABLE, *(it for it in self._trail if way_to(it)[0] != self.page)]
        self._enter(earlier[-1])
        self.moved.emit()

    def _enter(self, address: str) -> None:
        """Cut the trail where a screen gives way to this one."""
        self._trail = [*takewhile(lambda it: not _gives_way(it, address), self._trail), address]
        self._left_at[self.page] = address


def _gives_way(earlier: str, address: str) -> bool:
    *above, _ = way = way_to(address)
    return way_to(earlier)[0] == way[0] and earlier not in above


def way_to(address: str) -> list[str]:
    """For "learn/rehearsal/shoe": "learn", "learn/rehearsal" and itself."""
    parts = address.split("/")
    return ["/".join(parts[: end + 1]) for end in range(len(parts))]
