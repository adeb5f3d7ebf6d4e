"""The pieces entered so far, as large as they fit."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from qtapp.art.painting import fill, inset
from qtapp.art.piece_art import PieceArt
from qtapp.art.theme import THEME
from qtapp.ui.board.teaching import Token
from qtapp.ui.widgets.layouts import scale_of

_WIDEST, _NARROWEST = 58, 8
_PITCH, _MARGIN = 1.06, 5.0
_GAP = 0.5
"""Between two groups, as a share of a piece's width."""


class PieceTray(QWidget):
    """Groups flow in rows, and a long one wraps."""

    pressed = Signal(object)
    """Carries the group and the place of the piece under the pointer, or None."""

    def __init__(self, art: PieceArt) -> None:
        super().__init__()
        self._art = art
        self.groups: Sequence[Sequence[Token]] = ()
        self.faulty: Sequence[int] = ()
        """The places of the groups that are marked as wrong."""
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def show_groups(self, groups: Sequence[Sequence[Token]], faulty: Sequence[int]) -> None:
        self.groups, self.faulty = groups, faulty
        self.setAccessibleName(
            ". ".join(", ".join(each.name for each in group) for group in groups)
        )
        self.update()

    def rects(self) -> dict[tuple[int, int], QRectF]:
        for width in range(round(_WIDEST * scale_of(self)), _NARROWEST, -1):
            rects = self._flow(width)
            if all(rect.bottom() < self.height() - 3 for rect in rects.values()):
                break
        return rects

    def paintEvent(self, _event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            rects = self.rects()
            for (group, _), rect in rects.items():
                if group in self.faulty:
                    fill(painter, inset(rect, -_MARGIN), _MARGIN, THEME.fault)
            for (group, place), rect in rects.items():
                self._art.paint_resting(painter, rect, self.groups[group][place].face)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        hit = (where for where, rect in self.rects().items() if rect.contains(event.position()))
        self.pressed.emit(next(hit, None))

    def mouseDoubleClickEvent(self, _event: QMouseEvent) -> None:
        """The second click would take out the next piece too."""

    def _flow(self, width: int) -> dict[tuple[int, int], QRectF]:
        rects, pitch, height = {}, width * _PITCH, width * self._art.height
        x = y = _MARGIN
        for group, tokens in enumerate(self.groups):
            for place in range(len(tokens)):
                needed = pitch * (len(tokens) if place == 0 else 1)
                if x > _MARGIN and x + needed > self.width():
                    x, y = _MARGIN, y + height * 1.14
                rects[group, place] = QRectF(x, y, width, height)
                x += pitch
            x += width * _GAP
        return rects
