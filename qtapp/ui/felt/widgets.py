"""The widgets that every screen is made of. Their `kind` picks a look in the style sheet."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QPoint, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QIcon, QKeyEvent, QMouseEvent, QPainter, QPixmap, QResizeEvent
from PySide6.QtWidgets import QFrame, QLabel, QPushButton, QSizePolicy, QWidget

from qtapp.ui.felt.drawing import picture, stamp
from qtapp.ui.felt.theme import SEAT_COLOURS, THEME


def set_kind(widget: QWidget, kind: str) -> None:
    if kind != widget.property("kind"):
        widget.setProperty("kind", kind)
        widget.style().unpolish(widget)
        widget.style().polish(widget)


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


class OneLine(Label):
    """A label that ends in an ellipsis where there is no room for its text."""

    def __init__(self, text: str, kind: str = "") -> None:
        super().__init__(text, kind)
        self._whole = " ".join(text.split())
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def resizeEvent(self, _event: QResizeEvent) -> None:
        self.setText(
            self.fontMetrics().elidedText(self._whole, Qt.TextElideMode.ElideRight, self.width())
        )


class Button(QPushButton):
    """A button on which a double click counts once, unless it `repeats`.

    Many people double-click everything, and the second click would draw for the next player.
    """

    def __init__(
        self,
        text: str,
        action: Callable[[], object] | None = None,
        kind: str = "",
        parent: QWidget | None = None,
        *,
        repeats: bool = False,
    ) -> None:
        super().__init__(text, parent)
        self.repeats = repeats
        self.setProperty("kind", kind)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        if action:
            self.clicked.connect(lambda: action())

    def compact(self) -> "Button":
        """Drop the padding, for a button whose size is set by hand."""
        self.setProperty("compact", True)
        return self

    def as_icon(self, name: str) -> "Button":
        """Show a picture instead of the text, which stays as its name and tooltip."""
        self.setAccessibleName(self.text())
        self.setToolTip(self.text())
        self.setText("")
        icon = QIcon()
        for mode, colour in ((QIcon.Mode.Normal, THEME.text), (QIcon.Mode.Disabled, THEME.line)):
            icon.addPixmap(_icon(name, colour), mode)
        self.setIcon(icon)
        return self.compact()

    def resizeEvent(self, event: QResizeEvent) -> None:
        side = self.fontMetrics().height()
        self.setIconSize(QSize(side, side))
        super().resizeEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.click()

    def hitButton(self, point: QPoint) -> bool:
        """A bare button lies over a pile: dragging off it is taking from the pile too."""
        return self.property("kind") == "bare" or super().hitButton(point)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self.repeats:
            super().mouseDoubleClickEvent(event)


def _icon(name: str, colour: str) -> QPixmap:
    square = QRectF(0, 0, 96, 96)

    def paint(painter: QPainter) -> None:
        stamp(painter, square, name)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
        painter.fillRect(square, QColor(colour))

    return picture(square.size(), 1, paint)


class Panel(QFrame):
    """A box with a background."""

    def __init__(self, kind: str, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setProperty("kind", kind)


def split(rect: QRectF, shares: Sequence[float], gap: float, *, down: bool = False) -> list[QRectF]:
    """Cut a rectangle into a row of parts, or a column, with gaps between them."""
    if down:
        turned = split(QRectF(rect.y(), rect.x(), rect.height(), rect.width()), shares, gap)
        return [QRectF(each.y(), each.x(), each.height(), each.width()) for each in turned]
    unit = (rect.width() - gap * (len(shares) - 1)) / sum(shares)
    lefts = (rect.x() + unit * sum(shares[:index]) + gap * index for index in range(len(shares)))
    return [
        QRectF(left, rect.y(), unit * share, rect.height())
        for left, share in zip(lefts, shares, strict=True)
    ]


def put(widgets: Sequence[QWidget], rects: Sequence[QRectF]) -> None:
    for widget, rect in zip(widgets, rects, strict=True):
        widget.setGeometry(rect.toRect())
