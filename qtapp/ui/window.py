"""The one window, and the way from screen to screen."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QByteArray, QCoreApplication, QMimeData, QRectF, QSize, Qt
from PySide6.QtGui import (
    QCloseEvent,
    QDragEnterEvent,
    QDropEvent,
    QGuiApplication,
    QKeySequence,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QShortcut,
)
from PySide6.QtWidgets import QStackedLayout, QWidget

from qtapp.core.game import AnyGame
from qtapp.core.match import AnyMatch
from qtapp.core.record import BadRecord, Cause, Record, load
from qtapp.core.setup import Setup
from qtapp.games import GAMES
from qtapp.play.library import GameFile, InUse, is_in_library, sequel_of
from qtapp.play.settings import recall, store
from qtapp.play.sitting import Sitting
from qtapp.play.storage import set_aside
from qtapp.ui.felt.boxes import rescale
from qtapp.ui.felt.keys import Command
from qtapp.ui.felt.preferences import PREFERENCES, Wishes
from qtapp.ui.felt.theme import SMALLEST_WINDOW, adopt_theme, paint_felt, scale_for, style_sheet
from qtapp.ui.language import speak
from qtapp.ui.screens.files import ask_to_open, explain, offer_sequel, say_in_use
from qtapp.ui.screens.home import HomeScreen
from qtapp.ui.screens.remembered import last_setup, remember
from qtapp.ui.screens.saved import SavedScreen, tell_of_damage
from qtapp.ui.screens.sheet import Sheet

if TYPE_CHECKING:
    from qtapp.ui.screens.table import TableScreen

translate = QCoreApplication.translate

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
        self._remake: Callable[[], object] = self.go_home
        """Makes the present screen again, in a new language or theme."""
        for _, key, act in self._commands():
            QShortcut(QKeySequence(key), self, act)
        self.resize(_USUAL_SIZE.boundedTo(self.screen().availableSize() * 0.92))
        self.restoreGeometry(QByteArray.fromBase64(recall("window").encode()))
        self._rescale()
        self.go_home()
        PREFERENCES.changed.connect(self._follow_preferences)
        hints = QGuiApplication.styleHints()
        hints.colorSchemeChanged.connect(self._restyle)
        hints.accessibility().contrastPreferenceChanged.connect(self._restyle)

    @property
    def current(self) -> QWidget | None:
        return self._screens.currentWidget()

    def go_home(self) -> None:
        self._leave_table()
        home = HomeScreen()
        home.chosen.connect(self.set_table)
        home.unfinished.chosen.connect(self.open_file)
        home.saved_wanted.connect(self.show_saved)
        home.settings_wanted.connect(self.show_settings)
        self._go(home, self.go_home)
        tell_of_damage(home, home.unfinished.damaged)

    def show_saved(self) -> None:
        screen = SavedScreen(self.open_file, self.go_home)
        self._go(screen, self.show_saved)
        tell_of_damage(screen, screen.unfinished.damaged + screen.finished.damaged)

    def show_settings(self) -> None:
        from qtapp.ui.screens.settings import SettingsScreen

        self._go(SettingsScreen(self._go_back), self.show_settings)

    def set_table(self, game: AnyGame) -> None:
        from qtapp.ui.screens.new_game import NewGameScreen

        form = NewGameScreen(
            self.table.sitting.setup if self.table else last_setup(game), self._go_back
        )
        form.started.connect(self._start)
        self._go(form, lambda: self.set_table(game))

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
            play = partial(self.play, record.setup, match, record.extras, file)
            if not file and (sequel := sequel_of(record)):
                self.hold_for(offer_sequel(self, partial(self.open_file, sequel), play))
            else:
                play()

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
        store("window", bytes(self.saveGeometry().toBase64().data()).decode())
        self._leave_table()

    def _start(self, setup: Setup, seed: int | None) -> None:
        remember(setup)
        self.play(setup, setup.new_match(seed))

    def _rescue(self, record: Record) -> None:
        self.play(
            record.setup, record.replay(), record.extras, GameFile.new(record.setup.game.name)
        )

    def _show_table(self, sitting: Sitting) -> None:
        from qtapp.ui.screens.table import TableScreen

        table = self.table = TableScreen(sitting, self._commands())
        table.left.connect(self.go_home)
        table.new_game_wanted.connect(lambda: self.set_table(sitting.setup.game))
        table.again_wanted.connect(
            lambda seed: self.play(sitting.setup, sitting.setup.new_match(seed))
        )
        self._go(table, self.rebuild)
        table.board.begin()

    def _leave_table(self) -> None:
        if table := self.table:
            self.table = None
            table.end()
            table.sitting.close()
            table.sitting.setParent(table)

    def _go_back(self) -> None:
        if self.table:
            self.rebuild()
        else:
            self.go_home()

    def _commands(self) -> list[Command]:
        return [
            Command(translate("Window", "Open…"), "Ctrl+O", self._ask_for_file),
            Command(translate("Window", "Settings…"), "Ctrl+,", self.show_settings),
            Command(translate("Window", "Full screen"), "F11", self._toggle_full_screen),
            Command(translate("Window", "Quit"), "Ctrl+Q", self.close),
        ]

    def _ask_for_file(self) -> None:
        dialog = ask_to_open(self, self.open_file)
        if self.table:
            self.table.wait_for(dialog)

    def _toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def _follow_preferences(self, before: Wishes) -> None:
        now = PREFERENCES.now
        if now.pace != before.pace and self.table:
            self.table.sitting.set_pace(now.pace)
        if now.language != before.language:
            speak(now.language)
        if (now.language, now.theme, now.large_pieces) != (
            before.language,
            before.theme,
            before.large_pieces,
        ):
            self._restyle()

    def _restyle(self) -> None:
        focus = self.focusWidget()
        name = focus.objectName() if focus else ""
        adopt_theme(PREFERENCES.now.theme)
        self.setProperty("scale", None)
        self._rescale()
        self._remake()
        if name and self.current and (field := self.current.findChild(QWidget, name)):
            field.setFocus()

    def _go(self, screen: QWidget, remake: Callable[[], object]) -> None:
        """Show a screen, and throw away every other but the table."""
        self._remake = remake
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
