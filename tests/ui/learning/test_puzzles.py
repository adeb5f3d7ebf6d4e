from datetime import date, datetime, timedelta

import pytest

from qtapp.core.coach import Grade
from qtapp.core.limit import Limit
from qtapp.core.players import Pace
from qtapp.core.questions import Position
from qtapp.games import GAMES
from qtapp.learning.progress import Missed, Solved
from qtapp.learning.puzzles import Puzzle
from qtapp.storage.settings import SETTINGS
from qtapp.ui.navigation.main_window import MainWindow
from qtapp.ui.registry import cover_of
from tests.positions import QUATROPS, RUMMIKUB
from tests.records import (
    add_record,
    puzzles_of,
)
from tests.ui.rummikub.tiles import after, table, tile
from tests.ui.test_languages import cut_off


def choose(me, game, title):
    me.window.go_home()
    me.visit(cover_of(game.name).title, "Puzzles")
    me.push(title)
    me.wait(lambda: me.sheet or hasattr(me.screen, "board"))
    if me.sheet:
        me.push("The computer")


@pytest.mark.parametrize("title", ["Puzzle of the day", "Easy", "Hard"])
@pytest.mark.parametrize("game", GAMES.values())
def test_solved_puzzle_is_counted(me, game, title, monkeypatch):
    monkeypatch.setattr("qtapp.ui.navigation.puzzle_flow.PUZZLES_PER_GRADE", 1)
    choose(me, game, title)
    me.make(game.advise(me.board.shown.view, Limit()))
    assert me.status == "Well done!"
    assert [(each.game, each.helped) for each in puzzles_of("").puzzles] == [(game.name, False)]
    me.push("Back")
    assert me.reads("★★★" if "day" in title else "1 solved")


@pytest.fixture
def own_turn(me):
    position = Position({"table": "R4-6", "rack": "R3 R7 J"}, {"opened": True}, {})
    missed = (
        Missed("m", "rummikub", position, 3),
        Missed("bad", "rummikub", Position({}, {}, {}), 1),
    )
    add_record("Zoé", missed=missed)
    choose(me, RUMMIKUB, "From my own games")


@pytest.mark.parametrize("order", ["R7 J R3", "J R3 R7"])
def test_any_legal_solution_counts_and_a_smaller_play_does_not(me, own_turn, order):
    for count, name in enumerate(order.split(), 1):
        me.drag(tile(me, name), after(me, tile(me, "R5", "table")))
        assert me.status.startswith(f"That plays {count}" if count < 3 else "All is in order")
        me.push("End turn")
        assert me.status.startswith(f"That plays {count} of the 3" if count < 3 else "Well done")
    assert [each.id for each in puzzles_of("Zoé").missed] == ["bad"]


def test_turn_solved_with_a_hint_comes_back_even_after_closing(me, own_turn, qtbot):
    me.push("Hint")
    me.wait(lambda: me.status == "Use the pieces that have a green ring.")
    me.window.close()
    me.window = MainWindow()
    qtbot.addWidget(me.window)
    me.window.show()
    choose(me, RUMMIKUB, "From my own games")
    me.make(RUMMIKUB.advise(me.board.shown.view, Limit()))
    profile = puzzles_of("Zoé")
    assert (len(profile.missed), profile.puzzles[0].helped) == (2, True)


def test_work_outlives_the_settings_and_a_new_language(me, own_turn):
    me.drag(tile(me, "R7"), after(me, tile(me, "R5", "table")))
    me.window.flows.show_settings()
    SETTINGS.change(language="fr")
    me.push("Retour")
    assert table(me) == "R4 R5 R6 R7"
    me.push("Annuler")
    assert table(me) == "R4 R5 R6"


def test_board_follows_the_size_of_the_window(me, own_turn):
    for size in ((1920, 1080), (1024, 560)):
        me.window.resize(*size)
        assert cut_off(me.window) == []
        assert me.board.width() == size[0]
        assert me.board.input.private_area.right() > 0.98 * size[0]


@pytest.mark.parametrize(
    ("seconds", "is_hinted", "reward"),
    [(65, False, "★★★ · 1:05"), (181, False, "★★☆ · 3:01"), (5, True, "★☆☆ · 0:05")],
)
def test_daily_puzzle_has_a_time_stars_and_a_streak(me, seconds, is_hinted, reward):
    days = [date.today() - timedelta(back) for back in (1, 2, 4)]
    solved = tuple(
        Solved(str(Puzzle.of_the_day(day)), datetime.now(), "quatrops", False) for day in days
    )
    add_record("", puzzles=solved)
    me.window.go_home()
    assert me.reads("2 days in a row")
    for spent in (seconds, 1):
        choose(me, QUATROPS, "Puzzle of the day")
        session = me.board.table
        if is_hinted:
            session.editors.hinted.emit()
        session.referee.seconds = spent
        session.referee.submit(0, 1, QUATROPS.advise(me.board.shown.view, Limit()))
        assert me.reads(f"{reward} · 3 days in a row")
        me.push("Back")


def test_hint_in_a_half_built_puzzle_gives_a_clue_and_then_solves_it(me):
    position = Position({"table": "K7 J Y7, Y4-7", "rack": "B4 B6 B7 Y8"}, {"opened": True}, {})
    missed = (Missed("m", "rummikub", position, 4),)
    add_record("Zoé", missed=missed)
    SETTINGS.change(pace=Pace.INSTANT)
    choose(me, RUMMIKUB, "From my own games")
    me.drag(tile(me, "B4"), ("table", 3, 9))
    me.push("Hint")
    me.wait(lambda: me.board.buttons["hint"].text() == "Show me")
    while me.board.client.editor.state.hint:
        me.push(me.board.buttons["hint"])
    me.push("End turn")
    assert me.status == "Well done!"


def test_person_is_asked_once_whether_they_work_in_their_head(me):
    me.visit("Rummikub", "Puzzles")
    me.screen.graded_requested.emit(QUATROPS, Grade.EASY)
    me.wait(lambda: me.sheet)
    me.push("I do, in my head")
    first = me.board.table
    me.push("Another puzzle")
    me.wait(lambda: me.board.table is not first)
    assert (me.sheet, me.board.shown.in_head) == (None, True)
