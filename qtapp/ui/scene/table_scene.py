"""The scene: a view of the zones' models, which glides each piece to where its model has it."""

from collections import Counter
from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import (
    QAbstractItemModel,
    QItemSelectionModel,
    QObject,
    QPointF,
    QRectF,
    Qt,
    QTimer,
    Signal,
)
from PySide6.QtGui import QColor, QPainterPath, QPen
from PySide6.QtWidgets import QGraphicsItem, QGraphicsPathItem, QGraphicsRectItem, QGraphicsScene

from qtapp.art.painting import inset
from qtapp.art.piece_art import Badge, PieceArt
from qtapp.art.theme import SEAT_COLOURS, THEME
from qtapp.core.display import Keys, Mark, Place
from qtapp.text.wording import WordedOutline, WordedPiece
from qtapp.ui.scene.group_outlines import Outlines
from qtapp.ui.scene.input_handler import DropPreview
from qtapp.ui.scene.items import PieceItem, Pose, SceneryItem
from qtapp.ui.scene.model_reader import ModelReader
from qtapp.ui.scene.motion import Motion
from qtapp.ui.scene.zone import Zone

GLIDE_MS = 200
_GHOST, _RESTING, _FLYING, _HELD = range(4)
_NEAR_MISS = 3
_DEALING_MS = 55
_GHOST_OPACITY = 0.3


