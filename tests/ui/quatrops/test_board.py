import pytest
from PySide6.QtCore import Qt

from qtapp.core.display import Mark
from qtapp.core.match import Match
from qtapp.core.players import Pace, Player
from qtapp.core.setup import Setup
from qtapp.games.quatrops.state import Redrew
from qtapp.ui.quatrops.layout import BoardLayout
from tests.positions import QUATROPS, quatrops
from tests.ui.quatrops.cards import card, lay
from tests.ui.test_keyboard import type_in


def test_line_is_built_by_drag_two_clicks_or_a_double_click(me):
    me.sit(quatrops("3 7", "9"))
    me.double_click(card(me, "+2", "draw"))
    me.click(card(me, "×3", "draw"))
    me.click(("line", 0, 2))
    me.drag(card(me, "7", "hand"), ("line", 0, 3))
    assert me.sees("line") == ["7", "+2", "×3"]
    assert me.status == "That makes 27, and you need 11."
    assert not me.board.buttons["commit"].isEnabled()


def test_cards_are_reordered_swapped_and_taken_back(me):
    me.sit(quatrops("3 7", "9"))
    lay(me, "7", "+2", "×3", "−5")
    me.drag(card(me, "−5", "line"), ("line", 0, 1))
    me.drag(card(me, "+2", "line"), ("draw", 0, 3))
    me.drag(card(me, "3", "hand"), ("line", 0, 0))
    assert (me.sees("line"), me.sees("hand")) == (["3", "−5", "×3"], ["7"])
    me.push("Reset")
    assert (me.sees("line"), len(me.sees("draw"))) == ([], 4)


def test_number_on_the_table_cannot_be_lifted(me):
    me.sit(quatrops("3 7", "9"))
    me.drag(card(me, "11", "target"), ("line", 0, 0))
    assert (me.sees("line"), me.sees("target")) == ([], ["11"])


def test_joker_asks_for_its_value_which_can_be_changed(me):
    me.sit(quatrops("3 7", "9"))
    lay(me, "7", "+2", "×3", "−5", "joker ÷")
    assert me.status == "Choose the joker’s value."
    me.push("4")
    assert me.status == "22 ÷ 4 does not make a whole number. Try another order!"
    me.click(card(me, "joker ÷4", "line"))
    me.push("2")
    me.push("Play")
    assert me.sees("target") == ["7"]
    assert "Player 1 made 11 from 7 (+2, ×3, −5, ÷2). Player 2 misses a turn." in me.status


def test_step_below_zero_says_so(me):
    me.sit(quatrops("3 7", "9"))
    lay(me, "3", "−5")
    assert me.status == "3 − 5 would go below zero. Try another order!"


def test_card_taken_from_the_stock_is_marked(me):
    me.sit(quatrops("9 7", "1", ops="+2 -5 x3 :4"), Player(), Player("beginner"), pace=Pace.SLOW)
    lay(me, "9", "+2")
    me.push("Play")
    hand = me.board.scene.zones["hand"].model.rows
    assert {each.text: each.mark for each in hand} == {"7": Mark.NONE, "20": Mark.NEWS}


def test_in_my_head_asks_for_each_result_and_gives_a_slip_another_try(me):
    board = me.sit(quatrops("3 7", "9", target=27), Player(in_head=True), Player())
    lay(me, "7", "+2", "×3")
    assert (me.status, board.buttons["commit"].isEnabled()) == ("What is 7 + 2?", False)
    me.push("8")
    me.push("OK")
    assert me.status == "No, it is not 8.\nTry again!\nWhat is 7 + 2?"
    me.push("9")
    me.push("OK")
    assert me.status == "Well done! 7 + 2 = 9.\nWhat is 9 × 3?"
    assert not board.buttons["commit"].isEnabled()
    for key in (Qt.Key.Key_2, Qt.Key.Key_6, Qt.Key.Key_Backspace, Qt.Key.Key_7, Qt.Key.Key_Return):
        me.key(key)
    assert (me.status, board.buttons["commit"].isEnabled()) == (
        "Well done! 9 × 3 = 27.\nThat makes 27. You can play!",
        True,
    )


