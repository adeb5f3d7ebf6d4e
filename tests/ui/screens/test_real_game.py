"""Photos of a real game, and its score pad, in the window."""

from pathlib import Path

import pytest
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QGuiApplication, QImage
from PySide6.QtTest import QTest

from qtapp.core.score_pad import ScorePad
from qtapp.storage.resources import resource_path
from qtapp.storage.score_pads import save_pad
from qtapp.storage.settings import LANGUAGES, SETTINGS
from qtapp.storage.settings_file import read_setting, write_setting
from qtapp.ui.navigation.real_game_flow import RealGameFlow
from tests.photos import read_words_as_photos, spot_at
from tests.positions import RUMMIKUB
from tests.ui.person import LEFT, PLAIN
from tests.ui.test_languages import cut_off

SAMPLES = Path(__file__).parents[2] / "samples"


@pytest.fixture
def paste(me, tmp_path, monkeypatch):
    def paste_file(text):
        (path := tmp_path / "photo.jpg").write_text(text)
        (copied := QMimeData()).setUrls([QUrl.fromLocalFile(path)])
        QGuiApplication.clipboard().setMimeData(copied)
        me.key(Qt.Key.Key_V, Qt.KeyboardModifier.ControlModifier)
        me.wait(lambda: not me.reads("Reading"))

    read_words_as_photos(monkeypatch)
    me.visit("Rummikub", "Help with a real game")
    yield paste_file
    QGuiApplication.clipboard().clear()


def tap(me, row, column):
    view, centre = me.window.current.view, spot_at(row, column).centre
    point = view.transform().map(QPointF(centre.real, centre.imag)).toPoint()
    QTest.mouseClick(me.window.windowHandle(), LEFT, PLAIN, view.mapTo(me.window, point))


def test_tiles_are_corrected_added_and_removed_and_then_solved(me, paste):
    paste("tiles:R4 R5 R9?, K9 B9, Y1")
    assert (me.reads("6 tiles. 1 to check."), cut_off(me.window)) == (True, [])
    me.push("Check the next one")
    me.push("red 6")
    tap(me, 1, 2)
    me.push("yellow 9")
    tap(me, 2, 0)
    assert cut_off(me.window) == []
    me.push("It is no tile")
    me.push("Your rack")
    paste("tiles:R7, K2")
    me.push("Go on")
    assert me.window.current.position.texts == {
        "table": "red 4 red 5 red 6; black 9 blue 9 yellow 9",
        "rack": "red 7 black 2",
    }
    me.push("Find the best play")
    me.wait(lambda: me.window.flows.solver.solution.last_step)


def test_the_part_of_a_label_that_hangs_below_its_tile_is_that_tile(me, paste):
    paste("tiles:R4 R5 R6")
    tap(me, 0.35, 1)
    assert me.reads("Which tile is this?")


def test_a_tile_that_may_have_been_missed_counts_only_once_it_is_added(me, paste):
    paste("tiles:? R4 R5 ?")
    assert me.reads("2 tiles. 2 to check.")
    for text in ("Check the next one", "red 3", "Check the next one", "It is no tile"):
        me.push(text)
    assert me.window.current.status.text() == "3 tiles."
    me.push("Go on")
    assert me.window.current.position.texts["table"] == "red 3 red 4 red 5"


@pytest.mark.parametrize(
    ("answer", "table"), [("Those I entered", "R4-6; K1-3"), ("Those of the photo", "red 4 red 5")]
)
def test_a_corrected_photo_replaces_what_was_typed_only_if_asked_to(me, paste, answer, table):
    paste("tiles:R4 R5 R6")
    me.push("Go on")
    me.window.current.parts["table"].line.setText("R4-6; K1-3")
    me.push("Back")
    tap(me, 0, 2)
    for text in ("It is no tile", "Go on"):
        me.push(text)
    me.key(Qt.Key.Key_Escape)
    for text in ("Go on", answer, "Back", "Go on"):
        me.push(text)
    assert me.window.current.position.texts["table"] == table


@pytest.mark.parametrize(
    ("rack", "said"),
    [
        ("red 3 blue 4 7", "wins round 1: +14"),
        ("3 red 7 joker", "wins round 1: +35"),
        ("45", "“45” is no tile. Type each tile by itself"),
        ("7 12 jokers", "“jokers” is no tile"),
    ],
)
def test_pad_takes_bare_numbers_after_tiles_and_names_what_is_no_tile(me, paste, rack, said):
    me.push("Score pad")
    for line, text in zip(me.window.current.racks, ("0", rack), strict=True):
        line.setText(text)
    me.push("Score the round")
    assert me.reads(said)


