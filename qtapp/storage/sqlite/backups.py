"""The dated backups of a database, in a `backups` folder beside it."""

import re
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import NamedTuple

from qtapp.storage.files import move_file
from qtapp.storage.sqlite.connection import connect

KEPT = 5


class Backup(NamedTuple):
    """`number` gives their order, which a clock that is put back cannot change."""

    number: int
    day: str
    path: Path


def backups_of(path: Path) -> list[Backup]:
    """The latest first."""
    found, pattern = [], re.compile(rf"{path.stem}-(\d+)-(\d{{4}}-\d\d-\d\d){path.suffix}")
    with suppress(OSError):
        for each in path.with_name("backups").iterdir():
            if match := pattern.fullmatch(each.name):
                found.append(Backup(int(match[1]), match[2], each))
    return sorted(found, reverse=True)


def has_backup_today(path: Path) -> bool:
    return any(each.day == str(date.today()) for each in backups_of(path)[:1])


def scratch_file(path: Path) -> Path:
    """An unused name beside a database. Only the holder of the database's lock may ask."""
    scratch = path.with_suffix(".new")
    for each in (scratch, journal_of(scratch)):
        each.unlink(missing_ok=True)
    return scratch


def journal_of(path: Path) -> Path:
    return path.with_name(f"{path.name}-journal")


def copy_database(source: Path, target: Path) -> None:
    """Through SQLite, so that the copy is whole even while another program writes."""
    with connect(source) as reader, connect(target, "rwc") as writer:
        reader.execute("BEGIN")
        reader.value("SELECT count(*) FROM sqlite_master")
        # With the lock taken first, a busy file raises an error, where `backup` would wait.
        writer.executescript("BEGIN EXCLUSIVE; ROLLBACK")
        reader.backup(writer)


def add_backup(path: Path) -> None:
    """It replaces that of the same day, and the oldest goes."""
    earlier, today = backups_of(path), str(date.today())
    copy_database(path, scratch := scratch_file(path))
    name = f"{path.stem}-{earlier[0].number + 1 if earlier else 1}-{today}{path.suffix}"
    move_file(scratch, path.with_name("backups") / name)
    kept = [each for each in earlier if each.day != today][: KEPT - 1]
    for each in set(earlier) - set(kept):
        each.path.unlink()
