"""What a screen reader gets, through Qt's accessibility interface."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent

from qtapp.core.players import Player
from tests.positions import quatrops, rummikub
from tests.ui.rummikub.tiles import tile

Role = QAccessible.Role
NAME = QAccessible.Text.Name


def walk(interface):
    if not interface.state().invisible:
        yield interface
        for index in range(interface.childCount()):
            child = interface.child(index)
            yield from walk(child)


def everything(me):
    return [
        (each.role(), each.text(NAME))
        for each in walk(QAccessible.queryAccessibleInterface(me.window))
    ]


@pytest.fixture
def announced(monkeypatch):
    said = []

    def listen(event):
        if isinstance(event, QAccessibleAnnouncementEvent):
            said.append(event.message())

    monkeypatch.setattr(QAccessible, "updateAccessibility", listen)
    return said


def test_zones_sets_and_pieces_have_names_and_roles(me):
    me.sit(rummikub("K1", "B1", table="R5-9, K9 B9 J"))
    assert set(everything(me)) >= {
        (Role.List, "Sets on the table"),
        (Role.Grouping, "the run red 5 to 9"),
        (Role.ListItem, "red 7, in the run red 5 to 9"),
        (Role.ListItem, "joker as red 9 or yellow 9, in the group of 9s"),
        (Role.List, "Your rack"),
        (Role.ListItem, "black 1"),
        (Role.ListItem, "Player 1, 1, Your turn"),
    }


def test_each_part_knows_its_parent_and_its_place_on_the_screen(me):
    me.sit(rummikub("K1", "B1", table="R5-7"))
    _, *parts = walk(QAccessible.queryAccessibleInterface(me.board.table_view))
    for part in parts:
        assert part.parent().child(part.parent().indexOfChild(part)).text(NAME) == part.text(NAME)
    assert parts[-1].rect().contains(me.window.mapToGlobal(me.spot(tile(me, "K1"))))


@pytest.mark.parametrize("language", ["fr"])
def test_cards_are_named_in_french(me):
    me.sit(quatrops("3", "9"))
    assert {(Role.List, "Le tirage"), (Role.ListItem, "joker :"), (Role.ListItem, "3")} <= set(
        everything(me)
    )


def test_every_button_and_field_has_a_name(me):
    for show in (
        me.window.go_home,
        me.window.flows.show_settings,
        lambda: me.sit(quatrops("3", "9")),
        lambda: me.table.commands.new_game.trigger(),
    ):
        show()
        controls = (Role.Button, Role.CheckBox, Role.SpinBox, Role.Slider, Role.ComboBox)
        assert [role for role, name in everything(me) if role in controls and not name] == []


def test_hidden_hand_is_hidden_from_a_screen_reader_too(me):
    def hears_tiles():
        return [name for _, name in everything(me) if name.startswith(("black", "blue"))]

    me.sit(rummikub("K1", "B1"), open_hands=False)
    assert hears_tiles() == []
    me.push(me.table.curtain)
    kept = list(walk(QAccessible.queryAccessibleInterface(me.board.table_view)))[-1]
    assert hears_tiles() == [kept.text(NAME)] == ["black 1"]
    me.pick("Pause")
    assert hears_tiles() == []
    me.push("Resume")
    me.push("Draw a tile")
    me.push("Done: next player")
    assert (hears_tiles(), kept.text(NAME)) == ([], "")


def test_turns_plays_and_refusals_are_announced(me, announced):
    me.sit(rummikub("K1", "B1 B2 B3 B9"), Player(), Player("expert"))
    me.push("Draw a tile")
    me.wait(lambda: me.board.client.is_my_turn)
    me.drag(tile(me, "B1", "table"), ("rack", 0, 5))
    assert announced[-2:] == [
        "Expert played 3 tiles. Your turn: play tiles, or draw.",
        "Only the tiles that you played this turn can go back to your rack.",
    ]


def test_cursor_is_the_focus_and_says_where_it_carries_a_tile(me, announced):
    me.sit(rummikub("K1 R7", "B1"))
    me.key(Qt.Key.Key_Right)
    me.key(Qt.Key.Key_Right)
    focus = QAccessible.queryAccessibleInterface(me.board.table_view).focusChild()
    assert (focus.text(NAME), focus.state().focused) == ("red 7", 1)
    me.key(Qt.Key.Key_Space)
    me.key(Qt.Key.Key_Up)
    assert announced[-1].startswith("Holding red 7, over Sets on the table, row 4")
