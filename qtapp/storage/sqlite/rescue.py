"""Copies the rows that can still be read out of a damaged database."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from qtapp.storage.sqlite.connection import SQLITE_ERRORS, Connection, connect
from qtapp.storage.sqlite.schema import tables_of

_PAGE_BYTES = 4096


def rescue_rows(damaged: Path, target: Connection) -> bool:
    """Put them over those of the target's tables. Returns whether none was missed."""
    is_whole = True
    for table in tables_of(target):
        described = target.execute(f"PRAGMA table_info({table})").fetchall()
        columns = [each[1] for each in described]
        # By its rowid, a row with a damaged key would also replace the one that it was.
        has_own_key = sum(bool(each[5]) for each in described) > 1
        rows, is_read = _readable_rows(damaged, table, columns)
        is_whole &= is_read
        marks = ", ?" * len(columns)
        insert = f"INSERT OR REPLACE INTO {table} (rowid, {', '.join(columns)}) VALUES (?{marks})"
        for rowid, *values in rows:
            try:
                target.execute(insert, (None if has_own_key else rowid, *values))
            except sqlite3.IntegrityError:
                is_whole = False
    return not remove_orphans(target) and is_whole


def remove_orphans(db: Connection) -> bool:
    """Delete the rows that point at a row that is gone. Returns whether there were any."""
    orphans = db.execute("PRAGMA foreign_key_check").fetchall()
    for table, rowid, *_ in orphans:
        db.run(f"DELETE FROM {table} WHERE rowid = ?", rowid)
    if orphans:
        remove_orphans(db)
    return bool(orphans)


@contextmanager
def _whole_pages(path: Path) -> Iterator[Connection]:
    """SQLite would fill a page that is cut short with zeros, and read those as values."""
    rest = path.stat().st_size % _PAGE_BYTES
    with connect(None if rest else path) as db:
        if rest:
            db.deserialize(path.read_bytes()[:-rest])
        yield db


def _readable_rows(
    path: Path, table: str, columns: list[str]
) -> tuple[list[tuple[object, ...]], bool]:
    """From each end of the table as far as the damage, and whether there was none."""
    rows: dict[object, tuple[object, ...]] = {}
    for order in ("ASC", "DESC"):
        with suppress(*SQLITE_ERRORS), _whole_pages(path) as db:
            # This makes SQLite read a file that is shorter than its header says.
            db.execute("PRAGMA writable_schema = ON")
            query = f"SELECT rowid, {', '.join(columns)} FROM {table} NOT INDEXED"
            for row in db.execute(f"{query} ORDER BY 1 {order}"):
                rows[row[0]] = row
            if order == "ASC":
                return list(rows.values()), True
    return list(rows.values()), False
