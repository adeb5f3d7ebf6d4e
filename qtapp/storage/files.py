"""Files that neither a crash, a full disk nor a second copy of the app can spoil."""

import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import chain, count
from pathlib import Path
from typing import Self, TypeVar

from PySide6.QtCore import QIODevice, QLockFile, QSaveFile

T = TypeVar("T")

RETRY_SECONDS = (0.02, 0.05, 0.1, 0.2)
"""The waits between tries of a rename. On Windows a virus scanner can deny one for a moment."""


def _retrying(rename: Callable[[], T]) -> T:
    for seconds in RETRY_SECONDS:
        with suppress(PermissionError):
            return rename()
        time.sleep(seconds)
    return rename()


def write_atomically(path: Path, data: bytes) -> None:
    """Replace a file in one step, or raise `OSError` and leave it as it was."""

    def write() -> None:
        file = QSaveFile(str(path))
        is_written = file.open(QIODevice.OpenModeFlag.WriteOnly) and file.write(data) == len(data)
        if not (is_written and file.flush()):
            raise OSError(file.errorString())
        if not file.commit():
            raise PermissionError(file.errorString())

    path.parent.mkdir(parents=True, exist_ok=True)
    _retrying(write)


def move_file(path: Path, target: Path) -> Path:
    target.parent.mkdir(exist_ok=True)
    return _retrying(partial(path.replace, target))


def damaged_path(path: Path) -> Path:
    """An unused name in the `damaged` folder beside a file. Raises `OSError`."""
    folder = path.parent / "damaged"
    folder.mkdir(exist_ok=True)
    names = chain([path.name], (f"{path.stem}-{copy}{path.suffix}" for copy in count(2)))
    return folder / next(name for name in names if not (folder / name).exists())


def set_aside(path: Path) -> Path | None:
    """Move a file into a `damaged` folder beside it. Returns where, unless it cannot be moved."""
    with suppress(OSError):
        return move_file(path, damaged_path(path))
    return None


class FileInUse(Exception):  # noqa: N818
    """Another copy of the app has that file."""


class LockedFile:
    """A file that is this process's alone, until it is released or the process dies."""

    def __init__(self, path: Path, locks: Path | None = None, timeout_ms: int = 0) -> None:
        self.path = path
        self._locks, self._timeout_ms = locks or path.parent, timeout_ms
        self._lock = QLockFile(str(self._locks / f".{path.name}.lock"))
        # A game can last all day, so no lock is stale from its age.
        self._lock.setStaleLockTime(0)
        self.acquire()

    def write(self, data: bytes) -> None:
        """Raises `OSError` if it cannot, and then the last good file is still there."""
        try:
            self.acquire()
        except FileInUse as error:
            raise OSError("another copy of the app has this file") from error
        write_atomically(self.path, data)

    def delete(self) -> None:
        self.path.unlink(missing_ok=True)

    def release(self) -> None:
        self._lock.unlock()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.release()

    def acquire(self) -> None:
        """Raises `FileInUse`. In a folder that cannot be written there is no lock."""
        with suppress(OSError):
            self._locks.mkdir(parents=True, exist_ok=True)
        if self._lock.isLocked() or self._lock.tryLock(0):
            return
        # This fails while a live process holds the system's own lock on the file. So it clears
        # exactly those that Qt would keep for ever: empty ones, and those of another host name.
        self._lock.removeStaleLockFile()
        is_held = self._lock.tryLock(self._timeout_ms)
        if not is_held and self._lock.error() == QLockFile.LockError.LockFailedError:
            raise FileInUse
