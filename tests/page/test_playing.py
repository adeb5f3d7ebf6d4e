"""Both games, by touch, beside the real host."""

import time
from dataclasses import replace

import pytest

from qtapp.core.match import Match
from qtapp.core.players import Pace, Player
from qtapp.core.setup import Setup
from qtapp.net.host_config import HostConfig
from qtapp.text.scores import headline
from tests.page.phone import piece, seat_phones
from tests.positions import CROWDED, QUATROPS, RUMMIKUB, quatrops, rummikub
from tests.records import games_of
from tests.ui.rummikub.tiles import table

GUEST = Player("guest")
SIZES = [(360, 640), (640, 360)]


def sit(me, phones, state, *players):
    game = RUMMIKUB if hasattr(state, "racks") else QUATROPS
    setup = Setup(game, players or (GUEST, Player("beginner")), {}, Pace.INSTANT)
    return seat_phones(me.window, phones, setup, Match(game, state.rules, 2, 1, state))


def test_tiles_are_dragged_tapped_undone_and_played(me, new_phone):
    sit(me, [phone := new_phone()], rummikub("K1 K2 K3 R7 B9", "Y1", table="R4 R5 R6"))
    phone.drag(piece("red 7"), piece("red 6", "table"))
    me.wait(lambda: table(me) == "R4 R5 R6 R7")
    phone.command("undo")
    me.wait(lambda: table(me) == "R4 R5 R6")
    for number in (1, 2, 3):
        phone.tap(piece(f"black {number}"))
    phone.tap("#send")
    phone.wait(piece("black 3", "table"))
    phone.tap(piece("red 7"))
    phone.tap(piece("red 6", "table"))
    phone.wait(piece("red 7", "table"))
    phone.command("commit")
    me.wait(lambda: len(me.state.racks[0]) == 1)
    assert sorted(map(len, me.state.table)) == [3, 4]


def test_rack_is_arranged_out_of_turn_and_holds_no_other_hand(me, new_phone):
    phones = [new_phone(), new_phone(language="fr")]
    sit(me, phones, rummikub("K1 K2", "B1 B2 B3"), GUEST, GUEST)
    phones[1].drag(piece("1 bleu"), (300, phones[1].spot(piece("1 bleu"))[1]))
    phones[1].until("() => document.querySelector('.rack .piece').ariaLabel == '2 bleu'")
    assert phones[0].text("#players").split() == ["Zoé", "you", "2", "<b>Léo", "3"]
    assert "blue" not in "".join(phones[0].received)
    assert not any(
        f'"B{n}"' in text or f" B{n}" in text
        for text in phones[0].received
        for n in (1, 2)
        if "png" not in text
    )
    assert phones[1].text("#status").endswith("Zoé joue…")
    assert me.sees("rack") == []
    assert [each.ask("() => document.title") for each in phones] == [
        "● Your turn · Tablée",
        "Tablée",
    ]


def test_mouse_rearranges_what_the_phone_has_laid(me, new_phone):
    sit(me, [phone := new_phone()], rummikub("R7 B9", "Y1", table="R4 R5 R6"))
    me.board.scene.glide_ms = 0
    phone.drag(
        piece("red 7"),
        (phone.spot(piece("red 4", "table"))[0], phone.spot(piece("red 4", "table"))[1] + 70),
    )
    me.wait(lambda: len(me.board.table_zone.model.rows) == 4 and me.is_at_rest())
    tiles = {str(each.face): each for each in me.board.table_zone.model.rows}
    phone.wait("[data-command=commit][aria-disabled=true]")
    me.drag(tiles["R7"].key, ("table", tiles["R6"].row, tiles["R6"].column + 1))
    phone.command("commit")
    me.wait(lambda: len(me.state.racks[0]) == 1)
    assert me.sees("rack") == []


