"""The host's screens: the lobby, the table, and the table again after a restart."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, Qt, Signal

from qtapp.core.errors import BadInput
from qtapp.core.match import AnyMatch
from qtapp.core.record import Extras, Record
from qtapp.core.setup import Setup
from qtapp.net.address import default_bind
from qtapp.net.host import Host
from qtapp.net.host_config import HostConfig
from qtapp.net.hosted_table import HostedTable
from qtapp.net.listening import CannotListen
from qtapp.net.messages import DisconnectReason
from qtapp.storage.saved_games import GameFile
from qtapp.table.client import Client, Role
from qtapp.table.table import Saver
from qtapp.text.language import translate
from qtapp.ui.navigation.screen_stack import ScreenStack
from qtapp.ui.navigation.table_flow import TableFlow
from qtapp.ui.registry import presentation_of
from qtapp.ui.screens.devices_sheet import DevicesSheet
from qtapp.ui.screens.lobby import HostLobby
from qtapp.ui.screens.parts import network_text
from qtapp.ui.screens.parts.notice import NetworkParts
from qtapp.ui.screens.parts.seat_request import SeatRequests
from qtapp.ui.widgets.labels import Label
from qtapp.ui.widgets.sheet import Sheet


class HostFlow(QObject):
    """The app listens while this has a `host`, and at no other time."""

    new_game_requested = Signal(object)
    """Carries the game whose lobby was left."""

    def __init__(self, stack: ScreenStack, tables: TableFlow) -> None:
        super().__init__(stack)
        self._stack, self._tables = stack, tables
        self.host: Host | None = None
        self._seed: int | None = None
        tables.cleared.connect(self._close)

    def invite(self, setup: Setup, seed: int | None) -> None:
        """If a lobby is open already, its guests find the new one by themselves."""
        config = HostConfig()
        if self.host and not self.host.has_begun:
            config, self.host.close_reason = (
                replace(self.host.config, keys={}),
                DisconnectReason.ADJOURNED,
            )
        try:
            self.open_lobby(setup, seed, config)
        except CannotListen as error:
            self._explain(error).open()

    def open_lobby(
        self, setup: Setup, seed: int | None, config: HostConfig, *, starts_when_full: bool = False
    ) -> None:
        """Raises `CannotListen`."""
        self._tables.clear()
        self.host, self._seed = self._listen(setup, config), seed
        if starts_when_full:
            self.host.changed.connect(self._start_if_full, Qt.ConnectionType.QueuedConnection)
        self._show_lobby()

    def deal(self, seed: int | None) -> None:
        """Start a match for whoever has a seat, or go back to the lobby if some have left."""
        if host := self.host:
            self._tables.close()
            if (ready := self._tables.dealer.results.ready_to_deal(host.setup)) != host.setup:
                host.set_setup(ready)
            if host.has_begun and host.presence.away:
                self._seed = seed
                host.reopen()
                self._show_lobby()
            elif host.setup.guests:
                self.open_match(host, host.setup.new_match(seed))
            else:
                self._tables.play(host.setup, host.setup.new_match(seed))

    def resume(
        self, record: Record, match: AnyMatch, file: GameFile, *, at_new_address: bool = False
    ) -> None:
        """Listen at the address that the guests are still trying, unless `at_new_address`."""
        try:
            config = HostConfig.from_json(record.extras.hosting)
        except BadInput:
            self._tables.play(record.setup, match, record.extras, file)
            return
        self._tables.clear()
        try:
            config = replace(config, bind=default_bind(), port=None) if at_new_address else config
            self.host = self._listen(record.setup, config)
        except CannotListen as error:
            sheet = self._explain(error)
            if not at_new_address:
                move = partial(self.resume, record, match, file, at_new_address=True)
                sheet.add_button(
                    translate("Network", "Open it at another address"), move, "primary"
                )
            # Writing takes the lock again, if the table does move.
            file.release()
            sheet.open()
        else:
            self.open_match(self.host, match, record.extras, file)

    def _listen(self, setup: Setup, config: HostConfig) -> Host:
        people, look = (
            self._tables.dealer.results.store.people,
            presentation_of(setup.game).page_look(),
        )
        host = Host(people().refreshed(setup), config, self, look, people)
        SeatRequests(host, self._stack)
        return host

    def open_match(
        self, host: Host, match: AnyMatch, saved: Extras | None = None, file: Saver | None = None
    ) -> None:
        """The table is announced during a match too, for guests who must find it again."""
        table = self._tables.dealer.open(host.setup, match, saved, file, host.attendance)
        host.announce(HostedTable(host, table))

        def play_here(seat: int) -> None:
            record = table.record(is_autosave=True)
            self._tables.close()
            host.release_seat(seat, to_this_screen=True)
            self.open_match(host, match, record.extras if record else None, table.saver)

        role = Role(may_pause=True, may_deal=True, may_seat_guests=True)
        notice = partial(network_text.host_notice, host, table)
        network = NetworkParts(notice, partial(DevicesSheet, host, play_here))
        self._tables.open(Client(table, table.setup.humans, role), network)

    def _show_lobby(self) -> None:
        if host := self.host:
            lobby = HostLobby(host)
            lobby.start_requested.connect(self._start_if_full)
            lobby.back_requested.connect(lambda: self.new_game_requested.emit(host.setup.game))
            lobby.network_changed.connect(self._show_lobby)
            self._stack.show_screen(lobby, self._show_lobby)

    def _start_if_full(self) -> None:
        if self.host and not (self.host.has_begun or self.host.presence.away):
            self.deal(self._seed)

    def _explain(self, error: CannotListen) -> Sheet:
        self._tables.home_requested.emit()
        title = translate("Network", "The table cannot be opened")
        sheet = Sheet(
            self._stack, title, Label(network_text.listen_failure(error), "lead", wraps=True)
        )
        return sheet.add_button(translate("Sheet", "Close"))

    def _close(self) -> None:
        if self.host:
            self.host.close()
            self.host = None
