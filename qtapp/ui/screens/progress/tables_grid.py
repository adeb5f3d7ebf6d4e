"""The multiplication tables as a grid, each product coloured and marked by how it is known."""

from collections.abc import Mapping
from itertools import product

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from qtapp.core.facts import Fact
from qtapp.learning.mastery import Knowledge, Mastery, table_mastery
from qtapp.text.language import translate
from qtapp.ui.widgets.layouts import scale_of
from qtapp.ui.widgets.painting import draw_text, fill, inset
from qtapp.ui.widgets.theme import THEME

MARKS = {Mastery.KNOWN: "✓", Mastery.LEARNING: "~", Mastery.HARD: "!"}

_FACTORS = range(1, 11)
_COLOURS = {Mastery.KNOWN: "#8fdca4", Mastery.LEARNING: "#ffd966", Mastery.HARD: "#ff9c8f"}
_INK = "#1d2126"


def mastery_names() -> dict[Mastery, str]:
    return {
        Mastery.KNOWN: translate("Sums", "known"),
        Mastery.LEARNING: translate("Sums", "being learnt"),
        Mastery.HARD: translate("Sums", "hard"),
    }


class TablesGrid(QWidget):
    """A screen reader hears the products that were asked."""

    def __init__(self, facts: Mapping[Fact, Knowledge]) -> None:
        super().__init__()
        self.cells = {pair: table_mastery(facts, *pair) for pair in product(_FACTORS, repeat=2)}
        names = mastery_names()
        said = (
            f"{a} × {b} {names[each]}" for (a, b), each in self.cells.items() if each and a <= b
        )
        self.setAccessibleName(translate("Sums", "The tables"))
        self.setAccessibleDescription(", ".join(said))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def minimumSizeHint(self) -> QSize:
        return QSize(400, 360) * scale_of(self)

    def paintEvent(self, _event: QPaintEvent) -> None:
        width, height = (each / (len(_FACTORS) + 1) for each in (self.width(), self.height()))
        size = min(width * 0.36, height * 0.6)

        def cell(row: int, column: int) -> QRectF:
            return inset(QRectF(column * width, row * height, width, height), 1)

        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            draw_text(painter, cell(0, 0), "×", size, THEME.text, bold=True)
            for factor in _FACTORS:
                for head in (cell(0, factor), cell(factor, 0)):
                    draw_text(painter, head, str(factor), size, THEME.text, bold=True)
            for (row, column), mastery in self.cells.items():
                fill(painter, cell(row, column), 4, _COLOURS[mastery] if mastery else THEME.idle)
                text = f"{row * column}{MARKS[mastery] if mastery else ''}"
                draw_text(painter, cell(row, column), text, size, _INK if mastery else THEME.quiet)
