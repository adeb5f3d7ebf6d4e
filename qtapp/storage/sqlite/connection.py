"""A connection that checks each row as it reads it, and the errors that callers get."""

import inspect
import logging
import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from enum import Enum, auto
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from qtapp.core.errors import BadInput

T = TypeVar("T")

PATIENCE_SECONDS = 1
SQLITE_ERRORS = (sqlite3.Error, UnicodeDecodeError, MemoryError)
"""Damage raises the last two as well: when SQLite's message quotes it, or believes a length."""
_log = logging.getLogger(__name__)


class Fault(Enum):
    """Why a database cannot be used."""

    UNWRITABLE = auto()
    """The disk is full, or the file is out of reach."""
    BUSY = auto()
    NEWER = auto()
    DAMAGED = auto()


class StoreError(OSError):
    """Nothing was changed."""

    def __init__(self, fault: Fault, message: str) -> None:
        super().__init__(message)
        self.fault = fault


_FAULTS = {
    sqlite3.SQLITE_BUSY: Fault.BUSY,
    sqlite3.SQLITE_LOCKED: Fault.BUSY,
    sqlite3.SQLITE_FULL: Fault.UNWRITABLE,
    sqlite3.SQLITE_IOERR: Fault.UNWRITABLE,
    sqlite3.SQLITE_READONLY: Fault.UNWRITABLE,
    sqlite3.SQLITE_CANTOPEN: Fault.UNWRITABLE,
    sqlite3.SQLITE_PERM: Fault.UNWRITABLE,
}


def fault_of(error: BaseException) -> Fault:
    """An extended code of SQLite has the primary one in its lowest byte."""
    return _FAULTS.get(getattr(error, "sqlite_errorcode", 0) & 0xFF, Fault.DAMAGED)


@cache
def _column_types(make: Callable[..., object]) -> list[Any]:
    return [each.annotation for each in inspect.signature(make).parameters.values()]


def from_row(make: Callable[..., T], row: Sequence[object]) -> T:
    """Each value must have the type that annotates its parameter of `make`."""
    if not all(map(isinstance, row, _column_types(make))):
        raise TypeError("a value has the wrong type")
    return make(*row)


class Connection(sqlite3.Connection):
    """`bad_rows` counts those that `rows` has left out."""

    bad_rows = 0

    def rows(self, make: Callable[..., T], query: str, *values: object) -> list[T]:
        """What `from_row` gives for each row. A row that it cannot take costs that row alone."""
        found = []
        for row in self.execute(query, values):
            try:
                found.append(from_row(make, row))
            except (ArithmeticError, BadInput, LookupError, TypeError, ValueError) as error:
                _log.warning("A row is left out: %s", error)
                self.bad_rows += 1
        return found

    def value(self, query: str, *values: object) -> Any:
        """The first value of the first row, or None."""
        row = self.execute(query, values).fetchone()
        return row and row[0]

    def run(self, statement: str, *values: object) -> sqlite3.Cursor:
        return self.execute(statement, values)


@contextmanager
def connect(path: Path | None, mode: str = "rw") -> Iterator[Connection]:
    """It commits unless something is raised, and overwrites what is deleted.

    `mode` is SQLite's: only "rwc" creates the file. With no path, it is in memory.
    """
    uri = f"{path.absolute().as_uri()}?mode={mode}" if path else "file::memory:"
    connection = sqlite3.connect(uri, PATIENCE_SECONDS, factory=Connection, uri=True)
    with closing(connection), connection:
        connection.text_factory = lambda data: data.decode(errors="replace")
        connection.execute("PRAGMA secure_delete = ON")
        yield connection
