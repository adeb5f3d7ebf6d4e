"""What a class's sprints come to, for each pupil."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import date

from qtapp.core.facts import Fact
from qtapp.learning.mastery import Tally
from qtapp.sprints.classes import WorkRecord

SPRINTS_JUDGED = 3
_MOVE_UP, _MOVE_DOWN = 0.85, 0.5
_LEAST_PROBLEMS = 5
_MISSED_SHOWN = 6


@dataclass
class PupilReport:
    """Of first tries. A week goes by its Monday, and everything is oldest first."""

    by_sign: dict[str, Tally] = field(default_factory=dict)
    by_week: dict[date, Tally] = field(default_factory=dict)
    missed: dict[Fact, int] = field(default_factory=dict)
    sprints: list[tuple[date, WorkRecord]] = field(default_factory=list)

    @property
    def points(self) -> tuple[int, int]:
        """Those earned, and the most that their problems could earn."""
        return sum(x.points for _, x in self.sprints), sum(x.most_points for _, x in self.sprints)

    @property
    def skips(self) -> tuple[int, int]:
        """The problems skipped, and all that are done."""
        plays = [play for _, each in self.sprints for play in each.plays]
        return plays.count(""), len(plays)

    def suggested_level(self, levels: Sequence[str]) -> str | None:
        """From their latest sprints at the level last used: their points, and their first tries."""
        if not self.sprints or (level := self.sprints[-1][1].level) not in levels:
            return None
        last = [each for _, each in self.sprints if each.level == level][-SPRINTS_JUDGED:]
        if sum(len(each.plays) for each in last) < _LEAST_PROBLEMS:
            return level
        share = sum(each.points for each in last) / sum(each.most_points for each in last)
        if sums := sum(each.sums for each in last):
            share = min(share, 1 - sum(each.slips for each in last) / sums)
        step = 1 if share >= _MOVE_UP else -1 if share < _MOVE_DOWN else 0
        return levels[max(0, min(levels.index(level) + step, len(levels) - 1))]


def most_missed_by(reports: Iterable[PupilReport]) -> list[tuple[Fact, int]]:
    slips: Counter[Fact] = Counter()
    for each in reports:
        slips.update(each.missed)
    return slips.most_common(_MISSED_SHOWN)


def points_by_day(reports: Iterable[PupilReport]) -> dict[date, float]:
    """The share of the possible points that was earned, in order."""
    earned, most = Counter[date](), Counter[date]()
    for day, work in (each for report in reports for each in report.sprints):
        earned[day] += work.points
        most[day] += work.most_points
    return {day: earned[day] / most[day] for day in sorted(most)}
