"""Saves soon after a change, and tries again for as long as saving fails."""

import logging
from collections.abc import Callable

from qtapp.table.notifier import Notifier
from qtapp.table.scheduler import Scheduler, Timer

DELAY_SECONDS, RETRY_SECONDS = 0.4, 3.0
_log = logging.getLogger(__name__)


class Autosave:
    """`write` raises `OSError`. That goes no further, and shows in `is_saving`."""

    def __init__(self, scheduler: Scheduler, write: Callable[[], object]) -> None:
        self.changed: Notifier[[]] = Notifier()
        self.is_saving, self.is_closed = True, False
        self.delay = DELAY_SECONDS
        """That of `save_soon`."""
        self.error: OSError | None = None
        """Why the last try failed."""
        self._write, self._timer = write, Timer(scheduler, self.save)

    @property
    def is_pending(self) -> bool:
        return self._timer.is_active

    def save(self) -> bool:
        """Returns `is_saving`."""
        self._timer.stop()
        was_saving = self.is_saving
        try:
            if not self.is_closed:
                self._write()
                self.is_saving = True
        except OSError as error:
            if was_saving:
                _log.warning("The game is not being saved: %s", error)
            self.is_saving, self.error = False, error
            self._timer.start(RETRY_SECONDS)
        if self.is_saving != was_saving:
            self.changed.emit()
        return self.is_saving

    def save_soon(self) -> None:
        if not (self.is_pending or self.is_closed):
            self._timer.start(self.delay)

    def close(self) -> None:
        """Save for the last time."""
        self.save()
        self.is_closed = True
        self._timer.stop()
