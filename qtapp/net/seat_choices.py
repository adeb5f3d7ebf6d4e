"""What a page with no seat is offered: the seats, and the people of the household."""

from collections.abc import Collection
from dataclasses import dataclass

from qtapp.core.players import Player, name_key
from qtapp.core.setup import Setup
from qtapp.learning.people import People
from qtapp.net.messages import Choice, Choices
from qtapp.text.language import translate
from qtapp.text.names import Names, display_name, in_name_order


@dataclass
class Visitor:
    """A page that has the code, and no seat."""

    doubted_name: str = ""
    """One that it typed, and that somebody has already."""
    asked_seat: int | None = None
    """A taken one, which it has asked the host for."""
    refusals: int = 0
    watches: bool = False


def is_name_taken(name: str, setup: Setup, people: People) -> bool:
    at_table = (each.name for each in setup.players if not each.is_computer)
    return bool(people.namesakes(name)) or name_key(name) in map(name_key, at_table)


def choices_for(
    visitor: Visitor,
    setup: Setup,
    names: Names,
    people: People,
    free: Collection[int],
    open_seats: Collection[int],
) -> Choices:
    """`open_seats` are the free ones that take the name of whoever sits down."""
    if visitor.watches:
        note = translate("Page", "You will see the game when it starts.")
        return Choices(translate("Page", "Just watch"), note=note, is_waiting=True)
    if visitor.asked_seat is not None:
        title = translate("Page", "Look at the big screen")
        note = translate("Page", "Somebody there must allow this phone to play for {name}.")
        return Choices(title, note=note.format(name=names[visitor.asked_seat]), is_waiting=True)
    doubted, seated = visitor.doubted_name, {each.person for each in setup.players}
    seats = [
        Choice(names[seat], setup.players[seat].picture, seat, is_taken=seat not in free)
        for seat in setup.guests
        if seat not in open_seats and name_key(doubted) in ("", name_key(setup.players[seat].name))
    ]
    household = [
        Choice(display_name(people.label(x)), Player(portrait=x.portrait).picture, person=x.id)
        for x in in_name_order(people.namesakes(doubted) if doubted else people, people.label)
        if open_seats and x.name and x.id not in seated
    ]
    choices = tuple(sorted(seats + household, key=lambda each: each.is_taken))
    if doubted and open_seats:
        title = translate("Page", "Somebody here is called {name}. Is that you?")
        return Choices(title.format(name=display_name(doubted)), choices, doubted=doubted)
    note = "" if free else translate("Page", "No seat is free. If one is yours, tap it.")
    if visitor.refusals:
        note = translate("Page", "The host has said no.")
    return Choices(translate("Page", "Who are you?"), choices, bool(open_seats), note=note)
