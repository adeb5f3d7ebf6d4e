"""Classes, their pupils and their sprints, in SQLite. Every function may raise `OSError`."""

import json
from collections import defaultdict
from collections.abc import Iterable, Mapping
from datetime import date, datetime
from typing import Any

from qtapp.core.codec import CODEC
from qtapp.core.facts import Fact
from qtapp.learning.mastery import LONGEST_MS, Answer, Tally
from qtapp.sprints.class_report import PupilReport
from qtapp.sprints.classes import Pupil, RunSettings, SchoolClass, StoredRun, WorkRecord
from qtapp.storage.database import Database
from qtapp.storage.paths import classes_file
from qtapp.storage.practice_store import answer_row

_SCHEMA = """
    CREATE TABLE classes (id INTEGER PRIMARY KEY AUTOINCREMENT, name, code, settings, used);
    CREATE TABLE pupils (
        id INTEGER PRIMARY KEY AUTOINCREMENT, class REFERENCES classes ON DELETE CASCADE,
        name, grouping);
    CREATE TABLE runs (
        id INTEGER PRIMARY KEY AUTOINCREMENT, class REFERENCES classes ON DELETE CASCADE,
        day, settings, hosting, is_over);
    CREATE TABLE work (
        pupil INTEGER REFERENCES pupils ON DELETE CASCADE,
        run INTEGER REFERENCES runs ON DELETE CASCADE, record, PRIMARY KEY (pupil, run));
    CREATE TABLE answers (
        pupil INTEGER, run INTEGER, at, number, sign, value, result, given, ms, is_first,
        FOREIGN KEY (pupil, run) REFERENCES work ON DELETE CASCADE);
    CREATE INDEX answers_of_work ON answers (pupil, run)
"""
_DATABASE = Database(classes_file, 1, _SCHEMA)
_FIRST_TRIES = "FROM pupils JOIN answers ON pupil = id WHERE class = ? AND is_first"


def _text(value: object) -> str:
    return json.dumps(CODEC.write(value))


def _read(text: str, kind: type) -> Any:
    try:
        return CODEC.read(json.loads(text), kind)
    except (TypeError, ValueError) as error:
        raise OSError(f"a row of the file of classes is wrong: {error}") from error


def _run(statement: str, *values: object) -> int:
    """Returns the id of the row that it adds, if any."""
    with _DATABASE.transaction() as database:
        return database.execute(statement, values).lastrowid or 0


def read_classes() -> list[SchoolClass]:
    """The one used last comes first."""
    if not classes_file().exists():
        return []
    pupils = defaultdict(list)
    with _DATABASE.transaction() as database:
        for key, own, name, group in database.execute("SELECT * FROM pupils ORDER BY id"):
            pupils[own].append(Pupil(key, name, group))
        rows = database.execute("SELECT * FROM classes ORDER BY used DESC").fetchall()
    return [
        SchoolClass(key, name, code, _read(settings, RunSettings), tuple(pupils[key]))
        for key, name, code, settings, _ in rows
    ]


def add_class(name: str, code: str, settings: RunSettings) -> int:
    now = datetime.now().isoformat()
    return _run("INSERT INTO classes VALUES (NULL, ?, ?, ?, ?)", name, code, _text(settings), now)


def save_class(changed: SchoolClass) -> None:
    """Its name and its settings. It becomes the one used last."""
    values = changed.name, _text(changed.settings), datetime.now().isoformat(), changed.id
    _run("UPDATE classes SET name = ?, settings = ?, used = ? WHERE id = ?", *values)


def delete_class(key: int) -> None:
    _run("DELETE FROM classes WHERE id = ?", key)


def add_pupils(key: int, names: Iterable[str]) -> None:
    with _DATABASE.transaction() as database:
        database.executemany("INSERT INTO pupils VALUES (NULL, ?, ?, 0)", ((key, x) for x in names))


