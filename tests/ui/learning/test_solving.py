import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from qtapp.core.questions import Position
from qtapp.games import GAMES
from qtapp.storage.settings import LANGUAGES
from tests.positions import CROWDED, QUATROPS, RUMMIKUB
from tests.ui.rummikub.tiles import rack, table
from tests.ui.test_languages import cut_off


def click_in(me, field, names):
    me.screen.parts[field].line.setFocus()
    for name in names.split(", "):
        me.push(name)


def step_through(me):
    me.push(me.screen.solve_button)
    me.wait(lambda: "…" not in me.screen.verdict.text())
    while me.screen.next_button.isEnabled():
        me.push(me.screen.next_button)


def test_tiles_are_clicked_in_and_the_play_is_shown_step_by_step(me):
    me.visit("Rummikub", "Help with a real game")
    me.push("Enter the tiles by hand")
    click_in(me, "table", "red 4, red 5, red 6, black 7, blue 7, yellow 7, black 1")
    tray = me.screen.parts["table"].tray
    QTest.mouseClick(tray, Qt.MouseButton.LeftButton, pos=tray.rects()[2, 0].center().toPoint())
    click_in(me, "rack", "red 7, red 8, black 13")
    assert me.screen.position.texts == {
        "table": "red 4 red 5 red 6; black 7 blue 7 yellow 7",
        "rack": "red 7 red 8 black 13",
    }
    step_through(me)
    assert sorted(table(me).split(", ")) == ["K7 B7 Y7", "R4 R5 R6 R7 R8"]
    assert (rack(me), me.status) == ("K13", "Put the red 8 from your rack with the run red 4 to 7.")
    me.push("Previous step")
    assert rack(me) == "K13 R8"
    me.push("Back")
    assert me.screen.position.text("rack") == "red 7 red 8 black 13"


@pytest.mark.parametrize("language", ["fr"])
def test_muddled_table_is_marked_and_put_back_in_the_players_words(me):
    me.window.flows.solver.enter_table(RUMMIKUB, Position({"table": "K1-3; R6 Y13; R4 R5"}, {}, {}))
    part = me.screen.parts["table"]
    assert part.tray.faulty == [1, 2]
    me.push("Remettre la table en ordre")
    me.wait(lambda: me.reads("un 13 jaune en trop"))
    part.line.setText("K1-3; R6; R4 R5")
    me.push("Remettre la table en ordre")
    me.wait(lambda: not part.tray.faulty)
    assert part.line.text() == "1 noir 2 noir 3 noir; 4 rouge 5 rouge 6 rouge"


def test_box_is_kept_after_the_settings(me):
    me.window.flows.solver.enter_table(RUMMIKUB)
    me.screen.rules.fields["box"].setFocus()
    me.key(Qt.Key.Key_End)
    me.window.flows.show_settings()
    me.push("Back")
    assert me.screen.position.rules["box"] == 160


def test_cards_are_clicked_in(me):
    me.window.flows.solver.enter_table(QUATROPS)
    click_in(me, "hand", "7, +1, ×3, +2, −5, ÷2")
    click_in(me, "target", "12, 11")
    step_through(me)
    assert me.sees("line") == ["7", "+2", "×3", "−5", "÷2"]


def test_fullest_table_and_a_rack_with_no_play_are_solved(me):
    me.window.flows.solver.enter_table(
        RUMMIKUB, Position({"table": CROWDED, "rack": "J J J J"}, {}, {"box": 160})
    )
    step_through(me)
    assert rack(me) == ""
    me.window.flows.solver.enter_table(RUMMIKUB, Position({"rack": "k1 r5"}, {}, {}))
    step_through(me)
    assert me.status == "None of your tiles can be played this turn."


@pytest.mark.parametrize(
    ("game", "texts", "words"),
    [
        (RUMMIKUB, {"table": "R4 R5", "rack": "J"}, "no set: red 4, red 5. Needs one more tile."),
        (RUMMIKUB, {"rack": "R4 R4 R4"}, "red 4: you have entered 3, and this box has only 2."),
        (RUMMIKUB, {"rack": "<b>{x}"}, "“<b>{x}” is no tile"),
        (RUMMIKUB, {"rack": "R7-3"}, "“R7-3” is no tile"),
        (RUMMIKUB, {}, "Enter the tiles of your rack."),
        (QUATROPS, {}, "Enter your cards"),
        (QUATROPS, {"hand": "300"}, "“300” is no card"),
        (QUATROPS, {"hand": "3", "ops": "+9"}, "“+9” is no operation"),
        (QUATROPS, {"hand": "3", "ops": "+2 +3"}, "one operation of each colour"),
        (QUATROPS, {"hand": "3", "ops": "+2 -5 x3 :J"}, "the one number to reach"),
    ],
)
def test_impossible_entry_is_explained(me, game, texts, words):
    me.window.flows.solver.enter_table(game, Position(texts, {}, {}))
    me.push("Find the best play")
    assert me.reads(words)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", GAMES.values())
def test_entry_screen_fits_the_smallest_window(me, game):
    me.window.flows.solver.enter_table(game, Position({"rack": "?" * 99, "hand": "?" * 99}, {}, {}))
    me.push(me.screen.solve_button)
    assert cut_off(me.window) == []
