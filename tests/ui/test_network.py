"""A host and a guest, each in a window of its own."""

import json
import socket
from dataclasses import replace
from random import Random

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from qtapp.core.errors import BadInput, IllegalMove, Reason
from qtapp.core.limit import Limit
from qtapp.core.players import Pace, Player
from qtapp.core.record import load
from qtapp.core.setup import Setup
from qtapp.games import GAMES
from qtapp.net import guest as guest_module
from qtapp.net import messages
from qtapp.net.address import Address
from qtapp.net.connection import Connection
from qtapp.net.discovery import NearbyTable
from qtapp.net.host_config import HostConfig
from qtapp.storage.saved_games import saved_games
from qtapp.storage.settings import LANGUAGES, SETTINGS
from qtapp.storage.tickets import tickets
from qtapp.ui.navigation.main_window import MainWindow
from tests.net.peers import FalseHost, join, mutated
from tests.positions import QUATROPS, RUMMIKUB
from tests.ui.person import Person
from tests.ui.quatrops.cards import lay
from tests.ui.rummikub.tiles import rack, table
from tests.ui.test_languages import cut_off

ZOE, GUEST = Player(name="Zoé"), Player("guest")


@pytest.fixture
def other(window, qtbot, monkeypatch):
    """Makes a person at another window."""
    monkeypatch.setattr(guest_module, "RETRY_MS", 50)
    monkeypatch.setattr("qtapp.net.listening.DEFAULT_PORT", 0)
    windows = []

    def make():
        windows.append(MainWindow())
        qtbot.addWidget(windows[-1])
        windows[-1].resize(1024, 560)
        windows[-1].show()
        return Person(windows[-1], qtbot)

    yield make
    for each in windows:
        each.close()


def seed_for(setup, seat):
    return next(seed for seed in range(99) if setup.new_match(seed).state.turn == seat)


def meet(me, guest, game, *players, first=1, level=None, **options):
    setup = Setup(game, players or (ZOE, GUEST), options, Pace.INSTANT)
    config = HostConfig(port=0, code="1234")
    me.window.flows.network.hosting.open_lobby(
        setup, seed_for(setup, first), config, starts_when_full=True
    )
    address = Address("127.0.0.1", me.window.flows.network.hosting.host.config.port)
    guest.window.flows.network.joining.join(address, "1234", "<b>Léo", level)
    me.wait(lambda: guest.table and not guest.board.client.frames.frame)
    for each in (me, guest):
        each.board.scene.glide_ms = 0
        each.board.scene.refresh(animate=False)
    return address


def fill(person, **texts):
    for name, text in texts.items():
        field = getattr(person.window.current, name)
        field.selectAll()
        QTest.keyClicks(field, text)
    QTest.keyClick(field, Qt.Key.Key_Return)


def lay_a_tile(person):
    piece = person.board.rack_zone.model.rows[0]
    person.drag(piece.key, ("table", 2, 7))
    return str(piece.face)


def test_from_the_home_screen_to_a_private_hand_each(me, other):
    assert me.window.flows.network.hosting.host is None
    for text in ("Play together", "Host a table", "Open the table"):
        me.push(text)
    host, guest = me.window.flows.network.hosting.host, other()
    assert me.reads(host.config.code)
    assert me.reads("127.0.0.1")
    assert not me.button("Start").isEnabled()
    guest.push("Play together")
    guest.push("Join a table")
    fill(guest, name="Leo", address=str(host.addresses[0]), code="wrong")
    me.wait(lambda: guest.reads("That is not the code"))
    fill(guest, code=host.config.code)
    me.wait(lambda: guest.reads("You have your seat") and me.reads("Leo"))
    assert guest.reads("106 tiles")
    me.push("Start")
    me.wait(lambda: guest.table)
    assert (me.board.shown.view.rack, guest.board.shown.view.rack) == me.state.racks
    assert (me.table.table.deal_number, guest.table.table.deal_number) == (None, None)
    assert not me.table.client.role.may_take_back
    me.window.go_home()
    with socket.socket() as probe:
        assert probe.connect_ex(("127.0.0.1", host.config.port))


def test_tiles_are_watched_live_in_both_directions(me, other):
    meet(me, guest := other(), RUMMIKUB)
    for mover, watcher in ((guest, me), (me, guest)):
        me.wait(lambda mover=mover: mover.board.client.is_my_turn)
        me.wait(lambda watcher=watcher: not watcher.board.shown.can_move)
        own, face = rack(watcher), lay_a_tile(mover)
        me.wait(lambda watcher=watcher, face=face: table(watcher) == face)
        assert (
            watcher.board.outlines.rows[0].row,
            watcher.board.outlines.rows[0].column,
        ) == (2, 7)
        assert rack(watcher) == own
        mover.push(mover.board.buttons["idle"])
        me.wait(lambda watcher=watcher: table(watcher) == "" and watcher.board.client.is_my_turn)


