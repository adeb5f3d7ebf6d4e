"""Home, the circuit, and the sheet at the end of a match."""

from dataclasses import replace

import pytest
from PySide6.QtWidgets import QLineEdit

from qtapp.core.opponents import word_of
from qtapp.core.players import GUEST, Player
from qtapp.core.setup import Setup
from qtapp.games import GAMES
from qtapp.learning.people import Person
from qtapp.storage.household.database import HOUSEHOLD
from qtapp.storage.household.people import note_age
from qtapp.storage.record_store import StoredRecords
from qtapp.table.results import Results
from qtapp.ui.registry import cover_of
from qtapp.ui.screens.parts.player_chooser import view_of
from qtapp.ui.screens.parts.tasks import TaskKind, tasks_of
from tests.histories import result
from tests.records import add_record, names


def beat(name, *characters):
    wins = (result(at) for at in range(len(characters)))
    games = [
        replace(win, game="rummikub", characters=(each,), opponents=(900,))
        for win, each in zip(wins, characters, strict=True)
    ]
    return add_record(name, games)


@pytest.mark.parametrize("game", GAMES.values())
def test_cover_has_the_games_characters_from_the_weakest(game):
    cast = game.scale.characters
    assert list(cover_of(game.name).circuit) == sorted(cast, key=lambda each: cast[each].rating)


def test_portrait_chooses_whose_tasks_are_shown_and_who_is_dealt_to(me):
    beat("Zoé", "chick")
    max_ = beat("Max")
    me.window.go_home()
    me.push("Zoé")
    assert me.reads("1 of 9")
    me.push("Max")
    assert not me.reads("1 of 9")
    me.push("Play: Rummikub")
    assert me.table.table.setup.players[0].person == max_.id


def test_game_is_continued_only_by_the_one_who_is_in_it(me):
    beat("Zoé")
    beat("Max")
    me.window.go_home()
    for text in ("Zoé", "Play: Rummikub"):
        me.push(text)
    me.pick("Home")
    assert me.button("Continue: Rummikub")
    me.push("Max")
    assert me.button("Play: Rummikub")


def test_new_person_with_a_name_that_is_taken_is_asked(me):
    beat("Zoé")
    me.window.go_home()
    me.push("Add a person")
    me.sheet.findChild(QLineEdit).setText("zoe")
    me.push("OK")
    me.push("It is somebody else")
    assert me.window.current.person.name == "zoe"


def test_no_character_of_the_circuit_is_locked(me):
    beat("Zoé", "chick")
    me.window.go_home()
    me.push("More Rummikub")
    circuit = me.window.current
    assert circuit.road.lit == 1
    me.push(circuit.road.buttons[-1])
    me.push(circuit.play_button)
    assert word_of(me.table.table.setup.players[1]) == "dragon"


def test_window_closes_under_a_sheet(me):
    me.push("Add a person")
    assert me.window.windowHandle().close()
    assert not me.window.isVisible()


def test_people_with_one_initial_have_different_discs(me):
    people = [beat(name) for name in ("Anna", "Alex", "Zoé", "Alice")]
    assert len({view_of().badge_of(each) for each in people}) == 4


@pytest.mark.parametrize(("age", "is_offered"), [(6, False), (7, False), (8, True), (11, True)])
def test_daily_puzzle_waits_until_a_child_multiplies(me, age, is_offered):
    HOUSEHOLD.write(note_age, child := beat("Léo"), age)
    kinds = [each.kind for each in tasks_of(child, "quatrops")]
    assert (TaskKind.DAILY_PUZZLE in kinds) == is_offered


def test_home_does_not_turn_to_somebody_who_plays_on_a_phone(me):
    tom, zoe = beat("Tom"), beat("Zoé")
    phones = tom.seated(Player(GUEST)), Person("Léa").seated(Player(GUEST))
    Results(StoredRecords(), None).ready_to_deal(Setup(GAMES["rummikub"], phones))
    assert (view_of().person, names()) == (zoe, ["Tom", "Zoé", "Léa"])
