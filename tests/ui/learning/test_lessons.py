import pytest

from qtapp.games import GAMES
from qtapp.storage.settings import LANGUAGES
from qtapp.ui.registry import cover_of, teaching_of
from tests.positions import RUMMIKUB, quatrops
from tests.ui.quatrops.cards import lay
from tests.ui.rummikub.tiles import after, table, tile
from tests.ui.test_languages import cut_off


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", GAMES.values())
def test_every_lesson_is_solved_through_the_window(me, game):
    me.window.flows.learning.show_lesson(game)
    for lesson in teaching_of(game).lessons():
        assert (me.reads(lesson.idea), me.board.status.text()) == (True, lesson.task)
        assert cut_off(me.window) == []
        assert not me.screen.next_button.isVisible()
        me.make(game.read_move(me.board.shown.view, lesson.solution))
        assert me.screen.next_button.isVisible()
        assert cut_off(me.window) == []
        me.push(me.screen.next_button)
    assert me.screen.start_button.isVisible()


def test_splitting_and_freeing_a_joker_work_as_their_lessons_say(me):
    me.window.flows.learning.show_lesson(RUMMIKUB, 4)
    me.drag(tile(me, "Y5"), tile(me, "Y5", "table"))
    assert table(me) == "Y3 Y4 Y5, Y5 Y6 Y7"
    me.push("End turn")
    me.push("Next lesson")
    me.drag(tile(me, "K6"), tile(me, "J", "table"))
    me.drag(tile(me, "J", "table"), after(me, tile(me, "B11", "table")))
    me.push("End turn")
    assert me.status == "Well done!"


@pytest.mark.parametrize("name", GAMES)
def test_lessons_are_offered_once_and_the_game_waits_behind_them(me, name):
    title = cover_of(name).title
    me.play_alone(title)
    session = me.table.table
    me.push("Take the lessons")
    assert me.reads("Lesson 1 of")
    me.push("Back")
    assert me.screen.table is session
    assert me.reads("New to this game?")
    me.window.go_home()
    me.visit(title)
    me.push("Start")
    assert not me.reads("New to this game?")
    me.window.go_home()
    me.visit(title, "Lessons")
    assert me.reads("Lesson 1 of")


def test_offer_of_lessons_makes_way_once_a_piece_is_moved(me):
    me.sit(quatrops("7 9", "1"))
    me.table.offer_lessons(print)
    assert me.reads("New to this game?")
    lay(me, "7")
    assert not me.reads("New to this game?")
