"""Seeing what the others did, keeping the table in order, and what is at stake."""

from datetime import datetime, timedelta

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QListView

from qtapp.core.players import Pace, Player
from qtapp.core.setup import Setup
from qtapp.learning.progress import Result
from qtapp.storage.settings import SETTINGS
from tests.histories import played
from tests.positions import CROWDED, RUMMIKUB, rummikub
from tests.records import (
    add_record,
)
from tests.ui.person import LEFT, PLAIN
from tests.ui.rummikub.tiles import draft_of, rack, tile

THREE = Player(), Player("expert"), Player("casual")
MESSY = "K9 B9 Y9, Y1-3, K2 R2 B2, R4-6, K10-12"


def after_a_round(me):
    state = rummikub("K1 K13", "R7 B5 Y13", "Y4 B13 K6", table="R4-6, Y1-3, K9 B9 J")
    board = me.sit(state, *THREE)
    me.push("Draw a tile")
    me.wait(lambda: board.client.is_my_turn)
    return board


def places(me):
    return {(piece.key, piece.row, piece.column) for piece in me.board.table_zone.model.rows}


def test_what_each_player_laid_bears_their_sign_and_changed_sets_are_outlined(me):
    board = after_a_round(me)
    signs = {
        piece.text: (piece.laid_by, piece.sign)
        for piece in board.table_zone.model.rows
        if piece.sign
    }
    assert signs == {"red 7": (1, "E"), "yellow 4": (2, "C")}
    assert sorted(len(each.keys) for each in board.outlines.rows if each.is_changed) == [
        4,
        4,
    ]
    assert "joker as red 9 or yellow 9" in me.sees("table")


def test_replay_shows_every_turn_since_mine_and_leaves_my_draft_alone(me):
    board, counts = after_a_round(me), []
    me.double_click(tile(me, "K13"))
    before = places(me)
    board.signals.changed.connect(lambda: counts.append(len(me.sees("table"))))
    me.push("Replay")
    me.wait(lambda: board.buttons["replay"].text() == "Replay")
    assert (list(dict.fromkeys(counts)), places(me)) == ([9, 10, 11, 12], before)


def test_log_shows_the_tiles_and_a_click_shows_that_turn(me):
    after_a_round(me)
    me.push("Log")
    log = me.table.log
    assert [list(map(str, entry.faces)) for entry in log.entries.rows] == [[], [], ["R7"], ["Y4"]]
    view = log.findChild(QListView)
    QTest.mouseClick(view.viewport(), LEFT, PLAIN, view.visualRect(log.entries.index(2)).center())
    me.wait(lambda: "earlier turn" in me.status)
    assert (me.status.split(".")[0], len(me.sees("table"))) == ("Expert played 1 tile", 10)
    me.click(("table", 3, 19))
    assert len(me.sees("table")) == 11


def test_tidying_is_no_play_and_stays_after_a_draw(me):
    board = me.sit(rummikub("K1 K13", "B1 B13", table=MESSY), *THREE[:2])
    before = places(me)
    me.push("Tidy")
    tidy = places(me)
    assert (tidy != before, board.buttons["undo"].isEnabled()) == (True, False)
    me.push("Draw a tile")
    me.wait(lambda: board.client.is_my_turn)
    assert places(me) == tidy


def test_table_is_tidied_in_anothers_turn_without_disturbing_them(me):
    me.sit(rummikub("K1 K13", "B1 B13", table=MESSY), *THREE[:2])
    referee = me.table.table.referee
    me.board.client.set_covered(True)
    me.push("Draw a tile")
    before, layout = places(me), referee.layout
    me.push("Tidy")
    assert (places(me) != before, referee.layout) == (True, layout)


def test_table_keeps_itself_tidy_with_runs_by_colour_and_groups_by_number(me):
    board = me.sit(rummikub("K1 K13", "B4 B5 B6 R13", table=MESSY), *THREE[:2])
    me.pick("Keep the table tidy")
    me.push("Draw a tile")
    me.wait(lambda: board.client.is_my_turn)
    sets = sorted(draft_of(me).spread, key=lambda each: (each.column, each.row))
    assert [str(each.tiles[0].face) for each in sets] == ["K10", "R4", "B4", "Y1", "K2", "K9"]


@pytest.mark.parametrize(
    ("sort", "after"), [("Sort 7 8 9", "K5 R2 Y1 Y8"), ("Sort 7 7 7", "Y1 R2 K5 Y8")]
)
def test_sorted_rack_stays_sorted(me, sort, after):
    board = me.sit(rummikub("Y8 K5 R2", "B1"), *THREE[:2])
    me.push(sort)
    me.push("Draw a tile")
    me.wait(lambda: board.client.is_my_turn)
    assert rack(me) == after


