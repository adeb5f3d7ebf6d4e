"""The scene, over Qt's own item model and with no game behind it."""

from inspect import signature

import pytest
from PySide6.QtCore import QByteArray, QItemSelectionModel, QRectF, QSizeF, Qt
from PySide6.QtGui import QStandardItem, QStandardItemModel
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from qtapp.art.piece_art import PieceArt
from qtapp.core.display import Place
from qtapp.text.wording import WordedOutline, WordedPiece
from qtapp.ui.scene.items import PieceItem
from qtapp.ui.scene.table_scene import TableScene
from qtapp.ui.scene.table_view import TableView
from qtapp.ui.scene.zone import Zone


class Squares(PieceArt):
    height, corner = 1, 0

    def paint(self, painter, rect, face):
        painter.fillRect(rect, face)


class Model(QStandardItemModel):
    """Qt's model, with role names, and a record of the rows that were read."""

    def __init__(self, row_type, parent):
        super().__init__(0, 1, parent)
        self.roles = {
            name: Qt.ItemDataRole.UserRole + 50 - at
            for at, name in enumerate(signature(row_type).parameters)
        }
        self.setItemRoleNames(
            {role: QByteArray(name.encode()) for name, role in self.roles.items()}
        )

    def add(self, **fields):
        self.appendRow(QStandardItem())
        self.edit(self.rowCount() - 1, **fields)

    def edit(self, at, **fields):
        for name, value in fields.items():
            self.item(at).setData(value, self.roles[name])


class Handler:
    def __init__(self):
        self.drops = []

    def drop(self, keys, place):
        self.drops.append((keys, place._replace(column=round(place.column))))

    def may_lift(self, keys):
        return True

    def pressed(self, key, point):
        pass

    def preview(self, keys, place):
        return None


@pytest.fixture
def view(prepared, qtbot, heard):
    window = QWidget()
    qtbot.addWidget(window)
    scene = TableScene(Squares(), lambda _name: None, window)
    scene.glide_ms = 0
    scene.outlines = Model(WordedOutline, window)
    for top, name in ((0, "upper"), (200, "lower")):
        zone = Zone(name, name, Model(WordedPiece, window))
        zone.fill(QRectF(0, top, 500, 200), 2, 5, 1, QSizeF(0.1, 0.3))
        scene.add_zone(zone, scene.outlines if name == "upper" else None)
    for key, face in enumerate(("red", "green", "blue")):
        scene.zones["upper"].model.add(key=key, face=face, text=face, row=0, column=key)
    handler = Handler()
    view = TableView(scene, handler, window)
    view.handler = handler
    view.resize(500, 400)
    window.show()
    yield view  # noqa: PT022


def colour_at(view, zone, row, column):
    view.table_scene.flush()
    centre = view.table_scene.zones[zone].rect(row, column).center().toPoint()
    return view.grab().toImage().pixelColor(centre).name()


def test_scene_follows_inserts_edits_and_removals(view):
    model = view.table_scene.zones["upper"].model
    assert [colour_at(view, "upper", 0, at) for at in range(3)] == ["#ff0000", "#008000", "#0000ff"]
    model.edit(0, face="white", row=1, column=4)
    model.removeRow(1)
    assert colour_at(view, "upper", 1, 4) == "#ffffff"
    assert colour_at(view, "upper", 0, 1) != "#008000"
    assert view.table_scene.places() == {0: Place("upper", 1, 4), 2: Place("upper", 0, 2)}
    model.sort(0)
    model.clear()
    assert view.table_scene.places() == {}


def test_change_of_one_row_touches_one_item(view, monkeypatch):
    scene, touched = view.table_scene, []
    scene.flush()
    monkeypatch.setattr(PieceItem, "set_face", lambda item, face, *_: touched.append(face))
    scene.zones["upper"].model.edit(1, column=4)
    scene.flush()
    assert touched == ["green"]


def test_piece_that_changes_models_keeps_its_item(view):
    scene = view.table_scene
    scene.flush()
    items = set(scene.items())
    scene.zones["lower"].model.appendRow(scene.zones["upper"].model.takeRow(2))
    assert colour_at(view, "lower", 0, 2) == "#0000ff"
    assert set(scene.items()) == items


def test_selection_is_the_selection_models(view):
    scene = view.table_scene
    zone, resting = scene.zones["upper"], scene.rect_of(1)
    zone.selection_model.select(zone.model.index(1, 0), QItemSelectionModel.SelectionFlag.Select)
    assert scene.selection == (1,)
    assert scene.rect_of(1).top() < resting.top()
    scene.select((2,))
    assert [index.row() for index in zone.selection_model.selectedIndexes()] == [2]
    zone.model.removeRow(2)
    assert scene.selection == ()


def test_outlined_pieces_are_dragged_by_their_grip(view):
    scene, left = view.table_scene, Qt.MouseButton.LeftButton
    scene.outlines.add(key=0, keys=[0, 1], row=0, column=0, has_grip=True)
    start, goal = (
        (rect.bottomLeft() + rect.bottomRight()).toPoint() / 2
        for rect in (scene.zones["upper"].rect(0, 0), scene.zones["lower"].rect(1, 3))
    )
    start.setY(start.y() + 12)
    QTest.mousePress(view.viewport(), left, pos=start)
    QTest.mouseRelease(view.viewport(), left, pos=goal)
    assert view.handler.drops == [((0, 1), Place("lower", 1, 3))]
