"""Keyboard cursor: moves focus between pieces, and picks them up and drops them."""

from collections.abc import Iterable

from PySide6.QtCore import QObject, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QPainterPath, QPen
from PySide6.QtWidgets import QGraphicsPathItem

from qtapp.art.painting import inset
from qtapp.core.display import Keys, Place
from qtapp.ui.scene.input_handler import InputHandler
from qtapp.ui.scene.items import Pose
from qtapp.ui.scene.table_scene import TableScene
from qtapp.ui.widgets.sounds import Sound, sound

_Key = Qt.Key
_ARROWS: dict[int, tuple[int, int]] = {
    _Key.Key_Left: (-1, 0),
    _Key.Key_Right: (1, 0),
    _Key.Key_Up: (0, -1),
    _Key.Key_Down: (0, 1),
}
ENTER = (_Key.Key_Return, _Key.Key_Enter)
_STRIDE = 5


class KeyboardCursor(QObject):
    """Shown from the first arrow or Tab, until the mouse is used again."""

    moved = Signal()

    def __init__(self, scene: TableScene, handler: InputHandler) -> None:
        super().__init__(scene)
        self._scene, self._handler = scene, handler
        self.place: Place | None = None
        self.held: Keys = ()
        # White within black shows on any ground: the felt of every theme, and the rack's wood.
        self._ring = scene.addPath(QPainterPath(), QPen(QColor("black"), 7))
        self._core = QGraphicsPathItem(self._ring)
        self._core.setPen(QPen(QColor("white"), 4))
        self._ring.setZValue(3)
        self._ring.hide()
        scene.refreshed.connect(self._follow)

    @property
    def is_shown(self) -> bool:
        return self._ring.isVisible()

    @property
    def key(self) -> int | None:
        """The piece that it is on."""
        return next(
            (key for key, place in self._scene.places().items() if place == self.place), None
        )

    def show(self) -> None:
        self._ring.show()
        self._scene.flush()
        self._follow()
        self.moved.emit()

    def hide(self) -> None:
        self._ring.hide()
        self.release_pieces()

    def release_pieces(self) -> None:
        if self.held:
            self.place, self.held = self._scene.places().get(self.held[0]), ()
            self._scene.release_pieces()

    def go_to(self, key: int) -> None:
        """Move to a piece, as a screen reader may ask."""
        if place := self._scene.places().get(key):
            self.show()
            self._move_to(place)
            self.moved.emit()

    def press(self, key: int, *, sends: bool) -> None:
        """Do to a piece what Enter does, if it `sends`, or else Space."""
        self.go_to(key)
        if self.key == key:
            self._act(is_enter=sends, is_shifted=False)
            self.moved.emit()

    def handle_key(self, event: QKeyEvent) -> bool:
        """Act on a key, and say whether it was one of ours."""
        key, modifiers = event.key(), event.modifiers()
        is_shifted = bool(modifiers & Qt.KeyboardModifier.ShiftModifier)
        if not self.is_shown:
            if key in _ARROWS or key == _Key.Key_Space:
                self.show()
            return self.is_shown
        self._scene.flush()
        if key in _ARROWS:
            for _ in range(_STRIDE if is_shifted else 1):
                self._step(*_ARROWS[key])
        elif key != _Key.Key_Space and key not in ENTER:
            return False
        elif not event.isAutoRepeat():
            self._act(is_enter=key in ENTER, is_shifted=is_shifted)
        self.moved.emit()
        return True

    def _act(self, *, is_enter: bool, is_shifted: bool) -> None:
        key = self.key
        if self.held and self.place:
            keys, self.held = self.held, ()
            self._handler.drop(keys, self.place)
            self._scene.release_pieces()
            self._move_to(self._scene.places().get(keys[0]))
            sound(Sound.PUT_DOWN)
            return
        self._handler.pressed(key, self._rect(self.place).center() if self.place else QPointF())
        # The press may have skipped an animation, and so changed what lies here.
        if key is None or key != self.key:
            return
        keys = self._handler.pieces_from(key) if is_shifted else (key,)
        if not self._handler.may_lift(keys):
            return
        if is_enter:
            self._handler.send(keys)
            self._scene.flush()
        # A board that finds no obvious place selects the pieces, for the player to say where.
        if not is_enter or self._scene.selection:
            self._scene.select(())
            self.held = self._scene.in_reading_order(keys)
            if not self._handler.is_sent_by_click(key):
                self._handler.tapped(key)
            self._move_to(self.place)
        sound(Sound.PICK_UP if self.held else Sound.PUT_DOWN)

    def _rect(self, place: Place) -> QRectF:
        return self._scene.zones[place.zone].rect(place.row, place.column)

    def _step(self, across: int, down: int) -> None:
        """Go to the nearest stop in that direction: any cell while carrying, or else a piece."""
        if self.place is None:
            return
        stops: Iterable[Place] = self._scene.places().values()
        if self.held:
            stops = (cell for zone in self._scene.zones.values() for cell in zone.cells())
        here = self._rect(self.place)
        ahead = []
        for stop in stops:
            offset = self._rect(stop).center() - here.center()
            is_level = abs(offset.y()) < here.height() / 2
            if across and is_level and offset.x() * across > 1:
                ahead.append((0, abs(offset.x()), stop))
            elif down and not is_level and offset.y() * down > 0:
                ahead.append((round(abs(offset.y()) / here.height() * 2), abs(offset.x()), stop))
        if ahead:
            self._move_to(min(ahead)[-1])

    def _move_to(self, place: Place | None) -> None:
        self.place = place
        if place:
            self._scene.zones[place.zone].bring_into_view(self._rect(place))
        if place and self.held:
            rect, pitch = self._rect(place), self._scene.zones[place.zone].pitch.width()
            x, y = rect.center().x(), rect.center().y() - rect.height() * 0.16
            poses = {
                key: Pose(x + at * pitch, y, rect.width(), 3) for at, key in enumerate(self.held)
            }
            self._scene.carry(poses, self._handler.preview(self.held, place))
        self._follow()

    def _follow(self) -> None:
        """Stay on a piece, the nearest if the one that it was on has gone."""
        if not self.is_shown:
            return
        places = self._scene.places()
        if self.held and (self._scene.carried != self.held or not places.keys() >= set(self.held)):
            self.release_pieces()
        if not self.held and self.place not in places.values():
            self.place = min(places.values(), key=self._distance, default=None)
        path = QPainterPath()
        if self.place:
            rect = self._rect(self.place)
            path.addRoundedRect(inset(rect, -5), rect.width() * 0.2, rect.width() * 0.2)
        self._ring.setPath(path)
        self._core.setPath(path)

    def _distance(self, place: Place) -> tuple[bool, float]:
        """With nowhere to start from, the first of the player's own pieces comes first."""
        own = next(reversed(self._scene.zones))
        start = self.place or Place(own, 0, 0)
        return place.zone != start.zone, (
            self._rect(place).center() - self._rect(start).center()
        ).manhattanLength()