@pytest.mark.parametrize("way", ["click", "key"])
def test_dimmed_end_turn_points_at_the_faulty_set_and_says_why(me, heard, way):
    board = me.sit(rummikub("K1 R7", "B1", table="R4-6"))
    me.double_click(tile(me, "K1"))
    board.table_zone.zoom_by(2, board.table_zone.area.topLeft())
    if way == "click":
        me.push("End turn")
    else:
        me.key(Qt.Key.Key_Return, Qt.KeyboardModifier.ControlModifier)
    pointed = [(each.keys, each.note) for each in board.outlines.rows if each.is_pointed_at]
    assert pointed == [((tile(me, "K1", "table"),), "?")]
    assert me.status == "One set is not finished yet. Needs 2 more tiles."
    assert (board.table_zone.zoom, heard[-1][0]) == (1, "refusal")


def test_log_takes_its_room_from_a_short_rack_and_not_from_a_crowded_table(me):
    me.window.resize(1024, 640)
    sets = ", ".join(CROWDED.split(", ")[:29])
    board = me.sit(rummikub("J J", "J", table=sets, pool="J", box=160))
    before = board.table_zone.rect(0, 0).width()
    me.push("Log")
    assert len(me.sees("table")) == 120
    assert board.table_zone.rect(0, 0).width() == before >= 28
    assert board.rack_zone.rect(0, 0).width() >= before
    assert not board.log_area().intersects(board.rack_zone.area)


def test_penalty_stays_until_it_is_read_and_shifts_nothing(me):
    board = me.sit(rummikub("K1 R7", "B1", table="R4-6", turn_seconds=60), *THREE[:2])
    clock, before = me.table.table.referee.clock, me.spot(("table", 3, 3))
    clock.reset(10)
    row = me.table.header.players.rows_model.rows[0]
    assert (row.is_hurried, row.time_left, "seconds" in me.status) == (True, 10 / 60, False)
    clock.reset(0)
    clock.set_running(True)
    me.wait(lambda: len(board.shown.log) == 3 and board.client.is_my_turn)
    assert (me.reads("you drew 3 tiles"), me.spot(("table", 3, 3))) == (True, before)
    me.push("OK")
    assert not me.table.banner.isVisible()


def test_header_says_who_i_am_who_is_close_and_the_running_score(me):
    me.sit(rummikub("K1-5", "B1 B2", "Y1-4", rounds=3), *THREE)
    rows = me.table.header.players.rows_model.rows
    assert [(each.is_mine, each.has_few, each.score) for each in rows] == [
        (True, False, "0"),
        (False, True, "0"),
        (False, False, "0"),
    ]


@pytest.mark.parametrize("reduce_motion", [False, True])
def test_going_out_is_called_and_the_loser_hears_it(me, heard, reduce_motion):
    SETTINGS.change(reduce_motion=reduce_motion)
    board = me.sit(rummikub("K1 K13", "R7 R8 R9 R10", table="R4-6"), *THREE[:2], glides=True)
    me.push("Draw a tile")
    me.wait(board.effects.banner.isVisible)
    me.wait(lambda: [name for name, _ in heard[-2:]] == ["call", "lose"])
    me.table.sheets.show_scores()
    assert me.reads("Largest play: Expert, with 4 tiles.")


def test_score_sheet_tells_how_the_group_stands(me):
    zoe, leo = Player(name="Zoé"), Player(name="Léo")
    evening = datetime(2026, 1, 2, 20)
    for name, won in (("Zoé", False), ("Léo", True)):
        games = [
            Result(f"{name}{day}", evening + timedelta(day), "rummikub", "people", won, 0, False)
            for day in (0, 1, 2 + won)
        ]
        add_record(name, games)
    setup = Setup(RUMMIKUB, (zoe, leo), pace=Pace.INSTANT, open_hands=True)
    whole = played(setup, 3)
    me.play(setup, played(setup, 3, moves=len(whole.moves) - 1))
    referee = me.table.table.referee
    referee.submit(me.state.turn, referee.state_id, whole.moves[-1], None)
    me.table.sheets.show_scores()
    wins = "Léo 2 · Zoé 1" if whole.standing.leaders == (0,) else "Léo 3 · Zoé 0"
    assert me.reads(f"Wins in 3 games together: {wins}.")
