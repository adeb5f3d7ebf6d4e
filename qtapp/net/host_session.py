"""The host's session: guests' moves go to the referee, and each guest gets its own view back."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict, replace
from functools import partial

from PySide6.QtCore import QObject

from qtapp.core.codec import require
from qtapp.core.display import Keys, Place, Preview
from qtapp.core.editor import AnyEditor
from qtapp.core.errors import BadInput, IllegalMove, Refusal
from qtapp.core.game import wire_of
from qtapp.core.gestures import Drop, Gesture, Lift, Response, Send
from qtapp.core.match import AnyMatch, NextRound
from qtapp.core.players import Pace
from qtapp.core.record import Extras, Record
from qtapp.net import messages
from qtapp.net.host import Host
from qtapp.net.host_config import new_id
from qtapp.net.messages import Act, DisconnectReason, Draft, Move, Ready, State
from qtapp.net.web.browser_seat import BrowserSeat
from qtapp.net.web.browser_session import BrowserSession
from qtapp.net.web.browsers import Browsers
from qtapp.play.local_session import LocalSession
from qtapp.storage.saved_games import GameFile


class HostSession(LocalSession):
    """Only a pause stops it: the guests do not wait while the host reads the rules.

    With nobody seated at this screen, the mouse moves the pieces on the table for the browser
    whose turn it is.
    """

    is_hosting = True

    def __init__(
        self,
        host: Host,
        match: AnyMatch,
        parent: QObject,
        extras: Extras | None = None,
        file: GameFile | None = None,
    ) -> None:
        super().__init__(host.setup, match, parent, extras, file)
        self._browsers = Browsers(host, partial(BrowserSeat, self.referee, self.seat), self)
        self._browsers.edited.connect(self._after_edit)
        self._browsers.hinted.connect(self.note_hint)
        self.host, self._wire = host, wire_of(match.game)
        self._match_id = str(extras.hosting.get("match", new_id())) if extras else new_id()

        self._events_sent: dict[int, int] = {}
        self._ready: set[int] = set()
        host.has_begun, host.receiver = True, self._receive
        for seat in host.config.browsers:
            self._browsers.add(seat, extras.editors.get(str(seat)) if extras else None)
        self._connections = [
            host.arrived.connect(self._bring_up_to_date),
            host.changed.connect(self._follow_presence),
            self.referee.drafted.connect(lambda: self._send_draft(self._desktop_guests)),
            self.referee.clock.ticked.connect(lambda: self._send_clock(list(host.present))),
        ]
        self._follow_presence()
        self._after_move()
        for browser in self._browsers.by_seat.values():
            browser.welcome()

    @property
    def own_editors(self) -> dict[int, AnyEditor]:
        browsers = {seat: each.editor for seat, each in self._browsers.by_seat.items()}
        return browsers | super().own_editors

    @property
    def acting_editor(self) -> AnyEditor:
        return (self._browser_in_turn or self).editor

    def preview(self, keys: Keys, place: Place) -> Preview | None:
        if not (self._browser_in_turn and (found := self.acting_editor.preview(keys, place))):
            return super().preview(keys, place)
        shown = self._shown_keys
        return found._replace(places={key: at for key, at in found.places.items() if key in shown})

    def handle(self, gesture: Gesture) -> Response:
        browser = self._browser_in_turn
        if (
            browser
            and isinstance(gesture, Lift | Drop | Send)
            and self._shown_keys >= set(gesture.keys)
        ):
            browser.editor.arrange_like(self.editor)
            response = browser.handle(gesture)
            self.editor.arrange_like(browser.editor)
            self.display_changed.emit()
            return response
        return super().handle(gesture)

    def reopened(self, parent: QObject) -> "HostSession":
        """Once this session is closed, one for the same match with the host's present seats."""
        return HostSession(self.host, self.match, parent, self._autosave_extras(), self._file)

    def set_paused(self, is_paused: bool) -> None:
        self.host.set_paused(is_paused)
        super().set_paused(is_paused)

    def set_pace(self, pace: Pace) -> None:
        super().set_pace(pace)
        self.host.set_setup(self.setup)

    def give_up(self) -> None:
        self.host.close_reason = DisconnectReason.CLOSED
        super().give_up()

    def close(self) -> None:
        while self._connections:
            QObject.disconnect(self._connections.pop())
        self._browsers.close()
        self.host.receiver = lambda _seat, _message: None
        super().close()
        self.host.set_paused(False)

    @property
    def _desktop_guests(self) -> list[int]:
        return [seat for seat in self.host.present if seat not in self.host.languages]

    @property
    def _browser_in_turn(self) -> BrowserSession | None:
        return None if self.setup.humans else self._browsers.by_seat.get(self.match.state.turn)

    @property
    def _shown_keys(self) -> set[int]:
        return {piece.key for pieces in self.display().zones.values() for piece in pieces}

    def _update_referee(self) -> None:
        self.referee.set_paused(self.seat.presence.is_paused)

    def _autosave_extras(self) -> Extras:
        extras = self._extras()
        hosting = {**asdict(self.host.config), "match": self._match_id}
        editors = {**self._browsers.save(), **extras.editors}
        return replace(extras, editors=editors, hosting=hosting if self.setup.guests else {})

    def _after_move(self) -> None:
        """Save first: a guest must never know of a move that a crash could take back."""
        self._browsers.follow_move()
        super()._after_move()
        self.host.close_reason = (
            DisconnectReason.CLOSED if self.match.standing.is_over else DisconnectReason.ADJOURNED
        )
        self._ready.clear()
        self._send_state(self._desktop_guests)
        self._send_clock(list(self.host.languages))
        self.host.set_turn(None if self.match.standing.is_round_over else self.match.state.turn)

    def _follow_presence(self) -> None:
        presence = self.seat.presence = self.host.presence
        self.referee.set_absent(
            {
                seat: self.host.substitute_level if seat in presence.replaced else None
                for seat in presence.away
            }
        )
        self._update_referee()
        self.seat.presence_changed.emit()
        self._browsers.follow_presence()
        self._deal_if_ready()

    def _bring_up_to_date(self, seat: int) -> None:
        self._after_edit()
        if seat in self.host.languages:
            self._browsers.add(seat).welcome()
            self._send_clock([seat])
            return
        self._browsers.remove(seat)
        self._events_sent.pop(seat, None)
        self._send_state([seat])
        self._send_draft([seat])

    def _send_state(self, seats: Sequence[int]) -> None:
        for seat in seats:
            self.host.send(seat, self._state_for(seat))
            self._events_sent[seat] = len(self.match.states)
        self._send_clock(seats)
        if self.match.standing.is_over and self.match.is_dealt:
            record = Record.of(
                self.setup, self.match, replace(self._extras(), editors={}, figures={}, phones=())
            )
            self._send(seats, messages.SavedGame(record.to_bytes().decode()))

    def _state_for(self, seat: int) -> State:
        match, wire, sent = self.match, self._wire, self._events_sent.get(seat, 0)
        return State(
            self._match_id,
            self.referee.state_id,
            wire.codec.write(match.view(seat), wire.view),
            self.referee.layout,
            match.standing,
            sent,
            tuple(wire.codec.write(each.last, wire.event) for each in match.states[sent:]),
            match.round_start,
        )

    def _send_draft(self, seats: Sequence[int]) -> None:
        message = Draft(self.referee.state_id)
        if draft := self.referee.draft:
            pieces = self._wire.codec.write(draft.pieces, self._wire.draft)
            message = Draft(self.referee.state_id, pieces, draft.layout)
        self._send((seat for seat in seats if seat != self.match.state.turn), message)

    def _send_clock(self, seats: Sequence[int]) -> None:
        if (seconds := self.referee.clock.seconds_left) is not None:
            self._send(seats, messages.Clock(seconds))

    def _send(self, seats: Iterable[int], message: object) -> None:
        for seat in seats:
            self.host.send(seat, message)

    def _receive(self, seat: int, message: object) -> None:
        if isinstance(message, messages.Hint):
            if self.setup.hints and seat == self.match.state.turn:
                self.note_hint()
            return
        if not isinstance(message, Move | Draft | Ready | Act):
            raise BadInput("a message out of its place")
        try:
            self._apply(seat, message)
        except IllegalMove as refusal:
            self.host.send(seat, messages.Refused(message.state, refusal.reasons))

    def _apply(self, seat: int, message: Move | Draft | Ready | Act) -> None:
        wire, is_round_over = self._wire, self.match.standing.is_round_over
        if isinstance(message, Act):
            require(seat in self._browsers.by_seat, "message from a guest that is no page")
            self._act(seat, message)
        elif isinstance(message, Move):
            if self.seat.presence.is_paused:
                raise IllegalMove.because(Refusal.PAUSED)
            move = wire.codec.read(message.move, wire.move)
            self.referee.submit(seat, message.state, move, message.layout)
            self.host.note_move(seat)
        elif message.state != self.referee.state_id:
            raise IllegalMove.because(Refusal.STALE)
        elif isinstance(message, Ready):
            if not is_round_over:
                raise IllegalMove.because(Refusal.ROUND_NOT_OVER)
            self._ready.add(seat)
            if browser := self._browsers.by_seat.get(seat):
                browser.note_ready()
            self._deal_if_ready()
        elif is_round_over or seat != self.match.state.turn:
            raise IllegalMove.because(Refusal.NOT_YOUR_TURN)
        else:
            pieces = wire.codec.read(message.draft, wire.draft)
            wire.check_draft(pieces, message.layout, self.match.view(seat))
            self.referee.note_draft(seat, message.state, pieces, message.layout)

    def _act(self, seat: int, act: Act) -> None:
        state_id = self.referee.state_id
        self._browsers.by_seat[seat].act(act)
        if self.referee.state_id != state_id:
            self.host.note_move(seat)

    def _deal_if_ready(self) -> None:
        """A person at the host deals. With none there, the guests do, once all of them wish to."""
        awaited = set(self.setup.guests) - set(self.seat.presence.replaced) - self._ready
        if self._ready and not (awaited or self.setup.humans or self.match.standing.is_over):
            self.referee.submit(min(self._ready), self.referee.state_id, NextRound())
