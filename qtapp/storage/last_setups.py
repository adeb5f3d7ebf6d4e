"""The last table that was set for each game, here and for the network, and its own rules."""

import json
import logging
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from itertools import product
from typing import Any, TypeVar

from qtapp.core.codec import read_object
from qtapp.core.errors import BadInput
from qtapp.core.game import AnyGame
from qtapp.core.opponents import read_player, usual_opponent
from qtapp.core.options import PerSeat, read_options
from qtapp.core.players import GUEST, Player
from qtapp.core.setup import Setup, is_suited
from qtapp.games import GAMES
from qtapp.learning.people import People, Person
from qtapp.storage.settings_file import read_setting, write_setting

T = TypeVar("T")

_LATER = "format-2/"
"""What goes before the key of a value that the first release would take for damage."""
_log = logging.getLogger(__name__)


def _key(game: AnyGame, *, hosted: bool) -> str:
    return f"{'hosted' if hosted else 'tables'}/{game.name}"


def _read(key: str, parse: Callable[[dict[str, Any]], T]) -> T | None:
    """A bad value costs that value alone."""
    try:
        stored = read_setting(_LATER + key) or read_setting(key)
        return parse(read_object(stored)) if stored else None
    except BadInput as error:
        _log.warning("The setting %s is left out: %s", key, error)
        return None


def _write(key: str, value: Mapping[str, object], *, is_later: bool) -> None:
    write_setting(_LATER + key, json.dumps(dict(value)) if is_later else "")
    write_setting(key, "" if is_later else json.dumps(dict(value)))


def _stored_setup(game: AnyGame, *, hosted: bool) -> Setup | None:
    return _read(_key(game, hosted=hosted), partial(Setup.from_json, game))


def last_setup(game: AnyGame, *, hosted: bool = False) -> Setup:
    """Or, the first time, one person against a guest or the usual computer player."""
    other = read_player(game, GUEST if hosted else usual_opponent(game))
    return _stored_setup(game, hosted=hosted) or Setup(game, (Player(), other))


def has_set_a_table(game: AnyGame, person: Person) -> bool:
    """Whether the last table is theirs, against the computer."""
    return [x.person for x in last_setup(game).players if not x.is_computer] == [person.id]


def usual_setup(game: AnyGame, person: Person, opponent: str | None = None) -> Setup:
    """The person's last table against the computer, or else a duel by the family's own rules.

    With an `opponent`, it is a duel on even terms by the same rules.
    """
    last, is_theirs = last_setup(game), has_set_a_table(game, person)
    if is_theirs and not opponent:
        return last
    by_seat = {each.key for each in game.options if isinstance(each, PerSeat)}
    options = {
        key: value
        for key, value in (last.options if is_theirs else own_rules(game) or {}).items()
        if key not in by_seat and is_suited(game, key, value, 2)
    }
    players = person.seated(Player()), read_player(game, opponent or usual_opponent(game))
    if is_theirs:
        return replace(last, players=players, options=options)
    return Setup(game, players, options)


def for_phones(game: AnyGame) -> Setup:
    """The last hosted table, with every person on a device of their own."""
    setup = last_setup(game, hosted=True)
    players = (replace(each, level=GUEST) if each.is_human else each for each in setup.players)
    return replace(setup, players=tuple(players))


def save_setup(setup: Setup) -> None:
    _write(_key(setup.game, hosted=bool(setup.guests)), setup.to_json(), is_later=setup.format > 1)


def own_rules(game: AnyGame) -> dict[str, object] | None:
    """The options that the family has saved as its own, if any."""

    def checked(options: dict[str, object]) -> dict[str, object]:
        read_options(game.options, options)
        return options

    return _read(f"rules/{game.name}", checked)


def save_own_rules(game: AnyGame, options: Mapping[str, object]) -> None:
    _write(f"rules/{game.name}", options, is_later=bool(options.keys() & game.later_options))


def remove_from_setups(people: People, person: Person) -> None:
    for game, hosted in product(GAMES.values(), (False, True)):
        if setup := _stored_setup(game, hosted=hosted):
            save_setup(people.without(person, setup))


def were_lessons_offered(game: AnyGame) -> bool:
    return bool(read_setting(f"lessons/{game.name}"))


def note_lessons_offered(game: AnyGame) -> None:
    write_setting(f"lessons/{game.name}", "offered")
