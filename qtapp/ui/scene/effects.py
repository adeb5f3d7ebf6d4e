"""Passing animations: a piece drawn by another player, a banner, a win."""

from collections.abc import Sequence
from functools import partial
from random import Random

from PySide6.QtCore import QObject, QRectF, QTimer
from PySide6.QtGui import QPainter

from qtapp.art.painting import draw_text, fill, inset, shadow, text_width
from qtapp.art.theme import THEME
from qtapp.ui.scene.items import PieceItem, Pose
from qtapp.ui.scene.motion import Motion
from qtapp.ui.scene.table_scene import TableScene

_FLIGHT_MS = 650
_BANNER_MS = 1500
_FOUNTAIN_PIECES = 36
_FOUNTAIN_MS = 1100
_ON_TOP = 5


class Effects(QObject):
    """Nothing here holds up the game or takes a click, and with motion reduced nothing flies."""

    def __init__(self, scene: TableScene) -> None:
        super().__init__(scene)
        self._scene = scene
        self.motion = Motion(self)
        self.banner = scene.add_scenery(on_top=True)
        self.banner.setZValue(_ON_TOP + 1)
        self.banner.hide()
        self._timer = QTimer(self, singleShot=True, interval=_BANNER_MS)
        self._timer.timeout.connect(self.banner.hide)

    def fly(self, face: object, start: QRectF | None, goal: QRectF | None, count: int = 1) -> None:
        """Send pieces, face down, from a pile to a player."""
        if not (start and goal):
            return
        for index in range(count):
            self._throw(
                face, Pose.of(start), Pose.of(goal)._replace(angle=20), _FLIGHT_MS, index * 130
            )

    def show_banner(self, text: str, area: QRectF, size: float) -> None:
        rect = QRectF(
            0, 0, min(area.width(), text_width(text, size, bold=True) + size * 2), size * 2.2
        )
        rect.moveCenter(area.center())

        def paint(painter: QPainter) -> None:
            shadow(painter, rect, rect.height() / 2, size / 3)
            fill(painter, rect, rect.height() / 2, THEME.accent)
            draw_text(
                painter, rect.adjusted(size, 0, -size, 0), text, size, THEME.on_accent, bold=True
            )

        self.banner.draw(inset(rect, -size), self._scene.ratio, paint)
        self.banner.show()
        self._timer.start()

    def celebrate(self, faces: Sequence[object], area: QRectF) -> None:
        """A fountain of the game's own pieces."""
        luck, width = Random(), area.height() / 11
        start = Pose(area.center().x(), area.bottom() + width, width)
        for index in range(_FOUNTAIN_PIECES):
            x, y = area.width() * luck.random(), area.height() * luck.uniform(-0.1, 0.6)
            goal = Pose(x, y, width, luck.uniform(-160, 160))
            self._throw(luck.choice(faces), start, goal, _FOUNTAIN_MS, index * 14, fades=True)

    def _throw(
        self, face: object, start: Pose, goal: Pose, ms: int, delay: int, *, fades: bool = False
    ) -> None:
        if not self._scene.glide_ms:
            return
        item = PieceItem(self._scene.art, None)
        self._scene.addItem(item)
        item.setZValue(_ON_TOP)
        item.set_face(face, start.width, self._scene.ratio)
        item.set_pose(start)
        leave = partial(self._scene.removeItem, item)
        fall = goal._replace(y=goal.y + goal.width, opacity=0)
        self.motion.glide(
            item,
            goal,
            ms,
            partial(self.motion.glide, item, fall, 400, leave) if fades else leave,
            delay,
        )
