"""The numbered migrations of a database, and the check that a file is what they make."""

import sqlite3
from pathlib import Path
from typing import NamedTuple

from qtapp.storage.sqlite.connection import (
    SQLITE_ERRORS,
    Connection,
    Fault,
    StoreError,
    connect,
    fault_of,
)

_FORMATS = range(1, 64)
"""Any other number is damage, and no later release."""
_WRITE_VERSION = slice(18, 19)
"""The byte of the header above 2 in which SQLite takes a file for read-only."""


def format_of(db: Connection) -> int:
    version: int = db.value("PRAGMA user_version")
    return version


def tables_of(db: Connection) -> list[str]:
    query = "SELECT name FROM sqlite_master WHERE type = 'table' ORDER BY rowid"
    return [name for (name,) in db.execute(query)]


def _definitions(db: Connection) -> set[tuple[object, ...]]:
    return set(db.execute("SELECT type, name, tbl_name, sql FROM sqlite_master"))


class Schema(NamedTuple):
    """A file's format is the number of migrations that it has had, and is its `user_version`."""

    migrations: tuple[str, ...]

    def create(self, db: Connection) -> None:
        self._migrate(db, 0)

    def update(self, db: Connection) -> None:
        """Bring a file to the latest format, in one transaction."""
        if format_of(db) != len(self.migrations):
            db.execute("BEGIN IMMEDIATE")
            if (version := format_of(db)) not in _FORMATS:
                raise sqlite3.DatabaseError(f"there is no format {version}")
            if version > len(self.migrations):
                raise StoreError(Fault.NEWER, f"the file is from a newer Tablée (format {version})")
            self._migrate(db, version)
            db.commit()

    def is_sound(self, path: Path) -> bool:
        """It reads the whole file. Raises what is no sign of damage, as when the file is busy."""
        try:
            with path.open("rb") as file:
                is_writable = file.read(_WRITE_VERSION.stop)[_WRITE_VERSION] <= b"\2"
            with connect(path) as db, connect(None) as model:
                if (version := format_of(db)) not in _FORMATS or version > len(self.migrations):
                    return version in _FORMATS
                Schema(self.migrations[:version]).create(model)
                return (
                    is_writable
                    and _definitions(db) == _definitions(model)
                    and db.value("PRAGMA integrity_check(1)") == "ok"
                    and not db.value("PRAGMA foreign_key_check")
                )
        except FileNotFoundError:
            return False
        except SQLITE_ERRORS as error:
            if fault_of(error) is not Fault.DAMAGED:
                raise
            return False

    def _migrate(self, db: Connection, done: int) -> None:
        for statement in ";".join(self.migrations[done:]).split(";"):
            db.execute(statement)
        db.execute(f"PRAGMA user_version = {len(self.migrations)}")
