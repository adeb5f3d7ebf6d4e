"""What the page draws. All its text is in the browser's language, and it holds no rule."""

from dataclasses import dataclass
from enum import StrEnum

from qtapp.text.wording import WordedOutline


class ZoneKind(StrEnum):
    """How the page lays a zone out."""

    TABLE = "table"
    """A grid that zooms."""
    ROW = "row"
    """A few slots side by side."""
    RACK = "rack"
    """The player's own pieces, in lines that wrap."""


class CommandGroup(StrEnum):
    """Where a command's button goes."""

    MAIN = "main"
    TOOLS = "tools"
    CHOICE = "choice"
    KEYPAD = "keypad"
    MENU = "menu"
    NOTICE = "notice"
    PROMPT = "prompt"
    """Beside the status, where no other button has just been."""
    PHOTO = "photo"
    """It opens the camera, and the picture is uploaded under the command's name."""


@dataclass(frozen=True)
class PagePiece:
    """`picture` is an address. `run` is it and those that can come along."""

    key: int
    name: str
    picture: str
    row: int
    column: int
    mark: str
    is_target: bool
    run: tuple[int, ...]
    laid_by: int | None
    is_sent_by_tap: bool


@dataclass(frozen=True)
class PageNote:
    """What is written under a slot."""

    text: str = ""


@dataclass(frozen=True)
class PageFact:
    """A few words beside the table, such as the size of the pool."""

    text: str
    is_lit: bool = False
    is_large: bool = False


@dataclass(frozen=True)
class PageZone:
    """A game gives a zone's shape and its `notes`, one under each column. The rest is filled in."""

    name: str
    title: str
    kind: ZoneKind
    rows: int
    columns: int
    notes: tuple[PageNote, ...] = ()
    order: tuple[int, ...] = ()
    """The pieces in the order in which to wrap them, if the page is not to keep its own."""
    pieces: tuple[PagePiece, ...] = ()
    outlines: tuple[WordedOutline, ...] = ()


@dataclass(frozen=True)
class PageCommand:
    """A button. One that `says_why` can be pressed while it is off."""

    name: str
    label: str
    group: CommandGroup = CommandGroup.MAIN
    is_enabled: bool = True
    says_why: bool = False


@dataclass(frozen=True)
class PagePlayer:
    """`leftovers` are the pictures of what the player still holds at the end of a round."""

    name: str
    pieces: int
    is_in_turn: bool
    score: str
    leftovers: tuple[str, ...]
    round_score: str
    """Empty until a round ends, and in a match of one round."""
    absence: str
    """A word for one who is away, or for whom the computer plays."""
    portrait: str
    says: str
    is_mine: bool
    has_few: bool


@dataclass(frozen=True)
class PageLogLine:
    """`turn` is its place in the log, and `pictures` are those of the pieces that were laid."""

    turn: int
    text: str
    seat: int
    pictures: tuple[str, ...]
    can_replay: bool


@dataclass(frozen=True)
class PageContent:
    """All that one seat sees."""

    zones: tuple[PageZone, ...]
    commands: tuple[PageCommand, ...]
    facts: tuple[PageFact, ...]
    status: str
    is_warning: bool
    can_move: bool
    question: str = ""
    """The sum that is asked, with the answer that is being typed."""
    spoken: str = ""
    """The status as a voice should read it, in a game that can be read aloud."""
    is_replaying: bool = False
    """A move, a hint or a replay is being shown. A touch skips it."""
    refusals: int = 0
    """How many gestures have been refused so far. The page sounds each new one."""
    notice: str = ""
    nudge: str = ""
    """A message for the player who is awaited and away."""
    title: str = ""
    """It stands in the header, where there are no players."""
    players: tuple[PagePlayer, ...] = ()
    round: str = ""
    lines: tuple[str, ...] = ()
    """The reactions that the player can send."""
    rules: str = ""
    """How they differ from the usual ones."""
    turn_seconds: int = 0
    log: tuple[PageLogLine, ...] = ()
    call: str = ""
    story: tuple[str, ...] = ()
    headline: str = ""
    score_heading: str = ""
    is_round_over: bool = False
    is_over: bool = False
    awaited: str = ""
    """Once the player has asked for the next round, it says who has not."""
