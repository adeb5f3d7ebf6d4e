"""One child's way through a sprint."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from qtapp.core.chance import Chance
from qtapp.core.facts import Fact
from qtapp.games.quatrops.cards import Operation, Sign
from qtapp.sprints.path import level_of, stars
from qtapp.sprints.problems import Problem, problem_around, problems
from qtapp.sprints.settings import Sprint


@dataclass
class Attempt:
    """`sprint` is None for one of hard sums."""

    problems: tuple[Problem, ...]
    sprint: Sprint | None = None
    points: list[int] = field(default_factory=list)
    """Those of each problem that is done."""
    seconds: int = 0

    @classmethod
    def at(cls, sprint: Sprint) -> "Attempt":
        return cls(problems(sprint), sprint)

    @classmethod
    def at_hard_sums(cls, facts: Sequence[Fact], chance: Chance) -> "Attempt":
        """The first ten facts, each as the first step of a problem."""
        return cls(
            tuple(
                problem_around(each.number, Operation(Sign(each.sign), each.value), chance.fork(at))
                for at, each in enumerate(chance.shuffled(facts[: Sprint.count]))
            )
        )

    @property
    def problem(self) -> Problem | None:
        """The next one to do."""
        return next(iter(self.problems[len(self.points) :]), None)

    @property
    def most_points(self) -> int:
        return sum(each.most_points for each in self.problems)

    @property
    def stars(self) -> int:
        return stars(sum(self.points), self.most_points)

    @property
    def level(self) -> str | None:
        return level_of(self.sprint) if self.sprint else None

    def score(self, operations: int) -> None:
        """End the present problem, with a play of so many operations or with none."""
        assert self.problem is not None
        self.points.append(self.problem.points(operations))
