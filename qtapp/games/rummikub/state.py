"""The data of a round: its moves, what they did, the whole state, and one seat's view of it."""

from dataclasses import dataclass

from qtapp.core.standing import Outcome
from qtapp.games.rummikub.rules import Rules
from qtapp.games.rummikub.tiles import Face, Table, Tiles
from qtapp.games.rummikub.turn import Turn


@dataclass(frozen=True)
class Play:
    """Lay tiles. `table` is the whole table afterwards."""

    table: Table


@dataclass(frozen=True)
class Draw:
    """Take a tile from the pool."""


@dataclass(frozen=True)
class Pass:
    """Do nothing, once the pool is empty."""


@dataclass(frozen=True)
class Timeout:
    """Take the penalty for running out of time."""


Move = Play | Draw | Pass | Timeout

Heat = tuple[tuple[int, Face], ...]
"""One go of the draw for who starts: each seat that took part, and its tile."""


@dataclass(frozen=True)
class Dealt:
    """The round began, and `seat` won the draw for who starts."""

    seat: int
    heats: tuple[Heat, ...] = ()


@dataclass(frozen=True)
class Played:
    """Tiles went from a rack to the table."""

    seat: int
    tiles: Tiles
    is_opening: bool


@dataclass(frozen=True)
class Drew:
    """A seat played nothing and took `count` tiles: none, when it passed."""

    seat: int
    count: int
    timed_out: bool = False


Event = Dealt | Played | Drew


@dataclass(frozen=True)
class State:
    """A round, hidden tiles included. Tiles are drawn from the front of the pool."""

    rules: Rules
    table: Table
    racks: tuple[Tiles, ...]
    pool: Tiles
    opened: tuple[bool, ...]
    starter: int
    turn: int
    last: Event
    news: tuple[frozenset[int], ...]
    """For each seat, the ids of the tiles that it drew or others played since its last turn."""
    passes: int = 0
    outcome: Outcome | None = None


@dataclass(frozen=True)
class View:
    """What one seat may know. `revealed` holds every rack once the round is over."""

    rules: Rules
    seat: int | None
    table: Table
    rack: Tiles
    counts: tuple[int, ...]
    pool: int
    opened: tuple[bool, ...]
    turn: int
    last: Event
    news: frozenset[int]
    passes: int
    outcome: Outcome | None
    revealed: tuple[Tiles, ...]

    @property
    def own_turn(self) -> Turn:
        """What this seat has to play with, now or when its turn comes."""
        opened = self.seat is not None and self.opened[self.seat]
        return Turn(self.table, self.rack, opened, self.rules)

    @property
    def idle_move(self) -> Move:
        return Draw() if self.pool else Pass()
