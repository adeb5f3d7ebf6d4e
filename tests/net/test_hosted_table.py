import json
from random import Random

import pytest

from qtapp.core.limit import Limit
from qtapp.core.match import SEEDS
from qtapp.core.record import read
from qtapp.games import GAMES
from qtapp.net import rate_limit
from tests.net.peers import mutated
from tests.positions import QUATROPS, RUMMIKUB, quatrops, rummikub

SEED = 123_456_789_012_345


def play_on(table, guest, level="expert"):
    """Play the guest's seat to the end of the match, from its messages alone."""
    game = table.match.game
    wire = game.wire()

    def answer(text):
        state = json.loads(text)
        if state["type"] != "state":
            return
        view = wire.codec.read(state["view"], wire.view)
        if view.outcome:
            guest.send("ready", state=state["state"])
        elif view.turn == view.seat:
            move = wire.codec.write(game.levels[level](view, Random(1), Limit()), wire.move)
            guest.send("move", state=state["state"], move=move)

    answer(json.dumps(guest.last("state")))
    guest.socket.textMessageReceived.connect(answer)
    guest.last("saved-game")


def pairs_in(value):
    if isinstance(value, list) and len(value) == 2 and type(value[1]) is int:
        yield tuple(value) if type(value[0]) in (int, str) else None
    if isinstance(value, list | dict):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from pairs_in(inner)


def hidden_pieces(state, seat):
    if hasattr(state, "racks"):
        others = [rack for at, rack in enumerate(state.racks) if at != seat and not state.outcome]
        return {(str(tile.face), tile.id) for tile in sum(others, state.pool)}
    others = [hand for at, hand in enumerate(state.hands) if at != seat and not state.outcome]
    return set(sum(others, state.stock))


@pytest.mark.parametrize("game", GAMES.values())
def test_guest_receives_nothing_hidden_until_the_match_ends(open_table, game):
    table = open_table(game, "casual guest skilled", rounds=2)
    guest = table.join()
    table.begin(seed=SEED)
    play_on(table, guest)
    *before, end = (each for each in guest.heard if each["type"] != "refused")
    assert {each["type"] for each in before} == {"greeting", "seating", "state"}
    assert str(SEED) not in json.dumps(before)
    assert "seed" not in json.dumps(before)
    for message, state in zip(guest.all("state"), table.match.states, strict=True):
        # A list of two seats looks like a card.
        for numbers in ("news", "rules", "outcome"):
            message["view"].pop(numbers, None)
        seen = set(pairs_in([message["view"], message["log"]]))
        assert seen
        assert not seen & hidden_pieces(state, 1)
    record = read(end["text"].encode(), GAMES)
    assert (record.seed, record.replay().standing) == (SEED, table.match.standing)
    assert not {"hosting", "board", "editors"} & set(json.loads(end["text"])["extras"])


@pytest.mark.parametrize(
    "states",
    [
        (rummikub("K1 K2", "R7", pool="Y1 Y2"), rummikub("J B9", "R7", pool="K5 J")),
        (quatrops("3 4", "7", stock="20 21"), quatrops("9 26", "7", stock="1 2")),
    ],
)
def test_other_hidden_pieces_change_nothing_that_a_guest_receives(open_table, states):
    received = []
    for seed, state in enumerate(states):
        table = open_table(RUMMIKUB if hasattr(state, "racks") else QUATROPS, "human guest")
        guest = table.join()
        table.begin(state, seed)
        guest.last("state")
        guest.sync()
        ids = {"table": "", "match": "", "state": 0}
        received.append([each | ids for each in guest.heard])
    assert received[0] == received[1]


def test_hosted_deal_is_one_of_too_many_to_try(open_table):
    setup = open_table(RUMMIKUB, "human guest").host.setup
    assert max(setup.new_match().seed for _ in range(3)) > SEEDS


@pytest.fixture
def seated(open_table):
    table = open_table(RUMMIKUB, "guest guest", turn_seconds=60)
    guests = table.join(), table.join()
    table.begin(rummikub("R7 K1", "B2 B3", table="R4-6", turn_seconds=60))
    return table, *guests, guests[0].last("state")["state"]


RUN = [["R4", 0], ["R5", 1], ["R6", 2]]


def test_stale_out_of_turn_and_illegal_moves_are_refused(seated):
    table, first, second, now = seated
    draw = {"type": "draw"}
    assert second.refusal("move", state=now, move=draw) == ["not-your-turn"]
    assert second.refusal("draft", state=now, draft={"table": [RUN]}) == ["not-your-turn"]
    assert first.refusal("move", state=now - 1, move=draw) == ["stale"]
    assert first.refusal("move", state=now, move={"type": "timeout"}) == ["malformed"]
    assert first.refusal("ready", state=now) == ["round-not-over"]
    stolen = {"type": "play", "table": [[*RUN, ["R7", 5]]]}
    assert first.refusal("move", state=now, move=stolen) == ["tile-not-in-rack"]
    assert first.refusal("draft", state=now, draft=stolen, layout=[[0, 0]]) == ["malformed"]
    table.table.referee.set_paused(True)
    assert first.refusal("move", state=now, move=draw) == ["paused"]
    table.table.referee.set_paused(False)
    assert table.match.moves == []
    first.send("move", state=now, move=draw)
    assert first.refusal("move", state=now, move=draw) == ["stale"]
    assert table.match.written() == ["draw"]


