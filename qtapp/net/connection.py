"""A guest's WebSocket, which carries typed messages and closes on a silent host."""

from PySide6.QtCore import QObject, QTimer, QUrl, Signal
from PySide6.QtNetwork import QAbstractSocket, QNetworkProxy
from PySide6.QtWebSockets import QWebSocket

from qtapp.core.errors import BadInput
from qtapp.core.record import MOST_BYTES
from qtapp.net import messages
from qtapp.net.address import Address

_CONNECT_MS, _SILENCE_MS, _PING_MS, _LINGER_MS = 4000, 5000, 1000, 1000


class Connection(QObject):
    """It connects at once, and deletes itself once closed. It then sends and emits nothing."""

    received = Signal(object)
    """Carries a message, or the `BadInput` that was raised in reading one."""
    lost = Signal()
    """The connection ended, other than by `close`."""

    def __init__(self, address: Address, parent: QObject) -> None:
        super().__init__(parent)
        self._is_open = True
        self._timeout = QTimer(self, singleShot=True)
        self._timeout.timeout.connect(self._report_loss)
        self._timeout.start(_CONNECT_MS)
        self._socket = socket = QWebSocket(parent=self)
        if not address.is_secure:
            socket.setProxy(QNetworkProxy(QNetworkProxy.ProxyType.NoProxy))
        socket.setMaxAllowedIncomingMessageSize(2 * MOST_BYTES)
        socket.setMaxAllowedIncomingFrameSize(2 * MOST_BYTES)
        socket.textMessageReceived.connect(self._read)
        socket.binaryMessageReceived.connect(lambda: self._read(b""))
        socket.pong.connect(lambda: self._timeout.start(_SILENCE_MS))
        # A write can fail in the middle of anything, so the loss waits for the event loop.
        for signal in (socket.disconnected, socket.errorOccurred):
            signal.connect(lambda: QTimer.singleShot(0, self, self._report_loss))
        pings = QTimer(self, interval=_PING_MS)
        pings.timeout.connect(self._ping)
        pings.start()
        socket.open(QUrl(address.url("ws")))

    def send(self, message: object) -> None:
        if self._is_open and self._socket.isValid():
            self._socket.sendTextMessage(messages.write(message, messages.ToHost))
            self._socket.flush()

    def close(self) -> None:
        if self._is_open:
            self._is_open = False
            if self._socket.state() == QAbstractSocket.SocketState.ConnectedState:
                self._socket.close()
            QTimer.singleShot(_LINGER_MS, self, self._abort)

    def _abort(self) -> None:
        """A host that never answers the closing handshake would keep the socket for ever."""
        self._socket.abort()
        self.deleteLater()

    def _ping(self) -> None:
        if self._is_open and self._socket.isValid():
            self._socket.ping()

    def _read(self, text: str | bytes) -> None:
        if self._is_open:
            self._timeout.start(_SILENCE_MS)
            try:
                message = messages.read(text, messages.ToGuest)
            except BadInput as error:
                message = error
            self.received.emit(message)

    def _report_loss(self) -> None:
        if self._is_open:
            self.close()
            self.lost.emit()
