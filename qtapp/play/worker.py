"""Runs a search in a thread of its own, so that the window never waits on it."""

import logging
from collections.abc import Callable

from PySide6.QtCore import QCoreApplication, QObject, QThread, Signal, Slot

from qtapp.core.limit import BOT_WORK, Limit, LimitReached, PoliteLimit

_DEADLINE_SECONDS = 20
_log = logging.getLogger(__name__)


class _Search(QThread):
    """It belongs to the application, so that it can outlive whoever asked for it."""

    def __init__(self, job: Callable[[Limit], object]) -> None:
        super().__init__(QCoreApplication.instance())
        self.limit = PoliteLimit(BOT_WORK, seconds=_DEADLINE_SECONDS)
        self.result: object = None
        self._job = job

    def run(self) -> None:
        try:
            self.result = self._job(self.limit)
        except LimitReached:
            pass
        except Exception:
            _log.exception("A search failed")


class Worker(QObject):
    """One search at a time. Starting another cancels it, and its result is dropped."""

    done = Signal(object)
    """Carries the job's result, or None if the job raised."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._search: _Search | None = None

    def start(self, job: Callable[[Limit], object]) -> None:
        self.cancel()
        self._search = _Search(job)
        self._search.finished.connect(self._deliver)
        self._search.finished.connect(self._search.deleteLater)
        self._search.start()

    def cancel(self) -> None:
        if self._search:
            self._search.limit.cancel()
            self._search = None

    @Slot()
    def _deliver(self) -> None:
        if self._search and self.sender() is self._search:
            result, self._search = self._search.result, None
            self.done.emit(result)


def stop_all_searches(application: QCoreApplication) -> None:
    """Cancel every search and wait for it: Qt aborts if a running thread is destroyed."""
    searches = application.findChildren(_Search)
    for search in searches:
        search.limit.cancel()
    for search in searches:
        search.wait()
