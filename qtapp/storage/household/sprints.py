"""The problems that each person has done, and the sprints that they have left unfinished."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import date, datetime

from qtapp.learning.mastery import Attempt
from qtapp.learning.people import Person
from qtapp.sprints.classes import OpenSprint
from qtapp.sprints.path import sprint_of
from qtapp.storage.household.people import enrol
from qtapp.storage.sqlite.connection import Connection, from_row
from qtapp.storage.work_rows import WORK_COLUMNS, WORK_VALUES, read_work, work_row


def _attempt(at: str, is_solved: int, seconds: int) -> Attempt:
    return Attempt(datetime.fromisoformat(at), bool(is_solved), max(0, seconds))


def read_attempts(db: Connection, person: str, since: date) -> list[Attempt]:
    query = "SELECT at, is_solved, seconds FROM attempts WHERE person = ? AND at >= ? ORDER BY at"
    return db.rows(_attempt, query, person, since.isoformat())


def add_attempts(db: Connection, person: Person, attempts: Iterable[Attempt]) -> None:
    if key := enrol(db, person):
        rows = ((key, x.when.isoformat(timespec="seconds"), *x[1:]) for x in attempts)
        db.executemany("INSERT INTO attempts VALUES (?, ?, ?, ?)", rows)


def _open_sprint(seed: int, count: int, in_head: int, *work: object) -> OpenSprint:
    record = from_row(read_work, work)
    return OpenSprint(sprint_of(record.level, seed, count), bool(in_head), record)


def read_open_sprints(db: Connection, person: str) -> dict[str, OpenSprint]:
    """By their slots. The one that was left last comes first."""
    query = f"""SELECT seed, count, in_head, {WORK_COLUMNS} FROM open_sprints WHERE person = ?
        ORDER BY rowid DESC"""
    return {each.slot: each for each in db.rows(_open_sprint, query, person)}


def save_sprint(db: Connection, person: Person, left: OpenSprint) -> None:
    """One that is finished empties its slot. One that is not begun changes nothing."""
    sprint, in_head, work = left
    if not (work.has_begun and (key := enrol(db, person))):
        return
    db.run("DELETE FROM open_sprints WHERE person = ? AND slot = ?", key, left.slot)
    if len(work.plays) < sprint.count:
        row = key, left.slot, sprint.seed, sprint.count, in_head
        db.run(
            f"INSERT INTO open_sprints VALUES (?, ?, ?, ?, ?, {WORK_VALUES})",
            *row,
            *work_row(replace(work, device="", own_seed=None)),
        )


def set_open_sprints(db: Connection, person: Person, sprints: Iterable[OpenSprint]) -> None:
    db.run("DELETE FROM open_sprints WHERE person = ?", enrol(db, person))
    for each in reversed(list(sprints)):
        save_sprint(db, person, each)
