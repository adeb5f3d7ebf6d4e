"""What an editor shows: pieces in zones, outlines, commands and a message. It holds no text."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field
from enum import Enum, StrEnum, auto
from typing import NamedTuple

from qtapp.core.errors import Reason

Keys = tuple[int, ...]
"""Pieces, by their keys."""
Message = Reason
"""Something to tell the player: a code, and the data needed to word it in any language."""


LAST_MOVE = Message("news")
"""Stands for the sentence that tells of the last move."""


class Mark(StrEnum):
    """A ring around a piece. Its value names its colour in the theme."""

    NONE = ""
    MINE = "mine"
    NEWS = "news"
    HINT = "hint"
    SELECTED = "selection"


class Place(NamedTuple):
    """A spot in a zone. The column's fraction tells on which side of a cell it is."""

    zone: str
    row: int
    column: float


class Piece(NamedTuple):
    """A tile or a card. `face` means something only to the game's art and text."""

    key: int
    face: Hashable
    row: int
    column: int
    mark: Mark = Mark.NONE
    source: str = ""
    """Where it comes from, if it is new on the screen: a pile's name, or `seat_source`."""
    laid_by: int | None = None
    """The seat that has just played it, whose colour and sign it bears."""


@dataclass(frozen=True, kw_only=True)
class OutlineShape:
    """Pieces side by side that belong together, and how the frame around them is drawn."""

    keys: Keys
    row: int
    column: int
    is_faulty: bool = False
    has_grip: bool = False
    is_changed: bool = False
    """Others have changed it since the player's last turn."""
    is_pointed_at: bool = False
    """It is why a command was refused."""
    is_locked: bool = False


@dataclass(frozen=True, kw_only=True)
class Outline(OutlineShape):
    """With what its name and its caption are made from."""

    faces: tuple[Hashable, ...]
    note: Message | None = None


class Scope(Enum):
    """What a command changes, and so when it can be used."""

    TURN = auto()
    """The turn. It is off while frames are shown."""
    OWN = auto()
    """The order of the player's own pieces. It works at any time."""
    TABLE = auto()
    """How the table is seen. It cuts the frames short."""


class CommandState(NamedTuple):
    """A command that is on offer. `label` is the code of its text."""

    label: str
    is_enabled: bool = True
    why_not: Message | None = None
    scope: Scope = Scope.TURN


@dataclass(frozen=True)
class Display:
    """All that a board shows. A game may add fields, for its scenery."""

    zones: Mapping[str, tuple[Piece, ...]]
    """The pieces of each zone, in reading order."""
    outlines: tuple[Outline, ...] = ()
    commands: Mapping[str, CommandState] = field(default_factory=dict)
    """By name. A command that is not here is hidden."""
    messages: tuple[Message, ...] = ()
    is_warning: bool = False
    notice: Message | None = None
    """Something that stays in sight until the player dismisses it."""


class Preview(NamedTuple):
    """Where pieces would be after a drop. Those that it leaves out stay where they are."""

    places: Mapping[int, Place]
    outlines: tuple[Outline, ...] | None = None


def seat_source(seat: int) -> str:
    """The `source` of a piece that comes from another player's hand."""
    return f"seat {seat}"
