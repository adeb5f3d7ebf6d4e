"""The web server, in a thread of its own. It serves the page, and accepts links."""

import asyncio
import logging
import re
import socket
import time
import zlib
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from functools import partial
from threading import Thread
from typing import NamedTuple

from aiohttp import web
from aiohttp.http import HttpProcessingError

from qtapp.net.messages import Greeting
from qtapp.net.rate_limit import RequestRateLimit
from qtapp.net.web.api import LONGEST_REQUEST, Api, ApiAnswer, ApiRequest
from qtapp.net.web.link import LINGER_SECONDS, LONGEST_MESSAGE, Link
from qtapp.net.web.page_files import PageFiles
from qtapp.net.web.polled_link import WAIT_SECONDS, PolledLink
from qtapp.net.web.uploads import UPLOADS, Uploads
from qtapp.net.web.web_socket import WebSocket

HELLO_SECONDS = 5.0
"""The time for a request with its answer, for a handshake, and then for the hello."""
LONGEST_HEAD = 8192
LONGEST_BODY = 4 * LONGEST_MESSAGE
_LAST_POLL_SECONDS = 0.5
_LINKS, _LINK_HEADER = "/links/", "Tablee-Link"
"""A polled link's id is a secret, so it is in a header, which no proxy's log holds."""
_HOST = re.compile(r"[\w.\-:\[\]]{1,260}", re.ASCII)
# Older versions of Safari do not count a WebSocket as 'self'.
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; media-src 'self'; "
    "img-src 'self'; manifest-src 'self'; connect-src 'self' ws://{host} wss://{host}; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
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

    It calls `received` from its own thread with each message of a link, the hello first, and
    with None when the connection ends.
    """

    def __init__(
        self,
        listener: socket.socket,
        greeting: Greeting,
        files: PageFiles | None,
        audience: Audience,
        received: Callable[[Link, str | bytes | None], object],
        api: Api | None = None,
        uploads: Uploads | None = None,
    ) -> None:
        self._api, self._uploads = api, uploads
        self._greeting, self._files, self._audience = greeting, files, audience
        self._received, self._is_closed = received, False
        self._request_limit = RequestRateLimit(audience.per_address)
        self._unnamed: list[Link] = []
        """Those that have not said hello, the oldest first."""
        self._polled: dict[str, tuple[PolledLink, asyncio.Task[None]]] = {}
        self._runner = asyncio.Runner(loop_factory=asyncio.new_event_loop)
        self._loop, self._ended = self._runner.get_loop(), asyncio.Event()
        Thread(target=self._run, name="web server", daemon=True).start()
        asyncio.run_coroutine_threadsafe(self._listen(listener), self._loop).result()

    def close(self) -> None:
        """When it returns, the port is free, and what was sent before has left."""
        if not self._is_closed:
            self._is_closed = True
            asyncio.run_coroutine_threadsafe(self._stop_listening(), self._loop).result()

    def flush(self, messages: Sequence[tuple[Link, object]] = ()) -> None:
        """Wait until what has been sent is with the system, or in line behind a slow link.

        `messages` are sent first. That costs one change of thread, rather than one for each.
        """

        async def send() -> None:
            for link, message in messages:
                link.send(message)
            await asyncio.sleep(0)

        if not self._is_closed:
            asyncio.run_coroutine_threadsafe(send(), self._loop).result()

    def _run(self) -> None:
        with self._runner:
            self._runner.run(self._ended.wait())

    async def _listen(self, listener: socket.socket) -> None:
        most = self._audience.most_waiting
        self._http = _HttpServer(self._answer, most)
        self._listener = await self._loop.create_server(self._http, sock=listener, backlog=2 * most)

    async def _stop_listening(self) -> None:
        # A polled link's last word leaves only when it is asked for.
        deadline = time.monotonic() + _LAST_POLL_SECONDS
        while time.monotonic() < deadline and any(x.has_unsent for x, _ in self._polled.values()):
            await asyncio.sleep(0.01)
        self._listener.close()
        for handler in list(self._http.waiting):
            self._http.drop(handler)
        for each in self._unnamed:
            each.close()
        self._loop.call_later(2 * LINGER_SECONDS, self._ended.set)

    async def _answer(self, request: web.BaseRequest) -> web.StreamResponse:
        request = self._as_forwarded(request)
        host, origin = request.headers.get("Host", ""), request.headers.get("Origin", "")
        head = len(request.raw_path) + sum(len(b"".join(each)) for each in request.raw_headers)
        is_socket = request.headers.get("Upgrade", "").lower() == "websocket"
        if head > LONGEST_HEAD:
            response = web.Response(status=431)
        elif not _HOST.fullmatch(host):
            response = web.Response(status=400)
        elif origin.lower() not in ("", f"http://{host}".lower(), f"https://{host}".lower()):
            # Any web page can open a WebSocket to a home address. The app sends no Origin.
            response = web.Response(status=403)
        elif name := request.headers.get(_LINK_HEADER):
            link = self._polled[name][0] if name in self._polled else None
            response = await self._poll(request, link) if link else web.Response(status=410)
        elif self._api and request.path.startswith("/api/") and self._has_key(request):
            response = await self._ask(self._api, request)
        elif (self._api or not is_socket) and not self._may_ask(request):
            response = web.Response(status=429)
        elif is_socket:
            return await self._talk(request)
        elif self._api and request.path == "/health":
            response = await self._ask(self._api, request)
        elif self._api and request.path.startswith("/api/"):
            response = _json(ApiAnswer.of(401, error="this needs the household's key"))
            response.headers["WWW-Authenticate"] = "Bearer"
        elif request.method == "POST":
            response = await self._post(request)
        else:
            response = self._file(request) if request.method == "GET" else web.Response(status=405)
        response.force_close()
        return response

    def _as_forwarded(self, request: web.BaseRequest) -> web.BaseRequest:
        """A trusted proxy adds the caller's address last, after any that the caller made up."""
        if not (self._api and request.remote in self._api.proxies):
            return request
        callers = ",".join(request.headers.getall("X-Forwarded-For", ()))
        is_secure = request.headers.get("X-Forwarded-Proto") == "https"
        remote = callers.rpartition(",")[2].strip() or request.remote or ""
        return request.clone(remote=remote, scheme="https" if is_secure else "http")

    def _may_ask(self, request: web.BaseRequest) -> bool:
        return self._request_limit.take(request.remote or "", time.monotonic())

    def _has_key(self, request: web.BaseRequest) -> bool:
        scheme, _, key = request.headers.get("Authorization", "").partition(" ")
        return bool(self._api and scheme.lower() == "bearer" and self._api.accepts_key(key.strip()))

    async def _ask(self, api: Api, request: web.BaseRequest) -> web.Response:
        body = b""
        with suppress(ConnectionError, HttpProcessingError, web.RequestPayloadError):
            while len(body) <= LONGEST_REQUEST and (part := await request.content.readany()):
                body += part
        if len(body) > LONGEST_REQUEST:
            return _json(ApiAnswer.of(413, error=f"a body has {LONGEST_REQUEST} bytes at most"))
        origin, language = f"{request.scheme}://{request.host}", request.query.get("lang", "")
        asked = ApiRequest(request.method, request.path, language, body, origin)
        return _json(await asyncio.wrap_future(api.answer(asked)))

    def _file(self, request: web.BaseRequest) -> web.Response:
        is_compressed = "gzip" in request.headers.get("Accept-Encoding", "")
        if not (found := self._files and self._files.find(request.path, is_compressed)):
            return web.Response(status=404)
        headers = {
            "Content-Type": found.content_type,
            "Content-Security-Policy": _POLICY.format(host=request.host),
            "X-Content-Type-Options": "nosniff",
            "Cache-Control": "max-age=86400, immutable" if found.is_lasting else "no-cache",
            "ETag": f'"{zlib.crc32(found.body):x}"',
        }
        if request.headers.get("If-None-Match") == headers["ETag"]:
            return web.Response(status=304, headers=headers)
        encoding = {"Content-Encoding": "gzip"} if found.is_compressed else {}
        return web.Response(body=found.body, headers=headers | encoding)

    async def _post(self, request: web.BaseRequest) -> web.Response:
        if request.path == _LINKS and self._files:
            return self._open_link(request)
        if not (self._uploads and request.path.startswith(UPLOADS)):
            return web.Response(status=405)
        if (refusal := self._uploads.refusal(request)) is not None:
            return refusal
        # It has more time than other requests.
        self._http.waiting.pop(request.protocol, None)
        return await self._uploads.take(request)

    def _open_link(self, request: web.BaseRequest) -> web.Response:
        link = PolledLink(request.remote or "")
        task = asyncio.create_task(self._serve(link))
        task.add_done_callback(lambda _task: self._polled.pop(link.id))
        self._polled[link.id] = link, task
        return web.Response(text=link.id)

    async def _poll(self, request: web.BaseRequest, link: PolledLink) -> web.Response:
        if request.method == "POST":
            if not 0 < (request.content_length or 0) <= LONGEST_BODY:
                return web.Response(status=413)
            with suppress(ConnectionError):
                link.put(await request.read())
            return web.Response(status=204)
        # A held request must not count among those that wait, of which the oldest is closed.
        transport = self._http.waiting.pop(request.protocol, None)
        body = await link.take()
        if transport:
            self._loop.call_later(HELLO_SECONDS + WAIT_SECONDS, transport.abort)
        if body is None:
            return web.Response(status=410)
        response = web.Response(
            body=body, content_type="text/plain", headers={"Cache-Control": "no-store"}
        )
        response.enable_compression()
        return response

    async def _talk(self, request: web.BaseRequest) -> web.StreamResponse:
        connection = WebSocket(request)
        response = await connection.accept()
        self._http.waiting.pop(request.protocol, None)
        await self._serve(connection)
        return response

    async def _serve(self, connection: Link) -> None:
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

    def _report(self, connection: Link, data: str | bytes | None) -> None:
        if not self._is_closed:
            self._received(connection, data)


def _json(answer: ApiAnswer) -> web.Response:
    headers = {"Cache-Control": "no-store", "X-Content-Type-Options": "nosniff"}
    kind = "application/json" if answer.body else None
    return web.Response(
        status=answer.status, body=answer.body or None, content_type=kind, headers=headers
    )
