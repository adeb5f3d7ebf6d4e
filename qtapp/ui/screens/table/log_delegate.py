"""Paints one line of the log: the player's sign, the sentence, and the pieces that were laid."""

import math
from collections.abc import Hashable, Sequence
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QStaticText, QTextOption, QTransform
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from qtapp.art.painting import draw_text, fill
from qtapp.art.piece_art import PieceArt
from qtapp.art.theme import SEAT_COLOURS, THEME, font
from qtapp.core.protocols import Event
from qtapp.ui.widgets.layouts import scale_of
from qtapp.ui.widgets.list_model import Index, KeyedListModel

_INDENT, _PADDING, _PIECE_WIDTH = 30, 4, 27
_LIT = QStyle.StateFlag.State_MouseOver | QStyle.StateFlag.State_HasFocus


class Entry(NamedTuple):
    """One event. `key` is its place in the match."""

    key: int
    text: str
    event: Event
    initial: str
    faces: Sequence[Hashable]
    can_replay: bool


@lru_cache(maxsize=512)
def _wrapped(text: str, width: int, scale: float) -> QStaticText:
    lines, option = QStaticText(text), QTextOption()
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    lines.setTextFormat(Qt.TextFormat.PlainText)
    lines.setTextOption(option)
    lines.setTextWidth(width)
    lines.prepare(QTransform(), font(17 * scale))
    return lines


class LogDelegate(QStyledItemDelegate):
    """A line that can be shown again lights up under the pointer. The others are dimmed."""

    def __init__(self, view: QListView, entries: KeyedListModel[Entry], art: PieceArt) -> None:
        super().__init__(view)
        self._view, self._entries, self._art = view, entries, art

    def sizeHint(self, _option: QStyleOptionViewItem, index: Index) -> QSize:
        entry, s = self._entries.rows[index.row()], scale_of(self._view)
        lines, across, pitch = self._measure(entry, s)
        pieces = math.ceil(len(entry.faces) / across) * pitch * self._art.height
        height = lines.size().height() + pieces + 2 * _PADDING * s
        return QSize(self._view.viewport().width(), math.ceil(height))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        entry, s = self._entries.rows[index.row()], scale_of(self._view)
        rect, (lines, across, pitch) = QRectF(option.rect), self._measure(entry, s)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if entry.can_replay and option.state & _LIT:
            fill(painter, rect, 8 * s, THEME.control)
        corner = rect.topLeft() + QPointF(_INDENT, _PADDING) * s
        dot = QRectF(rect.left() + 3 * s, corner.y() + s, 21 * s, 21 * s)
        fill(painter, dot, dot.width() / 2, SEAT_COLOURS[entry.event.seat])
        draw_text(painter, dot, entry.initial, 14 * s, THEME.on_accent, bold=True)
        painter.setFont(font(17 * s))
        painter.setPen(QColor(THEME.text if entry.can_replay else THEME.quiet))
        painter.drawStaticText(corner, lines)
        corner += QPointF(pitch / 2, lines.size().height() + pitch * self._art.height / 2)
        for place, face in enumerate(entry.faces):
            piece = self._art.pixmap(face, round(pitch * 0.92), self._view.devicePixelRatioF())
            spot = QRectF(QPointF(), piece.deviceIndependentSize())
            spot.moveCenter(
                corner + QPointF(place % across, place // across * self._art.height) * pitch
            )
            painter.drawPixmap(spot.topLeft(), piece)

    def _measure(self, entry: Entry, s: float) -> tuple[QStaticText, int, float]:
        """The sentence, how many pieces go in a row, and how far apart."""
        width, pitch = self._view.viewport().width() - round(_INDENT * s), _PIECE_WIDTH * s
        return _wrapped(entry.text, width, s), max(1, int(width / pitch)), pitch
