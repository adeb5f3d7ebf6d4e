"""A guest's line to a host: getting a seat, and getting it back for as long as it takes."""

import logging
import time
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, QUrl, Signal
from PySide6.QtNetwork import QNetworkProxy
from PySide6.QtWebSockets import QWebSocket

from qtapp.core.errors import BadInput
from qtapp.core.game import AnyGame
from qtapp.core.setup import Setup
from qtapp.net.address import Address
from qtapp.net.believing import read_seating
from qtapp.net.guards import LONGEST_WAIT
from qtapp.net.link import GUEST_SIDE, Link
from qtapp.net.messages import PROTOCOL, Bye, Greeting, Hello, OtherVersion, Ping, Seating, Trouble
from qtapp.net.venue import new_id
from qtapp.play.places import tickets_folder
from qtapp.play.seat import Company
from qtapp.play.storage import HeldFile, InUse
from qtapp.play.tickets import Ticket, tickets

RETRY_MS = 1000
PATIENCE_SECONDS = 6
"""How long a first connection is tried."""
_CONNECT_MS = 4000
_LONGEST_ID = 64
_PASSING = (Trouble.UNREACHABLE, Trouble.ADJOURNED, Trouble.MALFORMED, Trouble.TOO_FAST)
"""The troubles that trying again may mend."""
_log = logging.getLogger(__name__)


class Guest(QObject):
    """Connects at once. With `wanted`, it comes back for that ticket's seat and no other."""

    changed = Signal()
    heard = Signal(object)
    """Carries a message about the match."""

    def __init__(
        self,
        games: Mapping[str, AnyGame],
        address: Address,
        code: str,
        name: str,
        parent: QObject,
        wanted: Path | None = None,
    ) -> None:
        super().__init__(parent)
        self.address, self._games, self._code, self._name = address, games, code, name
        self.wanted = wanted
        self.setup: Setup | None = None
        """The table, as seen from this seat, once there is one."""
        self.company = Company()
        self.is_seated = False
        self.trouble: Trouble | None = None
        self.seconds_to_wait = 0
        self.has_given_up = False
        self.ticket = Ticket("", new_id(), str(address), name)
        self._file: HeldFile | None = None
        self._link: Link | None = None
        self._deadline = time.monotonic() + PATIENCE_SECONDS
        self._retry = QTimer(self, singleShot=True, interval=RETRY_MS)
        self._retry.timeout.connect(self._connect)
        self._connect()

    def send(self, message: object) -> None:
        if self._link and self.is_seated:
            self._link.send(message)

    def distrust(self, error: BadInput) -> None:
        """Drop a connection that has brought nonsense. The next brings the whole state afresh."""
        if self.trouble is not Trouble.MALFORMED:
            _log.warning("The host sent something wrong: %s", error)
        self._fail(Trouble.VERSION if isinstance(error, OtherVersion) else Trouble.MALFORMED)

    def keep_ticket(self, ticket: Ticket) -> None:
        """Raises `OSError` if it cannot be written."""
        self.ticket = ticket
        if not self.has_given_up:
            self._file = self._file or HeldFile(tickets_folder() / f"{new_id()[:12]}.json")
            self._file.write(ticket.to_bytes())

    def tear_ticket(self) -> None:
        if self._file:
            with suppress(OSError):
                self._file.delete()

    def close(self) -> None:
        self.has_given_up = True
        self._hang_up()
        self._retry.stop()
        if self._file:
            self._file.release()

    def _connect(self) -> None:
        socket = QWebSocket()
        socket.setProxy(QNetworkProxy(QNetworkProxy.ProxyType.NoProxy))
        self._link = Link(socket, GUEST_SIDE, self)
        self._link.received.connect(self._hear)
        self._link.lost.connect(self._lose)
        self._link.expect_within(_CONNECT_MS)
        socket.open(QUrl(f"ws://{self.address}"))

    def _hang_up(self) -> None:
        self.is_seated = False
        if self._link:
            self._link.close()
            self._link = None

    def _hear(self, message: object) -> None:
        try:
            match message:
                case BadInput():
                    raise message
                case Greeting(table=table) if not self.is_seated and 0 < len(table) <= _LONGEST_ID:
                    self._say_hello(table)
                case Bye(reason, seconds):
                    self.seconds_to_wait = max(1, min(seconds, LONGEST_WAIT))
                    self._fail(reason)
                case Seating() if self.ticket.table:
                    self.setup, self.company = read_seating(message, self._games)
                    self.is_seated, self.trouble = True, None
                    self.changed.emit()
                case Ping():
                    pass
                case _ if self.is_seated:
                    self.heard.emit(message)
                case _:
                    raise BadInput("a message out of its place")
        except BadInput as error:
            self.distrust(error)

    def _say_hello(self, table: str) -> None:
        if not self.ticket.table:
            self._find_ticket(table)
        if table != self.ticket.table:
            self._fail(Trouble.OTHER_TABLE)
        elif self._link:
            self._link.send(Hello(PROTOCOL, self.ticket.key, self._code, self._name))
            self._link.keep_alive()

    def _find_ticket(self, table: str) -> None:
        """People share computers: a ticket in use, or in another name, is somebody else's."""
        if self.wanted:
            own = [each for each in tickets() if each[0] == self.wanted]
        else:
            name = self._name.casefold()
            here = [each for each in tickets() if each[1].table == table]
            own = [each for each in here if each[1].name.casefold() == name] + here * (not name)
        self.ticket = replace(self.ticket, table=table)
        for path, ticket in own:
            with suppress(InUse):
                self._file = HeldFile(path)
                self.ticket = replace(ticket, address=str(self.address))
                return

    def _lose(self) -> None:
        is_told = self.trouble is Trouble.ADJOURNED
        self._fail(Trouble.ADJOURNED if is_told else Trouble.UNREACHABLE)

    def _fail(self, trouble: Trouble) -> None:
        self._hang_up()
        self.trouble = trouble
        if self.setup or self.wanted:
            goes_on = trouble in _PASSING
        else:
            goes_on = trouble is Trouble.UNREACHABLE and time.monotonic() < self._deadline
        if goes_on:
            self._retry.start()
        else:
            if trouble is Trouble.CLOSED:
                self.tear_ticket()
            self.close()
        self.changed.emit()
