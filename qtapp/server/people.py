"""Checks and adds a server's people. Each function raises `BadInput`, in the caller's language."""

from dataclasses import dataclass

from qtapp.core.errors import BadInput
from qtapp.core.players import FACES, LONGEST_NAME, plain_name
from qtapp.learning.people import Person
from qtapp.sprints.path import AGES, begins_in_head
from qtapp.storage.household.database import HOUSEHOLD
from qtapp.storage.household.people import note_age, note_playing
from qtapp.storage.record_store import StoredRecords
from qtapp.text.language import translate

MOST_PEOPLE = 100


@dataclass(frozen=True)
class PersonForm:
    """The body of a request that adds a person, or renames one."""

    name: str
    portrait: str = ""
    age: int | None = None


def free_name(typed: str, owner: Person | None = None) -> str:
    """The name as it is kept, if nobody but `owner` has it."""
    if not (name := plain_name(typed)[:LONGEST_NAME].strip()):
        raise BadInput(translate("Seats", "Type your name"))
    if any(each != owner for each in StoredRecords().people().namesakes(name)):
        raise BadInput(
            translate("Server", "Somebody has this name already. Add a letter or a nickname.")
        )
    return name


def add_person(form: PersonForm) -> Person:
    name = free_name(form.name)
    if len(StoredRecords().people()) >= MOST_PEOPLE:
        raise BadInput(
            translate("Server", "A household has {most} people at most.").format(most=MOST_PEOPLE)
        )
    age = form.age and max(AGES[0], min(form.age, AGES[-1]))
    face = form.portrait if form.portrait in FACES else ""
    person = Person(name, face, True if age and begins_in_head(age) else None)
    HOUSEHOLD.write(note_playing, [person])
    if age:
        HOUSEHOLD.write(note_age, person, age)
    return person
