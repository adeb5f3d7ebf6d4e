import json
import socket
from select import select

import pytest

from qtapp.core.errors import BadInput
from qtapp.core.players import Player
from qtapp.net import rate_limit
from qtapp.net.address import Address
from qtapp.net.listening import CannotListen, ListenFailure, listen
from qtapp.net.web import web_server, web_socket
from tests.net.peers import knock
from tests.positions import RUMMIKUB

HANDSHAKE = (
    b"GET / HTTP/1.1\r\nHost: localhost\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    b"Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n"
)


def is_hung_up(connection):
    return select([connection], [], [], 0)[0] and connection.recv(65536) == b""


def test_guests_fill_the_seats_and_then_the_table_is_full(open_table):
    table = open_table(RUMMIKUB, "human guest expert guest")
    first, second, third = (table.join(name=name) for name in ("Zoé", "<b>\x1b\nLéo", "Max"))
    assert [each.last("seating")["seat"] for each in (first, second)] == [1, 3]
    assert [player.name for player in table.host.setup.players] == ["", "Zoé", "", "<b> Léo"]
    assert third.last("bye")["reason"] == "full"


def test_guest_takes_the_seat_that_bears_their_name(open_table):
    host = (table := open_table(RUMMIKUB, "guest guest guest")).host
    players = Player("guest", "Léo"), Player("guest"), Player("guest", "Zoé")
    host.set_setup(type(host.setup)(RUMMIKUB, players))
    guests = [table.join(name=name) for name in ("zoe", "Max")]
    assert [each.last("seating")["seat"] for each in guests] == [2, 1]
    assert [table.join(name=name).last("bye")["names"] for name in ("Tom", "")] == [["Léo"]] * 2


def test_leaving_the_lobby_frees_the_seat(open_table):
    table = open_table(RUMMIKUB, "human guest")
    guest = table.join(name="Zoé")
    guest.socket.abort()
    guest.wait(lambda: table.host.presence.away)
    assert table.host.setup.players[1].name == ""
    assert table.join(key=guest.key, code="").last("bye")["reason"] == "wrong-code"
    assert table.join().last("seating")["seat"] == 1


def test_seat_of_a_begun_game_opens_to_its_key_alone(open_table):
    table = open_table(RUMMIKUB, "human guest")
    guest = table.join(name="Zoé")
    table.begin()
    rack = guest.last("state")["view"]["rack"]
    guest.socket.abort()
    guest.wait(lambda: table.host.presence.away)
    assert table.join(name="Zoé").last("bye")["reason"] == "full"
    back = table.join(key=guest.key, code="")
    assert back.last("state")["view"]["rack"] == rack
    again = table.join(key=guest.key)
    assert back.last("bye")["reason"] == "elsewhere"
    again.sync()
    assert sorted(table.host.present) == [1]


def test_repeated_wrong_codes_are_slowed_but_not_a_guest_who_has_a_seat(open_table):
    table = open_table(RUMMIKUB, "human guest guest")
    seated = table.join()
    byes = [table.join(code=code).last("bye") for code in ("1", "2", "3", "1234")]
    assert [each["reason"] for each in byes] == ["wrong-code"] * 3 + ["slow-down"]
    assert table.join(key=seated.key).last("seating")["seat"] == 1


def test_each_further_wrong_code_doubles_the_wait_up_to_a_minute():
    guesses, waits = rate_limit.WrongCodeLimit(), []
    for _ in range(10):
        guesses.record_wrong("a", 0)
        waits.append(guesses.wait("a", 0))
    assert waits == [0, 0, 2, 4, 8, 16, 32, 60, 60, 60]
    assert (guesses.wait("a", 60), guesses.wait("b", 0)) == (0, 0)


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"protocol": 2, "code": [1]}, "version"),
        ({"key": "short"}, "malformed"),
        ({"name": 7}, "malformed"),
    ],
)
def test_bad_hello_is_told_why(open_table, fields, reason):
    assert open_table(RUMMIKUB, "human guest").join(**fields).last("bye")["reason"] == reason


def test_silent_connections_are_dropped_but_not_a_guest_who_is_thinking(
    open_table, qtbot, monkeypatch
):
    monkeypatch.setattr(web_server, "HELLO_SECONDS", 1)
    monkeypatch.setattr(web_socket, "SILENCE_SECONDS", 2)
    monkeypatch.setattr(web_socket, "PING_SECONDS", 0.1)
    table = open_table(RUMMIKUB, "human guest guest")
    stranger, thinker = knock(qtbot, table.port), table.join()
    hello = json.dumps({"type": "hello", "protocol": 1, "key": "k" * 16, "code": "1234"}).encode()
    with (
        socket.create_connection(("127.0.0.1", table.port)) as mute,
        socket.create_connection(("127.0.0.1", table.port)) as asleep,
    ):
        asleep.sendall(HANDSHAKE)
        thinker.wait(lambda: select([asleep], [], [], 0)[0])
        asleep.sendall(bytes([0x81, 0x80 + len(hello), 0, 0, 0, 0]) + hello)
        thinker.wait(lambda: sorted(table.host.present) == [1, 2])
        thinker.wait(lambda: sorted(table.host.present) == [1] and stranger.is_closed)
        thinker.wait(lambda: is_hung_up(mute))
        thinker.wait(lambda: is_hung_up(asleep))


def test_crowd_of_strangers_keeps_no_guest_out(open_table, qtbot):
    table = open_table(RUMMIKUB, "human guest")
    crowd = [knock(qtbot, table.port) for _ in range(table.host.audience.most_waiting)]
    assert table.join().last("seating")["seat"] == 1
    crowd[0].wait(lambda: crowd[0].is_closed)


def test_only_so_many_handshakes_wait_at_once(open_table, monkeypatch):
    monkeypatch.setattr(web_server, "HELLO_SECONDS", 60)
    table = open_table(RUMMIKUB, "human guest")
    guest, crowd = table.join(), []
    for _ in range(table.host.audience.most_waiting + 5):
        crowd.append(socket.create_connection(("127.0.0.1", table.port)))
        guest.sync()
    guest.wait(lambda: select(crowd, [], [], 0)[0] == crowd[:5])
    for each in crowd:
        each.close()
    guest.sync()


def test_port_in_use_is_named(open_table):
    table = open_table(RUMMIKUB, "human guest")
    with pytest.raises(CannotListen, match=f"port {table.port} is already in use") as caught:
        listen("127.0.0.1", table.port)
    assert caught.value.failure is ListenFailure.PORT_IN_USE


@pytest.mark.parametrize("text", ["", "a b/c", "host:0", "host:70000", "http://x", "a@b", "1:2:3"])
def test_what_is_no_address_is_refused(text):
    with pytest.raises(BadInput, match="is no address"):
        Address.read(text)