@pytest.mark.parametrize(
    ("number", "operation", "aid", "told"),
    [
        ("14", "×6", "Work out 10 × 6 and 4 × 6, and add them.", "14 × 6 = 84."),
        ("7", "×6", "Work out 7 × 3 and 7 × 3, and add them.", "7 × 6 = 42."),
        ("20", "×6", "Work out 2 × 6. That is how many tens.", "20 × 6 = 120."),
        ("8", "+5", "Start at 8 on the line, and count on 5.", "8 + 5 = 13."),
        ("8", "−3", "Start at 8 on the line, and count back 3.", "8 − 3 = 5."),
        ("24", "÷4", "Which number, times 4, makes 24?", "24 ÷ 4 = 6."),
    ],
)
def test_second_slip_gets_help_and_the_result_comes_only_when_asked_for(
    me, number, operation, aid, told
):
    board = me.sit(quatrops(number, "9", ops="+5 -3 x6 :4"), Player(in_head=True), Player())
    lay(me, number, operation)
    for _ in range(4):
        me.push("0")
        me.push("OK")
    display = board.client.display()
    assert (aid in me.status, display.notes[0].result) == (True, None)
    assert (int(number) in display.number_line) == ("line" in aid)
    me.push("Tell me")
    assert me.status.splitlines()[0] == told
    assert sorted(board.client.editor.state.figures.values()) == [1, 1]


def test_table_can_say_that_there_is_no_play_and_that_is_no_help(me):
    state = quatrops("1", "2", ops="+1 -1 x1 :1", target=26)
    setup = Setup(QUATROPS, (Player(), Player("casual")), pace=Pace.INSTANT, says_no_play=True)
    me.play(setup, Match(QUATROPS, state.rules, 2, 1, state))
    assert me.status.endswith("Nothing works with this draw: you have to pass.")
    assert not me.table.table.extras.helped


def test_persons_calculation_is_played_out_before_the_curtain_falls(me):
    board, said = me.sit(quatrops("7 9", "1", target=27), open_hands=False, pace=Pace.FAST), []
    me.push(me.table.curtain)
    lay(me, "7", "+2", "×3")
    board.signals.changed.connect(lambda: said.append((me.status, board.client.curtain.awaited)))
    me.push("Play")
    me.wait(lambda: board.client.curtain.awaited is not None)
    assert ("Player 1 plays the 7.\n7 + 2 = 9,    9 × 3 = 27", None) in said
    assert board.client.curtain.awaited == 1


def test_score_sheet_has_each_childs_sums_and_best_calculation(me):
    me.sit(quatrops("7", "1", target=22), Player(name="Zoé", in_head=True), Player("casual"))
    type_in("7 +2 = 8 = 9 = x3 = 27 -5 = 22 =")
    me.push("Play")
    me.table.sheets.show_scores()
    sums = "7 + 2 = 9, 9 × 3 = 27, 27 − 5 = 22".replace(" ", "\xa0").replace(",\xa0", ", ")
    assert me.reads(f"Zoé — 2 sums of 3 right first time · the best calculation was {sums}")


def test_double_click_on_a_digit_types_it_twice(me):
    board = me.sit(quatrops("9", "9"), Player(in_head=True), Player())
    lay(me, "9", "+2")
    me.push("1", twice=True)
    assert board.client.editor.state.entry == "11"


def test_after_a_pass_the_draw_is_kept_or_changed_once(me):
    board = me.sit(quatrops("3", "9 12"))
    drawn = me.sees("draw")
    assert not board.buttons["new-draw"].isVisible()
    me.push("Pass")
    assert me.sees("hand") == ["9", "12"]
    me.push("Keep this draw")
    assert (me.sees("draw"), board.buttons["new-draw"].isVisible()) == (drawn, False)
    me.push("Pass")
    me.push("New draw")
    assert me.state.last == Redrew(0)
    assert me.sees("draw") != drawn
    assert not board.buttons["new-draw"].isVisible()


def test_computers_calculation_is_laid_out_step_by_step(me):
    state = quatrops("1", "7 25", ops="+2 -5 x3 :2")
    board = me.sit(state, Player(), Player("expert"), pace=Pace.FAST)
    me.push("Pass")
    for count in range(1, 6):
        me.wait(lambda count=count: len(me.sees("line")) == count)
    assert not board.client.is_my_turn
    assert me.status.startswith("Expert plays the ")
    assert me.status.endswith(" = 11")


@pytest.mark.parametrize(("language", "shown"), [("en", "÷4"), ("fr", ":4")])
def test_division_is_written_as_each_language_teaches_it(me, shown):
    me.sit(quatrops("3", "9", ops="+2 -5 x3 :4"))
    assert me.sees("draw")[-1] == shown


@pytest.mark.parametrize(("width", "height", "scale"), [(1024, 440, 0.8), (1920, 980, 1.3)])
def test_two_lines_of_status_and_the_keypad_lie_between_the_line_and_the_hand(width, height, scale):
    layout = BoardLayout(width, height, scale)
    assert layout.rewards.bottom() < layout.status.top() < layout.keys.top() - 53 * scale
    assert min(key.width() for key in layout.keypad([1] * 12 + [1.5])) >= 44