def test_pinch_zooms_the_table_and_not_the_page(me, new_phone):
    sit(me, [phone := new_phone()], rummikub("J", "J", table=CROWDED, pool="J", box=160))
    width = "() => document.querySelector('.table .piece').offsetWidth"
    before, (x, y) = phone.ask(width), phone.spot(".table")
    phone.touch("Start", (x - 20, y), (x + 20, y))
    phone.touch("Move", (x - 60, y), (x + 60, y))
    phone.touch("End")
    phone.wait("#whole-table:visible")
    assert (phone.ask(width) > 2 * before, phone.ask("() => visualViewport.scale")) == (True, 1)
    phone.tap("#whole-table")
    assert phone.ask(width) == before


def test_calculation_in_the_head_with_a_joker(me, new_phone):
    state = quatrops("3 7", "9", target=3)
    sit(me, [phone := new_phone()], state, replace(GUEST, in_head=True), Player("beginner"))
    phone.drag(piece("7", "hand"), "[data-name=line]")
    phone.drag(piece("+2", "draw"), "[data-name=line]")
    me.wait(lambda: me.sees("line") == ["a card, face down", "+2"])
    assert me.board.client.display().notes == ()
    for key in ("8", "answer"):
        phone.command(key)
    phone.wait("#status.warning")
    for key in ("8", "answer"):
        phone.command(key)
    assert phone.text("#facts .lit b") == "7"
    phone.command("tell")
    phone.drag("[data-name=draw] .piece[aria-label^=joker]", "[data-name=line] .slot >> nth=3")
    for key in ("3", "3", "answer", "commit"):
        phone.command(key)
    me.wait(lambda: len(me.table.table.referee.match.moves) > 0)
    assert len(me.table.table.referee.match.moves[0].steps) == 2


def test_double_tap_on_the_keypad_presses_nothing_behind_it(me, new_phone):
    state = quatrops("3 7", "9", target=9)
    sit(me, [phone := new_phone()], state, replace(GUEST, in_head=True), Player("beginner"))
    phone.drag(piece("7", "hand"), "[data-name=line]")
    phone.drag(piece("+2", "draw"), "[data-name=line]")
    phone.command("9")
    tap = "name => document.querySelector(`[data-command=${name}]`).dispatchEvent("
    tap += "new MouseEvent('click', {detail: 1, clientX: 300, clientY: 600}))"
    phone.wait("[data-command=answer]:enabled")
    phone.ask(f"() => ['answer', 'hint'].forEach({tap})")
    phone.command("commit")
    me.wait(lambda: len(me.table.table.referee.match.moves) > 0)
    assert not me.table.table.extras.helped


def test_keyboard_plays_a_tile(me, new_phone):
    sit(me, [phone := new_phone()], rummikub("R7 B9", "Y1", table="R4 R5 R6"))
    for selector in (
        piece("red 7"),
        piece("red 6", "table"),
        "[data-command=commit][aria-disabled=false]",
    ):
        phone.run(phone.page.press, selector, "Enter")
    me.wait(lambda: len(me.state.racks[0]) == 1)


@pytest.mark.parametrize(
    ("game", "size", "options"),
    [(RUMMIKUB, SIZES[0], {"opening": 0}), (QUATROPS, SIZES[1], {"hand": "2,2", "rounds": 2})],
)
def test_whole_match_with_the_hints(me, new_phone, game, size, options):
    """Each turn is one run of the page's own buttons: the three hints, then play or pass."""
    setup = Setup(game, (GUEST, Player("expert")), options, Pace.INSTANT)
    seat_phones(me.window, [phone := new_phone(size)], setup, seed=4)
    referee = me.table.table.referee
    match = referee.match
    me.wait(lambda: match.state.turn == 0)
    while not match.standing.is_over:
        phone.until_shown(lambda show: show["state"] == referee.snapshot(0).state_id)
        made = len(match.moves)
        if match.standing.is_round_over:
            phone.tap("#next-round")
        else:
            play_a_turn(phone)
        me.wait(
            lambda made=made: (
                len(match.moves) > made and (match.state.turn == 0 or match.state.outcome)
            )
        )
    phone.wait("#sheet[open]")
    expected = headline(match.standing, me.board.names).replace("Zoé wins", "You win")
    assert phone.text("#headline") == expected.replace("Zoé and", "You and")
    assert len(match.standing.outcomes) == match.standing.rounds
    assert [each.score for each in games_of("Zoé")] == [match.standing.totals[0]]
    assert any(
        type(move).__name__ == "Play"
        for move, state in zip(match.moves, match.states, strict=False)
        if state.turn == 0
    )


