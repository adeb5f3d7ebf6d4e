"""The players' records, as a table's results need them."""

import logging
from collections.abc import Iterable, Iterator, Mapping
from datetime import datetime
from pathlib import Path
from typing import ParamSpec, TypeVar

from qtapp.core.record import BadRecord, Cause, Record, load
from qtapp.games import GAMES
from qtapp.learning.career import Career
from qtapp.learning.mastery import Answer
from qtapp.learning.people import People, Person
from qtapp.learning.results import Entry
from qtapp.storage.household import people, results, sums
from qtapp.storage.household.database import HOUSEHOLD
from qtapp.storage.saved_games import saved_at
from qtapp.storage.sqlite.connection import StoreError
from qtapp.storage.sqlite.database import Work
from qtapp.storage.unrecorded import mark_recorded, unrecorded_games

P = ParamSpec("P")
T = TypeVar("T")
_log = logging.getLogger(__name__)


def read_or(default: T, work: Work[P, T], *args: P.args, **named: P.kwargs) -> T:
    """For where play goes on without the records. The screens of records say what is wrong."""
    try:
        return HOUSEHOLD.read(work, *args, **named)
    except StoreError as error:
        _log.warning("The records cannot be read: %s", error)
        return default


def try_to_write(work: Work[P, object], *args: P.args, **named: P.kwargs) -> bool:
    """Returns whether it was stored."""
    try:
        HOUSEHOLD.write(work, *args, **named)
    except StoreError as error:
        _log.warning("The records are not being saved: %s", error)
        return False
    return True


class StoredRecords:
    """A `RecordStore` over the household's database."""

    mark_recorded = staticmethod(mark_recorded)

    def people(self) -> People:
        return read_or(People(), people.read_people)

    def ratings(self, game: str) -> Mapping[str, int]:
        return read_or({}, results.read_ratings, game)

    def career(self, person: str, game: str) -> Career:
        return read_or(Career(), results.read_career, person, game)

    def note_choices(self, who: Iterable[Person], /) -> bool:
        return try_to_write(people.note_choices, list(who))

    def note_playing(self, who: Iterable[Person], /) -> bool:
        return try_to_write(people.note_playing, list(who))

    def add_match(self, entries: Mapping[Person, Entry]) -> bool:
        return try_to_write(results.add_match, entries)

    def add_answers(self, person: Person, answers: Iterable[Answer]) -> bool:
        return try_to_write(sums.add_answers, person, list(answers))

    def unrecorded(self) -> Iterator[tuple[Record, datetime, Path]]:
        for path in unrecorded_games():
            try:
                yield load(path, GAMES), datetime.fromtimestamp(saved_at(path)), path
            except BadRecord as error:
                if not (path.exists() and error.cause in (Cause.NEWER, Cause.UNREADABLE)):
                    mark_recorded(path)
