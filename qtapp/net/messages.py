"""The messages of the protocol, which docs/protocol.md describes.

A field typed `Any` holds something of the game's own, which its `Wire` reads.
"""

import json
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from qtapp.core.codec import Codec, read_object
from qtapp.core.errors import BadInput, Reason
from qtapp.core.gestures import Command, Drop, Insert, Recall, Send, Skip, Tap
from qtapp.core.layout import Layout
from qtapp.core.standing import Standing
from qtapp.net.web.content import PageCommand, PageContent

PROTOCOL = 1


class DisconnectReason(StrEnum):
    """Why a guest is not at its table."""

    WRONG_CODE = "wrong-code"
    SLOW_DOWN = "slow-down"
    FULL = "full"
    VERSION = "version"
    MALFORMED = "malformed"
    TOO_FAST = "too-fast"
    SENT_AWAY = "sent-away"
    ELSEWHERE = "elsewhere"
    """The same guest has come in again, by another connection."""
    ADJOURNED = "adjourned"
    CLOSED = "closed"
    CANNOT_SAVE = "cannot-save"
    HANDED_OVER = "handed-over"
    RESIGNED = "resigned"
    """The match has ended so."""
    WITHDRAWN = "withdrawn"
    """This seat has resigned, and the others go on."""
    WATCH_ONLY = "watch-only"
    DAMAGED = "damaged"
    """These six come only from a server."""
    UNREACHABLE = "unreachable"
    OTHER_TABLE = "other-table"
    """Another table is now at that address. Like the last, a guest finds it out for itself."""
    CLASS = "class"
    """A sprint is served there, to browsers alone. The greeting tells a guest so."""


class OtherVersion(BadInput):
    """The other side speaks another protocol."""


# From a guest.


@dataclass(frozen=True)
class Hello:
    """`key` is a secret of the guest's own making, by which it gets the same seat again.

    With a `language`, the guest is the page: it sends `Act` and gets `Show`.
    `options` are the rule options that it knows, beyond those of the first release.
    """

    protocol: int
    key: str
    code: str = ""
    name: str = ""
    language: str = ""
    options: tuple[str, ...] = ()


@dataclass(frozen=True)
class Move:
    """The guest's move."""

    state: int
    move: Any
    layout: Layout | None = None


@dataclass(frozen=True)
class Ready:
    """The guest would like the next round."""

    state: int


@dataclass(frozen=True)
class Hint:
    """The guest has had a hint."""


@dataclass(frozen=True)
class Sit:
    """A page asks for a `seat`, or for an unnamed one: as a `person`, or under a new `name`.

    With `is_another`, they are not the one who has that name already. With nothing, it starts over.
    """

    seat: int | None = None
    person: str = ""
    name: str = ""
    is_another: bool = False
    watches: bool = False
    """It wants no seat, and only to see the table."""


@dataclass(frozen=True)
class React:
    """A page says one of the ready-made `lines` that its content offers, by its place."""

    line: int


@dataclass(frozen=True)
class Leave:
    """At a server: let the computer play this seat until its link is opened again, or resign."""

    resigns: bool = False


PageGesture = Drop | Insert | Send | Tap | Command | Skip | Recall


@dataclass(frozen=True)
class Act:
    """A gesture on the page. `number` counts those of one connection."""

    state: int
    number: int
    gesture: PageGesture


# From either.


@dataclass(frozen=True)
class Draft:
    """What the player in turn has laid out. With no draft, all is as the turn began."""

    state: int
    draft: Any = None
    layout: Layout = ()
    replaying: bool = False
    """The guest is watching a replay, during which their clock stands still."""


@dataclass(frozen=True)
class Ping:
    """The host sends it back, for a guest that cannot send WebSocket pings: a browser."""


# From the host.


