"""Where each part of the board goes, for a given size and for what lies on it."""

from typing import NamedTuple

from PySide6.QtCore import QRectF, QSizeF

from qtapp.art.painting import inset
from qtapp.art.rummikub import TileArt
from qtapp.games.rummikub.table.grid import SIZES, Size
from qtapp.storage.settings import SETTINGS
from qtapp.ui.widgets.layouts import split
from qtapp.ui.widgets.style import TOUCH_SIZE

SHORT_RACK = 10
"""The columns of a rack that has made room for the log."""
_CROWDED = SIZES[2]
_SMALL_TILE = 36
_GAPS, _TIGHT_GAPS = QSizeF(0.04, 0.3), QSizeF(0.03, 0.2)


class Need(NamedTuple):
    """What the board has to hold."""

    table: Size = SIZES[0]
    has_few_tiles: bool = False
    """The player's tiles all lie within a short rack."""
    has_meter: bool = False
    has_rack: bool = True
    log_width: float = 0


class BoardLayout:
    """The table gets what room the others can spare: the pool's, and the end of a short rack."""

    def __init__(self, size: QSizeF, scale: float, need: Need, text_scale: float = 0) -> None:
        self._taller = max(0, text_scale - scale) * 50
        """What the status needs for enlarged text."""
        self.scale, self.need, self._size = scale, need, size
        is_crowded, is_large = need.table >= _CROWDED, SETTINGS.current.large_pieces
        self.has_stacks = not (is_crowded or is_large or need.log_width)
        """The pool stands in stacks beside the table. Otherwise it is one stack, below it."""
        self.rack_gaps = QSizeF(0.02, 0.12) if is_large else QSizeF(0.06, 0.16)
        self.table_gaps = _TIGHT_GAPS if is_large or is_crowded else _GAPS
        self.is_wide, self.is_short = is_large and need.has_rack, False
        """The rack takes the whole width, and the buttons stand in a row above it."""
        self._log_width = 0.0
        self._place()
        # Only the window's size decides, so that the buttons never move in mid-game.
        self.is_wide = self.is_wide and not self._is_table_squeezed()
        is_cramped = (size.width() - need.log_width) / need.table.columns < _SMALL_TILE
        has_room = need.has_rack and need.has_few_tiles and not self.is_wide
        self.is_short = bool(need.log_width and is_cramped and has_room)
        """The log lies beside the rack, and not beside the table."""
        self._log_width = need.log_width * (0.8 if is_cramped and not self.is_short else 1)
        self._place()

    def _is_table_squeezed(self) -> bool:
        rows, columns = SIZES[0]
        across = self.table.width() / columns / (1 + self.table_gaps.width())
        return (
            self.table.height() / rows / (TileArt.height + self.table_gaps.height()) < 0.92 * across
        )

    def _place(self) -> None:
        s, need, width = self.scale, self.need, self._size.width()
        margin, gap, left, line = 16 * s, 9 * s, 126 * s, max(TOUCH_SIZE, 48 * s)
        top = self._place_rack(margin, gap, line) - gap - line
        strip = QRectF(margin, top, width - 2 * margin, line)
        self.tools = strip.adjusted(strip.width() - 340 * s, 0, 0, 0)
        self.status = strip.adjusted(left + gap + 4 * s, 0, -self.tools.width() - gap, gap / 2)
        self.status.setTop(top - self._taller)
        self.pool = self.meter = QRectF(margin, top, left, line)
        right = 0 if self.is_short else self._log_width
        self.table = QRectF(
            gap, 8 * s, width - right - (3 if right else 2) * gap, top - 12 * s - self._taller
        )
        if self.has_stacks:
            self.pool = QRectF(margin, margin, left - 10 * s, top - margin - 40 * s)
            self.table.setLeft(self.pool.right() + 12 * s)
        elif need.has_meter:
            self.meter = self.pool.translated(self.status.right() - self.pool.right(), 0)
            self.status.setRight(self.meter.left() - gap)
        if not self.is_short:
            self.log = QRectF(width - gap - right, self.table.top(), right, self.table.height())
        self.zoom_out = QRectF(0, 0, 264 * s, line)
        self.zoom_out.moveBottomRight(self.table.bottomRight())

    def _place_rack(self, margin: float, gap: float, line: float) -> float:
        """Place the rack with its buttons, and return their top."""
        s, height = self.scale, self._size.height()
        left = (102 if SETTINGS.current.large_pieces else 126) * s
        low = max(3 * TOUCH_SIZE + 2 * gap + 2, min(210 * s, height * 0.27))
        if self.need.table >= _CROWDED:
            low = max(3 * TOUCH_SIZE + 2 * gap + 2, low * 0.8)
        low = height * 0.31 if self.is_wide else low if self.need.has_rack else 76 * s
        band = QRectF(margin, height - margin * 0.7 - low, self._size.width() - 2 * margin, low)
        if self.is_short:
            self.log = QRectF(band.topLeft(), QSizeF(self._log_width, low))
            band.setLeft(self.log.right() + gap)
        if self.is_wide:
            self.rack = QRectF(band)
            band.setTop(band.top() - gap - line)
            row = QRectF(band.topLeft(), QSizeF(band.width(), line))
            self.sorting, self.buttons = split(row, (3.6, 6), 3 * gap)
        else:
            self.sorting = band.adjusted(0, 0, left - band.width(), 0)
            self.buttons = band.adjusted(band.width() - 264 * s, 0, 0, 0)
            self.rack = band.adjusted(left + gap, 0, -self.buttons.width() - gap, 0)
        self.private = inset(band, -6 * s)
        return band.top()
