"""One operation's tables as a grid, each sum coloured and marked by how it is known."""

from collections.abc import Mapping
from itertools import product

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from qtapp.art.painting import draw_text, fill, inset
from qtapp.art.theme import THEME
from qtapp.core.facts import Fact
from qtapp.learning.mastery import Knowledge, Mastery, table_fact, table_mastery
from qtapp.sprints.settings import TABLES
from qtapp.text.language import translate
from qtapp.text.numbers import operation_sign
from qtapp.text.sprints import fact_text
from qtapp.ui.widgets.layouts import scale_of

MARKS = {Mastery.KNOWN: "✓", Mastery.LEARNING: "~", Mastery.HARD: "!"}

_USUAL_SIZE = 10
_COLOURS = {Mastery.KNOWN: "#8fdca4", Mastery.LEARNING: "#ffd966", Mastery.HARD: "#ff9c8f"}
_INK = "#1d2126"


def mastery_names() -> dict[Mastery, str]:
    return {
        Mastery.KNOWN: translate("Sums", "known"),
        Mastery.LEARNING: translate("Sums", "being learnt"),
        Mastery.HARD: translate("Sums", "hard"),
    }


class TablesGrid(QWidget):
    """A row for each Operation card. A screen reader hears the sums that were asked."""

    def __init__(self, facts: Mapping[Fact, Knowledge], sign: str, name: str) -> None:
        super().__init__()
        has_twelve = any(x.sign == sign and x.value > _USUAL_SIZE for x in facts)
        self._sign, self._values = sign, range(1, (TABLES[-1] if has_twelve else _USUAL_SIZE) + 1)
        self.cells = {x: table_mastery(facts, sign, *x) for x in product(self._values, repeat=2)}
        names, cells = mastery_names(), self.cells.items()
        said = (f"{fact_text(table_fact(sign, *at))} {names[each]}" for at, each in cells if each)
        self.setAccessibleName(name)
        self.setAccessibleDescription(", ".join(said))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def minimumSizeHint(self) -> QSize:
        return QSize(400, 340) * scale_of(self)

    def paintEvent(self, _event: QPaintEvent) -> None:
        """To take away or divide, a cell is the start, and its column the result."""
        width, height = (each / (len(self._values) + 1) for each in (self.width(), self.height()))
        size, equals = min(width * 0.36, height * 0.6), "" if self._sign in "+x" else "="

        def cell(row: int, column: int) -> QRectF:
            return inset(QRectF(column * width, row * height, width, height), 1)

        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for value in self._values:
                card = f"{operation_sign(self._sign)}{value}"
                draw_text(painter, cell(value, 0), card, size, THEME.text, bold=True)
                draw_text(painter, cell(0, value), f"{equals}{value}", size, THEME.text, bold=True)
            for place, mastery in self.cells.items():
                fact = table_fact(self._sign, *place)
                fill(painter, cell(*place), 4, _COLOURS[mastery] if mastery else THEME.idle)
                text = f"{max(fact.number, fact.result)}{MARKS[mastery] if mastery else ''}"
                draw_text(painter, cell(*place), text, size, _INK if mastery else THEME.quiet)
