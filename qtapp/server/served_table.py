"""One table of a server while it is in memory, with the devices that are at it."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, Signal

from qtapp.core.record import Record
from qtapp.core.seats import with_seat
from qtapp.core.setup import Setup
from qtapp.net.hosted_table import HostedTable
from qtapp.net.messages import Bye, DisconnectReason, Leave, Seating
from qtapp.net.server import Device
from qtapp.net.web.look import PageLook
from qtapp.play.dealer import Dealer
from qtapp.server.table_files import Access, TableFile, new_secret
from qtapp.table.attendance import Attendance
from qtapp.table.table import Hold

_SECONDS_BETWEEN_DRAFTS_SAVED = 15
"""A move is saved at once. With many tables, each half-built turn would keep the disk busy."""


class ServedTable(QObject):
    """A `TableHost`. Making one raises `BadInput` if the record does not replay, or `FileInUse`.

    The clock runs only while everybody is there. Nobody hears of a move that is not on disk.
    """

    changed = Signal()
    arrived = Signal(int)
    visitors_changed = Signal()

    def __init__(
        self,
        path: Path,
        record: Record,
        access: Access,
        look: PageLook,
        dealer: Dealer,
        parent: QObject,
    ) -> None:
        match, file = record.replay(), TableFile(path, self._present_access)
        super().__init__(parent)
        self.look, self.access, self._attendance = look, access, Attendance()
        self.present: dict[int, Device] = {}
        self._watchers: dict[int, list[Device]] = {}
        """By the place of the link that they came with."""
        self.has_begun, self.close_reason = True, DisconnectReason.ADJOURNED
        self.receiver: Callable[[int, object], object] = lambda _seat, _message: None
        self.setup = record.setup
        self._note_absences()
        # Before the table's own, so that a device that arrives hears of its seat first.
        self._attendance.changed.connect(self._send_seating)
        saved = replace(record.extras, phones=tuple(self.browsers))
        self.table = table = dealer.open(record.setup, match, saved, file, self._attendance)
        self.setup, table.referee.ready = table.setup, set(access.ready)
        table.autosave.delay = _SECONDS_BETWEEN_DRAFTS_SAVED
        table.autosave.changed.connect(self._follow_saving)
        table.changed.connect(self._save_readiness)
        self._hold()
        HostedTable(self, table)

    @property
    def watchers(self) -> list[Device]:
        return [device for own in self._watchers.values() for device in own]

    @property
    def browsers(self) -> list[int]:
        """The server keeps everybody's results, but for those who have resigned."""
        return [seat for seat in self.setup.guests if seat not in self.access.resigned]

    @property
    def hosting(self) -> dict[str, Any]:
        """The file adds the access."""
        return {}

    @property
    def is_idle(self) -> bool:
        """Whether it can leave memory: nobody is here, all is saved, and no computer is to move."""
        is_waiting = self.table.is_over or self._awaited
        return bool(
            is_waiting and self.table.autosave.is_saving and not (self.present or self.watchers)
        )

    def send(self, seat: int, message: object) -> None:
        if device := self.present.get(seat):
            device.connection.send(message)

    def set_setup(self, setup: Setup) -> None:
        self.setup = setup

    def flush(self) -> None:
        """Does nothing: no window's painting follows a move."""

    def seat_of(self, place: int) -> int | None:
        """That which a link opens. None if it only watches."""
        return place if place in self.browsers else None

    def admit(self, device: Device, place: int) -> None:
        """`place` is that of its link. It takes the seat from any other device."""
        if (seat := self.seat_of(place)) is None:
            self._watchers.setdefault(place, []).append(device)
            self.visitors_changed.emit()
            return
        self._send_away(seat, DisconnectReason.ELSEWHERE)
        self.present[seat] = device
        self._change(replaced=tuple(each for each in self.access.replaced if each != seat))
        self.arrived.emit(seat)

    def receive(self, device: Device, message: object) -> None:
        """Raises `BadInput`."""
        for seat in [seat for seat, each in self.present.items() if each is device]:
            if isinstance(message, Leave):
                self.leave(seat, resigns=message.resigns)
            else:
                self.receiver(seat, message)

    def remove(self, device: Device) -> None:
        self.present = {seat: each for seat, each in self.present.items() if each is not device}
        self._watchers = {
            at: [x for x in own if x is not device] for at, own in self._watchers.items()
        }
        if not self.table.autosave.is_closed:
            self._change()

    def replace_link(self, table: str, place: int) -> None:
        self._send_away(place, DisconnectReason.WRONG_CODE)
        self._change(secrets=with_seat(self.access.secrets, place, new_secret(table)))

    def leave(self, seat: int, *, resigns: bool) -> None:
        """Resigning ends the match, unless two players and a person among them are left."""
        table, access = self.table, self.access
        if table.is_over or seat in access.resigned:
            return
        if resigns and (
            len(self.browsers) < 2 or len(self.setup.players) - len(access.resigned) < 3
        ):
            self.access = replace(access, resigned=(*access.resigned, seat))
            table.set_extras(given_up=True)
            if table.autosave.is_saving:
                self.close(DisconnectReason.RESIGNED)
            return
        if resigns:
            self._change(resigned=(*access.resigned, seat))
            self._send_away(seat, DisconnectReason.WITHDRAWN)
            self._change()
            return
        if table.extras.hinted or not table.extras.helped:
            turn = seat, len(table.referee.snapshot(None).log)
            table.set_extras(helped=True, hinted=(*table.extras.hinted, turn))
        self._send_away(seat, DisconnectReason.HANDED_OVER)
        self._change(replaced=tuple({*access.replaced, seat}))

    def close(self, reason: DisconnectReason) -> None:
        """Save for the last time."""
        self.table.close()
        for place in range(len(self.access.secrets)):
            self._send_away(place, reason)

    @property
    def _awaited(self) -> tuple[int, ...]:
        referee = self.table.referee
        now, playing = referee.snapshot(None), set(self.browsers) - set(self.access.replaced)
        seats = playing - referee.ready if now.standing.is_round_over else playing & {now.view.turn}
        return () if self.table.is_over else tuple(sorted(seats))

    def _present_access(self) -> Access:
        ready = tuple(sorted(self.table.referee.ready))
        self.access = replace(self.access, awaited=self._awaited, ready=ready)
        return self.access

    def _change(self, **changes: Any) -> None:
        """Follow a change of the access, or of who is here."""
        before, self.access = self.access, replace(self.access, **changes)
        if self.access != before:
            self.table.autosave.save()
        self._note_absences()
        self._hold()

    def _note_absences(self) -> None:
        access = self.access
        replaced = {*access.replaced, *access.resigned}
        absent = set(self.setup.guests) - set(self.present) | replaced
        self._attendance.resigned = access.resigned
        self._attendance.set_disconnected(absent, sleepers=absent - replaced)
        for seat in replaced - set(self._attendance.presence.replaced):
            self._attendance.set_replaced(seat, True)

    def _hold(self) -> None:
        is_anybody_missing = bool(set(self.browsers) - {*self.present, *self.access.replaced})
        self.table.set_hold(self, Hold(not self.table.autosave.is_saving, is_anybody_missing))

    def _send_away(self, place: int, reason: DisconnectReason) -> None:
        for device in filter(None, (self.present.pop(place, None), *self._watchers.pop(place, ()))):
            device.connection.close(Bye(reason))

    def _send_seating(self) -> None:
        presence, setup = self._attendance.presence, self.setup.without_ids().to_json()
        for seat in self.present:
            covered = seat in self._attendance.covered
            self.send(
                seat,
                Seating(
                    self.setup.game.name,
                    setup,
                    seat,
                    presence.away,
                    presence.replaced,
                    False,
                    covered,
                    presence.resigned,
                ),
            )
        self.changed.emit()

    def _save_readiness(self) -> None:
        if set(self.access.ready) != self.table.referee.ready and self.table.autosave.is_saving:
            self.table.autosave.save()

    def _follow_saving(self) -> None:
        """It runs before the move is told. The devices keep trying until it has been saved."""
        if not self.table.autosave.is_saving:
            for device in (*self.present.values(), *self.watchers):
                device.connection.close(Bye(DisconnectReason.CANNOT_SAVE))
        self._hold()
