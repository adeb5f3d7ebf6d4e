"""Faults that other Rummikub programs have shipped."""

from qtapp.core.players import Player
from qtapp.games.rummikub.state import Drew, Played
from tests.positions import rummikub
from tests.ui.rummikub.tiles import after, committed, draft_of, end_of, rack, table, tile


def run_out_of_time(me):
    state_id = me.table.table.referee.state_id
    me.table.table.referee.clock.reset(0.01)
    me.table.table.referee.clock.set_running(True)
    me.wait(lambda: me.table.table.referee.state_id != state_id)


def test_time_running_out_in_mid_drag_sends_the_tile_home_with_the_penalty(me):
    me.sit(
        rummikub("K1 R7", "B1 B2", table="R4 R5 R6", turn_seconds=120), Player(), Player("beginner")
    )
    me.drag(tile(me, "R6", "table"), ("table", 2, 8))
    me.hold(tile(me, "R7"), ("table", 0, 2))
    run_out_of_time(me)
    me.wait(lambda: me.board.client.is_my_turn)
    me.release()
    assert me.table.table.referee.match.log[1] == Drew(0, 3, timed_out=True)
    assert table(me) == committed(me) == "R4 R5 R6"
    assert rack(me) == "K1 R7 Y1 Y3 Y5"
    assert me.is_at_rest()


def test_legal_table_stands_when_time_runs_out_with_a_tile_in_the_air(me):
    me.sit(rummikub("K1 R7", "B1 B2", table="R4 R5 R6", turn_seconds=120))
    me.drag(tile(me, "R7"), end_of(me, "R6"))
    me.hold(tile(me, "R5", "table"), ("table", 2, 8))
    run_out_of_time(me)
    me.release()
    assert isinstance(me.state.last, Played)
    assert table(me) == committed(me) == "R4 R5 R6 R7"
    assert me.board.shown.view.counts == (1, 2)


def test_drawing_puts_a_half_rearranged_table_back(me):
    me.sit(rummikub("K1 R7", "B1 B2", table="R3 R4 R5 R6, K9 B9 Y9"), Player(), Player("beginner"))
    before = draft_of(me).spread
    me.drag(tile(me, "R4", "table"), ("table", 2, 8))
    me.drag(tile(me, "R7"), ("table", 3, 2))
    me.push("Take back and draw")
    me.wait(lambda: me.board.client.is_my_turn)
    assert draft_of(me).spread == before
    assert rack(me) == "K1 R7 Y1"
    assert me.is_at_rest()


def test_undo_gives_the_tile_back_to_its_own_slot(me):
    me.sit(rummikub("K1 R7 Y2", "B1", table="R4 R5 R6"))
    before = me.board.rack_zone.model.rows
    me.drag(tile(me, "R7"), end_of(me, "R6"))
    assert (rack(me), table(me)) == ("K1 Y2", "R4 R5 R6 R7")
    me.push("Undo")
    assert (me.board.rack_zone.model.rows, table(me)) == (before, "R4 R5 R6")
    me.push("Redo")
    assert (rack(me), table(me)) == ("K1 Y2", "R4 R5 R6 R7")


def test_double_clicks_play_the_last_tile_once_and_end_the_turn_once(me):
    me.sit(rummikub("R7", "B1", table="R4 R5 R6", rounds=2))
    slot = me.board.scene.rect_of(tile(me, "R7")).center()
    me.double_click(slot)
    me.double_click(slot)
    me.push("End turn", twice=True)
    assert committed(me) == "R4 R5 R6 R7"
    assert len(me.table.table.referee.match.log) == 2
    assert me.state.outcome.scores == (1, -1)


def test_double_click_on_draw_does_not_draw_for_the_next_person(me):
    me.sit(rummikub("R7", "B1"))
    me.push("Draw a tile", twice=True)
    assert me.board.shown.view.counts == (2, 1)


def test_identical_tiles_are_two_tiles(me):
    me.sit(rummikub("R7 R7 K1", "B1", table="R4 R5 R6, K7 R7 B7 Y7"))
    stays, goes, theirs = tile(me, "R7"), tile(me, "R7", twin=1), tile(me, "R7", "table")
    me.drag(goes, after(me, tile(me, "R6", "table")))
    assert tile(me, "R7") == stays
    me.drag(theirs, ("rack", 1, 5))
    assert rack(me) == "K1 R7"
    me.drag(goes, ("rack", 1, 5))
    assert [piece.key for piece in me.board.rack_zone.model.rows][1:] == [stays, goes]


def test_table_tile_dragged_to_the_rack_glides_home_with_a_reason(me):
    me.sit(rummikub("K1", "B1", table="R4 J R6 R7"), glides=True)
    me.drag(tile(me, "J", "table"), ("rack", 0, 5))
    assert "Only the tiles that you played this turn" in me.status
    assert (rack(me), table(me)) == ("K1", "R4 J R6 R7")
    assert not me.is_at_rest()
    me.wait(me.is_at_rest)
