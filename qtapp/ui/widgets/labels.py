"""Labels, which never take a player's text for markup."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from qtapp.art.theme import SEAT_COLOURS
from qtapp.ui.widgets.layouts import shrink_text


class Label(QLabel):
    """Always plain text, so that a name like <b>Zoé</b> shows as it was typed."""

    def __init__(
        self, text: str = "", kind: str = "", parent: QWidget | None = None, *, wraps: bool = False
    ) -> None:
        super().__init__(parent)
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setWordWrap(wraps)
        self.setProperty("kind", kind)
        self.setText(text)

    def centred(self) -> "Label":
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        return self


def seat_dot(seat: int, dot: Label | None = None) -> Label:
    """A seat's number on its colour."""
    dot = dot or Label("", "dot")
    dot.setStyleSheet(f"background: {SEAT_COLOURS[seat]}")
    dot.setText(str(seat + 1))
    return dot.centred()


class ElidedLabel(Label):
    """A label that ends in an ellipsis where there is no room for its text."""

    def __init__(self, text: str, kind: str = "") -> None:
        super().__init__(text, kind)
        self._whole = " ".join(text.split())
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def resizeEvent(self, _event: QResizeEvent) -> None:
        self.setText(
            self.fontMetrics().elidedText(self._whole, Qt.TextElideMode.ElideRight, self.width())
        )


class FittedLabel(Label):
    """A label that is given its size, and writes smaller where its text would not fit."""

    def __init__(self, text: str = "", kind: str = "", parent: QWidget | None = None) -> None:
        super().__init__(text, kind, parent, wraps=True)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def setText(self, text: str) -> None:
        if text != self.text():
            super().setText(text)
            self._fit()

    def resizeEvent(self, _event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        shrink_text(self, self.text(), wraps=True)
