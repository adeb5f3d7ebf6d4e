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
from tests.server.players import new_phone, paste, press  # noqa: F401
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


@pytest.mark.parametrize("polls", [False, True])
def test_household_plays_from_its_link_to_a_resignation(server, caddy, new_phone, polls):  # noqa: F811
    server.ask("POST", "/api/people", {"name": "Papi", "portrait": "moustache"})
    zoe = new_phone(f"https://table.test:{caddy[0]}/#{quote(KEY)}", polls=polls)
    zoe.run(lambda: zoe.page.locator("#household input").first.fill("<b>Zoé"))
    press(zoe, "Add a person", "New game")
    zoe.wait("#household select")
    zoe.run(zoe.page.go_back)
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
    papi.ask("() => document.body.classList.add('before-the-nudge')")
    papi.run(papi.page.goto, zoe.ask("() => shared.url"))
    papi.wait("body:not(.before-the-nudge) #game:visible")  # It loads again by itself.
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


def test_person_changes_their_name_and_is_erased_from_the_page(server, caddy, new_phone):  # noqa: F811
    server.ask("POST", "/api/people", {"name": "Ppi"})
    phone = new_phone(f"https://table.test:{caddy[0]}/#{quote(KEY)}")
    press(phone, "Ppi", "Change my name")
    phone.run(lambda: phone.page.locator("#household input").fill("Papi"))
    press(phone, "OK")
    phone.wait("#household-title:text('Papi')")
    press(phone, "Change my name", "Erase this person")
    phone.wait("#household-title:text('Who are you?')")
    assert server.ask("GET", "/api/household")[1]["people"] == []


def test_one_child_with_a_tablet_gets_a_sprint(server, caddy, new_phone):  # noqa: F811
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


def test_window_refuses_a_certificate_that_it_does_not_know(me, caddy):  # noqa: F811
    me.window.flows.network.far_away.show()
    paste(me, f"https://localhost:{caddy[0]}/#{quote(KEY)}")
    me.wait(lambda: me.reads("certificate is not trusted"))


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
