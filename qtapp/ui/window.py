"""The one window, and the way from screen to screen."""

from collections.abc import Callable, Mapping
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QCoreApplication, QMimeData, Qt, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QDialog, QWidget

from qtapp.core.fields import optional
from qtapp.core.game import AnyGame
from qtapp.core.match import AnyMatch
from qtapp.core.record import HOSTING, BadRecord, Cause, Record, load
from qtapp.core.setup import Setup
from qtapp.games import GAMES
from qtapp.play.library import GameFile, is_in_library, sequel_of
from qtapp.play.storage import InUse, set_aside
from qtapp.play.tickets import is_ticket
from qtapp.ui.felt.keys import Command
from qtapp.ui.felt.preferences import PREFERENCES, Wishes
from qtapp.ui.screens.files import ask_to_open, explain, offer_sequel, say_in_use
from qtapp.ui.screens.home import HomeScreen, Ways
from qtapp.ui.screens.remembered import knows_of_lessons, last_setup, note_lessons_offered, remember
from qtapp.ui.screens.saved import SavedScreen, tell_of_damage
from qtapp.ui.screens.sheet import Sheet
from qtapp.ui.shell import Shell

if TYPE_CHECKING:
    from qtapp.play.sitting import Sitting
    from qtapp.ui.hosting import Hosting
    from qtapp.ui.joining import Joining
    from qtapp.ui.learning import Learning
    from qtapp.ui.puzzling import Puzzling
    from qtapp.ui.screens.table import TableScreen

translate = QCoreApplication.translate


