"""A guest's way through the screens: the form, the lobby, and each match that the host deals."""

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from qtapp.core.errors import BadInput
from qtapp.games import GAMES
from qtapp.net.address import Address
from qtapp.net.autopilot import Autopilot
from qtapp.net.guest import Guest
from qtapp.net.messages import State
from qtapp.net.visit import Visit
from qtapp.play.storage import HeldFile, InUse
from qtapp.play.tickets import read_ticket
from qtapp.ui.screens.files import say_in_use
from qtapp.ui.screens.network import words
from qtapp.ui.screens.network.join import JoinScreen
from qtapp.ui.screens.network.lobby import GuestLobby

if TYPE_CHECKING:
    from qtapp.ui.window import Window


class Joining(QObject):
    """Follows the host: it shows the lobby once there is a seat, and the table once a game."""

    turned_away = Signal(object)
    """Carries a guest that gave up without ever having had a seat."""

    def __init__(self, window: "Window") -> None:
        super().__init__(window)
        self._window = window
        self.guest: Guest | None = None
        self._visit: Visit | None = None
        self._level: str | None = None
        window.cleared.connect(self._close)

    def show_form(self) -> JoinScreen:
        form = JoinScreen(self._window.go_home)
        form.asked.connect(self.join)
        if self.guest:
            form.address.setText(words.short(self.guest.address))
            form.follow(self.guest)
        self._window.go(form, self._show_screen)
        return form

    def join(
        self,
        address: Address,
        code: str,
        name: str,
        level: str | None = None,
        wanted: Path | None = None,
    ) -> None:
        """With a `level`, the computer plays the seat."""
        self._window.clear()
        self.guest, self._level = Guest(GAMES, address, code, name, self, wanted), level
        self.guest.changed.connect(self._follow)
        self.guest.heard.connect(self._hear)
        if isinstance(form := self._window.current, JoinScreen):
            form.follow(self.guest)
        else:
            self._show_screen()

    def come_back(self, path: Path) -> None:
        try:
            with HeldFile(path):
                ticket = read_ticket(path)
            if ticket:
                self.join(Address.read(ticket.address), "", ticket.name, wanted=path)
        except InUse:
            say_in_use(self._window)
        except BadInput:
            self.show_form()

    def _show_screen(self) -> None:
        if self.guest and self.guest.setup and not self.guest.has_given_up:
            lobby = GuestLobby(self.guest, self.guest.setup, self._window.go_home)
            self._window.go(lobby, self._show_screen)
        else:
            self.show_form()

    def _follow(self) -> None:
        guest, screen = self.guest, self._window.current
        if not guest or self._visit:
            return
        if isinstance(screen, JoinScreen) and not guest.is_seated:
            screen.follow(guest)
        elif isinstance(screen, JoinScreen) or guest.has_given_up:
            self._show_screen()
        if guest.has_given_up and not guest.setup:
            self.turned_away.emit(guest)

    def _hear(self, message: object) -> None:
        guest, visit = self.guest, self._visit
        assert guest is not None
        try:
            if isinstance(message, State) and not (visit and visit.match_id == message.match):
                self._visit = Visit(guest, message, self._window)
                if self._level:
                    Autopilot(self._visit, self._level)
                self._window.sit(self._visit)
            elif visit:
                visit.hear(message)
        except BadInput as error:
            guest.distrust(error)

    def _close(self) -> None:
        if self.guest:
            self.guest.close()
            self.guest.deleteLater()
        self.guest = self._visit = None
