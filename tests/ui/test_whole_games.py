"""Each game from the deal to the score sheet, with mouse events alone."""

from random import Random

import pytest
from PySide6.QtCore import QAbstractItemModel
from PySide6.QtTest import QAbstractItemModelTester

from qtapp.core.limit import Limit
from qtapp.core.players import Pace, Player
from qtapp.core.setup import Setup
from qtapp.games.quatrops import state as cards
from qtapp.games.rummikub import state as tiles
from tests.positions import QUATROPS, RUMMIKUB
from tests.ui.rummikub.tiles import build


def play_tiles(me, move):
    if isinstance(move, tiles.Play):
        build(me, move.table)
        me.push("End turn")
    else:
        me.push(me.board.buttons["idle"])


def play_cards(me, move):
    if isinstance(move, cards.Play):
        me.drag(move.card.id, ("line", 0, 0))
        for operation, value in move.steps:
            me.drag(me.board.client.editor.key_of(operation), ("line", 0, 4))
            if operation.is_joker:
                me.push(str(value))
    me.push({cards.Play: "Play", cards.Pass: "Pass", cards.NewDraw: "New draw"}[type(move)])


def play_round(me, game):
    """Make the expert's moves by hand, and return how many there were."""
    turns = 0
    while True:
        me.wait(
            lambda: (
                me.board.client.is_my_turn
                or me.table.sheets.current
                or me.board.client.curtain.awaited is not None
            )
        )
        if me.table.sheets.current:
            return turns
        if not me.board.client.is_my_turn:
            me.push(me.table.curtain)
        state_id = me.table.table.referee.state_id
        move = game.levels["expert"](me.board.shown.view, Random(0), Limit())
        (play_tiles if game is RUMMIKUB else play_cards)(me, move)
        assert me.table.table.referee.state_id != state_id, me.status
        me.hand_over()
        turns += 1


@pytest.mark.parametrize("game", [RUMMIKUB, QUATROPS], ids=lambda game: game.name)
@pytest.mark.parametrize("seats", ["human beginner", "human expert human"])
@pytest.mark.slow
def test_match_is_played_to_its_end_with_the_mouse(me, game, seats):
    setup = Setup(game, tuple(map(Player, seats.split())), {"rounds": 2}, Pace.INSTANT)
    match = setup.new_match(11)
    me.play(setup, match)
    me.push("Log")
    me.push("Log")
    # A tester logs a warning for any wrong change of its model, which fails the test.
    report = QAbstractItemModelTester.FailureReportingMode.Warning
    models = [
        each for each in me.table.findChildren(QAbstractItemModel) if hasattr(each, "set_rows")
    ]
    testers = [QAbstractItemModelTester(model, report) for model in models]
    assert len(testers) >= 5

    assert play_round(me, game) > 1
    assert "round" in me.table.sheets.current.title.text()
    me.push("Next round")
    assert play_round(me, game) > 1
    assert match.standing.is_over
    winner = me.board.names[match.standing.leaders[0]]
    assert winner in me.table.sheets.current.title.text()

    me.push("Play again")
    assert me.table.table.referee.match is not match
    assert me.table.table.setup.without_ids() == setup
