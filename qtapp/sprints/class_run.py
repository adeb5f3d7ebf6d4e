"""A sprint that several pupils do at once, each at their own pace."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping

from qtapp.sprints.classes import Pupil, RunSettings, WorkRecord
from qtapp.sprints.path import sprint_of
from qtapp.sprints.problems import Problem, problems
from qtapp.sprints.pupil_work import PupilWork


class ClassRun:
    """Making one raises `BadInput` if a level allows too few problems.

    A pupil keeps the level at which they began. Those `with_results` are asked no sums.
    Those with `own_problems` get them in the place of their level's.
    """

    def __init__(
        self,
        settings: RunSettings,
        pupils: Iterable[Pupil],
        saved: Mapping[int, WorkRecord],
        now: float,
        with_results: Collection[int] = (),
        own_problems: Mapping[int, tuple[Problem, ...]] | None = None,
    ) -> None:
        self.settings, self._with_results = settings, with_results
        self.own_problems = own_problems or {}
        self.is_over = False
        self.pupils = {each.id: each for each in pupils}
        self.levels = {
            key: saved[key].level if key in saved else settings.levels[each.group]
            for key, each in self.pupils.items()
        }
        self.problems: dict[str, tuple[Problem, ...]] = {
            level: problems(sprint_of(level, settings.seed, settings.count))
            for level in dict.fromkeys(self.levels.values() or settings.levels[:1])
        }
        self.work = {key: self._start(key, each, now) for key, each in saved.items()}
        self.devices = {key: each.device for key, each in saved.items() if each.device}
        """By pupil, the device that has their name."""

    def pupil_of(self, device: str) -> int | None:
        return next((key for key, each in self.devices.items() if each == device), None)

    def claim(self, pupil: int, device: str, now: float) -> bool:
        """Whether the name was free."""
        if pupil not in self.pupils or pupil in self.devices:
            return False
        self.devices[pupil] = device
        if pupil not in self.work:
            self.work[pupil] = self._start(pupil, WorkRecord(self.levels[pupil]), now)
        self.work[pupil].since = now
        return True

    def record(self, pupil: int) -> WorkRecord | None:
        work = self.work.get(pupil)
        return work.record(self.devices.get(pupil, "")) if work else None

    @property
    def solved(self) -> int:
        return sum(1 for work in self.work.values() for points in work.attempt.points if points)

    def calculations(self, level: str, at: int) -> list[tuple[str, int]]:
        """Those found for a problem, each with how many found it. The longest come first."""
        pupils = (x for x in self.work if self.levels[x] == level and x not in self.own_problems)
        records = (self.work[key].record("") for key in pupils)
        found = Counter(play for each in records for play in each.plays[at : at + 1] if play)
        return sorted(found.items(), key=lambda each: (-len(each[0].split()), -each[1]))

    def _start(self, pupil: int, record: WorkRecord, now: float) -> PupilWork:
        if own := self.own_problems.get(pupil):
            return PupilWork(own, record, now, in_head=True)
        in_head = self.settings.in_head and pupil not in self._with_results
        return PupilWork(self.problems[record.level], record, now, in_head=in_head)
