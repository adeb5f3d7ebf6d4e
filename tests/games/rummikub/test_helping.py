"""A computer's play disturbs the table no more than it must, and a hint goes on from the draft."""

from itertools import combinations
from random import Random

import pytest

from qtapp.core.display import LAST_MOVE, Mark, Message, Place
from qtapp.core.gestures import COMMIT, HINT, IDLE, Command, Drop, Send, Skip, Submission
from qtapp.core.limit import Limit
from qtapp.core.match import Match
from qtapp.games.rummikub.solver.packing import pack
from qtapp.games.rummikub.state import Play
from qtapp.games.rummikub.table.rack import Rack
from qtapp.games.rummikub.table.sorting import by_sets
from qtapp.games.rummikub.tiles import faces, tiles_on
from tests.positions import RUMMIKUB, rummikub
from tests.table.tables import ask_for_hint, first_player_at


@pytest.mark.parametrize("level", ["skilled", "expert", "master"])
def test_no_play_could_be_made_by_moving_fewer_sets(level):
    match, rearranged = Match(RUMMIKUB, RUMMIKUB.rules({}, 3), 3, seed=5), 0
    while not match.standing.is_over:
        view = match.view(match.state.turn)
        move = RUMMIKUB.levels[level if view.turn else "expert"](view, Random(0), Limit())
        match.play(view.turn, move)
        if isinstance(move, Play) and view.opened[view.turn]:
            moved = len(set(map(frozenset, view.table)) - set(map(frozenset, move.table)))
            played = faces(match.state.last.tiles)
            rearranged += moved > 1
            for fewer in combinations(view.table, moved - 1) if 0 < moved <= 4 else ():
                assert pack(played + faces(tiles_on(fewer)), (), Limit()) is None
    assert rearranged


def begin(rack, table, *laid):
    """A client in which each group of rack tiles has been laid as a set of its own."""
    state = rummikub(rack, "B1", table=table)
    client = first_player_at(state)
    for group in laid:
        keys = tuple(each.id for each in state.racks[0] if str(each.face) in group.split())
        client.handle(Drop(keys, Place("table", 99, 0)))
    ask_for_hint(client)
    return client


def marked(client):
    pieces = (piece for zone in client.display().zones.values() for piece in zone)
    return sorted(str(piece.face) for piece in pieces if piece.mark is Mark.HINT)


def test_hint_finishes_the_players_own_attempt_with_the_fewest_moves():
    client = begin("K1 K2 K3 R9 B9 Y13 R3", "Y6-9, R4-6", "K1 K2 K3", "R9 B9")
    assert client.display().messages == (Message("can-finish", {"count": 1}),)
    client.handle(Command(HINT))
    assert marked(client) == ["Y9"]
    steps = len(client.editor.state.history.past)
    client.handle(Command(HINT))
    client.handle(Skip())
    assert len(client.editor.state.history.past) == steps + 1
    assert [str(piece.face) for piece in client.display().zones["rack"]] == ["R3", "Y13"]
    assert isinstance(client.handle(Command(COMMIT)), Submission)


def test_hint_names_the_tile_that_no_finished_turn_can_hold():
    client = begin("K1 K2 K3 Y13", "R4-6", "K1 K2 K3", "Y13")
    assert client.display().messages == (Message("take-back", {"tiles": "Y13"}),)
    assert marked(client) == ["Y13"]


def test_hint_marks_as_many_tiles_as_it_says():
    client = begin("B4 Y4 K13", "K4-7, R4-7")
    (message,) = client.display().messages
    client.handle(Command(HINT))
    assert (message.data["count"], marked(client)) == (2, ["B4", "Y4"])


def test_hint_waits_at_each_step_for_the_player():
    client = begin("K1 K2 K3 R7", "R4-6")
    for _ in range(2):
        client.handle(Command(HINT))
    draft = client.editor.draft
    client.table.scheduler.wind(60)
    assert (client.editor.draft, client.frames.showing) == (draft, None)


def test_hint_marks_no_tile_that_stays_in_its_set():
    client = begin("B4 B6 B7", "K7 J Y7", "B4 B6")
    client.handle(Command(HINT))
    assert marked(client) == ["B7", "J"]


@pytest.mark.parametrize(("strays", "code"), [([], "confirm-idle"), (["K1"], "confirm-take-back")])
def test_drawing_asks_before_it_throws_a_finished_set_away(strays, code):
    client = first_player_at(rummikub("R7 K1 K9", "B1", table="R4-6"))
    keys = {str(each.face): each.key for each in client.display().zones["rack"]}
    client.handle(Send((keys["R7"],)))
    for name in strays:
        client.handle(Drop((keys[name],), Place("table", 3, 0)))
    assert client.handle(Command(IDLE)) is None
    assert client.display().messages == (Message(code),)
    assert isinstance(client.handle(Command(IDLE)), Submission)


def test_size_of_a_play_is_told_only_once_its_tiles_lie():
    client = first_player_at(rummikub("K1", "B1 B2 B3", table="R4-6"))
    said = []
    client.changed.connect(
        lambda: client.frames.frame and said.append(client.display().messages[0].code)
    )
    client.handle(Command(IDLE))
    client.table.scheduler.wind(60)
    assert (set(said[:-1]), said[-1]) == ({"is-playing"}, LAST_MOVE.code)


@pytest.mark.parametrize("count", [14, 22, 26])
def test_my_sets_keeps_a_gap_after_every_set(count):
    tiles = [
        tile for rack in Match(RUMMIKUB, RUMMIKUB.rules({}, 4), 4, 1).state.racks for tile in rack
    ]
    for seed in range(20):
        own = tuple(Random(seed).sample(tiles, count))
        rack = Rack().holding(own).sorted(by_sets)
        for each in by_sets(own)[:-1]:
            row, column = rack.slots[each[0]]
            assert rack.runs[each[0].id] == each
            assert (row, column + len(each)) not in rack.slots.values()
