"""A client: some seats of a table, and what one screen shows of them, in the window or a page."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from qtapp.core.display import CommandState, Display, Keys, Message, Place, Preview, Scope
from qtapp.core.editor import AnyEditor
from qtapp.core.errors import IllegalMove
from qtapp.core.gestures import (
    COMMIT,
    REPLAY,
    Command,
    Declined,
    Drop,
    Gesture,
    Insert,
    Lift,
    Recall,
    Response,
    Send,
    Skip,
    Type,
)
from qtapp.core.players import Pace
from qtapp.core.protocols import Event
from qtapp.core.snapshot import Snapshot
from qtapp.table.curtain import Curtain
from qtapp.table.editors import Seat
from qtapp.table.frame_player import UNTIL_SKIPPED, FramePlayer, Showing
from qtapp.table.match_referee import PAUSE_SECONDS
from qtapp.table.notifier import Notifier
from qtapp.table.scheduler import Timer
from qtapp.table.table import Hold, Table


@dataclass(frozen=True)
class Role:
    """What a client may do, besides playing its seats."""

    may_pause: bool = False
    """And set the pace."""
    may_deal: bool = False
    """A round or a new match; and give this one up."""
    may_take_back: bool = False
    may_seat_guests: bool = False


class Client:
    """Shows each move at the table's pace, and lets nothing be played before it has been shown.

    It holds all that a screen shows, so a screen can be thrown away and made again.
    """

    def __init__(self, table: Table, seats: Sequence[int], role: Role | None = None) -> None:
        self.changed: Notifier[[]] = Notifier()
        """`display` gives something new."""
        self.presented: Notifier[[]] = Notifier()
        """`shown` has changed."""
        self.interrupted: Notifier[[]] = Notifier()
        """The player's pieces are about to be replaced, so a drag must end."""
        self.refused: Notifier[[]] = Notifier()
        self.table, self.seats, self.role = table, tuple(seats), role or Role()
        setup, self._editors = table.setup, table.editors
        # With no person at all, it shows the first bot's hand, and never a guest's.
        self.curtain = Curtain(seats, None if setup.guests else 0, open_hands=setup.open_hands)
        self.frames = FramePlayer(table.scheduler, self._show_frame, self._end_frames)
        editors = [self._editors[seat] for seat in self.curtain.viewers]
        self.shown: Snapshot[Any] = editors[0].snapshot
        """It lags behind the table while a move is being shown."""
        self.is_settled = table.is_resumed
        """The present state has been shown, and there has been time to take it in."""
        self.is_watched = self.is_covered = self.is_log_open = False
        self._pause = Timer(table.scheduler, self._settle)
        table.moved.connect(self._follow_move)
        table.closed.connect(self.stop)
        table.referee.refused.connect(lambda reasons: self._editors.refuse(self.viewer, reasons))
        self._editors.changed.connect(self._follow_editor)
        self._editors.refused.connect(self._follow_refusal)

    @property
    def viewer(self) -> Seat:
        return self.curtain.viewer

    @property
    def editor(self) -> AnyEditor:
        return self._editors[self.viewer]

    @property
    def is_for_room(self) -> bool:
        """Nobody is seated at this screen: it is the table that those with phones look at."""
        return self.curtain.viewers == (None,)

    @property
    def is_my_turn(self) -> bool:
        return self.shown.can_move and self.frames.showing is not Showing.MOVE

    @property
    def news(self) -> Sequence[Event]:
        """What the display's `LAST_MOVE` tells of: in a player's turn, all since their last."""
        if event := self.frames.frame and self.frames.frame.event:
            return [event]
        shown = self.shown
        return (shown.can_move and shown.log[shown.recent.start :]) or [shown.view.last]

    @property
    def acting_editor(self) -> AnyEditor:
        return self._editors[self.acting_seat]

    @property
    def acting_seat(self) -> Seat:
        """At a screen for the room, the mouse moves the pieces for the phone whose turn it is."""
        turn = self.editor.view.turn
        return turn if self.is_for_room and turn in self.table.own_seats else self.viewer

    def start(self) -> None:
        """Begin to show the table. Of its past, only a deal that nobody has seen is played out."""
        if self.is_watched:
            self.changed.emit()
            self.presented.emit()
        else:
            self.is_watched = True
            self._play_move(self.editor, animates=len(self.shown.log) == 1 and not self.is_settled)

    def stop(self) -> None:
        """Nobody is looking any more, so the table does not wait for this client."""
        self.is_watched = False
        self.frames.stop()
        self._pause.stop()
        self._update_hold()

    def set_covered(self, is_covered: bool) -> None:
        """A match with no guest stands still while its screen is out of sight or under a sheet."""
        self.is_covered = is_covered
        self._update_hold()

    def display(self) -> Display:
        display, now = self._editors.display(self.viewer), self.editor.snapshot
        commands = dict(display.commands)
        if self.frames.showing is Showing.REPLAY:
            commands[REPLAY] = CommandState("stop-replay", scope=Scope.TABLE)
        elif self._editors.parts.animator and now.log:
            can_replay = any(map(now.can_replay, now.recent))
            commands[REPLAY] = CommandState(REPLAY, can_replay, scope=Scope.TABLE)
        if self.curtain.is_handing_over:
            commands[COMMIT] = CommandState("hand-over")
            if not self.editor.state.reply:
                display = replace(display, messages=(*display.messages, Message("hand-over")))
        return self.frames.over(replace(display, commands=commands))

    def is_animating(self, zone: str) -> bool:
        shown = self.frames.frame and self.frames.frame.display
        return self.frames.showing is Showing.MOVE and bool(shown and zone in shown.zones)

    def preview(self, keys: Keys, place: Place) -> Preview | None:
        found = self.acting_editor.preview(keys, place)
        if not found or self.acting_seat == self.viewer:
            return found
        return found._replace(places={k: at for k, at in found.places.items() if self._shows([k])})

    def handle(self, gesture: Gesture) -> Response:
        is_stop = gesture == Command(REPLAY) and self.frames.showing is Showing.REPLAY
        if isinstance(gesture, Skip) or is_stop:
            self.skip()
        elif isinstance(gesture, Recall):
            self._replay([gesture.turn], stays=True)
        elif gesture == Command(REPLAY):
            self._replay(self.editor.snapshot.recent)
        elif not self._make_way_for(gesture):
            return Declined()
        elif gesture == Command(COMMIT) and self.curtain.is_handing_over:
            self.curtain.is_handing_over = False
            self._present()
        elif self.acting_seat != self.viewer and isinstance(gesture, Lift | Drop | Send):
            return self._act_for_phone(gesture) if self._shows(gesture.keys) else Declined()
        else:
            return self._editors.handle(self.viewer, gesture)
        return None

    def skip(self) -> None:
        """Hurry through what is being shown, and the pause after it."""
        self.frames.skip()
        if self._pause.is_active:
            self._settle()
            self.table.referee.skip_wait()

    def deal(self, state_id: int) -> None:
        """Ask for the round that follows a state. A second request does nothing."""
        with suppress(IllegalMove):
            self.table.referee.deal(next(iter(self.seats), None), state_id)

    def take_back(self) -> None:
        """Undo the player's last turn."""
        if self.role.may_take_back and self.table.referee.may_take_back(self.seats[0]):
            self.table.note_help_for_all()
            self.table.referee.take_back(self.seats[0])

    def lift_curtain(self) -> None:
        self.curtain.lift()
        self._present()

    def _make_way_for(self, gesture: Gesture) -> bool:
        """End the frames that a gesture cuts short. Returns whether it may be made now."""
        if not (showing := self.frames.showing):
            return True
        if isinstance(gesture, Command):
            command = self.display().commands.get(gesture.name)
            if command and command.scope is Scope.TABLE:
                self.frames.skip()
            return bool(command and command.scope is not Scope.TURN)
        if showing is Showing.MOVE and isinstance(gesture, Type):
            return False
        is_blocked = isinstance(gesture, Drop) and self.is_animating(gesture.place.zone)
        if showing is not Showing.MOVE or is_blocked or isinstance(gesture, Send | Insert):
            self.frames.skip()
        return True

    def _shows(self, keys: Iterable[int]) -> bool:
        zones = self.editor.display().zones.values()
        return {piece.key for pieces in zones for piece in pieces}.issuperset(keys)

    def _act_for_phone(self, gesture: Gesture) -> Response:
        editors, seat = self._editors, self.acting_seat
        editors.put(seat, editors[seat].arranged_like(self.editor))
        response = editors.handle(seat, gesture)
        editors.put(self.viewer, self.editor.arranged_like(editors[seat]))
        return response

    def _replay(self, turns: Iterable[int], *, stays: bool = False) -> None:
        self.frames.skip()
        editor, animator = self.editor, self._editors.parts.animator
        frames = [
            frame._replace(event=editor.snapshot.log[at])
            for at in filter(editor.snapshot.can_replay, turns)
            for frame in (animator.earlier_move(editor, at) if animator else ())
        ]
        if stays and frames and (last := frames[-1].display):
            held = replace(last, messages=(*last.messages, Message("looking-back")))
            frames[-1] = frames[-1]._replace(display=held, ms=UNTIL_SKIPPED)
        self.frames.play(Showing.REPLAY, frames, max(self._factor, Pace.FAST.factor))

    @property
    def _factor(self) -> float:
        return self.table.setup.pace.factor if self.is_watched else 0

    def _follow_editor(self, seat: Seat) -> None:
        if seat == self.viewer:
            self._arrange_like(seat)
            if self.frames.showing is not Showing.MOVE:
                self.shown = self.editor.snapshot
            self.changed.emit()

    def _follow_refusal(self, seat: Seat) -> None:
        if seat == self.viewer:
            self.refused.emit()

    def _arrange_like(self, leader: Seat) -> None:
        """Those who share a screen see one table."""
        editors = self._editors
        for seat in set(self.curtain.viewers) - {leader}:
            editors.by_seat[seat] = editors[seat].arranged_like(editors[leader])

    def _follow_move(self) -> None:
        earlier, viewer = self._editors.before_move, self.viewer
        before = earlier[viewer]
        self._arrange_like(next((x for x in self.seats if earlier[x].snapshot.can_move), viewer))
        self.curtain.follow_move(now := self.editor.snapshot)
        if self.frames.showing is Showing.MOVE:
            # A player at another screen does not wait for this one to finish showing a move.
            self.shown = before.snapshot
            self.presented.emit()
        if before.snapshot.can_move or self.viewer != viewer or now.view.outcome:
            self.interrupted.emit()
        self.is_settled = False
        is_new = now.state_id != before.snapshot.state_id
        self._play_move(before, animates=is_new and not now.has_jumped)

    def _play_move(self, before: AnyEditor, *, animates: bool) -> None:
        table, frames, mover = self.table, [], self.editor.view.last.seat
        if animates and (animator := self._editors.parts.animator):
            is_by_bot = table.setup.players[mover].is_computer
            is_for_others = before.snapshot.can_move and len(self.curtain.viewers) > 1
            is_unseen = is_by_bot or is_for_others or mover in table.referee.presence.replaced
            frames = list(animator.latest_move(before, self.editor, is_unseen=is_unseen))
        self._pause.stop()
        self.frames.play(Showing.MOVE, frames, self._factor)

    def _show_frame(self) -> None:
        self._update_hold()
        self.changed.emit()

    def _end_frames(self, showing: Showing) -> None:
        if showing is not Showing.MOVE:
            return self._show_frame()
        is_awaited = self.viewer is None and self._person_in_turn is not None
        if self._factor and not (self.editor.snapshot.can_move or is_awaited):
            self._pause.start(PAUSE_SECONDS * self._factor)
        return self._present()

    @property
    def _person_in_turn(self) -> int | None:
        return next((x for x in self.seats if self._editors[x].snapshot.can_move), None)

    def _present(self) -> None:
        self.shown = self.editor.snapshot
        self._show_frame()
        self.presented.emit()
        if not (self._pause.is_active or self.frames.showing):
            self._settle()

    def _settle(self) -> None:
        self._pause.stop()
        self.is_settled = self.is_watched or len(self.shown.log) > 1
        if self.curtain.pass_to(self._person_in_turn):
            self.interrupted.emit()
            self._present()
        self._update_hold()

    def _update_hold(self) -> None:
        curtain, showing, now = self.curtain, self.frames.showing, self.editor.snapshot
        is_showing = (
            showing is Showing.MOVE
            or self._pause.is_active
            or curtain.is_handing_over
            or curtain.awaited is not None
            or (self.is_covered and not self.table.setup.guests)
            # With no guest to wait for, the next round comes when this screen asks for it.
            or (now.standing.is_round_over and self.role.may_deal and not self.table.setup.guests)
        )
        is_replaying = showing is Showing.REPLAY and (now.can_move or self.is_for_room)
        self.table.set_hold(self, Hold(is_showing, is_replaying) if self.is_watched else Hold())
