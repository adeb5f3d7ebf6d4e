import pytest

from qtapp.core.gestures import IDLE, REPLAY, Command, Declined, Send, Skip, Type
from qtapp.games.quatrops.cards import FACE_DOWN
from qtapp.table.client import Client
from tests.positions import quatrops, rummikub
from tests.table.tables import table_at


def watching(table, *seats):
    client = Client(table, seats)
    client.start()
    client.handle(Skip())
    return client


def after_a_bots_play(**options):
    table = table_at(rummikub("K1", "R1 R2 R3 B9", **options), "human", "expert")
    client = watching(table, 0)
    client.handle(Command(IDLE))
    table.scheduler.wind(0.9)
    assert len(table.referee.match.moves) == 2
    return table, client


@pytest.mark.parametrize(
    ("levels", "open_hands", "viewer"),
    [("expert human", False, 1), ("human human", False, None), ("human human", True, 0)],
)
def test_curtain_is_only_for_several_people_with_closed_hands(levels, open_hands, viewer):
    table = table_at(rummikub("K1", "K2"), *levels.split(), open_hands=open_hands)
    assert watching(table, *table.setup.humans).editor.view.seat == viewer


def test_turn_cannot_be_spent_nor_timed_before_the_last_move_has_been_shown():
    table, client = after_a_bots_play(turn_seconds=15)
    assert not client.display().commands[IDLE].is_enabled
    assert (client.handle(Command(IDLE)), client.handle(Type("\r"))) == (Declined(), Declined())
    assert not table.referee.clock.is_running
    table.scheduler.wind(2)
    assert table.referee.clock.is_running
    client.handle(Command(IDLE))
    assert len(table.referee.match.moves) == 3


def test_clock_stands_still_during_a_replay():
    table, client = after_a_bots_play(turn_seconds=15)
    client.handle(Skip())
    client.handle(Command(REPLAY))
    table.scheduler.wind(1.5)
    assert (client.frames.frame is not None, table.referee.seconds_left) == (True, 15)
    client.handle(Command(REPLAY))
    table.scheduler.wind(1.5)
    assert table.referee.seconds_left == 14


def test_table_does_not_wait_for_a_client_that_has_stopped_looking():
    table, client = after_a_bots_play(turn_seconds=15)
    client.stop()
    assert table.referee.clock.is_running


def test_card_that_is_only_tried_lies_face_down_for_the_others():
    table = table_at(quatrops("3 7 18", "9"), "guest", "human")
    player, other = watching(table, 0), watching(table, 1)
    card = player.editor.view.hand[1]
    player.handle(Send((card.id,)))
    (seen,) = other.display().zones["line"]
    assert (player.display().zones["line"][0].face, seen.face) == (7, FACE_DOWN)
    assert seen.key != card.id
    assert table.referee.draft.pieces.card is None
