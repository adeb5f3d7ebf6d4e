"""Nothing is cut off or overlaps: in French, with six long names and enlarged text."""

import os
from dataclasses import replace

import pytest

from qtapp.core.match import Match
from qtapp.core.players import Pace, Player
from qtapp.core.setup import Setup
from tests.page.phone import piece, seat_phones
from tests.positions import QUATROPS, RUMMIKUB, quatrops, rummikub

SIZES = [(320, 454), (640, 280), (375, 553), (360, 640), (820, 1180), (1180, 820)]
ENLARGE = """() => {
    const size = parseFloat(getComputedStyle(document.body).fontSize);
    document.body.style.fontSize = `${1.2 * size}px`;
    dispatchEvent(new Event("resize"));
}"""
FAULTS = """() => {
    const parts = "#notice, #players li, #open-menu, #status, #prompt button, nav button, "
        + "#players b, #players small, .rack .piece, .row .piece, .slot span, #facts li";
    const shown = [...document.querySelectorAll(parts)]
        .map(each => ({ each, box: each.getBoundingClientRect() }))
        .filter(({ each, box }) => box.width && (each.textContent || each.ariaLabel));
    const name = each => each.ariaLabel || each.textContent;
    const faults = shown.filter(({ each, box }) => {
        const least = each.matches("nav button, #prompt button") ? 39.5
            : each.matches(".piece") ? 26 : 0;
        return box.left < -1 || box.top < -1 || box.right > innerWidth + 1
            || box.bottom > innerHeight + 1 || Math.min(box.width, box.height) < least
            || (!each.matches(".piece") && each.scrollWidth > each.clientWidth + 1);
    }).map(({ each }) => `cut off or small: ${name(each)}`);
    shown.forEach((a, at) => shown.slice(0, at).forEach(b => {
        if (b.each.contains(a.each)) return;
        const across = Math.min(a.box.right, b.box.right) - Math.max(a.box.left, b.box.left);
        const down = Math.min(a.box.bottom, b.box.bottom) - Math.max(a.box.top, b.box.top);
        if (Math.min(across, down) > 2) faults.push(`${name(a.each)} over ${name(b.each)}`);
    }));
    return faults;
}"""


def sit_at_a_full_table(me, phone, game, state, **own):
    others = [Player("beginner", f"Marie-Madeleine Dupont {x}") for x in range(1, game.players[-1])]
    setup = Setup(game, (Player("guest", **own), *others), {}, Pace.INSTANT)
    seat_phones(me.window, [phone], setup, Match(game, state.rules, len(setup.players), 1, state))
    phone.ask(ENLARGE)


def faults_by_size(phone, name):
    faults = {}
    for width, height in SIZES:
        phone.run(phone.page.set_viewport_size, {"width": width, "height": height})
        phone.run(phone.page.wait_for_timeout, 350)
        phone.spot("#status")
        if folder := os.environ.get("TABLEE_PICTURES"):
            phone.picture(f"{folder}/{name}-{width}x{height}.png")
        faults[width, height] = phone.ask(FAULTS)
    return {size: each for size, each in faults.items() if each}


def test_rummikub_fits_every_screen(me, new_phone):
    racks = "K1 K2 K3 K4 K5 K6 K7 R1 R2 R3 R4 R5 R6 R7 B1 B2", "Y1", "Y2", "Y3", "Y13", "Y12"
    state = rummikub(*racks, table="Y4-6, B5-9, R9-12, K9-13, K8 R8 B8", box=160)
    sit_at_a_full_table(me, phone := new_phone(language="fr"), RUMMIKUB, state)
    phone.drag(piece("1 bleu"), ".new-set")
    phone.tap(piece("2 bleu"))
    phone.wait("#send:visible")
    assert faults_by_size(phone, "rummikub") == {}


def test_every_score_is_in_sight_however_many_tiles_are_left(me, new_phone):
    full = (" ".join(f"{colour}{x}" for x in range(1, 14)) for colour in "KRBY")
    black, red, blue, yellow = full
    state = rummikub("Y7", f"{black} {red}", f"{blue} {red}", yellow, table="Y4-6", box=160)
    others = [Player("beginner", f"Marie-Madeleine {x}") for x in range(3)]
    setup = Setup(RUMMIKUB, (Player("guest"), *others), {"rounds": 2}, Pace.INSTANT)
    phone, rules = new_phone(language="fr"), replace(state.rules, rounds=2)
    seat_phones(
        me.window, [phone], setup, Match(RUMMIKUB, rules, 4, 1, replace(state, rules=rules))
    )
    phone.run(phone.page.set_viewport_size, {"width": 320, "height": 454})
    phone.tap(piece("7 jaune"))
    phone.tap("#send")
    phone.command("commit")
    phone.wait("#sheet[open]")
    assert phone.spot("#scores tr >> nth=3")[1] + 10 < phone.spot("#next-round")[1] - 20
    assert phone.ask("() => document.querySelectorAll('#leftovers img').length") == 65
    if folder := os.environ.get("TABLEE_PICTURES"):
        phone.picture(f"{folder}/scores-320x454.png")
    phone.tap("#close")
    assert phone.text("#status") == "Manche gagnée\xa0!"
    assert faults_by_size(phone, "round") == {}


@pytest.mark.parametrize("wrong_answers", [0, 2])
def test_quatrops_fits_every_screen_and_nothing_comes_where_ok_is(me, new_phone, wrong_answers):
    state = quatrops("3 7 9 11 13", *"1245")
    sit_at_a_full_table(
        me, phone := new_phone(language="fr"), QUATROPS, state, in_head=bool(wrong_answers)
    )
    for name, zone in (("7", "hand"), ("+2", "draw")):
        phone.drag(piece(name, zone), "[data-name=line]")
    spots = set()
    for _ in range(wrong_answers):
        for key in ("1", "answer"):
            phone.command(key)
            spots.add(phone.spot("[data-command=answer]"))
    phone.wait("[data-command=tell]" if wrong_answers else "[data-name=line] .piece >> nth=1")
    assert (faults_by_size(phone, f"quatrops-{wrong_answers}"), len(spots) <= 1) == ({}, True)
