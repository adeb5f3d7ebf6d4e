"""Mouse and touch input: turns presses, moves and releases into selections and drops."""

from dataclasses import dataclass

from PySide6.QtCore import QObject, QPointF, QRectF, Qt, QTimer
from PySide6.QtGui import QColor, QPen

from qtapp.art.painting import inset
from qtapp.art.theme import THEME
from qtapp.core.display import Keys, Place
from qtapp.ui.scene.input_handler import DropPreview, InputHandler
from qtapp.ui.scene.items import Pose
from qtapp.ui.scene.table_scene import TableScene
from qtapp.ui.scene.zone import Zone
from qtapp.ui.widgets.sounds import Sound, sound

DRAG_THRESHOLD = 4
LONG_PRESS_MS = 650
_LIFTED = 1.08
_TILT = 3
_ADDING = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.ShiftModifier


@dataclass
class _Press:
    point: QPointF
    key: int | None
    grip: Keys
    modifiers: Qt.KeyboardModifier
    has_moved: bool = False
    was_long: bool = False


@dataclass
class _Drag:
    keys: Keys
    gripped: int
    hold: QPointF
    """From the gripped piece's centre to the pointer, in piece widths."""
    zone: Zone
    place: Place | None = None
    preview: DropPreview | None = None


class MouseGestures(QObject):
    """Dragging, click-then-click, double clicks, long presses, the rubber band and panning."""

    def __init__(self, scene: TableScene, handler: InputHandler) -> None:
        super().__init__(scene)
        self._scene, self._handler = scene, handler
        self._press: _Press | None = None
        self._drag: _Drag | None = None
        self._pointer = QPointF()
        self._last_picked: Keys = ()
        self._has_sent = False
        """The last click sent a piece, so the second of a double click has nothing to do."""
        self._band = scene.addRect(QRectF(), QPen(QColor(THEME.selection)), QColor(THEME.control))
        self._band.setZValue(2)
        self._band.hide()
        self._long_press = QTimer(self, singleShot=True, interval=LONG_PRESS_MS)
        self._long_press.timeout.connect(self._select_following)

    @property
    def is_dragging(self) -> bool:
        return self._drag is not None

    def press(self, point: QPointF, modifiers: Qt.KeyboardModifier) -> None:
        if self._drag:
            self.cancel()
        self._scene.flush()
        self._handler.pressed(self._scene.piece_at(point), point)
        self._scene.flush()
        key = self._scene.piece_at(point)
        grip = self._scene.grip_at(point) if key is None else ()
        self._press, self._pointer = _Press(point, key, grip, modifiers), point
        self._last_picked, self._has_sent = (), False
        if key is not None:
            self._long_press.start()

    def double_click(self, point: QPointF, modifiers: Qt.KeyboardModifier) -> None:
        """Only the piece that the first click was on is sent: never one that has slid under it."""
        if self._has_sent:
            return
        picked = self._last_picked
        self.press(point, modifiers)
        if self._press and self._press.key in picked:
            self.cancel()
            self._handler.send(picked)
            sound(Sound.PUT_DOWN)

    def move(self, point: QPointF) -> None:
        press, step, self._pointer = self._press, point - self._pointer, point
        if press is None:
            return
        self._scene.flush()
        if not press.has_moved:
            if (point - press.point).manhattanLength() < DRAG_THRESHOLD:
                return
            press.has_moved = True
            self._long_press.stop()
            self._lift(press)
        if self._drag:
            self._carry(self._drag)
        elif press.key is None and not press.grip:
            self._pan_or_stretch_band(press, step)

    def release(self, point: QPointF) -> None:
        self.move(point)
        press, drag, band = self._press, self._drag, self._band.isVisible()
        self._end_press()
        if press is None:
            return
        if drag:
            if drag.place:
                self._handler.drop(drag.keys, drag.place)
                sound(Sound.PUT_DOWN)
            self._scene.release_pieces()
        elif (
            band and max(self._band.rect().width(), self._band.rect().height()) > 3 * DRAG_THRESHOLD
        ):
            kept = self._scene.selection if press.modifiers & _ADDING else ()
            self._pick(tuple({*kept, *self._scene.pieces_in(self._band.rect())}))
        elif band or not (press.has_moved or press.was_long):
            # A band of a few pixels is a click by an unsteady hand.
            self._click(press)

    def cancel(self) -> None:
        """Put carried pieces back, and clear the selection."""
        self._end_press()
        self._last_picked = ()
        self._scene.release_pieces()

    def refresh_drop_preview(self) -> None:
        """Ask again what a drop would do, after the table has changed during a drag."""
        if self._drag:
            self._scene.flush()
            self._drag.place = self._drag.preview = None
            self._carry(self._drag)

    def _end_press(self) -> None:
        self._press = self._drag = None
        self._long_press.stop()
        self._band.hide()

    def _pick(self, keys: Keys) -> None:
        keys = self._scene.in_reading_order(keys)
        self._scene.select(keys if keys and self._handler.may_lift(keys) else ())

    def _select_following(self) -> None:
        press = self._press
        if press and press.key is not None and not self._scene.selection:
            keys = self._handler.pieces_from(press.key)
            if len(keys) > 1:
                press.was_long = True
                self._pick(keys)

    def _click(self, press: _Press) -> None:
        key, selection = press.key, self._scene.selection
        if key is not None and press.modifiers & _ADDING:
            self._pick(tuple(set(selection) ^ {key}))
        elif key is not None and key in selection:
            self._last_picked = selection
            self._scene.select(())
        elif selection and (key is None or self._handler.is_target(key)):
            if zone := self._scene.zone_under(inset(QRectF(press.point, press.point), -1)):
                self._handler.drop(selection, zone.place_at(press.point))
                sound(Sound.PUT_DOWN)
            self._scene.release_pieces()
        elif key is not None and self._handler.is_sent_by_click(key):
            self._scene.select(())
            if self._handler.may_lift((key,)):
                self._has_sent = True
                self._handler.send((key,))
                sound(Sound.PUT_DOWN)
        else:
            self._pick(press.grip if key is None else (key,))
            self._last_picked = self._scene.selection
            if key is not None and self._last_picked:
                self._handler.tapped(key)
                sound(Sound.PICK_UP)

    def _lift(self, press: _Press) -> None:
        if press.key is None:
            keys = press.grip
        elif press.key in self._scene.selection:
            keys = self._scene.selection
        elif press.modifiers & Qt.KeyboardModifier.ShiftModifier:
            keys = self._handler.pieces_from(press.key)
        else:
            keys = (press.key,)
        gripped = next(iter(keys), -1) if press.key is None else press.key
        zone = self._scene.zone_of(gripped)
        if zone and self._handler.may_lift(keys):
            rect = self._scene.rect_of(gripped)
            self._drag = _Drag(keys, gripped, (press.point - rect.center()) / rect.width(), zone)
            self._scene.select(())
            sound(Sound.PICK_UP)

    def _carry(self, drag: _Drag) -> None:
        if len(self._scene.in_reading_order(drag.keys)) < len(drag.keys):
            self.cancel()
            return
        # The zone is judged at the size the piece had at home, or its own resizing would sway it.
        home = self._scene.zone_of(drag.gripped) or drag.zone
        probe = home.rect(0, 0)
        probe.moveCenter(self._pointer - drag.hold * probe.width())
        zone = self._scene.zone_under(probe)
        drag.zone = zone or drag.zone
        width, pitch = drag.zone.rect(0, 0).width() * _LIFTED, drag.zone.pitch.width()
        first = (
            self._pointer - drag.hold * width - QPointF(drag.keys.index(drag.gripped) * pitch, 0)
        )
        place = zone.place_at(first) if zone else None
        if _half_cell(place) != _half_cell(drag.place):
            drag.preview = self._handler.preview(drag.keys, place) if place else None
        drag.place = place
        poses = {
            key: Pose(first.x() + index * pitch, first.y(), width, _TILT)
            for index, key in enumerate(drag.keys)
        }
        self._scene.carry(poses, drag.preview)

    def _pan_or_stretch_band(self, press: _Press, step: QPointF) -> None:
        zone = self._scene.zone_under(inset(QRectF(press.point, press.point), -1))
        if zone and zone.zoom > 1:
            zone.pan(step)
            self._scene.refresh(animate=False)
        else:
            self._band.setRect(QRectF(press.point, self._pointer).normalized())
            self._band.show()


def _half_cell(place: Place | None) -> object:
    """Places in the same half of a cell give the same drop."""
    return place and place._replace(column=place.column * 2 // 1)