def test_calculation_is_watched_live_with_its_card_face_down(me, other):
    meet(me, guest := other(), QUATROPS)
    lay(guest, guest.sees("hand")[0], guest.sees("draw")[0])
    me.wait(lambda: len(me.sees("line")) == 2)
    assert me.sees("line") == ["a card, face down", guest.sees("line")[1]]


def test_host_with_nobody_at_it_shows_no_hand(me, other):
    meet(me, other(), RUMMIKUB, GUEST, Player("expert"), first=0)
    assert me.board.shown.view.seat is None
    assert me.sees("rack") == []


def test_turn_calls_for_attention(me, other, monkeypatch):
    called = []
    monkeypatch.setattr(QApplication, "alert", called.append)
    meet(me, guest := other(), RUMMIKUB, first=0)
    assert called == [me.window]
    me.push(me.board.buttons["idle"])
    me.wait(lambda: called == [me.window, guest.window])


def test_only_a_pause_holds_the_clock_and_guests_are_told(me, other):
    meet(me, guest := other(), RUMMIKUB, turn_seconds=60)
    clock = me.table.table.referee.clock
    me.wait(lambda: clock.is_running)
    me.table.commands.help.trigger()
    assert clock.is_running
    me.table.commands.pause.trigger()
    me.wait(lambda: guest.reads("The host has paused"))
    assert not clock.is_running
    assert not guest.board.isVisible()
    me.push("Resume")
    me.wait(
        lambda: not guest.reads("The host has paused") and guest.board.table.referee.seconds_left
    )


def test_guest_comes_back_to_the_same_rack_and_half_built_turn(me, other):
    address = meet(me, guest := other(), RUMMIKUB)
    guest.push(guest.board.buttons["sort-groups"])
    face, order = lay_a_tile(guest), rack(guest)
    guest.window.close()
    me.wait(lambda: me.reads("Not connected: <b>Léo"))
    assert table(me) == ""
    guest = other()
    guest.window.flows.network.joining.join(address, "1234", "Max")
    me.wait(lambda: guest.reads("This table is full"))
    guest.window.go_home()
    guest.push("Your seat at a table on the network")
    me.wait(lambda: guest.table and table(me) == face)
    assert (table(guest), rack(guest)) == (face, order)
    assert not me.reads("Not connected")
    assert guest.window.flows.network.joining.guest.ticket.code == "1234"


def test_host_may_let_the_computer_play_or_wait_again(me, other):
    meet(me, guest := other(), RUMMIKUB)
    guest.window.close()
    me.wait(lambda: me.reads("Not connected"))
    me.push("Let the computer play for <b>Léo")
    me.wait(lambda: me.board.client.is_my_turn)
    assert me.reads("The computer plays for <b>Léo")
    me.push("Wait for <b>Léo")
    assert me.table.table.referee.presence.replaced == ()
    me.push("Let the computer play for <b>Léo")
    (guest := other()).window.open_file(next(tickets())[0])
    me.wait(lambda: guest.reads("The computer stood in for you"))


def test_lobby_can_be_corrected_without_losing_its_guests(me, other):
    me.window.flows.new_games.start(Setup(RUMMIKUB, (ZOE, GUEST, GUEST)))
    host, guest = me.window.flows.network.hosting.host, other()
    guest.window.flows.network.joining.join(host.addresses[0], host.config.code, "Léo")
    me.wait(lambda: me.reads("Léo"))
    for text in ("Let the computer play", "Wait for a guest"):
        me.push(text)
    assert host.presence.away == (2,)
    me.push("Back")
    me.push("Open the table")
    assert me.window.flows.network.hosting.host is not host
    me.wait(lambda: me.reads("Léo") and guest.reads("You have your seat"))


def test_guest_who_left_after_a_match_can_join_the_next(me, other):
    address = meet(me, guest := other(), QUATROPS, Player("expert"), GUEST, level="expert")
    me.wait(lambda: guest.table.table.record())
    guest.window.go_home()
    me.wait(lambda: me.window.flows.network.hosting.host.presence.away)
    me.table.sheets.replay_requested.emit(None)
    assert me.reads("Free seat")
    guest.window.flows.network.joining.join(address, "1234", "Max")
    me.wait(lambda: guest.table)


