"""The server's requests, and what a stranger gets."""

import json
import subprocess
import sys
from random import Random

from qtapp.core.record import read
from qtapp.games import GAMES
from tests.net.peers import mutated
from tests.server.serving import KEY, Caller, wait_until


def test_table_is_made_played_by_computers_fetched_and_deleted(server):
    table = server.new_table(seats=["human", "casual"], rules={"hand": 1})
    assert (table["links"][1], server.ask("GET", f"/api/tables/{table['id']}/saved-game")[0]) == (
        None,
        409,
    )
    caller = Caller(server, table["links"][0])
    assert caller.next("seating")["seat"] == 0
    assert server.ask("DELETE", f"/api/tables/{table['id']}") == (204, b"")
    assert (caller.next()["reason"], Caller(server, table["links"][0]).next()["reason"]) == (
        "closed",
        "wrong-code",
    )
    assert server.ask("GET", f"/api/tables/{table['id']}")[0] == 404
    table = server.new_table("rummikub", ["adaptive", 1250, "miser"])
    wait_until(lambda: server.summary(table)["finished"])
    saved = server.ask("GET", f"/api/tables/{table['id']}/saved-game")[1]
    assert (
        len(read(json.dumps(saved).encode(), GAMES).replay().moves)
        == server.summary(table)["moves"]
    )
    assert table["watch"].partition("#")[2] not in json.dumps(saved)


def test_stranger_creates_nothing_and_cannot_tell_whether_a_table_exists(server):
    table = server.new_table()
    for key in (None, "wrong", KEY[:-1], table["links"][0].partition("#")[2]):
        paths = ("tables", "household", f"tables/{table['id']}", "tables/000000000000", "nothing")
        answers = [
            server.ask(method, f"/api/{x}", {}, key)
            for x in paths
            for method in ("GET", "POST", "DELETE")
        ]
        assert all(each == answers[0] and each[0] == 401 for each in answers)
    for code in (
        "",
        "1234",
        KEY,
        f"{table['id']}-{'0' * 32}",
        f"{'0' * 12}-{'0' * 32}",
        "sprint--",
    ):
        caller = Caller(server, f"#{code}", "en")
        assert (caller.next()["reason"], len(caller.heard)) == ("wrong-code", 2)
    assert server.ask("GET", "/health", key=None)[0] == 200


def test_bad_and_spoilt_requests_get_an_error_and_harm_nothing(server):
    source, table = Random(1), server.new_table()
    person = server.ask("POST", "/api/people", {"name": "<b>Zoé"})[1]["id"]
    good = {
        "/api/tables": {
            "game": "rummikub",
            "seats": ["human", "guest"],
            "people": [person, None],
            "rules": {"rounds": 2},
            "pace": "fast",
            "seed": 1,
        },
        "/api/people": {"name": "Tom", "portrait": "cap", "age": 7},
    }
    for body in (b"", b"[]", b"{", b"\xff", b"[" * 9000, {"game": "chess", "seats": []}):
        status, answer = server.ask("POST", "/api/tables", body)
        assert (status, list(answer)) == (400, ["error"])
    assert server.ask("POST", "/api/tables", b" " * 17_000)[0] == 413
    for path, body in good.items():
        assert {server.ask("POST", path, mutated(body, source))[0] for _ in range(150)} == {
            201,
            400,
        }
    parts = [
        "tables",
        "people",
        table["id"],
        person,
        "seats",
        "0",
        "9",
        "..",
        "%00",
        "%ff",
        "links",
        "sprint",
        "watch",
        "new-link",
        "",
    ]
    for _ in range(300):
        path = "/".join([source.choice(parts[:2]), *source.choices(parts, k=source.randrange(5))])
        assert server.ask(source.choice(["GET", "POST", "PUT"]), f"/api/{path}")[0] in (
            200,
            400,
            404,
        )
    assert server.ask("GET", "/api/household?lang=fr")[0] == 200


def test_spoilt_messages_harm_nothing(server):
    source, table = Random(2), server.new_table("rummikub")
    person = server.ask("POST", "/api/people", {"name": "Zoé"})[1]["id"]
    sprint = server.ask("GET", f"/api/people/{person}/sprint")[1]["link"]
    links = zip((*table["links"], table["watch"], sprint), ("", "en", "en", "fr"), strict=True)
    for link, language in links:
        caller = Caller(server, link, language)
        state = caller.next("state", "show")["state"]
        messages = [
            {
                "type": "move",
                "state": state,
                "move": {"type": "play", "table": [[["R4", 9]]]},
                "layout": [[0, 0]],
            },
            {"type": "draft", "state": state, "draft": {"table": [[["J", 1]]]}, "layout": [[0, 0]]},
            {
                "type": "act",
                "state": state,
                "number": 1,
                "gesture": {"type": "drop", "keys": [1], "place": ["table", 0, 0]},
            },
            {"type": "hello", "protocol": 1, "key": "k" * 16, "code": "1"},
            {"type": "react", "line": 1},
            {"type": "ready", "state": state},
            {"type": "sit", "seat": 0},
            {"type": "claim", "pupil": 0},
        ]
        for _ in range(90):
            caller.socket.send(json.dumps(mutated(source.choice(messages), source)))
        caller.send("ping")
        assert caller.next("ping") == {"type": "ping"}
    assert server.summary(table)["moves"] == 0


def test_forwarded_headers_are_believed_from_the_trusted_proxy_alone(server):
    def flood(caller):
        headers = {"X-Forwarded-For": f"10.9.9.9, {caller}"}
        return server.ask("GET", "/api/tables", key=None, headers=headers)[0]

    def link():
        headers = {"X-Forwarded-Proto": "https", "Host": "table.test"}
        body = {"game": "quatrops", "seats": ["human", "human"]}
        return server.ask("POST", "/api/tables", body, headers=headers)[1]["links"][0]

    assert link().startswith("https://table.test/#")
    wait_until(lambda: 429 in [flood("10.0.0.1") for _ in range(1000)])
    assert flood("10.0.0.2") == 401
    server.stop(15)
    server.flags = ()
    server.start()
    assert link().startswith("http://table.test/#")


def test_households_link_is_printed_only_when_asked_for_and_is_kept(tmp_path, monkeypatch):
    monkeypatch.delenv("TABLEE_KEY", raising=False)
    command = [sys.executable, "-m", "qtapp", "serve", "--link"]
    first = subprocess.check_output([*command, "--public-url", "https://table.test/"], text=True)
    assert (first[:20], len(first.strip())) == ("https://table.test/#", 52)
    assert subprocess.check_output(command, text=True) == first
