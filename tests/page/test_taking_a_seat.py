"""A phone gets a seat only when somebody taps it."""

from dataclasses import replace

from qtapp.core.players import Pace, Player
from qtapp.core.setup import Setup
from qtapp.net.host_config import HostConfig
from tests.page.phone import seat_phones
from tests.positions import QUATROPS
from tests.records import add_record, everybody

GUEST = Player("guest")
PAIR = Setup(QUATROPS, (GUEST, GUEST), pace=Pace.INSTANT)


def open_lobby(me, setup=PAIR):
    hosting = me.window.flows.network.hosting
    hosting.open_lobby(setup, 1, HostConfig("127.0.0.1", 0, "1234", announces=False))
    return hosting.host


def test_named_seat_keeps_its_name_and_its_settings(me, new_phone):
    seats = replace(GUEST, name="Tom"), replace(GUEST, name="Lea", in_head=True)
    host = open_lobby(me, replace(PAIR, players=seats))
    phone = new_phone().open(host)
    phone.wait("#people button")
    assert (phone.choices(), phone.ask("() => newcomer.hidden")) == (["Tom", "Lea"], True)
    phone.scan(host, "Tom").tap("#not-me")
    phone.scan(host, "Lea")
    assert (host.setup.players, list(host.present)) == (seats, [1])


def test_two_emmas_get_a_record_each_and_spaces_are_no_name(me, new_phone):
    emma, host = add_record("Emma"), open_lobby(me)
    new_phone().scan(host, "Emma")
    second = new_phone().open(host)
    second.type_name("   ")
    second.type_name("ÉMMA")
    second.wait("#choices-title:text('Is that you?')")
    second.tap("#another")
    second.wait("#lobby:visible")
    me.push("Start")
    ids = [each.person for each in me.table.table.setup.players]
    assert (ids, ids[0]) == ([each.id for each in everybody()], emma.id)


def test_namesakes_are_numbered_at_the_table_as_in_the_household(me, new_phone):
    _, host = add_record("Emma"), open_lobby(me)
    newcomer = new_phone().open(host)
    newcomer.type_name("Emma")
    newcomer.tap("#another")
    newcomer.wait("#lobby:visible")
    new_phone().scan(host, "Emma")
    me.push("Start")
    newcomer.wait("#players li:has-text('Emma (2)'):has-text('you')")
    assert [each.name for each in me.table.table.setup.players] == ["Emma (2)", "Emma"]
    assert [each.name for each in everybody()] == ["Emma", "Emma"]


def test_old_phone_never_gets_a_freed_seat_without_a_tap(me, new_phone):
    old, other = new_phone(), new_phone()
    host = seat_phones(me.window, [old, other], PAIR)
    old.run(old.page.goto, "about:blank")
    host.release_seat(0)
    new_phone().scan(host, "Zoé")
    host.release_seat(1)
    old.received.clear()
    old.open(host).wait("#choices:visible")
    assert (list(host.present), any('"show"' in each for each in old.received)) == ([0], False)


def test_browser_that_has_lost_its_storage_gets_its_seat_back_with_one_click(me, new_phone):
    first = new_phone()
    host = seat_phones(me.window, [first, new_phone()], PAIR)
    first.until("() => document.querySelector('[data-name=hand] .piece')")
    hand, again = first.sees("hand"), new_phone().open(host)
    for answer in ("No", "Allow"):
        again.tap("#people >> text=Zoé")
        me.wait(lambda: me.reads("Is this Zoé?"))
        assert not any('"show"' in each for each in again.received)
        me.push(answer)
    again.wait("[data-name=hand] .piece")
    first.wait("#problem:text('another window')")
    assert again.sees("hand") == hand
