"""The contract of a referee: the part of a table that gives snapshots, and takes moves."""

from abc import ABC, abstractmethod
from typing import Any

from qtapp.core.errors import Reason
from qtapp.core.layout import Layout
from qtapp.core.record import Extras, Record
from qtapp.core.setup import Setup
from qtapp.core.snapshot import SharedDraft, Snapshot
from qtapp.table.attendance import Presence
from qtapp.table.notifier import Notifier


class Referee(ABC):
    """It judges a match here, or a fixed position, or passes moves on to a host.

    What is not abstract does nothing unless a referee has a use for it.
    """

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.moved: Notifier[[]] = Notifier()
        """There is a new snapshot."""
        self.drafted: Notifier[[]] = Notifier()
        self.ticked: Notifier[[]] = Notifier()
        self.changed: Notifier[[]] = Notifier()
        """The presence, the pace or who is ready has changed, or there is a record at last."""
        self.refused: Notifier[[tuple[Reason, ...]]] = Notifier()
        """For reasons that come later than `submit` could raise them."""
        self.draft: SharedDraft | None = None
        """What the player in turn has laid out so far."""
        self.presence = Presence()
        self.ready: set[int] = set()
        """The seats that have asked for the next round."""
        self.undone: list[str] = []
        """The moves that were taken back, in the notation of a saved game."""
        self.is_closed = False

    @abstractmethod
    def snapshot(self, seat: int | None) -> Snapshot[Any]:
        """With no seat, that of an onlooker."""

    @abstractmethod
    def submit(self, seat: int, state_id: int, move: object, layout: Layout | None = None) -> None:
        """Make a move, or raise `IllegalMove`. A move meant for an earlier state is refused."""

    @property
    def seconds_left(self) -> int | None:
        return None

    @property
    def is_reachable(self) -> bool:
        """Whether it takes moves at present."""
        return not self.presence.is_paused

    @property
    def has_record(self) -> bool:
        return False

    def record(self, extras: Extras) -> Record | None:
        """The saved game, if this table may have it."""
        return None

    def deal(self, seat: int | None, state_id: int) -> None:  # noqa: B027
        """Deal the next round, or for a guest ask for it. Raises `IllegalMove`."""

    def share_draft(self, seat: int, state_id: int, draft: SharedDraft) -> None:  # noqa: B027
        """Take what the player in turn has laid out so far."""

    def remark_on(self, move: object) -> Reason | None:
        """Why a move that the rules allow would not be taken."""
        return None

    def hold(self, *, is_showing: bool, is_replaying: bool) -> None:  # noqa: B027
        """Nothing goes on while a move is being shown, and no clock runs during a replay."""

    def skip_wait(self) -> None:  # noqa: B027
        """Do not wait as long as the pace says, this once."""

    def note_hint(self) -> None:  # noqa: B027
        """The player in turn has had one."""

    def set_paused(self, is_paused: bool) -> None:  # noqa: B027
        """Stop the match for everybody, or go on with it."""

    def may_take_back(self, seat: int) -> bool:
        return False

    def take_back(self, seat: int) -> None:  # noqa: B027
        """Undo a seat's last move, and all that followed it."""

    def redo(self) -> None:  # noqa: B027
        """Make again a move that was taken back, and those that followed it."""

    def close(self) -> None:
        """Stop for good, without waiting for anything."""
        self.is_closed = True
