"""Where the work of a sprint is kept."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from qtapp.learning.people import Person
from qtapp.sprints.classes import AnswerMove, WorkRecord
from qtapp.sprints.path import level_of, sprint_of
from qtapp.sprints.run import NewAnswers, SprintRun
from qtapp.storage.classes import work
from qtapp.storage.classes.database import CLASSES
from qtapp.storage.household import sums
from qtapp.storage.household.database import HOUSEHOLD
from qtapp.storage.record_store import read_or, try_to_write
from qtapp.storage.sqlite.connection import Connection


class ClassJournal:
    """In the database of classes, from which the sprint can go on."""

    def __init__(self, run_id: int) -> None:
        self.run_id, self._repairs = run_id, CLASSES.repairs

    def save(self, run: SprintRun, answers: NewAnswers) -> set[int]:
        def write(db: Connection) -> set[int]:
            # A repair may have put anybody's work back to that of a backup.
            pupils = answers.keys() | (run.work.keys() if self._repairs != CLASSES.repairs else ())
            rows = [(pupil, each) for pupil, own in answers.items() for each in own]
            return work.save_work(db, self.run_id, {x: run.record(x) for x in pupils}, rows)

        gone = CLASSES.write(write)
        self._repairs = CLASSES.repairs
        return gone

    def move(self, records: Mapping[int, WorkRecord | None], moves: Sequence[AnswerMove]) -> None:
        CLASSES.write(work.save_work, self.run_id, records, moves=moves)

    def save_hosting(self, hosting: dict[str, Any], *, is_over: bool) -> None:
        CLASSES.write(work.save_run, self.run_id, hosting, is_over=is_over)


class FamilyJournal:
    """In each person's own record. A pupil's id is a place in `people`.

    A failure does not stop the sprint, and shows in `has_lost_work`.
    """

    def __init__(self, people: Sequence[Person]) -> None:
        self._people, self._answers, self.has_lost_work = people, Counter[int](), False
        self._stars_before = [read_or({}, sums.read_stars, each.id) for each in people]

    def save(self, run: SprintRun, answers: NewAnswers) -> set[int]:
        for pupil, own in answers.items():
            person, level, done = self._people[pupil], run.levels[pupil], run.work.get(pupil)
            if own and try_to_write(sums.add_answers, person, own):
                self._answers[pupil] += len(own)
            else:
                self.has_lost_work |= bool(own)
            is_on_path = level_of(sprint_of(level, count=run.settings.count))
            if done and done.is_finished and is_on_path and pupil not in run.own_problems:
                self.has_lost_work |= not try_to_write(sums.add_stars, person, {level: done.stars})
        return set()

    def move(self, records: Mapping[int, WorkRecord | None], moves: Sequence[AnswerMove]) -> None:
        """The stars of this sprint are taken back, and the next `save` gives them again."""
        counts = [(a, b, self._answers[a] if count is None else count) for a, b, count in moves]

        def write(db: Connection) -> None:
            sums.move_answers(db, [(self._people[a], self._people[b], n) for a, b, n in counts])
            for pupil in records:
                sums.set_stars(db, self._people[pupil], self._stars_before[pupil])

        HOUSEHOLD.write(write)
        for giver, taker, count in counts:
            self._answers.update({giver: -count, taker: count})

    def save_hosting(self, hosting: dict[str, Any], *, is_over: bool) -> None:
        """Does nothing: a family's sprint ends with the app."""
