"""Joining, reloading, sleeping, and seats that change hands."""

from qtapp.core.players import Pace, Player
from qtapp.core.setup import Setup
from qtapp.storage.saved_games import saved_games
from tests.page.phone import HOST_NAME, WITH_A_SOCKET, seat_phones
from tests.positions import RUMMIKUB

GUEST = Player("guest")
SETUP = Setup(RUMMIKUB, (GUEST, GUEST), {}, Pace.INSTANT)
SEED = next(seed for seed in range(99) if SETUP.new_match(seed).state.turn == 0)


def lay_a_tile(phone):
    phone.drag(".rack .piece", ".table")
    phone.wait(".table .piece[data-mark=mine]")
    return phone.sees("table"), phone.sees("rack")


def test_from_the_home_screen_by_the_typed_address(me, new_phone, monkeypatch):
    monkeypatch.setattr("qtapp.net.listening.DEFAULT_PORT", 0)
    for text in ("Play together", "Play with phones", "Open the table"):
        me.push(text)
    host, phone = me.window.flows.network.hosting.host, new_phone()
    assert me.reads(f"127.0.0.1:{host.config.port}")
    phone.run(phone.page.goto, f"http://{HOST_NAME}:{host.config.port}")
    for code, answer in (
        ("wrong", "#problem:text('not the code')"),
        (host.config.code, "#choices:visible"),
    ):
        phone.run(phone.page.fill, "#code", code)
        phone.tap("#join button")
        phone.wait(answer)
    phone.type_name("Zoé")
    phone.wait("#lobby:visible")
    assert me.reads("Zoé")
    for text in ("Let the computer play", "Start"):
        me.push(text)
    phone.wait(".rack .piece")
    assert (len(phone.sees("rack")), phone.ask("() => isSecureContext")) == (14, False)


def test_reload_and_a_host_that_starts_again_lose_nothing(me, new_phone):
    phones = [phone := new_phone(), new_phone()]
    seat_phones(me.window, phones, SETUP, seed=SEED)
    laid = lay_a_tile(phone)
    phone.run(phone.page.reload)
    phone.wait(".table .piece")
    assert (phone.sees("table"), phone.sees("rack")) == laid
    me.window.go_home()
    phone.wait("#notice:text('The host has left')")
    me.window.open_file(saved_games(finished=False)[0])
    phone.until("() => document.getElementById('notice').hidden")
    me.wait(lambda: len(me.sees("table")) == 1)
    assert (phone.sees("table"), phone.sees("rack")) == laid
    phone.command("undo")
    me.wait(lambda: not me.sees("table"))


def test_sleeping_phone_is_missed_only_in_its_turn_and_its_seat_changes_hands(me, new_phone):
    first, second = new_phone(), new_phone()
    host = seat_phones(me.window, [first, second], SETUP, seed=SEED)
    rack = second.sees("rack")
    second.run(second.page.goto, "about:blank")
    me.wait(lambda: sorted(host.present) == [0])
    assert not me.reads("Not connected")
    first.command("idle")
    me.wait(lambda: me.reads("Not connected: <b>Léo"))
    for text in ("Phones and guests…", "Use another device"):
        me.push(text)
    third = new_phone().scan(host, "<b>Léo")
    third.wait(".rack .piece")
    assert third.sees("rack") == rack
    laid, _ = lay_a_tile(third)
    third.run(third.page.goto, "about:blank")
    me.wait(lambda: sorted(host.present) == [0])
    me.push("Play at this screen")
    me.wait(lambda: me.board.client.is_my_turn)
    assert (len(me.sees("rack")), me.sees("table")[0].partition(",")[0]) == (13, laid[0])
    me.push(me.board.buttons["idle"])
    first.wait("[data-command=idle]:enabled")
    assert len(saved_games(finished=False)) == 1


@WITH_A_SOCKET
def test_dropped_tile_waits_where_it_fell_for_a_slow_host(me, new_phone):
    phone = new_phone()
    delay = """const send = WebSocket.prototype.send;
    WebSocket.prototype.send = function (text) {
        if (window.held && text.includes("drop")) window.held.push(() => send.call(this, text));
        else send.call(this, text);
    }"""
    phone.run(phone.page.add_init_script, delay)
    seat_phones(me.window, [phone, new_phone()], SETUP, seed=SEED)
    phone.ask("() => { window.held = [] }")
    phone.drag(".rack .piece", ".table")
    phone.wait(".table .piece")
    me.table.table.referee.drafted.emit()
    assert (len(phone.sees("table")), me.sees("table")) == (1, [])
    phone.ask("() => window.held[0]()")
    phone.wait(".table .piece[data-mark=mine]")
    assert len(me.sees("table")) == 1