def test_guest_keeps_its_draft_while_the_host_is_gone(me, other):
    meet(me, guest := other(), RUMMIKUB)
    face = lay_a_tile(guest)
    me.window.go_home()
    me.wait(lambda: guest.reads("The host has left"))
    guest.push(guest.board.buttons["idle"])
    tries = []
    guest.window.flows.network.joining.guest.changed.connect(lambda: tries.append(1))
    me.wait(lambda: tries)
    assert guest.status == "You can play as soon as the host is back."
    me.window.open_file(saved_games(finished=False)[0])
    me.wait(lambda: table(me) == face)
    guest.push(guest.board.buttons["idle"])
    me.wait(lambda: me.board.client.is_my_turn)


def test_resumed_table_whose_port_is_taken_may_move(me, other):
    address = meet(me, guest := other(), RUMMIKUB)
    guest.window.close()
    me.window.go_home()
    with socket.create_server(address[:2]):
        me.window.open_file(saved_games(finished=False)[0])
        assert me.reads("is using its port")
        me.push("Open it at another address")
    guest = other()
    guest.window.flows.network.joining.join(
        me.window.flows.network.hosting.host.addresses[0], "", ""
    )
    me.wait(lambda: guest.table)
    assert guest.board.shown.view.seat == 1


def test_copy_of_a_network_game_opens_around_one_screen(me, other, tmp_path):
    meet(me, other(), RUMMIKUB)
    copy = tmp_path / "copy.tablee"
    copy.write_bytes(me.table.table.record().to_bytes())
    assert b"1234" not in copy.read_bytes()
    me.window.open_file(copy)
    assert me.window.flows.network.hosting.host is None
    assert me.table.table.setup.humans == [0, 1]


def test_giving_up_tells_the_guests_and_tears_their_tickets(me, other):
    meet(me, guest := other(), RUMMIKUB)
    assert len(list(tickets())) == 1
    me.table.sheets.ask_to_give_up()
    me.push("Give up")
    me.wait(lambda: guest.reads("The host has closed this table"))
    me.wait(lambda: guest.status == "You are no longer at this table.")
    assert not guest.board.buttons["idle"].isEnabled()
    guest.window.go_home()
    assert list(tickets()) == []


def test_guest_gets_the_saved_game_and_is_dealt_in_again(me, other):
    meet(me, guest := other(), QUATROPS, Player("expert"), GUEST, level="expert", rounds=2)
    me.wait(lambda: guest.table.table.record())
    first = guest.table
    assert first.table.deal_number == me.table.table.referee.match.seed
    saved = [load(path, GAMES) for path in saved_games(finished=True)]
    assert saved[0].moves == saved[1].moves
    assert list(tickets()) == []
    me.table.sheets.show_scores()
    me.push("Play again")
    me.wait(lambda: guest.table is not first)


def test_unreachable_host_and_bad_address_are_explained(me, monkeypatch):
    monkeypatch.setattr(guest_module, "CONNECT_SECONDS", 0)
    me.push("Play together")
    me.push("Join a table")
    fill(me, address="what/ever", code="1")
    assert me.reads("Type the address")
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        fill(me, address=f"127.0.0.1:{unused.getsockname()[1]}", code="1")
        me.wait(lambda: me.reads("Nobody answers there"))


def test_host_of_another_version_is_explained(me, qtbot):
    host = FalseHost(qtbot, [{"type": "greeting", "protocol": 2}])
    me.window.flows.network.joining.join(Address("127.0.0.1", host.server.serverPort()), "", "")
    me.wait(lambda: me.reads("another version of Tablée"))
    assert host.peers[0].heard == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_network_screens_fit_the_smallest_window(me, other):
    guest, name = other(), Player(name="Marie-Madeleine Beaumont")
    form = guest.window.flows.network.joining.show_form()
    form.show_tables([NearbyTable("a", "quatrops", name.name, Address("127.0.0.1", 9))] * 5)
    assert form.address.text() == ""
    assert cut_off(guest.window) == []
    me.window.flows.new_games.start(Setup(RUMMIKUB, (name, *[replace(name, level="guest")] * 5)))
    host = me.window.flows.network.hosting.host
    guest.window.flows.network.joining.join(host.addresses[0], host.config.code, name.name)
    me.wait(lambda: guest.window.flows.network.joining.guest.is_seated)
    assert cut_off(me.window) + cut_off(guest.window) == []
    me.window.flows.network.hosting.deal(1)
    me.wait(lambda: guest.table)
    assert cut_off(me.window) + cut_off(guest.window) == []


