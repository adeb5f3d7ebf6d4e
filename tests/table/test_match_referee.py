import pytest

from qtapp.core.errors import IllegalMove
from qtapp.games.rummikub.state import Draw, Drew, Pass
from tests.positions import RUMMIKUB, rummikub
from tests.table.tables import table_at


def seat_them(*levels, **options):
    return table_at(rummikub("K1", "K2", **options), *levels)


def test_move_for_an_earlier_state_is_refused():
    referee = seat_them("human", "human").referee
    state_id = referee.state_id
    referee.submit(0, state_id, Draw())
    with pytest.raises(IllegalMove, match="stale"):
        referee.submit(1, state_id, Draw())
    with pytest.raises(IllegalMove, match="not-your-turn"):
        referee.submit(0, referee.state_id, Draw())


def test_bot_is_given_only_its_view(monkeypatch):
    seen = []
    monkeypatch.setitem(RUMMIKUB.levels, "expert", lambda view, *_: seen.append(view) or Draw())
    table = seat_them("expert", "human")
    table.scheduler.wind()
    assert seen == [table.referee.match.view(0)]


@pytest.mark.parametrize("move", [None, Pass()], ids=["fails", "cheats"])
def test_faulty_bot_draws(monkeypatch, move):
    monkeypatch.setitem(RUMMIKUB.levels, "expert", lambda *_: move)
    table = seat_them("expert", "human")
    table.scheduler.wind(1)
    assert table.referee.match.state.last == Drew(0, 1)


def test_pause_holds_the_bots_and_the_clock():
    table = seat_them("beginner", "human", turn_seconds=15)
    for moves, seconds in ((0, None), (1, 14)):
        table.referee.set_paused(True)
        table.scheduler.wind(60)
        assert (len(table.referee.match.moves), table.referee.seconds_left) == (moves, seconds)
        table.referee.set_paused(False)
        table.scheduler.wind(1.5)


def test_absent_guest_is_not_timed_out_and_is_played_for_on_request():
    table = seat_them("guest", "human", turn_seconds=15)
    attendance = table.referee.attendance
    attendance.set_disconnected([0])
    table.scheduler.wind(60)
    assert (table.referee.match.moves, table.referee.seconds_left) == ([], 15)
    attendance.set_replaced(0, True)
    table.scheduler.wind()
    assert table.referee.match.state.last == Drew(0, 1)