@dataclass(frozen=True)
class Greeting:
    """The first message. `table` is a random id, which outlives a restart of the host."""

    protocol: int
    table: str
    is_class: bool = False
    is_server: bool = False
    """It has many tables, and a hello's `code` is the end of a link."""


@dataclass(frozen=True)
class Seating:
    """The table, the guest's own seat at it, and who is missing."""

    game: str
    setup: dict[str, Any]
    seat: int
    away: tuple[int, ...]
    replaced: tuple[int, ...]
    paused: bool
    covered: bool = False
    """The computer has played for this guest since their last move."""
    resigned: tuple[int, ...] = ()


@dataclass(frozen=True)
class Choice:
    """Somebody whom a page can tap: a `seat`, or else a `person` of the household."""

    name: str
    portrait: str
    seat: int | None = None
    person: str = ""
    is_taken: bool = False
    """The seat has a device. Tapping it asks the host."""


@dataclass(frozen=True)
class Choices:
    """What a page that has no seat shows. With `doubted`, it asks whether that name is theirs."""

    title: str
    choices: tuple[Choice, ...] = ()
    takes_names: bool = False
    doubted: str = ""
    note: str = ""
    is_waiting: bool = False


@dataclass(frozen=True)
class State:
    """The game, as this guest may know it. `log` holds the events from number `log_from` on."""

    match: str
    state: int
    view: Any
    layout: Layout
    standing: Standing
    log_from: int
    log: tuple[Any, ...]
    round_start: int


@dataclass(frozen=True)
class Show:
    """What the page shows, after the act numbered `done`."""

    state: int
    done: int
    content: PageContent


@dataclass(frozen=True)
class Said:
    """A player's reaction, for a page."""

    seat: int
    text: str


@dataclass(frozen=True)
class Clock:
    """The seconds left in this turn, if it has a limit."""

    seconds: int | None


@dataclass(frozen=True)
class Refused:
    """The last message changed nothing. `state` is the one that it was meant for."""

    state: int | None
    reasons: tuple[Reason, ...]


@dataclass(frozen=True)
class SavedGame:
    """The text of a `.tablee` file, once the match is over."""

    text: str


@dataclass(frozen=True)
class Bye:
    """The last message. `seconds` is how long to wait before another code is tried."""

    reason: DisconnectReason
    seconds: int = 0
    names: tuple[str, ...] = ()
    """Those that the free seats bear, when there is none for this guest."""


# Between a class's server and its pages.


@dataclass(frozen=True)
class Claim:
    """Take a pupil's name."""

    pupil: int


@dataclass(frozen=True)
class RosterName:
    """One that another device has taken cannot be claimed."""

    pupil: int
    name: str
    is_taken: bool


@dataclass(frozen=True)
class Roster:
    """The names to choose from."""

    title: str
    names: tuple[RosterName, ...]


@dataclass(frozen=True)
class Standby:
    """A card, such as a pupil reads while there is no problem to solve."""

    name: str
    lines: tuple[str, ...]
    commands: tuple[PageCommand, ...] = ()
    is_score: bool = False
    """The first line is stars or points."""


ToHost = Hello | Move | Ready | Hint | Act | React | Sit | Leave | Claim | Draft | Ping
ToGuest = (
    Greeting | Seating | State | Show | Roster | Standby | Draft | Clock | Refused | SavedGame
) | (Choices | Said | Ping | Bye)

_codec = Codec(for_network=True)
_codec.tag(PageGesture, ToHost, ToGuest)


def write(message: object, direction: object) -> str:
    return json.dumps(_codec.write(message, direction), separators=(",", ":"))


def read(text: str | bytes, direction: object) -> Any:
    """Raises `BadInput`. The version comes first, as another's messages may have any shape."""
    if isinstance(text, bytes):
        raise BadInput("a message is text")
    data = read_object(text)
    if data.get("type") in ("hello", "greeting") and data.get("protocol") != PROTOCOL:
        raise OtherVersion("another version of the protocol")
    return _codec.read(data, direction)