class TableScene(QGraphicsScene):
    """It knows no rule. Its coordinates are the view's pixels, so that pixmaps stay sharp.

    Changes are drawn together, when the event loop next turns. So a piece that leaves one
    model and enters another keeps its item, and glides.
    """

    refreshed = Signal()

    def __init__(
        self, art: PieceArt, anchor: Callable[[str], QRectF | None], parent: QObject
    ) -> None:
        super().__init__(parent)
        # The default index can crash when items move this much.
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.art = art
        self.ratio = 1.0
        self.glide_ms = GLIDE_MS
        self.zones: dict[str, Zone] = {}
        self._anchor = anchor
        self._motion = Motion(self)
        self._readers: dict[str, ModelReader[WordedPiece]] = {}
        self._outlined: dict[str, tuple[ModelReader[WordedOutline], Outlines]] = {}
        self._pieces: dict[int, tuple[Zone, WordedPiece]] = {}
        self._items: dict[int, PieceItem] = {}
        self._ghosts: dict[int, PieceItem] = {}
        self._preview = DropPreview({})
        self._stale: set[int] = set()
        """The pieces whose items must be brought up to date."""
        self._drawn_grids: dict[str, object] = {}
        self._drawn_selection: Keys = ()
        self._backdrop = self._new_layer()
        self._layers: dict[str, QGraphicsRectItem] = {}
        self._top_layer = self._new_layer()
        self._top_layer.setZValue(1)
        self._gaps = QGraphicsPathItem(self._top_layer)
        self._gaps.setPen(QPen(QColor(THEME.faint), 1.5))
        self._gaps.setBrush(QColor(THEME.hover))
        self._pending = QTimer(self, singleShot=True, interval=0)
        self._pending.timeout.connect(self.refresh)

    def add_zone(self, zone: Zone, outlines: QAbstractItemModel | None = None) -> Zone:
        self.zones[zone.name] = zone
        layer = self._layers[zone.name] = self._new_layer()
        reader = self._readers[zone.name] = ModelReader(zone.model, WordedPiece, self)
        reader.changed.connect(partial(self._note_rows, zone))
        reader.read_all()
        zone.geometry_changed.connect(self._refresh_soon)
        zone.selection_model.selectionChanged.connect(self._refresh_soon)
        if outlines is not None:
            groups = ModelReader(outlines, WordedOutline, self)
            self._outlined[zone.name] = groups, Outlines(zone, layer)
            groups.changed.connect(self._refresh_soon)
            groups.read_all()
        return zone

    def add_scenery(self, *, on_top: bool = False) -> SceneryItem:
        scenery = SceneryItem(self._top_layer if on_top else self._backdrop)
        scenery.setZValue(_HELD + 1)
        return scenery

    # What lies where.

    def places(self) -> dict[int, Place]:
        return {
            key: Place(zone.name, each.row, each.column)
            for key, (zone, each) in self._pieces.items()
        }

    def rows_of(self, zone: Zone) -> tuple[WordedPiece, ...]:
        return self._readers[zone.name].rows

    def outlines_in(self, zone: Zone) -> tuple[WordedOutline, ...]:
        return self._outlined[zone.name][0].rows if zone.name in self._outlined else ()

    def zone_of(self, key: int) -> Zone | None:
        return self._pieces[key][0] if key in self._pieces else None

    def rect_of(self, key: int) -> QRectF:
        self.flush()
        return self._items[key].face_rect()

    def pieces_in(self, rect: QRectF) -> Keys:
        """The pieces that show in a rectangle, the topmost last."""
        self.flush()
        found = [
            key
            for key, (zone, _) in self._pieces.items()
            if self._items[key].face_rect().intersects(rect)
            and (zone.zoom == 1 or zone.area.intersects(rect))
        ]
        return tuple(sorted(found, key=lambda key: self._items[key].zValue()))

    def piece_at(self, point: QPointF) -> int | None:
        """The piece under a point, or failing that, one that it only just misses."""
        near = (self.pieces_in(inset(QRectF(point, point), -reach)) for reach in (1, _NEAR_MISS))
        return next((keys[-1] for keys in near if keys), None)

    def grip_at(self, point: QPointF) -> Keys:
        return sum((drawn.grip_at(point) for _, drawn in self._outlined.values()), ())

    def zone_under(self, rect: QRectF) -> Zone | None:
        def overlap(zone: Zone) -> float:
            shared = zone.area.intersected(rect)
            return shared.width() * shared.height()

        return max(filter(overlap, self.zones.values()), key=overlap, default=None)

    def in_reading_order(self, keys: Keys) -> Keys:
        """Those of the keys that are in the scene, by zone, row and column."""

        def spot(key: int) -> tuple[str, int, int]:
            zone, piece = self._pieces[key]
            return zone.name, piece.row, piece.column

        return tuple(sorted((key for key in keys if key in self._pieces), key=spot))

    # Selecting and carrying.

    @property
    def selection(self) -> Keys:
        keys = (
            self._readers[name].keys_at(zone.selection_model.selectedIndexes())
            for name, zone in self.zones.items()
        )
        return self.in_reading_order(tuple(key for some in keys for key in some))

    def select(self, keys: Keys) -> None:
        for zone in self.zones.values():
            zone.selection_model.clearSelection()
        for key in self.in_reading_order(keys):
            zone = self._pieces[key][0]
            index = zone.model.index(self._readers[zone.name].row_number(key), 0)
            zone.selection_model.select(index, QItemSelectionModel.SelectionFlag.Select)

    @property
    def carried(self) -> Keys:
        return tuple(self._ghosts)

    def carry(self, poses: Mapping[int, Pose], preview: DropPreview | None) -> None:
        """Lift pieces. Each leaves a ghost, and a gap opens where it would go."""
        self.flush()
        is_new = (
            self._set_preview(preview or DropPreview({})) or poses.keys() != self._ghosts.keys()
        )
        for key, pose in poses.items():
            item = self._items[key]
            if key not in self._ghosts:
                self._ghosts[key] = PieceItem(self.art, self._top_layer)
                self._motion.halt(item)
                item.move_to_layer(self._top_layer, _HELD)
            item.set_face(self._pieces[key][1].face, pose.width, self.ratio)
            item.set_pose(pose)
        if is_new:
            self.refresh()

    def release_pieces(self) -> None:
        """End the carrying and the selection. Each piece glides to where its model has it."""
        self._stale.update(self._ghosts)
        while self._ghosts:
            self.removeItem(self._ghosts.popitem()[1])
        self._set_preview(DropPreview({}))
        self.select(())
        self.refresh()

    # Drawing.

    @property
    def is_still(self) -> bool:
        return self._motion.is_still and not self._pending.isActive()

    def flush(self) -> None:
        """Draw the models' changes now, rather than when the event loop next turns."""
        if self._pending.isActive():
            self.refresh()

    def refresh(self, *, animate: bool = True) -> None:
        """Bring the items that changed up to date. Without animation, pieces in flight land too."""
        self._pending.stop()
        # Items that move while a button is being clicked would otherwise leave traces.
        for view in self.views():
            view.viewport().update()
        ms, selection = self.glide_ms if animate else 0, self.selection
        self._stale |= {*selection} ^ {*self._drawn_selection} | self._ghosts.keys()
        self._drawn_selection = selection
        for zone in self.zones.values():
            self._follow_geometry(zone)
        if not ms and not self._motion.is_still:
            self._stale.update(self._pieces)
        stale, self._stale = self._stale, set()
        for key in stale & self._items.keys() - self._pieces.keys():
            item = self._items.pop(key)
            item.setZValue(_GHOST)
            faded = item.pose._replace(opacity=0)
            self._motion.glide(item, faded, ms, partial(self.removeItem, item))
        dealt: Counter[str] = Counter()
        for key in self.in_reading_order(tuple(stale)):
            zone, piece = self._pieces[key]
            own = Place(zone.name, piece.row, piece.column)
            if key in self._ghosts:
                self._place_ghost(piece, own)
            elif key in self._items or not piece.source:
                self._place_item(piece, self._preview.places.get(key, own), ms)
            else:
                self._place_item(piece, own, ms * 2, dealt[piece.source] * _DEALING_MS)
                dealt[piece.source] += 1
        self._draw_gaps()
        for reader, drawn in self._outlined.values():
            foreseen = self._preview.outlines
            drawn.show(reader.rows if foreseen is None else foreseen, self.ratio)
        self.refreshed.emit()

    def _note_rows(self, zone: Zone, went: list[WordedPiece], came: list[WordedPiece]) -> None:
        for piece in went:
            if self.zone_of(piece.key) is zone:
                del self._pieces[piece.key]
        self._pieces |= {piece.key: (zone, piece) for piece in came}
        self._stale.update(piece.key for piece in went + came)
        self._pending.start()

    def _set_preview(self, preview: DropPreview) -> bool:
        """Returns whether it differs from the last."""
        before, self._preview = self._preview, preview
        if before == preview:
            return False
        self._stale.update(key for key, _ in before.places.items() ^ preview.places.items())
        return True

    def _follow_geometry(self, zone: Zone) -> None:
        grid = zone.grid, zone.area.getRect(), self.ratio
        if grid != self._drawn_grids.get(zone.name):
            self._drawn_grids[zone.name] = grid
            self._stale.update(piece.key for piece in self.rows_of(zone))
            self._stale.update(self._preview.places)
            layer = self._layers[zone.name]
            layer.setRect(zone.area)
            layer.setFlag(QGraphicsItem.GraphicsItemFlag.ItemClipsChildrenToShape, zone.zoom > 1)

    def _rect(self, place: Place) -> QRectF:
        return self.zones[place.zone].rect(place.row, place.column)

    def _place_item(self, piece: WordedPiece, place: Place, ms: int, delay: int = 0) -> None:
        mark = Mark.SELECTED if piece.key in self._drawn_selection else Mark(piece.mark)
        goal, layer = Pose.of(self._rect(place), self.ratio), self._layers[place.zone]
        if (item := self._items.get(piece.key)) is None:
            item = self._items[piece.key] = PieceItem(self.art, self._top_layer)
            source = self._anchor(piece.source)
            item.set_pose(Pose.of(source) if source else goal._replace(opacity=0))
        if mark is Mark.SELECTED:
            goal = goal._replace(y=goal.y - round(goal.width * 0.1))
        badge = None if piece.laid_by is None else Badge(piece.sign, SEAT_COLOURS[piece.laid_by])
        item.set_face(piece.face, goal.width, self.ratio, mark, badge)
        if goal != self._motion.goal_of(item) or not ms or item.zValue() in (_GHOST, _HELD):
            item.move_to_layer(layer if item.parentItem() is layer else self._top_layer, _FLYING)
            self._motion.glide(item, goal, ms, partial(item.move_to_layer, layer, _RESTING), delay)

    def _place_ghost(self, piece: WordedPiece, own: Place) -> None:
        ghost, pose = self._ghosts[piece.key], Pose.of(self._rect(own), self.ratio)
        ghost.set_face(piece.face, pose.width, self.ratio)
        ghost.set_pose(pose._replace(opacity=_GHOST_OPACITY))
        ghost.move_to_layer(self._layers[own.zone], _GHOST)
        ghost.setVisible(own not in self._preview.places.values())

    def _draw_gaps(self) -> None:
        path = QPainterPath()
        for key in self._ghosts.keys() & self._preview.places.keys():
            rect = self._rect(self._preview.places[key])
            radius = rect.width() * self.art.corner
            path.addRoundedRect(rect, radius, radius)
        self._gaps.setPath(path)

    def _new_layer(self) -> QGraphicsRectItem:
        return self.addRect(QRectF(), QPen(Qt.PenStyle.NoPen))

    def _refresh_soon(self) -> None:
        self._pending.start()
