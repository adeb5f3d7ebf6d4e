"""The page and the window, over HTTPS, through Caddy with the Caddyfile that ships."""

import os
import shutil
import signal
import socket
import subprocess
from pathlib import Path
from urllib.parse import quote

import pytest
from PySide6.QtGui import QGuiApplication
from PySide6.QtNetwork import QSslCertificate, QSslConfiguration
from PySide6.QtWidgets import QComboBox, QLineEdit

from qtapp.storage.tickets import tickets
from tests.page.conftest import browser  # noqa: F401
from tests.page.phone import HOST_NAME, Phone
from tests.server.serving import KEY, Caller, wait_until
from tests.ui.conftest import heard, language, me, prepared, window  # noqa: F401
from tests.ui.test_languages import cut_off

CADDYFILE = Path(__file__).parents[2] / "packaging" / "server" / "Caddyfile"
OWN_AUTHORITY = """{
    admin off
    local_certs
    skip_install_trust
    auto_https disable_redirects
    default_bind 127.0.0.1
}
"""


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


@pytest.fixture
def caddy(server, tmp_path):
    """Its port, its root certificate and its log. It answers as localhost and as table.test."""
    if not (shutil.which("caddy") or os.environ.get("TABLEE_CI")):
        pytest.skip("Caddy is not installed")
    port, folder = free_port(), tmp_path / "caddy"
    site = CADDYFILE.read_text().replace("14130", str(server.port))
    site = site.replace("tablee.example.org {", f"localhost:{port}, table.test:{port} {{\nlog")
    folder.mkdir()
    (folder / "Caddyfile").write_text(OWN_AUTHORITY + site)
    own = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(folder))
    with (folder / "log").open("w") as log:
        process = subprocess.Popen(
            ["caddy", "run"], cwd=folder, env={"PATH": os.environ["PATH"], **own}, stderr=log
        )
    try:
        wait_until(lambda: (folder / "log").read_text().count("certificate obtained") == 2)
        yield port, folder / "caddy/pki/authorities/local/root.crt", folder / "log"
    finally:
        process.terminate()
        process.wait()


@pytest.fixture
def new_phone(browser, qapp):  # noqa: F811
    def make(link, **settings):
        phones.append(phone := Phone(browser, (320, 454), trusts_anybody=True, **settings))
        phone.run(
            phone.page.add_init_script, "navigator.share = async it => { window.shared = it }"
        )
        phone.run(phone.page.on, "dialog", lambda dialog: dialog.accept())
        phone.run(phone.page.goto, link.replace("127.0.0.1", HOST_NAME))
        return phone

    phones = []
    yield make
    for each in phones:
        browser.finish(each.page.context.close)
    assert [error for each in phones for error in each.errors] == []


def press(phone, *texts):
    for text in texts:
        phone.tap(f"button:visible:has-text('{text}')")


