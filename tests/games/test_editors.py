"""A turn of each game, with no window and no Qt."""

import json
import subprocess
import sys
from dataclasses import replace
from random import Random

import pytest

from qtapp.core.display import Place
from qtapp.core.editor_saving import restore_editor, save_editor
from qtapp.core.gestures import (
    BACKSPACE,
    COMMIT,
    RESET,
    Command,
    Declined,
    Drop,
    Send,
    Submission,
    Tap,
    Type,
)
from qtapp.core.history import MOST_STEPS
from qtapp.core.limit import Limit
from qtapp.core.players import Player
from qtapp.core.record import Extras, Record, read
from qtapp.core.setup import Setup
from qtapp.core.snapshot import Snapshot
from qtapp.core.standing import Standing
from qtapp.games import GAMES
from tests.gestures import random_gesture
from tests.net.peers import mutated
from tests.positions import CROWDED, QUATROPS, RUMMIKUB, calculate, lay, quatrops, rummikub

STATES = {
    RUMMIKUB: rummikub("K1 K2 K3 R7 B9 J", "B1", table="R4-6, K9 R9 Y9"),
    QUATROPS: quatrops("3 7 18", "9"),
}


class Hand:
    """Holds an editor, and replaces it after each gesture."""

    def __init__(self, editor):
        self.editor = editor

    def __getattr__(self, name):
        return getattr(self.editor, name)

    def handle(self, gesture):
        self.editor, response = self.editor.handle(gesture)
        return response

    def save(self):
        return save_editor(self.editor)


def editor_for(game, state, **more):
    view = game.view(state, 0)
    layout = game.lay_out(None, (), view, None)
    snapshot = Snapshot(1, view, layout, Standing(2, 1), (state.last,), 0, can_move=True)
    return Hand(game.editor(replace(snapshot, **more)))


def codes(editor):
    return [message.code for message in editor.display().messages]


def test_editors_import_no_qt():
    modules = ", ".join(f"qtapp.games.{name}.editor" for name in GAMES)
    subprocess.run(
        [sys.executable, "-c", f"import sys, {modules}; sys.exit('PySide6' in sys.modules)"],
        check=True,
    )


def test_tile_is_dropped_refused_and_committed():
    state = rummikub("K1 R7", "B1", table="R4-6")
    editor, (_, seven) = editor_for(RUMMIKUB, state), state.racks[0]
    ((row, column),) = editor.snapshot.layout
    editor.handle(Command(COMMIT))
    assert (codes(editor), editor.display().is_warning) == (["nothing-played"], True)
    assert editor.handle(Drop((state.table[0][0].id,), Place("rack", 0, 5))) == Declined()
    assert (codes(editor), editor.display().is_warning) == (["table-tile-missing"], True)
    editor.handle(Drop((seven.id,), Place("table", row, column + 3)))
    assert codes(editor) == ["can-end"]
    assert editor.handle(Command(COMMIT)) == Submission(lay(state, "R4-7"), ((row, column),))


def test_calculation_is_typed_and_committed():
    state = STATES[QUATROPS]
    editor = editor_for(QUATROPS, state)
    responses = [editor.handle(Type(character)) for character in "7 +2 x3 -5 :2\r"]
    assert responses[-1] == Submission(calculate(state, "7 +2 x3 -5 :J2"))


@pytest.mark.parametrize("game", STATES, ids=lambda game: game.name)
def test_editor_takes_up_any_spoilt_state_with_no_piece_made_or_lost(game):
    source, editor = Random(1), editor_for(game, STATES[game], in_head=True)
    count = sum(map(len, editor.display().zones.values()))
    hint = game.editor_parts().hints.explain(editor.editor, game.advise(editor.view, Limit()))[1]
    editor.editor = editor.with_state(hint=hint)
    for _ in range(400):
        editor.handle(random_gesture(editor.display(), source))
        other = editor_for(game, STATES[game], in_head=True)
        other.editor = restore_editor(other.editor, mutated(editor.save(), source))
        for _ in range(2):
            other.handle(random_gesture(other.display(), source))
        keys = {piece.key for pieces in other.display().zones.values() for piece in pieces}
        assert len(keys) == count


def test_longest_turn_on_the_fullest_table_fits_a_saved_game():
    editor = editor_for(RUMMIKUB, rummikub("J J", "J", table=CROWDED, pool="J", box=160))
    start, joker = editor.display().zones["table"], editor.view.rack[0].id
    for step in range(MOST_STEPS + 20):
        editor.handle(Send((joker,)) if step % 2 else Drop((joker,), Place("table", 7, 34)))
    assert len(editor.state.history.past) == MOST_STEPS
    setup = Setup(RUMMIKUB, (Player(), Player()))
    data = Record(setup, 1, [], Extras(editors={"0": editor.save()})).to_bytes()
    assert read(data, GAMES).extras.editors["0"] == json.loads(json.dumps(editor.save()))
    editor.handle(Command(RESET))
    assert editor.display().zones["table"] == start


def test_click_on_a_joker_drops_the_answer_being_typed():
    editor = editor_for(QUATROPS, quatrops("18", "9"), in_head=True)
    for character in "18:29":
        editor.handle(Type(character))
    assert editor.state.entry == "9"
    editor.handle(Tap(editor.display().zones["line"][1].key))
    assert (editor.state.entry, codes(editor)) == ("", ["joker-value"])
    editor.handle(Type(BACKSPACE))
    assert editor.draft.steps == ()
