"""The folder of the player's games. Each is a file of its own, locked while it is being played."""

import os
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from PySide6.QtCore import QLockFile

from qtapp.core.record import SUFFIX, BadRecord, Record, load
from qtapp.play.places import games_folder
from qtapp.play.storage import write_whole


class InUse(Exception):  # noqa: N818
    """Another copy of the app is playing that game."""


def _folder(*, finished: bool) -> Path:
    return games_folder() / "finished" if finished else games_folder()


def saved_at(path: Path) -> float:
    try:
        return path.stat().st_mtime
    except OSError:
        return 0


def saved_games(*, finished: bool) -> list[Path]:
    """The most recent first."""
    with suppress(OSError):
        return sorted(_folder(finished=finished).glob(f"*{SUFFIX}"), key=saved_at, reverse=True)
    return []


def sequel_of(record: Record) -> Path | None:
    """The unfinished game that goes on from where a copy stops."""
    for path in saved_games(finished=False):
        with suppress(BadRecord):
            if record.leads_to(load(path, {record.setup.game.name: record.setup.game})):
                return path
    return None


def is_in_library(path: Path) -> bool:
    folders = (_folder(finished=finished).resolve() for finished in (False, True))
    return path.suffix == SUFFIX and path.resolve().parent in folders


class GameFile:
    """One game's place in the library, held until it is released or its process dies."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._lock = QLockFile(str(games_folder() / f".{path.name}.lock"))
        # A lock is stale when its process is gone, and never from age: a game can last all day.
        self._lock.setStaleLockTime(0)
        self._hold()

    @classmethod
    def new(cls, game: str) -> "GameFile":
        name = f"{datetime.now():%Y-%m-%d-%H%M%S}-{game}-{os.urandom(3).hex()}{SUFFIX}"
        return cls(games_folder() / name)

    def write(self, data: bytes, *, finished: bool) -> None:
        """Raises `OSError` if it cannot, and then the last good file is still there."""
        with suppress(OSError):
            games_folder().mkdir(parents=True, exist_ok=True)
        try:
            self._hold()
        except InUse as error:
            raise OSError("another copy of the app has this game") from error
        write_whole(self.path, data)
        if (folder := _folder(finished=finished)).resolve() != self.path.parent.resolve():
            folder.mkdir(exist_ok=True)
            self.path = self.path.replace(folder / self.path.name)

    def delete(self) -> None:
        self.path.unlink(missing_ok=True)

    def release(self) -> None:
        self._lock.unlock()

    def __enter__(self) -> "GameFile":
        return self

    def __exit__(self, *_: object) -> None:
        self.release()

    def _hold(self) -> None:
        """In a folder that cannot be written there is no lock, and nothing to damage either."""
        is_held = self._lock.isLocked() or self._lock.tryLock(0)
        if not is_held and self._lock.error() == QLockFile.LockError.LockFailedError:
            raise InUse
