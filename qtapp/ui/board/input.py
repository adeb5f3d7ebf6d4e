"""Turns what the scene reports into gestures for the client."""

from PySide6.QtCore import QObject, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent

from qtapp.core.display import Keys, Place
from qtapp.core.gestures import BACKSPACE, ENTER, Declined, Drop, Lift, NeedsPlace, Send, Tap, Type
from qtapp.table.client import Client
from qtapp.table.frame_player import Showing
from qtapp.text.wording import Wording
from qtapp.ui.scene.input_handler import DropPreview
from qtapp.ui.scene.table_scene import TableScene

_CHARACTERS: dict[int, str] = {
    Qt.Key.Key_Return: ENTER,
    Qt.Key.Key_Enter: ENTER,
    Qt.Key.Key_Backspace: BACKSPACE,
}


class BoardInput(QObject):
    """The board's `InputHandler`."""

    input_blocked = Signal()
    """The player has tried to lift a piece of a move that is being played out."""

    def __init__(self, client: Client, wording: Wording, scene: TableScene) -> None:
        super().__init__(scene)
        self._client, self._wording, self._scene = client, wording, scene
        self.private_area = QRectF()
        """Where the player's own pieces lie. A press on one of them skips no animation."""

    def pressed(self, key: int | None, point: QPointF) -> None:
        if key is None or not self.private_area.contains(point):
            self._client.skip()
        elif self._client.frames.showing is not Showing.MOVE:
            self._client.frames.skip()

    def may_lift(self, keys: Keys) -> bool:
        zones = (zone.name for key in keys if (zone := self._scene.zone_of(key)))
        if any(map(self._client.is_animating, zones)):
            self.input_blocked.emit()
            return False
        return not isinstance(self._client.handle(Lift(keys)), Declined)

    def pieces_from(self, key: int) -> Keys:
        return self._client.acting_editor.pieces_from(key)

    def is_target(self, key: int) -> bool:
        return self._client.acting_editor.is_target(key)

    def is_sent_by_click(self, key: int) -> bool:
        return self._client.acting_editor.is_sent_by_tap(key)

    def preview(self, keys: Keys, place: Place) -> DropPreview | None:
        is_animating = self._client.is_animating
        if is_animating(place.zone) or not (found := self._client.preview(keys, place)):
            return None
        if self._client.frames.frame or found.outlines is None:
            places = found.places.items()
            return DropPreview({key: at for key, at in places if not is_animating(at.zone)})
        return DropPreview(found.places, self._wording.outlines(found.outlines))

    def drop(self, keys: Keys, place: Place) -> None:
        self._client.handle(Drop(keys, place))

    def send(self, keys: Keys) -> None:
        if isinstance(self._client.handle(Send(keys)), NeedsPlace):
            self._scene.select(keys)

    def tapped(self, key: int) -> None:
        self._client.handle(Tap(key))

    def typed(self, event: QKeyEvent) -> bool:
        character = _CHARACTERS.get(event.key(), event.text())
        if not character or (character == ENTER and event.isAutoRepeat()):
            return False
        return not isinstance(self._client.handle(Type(character)), Declined)
