"""A sheet: a dialog with no frame, centred on its window, which takes no input meanwhile."""

from collections.abc import Callable
from itertools import islice

from PySide6.QtCore import QCoreApplication, QEvent, QObject, QRectF, Qt
from PySide6.QtGui import QPainterPath, QRegion
from PySide6.QtWidgets import QDialog, QLineEdit, QWidget

from qtapp.storage.settings import SETTINGS, TEXT_SIZES
from qtapp.text.language import translate
from qtapp.ui.widgets.announcements import announce
from qtapp.ui.widgets.buttons import Button
from qtapp.ui.widgets.input_blocker import InputBlocker
from qtapp.ui.widgets.labels import Label
from qtapp.ui.widgets.layouts import Item, column, rescale, row, scale_of, text_scale_of
from qtapp.ui.widgets.panel import Panel
from qtapp.ui.widgets.reflow import ReflowArea
from qtapp.ui.widgets.second_click import ignore_second_click

UNDER_SHEETS = "under_sheets"
"""The property of those actions of the window whose shortcuts work while a sheet is open."""
_LINES_ANNOUNCED = 3
_RADIUS = 20
_MARGIN = 10
_WIDTHS = {"panel": 622, "wide": 1002}


class Sheet(QDialog):
    """Any of its buttons closes it, and so does Esc. The last button is the default."""

    def __init__(
        self, screen: QWidget, title: str, *body: Item, kind: str = "panel", above: Item = None
    ) -> None:
        super().__init__(screen, Qt.WindowType.Dialog | Qt.WindowType.FramelessWindowHint)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(title)
        self.setAccessibleName(title)
        self.title = Label(title, "title", wraps=True)
        self.buttons: list[Button] = []
        self._foot = row(None)
        self._panel = Panel(kind)
        self._panel.setLayout(
            column(*([above] if above else []), self.title, *body, self._foot, gap=14, margin=24)
        )
        is_enlarged = SETTINGS.current.text_size > TEXT_SIZES[0]
        self._area = ReflowArea(self._panel) if is_enlarged else None
        self.setLayout(column(self._area or self._panel))
        self._window = screen.window()
        self._window.installEventFilter(self)
        self.addActions([each for each in self._window.actions() if each.property(UNDER_SHEETS)])

    def centre(self) -> None:
        """Put the title and the buttons in the middle."""
        self.title.centred()
        self._foot.takeAt(0)
        self._foot.setAlignment(Qt.AlignmentFlag.AlignHCenter)

    def add_button(
        self, text: str, action: Callable[[], object] | None = None, kind: str = ""
    ) -> "Sheet":
        def answer() -> None:
            self.accept()
            if action:
                action()

        self.buttons.append(Button(text, answer, kind))
        self._foot.addWidget(self.buttons[-1])
        return self

    def open(self) -> None:
        self._place()
        self.buttons[-1].setDefault(True)
        self.buttons[-1].setFocus()
        InputBlocker(self, self._window)
        self.show()
        QCoreApplication.sendEvent(self._window, QEvent(QEvent.Type.WindowBlocked))
        self.activateWindow()
        ignore_second_click(self)
        said = (label.text() for label in self.findChildren(Label))
        announce(self, " ".join(islice(said, _LINES_ANNOUNCED)))

    def done(self, result: int) -> None:
        ignore_second_click(self._window)
        # Not every window manager gives the focus back by itself.
        if self.isActiveWindow():
            self.hide()
            self._window.activateWindow()
        self.hide()
        QCoreApplication.sendEvent(self._window, QEvent(QEvent.Type.WindowUnblocked))
        super().done(result)

    def eventFilter(self, _window: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.Move, QEvent.Type.StyleChange):
            self._place()
        return False

    def _place(self) -> None:
        rescale(self)
        self.ensurePolished()
        width = min(
            _WIDTHS[self._panel.property("kind")] * text_scale_of(self),
            self._window.width() - 2 * _MARGIN,
        )
        width, radius = round(width), _RADIUS * scale_of(self)
        if self._area:
            self._area.reflow(width)
        height = min(self._panel.heightForWidth(width), self._window.height() - 2 * _MARGIN)
        self.setFixedSize(width, height)
        self.move(self._window.geometry().center() - self.rect().center())
        # A translucent window would have black corners where there is no compositor.
        outline = QPainterPath()
        outline.addRoundedRect(QRectF(self.rect()), radius, radius)
        self.setMask(QRegion(outline.toFillPolygon().toPolygon()))


def open_sheets(window: QWidget) -> list[Sheet]:
    return [each for each in window.findChildren(Sheet) if each.isVisible()]


def confirm_erasing(screen: QWidget, title: str, text: str, erase: Callable[[], object]) -> None:
    sheet = Sheet(screen, title, Label(text, "lead", wraps=True))
    sheet.add_button(translate("Progress", "Erase"), erase)
    sheet.add_button(translate("Progress", "Keep it"), kind="primary").open()


def ask_for_line(
    screen: QWidget, title: str, text: str, line: QLineEdit, given: Callable[[str], object]
) -> None:
    sheet = Sheet(screen, title, Label(text, "lead", wraps=True), line)
    sheet.add_button(translate("Progress", "Cancel"))
    sheet.add_button(translate("Progress", "OK"), lambda: given(line.text()), "primary")
    sheet.open()
    line.setFocus()
    line.selectAll()


def show_message(screen: QWidget, title: str, text: str, detail: str = "") -> None:
    lines = (
        Label(line, kind, wraps=True) for line, kind in ((text, "lead"), (detail, "quiet")) if line
    )
    Sheet(screen, title, *lines).add_button(translate("Sheet", "Close"), kind="primary").open()
