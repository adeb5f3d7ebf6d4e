"""All that a table needs of the world's time and threads, and two small users of it."""

from collections.abc import Callable
from typing import Any, Protocol

from qtapp.core.limit import Limit

Cancel = Callable[[], object]
"""After it has been called, the callback never is."""
Job = Callable[[Limit], object]


class Scheduler(Protocol):
    """Every callback runs later, and in the table's own thread."""

    def now(self) -> float:
        """In seconds, from any start."""

    def call_later(self, seconds: float, callback: Callable[[], object]) -> Cancel: ...

    def run_elsewhere(self, job: Job, done: Callable[[Any], object]) -> Cancel:
        """`done` gets the job's result, or None if it raised or reached its limit."""


class Timer:
    """Calls one function, once for each `start`."""

    def __init__(self, scheduler: Scheduler, callback: Callable[[], object]) -> None:
        self._scheduler, self._callback = scheduler, callback
        self._cancel: Cancel | None = None

    @property
    def is_active(self) -> bool:
        return self._cancel is not None

    def start(self, seconds: float = 0) -> None:
        self.stop()
        self._cancel = self._scheduler.call_later(seconds, self._fire)

    def stop(self) -> None:
        if self._cancel:
            self._cancel()
        self._cancel = None

    def _fire(self) -> None:
        self._cancel = None
        self._callback()


class Search:
    """Runs one job at a time elsewhere. Starting another cancels the last."""

    def __init__(self, scheduler: Scheduler) -> None:
        self._scheduler = scheduler
        self._cancel: Cancel | None = None

    @property
    def is_running(self) -> bool:
        return self._cancel is not None

    def start(self, job: Job, done: Callable[[Any], object]) -> None:
        def deliver(result: object) -> None:
            self._cancel = None
            done(result)

        self.cancel()
        self._cancel = self._scheduler.run_elsewhere(job, deliver)

    def cancel(self) -> None:
        if self._cancel:
            self._cancel()
        self._cancel = None
