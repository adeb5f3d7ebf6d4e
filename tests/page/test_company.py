"""Those who watch, reactions, the rounds of a match, and links that are slow or broken."""

from qtapp.core.players import Pace, Player
from qtapp.core.setup import Setup
from tests.page.phone import HOST_NAME, WITH_A_SOCKET, piece
from tests.page.test_playing import GUEST, sit
from tests.page.test_taking_a_seat import open_lobby
from tests.positions import RUMMIKUB, rummikub
from tests.ui.rummikub.tiles import table


def test_watcher_sees_the_table_and_the_reactions_and_no_hand(me, new_phone):
    host = sit(me, [phone := new_phone()], rummikub("R7 B9", "Y1", table="R4-6"))
    watcher = new_phone(language="fr").open(host)
    watcher.tap("#watch")
    phone.drag(piece("red 7"), piece("red 6", "table"))
    watcher.wait(piece("7 rouge", "table"))
    phone.tap("#open-menu")
    phone.tap("#lines >> text=Thank you!")
    watcher.wait("#bubble >> text=Merci")
    assert me.table.bubble.text() == "Thank you!"
    assert not any(word in each for each in watcher.received for word in ("bleu", "jaune"))


def test_round_is_told_and_the_next_can_be_asked_for_with_the_sheet_closed(me, new_phone):
    state = rummikub("R7", "Y5", table="R4-6", rounds=2)
    phone, other = new_phone(), new_phone()
    sit(me, [phone, other], state, GUEST, GUEST)
    phone.drag(piece("red 7"), piece("red 6", "table"))
    phone.command("commit")
    phone.wait("#headline:text('You win the round!')")
    phone.tap("#close")
    phone.tap("#go-on")
    phone.wait("#status:text('waiting for: <b>Léo')")
    other.tap("#next-round")
    phone.wait("#round:text('Round 2 of 2')")


def test_drop_that_is_lost_with_the_connection_is_made_again(me, new_phone):
    phone = new_phone()
    lose = """const send = WebSocket.prototype.send;
    WebSocket.prototype.send = function (text) {
        if (text.includes("insert") && !window.lost) window.lost = this.close() ?? true;
        else send.call(this, text);
    }"""
    phone.run(phone.page.add_init_script, lose)
    sit(me, [phone], rummikub("R7 B9", "Y1", table="R4-6"))
    phone.drag(piece("red 7"), piece("red 6", "table"))
    me.wait(lambda: table(me) == "R4 R5 R6 R7")


@WITH_A_SOCKET
def test_socket_that_stalls_gives_way_to_requests_and_back_asks_first(me, new_phone):
    phone, questions = new_phone(), []
    phone.run(phone.page.add_init_script, "window.WebSocket = class { close() {} }")
    phone.run(
        phone.page.on, "dialog", lambda each: (questions.append(each.message), each.dismiss())
    )
    sit(me, [phone], rummikub("R7 B9", "Y1", table="R4-6"))
    phone.tap(piece("red 7"))
    phone.ask("() => history.back()")
    phone.until("() => new Promise(done => setTimeout(() => done(history.state), 200))")
    assert questions == ["Leave the game? Your seat is kept."]


def test_game_is_played_at_15_kb_a_second(me, new_phone):
    phone = new_phone()
    link = {
        "offline": False,
        "latency": 100,
        "downloadThroughput": 15_000,
        "uploadThroughput": 15_000,
    }
    phone.run(phone.devtools.send, "Network.emulateNetworkConditions", link)
    host = open_lobby(me, Setup(RUMMIKUB, (GUEST, Player("beginner")), pace=Pace.INSTANT))
    phone.run(phone.page.goto, f"http://{HOST_NAME}:{host.config.port}/#1234", wait_until="commit")
    phone.type_name("Zoé")
    me.wait(lambda: host.present)
    me.push("Start")
    phone.wait("[data-command=idle]:enabled")
    phone.command("idle")
    phone.until("() => document.querySelectorAll('.rack .piece').length == 15")
    phone.until("() => [...document.querySelectorAll('.rack img')].every(x => x.naturalWidth)")
    assert sum('"greeting"' in each for each in phone.received) <= 2


def test_script_that_does_not_load_leaves_advice_in_both_languages(me, new_phone):
    phone = new_phone()
    phone.run(phone.page.route, "**/page.js", lambda route: route.abort())
    phone.open(open_lobby(me))
    assert ("rechargez" in phone.text("body"), "reload" in phone.text("body")) == (True, True)


def test_sound_that_a_proxy_could_not_fetch_is_no_error_and_plays_the_next_time(me, new_phone):
    refused, phone = [], new_phone()

    def refuse_once(route):
        if refused:
            route.continue_()
        else:
            route.fulfill(status=502, body="Bad gateway")
            refused.append(route)

    phone.run(phone.page.route, "**/your-turn.wav", refuse_once)
    sit(me, [phone], rummikub("K1", "B1", pool="K5 K7 K9 K11 R1 R3"))
    phone.ask("() => { AudioBufferSourceNode.prototype.start = () => { window.heard = true } }")
    for count in (2, 3):
        phone.command("idle")
        phone.until("n => document.querySelectorAll('.rack .piece').length == n", count)
        phone.wait("body.can-move")
    phone.until("() => window.heard")
    assert (len(refused), phone.errors) == (1, [])
