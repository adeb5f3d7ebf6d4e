"""The referee of a match on this computer: the only way by which a move reaches it."""

import logging
import time
from contextlib import suppress
from dataclasses import replace
from itertools import count
from typing import Any

from qtapp.core.errors import BadInput, IllegalMove, Refusal
from qtapp.core.layout import Layout
from qtapp.core.match import AnyMatch, NextRound
from qtapp.core.opponents import BotTurn, stand_in
from qtapp.core.record import Extras, Record
from qtapp.core.setup import Setup
from qtapp.core.snapshot import SharedDraft, Snapshot
from qtapp.table.attendance import Attendance
from qtapp.table.clock import TurnClock
from qtapp.table.referee import Referee
from qtapp.table.scheduler import Scheduler, Search, Timer

PAUSE_SECONDS = 0.8
"""Time to take a move in, at the normal pace."""
_state_ids = count(time.time_ns() // 1000)
"""Counted from the time, so that a host that starts again repeats none."""
_log = logging.getLogger(__name__)


class MatchReferee(Referee):
    """Plays the bots, runs the clock and deals, whether or not anybody is watching.

    A bot thinks at once, but moves only when the pace's pause is over and nothing holds the match.
    """

    def __init__(
        self,
        setup: Setup,
        match: AnyMatch,
        scheduler: Scheduler,
        saved: Extras | None = None,
        attendance: Attendance | None = None,
    ) -> None:
        super().__init__(setup)
        saved = saved or Extras()
        self.match, self.attendance = match, attendance or Attendance()
        self.layout: Layout = match.game.lay_out(None, (), match.view(None), saved.layout)
        self.undone, self.is_closed = list(saved.undone), saved.given_up
        self.clock = TurnClock(scheduler, self.ticked.emit, self._time_out)
        self._layouts: dict[int, Layout] = {}
        self._earlier: tuple[Any, ...] = ()
        self._is_showing = self._is_replaying = self._has_jumped = False
        self._search, self._pause = Search(scheduler), Timer(scheduler, self._resume)
        self._next_step = Timer(scheduler, self._take_step)
        self.presence = self.attendance.presence
        self._listener = self._follow_attendance
        self.attendance.changed.connect(self._listener)
        self._begin_turn()
        self._note_turn()
        if 0 < (saved.seconds_left or 0) < (self.clock.seconds_left or 0):
            self.clock.reset(saved.seconds_left)
            self._resume()

    def snapshot(self, seat: int | None) -> Snapshot[Any]:
        match = self.match
        is_person = not self.setup.players[match.state.turn].is_computer
        return Snapshot(
            state_id=self.state_id,
            view=match.view(seat),
            layout=self.layout,
            standing=match.standing,
            log=self._events,
            round_start=match.round_start,
            can_move=seat == match.state.turn and is_person and self._is_playing,
            has_jumped=self._has_jumped,
            earlier=self._earlier,
        )

    def submit(self, seat: int, state_id: int, move: object, layout: Layout | None = None) -> None:
        self._require_current(state_id)
        if self.presence.is_paused:
            raise IllegalMove.because(Refusal.PAUSED)
        self._play(seat, move, layout)

    def deal(self, seat: int | None, state_id: int) -> None:
        self._require_current(state_id)
        if seat in self.setup.guests and self.match.standing.is_round_over:
            self.ready.add(seat)
            self.changed.emit()
            self._resume()
        else:
            self._play(self.match.state.turn, NextRound())

    @property
    def seconds_left(self) -> int | None:
        return self.clock.seconds_left

    @property
    def has_record(self) -> bool:
        """A match that began at a given position has no seed to be replayed from."""
        return self.match.is_dealt

    def record(self, extras: Extras) -> Record | None:
        extras = replace(
            extras, seconds_left=self.seconds_left, layout=self.layout, undone=tuple(self.undone)
        )
        return Record.of(self.setup, self.match, extras) if self.has_record else None

    def share_draft(self, seat: int, state_id: int, draft: SharedDraft) -> None:
        """It stands if it is a legal move when time runs out."""
        if state_id == self.state_id and seat == self.match.state.turn:
            self._show_draft(draft)

    def hold(self, *, is_showing: bool, is_replaying: bool) -> None:
        self._is_showing, self._is_replaying = is_showing, is_replaying
        self._resume()

    def skip_wait(self) -> None:
        self._pause.stop()
        self._resume()

    def set_paused(self, is_paused: bool) -> None:
        self.attendance.set_paused(is_paused)

    def may_take_back(self, seat: int) -> bool:
        return self._last_turn_of(seat) is not None

    def take_back(self, seat: int) -> None:
        if (moves := self._last_turn_of(seat)) is not None:
            before = self._leave_state()
            self.undone[:0] = self.match.written()[moves:]
            self.match.rewind(moves)
            self._enter_state(before, self._layouts.get(moves), has_jumped=True)

    def redo(self) -> None:
        if self.undone:
            match, before, seat = self.match, self._leave_state(), self.match.state.turn
            try:
                match.play_written(self.undone.pop(0))
                while self.undone and (match.state.turn != seat or match.state.outcome):
                    match.play_written(self.undone.pop(0))
            except (BadInput, IllegalMove):
                # They may have come from a damaged file.
                self.undone.clear()
            self._enter_state(before, self._layouts.get(len(match.moves)), has_jumped=True)

    def close(self) -> None:
        super().close()
        self.attendance.changed.disconnect(self._listener)
        self.attendance.set_paused(False)
        self._begin_turn()
        self._resume()

    @property
    def _is_playing(self) -> bool:
        return not (self.match.standing.is_round_over or self.is_closed)

    def _require_current(self, state_id: int) -> None:
        if state_id != self.state_id or self.is_closed:
            raise IllegalMove.because(Refusal.STALE)

    def _last_turn_of(self, seat: int) -> int | None:
        """How many moves had been made when this seat last had the turn and made one."""
        states = self.match.states
        turns = (at for at in reversed(range(len(states) - 1)) if not states[at].outcome)
        return next((at for at in turns if states[at].turn == seat), None)

    def _play(self, seat: int, move: object, layout: Layout | None = None) -> None:
        before = self._leave_state()
        self.match.play(seat, move)
        self.undone.clear()
        self._enter_state(None if isinstance(move, NextRound) else before, layout, mover=seat)

    def _leave_state(self) -> object:
        self._layouts[len(self.match.moves)] = self.layout
        return self.match.view(None)

    def _enter_state(
        self,
        before: object,
        layout: Layout | None,
        *,
        has_jumped: bool = False,
        mover: int | None = None,
    ) -> None:
        self.layout = self.match.game.lay_out(before, self.layout, self.match.view(None), layout)
        self._has_jumped = has_jumped
        self._begin_turn()
        self.moved.emit()
        self._note_turn(mover)

    def _begin_turn(self) -> None:
        match = self.match
        known = () if self._has_jumped or match.round_start == len(match.moves) else self._earlier
        states = match.states[match.round_start + len(known) : -1]
        self._earlier = (*known, *(match.game.view(each, None) for each in states))
        self.state_id, self._events = next(_state_ids), tuple(match.log)
        self.draft, self.ready = None, set()
        is_timed = self._is_playing and not self.setup.players[match.state.turn].is_computer
        limit = match.game.time_limit(match.rules)
        self.clock.reset(limit[0] if limit and is_timed else None)
        self._pause.stop()
        if (seconds := PAUSE_SECONDS * self.setup.pace.factor) and not self.is_closed:
            self._pause.start(seconds)
        self._start_bot()

    def _note_turn(self, mover: int | None = None) -> None:
        self.attendance.note_turn(self.match.state.turn if self._is_playing else None, mover)
        self._resume()

    def _follow_attendance(self) -> None:
        seat, before, self.presence = self.match.state.turn, self.presence, self.attendance.presence
        if (seat in before.replaced) != (seat in self.presence.replaced):
            self._start_bot()
        if seat in self.presence.away:
            self._show_draft(None)
        self._resume()
        self.changed.emit()

    def _show_draft(self, draft: SharedDraft | None) -> None:
        if draft != self.draft:
            self.draft = draft
            self.drafted.emit()

    def _start_bot(self) -> None:
        self._search.cancel()
        self._bot_move: object = None
        match, seat = self.match, self.match.state.turn
        is_replaced = seat in self.presence.replaced
        player = stand_in(match.game) if is_replaced else self.setup.players[seat]
        if player.is_computer and self._is_playing:
            turn = BotTurn(match.game, player, match.view(seat), match.bot_source())
            self._search.start(turn, self._take_bot)

    def _take_bot(self, move: object) -> None:
        self._bot_move = self._idle_move() if move is None else move
        self._resume()

    def _idle_move(self) -> object:
        return self.match.game.idle_move(self.match.view(self.match.state.turn))

    def _resume(self) -> None:
        is_held = self.presence.is_paused or self._is_showing or self.is_closed
        is_away = self.match.state.turn in self.presence.away
        self.clock.set_running(not (is_held or is_away or self._is_replaying))
        is_due = self._bot_move is not None or self._should_deal
        if is_due and not (is_held or self._pause.is_active):
            self._next_step.start()
        else:
            self._next_step.stop()

    @property
    def _should_deal(self) -> bool:
        """With people here, one of them deals. Otherwise it waits for each guest to be ready."""
        standing, setup = self.match.standing, self.setup
        awaited = set(setup.guests) - set(self.presence.replaced) - self.ready
        return standing.is_round_over and not (standing.is_over or setup.humans or awaited)

    def _take_step(self) -> None:
        seat = self.match.state.turn
        try:
            self._play(seat, NextRound() if self._should_deal else self._bot_move)
        except IllegalMove:
            _log.exception("A bot made an illegal move")
            self._play(seat, self._idle_move())

    def _time_out(self) -> None:
        seat, limit = self.match.state.turn, self.match.game.time_limit(self.match.rules)
        assert limit is not None
        if self.draft:
            with suppress(IllegalMove):
                return self._play(seat, *self.draft)
        return self._play(seat, limit[1])