def test_what_was_typed_stays_until_its_photo_changes(me, paste):
    paste("tiles:R4 R5 R6")
    me.push("Go on")
    for name, text in (("table", "R4-7"), ("rack", "K1")):
        me.window.current.parts[name].line.setText(text)
    for text in ("Back", "Go on"):
        me.push(text)
    assert me.window.current.position.texts == {"table": "R4-7", "rack": "K1"}
    for text in ("Clear all", "Back", "Back", "Stay", "Go on"):
        me.push(text)
    assert me.window.current.position.texts == {"table": "red 4 red 5 red 6", "rack": ""}
    me.window.current.parts["rack"].line.setText("K1")
    me.push("Back")
    paste("a letter")
    assert me.reads("This is no picture. Use a JPEG or a PNG. The earlier photo is kept.")
    paste("tiles:B1 B2 B3")
    me.push("Go on")
    assert me.window.current.position.texts == {"table": "blue 1 blue 2 blue 3", "rack": "K1"}


def test_a_copied_picture_is_read(me, paste):
    from PIL import Image

    sample = Image.open(resource_path("photo/sample.jpg"))
    pixels = sample.tobytes()
    image = QImage(pixels, *sample.size, QImage.Format.Format_RGB888)
    QGuiApplication.clipboard().setImage(image.copy())
    me.push("Paste")
    me.wait(lambda: me.reads("7 tiles."))


def test_a_dropped_file_is_read_as_a_photo(me, paste):
    (dropped := QMimeData()).setUrls([QUrl.fromLocalFile(resource_path("photo/sample.jpg"))])
    for kind in (QDragEnterEvent, QDropEvent):
        event = kind(QPoint(300, 250), Qt.DropAction.CopyAction, dropped, LEFT, PLAIN)
        QGuiApplication.sendEvent(me.window.windowHandle(), event)
    me.wait(lambda: me.reads("7 tiles."))


def test_pad_scores_typed_and_photographed_racks_and_keeps_the_totals(me, paste):
    me.push("Score pad")
    me.window.current.players.stepUp()
    for line, name in zip(me.window.current.names, ("Zoé", "Zoé", "<b>Al"), strict=True):
        line.setText(name)
    me.window.current.racks[1].setText("7 joker")
    me.push("Score the round")
    assert me.reads("Only the winner’s rack is empty")
    me.push("Photo…")
    paste("tiles:K1 K2, B13")
    me.push("Back")
    me.push("Score the round", twice=True)
    assert me.reads("Zoé (1) wins round 1: +48.")
    assert me.window.current.scores.rows == [
        ["Zoé (1)", "+48", "+48"],
        ["Zoé (2)", "−32", "−32"],
        ["<b>Al", "−16", "−16"],
    ]
    assert cut_off(me.window) == []
    me.window.current.racks[0].setText("Y5")
    me.window.go_home()
    me.visit("Rummikub", "Help with a real game")
    me.push("Score pad")
    pad = me.window.current
    assert (pad.scores.rows[0][1], pad.racks[0].text()) == ("+48", "Y5")
    for text in ("Take back the last round", "Erase"):
        me.push(text)
    assert [x.text() for x in me.window.current.racks][:2] == ["", "7 joker"]


def test_a_stored_pad_opens_and_a_damaged_one_is_set_aside(me, paste):
    sample = (SAMPLES / "score-pad-1.json").read_text()
    write_setting("score-pads/rummikub", sample)
    me.push("Score pad")
    assert me.window.current.scores.rows == [["Zoé", "+37", "+37"], ["Player 2", "−37", "−37"]]
    me.push("Back")
    write_setting("score-pads/rummikub", sample[:-9])
    me.push("Score pad")
    assert me.reads("It was damaged")
    assert read_setting("score-pads/rummikub-damaged") == sample[:-9]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(("size", "text_size"), [((1024, 560), 100), ((1280, 720), 200)])
def test_nothing_is_cut_off(me, size, text_size, monkeypatch):
    read_words_as_photos(monkeypatch)
    SETTINGS.change(text_size=text_size)
    me.window.resize(*size)
    save_pad(RUMMIKUB, ScorePad(("W" * 24,) * 6, ("",) * 6).with_round((0,) * 6))
    me.window.flows.help_with(RUMMIKUB)
    flow = me.window.findChild(RealGameFlow)
    for show in (
        lambda: flow.photos.add("table", lambda: b"tiles:R4 R5 R9?"),
        lambda: me.window.current.view.pressed.emit(spot_at(0, 2).centre),
        lambda: flow.photos.add("table", lambda: b"\0\0\0\x18ftypheic"),
        lambda: me.window.current.phone_requested.emit(),
        flow.open_pad,
        lambda: flow.photos.choose("1"),
    ):
        show()
        me.wait(lambda: not flow.photos.is_busy)
        assert cut_off(me.window) == [], type(me.window.current)
