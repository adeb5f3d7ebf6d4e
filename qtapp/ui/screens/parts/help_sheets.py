"""The help sheets: a game's rules with pictures, and the keys."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QAction, QKeySequence, QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QLayout, QSizePolicy, QWidget

from qtapp.art.painting import draw_text
from qtapp.art.piece_art import PieceArt
from qtapp.art.theme import THEME
from qtapp.text.language import translate
from qtapp.ui.board.presentation import Presentation
from qtapp.ui.widgets.labels import Label
from qtapp.ui.widgets.layouts import column, scale_of, set_spacing
from qtapp.ui.widgets.scroll_area import ScrollArea
from qtapp.ui.widgets.sheet import Sheet

_PIECE_WIDTH = 52


class PieceStrip(QWidget):
    """A row of pieces. A string among them is written between them, and an empty one is a gap."""

    def __init__(self, art: PieceArt, things: Sequence[object]) -> None:
        super().__init__()
        self._art, self._things = art, things
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(_PIECE_WIDTH, round(_PIECE_WIDTH * self._art.height) + 12) * scale_of(self)

    def paintEvent(self, _event: QPaintEvent) -> None:
        pitch = min(_PIECE_WIDTH * 1.07 * scale_of(self), (self.width() - 8) / len(self._things))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for place, thing in enumerate(self._things):
                rect = QRectF(4 + place * pitch, 3, pitch / 1.07, pitch / 1.07 * self._art.height)
                if isinstance(thing, str):
                    draw_text(painter, rect, thing, pitch * 0.42, THEME.text, bold=True)
                else:
                    self._art.paint_resting(painter, rect, thing)


def _open(screen: QWidget, title: str, content: QLayout, more: QAction | None = None) -> None:
    scroller = ScrollArea(QWidget(), "book")
    scroller.set_content(content)
    scroller.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    sheet = Sheet(screen, title, scroller, kind="wide")
    if more:
        sheet.add_button(more.text(), more.trigger)
    sheet.add_button(translate("Sheet", "Close"), kind="primary").open()
    sheet.setTabOrder(scroller, sheet.buttons[-1])
    scroller.setFocus()


def show_how_to_play(
    screen: QWidget, presentation: Presentation, keys: QAction | None = None
) -> None:
    """With `keys`, a button leads on to the sheet of keys."""
    items = []
    for heading, text, picture in presentation.how_to_play():
        pictures = [PieceStrip(presentation.cover().art, picture)] if picture else []
        items.append(column(Label(heading, "heading"), Label(text, wraps=True), *pictures, gap=6))
    tip = translate("Keys", "The keyboard can do it all: during a game, Shift+F1 lists the keys.")
    content = column(*items, Label(tip, "lead", wraps=True), None, gap=22)
    _open(screen, translate("Sheet", "How to play"), content, keys)


def show_keys(screen: QWidget, presentation: Presentation, actions: Iterable[QAction]) -> None:
    """The keys that move pieces, and then the shortcuts of those actions that are on offer."""
    grid = QGridLayout()
    set_spacing(grid, 12)
    grid.setColumnStretch(1, 1)
    rows = [
        *presentation.typing_help(),
        (
            translate("Keys", "Arrows"),
            translate(
                "Keys",
                "Go from piece to piece, or carry one. With Shift, five steps at a time.",
            ),
        ),
        (
            translate("Keys", "Space"),
            translate(
                "Keys", "Pick a piece up, or put it down. With Shift, those on its right come too."
            ),
        ),
        (
            translate("Keys", "Enter"),
            translate("Keys", "Play a piece where it fits, or take it back."),
        ),
        (translate("Keys", "Esc"), translate("Keys", "Let go.")),
        (translate("Keys", "Tab"), translate("Keys", "Go from button to button.")),
        *(
            (each.shortcut().toString(QKeySequence.SequenceFormat.NativeText), each.text())
            for each in actions
            if each.isVisible() and each.text() and each.shortcuts()
        ),
    ]
    for line, (key, meaning) in enumerate(rows):
        grid.addWidget(Label(key, "action"), line, 0, Qt.AlignmentFlag.AlignTop)
        grid.addWidget(Label(meaning, wraps=True), line, 1, Qt.AlignmentFlag.AlignTop)
    grid.setRowStretch(len(rows), 1)
    _open(screen, translate("Keys", "Playing with the keyboard"), grid)
