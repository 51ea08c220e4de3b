"""The chart on one sheet of paper, as a PDF; and opening that in the system's viewer."""

import ctypes
import os
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

import PySide6
from PySide6.QtCore import QBuffer, QLocale, QMarginsF, QRectF, Qt
from PySide6.QtGui import QPageLayout, QPageSize, QPainter, QPdfWriter

from blackjack.coach.chart import Chart
from blackjack.coach.rows import UP_CARDS, Kind, Row, shown_rows
from blackjack.ui.chart.grid import Indices, mark_of, paint_tile
from blackjack.ui.session.worker import Worker
from blackjack.ui.text import chart as words
from blackjack.ui.text.translation import Phrase
from blackjack.ui.widgets import colours
from blackjack.ui.widgets.labels import CENTRE, LEFT
from blackjack.ui.widgets.painting import font, write

_SHEET_TITLE = Phrase("Blackjack strategy chart")

# The shares of the page's height above and below the rows.
_HEAD, _FOOT = 0.085, 0.085
# The countries that print on Letter, by Unicode's CLDR.
_LETTER = {"BZ", "CA", "CL", "CO", "CR", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE"}
# Seconds. Some openers last as long as the viewer does, but one that fails ends sooner than this.
_PATIENCE = 4


def paper() -> QPageSize.PageSizeId:
    # Qt does not read LC_PAPER, and lets LANGUAGE change the country.
    named = os.environ.get("LC_ALL") or os.environ.get("LC_PAPER") or os.environ.get("LANG")
    country = QLocale.territoryToCode((QLocale(named) if named else QLocale.system()).territory())
    return QPageSize.PageSizeId.Letter if country in _LETTER else QPageSize.PageSizeId.A4


def chart_pdf(chart: Chart, indices: Indices, notes: str, insurance: str) -> bytes:
    """`insurance` stands above the rows, unless it is empty."""
    file = QBuffer()
    file.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(file)
    writer.setTitle(_SHEET_TITLE())
    writer.setResolution(300)
    writer.setPageSize(paper())
    writer.setPageMargins(QMarginsF(16, 12, 16, 12), QPageLayout.Unit.Millimeter)
    width, height = writer.width(), writer.height()
    size, head, foot = height / 80, _HEAD * height, _FOOT * height
    with QPainter(writer) as painter:
        _write(painter, QRectF(0, 0, width, 0.4 * head), _SHEET_TITLE(), 2 * size, bold=True)
        _write(
            painter, QRectF(0, 0.4 * head, width, 0.6 * head), words.rules_named(chart.rules), size
        )
        if insurance:
            _write(painter, QRectF(0, head, width, 2 * size), insurance, 1.3 * size, bold=True)
            head += 2 * size
        _paint_rows(painter, QRectF(0, head, width, height - head - foot), chart, indices, size)
        _write(painter, QRectF(0, height - foot + size, width, foot - size), notes, size)
    return bytes(file.data().data())


def _paint_rows(
    painter: QPainter, room: QRectF, chart: Chart, indices: Indices, size: float
) -> None:
    rows = shown_rows(chart.rules)
    kinds = list(dict.fromkeys(row.kind for row in rows))
    lines: list[Kind | Row] = []
    for kind in kinds:
        lines += [kind, *(row for row in rows if row.kind is kind)]
    marks = {place: mark_of(found) for place, found in indices.items()}
    # A row is taller by half for each index that one of its cells has under its move.
    shares = [
        1 + max((len(it.splitlines()) for (at, _), it in marks.items() if at == row), default=0) / 2
        for row in lines
    ]
    width, unit = room.width() / (len(UP_CARDS) + 1), room.height() / sum(shares)

    def box(line: int, column: int) -> QRectF:
        top = room.top() + unit * sum(shares[:line])
        return QRectF(room.left() + column * width, top, width, unit * shares[line])

    for line, row in enumerate(lines):
        name = words.KINDS[row]() if isinstance(row, Kind) else words.row_label(row)
        _write(painter, box(line, 0), name, 1.1 * size, CENTRE, bold=isinstance(row, Kind))
        for column, up_card in enumerate(UP_CARDS, start=1):
            if isinstance(row, Kind):
                label = words.card_label(up_card)
                _write(painter, box(line, column), label, 1.1 * size, CENTRE, bold=True)
            else:
                mark = marks.get((row, up_card), "")
                paint_tile(painter, box(line, column), chart.all_cells[row, up_card], size, mark)


def _write(
    painter: QPainter,
    room: QRectF,
    text: str,
    size: float,
    side: Qt.AlignmentFlag = LEFT,
    *,
    bold: bool = False,
) -> None:
    write(painter, room, text, font(size, bold=bold), colours.INK, side, wrap=True)


def open_in_viewer(path: Path, worker: Worker, done: Callable[[bool], None]) -> None:
    """`done` is told whether a viewer took the file. Qt's openUrl succeeds even if none did."""
    if sys.platform == "win32":
        done(_start(path))
    else:
        worker.read(lambda: _run_opener(path), done)


def _run_opener(path: Path) -> bool:
    command = ["open" if sys.platform == "darwin" else "xdg-open", str(path)]
    try:
        opener = subprocess.Popen(command, stdin=subprocess.DEVNULL, start_new_session=True)
        return opener.wait(_PATIENCE) == 0
    except subprocess.TimeoutExpired:
        return True
    except OSError:
        return False


if sys.platform == "win32":

    def _start(path: Path) -> bool:
        """A viewer that inherited our folders could load our DLLs, and block an upgrade."""
        kernel, dlls = ctypes.windll.kernel32, ctypes.create_unicode_buffer(32768)
        kernel.GetDllDirectoryW(len(dlls), dlls)
        folders, qt = os.environ["PATH"], Path(PySide6.__file__).resolve().parent
        kernel.SetDllDirectoryW(None)
        os.environ["PATH"] = ";".join(it for it in folders.split(";") if Path(it) != qt)
        try:
            os.startfile(path, cwd=str(Path.home()))
        except OSError:
            return False
        finally:
            kernel.SetDllDirectoryW(dlls.value or None)
            os.environ["PATH"] = folders
        return True
