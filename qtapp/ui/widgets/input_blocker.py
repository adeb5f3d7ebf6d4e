"""Keeps input from a window that lies under a sheet."""

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QDropEvent, QInputEvent
from PySide6.QtWidgets import QWidget

_RAISING = (QEvent.Type.FocusIn, QEvent.Type.MouseButtonPress, QEvent.Type.TouchBegin)
_LET_THROUGH = (QEvent.Type.MouseButtonRelease, QEvent.Type.KeyRelease, QEvent.Type.TouchEnd)
"""They end what began before the sheet opened."""


class InputBlocker(QObject):
    """Qt's own modality would also switch the window's close button off."""

    def __init__(self, sheet: QWidget, window: QWidget) -> None:
        super().__init__(sheet)
        self._sheet = sheet
        if handle := window.windowHandle():
            handle.installEventFilter(self)

    def eventFilter(self, _window: QObject, event: QEvent) -> bool:
        if not self._sheet.isVisible() or event.type() in _LET_THROUGH:
            return False
        if event.type() in _RAISING:
            self._sheet.activateWindow()
        if event.type() == QEvent.Type.ShortcutOverride:
            event.accept()
        return isinstance(event, QInputEvent | QDropEvent)
