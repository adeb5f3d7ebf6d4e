"""A sprint for several people of the household, made from their records."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from qtapp.learning.people import People, Person
from qtapp.sprints.classes import Pupil, RunSettings, WorkRecord
from qtapp.sprints.path import LEVELS, key_of, level_of
from qtapp.sprints.run import SprintRun
from qtapp.sprints.settings import Sprint, new_seed
from qtapp.storage.household.people import enrol, read_people
from qtapp.storage.household.sprints import read_open_sprints
from qtapp.storage.household.sums import Practice, read_practice
from qtapp.storage.journals import FamilyJournal
from qtapp.storage.record_store import read_or, try_to_write
from qtapp.table.scheduler import Scheduler


def family_run(
    sprint: Sprint | None, people: Sequence[Person], scheduler: Scheduler, *, with_hard_sums: bool
) -> SprintRun:
    """With no `sprint`, each does their own step of the path.

    Each goes on where they left that level, and works in their head unless they have said no.
    """
    try_to_write(lambda db: [enrol(db, each) for each in people])
    label = read_or(People(), read_people).label
    records = [read_or(Practice(), read_practice, each.id) for each in people]
    sprints = [sprint or list(LEVELS.values())[each.step] for each in records]
    seed = sprint.seed if sprint else new_seed()
    hard = {at: x.hard_sums(date.today()) for at, x in enumerate(records) if with_hard_sums}
    saved = map(_left_by, people, sprints)
    run = SprintRun(
        RunSettings(tuple(map(key_of, sprints)), sprints[0].count, seed=seed),
        [Pupil(at, label(each), group=at) for at, each in enumerate(people)],
        scheduler,
        {at: each for at, each in enumerate(saved) if each and not hard.get(at)},
        with_results=[at for at, each in enumerate(people) if each.in_head is False],
        hard_sums=hard,
    )
    run.is_family, run.journal = True, FamilyJournal(people)
    return run


def _left_by(person: Person, sprint: Sprint) -> WorkRecord | None:
    left = read_or({}, read_open_sprints, person.id).get(level_of(sprint) or "own")
    if left and replace(left.sprint, seed=sprint.seed) == sprint:
        return replace(left.work, own_seed=left.sprint.seed)
    return None
