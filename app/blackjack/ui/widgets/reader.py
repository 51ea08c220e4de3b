"""Reads out what is on show but takes no focus, which a screen reader would pass over."""

from collections.abc import Iterator

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QLabel, QWidget

from blackjack.ui.text.translation import sentence, together
from blackjack.ui.widgets.announcer import announce


class Reader(QObject):
    """Reads a page's parts in the order given, however their figures arrive, and once a visit."""

    def __init__(self, page: QWidget, *parts: QWidget, on_show: bool = False) -> None:
        """With `on_show` the parts wait for nothing, and are read as the page is shown."""
        super().__init__(page)
        self._page, self._parts, self._on_show = page, parts, on_show
        self._ready: set[QWidget] = set()
        self._said: dict[QWidget, str] = {}
        page.installEventFilter(self)

    def read(self, *parts: QWidget) -> None:
        """These are now filled in. One that has been read is read again only if it has changed."""
        if not self._page.isVisible():
            return
        self._ready.update(parts)
        for part in self._parts:
            if part not in self._ready:
                break
            line = together(*map(sentence, _lines(part)))
            if line != self._said.get(part):
                self._said[part] = line
                announce(self._page, line)

    def wait(self) -> None:
        """The parts are being filled in anew."""
        self._ready.clear()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Hide and not event.spontaneous():
            self._ready.clear()
            self._said.clear()
        elif event.type() == QEvent.Type.Show and self._on_show:
            self.read(*self._parts)
        return False


def _lines(widget: QWidget) -> Iterator[str]:
    """A widget that has a name speaks for all that is inside it."""
    own = widget.accessibleName() or (widget.text() if isinstance(widget, QLabel) else "")
    if own:
        # A dash only holds a place.
        yield from (line for line in own.splitlines() if any(map(str.isalnum, line)))
        return
    for child in widget.children():
        if isinstance(child, QWidget) and not child.isHidden():
            yield from _lines(child)