def play_a_turn(phone):
    phone.wait("[data-command=idle]:enabled")
    if phone.ask("() => document.querySelector('[data-command=keep]')"):
        phone.command_and_wait("keep")
    phone.command_and_wait("hint")
    if phone.text("[data-command=hint]") == "Hint":
        assert phone.text("#status").startswith(("Nothing works", "None of your tiles"))
        phone.command("idle")
        return
    phone.command_and_wait("hint")
    assert phone.text("[data-command=hint]") == "Show me"
    while phone.text("[data-command=hint]") in ("Show me", "Next step"):
        phone.command_and_wait("hint")
    phone.command("commit")


def test_narrow_screen_wraps_whole_sets_and_begins_new_ones_at_the_end(me, new_phone):
    rack = "K1 K2 K3 K4 K5 K6 R1 R2 R3 R4 R5 B9"
    sit(me, [phone := new_phone()], rummikub(rack, "Y1", table="Y1-4, Y5-9, B5-8, R9-12, K9-13"))
    assert phone.ask("() => document.querySelector('.table .piece').offsetWidth") >= 32
    assert phone.spot(piece("red 1"))[1] == phone.spot(piece("red 5"))[1]
    phone.drag(piece("blue 9"), piece("blue 8", "table"))
    phone.wait(piece("blue 9", "table") + "[data-mark=mine]")
    (x, y) = phone.spot(piece("black 4"))
    phone.touch("Start", (x, y))
    phone.wait(piece("black 6") + "[aria-pressed=true]")
    phone.touch("End")
    phone.run(phone.page.press, ".new-set", "Enter")
    me.wait(lambda: {"K4 K5 K6", "B5 B6 B7 B8 B9"} <= set(table(me).split(", ")))
    names = ("yellow 1", "yellow 5", "blue 5", "red 9", "black 9", "black 5")
    assert max(names, key=lambda name: phone.spot(piece(name, "table"))[::-1]) == "black 5"
    phone.drag(
        "[aria-label='Move the run yellow 1 to 4']", "[aria-label='Move the run yellow 5 to 9']"
    )
    me.wait(lambda: "Y1 Y2 Y3 Y4 Y5 Y6 Y7 Y8 Y9" in table(me))


def test_turn_is_right_and_no_tile_jumps_back_with_150_ms_of_delay(me, new_phone):
    phone = new_phone()
    delay = """const send = WebSocket.prototype.send;
    WebSocket.prototype.send = function (text) { setTimeout(() => send.call(this, text), 150) };"""
    phone.run(phone.page.add_init_script, delay)
    sit(me, [phone], rummikub("R7 R8 R9", "Y1", table="R4-6", turn_seconds=60))
    watch = """() => { window.counts = []; (function look() {
        counts.push(document.querySelectorAll(".rack .piece").length);
        requestAnimationFrame(look) })() }"""
    phone.ask(watch)
    goal = phone.spot(piece("red 6", "table"))
    # From the right, so that no tile moves under the finger when an answer comes.
    for start in [phone.spot(piece(f"red {number}")) for number in (9, 8, 7)]:
        phone.touch("Start", start)
        phone.touch("Move", goal)
        phone.touch("End")
    me.wait(lambda: table(me) == "R4 R5 R6 R7 R8 R9")
    assert phone.text("#clock").startswith(("0:", "1:00"))
    phone.command("commit")
    me.wait(lambda: me.state.outcome)
    counts = phone.ask("() => counts")
    assert counts == sorted(counts, reverse=True)


