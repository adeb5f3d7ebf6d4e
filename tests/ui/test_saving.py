import json
import os
import shutil
from pathlib import Path
from random import Random

import pytest
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit

from qtapp.core.players import Pace, Player
from qtapp.core.record import load
from qtapp.core.setup import Setup
from qtapp.games import GAMES
from qtapp.storage.paths import games_folder, settings_file
from qtapp.storage.saved_games import GameFile, saved_games
from tests.core.test_record import retyped
from tests.positions import QUATROPS, RUMMIKUB, rummikub
from tests.ui.rummikub.tiles import tile

SAMPLES = Path(__file__).parent.parent / "samples"
SOLO = (Player(), Player("expert"))
PAIR = (Player(name="Zoé 🎲"), Player(name="<b>Léo</b>"))


def deal(me, game=RUMMIKUB, players=SOLO, seed=3, **options):
    setup = Setup(game, players, options, Pace.INSTANT)
    me.play(setup, setup.new_match(seed))
    my_turn(me)


def my_turn(me):
    me.board.scene.glide_ms = 0
    me.hand_over()
    me.wait(lambda: me.board.client.is_my_turn or me.board.client.curtain.awaited is not None)
    if not me.board.client.is_my_turn:
        me.push(me.table.curtain)
    me.board.scene.refresh(animate=False)


def idle(me, turns=1):
    for _ in range(turns):
        me.push(me.board.buttons["idle"])
        my_turn(me)


def places(me):
    zones = me.board.scene.zones.items()
    return {
        name: [(each.text, each.row, each.column) for each in zone.model.rows]
        for name, zone in zones
    }


def first_in(me, zone):
    return me.board.scene.zones[zone].model.rows[0].key


def come_back(me, title="Rummikub"):
    me.pick("Home")
    me.push(f"Continue: {title}")


def test_every_move_is_on_the_disk_at_once(me):
    deal(me, players=PAIR)
    me.push("Draw a tile")
    (path,) = saved_games(finished=False)
    assert load(path, GAMES).replay().states == me.table.table.referee.match.states


def test_rack_order_table_draft_and_time_come_back(me):
    deal(me, turn_seconds=120)
    idle(me, 9)
    me.drag(first_in(me, "rack"), ("rack", 1, 13))
    me.drag(first_in(me, "rack"), ("table", 3, 11))
    me.table.table.referee.clock.reset(47)
    before, state = places(me), me.state
    assert len(before["table"]) > 3
    come_back(me)
    assert (places(me), me.state, me.table.table.referee.clock.seconds_left) == (
        before,
        state,
        47,
    )
    me.push("Undo")
    assert len(me.sees("rack")) == len(before["rack"]) + 1


def test_each_persons_rack_and_the_draft_wait_behind_the_curtain(me):
    deal(me, players=PAIR)
    me.drag(first_in(me, "rack"), ("rack", 1, 14))
    corner = places(me)["rack"][-1]
    idle(me)
    me.drag(first_in(me, "rack"), ("table", 2, 5))
    before, names = places(me), list(me.board.names)
    come_back(me)
    come_back(me)
    assert (me.sees("rack"), list(me.board.names)) == ([], names)
    my_turn(me)
    assert places(me) == before
    idle(me)
    assert corner in places(me)["rack"]


def test_half_built_calculation_comes_back(me):
    deal(me, QUATROPS, seed=5)
    me.double_click(first_in(me, "hand"))
    me.double_click(first_in(me, "draw"))
    me.push("4")
    before = places(me)
    come_back(me, "Quatr’Opérations")
    assert places(me) == before
    assert "joker +4" in me.sees("line")


def test_new_game_overwrites_none_and_one_given_up_is_kept_until_deleted(me):
    deal(me)
    deal(me)
    me.pick("Give up…")
    me.push("Give up")
    assert [len(saved_games(finished=each)) for each in (False, True)] == [1, 1]
    me.pick("Saved games")
    assert me.reads("given up")
    for _ in range(2):
        me.push("Delete this game")
        me.push("Delete")
    assert list(games_folder().rglob("*.tablee")) == []


def test_finished_game_is_kept(me):
    setup = Setup(QUATROPS, (Player("expert"),) * 2, pace=Pace.INSTANT)
    me.play(setup, setup.new_match(1))
    me.wait(lambda: me.table.sheets.current)
    me.push("Home")
    assert [len(saved_games(finished=each)) for each in (False, True)] == [0, 1]
    me.pick("Saved games")
    me.push("Open: Quatr’Opérations")
    me.wait(lambda: me.table.sheets.current)
    assert me.reads("wins!")