def test_draft_is_shown_to_the_others_and_taken_up_when_its_player_drops(seated):
    _, first, second, now = seated
    draft = {"table": [RUN, [["K1", 4]]]}
    first.send("draft", state=now, draft=draft, layout=[[0, 0], [2, 5]])
    assert second.last("draft") == {
        "type": "draft",
        "state": now,
        "draft": draft,
        "layout": [[0, 0], [2, 5]],
        "replaying": False,
    }
    first.socket.abort()
    second.wait(lambda: second.last("draft")["draft"] is None)
    assert second.last("seating")["away"] == [0]


def test_clock_is_the_hosts_and_waits_for_an_absent_guest(seated):
    table, first, second, _ = seated
    second.wait(lambda: second.last("clock")["seconds"] == 59)
    first.socket.abort()
    second.wait(lambda: not table.referee.clock.is_running)
    table.join(key=first.key).sync()
    assert table.referee.clock.is_running
    table.referee.clock.reset(0)
    table.referee.clock.set_running(True)
    second.wait(lambda: second.last("state")["view"]["last"].get("timed_out"))


def test_computer_plays_an_absent_guests_seat_until_they_return(seated):
    table, first, second, _ = seated
    first.socket.abort()
    second.wait(lambda: table.host.presence.away)
    table.host.attendance.set_replaced(0, True)
    second.wait(lambda: second.last("state")["view"]["turn"] == 1)
    assert table.match.written() == ["play R4 R5 R6 R7"]
    assert second.last("seating")["replaced"] == [0]
    assert table.join(key=first.key).last("seating")["replaced"] == []


def test_oversized_message_ends_only_its_connection(seated):
    table, first, second, now = seated
    first.send("move", state=now, move={"type": "draw"}, padding="x" * 20_000)
    first.wait(lambda: first.is_closed)
    second.sync()
    assert table.match.moves == []
    assert table.join(key=first.key).last("state")["state"] == now


def test_flood_is_refused_and_then_cut_off(seated):
    table, first, second, _ = seated
    for _ in range(5 * rate_limit.BURST):
        first.send("ping")
    first.wait(lambda: first.is_closed)
    assert first.all("refused")[0]["reasons"][0]["code"] == "too-fast"
    second.sync()
    assert sorted(table.host.present) == [1]


@pytest.mark.parametrize("game", GAMES.values())
def test_spoilt_messages_never_harm_the_game(open_table, monkeypatch, game):
    monkeypatch.setattr(rate_limit, "BURST", 10**6)
    table = open_table(game, "guest guest", rounds=20)
    guests, source, wire = (table.join(), table.join()), Random(1), game.wire()
    table.begin()
    for _ in range(40):
        match, now = table.match, table.referee.state_id
        view, guest = match.view(match.state.turn), guests[match.state.turn]
        move = wire.codec.write(game.advise(view, Limit()), wire.move)
        layout = [[at, 0] for at in range(len(move.get("table", ())))]
        sound = [
            {"type": "draft", "state": now, "draft": move, "layout": layout},
            {"type": "move", "state": now, "move": move, "layout": layout},
            {"type": "ready", "state": now},
        ]
        for message in sound:
            for _ in range(12):
                guest.socket.sendTextMessage(json.dumps(mutated(message, source)))
            guest.socket.sendTextMessage(json.dumps(message))
        for text in ("", "[" * 9000, "null", '{"type": []}', json.dumps(sound[0])[:-3]):
            guest.socket.sendTextMessage(text)
        guest.socket.sendBinaryMessage(b"\xff")
        guests[1 - view.seat].send("ready", state=now)
        for each in guests:
            each.sync()
    assert len(table.match.moves) >= 39
    assert table.table.record().replay().state == table.match.state
    assert sorted(table.host.present) == [0, 1]


@pytest.mark.parametrize("rule", [{"jokers": "locked"}, {"timeout_tiles": 1}, {"target_score": 9}])
def test_guest_that_does_not_know_a_rule_in_use_is_told_to_update(open_table, rule):
    table = open_table(RUMMIKUB, "human guest", **rule)
    assert table.join().last("bye")["reason"] == "version"
    assert table.join(options=list(rule)).last("seating")["setup"]["rules"] == rule


def test_later_rules_at_their_usual_values_are_not_sent(open_table):
    table = open_table(RUMMIKUB, "human guest", jokers="free", timeout_tiles=3, target_score=0)
    guest = table.join()
    table.begin()
    assert guest.last("seating")["setup"]["rules"] == {}
    assert len(guest.last("state")["view"]["rules"]) == 7


def test_guests_clock_stands_still_during_their_replay(seated):
    table, first, _, now = seated
    for is_replaying in (True, False):
        draft = {"table": [RUN]}
        first.send("draft", state=now, draft=draft, layout=[[0, 0]], replaying=is_replaying)
        first.sync()
        assert table.referee.clock.is_running != is_replaying
