"""A link over plain requests, for a browser whose WebSocket does not open."""

import asyncio
import secrets
from contextlib import suppress

from qtapp.net.web.link import LINGER_SECONDS, LONGEST_MESSAGE, MOST_UNSENT, SILENCE_SECONDS, Link

WAIT_SECONDS = 2.0
"""How long a request for messages is held while there are none."""
_MOST_UNREAD = 300


class PolledLink(Link):
    """Messages go one to a line. A browser that sees a request fail opens a new link."""

    def __init__(self, address: str) -> None:
        super().__init__(address)
        self.id = secrets.token_hex(16)
        self._inbox: asyncio.Queue[str | None] = asyncio.Queue()
        self._outbox, self._has_news = bytearray(), asyncio.Event()
        self._is_waited_on = False

    @property
    def has_unsent(self) -> bool:
        return bool(self._outbox)

    def put(self, body: bytes) -> None:
        """Take what the browser has posted."""
        for line in body.split(b"\n"):
            if len(line) > LONGEST_MESSAGE or self._inbox.qsize() > _MOST_UNREAD:
                self.close()
                return
            self._inbox.put_nowait(line.decode(errors="replace"))

    async def take(self) -> bytes | None:
        """The messages since the last call. None once it has ended, or for a second caller."""
        if self._is_waited_on or self._closed.is_set():
            return None
        self._is_waited_on = True
        with suppress(TimeoutError):
            await asyncio.wait_for(self._has_news.wait(), WAIT_SECONDS)
        self._is_waited_on = False
        self._has_news.clear()
        body, self._outbox = bytes(self._outbox), bytearray()
        return body

    async def _read(self) -> str | None:
        with suppress(TimeoutError):
            return await asyncio.wait_for(self._inbox.get(), SILENCE_SECONDS)
        return None

    async def _write(self, text: str) -> None:
        self._outbox += f"{text}\n".encode()
        self._has_news.set()
        if len(self._outbox) > MOST_UNSENT:
            self.close()

    async def _close(self) -> None:
        """It lingers, so that its last message can be fetched."""
        self._inbox.put_nowait(None)
        await asyncio.sleep(LINGER_SECONDS)
        self._closed.set()
        self._has_news.set()
