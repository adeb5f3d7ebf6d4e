"""A guest's ticket: the file that gets a seat at another's table back after a restart."""

import json
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from qtapp.core.codec import CODEC, decode, read_object
from qtapp.core.errors import BadInput
from qtapp.core.record import MOST_BYTES
from qtapp.storage.files import set_aside
from qtapp.storage.paths import tickets_folder
from qtapp.storage.saved_games import saved_at

FORMATS = (1, 2)
"""The second is for a server's table, whose link an earlier release would take for a code."""
_LONGEST_CODE = 32


@dataclass(frozen=True)
class Ticket:
    """`editor` is what the editor saved, when the log of that `match` had so many `events`."""

    table: str
    key: str
    address: str
    name: str
    game: str = ""
    players: str = ""
    match: str = ""
    events: int = 0
    code: str = ""
    """Needed again if the seat is freed between two matches."""
    editor: dict[str, Any] = field(default_factory=dict)
    board: dict[str, Any] = field(default_factory=dict)
    """What tickets that have no `editor` hold instead, as in a saved game."""
    seat: int = 0

    def to_bytes(self) -> bytes:
        version = FORMATS[len(self.code) > _LONGEST_CODE]
        return json.dumps({"format": version, **vars(self)}).encode()


def read_ticket(path: Path) -> Ticket | None:
    """A damaged one is set aside. One from a newer version is left alone."""
    try:
        with path.open("rb") as file:
            data = read_object(decode(file.read(MOST_BYTES)))
        if CODEC.read(data.get("format"), int) in FORMATS:
            ticket: Ticket = CODEC.read(data, Ticket)
            return ticket
    except BadInput:
        set_aside(path)
    except OSError:
        pass
    return None


def tickets() -> Iterator[tuple[Path, Ticket]]:
    """The most recent first."""
    paths: list[Path] = []
    with suppress(OSError):
        paths = sorted(tickets_folder().glob("*.json"), key=saved_at, reverse=True)
    return ((path, ticket) for path in paths if (ticket := read_ticket(path)))


def is_ticket(path: Path) -> bool:
    return path.parent == tickets_folder()
