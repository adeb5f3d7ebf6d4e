"""The listening socket, and the strangers who have not said hello yet."""

from enum import Enum, auto
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtNetwork import QAbstractSocket, QHostAddress, QNetworkProxy, QTcpServer, QTcpSocket
from PySide6.QtWebSockets import QWebSocket, QWebSocketServer
from shiboken6 import isValid

from qtapp.core.errors import BadInput, quoted
from qtapp.net.address import USUAL_PORT
from qtapp.net.link import HOST_SIDE, Link
from qtapp.net.messages import PROTOCOL, Bye, Greeting, Hello, OtherVersion, Trouble
from qtapp.net.venue import Venue

HELLO_MS = 5000
MOST_STRANGERS = 32
KEY_LENGTHS = range(16, 129)


class Obstacle(Enum):
    """Why a table cannot be opened."""

    PORT_IN_USE = auto()
    NO_NETWORK = auto()


class CannotListen(BadInput):
    """The system refused the address or the port."""

    def __init__(self, obstacle: Obstacle, message: str) -> None:
        super().__init__(message)
        self.obstacle = obstacle


def _peer(socket: QTcpSocket | QWebSocket) -> tuple[str, int]:
    return socket.peerAddress().toString(), socket.peerPort()


class Door(QObject):
    """Greets each connection, and gives it a few seconds to answer."""

    knocked = Signal(object, object)
    """Carries a link and its `Hello`. The link is then the listener's to keep or close."""

    def __init__(self, venue: Venue, parent: QObject) -> None:
        super().__init__(parent)
        self._table = venue.table
        self._strangers: list[Link] = []
        self._shaking: dict[tuple[str, int], QTcpSocket] = {}
        """The connections whose handshake is not done, by their peer."""
        self._listener = QTcpServer(self)
        self._listener.setProxy(QNetworkProxy(QNetworkProxy.ProxyType.NoProxy))
        self._listener.newConnection.connect(self._accept)
        self._server = QWebSocketServer("", QWebSocketServer.SslMode.NonSecureMode, self)
        self._server.setHandshakeTimeout(HELLO_MS)
        self._server.newConnection.connect(self._greet)
        self._listen(venue)
        self.port = self._listener.serverPort()

    def close(self) -> None:
        self._listener.close()
        for link in self._strangers:
            link.close()

    def _listen(self, venue: Venue) -> None:
        address = QHostAddress("127.0.0.1" if venue.bind == "localhost" else venue.bind)
        if address.isNull():
            raise CannotListen(Obstacle.NO_NETWORK, f"{quoted(venue.bind)} is no IP address")
        ports = (USUAL_PORT, 0) if venue.port is None else (venue.port,)
        if any(self._listener.listen(address, port) for port in ports):
            return
        if self._listener.serverError() == QAbstractSocket.SocketError.AddressInUseError:
            raise CannotListen(Obstacle.PORT_IN_USE, f"port {venue.port} is already in use")
        cause = self._listener.errorString()
        raise CannotListen(Obstacle.NO_NETWORK, f"cannot listen on {venue.bind}: {cause}")

    def _accept(self) -> None:
        while socket := self._listener.nextPendingConnection():
            # Otherwise a move waits up to 40 ms behind the small message before it.
            socket.setSocketOption(QAbstractSocket.SocketOption.LowDelayOption, 1)
            socket.disconnected.connect(socket.deleteLater)
            self._shaking[_peer(socket)] = socket
            self._server.handleConnection(socket)
            if len(self._shaking) > MOST_STRANGERS:
                # A process with no file descriptor left could not even save its game.
                oldest = self._shaking.pop(next(iter(self._shaking)))
                if isValid(oldest):
                    oldest.abort()

    def _greet(self) -> None:
        while socket := self._server.nextPendingConnection():
            self._shaking.pop(_peer(socket), None)
            link = Link(socket, HOST_SIDE, self.parent() or self)
            self._strangers = [each for each in self._strangers if each.is_open] + [link]
            if len(self._strangers) > MOST_STRANGERS:
                # The oldest goes, so that a crowd of silent ones keeps no guest out.
                self._strangers.pop(0).close()
            link.received.connect(partial(self._hear, link))
            link.expect_within(HELLO_MS)
            link.send(Greeting(PROTOCOL, self._table))

    def _hear(self, link: Link, message: object) -> None:
        self._strangers.remove(link)
        link.received.disconnect()
        if isinstance(message, Hello) and len(message.key) in KEY_LENGTHS:
            self.knocked.emit(link, message)
        else:
            is_other = isinstance(message, OtherVersion)
            link.close(Bye(Trouble.VERSION if is_other else Trouble.MALFORMED))
