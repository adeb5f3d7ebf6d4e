"""Push buttons: one that calls a function, and one that follows a `QAction`."""

from collections.abc import Callable
from typing import Self

from PySide6.QtCore import QPoint, QRectF, QSize, Qt
from PySide6.QtGui import (
    QAction,
    QColor,
    QIcon,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPixmap,
    QResizeEvent,
)
from PySide6.QtWidgets import QPushButton, QWidget

from qtapp.art.painting import draw_svg, make_pixmap
from qtapp.art.theme import THEME
from qtapp.ui.widgets.layouts import is_text_enlarged, shrink_text
from qtapp.ui.widgets.second_click import ignore_second_click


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
        self.repeats, self.ends_turn = repeats, False
        self.setProperty("kind", kind)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        if action:
            self.on_click(action)

    def on_click(self, action: Callable[[], object]) -> None:
        self.clicked.connect(lambda: action())

    def compact(self) -> Self:
        """Drop the padding, for a button whose size is set by hand."""
        self.setProperty("compact", True)
        return self

    def as_icon(self, name: str) -> Self:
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
        is_picture = self.property("kind") in ("portrait", "face")
        side = min(self.width(), self.height()) - 4 if is_picture else self.fontMetrics().height()
        self.setIconSize(QSize(side, side))
        self._fit_text()
        super().resizeEvent(event)

    def _fit_text(self) -> None:
        if (
            self.property("compact")
            and self.text()
            and (self.styleSheet() or is_text_enlarged(self))
        ):
            shrink_text(self, self.text())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.click()

    def hitButton(self, point: QPoint) -> bool:
        """A bare button lies over a pile: dragging off it is taking from the pile too."""
        return self.property("kind") == "bare" or super().hitButton(point)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        window, is_click = self.window(), self.isDown()
        super().mouseReleaseEvent(event)
        if is_click and (self.ends_turn or not (self.repeats or self.isVisible())):
            ignore_second_click(window)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self.repeats:
            super().mouseDoubleClickEvent(event)


class ActionButton(Button):
    """Triggers an action, and takes its text, its tip and its states from it."""

    def __init__(
        self,
        action: QAction,
        kind: str = "",
        parent: QWidget | None = None,
        *,
        repeats: bool = False,
    ) -> None:
        super().__init__("", action.trigger, kind, parent, repeats=repeats)
        self.action = action
        action.changed.connect(self._follow_action)
        self._follow_action()

    def _follow_action(self) -> None:
        action, has_icon = self.action, not self.icon().isNull()
        self.setText("" if has_icon else action.text())
        self._fit_text()
        self.setAccessibleName(action.text())
        self.setToolTip(action.text() if has_icon else action.statusTip())
        self.setEnabled(action.isEnabled())
        self.setCheckable(action.isCheckable())
        self.setChecked(action.isChecked())
        # Showing a widget that has no parent yet would open it as a window.
        if self.parentWidget() or not action.isVisible():
            self.setVisible(action.isVisible())


def _icon(name: str, colour: str) -> QPixmap:
    square = QRectF(0, 0, 96, 96)

    def paint(painter: QPainter) -> None:
        draw_svg(painter, square, name)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
        painter.fillRect(square, QColor(colour))

    return make_pixmap(square.size(), 1, paint)
