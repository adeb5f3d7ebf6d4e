"""Glides pieces to their poses. One animation drives them all, and stops when they have."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QAbstractAnimation, QEasingCurve, QElapsedTimer, QObject

from qtapp.core.limit import ui_busy
from qtapp.ui.scene.items import PieceItem, Pose


class _Glide(NamedTuple):
    start: Pose
    goal: Pose
    began: int
    duration: int
    landed: Callable[[], None]


class Motion(QAbstractAnimation):
    """The pieces that are on their way."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._glides: dict[PieceItem, _Glide] = {}
        self._easing = QEasingCurve(QEasingCurve.Type.OutCubic)
        self._clock = QElapsedTimer()
        self._clock.start()

    @property
    def is_still(self) -> bool:
        return not self._glides

    def goal_of(self, item: PieceItem) -> Pose:
        return self._glides[item].goal if item in self._glides else item.pose

    def glide(
        self, item: PieceItem, goal: Pose, ms: int, landed: Callable[[], None], delay: int = 0
    ) -> None:
        """Set off from wherever the piece is now, even in mid-flight."""
        self.halt(item)
        if ms <= 0:
            item.set_pose(goal)
            landed()
            return
        self._glides[item] = _Glide(item.pose, goal, self._clock.elapsed() + delay, ms, landed)
        self.start()

    def halt(self, item: PieceItem) -> None:
        self._glides.pop(item, None)

    def duration(self) -> int:
        return -1

    def updateCurrentTime(self, _ms: int) -> None:
        with ui_busy:
            self._advance(self._clock.elapsed())

    def _advance(self, now: int) -> None:
        for item, glide in list(self._glides.items()):
            progress = (now - glide.began) / glide.duration
            if progress >= 1:
                self.glide(item, glide.goal, 0, glide.landed)
            elif progress >= 0:
                item.set_pose(
                    glide.start.toward(glide.goal, self._easing.valueForProgress(progress))
                )
        if not self._glides:
            self.stop()
