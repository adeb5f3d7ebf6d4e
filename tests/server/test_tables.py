"""Games that take days, and a server that is killed, is full or has a damaged file."""

import os
import resource
import signal
import time
from random import Random

from tests.server.serving import Caller, wait_until


def pass_once(server, table):
    """Whoever's turn it is comes, passes and leaves."""
    first = Caller(server, table["links"][0])
    turn = first.next("state")["view"]["turn"]
    first.close()
    caller = Caller(server, table["links"][turn])
    caller.pass_(caller.my_turn())
    state = caller.next("state")
    caller.close()
    return state


def test_players_take_turns_without_ever_meeting_and_their_results_are_kept(server):
    people = [server.ask("POST", "/api/people", {"name": x})[1]["id"] for x in ("Zoé", "Papi")]
    table = server.new_table(people=people, rules={"rounds": 2})
    for round_ in range(2):
        while not (state := pass_once(server, table))["view"]["outcome"]:
            assert server.summary(table)["awaited"] == [people[state["view"]["turn"]]]
        for seat in () if round_ else (0, 1):
            caller = Caller(server, table["links"][seat])
            caller.send("ready", state=caller.next("state")["state"])
            caller.send("ping")
            caller.next("ping")
            caller.close()
            if not seat:
                server.stop(signal.SIGKILL)
                server.start()
    household = server.ask("GET", "/api/household")[1]
    assert household["tables"][0]["state"] == "Won by Zoé and Papi"
    assert all(
        each["note"].startswith("Rating at Quatr’Opérations") for each in household["people"]
    )


def test_link_opens_its_seat_alone_on_any_device_and_can_be_replaced(server):
    table = server.new_table()
    first = Caller(server, table["links"][1])
    hand = first.next("state")["view"]["hand"]
    second, watcher = Caller(server, table["links"][1]), Caller(server, table["watch"], "en")
    assert (second.next("state")["view"]["hand"], first.next()["reason"]) == (hand, "elsewhere")
    assert "hand" not in [each["name"] for each in watcher.next("show")["content"]["zones"]]
    new = server.ask("POST", f"/api/tables/{table['id']}/seats/1/new-link")[1]["seats"][1]["link"]
    assert {second.next()["reason"], Caller(server, table["links"][1]).next()["reason"]} == {
        "wrong-code"
    }
    assert Caller(server, new).next("state")["view"]["hand"] == hand


def test_clock_runs_only_while_everybody_is_there(server):
    table = server.new_table("rummikub", rules={"turn_seconds": 60})
    turn = Caller(server, table["links"][0]).next("state")["view"]["turn"]
    alone = Caller(server, table["links"][turn])
    if turn:
        server.ask("POST", f"/api/tables/{table['id']}/seats/0/new-link")
    other = server.summary(table)["seats"][1 - turn]["link"]
    time.sleep(1.5)
    alone.send("ping")
    alone.next("ping")
    assert {each["seconds"] for each in alone.heard if each["type"] == "clock"} == {60}
    assert Caller(server, other).next("clock", where=lambda each: each["seconds"] < 60)


def test_computer_plays_for_whoever_hands_over_and_resigning_ends_a_duel(server):
    table = server.new_table()
    leaver, stayer = (Caller(server, each) for each in table["links"])
    leaver.next("state")
    leaver.send("leave")
    assert leaver.next()["reason"] == "handed-over"
    stayer.pass_(stayer.my_turn())
    wait_until(lambda: server.summary(table)["moves"] >= 2)
    back = Caller(server, table["links"][0])
    assert back.next("seating")["replaced"] == []
    back.send("leave", resigns=True)
    assert (stayer.next()["reason"], server.summary(table)["finished"]) == ("resigned", True)
    assert server.summary(table)["state"] == "Player 1 has resigned"


