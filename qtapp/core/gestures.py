"""What a player can do to an editor, and what the editor may answer."""

from dataclasses import dataclass

from qtapp.core.display import Keys, Message, Place
from qtapp.core.layout import Layout

COMMIT, IDLE, UNDO, REDO, RESET, HINT = "commit", "idle", "undo", "redo", "reset", "hint"
"""The commands that every game has. `IDLE` is the move that plays nothing."""
REPLAY, DISMISS = "replay", "dismiss"
"""Play out the turns since the player's last one again; and put a display's `notice` away."""

ENTER, BACKSPACE = "\r", "\b"


@dataclass(frozen=True)
class Lift:
    """Pick pieces up. It moves nothing, and is refused if they cannot be moved together."""

    keys: Keys


@dataclass(frozen=True)
class Drop:
    """Put pieces at a place."""

    keys: Keys
    place: Place


@dataclass(frozen=True)
class Insert:
    """Put pieces right before another, or after it. It is for a screen with a layout of its own."""

    keys: Keys
    anchor: int
    is_after: bool


@dataclass(frozen=True)
class Send:
    """Put pieces at their one obvious place, as a double click does."""

    keys: Keys


@dataclass(frozen=True)
class Tap:
    """Click one piece."""

    key: int


@dataclass(frozen=True)
class Type:
    """Type one character, `ENTER` or `BACKSPACE`."""

    character: str


@dataclass(frozen=True)
class Command:
    """Use one of the display's commands."""

    name: str


@dataclass(frozen=True)
class Skip:
    """Go to the end of the move or the replay that is being shown."""


@dataclass(frozen=True)
class Recall:
    """Show the turn that is at a place of the log."""

    turn: int


Gesture = Lift | Drop | Insert | Send | Tap | Type | Command | Skip | Recall


@dataclass(frozen=True)
class Declined:
    """The gesture is not allowed, or means nothing here."""


@dataclass(frozen=True)
class NeedsPlace:
    """The pieces that were sent fit in several places."""

    messages: tuple[Message, ...] = ()


@dataclass(frozen=True)
class Submission:
    """The player makes this move."""

    move: object
    layout: Layout | None = None


Response = Declined | NeedsPlace | Submission | None
"""None, when the editor has dealt with the gesture by itself."""
