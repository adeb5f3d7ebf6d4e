"""A guest's screens: the form, the lobby, and each match that the host deals."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from qtapp.core.errors import BadInput
from qtapp.games import GAMES
from qtapp.net.address import Address
from qtapp.net.discovery import NearbyTable
from qtapp.net.guest import Guest
from qtapp.net.guest_bot import GuestBot
from qtapp.net.guest_table import GuestTable
from qtapp.net.messages import State
from qtapp.storage.files import FileInUse, LockedFile
from qtapp.storage.settings_file import read_setting, write_setting
from qtapp.storage.tickets import read_ticket
from qtapp.table.client import Client
from qtapp.ui.navigation.screen_stack import ScreenStack
from qtapp.ui.navigation.table_flow import TableFlow
from qtapp.ui.screens.far_away.connecting import ConnectingScreen
from qtapp.ui.screens.far_away.seat_menu import seat_menu
from qtapp.ui.screens.join import JoinForm, JoinScreen
from qtapp.ui.screens.lobby import GuestLobby
from qtapp.ui.screens.parts import network_text
from qtapp.ui.screens.parts.file_dialogs import report_in_use
from qtapp.ui.screens.parts.notice import NetworkParts


class JoinFlow(QObject):
    """Follows the host: it shows the lobby once there is a seat, and the table once a game."""

    join_failed = Signal(object)
    """Carries a guest that gave up without ever having had a seat."""

    def __init__(self, stack: ScreenStack, tables: TableFlow) -> None:
        super().__init__(stack)
        self._stack, self._tables = stack, tables
        self.guest: Guest | None = None
        self._match: GuestTable | None = None
        self._level: str | None = None
        self._typed = JoinForm(read_setting("network/name"), read_setting("network/address"))
        tables.cleared.connect(self._close)

    def show_form(self) -> JoinScreen:
        form = JoinScreen(self._typed)
        form.edited.connect(self._note_typed)
        form.join_requested.connect(self._join_from_form)
        form.back_requested.connect(self._leave)
        if self.guest:
            form.address.setText(network_text.short_address(self.guest.address))
            form.follow(self.guest)
        self._stack.show_screen(form, self._show_screen)
        return form

    def join(
        self,
        address: Address,
        code: str,
        name: str,
        level: str | None = None,
        ticket_path: Path | None = None,
        announced: NearbyTable | None = None,
    ) -> None:
        """With a `level`, the computer plays the seat."""
        self._tables.clear()
        self.guest, self._level = (
            Guest(GAMES, address, code, name, self, ticket_path, announced),
            level,
        )
        self.guest.changed.connect(self._follow)
        self.guest.received.connect(self._receive)
        if isinstance(form := self._stack.current, JoinScreen):
            form.follow(self.guest)
        else:
            self._show_screen()

    def rejoin(self, path: Path) -> None:
        try:
            with LockedFile(path):
                ticket = read_ticket(path)
            if ticket:
                self.join(Address.read(ticket.address), ticket.code, ticket.name, ticket_path=path)
        except FileInUse:
            report_in_use(self._stack)
        except BadInput:
            self.show_form()

    def _note_typed(self, typed: JoinForm) -> None:
        self._typed = typed

    def _join_from_form(
        self, address: Address, code: str, name: str, announced: NearbyTable | None
    ) -> None:
        write_setting("network/name", name)
        write_setting("network/address", network_text.short_address(address))
        self.join(address, code, name, announced=announced)

    def _leave(self) -> None:
        self._typed = self._typed._replace(code="")
        if self.guest:
            self._tables.home_requested.emit()
        else:
            self._tables.go_back()

    def _show_screen(self) -> None:
        if self.guest and self.guest.is_at_a_server:
            screen = ConnectingScreen(self.guest)
            screen.back_requested.connect(self._leave)
            self._stack.show_screen(screen, self._show_screen)
        elif self.guest and self.guest.setup and not self.guest.has_given_up:
            lobby = GuestLobby(self.guest, self.guest.setup)
            lobby.back_requested.connect(self._leave)
            self._stack.show_screen(lobby, self._show_screen)
        else:
            self.show_form()

    def _follow(self) -> None:
        guest, screen = self.guest, self._stack.current
        if guest and guest.is_seated:
            self._typed = self._typed._replace(code="")
        if self._match:
            self._match.follow_guest()
        if not guest or self._match:
            return
        if isinstance(screen, JoinScreen) and not guest.is_seated:
            screen.follow(guest)
        elif isinstance(screen, JoinScreen) or guest.has_given_up:
            self._show_screen()
        if guest.has_given_up and not guest.setup:
            self.join_failed.emit(guest)

    def _receive(self, message: object) -> None:
        guest, match = self.guest, self._match
        assert guest is not None
        try:
            if isinstance(message, State) and not (
                match and match.referee.match_id == message.match
            ):
                self._open(guest, message)
            elif match:
                match.receive(message)
        except BadInput as error:
            guest.drop_invalid(error)

    def _open(self, guest: Guest, first: State) -> None:
        """What the computer plays counts in nobody's record."""
        tables, level = self._tables, self._level
        results = None if level else tables.dealer.results
        self._match = GuestTable(guest, first, tables.scheduler, results)
        table = self._match.table
        client = Client(table, table.setup.humans)
        if level and level in table.game.levels:
            GuestBot(client, self._match.referee, level, is_declared=guest.is_at_a_server)
        come_back = partial(self.join, guest.address, guest.ticket.code, "", level)
        notice = partial(network_text.guest_notice, guest, table, come_back)
        tables.open(client, NetworkParts(notice, menu=partial(seat_menu, guest, table)))

    def _close(self) -> None:
        if self.guest:
            self.guest.close()
            self.guest.deleteLater()
        self.guest = self._match = None
