"""Opens and closes the match that is being played, and shows its table screen."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Signal

from qtapp.core.match import AnyMatch
from qtapp.core.record import Extras
from qtapp.core.setup import Setup
from qtapp.play.dealer import Dealer
from qtapp.play.scheduler import QtScheduler
from qtapp.storage.saved_games import GameFile
from qtapp.storage.settings import SETTINGS, Settings
from qtapp.table.client import Client, Role
from qtapp.ui.navigation.screen_stack import ScreenStack
from qtapp.ui.screens.parts.file_dialogs import ask_about_unsaved
from qtapp.ui.screens.parts.notice import NetworkParts
from qtapp.ui.screens.table.screen import TableScreen


class TableFlow(QObject):
    """The table waits behind other screens, until `close` or `clear`."""

    cleared = Signal()
    """Whatever was going on, at a table, in a lobby or in a lesson, is over."""
    home_requested = Signal()
    new_game_requested = Signal(object)
    """Carries the game."""
    replay_requested = Signal(object, object)
    """Carries the setup, and the number of the deal or None."""
    opponent_requested = Signal(object, object, str)
    """Carries the game, the person, and the character that they are to play."""
    review_requested = Signal(object, object)
    """Carries the saved game, and how many moves come before the turn to show, or None."""

    def __init__(self, stack: ScreenStack) -> None:
        super().__init__(stack)
        self._stack, self.scheduler = stack, QtScheduler(self)
        self.dealer = Dealer(self.scheduler)
        self.screen: TableScreen | None = None
        self.origin: Callable[[], object] | None = None
        """Shows the screen from which the present one was reached, unless that is home."""
        self._show_lessons: Callable[[], object] | None = None
        SETTINGS.changed.connect(self._follow_settings)
        stack.closing.connect(self.dealer.results.finish_now)

    def play(
        self,
        setup: Setup,
        match: AnyMatch,
        saved: Extras | None = None,
        file: GameFile | None = None,
    ) -> None:
        """Open a match at this screen alone."""
        self.clear()
        table = self.dealer.open(setup, match, saved, file)
        seats = table.setup.humans
        is_alone = len(seats) == 1 and not (table.setup.guests or table.extras.given_up)
        role = Role(may_pause=True, may_deal=True, may_take_back=is_alone)
        self.open(Client(table, seats, role), NetworkParts())

    def open(self, client: Client, network: NetworkParts) -> None:
        self.close()
        client.table.set_keeps_tidy(SETTINGS.current.tidy_table)
        client.table.autosave.save()
        self._show(client, network)

    def offer_lessons(self, show: Callable[[], object]) -> None:
        """At the open table, until the player's first move."""
        self._show_lessons = show
        if self.screen:
            self.screen.offer_lessons(show)

    def rebuild(self) -> None:
        """Make the table screen anew from its client."""
        if screen := self.screen:
            screen.end()
            self._show(screen.client, screen.network)

    def go_back(self) -> None:
        """To the table if there is one, or else to the origin or home."""
        if self.screen:
            self.rebuild()
        elif self.origin:
            self.origin()
        else:
            self.home_requested.emit()

    def may_close(self, again: Callable[[], object]) -> bool:
        """If moves cannot be saved, ask what to do, and call `again` once the table may close."""
        table = self.screen.table if self.screen else None
        if table and not (table.autosave.is_saving or table.autosave.save()):
            if table.has_unsaved_moves:
                ask_about_unsaved(self._stack, table, again)
            return not table.has_unsaved_moves
        return True

    def close(self) -> None:
        if screen := self.screen:
            self.screen = self._stack.kept_screen = self._show_lessons = None
            screen.end()
            screen.table.close()

    def clear(self) -> None:
        self.close()
        self.origin = None
        self.cleared.emit()

    def _show(self, client: Client, network: NetworkParts) -> None:
        screen = TableScreen(client, network, self._stack.actions())
        self.screen = self._stack.kept_screen = screen
        table, sheets = client.table, screen.sheets
        screen.commands.home.triggered.connect(self.home_requested)
        screen.commands.new_game.triggered.connect(lambda: self.new_game_requested.emit(table.game))
        sheets.home_requested.connect(self.home_requested)
        sheets.review_requested.connect(lambda at: self.review_requested.emit(table.record(), at))
        sheets.replay_requested.connect(lambda seed: self.replay_requested.emit(table.setup, seed))
        sheets.opponent_requested.connect(partial(self.opponent_requested.emit, table.game))
        self._stack.show_screen(screen, self.rebuild)
        if self._show_lessons:
            screen.offer_lessons(self._show_lessons)
        screen.begin()

    def _follow_settings(self, before: Settings) -> None:
        if screen := self.screen:
            screen.table.set_keeps_tidy(SETTINGS.current.tidy_table)
            if SETTINGS.current.pace != before.pace and screen.client.role.may_pause:
                screen.table.set_pace(SETTINGS.current.pace)
