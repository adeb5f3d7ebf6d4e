"""A screen can be thrown away, and a game saved and reopened, at any moment with nothing lost."""

import json
from pathlib import Path
from random import Random

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

from qtapp.core.display import Message
from qtapp.core.players import Pace, Player
from qtapp.core.setup import Setup
from qtapp.games import GAMES
from qtapp.storage.saved_games import saved_games
from qtapp.storage.settings import SETTINGS
from tests.core.test_record import retyped
from tests.gestures import random_gesture
from tests.positions import quatrops, rummikub
from tests.ui.quatrops.cards import lay
from tests.ui.rummikub.tiles import rack, table, tile
from tests.ui.test_saving import come_back, deal, first_in, idle, places

SAMPLES = Path(__file__).parent.parent / "samples"
TABLES = {
    "rummikub": ((Player(), Player("expert")), {"opening": 0}),
    "quatrops": ((Player(in_head=True), Player("casual"), Player()), {"negatives": True}),
    "climb": ((Player(), Player("hare")), {"rounds": 20}),
}


def on_screen(me):
    """The client's display, and all that the board makes of it."""
    board = me.board
    models = {name: model.rows for name, model in board.models.items()}
    actions = [(each.text(), each.isEnabled()) for each in board.actions() if each.isVisible()]
    return board.client.display(), models, board.outlines.rows, actions, me.status


def reopen(me):
    me.window.go_home()
    me.window.open_file((saved_games(finished=False) or saved_games(finished=True))[0])


def play(me, name, seed, interruptions):
    setup = Setup(GAMES[name], *TABLES[name], Pace.INSTANT)
    me.play(setup, setup.new_match(seed))
    source, whim, seen = Random(seed), Random(-seed), []

    def settle():
        me.wait(
            lambda: (
                me.board.client.is_my_turn
                or me.board.client.curtain.awaited is not None
                or me.state.outcome
            )
        )
        me.table.client.lift_curtain()
        me.table.client.frames.skip()

    while settle() or (len(seen) < 120 and not me.state.outcome):
        if interruptions and whim.random() < 0.2:
            whim.choice(interruptions)()
            settle()
        seen.append(on_screen(me))
        client = me.table.client
        gesture = random_gesture(client.display(), source)
        client.handle(gesture)
        me.wait(lambda client=client: Message("searching") not in client.display().messages)
    me.window.go_home()
    for path in saved_games(finished=False):
        path.unlink()
    return seen


@pytest.mark.parametrize("seed", [1, 2])
@pytest.mark.parametrize("name", TABLES)
def test_random_gestures_give_the_same_displays_however_they_are_interrupted(me, toy, name, seed):
    SETTINGS.change(reduce_motion=True)
    undisturbed = play(me, name, seed, [])
    assert len({repr(each[0]) for each in undisturbed}) > 5
    interrupted = play(me, name, seed, [me.window.flows.tables.rebuild, lambda: reopen(me)])
    for step, (got, wanted) in enumerate(zip(interrupted, undisturbed, strict=True)):
        assert got == wanted, step


def visit_settings(me):
    me.pick("Settings…")
    me.push("Back")


def test_settings_in_mid_turn_ask_no_sum_again_and_keep_the_draw_and_the_undo_steps(me):
    me.sit(quatrops("3", "7 9", target=27), Player(), Player(in_head=True))
    me.push("Pass")
    me.push("Keep this draw")
    lay(me, "7", "+2")
    for key in ("9", "OK"):
        me.push(key)
    visit_settings(me)
    assert me.status == "Well done! 7 + 2 = 9.\nThat makes 9, and you need 27."
    assert me.table.client.editor.state.figures == {"plus_sums": 1}
    assert not me.board.buttons["keep"].isVisible()
    me.push("Undo")
    assert me.sees("line") == ["7"]