def test_renaming_and_erasing_a_person_reach_their_games(server):
    zoe, papi = (server.ask("POST", "/api/people", {"name": x})[1]["id"] for x in ("Zoé", "Papi"))
    table, asleep = (server.new_table(people=[zoe, papi]) for _ in range(2))

    def names_after(*request):
        before = Caller(server, table["links"][1])
        before.next("state")
        assert server.ask(*request)[0] == 204
        assert before.next()["reason"] == "adjourned"
        seats = Caller(server, table["links"][1]).next("seating")["setup"]["seats"]
        return [each["name"] for each in seats], server.summary(asleep)["title"].split(" · ")[1]

    assert server.ask("POST", f"/api/people/{zoe}/name", {"name": "papi"})[0] == 400
    renamed = names_after("POST", f"/api/people/{zoe}/name", {"name": "Zoë"})
    assert renamed == (["Zoë", "Papi"], "Zoë, Papi")
    assert names_after("DELETE", f"/api/people/{zoe}") == (["", "Papi"], "Player 1, Papi")
    server.stop(signal.SIGTERM)
    files = [each.read_bytes() for each in server.home.rglob("*") if each.is_file()]
    spellings = [each.encode() for each in ("Zoé", "Zoë", "zoé", "zoë", "Zo\\u00e")]
    assert [each for each in spellings if any(each in file for file in files)] == []


def test_others_go_on_when_one_of_three_resigns(server):
    table = server.new_table(seats=["human"] * 3)
    assert not server.ask("POST", f"/api/tables/{table['id']}/seats/2/resign")[1]["finished"]
    assert Caller(server, table["links"][0]).next("seating")["replaced"] == [2]
    assert Caller(server, table["links"][2]).next()["reason"] == "withdrawn"
    watching = server.summary(table)["seats"][-1]["link"]
    assert Caller(server, watching).next()["reason"] == "watch-only"


def test_kill_loses_no_acknowledged_move_and_computers_go_on_with_nobody_there(server):
    source, table = Random(1), server.new_table()
    bots = server.new_table("rummikub", ["casual"] * 4, rules={"rounds": 20}, pace="fast")
    for _ in range(3):
        before = server.summary(table)["moves"]
        pass_once(server, table)
        time.sleep(source.uniform(0, 0.02))
        server.stop(signal.SIGKILL)
        server.start()
        assert server.summary(table)["moves"] == before + 1
        wait_until(lambda seen=server.summary(bots)["moves"]: server.summary(bots)["moves"] > seen)  # noqa: B008


def test_full_disk_pauses_play_and_turns_health_red(server):
    table = server.new_table()
    callers = [Caller(server, each) for each in table["links"]]
    states = [each.next("state") for each in callers]
    turn, limit = states[0]["view"]["turn"], resource.RLIMIT_FSIZE
    usual = resource.prlimit(server.process.pid, limit, (100, resource.RLIM_INFINITY))
    callers[turn].pass_(states[turn])
    assert [each.next("state")["reason"] for each in callers] == ["cannot-save"] * 2
    assert Caller(server, table["links"][0]).next("state")["reason"] == "cannot-save"
    assert server.ask("GET", "/health")[0] == 503
    assert server.ask("POST", "/api/tables", {"game": "quatrops", "seats": ["human"] * 2})[0] == 503
    resource.prlimit(server.process.pid, limit, usual)
    wait_until(lambda: server.ask("GET", "/health")[0] == 200)
    assert Caller(server, table["links"][0]).next("state")["view"]["turn"] == 1 - turn


def test_damaged_table_harms_no_other(server):
    cut, illegal, sound = (server.new_table() for _ in range(3))
    pass_once(server, cut)
    server.stop(signal.SIGKILL)
    os.truncate(server.file(cut), 200)
    file = server.file(illegal)
    file.write_text(file.read_text().replace('"moves": []', '"moves": ["new-draw"]'))
    server.start()
    reasons = [Caller(server, each["links"][0]).next()["reason"] for each in (cut, illegal)]
    assert reasons == ["wrong-code", "damaged"]
    assert pass_once(server, sound)["view"]["last"]["type"] == "passed"
    assert len(server.ask("GET", "/api/household")[1]["tables"]) == 2
    assert server.ask("DELETE", f"/api/tables/{cut['id']}")[0] == 204


def test_whoever_arrives_hears_of_their_seat_first(server):
    for seed in range(6):
        table = server.new_table("rummikub", seed=seed, pace="normal")
        for caller in [Caller(server, link) for link in table["links"]]:
            caller.next("state")
            assert [each["type"] for each in caller.heard[:2]] == ["greeting", "seating"]
