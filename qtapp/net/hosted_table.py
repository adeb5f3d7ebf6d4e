"""Joins a host to the table of one match: guests' moves go in, and each gets its own view back."""

import math
from collections.abc import Iterable
from dataclasses import replace
from typing import cast

from PySide6.QtCore import QObject

from qtapp.core.codec import require
from qtapp.core.errors import BadInput, IllegalMove, Refusal
from qtapp.core.game import wire_of
from qtapp.net import messages
from qtapp.net.host_config import new_id
from qtapp.net.messages import Act, Clock, DisconnectReason, Draft, Move, React, Ready, Said, State
from qtapp.net.table_host import TableHost
from qtapp.net.web.page_seat import PageSeat
from qtapp.table.table import Hold, Table
from qtapp.text.language import in_language
from qtapp.text.reactions import ready_made_lines

_SECONDS_BETWEEN_REACTIONS = 2


class HostedTable(QObject):
    """It ends with the table. Make it before the window's client, so that guests hear first."""

    def __init__(self, host: TableHost, table: Table) -> None:
        super().__init__(cast(QObject, host))
        self._host, self._table, self._referee = host, table, table.referee
        self._wire, self._events_sent = wire_of(table.game), dict[int, int]()
        self._match_id = str(table.extras.hosting.get("match", new_id()))
        self._pages = {seat: PageSeat(host, table, seat) for seat in host.browsers}
        self._onlookers, self._reacted_at = PageSeat(host, table, None), dict[int, float]()
        host.has_begun, host.receiver = True, self._receive
        self._connections = [
            host.arrived.connect(self._bring_up_to_date),
            host.changed.connect(self._follow_host),
            host.visitors_changed.connect(self._onlookers.welcome),
        ]
        table.moved.connect(self._follow_move)
        table.changed.connect(self._follow_pace)
        table.closed.connect(self._close)
        self._referee.drafted.connect(lambda: self._send_draft(self._desktop_guests))
        self._referee.ticked.connect(lambda: self._send_clock(host.present))
        self._follow_host()
        self._follow_move()
        self._onlookers.welcome()
        for seat in self._browsers:
            self._bring_up_to_date(seat)

    @property
    def _desktop_guests(self) -> list[int]:
        return [seat for seat, device in self._host.present.items() if not device.language]

    @property
    def _browsers(self) -> list[int]:
        return [seat for seat, device in self._host.present.items() if device.language]

    def _follow_host(self) -> None:
        """The autosave keeps what lets the guests back in."""
        host, table, browsers = self._host, self._table, self._browsers
        for seat in self._desktop_guests:
            if page := self._pages.pop(seat, None):
                page.close()
        self._pages |= {x: PageSeat(host, table, x) for x in browsers if x not in self._pages}
        hosting = {**host.hosting, "match": self._match_id} if host.setup.guests else {}
        table.set_extras(hosting=hosting, phones=tuple(sorted({*self._pages, *host.browsers})))
        for seat in set(host.setup.guests) - set(host.present):
            table.set_hold(seat, Hold())
            if seat in self._pages:
                self._pages[seat].client.stop()

    def _follow_pace(self) -> None:
        if (pace := self._table.setup.pace) != self._host.setup.pace:
            self._host.set_setup(replace(self._host.setup, pace=pace))

    def _follow_move(self) -> None:
        is_over = self._table.is_over
        self._host.close_reason = DisconnectReason.CLOSED if is_over else DisconnectReason.ADJOURNED
        for seat in self._desktop_guests:
            self._send_state(seat)
        self._host.flush()

    def _close(self) -> None:
        while self._connections:
            QObject.disconnect(self._connections.pop())
        for page in (*self._pages.values(), self._onlookers):
            page.close()
        if self._table.is_over:
            self._host.close_reason = DisconnectReason.CLOSED
        self._host.receiver = lambda _seat, _message: None
        self.deleteLater()

    def _bring_up_to_date(self, seat: int) -> None:
        if seat in self._pages:
            self._pages[seat].welcome()
            self._send_clock([seat])
        else:
            self._events_sent.pop(seat, None)
            self._send_state(seat)
            self._send_draft([seat])

    def _send_state(self, seat: int) -> None:
        now, wire, sent = self._referee.snapshot(seat), self._wire, self._events_sent.get(seat, 0)
        view = wire.codec.write(now.view, wire.view)
        news = tuple(wire.codec.write(each, wire.event) for each in now.log[sent:])
        state = State(
            self._match_id,
            now.state_id,
            view,
            now.layout,
            now.standing,
            sent,
            news,
            now.round_start,
        )
        self._host.send(seat, state)
        self._events_sent[seat] = len(now.log)
        self._table.set_hold(seat, Hold())
        self._send_clock([seat])
        if now.standing.is_over and (record := self._table.record()):
            extras = replace(record.extras, editors={}, figures={}, phones=())
            # Every guest reads format 1, and has said that it knows this table's options.
            copy = replace(record, setup=record.setup.without_ids(), extras=extras)
            text = copy.to_bytes(version=1).decode()
            self._host.send(seat, messages.SavedGame(text))

    def _send_draft(self, seats: Iterable[int]) -> None:
        now, wire = self._referee.snapshot(None), self._wire
        message = Draft(now.state_id)
        if draft := self._referee.draft:
            message = Draft(now.state_id, wire.codec.write(draft.pieces, wire.draft), draft.layout)
        for seat in set(seats) - {now.view.turn}:
            self._host.send(seat, message)

    def _send_clock(self, seats: Iterable[int]) -> None:
        """A page is told when no clock runs. A desktop guest knows that from the state."""
        seconds = self._referee.seconds_left
        for seat in () if self._referee.is_closed else seats:
            if seconds is not None or seat in self._pages:
                self._host.send(seat, Clock(seconds))

    def _receive(self, seat: int, message: object) -> None:
        before = self._referee.snapshot(None)
        if isinstance(message, messages.Hint):
            if self._table.setup.hints and seat == before.view.turn:
                self._table.editors.hinted.emit()
            return
        if isinstance(message, React):
            self._react(seat, message.line)
            return
        if not isinstance(message, Move | Draft | Ready | Act):
            raise BadInput("a message out of its place")
        try:
            self._apply(seat, message)
        except IllegalMove as refusal:
            self._host.send(seat, messages.Refused(message.state, refusal.reasons))
        if self._table.state_id != before.state_id and (device := self._host.present.get(seat)):
            # An accepted move is not counted as a message: a game cannot be played too fast.
            device.connection.refund()

    def _react(self, seat: int, line: int) -> None:
        require(0 <= line < len(ready_made_lines()), "reaction")
        host, now = self._host, self._table.scheduler.now()
        if now < self._reacted_at.get(seat, -math.inf) + _SECONDS_BETWEEN_REACTIONS:
            return
        self._reacted_at[seat] = now
        self._table.reacted.emit(seat, line)
        for device in (*map(host.present.__getitem__, self._browsers), *host.watchers):
            with in_language(device.language):
                device.connection.send(Said(seat, ready_made_lines()[line]))

    def _apply(self, seat: int, message: Move | Draft | Ready | Act) -> None:
        referee, wire = self._referee, self._wire
        if isinstance(message, Act):
            require(seat in self._pages, "message from a guest that is no page")
            self._pages[seat].act(message)
        elif isinstance(message, Move):
            move = wire.codec.read(message.move, wire.move)
            referee.submit(seat, message.state, move, message.layout)
        elif isinstance(message, Ready):
            referee.deal(seat, message.state)
        elif message.state != (now := referee.snapshot(seat)).state_id:
            raise IllegalMove.because(Refusal.STALE)
        elif not now.can_move:
            raise IllegalMove.because(Refusal.NOT_YOUR_TURN)
        else:
            draft = wire.read_draft(message.draft, message.layout, now.view)
            referee.share_draft(seat, message.state, draft)
            self._table.set_hold(seat, Hold(is_replaying=message.replaying))
