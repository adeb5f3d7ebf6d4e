import sys
from threading import Event

import pytest
from PySide6.QtCore import QCoreApplication, QEvent, QPoint, QRectF, Qt, QTimer
from PySide6.QtGui import QCursor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel

from qtapp.core.limit import LimitReached
from qtapp.core.players import Pace, Player
from qtapp.ui.exception_handler import ExceptionHandler
from qtapp.ui.screens.table.score_sheet import PIECES_ROLE, ScoreView
from qtapp.ui.widgets.second_click import GUARD_MS
from tests.positions import RUMMIKUB, quatrops, rummikub
from tests.ui.rummikub.tiles import rack, tile

ANA, BOB = Player(name="Ana"), Player(name="<b>Bob</b>")


def test_curtain_names_who_is_next_and_there_is_no_hand_behind_it(me):
    me.sit(rummikub("K1 K2", "B1 B2"), ANA, BOB, open_hands=False)
    assert (me.table.curtain.title.text(), rack(me)) == ("Ana, it is your turn", "")
    me.push(me.table.curtain)
    assert (me.table.curtain.isVisible(), rack(me)) == (False, "K1 K2")
    me.drag(tile(me, "K1"), ("rack", 1, 4))
    me.push("Draw a tile", twice=True)
    assert (me.table.curtain.isVisible(), rack(me)) == (False, "K2 K1 Y1")
    assert me.status.startswith("You drew a tile: yellow 1.")
    me.drag(tile(me, "Y1"), ("rack", 0, 7))
    me.push("Done: next player")
    assert (me.table.curtain.title.text(), rack(me)) == ("<b>Bob</b>, it is your turn", "")
    me.push(me.table.curtain)
    assert rack(me) == "B1 B2"
    me.push("Draw a tile")
    me.push("Done: next player")
    me.push(me.table.curtain)
    assert rack(me) == "K2 Y1 K1"


def test_no_label_takes_a_name_for_markup(me):
    me.sit(rummikub("K1", "B1"), BOB, ANA, open_hands=False)
    me.pick("Score sheet")
    labels = me.window.findChildren(QLabel)
    assert sum("<b>Bob</b>" in label.text() for label in labels) >= 2
    assert {label.textFormat() for label in labels} == {Qt.TextFormat.PlainText}


def test_clock_stands_still_behind_the_curtain_and_under_a_sheet(me):
    me.sit(rummikub("K1", "B1", turn_seconds=120), ANA, BOB, open_hands=False)
    clock = me.table.table.referee.clock
    assert not clock.is_running
    me.push(me.table.curtain)
    assert clock.is_running
    assert me.table.header.players.rows_model.rows[0].status == "Your turn · 2:00"
    me.pick("How to play")
    assert not clock.is_running
    me.key(Qt.Key.Key_Escape)
    assert clock.is_running


def test_log_lists_every_turn(me):
    me.sit(rummikub("K1", "B1 B2 B3 K9"), Player(), Player("expert"))
    me.push("Draw a tile")
    me.wait(lambda: me.board.client.is_my_turn)
    me.push("Log")
    assert [entry.text for entry in me.table.log.entries.rows] == [
        "You drew the highest tile, and start.",
        "You drew a tile.",
        "Expert played 3 tiles.",
    ]


@pytest.mark.parametrize("state", [rummikub("K1", "B1", table="R1-13, K2-6"), quatrops("3", "4")])
def test_log_covers_no_piece(me, state):
    board = me.sit(state)
    me.push("Log")
    log = QRectF(me.table.log.geometry().translated(-board.pos()))
    assert me.table.log.isVisible()
    assert board.scene.pieces_in(log) == ()


def test_moved_pieces_leave_no_trace_on_the_screen(me):
    me.sit(quatrops("3 7 9", "4"))
    QTest.qWait(20)
    me.push("Log")
    QTest.qWait(20)
    on_screen = me.window.screen().grabWindow(me.window.winId()).toImage()
    assert on_screen == me.window.grab().toImage().convertedTo(on_screen.format())


def test_round_ends_with_the_racks_turned_over_and_the_scores(me, qtmodeltester):
    me.sit(rummikub("R7", "B9 J", table="R4 R5 R6", rounds=2), ANA, BOB)
    me.double_click(tile(me, "R7"))
    me.push("End turn")
    me.wait(lambda: me.table.sheets.current)
    assert me.table.sheets.current.title.text() == "Ana wins the round!"
    model = me.table.sheets.current.findChild(ScoreView).model()
    assert [model.index(row, 1).data() for row in (0, 1)] == ["+34", "−34"]
    assert list(map(str, model.data(model.index(1, 0), PIECES_ROLE))) == ["B9", "J"]
    qtmodeltester.check(model)
    me.push("See the table")
    me.push("Score sheet")
    me.push("Next round")
    assert me.table.header.round.text() == "Round 2 of 2"


def test_giving_up_needs_a_confirmation(me):
    me.sit(rummikub("K1", "B1"))
    me.pick("Give up…")
    me.push("Keep playing")
    assert me.window.current is me.table
    me.pick("Give up…")
    me.push("Give up")
    assert (me.button("Play: Rummikub").isVisible(), me.table) == (True, None)


