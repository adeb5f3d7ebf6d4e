"""What the players' records bring to a new table, and what they keep of it."""

from dataclasses import replace

from qtapp.core.game import AnyGame
from qtapp.core.players import Player
from qtapp.core.seats import with_seat
from qtapp.core.setup import Setup
from qtapp.learning.career import Career
from qtapp.learning.people import Person
from qtapp.sprints.beginning import for_child
from qtapp.storage.household.results import read_totals
from qtapp.storage.household.sums import Practice, read_practice
from qtapp.storage.last_setups import has_set_a_table, usual_setup
from qtapp.storage.record_store import StoredRecords, read_or
from qtapp.ui.registry import cover_of


def keep_choices(setup: Setup, *, has_arithmetic: bool) -> None:
    """Each person's portrait, and whether they work in their head."""
    people = [
        replace(Person.at(each), in_head=each.in_head if has_arithmetic else None)
        for each in setup.players
        if each.person
    ]
    StoredRecords().note_choices(people)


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


def usual_table(game: AnyGame, person: Person, opponent: str | None) -> Setup:
    """In a game that has the path, it suits a child's age and step, unless they have set one."""
    setup, cover = usual_setup(game, person, opponent), cover_of(game.name)
    if not cover.has_sprints or has_set_a_table(game, person):
        return setup
    practice = read_or(Practice(), read_practice, person.id)
    following = read_or(Career(), read_totals, person.id, game.name).next_opponent(cover.circuit)
    return for_child(setup, practice.first_age, practice.step, None if opponent else following)
