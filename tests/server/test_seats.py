"""Leaving a seat at a server and finding it again, on the page and in the window."""

import signal
from urllib.parse import quote

import pytest

from tests.page.conftest import browser  # noqa: F401
from tests.page.phone import HOST_NAME
from tests.server.players import new_phone, paste, press  # noqa: F401
from tests.server.serving import KEY
from tests.ui.conftest import heard, language, me, prepared, window  # noqa: F401
from tests.ui.test_languages import cut_off


def open_again(phone, link):
    for address in ("about:blank", link.replace("127.0.0.1", HOST_NAME)):
        phone.run(phone.page.goto, address)


@pytest.mark.parametrize("resigns_elsewhere", [False, True])
def test_one_of_three_resigns_and_everybody_is_told(server, new_phone, resigns_elsewhere):  # noqa: F811
    table = server.new_table(seats=["human"] * 3)
    leaver, stayer = (new_phone(each) for each in table["links"][:2])
    leaver.wait("#game:visible")
    if resigns_elsewhere:
        leaver.run(leaver.context.set_offline, True)
        server.stop(signal.SIGTERM)
        leaver.wait("body.offline")
        server.start()
        server.ask("POST", f"/api/tables/{table['id']}/seats/0/resign")
        leaver.run(leaver.context.set_offline, False)
    else:
        press(leaver, "Menu", "Resign")
        leaver.wait("#problem:text('You have resigned')")
        press(leaver, "Just watch")
    leaver.wait("body.watching:not(.offline) #notice[hidden] ~ #game:visible")
    stayer.wait("#players li:has-text('Player 1'):has-text('resigned')")


def test_page_that_loads_again_leaves_its_seat_to_the_computer(server, new_phone):  # noqa: F811
    leaver, stayer = map(new_phone, server.new_table("rummikub")["links"])
    press(leaver, "Menu", "Let the computer play for me")
    leaver.wait("#problem:text('The computer plays for you')")
    leaver.run(leaver.page.reload)
    leaver.wait("#problem:text('The computer plays for you')")
    stayer.wait("#players li:has-text('computer')")
    press(leaver, "Take my seat back")
    leaver.wait("#game:visible")
    leaver.run(leaver.page.reload)
    leaver.wait("#game:visible")


def test_new_game_of_an_erased_person_is_refused_in_words(server, new_phone):  # noqa: F811
    zoe = server.ask("POST", "/api/people", {"name": "Zoé"})[1]["id"]
    phone = new_phone(f"http://127.0.0.1:{server.port}/#{quote(KEY)}")
    press(phone, "Zoé")
    phone.wait("#household-title:text('Zoé')")
    server.ask("DELETE", f"/api/people/{zoe}")
    press(phone, "New game", "Start")
    phone.wait("#household-problem:text('no longer in the household')")


def test_nudge_opens_its_own_seat_on_a_shared_tablet_and_none_on_another(server, new_phone):  # noqa: F811
    table = server.new_table()
    nudge = f"{table['links'][0].partition('#')[0]}#{table['id']}-0"
    tablet = new_phone(nudge)
    tablet.wait("#problem:text('has not had that seat')")
    for link, seat in ((table["links"][0], 0), (table["links"][1], 1), (nudge, 0)):
        open_again(tablet, link)
        tablet.wait(f"#players li:nth-child({seat + 1}):has-text('you')")


def test_nudge_leads_its_own_person_from_the_household_to_the_game(server, new_phone):  # noqa: F811
    server.ask("POST", "/api/people", {"name": "Papi"})
    server.ask("POST", "/api/people", {"name": "Zoé"})
    tablet = new_phone(f"http://127.0.0.1:{server.port}/#{quote(KEY)}")
    press(tablet, "Zoé", "New game")
    tablet.run(lambda: tablet.page.locator("#household select").nth(1).select_option(label="Papi"))
    press(tablet, "Start")
    tablet.wait(".link:has-text('Papi')")
    (table,) = server.ask("GET", "/api/household")[1]["tables"]
    open_again(tablet, f"http://127.0.0.1:{server.port}/#{table['id']}-1")
    tablet.wait("#household-title:text('Zoé')")
    steps_back = tablet.ask("() => history.length")
    press(tablet, "That is not me", "Papi")
    tablet.wait("#players li:nth-child(2):has-text('you')")
    assert tablet.ask("() => history.length") == steps_back
    press(tablet, "Menu", "My games")
    tablet.wait("#household-title:text('Papi')")


def test_person_who_was_added_elsewhere_is_listed_when_their_name_is_typed(server, new_phone):  # noqa: F811
    phone = new_phone(f"http://127.0.0.1:{server.port}/#{quote(KEY)}")
    phone.run(lambda: phone.page.locator("#household input").first.fill("Zoé"))
    server.ask("POST", "/api/people", {"name": "Zoé"})
    press(phone, "Add a person")
    phone.wait("#household-problem:text('has this name already')")
    phone.tap("#household .people button")
    phone.wait("#household-title:text('Zoé')")


def test_window_hands_its_seat_over_and_takes_it_back(me, server):  # noqa: F811
    me.window.flows.network.far_away.show()
    paste(me, server.new_table()["links"][0])
    me.wait(lambda: me.table)
    me.pick("Let the computer play for me")
    me.wait(lambda: me.reads("The computer plays for you"))
    me.push("Take my seat back")
    me.wait(lambda: me.table and not me.board.table.referee.is_closed)


def test_window_opens_a_seat_again_from_its_list_or_from_a_nudge(me, server):  # noqa: F811
    def come_back():
        me.wait(lambda: me.table and me.board.shown.view.seat == 1)
        assert not me.reads("Not connected")
        me.window.go_home()
        me.window.flows.network.far_away.show()

    table = server.new_table()
    nudge = f"{table['links'][0].partition('#')[0]}#{table['id']}"
    me.window.flows.network.far_away.show()
    paste(me, table["links"][1])
    come_back()
    assert cut_off(me.window) == []
    me.push("Quatr’Opérations")
    come_back()
    paste(me, f"{nudge}-0")
    assert me.reads("has not had that seat")
    paste(me, f"It is your turn! {nudge}-1")
    come_back()
