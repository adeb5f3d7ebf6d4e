import sys

import pytest
from PySide6.QtCore import QPoint, qVersion
from PySide6.QtGui import QColor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QComboBox, QPlainTextEdit, QWidget

from qtapp.art.theme import THEMES, with_felt
from qtapp.core.players import Pace, Player
from qtapp.storage.resources import resource_path
from qtapp.storage.settings import FELTS, SETTINGS, Settings
from qtapp.storage.settings_file import write_setting
from qtapp.ui.navigation.main_window import MainWindow
from qtapp.ui.screens.parts.about_sheet import show_about
from qtapp.ui.widgets import sounds
from qtapp.ui.widgets.style import TOUCH_SIZE
from tests.positions import quatrops, rummikub
from tests.ui.quatrops.cards import lay
from tests.ui.rummikub.tiles import end_of, rack, table, tile

REAL_EFFECTS = sounds.effects


def field(me, name):
    return me.window.current.findChild(QWidget, name)


def test_language_is_switched_in_mid_turn_with_nothing_lost(me):
    me.sit(rummikub("K1 R7", "B1"))
    me.double_click(tile(me, "R7"))
    me.pick("Settings…")
    field(me, "language").choose("fr")
    me.push("Retour")
    assert (me.sees("table"), me.board.buttons["commit"].text()) == (["7 rouge"], "Fin du tour")


def test_settings_take_effect_at_once_and_are_remembered(me):
    me.pick("Settings…")
    dark = me.window.grab().toImage().pixelColor(3, 3)
    field(me, "theme").choose("light")
    assert me.window.grab().toImage().pixelColor(3, 3).lightness() > dark.lightness() + 100
    field(me, "pace").choose(Pace.SLOW)
    field(me, "volume").setValue(25)
    for label in ("Large pieces", "Reduce motion", "No sound"):
        me.push(label)
    SETTINGS.load()
    assert SETTINGS.current == Settings("system", "light", True, True, True, 25, Pace.SLOW)


def test_setting_that_cannot_be_read_gives_way_to_the_usual_one(window):
    write_setting("preferences/volume", "loud")
    write_setting("preferences/theme", "contrast")
    SETTINGS.load()
    assert SETTINGS.current == Settings(theme="contrast")


def test_window_size_is_remembered(window, qtbot):
    window.showMaximized()
    window.close()
    again = MainWindow()
    qtbot.addWidget(again)
    assert again.isMaximized()


@pytest.mark.parametrize(("size", "rack_gain"), [((1024, 640), 1.05), ((1440, 900), 1.25)])
def test_large_pieces_are_larger_on_the_rack_and_on_the_table(me, size, rack_gain):
    me.window.resize(*size)
    racks, tables = [], []
    for is_large in (False, True):
        SETTINGS.change(large_pieces=is_large)
        board = me.sit(rummikub("K1", "B1"))
        racks.append(board.rack_zone.rect(0, 0).width())
        tables.append(board.table_zone.rect(0, 0).width())
        assert min(zone.pitch.width() for zone in board.scene.zones.values()) >= TOUCH_SIZE - 1
    assert (racks[1] > rack_gain * racks[0], tables[1] > 1.05 * tables[0]) == (True, True)


def test_felt_and_tiles_change_the_table_and_are_remembered(me):
    me.sit(rummikub("K1", "B1"))
    pictures = [me.window.grab().toImage()]
    for change in ({"felt": "wine"}, {"tiles": "wood"}):
        SETTINGS.change(**change)
        me.board.scene.refresh(animate=False)
        pictures.append(me.window.grab().toImage())
    felts = [each.pixelColor(me.spot(("table", 2, 9))).hslHue() for each in pictures]
    faces = [each.pixelColor(me.spot(tile(me, "K1")) + QPoint(14, 14)).name() for each in pictures]
    assert (felts[0] < 200 < felts[1], faces[0] == faces[1] != faces[2]) == (True, True)
    SETTINGS.load()
    assert (SETTINGS.current.felt, SETTINGS.current.tiles) == ("wine", "wood")


