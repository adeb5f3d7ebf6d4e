"""The folder of the player's games. Each is a file of its own, locked while it is being played."""

import hashlib
import os
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from pathlib import Path

from qtapp.core.game import AnyGame
from qtapp.core.record import SUFFIX, BadRecord, Cause, Record, load
from qtapp.games import GAMES
from qtapp.learning.people import People, Person
from qtapp.storage.files import FileInUse, LockedFile, move_file, set_aside, write_atomically
from qtapp.storage.paths import games_folder
from qtapp.storage.unrecorded import mark_unrecorded

_DEAL_MARK = "-deal"
_MOST_UNMARKED = 20


def _folder(*, finished: bool) -> Path:
    return games_folder() / "finished" if finished else games_folder()


def _entries(folder: Path) -> list[os.DirEntry[str]]:
    with suppress(OSError), os.scandir(folder) as entries:
        return [each for each in entries if each.name.endswith(SUFFIX)]
    return []


def saved_at(file: Path | os.DirEntry[str]) -> float:
    try:
        return file.stat().st_mtime
    except OSError:
        return 0


def saved_game_names(*, finished: bool) -> list[str]:
    """Whole paths, the most recent first. As text, since making thousands of `Path`s is slow."""
    entries = sorted(_entries(_folder(finished=finished)), key=saved_at, reverse=True)
    return [each.path for each in entries]


def saved_games(*, finished: bool) -> list[Path]:
    return list(map(Path, saved_game_names(finished=finished)))


def load_or_set_aside(path: Path, set_aside_at: list[Path]) -> Record | Cause:
    """The game, or why not. Where a damaged file has been put is added to `set_aside_at`."""
    try:
        return load(path, GAMES)
    except BadRecord as error:
        if error.cause not in (Cause.NEWER, Cause.UNREADABLE) and (aside := set_aside(path)):
            set_aside_at.append(aside)
        return error.cause


def _deal_tag(record: Record) -> str:
    """The part of a name that all games of one deal share. It is too short to tell the seed."""
    return _DEAL_MARK + hashlib.sha256(str(record.seed).encode()).hexdigest()[:4]


def find_continuation(record: Record) -> Path | None:
    """The unfinished game that goes on from where a copy stops.

    It reads the files that bear the deal's tag, and the latest few that bear none.
    """
    names, game = (
        sorted((each.name for each in _entries(games_folder())), reverse=True),
        record.setup.game,
    )
    tag = _deal_tag(record)
    unmarked = [name for name in names if _DEAL_MARK not in name][:_MOST_UNMARKED]
    paths = (games_folder() / name for name in [name for name in names if tag in name] + unmarked)
    for path in sorted(paths, key=saved_at, reverse=True):
        with suppress(BadRecord):
            if record.leads_to(load(path, {game.name: game})):
                return path
    return None


def remove_from_games(people: People, person: Person) -> None:
    """Take a person's name out of every saved game. Raises `OSError`."""
    for path in saved_games(finished=False) + saved_games(finished=True):
        with suppress(BadRecord):
            record, when = load(path, GAMES), saved_at(path)
            if (setup := people.without(person, record.setup)) != record.setup:
                write_atomically(path, replace(record, setup=setup).to_bytes())
                os.utime(path, (when, when))


def is_in_library(path: Path) -> bool:
    folders = (_folder(finished=finished).resolve() for finished in (False, True))
    return path.suffix == SUFFIX and path.resolve().parent in folders


def _version_of(path: Path) -> tuple[int, int, int] | None:
    """It changes whenever the file is replaced."""
    with suppress(OSError):
        status = path.stat()
        return status.st_mtime_ns, status.st_size, status.st_ino
    return None


class GameFile:
    """One game's file in the library. With a path, it locks that file or raises `FileInUse`.

    A lock cannot always be had, on a full disk for one. So a file that somebody else has
    changed is never written over: the game goes on in a new file, and both are kept.
    """

    def __init__(self, path: Path | None = None) -> None:
        self._file = LockedFile(path, games_folder()) if path else None
        self._version = _version_of(path) if path else None
        self._saved_moves: Sequence[str] | None = None

    @property
    def path(self) -> Path | None:
        return self._file.path if self._file else None

    def load(self, games: Mapping[str, AnyGame]) -> Record:
        assert self.path is not None
        record = load(self.path, games)
        self._saved_moves = record.moves
        return record

    def save(self, record: Record, *, finished: bool, is_unrecorded: bool = False) -> None:
        """Write the game, and move it among the finished ones or back. Raises `OSError`."""
        if self._file and not self._is_ours(self._file):
            if record.moves == self._saved_moves:
                return
            self.release()
            self._file = None
        if self._file is None:
            stem = f"{datetime.now():%Y-%m-%d-%H%M%S}-{record.setup.game.name}{_deal_tag(record)}"
            self._file = LockedFile(games_folder() / f"{stem}-{os.urandom(3).hex()}{SUFFIX}")
            self._version = None
        file, folder = self._file, _folder(finished=finished)
        file.write(record.to_bytes())
        self._version, self._saved_moves = _version_of(file.path), record.moves
        if folder.resolve() != file.path.parent.resolve():
            file.path = move_file(file.path, folder / file.path.name)
        if is_unrecorded:
            mark_unrecorded(file.path)

    def delete(self) -> None:
        if self._file:
            self._file.delete()

    def release(self) -> None:
        if self._file:
            self._file.release()

    def __enter__(self) -> "GameFile":
        return self

    def __exit__(self, *_: object) -> None:
        self.release()

    def _is_ours(self, file: LockedFile) -> bool:
        try:
            file.acquire()
        except FileInUse:
            return False
        return _version_of(file.path) == self._version
