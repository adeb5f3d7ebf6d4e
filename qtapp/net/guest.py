"""A guest's connection to a host: it asks for a seat, and reconnects whenever it is cut off."""

import logging
import time
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from qtapp.core.errors import BadInput
from qtapp.core.game import AnyGame
from qtapp.core.setup import Setup
from qtapp.net import messages
from qtapp.net.address import TABLE_SECRET, Address
from qtapp.net.connection import Connection
from qtapp.net.discovery import NearbyTable
from qtapp.net.host_config import fingerprint, new_id
from qtapp.net.messages import PROTOCOL, DisconnectReason, OtherVersion
from qtapp.net.rate_limit import LONGEST_WAIT
from qtapp.net.validation import read_seating
from qtapp.storage.files import FileInUse, LockedFile
from qtapp.storage.paths import tickets_folder
from qtapp.storage.tickets import Ticket, tickets
from qtapp.table.attendance import Presence

RETRY_MS = 1000
CONNECT_SECONDS = 6
"""How long a first connection is tried."""
_LONGEST_ID, _MOST_NAMES = 64, 6
_TEMPORARY = (
    DisconnectReason.UNREACHABLE,
    DisconnectReason.ADJOURNED,
    DisconnectReason.MALFORMED,
    DisconnectReason.TOO_FAST,
    DisconnectReason.CANNOT_SAVE,
)
"""The reasons for a disconnection that trying again may mend."""
_FINAL = DisconnectReason.CLOSED, DisconnectReason.RESIGNED, DisconnectReason.WITHDRAWN
_log = logging.getLogger(__name__)


