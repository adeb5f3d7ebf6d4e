"""The host's table: who is let in, and to which seat. It outlives each match played at it."""

import time
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtNetwork import QAbstractSocket, QHostAddress, QNetworkInterface

from qtapp.core.errors import BadInput, Reason
from qtapp.core.players import LONGEST_NAME, Player, plain_name
from qtapp.core.seats import with_seat
from qtapp.core.setup import Setup
from qtapp.net.address import Address
from qtapp.net.door import Door
from qtapp.net.guards import Allowance, Guesses
from qtapp.net.link import LINGER_MS, Link
from qtapp.net.messages import Bye, Hello, Ping, Refused, Seating, Trouble
from qtapp.net.venue import Venue, fingerprint
from qtapp.play.seat import Company

_Kind = QNetworkInterface.InterfaceType
_RUNNING = QNetworkInterface.InterfaceFlag.IsRunning


class Host(QObject):
    """Listens from the start, or raises `CannotListen`.

    In the lobby, a guest who leaves frees the seat. Once play has begun, it is kept for its key.
    """

    changed = Signal()
    arrived = Signal(int)
    heard = Signal(int, object)
    """Carries a seat and its message."""

    def __init__(self, setup: Setup, venue: Venue, parent: QObject) -> None:
        super().__init__(parent)
        self._door = Door(venue, self)
        self._door.knocked.connect(self._answer)
        self.setup = self.invited = setup
        keys = {key: seat for key, seat in venue.keys.items() if seat in setup.guests}
        self.venue = replace(venue, port=self._door.port, keys=keys)
        self.has_begun = False
        self.farewell = Trouble.CLOSED
        """What the guests are told when the table closes."""
        self._links: dict[int, Link] = {}
        self._allowances: dict[int, Allowance] = {}
        self._replaced: set[int] = set()
        self._covered: set[int] = set()
        self._is_paused = False
        self._guesses = Guesses()

    @property
    def company(self) -> Company:
        away = tuple(seat for seat in self.setup.guests if seat not in self._links)
        return Company(away, tuple(sorted(self._replaced)), self._is_paused)

    @property
    def present(self) -> list[int]:
        return sorted(self._links)

    @property
    def addresses(self) -> list[Address]:
        """Where others can reach the table, the likeliest first. None, with no network."""
        if not QHostAddress(self.venue.bind).isEqual(QHostAddress(QHostAddress.SpecialAddress.Any)):
            return [Address(self.venue.bind, self._door.port)]
        found = [
            (card.type() not in (_Kind.Wifi, _Kind.Ethernet), not ip.startswith("192.168."), ip)
            for card in QNetworkInterface.allInterfaces()
            if card.flags() & _RUNNING and card.type() != _Kind.Loopback
            for entry in card.addressEntries()
            if entry.ip().protocol() == QAbstractSocket.NetworkLayerProtocol.IPv4Protocol
            for ip in (entry.ip().toString(),)
        ]
        return [Address(ip, self._door.port) for *_, ip in sorted(found)]

    def tell(self, seat: int, message: object) -> None:
        if link := self._links.get(seat):
            link.send(message)

    def refuse(self, seat: int, code: str, **data: str) -> None:
        self.tell(seat, Refused(None, (Reason(code, data),)))

    def note_move(self, seat: int) -> None:
        """An accepted move is not counted as a message: a game cannot be played too fast."""
        self._allowances[seat].give_back()
        if seat in self._covered:
            self._covered.remove(seat)
            self._publish()

    def reopen(self) -> None:
        """Go back to the lobby after a match, and free the seats of those who have left."""
        self.has_begun = False
        self._replaced.clear()
        self._covered.clear()
        for seat in self.company.away:
            self._free(seat)
        self._publish()

    def set_setup(self, setup: Setup) -> None:
        self.setup = setup
        self._publish()

    def set_paused(self, is_paused: bool) -> None:
        self._is_paused = is_paused
        self._publish()

    def replace_guest(self, seat: int) -> None:
        """Let the computer play a seat: in the lobby for good, or else until its guest is back."""
        if seat not in self.company.away:
            return
        if self.has_begun:
            self._replaced.add(seat)
        else:
            self._seat(seat, Player(self.stand_in))
        self._publish()

    def wait_for_guest(self, seat: int) -> None:
        """Undo `replace_guest`."""
        self._replaced.discard(seat)
        if not self.has_begun:
            self._free(seat)
        self._publish()

    @property
    def stand_in(self) -> str:
        """The middle level, which neither throws a guest's game nor wins it for them."""
        levels = list(self.setup.game.levels)
        return levels[len(levels) // 2]

    def send_away(self, seat: int, reason: Trouble = Trouble.SENT_AWAY) -> None:
        if link := self._links.get(seat):
            link.close(Bye(reason))
            self._part(seat)

    def close(self) -> None:
        self._door.close()
        while self._links:
            self._links.popitem()[1].close(Bye(self.farewell))
        QTimer.singleShot(LINGER_MS, self, self.deleteLater)

    def _answer(self, link: Link, hello: Hello) -> None:
        now, key = time.monotonic(), fingerprint(hello.key)
        if key in self.venue.keys:
            self._admit(link, self.venue.keys[key])
        elif wait := self._guesses.wait(link.peer, now):
            link.close(Bye(Trouble.SLOW_DOWN, wait))
        elif not self.venue.opens_to(hello.code):
            self._guesses.note_wrong(link.peer, now)
            link.close(Bye(Trouble.WRONG_CODE))
        elif self.has_begun or not self.company.away:
            link.close(Bye(Trouble.FULL))
        else:
            name, players = plain_name(hello.name)[:LONGEST_NAME].strip(), self.setup.players
            seat = min(self.company.away, key=lambda free: _mismatch(players[free].name, name))
            self.venue.keys[key] = seat
            self._seat(seat, replace(players[seat], name=name or players[seat].name))
            self._admit(link, seat)

    def _seat(self, seat: int, player: Player) -> None:
        self.setup = replace(self.setup, players=with_seat(self.setup.players, seat, player))

    def _admit(self, link: Link, seat: int) -> None:
        if old := self._links.get(seat):
            old.close(Bye(Trouble.ELSEWHERE))
        self._links[seat], self._allowances[seat] = link, Allowance(time.monotonic())
        self._covered |= self._replaced & {seat}
        self._replaced.discard(seat)
        link.keep_alive()
        link.received.connect(partial(self._hear, seat))
        link.lost.connect(partial(self._part, seat))
        self._publish()
        self.arrived.emit(seat)

    def _part(self, seat: int) -> None:
        del self._links[seat]
        if not self.has_begun:
            self._free(seat)
        self._publish()

    def _free(self, seat: int) -> None:
        keys = {key: own for key, own in self.venue.keys.items() if own != seat}
        self.venue = replace(self.venue, keys=keys)
        self._seat(seat, self.invited.players[seat])

    def _hear(self, seat: int, message: object) -> None:
        allowance = self._allowances[seat]
        if not allowance.take(time.monotonic()):
            self.refuse(seat, Trouble.TOO_FAST)
            if allowance.is_abused:
                self.send_away(seat, Trouble.TOO_FAST)
        elif isinstance(message, BadInput | Hello):
            detail = str(message) if isinstance(message, BadInput) else "a second hello"
            self.refuse(seat, Trouble.MALFORMED, detail=detail)
        elif isinstance(message, Ping):
            self.tell(seat, message)
        else:
            self.heard.emit(seat, message)

    def _publish(self) -> None:
        game, setup, company = self.setup.game.name, self.setup.to_json(), self.company
        for seat in self.present:
            self.tell(
                seat,
                Seating(
                    game,
                    setup,
                    seat,
                    company.away,
                    company.replaced,
                    company.is_paused,
                    seat in self._covered,
                ),
            )
        self.changed.emit()


def _mismatch(expected: str, name: str) -> int:
    """A guest takes the seat that bears their name, or else one that bears none."""
    return 1 if not expected else 0 if expected.casefold() == name.casefold() else 2
