"""The one window, and the way from screen to screen."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from PySide6.QtCore import QMimeData, QRectF, QSize, Qt
from PySide6.QtGui import (
    QCloseEvent,
    QDragEnterEvent,
    QDropEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
)
from PySide6.QtWidgets import QStackedLayout, QWidget

from qtapp.core.game import AnyGame
from qtapp.core.match import AnyMatch
from qtapp.core.record import BadRecord, Cause, Record, load
from qtapp.core.setup import Setup
from qtapp.games import GAMES
from qtapp.play.library import GameFile, InUse, is_in_library
from qtapp.play.sitting import Sitting
from qtapp.play.storage import set_aside
from qtapp.ui.felt.boxes import rescale
from qtapp.ui.felt.theme import SMALLEST_WINDOW, paint_felt, scale_for, style_sheet
from qtapp.ui.screens.files import explain, say_in_use
from qtapp.ui.screens.home import HomeScreen
from qtapp.ui.screens.new_game import NewGameScreen
from qtapp.ui.screens.remembered import last_setup, remember
from qtapp.ui.screens.saved import SavedScreen, tell_of_damage
from qtapp.ui.screens.sheet import Sheet
from qtapp.ui.screens.table import TableScreen

_USUAL_SIZE = QSize(1440, 900)


class Window(QWidget):
    """Shows one screen. A table waits behind the new-game screen, and is closed by any other."""

    def __init__(self) -> None:
        super().__init__()
        self.setWindowTitle("Tablée")
        self.setMinimumSize(SMALLEST_WINDOW)
        self.setAcceptDrops(True)
        self.table: TableScreen | None = None
        self._screens = QStackedLayout(self)
        self._screens.setSizeConstraint(QStackedLayout.SizeConstraint.SetNoConstraint)
        self.resize(_USUAL_SIZE.boundedTo(self.screen().availableSize() * 0.92))
        self._rescale()
        self.go_home()

    @property
    def current(self) -> QWidget | None:
        return self._screens.currentWidget()

    def go_home(self) -> None:
        self._leave_table()
        home = HomeScreen()
        home.chosen.connect(self.set_table)
        home.unfinished.chosen.connect(self.open_file)
        home.saved_wanted.connect(self.show_saved)
        self._go(home)
        tell_of_damage(home, home.unfinished.damaged)

    def show_saved(self) -> None:
        screen = SavedScreen(self.open_file, self.go_home)
        self._go(screen)
        tell_of_damage(screen, screen.unfinished.damaged + screen.finished.damaged)

    def set_table(self, game: AnyGame) -> None:
        form = NewGameScreen(self.table.sitting.setup if self.table else last_setup(game))
        form.started.connect(self._start)
        form.left.connect(lambda: self._go(self.table) if self.table else self.go_home())
        self._go(form)

    def play(
        self,
        setup: Setup,
        match: AnyMatch,
        extras: Mapping[str, Any] | None = None,
        file: GameFile | None = None,
    ) -> None:
        self._leave_table()
        sitting = Sitting(setup, match, self, extras, file)
        sitting.save()
        self._show_table(sitting)

    def open_file(self, path: Path) -> None:
        """A game of the library goes on in its own file. Any other file is only read."""
        if self.table and self.table.sitting.is_kept_in(path):
            return
        file = None
        try:
            file = GameFile(path) if is_in_library(path) else None
            record = load(path, GAMES)
            match = record.replay()
        except InUse:
            self.hold_for(say_in_use(self))
        except BadRecord as error:
            if file:
                if error.cause not in (Cause.NEWER, Cause.UNREADABLE):
                    set_aside(path)
                file.release()
                if not self.table:
                    self.go_home()
            self.hold_for(explain(self, path, error, self._rescue))
        else:
            self.play(record.setup, match, record.extras, file)

    def rebuild(self) -> None:
        """Make the table anew from its sitting, whatever state its widgets were left in."""
        if table := self.table:
            table.end()
            self.table = None
            self._show_table(table.sitting)

    def hold_for(self, sheet: Sheet) -> None:
        if self.table:
            self.table.wait_for(sheet)

    def paintEvent(self, _event: QPaintEvent) -> None:
        if self.current is not self.table:
            with QPainter(self) as painter:
                paint_felt(painter, QRectF(self.rect()))

    def resizeEvent(self, _event: QResizeEvent) -> None:
        self._rescale()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if _first_file(event.mimeData()):
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        if path := _first_file(event.mimeData()):
            self.open_file(path)

    def closeEvent(self, _event: QCloseEvent) -> None:
        self._leave_table()

    def _start(self, setup: Setup, seed: int | None) -> None:
        remember(setup)
        self.play(setup, setup.new_match(seed))

    def _rescue(self, record: Record) -> None:
        self.play(
            record.setup, record.replay(), record.extras, GameFile.new(record.setup.game.name)
        )

    def _show_table(self, sitting: Sitting) -> None:
        table = self.table = TableScreen(sitting)
        table.left.connect(self.go_home)
        table.file_chosen.connect(self.open_file)
        table.new_game_wanted.connect(lambda: self.set_table(sitting.setup.game))
        table.again_wanted.connect(
            lambda seed: self.play(sitting.setup, sitting.setup.new_match(seed))
        )
        self._go(table)
        table.board.begin()

    def _leave_table(self) -> None:
        if table := self.table:
            self.table = None
            table.end()
            table.sitting.close()
            table.sitting.setParent(table)

    def _go(self, screen: QWidget) -> None:
        """Show a screen, and throw away every other but the table."""
        for old in self.findChildren(QWidget, options=Qt.FindChildOption.FindDirectChildrenOnly):
            if isinstance(old, Sheet):
                old.dismiss()
            elif self._screens.indexOf(old) >= 0 and old not in (screen, self.table):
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

    def _rescale(self) -> None:
        scale = scale_for(self.size())
        if scale != self.property("scale"):
            self.setProperty("scale", scale)
            self.setStyleSheet(style_sheet(scale))
            rescale(self)
            if self.table:
                self.table.arrange()


def _first_file(dropped: QMimeData) -> Path | None:
    return next((Path(url.toLocalFile()) for url in dropped.urls() if url.isLocalFile()), None)
