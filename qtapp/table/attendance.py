"""Who is away from a table, for whom the computer stands in, and whether play is paused."""

from collections.abc import Iterable
from dataclasses import dataclass

from qtapp.table.notifier import Notifier


@dataclass(frozen=True)
class Presence:
    """What every screen is told of it."""

    away: tuple[int, ...] = ()
    replaced: tuple[int, ...] = ()
    """Those of them for whom the computer plays meanwhile."""
    is_paused: bool = False
    was_replaced: bool = False
    """The computer has played for this screen's guest since their last move."""
    resigned: tuple[int, ...] = ()
    """Those of the replaced who will not come back."""

    @property
    def awaited(self) -> tuple[int, ...]:
        """Those who are away, and for whom nobody plays."""
        return tuple(seat for seat in self.away if seat not in self.replaced)


class Attendance:
    """It may outlive a match, as the guests do."""

    def __init__(self) -> None:
        self.changed: Notifier[[]] = Notifier()
        self.covered: set[int] = set()
        """The guests who are back, and have not moved since the computer played for them."""
        self.resigned: tuple[int, ...] = ()
        self._disconnected: set[int] = set()
        self._sleepers: set[int] = set()
        self._replaced: set[int] = set()
        self._turn: int | None = None
        self._is_paused = False

    @property
    def presence(self) -> Presence:
        away = self._disconnected - (self._sleepers - self._replaced - {self._turn})
        return Presence(
            tuple(sorted(away)),
            tuple(sorted(self._replaced)),
            self._is_paused,
            resigned=self.resigned,
        )

    def set_disconnected(self, seats: Iterable[int], sleepers: Iterable[int] = ()) -> None:
        """`sleepers` are not missed until their turn comes, as a phone may sleep."""
        self._disconnected, self._sleepers = set(seats), set(sleepers)
        self.covered |= self._replaced - self._disconnected
        self._replaced &= self._disconnected
        self.changed.emit()

    def set_replaced(self, seat: int, is_replaced: bool) -> None:
        """Let the computer play for a guest who is away, or wait for them again."""
        if is_replaced and seat in self.presence.away:
            self._replaced.add(seat)
        elif not is_replaced:
            self._replaced.discard(seat)
        self.changed.emit()

    def set_paused(self, is_paused: bool) -> None:
        self._is_paused = is_paused
        self.changed.emit()

    def note_turn(self, seat: int | None, last_mover: int | None = None) -> None:
        before, self._turn = self.presence, seat
        if last_mover in self.covered or self.presence != before:
            self.covered -= {last_mover}
            self.changed.emit()

    def forget_match(self) -> None:
        self._turn, self._replaced, self.covered = None, set(), set()
