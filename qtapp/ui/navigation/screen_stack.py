"""The base of the main window: one screen at a time, at the right scale, in the right theme."""

from collections.abc import Callable
from operator import attrgetter

from PySide6.QtCore import QByteArray, QCoreApplication, QEvent, QRectF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QGuiApplication, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QStackedLayout, QWidget

from qtapp.art.theme import HAS_CONTRAST_HINT, apply_theme, paint_felt
from qtapp.storage.settings import SETTINGS, Settings
from qtapp.storage.settings_file import read_setting, write_setting
from qtapp.text.language import install_translator
from qtapp.ui.widgets.layouts import rescale
from qtapp.ui.widgets.panel import Panel
from qtapp.ui.widgets.sheet import open_sheets
from qtapp.ui.widgets.style import SMALLEST_WINDOW, scale_for, style_sheet

_DEFAULT_SIZE = QSize(1440, 900)
_look_of = attrgetter("language", "theme", "large_pieces", "text_size", "felt", "tiles")


class ScreenStack(QWidget):
    """A screen is never restyled or translated: it is made again."""

    closing = Signal()

    geometry_key = "window"
    """The setting that keeps its size and place."""

    def __init__(self) -> None:
        super().__init__()
        self.setWindowTitle("Tablée")
        self.setMinimumSize(SMALLEST_WINDOW)
        self._screens = QStackedLayout(self)
        self._screens.setSizeConstraint(QStackedLayout.SizeConstraint.SetNoConstraint)
        self.remake: Callable[[], object] = lambda: None
        """Makes the present screen again, as it now stands."""
        self.kept_screen: QWidget | None = None
        """One that is not thrown away while others are shown."""
        self._veil = Panel("veil", self)
        self._veil.hide()
        self.resize(_DEFAULT_SIZE.boundedTo(self.screen().availableSize() * 0.92))
        self.restoreGeometry(QByteArray.fromBase64(read_setting(self.geometry_key).encode()))
        self._rescale()
        SETTINGS.changed.connect(self._follow_settings)
        hints = QGuiApplication.styleHints()
        hints.colorSchemeChanged.connect(self._restyle)
        if HAS_CONTRAST_HINT:
            hints.accessibility().contrastPreferenceChanged.connect(self._restyle)

    @property
    def current(self) -> QWidget | None:
        return self._screens.currentWidget()

    def show_screen(self, screen: QWidget, remake: Callable[[], object]) -> None:
        """Show a screen, and throw away the others."""
        self.remake = remake
        self._close_sheets()
        for old in self.findChildren(QWidget, options=Qt.FindChildOption.FindDirectChildrenOnly):
            if self._screens.indexOf(old) >= 0 and old not in (screen, self.kept_screen):
                self._screens.removeWidget(old)
                old.hide()
                old.deleteLater()
        if self._screens.indexOf(screen) < 0:
            self._screens.addWidget(screen)
        rescale(screen)
        screen.setGeometry(self.rect())
        self._screens.setCurrentWidget(screen)
        screen.show()
        screen.setFocus()

    def set_remake(self, remake: Callable[[], object]) -> None:
        self.remake = remake

    def toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.WindowBlocked:
            self._veil.show()
            self._veil.raise_()
        elif event.type() == QEvent.Type.WindowUnblocked:
            # It may come while a screen is being destroyed, when no child may be looked at.
            QTimer.singleShot(0, self, self._hide_veil)
        return super().event(event)

    def paintEvent(self, _event: QPaintEvent) -> None:
        if self.current is not self.kept_screen:
            with QPainter(self) as painter:
                paint_felt(painter, QRectF(self.rect()))

    def resizeEvent(self, _event: QResizeEvent) -> None:
        self._veil.setGeometry(self.rect())
        self._rescale()

    def closeEvent(self, _event: QCloseEvent) -> None:
        self.closing.emit()
        self._close_sheets()
        write_setting(self.geometry_key, bytes(self.saveGeometry().toBase64().data()).decode())

    def _hide_veil(self) -> None:
        if not (open_sheets(self) or QApplication.activeModalWidget()):
            self._veil.hide()

    def _close_sheets(self) -> None:
        for sheet in open_sheets(self):
            sheet.reject()

    def _follow_settings(self, before: Settings) -> None:
        now = SETTINGS.current
        if now.language != before.language:
            install_translator(now.language)
        if _look_of(now) != _look_of(before):
            self._restyle()

    def _restyle(self) -> None:
        focus = self.focusWidget()
        name = focus.objectName() if focus else ""
        apply_theme(SETTINGS.current.theme, SETTINGS.current.felt)
        self.setProperty("scale", None)
        self._rescale()
        self.remake()
        if name and self.current and (field := self.current.findChild(QWidget, name)):
            field.setFocus()

    def _rescale(self) -> None:
        scale, factor = scale_for(self.size(), SETTINGS.current.text_size / 100)
        if (scale, factor) != (self.property("scale"), self.property("text_factor")):
            self.setProperty("scale", scale)
            self.setProperty("text_factor", factor)
            self.setStyleSheet(style_sheet(scale, factor))
            rescale(self)
            # Screens were resized before the scale changed, and some place their parts by hand.
            for screen in filter(None, map(self._screens.widget, range(self._screens.count()))):
                QCoreApplication.sendEvent(screen, QResizeEvent(self.size(), self.size()))
