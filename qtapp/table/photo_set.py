"""The photos of a real game: one for each part of it, each read in another thread."""

from collections.abc import Callable, Iterable

from qtapp.core.errors import BadInput, Reason
from qtapp.core.limit import Limit
from qtapp.core.photo import Photo, PhotoFault, Spot
from qtapp.table.notifier import Notifier
from qtapp.table.scheduler import Scheduler, Search


class PhotoSet:
    """They are only ever in memory. A refused photo leaves the earlier one in its place."""

    def __init__(
        self, parts: Iterable[str], read: Callable[[bytes], Photo], scheduler: Scheduler
    ) -> None:
        self.changed, self._read = Notifier[[]](), read
        self._searches = {each: Search(scheduler) for each in parts}
        self.parts = tuple(self._searches)
        self.current = self.parts[0]
        self.photos: dict[str, Photo] = {}
        self.faults: dict[str, Reason] = {}
        self._taken: dict[str, Photo] = {}

    def is_reading(self, part: str) -> bool:
        return self._searches[part].is_running

    @property
    def is_busy(self) -> bool:
        return any(map(self.is_reading, self.parts))

    def choose(self, part: str) -> None:
        self.current = part
        self.changed.emit()

    def add(self, part: str, source: Callable[[], bytes]) -> None:
        """`source` runs in the other thread too, and may raise `BadInput`."""

        def read(_limit: Limit) -> Photo | BadInput:
            try:
                return self._read(source())
            except BadInput as error:
                return error

        self.faults.pop(part, None)
        self._searches[part].start(read, lambda found: self._receive(part, found))
        self.choose(part)

    def correct(self, part: str, spot: Spot, face: object | None) -> None:
        self.faults.pop(part, None)
        self.photos[part] = self.photos[part].corrected(spot, face)
        self.changed.emit()

    def take_changed(self) -> dict[str, Photo]:
        """Those that are new or corrected since the last call."""
        before, self._taken = self._taken, dict(self.photos)
        return {part: x for part, x in self.photos.items() if x is not before.get(part)}

    def close(self) -> None:
        for search in self._searches.values():
            search.cancel()

    def _receive(self, part: str, found: Photo | BadInput | None) -> None:
        if isinstance(found, Photo):
            self.photos[part] = found
        else:
            self.faults[part] = (found and found.reason) or Reason(PhotoFault.DAMAGED)
        self.changed.emit()
