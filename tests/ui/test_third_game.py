"""A game with none of the optional parts, in the window and on the command line."""

import json
from pathlib import Path

import pytest

from qtapp.cli import main
from qtapp.core.players import Pace
from qtapp.storage.settings import SETTINGS
from qtapp.ui.widgets.buttons import Button
from tests import toy as toy_module
from tests.records import (
    games_of,
)
from tests.toy import playable

pytestmark = pytest.mark.usefixtures("toy")


def test_toy_game_is_small():
    assert len(Path(toy_module.__file__).read_text().splitlines()) < 300


def test_toy_game_is_played_saved_and_recorded_in_the_window(me):
    SETTINGS.change(pace=Pace.INSTANT, reduce_motion=True)
    me.window.resize(1440, 900)
    me.window.go_home()
    me.visit("Climb")
    assert me.reads("Hare — Hasty.")
    me.window.current.deal.setText("1")
    me.push("Start")
    assert list(me.board.names) == ["You", "Hare"]
    me.drag(lowest := playable(me.board.shown.view)[0], ("pile", 0, 1))
    me.pick("Home")
    me.push("Continue: Climb")
    assert me.sees("pile") == [str(lowest)]
    me.push("Undo")
    while me.wait(lambda: me.board.client.is_my_turn or me.sheet) or not me.sheet:
        if numbers := playable(me.board.shown.view):
            me.drag(numbers[0], ("pile", 0, 1))
        me.push("Lay it" if numbers else "Pass")
    assert "Review" not in [button.text() for button in me.sheet.buttons]
    assert [(each.game, each.against) for each in games_of("")] == [("climb", "hare")]
    me.push("Home")
    me.push("My progress")
    assert me.reads("Games won")


def test_optional_part_is_not_offered_for_a_game_that_lacks_it(me):
    def offered():
        buttons = filter(Button.isVisible, me.window.current.findChildren(Button))
        return {each.accessibleName() or each.text() for each in buttons} - {"Back"}

    me.window.go_home()
    me.push("More Climb")
    assert offered() == {"Set a table"}
    for text in ("Back", "Play together", "Climb"):
        me.push(text)
    assert offered() >= {"Around this screen"}
    assert not offered() & {"Host a table", "Play with phones"}


def test_command_line_takes_the_toys_levels_and_names_what_it_lacks(capsys, tmp_path):
    arena = f"arena climb --seats hare,tortoise --games 2 --jobs 1 --json --save {tmp_path}"
    assert main(arena.split()) == 0
    assert json.loads(capsys.readouterr().out)["seats"][1]["level"] == "tortoise"
    for command, cause in (
        (["review", str(next(tmp_path.glob("*.tablee")))], "climb has no reviews"),
        (["host", "climb"], "climb cannot be played across a network"),
        (["solve", "climb"], "invalid choice"),
    ):
        assert main(command) == 2
        assert cause in capsys.readouterr().err
