"""Makes enlarged text fit: rows become columns, labels wrap, and what is too tall scrolls."""

from collections.abc import Iterator

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QLabel,
    QLayout,
    QScrollArea,
    QStackedWidget,
    QWidget,
)

from qtapp.ui.widgets.scroll_area import ScrollArea

_ACROSS, _DOWN = QBoxLayout.Direction.LeftToRight, QBoxLayout.Direction.TopToBottom


class ReflowArea(ScrollArea):
    """Its content never scrolls sideways."""

    def __init__(self, content: QWidget) -> None:
        super().__init__(content)
        self._content, self._width = content, 0
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        content.installEventFilter(self)

    def reflow(self, width: int) -> None:
        self._content.ensurePolished()
        if width != self._width:
            self._width = width
            for line in self._content.findChildren(QBoxLayout):
                if line.property("was_row"):
                    line.setDirection(_ACROSS)
        _fit_widget(self._content, width - self.verticalScrollBar().sizeHint().width())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.reflow(self.width())
        super().resizeEvent(event)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest and self.isVisible():
            self.reflow(self.width())
        return super().eventFilter(watched, event)


def _fit_widget(widget: QWidget, width: int) -> None:
    if isinstance(widget, QLabel) and widget.minimumSizeHint().width() > width:
        widget.setWordWrap(True)
    elif isinstance(widget, QStackedWidget):
        for page in filter(None, map(widget.widget, range(widget.count()))):
            _fit_widget(page, width)
    elif isinstance(widget, QScrollArea) and (content := widget.widget()):
        _fit_widget(content, width - widget.verticalScrollBar().sizeHint().width())
    elif layout := widget.layout():
        _fit_layout(layout, width - (2 * widget.frameWidth() if isinstance(widget, QFrame) else 0))


def _fit_layout(layout: QLayout, width: int) -> None:
    is_too_wide = layout.minimumSize().width() > width and len(list(_parts(layout))) > 1
    if isinstance(layout, QBoxLayout) and layout.direction() == _ACROSS and is_too_wide:
        layout.setProperty("was_row", True)
        layout.setDirection(_DOWN)
    width -= 2 * layout.contentsMargins().left()
    for part in _parts(layout):
        if isinstance(part, QLayout):
            _fit_layout(part, width)
        else:
            _fit_widget(part, width)


def _parts(layout: QLayout) -> Iterator[QWidget | QLayout]:
    for item in filter(None, map(layout.itemAt, range(layout.count()))):
        if (part := item.widget() or item.layout()) is not None:
            yield part
