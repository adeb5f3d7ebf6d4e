"""A guest's referee: it gets its snapshots from the host, and sends its moves there."""

from collections.abc import Callable
from dataclasses import replace
from itertools import count
from typing import Any

from qtapp.core.codec import require
from qtapp.core.errors import IllegalMove, Refusal
from qtapp.core.game import wire_of
from qtapp.core.layout import Layout
from qtapp.core.record import Extras, Record
from qtapp.core.setup import Setup
from qtapp.core.snapshot import SharedDraft, Snapshot
from qtapp.net.messages import Clock, Draft, Hint, Move, Ready, Refused, SavedGame, State
from qtapp.net.validation import read_saved_game, read_state
from qtapp.table.attendance import Presence
from qtapp.table.referee import Referee
from qtapp.table.scheduler import Scheduler, Timer

_DRAFT_SECONDS = 0.05
"""The least time between two drafts, so that no player reaches the host's rate limit."""
_LONGEST_TURN = 3600


class RemoteReferee(Referee):
    """Making one, and `receive`, raise `BadInput` if the host says something impossible.

    Its state ids are its own, and change only with the game. So a half-built turn outlives a lost
    connection, and a host that starts again.
    """

    def __init__(
        self, setup: Setup, first: State, send: Callable[[object], object], scheduler: Scheduler
    ) -> None:
        super().__init__(setup)
        self._send, self._wire, self._ids = send, wire_of(setup.game), count(1)
        self._now = replace(read_state(first, setup, ()), state_id=next(self._ids))
        self.match_id, self._host_id = first.match, first.state
        self.is_connected = True
        self.is_move_pending = self._is_replaying = False
        self._own_draft: SharedDraft | None = None
        self._sent_draft: Draft | None = None
        self._seconds: int | None = None
        self._record: Record | None = None
        self._draft_timer = Timer(scheduler, self._send_draft)

    def snapshot(self, seat: int | None) -> Snapshot[Any]:
        return self._now

    def submit(self, seat: int, state_id: int, move: object, layout: Layout | None = None) -> None:
        if state_id != self._now.state_id:
            raise IllegalMove.because(Refusal.STALE)
        if not self.is_connected:
            raise IllegalMove.because(Refusal.OFFLINE)
        self.is_move_pending = True
        self._send(Move(self._host_id, self._wire.codec.write(move, self._wire.move), layout))

    def deal(self, seat: int | None, state_id: int) -> None:
        if state_id == self._now.state_id:
            self.ready = set(self.setup.humans)
            self._send(Ready(self._host_id))
            self.changed.emit()

    @property
    def seconds_left(self) -> int | None:
        return self._seconds

    @property
    def is_reachable(self) -> bool:
        return self.is_connected and super().is_reachable

    @property
    def has_record(self) -> bool:
        """The host sends it when the match is over."""
        return self._record is not None

    def record(self, extras: Extras) -> Record | None:
        record = self._record
        return record and replace(record, extras=replace(record.extras, figures=extras.figures))

    def share_draft(self, seat: int, state_id: int, draft: SharedDraft) -> None:
        if state_id == self._now.state_id:
            self._own_draft = draft
            self._send_draft()

    def hold(self, *, is_showing: bool, is_replaying: bool) -> None:
        self._is_replaying = is_replaying
        self._send_draft()

    def note_hint(self) -> None:
        self._send(Hint())

    def follow_connection(self, setup: Setup, presence: Presence, *, is_connected: bool) -> None:
        self.setup, self.presence, self.is_connected = setup, presence, is_connected
        self.changed.emit()

    def cut_off(self) -> None:
        """The host is gone for good, or has taken the seat away, before the end."""
        self.is_closed = True
        self.changed.emit()
        self._enter(replace(self._now, can_move=False, has_jumped=True))

    def receive(self, message: object) -> None:
        """If it raises, nothing has changed."""
        match message:
            case State():
                self._receive_state(message)
            case Draft(self._host_id, pieces, layout):
                require(not self._now.can_move, "draft")
                read = self._wire.read_draft
                self.draft = None if pieces is None else read(pieces, layout, self._now.view)
                self.drafted.emit()
            case Clock(seconds):
                require(seconds is None or 0 <= seconds <= _LONGEST_TURN, "time")
                self._seconds = seconds
                self.ticked.emit()
            case Refused(self._host_id | None, reasons) if reasons:
                self.is_move_pending = False
                self.refused.emit(reasons)
            case SavedGame() if not self._record:
                self._record = read_saved_game(message, self.setup, self._now)
                self.changed.emit()

    def close(self) -> None:
        super().close()
        self._draft_timer.stop()

    def _receive_state(self, state: State) -> None:
        old, new = self._now, read_state(state, self.setup, self._now.log)
        self._host_id, self._sent_draft, self.is_move_pending = state.state, None, False
        same = replace(new, state_id=old.state_id, has_jumped=old.has_jumped, earlier=old.earlier)
        if same == old:
            self._send_draft()
            if self.ready:
                self._send(Ready(self._host_id))
            self.changed.emit()
        else:
            has_jumped = len(new.log) != len(old.log) + 1
            is_next = not has_jumped and new.round_start == old.round_start
            earlier = (*old.earlier, old.view) if is_next else ()
            self._enter(replace(new, has_jumped=has_jumped, earlier=earlier))

    def _enter(self, snapshot: Snapshot[Any]) -> None:
        self._now = replace(snapshot, state_id=next(self._ids))
        self.draft = self._own_draft = self._seconds = None
        self.ready = set()
        self.moved.emit()

    def _send_draft(self) -> None:
        if self._now.can_move and self._own_draft and not self._draft_timer.is_active:
            pieces = self._wire.codec.write(self._own_draft.pieces, self._wire.draft)
            draft = Draft(self._host_id, pieces, self._own_draft.layout, self._is_replaying)
            if draft != self._sent_draft:
                self._sent_draft = draft
                self._send(draft)
                self._draft_timer.start(_DRAFT_SECONDS)
