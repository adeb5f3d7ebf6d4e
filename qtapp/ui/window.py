"""The one window, and the way from screen to screen."""

from PySide6.QtCore import QCoreApplication, QRectF, QSize
from PySide6.QtGui import QCloseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QStackedLayout, QWidget

from qtapp.core.game import AnyGame
from qtapp.core.match import AnyMatch
from qtapp.core.setup import Setup
from qtapp.ui.felt.boxes import rescale
from qtapp.ui.felt.theme import SMALLEST_WINDOW, paint_felt, scale_for, style_sheet
from qtapp.ui.screens.home import HomeScreen
from qtapp.ui.screens.new_game import NewGameScreen
from qtapp.ui.screens.remembered import last_setup, remember
from qtapp.ui.screens.table import TableScreen

translate = QCoreApplication.translate

_USUAL_SIZE = QSize(1440, 900)


class Window(QWidget):
    """Holds the home screen, and at most one form and one table."""

    def __init__(self) -> None:
        super().__init__()
        self.setWindowTitle("Tablée")
        self.setMinimumSize(SMALLEST_WINDOW)
        self.home = HomeScreen()
        self.form: NewGameScreen | None = None
        self.table: TableScreen | None = None
        self._screens = QStackedLayout(self)
        self._screens.setSizeConstraint(QStackedLayout.SizeConstraint.SetNoConstraint)
        self.home.chosen.connect(self.set_table)
        self.resize(_USUAL_SIZE.boundedTo(self.screen().availableSize() * 0.92))
        self._rescale()
        self._go(self.home)

    @property
    def current(self) -> QWidget | None:
        return self._screens.currentWidget()

    def set_table(self, game: AnyGame) -> None:
        """Open the new-game screen. A game in progress waits behind it."""
        warning = ""
        if self.table and not self.table.is_over:
            warning = translate("Window", "Starting gives up the game in progress.")
        self.form = NewGameScreen(self.table.setup if self.table else last_setup(game), warning)
        self.form.started.connect(self._start)
        self.form.left.connect(self._leave_form)
        self._go(self.form)

    def play(self, setup: Setup, match: AnyMatch | None = None) -> TableScreen:
        self._clear()
        table = self.table = TableScreen(setup, match or setup.new_match())
        table.left.connect(self.go_home)
        table.new_game_wanted.connect(lambda: self.set_table(setup.game))
        table.again_wanted.connect(lambda: self.play(table.setup))
        self._go(table)
        table.begin()
        return table

    def go_home(self) -> None:
        self._clear()
        self._go(self.home)

    def paintEvent(self, _event: QPaintEvent) -> None:
        if self.current is not self.table:
            with QPainter(self) as painter:
                paint_felt(painter, QRectF(self.rect()))

    def resizeEvent(self, _event: QResizeEvent) -> None:
        self._rescale()

    def closeEvent(self, _event: QCloseEvent) -> None:
        if self.table:
            self.table.end()

    def _start(self, setup: Setup) -> None:
        remember(setup)
        self.play(setup)

    def _leave_form(self) -> None:
        self._discard(self.form)
        self.form = None
        self._go(self.table or self.home)

    def _go(self, screen: QWidget) -> None:
        if self._screens.indexOf(screen) < 0:
            self._screens.addWidget(screen)
        rescale(screen)
        screen.setGeometry(self.rect())
        self._screens.setCurrentWidget(screen)
        screen.setFocus()

    def _clear(self) -> None:
        if self.table:
            self.table.end()
        self._discard(self.table)
        self._discard(self.form)
        self.form = self.table = None

    def _discard(self, screen: QWidget | None) -> None:
        if screen:
            self._screens.removeWidget(screen)
            screen.hide()
            screen.deleteLater()

    def _rescale(self) -> None:
        scale = scale_for(self.size())
        if scale != self.property("scale"):
            self.setProperty("scale", scale)
            self.setStyleSheet(style_sheet(scale))
            rescale(self)
            if self.table:
                self.table.arrange()
