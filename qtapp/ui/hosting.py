"""The host's way through the screens: the lobby, the table, and the table again after a restart."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication, QObject, Qt

from qtapp.core.errors import BadInput
from qtapp.core.match import AnyMatch
from qtapp.core.record import HOSTING, Record
from qtapp.core.setup import Setup
from qtapp.net.address import usual_bind
from qtapp.net.door import CannotListen
from qtapp.net.host import Host
from qtapp.net.hosted import HostedSitting
from qtapp.net.messages import Trouble
from qtapp.net.venue import Venue
from qtapp.play.library import GameFile
from qtapp.ui.felt.widgets import Label
from qtapp.ui.screens.network import words
from qtapp.ui.screens.network.lobby import HostLobby
from qtapp.ui.screens.sheet import Sheet

if TYPE_CHECKING:
    from qtapp.ui.window import Window

translate = QCoreApplication.translate


class Hosting(QObject):
    """The app listens while this has a `host`, and at no other time."""

    def __init__(self, window: "Window") -> None:
        super().__init__(window)
        self._window = window
        self.host: Host | None = None
        self._seed: int | None = None
        window.cleared.connect(self._close)

    def invite(self, setup: Setup, seed: int | None) -> None:
        """If a lobby is open already, its guests find the new one by themselves."""
        venue = Venue()
        if self.host and not self.host.has_begun:
            venue, self.host.farewell = replace(self.host.venue, keys={}), Trouble.ADJOURNED
        try:
            self.open_lobby(setup, seed, venue)
        except CannotListen as error:
            self._explain(error).lay_down()

    def open_lobby(
        self, setup: Setup, seed: int | None, venue: Venue, *, starts_when_full: bool = False
    ) -> None:
        """Raises `CannotListen`."""
        self._window.clear()
        self.host, self._seed = Host(setup, venue, self), seed
        if starts_when_full:
            self.host.changed.connect(self._start_if_full, Qt.ConnectionType.QueuedConnection)
        self._show_lobby()

    def deal(self, seed: int | None) -> None:
        """Start a match for whoever has a seat, or go back to the lobby if some have left."""
        if host := self.host:
            self._window.leave_table()
            if host.has_begun and host.company.away:
                self._seed = seed
                host.reopen()
                self._show_lobby()
            elif host.setup.guests:
                self._window.sit(HostedSitting(host, host.setup.new_match(seed), self._window))
            else:
                self._window.start(host.setup, seed)

    def resume(
        self, record: Record, match: AnyMatch, file: GameFile, *, moves: bool = False
    ) -> None:
        """Listen where the guests are still knocking, unless the table `moves`."""
        window = self._window
        try:
            venue = Venue.from_json(record.extras[HOSTING])
        except BadInput:
            window.play(record.setup, match, record.extras, file)
            return
        window.clear()
        try:
            venue = replace(venue, bind=usual_bind(), port=None) if moves else venue
            self.host = Host(record.setup, venue, self)
        except CannotListen as error:
            sheet = self._explain(error)
            if not moves:
                move = partial(self.resume, record, match, file, moves=True)
                sheet.offer(translate("Network", "Open it at another address"), move, "primary")
            # Writing takes the lock again, if the table does move.
            file.release()
            sheet.lay_down()
        else:
            window.sit(HostedSitting(self.host, match, window, record.extras, file))

    def _show_lobby(self) -> None:
        if host := self.host:
            back = partial(self._window.set_table, host.setup.game, hosted=True)
            lobby = HostLobby(host, self._start_if_full, back)
            lobby.moved.connect(self._show_lobby)
            self._window.go(lobby, self._show_lobby)

    def _start_if_full(self) -> None:
        if self.host and not (self.host.has_begun or self.host.company.away):
            self.deal(self._seed)

    def _explain(self, error: CannotListen) -> Sheet:
        self._window.go_home()
        title = translate("Network", "The table cannot be opened")
        sheet = Sheet(self._window, title, Label(words.obstacle(error), "lead", wraps=True))
        return sheet.offer(translate("Sheet", "Close"))

    def _close(self) -> None:
        if self.host:
            self.host.close()
            self.host = None
