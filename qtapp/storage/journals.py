"""Where the work of a sprint is kept."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from qtapp.learning.mastery import Answer, Attempt
from qtapp.learning.people import Person
from qtapp.sprints.classes import AnswerMove, OpenSprint, WorkRecord
from qtapp.sprints.path import level_of, sprint_of
from qtapp.sprints.run import News, SprintRun
from qtapp.storage.classes import work
from qtapp.storage.classes.database import CLASSES
from qtapp.storage.household import sprints, sums
from qtapp.storage.household.database import HOUSEHOLD
from qtapp.storage.record_store import read_or, try_to_write
from qtapp.storage.sqlite.connection import Connection


class ClassJournal:
    """In the database of classes, from which the sprint can go on."""

    def __init__(self, run_id: int) -> None:
        self.run_id, self._repairs = run_id, CLASSES.repairs

    def save(self, run: SprintRun, news: News) -> set[int]:
        def write(db: Connection) -> set[int]:
            # A repair may have put anybody's work back to that of a backup.
            pupils = news.keys() | (run.work.keys() if self._repairs != CLASSES.repairs else ())
            rows = [(key, x) for key, own in news.items() for x in own if isinstance(x, Answer)]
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
        self._people, self.has_lost_work = people, False
        self._counts = {"answers": Counter[int](), "attempts": Counter[int]()}
        """The rows that each has added to those tables."""
        self._stars_before = [read_or({}, sums.read_stars, each.id) for each in people]
        self._open_before = [read_or({}, sprints.read_open_sprints, each.id) for each in people]

    def save(self, run: SprintRun, news: News) -> set[int]:
        for pupil, own in news.items():
            answers = [each for each in own if isinstance(each, Answer)]
            attempts = [each for each in own if isinstance(each, Attempt)]
            if try_to_write(self._write, run, pupil, answers, attempts):
                self._counts["answers"][pupil] += len(answers)
                self._counts["attempts"][pupil] += len(attempts)
            else:
                self.has_lost_work |= bool(own)
        return set()

    def move(self, records: Mapping[int, WorkRecord | None], moves: Sequence[AnswerMove]) -> None:
        """The stars and the open sprints are put back, and the next `save` gives them again."""
        moved = {
            "answers": [
                (a, b, self._counts["answers"][a] if n is None else n) for a, b, n in moves
            ],
            "attempts": [(a, b, self._counts["attempts"][a]) for a, b, _ in moves],
        }

        def write(db: Connection) -> None:
            people = self._people
            for table, counts in moved.items():
                sums.move_latest(db, table, [(people[a], people[b], n) for a, b, n in counts])
            for pupil in records:
                sums.set_stars(db, people[pupil], self._stars_before[pupil])
                sprints.set_open_sprints(db, people[pupil], self._open_before[pupil].values())

        HOUSEHOLD.write(write)
        for table, counts in moved.items():
            for giver, taker, count in counts:
                self._counts[table].update({giver: -count, taker: count})

    def save_hosting(self, hosting: dict[str, Any], *, is_over: bool) -> None:
        """Does nothing: a family's phones are invited anew each time."""

    def _write(
        self,
        db: Connection,
        run: SprintRun,
        pupil: int,
        answers: list[Answer],
        attempts: list[Attempt],
    ) -> None:
        person, record = self._people[pupil], run.record(pupil)
        if not (record and record.has_begun):
            return
        work, seed = run.work[pupil], record.own_seed
        sprint = sprint_of(
            record.level, run.settings.seed if seed is None else seed, len(work.problems)
        )
        sums.add_answers(db, person, answers)
        sprints.add_attempts(db, person, attempts)
        sprints.save_sprint(db, person, OpenSprint(sprint, work.in_head, record))
        if work.is_finished and level_of(sprint) and not record.hard_sums:
            sums.add_stars(db, person, {record.level: work.stars})
