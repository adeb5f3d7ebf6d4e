"""Where the work of a sprint for several browsers is kept."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from typing import NamedTuple, Protocol

from qtapp.learning.mastery import Answer
from qtapp.net.host_config import HostConfig
from qtapp.sprints.class_run import ClassRun
from qtapp.sprints.path import level_of, sprint_of
from qtapp.storage import class_store
from qtapp.storage.practice_store import add_answers, add_stars

NewAnswers = Mapping[int, Sequence[Answer]]
"""For each pupil whose work has changed, the sums that they have answered since it was saved."""


class Journal(Protocol):
    """Both methods raise `OSError`."""

    def save(self, run: ClassRun, answers: NewAnswers) -> None: ...

    def save_hosting(self, config: HostConfig, *, is_over: bool) -> None: ...


class ClassJournal(NamedTuple):
    """In the file of classes, from which the sprint can go on."""

    run_id: int

    def save(self, run: ClassRun, answers: NewAnswers) -> None:
        records = {pupil: run.record(pupil) for pupil in answers}
        rows = ((pupil, each) for pupil, own in answers.items() for each in own if records[pupil])
        class_store.save_work(self.run_id, records, rows)

    def save_hosting(self, config: HostConfig, *, is_over: bool) -> None:
        class_store.save_run(self.run_id, asdict(config), is_over=is_over)


class FamilyJournal:
    """In each person's own record. As at the window, a failure does not stop the sprint."""

    def save(self, run: ClassRun, answers: NewAnswers) -> None:
        for pupil, own in answers.items():
            name, level, work = run.pupils[pupil].name, run.levels[pupil], run.work.get(pupil)
            if own:
                add_answers(name, own)
            is_on_path = level_of(sprint_of(level, count=run.settings.count))
            if (
                work
                and work.attempt.problem is None
                and is_on_path
                and pupil not in run.own_problems
            ):
                add_stars(name, level, work.attempt.stars)

    def save_hosting(self, config: HostConfig, *, is_over: bool) -> None:
        """Does nothing: a family's sprint ends with the app."""
