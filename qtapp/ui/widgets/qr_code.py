"""A QR code, as large as fits."""

import segno
from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from qtapp.ui.widgets.layouts import scale_of


def qr_rows(text: str) -> list[tuple[int, ...]]:
    return [tuple(row) for row in segno.make_qr(text).matrix_iter(border=3)]


def paint_qr_code(painter: QPainter, area: QRect, rows: list[tuple[int, ...]]) -> None:
    count = len(rows) or 1
    step = min(area.width(), area.height()) // count
    square = QRect(0, 0, step * count, step * count)
    square.moveCenter(area.center())
    painter.fillRect(square, Qt.GlobalColor.white)
    for y, row in enumerate(rows):
        for x in (x for x, is_dark in enumerate(row) if is_dark):
            dot = QRect(x * step, y * step, step, step).translated(square.topLeft())
            painter.fillRect(dot, Qt.GlobalColor.black)


class QrCode(QWidget):
    """It is black on white in every theme, and its squares are whole pixels."""

    def __init__(self, side: int = 230) -> None:
        super().__init__()
        self._side = side
        self._rows: list[tuple[int, ...]] = []
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def set_text(self, text: str) -> None:
        self._rows = qr_rows(text)
        self.setAccessibleName(text)
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(self._side, self._side) * scale_of(self)

    def paintEvent(self, _event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_qr_code(painter, self.rect(), self._rows)
