import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtTest import QTest

from qtapp.core.display import Mark
from qtapp.core.players import Pace, Player
from qtapp.core.setup import Setup
from tests.positions import CROWDED, RUMMIKUB, rummikub
from tests.ui.rummikub.tiles import committed, end_of, rack, table, tile


def marks(me, zone):
    pieces = me.board.scene.zones[zone].model.rows
    return {str(piece.face): piece.mark for piece in pieces if piece.mark is not Mark.NONE}


def test_click_then_click_does_what_a_drag_does(me):
    me.sit(rummikub("K1 R7", "B1", table="R4 R5 R6"))
    me.click(tile(me, "R7"))
    me.click(end_of(me, "R6"))
    assert table(me) == "R4 R5 R6 R7"
    assert marks(me, "table") == {"R7": Mark.MINE}


def test_drag_starts_after_four_pixels(me):
    board = me.sit(rummikub("K1 R7", "B1"))
    centre = board.scene.rect_of(tile(me, "R7")).center()
    me.hold(centre, centre + QPointF(3, 0))
    assert not board.table_view.gestures.is_dragging
    me.move(centre + QPointF(4, 0))
    assert board.table_view.gestures.is_dragging
    me.release()


def test_gap_opens_where_the_tile_will_land(me):
    board = me.sit(rummikub("K1 R7", "B1", table="K7 B7 Y7"))
    pushed = tile(me, "B7", "table")
    _, row, end = end_of(me, "B7")
    me.hold(tile(me, "R7"), ("table", row, end - 2.3))
    assert board.scene.rect_of(pushed).center().x() == pytest.approx(
        board.table_zone.rect(row, end - 1).center().x(), abs=1
    )
    assert table(me) == "K7 B7 Y7"
    me.release()
    assert table(me) == "K7 R7 B7 Y7"


def test_escape_sends_a_held_tile_home(me):
    me.sit(rummikub("K1 R7", "B1"))
    me.hold(tile(me, "R7"), ("table", 1, 5))
    me.key(Qt.Key.Key_Escape)
    me.release()
    assert (rack(me), table(me)) == ("K1 R7", "")
    assert me.is_at_rest()


def test_lost_focus_sends_a_held_tile_home(me):
    board = me.sit(rummikub("K1 R7", "B1"))
    me.hold(tile(me, "R7"), ("table", 1, 5))
    board.table_view.clearFocus()
    me.release()
    assert (rack(me), table(me)) == ("K1 R7", "")


def test_duplicate_splits_a_run_and_a_tile_takes_its_jokers_place(me):
    me.sit(rummikub("R5 B8 K1", "B1", table="R3-7, B7 J B9"))
    me.drag(tile(me, "B8"), tile(me, "J", "table"))
    me.drag(tile(me, "R5"), tile(me, "R5", "table"))
    assert sorted(table(me).split(", ")) == ["B7 B8 B9", "J", "R3 R4 R5", "R5 R6 R7"]
    assert me.status == "The joker is free: play it again before you end your turn."


@pytest.mark.parametrize("way", ["band", "control", "shift", "long press"])
def test_several_rack_tiles_move_at_once(me, way):
    board = me.sit(rummikub("K1 R7 R8 R9", "B1"))
    keys = [tile(me, name) for name in ("R7", "R8", "R9")]
    if way == "band":
        me.drag(("rack", 1, 6), keys[0])
    elif way == "control":
        for key in keys:
            me.click(key, Qt.KeyboardModifier.ControlModifier)
    elif way == "long press":
        me.press(keys[0])
        me.wait(lambda: board.scene.selection)
        me.release()
    modifier = Qt.KeyboardModifier.ShiftModifier if way == "shift" else Qt.KeyboardModifier(0)
    me.drag(keys[0], ("table", 1, 5), modifier)
    assert (rack(me), table(me)) == ("K1", "R7 R8 R9")


def test_whole_set_moves_by_its_grip_and_stays_there_for_the_next_player(me):
    board = me.sit(rummikub("K1 R7", "B1", table="R4 R5 R6"))
    below = QPointF(0, board.table_zone.rect(0, 0).height() * 0.6)
    me.drag(
        board.scene.rect_of(tile(me, "R5", "table")).center() + below,
        board.table_zone.rect(2, 9).center() + below,
    )
    me.double_click(tile(me, "R7"))
    me.push("End turn")
    assert board.shown.view.seat == 1
    assert [(each.row, each.column) for each in board.outlines.rows] == [(2, 8)]
    assert marks(me, "table") == {"R7": Mark.NEWS}


def test_end_turn_says_why_it_is_off(me):
    board = me.sit(rummikub("K1 R7 R8 R9 R10", "B1", opened=False))
    said = []
    for name in ("R7", "R8", "R9", "R10"):
        me.double_click(tile(me, name))
        said.append((me.status, board.buttons["commit"].isEnabled()))
    assert said == [
        ("One set is not finished yet. Needs 2 more tiles.", False),
        ("One set is not finished yet. Needs one more tile.", False),
        ("Your opening needs 30 points, and has 24.", False),
        ("All is in order: you can end your turn.", True),
    ]


