"""The household's database, and the changes that reach all of a person's record."""

from functools import partial

from qtapp.learning.people import Person
from qtapp.storage.household import people, puzzles, results, sums
from qtapp.storage.household.earlier_files import EARLIER_FILES
from qtapp.storage.household.importing import import_earlier_records
from qtapp.storage.household.schema import SCHEMA
from qtapp.storage.last_setups import remove_from_setups
from qtapp.storage.paths import household_file
from qtapp.storage.saved_games import remove_from_games, saved_at, saved_games
from qtapp.storage.sqlite.backups import Backup
from qtapp.storage.sqlite.connection import Connection
from qtapp.storage.sqlite.database import Database
from qtapp.storage.sqlite.rescue import remove_orphans
from qtapp.storage.unrecorded import mark_unrecorded


def _after_repair(db: Connection, backup: Backup | None) -> None:
    """The matches that have ended since the backup are entered again, from their saved games."""
    for (key,) in db.run("SELECT id FROM former_people").fetchall():
        db.run("DELETE FROM people WHERE id = ?", key)
    remove_orphans(db)
    everybody = [each.id for each in people.read_people(db)]
    results.recount(db, everybody)
    sums.recount(db, everybody)
    for path in saved_games(finished=True):
        if not backup or saved_at(path) >= saved_at(backup.path):
            mark_unrecorded(path)


HOUSEHOLD = Database(household_file, SCHEMA, import_earlier_records, _after_repair)


def merge_people(gone: Person, kept: Person) -> None:
    """One record of the two, under the second's name. Raises `OSError`."""
    HOUSEHOLD.write_everywhere(partial(_merge, gone=gone, kept=kept))


def erase_person(person: Person) -> None:
    """From the backups, earlier releases' files and saved games too. Raises `OSError`.

    The database comes last, so that a crash leaves a person who can be erased again.
    """
    everybody = HOUSEHOLD.read(people.read_people)
    keys, names = HOUSEHOLD.read(_ids_and_names, person)
    for file in EARLIER_FILES:
        file.erase(names)
    remove_from_setups(everybody, person)
    remove_from_games(everybody, person)
    HOUSEHOLD.write_everywhere(lambda db: people.remove(db, person.id, None), [*keys, person.name])


def _ids_and_names(db: Connection, person: Person) -> tuple[list[str], set[str]]:
    """All that they have had. The names are in small letters."""
    keys = [key for (key,) in db.run("SELECT id FROM former_people WHERE successor = ?", person.id)]
    names = {str(x) for (x,) in db.run("SELECT name FROM old_names WHERE person = ?", person.id)}
    if not db.value("SELECT person FROM old_names WHERE name = ?", person.name.casefold()):
        names.add(person.name.casefold())
    return [person.id, *map(str, keys)], names


def _merge(db: Connection, gone: Person, kept: Person) -> None:
    old, new = people.enrol(db, gone), people.enrol(db, kept)
    if not (old and new) or old == new:
        return
    people.note_old_name(db, gone.name, new)
    for table in ("results", "answers", "old_names", "attempts", "open_sprints"):
        db.run(f"UPDATE OR IGNORE {table} SET person = ? WHERE person = ?", new, old)
    puzzles.add_puzzles(db, kept, puzzles.read_puzzles(db, old))
    sums.add_stars(db, kept, sums.read_stars(db, old))
    if age := people.read_age(db, new) or people.read_age(db, old):
        people.note_age(db, kept, age)
    in_head = gone.in_head if kept.in_head is None else kept.in_head
    people.note_playing(db, [Person(kept.name, kept.portrait or gone.portrait, in_head, new)])
    people.remove(db, old, new)
    results.recount(db, [each.id for each in people.read_people(db)])
    sums.recount(db, [new])
