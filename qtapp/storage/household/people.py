"""Who is in the household."""

from collections.abc import Iterable, Sequence

from qtapp.core.players import FACES
from qtapp.learning.people import People, Person
from qtapp.storage.sqlite.connection import Connection

_LATEST = "SELECT id FROM people ORDER BY last_seen DESC"
_NEXT_VISIT = "(SELECT coalesce(max(last_seen), 0) + 1 FROM people)"


def _person(name: object, portrait: object, in_head: object, key: str) -> Person:
    """Only a bad id costs the row, as all of a person's record hangs on it."""
    face = str(portrait) if portrait in FACES else ""
    answer = None if in_head is None else bool(in_head)
    return Person(name if isinstance(name, str) else "?", face, answer, key)


def read_people(db: Connection) -> People:
    return People(
        db.rows(_person, "SELECT name, portrait, in_head, id FROM people ORDER BY rowid"),
        db.value(_LATEST),
        dict(db.execute("SELECT id, successor FROM former_people")),
        dict(db.execute("SELECT name, person FROM old_names")),
    )


def enrol(db: Connection, person: Person) -> str | None:
    """The id that their record now has, which is begun if they are new. None if they are erased."""
    if former := db.run("SELECT successor FROM former_people WHERE id = ?", person.id).fetchone():
        successor: str | None = db.value("SELECT id FROM people WHERE id = ?", *former)
        return successor
    row = person.id, person.name, person.portrait, person.in_head
    db.run("INSERT OR IGNORE INTO people VALUES (?, ?, ?, ?, 0, NULL)", *row)
    return person.id


def note_choices(db: Connection, people: Iterable[Person]) -> None:
    """Keep the portrait and the answer to "In my head" of each who has one."""
    for each in people:
        db.run(
            """UPDATE people SET portrait = coalesce(nullif(?, ''), portrait),
            in_head = coalesce(?, in_head) WHERE id = ?""",
            each.portrait,
            each.in_head,
            enrol(db, each),
        )


def note_playing(db: Connection, people: Sequence[Person]) -> None:
    """Keep their choices. The last of them becomes the latest, unless the latest is among them."""
    latest = db.value(_LATEST)
    note_choices(db, people)
    for each in sorted(people, key=lambda each: each.id == latest):
        db.run(f"UPDATE people SET last_seen = {_NEXT_VISIT} WHERE id = ?", enrol(db, each))


def note_old_name(db: Connection, name: str, key: str) -> None:
    db.run("INSERT OR IGNORE INTO old_names VALUES (?, ?)", name.casefold(), key)


def rename(db: Connection, person: Person, name: str) -> None:
    if key := enrol(db, person):
        note_old_name(db, person.name, key)
        db.run("UPDATE people SET name = ? WHERE id = ?", name, key)


def remove(db: Connection, key: str, successor: str | None) -> None:
    """With all that is still in their record. Only the id stays, for the games that bear it."""
    db.run("DELETE FROM people WHERE id = ?", key)
    db.run("UPDATE former_people SET successor = ? WHERE successor = ?", successor, key)
    db.run("INSERT OR REPLACE INTO former_people VALUES (?, ?)", key, successor)


def note_age(db: Connection, person: Person, age: int) -> None:
    """The one that says where their path begins."""
    db.run("UPDATE people SET first_age = ? WHERE id = ?", age, enrol(db, person))


def read_age(db: Connection, person: str) -> int | None:
    age = db.value("SELECT first_age FROM people WHERE id = ?", person)
    return age if isinstance(age, int) else None
