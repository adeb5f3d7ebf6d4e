"""The line of text on a board, which a screen reader hears whenever it changes."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from qtapp.ui.widgets.announcements import announce
from qtapp.ui.widgets.labels import FittedLabel
from qtapp.ui.widgets.panel import set_kind


class StatusLabel(FittedLabel):
    """A warning is in its own colour, and interrupts a screen reader."""

    said = Signal(str)
    """Carries a new text."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__("", "status", parent)

    def say(self, text: str, *, is_warning: bool = False) -> None:
        if text != self.text():
            announce(self, text, is_urgent=is_warning)
            self.said.emit(text)
        set_kind(self, "warning" if is_warning else "status")
        self.setText(text)
