"""Receives the files that pages send. They stay in memory."""

import asyncio
from collections.abc import Callable

from aiohttp import web
from aiohttp.http import HttpProcessingError

UPLOADS = "/uploads/"
_KEY_HEADER = "Tablee-Key"
_SECONDS, _MOST_AT_ONCE = 120, 3


class Uploads:
    """Its functions are called in the web server's thread. `received` gets a name and the data."""

    def __init__(
        self,
        accepts_key: Callable[[str], bool],
        received: Callable[[str, bytes], object],
        most_bytes: int,
    ) -> None:
        self._accepts_key, self._received, self._most_bytes = accepts_key, received, most_bytes
        self._room = asyncio.Semaphore(_MOST_AT_ONCE)

    def refusal(self, request: web.BaseRequest) -> web.Response | None:
        if not self._accepts_key(request.headers.get(_KEY_HEADER, "")):
            return web.Response(status=403)
        if request.content_length is None or request.content_length > self._most_bytes:
            return web.Response(status=413)
        return web.Response(status=429) if self._room.locked() else None

    async def take(self, request: web.BaseRequest) -> web.Response:
        try:
            async with self._room, asyncio.timeout(_SECONDS):
                data = await request.content.readexactly(request.content_length or 0)
        except (OSError, EOFError, HttpProcessingError, web.RequestPayloadError):
            return web.Response(status=400)
        self._received(request.path.removeprefix(UPLOADS), data)
        return web.Response(status=204)