@pytest.mark.parametrize("game", [RUMMIKUB, QUATROPS], ids=lambda game: game.name)
def test_whole_turns_are_taken_back_and_redone_and_mark_the_game(me, game):
    deal(me, game)
    states, seen = [me.state], [places(me)]
    for _ in range(2):
        idle(me)
        states.append(me.state)
        seen.append(places(me))
    assert not me.table.table.extras.helped
    for entry, step in [
        ("Take back my last turn", 1),
        ("Take back my last turn", 0),
        ("Redo that turn", 1),
    ]:
        me.pick(entry)
        assert (me.state, places(me), me.board.client.is_my_turn) == (
            states[step],
            seen[step],
            True,
        )
    assert load(saved_games(finished=False)[0], GAMES).extras.helped is True
    idle(me)
    assert not me.table.table.referee.undone


def test_tiles_of_a_turn_taken_back_find_their_slots_again(me):
    me.sit(rummikub("K1 R7 R8 R9 Y2", "B1 B5"), *SOLO)
    before = places(me)
    for name in ("R7", "R8", "R9"):
        me.double_click(tile(me, name))
    me.push("End turn")
    my_turn(me)
    me.pick("Take back my last turn")
    assert places(me) == before


def test_hint_marks_the_game_and_several_people_cannot_take_back(me):
    deal(me, players=PAIR)
    idle(me)
    assert not me.table.commands.take_back.isEnabled()
    me.push("Hint")
    me.wait(lambda: me.table.table.extras.helped)
    come_back(me)
    assert me.table.table.extras.helped


def test_deal_number_is_typed_in_and_shown_unless_it_would_give_hands_away(me):
    me.visit("Rummikub")
    me.window.current.deal.setText("12x")
    assert not me.button("Start").isEnabled()
    me.window.current.deal.setText("123 456")
    me.push("Start")
    assert me.table.table.referee.match.states[0] == me.table.table.setup.new_match(123456).state
    me.pick("Score sheet")
    assert me.reads("Deal no. 123456")
    deal(me, players=PAIR, seed=123456)
    me.pick("Score sheet")
    assert not me.reads("123456")


def test_pause_hides_the_table_and_stops_the_clock(me):
    deal(me, turn_seconds=120)
    spot = me.spot(first_in(me, "rack"))
    me.pick("Pause")
    assert not me.table.table.referee.clock.is_running
    picture = me.window.grab().toImage()
    assert picture.pixel(spot) == picture.pixel(2, 2)
    me.push("Resume")
    assert me.table.table.referee.clock.is_running


def test_game_that_another_copy_is_playing_is_neither_opened_nor_deleted(me):
    deal(me)
    me.pick("Home")
    (path,) = saved_games(finished=False)
    with GameFile(path):
        me.push("Continue: Rummikub")
        assert (me.table, me.reads("open elsewhere")) == (None, True)
        me.push("Close")
        me.pick("Saved games")
        me.push("Delete this game")
        me.push("Delete")
    assert path.exists()


@pytest.mark.skipif(os.name != "posix", reason="needs a limit on the size of files")
def test_on_a_full_disk_the_game_goes_on_with_a_notice_and_the_last_file_is_whole(me):
    import resource

    deal(me, players=PAIR)
    (path,) = saved_games(finished=False)
    good, usual = path.read_bytes(), resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (100, usual[1]))
    try:
        idle(me, 2)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, usual)
    assert (me.reads("not being saved"), path.read_bytes()) == (True, good)
    idle(me)
    assert (me.reads("not being saved"), len(load(path, GAMES).moves)) == (False, 3)


def test_with_no_folder_to_write_in_the_game_goes_on_with_a_notice(me, private_home):
    shutil.rmtree(private_home, ignore_errors=True)
    private_home.write_text("a file is in the way")
    me.visit("Rummikub")
    me.push("Start")
    assert me.reads("not being saved")


def choose_file(me, entry, path):
    me.key(Qt.Key.Key_O, Qt.KeyboardModifier.ControlModifier) if entry == "Open…" else me.pick(
        entry
    )
    fill_dialog(me, path)


def fill_dialog(me, path):
    dialog = next(each for each in me.window.findChildren(QFileDialog) if each.isVisible())
    dialog.setDirectory(str(path.parent))
    dialog.findChild(QLineEdit).setText(path.name)
    dialog.accept()


