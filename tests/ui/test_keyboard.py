"""Both games, from the home screen to the score sheet, with key events alone."""

from random import Random

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from qtapp.core.display import Place
from qtapp.core.limit import Limit
from qtapp.core.players import Pace, Player
from qtapp.core.setup import Setup
from qtapp.games.quatrops import state as cards
from qtapp.games.quatrops.notation import write_play
from qtapp.games.rummikub import state as tiles
from qtapp.storage.settings import SETTINGS
from qtapp.ui.app import prepare
from tests.positions import QUATROPS, RUMMIKUB, quatrops, rummikub
from tests.ui.person import PLAIN
from tests.ui.rummikub.tiles import after, draft_of, rack, room_for, table

Key, CTRL, SHIFT = Qt.Key, Qt.KeyboardModifier.ControlModifier, Qt.KeyboardModifier.ShiftModifier


def type_in(text):
    for character in text:
        if character.isascii():
            QTest.keyClicks(QApplication.focusWidget(), character)
        else:
            event = QKeyEvent(
                QEvent.Type.KeyPress, Key.Key_unknown, Qt.KeyboardModifier(0), character
            )
            QApplication.sendEvent(QApplication.focusWidget(), event)


def tab_to(me, name):
    for _ in range(40):
        focus = QApplication.focusWidget()
        if name in (focus.accessibleName(), getattr(focus, "text", str)()):
            return
        me.key(Key.Key_Tab)
    pytest.fail(f"Tab never reaches {name}")


def steer(me, goal):
    """Press arrows until the cursor is at a place."""
    cursor, zones = me.board.table_view.keyboard, me.board.scene.zones
    if not cursor.is_shown:
        me.key(Key.Key_Right)
    for _ in range(80):
        if cursor.place == goal:
            return
        here, there = (
            zones[zone].rect(row, column).center() for zone, row, column in (cursor.place, goal)
        )
        if abs(there.y() - here.y()) > 5:
            me.key(Key.Key_Down if there.y() > here.y() else Key.Key_Up)
        else:
            me.key(Key.Key_Right if there.x() > here.x() else Key.Key_Left)
    pytest.fail(f"the arrows never reach {goal}, from {cursor.place}")


def carry(me, key, goal):
    me.board.scene.flush()
    steer(me, me.board.scene.places()[key])
    me.key(Key.Key_Space)
    steer(me, Place(*goal))
    me.key(Key.Key_Space)


def play_tiles(me, move):
    if not isinstance(move, tiles.Play):
        me.key(Key.Key_D, CTRL)
        return
    for first, *others in move.table:
        draft = draft_of(me)
        if {first, *others} not in map(set, draft.move.table):
            carry(me, first.id, room_for(me, [first, *others]))
            for each in others:
                carry(me, each.id, after(me, first.id))
    me.key(Key.Key_Return, CTRL)


def play_cards(me, move):
    if isinstance(move, cards.Play):
        type_in(write_play(move.card.number, move.steps).replace("J", ""))
        me.key(Key.Key_Return)
    else:
        me.key(Key.Key_D if move == cards.Pass() else Key.Key_R, CTRL)


@pytest.mark.parametrize(
    ("game", "title", "play"),
    [(RUMMIKUB, "Rummikub", play_tiles), (QUATROPS, "Quatr’Opérations", play_cards)],
)
@pytest.mark.slow
def test_game_is_played_from_launch_to_score_with_no_mouse(me, game, title, play):
    SETTINGS.change(pace=Pace.INSTANT, reduce_motion=True)
    for name in (f"More {title}", "Set a table"):
        tab_to(me, name)
        me.key(Key.Key_Return)
    if game is QUATROPS:
        tab_to(me, "In my head")
        me.key(Key.Key_Space)
    tab_to(me, "Rules and options")
    me.key(Key.Key_Space)
    tab_to(me, "Deal no.")
    type_in("11")
    tab_to(me, "Start")
    me.key(Key.Key_Space)
    while (
        me.wait(lambda: me.board.client.is_my_turn or me.table.sheets.current)
        or not me.table.sheets.current
    ):
        state_id = me.table.table.referee.state_id
        play(me, game.levels["expert"](me.board.shown.view, Random(0), Limit()))
        assert me.table.table.referee.state_id != state_id, me.status
    assert me.table.sheets.current.title.text() == "You beat Camo!"
    tab_to(me, "Home")
    me.key(Key.Key_Return)
    assert me.table is None


def test_enter_sends_a_tile_and_shift_space_carries_a_train_which_esc_lets_go(me):
    me.sit(rummikub("K1 R7 R8 R9", "B1"))
    me.key(Key.Key_Right)
    me.key(Key.Key_Return)
    assert (rack(me), table(me)) == ("R7 R8 R9", "K1")
    me.key(Key.Key_Space, SHIFT)
    me.key(Key.Key_Up)
    me.key(Key.Key_Escape)
    assert (rack(me), me.board.table_view.keyboard.held, me.is_at_rest()) == ("R7 R8 R9", (), True)
    me.key(Key.Key_Space, SHIFT)
    me.key(Key.Key_Up)
    me.key(Key.Key_Space)
    assert (rack(me), table(me)) == ("", "K1, R7 R8 R9")


