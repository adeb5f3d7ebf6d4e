"""A class, a sprint that it runs, and what each pupil did in it."""

from dataclasses import dataclass
from itertools import takewhile
from operator import not_
from typing import Any, NamedTuple

from qtapp.core.facts import Fact
from qtapp.sprints.path import LEVELS, level_of
from qtapp.sprints.settings import Sprint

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
    with_hard_sums: bool = False
    """Each pupil's own hard sums come first."""


@dataclass(frozen=True)
class SchoolClass:
    """`settings` are the last that were chosen. The address stays, so that a bookmark works."""

    id: int
    name: str
    code: str
    settings: RunSettings
    pupils: tuple[Pupil, ...]
    port: int | None = None
    """None until it has had a sprint."""
    bind: str = ""
    """Empty unless an address was chosen."""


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
    hard_sums: tuple[Fact, ...] = ()
    """The first problems are made from these."""
    own_seed: int | None = None
    """It takes the place of the sprint's, for a child who goes at their own pace."""
    outcomes: tuple[bool, ...] = ()
    """Whether each of the latest tries was good."""
    is_stuck: bool = False
    skipped_on: str = ""
    """The device that made the last skip."""

    @property
    def last_skips(self) -> int:
        """How many problems in a row were skipped, up to the last that is done."""
        return len(list(takewhile(not_, reversed(self.plays))))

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

    @property
    def pupils_at_work(self) -> int:
        """How many have begun it and could still finish it."""
        begun = [] if self.is_over else [each for each in self.work.values() if each.has_begun]
        return sum(len(each.plays) < self.settings.count for each in begun)


class SprintRequest(NamedTuple):
    """What the command line asks for. The class's own stands for whatever is None."""

    sprint: Sprint | None = None
    has_any_seed: bool = True
    bind: str | None = None
    port: int | None = None
    code: str | None = None


class OpenSprint(NamedTuple):
    """One that a person of the household has left unfinished."""

    sprint: Sprint
    in_head: bool
    work: WorkRecord

    @property
    def slot(self) -> str:
        """A person has one open sprint for each step of the path, and one of each other kind."""
        return "hard-sums" if self.work.hard_sums else level_of(self.sprint) or "own"


FIRST_SETTINGS = RunSettings(tuple(LEVELS)[2 : 2 + len(GROUPS)])
"""Those of a new class."""
