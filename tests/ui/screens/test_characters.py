"""Choosing opponents and portraits, what the characters say, and the standings."""

from dataclasses import replace
from datetime import datetime

import pytest
from PySide6.QtTest import QTest

from qtapp.core.opponents import FIRST_RATING, read_player, word_of
from qtapp.core.players import Pace, Player
from qtapp.core.record import Record
from qtapp.core.setup import Setup
from qtapp.learning.results import result_of
from qtapp.storage.last_setups import save_setup
from qtapp.storage.settings import LANGUAGES, SETTINGS
from qtapp.text.character_lines import LINES
from tests.histories import played, result
from tests.positions import QUATROPS, RUMMIKUB, rummikub
from tests.records import (
    add_record,
    games_of,
)
from tests.ui.rummikub.tiles import tile
from tests.ui.test_languages import cut_off

FOX = read_player(RUMMIKUB, "fox")


def test_person_is_picked_from_a_list_with_the_portrait_that_they_chose(me):
    me.visit("Rummikub")
    me.window.current.seats.rows[0].name.setText("Zoé")
    me.push(me.window.current.seats.rows[0].portrait)
    me.push("Black curls")
    me.push("Start")
    assert me.table.header.players.rows_model.rows[0].picture == "curls"
    me.window.go_home()
    me.visit("Quatr’Opérations")
    place = me.window.current.seats.rows[0]
    place.people.choose("Zoé")
    assert place.player == Player(name="Zoé", in_head=True, portrait="curls")


def test_robot_takes_any_rating_and_stops_at_the_levels(me):
    me.visit("Rummikub")
    place = me.window.current.seats.rows[1]
    place.kind.choose("robot")
    place.rating.setValue(950)
    place.rating.stepUp()
    assert place.player == Player("casual")
    place.rating.setValue(1234)
    me.push("Start")
    assert (me.board.names[1], me.table.table.setup.players[1].rating) == ("Robot (1234)", 1234)


@pytest.mark.parametrize(("typed", "rating"), [("5000", 1980), ("100", 600), ("1234", 1234)])
def test_typed_rating_becomes_the_nearest_of_the_scale(me, typed, rating):
    me.visit("Rummikub")
    place = me.window.current.seats.rows[1]
    place.kind.choose("robot")
    place.rating.selectAll()
    QTest.keyClicks(place.rating, typed)
    place.rating.interpretText()
    assert place.rating.value() == rating


def test_adaptive_player_may_sit_first(me):
    save_setup(Setup(QUATROPS, (read_player(QUATROPS, "adaptive"), Player())))
    me.visit("Quatr’Opérations")
    assert me.reads("Camo — Plays about as well as you do.")


def test_back_from_the_rules_keeps_the_table_and_names_a_handicap(me):
    me.visit("Quatr’Opérations")
    form = me.window.current
    form.seats.rows[0].choices["hand"].choose(1)
    me.push("Rules and options")
    me.push("Back")
    assert me.window.current is form
    assert me.reads("Cards to start with: 1, 5")


def test_win_with_a_head_start_beats_no_character():
    setup = Setup(QUATROPS, (Player(), read_player(QUATROPS, "chick")), {"hand": [1, 5]})
    match = played(setup, 3, "master")
    found = result_of(Record(setup, 3, match.written()), match, 0, datetime(2026, 1, 1))
    assert (found.won, found.characters) == (True, ())


def test_adaptive_player_changes_between_games_and_never_during_one(me):
    setup = Setup(QUATROPS, (Player(), read_player(QUATROPS, "adaptive")), pace=Pace.INSTANT)
    me.window.flows.new_games.start(setup, 3)
    path = me.table.table.path
    assert me.table.table.setup.players[1].rating == FIRST_RATING
    me.window.go_home()
    add_record("", [result(at, against="skilled") for at in range(3)])
    me.window.open_file(path)
    assert me.table.table.setup.players[1].rating == FIRST_RATING
    me.window.flows.new_games.start(setup, 3)
    opponent = me.table.table.setup.players[1]
    assert (opponent.rating, word_of(opponent)) == (FIRST_RATING + 3 * 150, "adaptive")


def test_win_is_rated_and_its_character_counted_as_beaten(me):
    setup = Setup(QUATROPS, (Player(), read_player(QUATROPS, "chick")), pace=Pace.INSTANT)
    whole = played(setup, 3, "master")
    me.play(setup, played(setup, 3, "master", len(whole.moves) - 1))
    me.table.table.referee.submit(0, me.table.table.referee.state_id, whole.moves[-1])
    me.table.sheets.show_outcome()
    (game,) = games_of("")
    assert (game.won, game.opponents, game.characters) == (True, (600,), ("chick",))
    assert all(map(me.reads, ("You beat Pip!", "Your first win against Pip!", "Your rating: ")))
    assert me.table.table.summary.group_wins[1] == 0
    me.window.go_home()
    me.push("My progress")
    assert me.reads("1 of 8")


@pytest.mark.parametrize("language", LANGUAGES)
def test_standings_rank_a_family_and_give_their_games_against_each_other(me, language):
    games = [replace(result(at, won=at > 0), opponents=(1000,)) for at in range(4)]
    other = [replace(each, won=not each.won) for each in games[:3]]
    add_record("<b>Léo", other)
    me.window.flows.learning.show_progress(add_record("Zoé", games), QUATROPS)
    zoe, leo = me.button("Zoé"), me.button("<b>Léo")
    assert (zoe.y() < leo.y(), cut_off(me.window)) == (True, [])
    assert leo.accessibleDescription().endswith(
        "won 1, lost 2" if language == "en" else "victoires 1, défaites 2"
    )


@pytest.mark.parametrize(
    ("rack", "table", "lines"),
    [
        ("R7-13 K1 K5", "R4-6", LINES["fox"]().big_play),
        ("R7 K1", "R4-6", LINES["fox"]().last_piece),
        ("R7", "R4-6", LINES["fox"]().lost),
        ("R7 K1 K5", "R4-6", ()),
    ],
)
@pytest.mark.parametrize("is_on", [True, False])
def test_character_reacts_unless_that_is_turned_off(me, rack, table, lines, is_on):
    SETTINGS.change(reactions=is_on)
    me.sit(rummikub(rack, "B1 B5", table=table), Player(), FOX)
    for name in [
        str(piece.face) for piece in me.board.rack_zone.model.rows if "R" in str(piece.face)
    ]:
        me.double_click(tile(me, name))
    me.push("End turn")
    bubble = me.table.bubble
    assert bubble.isVisible() == (bubble.text() in lines) == bool(lines and is_on)


def test_character_remarks_on_a_stolen_joker(me):
    me.sit(rummikub("R5 K1 K2 Y9 Y13", "B1 B5", table="R4 J R6"), Player(), FOX)
    me.drag(tile(me, "R5"), tile(me, "J", "table"))
    me.double_click(tile(me, "K1"))
    me.double_click(tile(me, "K2"))
    me.push("End turn")
    assert me.table.bubble.text() in LINES["fox"]().joker_taken


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_character_has_four_lines_of_its_own_for_each_occasion(window):
    occasions = [lines for each in LINES.values() for lines in each()]
    assert min(map(len, occasions)) >= 4
    assert len({line for lines in occasions for line in lines}) == sum(map(len, occasions))
