"""Asks a server about its household, with that household's link."""

import json
from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QObject, QUrl, Signal
from PySide6.QtNetwork import QNetworkAccessManager, QNetworkReply, QNetworkRequest

from qtapp.core.codec import CODEC, decode, read_object
from qtapp.core.errors import BadInput
from qtapp.core.record import MOST_BYTES
from qtapp.net.address import ServerLink
from qtapp.text.language import locale, translate
from qtapp.text.server import server_words

_PATIENCE_MS = 10_000
_REASONS = {401: "wrong-code", 404: "closed", 409: "damaged", 503: "cannot-save"}


class HouseholdClient(QObject):
    """Destroying it drops the requests that are under way."""

    failed = Signal(str)
    """Carries the cause, for the player."""

    def __init__(self, link: ServerLink, parent: QObject) -> None:
        super().__init__(parent)
        self.link, self._network = link, QNetworkAccessManager(self)
        self._network.setTransferTimeout(_PATIENCE_MS)
        # The key goes to this server alone.
        self._network.setRedirectPolicy(QNetworkRequest.RedirectPolicy.ManualRedirectPolicy)

    def ask(
        self,
        method: str,
        path: str,
        done: Callable[[Any], object],
        kind: Any = Any,
        body: object = None,
    ) -> None:
        """`done` gets the answer, as a `kind`."""
        url = f"{self.link.address.url('http')}/api/{path}?lang={locale().name()[:2]}"
        request, data = (
            QNetworkRequest(QUrl(url)),
            b"" if body is None else json.dumps(body).encode(),
        )
        request.setRawHeader(
            b"Authorization", f"Bearer {self.link.secret}".encode(errors="replace")
        )
        request.setRawHeader(b"Content-Type", b"application/json")
        reply = self._network.sendCustomRequest(request, method.encode(), data)
        reply.setReadBufferSize(MOST_BYTES)
        reply.finished.connect(lambda: self._finish(reply, kind, done))

    def _finish(self, reply: QNetworkReply, kind: Any, done: Callable[[Any], object]) -> None:
        reply.deleteLater()
        status = reply.attribute(QNetworkRequest.Attribute.HttpStatusCodeAttribute) or 0
        try:
            answer = (
                {}
                if status == 204
                else read_object(decode(bytes(reply.readAll().data())) if status else "")
            )
            value = CODEC.read(answer, kind) if 200 <= status < 300 else None
        except BadInput:
            is_untrusted = reply.error() is QNetworkReply.NetworkError.SslHandshakeFailedError
            self.failed.emit(
                translate("Server", "This server’s certificate is not trusted.")
                if is_untrusted
                else translate("Server", "The server does not answer.")
            )
            return
        if value is None:
            self.failed.emit(server_words().get(_REASONS.get(status, ""), str(answer.get("error"))))
        else:
            done(value)