def recorded_match(me, qtbot, game):
    """All that a guest hears of one match, with the drafts of the other player."""
    setup = Setup(game, (GUEST, GUEST), {"turn_seconds": 600} if game is RUMMIKUB else {})
    me.window.flows.network.hosting.open_lobby(
        setup, 3, HostConfig(port=0, code="1234"), starts_when_full=True
    )
    peers = [join(qtbot, me.window.flows.network.hosting.host.config.port) for _ in range(2)]
    me.wait(lambda: me.table)
    match, wire = me.table.table.referee.match, game.wire()
    while not match.standing.is_over:
        mover, now = peers[match.state.turn], me.table.table.referee.state_id
        move = game.advise(match.view(match.state.turn), Limit())
        written = wire.codec.write(move, wire.move)
        if written["type"] == "play":
            after = game.view(game.apply(match.state, move), None)
            layout = game.lay_out(None, (), after, None)
            mover.send("draft", state=now, draft=written, layout=layout)
        mover.send("move", state=now, move=written)
        mover.sync()
    peers[0].last("saved-game")
    me.window.go_home()
    return [each for each in peers[0].heard if each["type"] not in ("ping", "bye")]


@pytest.mark.parametrize("game", GAMES.values())
def test_spoilt_messages_never_harm_a_guest(me, qtbot, game):
    SETTINGS.change(reduce_motion=True)
    greeting, *script = recorded_match(me, qtbot, game)
    assert {each["type"] for each in script} >= {"seating", "state", "draft", "saved-game"}
    seatings = [each for each in script if each["type"] == "seating"]
    host = FalseHost(qtbot, [greeting, seatings[-1]])
    me.window.flows.network.joining.join(Address("127.0.0.1", host.server.serverPort()), "1234", "")
    guest, source, refusals = me.window.flows.network.joining.guest, Random(1), []
    me.wait(lambda: guest.is_seated)
    # The line stays up, so that each message meets a table in the middle of a game.
    guest.drop_invalid = refusals.append

    def hear(message):
        try:
            guest.findChild(Connection).received.emit(
                messages.read(json.dumps(message), messages.ToGuest)
            )
        except BadInput as error:
            refusals.append(error)
        if me.table:
            me.board.client.skip()
            me.table.log.show()

    log = []
    for message in script[len(seatings) :]:
        if message["type"] == "state":
            log += message["log"]
            whole = {**message, "log_from": 0, "log": list(log)}
        for _ in range(8):
            hear(mutated(message, source))
        hear(mutated(seatings[-1], source))
        for sound in (seatings[-1], whole, message):
            hear(sound)
    assert len(refusals) > 4 * len(script)
    assert me.board.shown.standing.is_over
    assert me.table.table.record().replay().standing == me.board.shown.standing


def test_watching_a_draft_writes_nothing(me, other):
    meet(me, guest := other(), RUMMIKUB)
    for mover, watcher in ((guest, me), (me, guest)):
        me.wait(lambda mover=mover: mover.board.client.is_my_turn)
        watcher.table.table.autosave.save()
        face = lay_a_tile(mover)
        me.wait(lambda watcher=watcher, face=face: table(watcher) == face)
        assert [each.table.table.autosave.is_pending for each in (mover, watcher)] == [True, False]
        mover.push(mover.board.buttons["idle"])
        me.wait(lambda watcher=watcher: watcher.board.client.is_my_turn)


@pytest.mark.parametrize(
    ("reason", "words"),
    [
        (Reason("paused"), "The host has paused the game."),
        (
            Reason("opening-too-low", {"points": 3, "needed": 30}),
            "Your opening needs 30 points, and has 3.",
        ),
        (Reason("opening-too-low", {"count": "x"}), "That move is not possible now."),
        (Reason("from-the-future"), "That move is not possible now."),
    ],
)
def test_guest_is_told_the_hosts_own_reason_for_a_refusal(me, other, monkeypatch, reason, words):
    def refuse(*_):
        raise IllegalMove([reason])

    meet(me, guest := other(), RUMMIKUB)
    monkeypatch.setattr(me.table.table.referee, "submit", refuse)
    guest.push("Draw a tile")
    me.wait(lambda: guest.status == words)


def test_devices_sheet_fits_and_hands_a_desktop_guests_seat_to_this_screen(me, other):
    meet(me, guest := other(), RUMMIKUB)
    guest.window.close()
    me.wait(lambda: me.reads("Not connected"))
    me.pick("Phones and guests…")
    assert cut_off(me.window) == []
    me.push("Play at this screen")
    me.wait(me.table.curtain.isEnabled)
    me.push(me.table.curtain)
    assert me.board.shown.view.rack == me.state.racks[1]
    me.window.go_home()
    me.window.open_file(saved_games(finished=False)[0])
    assert me.table.table.setup.humans == [0, 1]


def test_address_that_was_chosen_is_the_one_shown_later(me, other, monkeypatch):
    monkeypatch.setattr("qtapp.net.server.own_addresses", lambda _: ["127.0.0.1", "127.0.0.2"])
    me.window.flows.new_games.start(Setup(RUMMIKUB, (ZOE, GUEST)))
    me.push("Try another address")
    me.window.remake()
    assert me.reads("Address: 127.0.0.2")
