"""A class, a sprint that it runs, and what each pupil did in it."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from qtapp.sprints.path import LEVELS

GROUPS = "ABCD"


class Pupil(NamedTuple):
    """`group` is a place in `GROUPS`. One with no `id` yet is new."""

    id: int
    name: str
    group: int = 0
    fingerprint: str = ""
    """That of their whole name, if a list gave one. The next list finds them by it."""


@dataclass(frozen=True)
class RunSettings:
    """Those of a sprint for a class. Pupils at one level get the same problems."""

    levels: tuple[str, ...]
    """That of each group, by its key."""
    count: int = 10
    in_head: bool = True
    seed: int = 0


@dataclass(frozen=True)
class SchoolClass:
    """`settings` are the last that were chosen. `code` stays, so that a bookmark keeps working."""

    id: int
    name: str
    code: str
    settings: RunSettings
    pupils: tuple[Pupil, ...]


@dataclass(frozen=True)
class WorkRecord:
    """One pupil's part in one sprint."""

    level: str
    device: str = ""
    """The fingerprint of the key of the device that has the name."""
    plays: tuple[str, ...] = ()
    """That of each problem done, in the notation; empty if it was skipped."""
    points: int = 0
    most_points: int = 0
    """Of the problems done."""
    editor: Any = None
    sums: int = 0
    slips: int = 0
    """The sums asked, and those that were wrong at the first try."""

    @property
    def has_begun(self) -> bool:
        """A name that was only touched has not."""
        return bool(self.plays or self.sums)


class AnswerMove(NamedTuple):
    """The `latest` answers of one pupil in a sprint go to another. With None, they all do."""

    giver: int
    taker: int
    latest: int | None = None


class StoredRun(NamedTuple):
    """A sprint as it was left. `hosting` is where its pages look for it."""

    id: int
    settings: RunSettings
    hosting: dict[str, Any]
    is_over: bool
    work: dict[int, WorkRecord]


FIRST_SETTINGS = RunSettings(tuple(LEVELS)[2 : 2 + len(GROUPS)])
"""Those of a new class."""
