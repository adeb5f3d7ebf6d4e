"""What the players' records bring to a new table, and what they keep of it."""

from dataclasses import replace

from qtapp.core.players import Player
from qtapp.core.seats import with_seat
from qtapp.core.setup import Setup
from qtapp.learning.people import Person
from qtapp.storage.record_store import StoredRecords


def keep_choices(setup: Setup, *, has_arithmetic: bool) -> None:
    """Each person's portrait, and whether they work in their head."""
    people = [
        replace(Person.at(each), in_head=each.in_head if has_arithmetic else None)
        for each in setup.players
        if each.person
    ]
    StoredRecords().note_playing(people)


def as_people_play(setup: Setup, *, has_arithmetic: bool) -> Setup:
    """Each has their present name, and works in their head unless they have said otherwise."""
    people = StoredRecords().people()
    setup = people.identified(setup, setup.humans + setup.guests)

    def choice(player: Player) -> Player:
        if not (has_arithmetic and player.person):
            return player
        return replace(player, in_head=(people.get(player.person) or Person()).in_head is not False)

    return replace(setup, players=tuple(map(choice, setup.players)))


def with_person(setup: Setup, person: Person) -> Setup:
    """With one of the household in the only seat at this screen, unless they have another."""
    is_seated = person.id in (each.person for each in setup.players)
    if len(setup.humans) != 1 or is_seated or not StoredRecords().people().get(person.id):
        return setup
    return replace(
        setup, players=with_seat(setup.players, setup.humans[0], person.seated(Player()))
    )
