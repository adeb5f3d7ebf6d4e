"""The tables of the database of classes. A released migration is never changed: add another."""

from qtapp.storage.files import LockedFile
from qtapp.storage.paths import classes_file
from qtapp.storage.sqlite.database import Database
from qtapp.storage.sqlite.schema import Schema

_FIRST = """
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


def _spread(table: str, column: str, fields: str) -> str:
    """The statements that give each field of a column of JSON a column of its own."""
    return "".join(
        f"""ALTER TABLE {table} ADD COLUMN {name};
        UPDATE {table} SET {name} = json_extract({column}, '$.{name}')
        WHERE json_valid({column});"""
        for name in fields.split()
    ) + (f"UPDATE {table} SET {column} = NULL")


_SECOND = f"""
    ALTER TABLE pupils ADD COLUMN fingerprint TEXT NOT NULL DEFAULT '';
    ALTER TABLE classes ADD COLUMN last_shown INTEGER NOT NULL DEFAULT 0;
    UPDATE classes SET last_shown =
        (SELECT count(*) FROM classes AS x WHERE x.used <= classes.used);
    {_spread("classes", "settings", "levels count in_head seed")};
    {_spread("runs", "settings", "levels count in_head seed")};
    {_spread("work", "record", "level device plays points most_points editor sums slips")};
    UPDATE work SET sums = 0, slips = 0 WHERE sums IS NULL
"""
_THIRD = """
    ALTER TABLE classes ADD COLUMN port INTEGER;
    ALTER TABLE classes ADD COLUMN bind TEXT NOT NULL DEFAULT '';
    ALTER TABLE classes ADD COLUMN with_hard_sums INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE runs ADD COLUMN with_hard_sums INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE work ADD COLUMN hard_sums TEXT NOT NULL DEFAULT '[]';
    ALTER TABLE work ADD COLUMN own_seed INTEGER;
    ALTER TABLE work ADD COLUMN outcomes TEXT NOT NULL DEFAULT '[]';
    ALTER TABLE work ADD COLUMN is_stuck INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE work ADD COLUMN skipped_on TEXT NOT NULL DEFAULT ''
"""
CLASSES = Database(classes_file, Schema((_FIRST, _SECOND, _THIRD)))


def lock_class(key: int) -> LockedFile:
    """Only its holder serves the class a sprint. Raises `FileInUse`."""
    return LockedFile(classes_file().with_name(f"class-{key}"))
