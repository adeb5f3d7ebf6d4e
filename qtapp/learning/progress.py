"""What a person's record is made of: results of matches, and puzzles."""

from dataclasses import dataclass, field
from datetime import datetime

from qtapp.core.coach import Exercise
from qtapp.core.codec import require
from qtapp.core.questions import Position

PEOPLE = "people"
"""Stands for the level of a table with no computer player."""
_LARGEST_PLAY = 1000


@dataclass(frozen=True)
class Result:
    """One player's part in a finished match. `against` is the strongest level at the table."""

    id: str
    when: datetime
    game: str
    against: str
    won: bool
    """They came first, alone or not."""
    score: int
    helped: bool
    figures: dict[str, int] = field(default_factory=dict)
    opponents: tuple[int, ...] = ()
    """The rating of each other seat. A result without them changes no rating."""
    characters: tuple[str, ...] = ()
    hinted_turns: int = 0
    """Those that `figures` leaves out. With none, a helped game was helped throughout."""
    winners: int = 1
    """How many seats came first."""
    rating: int | None = None
    """The player's after the match, once it is in their record."""

    @property
    def is_tie(self) -> bool:
        return self.won and self.winners > 1

    @property
    def share(self) -> float:
        """Of the win: a tie of two is half a win."""
        return 1 / max(1, self.winners) if self.won else 0


@dataclass(frozen=True)
class Solved:
    """A puzzle that was solved."""

    id: str
    when: datetime
    game: str
    helped: bool
    seconds: int | None = None


@dataclass(frozen=True)
class Missed:
    """A turn of the player's own where more was there, waiting to be solved."""

    id: str
    game: str
    position: Position
    goal: int

    def __post_init__(self) -> None:
        require(0 < self.goal <= _LARGEST_PLAY, "goal")

    @property
    def exercise(self) -> Exercise:
        return Exercise(self.position, self.goal)


@dataclass(frozen=True)
class PuzzleRecord:
    """One person's puzzles, oldest first."""

    puzzles: tuple[Solved, ...] = ()
    missed: tuple[Missed, ...] = ()
    hinted: tuple[str, ...] = ()
    """The puzzles that a hint was asked for, each as its game, a slash and its id."""
