"""How long a search may go on."""

import math
import time
from threading import Event, RLock

BOT_WORK = 2_000_000
"""The budget of work for one move of a computer player."""
_YIELD_SECONDS = 0.001
ui_busy = RLock()
"""While a window holds this, a `YieldingLimit` waits. Otherwise each of its many calls to Qt
would hand them the interpreter's lock, and wait up to a millisecond to get it back."""


class LimitReached(Exception):  # noqa: N818
    """Unwinds a search whose limit has fallen."""


class Limit:
    """A budget of work and a cancel token.

    The budget counts work and not time, so that a seed plays the same on any machine.
    """

    def __init__(self, work: float = math.inf) -> None:
        self.work = work
        self._cancelled = Event()

    def cancel(self) -> None:
        """Stop the search at its next step. Safe to call from any thread."""
        self._cancelled.set()

    def spend(self, work: int = 1) -> None:
        self.work -= work
        if self.work < 0 or self._cancelled.is_set():
            raise LimitReached


class Share(Limit):
    """A part of another limit, for work that is welcome but not needed."""

    def __init__(self, whole: Limit, work: float) -> None:
        super().__init__(work)
        self._whole = whole

    def spend(self, work: int = 1) -> None:
        self._whole.spend(work)
        super().spend(work)


class YieldingLimit(Limit):
    """The limit of a search that runs beside a window.

    It hands over the interpreter's lock every millisecond, without which frames are dropped,
    and adds a deadline as a safety net for very slow machines.
    """

    def __init__(self, work: float, *, seconds: float) -> None:
        super().__init__(work)
        self._last_yield = time.monotonic()
        self._deadline = self._last_yield + seconds

    def spend(self, work: int = 1) -> None:
        now = time.monotonic()
        if now - self._last_yield > _YIELD_SECONDS:
            if now > self._deadline:
                self.cancel()
            time.sleep(_YIELD_SECONDS / 10)
            with ui_busy:
                pass
            self._last_yield = time.monotonic()
        super().spend(work)


RIGHT_OF_WAY, PoliteLimit = ui_busy, YieldingLimit
"""The names under which scripts know these two."""