def test_reset_can_be_undone(me):
    me.sit(rummikub("K1 R7", "B1", table="R4 R5 R6"))
    me.double_click(tile(me, "R7"))
    me.push("Reset")
    assert table(me) == "R4 R5 R6"
    me.key(Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    assert table(me) == "R4 R5 R6 R7"


def test_rack_sorts_both_ways_and_marks_the_tile_just_drawn(me):
    me.sit(rummikub("R7 K9 J B2 K7", "B1"), Player(), Player("beginner"))
    me.push("Sort 7 7 7")
    assert rack(me) == "B2 K7 R7 K9 J"
    me.push("Sort 7 8 9")
    assert rack(me) == "K7 K9 R7 B2 J"
    me.push("Draw a tile")
    me.wait(lambda: me.board.client.is_my_turn)
    assert marks(me, "rack") == {"Y1": Mark.NEWS}


def test_rack_can_be_arranged_while_another_plays_but_the_table_cannot(me):
    board = me.sit(
        rummikub("K1 R7", "B1", table="R4 R5 R6"), Player(), Player("expert"), pace=Pace.SLOW
    )
    board.client.set_covered(True)
    me.push("Draw a tile")
    me.drag(tile(me, "K1"), ("rack", 1, 9))
    assert (board.rack_zone.model.rows[-1].row, board.rack_zone.model.rows[-1].column) == (1, 9)
    me.drag(tile(me, "R7"), end_of(me, "R6"))
    assert (table(me), me.status) == ("R4 R5 R6", "Wait for your turn.")


def test_computers_play_comes_tile_by_tile_and_a_click_skips_ahead(me):
    state = rummikub("K1 K2", "B1 B2 B3 B4 K13", table="R4 R5 R6")
    board = me.sit(state, Player(), Player("expert"), pace=Pace.SLOW)
    untouched = board.table_zone.model.rows
    me.push("Draw a tile")
    me.wait(lambda: len(me.sees("table")) == 4)
    assert not board.client.is_my_turn
    me.click(("table", 3, 15))
    assert board.client.is_my_turn
    assert (committed(me), len(me.sees("table"))) == ("R4 R5 R6, B1 B2 B3 B4", 7)
    assert set(board.table_zone.model.rows) > set(untouched)


def test_draw_for_who_starts_is_shown(me):
    setup = Setup(RUMMIKUB, (Player(name="Zoé"), Player("expert")), pace=Pace.SLOW)
    match = setup.new_match(2)
    board = me.play(setup, match)
    assert [piece.face for piece in board.table_zone.model.rows] == [
        face for _, face in match.state.last.heats[0]
    ]
    assert [each.text for each in board.outlines.rows] == ["Zoé", "Expert"]


def test_156_tiles_fit_the_smallest_window_and_the_wheel_zooms(me):
    board = me.sit(rummikub("J J", "J", table=CROWDED, pool="J", box=160))
    zone = board.table_zone
    rects = [board.scene.rect_of(piece.key) for piece in zone.model.rows]
    assert len(rects) == 156
    assert all(zone.area.contains(rect) for rect in rects)
    QTest.wheelEvent(me.window.windowHandle(), me.spot(zone.area.center()), QPoint(0, 360))
    assert board.scene.rect_of(zone.model.rows[0].key).width() > 1.5 * rects[0].width()
    me.push("See the whole table")
    assert (zone.zoom, board.zoom_button.isVisible()) == (1, False)


def test_zoom_is_undone_so_that_anothers_play_is_seen(me):
    board = me.sit(rummikub("K1", "B1 B2 B3 B9"), Player(), Player("expert"))
    QTest.wheelEvent(me.window.windowHandle(), me.spot(("table", 3, 15)), QPoint(0, 480))
    assert board.table_zone.zoom > 2
    me.push("Draw a tile")
    me.wait(lambda: board.client.is_my_turn)
    assert board.table_zone.zoom == 1


@pytest.mark.parametrize("way", ["click", "drag"])
def test_pool_gives_a_tile_unless_a_turn_is_half_built(me, way):
    board = me.sit(rummikub("K1 K2", "B1"))
    pool = board.anchor("pool").center()
    me.double_click(tile(me, "K1"))
    me.click(pool)
    assert board.shown.view.counts == (2, 1)
    me.push("Undo")
    me.click(pool) if way == "click" else me.drag(pool, ("rack", 0, 5))
    assert board.shown.view.counts == (3, 1)


def test_rack_holds_a_hundred_tiles(me):
    board = me.sit(rummikub("K1-13 R1-13 B1-13 Y1-11 " * 2, "J", pool="J"))
    rects = [board.scene.rect_of(piece.key) for piece in board.rack_zone.model.rows]
    assert len({rect.getRect() for rect in rects}) == 100
    assert all(board.rack_zone.area.contains(rect) for rect in rects)