@pytest.mark.parametrize("polls", [False, True])
def test_household_plays_from_its_link_to_a_resignation(server, caddy, new_phone, polls):
    server.ask("POST", "/api/people", {"name": "Papi", "portrait": "moustache"})
    zoe = new_phone(f"https://table.test:{caddy[0]}/#{quote(KEY)}", polls=polls)
    zoe.run(lambda: zoe.page.locator("#household input").first.fill("<b>Zoé"))
    press(zoe, "Add a person", "New game")
    zoe.wait("#household select")
    zoe.run(zoe.page.go_back)
    zoe.run(zoe.page.wait_for_timeout, 800)  # A second tap on the same spot would be dropped.
    press(zoe, "New game")
    zoe.run(lambda: zoe.page.locator("#household select").nth(1).select_option(label="Papi"))
    press(zoe, "Start")
    zoe.tap(".link:has-text('Papi') >> text=Send")
    link = zoe.ask("() => shared.url")
    press(zoe, "Go to my seat")
    zoe.wait("#game:visible")
    assert zoe.ask("() => isSecureContext && Boolean(navigator.wakeLock)")
    if zoe.ask("() => document.body.classList.contains('can-move')"):
        zoe.command("idle")
    press(zoe, "Send a nudge")
    assert zoe.ask("() => shared") == {
        "text": "Papi, it is your turn at Rummikub!",
        "url": link.rpartition("-")[0] + "-1",
    }
    papi = new_phone(link, polls=polls)
    papi.wait("#game:visible")
    papi.run(papi.page.goto, zoe.ask("() => shared.url"))
    papi.run(papi.page.wait_for_timeout, 500)  # It loads again by itself.
    papi.command("idle")
    zoe.wait("body.can-move")
    server.stop(signal.SIGKILL)
    zoe.wait("#notice:text('The server does not answer')")
    server.start()
    zoe.wait("#notice[hidden] ~ #game")
    press(zoe, "Menu", "My games")
    zoe.wait("button.primary:has-text('Your turn')")
    press(papi, "Menu", "Resign")
    papi.wait("#problem:text('a player has resigned')")
    logs = caddy[2].read_text() + server.log.read_text()
    assert "/api/household" in logs
    assert [each for each in (KEY, quote(KEY), link[-32:]) if each in logs] == []


def open_again(phone, link):
    for address in ("about:blank", link.replace("127.0.0.1", HOST_NAME)):
        phone.run(phone.page.goto, address)


@pytest.mark.parametrize("resigns_elsewhere", [False, True])
def test_one_of_three_resigns_and_everybody_is_told(server, new_phone, resigns_elsewhere):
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


def test_page_that_loads_again_leaves_its_seat_to_the_computer(server, new_phone):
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


def test_new_game_of_an_erased_person_is_refused_in_words(server, new_phone):
    zoe = server.ask("POST", "/api/people", {"name": "Zoé"})[1]["id"]
    phone = new_phone(f"http://127.0.0.1:{server.port}/#{quote(KEY)}")
    press(phone, "Zoé")
    phone.wait("#household-title:text('Zoé')")
    server.ask("DELETE", f"/api/people/{zoe}")
    phone.run(phone.page.wait_for_timeout, 800)  # A second tap on the same spot would be dropped.
    press(phone, "New game", "Start")
    phone.wait("#household-problem:text('no longer in the household')")


def test_nudge_opens_its_own_seat_on_a_shared_tablet_and_none_on_another(server, new_phone):
    table = server.new_table()
    nudge = f"{table['links'][0].partition('#')[0]}#{table['id']}-0"
    tablet = new_phone(nudge)
    tablet.wait("#problem:text('has not had that seat')")
    for link, seat in ((table["links"][0], 0), (table["links"][1], 1), (nudge, 0)):
        open_again(tablet, link)
        tablet.wait(f"#players li:nth-child({seat + 1}):has-text('you')")


def test_person_who_was_added_elsewhere_is_listed_when_their_name_is_typed(server, new_phone):
    phone = new_phone(f"http://127.0.0.1:{server.port}/#{quote(KEY)}")
    phone.run(lambda: phone.page.locator("#household input").first.fill("Zoé"))
    server.ask("POST", "/api/people", {"name": "Zoé"})
    press(phone, "Add a person")
    phone.wait("#household-problem:text('has this name already')")
    phone.tap("#household .people button")
    phone.wait("#household-title:text('Zoé')")


def test_person_changes_their_name_and_is_erased_from_the_page(server, caddy, new_phone):
    server.ask("POST", "/api/people", {"name": "Ppi"})
    phone = new_phone(f"https://table.test:{caddy[0]}/#{quote(KEY)}")
    press(phone, "Ppi", "Change my name")
    phone.run(lambda: phone.page.locator("#household input").fill("Papi"))
    press(phone, "OK")
    phone.wait("#household-title:text('Papi')")
    press(phone, "Change my name", "Erase this person")
    phone.wait("#household-title:text('Who are you?')")
    assert server.ask("GET", "/api/household")[1]["people"] == []


