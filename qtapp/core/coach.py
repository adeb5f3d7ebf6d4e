"""What a game must know for lessons, reviews and puzzles."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from enum import StrEnum
from typing import Generic, NamedTuple

from qtapp.core.chance import Chance
from qtapp.core.limit import Limit
from qtapp.core.protocols import M, S, V
from qtapp.core.questions import Position


class Grade(StrEnum):
    """How hard a puzzle is."""

    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


class Exercise(NamedTuple):
    """A position, and the size of play to find in it. A goal of 0 is to play nothing."""

    position: Position
    goal: int
    largest_asked: int | None = None
    """A sum with a larger number is not asked of a player who works in their head."""

    def is_met_by(self, size: int) -> bool:
        return size >= self.goal if self.goal else size == 0


class Finding(NamedTuple):
    """One move beside the largest play that its player could see. Moves count from 1."""

    move: int
    seat: int
    played: int
    best: int
    is_missed_win: bool

    @property
    def had_more(self) -> bool:
        return self.best > self.played


class Coach(ABC, Generic[S, V, M]):
    """The size of a play is its count of tiles, or of operations. A position is as `solve` asks."""

    unit: str
    """What a size counts."""

    @abstractmethod
    def size(self, view: V, move: M) -> int: ...

    @abstractmethod
    def most(self, view: V, limit: Limit) -> int:
        """The size of the largest play."""

    @abstractmethod
    def wins(self, view: V, size: int) -> bool:
        """Whether a play of this size would be the player's last."""

    @abstractmethod
    def set_up(self, position: Position) -> S:
        """A round for two, with seat 0 to move. Raises `BadInput`, with a reason."""

    @abstractmethod
    def position(self, view: V) -> Position: ...

    def try_puzzle(self, grade: Grade, chance: Chance, limit: Limit) -> Exercise | None:
        """Make up a position, and keep it only if the solver proves it of that grade.

        It is asked only of a game that offers puzzles.
        """
        raise NotImplementedError

    def tally(self, findings: Sequence[Finding]) -> dict[str, int]:
        """The figures of one player's moves."""
        return {
            "plays": sum(1 for each in findings if each.played > 0),
            self.unit: sum(each.played for each in findings),
            "missed_wins": sum(1 for each in findings if each.is_missed_win),
        }
