"""The host's server: which guests are let in, and to which seats."""

from collections.abc import Callable
from dataclasses import asdict, replace
from typing import Any

from PySide6.QtCore import QObject, QSysInfo, Signal

from qtapp.core.codec import require
from qtapp.core.opponents import stand_in
from qtapp.core.players import HUMAN, LONGEST_NAME, Player, name_key, plain_name
from qtapp.core.seats import with_seat
from qtapp.core.setup import Setup
from qtapp.learning.people import People, Person
from qtapp.net.discovery import NearbyTable, TableAnnouncer
from qtapp.net.host_config import HostConfig
from qtapp.net.messages import Bye, DisconnectReason, Hello, Seating, Sit
from qtapp.net.seat_choices import Visitor, choices_for, is_name_taken
from qtapp.net.server import Device, Server
from qtapp.net.web.look import PageLook
from qtapp.table.attendance import Attendance, Presence
from qtapp.text.language import in_language

_MOST_VISITORS, _MOST_REFUSALS = 30, 3


class Host(Server):
    """The server of a table. It outlives each match.

    In the lobby, a guest who leaves frees the seat. Once play has begun, the seat stays reserved
    for that guest. A browser's is always reserved, as phones sleep.

    A page gets a seat only when somebody taps it. A guest that cannot be asked gets the seat that
    bears its name, or else one that bears none.
    """

    changed = Signal()
    arrived = Signal(int)
    visitors_changed = Signal()

    def __init__(
        self,
        setup: Setup,
        config: HostConfig,
        parent: QObject,
        look: PageLook | None = None,
        people: Callable[[], People] = People,
    ) -> None:
        super().__init__(config, parent, look)
        self.setup = self.initial_setup = setup
        self._people, self._visitors = people, dict[str, Visitor]()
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
        keys = self.config.keys
        return {keys[key]: device for key, device in self.devices.items() if key in keys}

    @property
    def requests(self) -> dict[str, int]:
        """By device, the taken seat that it has asked for."""
        asked = {key: visitor.asked_seat for key, visitor in self._waiting.items()}
        return {key: seat for key, seat in asked.items() if seat is not None}

    @property
    def watchers(self) -> list[Device]:
        return [self.devices[key] for key, visitor in self._waiting.items() if visitor.watches]

    def answer_request(self, key: str, *, is_allowed: bool) -> None:
        if (seat := self.requests.get(key)) is not None:
            visitor = self._visitors[key]
            visitor.asked_seat, visitor.refusals = None, visitor.refusals + (not is_allowed)
            if is_allowed and seat in self.setup.guests:
                self._forget_device(seat, DisconnectReason.ELSEWHERE)
                self._give_seat(self.devices[key], seat)
            self._send_choices()

    @property
    def free_seats(self) -> list[int]:
        """Those that whoever has the code may take."""
        return [seat for seat in self.setup.guests if seat not in self.config.keys.values()]

    @property
    def languages(self) -> dict[int, str]:
        return {seat: each.language for seat, each in self.present.items() if each.language}

    @property
    def browsers(self) -> tuple[int, ...]:
        return self.config.browsers

    @property
    def hosting(self) -> dict[str, Any]:
        return asdict(self.config)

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

    def _refusal(self, hello: Hello, *, is_known: bool) -> Bye | None:
        if not (self.look if hello.language else self.setup.later_options <= set(hello.options)):
            return Bye(DisconnectReason.VERSION)
        if _can_be_asked(hello):
            has_place = len(self._waiting) < _MOST_VISITORS
        else:
            has_place = self._seat_named(_typed_name(hello.name)) is not None
        names = tuple(self.setup.players[seat].name for seat in self.free_seats)
        return None if is_known or has_place else Bye(DisconnectReason.FULL, names=names)

    @property
    def _waiting(self) -> dict[str, Visitor]:
        """The pages that are connected, and have no seat."""
        return {x: self._visitors[x] for x in self.devices if x not in self.config.keys}

    @property
    def _open_seats(self) -> list[int]:
        """The free ones that take the name of whoever sits down."""
        unnamed = (seat for seat in self.free_seats if not self.setup.players[seat].name)
        return [] if self.has_begun else list(unnamed)

    def _seat_named(self, name: str) -> int | None:
        """For a guest that cannot be asked."""
        borne = {seat: self.setup.players[seat].name for seat in self.free_seats}
        own = (seat for seat, each in borne.items() if name_key(each) in (name_key(name), ""))
        return min(own, key=lambda seat: (borne[seat] != name, not borne[seat]), default=None)

    def _welcome(self, device: Device, hello: Hello) -> None:
        name, seat = _typed_name(hello.name), self.config.keys.get(device.key)
        if seat is None and _can_be_asked(hello):
            self._visitors.setdefault(device.key, Visitor())
            self._send_choices()
            return
        if seat is None:
            seat = self._seat_named(name)
            assert seat is not None
            if seat in self._open_seats:
                known = self._people().known_as(name) if name else None
                player = replace(self.setup.players[seat], name=name, person="")
                self._set_player(seat, replace(player, portrait=(known or player).portrait))
        self._give_seat(device, seat)

    def _sit(self, device: Device, wish: Sit) -> None:
        visitor, people, name = self._visitors[device.key], self._people(), _typed_name(wish.name)
        visitor.doubted_name, visitor.asked_seat, visitor.watches = "", None, wish.watches
        person = people.get(wish.person) or (Person(name) if name else None)
        if wish.seat in self.free_seats and wish.seat not in self._open_seats:
            self._give_seat(device, wish.seat)
        elif wish.seat in self.config.keys.values() and visitor.refusals < _MOST_REFUSALS:
            visitor.asked_seat = wish.seat
        elif name and not wish.is_another and is_name_taken(name, self.setup, people):
            visitor.doubted_name = name
        elif (
            person and self._open_seats and person.id not in (x.person for x in self.setup.players)
        ):
            seat = self._open_seats[0]
            player = people.seated(person, self.setup.players[seat])
            in_head = player.in_head if person.in_head is None else person.in_head
            self._set_player(seat, replace(player, in_head=in_head))
            self._give_seat(device, seat)
        self._send_choices()

    def _send_choices(self) -> None:
        people = self._people() if self._waiting else People()
        for key, visitor in self._waiting.items():
            assert self.look is not None
            if visitor.watches and self.has_begun:
                continue
            with in_language(self.devices[key].language):
                names = self.look.text.names(self.setup.players)
                seats = self.free_seats, self._open_seats
                self.devices[key].connection.send(
                    choices_for(visitor, self.setup, names, people, *seats)
                )
        self.visitors_changed.emit()

    def _give_seat(self, device: Device, seat: int) -> None:
        self.config.keys[device.key] = seat
        browsers = set(self.config.browsers) - {seat} | ({seat} if device.language else set())
        self.config = replace(self.config, browsers=tuple(sorted(browsers)))
        self._note_connections()
        self.arrived.emit(seat)

    def _receive(self, device: Device, message: object) -> None:
        require(not isinstance(message, Hello), "second hello")
        seat = self.config.keys.get(device.key)
        if not isinstance(message, Sit):
            if seat is not None:
                self.receiver(seat, message)
        elif seat is None:
            self._sit(device, message)
        elif device.language and not self.has_begun:
            # They have tapped the wrong person, and choose again.
            del self.config.keys[device.key]
            self._visitors[device.key] = Visitor()
            self.remove_guest(seat)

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

    def _forget_device(
        self, seat: int, reason: DisconnectReason = DisconnectReason.SENT_AWAY
    ) -> None:
        if device := self.present.get(seat):
            self._disconnect(device.key, reason)
        self.config = replace(
            self.config,
            keys={key: own for key, own in self.config.keys.items() if own != seat},
            browsers=tuple(each for each in self.config.browsers if each != seat),
        )

    def _broadcast_seating(self) -> None:
        game, setup = self.setup.game.name, self.setup.without_ids().to_json()
        presence = self.presence
        away, replaced, is_paused = presence.away, presence.replaced, presence.is_paused
        for seat, device in self.present.items():
            covered = seat in self.attendance.covered
            device.connection.send(Seating(game, setup, seat, away, replaced, is_paused, covered))
        self._send_choices()
        self.changed.emit()


def _can_be_asked(hello: Hello) -> bool:
    """The page gives no name. One that does was served by an earlier release."""
    return bool(hello.language and not hello.name)


def _typed_name(text: str) -> str:
    return plain_name(text)[:LONGEST_NAME].strip()
