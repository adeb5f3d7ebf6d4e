"""Matches from the deal to the records, through `qtapp.table` alone."""

import subprocess
import sys
from random import Random

import pytest

from qtapp.core.limit import Limit
from qtapp.core.players import Player
from qtapp.core.setup import Setup
from qtapp.games.rummikub.state import Drew
from tests.positions import QUATROPS, RUMMIKUB
from tests.table.tables import open_table

PERSON, GUEST = 0, 2


@pytest.mark.parametrize(
    ("game", "options"),
    [(RUMMIKUB, {"turn_seconds": 15, "rounds": 2}), (QUATROPS, {"rounds": 2})],
    ids=["rummikub", "quatrops"],
)
def test_match_of_a_person_two_bots_and_a_guest_is_played_saved_and_recorded(game, options):
    players = Player(name="Ada"), Player("casual"), Player("guest", "Bo"), Player("expert")
    setup = Setup(game, players, options)
    table = open_table(setup, setup.new_match(5))
    referee, waited = table.referee, 0
    while not table.is_over:
        table.scheduler.wind(1)
        now = referee.snapshot(referee.match.state.turn)
        if now.standing.is_round_over and not table.is_over:
            referee.deal(GUEST, now.state_id)
            assert table.state_id == now.state_id
            referee.deal(PERSON, now.state_id)
        elif now.can_move and referee.seconds_left and now.view.turn == GUEST and waited < 3:
            table.scheduler.wind(referee.seconds_left - 0.99)
            assert table.state_id == now.state_id
            table.scheduler.wind(1)
            assert referee.match.log[len(now.log)].seat == GUEST
            assert isinstance(referee.match.log[len(now.log)], Drew)
            waited += 1
        elif now.can_move:
            move = game.levels["expert"](now.view, Random(1), Limit())
            referee.submit(now.view.turn, now.state_id, move)
    table.scheduler.wind(1)
    assert waited == (3 if game is RUMMIKUB else 0)
    saved = table.saver.saved[-1].replay()
    assert (saved.standing, saved.standing.round) == (referee.match.standing, 2)
    assert {person.name for each in table.saver.matches for person in each} == {"Ada"}


@pytest.mark.parametrize("game", [RUMMIKUB, QUATROPS], ids=lambda game: game.name)
def test_bots_play_and_deal_at_the_pace_with_nobody_watching(game):
    setup = Setup(game, (Player("casual"),) * 2, {"rounds": 2})
    table = open_table(setup, setup.new_match(1))
    table.scheduler.wind(4.1)
    assert len(table.referee.match.moves) == 5
    table.scheduler.wind(3600)
    assert (table.is_over, table.referee.match.standing.round) == (True, 2)


def test_table_and_sprints_import_no_qt():
    modules = "qtapp.table.study, qtapp.sprints.run"
    code = f"import sys, {modules}; sys.exit('PySide6' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)