def test_anothers_play_is_marked_replayed_and_recalled_from_the_log(me, new_phone):
    sit(
        me,
        [phone := new_phone()],
        rummikub("K1 K2", "R7 R8 B1 B5", table="R4-6, K9 B9 J"),
        GUEST,
        Player("expert"),
    )
    phone.command("idle")
    phone.wait(piece("red 8", "table") + ".theirs")
    assert phone.ask("() => document.querySelectorAll('.changed').length") == 1
    assert "joker as red 9 or yellow 9" in phone.sees("table")
    assert phone.text("#players .few >> nth=1") == "2"
    phone.command("replay")
    phone.until("() => document.querySelectorAll('.table .piece').length == 6")
    phone.wait("[data-command=replay]:text('Replay')")
    phone.tap("#open-menu")
    assert phone.ask("() => document.querySelectorAll('#log img').length") == 2
    phone.tap("#log button:has(img)")
    phone.wait("#status:text('an earlier turn')")
    phone.tap("#status")
    phone.wait("#status:text('Your turn')")


def test_dimmed_end_turn_says_why_and_a_penalty_stays_without_moving_the_table(me, new_phone):
    sit(me, [phone := new_phone()], rummikub("K1 K2", "B1 B5", table="R4-6", turn_seconds=60))
    phone.tap(piece("black 1"))
    phone.tap("#send")
    phone.wait(".faulty")
    phone.touch("Start", phone.spot("[data-command=commit]"))
    phone.touch("End")
    phone.wait(".pointed-at")
    assert "Needs 2 more tiles" in phone.text("#status.warning")
    me.table.table.referee.clock.reset(0)
    me.table.table.referee.clock.set_running(True)
    phone.wait("#to-read:visible")
    phone.wait("[data-command=idle]:enabled")
    before = phone.spot(piece("red 4", "table"))
    phone.command("dismiss")
    phone.until("() => document.getElementById('to-read').hidden")
    assert phone.spot(piece("red 4", "table")) == before


def test_tidy_puts_runs_before_groups_and_going_out_is_called(me, new_phone):
    sit(me, [phone := new_phone()], rummikub("R7", "B1", table="K9 B9 Y9, Y1-3, K2 R2 B2, R4-6"))
    phone.tap("#open-menu")
    phone.command("tidy")
    names = ["red 4", "yellow 1", "black 2", "black 9"]
    me.wait(lambda: sorted(names, key=lambda name: phone.spot(piece(name, "table"))[::-1]) == names)
    phone.drag(piece("red 7"), piece("red 6", "table"))
    phone.command("commit")
    phone.wait("#call:text('Rummikub!')")
    phone.wait("#story li:text('Largest play: You')")


def test_page_goes_back_to_joining_when_another_table_opens(me, new_phone):
    """Laying out a rack that is hidden, and so has no width, must come to an end."""
    host = sit(me, [phone := new_phone()], rummikub("K1 K2", "B1", table="R4-6"))
    setup, config = host.setup, HostConfig("127.0.0.1", host.config.port, "9999", announces=False)
    me.window.flows.network.hosting.open_lobby(setup, 1, config)
    phone.wait("#join:visible")
    phone.run(phone.page.set_viewport_size, {"width": 400, "height": 700})
    assert phone.text("#join h1") == "Tablée"


def test_double_tap_draws_once_and_no_clock_is_shown_while_the_computer_plays(me, new_phone):
    state = rummikub("K1", "B1", turn_seconds=60)
    sit(me, [phone := new_phone()], state, GUEST, Player("beginner"))
    spot, now = phone.spot('[data-command="idle"]'), time.time()
    for delay in (0, 0.5):
        phone.tap_at(spot, now + delay)
        phone.until("() => document.querySelectorAll('.rack .piece').length > 1")
        phone.wait("[data-command=idle]:enabled")
    phone.run(phone.page.wait_for_timeout, 200)
    assert len(me.table.table.referee.match.moves) == 2
    assert '{"seconds":null,"type":"clock"}' in phone.received
