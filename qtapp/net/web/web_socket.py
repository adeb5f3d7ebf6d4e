"""A link over a WebSocket."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from aiohttp import WSMsgType, web

from qtapp.net.web.link import LINGER_SECONDS, LONGEST_MESSAGE, MOST_UNSENT, SILENCE_SECONDS, Link

PING_SECONDS = 1.0


class WebSocket(Link):
    """It pings the device each second."""

    def __init__(self, request: web.BaseRequest) -> None:
        super().__init__(request.remote or "")
        self._request = request
        self._socket = web.WebSocketResponse(
            timeout=LINGER_SECONDS, autoping=False, compress=False, max_msg_size=LONGEST_MESSAGE + 1
        )

    async def accept(self) -> web.WebSocketResponse:
        await self._socket.prepare(self._request)
        return self._socket

    async def read_all(self, received: Callable[[str | bytes], object]) -> None:
        pings = asyncio.create_task(self._ping())
        await super().read_all(received)
        pings.cancel()

    async def _read(self) -> str | bytes | None:
        with suppress(TimeoutError, ConnectionError):
            while True:
                message = await self._socket.receive(SILENCE_SECONDS)
                if message.type is WSMsgType.PING:
                    await self._socket.pong(message.data)
                elif message.type is not WSMsgType.PONG:
                    is_data = message.type in (WSMsgType.TEXT, WSMsgType.BINARY)
                    return message.data if is_data else None
        return None

    async def _ping(self) -> None:
        """Even an idle browser answers these."""
        with suppress(ConnectionError):
            while True:
                await asyncio.sleep(PING_SECONDS)
                await self._socket.ping()

    async def _write(self, text: str) -> None:
        transport = self._request.transport
        if transport and transport.get_write_buffer_size() > MOST_UNSENT:
            self._abort()
        with suppress(ConnectionError):
            await self._socket.send_str(text)

    async def _close(self) -> None:
        # A peer that never answers the closing handshake would keep its socket for ever.
        self._loop.call_later(LINGER_SECONDS, self._abort)
        await self._socket.close()
        self._closed.set()

    def _abort(self) -> None:
        if transport := self._request.transport:
            transport.abort()