def test_change_of_the_systems_theme_leaves_a_pause_on_and_the_hand_hidden(me):
    me.sit(rummikub("K1", "B1", turn_seconds=120))
    me.pick("Pause")
    old = me.table
    QGuiApplication.styleHints().colorSchemeChanged.emit(Qt.ColorScheme.Dark)
    assert me.table is not old
    assert (me.sheet.title.text(), me.board.isVisible()) == ("Pause", False)
    assert not me.table.table.referee.clock.is_running
    me.push("Resume")
    assert (me.board.isVisible(), me.table.table.referee.clock.is_running) == (True, True)


def test_game_that_was_given_up_stays_so_when_it_is_opened(me):
    deal(me)
    idle(me)
    me.pick("Give up…")
    me.push("Give up")
    (path,) = saved_games(finished=True)
    saved = path.read_bytes()
    me.window.open_file(path)
    assert (me.status, me.board.buttons["idle"].isEnabled()) == ("This game was given up.", False)
    me.pick("Review")
    assert me.reads("turn")
    me.window.go_home()
    assert (saved_games(finished=False), path.read_bytes()) == ([], saved)


def test_steps_to_redo_outlive_closing(me):
    deal(me)
    me.drag(first_in(me, "rack"), ("table", 2, 5))
    laid = places(me)
    me.push("Undo")
    come_back(me)
    me.push("Redo")
    assert places(me) == laid
    idle(me)
    state = me.state
    me.pick("Take back my last turn")
    come_back(me)
    me.pick("Redo that turn")
    assert me.state == state


def test_half_filled_form_outlives_the_settings(me):
    me.visit("Rummikub")
    me.push("Add a player")
    me.window.current.seats.rows[0].name.setText("Zoé")
    me.window.current.rules.fields["opening"].setValue(12)
    me.window.flows.show_settings()
    me.push("Back")
    me.push("Start")
    assert (list(me.board.names)[::2], me.state.rules.opening) == (["Zoé", "Shelly"], 12)


def test_showing_a_board_changes_nothing(me, monkeypatch):
    me.sit(rummikub("K1 R7", "B1", table="R4-6"))
    me.double_click(tile(me, "R7"))
    client = me.table.client
    for owner, name in (
        (client.table.referee, "share_draft"),
        (client.table.referee, "hold"),
        (client.table.autosave, "save"),
    ):
        monkeypatch.setattr(owner, name, None)
    state = client.editor.state
    me.board.refresh()
    me.window.resize(1300, 800)
    me.window.grab()
    assert (client.editor.state, rack(me), table(me)) == (state, "K1", "R4 R5 R6 R7")
    monkeypatch.undo()


@pytest.mark.parametrize("sample", ["board", "editors"])
def test_rummikub_turn_of_format_1_opens_whole(me, sample):
    me.window.open_file(SAMPLES / f"rummikub-1-{sample}.tablee")
    assert places(me)["table"][-1] == ("red 6", 3, 11)
    assert places(me)["rack"][:2] == [("red 8", 0, 2), ("blue 1", 0, 4)]
    assert (places(me)["rack"][-2], me.table.table.referee.seconds_left) == (("red 3", 1, 13), 47)
    me.push("Undo")
    assert ("red 6", 0, 1) in places(me)["rack"]


@pytest.mark.parametrize("sample", ["board", "editors"])
def test_quatrops_turn_of_format_1_opens_whole(me, sample):
    me.window.open_file(SAMPLES / f"quatrops-1-{sample}.tablee")
    assert me.sees("line") == ["1", "joker +4"]
    assert me.table.client.editor.state.figures == {"plus_sums": 1, "plus_slips": 1}


@pytest.mark.parametrize("game", GAMES)
def test_game_opens_whatever_a_board_of_format_1_holds(me, tmp_path, game):
    content, source = json.loads((SAMPLES / f"{game}-1-board.tablee").read_text()), Random(1)
    counts = set()
    for _ in range(25):
        extras = content["extras"] | {"board": retyped(content["extras"]["board"], source)}
        (path := tmp_path / "odd.tablee").write_text(json.dumps(content | {"extras": extras}))
        me.window.open_file(path)
        counts.add(sum(map(len, places(me).values())))
    assert counts == {26 if game == "rummikub" else 10}