def luminance(colour):
    linear = [
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4
        for c in QColor(colour).getRgbF()[:3]
    ]
    return sum(weight * c for weight, c in zip((0.2126, 0.7152, 0.0722), linear, strict=True))


@pytest.mark.parametrize(("name", "least"), [("dark", 3.5), ("light", 4.5), ("contrast", 7)])
@pytest.mark.parametrize("felt", FELTS)
def test_text_stands_out_from_every_ground(name, least, felt):
    theme = with_felt(THEMES[name], felt)
    for ink in (theme.text, theme.quiet, theme.emphasis, theme.warning):
        for ground in (theme.felt, theme.felt_edge, theme.bar, theme.panel):
            low, high = sorted(map(luminance, (ink, ground)))
            assert (high + 0.05) / (low + 0.05) >= least, (ink, ground)


@pytest.mark.parametrize("reduce_motion", [False, True])
def test_deal_draw_missed_turn_and_win_have_their_moments_unless_motion_is_reduced(
    me, reduce_motion
):
    SETTINGS.change(reduce_motion=reduce_motion)
    effects = []
    state = rummikub("R7", "B1", table="R4-6")
    board = me.sit(state, Player(), Player("expert"), glides=True)
    me.push("Draw a tile")
    me.wait(lambda: board.client.is_my_turn)
    effects.append(not board.effects.motion.is_still)

    board = me.sit(state, glides=True)
    me.double_click(tile(me, "R7"))
    me.push("End turn")
    effects.append(not board.effects.motion.is_still)

    board = me.sit(quatrops("7 9", "1", ops="+2 -5 x3 :2"), glides=True)
    lay(me, "7", "+2", "×3", "−5", "÷2")
    me.push("Play")
    effects.append(board.effects.banner.isVisible())

    me.window.flows.tables.play(me.table.table.setup, me.table.table.setup.new_match(1))
    me.board.scene.flush()
    effects.append(not me.board.scene.is_still)
    assert effects == [not reduce_motion] * 4


def test_sounds_follow_the_game_the_volume_and_the_mute(me, heard):
    SETTINGS.change(volume=50)
    me.sit(rummikub("R7", "B1", table="R4-6", turn_seconds=120))
    me.table.table.referee.clock.reset(10)
    me.drag(tile(me, "R7"), end_of(me, "R6"))
    me.push("End turn")
    me.wait(lambda: len(heard) == 7)
    names = "deal", "your-turn", "hurry", "pick-up", "put-down", "call", "win"
    assert sorted(heard) == sorted((name, 0.25) for name in names)
    SETTINGS.change(muted=True)
    me.sit(rummikub("R7", "B1"))
    assert len(heard) == 7


def test_without_the_audio_library_there_are_no_effects(monkeypatch):
    monkeypatch.setitem(sys.modules, "PySide6.QtMultimedia", None)
    assert REAL_EFFECTS.__wrapped__() == {}


def test_finger_drags_a_tile(me):
    me.sit(rummikub("K1 R7", "B1", table="R4-6"))
    screen, handle = QTest.createTouchDevice(), me.window.windowHandle()
    start, goal = me.spot(tile(me, "R7")), me.spot(end_of(me, "R6"))
    QTest.touchEvent(handle, screen, False).press(0, start, handle).commit()
    for point in ((start + goal) / 2, goal):
        QTest.touchEvent(handle, screen, False).move(0, point, handle).commit()
    QTest.touchEvent(handle, screen, False).release(0, goal, handle).commit()
    assert (rack(me), table(me)) == ("K1", "R4 R5 R6 R7")


def test_about_shows_every_licence_and_where_the_lgpl_source_is(me):
    show_about(me.window)
    chooser, text = me.sheet.findChild(QComboBox), me.sheet.findChild(QPlainTextEdit)
    shown = []
    for index in range(chooser.count()):
        chooser.setCurrentIndex(index)
        shown.append(text.toPlainText())
    for path in resource_path("licences").iterdir():
        first_line = path.read_text(encoding="utf-8").strip().splitlines()[0]
        assert any(first_line in each for each in shown), path.name
    assert any(f"/{qVersion()}/single/" in each for each in shown)
