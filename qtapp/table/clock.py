"""The clock of one turn."""

import math
from collections.abc import Callable

from qtapp.table.scheduler import Scheduler, Timer


class TurnClock:
    """Counts down while it runs, and wakes only when the second changes."""

    def __init__(
        self, scheduler: Scheduler, ticked: Callable[[], object], ran_out: Callable[[], object]
    ) -> None:
        self._now, self._ticked, self._ran_out = scheduler.now, ticked, ran_out
        self._left: float | None = None
        self._counted_at = 0.0
        self._timer = Timer(scheduler, self._tick)

    @property
    def seconds_left(self) -> int | None:
        """None when the turn has no limit."""
        return None if self._left is None else max(0, math.ceil(self._left))

    @property
    def is_running(self) -> bool:
        return self._timer.is_active

    def reset(self, seconds: float | None) -> None:
        """Stop the clock, and set the time left."""
        self._timer.stop()
        self._left = seconds
        self._ticked()

    def set_running(self, is_running: bool) -> None:
        if self._left is None or is_running == self.is_running:
            return
        if is_running:
            self._counted_at = self._now()
            self._timer.start(self._left % 1 or 1 if self._left > 0 else 0)
        else:
            self._timer.stop()
            self._left -= self._now() - self._counted_at

    def _tick(self) -> None:
        self._left = round((self._left or 0) - (self._now() - self._counted_at), 3)
        if self._left <= 0:
            self._ran_out()
        else:
            self.set_running(True)
            self._ticked()
