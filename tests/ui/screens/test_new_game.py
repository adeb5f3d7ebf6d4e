import math
import shutil
from pathlib import Path

import pytest
from PySide6.QtTest import QTest

from qtapp.core.opponents import read_player, word_of
from qtapp.core.players import Pace, Player
from qtapp.core.setup import Setup
from qtapp.storage.last_setups import last_setup, save_setup
from qtapp.storage.paths import settings_file
from tests.positions import QUATROPS, RUMMIKUB
from tests.records import (
    person,
)

SAMPLES = Path(__file__).parents[2] / "samples"


@pytest.mark.parametrize("title", ["Rummikub", "Quatr’Opérations"])
def test_first_game_is_at_most_two_clicks_away(me, title):
    me.play_alone(title)
    assert me.window.current is me.table
    assert list(map(word_of, me.table.table.setup.players)) == ["human", "adaptive"]
    assert me.table.table.referee.match.rules == me.table.table.setup.game.rules({}, 2)


def test_seats_and_rules_are_set_and_remembered(me):
    me.visit("Quatr’Opérations")
    me.push("Add a player")
    form = me.window.current
    form.seats.rows[0].name.setText(" <b>Zoé</b>  🎲 ")
    form.seats.rows[0].choices["hand"].choose(3)
    form.seats.rows[2].kind.choose("fox")
    me.push("Rules and options")
    me.push("Allow results below zero")
    form.rules.fields["numbers"].choose("1-13")
    me.push("Start")
    setup = me.table.table.setup
    assert setup.without_ids().players == (
        Player("human", "<b>Zoé</b> 🎲", True),
        read_player(QUATROPS, "adaptive"),
        read_player(QUATROPS, "fox"),
    )
    assert me.state.rules == QUATROPS.rules(
        {"hand": "3,5,5", "numbers": "1-13", "negatives": True}, 3
    )

    me.window.go_home()
    me.visit("Quatr’Opérations")
    me.push("Start")
    assert me.table.table.setup == setup


def test_five_players_get_the_large_box_and_four_get_their_own_back(me):
    me.visit("Rummikub")
    form = me.window.current
    for _ in range(4):
        me.push("Add a player")
    assert (form.rules.options()["box"], form.seats.add_button.isVisible()) == (160, False)
    me.push("Remove this player")
    me.push("Remove this player")
    assert form.rules.options()["box"] == 106


def test_unnamed_seats_are_called_the_same_at_the_table(me):
    me.visit("Rummikub")
    me.push("Add a player")
    me.push("Add a player")
    rows = me.window.current.seats.rows
    rows[3].kind.choose("adaptive")
    promised = [row.name.placeholderText() for row in rows]
    me.push("Start")
    assert promised == list(me.board.names) == ["You", "Camo 1", "Shelly", "Camo 2"]


def test_time_limit_is_two_minutes_when_turned_on(me):
    me.visit("Rummikub")
    me.push("Rules and options")
    me.push(me.window.current.rules.fields["turn_seconds on"])
    me.push("Players")
    assert me.reads("Time limit: 120\xa0s")
    me.push("Start")
    assert me.state.rules.turn_seconds == 120


def test_own_deck_must_have_26_numbers(me):
    me.visit("Quatr’Opérations")
    form = me.window.current
    form.rules.fields["numbers"].choose(None)
    typed = form.rules.fields["numbers typed"]
    typed.setText("5 " * 25)
    assert not form.start_button.isEnabled()
    assert me.reads("Type 26 numbers from 0 to 99")
    QTest.keyClicks(typed, "40")
    me.push("Start")
    assert me.state.rules.numbers == (*[5] * 25, 40)
    me.pick("New game…")
    assert me.window.current.rules.fields["numbers typed"].text() == "5 " * 25 + "40"


def test_settings_of_format_1_open_whole():
    settings_file().parent.mkdir(parents=True)
    shutil.copy(SAMPLES / "settings-1.ini", settings_file())
    players = (Player("human", "Zoé", True), Player("expert"))
    assert last_setup(QUATROPS) == Setup(QUATROPS, players, {"hand": [3, 5]}, Pace.SLOW, True)


@pytest.mark.parametrize(
    "damage", [("Zo", '"'), ("expert", "wizard"), ("seats", "x"), ("slow", "x")]
)
def test_damaged_table_gives_way_to_the_usual_one(damage):
    usual = last_setup(RUMMIKUB)
    save_setup(Setup(RUMMIKUB, (Player(name="Zoe"), Player("expert")), pace=Pace.SLOW))
    settings_file().write_text(settings_file().read_text().replace(*damage) + "\n" * 9)
    assert last_setup(RUMMIKUB) == usual


@pytest.mark.parametrize("added", range(5))
def test_places_go_clockwise_around_the_table(me, added):
    me.visit("Rummikub")
    for _ in range(added):
        me.push("Add a player")
    seats = me.window.current.seats
    spots = [each.geometry().center() - seats.rect().center() for each in seats.rows]
    first, *others = (math.atan2(spot.y(), spot.x()) for spot in spots)
    turned = [(angle - first) % math.tau for angle in others]
    assert (spots[0].y() > 0, turned) == (True, sorted(turned))
    assert all(seats.rect().contains(each.geometry()) for each in seats.rows)


def test_in_my_head_is_offered_first_and_remembered_for_each_person(me):
    me.visit("Quatr’Opérations")
    place = me.window.current.seats.rows[0]
    assert place.in_head.isChecked()
    place.name.setText("Papi")
    me.push(place.in_head)
    me.push("Start")
    me.window.go_home()
    me.visit("Quatr’Opérations")
    place = me.window.current.seats.rows[0]
    assert (place.player.name, place.player.in_head) == ("Papi", False)
    assert person("Papi").in_head is False


def test_short_game_is_one_click(me):
    me.visit("Quatr’Opérations")
    for text in ("Rules and options", "A short game", "Players"):
        me.push(text)
    assert me.reads("2 cards")
    me.push("Start")
    assert me.state.rules == QUATROPS.rules({"numbers": "1-13", "hand": 2}, 2)


def test_rule_set_is_one_click_and_the_table_says_what_it_changes(me):
    me.window.flows.new_games.show_form(RUMMIKUB)
    me.push("Rules and options")
    assert me.button("Booklet").isChecked()
    me.push("International")
    assert (me.button("Booklet").isChecked(), me.button("International").isChecked()) == (
        False,
        True,
    )
    me.push("Start")
    me.pick("This table’s rules")
    assert me.reads("Time limit: 60\xa0s (usually: no)\nPenalty for a joker: 30 (usually: 25)")


def test_familys_own_rules_are_saved_and_suit_any_number_of_players(me):
    me.window.flows.new_games.show_form(RUMMIKUB)
    me.push("Rules and options")
    me.push("Strict jokers")
    me.window.current.rules.fields["target_score on"].click()
    me.push("Save as “Our rules”")
    me.window.flows.new_games.show_form(RUMMIKUB)
    while me.window.current.seats.add_button.isVisible():
        me.push(me.window.current.seats.add_button)
    me.push("Rules and options")
    me.push("Our rules")
    me.push("Start")
    rules = me.state.rules
    assert (rules.jokers, rules.target_score, rules.rounds, rules.box) == ("locked", 200, 20, 160)
