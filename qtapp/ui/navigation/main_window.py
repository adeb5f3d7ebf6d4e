"""The main window: its actions, and the home screen."""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QMimeData, Qt
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent

from qtapp.games import GAMES
from qtapp.learning.people import Person
from qtapp.storage.unrecorded import unrecorded_games
from qtapp.text.language import translate
from qtapp.ui.navigation.screen_stack import ScreenStack
from qtapp.ui.screens.home.screen import HomeScreen
from qtapp.ui.screens.parts.file_dialogs import ask_to_open
from qtapp.ui.screens.parts.game_list import report_damaged_files
from qtapp.ui.screens.parts.loss_sheet import report_losses
from qtapp.ui.screens.parts.pin_sheets import with_pin
from qtapp.ui.widgets.actions import IN_MENU, add_action
from qtapp.ui.widgets.sheet import UNDER_SHEETS

if TYPE_CHECKING:
    from qtapp.ui.navigation.flows import Flows

_FULL_SCREEN = "Ctrl+Meta+F" if sys.platform == "darwin" else "F11"
"""On a Mac, F11 shows the desktop. Qt calls its Command key Ctrl, and its Control key Meta."""


class MainWindow(ScreenStack):
    """It opens at the home screen."""

    def __init__(self) -> None:
        super().__init__()
        self.setAcceptDrops(True)
        add_action(self, "", lambda: ask_to_open(self, self.open_file), "Ctrl+O")
        add_action(self, "", lambda: self.flows.show_settings(), "Ctrl+,").setProperty(
            IN_MENU, True
        )
        full_screen = add_action(self, "", self.toggle_full_screen, _FULL_SCREEN)
        full_screen.setProperty(UNDER_SHEETS, True)
        full_screen.setProperty(IN_MENU, True)
        add_action(self, "", self._quit, "Ctrl+Q").setProperty(UNDER_SHEETS, True)
        self._name_actions()
        self._flows: Flows | None = None
        self.go_home()

    @property
    def flows(self) -> "Flows":
        if self._flows is None:
            # The home screen should not wait for all the others to load.
            from qtapp.ui.navigation.flows import Flows  # noqa: PLC0415

            self._flows = Flows(self)
            self._flows.tables.home_requested.connect(self.go_home)
        return self._flows

    def go_home(self) -> None:
        if not self._leave(self.go_home):
            return
        if unrecorded_games():
            self.flows.tables.dealer.results.catch_up()
        self._show_home(None)

    def _show_home(self, person: Person | None) -> None:
        home = HomeScreen(person, self.actions())
        if self._flows and self._flows.is_teaching:
            home.note_class_under_way()
        me, first = home.person, next(iter(GAMES))
        home.person_chosen.connect(self._show_home)
        home.play_requested.connect(lambda name: self.flows.new_games.deal_for(GAMES[name], me))
        home.more_requested.connect(lambda name: self.flows.choices.show_circuit(GAMES[name], me))
        home.task_chosen.connect(lambda task: self.flows.begin(me, task))
        home.file_chosen.connect(self.open_file)
        home.together_requested.connect(lambda: self.flows.choices.show_together(me, GAMES[first]))
        home.progress_requested.connect(lambda: self.flows.learning.show_progress(me))
        home.class_requested.connect(lambda: with_pin(self, self.flows.network.classes.show_class))
        home.saved_games_requested.connect(lambda: self.flows.show_saved_games())
        self.show_screen(home, self.go_home)
        report_damaged_files(home, home.damaged)
        # A repair leaves finished games to be entered again, which going home does.
        report_losses(home, self.go_home)

    def open_file(self, path: Path) -> None:
        self.flows.open_file(path)

    def remake_table(self) -> None:
        self.flows.tables.rebuild()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.LanguageChange:
            self._name_actions()
        super().changeEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if _first_file(event.mimeData()):
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        if path := _first_file(event.mimeData()):
            self.open_file(path)

    def closeEvent(self, event: QCloseEvent) -> None:
        is_held = event.spontaneous() and self._asks_about_pupils()
        event.setAccepted(not is_held and self._leave(self.close))
        if event.isAccepted():
            super().closeEvent(event)

    def _quit(self) -> None:
        if not self._asks_about_pupils():
            self.close()

    def _asks_about_pupils(self) -> bool:
        """Ask before quitting if some are at work, and say whether it did."""
        live = self._flows.network.live if self._flows and self._flows.is_teaching else None
        if live and live.has_pupils_at_work:
            live.ask_to_stop(self.close)
            return True
        return False

    def _leave(self, again: Callable[[], object]) -> bool:
        """End whatever is going on, unless the player must first be asked about unsaved moves."""
        if self._flows and not self._flows.tables.may_close(again):
            return False
        if self._flows:
            self._flows.tables.clear()
        return True

    def _name_actions(self) -> None:
        names = (
            translate("Window", "Open…"),
            translate("Window", "Settings…"),
            translate("Window", "Full screen"),
            translate("Window", "Quit"),
        )
        for action, name in zip(self.actions(), names, strict=False):
            action.setText(name)


def _first_file(dropped: QMimeData) -> Path | None:
    return next((Path(url.toLocalFile()) for url in dropped.urls() if url.isLocalFile()), None)