def test_curtain_is_lifted_with_a_key(me):
    me.sit(rummikub("K1", "B1"), open_hands=False)
    for seen in ("K1", "B1"):
        me.key(Key.Key_Space)
        assert rack(me) == seen
        me.key(Key.Key_D, CTRL)
        me.key(Key.Key_Return, CTRL)


@pytest.mark.parametrize(
    "typed", ["7 +2 x3 -5 :2", "7+2*3-5/2", "7+x-:2", 'è+é*"-(:é', "((7+2)*3-5)/2 = 11"]
)
def test_calculation_is_typed_in_any_usual_way_and_on_azerty(me, typed):
    me.sit(quatrops("3 7 17", "9"))
    type_in(typed)
    assert me.sees("line") == ["7", "+2", "×3", "−5", "joker ÷2"]


@pytest.mark.parametrize(
    ("typed", "line"),
    [("(7+2)*3", ["7", "+2", "×3"]), ("(+é", ["5", "+2"]), ("!:§", ["8", "joker ÷6"])],
)
def test_bracket_is_a_five_only_on_azerty_and_its_six_and_eight_are_digits(me, typed, line):
    me.sit(quatrops("5 7 8", "9"))
    type_in(typed)
    assert me.sees("line") == line


def test_brackets_that_would_change_the_order_are_refused(me):
    me.sit(quatrops("5 7", "9"))
    type_in("7+(2*3) - 5")
    assert (me.sees("line"), "left to right" in me.status) == ([], True)
    type_in("7+2")
    assert me.sees("line") == ["7", "+2"]


def test_typed_card_is_one_of_the_hand_and_an_operation_one_of_the_draw(me):
    me.sit(quatrops("1 17 20", "9"))
    type_in("17")
    assert me.sees("line") == ["17"]
    me.key(Key.Key_Backspace)
    type_in("25")
    assert (me.sees("line"), me.status) == ([], "You have no 25.")
    type_in("20+4")
    assert (me.sees("line"), me.status) == (["20", "+2"], "This draw has +2.")


def test_results_are_typed_too_by_a_player_who_works_in_their_head(me):
    board = me.sit(quatrops("7", "9", target=22), Player(in_head=True), Player())
    type_in("7 +2 = 9 x3 = 27 -5 = 22")
    me.key(Key.Key_Return)
    assert board.buttons["commit"].isEnabled()


def test_sheet_lists_every_key_and_f10_is_the_menu_and_f11_full_screen(me):
    me.sit(rummikub("K1", "B1"))
    me.key(Key.Key_F1)
    me.push("Playing with the keyboard")
    assert all(map(me.reads, ("Ctrl+D", "Draw a tile", "Ctrl+Return", "Ctrl+I", "Ctrl+L", "F11")))
    me.key(Key.Key_Escape)
    me.key(Key.Key_F10)
    assert me.table.menu.isVisible()
    assert me.table.menu.height() <= me.window.height()
    me.table.menu.close()
    me.window.activateWindow()
    me.wait(me.window.isActiveWindow)
    me.key(Key.Key_F11)
    assert me.window.isFullScreen()


@pytest.mark.parametrize("closer", [Key.Key_Escape, Key.Key_Return])
@pytest.mark.parametrize(
    ("key", "modifier"),
    [(Key.Key_F1, PLAIN), (Key.Key_F1, SHIFT), (Key.Key_F2, PLAIN), (Key.Key_P, CTRL)],
)
def test_every_sheet_opens_and_closes_by_keys_and_gives_the_focus_back(me, key, modifier, closer):
    me.sit(rummikub("K1", "B1"))
    me.key(key, modifier)
    assert me.sheet is me.sheet is not None
    me.key(Key.Key_Tab)
    me.key(closer)
    assert (me.sheet, me.board.table_view.hasFocus()) == (None, True)


def test_home_opens_with_the_focus_on_the_first_game(me):
    setup = Setup(RUMMIKUB, (Player(), Player()))
    me.window.flows.tables.play(setup, setup.new_match(1))
    me.window.go_home()
    assert QApplication.focusWidget().accessibleName() == "Continue: Rummikub"


def test_tab_reaches_buttons_even_where_the_system_stops_only_at_text_fields(me, qapp):
    qapp.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusTextControls)
    prepare(qapp, "en")
    me.visit("Rummikub")
    for name in ("Back", "Start"):
        tab_to(me, name)
    assert QApplication.focusWidget().text() == "Start"