def test_copy_is_saved_and_opened_and_never_written_to(me, tmp_path):
    deal(me)
    idle(me, 2)
    state, copy = me.state, tmp_path / "Noël.tablee"
    choose_file(me, "Save as…", tmp_path / "Noël")
    data = copy.read_bytes()
    deal(me, QUATROPS)
    choose_file(me, "Open…", copy)
    assert (me.state, len(saved_games(finished=False))) == (state, 2)
    idle(me)
    assert (copy.read_bytes(), len(saved_games(finished=False))) == (data, 3)
    further = me.state
    me.window.go_home()
    me.window.open_file(copy)
    me.push("Continue the game")
    assert (me.state, len(saved_games(finished=False))) == (further, 3)


@pytest.mark.filterwarnings("ignore:.*QDragEnterEvent")  # Qt 6.9 has no other constructor.
def test_file_dropped_on_the_table_is_opened(me):
    deal(me)
    dropped = QMimeData()
    dropped.setUrls([QUrl.fromLocalFile(SAMPLES / "quatrops-1.tablee")])
    how = Qt.DropAction.CopyAction, dropped, Qt.MouseButton.LeftButton, Qt.KeyboardModifier(0)
    for event in (
        QDragEnterEvent(QPoint(500, 250), *how),
        QDropEvent(QPointF(500, 250), *how),
    ):
        QApplication.sendEvent(me.window.windowHandle(), event)
    assert me.table.table.setup.game is QUATROPS


def test_illegal_move_is_named_and_the_game_can_go_on_from_before_it(me, tmp_path):
    content = json.loads((SAMPLES / "rummikub-1.tablee").read_text())
    content["moves"][6] = "play R1 R2"
    (path := tmp_path / "bad.tablee").write_text(data := json.dumps(content))
    me.window.open_file(path)
    assert me.reads("Move 7, 'play R1 R2', is against the rules.")
    me.push("Go on from there")
    assert me.table.table.referee.match.written()[:6] == content["moves"][:6]
    assert path.read_text() == data


def test_damaged_autosave_and_settings_are_set_aside_and_a_newer_game_is_left(me):
    games_folder().mkdir(parents=True)
    settings_file().parent.mkdir(parents=True)
    settings_file().write_bytes(b"\xff\x00[junk\n=")
    (games_folder() / "cut.tablee").write_text('{"app": "tablee", "fo')
    (games_folder() / "new.tablee").write_text('{"app": "tablee", "format": 9}')
    me.window.go_home()
    assert me.reads("A saved game could not be read")
    me.push("Close")
    me.pick("Saved games")
    me.push("Continue: new")
    assert me.reads("newer Tablée. Update")
    me.push("Close")
    me.window.go_home()
    me.visit("Rummikub")
    aside = games_folder().parent.parent.rglob("damaged/*")
    assert sorted(path.name for path in aside) == ["cut.tablee", "settings.ini"]
    assert (games_folder() / "new.tablee").exists()


@pytest.mark.parametrize("game", [RUMMIKUB, QUATROPS], ids=lambda game: game.name)
def test_game_opens_whatever_its_optional_part_holds(me, tmp_path, game):
    deal(me, game, seed=5)
    idle(me, 6 * (game is RUMMIKUB))
    me.double_click(first_in(me, "rack" if game is RUMMIKUB else "draw"))
    content, source, state = json.loads(me.table.table.record().to_bytes()), Random(1), me.state
    count = sum(map(len, places(me).values()))
    for _ in range(40):
        part = source.choice(
            ["editors", "editors", "editors", "undone", "layout", "seconds_left", "helped"]
        )
        extras = content["extras"] | {part: retyped(content["extras"][part], source)}
        (path := tmp_path / "odd.tablee").write_text(json.dumps(content | {"extras": extras}))
        me.window.open_file(path)
        assert (me.state, sum(map(len, places(me).values()))) == (state, count)


def test_table_is_made_anew_after_an_error_with_nothing_lost(me):
    deal(me)
    me.drag(first_in(me, "rack"), ("table", 2, 5))
    before, old = places(me), me.table
    me.window.flows.tables.rebuild()
    assert (places(me), me.table is old, me.board.client.is_my_turn) == (before, False, True)
    idle(me)
    assert len(me.sees("rack")) == 15


def test_opening_the_game_in_play_from_another_screen_goes_back_to_it(me):
    deal(me)
    session = me.table.table
    me.pick("Settings…")
    me.window.open_file(saved_games(finished=False)[0])
    assert me.window.current.table is session
