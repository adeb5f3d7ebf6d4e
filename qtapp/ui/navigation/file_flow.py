"""Opens a saved game, or says why it cannot be opened."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from qtapp.core.record import BadRecord, Cause, Record, load
from qtapp.games import GAMES
from qtapp.storage.files import FileInUse, set_aside
from qtapp.storage.saved_games import GameFile, find_continuation, is_in_library
from qtapp.ui.navigation.screen_stack import ScreenStack
from qtapp.ui.navigation.table_flow import TableFlow
from qtapp.ui.screens.parts.file_dialogs import offer_continuation, report_bad_file, report_in_use


class FileFlow(QObject):
    """A game of the library goes on in its own file. Any other file is only read."""

    hosted_game_opened = Signal(object, object, object)
    """Carries the record, the match and the file of a network game that this computer hosts."""

    def __init__(self, stack: ScreenStack, tables: TableFlow) -> None:
        super().__init__(stack)
        self._stack, self._tables = stack, tables

    def open(self, path: Path) -> None:
        table = self._tables.screen.table if self._tables.screen else None
        if table and table.path and table.path.resolve() == path.resolve():
            self._tables.rebuild()
            return
        file = None
        try:
            file = GameFile(path) if is_in_library(path) else None
            record = file.load(GAMES) if file else load(path, GAMES)
            match = record.replay()
        except FileInUse:
            report_in_use(self._stack)
        except BadRecord as error:
            if file:
                if error.cause not in (Cause.NEWER, Cause.UNREADABLE):
                    set_aside(path)
                file.release()
                if not table:
                    self._tables.home_requested.emit()
            report_bad_file(self._stack, path, error, self._rescue)
        else:
            play = partial(self._tables.play, record.setup, match, record.extras, file)
            is_over = match.standing.is_over or record.extras.given_up
            if file and record.extras.hosting and not is_over:
                self.hosted_game_opened.emit(record, match, file)
            elif not file and (continuation := find_continuation(record)):
                offer_continuation(self._stack, partial(self.open, continuation), play)
            else:
                play()

    def _rescue(self, record: Record) -> None:
        self._tables.play(record.setup, record.replay(), record.extras, GameFile())
