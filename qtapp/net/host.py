"""The host's server: which guests are let in, and to which seats."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QObject, QSysInfo, Signal

from qtapp.core.codec import require
from qtapp.core.opponents import stand_in
from qtapp.core.players import HUMAN, LONGEST_NAME, Player, plain_name
from qtapp.core.seats import with_seat
from qtapp.core.setup import Setup
from qtapp.net.discovery import NearbyTable, TableAnnouncer
from qtapp.net.host_config import HostConfig
from qtapp.net.messages import DisconnectReason, Hello, Seating
from qtapp.net.server import Device, Server
from qtapp.net.web.look import PageLook
from qtapp.table.attendance import Attendance, Presence


class Host(Server):
    """The server of a table. It outlives each match.

    In the lobby, a guest who leaves frees the seat. Once play has begun, the seat stays reserved
    for that guest. A browser's is always reserved, as phones sleep.
    """

    changed = Signal()
    arrived = Signal(int)

    def __init__(
        self, setup: Setup, config: HostConfig, parent: QObject, look: PageLook | None = None
    ) -> None:
        super().__init__(config, parent, look)
        self.setup = self.initial_setup = setup
        keys = {key: seat for key, seat in config.keys.items() if seat in setup.guests}
        browsers = tuple(seat for seat in config.browsers if seat in keys.values())
        self.config = replace(self.config, keys=keys, browsers=browsers)
        self.receiver: Callable[[int, object], object] = lambda _seat, _message: None
        """Takes each seat's messages during a match. It may raise `BadInput`."""
        self.has_begun = False
        self.close_reason = DisconnectReason.CLOSED
        """What the guests are told when the table closes."""
        self.attendance = Attendance()
        self._note_connections()
        self.attendance.changed.connect(self._broadcast_seating)

    @property
    def presence(self) -> Presence:
        return self.attendance.presence

    @property
    def present(self) -> dict[int, Device]:
        """The devices that are connected, by seat."""
        return {self.config.keys[key]: device for key, device in self.devices.items()}

    @property
    def free_seats(self) -> list[int]:
        """Those that whoever has the code may take."""
        return [seat for seat in self.setup.guests if seat not in self.config.keys.values()]

    @property
    def languages(self) -> dict[int, str]:
        return {seat: each.language for seat, each in self.present.items() if each.language}

    def announce(self, parent: QObject) -> None:
        """Let other copies of the app find the table, for as long as `parent` exists."""
        if self.config.announces and (addresses := self.addresses):
            name = next((each.name for each in self.setup.players if each.is_human), "")
            name = name or QSysInfo.machineHostName()[:LONGEST_NAME]
            first, *others = addresses
            table = NearbyTable(self.config.table, self.setup.game.name, name, first, tuple(others))
            TableAnnouncer(self.config.bind, table, parent)

    def send(self, seat: int, message: object) -> None:
        if device := self.present.get(seat):
            device.connection.send(message)

    def reopen(self) -> None:
        """Go back to the lobby after a match, and free the seats of those who have left."""
        self.has_begun = False
        self.attendance.forget_match()
        for seat in self.presence.away:
            self._free_seat(seat)
        self._note_connections()

    def set_setup(self, setup: Setup) -> None:
        self.setup = setup
        self._note_connections()

    def release_seat(self, seat: int, *, to_this_screen: bool = False) -> None:
        """Take a seat from its device in mid-match, for another to take or for a person here."""
        self._forget_device(seat)
        if to_this_screen:
            self._set_player(seat, replace(self.setup.players[seat], level=HUMAN))
        self._note_connections()

    def replace_guest(self, seat: int) -> None:
        """Give a free seat in the lobby to the computer."""
        if seat in self.presence.away:
            self._set_player(seat, stand_in(self.setup.game))
            self._note_connections()

    def remove_guest(self, seat: int) -> None:
        """Free a seat in the lobby, from its guest or from the computer."""
        self._free_seat(seat)
        self._note_connections()

    def close(self) -> None:
        self.stop(self.close_reason)

    def _knows(self, key: str) -> bool:
        return key in self.config.keys

    def _refusal(self, hello: Hello, *, is_known: bool) -> DisconnectReason | None:
        if not (self.look if hello.language else self.setup.later_options <= set(hello.options)):
            return DisconnectReason.VERSION
        return None if is_known or self.free_seats else DisconnectReason.FULL

    def _welcome(self, device: Device, hello: Hello) -> None:
        if (seat := self.config.keys.get(device.key)) is None:
            name, players = plain_name(hello.name)[:LONGEST_NAME].strip(), self.setup.players
            seat = min(self.free_seats, key=lambda free: _mismatch(players[free].name, name))
            self.config.keys[device.key] = seat
            if name and not self.has_begun:
                self._set_player(seat, replace(players[seat], name=name))
        browsers = set(self.config.browsers) - {seat} | ({seat} if device.language else set())
        self.config = replace(self.config, browsers=tuple(sorted(browsers)))
        self._note_connections()
        self.arrived.emit(seat)

    def _receive(self, device: Device, message: object) -> None:
        require(not isinstance(message, Hello), "second hello")
        self.receiver(self.config.keys[device.key], message)

    def _note_departure(self, device: Device) -> None:
        if not (self.has_begun or device.language):
            self._free_seat(self.config.keys[device.key])
        self._note_connections()

    def _note_connections(self) -> None:
        absent = set(self.setup.guests) - set(self.present)
        self.attendance.set_disconnected(absent, sleepers=self.config.browsers)

    def _set_player(self, seat: int, player: Player) -> None:
        self.setup = replace(self.setup, players=with_seat(self.setup.players, seat, player))

    def _free_seat(self, seat: int) -> None:
        self._forget_device(seat)
        self._set_player(seat, self.initial_setup.players[seat])

    def _forget_device(self, seat: int) -> None:
        if device := self.present.get(seat):
            self._disconnect(device.key, DisconnectReason.SENT_AWAY)
        self.config = replace(
            self.config,
            keys={key: own for key, own in self.config.keys.items() if own != seat},
            browsers=tuple(each for each in self.config.browsers if each != seat),
        )

    def _broadcast_seating(self) -> None:
        game, setup, presence = self.setup.game.name, self.setup.to_json(), self.presence
        away, replaced, is_paused = presence.away, presence.replaced, presence.is_paused
        for seat, device in self.present.items():
            covered = seat in self.attendance.covered
            device.connection.send(Seating(game, setup, seat, away, replaced, is_paused, covered))
        self.changed.emit()


def _mismatch(expected: str, name: str) -> int:
    """A guest takes the seat that bears their name, or else one that bears none."""
    if not expected:
        return 1
    return 0 if expected.casefold() == name.casefold() else 2
