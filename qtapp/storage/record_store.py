"""The players' records, as a table's results need them."""

from collections.abc import Iterator
from datetime import datetime
from pathlib import Path

from qtapp.core.record import BadRecord, Cause, Record, load
from qtapp.games import GAMES
from qtapp.learning.progress import NewerProgress, Progress
from qtapp.storage.practice_store import add_answers
from qtapp.storage.progress_store import change_progress, read_progress
from qtapp.storage.saved_games import saved_at
from qtapp.storage.unrecorded import mark_recorded, unrecorded_games


class StoredRecords:
    """A `RecordStore` over the files of the player's data."""

    change = staticmethod(change_progress)
    add_answers = staticmethod(add_answers)
    mark_recorded = staticmethod(mark_recorded)

    def read(self) -> Progress:
        """Empty if the file cannot be read. The screens of records say why."""
        try:
            return read_progress()
        except (NewerProgress, OSError):
            return Progress()

    def unrecorded(self) -> Iterator[tuple[Record, datetime, Path]]:
        for path in unrecorded_games():
            try:
                yield load(path, GAMES), datetime.fromtimestamp(saved_at(path)), path
            except BadRecord as error:
                if not (path.exists() and error.cause in (Cause.NEWER, Cause.UNREADABLE)):
                    mark_recorded(path)
