"""A portrait as a widget."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from qtapp.art.portraits import Badge
from qtapp.ui.widgets.layouts import scale_of


class Portrait(QWidget):
    """`side` is at the usual scale."""

    def __init__(self, badge: Badge, side: int) -> None:
        super().__init__()
        self.badge, self._side = badge, side
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def sizeHint(self) -> QSize:
        return QSize(self._side, self._side) * scale_of(self)

    def paintEvent(self, _event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self.badge.paint(painter, QRectF(self.rect()))
