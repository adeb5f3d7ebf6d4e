"""The table: a referee and the players' editors, saved as they go, with a place for results."""

from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import Any, NamedTuple, Protocol

from qtapp.core.layout import write_layout
from qtapp.core.players import Pace
from qtapp.core.record import Extras, Record
from qtapp.core.setup import Setup
from qtapp.learning.mastery import Answer
from qtapp.learning.people import Person
from qtapp.table.autosave import Autosave
from qtapp.table.editors import Editors
from qtapp.table.hinter import Hinter
from qtapp.table.notifier import Notifier
from qtapp.table.referee import Referee
from qtapp.table.results import Results, Summary
from qtapp.table.scheduler import Scheduler

_SECONDS_BETWEEN_SAVES = 5
_LAYOUTS_KEPT = 200


class Saver(Protocol):
    """Where a table is kept."""

    @property
    def path(self) -> Path | None: ...

    def save(self, record: Record, *, finished: bool, is_unrecorded: bool) -> None:
        """Raises `OSError`. `is_unrecorded`: its result is not in the players' records yet."""

    def release(self) -> None: ...


class Hold(NamedTuple):
    """What a client asks the table to wait for."""

    is_showing: bool = False
    is_replaying: bool = False


class Table:
    """It runs by itself. A move is saved before any client hears of it, and an edit soon after."""

    def __init__(
        self,
        referee: Referee,
        scheduler: Scheduler,
        saver: Saver | None = None,
        results: Results | None = None,
        saved: Extras | None = None,
        *,
        keeps_tidy: bool = False,
    ) -> None:
        self.moved: Notifier[[]] = Notifier()
        self.changed: Notifier[[]] = Notifier()
        """Something other than the position has changed: see `Referee.changed`, and the saving."""
        self.reacted: Notifier[[int, int]] = Notifier()
        """A seat has said one of the ready-made lines. Nothing of it is kept."""
        self.closed: Notifier[[]] = Notifier()
        self.saving: Notifier[[]] = Notifier()
        """For whoever keeps more of the table than its saver does. They may raise `OSError`."""
        self.is_resumed = saved is not None
        self.referee, self.scheduler, self.results = referee, scheduler, results
        self.game, self.saver = referee.setup.game, saver
        saved = saved or Extras()
        self.extras = replace(saved, editors={}, board={})
        """Who had help, whether it was given up, and what lets guests and phones back in."""
        self.summary = Summary()
        self.is_result_pending = False
        """The match has ended here, and its result is not in the players' records yet."""
        self.is_read_only = self.extras.given_up
        """Nothing is written until the next move."""
        self.editors = editors = Editors(referee, scheduler, keeps_tidy=keeps_tidy)
        if self.setup.hints and editors.parts.hints:
            editors.hinter = Hinter(editors.parts.hints, self.game.advise)
        for seat in self.own_seats:
            editors.restore(seat, saved.editors.get(str(seat)), saved.board)
        self.autosave = Autosave(scheduler, self._write)
        self._holds: dict[object, Hold] = {}
        self._has_ended = self.is_over and referee.has_record
        self._safe_state_id = self.state_id
        referee.moved.connect(self._follow_move)
        referee.changed.connect(self._follow_change)
        referee.ticked.connect(self._follow_clock)
        editors.edited.connect(lambda _seat: self.autosave.save_soon())
        editors.hinted.connect(self._note_hint)
        editors.answered.connect(self._record_answer)
        self.autosave.changed.connect(self.changed.emit)

    @property
    def setup(self) -> Setup:
        return self.referee.setup

    @property
    def path(self) -> Path | None:
        """Where it is saved, if it is."""
        return self.saver.path if self.saver else None

    @property
    def state_id(self) -> int:
        return self.referee.snapshot(None).state_id

    @property
    def own_seats(self) -> list[int]:
        """Those whose editors and results are kept here: the people's, and the phones'."""
        return self.setup.humans + [x for x in self.setup.guests if x in self.extras.phones]

    @property
    def is_over(self) -> bool:
        return self.extras.given_up or self.referee.snapshot(None).standing.is_over

    @property
    def deal_number(self) -> int | None:
        """It gives every hand away, so several people get it only at the end."""
        is_safe = len(self.setup.humans + self.setup.guests) <= 1 or self.is_over
        return record.seed if is_safe and (record := self.record()) else None

    @property
    def has_unsaved_moves(self) -> bool:
        is_failing = not (self.autosave.is_saving or self.autosave.is_closed)
        return is_failing and self.referee.has_record and self._safe_state_id != self.state_id

    def waive_unsaved_moves(self) -> None:
        """The player has saved a copy, or accepts losing them."""
        self._safe_state_id = self.state_id

    def record(self, *, is_autosave: bool = False) -> Record | None:
        """A copy has no phone's editor, and no way in for guests."""
        counted = {str(x): dict(self.editors.figures(x)) for x in self.own_seats if self.is_over}
        extras = replace(
            self.extras,
            editors=self.editors.save(self.own_seats if is_autosave else self.setup.humans),
            figures={seat: each for seat, each in counted.items() if each},
            hosting=self.extras.hosting if is_autosave else {},
        )
        return self.referee.record(extras)

    def set_extras(self, **changes: Any) -> None:
        before, self.extras = self.extras, replace(self.extras, **changes)
        if self.extras != before:
            self.autosave.save()

    def set_pace(self, pace: Pace) -> None:
        self.referee.setup = replace(self.setup, pace=pace)
        self.autosave.save_soon()
        self.changed.emit()

    def set_keeps_tidy(self, keeps_tidy: bool) -> None:
        if keeps_tidy != self.editors.keeps_tidy:
            self.editors.keeps_tidy = keeps_tidy
            self.editors.follow_referee()
            for seat in list(self.editors.by_seat):
                self.editors.changed.emit(seat)

    def note_help_for_all(self) -> None:
        self.set_extras(helped=True, hinted=())

    def set_hold(self, client: object, hold: Hold) -> None:
        self._holds[client] = hold
        holds = self._holds.values()
        self.referee.hold(
            is_showing=any(each.is_showing for each in holds),
            is_replaying=any(each.is_replaying for each in holds),
        )

    def give_up(self) -> None:
        """End the match for everyone."""
        self.extras = replace(self.extras, given_up=True)
        self.close()

    def close(self) -> None:
        """Save for the last time, and stop without waiting for anything."""
        if not self.autosave.is_closed:
            self.autosave.close()
            self.closed.emit()
            self.editors.close()
            self.referee.close()
            if self.saver:
                self.saver.release()

    def _write(self) -> None:
        if self.saver and not self.is_read_only and (record := self.record(is_autosave=True)):
            self.saver.save(record, finished=self.is_over, is_unrecorded=self.is_result_pending)
        self.saving.emit()
        self._safe_state_id = self.state_id

    def _follow_move(self) -> None:
        self.editors.follow_referee()
        self._keep_layouts_seen()
        self.is_read_only = self.is_result_pending = self._has_ended = False
        if not self.referee.has_record:
            self.autosave.save_soon()
        elif not self._end_if_over():
            self.autosave.save()
        self.moved.emit()

    def _keep_layouts_seen(self) -> None:
        for seat, editor in self.editors.before_move.items():
            if seat in self.own_seats and editor.snapshot.can_move and editor.snapshot.layout:
                at, layout = str(len(editor.snapshot.log) - 1), write_layout(editor.first_layout())
                seen = [*self.extras.seen.items(), (at, layout)][-_LAYOUTS_KEPT:]
                self.extras = replace(self.extras, seen=dict(seen))

    def _follow_change(self) -> None:
        self._end_if_over()
        self.changed.emit()

    def _end_if_over(self) -> bool:
        """Save a match that has just ended, and enter its result. Returns whether it had."""
        if self._has_ended or not (self.is_over and (record := self.record())):
            return False
        self._has_ended, self.is_result_pending = True, bool(self.results and self.own_seats)
        self.extras = replace(self.extras, helped=record.extras.helped, hinted=record.extras.hinted)
        self.autosave.save()
        if self.results and self.own_seats:
            summary = self.results.enter(record, datetime.now(), self.path)
            self.summary, self.is_result_pending = summary or Summary(), summary is None
        return True

    def _follow_clock(self) -> None:
        if (left := self.referee.seconds_left) and left % _SECONDS_BETWEEN_SAVES == 0:
            self.autosave.save_soon()

    def _note_hint(self) -> None:
        """It counts against the turn under way, unless the whole match is helped already."""
        now, extras = self.referee.snapshot(None), self.extras
        turn = now.view.turn, len(now.log)
        self.referee.note_hint()
        if turn not in extras.hinted and (extras.hinted or not extras.helped):
            self.set_extras(helped=True, hinted=(*extras.hinted, turn))

    def _record_answer(self, seat: int, answer: Answer) -> None:
        if not (self.results and seat in self.own_seats):
            return
        store = self.results.store
        if (player := store.people().identified(self.setup, [seat]).players[seat]).person:
            store.add_answers(Person.at(player), [answer])
