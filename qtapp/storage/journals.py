"""Where the work of a sprint is kept."""

from typing import Any, NamedTuple

from qtapp.sprints.path import level_of, sprint_of
from qtapp.sprints.run import NewAnswers, SprintRun
from qtapp.storage import class_store
from qtapp.storage.practice_store import add_answers, add_stars


class ClassJournal(NamedTuple):
    """In the file of classes, from which the sprint can go on."""

    run_id: int

    def save(self, run: SprintRun, answers: NewAnswers) -> None:
        records = {pupil: run.record(pupil) for pupil in answers}
        rows = ((pupil, each) for pupil, own in answers.items() for each in own if records[pupil])
        class_store.save_work(self.run_id, records, rows)

    def save_hosting(self, hosting: dict[str, Any], *, is_over: bool) -> None:
        class_store.save_run(self.run_id, hosting, is_over=is_over)


class FamilyJournal:
    """In each person's own record. A failure does not stop the sprint."""

    has_lost_stars = False

    def save(self, run: SprintRun, answers: NewAnswers) -> None:
        for pupil, own in answers.items():
            name, level, work = run.pupils[pupil].name, run.levels[pupil], run.work.get(pupil)
            if own:
                add_answers(name, own)
            is_on_path = level_of(sprint_of(level, count=run.settings.count))
            if work and work.is_finished and is_on_path and pupil not in run.own_problems:
                self.has_lost_stars |= not add_stars(name, level, work.stars)

    def save_hosting(self, hosting: dict[str, Any], *, is_over: bool) -> None:
        """Does nothing: a family's sprint ends with the app."""
