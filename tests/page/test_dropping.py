"""A piece lands in the place that was shown while it was carried."""

from random import Random

import pytest

from tests.page.phone import piece
from tests.page.test_playing import sit
from tests.positions import rummikub
from tests.ui.rummikub.tiles import table

RACK = "K1 K2 K3 K5 K7 K9 K11 R1 R3 R5 R7 R9 B2 B4"
SPOTS = """zone => Object.fromEntries(
[...document.querySelectorAll(`.${zone} .piece`)].map(each => {
    const { x, y, width, height } = each.getBoundingClientRect();
    return [each.dataset.keys, [x + width / 2, y + height / 2, width]];
}))"""
SHOWN = """() => {
    const marker = document.querySelector(".seam, .place");
    const lit = document.querySelector(".aimed-at");
    const { x, y, height } = marker.getBoundingClientRect();
    return [marker.matches(".seam"), x, y + height / 2, lit?.querySelector(".grip").dataset.keys];
}"""


def table_of(count, source):
    """Runs of three to five tiles, from the two copies that the rack leaves."""
    runs = [f"{colour}{x}" for colour in "YYYBBRRKK" for x in ("1-4", "5-7", "8-10", "11-13")]
    runs += ["B5-9", "B10-13"]
    source.shuffle(runs)
    return ", ".join(runs[: round(count / 3.3)])


def spots(phone, zone):
    phone.spot(".rack")
    return {int(key): each for key, each in phone.ask(SPOTS, zone).items()}


def carry(phone, start, goal):
    """Returns what the page showed just before the finger let go."""
    done = phone.acts_done()
    for kind, point in (("Start", start), ("Move", (start[0] + 9, start[1])), ("Move", goal)):
        phone.touch(kind, point[:2])
    phone.until("() => document.querySelector('.seam, .place')")
    shown = phone.ask(SHOWN)
    phone.touch("End")
    phone.until_shown(lambda show: show["done"] > done)
    return shown


@pytest.mark.parametrize("count", [10, 60, 120])
def test_every_drop_on_the_table_lands_in_the_place_that_was_shown(me, new_phone, count):
    source = Random(count)
    sit(me, [phone := new_phone()], rummikub(RACK, "R13", table=table_of(count, source), box=160))
    room = phone.run(lambda: phone.page.locator(".table").bounding_box())
    for _ in range(8):
        key, start = source.choice(sorted(spots(phone, "rack").items()))
        goal = source.uniform(5, 355), room["y"] + source.uniform(20, room["height"] - 20)
        top = min(each[1] for each in spots(phone, "table").values())
        is_seam, x, y, lit = carry(phone, start, goal)
        y += min(each[1] for each in spots(phone, "table").values()) - top
        sets = me.table.table.editors[0].display().outlines
        own, now = next(each.keys for each in sets if key in each.keys), spots(phone, "table")[key]
        if is_seam:
            lit = set(map(int, lit.split(",")))
            assert set(own) - {key} <= lit
            assert len(own) > 1 or len(sets) > 1 + round(count / 3.3)
        else:
            assert (own, now[0] - now[2] / 2) == ((key,), pytest.approx(x, abs=2))
            assert now[1] == pytest.approx(y, abs=2)
        assert now[2] >= 26


def test_every_drop_on_a_seam_of_the_rack_lands_between_its_two_tiles(me, new_phone):
    source = Random(1)
    sit(me, [phone := new_phone()], rummikub(RACK, "R13"))
    for _ in range(10):
        (key, start), (anchor, at) = source.sample(sorted(spots(phone, "rack").items()), 2)
        side = source.choice((-1, 1))
        carry(phone, start, (at[0] + side * 0.4 * at[2], at[1]))
        order = [each.key for each in me.table.table.editors[0].display().zones["rack"]]
        assert order.index(key) - order.index(anchor) == side


def test_new_set_takes_several_tiles_and_moves_no_other_and_reset_puts_all_back(me, new_phone):
    state = rummikub(RACK, "R13", table=table_of(24, Random(2)) + ", R8-13", box=160)
    sit(me, [phone := new_phone()], state)
    before = spots(phone, "table")
    for number in (1, 2, 3):
        phone.tap(piece(f"black {number}"))
    carry(phone, phone.spot(piece("black 2")), phone.spot(".new-set"))
    _, _, y, _ = carry(
        phone, phone.spot(piece("red 13", "table") + " >> nth=-1"), phone.spot(".new-set")
    )
    after = spots(phone, "table")
    (moved,) = (each for key, each in after.items() if before.get(key, each) != each)
    assert ("K1 K2 K3" in table(me).split(", "), moved[1]) == (True, pytest.approx(y, abs=2))
    phone.command("reset")
    phone.wait(piece("black 2"))
    assert spots(phone, "table") == before


def test_sets_lie_where_they_did_after_a_reload(me, new_phone):
    sit(me, [phone := new_phone()], rummikub(RACK, "R13", table=table_of(24, Random(2)), box=160))
    for name in ("black 1", "red 9"):
        carry(phone, phone.spot(piece(name)), phone.spot(".new-set"))
    before = spots(phone, "table")
    phone.run(phone.page.reload)
    phone.wait(piece("red 9", "table"))
    assert spots(phone, "table") == before


def test_second_finger_changes_nothing(me, new_phone):
    sit(me, [phone := new_phone()], rummikub("R7 B9 K1", "Y1", table="R4-6"))
    thumb, start, goal = (
        phone.spot(x) for x in (piece("black 1"), piece("red 7"), piece("red 6", "table"))
    )
    phone.touch("Start", thumb)
    phone.touch("Start", thumb, start)
    phone.touch("Move", thumb, (start[0], start[1] - 40))
    phone.touch("Start", thumb, (start[0], start[1] - 40), (200, 300))
    phone.touch("Move", thumb, goal, (220, 330))
    phone.touch("End")
    me.wait(lambda: table(me) == "R4 R5 R6 R7")


def test_table_tiles_are_selected_together_and_only_ones_own_can_be_taken_back(me, new_phone):
    sit(me, [phone := new_phone()], rummikub("B9", "Y1", table="R1-5, R6-8"))
    for number in (4, 5):
        phone.tap(piece(f"red {number}", "table"))
    assert phone.ask(
        "() => [document.querySelectorAll('[aria-pressed=true]').length, send.hidden]"
    ) == [2, True]
    phone.tap(piece("red 6", "table"))
    phone.tap("#send:text('Into this set')")
    me.wait(lambda: "R4 R5 R6 R7 R8" in table(me))


def test_tile_that_fits_two_sets_has_them_marked(me, new_phone):
    sit(me, [phone := new_phone()], rummikub("R7 B9", "Y1", table="R4-6, K7 B7 Y7, Y1-3"))
    phone.tap(piece("red 7"))
    phone.tap("#send")
    phone.until("() => document.querySelectorAll('.pointed-at').length == 2")
