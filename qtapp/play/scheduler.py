"""A table's scheduler in a Qt application: its timers, and its worker threads."""

import logging
import math
import time
from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import QCoreApplication, QObject, Qt, QThread, QTimerEvent, Slot

from qtapp.core.limit import BOT_WORK, Limit, LimitReached, YieldingLimit

_DEADLINE_SECONDS = 20
_log = logging.getLogger(__name__)


class _SearchThread(QThread):
    """It belongs to the application, so that its scheduler can be destroyed without waiting."""

    def __init__(self, job: Callable[[Limit], object]) -> None:
        super().__init__(QCoreApplication.instance())
        self.result: object = None
        self.limit, self._job = YieldingLimit(BOT_WORK, seconds=_DEADLINE_SECONDS), job

    @Slot()
    def cancel(self) -> None:
        self.limit.cancel()

    def run(self) -> None:
        try:
            self.result = self._job(self.limit)
        except LimitReached:
            pass
        except Exception:
            _log.exception("A search failed")


class QtScheduler(QObject):
    """A `Scheduler`. Destroying it cancels all that it was asked for."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._calls: dict[int, Callable[[], object]] = {}
        self._searches: dict[QObject, Callable[[Any], object]] = {}

    def now(self) -> float:
        return time.monotonic()

    def call_later(self, seconds: float, callback: Callable[[], object]) -> Callable[[], None]:
        timer = self.startTimer(math.ceil(seconds * 1000), Qt.TimerType.PreciseTimer)
        call = self._calls[timer] = partial(callback)

        def cancel() -> None:
            # Qt gives the id of a timer that has ended to another.
            if self._calls.get(timer) is call:
                self.killTimer(timer)
                del self._calls[timer]

        return cancel

    def run_elsewhere(
        self, job: Callable[[Limit], object], done: Callable[[Any], object]
    ) -> Callable[[], None]:
        thread = _SearchThread(job)
        self._searches[thread] = done
        self.destroyed.connect(thread.cancel)
        thread.finished.connect(self._deliver)
        thread.finished.connect(thread.deleteLater)
        thread.start()

        def cancel() -> None:
            self._searches.pop(thread, None)
            thread.limit.cancel()

        return cancel

    def timerEvent(self, event: QTimerEvent) -> None:  # noqa: N802
        self.killTimer(event.timerId())
        self._calls.pop(event.timerId())()

    @Slot()
    def _deliver(self) -> None:
        thread = self.sender()
        if isinstance(thread, _SearchThread) and (done := self._searches.pop(thread, None)):
            done(thread.result)


def stop_all_searches(application: QCoreApplication) -> None:
    """Cancel every search and wait for it: Qt aborts if a running thread is destroyed."""
    searches = application.findChildren(_SearchThread)
    for search in searches:
        search.cancel()
    for search in searches:
        search.wait()