class Window(Shell):
    """A table waits behind other screens, until the home screen or another game closes it.

    What the home screen does not need is imported when it is first used, to start quickly.
    """

    cleared = Signal()
    """Whatever was going on, at a table or in a lobby, is over."""

    table: "TableScreen | None" = None

    def __init__(self) -> None:
        super().__init__()
        self.setAcceptDrops(True)
        for _, key, act in self._commands():
            QShortcut(QKeySequence(key), self, act)
        self.go_home()
        PREFERENCES.changed.connect(self._follow_pace)

    @cached_property
    def hosting(self) -> "Hosting":
        from qtapp.ui.hosting import Hosting

        return Hosting(self)

    @cached_property
    def joining(self) -> "Joining":
        from qtapp.ui.joining import Joining

        return Joining(self)

    @cached_property
    def learning(self) -> "Learning":
        from qtapp.ui.learning import Learning

        return Learning(self)

    @cached_property
    def puzzling(self) -> "Puzzling":
        from qtapp.ui.puzzling import Puzzling

        return Puzzling(self)

    def waiting_screen(self) -> QWidget | None:
        return self.table

    def go_home(self) -> None:
        self.clear()
        ways = Ways(
            host=partial(self.set_table, hosted=True),
            join=lambda: self.joining.show_form(),
            lessons=lambda game: self.learning.show_lesson(game),
            puzzles=lambda: self.puzzling.show_choice(),
            solve=lambda game: self.learning.enter_table(game),
            progress=lambda: self.learning.show_progress(),
            saved=self.show_saved,
            settings=self.show_settings,
        )
        home = HomeScreen(ways)
        home.chosen.connect(self.set_table)
        home.unfinished.chosen.connect(self.open_file)
        self.go(home, self.go_home)
        tell_of_damage(home, home.unfinished.damaged)

    def go_back(self) -> None:
        if self.table:
            self.rebuild()
        else:
            self.go_home()

    def show_saved(self) -> None:
        screen = SavedScreen(self.open_file, self.go_home)
        self.go(screen, self.show_saved)
        tell_of_damage(screen, screen.unfinished.damaged + screen.finished.damaged)

    def show_settings(self, back: Callable[[], object] | None = None) -> None:
        from qtapp.ui.screens.settings import SettingsScreen

        if back or not isinstance(self.current, SettingsScreen):
            back = back or self.way_back()
            self.go(SettingsScreen(back), partial(self.show_settings, back))

    def set_table(self, game: AnyGame, *, hosted: bool = False) -> None:
        from qtapp.ui.screens.new_game import NewGameScreen

        setup = self.table.sitting.setup if self.table else last_setup(game, hosted=hosted)
        form = NewGameScreen(setup, self.go_back)
        form.started.connect(self._start_from_form)
        self.go(form, partial(self.set_table, game, hosted=hosted))

    def start(self, setup: Setup, seed: int | None = None) -> None:
        """Deal, or with guests open a lobby."""
        if setup.guests:
            self.hosting.invite(setup, seed)
        else:
            self.play(setup, setup.new_match(seed))

    def play(
        self,
        setup: Setup,
        match: AnyMatch,
        extras: Mapping[str, Any] | None = None,
        file: GameFile | None = None,
    ) -> None:
        """A network game that is not over goes on around this screen."""
        from qtapp.play.own_sitting import OwnSitting

        self.clear()
        setup = setup if match.standing.is_over else setup.around_one_screen()
        self.sit(OwnSitting(setup, match, self, extras, file))

    def sit(self, sitting: "Sitting") -> None:
        self.leave_table()
        sitting.save()
        sitting.finished.connect(
            lambda: self.learning.note_result(sitting) if sitting.credited else None
        )
        self._show_table(sitting)

    def leave_table(self) -> None:
        if table := self.table:
            self.table = None
            table.end()
            table.sitting.close()
            table.sitting.setParent(table)

    def clear(self) -> None:
        self.leave_table()
        self.cleared.emit()

    def open_file(self, path: Path) -> None:
        """A game of the library goes on in its own file. Any other file is only read."""
        if is_ticket(path):
            self.joining.come_back(path)
        elif not (self.table and self.table.sitting.is_kept_in(path)):
            self._open_game(path)

    def rebuild(self) -> None:
        """Make the table anew from its sitting, whatever state its widgets were left in."""
        if table := self.table:
            table.end()
            self.table = None
            self._show_table(table.sitting)

    def hold_for(self, cover: Sheet | QDialog) -> None:
        if self.table:
            self.table.wait_for(cover)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if _first_file(event.mimeData()):
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        if path := _first_file(event.mimeData()):
            self.open_file(path)

    def closeEvent(self, event: QCloseEvent) -> None:
        super().closeEvent(event)
        self.clear()

    def _start_from_form(self, setup: Setup, seed: int | None) -> None:
        remember(setup)
        self.start(setup, seed)
        if self.table and setup.humans and not knows_of_lessons(setup.game):
            note_lessons_offered(setup.game)
            self.table.offer_lessons(lambda: self.learning.show_lesson(setup.game))

    def _open_game(self, path: Path) -> None:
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
            is_over = match.standing.is_over or optional(record.extras, "given_up", False)
            if file and HOSTING in record.extras and not is_over:
                self.hosting.resume(record, match, file)
            elif not file and (sequel := sequel_of(record)):
                self.hold_for(offer_sequel(self, partial(self.open_file, sequel), play))
            else:
                play()

    def _rescue(self, record: Record) -> None:
        self.play(
            record.setup, record.replay(), record.extras, GameFile.new(record.setup.game.name)
        )

    def _show_table(self, sitting: "Sitting") -> None:
        from qtapp.ui.screens.table import TableScreen

        table = self.table = TableScreen(sitting, self._commands())
        table.review_wanted.connect(lambda record: self.learning.review(record))
        table.left.connect(self.go_home)
        table.new_game_wanted.connect(lambda: self.set_table(sitting.setup.game))
        table.again_wanted.connect(lambda seed: self._play_again(sitting.setup, seed))
        self.go(table, self.rebuild)
        table.board.begin()

    def _play_again(self, setup: Setup, seed: int | None) -> None:
        if setup.guests and self.hosting.host:
            self.hosting.deal(seed)
        else:
            self.start(setup, seed)

    def _commands(self) -> list[Command]:
        return [
            Command(translate("Window", "Open…"), "Ctrl+O", self._ask_for_file),
            Command(translate("Window", "Settings…"), "Ctrl+,", lambda: self.show_settings()),
            Command(translate("Window", "Full screen"), "F11", self.toggle_full_screen),
            Command(translate("Window", "Quit"), "Ctrl+Q", self.close),
        ]

    def _ask_for_file(self) -> None:
        self.hold_for(ask_to_open(self, self.open_file))

    def _follow_pace(self, before: Wishes) -> None:
        if PREFERENCES.now.pace != before.pace and self.table:
            self.table.sitting.set_pace(PREFERENCES.now.pace)


def _first_file(dropped: QMimeData) -> Path | None:
    return next((Path(url.toLocalFile()) for url in dropped.urls() if url.isLocalFile()), None)
