"""The web server, in a thread of its own. It serves the page, and accepts WebSockets."""

import asyncio
import logging
import re
import socket
import time
from collections.abc import Awaitable, Callable
from functools import partial
from threading import Thread
from typing import NamedTuple

from aiohttp import web

from qtapp.net.messages import Greeting
from qtapp.net.rate_limit import RequestRateLimit
from qtapp.net.web.page_files import PageFiles
from qtapp.net.web.web_socket import LINGER_SECONDS, WebSocket

HELLO_SECONDS = 5.0
"""The time for a request with its answer, for a handshake, and then for the hello."""
LONGEST_HEAD = 8192
_HOST = re.compile(r"[\w.\-:\[\]]{1,260}", re.ASCII)
# Older versions of Safari do not count a WebSocket as 'self'.
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; media-src 'self'; "
    "img-src 'self' data:; connect-src 'self' ws://{host}; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'"
)
# aiohttp reports each request that is not HTTP, with which a stranger could fill the log.
_request_log = logging.getLogger(f"{__name__}.requests")
_request_log.disabled = True


class Audience(NamedTuple):
    """Whom a server expects."""

    most_waiting: int = 32
    """The connections that may be in their handshake, and those that may be about to say hello."""
    per_address: int = 1
    """The devices that may share an address, as behind a school's router."""
    is_class: bool = False


class _HttpServer(web.Server):
    """Closes a connection that is slow to finish its request, or the oldest of too many."""

    def __init__(
        self, answer: Callable[[web.BaseRequest], Awaitable[web.StreamResponse]], most: int
    ) -> None:
        super().__init__(answer, logger=_request_log, access_log=None)
        self._most = most
        self.waiting: dict[web.RequestHandler, asyncio.Transport] = {}

    def connection_made(self, handler: web.RequestHandler, transport: asyncio.Transport) -> None:
        super().connection_made(handler, transport)
        self.waiting[handler] = transport
        asyncio.get_running_loop().call_later(HELLO_SECONDS, self.drop, handler)
        if len(self.waiting) > self._most:
            # A process with no file descriptor left could not even save its game.
            self.drop(next(iter(self.waiting)))

    def connection_lost(
        self, handler: web.RequestHandler, exc: BaseException | None = None
    ) -> None:
        super().connection_lost(handler, exc)
        self.waiting.pop(handler, None)

    def drop(self, handler: web.RequestHandler) -> None:
        if transport := self.waiting.pop(handler, None):
            transport.abort()


class WebServer:
    """Serves on a socket that is listening already, until `close`.

    It calls `received` from its own thread with each message of a WebSocket, the hello first, and
    with None when the connection ends.
    """

    def __init__(
        self,
        listener: socket.socket,
        greeting: Greeting,
        files: PageFiles | None,
        audience: Audience,
        received: Callable[[WebSocket, str | bytes | None], object],
    ) -> None:
        self._greeting, self._files, self._audience = greeting, files, audience
        self._received, self._is_closed = received, False
        self._request_limit = RequestRateLimit(audience.per_address)
        self._unnamed: list[WebSocket] = []
        """Those that have not said hello, the oldest first."""
        self._runner = asyncio.Runner(loop_factory=asyncio.new_event_loop)
        self._loop, self._ended = self._runner.get_loop(), asyncio.Event()
        Thread(target=self._run, name="web server", daemon=True).start()
        asyncio.run_coroutine_threadsafe(self._listen(listener), self._loop).result()

    def close(self) -> None:
        """When it returns, the port is free, and what was sent before has left."""
        if not self._is_closed:
            self._is_closed = True
            asyncio.run_coroutine_threadsafe(self._stop_listening(), self._loop).result()

    def flush(self) -> None:
        """Wait until what has been sent is with the system, or in line behind a slow link."""
        if not self._is_closed:
            asyncio.run_coroutine_threadsafe(asyncio.sleep(0), self._loop).result()

    def _run(self) -> None:
        with self._runner:
            self._runner.run(self._ended.wait())

    async def _listen(self, listener: socket.socket) -> None:
        most = self._audience.most_waiting
        self._http = _HttpServer(self._answer, most)
        self._listener = await self._loop.create_server(self._http, sock=listener, backlog=2 * most)

    async def _stop_listening(self) -> None:
        self._listener.close()
        for handler in list(self._http.waiting):
            self._http.drop(handler)
        for each in self._unnamed:
            each.close()
        self._loop.call_later(2 * LINGER_SECONDS, self._ended.set)

    async def _answer(self, request: web.BaseRequest) -> web.StreamResponse:
        host, origin = request.headers.get("Host", ""), request.headers.get("Origin", "")
        head = len(request.raw_path) + sum(len(b"".join(each)) for each in request.raw_headers)
        if head > LONGEST_HEAD:
            response = web.Response(status=431)
        elif not _HOST.fullmatch(host):
            response = web.Response(status=400)
        elif origin.lower() not in ("", f"http://{host}".lower()):
            # Any web page can open a WebSocket to a home address. The app sends no Origin.
            response = web.Response(status=403)
        elif request.headers.get("Upgrade", "").lower() == "websocket":
            return await self._talk(request)
        elif not self._request_limit.take(request.remote or "", time.monotonic()):
            response = web.Response(status=429)
        else:
            response = self._file(request) if request.method == "GET" else web.Response(status=405)
        response.force_close()
        return response

    def _file(self, request: web.BaseRequest) -> web.Response:
        is_compressed = "gzip" in request.headers.get("Accept-Encoding", "")
        if not (found := self._files and self._files.find(request.path, is_compressed)):
            return web.Response(status=404)
        headers = {
            "Content-Type": found.content_type,
            "Content-Security-Policy": _POLICY.format(host=request.host),
            "X-Content-Type-Options": "nosniff",
            "Cache-Control": "no-cache",
        }
        encoding = {"Content-Encoding": "gzip"} if is_compressed else {}
        return web.Response(body=found.body, headers=headers | encoding)

    async def _talk(self, request: web.BaseRequest) -> web.StreamResponse:
        connection = WebSocket(request)
        response = await connection.accept()
        self._http.waiting.pop(request.protocol, None)
        self._unnamed.append(connection)
        if len(self._unnamed) > self._audience.most_waiting:
            # The oldest goes, so that silent connections keep no guest out.
            self._unnamed.pop(0).close()
        connection.send(self._greeting)
        hello = await connection.read_hello(HELLO_SECONDS)
        self._unnamed = [each for each in self._unnamed if each is not connection]
        if hello is not None:
            self._report(connection, hello)
            await connection.read_all(partial(self._report, connection))
            self._report(connection, None)
        await connection.finish()
        return response

    def _report(self, connection: WebSocket, data: str | bytes | None) -> None:
        if not self._is_closed:
            self._received(connection, data)
