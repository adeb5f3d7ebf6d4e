"""Who may come in: the one check by which guests, phones and pupils reach a server."""

import time
from collections import deque
from dataclasses import dataclass, replace

from PySide6.QtCore import QObject, Qt, Signal

from qtapp.core.errors import BadInput, Reason
from qtapp.net import messages
from qtapp.net.address import Address
from qtapp.net.host_config import HostConfig, fingerprint
from qtapp.net.listening import allow_open_files, listen
from qtapp.net.messages import PROTOCOL, Bye, DisconnectReason, Greeting, Hello, OtherVersion, Ping
from qtapp.net.own_addresses import own_addresses
from qtapp.net.rate_limit import WrongCodeLimit
from qtapp.net.web.api import Api
from qtapp.net.web.link import Link
from qtapp.net.web.look import PageLook
from qtapp.net.web.page_files import PageFiles
from qtapp.net.web.uploads import Uploads
from qtapp.net.web.web_server import Audience, WebServer
from qtapp.storage.settings import LANGUAGES

KEY_LENGTHS = range(16, 129)


@dataclass
class Device:
    """A connection that has been let in. `key` is the fingerprint by which it is known again."""

    key: str
    connection: Link
    language: str
    """Empty for a desktop guest."""
    acts_done: int = 0


class Server(QObject):
    """Listens from the start, or raises `CannotListen`. With no `look`, it serves no page.

    A subclass says who has a place, and what their messages do. It never sees another thread.
    """

    audience = Audience()
    _arrived = Signal(object, object)

    def __init__(
        self,
        config: HostConfig,
        parent: QObject,
        look: PageLook | None,
        *others: PageLook,
        api: Api | None = None,
        uploads: Uploads | None = None,
    ) -> None:
        listener = listen(config.bind, config.port)
        super().__init__(parent)
        allow_open_files(4 * self.audience.most_waiting)
        self.look, self.config = look, replace(config, port=listener.getsockname()[1])
        self.devices: dict[str, Device] = {}
        self._by_connection: dict[Link, Device] = {}
        self._addresses_passed = 0
        self._wrong_codes = WrongCodeLimit(self.audience.per_address)
        self._arrived.connect(self._dispatch, Qt.ConnectionType.QueuedConnection)
        greeting = Greeting(PROTOCOL, config.table, self.audience.is_class, bool(api))
        files = PageFiles(look, *others) if look else None
        self._web = WebServer(
            listener, greeting, files, self.audience, self._arrived.emit, api, uploads
        )
        self.destroyed.connect(self._web.close)

    @property
    def addresses(self) -> list[Address]:
        """Where others can reach it, the one to try first. None, with no network."""
        found = deque(own_addresses(self.config.bind))
        found.rotate(-self._addresses_passed)
        return [Address(each, self.config.port or 0) for each in found]

    def try_next_address(self) -> None:
        self._addresses_passed += 1

    def flush(self) -> None:
        """Call it before long work, which would keep the interpreter from the server's thread."""
        self._web.flush()

    def stop(self, reason: DisconnectReason) -> None:
        """Tell every device why, and stop listening."""
        for key in list(self.devices):
            self._disconnect(key, reason)
        self._web.close()
        self.blockSignals(True)
        self.deleteLater()

    def _knows(self, key: str) -> bool:
        """Whether this device has a place already, and so needs no code."""
        raise NotImplementedError

    def _refusal(self, hello: Hello, *, is_known: bool) -> Bye | None:
        """Why a device has no place here, though it may come in."""
        raise NotImplementedError

    def _welcome(self, device: Device, hello: Hello) -> None:
        raise NotImplementedError

    def _receive(self, device: Device, message: object) -> None:
        """Raises `BadInput` for a message that makes no sense here."""
        raise NotImplementedError

    def _note_departure(self, device: Device) -> None:
        """Called when a connection has ended, other than by `_disconnect`."""

    def _disconnect(self, key: str, reason: DisconnectReason | None = None) -> None:
        if device := self.devices.pop(key, None):
            del self._by_connection[device.connection]
            device.connection.close(Bye(reason) if reason else None)

    def _dispatch(self, connection: Link, data: str | bytes | None) -> None:
        device = self._by_connection.get(connection)
        if device and data is None:
            self._disconnect(device.key)
            self._note_departure(device)
        elif self.signalsBlocked():
            connection.close()
        elif data is not None and connection.is_open:
            try:
                message = messages.read(data, messages.ToHost)
                if device is None:
                    self._admit(connection, message)
                elif isinstance(message, Ping):
                    connection.send(message)
                else:
                    self._receive(device, message)
            except BadInput as error:
                _refuse_malformed(connection, error, is_hello=device is None)

    def _admit(self, connection: Link, hello: object) -> None:
        if not (isinstance(hello, Hello) and len(hello.key) in KEY_LENGTHS):
            raise BadInput("no hello")
        key = fingerprint(hello.key)
        is_known = self._knows(key)
        if (bye := None if is_known else self._check_code(connection.address, hello.code)) or (
            bye := self._refusal(hello, is_known=is_known)
        ):
            connection.close(bye)
        else:
            self._disconnect(key, DisconnectReason.ELSEWHERE)
            language = hello.language if hello.language in ("", *LANGUAGES) else LANGUAGES[0]
            self.devices[key] = self._by_connection[connection] = Device(key, connection, language)
            self._welcome(self.devices[key], hello)

    def _check_code(self, address: str, code: str) -> Bye | None:
        now = time.monotonic()
        if wait := self._wrong_codes.wait(address, now):
            return Bye(DisconnectReason.SLOW_DOWN, wait)
        if self.config.accepts_code(code):
            return None
        self._wrong_codes.record_wrong(address, now)
        return Bye(DisconnectReason.WRONG_CODE)


def _refuse_malformed(connection: Link, error: BadInput, *, is_hello: bool) -> None:
    if is_hello:
        is_other = isinstance(error, OtherVersion)
        connection.close(Bye(DisconnectReason.VERSION if is_other else DisconnectReason.MALFORMED))
    else:
        reason = Reason(DisconnectReason.MALFORMED, {"detail": str(error)})
        connection.send(messages.Refused(None, (reason,)))
