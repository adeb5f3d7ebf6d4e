"""The page's files and a browser's messages, with no browser."""

import gzip
import json
import re
import socket
from contextlib import suppress
from random import Random
from select import select

import pytest

from qtapp.core.players import Pace, Player
from qtapp.core.setup import Setup
from qtapp.games import GAMES
from qtapp.net import rate_limit
from qtapp.net.host_config import HostConfig
from qtapp.net.web.page_files import RESOURCES
from qtapp.storage.resources import resource_path
from qtapp.ui.screens import lobby
from tests.net.peers import join, mutated
from tests.ui.conftest import heard, language, prepared, window  # noqa: F401

UPGRADE = "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
UPGRADE += "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n"


@pytest.fixture(params=["rummikub"])
def host(window, request):  # noqa: F811
    setup = Setup(GAMES[request.param], (Player("guest"),) * 2, {}, Pace.INSTANT)
    window.flows.network.hosting.open_lobby(
        setup, 1, HostConfig(port=0, code="1234"), starts_when_full=True
    )
    return window.flows.network.hosting.host


def ask(qtbot, host, line, more=""):
    """The status, the head and the body."""
    with (
        socket.create_connection(("127.0.0.1", host.config.port)) as client,
        suppress(ConnectionResetError),
    ):
        client.sendall(f"{line} HTTP/1.1\r\nHost: table.test:1\r\n{more}\r\n".encode())
        data = b""
        while b" 101 " not in data[:14]:
            qtbot.waitUntil(lambda: bool(select([client], [], [], 0)[0]))
            if not (part := client.recv(1 << 20)):
                break
            data += part
    head, _, body = data.partition(b"\r\n\r\n")
    return int(head.split()[1]), head.decode(), body


def test_every_file_of_the_page_is_served_under_its_policy(qtbot, host):
    linked = re.findall(r'(?:src|href)="(.*?)"', resource_path("web/index.html").read_text())
    assert {f"/{each}" for each in linked} <= {*RESOURCES, "/colours.css"}
    for path, name in RESOURCES.items():
        status, head, body = ask(qtbot, host, f"GET {path}", "Accept-Encoding: gzip\r\n")
        assert (status, gzip.decompress(body)) == (200, resource_path(name).read_bytes())
        assert "default-src 'none'" in head
    assert json.loads(ask(qtbot, host, "GET /words-fr.json")[2])["join"] == "Prendre place"


@pytest.mark.parametrize(
    ("line", "more", "status"),
    [
        ("GET /../style.qss", "", 404),
        ("GET /types.d.ts", "", 404),
        ("POST /", "", 405),
        ("GET", "", 400),
        ("GET /", f"X: {'x' * 8200}\r\n", 400),
        ("GET /", f"X: {'x' * 4100}\r\n" * 2, 431),
        ("GET /", UPGRADE + "Origin: http://elsewhere.test\r\n", 403),
        ("GET /", UPGRADE + "Origin: null\r\n", 403),
        ("GET /", UPGRADE + "Origin: http://table.test:1\r\n", 101),
        ("GET /", UPGRADE, 101),
    ],
    ids=lambda value: str(value)[-24:],
)
def test_request_is_answered_or_refused(qtbot, host, line, more, status):
    assert ask(qtbot, host, line, more)[0] == status


def test_requests_are_held_to_a_rate(qtbot, host, monkeypatch):
    monkeypatch.setattr(rate_limit, "BURST", 2)
    monkeypatch.setattr(rate_limit, "PER_SECOND", 0)
    assert [ask(qtbot, host, "GET /icon.svg")[0] for _ in range(3)] == [200, 200, 429]


def test_lobby_advises_when_nobody_comes(qtbot, monkeypatch, host, window):  # noqa: F811
    monkeypatch.setattr(lobby, "ADVICE_MS", 0)
    window.remake()
    qtbot.waitUntil(lambda: "firewall" in window.current.status.text())


@pytest.mark.parametrize("host", GAMES, indirect=True)
def test_spoilt_gestures_harm_nothing_and_a_page_gets_no_view(qtbot, host, monkeypatch):
    monkeypatch.setattr(rate_limit, "BURST", 10_000)
    pages, source = (
        [join(qtbot, host.config.port, language=each, name=each) for each in ("en", "xx")],
        Random(13),
    )
    for number in range(400):
        page = source.choice(pages)
        show = page.last("show")
        zones, commands = show["content"]["zones"], show["content"]["commands"]
        keys = [piece["key"] for zone in zones for piece in zone["pieces"]]
        keys = source.sample(keys, source.randint(1, 3))
        place = [
            source.choice(zones)["name"],
            source.randrange(6),
            source.choice((float("nan"), -1, 0.5, 3, 98)),
        ]
        gesture = source.choice(
            [
                {"type": "drop", "keys": keys, "place": place},
                {"type": "send", "keys": keys},
                {"type": "tap", "key": keys[0]},
                {"type": "command", "name": source.choice(commands)["name"]},
                {"type": "advance"},
            ]
        )
        act = {"state": show["state"], "number": number, "gesture": gesture}
        page.send("act", **(mutated(act, source) if number % 2 else act))
        if number % 4 == 0:
            page.sync()
    for page in pages:
        page.sync()
        assert {each["type"] for each in page.heard} <= {
            "clock",
            "greeting",
            "seating",
            "show",
            "refused",
            "ping",
        }
        assert page.all("refused")


def test_plain_requests_carry_the_same_messages_within_the_same_limits(qtbot, host):
    def post(address, body, length=None):
        head = (
            f"POST /links/ HTTP/1.1\r\nHost: x\r\nTablee-Link: {address}\r\n"
            f"Content-Length: {length or len(body)}\r\n\r\n"
        )
        with socket.create_connection(("127.0.0.1", host.config.port)) as peer:
            peer.sendall(head.encode() + body)
            return int(peer.recv(12)[-3:])

    def fetch(address):
        status, _, body = ask(qtbot, host, "GET /links/", f"Tablee-Link: {address}\r\n")
        return [json.loads(each)["type"] for each in body.splitlines()] if status == 200 else status

    link = ask(qtbot, host, "POST /links/")[2].decode()
    hello = {"type": "hello", "protocol": 1, "key": "k" * 16, "code": "1234", "language": "en"}
    assert fetch(link) == ["greeting"]
    assert (post(link, json.dumps(hello).encode()), fetch(link)) == (204, ["choices"])
    assert (post(link, b"", 10**6), post(link, b"x" * 20_000)) == (413, 204)
    qtbot.waitUntil(lambda: not host.devices)
    assert fetch("0" * 32) == 410


def test_file_that_the_browser_has_is_not_sent_again(qtbot, host):
    tag = re.search(r'(?i)etag: (".*")', ask(qtbot, host, "GET /page.js")[1])[1]
    assert ask(qtbot, host, "GET /page.js", f"If-None-Match: {tag}\r\n")[::2] == (304, b"")
