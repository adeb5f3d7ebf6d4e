"""One WebSocket at the web server: its time limits, its pings and its rate limit."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress

from aiohttp import WSMsgType, web

from qtapp.core.errors import Reason
from qtapp.core.record import MOST_BYTES
from qtapp.net import messages
from qtapp.net.messages import Bye, DisconnectReason, Refused, ToGuest
from qtapp.net.rate_limit import MessageRateLimit

PING_SECONDS, SILENCE_SECONDS, LINGER_SECONDS = 1.0, 5.0, 1.0
LONGEST_MESSAGE = 16_384
_MOST_UNSENT = 4 * MOST_BYTES


class WebSocket:
    """It runs in the web server's thread. `send`, `close` and `refund` are for any thread."""

    def __init__(self, request: web.BaseRequest) -> None:
        self.address = request.remote or ""
        self.is_open = True
        """False once `close` has been called. What is sent after that is dropped."""
        self._request, self._loop = request, asyncio.get_running_loop()
        self._socket = web.WebSocketResponse(
            timeout=LINGER_SECONDS, autoping=False, compress=False, max_msg_size=LONGEST_MESSAGE + 1
        )
        self._closed = asyncio.Event()
        self._rate_limit = MessageRateLimit(time.monotonic())

    def send(self, message: object) -> None:
        if self.is_open:
            text = messages.write(message, ToGuest)
            asyncio.run_coroutine_threadsafe(self._write(text), self._loop)

    def close(self, last: Bye | None = None) -> None:
        if last:
            self.send(last)
        if self.is_open:
            self.is_open = False
            asyncio.run_coroutine_threadsafe(self._close(), self._loop)

    def refund(self) -> None:
        """Do not count the last message toward the rate limit."""
        self._loop.call_soon_threadsafe(self._rate_limit.refund)

    async def accept(self) -> web.WebSocketResponse:
        await self._socket.prepare(self._request)
        return self._socket

    async def finish(self) -> None:
        """Close it, after whatever is waiting to be sent."""
        self.close()
        await self._closed.wait()

    async def read_hello(self, seconds: float) -> str | bytes | None:
        """The first message, or None if it does not come in time."""
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                return await self._read()
        return None

    async def read_all(self, received: Callable[[str | bytes], object]) -> None:
        """Pass on each message that is within the rate limit, until the connection ends."""
        pings = asyncio.create_task(self._ping())
        while (data := await self._read()) is not None:
            if self._rate_limit.take(time.monotonic()):
                received(data)
            elif self._rate_limit.is_flooding:
                self.close(Bye(DisconnectReason.TOO_FAST))
                break
            else:
                self.send(Refused(None, (Reason(DisconnectReason.TOO_FAST),)))
        pings.cancel()

    async def _read(self) -> str | bytes | None:
        """None when the connection has ended, or has been silent for too long."""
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
        if transport and transport.get_write_buffer_size() > _MOST_UNSENT:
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
