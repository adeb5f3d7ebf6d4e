"""A server's tables on disk. Each is a saved game, whose `hosting` holds its links."""

import os
import re
import secrets
import sys
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from pathlib import Path

from qtapp.core.codec import CODEC, require
from qtapp.core.record import SUFFIX, Record, load
from qtapp.core.setup import Setup
from qtapp.games import GAMES
from qtapp.server.household_key import is_same_secret, server_folder
from qtapp.storage.paths import games_folder
from qtapp.storage.saved_games import GameFile, saved_game_names

_PREFIX = "served-"
_NAME = re.compile(f"{_PREFIX}([0-9a-f]{{12}}){re.escape(SUFFIX)}$")


def new_table_id() -> str:
    return secrets.token_hex(6)


def new_secret(table: str) -> str:
    return f"{table}-{secrets.token_hex(16)}"


@dataclass(frozen=True)
class Access:
    """Who may come to a table, and whom it waits for."""

    secrets: tuple[str, ...]
    """One for each seat, empty for a computer's, and then the one for watching."""
    awaited: tuple[int, ...] = ()
    ready: tuple[int, ...] = ()
    """The seats that have asked for the next round."""
    replaced: tuple[int, ...] = ()
    """The computer plays for these until they come back."""
    resigned: tuple[int, ...] = ()

    @classmethod
    def new(cls, table: str, setup: Setup) -> "Access":
        seats = ("" if each.is_computer else new_secret(table) for each in setup.players)
        return cls((*seats, new_secret(table)))

    @classmethod
    def of(cls, record: Record) -> "Access":
        """Raises `BadInput`."""
        access: Access = CODEC.read(record.extras.hosting, cls)
        seats = {*access.awaited, *access.ready, *access.replaced, *access.resigned}
        require(len(access.secrets) == len(record.setup.players) + 1, "list of links")
        require(seats <= set(record.setup.guests), "seat")
        return access

    def place_of(self, secret: str) -> int | None:
        """That in `secrets`, if it is there. All are compared, so that the time tells nothing."""
        found = [
            at for at, each in enumerate(self.secrets) if each and is_same_secret(secret, each)
        ]
        return found[0] if found else None


def new_path(table: str) -> Path:
    return games_folder() / f"{_PREFIX}{table}{SUFFIX}"


def path_of(table: str) -> Path | None:
    """None if there is no such table."""
    if not _NAME.fullmatch(f"{_PREFIX}{table}{SUFFIX}"):
        return None
    path = new_path(table)
    return next(filter(Path.exists, (path, path.parent / "finished" / path.name)), None)


def read_table(path: Path) -> tuple[Record, Access]:
    """Raises `BadInput`."""
    record = load(path, GAMES)
    return record, Access.of(record)


def table_ids(*, finished: bool) -> list[str]:
    """The latest played comes first."""
    return [
        found[1] for each in saved_game_names(finished=finished) if (found := _NAME.search(each))
    ]


def awake_tables() -> list[str]:
    """Those that were in memory when the server stopped, where a computer may have to move."""
    with suppress(OSError):
        return [each.name for each in (server_folder() / "awake").iterdir()]
    return []


def note_awake(table: str, *, is_awake: bool) -> None:
    """Without the note, a computer only waits until somebody looks at its table."""
    marker = server_folder() / "awake" / table
    with suppress(OSError):
        if is_awake:
            marker.parent.mkdir(parents=True, exist_ok=True)
            marker.touch()
        else:
            marker.unlink()


class TableFile(GameFile):
    """It saves the table's access with each move, in the same write."""

    def __init__(self, path: Path, access: Callable[[], Access]) -> None:
        super().__init__(path)
        self._access, self._moves = access, -1

    def save(self, record: Record, *, finished: bool, is_unrecorded: bool = False) -> None:
        hosting = {**record.extras.hosting, **asdict(self._access())}
        record = replace(record, extras=replace(record.extras, hosting=hosting))
        super().save(record, finished=finished, is_unrecorded=is_unrecorded)
        if len(record.moves) != self._moves and self.path and sys.platform != "win32":
            # A power cut could otherwise undo the file's replacement.
            folder = os.open(self.path.parent, os.O_RDONLY)
            try:
                os.fsync(folder)
            finally:
                os.close(folder)
        self._moves = len(record.moves)