def test_sheet_keeps_clicks_and_shortcuts_from_the_table(me):
    me.sit(rummikub("K1 K2", "B1"))
    me.double_click(tile(me, "K1"))
    me.pick("Give up…")
    me.key(Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    me.push("Take back and draw")
    assert rack(me) == "K2"


def test_backing_out_of_a_new_game_finds_the_table_as_it_was(me):
    me.sit(rummikub("K1 K2", "B1"))
    me.double_click(tile(me, "K1"))
    me.pick("New game…")
    me.push("Back")
    assert (me.window.current, rack(me)) == (me.table, "K2")


@pytest.mark.parametrize("way_out", ["close", "new game"])
def test_leaving_while_a_bot_thinks_and_a_tile_moves_cancels_it(me, monkeypatch, way_out):
    thinking, stopped = Event(), Event()

    def think_for_ever(view, source, limit):
        thinking.set()
        try:
            while True:
                limit.spend(0)
        except LimitReached:
            stopped.set()
            return view.idle_move

    monkeypatch.setitem(RUMMIKUB.levels, "expert", think_for_ever)
    board = me.sit(rummikub("K1", "B1"), Player(), Player("expert"), pace=Pace.NORMAL, glides=True)
    match = me.table.table.referee.match
    me.push("Draw a tile")
    assert thinking.wait(5)
    assert not board.scene.is_still
    if way_out == "close":
        me.window.close()
    else:
        me.pick("New game…")
        me.window.current.seats.rows[1].kind.choose("tortoise")
        me.push("Start")
    assert stopped.wait(5)
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    QApplication.processEvents()
    assert len(match.log) == 2


@pytest.mark.qt_no_exception_capture
def test_unexpected_error_gets_a_calm_word_and_the_game_goes_on(me, monkeypatch, caplog):
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    me.sit(rummikub("K1", "B1"))
    handler = ExceptionHandler(me.window)
    QTimer.singleShot(0, lambda: 1 / 0)
    me.wait(lambda: handler.sheet)
    assert not me.reads("ZeroDivisionError")
    me.push("Copy the details")
    assert "ZeroDivisionError" in QApplication.clipboard().text()
    assert "ZeroDivisionError" in caplog.text
    me.push("Draw a tile")
    assert me.board.shown.view.counts == (2, 1)


def test_one_action_is_behind_a_commands_button_and_shortcut(me):
    me.sit(rummikub("K1 R7", "B1", table="R4-6"))
    button = me.board.buttons["commit"]
    entry = button.action
    assert (entry.isEnabled(), button.isEnabled()) == (False, False)
    me.double_click(tile(me, "R7"))
    assert (entry.isEnabled(), button.isEnabled()) == (True, True)
    with me.qtbot.waitSignal(entry.triggered):
        me.key(Qt.Key.Key_Return, Qt.KeyboardModifier.ControlModifier)


@pytest.mark.parametrize("key", [Qt.Key.Key_Space, Qt.Key.Key_Return])
def test_key_lifts_the_curtain_after_a_pause_and_a_click_on_the_table(me, key):
    me.sit(rummikub("K1 K2", "B1 B2"), ANA, BOB, open_hands=False)
    for _ in range(2):
        me.key(Qt.Key.Key_P, Qt.KeyboardModifier.ControlModifier)
        me.wait(lambda: QApplication.activeWindow() is (me.sheet or me.window))
    me.click(("table", 0, 3))
    me.key(key)
    assert rack(me) == "K1 K2"


@pytest.mark.parametrize("cover", ["sheet", "menu"])
def test_second_click_does_not_reach_what_a_sheet_or_the_menu_covered(me, cover, qtbot):
    draw = me.sit(rummikub("K1 K2", "B1 B2"), ANA, BOB).buttons["idle"]
    me.key(Qt.Key.Key_F1 if cover == "sheet" else Qt.Key.Key_F10)
    pointer = QCursor.pos()
    QCursor.setPos(draw.mapToGlobal(QPoint(14, draw.height() // 2)))
    (me.sheet or me.table.menu).close()
    QCursor.setPos(pointer)
    me.push(draw)
    assert me.state.turn == 0
    qtbot.wait(GUARD_MS + 100)
    me.push(draw)
    assert me.state.turn == 1


def test_second_click_on_draw_does_not_spend_the_next_turn(me, qtbot):
    state = rummikub("K1 K2", "B1 B2")
    draw, pointer = me.sit(state, ANA, Player("beginner")).buttons["idle"], QCursor.pos()
    QCursor.setPos(draw.mapToGlobal(QPoint(14, draw.height() // 2)))
    me.push(draw)
    QCursor.setPos(pointer)
    me.wait(lambda: me.board.client.is_my_turn and len(me.board.shown.log) == 3)
    me.push(draw)
    assert len(me.board.shown.log) == 3
    qtbot.wait(GUARD_MS + 100)
    me.push(draw)
    assert len(me.board.shown.log) > 3