def test_one_child_with_a_tablet_gets_a_sprint(server, caddy, new_phone):
    server.ask("POST", "/api/people", {"name": "Léo", "age": 6})
    tablet = new_phone(f"https://table.test:{caddy[0]}/#{quote(KEY)}")
    press(tablet, "Léo", "A sprint of sums")
    for command in ("idle", "skip"):
        tablet.command(command)
    tablet.wait("#standby :text('Here is one way')")
    press(tablet, "Next")
    tablet.wait("#title:text('Problem 2 of 10')")
    tablet.run(tablet.page.reload)
    tablet.wait("#title:text('Problem 2 of 10')")


@pytest.fixture
def trusted(caddy):
    usual, own = QSslConfiguration.defaultConfiguration(), QSslConfiguration.defaultConfiguration()
    own.setCaCertificates(QSslCertificate.fromData(caddy[1].read_bytes()))
    QSslConfiguration.setDefaultConfiguration(own)
    yield f"https://localhost:{caddy[0]}/#{quote(KEY)}"
    QSslConfiguration.setDefaultConfiguration(usual)


def paste(person, link):
    person.window.current.link.setText(link)
    person.push("Open")


def test_window_refuses_a_certificate_that_it_does_not_know(me, caddy):  # noqa: F811
    me.window.flows.network.far_away.show()
    paste(me, f"https://localhost:{caddy[0]}/#{quote(KEY)}")
    me.wait(lambda: me.reads("certificate is not trusted"))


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


@pytest.mark.qt_log_ignore("Host requires authentication", extend=True)
def test_window_makes_a_table_plays_over_wss_and_comes_back_by_itself(me, server, trusted):  # noqa: F811
    server.ask("POST", "/api/people", {"name": "Papi"})
    for text in ("Play together", "Far away"):
        me.push(text)
    assert me.reads("one relative sets up")
    paste(me, trusted[:-1])
    me.wait(lambda: me.reads("This link does not work"))
    paste(me, f"Here it is: {trusted}.")
    me.wait(lambda: me.reads("Choose who you are"))
    me.push("Add a person")
    me.sheet.findChild(QLineEdit).setText("Zoé")
    me.push("OK")
    me.wait(lambda: me.reads("You have no game yet"))
    me.push("New game")
    assert (me.sheet.findChildren(QComboBox)[1].currentText(), cut_off(me.window)) == ("Papi", [])
    me.push("Start")
    me.wait(lambda: me.sheet and me.reads("Rummikub · Zoé, Papi"))
    me.push("Copy the link")
    assert cut_off(me.window) == []
    papi = Caller(server, QGuiApplication.clipboard().text())
    if (state := papi.next("state"))["view"]["turn"] == 1:
        papi.send("move", state=state["state"], move={"type": "draw"})
    for text in ("Close", "Open: Rummikub · Zoé, Papi"):
        me.push(text)
    me.wait(lambda: me.table and me.board.client.is_my_turn)
    server.stop(signal.SIGTERM)
    me.wait(lambda: me.reads("The server does not answer"))
    server.start()
    me.wait(lambda: not me.reads("The server does not answer"))
    me.qtbot.wait(500)  # The state follows the seating.
    me.push(me.board.buttons["idle"])
    me.wait(lambda: len(me.board.shown.view.rack) == 15)
    me.pick("Send a nudge")
    assert QGuiApplication.clipboard().text().startswith("Papi, it is your turn at Rummikub! https")
    me.push("Close")
    me.window.go_home()
    assert b'"format": 2' in next(tickets())[0].read_bytes()
    me.push("Your seat at a table on the network")
    me.wait(lambda: me.table and len(me.board.shown.view.rack) == 15)
    me.pick("Resign…")
    me.push("Resign")
    me.wait(lambda: me.reads("a player has resigned"))
