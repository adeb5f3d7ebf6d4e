"""Classes, and their pupils."""

import json
from collections.abc import Iterable
from dataclasses import astuple, replace

from qtapp.core.codec import CODEC, require
from qtapp.sprints.classes import FIRST_SETTINGS, GROUPS, Pupil, RunSettings, SchoolClass
from qtapp.sprints.path import sprint_of
from qtapp.storage.sqlite.connection import Connection

SETTINGS_COLUMNS = "levels, count, in_head, seed, with_hard_sums"


def settings_row(settings: RunSettings) -> tuple[object, ...]:
    levels, *others = astuple(settings)
    return json.dumps(levels), *others


def read_settings(levels: str, count: int, in_head: int, seed: int, hard: int) -> RunSettings:
    keys: tuple[str, ...] = CODEC.read(json.loads(levels), tuple[str, ...])
    require(len([sprint_of(key, seed, count) for key in keys]) == len(GROUPS), "levels")
    return RunSettings(keys, count, bool(in_head), seed, bool(hard))


def _pupil(key: int, name: str, group: object, fingerprint: object) -> Pupil:
    known = group if isinstance(group, int) and 0 <= group < len(GROUPS) else 0
    return Pupil(key, name, known, str(fingerprint))


def _class(key: int, name: object, code: object, port: object, bind: object) -> SchoolClass:
    """No bad value costs the row, as its pupils hang on it."""
    known = port if isinstance(port, int) and 0 < port < 2**16 else None
    return SchoolClass(key, str(name), str(code), FIRST_SETTINGS, (), known, str(bind))


def read_classes(db: Connection) -> list[SchoolClass]:
    """The one shown last comes first."""
    classes, query = [], "SELECT id, name, code, port, bind FROM classes ORDER BY last_shown DESC"
    for each in db.rows(_class, query):
        query = "SELECT id, name, grouping, fingerprint FROM pupils WHERE class = ? ORDER BY id"
        each = replace(each, pupils=tuple(db.rows(_pupil, query, each.id)))
        query = f"SELECT {SETTINGS_COLUMNS} FROM classes WHERE id = ?"
        settings = db.rows(read_settings, query, each.id)
        classes.append(replace(each, settings=settings[0]) if settings else each)
    return classes


def add_class(db: Connection, name: str, code: str, pupils: Iterable[Pupil]) -> int:
    key = db.run("INSERT INTO classes (code) VALUES (?)", code).lastrowid or 0
    save_class(db, SchoolClass(key, name, code, FIRST_SETTINGS, ()))
    save_pupils(db, key, pupils)
    return key


def save_class(db: Connection, changed: SchoolClass) -> None:
    """Its name and its settings. It becomes the one shown last."""
    db.run(
        f"""UPDATE classes SET (name, {SETTINGS_COLUMNS}, last_shown) =
        (?, ?, ?, ?, ?, ?, (SELECT max(last_shown) + 1 FROM classes)) WHERE id = ?""",
        *(changed.name, *settings_row(changed.settings), changed.id),
    )


def save_address(db: Connection, changed: SchoolClass) -> None:
    statement = "UPDATE classes SET (code, port, bind) = (?, ?, ?) WHERE id = ?"
    db.run(statement, changed.code, changed.port, changed.bind, changed.id)


def delete_class(db: Connection, key: int) -> None:
    db.run("DELETE FROM classes WHERE id = ?", key)


def save_pupils(db: Connection, key: int, pupils: Iterable[Pupil]) -> None:
    """Those with no id are added to the class."""
    for pupil, *fields in pupils:
        if pupil:
            statement = "UPDATE pupils SET (name, grouping, fingerprint) = (?, ?, ?) WHERE id = ?"
        else:
            statement = (
                "INSERT INTO pupils (name, grouping, fingerprint, class) VALUES (?, ?, ?, ?)"
            )
        db.run(statement, *fields, pupil or key)


def delete_pupils(db: Connection, pupils: Iterable[Pupil]) -> None:
    db.executemany("DELETE FROM pupils WHERE id = ?", ((each.id,) for each in pupils))
