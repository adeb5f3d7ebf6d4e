"""A class's sprints, each pupil's part in them, and what those come to."""

import json
from collections import defaultdict
from collections.abc import Iterable, Mapping
from datetime import date

from qtapp.core.codec import read_object
from qtapp.core.facts import Fact
from qtapp.learning.mastery import LONGEST_MS, Answer, Knowledge, Tally, due_facts
from qtapp.sprints.class_report import PupilReport
from qtapp.sprints.classes import AnswerMove, RunSettings, StoredRun, WorkRecord
from qtapp.storage.answer_rows import ANSWER_COLUMNS, answer_row, read_answer, read_fact, read_tally
from qtapp.storage.classes.lists import SETTINGS_COLUMNS, read_settings, settings_row
from qtapp.storage.sqlite.connection import Connection, from_row
from qtapp.storage.work_rows import WORK_COLUMNS, WORK_VALUES, read_work, work_row

_SAVE_WORK = f"""INSERT INTO work (pupil, run, {WORK_COLUMNS}) VALUES (?, ?, {WORK_VALUES})
    ON CONFLICT (pupil, run) DO UPDATE SET ({WORK_COLUMNS}) = ({WORK_VALUES})"""
_FIRST_TRIES = "FROM pupils JOIN answers ON pupil = id WHERE class = ? AND is_first"


def _run(key: int, hosting: str, is_over: int, *settings: object) -> StoredRun:
    return StoredRun(
        key, from_row(read_settings, settings), read_object(hosting), bool(is_over), {}
    )


def _work(run: int, day: str, pupil: int, *work: object) -> tuple[int, date, int, WorkRecord]:
    return run, date.fromisoformat(day), pupil, from_row(read_work, work)


def _read_work(db: Connection, where: str, key: int) -> list[tuple[int, date, int, WorkRecord]]:
    query = (
        f"SELECT id, day, pupil, {WORK_COLUMNS} FROM runs JOIN work ON run = id WHERE {where} = ?"
    )
    return db.rows(_work, f"{query} ORDER BY id", key)


def add_run(db: Connection, key: int, settings: RunSettings) -> int:
    statement = f"""INSERT INTO runs (class, day, hosting, is_over, {SETTINGS_COLUMNS})
        VALUES (?, ?, '{{}}', 0, ?, ?, ?, ?, ?)"""
    return db.run(statement, key, str(date.today()), *settings_row(settings)).lastrowid or 0


def save_run(db: Connection, run: int, hosting: Mapping[str, object], *, is_over: bool) -> None:
    db.run(
        "UPDATE runs SET (hosting, is_over) = (?, ?) WHERE id = ?",
        json.dumps(hosting),
        is_over,
        run,
    )


def last_run(db: Connection, key: int) -> StoredRun | None:
    query = f"SELECT id, hosting, is_over, {SETTINGS_COLUMNS} FROM runs WHERE class = ?"
    for run in db.rows(_run, f"{query} ORDER BY id DESC LIMIT 1", key):
        return run._replace(work={pupil: x for *_, pupil, x in _read_work(db, "run", run.id)})
    return None


def save_work(
    db: Connection,
    run: int,
    records: Mapping[int, WorkRecord | None],
    answers: Iterable[tuple[int, Answer]] = (),
    moves: Iterable[AnswerMove] = (),
) -> set[int]:
    """By pupil. A record of None deletes that pupil's part in the sprint.

    Returns the pupils whose work has nowhere to go, as they or the sprint have been erased.
    """
    query = "SELECT pupils.id FROM pupils JOIN runs USING (class) WHERE runs.id = ?"
    gone = records.keys() - {pupil for (pupil,) in db.run(query, run)}
    for pupil, each in records.items():
        if each and pupil not in gone:
            db.run(_SAVE_WORK, pupil, run, *work_row(each) * 2)
    rows = ((x, run, *answer_row(each)) for x, each in answers if records[x] and x not in gone)
    db.executemany("INSERT INTO answers VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", rows)
    latest = "SELECT ?, rowid FROM answers WHERE pupil = ? AND run = ? ORDER BY rowid DESC LIMIT ?"
    moved = [
        row
        for giver, taker, count in moves
        if records[taker] and taker not in gone
        for row in db.run(latest, taker, giver, run, -1 if count is None else count)
    ]
    db.executemany("UPDATE answers SET pupil = ? WHERE rowid = ?", moved)
    dropped = ((pupil, run) for pupil, each in records.items() if not each)
    db.executemany("DELETE FROM work WHERE pupil = ? AND run = ?", dropped)
    return gone


def exchange_work(db: Connection, run: int, one: int, other: int) -> None:
    """Each of two pupils gets the other's part in a sprint, which may be none."""
    work = {pupil: each for *_, pupil, each in _read_work(db, "run", run)}
    moves = AnswerMove(one, other), AnswerMove(other, one)
    save_work(db, run, {one: work.get(other), other: work.get(one)}, moves=moves)


def read_parts(db: Connection, pupil: int) -> list[tuple[int, date, WorkRecord]]:
    """A pupil's part in each sprint that they began, with its id and its day, oldest first."""
    return [(run, day, x) for run, day, _, x in _read_work(db, "pupil", pupil) if x.has_begun]


def read_sprints(db: Connection, key: int) -> defaultdict[int, PupilReport]:
    """By pupil, a report that has only their sprints."""
    reports: defaultdict[int, PupilReport] = defaultdict(PupilReport)
    for _, day, pupil, record in _read_work(db, "class", key):
        if record.plays:
            reports[pupil].sprints.append((day, record))
    return reports


def _week(
    pupil: int, sign: str, monday: str, asked: int, slips: int, ms: int
) -> tuple[int, str, date, Tally]:
    return pupil, sign, date.fromisoformat(monday), read_tally(asked, slips, ms)


def _slips(
    pupil: int, number: int, sign: str, value: int, result: int, count: int
) -> tuple[int, Fact, int]:
    return pupil, read_fact(number, sign, value, result), count


def read_reports(db: Connection, key: int) -> defaultdict[int, PupilReport]:
    """By pupil."""
    reports = read_sprints(db, key)
    tallies = f"""SELECT pupil, sign, date(at, 'weekday 0', '-6 days') AS week, count(*),
        sum(given IS NOT result), CAST(total(min(ms, {LONGEST_MS})) AS INTEGER) {_FIRST_TRIES}
        GROUP BY week, pupil, sign"""
    missed = f"""SELECT pupil, number, sign, value, result, count(*) {_FIRST_TRIES}
        AND given != result GROUP BY pupil, number, sign, value"""
    for pupil, sign, week, tally in db.rows(_week, tallies, key):
        own = reports[pupil]
        own.by_sign[sign] = own.by_sign.get(sign, Tally()).plus(tally)
        own.by_week[week] = own.by_week.get(week, Tally()).plus(tally)
    for pupil, fact, count in db.rows(_slips, missed, key):
        reports[pupil].missed[fact] = count
    return reports


def read_hard_sums(db: Connection, pupil: int, today: date) -> list[Fact]:
    query = f"""SELECT {ANSWER_COLUMNS} FROM answers WHERE pupil = ?1 AND is_first
        AND (number, sign, value) IN
            (SELECT number, sign, value FROM answers WHERE pupil = ?1 AND given != result)
        ORDER BY at, rowid"""
    facts = defaultdict[Fact, Knowledge](Knowledge)
    for answer in db.rows(read_answer, query, pupil):
        facts[answer.fact] = facts[answer.fact].after(answer)
    return due_facts(facts, today)
