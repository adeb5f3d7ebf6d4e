"""A phone takes the photos of a real game, and shows its best play."""

import os
import urllib.request
from pathlib import Path

import pytest

from qtapp.net.photo_host import PhotoHost
from tests.photos import read_words_as_photos

HALF_THE_TABLE = "() => document.querySelector('.table').clientHeight / 2"


@pytest.fixture
def host(me, monkeypatch):
    read_words_as_photos(monkeypatch)
    me.visit("Rummikub", "Help with a real game")
    me.push("Use a phone…")
    return me.window.findChild(PhotoHost)


def photograph(phone, part, data):
    choosers = []
    phone.run(phone.page.once, "filechooser", lambda each: choosers.append(each))
    phone.tap(f"#standby [data-answer='{part}']")
    phone.repeat(lambda: choosers, "no file chooser opened")
    phone.run(choosers[0].set_files, {"name": "a.jpg", "mimeType": "image/jpeg", "buffer": data})


def test_phone_takes_both_photos_and_steps_through_the_play(me, host, new_phone):
    phone = new_phone((320, 454))
    phone.open(host)
    photograph(phone, "table", b"a letter")
    phone.wait("#standby-lines p:has-text('This is no picture')")
    photograph(phone, "table", b"tiles:R4 R5 R6 R7, K7 K8 K9 K10")
    phone.wait("#standby-lines p:has-text('8 tiles')")
    phone.tap("#standby [data-answer=solve]")
    phone.wait("#standby-lines p:has-text('Enter the tiles of your rack')")
    photograph(phone, "rack", b"tiles:B7 Y1" + b" " * 5_000_000)
    phone.wait("#standby-lines p:has-text('2 tiles')")
    phone.tap("#standby [data-answer=solve]")
    phone.command("next-step")
    phone.wait("#title:has-text('Step 1 of')")
    assert me.window.flows.solver.solution.step == 1
    phone.run(phone.page.reload)
    phone.command("again")
    phone.wait("#standby-lines p:has-text('Your rack: 2 tiles')")
    home = Path(os.environ["TABLEE_HOME"])
    assert [x for x in home.rglob("*") if x.is_file() and b"tiles:" in x.read_bytes()] == []
    me.window.go_home()
    phone.wait("#join:visible")


def test_answer_with_no_table_says_so(host, new_phone):
    photograph(phone := new_phone().open(host), "rack", b"tiles:B7 Y1")
    phone.tap("#standby [data-answer=solve]")
    phone.wait("#status:has-text('This is for an empty table')")


def test_new_photo_replaces_typed_tiles_only_once_the_computer_agrees(me, host, new_phone):
    me.push("Close")
    me.push("Enter the tiles by hand")
    me.window.current.parts["rack"].line.setText("K1")
    photograph(phone := new_phone().open(host), "rack", b"tiles:B7 Y1")
    phone.tap("#standby [data-answer=solve]")
    phone.wait("#standby-lines p:has-text('since you entered tiles by hand')")
    me.push("Those I entered")
    assert me.window.current.position.texts["rack"] == "K1"


def test_quick_taps_take_every_step_and_its_tiles_are_in_sight(me, host, new_phone):
    sets = ", ".join(f"{x}{at} {x}{at + 1} {x}{at + 2}" for x in "KBY" for at in (1, 4, 11))
    phone = new_phone((640, 280)).open(host)
    for part, tiles in (("table", f"R7 R8 R9 R10, {sets}"), ("rack", "K7 B7 Y10 K10 R11 R12")):
        photograph(phone, part, f"tiles:{tiles}".encode())
        phone.wait(f"#standby-lines p:has-text('{len(tiles.split())} tiles')")
    phone.tap("#standby [data-answer=solve]")
    phone.wait("[data-command=next-step]:enabled")
    phone.run(phone.page.wait_for_timeout, 800)
    for step in range(1, me.window.flows.solver.solution.last_step + 1):
        phone.run(phone.page.tap, "[data-command=next-step]")
        phone.wait(f"#title:has-text('Step {step} of')")
        moved, table = phone.spot(".table .piece[data-mark=hint]"), phone.spot(".table")
        assert abs(moved[1] - table[1]) < phone.ask(HALF_THE_TABLE)


def test_a_stranger_cannot_upload(host):
    request = urllib.request.Request(f"http://{host.addresses[0]}/uploads/table", b"tiles:R1")
    with pytest.raises(urllib.error.HTTPError, match="403"):
        urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request)
