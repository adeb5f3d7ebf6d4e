from dataclasses import replace
from threading import Event, current_thread, main_thread

from PySide6.QtWidgets import QApplication

from qtapp.core.display import Mark
from qtapp.core.players import Pace
from qtapp.play.scheduler import stop_all_searches
from tests.positions import quatrops, rummikub
from tests.ui.rummikub.tiles import committed, rack, table, tile


def ask(me):
    me.push(me.board.buttons["hint"])
    me.wait(me.board.buttons["hint"].isEnabled)


def marked(me):
    zones = me.board.scene.zones.values()
    return [piece.text for zone in zones for piece in zone.model.rows if piece.mark is Mark.HINT]


def test_rummikub_hint_says_whether_then_which_then_makes_the_play_move_by_move(me):
    me.sit(rummikub("B4 Y13", "K1", table="K4-7, R4-7, Y1-3"))
    ask(me)
    assert (me.status, marked(me)) == ("You can play 1 tile.", [])
    me.push("With what?")
    assert (marked(me), rack(me)) == (["blue 4"], "B4 Y13")
    me.push("Show me")
    assert me.status.endswith("That set still has 3 tiles.")
    me.push("Next step")
    me.push("Next step")
    assert len(me.board.client.editor.state.history.past) == 3
    assert (rack(me), committed(me)) == ("Y13", "K4 K5 K6 K7, R4 R5 R6 R7, Y1 Y2 Y3")
    me.push("Undo")
    assert not me.board.buttons["commit"].isEnabled()
    me.push("Redo")
    me.push("End turn")
    assert me.board.shown.view.counts == (1, 1)
    assert (me.board.buttons["hint"].text(), marked(me)) == ("Hint", [])


def test_simplest_play_comes_first_and_a_better_one_on_request(me):
    me.sit(rummikub("R4 B7 B8 B9 Y13", "K1", table="K4 B4 Y4"))
    ask(me)
    me.push("With what?")
    me.push("Show me")
    assert me.status.startswith("Put the red 4 from your rack with")
    assert (rack(me), me.board.buttons["hint"].text()) == ("B7 B8 B9 Y13", "Better?")
    ask(me)
    assert "3" in me.status


def test_undo_interrupts_a_hint_and_gives_back_the_players_own_table(me):
    board = me.sit(rummikub("B4 Y13", "K1", table="K4-7, R4-7"), pace=Pace.NORMAL)
    me.wait(lambda: board.client.is_my_turn)
    me.drag(tile(me, "B4"), ("table", 3, 3))
    own = table(me)
    ask(me)
    me.push("With what?")
    me.push("Show me")
    me.push("Undo")
    board.client.frames.skip()
    assert table(me) == own


def test_quatrops_hints_begin_with_the_easiest_play_and_go_on_to_better_ones(me):
    me.sit(quatrops("14 20", "1", ops="+2 -1 x6 :4", target=22))
    said = []
    while not said or "Nothing is better" not in said[-1][0]:
        ask(me)
        said.append((me.status, me.sees("line")))
        if me.board.buttons["hint"].text() == "With what?":
            me.push("With what?")
            me.push("Show me")
        while me.board.buttons["hint"].text() == "Next step":
            me.push("Next step")
    assert said[0] == ("There is a play with 1 operation.", [])
    assert said[1] == ("There is a better play, with 4 operations.", ["20", "+2"])
    assert len(said[-1][1]) == 5


def test_hint_says_when_there_is_no_play(me):
    me.sit(rummikub("B4 Y13", "K1", opened=False))
    ask(me)
    assert me.status == "Your tiles make no opening yet."
    me.sit(quatrops("1", "2", ops="+1 -1 x1 :1", target=26))
    ask(me)
    assert me.status == "Nothing works with this draw: you have to pass."
    me.push("Pass")
    ask(me)
    assert me.status == "Nothing works with this draw: ask for a new one."


def test_hint_is_worked_out_in_another_thread_and_dropped_when_stale(me):
    board = me.sit(rummikub("K8 Y13", "K1", table="K4-7"))
    advise, go, threads = board.table.editors.hinter.advisor, Event(), []

    def slow(view, limit):
        threads.append(current_thread())
        advice = advise(view, type(limit)(10**6, seconds=60))
        go.wait(10)
        return advice

    board.table.editors.hinter = replace(board.table.editors.hinter, advisor=slow)
    me.push("Hint")
    me.push("Draw a tile")
    said = me.status
    go.set()
    stop_all_searches(QApplication.instance())
    QApplication.processEvents()
    assert threads[0] is not main_thread()
    assert (me.status, board.buttons["hint"].text()) == (said, "Hint")


def test_table_can_have_no_hints(me):
    me.visit("Rummikub")
    me.push("Rules and options")
    me.push("Hints")
    me.push("Start")
    assert not me.board.buttons["hint"].isVisible()
