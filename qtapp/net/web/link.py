"""One device's connection to the web server, whatever carries it: its limits of time and rate."""

import asyncio
import time
from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import suppress

from qtapp.core.errors import Reason
from qtapp.core.record import MOST_BYTES
from qtapp.net import messages
from qtapp.net.messages import Bye, DisconnectReason, Refused, ToGuest
from qtapp.net.rate_limit import MessageRateLimit

SILENCE_SECONDS, LINGER_SECONDS = 5.0, 1.0
LONGEST_MESSAGE = 16_384
MOST_UNSENT = 4 * MOST_BYTES


class Link(ABC):
    """It runs in the web server's thread. `send`, `close` and `refund` are for any thread."""

    def __init__(self, address: str) -> None:
        self.address = address
        self.is_open = True
        """False once `close` has been called. What is sent after that is dropped."""
        self._loop, self._closed = asyncio.get_running_loop(), asyncio.Event()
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
        while (data := await self._read()) is not None:
            if self._rate_limit.take(time.monotonic()):
                received(data)
            elif self._rate_limit.is_flooding:
                self.close(Bye(DisconnectReason.TOO_FAST))
                break
            else:
                self.send(Refused(None, (Reason(DisconnectReason.TOO_FAST),)))

    @abstractmethod
    async def _read(self) -> str | bytes | None:
        """None when the connection has ended, or has been silent for too long."""

    @abstractmethod
    async def _write(self, text: str) -> None: ...

    @abstractmethod
    async def _close(self) -> None:
        """It sets `_closed` within `LINGER_SECONDS`."""