class Guest(QObject):
    """Connects at once. With `ticket_path`, it asks for that ticket's seat and no other.

    A table that was `announced` is tried at all its addresses at once, until one answers.
    """

    changed = Signal()
    received = Signal(object)
    """Carries a message about the match."""

    def __init__(
        self,
        games: Mapping[str, AnyGame],
        address: Address,
        code: str,
        name: str,
        parent: QObject,
        ticket_path: Path | None = None,
        announced: NearbyTable | None = None,
    ) -> None:
        super().__init__(parent)
        self.address, self._games, self._code, self._name = address, games, code, name
        self.ticket_path = ticket_path
        self.setup: Setup | None = None
        """The table, as seen from this seat, once there is one."""
        self.presence = Presence()
        self.is_seated = False
        self.is_at_a_server = bool(TABLE_SECRET.fullmatch(code))
        self.disconnect_reason: DisconnectReason | None = None
        self.seconds_to_wait = 0
        self.names_of_free_seats: tuple[str, ...] = ()
        self.has_given_up = False
        self.ticket = Ticket("", new_id(), str(address), name, code=code)
        self._file: LockedFile | None = None
        self._announced = announced
        self._attempts: dict[Connection, Address] = {}
        self._connection: Connection | None = None
        self._deadline = time.monotonic() + CONNECT_SECONDS
        self._retry = QTimer(self, singleShot=True, interval=RETRY_MS)
        self._retry.timeout.connect(self._connect)
        self._connect()

    def send(self, message: object) -> None:
        if self._connection and self.is_seated:
            self._connection.send(message)

    def drop_invalid(self, error: BadInput) -> None:
        """Drop a connection that brought an invalid message. The next brings the whole state."""
        if self.disconnect_reason is not DisconnectReason.MALFORMED:
            _log.warning("The host sent something wrong: %s", error)
        self._handle_failure(
            DisconnectReason.VERSION
            if isinstance(error, OtherVersion)
            else DisconnectReason.MALFORMED
        )

    def save_ticket(self, ticket: Ticket) -> None:
        """Raises `OSError` if it cannot be written."""
        self.ticket = ticket
        if not self.has_given_up:
            self._file = self._file or LockedFile(tickets_folder() / f"{new_id()[:12]}.json")
            self._file.write(ticket.to_bytes())

    def delete_ticket(self) -> None:
        if self._file:
            with suppress(OSError):
                self._file.delete()

    def close(self) -> None:
        self.has_given_up = True
        self._disconnect()
        self._retry.stop()
        if self._file:
            self._file.release()

    def _connect(self) -> None:
        table = self._announced
        for address in (table.address, *table.others) if table else (self.address,):
            attempt = Connection(address, self)
            self._attempts[attempt] = address
            attempt.received.connect(partial(self._receive_from, attempt))
            attempt.lost.connect(partial(self._lose_attempt, attempt))

    def _receive_from(self, attempt: Connection, message: object) -> None:
        if attempt in self._attempts:
            # One of the host's addresses can also be this computer's, or another table's.
            table = self._announced.table if self._announced else None
            is_expected = isinstance(message, messages.Greeting) and message.table == table
            if not is_expected and len(self._attempts) > 1:
                del self._attempts[attempt]
                attempt.close()
                return
            self.address, self._announced = self._attempts.pop(attempt), None
            self._disconnect()
            self._connection = attempt
        self._receive(message)

    def _lose_attempt(self, attempt: Connection) -> None:
        self._attempts.pop(attempt, None)
        if not self._attempts:
            self._handle_loss()

    def _disconnect(self) -> None:
        while self._attempts:
            self._attempts.popitem()[0].close()
        self.is_seated = False
        if self._connection:
            self._connection.close()
            self._connection = None

    def _receive(self, message: object) -> None:
        try:
            match message:
                case BadInput():
                    raise message
                case messages.Greeting(is_class=True) if not self.ticket.table:
                    self._handle_failure(DisconnectReason.CLASS)
                case messages.Greeting(is_server=True) if not self.is_seated:
                    # Its tables are told apart by their links.
                    self.is_at_a_server = True
                    self._say_hello(fingerprint(self._code)[:32])
                case messages.Greeting(table=table) if (
                    not self.is_seated and 0 < len(table) <= _LONGEST_ID
                ):
                    self._say_hello(table)
                case messages.Bye(reason, seconds, names):
                    self.names_of_free_seats = names[:_MOST_NAMES]
                    self.seconds_to_wait = max(1, min(seconds, LONGEST_WAIT))
                    self._handle_failure(reason)
                case messages.Seating() if self.ticket.table:
                    self.setup, self.presence = read_seating(message, self._games)
                    self.is_seated, self.disconnect_reason = True, None
                    self.changed.emit()
                case messages.Ping():
                    pass
                case _ if self.is_seated:
                    self.received.emit(message)
                case _:
                    raise BadInput("a message out of its place")
        except BadInput as error:
            self.drop_invalid(error)

    def _say_hello(self, table: str) -> None:
        if not self.ticket.table:
            self._find_ticket(table)
        if table != self.ticket.table:
            self._handle_failure(DisconnectReason.OTHER_TABLE)
        elif self._connection:
            options = tuple(key for game in self._games.values() for key in game.later_options)
            self._connection.send(
                messages.Hello(PROTOCOL, self.ticket.key, self.ticket.code, self._name, "", options)
            )

    def _find_ticket(self, table: str) -> None:
        """People share computers: a ticket in use, or in another name, is somebody else's."""
        if self.ticket_path:
            own = [each for each in tickets() if each[0] == self.ticket_path]
        else:
            name = self._name.casefold()
            here = [each for each in tickets() if each[1].table == table]
            own = [each for each in here if each[1].name.casefold() == name]
            if not name:
                own += here
        self.ticket = replace(self.ticket, table=table, address=str(self.address))
        for path, ticket in own:
            with suppress(FileInUse):
                self._file = LockedFile(path)
                self.ticket = replace(
                    ticket, address=str(self.address), code=self._code or ticket.code
                )
                return

    def _handle_loss(self) -> None:
        is_told = self.disconnect_reason is DisconnectReason.ADJOURNED
        self._handle_failure(
            DisconnectReason.ADJOURNED if is_told else DisconnectReason.UNREACHABLE
        )

    def _handle_failure(self, disconnect_reason: DisconnectReason) -> None:
        self._disconnect()
        self.disconnect_reason = disconnect_reason
        if self.setup or self.ticket_path:
            goes_on = disconnect_reason in _TEMPORARY
        else:
            goes_on = (
                disconnect_reason is DisconnectReason.UNREACHABLE
                and time.monotonic() < self._deadline
            )
        if goes_on:
            self._retry.start()
        else:
            if disconnect_reason in _FINAL or (
                self.is_at_a_server and disconnect_reason is DisconnectReason.WRONG_CODE
            ):
                self.delete_ticket()
            self.close()
        self.changed.emit()
