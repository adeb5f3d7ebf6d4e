"""Drops the second click of a pair whose first ended a turn, or changed the screen."""

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtGui import QCursor, QGuiApplication, QMouseEvent, QWindow
from PySide6.QtWidgets import QWidget

GUARD_MS = 700
_PRESSES = (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick)


def ignore_second_click(widget: QWidget) -> None:
    """Drop clicks in the widget's window for a moment, where the pointer now is."""
    if window := widget.window().windowHandle():
        window.installEventFilter(_PressFilter(window))


class _PressFilter(QObject):
    def __init__(self, window: QWindow) -> None:
        super().__init__(window)
        self._position, hints = QCursor.pos(), QGuiApplication.styleHints()
        self._reach = hints.startDragDistance()
        QTimer.singleShot(max(GUARD_MS, hints.mouseDoubleClickInterval()), self, self.deleteLater)

    def eventFilter(self, _window: QObject, event: QEvent) -> bool:
        return (
            isinstance(event, QMouseEvent)
            and event.type() in _PRESSES
            and (event.globalPosition().toPoint() - self._position).manhattanLength() <= self._reach
        )
