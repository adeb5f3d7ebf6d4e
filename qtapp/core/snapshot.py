"""All that one seat may know of a match at one moment."""

from dataclasses import dataclass
from typing import Any, Generic, NamedTuple

from qtapp.core.layout import Layout
from qtapp.core.protocols import Event, V
from qtapp.core.standing import Standing


@dataclass(frozen=True)
class Snapshot(Generic[V]):
    """A view, with what the match adds to it."""

    state_id: int
    view: V
    layout: Layout
    standing: Standing
    log: tuple[Event, ...]
    round_start: int
    """The place in the log of this round's deal."""
    can_move: bool
    """The view is that of a person whose turn it is."""
    has_jumped: bool = False
    """There is no move to play out: the game was resumed, or a turn taken back."""
    in_head: bool = False
    """The player in turn does the arithmetic, in a game that has any."""
    says_no_play: bool = False
    """The player in turn is told when there is no play, in a game where that is hard to see."""
    earlier: tuple[V, ...] = ()
    """The views that led to this one in this round, oldest first, as far as they are known."""
    keeps_tidy: bool = False
    """The player has asked for a table that keeps itself tidy."""
    largest_asked: int | None = None
    """That of the `Exercise`."""

    @property
    def recent(self) -> range:
        """The places in the log since the viewer's last move, or that of the player in turn."""
        seat = self.view.turn if self.view.seat is None else self.view.seat
        turns = range(len(self.log) - 1, self.round_start, -1)
        last = next((at for at in turns if self.log[at].seat == seat), self.round_start)
        return range(last + 1, len(self.log))

    def view_after(self, at: int) -> V | None:
        """The view that followed the event at a place of the log, if it is known."""
        back = len(self.log) - 1 - at
        if back == 0:
            return self.view
        return self.earlier[-back] if 0 < back <= len(self.earlier) else None

    def can_replay(self, at: int) -> bool:
        return None not in (self.view_after(at - 1), self.view_after(at))


class SharedDraft(NamedTuple):
    """What the player in turn has laid out so far. It is public, as at a real table."""

    pieces: Any
    layout: Layout = ()
