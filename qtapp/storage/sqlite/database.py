"""A SQLite file that is opened for each transaction, so that two copies of the app can share it."""

import logging
import shutil
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Concatenate, ParamSpec, TypeVar

from qtapp.storage.files import FileInUse, LockedFile, damaged_path, move_file
from qtapp.storage.losses import Loss, note_loss
from qtapp.storage.sqlite import backups
from qtapp.storage.sqlite.backups import Backup, backups_of, copy_database, scratch_file
from qtapp.storage.sqlite.connection import (
    PATIENCE_SECONDS,
    SQLITE_ERRORS,
    Connection,
    Fault,
    StoreError,
    connect,
    fault_of,
)
from qtapp.storage.sqlite.rescue import rescue_rows
from qtapp.storage.sqlite.schema import Schema

P = ParamSpec("P")
T = TypeVar("T")
Work = Callable[Concatenate[Connection, P], T]
_log = logging.getLogger(__name__)


@dataclass
class Database:
    """Each call is one transaction, and raises `StoreError` unless all of it is done.

    A damaged file is replaced by its last good backup, with whatever can be rescued from it.
    """

    path: Callable[[], Path]
    schema: Schema
    on_open: Callable[[Connection], object] = lambda _db: None
    """It begins every transaction."""
    after_repair: Callable[[Connection, Backup | None], object] = lambda _db, _backup: None
    repairs: int = 0
    """How many this process has made."""
    has_bad_rows: bool = False
    """A row has been left out, until whoever says so clears this."""
    _changed: Path | None = None

    def read(self, work: Work[P, T], *args: P.args, **named: P.kwargs) -> T:
        return self._run("BEGIN", lambda db: work(db, *args, **named))

    def write(self, work: Work[P, T], *args: P.args, **named: P.kwargs) -> T:
        """The first of a day makes a backup."""
        result = self._run("BEGIN IMMEDIATE", lambda db: work(db, *args, **named))
        if not backups.has_backup_today(self.path()):
            self.back_up()
        return result

    def write_everywhere(
        self, work: Callable[[Connection], object], traces: Iterable[str] = ()
    ) -> None:
        """To the backups too. A copy that cannot be changed goes, if it holds one of the `traces`.

        The backups come first, so that a crash leaves a change that can be asked for again.
        """
        self._run("BEGIN IMMEDIATE", lambda _db: None)
        path, wanted = self.path(), [each.encode(errors="replace") for each in traces if each]
        with self._reporting(), self._lock():
            scratch_file(path)
            unchanged = list(path.with_name("damaged").glob(f"{path.stem}*"))
            for backup in backups_of(path):
                try:
                    self._transact(backup.path, "BEGIN IMMEDIATE", work)
                except (StoreError, *SQLITE_ERRORS):
                    unchanged.append(backup.path)
            for copy in unchanged:
                if any(map(copy.read_bytes().__contains__, wanted)):
                    copy.unlink()
        self.write(work)

    def back_up(self) -> None:
        """If this process has changed the file since its last backup. A failure is only logged."""
        try:
            if (path := self.path()) == self._changed:
                with self._reporting(), self._lock():
                    if not self.schema.is_sound(path):
                        self._rebuild(path)
                    backups.add_backup(path)
                self._changed = None
        except StoreError as error:
            _log.warning("No backup was made: %s", error)

    def copy_to(self, target: Path) -> None:
        self._run("BEGIN", lambda _db: None)
        with self._reporting():
            self._repair()
            copy_database(self.path(), target)

    def check_copy(self, copy: Path) -> None:
        """Bring what `copy_to` made to the latest format. Raises if it cannot replace this one."""
        with self._reporting():
            if not self.schema.is_sound(copy):
                raise StoreError(Fault.DAMAGED, f"{copy.name} is damaged")
            self._transact(copy, "BEGIN", lambda _db: None)

    def replace_with(self, copy: Path) -> None:
        self._run("BEGIN", lambda _db: None)
        with self._reporting(), self._lock():
            copy_database(copy, self.path())
        self._changed = self.path()
        self.back_up()

    def _run(self, begin: str, work: Callable[[Connection], T]) -> T:
        def opened(db: Connection) -> T:
            self.on_open(db)
            result = work(db)
            self.has_bad_rows |= db.bad_rows > 0
            self._changed = path if db.total_changes else self._changed
            return result

        path = self.path()
        attempt = partial(self._transact, path, begin, opened)
        with self._reporting():
            try:
                return attempt()
            except SQLITE_ERRORS as error:
                if fault_of(error) is Fault.BUSY or not self._repair():
                    raise
            return attempt()

    def _transact(self, path: Path, begin: str, work: Callable[[Connection], T]) -> T:
        with connect(path) as db:
            self.schema.update(db)
            db.execute("PRAGMA foreign_keys = ON")
            db.execute(begin)
            return work(db)

    def _repair(self) -> bool:
        """Returns whether the file is worth another try."""
        path = self.path()
        was_there = path.exists()
        with self._lock():
            if self.schema.is_sound(path):
                return not was_there
            self._rebuild(path)
        return True

    def _rebuild(self, path: Path) -> None:
        """The file is replaced in one step, so a crash leaves the old one to be repaired again."""
        earlier, scratch = backups_of(path), scratch_file(path)
        backup = next((each for each in earlier if self.schema.is_sound(each.path)), None)
        if backup:
            copy_database(backup.path, scratch)
        with connect(scratch, "rwc") as db:
            (self.schema.update if backup else self.schema.create)(db)
            is_whole = path.exists() and self._rescue(path, db)
            if path.exists() or earlier:
                self.after_repair(db, backup)
        if path.exists() or earlier:
            kept = shutil.copy(path, damaged_path(path)) if path.exists() else ""
            note_loss(Loss(path.name, str(kept), backup.day if backup else "", is_whole))
            self.repairs += 1
        backups.journal_of(path).unlink(missing_ok=True)
        move_file(scratch, path)

    def _rescue(self, path: Path, db: Connection) -> bool:
        """A file of an earlier format is read as that format, and then migrated."""
        for count in reversed(range(1, len(self.schema.migrations))):
            with suppress(*SQLITE_ERRORS), connect(path) as damaged, connect(None) as older:
                damaged.execute("PRAGMA writable_schema = ON")
                if damaged.value("PRAGMA user_version") == count:
                    Schema(self.schema.migrations[:count]).create(older)
                    is_whole = rescue_rows(path, older)
                    older.commit()
                    self.schema.update(older)
                    older.backup(db)
                    return is_whole
        return rescue_rows(path, db)

    def _lock(self) -> LockedFile:
        return LockedFile(self.path(), timeout_ms=PATIENCE_SECONDS * 1000)

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            yield
        except StoreError:
            raise
        except FileInUse as error:
            raise StoreError(Fault.BUSY, f"{self.path().name} is being repaired") from error
        except OSError as error:
            raise StoreError(Fault.UNWRITABLE, f"{self.path().name}: {error}") from error
        except SQLITE_ERRORS as error:
            raise StoreError(fault_of(error), f"{self.path().name}: {error}") from error
