import pytest

from qtapp.core.errors import IllegalMove
from qtapp.core.match import Match, NextRound
from qtapp.core.standing import Outcome, Standing
from qtapp.games.rummikub.state import Draw
from tests.positions import RUMMIKUB, lay, rummikub


def about_to_go_out(rounds):
    state = rummikub("R1 R2 R3", "K9", rounds=rounds)
    return Match(RUMMIKUB, state.rules, 2, seed=1, position=state), lay(state, "R1 R2 R3")


def test_only_the_seat_in_turn_may_move():
    match, _ = about_to_go_out(1)
    with pytest.raises(IllegalMove, match="not-your-turn"):
        match.play(1, Draw())


def test_the_next_round_waits_for_the_end_of_this_one():
    match, winning = about_to_go_out(2)
    with pytest.raises(IllegalMove, match="round-not-over"):
        match.play(0, NextRound())
    match.play(0, winning)
    with pytest.raises(IllegalMove, match="round-over"):
        match.play(0, Draw())
    match.play(1, NextRound())
    assert (match.standing.round, match.standing.totals) == (2, (9, -9))
    assert match.view(None).counts == (14, 14)


def test_nothing_follows_the_last_round():
    match, winning = about_to_go_out(1)
    match.play(0, winning)
    with pytest.raises(IllegalMove, match="match-over"):
        match.play(0, NextRound())


def test_equal_totals_share_the_win():
    outcomes = (Outcome((10, -4, -6), (0,)), Outcome((-7, 7, 0), (1,)))
    assert Standing(3, 2, 2, outcomes).leaders == (0, 1)