def save_pupils(pupils: Iterable[Pupil]) -> None:
    with _DATABASE.transaction() as database:
        rows = ((each.name, each.group, each.id) for each in pupils)
        database.executemany("UPDATE pupils SET name = ?, grouping = ? WHERE id = ?", rows)


def delete_pupils(pupils: Iterable[Pupil]) -> None:
    with _DATABASE.transaction() as database:
        database.executemany("DELETE FROM pupils WHERE id = ?", ((each.id,) for each in pupils))


def add_run(key: int, settings: RunSettings) -> int:
    values = key, date.today().isoformat(), _text(settings)
    return _run("INSERT INTO runs VALUES (NULL, ?, ?, ?, '{}', 0)", *values)


def save_run(run: int, hosting: Mapping[str, object], *, is_over: bool) -> None:
    _run("UPDATE runs SET hosting = ?, is_over = ? WHERE id = ?", json.dumps(hosting), is_over, run)


def last_run(key: int) -> StoredRun | None:
    with _DATABASE.transaction() as database:
        query = "SELECT id, settings, hosting, is_over FROM runs WHERE class = ? ORDER BY id DESC"
        if (row := database.execute(query, (key,)).fetchone()) is None:
            return None
        run, settings, hosting, is_over = row
        rows = database.execute("SELECT pupil, record FROM work WHERE run = ?", (run,)).fetchall()
    work = {pupil: _read(record, WorkRecord) for pupil, record in rows}
    return StoredRun(
        run, _read(settings, RunSettings), _read(hosting, dict[str, Any]), bool(is_over), work
    )


def save_work(
    run: int, records: Mapping[int, WorkRecord | None], answers: Iterable[tuple[int, Answer]]
) -> None:
    """By pupil. A record of None deletes that pupil's part in the sprint."""
    upsert = """INSERT INTO work VALUES (?, ?, ?)
        ON CONFLICT (pupil, run) DO UPDATE SET record = excluded.record"""
    with _DATABASE.transaction() as database:
        for pupil, record in records.items():
            if record:
                database.execute(upsert, (pupil, run, _text(record)))
            else:
                database.execute("DELETE FROM work WHERE pupil = ? AND run = ?", (pupil, run))
        rows = ((pupil, run, *answer_row(each)) for pupil, each in answers)
        database.executemany("INSERT INTO answers VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", rows)


def read_sprints(key: int) -> defaultdict[int, PupilReport]:
    """By pupil, a report that has only their sprints."""
    reports: defaultdict[int, PupilReport] = defaultdict(PupilReport)
    query = "SELECT pupil, day, record FROM runs JOIN work ON run = id WHERE class = ? ORDER BY id"
    with _DATABASE.transaction() as database:
        for pupil, day, text in database.execute(query, (key,)):
            if (record := _read(text, WorkRecord)).plays:
                reports[pupil].sprints.append((date.fromisoformat(day), record))
    return reports


def read_reports(key: int) -> defaultdict[int, PupilReport]:
    """By pupil."""
    reports = read_sprints(key)
    tallies = f"""SELECT pupil, sign, date(at, 'weekday 0', '-6 days') AS week, count(*),
        sum(given != result), sum(min(ms, {LONGEST_MS})) {_FIRST_TRIES}
        GROUP BY week, pupil, sign"""
    missed = f"""SELECT pupil, number, sign, value, result, count(*) {_FIRST_TRIES}
        AND given != result GROUP BY pupil, number, sign, value"""
    with _DATABASE.transaction() as database:
        for pupil, sign, monday, *counts in database.execute(tallies, (key,)):
            own, week, tally = reports[pupil], date.fromisoformat(monday), Tally(*counts)
            own.by_sign[sign] = own.by_sign.get(sign, Tally()).plus(tally)
            own.by_week[week] = own.by_week.get(week, Tally()).plus(tally)
        for pupil, *fact, count in database.execute(missed, (key,)):
            reports[pupil].missed[Fact(*fact)] = count
    return reports
