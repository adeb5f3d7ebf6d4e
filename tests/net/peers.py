"""A client and a host that know only docs/protocol.md, and share no code with the app.

Their sockets have a parent, or Python might collect them from a bot's thread.
"""

import json
import secrets

from PySide6.QtCore import QCoreApplication, QUrl
from PySide6.QtNetwork import QHostAddress
from PySide6.QtWebSockets import QWebSocket, QWebSocketServer

PATIENCE_MS = 20_000


class Peer:
    """One end of a connection. It keeps all that it hears."""

    def __init__(self, qtbot, socket):
        self.qtbot, self.socket, self.texts, self.heard, self.is_closed = (
            qtbot,
            socket,
            [],
            [],
            False,
        )
        socket.textMessageReceived.connect(self._keep)
        socket.disconnected.connect(lambda: setattr(self, "is_closed", True))

    def _keep(self, text):
        self.texts.append(text)
        self.heard.append(json.loads(text))

    def wait(self, condition):
        self.qtbot.waitUntil(lambda: bool(condition()), timeout=PATIENCE_MS)

    def send(self, kind, **fields):
        self.socket.sendTextMessage(json.dumps({"type": kind, **fields}))

    def all(self, kind):
        return [each for each in self.heard if each["type"] == kind]

    def last(self, kind):
        self.wait(lambda: self.all(kind))
        return self.all(kind)[-1]

    def sync(self):
        """Return once the host has dealt with all that was sent."""
        pings = len(self.all("ping"))
        self.send("ping")
        self.wait(lambda: len(self.all("ping")) > pings)

    def refusal(self, kind, **fields):
        before = len(self.all("refused"))
        self.send(kind, **fields)
        self.wait(lambda: len(self.all("refused")) > before)
        return [reason["code"] for reason in self.last("refused")["reasons"]]


def knock(qtbot, port):
    peer = Peer(qtbot, QWebSocket(parent=QCoreApplication.instance()))
    peer.socket.open(QUrl(f"ws://127.0.0.1:{port}"))
    peer.last("greeting")
    return peer


def join(qtbot, port, code="1234", key=None, **more):
    peer = knock(qtbot, port)
    peer.key = key or secrets.token_hex(16)
    peer.send("hello", **{"protocol": 1, "key": peer.key, "code": code, **more})
    peer.wait(lambda: peer.all("seating") or peer.all("bye"))
    return peer


class FalseHost:
    """Says the same things to every connection."""

    def __init__(self, qtbot, script):
        self.qtbot, self.script, self.peers = qtbot, script, []
        self.server = QWebSocketServer(
            "", QWebSocketServer.SslMode.NonSecureMode, QCoreApplication.instance()
        )
        self.server.listen(QHostAddress("127.0.0.1"))
        self.server.newConnection.connect(self._recite)

    def _recite(self):
        self.peers.append(Peer(self.qtbot, self.server.nextPendingConnection()))
        for message in self.script:
            self.peers[-1].socket.sendTextMessage(json.dumps(message))


ODD_VALUES = [
    *(None, True, False, -1, 0, 1, 2, 7, 99, 10**6, 2**70, 1.5),
    *("", "J", "R7", "+J", "x9", "<b>", "\ud800", "play"),
    *([], [[]], [[0, 0]], {}, {"type": "pass"}),
]


def mutated(value, source):
    """A copy of some JSON with one part of it spoilt."""
    value = json.loads(json.dumps(value))
    holder = value
    while True:
        key = source.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
        inner = holder[key]
        if not (inner and isinstance(inner, dict | list)) or source.random() < 0.2:
            break
        holder = inner
    harm = source.randrange(5)
    if harm == 0:
        del holder[key]
    elif harm == 1 and isinstance(holder, list):
        holder.insert(key, inner)
    elif harm == 2 and type(inner) is int:
        holder[key] += source.choice((-1, 1, 3))
    else:
        holder[key] = source.choice(ODD_VALUES)
    return value
